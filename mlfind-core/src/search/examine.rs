//! Examines a location: which installs it has, and why its other candidates are unusable.

use std::{
    path::{Path, PathBuf},
    slice,
};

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
    environment::{IS_TOOL, Input},
    files::{in_each, name_of, same_file},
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
        installs.extend(examination.checked(install, &[]));
    }
    for name in cx.sdk.libraries_for(cx.env) {
        let mut ranked = Vec::new();
        for dirs in &location.dirs {
            examination.record_awaited_files(dirs, name);
            for install in examination.installs(dirs, name) {
                if let Some(install) = examination.checked(install, &dirs.include) {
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
        let (shared, archives) = (self.shared_libraries(dirs, name), self.archives(dirs, name));
        if shared.is_empty() && archives.is_none() {
            return Vec::new();
        }
        let (sdk, named) = (self.cx.sdk, self.cx.headers);
        let headers = named.cloned().or_else(|| Headers::among(sdk, &dirs.include, self.cx.env));

        // Static libraries are paired with the headers, since both come from the development
        // package.
        let base = archives.clone().unwrap_or(Library::named(name));
        let (mut found, mut others) = (Vec::new(), Vec::new());
        for library in shared {
            let version = self.version_of(&library);
            if headers.as_ref().is_none_or(|it| it.fit(sdk, version)) {
                let main = Library { shared: Some(library), ..base.clone() };
                found.push((version, main, headers.clone()));
            } else {
                others.push((version, library));
            }
        }
        if found.is_empty()
            && (others.is_empty() || named.is_none())
            && let Some(main) = archives
        {
            found.push((None, main, headers.clone()));
        }
        // A run-time package of another release may be installed beside the release that the
        // headers are for. A running program needs no headers, so it accepts any library without
        // them.
        let may_go_alone = !found.is_empty() && named.is_none() || !self.cx.is_build();
        for (version, library) in others {
            if may_go_alone {
                found.push((
                    version,
                    Library { shared: Some(library), ..Library::named(name) },
                    None,
                ));
            } else if let Some((headers, version)) = headers.as_ref().zip(version) {
                let reason = sdk.check_supported(version).err();
                self.reject(&library.path, reason.unwrap_or_else(|| headers.mixed_with(version)));
            }
        }

        let mut installs = Vec::new();
        for (version, main, headers) in found {
            if main.shared.as_ref().is_some_and(|it| !self.is_meant(it, name)) {
                continue;
            }
            let headers = headers.or_else(|| self.borrowed_headers(version));
            let mut libraries = self.companions(dirs, &main);
            libraries.insert(0, main);
            let install = Install::new(sdk, &self.location.origin, libraries, version, headers);
            installs.push(Install { root: dirs.root.clone(), ..install });
        }
        installs
    }

    /// Creates the install for a library that only the system loader can open. The location may
    /// give the path of the library's framework.
    fn opaque(&self) -> Install {
        let (Context { sdk, env, .. }, path) = (self.cx, &self.location.path);
        let name = sdk.main_library_of(name_of(path), env.target());
        let version = name.and_then(|name| file_name::parse(name_of(path), name, env.target())?.1);
        let dynamic = Dynamic { soname: path.to_str().map(str::to_owned), ..Dynamic::default() };
        let shared = Some(SharedLibrary { path: path.clone(), version, dynamic });
        let library = Library {
            shared,
            ..Library::named(name.or(sdk.hooks.framework()).unwrap_or(sdk.name))
        };

        let root = self.location.dirs.first().and_then(|dirs| dirs.root.clone());
        let headers = self.cx.headers.cloned();
        let headers = headers.or_else(|| Headers::of_framework(sdk, root.as_ref()?));
        let version = version.filter(|_| sdk.has_version_in_file_name());
        Install {
            root,
            ..Install::new(sdk, &self.location.origin, vec![library], version, headers)
        }
    }

    /// Headers from elsewhere, for a library that has none beside it.
    fn borrowed_headers(&self, version: Option<Version>) -> Option<Headers> {
        if !(IS_TOOL && self.cx.is_build()) {
            return None;
        }
        let Context { sdk, env, .. } = self.cx;
        let fallbacks = sdk.hooks.fallback_include_dirs().iter().filter(|dir| env.may_have(dir));
        let fallbacks = fallbacks.map(|dir| env.resolve(&env.system_path(dir)));
        let dirs = self.location.spare_include_dirs.iter().cloned().chain(fallbacks);
        let mut headers = dirs.filter_map(|dir| Headers::among(sdk, slice::from_ref(&dir), env));
        headers.find(|it| it.fit(sdk, version))
    }

    /// A running program looks for a companion only when it needs one of its functions.
    fn companions(&mut self, dirs: &Dirs, main: &Library) -> Vec<Library> {
        if !(IS_TOOL && self.cx.is_build()) {
            return Vec::new();
        }
        let (sdk, mut companions) = (self.cx.sdk, Vec::new());
        for &name in sdk.companions_of(main.name) {
            self.record_awaited_files(dirs, name);
            let shared = self.shared_libraries(dirs, name).into_iter().find(|shared| {
                main.shared.as_ref().is_some_and(|main| sdk.is_same_release(shared, main))
            });
            let archives = self.archives(dirs, name);
            if shared.is_some() || archives.is_some() {
                companions.push(Library { shared, ..archives.unwrap_or(Library::named(name)) });
            }
        }
        companions
    }

    /// Each ABI of the shared library `name`.
    fn shared_libraries(&mut self, dirs: &Dirs, name: &'static str) -> Vec<SharedLibrary> {
        let (env, Location { path, subject, origin, .. }) = (self.cx.env, self.location);
        let has_name = |file: &str| file_name::parse(file, name, env.target()).is_some();
        // The build recorded the best name, so the rest of the directory needn't be read.
        if matches!(origin, Origin::Build(_)) {
            let is_other = self.cx.sdk.main_library_of(name_of(path), env.target());
            let is_wanted =
                is_other.is_none_or(|it| it == name) && Reason::for_absent(path).is_none();
            match is_wanted.then(|| SharedLibrary::at(path, &[name], env)) {
                Some(Ok(library)) => return vec![library],
                Some(Err(reason)) => self.reject(path, reason),
                None => {}
            }
            return Vec::new();
        }
        let mut libraries = Vec::new();
        let mut reject = |path: &Path, reason| {
            self.reject(path, self.other_abi(path, name).unwrap_or(reason));
        };
        for dir in &dirs.lib {
            libraries.extend(SharedLibrary::all_in(dir, name, env, &mut reject));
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
        let bindings = program?.bindings.filter(|_| sdk.has_version_in_file_name())?;
        let library = file_name::parse(name_of(file), name, env.target())?.1?;
        let is_other = library.major() != bindings.major() && !(sdk.compatible)(bindings, library);
        is_other.then_some(Reason::Incompatible { library, bindings })
    }

    /// If the user named a shared library's file, accept only that file and not another release
    /// beside it.
    fn is_meant(&self, library: &SharedLibrary, name: &str) -> bool {
        let path = &self.location.path;
        let form = file_name::parse(name_of(path), name, self.cx.env.target());
        self.location.subject != Subject::File
            || form.is_some_and(|(kind, _)| kind == Kind::Archive)
            || same_file(&library.path, path)
    }

    /// The static and import libraries called `name`, as a library without a shared form.
    #[cfg(feature = "build")]
    fn archives(&mut self, dirs: &Dirs, name: &'static str) -> Option<Library> {
        use crate::binary::archive::{self, Archive};

        let (env, mut library) = (self.cx.env, Library::named(name));
        let is_archive = |file: &str| {
            file_name::parse(file, name, env.target()).is_some_and(|it| it.0 == Kind::Archive)
        };
        for dir in if self.cx.is_build() { &dirs.lib[..] } else { &[] } {
            for file in crate::files::paths_in(dir, &is_archive) {
                let path = env.resolve(&file);
                match archive::inspect(&path, env.target()) {
                    Ok(Archive::Static) => drop(library.archive.get_or_insert(path)),
                    Ok(Archive::Import) => drop(library.import_library.get_or_insert(path)),
                    Err(reason) => self.reject(&path, reason),
                }
            }
        }
        (library != Library::named(name)).then_some(library)
    }

    #[cfg(not(feature = "build"))]
    fn archives(&mut self, _: &Dirs, _: &'static str) -> Option<Library> {
        None
    }

    fn version_of(&self, library: &SharedLibrary) -> Option<Version> {
        let fits_its_name = |it: &Version| library.version.is_none_or(|own| own.agrees_with(*it));
        self.cx.sdk.version.iter().find_map(|source| match source {
            VersionSource::Wheel { starts } => {
                wheel::version(&library.path, starts, self.cx.env).filter(fits_its_name)
            }
            VersionSource::Exports(releases) => {
                let exports = library.exports()?;
                releases.iter().find(|it| exports.iter().any(|name| name == it.0)).map(|it| it.1)
            }
            VersionSource::NamedExport { start } => {
                let exports = library.exports()?;
                exports
                    .iter()
                    .find_map(|name| name.strip_prefix(start)?.replace('_', ".").parse().ok())
            }
            VersionSource::FileName => library.version,
            _ => None,
        })
    }

    fn checked(&mut self, install: Install, include_dirs: &[PathBuf]) -> Option<Install> {
        let verdict = (self.check_not_stub(&install))
            .and_then(|()| self.check_path(&install))
            .and_then(|()| self.check_from_wheel(&install))
            .and_then(|()| self.check_one_build(&install))
            .and_then(|()| (self.cx.check)(&install, include_dirs));
        verdict.map_err(|reason| self.reject(install.path(), reason)).ok().map(|()| install)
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
        let path = install.libraries()[0]
            .shared()
            .filter(|_| self.cx.env.target().is_glibc() && !self.cx.wants_archive);
        let Some(token) = path.and_then(system_loader::token_in) else { return Ok(()) };
        Err(Reason::BadFile(format!(
            "the system loader would replace the `${token}` in its path, so that folder has to be renamed"
        )))
    }

    /// When searching a package directory, accept a library in the enclosing prefix only if pip
    /// installed it. Prefixes such as `~/.local` and ROS's also hold libraries that are unrelated
    /// to the Python in use.
    fn check_from_wheel(&self, install: &Install) -> Result<(), Reason> {
        let packages = self.location.packages.as_ref().filter(|it| **it == self.location.path);
        let Some(packages) = packages.filter(|it| !install.path().starts_with(it)) else {
            return Ok(());
        };
        if install.root().is_some_and(python::is_environment)
            || wheel::any_of(self.cx.sdk, packages)
        {
            return Ok(());
        }
        Err(Reason::Outranked(format!("belongs to no wheel in {}", packages.display())))
    }

    fn check_one_build(&self, install: &Install) -> Result<(), Reason> {
        let built_for = self.cx.sdk.hooks.built_for().filter(|_| self.cx.is_build());
        let Some((other, headers)) = built_for.zip(install.headers.as_ref()) else { return Ok(()) };
        let Some(theirs) = (other.major_of)(&headers.marker, &[]) else { return Ok(()) };
        match install.built_for() {
            Some(own) if own != theirs => Err(Reason::Unusable(format!(
                "is for {} {own}, but the headers in {} are for {theirs}",
                other.sdk.title,
                headers.dirs[0].display()
            ))),
            _ => Ok(()),
        }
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
        let mut rejection = location.lacks(cx.sdk.any_of(names, kind, cx.env.target()), searched);

        // Headers without a library are normal in some cases: the system's headers also serve cross
        // builds, and named headers needn't have a library beside them.
        let expects_library = cx.is_build()
            && !(cx.wants_archive || cx.env.is_cross() || cx.headers.is_some())
            && names == cx.sdk.libraries;
        let has_headers = |dirs: &Dirs| Headers::among(cx.sdk, &dirs.include, cx.env).is_some();
        if let Reason::Lacks { file, folders } = rejection.reason.clone()
            && expects_library
            && location.dirs.iter().any(has_headers)
        {
            rejection.reason = Reason::HeadersAlone { file, folders };
        }
        self.rejected.push(rejection);
    }

    /// Records the file names that a future install would add to these directories, for a build
    /// script to watch.
    fn record_awaited_files(&self, dirs: &Dirs, name: &str) {
        let Context { sdk, env, .. } = self.cx;
        if !(IS_TOOL && env.is_recording()) {
            return;
        }
        let record = |kind, major| {
            for path in &in_each(&dirs.lib, &file_name::usual(name, kind, major, env.target())) {
                env.record(Input::Awaited, path);
            }
        };
        for &major in sdk.sonames {
            record(Kind::Shared, Some(major));
        }
        record(Kind::Shared, None);
        record(Kind::Archive, None);
    }
}
