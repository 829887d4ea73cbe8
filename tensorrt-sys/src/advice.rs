//! Error messages for a library that is incompatible with the bindings.

use mlfind_core::{
    Environment, Reason, Rejection, Version,
    internal::tensorrt::{how_to_add_headers, how_to_get_release, is_bound},
    runtime::{Library, LoadError},
    sdk::TENSORRT,
};

use crate::{BUILD, SDK_VERSION};

/// Returns advice for a program that found no compatible library.
pub(crate) fn advice(rejected: &[Rejection]) -> Option<String> {
    let unfit = rejected.iter().find_map(|it| match it.reason {
        Reason::Incompatible { library, .. } if library.parts().len() > 1 => Some((library, it)),
        _ => None,
    });
    let env = Environment::current();
    let flavor = TENSORRT.chosen_flavor(&env).ok().flatten().map(|it| it.name);
    let install = how_to_get_release(SDK_VERSION, flavor.or(BUILD.flavor), &env);
    let built_for = titled(SDK_VERSION);
    if let Some((library, copy)) = unfit {
        let mismatch = format!(
            "That library is {}, and this program was built for the ABI of {built_for}",
            titled(library)
        );
        let rebuild = match is_bound(library) {
            true => {
                "To use the library that is installed, build the program again with it.".to_owned()
            }
            false => how_to_add_headers(library, &copy.path),
        };
        return Some(format!(
            "{mismatch}\n{rebuild}\nOr keep the program, and get a release that fits it. {install}"
        ));
    }
    // If the build found no install, the bindings' ABI family is only a default, so don't ask for it.
    cfg!(found).then(|| {
        format!(
            "This program was built for {built_for}. {install}\n\
             If it is installed elsewhere, set TENSORRT_ROOT to its folder."
        )
    })
}

/// The error for calling a method that was added in a later minor version than the library's.
pub(crate) fn too_old(library: &Library, method: &str, since: u32) -> LoadError {
    let major = library.version().major();
    LoadError::other(format!(
        "{method} needs release {major}.{since}, and this is {library}\n\
         Install that release or a later one, or ask is_available({method:?}) before the call."
    ))
}

fn titled(version: Version) -> String {
    format!("TensorRT{} {version}", if version.major() == 1 { "-RTX" } else { "" })
}
