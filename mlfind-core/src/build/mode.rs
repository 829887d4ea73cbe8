//! Chooses between linking and loading.

use super::{Error, Script};
use crate::{
    Environment, Linkage, Os,
    locate::{pattern::same_file, shared::Shared, system_loader},
    sdk::Sdk,
    search::{Install, Library, Search},
};

/// What the user asked for: `<SDK>_LINK`, or else the features. `None` is the automatic mode.
pub(super) fn requested(script: &Script, sdk: &Sdk) -> Result<Option<Linkage>, Error> {
    let variable = sdk.variable("LINK");
    let Some((_, value)) = script.env().target_var(&variable) else {
        // A static program keeps the promise of each of the three. Loading comes next, because a
        // program that is to start without the SDK can't be linked to it.
        let features = [
            ("static", Linkage::Static),
            ("dynamic-loading", Linkage::Load),
            ("link", Linkage::Link),
        ];
        return Ok(features
            .into_iter()
            .find(|(name, _)| script.has_feature(name))
            .map(|(_, it)| it));
    };
    match value.to_string_lossy().to_ascii_lowercase().as_str() {
        "auto" => Ok(None),
        "link" => Ok(Some(Linkage::Link)),
        "static" => Ok(Some(Linkage::Static)),
        "load" => Ok(Some(Linkage::Load)),
        _ => Err(script.bad_variable(&variable, "auto, link, static or load")),
    }
}

/// Has the search pass over installs that can't serve the request.
pub(super) fn narrow(env: &Environment, requested: Option<Linkage>, search: Search) -> Search {
    match requested {
        _ if needs_archive(env, requested) => search.require_archive(),
        Some(Linkage::Link) => search.require_library(),
        _ => search,
    }
}

pub(super) fn needs_archive(env: &Environment, requested: Option<Linkage>) -> bool {
    requested == Some(Linkage::Static) || requested != Some(Linkage::Load) && is_fully_static(env)
}

/// What becomes of the request, given the install.
pub(super) fn resolve(env: &Environment, requested: Option<Linkage>, install: &Install) -> Linkage {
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
pub(super) fn system_loader_finds(sdk: &Sdk, env: &Environment, library: &Shared) -> bool {
    let resolve = |name: &str| system_loader::resolve(env, name);
    resolve(library.loader_name()).is_some_and(|found| same_file(&found, &library.path))
        && library.dynamic.needed.iter().all(|name| resolve(name).is_some())
        && library.opened_by_name(sdk, env).is_empty()
}

fn links_safely(env: &Environment, install: &Install) -> bool {
    let is_found = |library: &Library| {
        library.shared.as_ref().is_none_or(|shared| system_loader_finds(install.sdk(), env, shared))
    };
    // Linked calls skip the version check, so the bindings have to be known to fit.
    install.sdk().auto_link
        && install.version().is_some()
        && install.libraries().iter().all(is_found)
}

/// Such a program can neither link nor load a shared library.
fn is_fully_static(env: &Environment) -> bool {
    let features = env.var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default().to_string_lossy();
    env.target().os() == Os::Linux && features.split(',').any(|feature| feature == "crt-static")
}
