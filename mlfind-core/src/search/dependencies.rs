//! The parts of an install that its main library needs at run time.

use std::path::PathBuf;

use super::{pattern, trust};
use crate::{
    Environment,
    binary::{SharedLibrary, system_loader},
    files::{names_in, real, same_file},
    sdk::Sdk,
};

/// The library's dependency directories besides its own, excluding those that a stranger could write to.
pub(crate) fn dirs(library: &SharedLibrary, sdk: &Sdk, env: &Environment) -> Vec<PathBuf> {
    // If the library is a link, its dependencies may be beside the file that it leads to.
    let file = real(&library.path);
    let home = file.parent().unwrap_or(library.dir());
    let mut dirs = pattern::expand_all(home, sdk.hooks.dependency_dirs(), env);
    if !same_file(home, library.dir()) {
        dirs.insert(0, home.to_owned());
    }
    // These patterns climb, and may leave the install for a place such as `/tmp`.
    dirs.iter().map(|dir| real(dir)).filter(|dir| trust::check_dir(dir, &file).is_ok()).collect()
}

/// The plugins that the library `dlopen`s by bare name, where the system loader wouldn't find them.
pub(crate) fn plugins(library: &SharedLibrary, sdk: &Sdk, env: &Environment) -> Vec<PathBuf> {
    if sdk.opened_by_name.is_empty() {
        return Vec::new();
    }
    let is_plugin = |file: &str| {
        let name = file.strip_prefix("lib").unwrap_or(file);
        sdk.opened_by_name.iter().any(|start| name.starts_with(start))
    };
    let mut dirs = dirs(library, sdk, env);
    dirs.insert(0, library.dir().to_owned());
    // `ld.so.cache` is no help: it lists sonames, and a plugin's file needn't be named after its soname.
    dirs.retain(|dir| !system_loader::is_default_dir(env, dir));
    let mut files = Vec::new();
    for dir in dirs {
        files.extend(names_in(&dir, &is_plugin).iter().map(|file| dir.join(file)));
    }
    files
}
