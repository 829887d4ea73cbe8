//! Chooses between linking and loading.

use crate::{
    Environment, Linkage, Os,
    binary::{SharedLibrary, system_loader::SystemLoader},
    files::same_file,
    sdk::Sdk,
    search::{Install, Library, Search, dependencies},
};

/// Makes the search skip installs that don't support the requested linkage.
pub(crate) fn narrow(env: &Environment, requested: Option<Linkage>, search: Search) -> Search {
    match requested {
        _ if needs_archive(env, requested) => search.require_archive(),
        Some(Linkage::Link) => search.require_library(),
        _ => search,
    }
}

pub(crate) fn needs_archive(env: &Environment, requested: Option<Linkage>) -> bool {
    requested == Some(Linkage::Static) || requested != Some(Linkage::Load) && is_fully_static(env)
}

/// Returns the linkage to use, given the requested linkage and the install.
pub(crate) fn resolve(env: &Environment, requested: Option<Linkage>, install: &Install) -> Linkage {
    let Some(main) = install.libraries().first() else { return Linkage::Load };
    let has_no_shared_form = main.shared().is_none() && main.import_library().is_none();
    let only_static = has_no_shared_form || is_fully_static(env);
    match requested {
        None | Some(Linkage::Link) if only_static => Linkage::Static,
        Some(Linkage::Link)
            if env.target().os() == Os::Windows && main.import_library().is_none() =>
        {
            Linkage::Static
        }
        Some(linkage) => linkage,
        None if links_safely(env, install) => Linkage::Link,
        None => Linkage::Load,
    }
}

/// Whether a program linked to `library` starts, and gets this very file, with no variable set.
pub(crate) fn system_loader_finds(sdk: &Sdk, env: &Environment, library: &SharedLibrary) -> bool {
    let loader = SystemLoader::new(env);
    let resolve = |name: &str| loader.resolve(name);
    resolve(library.loader_name()).is_some_and(|found| same_file(&found, &library.path))
        && library.dynamic.needed.iter().all(|name| resolve(name).is_some())
        && dependencies::unreachable_plugins(library, sdk, env).is_empty()
}

fn links_safely(env: &Environment, install: &Install) -> bool {
    let is_found = |library: &Library| {
        library.shared.as_ref().is_none_or(|shared| system_loader_finds(install.sdk(), env, shared))
    };
    // The linker fixes the library's ABI, so the bindings have to be known to fit it.
    install.sdk().auto_link
        && !env.target().is_windows()
        && install.version().is_some()
        && install.libraries().iter().all(is_found)
}

/// Whether the program is fully static, and so can neither link nor load a shared library.
fn is_fully_static(env: &Environment) -> bool {
    let features = env.var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default().to_string_lossy();
    env.target().os() == Os::Linux && features.split(',').any(|feature| feature == "crt-static")
}
