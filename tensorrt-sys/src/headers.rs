//! Messages about headers that are missing, or that don't fit the library.

use mlfind_core::{
    Environment, Version,
    runtime::{Library, LoadError},
    sdk::{TENSORRT, how_to_get_tensorrt_headers},
};

use crate::{BUILD, SDK_VERSION};

/// The program was built with no headers, and has found this library.
pub(crate) fn missing(library: &Library) -> LoadError {
    let version = library.version();
    LoadError::other(format!(
        "{} was found, but this program was built without its headers\n  library  {} ({})\n\
         Its API is C++, which can't be called without them. {}",
        titled(version),
        library.path().display(),
        library.origin(),
        how_to_get_tensorrt_headers(version),
    ))
}

/// What is wrong with a library that the bindings don't fit.
pub(crate) fn mismatch(library: Version) -> String {
    format!(
        "is {}, and this program was built with the headers of {}\n\
         Install that release{}, or build with this library's headers. {}",
        titled(library),
        titled(SDK_VERSION),
        if needs_its_own_minor() { "" } else { " or a later one of its major version" },
        how_to_get_tensorrt_headers(library),
    )
}

/// What to do when a program that was built with headers finds no library.
pub(crate) fn advice() -> Option<String> {
    if let Some(library) = option_env!("MLFIND_UNFIT_LIBRARY").and_then(|it| it.parse().ok()) {
        return Some(format!("The library that the build found {}", mismatch(library)));
    }
    let flavor = TENSORRT.chosen_flavor(&Environment::current()).ok().flatten().map(|it| it.name);
    let (major, minor) = (SDK_VERSION.major(), SDK_VERSION.minor());
    let name = match flavor.or(BUILD.flavor) {
        _ if major == 1 => "-rtx".to_owned(),
        None | Some("full" | "rtx") => String::new(),
        Some(flavor) => format!("-{flavor}"),
    };
    let end = if needs_its_own_minor() {
        format!("{major}.{}", minor + 1)
    } else {
        (major + 1).to_string()
    };
    cfg!(shim).then(|| {
        format!(
            "This program was built for {}. Install NVIDIA's package of it, or\n  \
             pip install \"tensorrt{name}-cu12-libs>={major}.{minor},<{end}\"   # cu13 for CUDA 13\n\
             If it is installed elsewhere, set TENSORRT_ROOT to its folder.",
            titled(SDK_VERSION),
        )
    })
}

/// Whether the bindings fit no later release, as those of RTX and of 10.8 don't.
fn needs_its_own_minor() -> bool {
    !(TENSORRT.compatible)(SDK_VERSION, Version::new(SDK_VERSION.major(), u32::MAX, 0))
}

fn titled(version: Version) -> String {
    format!("TensorRT{} {version}", if version.major() == 1 { "-RTX" } else { "" })
}
