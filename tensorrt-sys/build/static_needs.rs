//! The archives that TensorRT's own need. Which it needs differs between releases and flavours, so
//! all that are there are offered, and the linker takes what it has a use for.

use mlfind_core::{
    build::{Error, Script},
    sdk::{Layout, Sdk},
    search::{self, Install, Search},
};

/// The ONNX parser's, which lie beside it.
static ONNX: Sdk =
    Sdk { libraries: &["onnx_proto"], companions: &["protobuf"], ..Sdk::new("onnx_proto", "ONNX") };

static CUDA: Sdk = Sdk {
    libraries: &["cudart"],
    companions: &["nvrtc", "nvrtc-builtins", "nvptxcompiler"],
    layouts: &[Layout::STANDARD, Layout { include: &[], lib: &["targets/*/lib"] }],
    vendor_variables: &[("CUDA_PATH", ""), ("CUDA_HOME", "")],
    vendor_folders: &["/usr/local/cuda", "/opt/cuda"],
    ..Sdk::new("cuda", "CUDA")
};

pub(crate) fn link(script: &mut Script, install: &Install) -> Result<(), Error> {
    for sdk in [&ONNX, &CUDA] {
        let search = install.root().into_iter().fold(Search::new(sdk), Search::prefer);
        match search.require_archive().find(script.env()) {
            Ok(found) => script.link_archives_last(&found)?,
            Err(search::Error::NotFound { .. }) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}
