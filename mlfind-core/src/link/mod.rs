//! The one link planner. Cargo's directives and `mlfind flags` are two renderings of its plan.

#[cfg(feature = "cli")]
mod arguments;
pub(crate) mod mode;
mod rpath;

use std::{
    error,
    ffi::OsString,
    fmt,
    path::{Path, PathBuf},
};

pub(crate) use self::rpath::{arguments as rpath_arguments, dirs_for as rpath_for};
use crate::{
    Environment, Linkage, Os,
    binary::system_loader::SystemLoader,
    sdk::{Need, Sdk, StaticLink},
    search::{self, Install, Library, Search, dependencies},
};

/// Why an install can't be linked.
#[derive(Debug)]
pub enum Error {
    /// A library that the install needs wasn't found.
    Search(search::Error),
    /// Any other failure, given as a complete message.
    Other(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(error) => error.fmt(f),
            Self::Other(message) => f.write_str(message),
        }
    }
}

impl error::Error for Error {}

impl From<search::Error> for Error {
    fn from(error: search::Error) -> Self {
        Self::Search(error)
    }
}

/// One input of the linker.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Item {
    Shared {
        file: PathBuf,
        name: &'static str,
        has_soname: bool,
    },
    ImportLibrary(PathBuf),
    Archive(PathBuf, ArchiveKind),
    Framework(&'static str),
    /// A library on the compiler's own search path.
    System(OsString),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ArchiveKind {
    Ordinary,
    /// Every member is kept.
    Whole,
    /// The archive has to come after a `Whole` archive on the command line.
    Late,
}

/// The libraries and rpaths that link a program to one install.
#[derive(Debug, Clone, Default)]
pub struct LinkPlan {
    /// In link order.
    pub(crate) items: Vec<Item>,
    pub(crate) rpath: Vec<PathBuf>,
    /// The DLLs that the program must be able to find, since Windows has no rpath.
    pub(crate) dlls: Vec<PathBuf>,
    /// The other installs that the items come from.
    pub(crate) dependencies: Vec<Install>,
}

impl LinkPlan {
    /// Creates the plan for an install. The plan is empty if the library is loaded at run time.
    ///
    /// # Errors
    ///
    /// Fails if a static library's dependency isn't found, or a shared library has no file named
    /// after its soname.
    pub fn new(install: &Install, linkage: Linkage, env: &Environment) -> Result<Self, Error> {
        let mut plan = Self::default();
        plan.add(install, linkage, env)?;
        Ok(plan)
    }

    /// Creates the plan for a program that can't use mlfind's run-time loader, such as a C program.
    ///
    /// # Errors
    ///
    /// Fails in the same cases as [`new`](Self::new).
    pub fn always_linking(
        install: &Install,
        is_static: bool,
        env: &Environment,
    ) -> Result<Self, Error> {
        let requested = if is_static { Linkage::Static } else { Linkage::Link };
        Self::new(install, mode::resolve(env, Some(requested), install), env)
    }

    /// Adds an SDK that `dependent`'s static library needs. The dependent's prefix is tried first.
    pub(crate) fn add_dependency(
        &mut self,
        sdk: &'static Sdk,
        dependent: Option<&Install>,
        env: &Environment,
    ) -> Result<(), Error> {
        let install = mode::narrow(env, Some(Linkage::Link), near(sdk, dependent)).find(env)?;
        self.add(&install, mode::resolve(env, Some(Linkage::Link), &install), env)?;
        self.dependencies.push(install);
        Ok(())
    }

    pub(crate) fn add_late_archives(&mut self, install: &Install) {
        for file in archives(install) {
            self.items.push(Item::Archive(file.into(), ArchiveKind::Late));
        }
    }

    /// Adds the target's C++ standard library. `CXXSTDLIB` chooses another, as for the `cc` crate.
    fn add_cpp_library(&mut self, env: &Environment) {
        let chosen = env.target_var("CXXSTDLIB").map(|(_, name)| name.to_owned());
        let usual = match env.target().os() {
            // MSVC's object files name the C++ library themselves.
            _ if env.target().is_msvc() => return,
            Os::Linux | Os::Windows => "stdc++",
            Os::Android => "c++_shared",
            _ => "c++",
        };
        self.items.push(Item::System(chosen.unwrap_or_else(|| usual.into())));
    }

    fn add(&mut self, install: &Install, linkage: Linkage, env: &Environment) -> Result<(), Error> {
        match linkage {
            Linkage::Load => Ok(()),
            Linkage::Link => self.add_shared(install, env),
            Linkage::Static => self.add_static(install, env),
        }
    }

    fn add_shared(&mut self, install: &Install, env: &Environment) -> Result<(), Error> {
        let item = |library: &Library| match env.target().os() {
            _ if library.is_framework() => Some(Item::Framework(library.name())),
            Os::Windows => Some(Item::ImportLibrary(library.import_library()?.into())),
            _ => library.shared.as_ref().map(|shared| Item::Shared {
                file: shared.path.clone(),
                name: library.name(),
                has_soname: shared.dynamic.soname.is_some(),
            }),
        };
        for library in install.libraries() {
            if let Some(item) = item(library) {
                self.items.push(item);
            }
        }
        if env.target().is_windows() {
            self.dlls.extend(dlls_of(install, env));
        }
        for dir in rpath_for(install, env)? {
            if !self.rpath.contains(&dir) {
                self.rpath.push(dir);
            }
        }
        Ok(())
    }

    fn add_static(&mut self, install: &Install, env: &Environment) -> Result<(), Error> {
        let archives = archives(install);
        let Some(main) = archives.first() else { return Ok(()) };
        let link = install.sdk().hooks.static_link(main, install.include_dirs(), env);
        let StaticLink { whole_archive, needs } = link.map_err(Error::Other)?;
        for file in &archives {
            let is_whole = whole_archive && file == main;
            let kind = if is_whole { ArchiveKind::Whole } else { ArchiveKind::Ordinary };
            self.items.push(Item::Archive(file.into(), kind));
        }
        for need in &needs {
            match *need {
                Need::Sdk(sdk) => self.add_dependency(sdk, Some(install), env)?,
                Need::OptionalArchives(sdk) => {
                    match near(sdk, Some(install)).require_archive().find(env) {
                        Ok(found) => {
                            self.add_late_archives(&found);
                            self.dependencies.push(found);
                        }
                        Err(search::Error::NotFound { .. }) => {}
                        Err(error) => return Err(error.into()),
                    }
                }
                Need::System(name) => self.items.push(Item::System(name.into())),
                Need::CppLibrary => self.add_cpp_library(env),
            }
        }
        Ok(())
    }
}

/// Returns the install's DLLs, including its own dependencies and plugins. System DLLs are omitted,
/// because Windows finds them anyway.
fn dlls_of(install: &Install, env: &Environment) -> Vec<PathBuf> {
    let (sdk, mut dlls) = (install.sdk(), Vec::new());
    for library in install.libraries() {
        let Some(library) = &library.shared else { continue };
        if SystemLoader::new(env).is_default_dir(library.dir()) {
            continue;
        }
        dlls.push(library.path.clone());
        // The search and the running program report a damaged dependency, so ignore the error here.
        let found = dependencies::check(library, sdk, env, &|_| false).unwrap_or_default().found;
        for dependency in &found {
            if dependency.is_own {
                dlls.push(dependency.path.clone());
            }
        }
        dlls.extend(dependencies::unreachable_plugins(library, sdk, env));
    }
    dlls
}

fn archives(install: &Install) -> Vec<&Path> {
    install.libraries().iter().filter_map(Library::archive).collect()
}

fn near(sdk: &'static Sdk, other: Option<&Install>) -> Search {
    match other.and_then(Install::root) {
        Some(root) => Search::new(sdk).prefer(root),
        None => Search::new(sdk),
    }
}
