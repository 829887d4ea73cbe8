//! Messages about headers that are missing, or that don't fit the library.

use mlfind_core::{
    Environment, Reason, Rejection, Version,
    internal::tensorrt::{how_to_get_headers, how_to_get_release},
    runtime::{Library, LoadError},
    sdk::TENSORRT,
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
        how_to_get_headers(version),
    ))
}

/// What is wrong with a library that the bindings don't fit.
fn mismatch(library: Version) -> String {
    format!(
        "is {}, and this program was built with the headers of {}\n\
         Install that release{}, or build with this library's headers. {}",
        titled(library),
        titled(SDK_VERSION),
        if needs_its_own_minor() { "" } else { " or a later one of its major version" },
        how_to_get_headers(library),
    )
}

/// What to do when a program that was built with headers finds no library that fits them.
pub(crate) fn advice(rejected: &[Rejection]) -> Option<String> {
    let unfit = rejected.iter().find_map(|it| match it.reason {
        Reason::Incompatible { library, .. } if library.parts().len() > 1 => Some(library),
        _ => None,
    });
    if let Some(library) = unfit {
        return Some(format!("That library {}", mismatch(library)));
    }
    if let Some(library) = option_env!("MLFIND_UNFIT_LIBRARY").and_then(|it| it.parse().ok()) {
        return Some(format!("The library that the build found {}", mismatch(library)));
    }
    let env = Environment::current();
    let flavor = TENSORRT.chosen_flavor(&env).ok().flatten().map(|it| it.name);
    cfg!(shim).then(|| {
        format!(
            "This program was built for {}. {}\nIf it is installed elsewhere, set TENSORRT_ROOT to its folder.",
            titled(SDK_VERSION),
            how_to_get_release(SDK_VERSION, flavor.or(BUILD.flavor), &env),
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
