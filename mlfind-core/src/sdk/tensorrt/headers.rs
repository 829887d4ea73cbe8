//! How to get the headers for a release that the crate has no bindings for.

use std::path::Path;

use crate::{Version, files::name_of, shell};

/// Returns instructions for giving the crate the headers of a release that it has no bindings for.
/// The change persists across shells, and the next build detects it.
pub fn how_to_add_headers(version: Version, library: &Path) -> String {
    let source = match version.major() {
        1 => "the SDK from https://developer.nvidia.com/tensorrt-rtx",
        _ => "its source from https://github.com/NVIDIA/TensorRT/releases",
    };
    let step = match library.parent().filter(|dir| name_of(dir).ends_with("_libs")) {
        Some(wheel) => format!("and in its folder run\n  {}", shell::copy_dir("include", wheel)),
        None => "and name its folder in your project's .cargo/config.toml:\n  \
                 env.TENSORRT_INCLUDE_DIR = '<that folder>/include'"
            .to_owned(),
    };
    format!(
        "That release needs its headers. Unpack {source}, {step}\n\
         Then build again, with libclang installed and the crate's feature `bindgen` on."
    )
}
