//! Explains why the process already has another copy of a library, and how to avoid that.

use std::{
    env,
    path::{Path, PathBuf},
};

use super::{Loader, os, registry};
use crate::{
    Environment, Linkage, Reason,
    binary::{
        SharedLibrary,
        object::{self, Dynamic},
    },
    files::{name_of, same_file},
    sdk::Sdk,
    search::dependencies::{self, Dependency},
    shell,
};

/// The file in the process that needs a library, and its loader if it is one of the program's SDKs.
pub(super) struct Dependent {
    pub(super) path: PathBuf,
    loader: Option<&'static Loader>,
}

impl Dependent {
    /// The first file in the process that depends on the loaded library at `path`.
    pub(super) fn of(path: &Path, env: &Environment) -> Option<Self> {
        let soname = match object::dynamic(path) {
            Some(Dynamic { soname: Some(soname), .. }) => soname,
            _ => name_of(path).to_owned(),
        };
        let mut files = os::loaded_paths();
        files.insert(0, env::current_exe().unwrap_or_default());
        let needs_it =
            |file: &PathBuf| object::dynamic(file).is_some_and(|it| it.needed.contains(&soname));
        let path = files.into_iter().find(needs_it)?;
        let is_its =
            |loader: &&Loader| loader.sdk.main_library_of(name_of(&path), env.target()).is_some();
        Some(Self { loader: registry::loaders().iter().copied().find(is_its), path })
    }
}

/// Explains what loaded the copy at `loaded`, and how to load the copy at `wanted` instead.
pub(super) fn advice(loaded: &Path, wanted: &Path, env: &Environment) -> String {
    // `LD_PRELOAD` can't hold a path with a space.
    let preload = match wanted.parent().filter(|_| wanted.to_string_lossy().contains(' ')) {
        Some(dir) => format!("LD_LIBRARY_PATH={} LD_PRELOAD={}", shell::word(dir), name_of(wanted)),
        None => format!("LD_PRELOAD={}", shell::word(wanted)),
    };
    let (cause, other_way) = match Dependent::of(loaded, env) {
        Some(Dependent { path, loader: Some(Loader { sdk, build, .. }) }) => {
            let cause = format!("{} ({}) brought that copy in.", sdk.title, path.display());
            match build.linkage {
                Linkage::Load => (cause, format!("Load this library before {}", sdk.title)),
                _ => (cause, format!("Build the program with {}=load", sdk.variable("LINK"))),
            }
        }
        Some(Dependent { path, .. }) => {
            return format!(
                "{} brought that copy in. Start the program with\n  {preload}",
                path.display()
            );
        }
        None => {
            ("Other code loaded that copy.".to_owned(), "Call load() before it does".to_owned())
        }
    };
    format!("{cause} {other_way}, or start the program with\n  {preload}")
}

/// Explains a system loader `error` that names an already loaded dependency, if the install ships
/// its own copy of that dependency.
pub(super) fn outdated_dependency(
    library: &SharedLibrary,
    sdk: &Sdk,
    env: &Environment,
    error: &str,
) -> Option<Reason> {
    let loaded = os::loaded_paths()
        .into_iter()
        .find(|it| error.starts_with(&format!("{}: ", it.display())))?;
    let name = object::dynamic(&loaded)?.soname?;
    let dependencies = dependencies::check(library, sdk, env, &|_| false).ok()?;
    let is_own = |it: &&Dependency| it.name == name && !same_file(&it.path, &loaded);
    let own = &dependencies.found.iter().find(is_own)?.path;
    Some(Reason::Unusable(format!(
        "does not load: {error}\nIt needs its own {}, and the process had loaded the older {} before.\n{}",
        own.display(),
        loaded.display(),
        advice(&loaded, own, env),
    )))
}
