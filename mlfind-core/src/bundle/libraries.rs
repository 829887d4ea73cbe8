//! The shared libraries that one install loads: its own libraries, its plugins, and all their
//! dependencies.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    path::{Path, PathBuf},
};

use super::{Collector, Error, Kind, plugins};
use crate::{
    Environment, Os, Target,
    binary::{
        SharedLibrary, file_name,
        requirements::{SymbolVersions, symbol_versions},
        system_loader::SystemLoader,
    },
    builtin::Builtin,
    files::name_of,
    sdk::Sdk,
    search::{Install, dependencies},
};

/// The copy of a library that one SDK uses.
#[derive(Debug)]
pub(super) struct Library {
    /// The file name that the loader asks for.
    pub(super) name: String,
    /// The [`key`] of that name.
    pub(super) key: String,
    /// The keys of the library's direct dependencies.
    pub(super) needed_keys: Vec<String>,
    pub(super) kind: Kind,
    pub(super) sdk: &'static Sdk,
    pub(super) file: SharedLibrary,
    pub(super) versions: SymbolVersions,
}

impl Library {
    pub(super) fn read(
        name: &str,
        kind: Kind,
        sdk: &'static Sdk,
        path: &Path,
        env: &Environment,
    ) -> Result<Self, Error> {
        let file = SharedLibrary::at(path, &[], env).map_err(Error::unusable(path))?;
        let versions = symbol_versions(&file.path).unwrap_or_default();
        let needed_keys = file.dynamic.needed.iter().map(|it| key(it, env.target())).collect();
        let key = key(name, env.target());
        Ok(Self { name: name.to_owned(), key, needed_keys, kind, sdk, file, versions })
    }

    pub(super) fn needed(&self) -> impl Iterator<Item = &str> {
        self.file.dynamic.needed.iter().map(String::as_str)
    }
}

/// Normalises a library's name to the form that the target's loader compares. Windows ignores
/// letter case, and a Mach-O name has a prefix such as `@rpath/`.
pub(super) fn key(name: &str, target: &Target) -> String {
    match target.os() {
        Os::Windows => name.to_ascii_lowercase(),
        Os::Apple if name.starts_with('@') => name_of(name.as_ref()).to_owned(),
        _ => name.to_owned(),
    }
}

/// Returns the install's libraries, the main library first. Omits any dependency that isn't found
/// and, with `only_in`, every file outside that directory.
pub(super) fn of_install(
    collector: Collector<'_>,
    builtin: &dyn Builtin,
    install: &Install,
    only_in: Option<&Path>,
) -> Result<Vec<Library>, Error> {
    let (env, sdk) = (collector.env, builtin.sdk());
    let mut waiting = own_libraries(builtin, install, env)?;
    let key = |name: &str| key(name, env.target());
    // The file for each name that has been looked up.
    let mut files: HashMap<_, _> =
        waiting.iter().map(|(name, _, path)| (key(name), Some(path.clone()))).collect();
    let (mut libraries, mut seen) = (Vec::new(), HashSet::new());

    while let Some((name, kind, path)) = waiting.pop_front() {
        let is_outside = only_in.is_some_and(|dir| path.parent() != Some(dir));
        let is_in_system32 = env.target().is_windows()
            && path.parent().is_some_and(|dir| SystemLoader::new(env).is_default_dir(dir));
        if is_outside || is_in_system32 || !seen.insert(key(&name)) {
            continue;
        }
        let library = Library::read(&name, kind, sdk, &path, env)?;
        let is_known =
            |name: &str| files.contains_key(&key(name)) || collector.provider(name).is_some();
        if !library.needed().all(is_known) {
            let dependencies = dependencies::check(&library.file, sdk, env, &is_known);
            let dependencies = dependencies.map_err(Error::unusable(&path))?;
            files.extend(dependencies.found.into_iter().map(|it| (key(&it.name), Some(it.path))));
            files.extend(dependencies.missing.iter().map(|it| (key(it), of_toolchain(it, env))));
        }
        for needed in library.needed().filter(|it| !key(it).contains('/')) {
            let Some(Some(path)) = files.get(&key(needed)) else { continue };
            // An import table may spell a DLL's name in capitals.
            let is_respelled = key(name_of(path)) == key(needed);
            let name = if is_respelled { name_of(path).to_owned() } else { key(needed) };
            waiting.push_back((name, Kind::Dependency, path.clone()));
        }
        let prefixes = if libraries.is_empty() {
            builtin.plugins(install)
        } else {
            builtin.plugins_of_dependency(name.strip_prefix("lib").unwrap_or(&name))
        };
        let plugins = plugins::find(&library.file, prefixes, install, env)?;
        waiting.extend(plugins.into_iter().map(|(name, path)| (name, Kind::Plugin, path)));
        libraries.push(library);
    }
    Ok(libraries)
}

/// Returns the main library and its companions. Frameworks are omitted, because they are part of
/// macOS.
fn own_libraries(
    builtin: &dyn Builtin,
    install: &Install,
    env: &Environment,
) -> Result<VecDeque<(String, Kind, PathBuf)>, Error> {
    let sdk = builtin.sdk();
    if install.libraries().first().is_none_or(|main| main.shared().is_none()) {
        let (title, path, variable) = (sdk.title, install.path().to_owned(), sdk.variable("ROOT"));
        return Err(Error::NotShared { title, path, variable });
    }
    let libraries = install.libraries().iter().filter(|it| !it.is_framework());
    let named = libraries.filter_map(|library| {
        let shared = library.shared.as_ref()?;
        // A program looks for the SDK's usual names, and a repaired wheel's soname has a hash in it.
        let soname = name_of(shared.loader_name().as_ref());
        let is_usual = file_name::parse(soname, library.name, env.target());
        let name = if is_usual.is_some() { soname } else { name_of(&shared.path) };
        Some((name.to_owned(), Kind::Library, shared.path.clone()))
    });
    Ok(named.collect())
}

/// Debian's cross compilers keep the target's `libstdc++` and related libraries in a directory of
/// their own.
fn of_toolchain(name: &str, env: &Environment) -> Option<PathBuf> {
    let multiarch = env.target().multiarch().filter(|_| !env.sees_target_system())?;
    Some(Path::new("/usr").join(multiarch).join("lib").join(name)).filter(|it| it.is_file())
}
