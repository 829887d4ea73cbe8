//! The files that loading a library brings into the process.

use std::path::{Path, PathBuf};

use super::{pattern, trust};
use crate::{
    Environment, Reason,
    binary::{
        SharedLibrary,
        object::{self, Dynamic},
        system_loader::{self, SystemLoader},
    },
    files::{filtered, in_each, paths_in, real, same_file},
    sdk::Sdk,
};

/// Far more libraries than any SDK needs. It bounds the depth of the walk over them.
const MAX_DEPENDENCIES: usize = 1000;

/// A direct or transitive dependency of a library.
#[derive(Debug)]
pub(crate) struct Dependency {
    /// The name in `DT_NEEDED`, the import table or the load command.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    /// Whether the file is in one of the install's [own directories](own_dirs).
    pub(crate) is_own: bool,
}

/// All of a library's dependencies that aren't loaded yet.
#[derive(Debug, Default)]
pub(crate) struct Dependencies {
    /// The dependencies that were found, each before its dependents.
    pub(crate) found: Vec<Dependency>,
    /// The names that no file was found for.
    pub(crate) missing: Vec<String>,
}

impl Dependencies {
    /// Whether any dependency, found or not, has a name that `wanted` accepts.
    pub(crate) fn any(&self, wanted: &dyn Fn(&str) -> bool) -> bool {
        self.found.iter().any(|it| wanted(&it.name)) || self.missing.iter().any(|it| wanted(it))
    }
}

/// Finds and checks every file that loading `library` would open.
///
/// The system loader maps a file without checking its length, so a truncated file kills the
/// process. The loader also blocks on a named pipe. A dependency that isn't found is left for the
/// system loader to report. Dependencies for which `is_loaded` returns true won't be opened, and so
/// aren't checked.
pub(crate) fn check(
    library: &SharedLibrary,
    sdk: &Sdk,
    env: &Environment,
    is_loaded: &dyn Fn(&str) -> bool,
) -> Result<Dependencies, Reason> {
    let loader = SystemLoader::new(env);
    let dirs = all_dirs(library, sdk, env);
    let own_dirs = own_dirs(&dirs, &loader);
    let (seen, result) = Default::default();
    let mut walk = Walk { env, loader, own_dirs, is_loaded, seen, result };
    walk.add(&library.path, &library.dynamic, &env.program_paths.0)?;
    for plugin in plugins_in(&dirs, sdk) {
        // An empty or foreign plugin only fails to load, which the library itself reports.
        if let Err(Reason::BadFile(problem)) = object::inspect(&env.resolve(&plugin), env.target())
            && object::is_dangerous(&problem)
        {
            return Err(damaged("its plugin", &plugin, &problem));
        }
    }
    Ok(walk.result)
}

struct Walk<'a> {
    env: &'a Environment,
    loader: SystemLoader<'a>,
    own_dirs: &'a [PathBuf],
    is_loaded: &'a dyn Fn(&str) -> bool,
    seen: Vec<String>,
    result: Dependencies,
}

impl Walk<'_> {
    /// `inherited` is the `DT_RPATH` of the libraries that led to this one.
    fn add(&mut self, file: &Path, dynamic: &Dynamic, inherited: &[PathBuf]) -> Result<(), Reason> {
        let (rpath, runpath) = dynamic.search_paths(file);
        let (rpath, target) = ([&rpath[..], inherited].concat(), self.env.target());
        for name in &dynamic.needed {
            let is_it = |seen: &String| {
                seen == name || seen.eq_ignore_ascii_case(name) && target.is_windows()
            };
            if system_loader::is_built_in(name, target)
                || self.seen.iter().any(is_it)
                || (self.is_loaded)(name)
            {
                continue;
            }
            if self.seen.len() == MAX_DEPENDENCIES {
                return Err(Reason::BadFile(format!(
                    "it needs more than {MAX_DEPENDENCIES} libraries"
                )));
            }
            self.seen.push(name.clone());
            // glibc ignores every `DT_RPATH` for a library that has a `DT_RUNPATH`.
            let before = if dynamic.runpath.is_some() { &[][..] } else { &rpath };
            let mut candidates = self.own_candidates(name, file);
            let own = candidates.len();
            candidates.extend(self.loader.candidates(name, before, &runpath));
            // The system loader reaches the relative directories only if it finds the dependency
            // nowhere else.
            let relative = system_loader::relative_dirs(self.env);
            candidates.extend(in_each(&relative, name));
            let Some((at, path, dynamic)) = self.first_loadable(&candidates)? else {
                self.result.missing.push(name.clone());
                continue;
            };
            // Don't follow Windows' own DLLs: they lead to dozens of others, which Windows manages.
            let is_windows = target.is_windows()
                && path.parent().is_some_and(|it| self.loader.is_default_dir(it));
            if !is_windows {
                self.add(&path, &dynamic, &rpath)?;
            }
            self.result.found.push(Dependency { name: name.clone(), path, is_own: at < own });
        }
        Ok(())
    }

    /// Where the install may have a dependency of `dependent`. A name with a path isn't searched for.
    fn own_candidates(&self, name: &str, dependent: &Path) -> Vec<PathBuf> {
        let (target, mut name) = (self.env.target(), name);
        if target.is_apple() {
            if let Some(rest) = name.strip_prefix("@loader_path/") {
                return vec![dependent.with_file_name(rest)];
            }
            name = name.strip_prefix("@rpath/").unwrap_or(name);
        }
        if name.contains('/') {
            return Vec::new();
        }
        system_loader::files_in(self.own_dirs, name, target)
    }

    /// The system loader passes over a file that is absent, unreadable or for another processor.
    fn first_loadable(
        &self,
        candidates: &[PathBuf],
    ) -> Result<Option<(usize, PathBuf, Dynamic)>, Reason> {
        for (at, candidate) in candidates.iter().enumerate() {
            let path = self.env.resolve(candidate);
            if !path.exists() || path.is_file() && std::fs::File::open(&path).is_err() {
                continue;
            }
            match object::inspect(&path, self.env.target()) {
                Ok(dynamic) => return Ok(Some((at, path, dynamic))),
                Err(Reason::BadFile(problem)) => {
                    return Err(damaged("its dependency", &path, &problem));
                }
                Err(_) => {}
            }
        }
        Ok(None)
    }
}

fn damaged(part: &'static str, path: &Path, problem: &str) -> Reason {
    Reason::DamagedPart { part, path: path.to_owned(), problem: problem.into() }
}

/// Returns the directories from [`all_dirs`] that take precedence when resolving dependencies. The
/// result is empty for a library in a default loader directory.
pub(crate) fn own_dirs<'a>(all_dirs: &'a [PathBuf], loader: &SystemLoader<'_>) -> &'a [PathBuf] {
    if loader.is_default_dir(&all_dirs[0]) { &[] } else { all_dirs }
}

/// The library's directory and its dependency directories, excluding those that another user could
/// write to.
pub(crate) fn all_dirs(library: &SharedLibrary, sdk: &Sdk, env: &Environment) -> Vec<PathBuf> {
    // If the library is a link, its dependencies may be beside the file that it leads to.
    let file = real(&library.path);
    let home = file.parent().unwrap_or(library.dir());
    let mut patterns = sdk.hooks.dependency_dirs().to_vec();
    patterns.retain(|pattern| env.target().is_windows() || !pattern.ends_with("/bin"));
    let mut more = pattern::expand_all(home, &patterns, env);
    if !same_file(home, library.dir()) {
        more.insert(0, home.to_owned());
    }
    // These patterns contain `..`, and may leave the install for a place such as `/tmp`.
    let mut dirs = vec![library.dir().to_owned()];
    for dir in &more {
        let dir = real(dir);
        if trust::check_dir(&dir, &file).is_ok() {
            dirs.push(dir);
        }
    }
    dirs
}

/// The plugins that the library `dlopen`s by bare name, where the system loader wouldn't find them.
pub(crate) fn unreachable_plugins(
    library: &SharedLibrary,
    sdk: &Sdk,
    env: &Environment,
) -> Vec<PathBuf> {
    if sdk.opened_by_name.is_empty() {
        return Vec::new();
    }
    let (loader, (rpath, runpath)) =
        (SystemLoader::new(env), library.dynamic.search_paths(&library.path));
    // `ld.so.cache` is no help: it lists sonames, and a plugin's file needn't be named after its soname.
    let searched = [loader.default_dirs(), rpath, runpath].concat();
    let dirs = filtered(all_dirs(library, sdk, env), &mut |dir| {
        !searched.iter().any(|it| same_file(it, dir))
    });
    plugins_in(&dirs, sdk)
}

fn plugins_in(dirs: &[PathBuf], sdk: &Sdk) -> Vec<PathBuf> {
    let is_plugin = |file: &str| {
        let name = file.strip_prefix("lib").unwrap_or(file);
        sdk.opened_by_name.iter().any(|start| name.starts_with(start))
    };
    let mut files = Vec::new();
    if !sdk.opened_by_name.is_empty() {
        for dir in dirs {
            files.extend(paths_in(dir, &is_plugin));
        }
    }
    files
}
