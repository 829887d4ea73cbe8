//! Opens one library, with the dependencies that its install ships.

use std::path::{Path, PathBuf};

use super::{conflict, os::Handle, process};
use crate::{
    Environment, Reason,
    binary::{SharedLibrary, object, system_loader},
    files::same_file,
    sdk::Sdk,
    search::dependencies::{self, Dependencies},
};

/// Opens `library`. Calls `prepare` with the dependencies after checking that all are intact, and
/// before opening any.
pub(super) fn open(
    sdk: &Sdk,
    env: &Environment,
    library: &SharedLibrary,
    prepare: &dyn Fn(&Dependencies),
) -> Result<Handle, Reason> {
    let loaded = |name: &str| process::loaded_as(name, env);
    // A second copy would load, and then bind to the first copy's libraries.
    if let Some(handle) = loaded(library.loader_name()) {
        let path = handle.path();
        return if is_same_copy(library, &path) {
            Ok(handle)
        } else {
            Err(Reason::OtherCopyInUse(path))
        };
    }
    let dependencies = dependencies::check(library, sdk, env, &|name| loaded(name).is_some())?;
    prepare(&dependencies);
    // Preload the dependencies: many libraries have no rpath, but the system loader reuses a
    // dependency that is already loaded. Preloading also stops the loader from looking for a
    // dependency in the current directory. Windows is told to search neither that directory nor
    // `PATH`.
    let opens_all = cfg!(windows) || !system_loader::relative_dirs(env).is_empty();
    for dependency in &dependencies.found {
        if (dependency.is_own || opens_all) && loaded(&dependency.name).is_none() {
            // If a failure matters, the main library fails too, and its message names the cause.
            let _ = Handle::open(&dependency.path);
        }
    }
    prepare_plugins(library, &dependencies::unreachable_plugins(library, sdk, env));
    Handle::open(&library.path).map_err(|error| {
        // Windows' `ERROR_MOD_NOT_FOUND` names no file. dyld's message does, among every path that it tried.
        let is_blamed = |name: &&String| {
            cfg!(windows) && error.ends_with("(os error 126)")
                || cfg!(target_vendor = "apple") && error.contains(name.as_str())
        };
        if let Some(name) = dependencies.missing.iter().find(is_blamed) {
            return Reason::MissingDependency(name.clone());
        }
        conflict::outdated_dependency(library, sdk, env, &error)
            .unwrap_or_else(|| unloadable(&library.path, error))
    })
}

/// Opens a library that only the system loader can find.
pub(super) fn by_system_loader(name: &Path) -> Result<Handle, Reason> {
    Handle::open(name).map_err(|error| unloadable(name, error))
}

/// Picks a missing dependency out of glibc's or musl's message.
fn unloadable(library: &Path, error: String) -> Reason {
    let glibc = error.split_once(": cannot open shared object file: No such file");
    let musl = || error.strip_prefix("Error loading shared library ")?.split_once(": No such file");
    match glibc.or_else(musl) {
        Some((file, _)) if Path::new(file) != library => Reason::MissingDependency(file.to_owned()),
        _ => Reason::Unloadable(error),
    }
}

/// Ensures that `library` finds these plugins when it opens them by name. Failures are ignored: if
/// the library ever needs a missing plugin, its own error names the file.
#[cfg(target_os = "linux")]
fn prepare_plugins(library: &SharedLibrary, files: &[PathBuf]) {
    let mut dirs = files.to_vec();
    for path in &mut dirs {
        path.pop();
    }
    dirs.dedup();
    if !dirs.is_empty() {
        super::search_path::load_with(&library.path, &dirs);
    }
}

/// Preloads the plugins, because Windows reuses a loaded DLL with the requested file name.
#[cfg(not(target_os = "linux"))]
fn prepare_plugins(_: &SharedLibrary, files: &[PathBuf]) {
    files.iter().for_each(|file| drop(Handle::open(file)));
}

/// Whether `library` is the file at `other`, or a wheel's copy of it under another name. Windows has
/// no rpath, so there a linked program runs on a copy in another directory.
pub(super) fn is_same_copy(library: &SharedLibrary, other: &Path) -> bool {
    let size = |path: &Path| path.metadata().ok().map(|metadata| metadata.len());
    let has_same_soname = || {
        object::dynamic(other)
            .is_some_and(|it| it.soname.is_some() && it.soname == library.dynamic.soname)
    };
    let is_beside_it = other.parent().is_some_and(|dir| same_file(dir, library.dir()));
    same_file(&library.path, other)
        || cfg!(windows) && object::is_same_dll(&library.path, other)
        || is_beside_it && size(other) == size(&library.path) && has_same_soname()
}
