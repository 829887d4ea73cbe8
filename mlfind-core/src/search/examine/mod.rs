//! Examines a location: which installs it has, and why its other candidates are unusable.

#[cfg(feature = "build")]
mod for_build;

use std::path::{Path, PathBuf};

use super::{
    Install, Library,
    context::Context,
    headers::Headers,
    location::{Dirs, Location, OnFailure, Subject},
    python, rank, wheel,
};
use crate::{
    Origin, Reason, Rejection, Version,
    binary::{
        SharedLibrary,
        file_name::{self, Kind},
        object::Dynamic,
        system_loader,
    },
    files::{name_of, same_file},
    sdk::VersionSource,
};

#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// The installs that pass the caller's check, best first.
    pub(crate) installs: Vec<Install>,
    pub(crate) rejected: Vec<Rejection>,
}

/// Examines a location. Without `every_flavor`, only the best flavour that it has is looked at.
pub(crate) fn examine(cx: Context<'_>, location: &Location, every_flavor: bool) -> Findings {
    let mut examination = Examination { cx, location, rejected: Vec::new() };
    let mut installs = Vec::new();
    if location.subject == Subject::Opaque {
        let install = examination.opaque();
        if examination.accepts(&install, &[]) {
            installs.push(install);
        }
    }
    for name in cx.sdk.libraries_for(cx.env) {
        let mut ranked = Vec::new();
        for dirs in &location.dirs {
            for install in examination.installs(dirs, name) {
                if examination.accepts(&install, &dirs.include) {
                    rank::insert(&mut ranked, install);
                }
            }
        }
        installs.append(&mut ranked);
        if !installs.is_empty() && !every_flavor {
            break;
        }
    }
    if installs.is_empty() && examination.rejected.is_empty() {
        examination.explain_absence();
    }
    Findings { installs, rejected: examination.rejected }
}

struct Examination<'a> {
    cx: Context<'a>,
    location: &'a Location,
    rejected: Vec<Rejection>,
}

impl Examination<'_> {
    fn reject(&mut self, path: &Path, reason: Reason) {
        self.rejected.push(self.location.reject(path, reason));
    }

    /// One install for each ABI of the library `name` that the directories have.
    fn installs(&mut self, dirs: &Dirs, name: &'static str) -> Vec<Install> {
        #[cfg(feature = "build")]
        if self.cx.is_build() {
            return self.installs_for_build(dirs, name);
        }
        // A running program looks for a companion only when it needs one of its functions.
        let (mut installs, shared) = (Vec::new(), self.shared_libraries(dirs, name));
        let is_alone = shared.len() == 1;
        for library in shared {
            if self.is_meant(&library, name) {
                let headers = self.headers_for_ranking(dirs, name, &library, is_alone);
                let version = self.version_of(&library);
                let libraries = vec![Library::named(name).with_shared(library)];
                installs.push(self.install(dirs, libraries, version, headers));
            }
        }
        installs
    }

    /// A running program needs headers only to rank installs as a build does, so it doesn't read
    /// their version. Among several ABIs, the headers belong to the library that the development
    /// package's unversioned symlink leads to.
    fn headers_for_ranking(
        &self,
        dirs: &Dirs,
        name: &str,
        library: &SharedLibrary,
        is_alone: bool,
    ) -> Option<Headers> {
        let Context { sdk, env, .. } = self.cx;
        let link = library.dir().join(file_name::usual(name, Kind::Shared, None, env.target()));
        if is_alone || same_file(&env.resolve(&link), &library.path) {
            return Headers::unread(sdk, &dirs.include, env);
        }
        None
    }

    fn install(
        &self,
        dirs: &Dirs,
        libraries: Vec<Library>,
        version: Option<Version>,
        headers: Option<Headers>,
    ) -> Install {
        let mut install =
            Install::new(self.cx.sdk, &self.location.origin, libraries, version, headers);
        install.root = dirs.root.clone();
        install
    }

    /// Creates the install for a library that only the system loader can open. The location may
    /// give the path of the library's framework.
    fn opaque(&self) -> Install {
        let (Context { sdk, env, .. }, path) = (self.cx, &self.location.path);
        let name = sdk.main_library_of(name_of(path), env.target());
        let version = name.and_then(|name| file_name::version(name_of(path), name, env.target()));
        let dynamic = Dynamic { soname: path.to_str().map(str::to_owned), ..Dynamic::default() };
        let library = Library::named(name.or(sdk.hooks.framework()).unwrap_or(sdk.name))
            .with_shared(SharedLibrary { path: path.clone(), version, dynamic });

        let no_dirs = Dirs::default();
        let dirs = self.location.dirs.first().unwrap_or(&no_dirs);
        let headers = match (self.cx.headers, &dirs.root) {
            #[cfg(feature = "build")]
            (None, Some(framework)) => Headers::of_framework(sdk, framework),
            (named, _) => named.cloned(),
        };
        let version = if sdk.has_version_in_file_name() { version } else { None };
        self.install(dirs, vec![library], version, headers)
    }

    /// Each ABI of the shared library `name`.
    fn shared_libraries(&mut self, dirs: &Dirs, name: &'static str) -> Vec<SharedLibrary> {
        let (env, Location { path, subject, origin, .. }) = (self.cx.env, self.location);
        let has_name = |file: &str| file_name::parse(file, name, env.target()).is_some();
        // The build recorded the best name, so the rest of the directory needn't be read.
        if matches!(origin, Origin::Build(_)) {
            let own_name = self.cx.sdk.main_library_of(name_of(path), env.target());
            if own_name.is_none_or(|it| it == name) && Reason::for_absent(path).is_none() {
                match SharedLibrary::at(path, &[name], env) {
                    Ok(library) => return vec![library],
                    Err(reason) => self.reject(path, reason),
                }
            }
            return Vec::new();
        }
        let mut libraries = Vec::new();
        let mut reject = |path: &Path, reason| {
            self.reject(path, self.other_abi(path, name).unwrap_or(reason));
        };
        for dir in &dirs.lib {
            libraries.append(&mut SharedLibrary::all_in(dir, name, env, &mut reject));
        }

        // A file that the user named replaces the other files of its ABI, even if its soname leads
        // to another file.
        if *subject == Subject::File
            && let Ok(named) = SharedLibrary::at(path, &[name], env)
            && (has_name(name_of(path)) || has_name(named.loader_name()))
            && dirs.lib.iter().any(|dir| dir == named.dir())
            && !libraries.iter().any(|library| same_file(&library.path, &named.path))
        {
            libraries.retain(|library| !library.has_abi_of(&named));
            libraries.push(named);
        }
        libraries
    }

    /// Damage to a file doesn't matter if its name shows that the program couldn't have used it.
    fn other_abi(&self, file: &Path, name: &str) -> Option<Reason> {
        let Context { sdk, env, program, .. } = self.cx;
        let bindings = program?.bindings?;
        let library = file_name::version(name_of(file), name, env.target())?;
        let is_other = sdk.has_version_in_file_name()
            && library.major() != bindings.major()
            && !(sdk.compatible)(bindings, library);
        is_other.then_some(Reason::Incompatible { library, bindings })
    }

    /// If the user named a shared library's file, accept only that file and not another release
    /// beside it.
    fn is_meant(&self, library: &SharedLibrary, name: &str) -> bool {
        let path = &self.location.path;
        self.location.subject != Subject::File
            || file_name::is(name_of(path), name, Kind::Archive, self.cx.env.target())
            || same_file(&library.path, path)
    }

    fn version_of(&self, library: &SharedLibrary) -> Option<Version> {
        self.cx.sdk.version.iter().find_map(|source| match *source {
            VersionSource::Wheel { starts } => {
                let version = wheel::version(&library.path, starts, self.cx.env)?;
                library.version.is_none_or(|own| own.agrees_with(version)).then_some(version)
            }
            VersionSource::Exports(releases) => {
                let exports = library.exports()?;
                Some(releases.iter().find(|it| exports.iter().any(|name| name == it.0))?.1)
            }
            VersionSource::NamedExport { start } => {
                let exports = library.exports()?;
                exports.iter().find_map(|name| Version::parse(name.strip_prefix(start)?, '_'))
            }
            VersionSource::FileName => library.version,
            _ => None,
        })
    }

    /// Returns whether the install is usable. If it isn't, this records the reason.
    fn accepts(&mut self, install: &Install, include_dirs: &[PathBuf]) -> bool {
        let Err(reason) = self.check(install, include_dirs) else { return true };
        self.reject(install.path(), reason);
        false
    }

    fn check(&self, install: &Install, include_dirs: &[PathBuf]) -> Result<(), Reason> {
        self.check_not_stub(install)?;
        self.check_path(install)?;
        self.check_from_wheel(install)?;
        #[cfg(feature = "build")]
        if self.cx.is_build() {
            self.check_one_build(install)?;
        }
        (self.cx.check)(install, include_dirs)
    }

    /// A `stubs` directory has libraries without code. Only a build that names one may link to it.
    fn check_not_stub(&self, install: &Install) -> Result<(), Reason> {
        let is_allowed = self.cx.is_build() && self.location.on_failure == OnFailure::Stop;
        if install.lib_dir().is_some_and(|dir| name_of(dir) == "stubs") && !is_allowed {
            return Err(Reason::BadFile("it is a stub, which serves only for linking".into()));
        }
        Ok(())
    }

    /// glibc replaces these tokens even in the path that `dlopen` gets, and would open another file.
    fn check_path(&self, install: &Install) -> Result<(), Reason> {
        if self.cx.env.target().is_glibc()
            && !self.cx.wants_archive
            && let Some(path) = install.libraries[0].shared()
            && let Some(token) = system_loader::token_in(path)
        {
            return Err(Reason::BadFile(format!(
                "the system loader would replace the `${token}` in its path, so that folder has to be renamed"
            )));
        }
        Ok(())
    }

    /// When searching a package directory, accept a library in the enclosing prefix only if pip
    /// installed it. Prefixes such as `~/.local` and ROS's also hold libraries that are unrelated
    /// to the Python in use.
    fn check_from_wheel(&self, install: &Install) -> Result<(), Reason> {
        if let Some(packages) = &self.location.packages
            && *packages == self.location.path
            && !install.path().starts_with(packages)
            && !install.root().is_some_and(python::is_environment)
            && !wheel::any_of(self.cx.sdk, packages)
        {
            return Err(Reason::Outranked(format!(
                "belongs to no wheel in {}",
                packages.display()
            )));
        }
        Ok(())
    }

    fn explain_absence(&mut self) {
        let (cx, location) = (self.cx, self.location);
        let is_wheel =
            |dir: &&PathBuf| cx.layouts().is_wheel(dir) && dir.join("__init__.py").is_file();
        if let Some(reason) = cx.sdk.hooks.wheel_without_library(cx.env.target())
            && let Some(wheel) = location.lib_dirs().iter().find(is_wheel)
        {
            return self.reject(wheel, Reason::Outranked(reason.to_owned()));
        }
        if location.on_failure == OnFailure::GoOnQuietly {
            return;
        }
        let (names, kind) = (
            cx.sdk.libraries_for(cx.env),
            if cx.wants_archive { Kind::Archive } else { Kind::Shared },
        );
        let mut searched = location.lib_dirs();
        if let Some(packages) = &location.packages
            && !cx.sdk.wheel_roots.is_empty()
        {
            searched.insert(0, packages.clone());
        }
        let rejection = location.lacks(cx.sdk.any_of(names, kind, cx.env.target()), searched);
        #[cfg(feature = "build")]
        if let Reason::Lacks { file, folders } = rejection.reason.clone()
            && cx.is_build()
            && self.has_stray_headers()
        {
            return self.reject(&rejection.path, Reason::HeadersAlone { file, folders });
        }
        self.rejected.push(rejection);
    }
}
