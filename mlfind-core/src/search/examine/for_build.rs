//! The parts of an install that only a build needs: headers of the library's version, static and
//! import libraries, and companions.

use std::slice;

use super::Examination;
use crate::{
    Reason, Version,
    binary::{
        SharedLibrary,
        archive::{self, Archive},
        file_name::{self, Kind},
    },
    environment::Input,
    files::{in_each, paths_in},
    search::{Install, Library, context::Context, headers::Headers, location::Dirs},
};

/// A main library, with the headers that fit its version.
struct Pairing {
    version: Option<Version>,
    main: Library,
    headers: Option<Headers>,
}

impl Examination<'_> {
    /// One install for each ABI of the library `name` that the directories have.
    pub(super) fn installs_for_build(&mut self, dirs: &Dirs, name: &'static str) -> Vec<Install> {
        self.record_awaited_files(dirs, name);
        let (shared, archives) = (self.shared_libraries(dirs, name), self.archives(dirs, name));
        if shared.is_empty() && archives.is_none() {
            return Vec::new();
        }
        let Context { sdk, env, headers: named, .. } = self.cx;
        let headers = named.cloned().or_else(|| Headers::among(sdk, &dirs.include, env));

        // Static libraries are paired with the headers, since both come from the development
        // package.
        let base = archives.clone().unwrap_or(Library::named(name));
        let (mut found, mut others) = (Vec::new(), Vec::new());
        for library in shared {
            let version = self.version_of(&library);
            if headers.as_ref().is_none_or(|it| it.fit(sdk, version)) {
                found.push(Pairing {
                    version,
                    main: base.clone().with_shared(library),
                    headers: headers.clone(),
                });
            } else {
                others.push(Pairing {
                    version,
                    main: Library::named(name).with_shared(library),
                    headers: None,
                });
            }
        }
        if found.is_empty() && (others.is_empty() || named.is_none()) && archives.is_some() {
            found.push(Pairing { version: None, main: base, headers: headers.clone() });
        }
        // A run-time package of another release may be installed beside the release that the
        // headers are for.
        if !found.is_empty() && named.is_none() {
            found.append(&mut others);
        }
        for Pairing { version, main, .. } in others {
            if let (Some(headers), Some(version)) = (&headers, version) {
                let reason = sdk.check_supported(version).err();
                self.reject(main.path(), reason.unwrap_or(headers.mixed_with(version)));
            }
        }

        let mut installs = Vec::new();
        for Pairing { version, main, headers } in found {
            if main.shared.as_ref().is_none_or(|it| self.is_meant(it, name)) {
                let headers = headers.or_else(|| self.borrowed_headers(version));
                let libraries = self.with_companions(dirs, main);
                installs.push(self.install(dirs, libraries, version, headers));
            }
        }
        installs
    }

    /// Headers from elsewhere, for a library that has none beside it.
    fn borrowed_headers(&self, version: Option<Version>) -> Option<Headers> {
        let Context { sdk, env, .. } = self.cx;
        let mut dirs = self.location.spare_include_dirs.clone();
        for dir in sdk.hooks.fallback_include_dirs() {
            if env.may_have(dir) {
                dirs.push(env.resolve(&env.system_path(dir)));
            }
        }
        for dir in &dirs {
            if let Some(headers) = Headers::among(sdk, slice::from_ref(dir), env)
                && headers.fit(sdk, version)
            {
                return Some(headers);
            }
        }
        None
    }

    /// Returns `main`, followed by its companions of the same release.
    fn with_companions(&mut self, dirs: &Dirs, main: Library) -> Vec<Library> {
        let (sdk, mut libraries) = (self.cx.sdk, Vec::new());
        let is_same_release = |other: &SharedLibrary| {
            main.shared.as_ref().is_some_and(|main| sdk.is_same_release(other, main))
        };
        for &name in sdk.companions_of(main.name) {
            self.record_awaited_files(dirs, name);
            let shared = self.shared_libraries(dirs, name).into_iter().find(is_same_release);
            let archives = self.archives(dirs, name);
            if shared.is_some() || archives.is_some() {
                libraries.push(Library { shared, ..archives.unwrap_or(Library::named(name)) });
            }
        }
        libraries.insert(0, main);
        libraries
    }

    /// The static and import libraries called `name`, as a library without a shared form.
    fn archives(&mut self, dirs: &Dirs, name: &'static str) -> Option<Library> {
        let (env, mut library) = (self.cx.env, Library::named(name));
        let is_archive = |file: &str| file_name::is(file, name, Kind::Archive, env.target());
        for dir in &dirs.lib {
            for file in paths_in(dir, &is_archive) {
                let path = env.resolve(&file);
                match archive::inspect(&path, env.target()) {
                    Ok(Archive::Static) => drop(library.archive.get_or_insert(path)),
                    Ok(Archive::Import) => drop(library.import_library.get_or_insert(path)),
                    Err(reason) => self.reject(&path, reason),
                }
            }
        }
        (library.archive.is_some() || library.import_library.is_some()).then_some(library)
    }

    /// Rejects headers and a library that are for different major versions of a dependency.
    pub(super) fn check_one_build(&self, install: &Install) -> Result<(), Reason> {
        if let Some(other) = self.cx.sdk.hooks.built_for()
            && let Some(headers) = &install.headers
            && let Some(theirs) = (other.major_of)(&headers.marker, &[])
            && let Some(own) = install.built_for()
            && own != theirs
        {
            return Err(Reason::Unusable(format!(
                "is for {} {own}, but the headers in {} are for {theirs}",
                other.sdk.title,
                headers.dirs[0].display()
            )));
        }
        Ok(())
    }

    /// Whether the location has headers that should have come with a library.
    ///
    /// Headers without a library are normal in some cases: the system's headers also serve cross
    /// builds, and named headers needn't have a library beside them.
    pub(super) fn has_stray_headers(&self) -> bool {
        let Context { sdk, env, headers: named, wants_archive, .. } = self.cx;
        !(wants_archive || env.is_cross() || named.is_some())
            && sdk.libraries_for(env) == sdk.libraries
            && self.location.dirs.iter().any(|it| Headers::unread(sdk, &it.include, env).is_some())
    }

    /// Records the file names that a future install would add to these directories, for a build
    /// script to watch.
    fn record_awaited_files(&self, dirs: &Dirs, name: &str) {
        let Context { sdk, env, .. } = self.cx;
        if !env.is_recording() {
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
