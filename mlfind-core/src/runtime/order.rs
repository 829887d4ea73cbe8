//! The order in which copies of the library are tried.

use std::{
    env,
    ffi::{CStr, c_void},
    mem,
    path::{Path, PathBuf},
    ptr::NonNull,
};

use super::{
    Candidate, Library, LoadError, Loader,
    open::{is_same_copy, open},
    os::{self, Handle},
};
use crate::{
    Environment, Linkage, Origin, Reason, Rejection, Target, Version,
    locate::{
        file_name::{self, Kind},
        named::Named,
        pattern::same_file,
        place::Place,
        shared::{Shared, file_of},
        sources::Sources,
        trust,
    },
    report::listed,
};

/// One try at loading, and what it has passed over so far.
pub(super) struct Attempt<'a> {
    loader: &'a Loader,
    env: Environment,
    rejected: Vec<Rejection>,
}

impl<'a> Attempt<'a> {
    pub(super) fn new(loader: &'a Loader) -> Self {
        let target = Target::new(loader.build.target);
        let mut env =
            if os::is_privileged() { Environment::empty(target) } else { Environment::on(target) };
        if let Some(flavor) = loader.build.flavor
            && loader.sdk.chosen_flavor(&env) == Ok(None)
        {
            env = env.with_var(loader.sdk.variable("FLAVOR"), flavor);
        }
        Self { loader, env, rejected: Vec::new() }
    }

    /// Finds the library, at `path` if one is given.
    pub(super) fn run(mut self, path: Option<&Path>) -> Result<Library, LoadError> {
        // musl refuses to load into such a program. glibc tries, and the program crashes.
        let is_fully_static = cfg!(all(target_os = "linux", target_feature = "crt-static"));
        if is_fully_static && self.loader.build.linkage == Linkage::Load {
            return Err(LoadError::fully_static(self.loader));
        }
        self.loader.sdk.chosen_flavor(&self.env).map_err(|it| LoadError::other(it.to_string()))?;
        let library = match (self.loader.build.linkage, self.named_place(path)) {
            (Linkage::Load, Some(place)) => {
                let library = self.in_place(&place, true);
                return library
                    .ok_or_else(|| LoadError::named(self.loader, &place.origin, self.rejected));
            }
            (Linkage::Load, None) => self.by_the_rules(),
            (Linkage::Link, _) => self.linked(),
            (Linkage::Static, _) => self.linked_statically(),
        };
        match library {
            Some(library) => self.confirm(&library, path).map(|()| library),
            None => Err(LoadError::not_found(self.loader, self.rejected)),
        }
    }

    /// Checks that `path`, or else the user's variables, name no other copy than `library`.
    pub(super) fn confirm(
        mut self,
        library: &Library,
        path: Option<&Path>,
    ) -> Result<(), LoadError> {
        let Some(place) = self.named_place(path) else { return Ok(()) };
        let in_use = Reason::OtherCopyInUse(library.path.clone());
        if library.linkage == Linkage::Static {
            // A program that doesn't know its archive has nothing to compare a variable with.
            let is_unknown = self.loader.build.library.is_none() && path.is_none();
            let mut folders = place.sites.iter().flat_map(|site| &site.lib_dirs);
            if is_unknown
                || folders.any(|it| same_file(&it.join(file_of(&library.path)), &library.path))
            {
                return Ok(());
            }
            self.reject(&place.path, &place.origin, in_use);
        } else {
            let copies = self.copies_in(&place, self.loader.sdk.libraries);
            if copies.iter().any(|copy| is_same_copy(copy, &library.path, &self.env)) {
                return Ok(());
            }
            for copy in copies {
                if let Some(reason) = self.wrong_by_its_name(&copy) {
                    self.reject(&copy.path, &place.origin, reason);
                }
                self.reject(&copy.path, &place.origin, in_use.clone());
            }
        }
        Err(LoadError::named(self.loader, &place.origin, self.rejected))
    }

    /// Looks for a function in the libraries beside the main one. Only now are they loaded.
    pub(super) fn in_companions(
        mut self,
        main: &Library,
        name: &CStr,
    ) -> Result<NonNull<c_void>, String> {
        let sdk = self.loader.sdk;
        let Ok(shared) = Shared::at(&main.path, sdk.libraries, self.env.target()) else {
            return Err(String::new());
        };
        let place = self.sources().surveyor().lib_dir(main.origin.clone(), shared.folder());
        let name_of_main = self.sources().main_library_of(shared.loader_name());
        for companion in sdk.companions_of(name_of_main.unwrap_or_default()) {
            let copies = self.copies_in(&place, &[companion]);
            let Some(copy) = copies.iter().find(|copy| copy.goes_with(&shared, sdk)) else {
                continue;
            };
            match open(sdk, &self.env, copy).map(|handle| handle.symbol(name)) {
                Ok(Some(address)) => return Ok(address),
                Ok(None) => {}
                Err(reason) => self.reject(&copy.path, &place.origin, reason),
            }
        }
        Err(listed(&self.rejected))
    }

    fn sources(&self) -> Sources<'_> {
        Sources { sdk: self.loader.sdk, env: &self.env }
    }

    fn named_place(&self, path: Option<&Path>) -> Option<Place> {
        let root = path.map(|path| (Origin::Api, self.env.expand(path.as_os_str())));
        let named = Named { root, ..Named::default() }.or_variables(self.loader.sdk, &self.env);
        named.library_place(self.sources().surveyor())
    }

    fn by_the_rules(&mut self) -> Option<Library> {
        let system_first = self.loader.sdk.system_first;
        (self.in_process(&Origin::InProcess))
            .or_else(|| self.at_build_path())
            .or_else(|| self.in_places(|sources| sources.prefix_lists()))
            // The system loader would take a vendor's older copy on `LD_LIBRARY_PATH` first.
            .or_else(|| system_first.then(|| self.in_places(|sources| sources.system()))?)
            .or_else(|| system_first.then(|| self.by_system_loader())?)
            .or_else(|| self.in_places(|sources| sources.interpreters_environment()))
            .or_else(|| self.in_places(|sources| sources.active_environments()))
            .or_else(|| (!system_first).then(|| self.by_system_loader())?)
            .or_else(|| self.in_places(|sources| sources.loader_path()))
            .or_else(|| self.in_places(|sources| sources.vendor_variables()))
            .or_else(|| self.in_places(|sources| sources.vendor_folders()))
            .or_else(|| self.in_places(|sources| sources.system()))
            .or_else(|| self.in_places(|sources| sources.user_packages()))
    }

    fn in_process(&mut self, origin: &Origin) -> Option<Library> {
        let mut paths = os::loaded_paths();
        paths.retain(|path| self.sources().is_main_library(file_of(path)));
        paths.iter().find_map(|path| self.accept(Some(Handle::loaded(path)?), path, origin))
    }

    fn linked(&mut self) -> Option<Library> {
        let origin = Origin::Build(self.loader.build.origin);
        let Some(handle) = self.loader.build.loader_name.and_then(Handle::loaded) else {
            // Mach-O and PE libraries go by names that the build doesn't read.
            return self.in_process(&origin);
        };
        let path = handle.path();
        let is_the_builds =
            self.loader.build.library.is_some_and(|it| same_file(it.as_ref(), &path));
        self.accept(
            Some(handle),
            &path,
            if is_the_builds { &origin } else { &Origin::SystemLoader },
        )
    }

    fn linked_statically(&mut self) -> Option<Library> {
        let build = &self.loader.build;
        let path = build.library.map(PathBuf::from).or_else(|| env::current_exe().ok());
        self.accept(None, &path.unwrap_or_default(), &Origin::Build(build.origin))
    }

    fn at_build_path(&mut self) -> Option<Library> {
        let path = self.loader.build.library.map(Path::new);
        let path = path.filter(|path| !self.is_other_flavor(file_of(path)))?;
        let origin = Origin::Build(self.loader.build.origin);
        let libraries = self.loader.sdk.libraries;
        match trust::check_file(path).and_then(|()| Shared::at(path, libraries, self.env.target()))
        {
            Ok(shared) => return self.open(&shared, &origin, false),
            Err(reason) => self.reject(path, &origin, reason),
        }
        None
    }

    fn by_system_loader(&mut self) -> Option<Library> {
        let Loader { sdk, build, .. } = self.loader;
        let major = sdk.has_version_in_file_name().then_some(build.bindings.major());
        let usual = sdk
            .libraries_for(&self.env)
            .iter()
            .map(|it| file_name::usual(it, Kind::Shared, major, self.env.target()));
        let built = build.loader_name.filter(|name| !self.is_other_flavor(name));
        let mut names: Vec<_> = built.map(str::to_owned).into_iter().collect();
        match (sdk.system_names)(self.env.target()) {
            [] => names.extend(usual),
            listed => names.extend(listed.iter().map(|name| (*name).to_owned())),
        }
        names.dedup();
        if os::bare_names_reach_current_folder(&self.env) {
            names.retain(|name| Path::new(name).is_absolute());
        }
        names.iter().find_map(|name| match Handle::open(Path::new(name)) {
            Ok(handle) => self.accept(Some(handle), &handle.path(), &Origin::SystemLoader),
            Err(error) => {
                self.reject(Path::new(name), &Origin::SystemLoader, Reason::Unloadable(error));
                None
            }
        })
    }

    fn is_other_flavor(&self, file: &str) -> bool {
        self.sources().main_library_of(file).is_some() && !self.sources().is_main_library(file)
    }

    fn in_places(&mut self, rule: fn(Sources<'_>) -> Vec<Place>) -> Option<Library> {
        rule(self.sources()).iter().find_map(|place| self.in_place(place, false))
    }

    fn in_place(&mut self, place: &Place, is_named: bool) -> Option<Library> {
        let copies = self.copies_in(place, self.loader.sdk.libraries_for(&self.env));
        let (likely, wrong): (Vec<_>, Vec<_>) =
            copies.iter().partition(|it| self.wrong_by_its_name(it).is_none());
        likely.into_iter().chain(wrong).find_map(|copy| self.open(copy, &place.origin, is_named))
    }

    /// The shared libraries of these names in a place, best first.
    fn copies_in(&mut self, place: &Place, names: &[&str]) -> Vec<Shared> {
        let target = self.env.target();
        let (mut copies, mut rejected) = (Vec::<Shared>::new(), Vec::new());
        for name in names {
            let first = copies.len();
            for site in &place.sites {
                for copy in place.shared_libraries(site, name, target, &mut rejected) {
                    // Newest first, and equals in their order. std's stable sort is 30 KB of code.
                    let at =
                        first + copies[first..].partition_point(|it| it.version >= copy.version);
                    if place.means(&copy, name, target) {
                        copies.insert(at, copy);
                    }
                }
            }
        }
        if copies.is_empty() && rejected.is_empty() {
            rejected.push(
                place.lacks(file_name::any_of(names, Kind::Shared, target), |site| &site.lib_dirs),
            );
        }
        rejected.into_iter().for_each(|it| self.reject(&it.path, &it.origin, it.reason));
        copies
    }

    fn open(&mut self, shared: &Shared, origin: &Origin, is_named: bool) -> Option<Library> {
        // Opening can't be undone, and what it brings along may keep a later candidate from loading.
        // After a named one there is no later candidate, and only the library knows its full version.
        let refusal = self.wrong_by_its_name(shared).filter(|_| !is_named);
        match refusal.map_or_else(|| open(self.loader.sdk, &self.env, shared), Err) {
            Ok(handle) => return self.accept(Some(handle), &shared.path, origin),
            Err(reason) => self.reject(&shared.path, origin, reason),
        }
        None
    }

    fn wrong_by_its_name(&self, shared: &Shared) -> Option<Reason> {
        let Loader { sdk, build, .. } = self.loader;
        let (library, bindings) =
            (shared.version.filter(|_| sdk.has_version_in_file_name())?, build.bindings);
        self.check(library).err().filter(|_| library.major() != bindings.major())
    }

    fn check(&self, library: Version) -> Result<(), Reason> {
        let Loader { sdk, build, .. } = self.loader;
        sdk.check_supported(library)?;
        let fits = (sdk.compatible)(build.bindings, library);
        if fits { Ok(()) } else { Err(Reason::Incompatible { library, bindings: build.bindings }) }
    }

    /// Asks an open library for its version, and takes it if that fits the bindings.
    fn accept(&mut self, handle: Option<Handle>, path: &Path, origin: &Origin) -> Option<Library> {
        let Loader { sdk, build, identify, .. } = self.loader;
        let linkage = build.linkage;
        let candidate = Candidate { path, handle, is_linked: linkage != Linkage::Load };
        let version = identify(&candidate).map_err(Reason::Unusable);
        let version = version.and_then(|version| self.check(version).map(|()| version));
        let version = version.map_err(|reason| self.reject(path, origin, reason)).ok()?;
        let (title, path, origin) = (sdk.title, path.to_owned(), origin.clone());
        let passed_over = mem::take(&mut self.rejected);
        Some(Library { title, path, version, origin, linkage, passed_over, handle })
    }

    fn reject(&mut self, path: &Path, origin: &Origin, reason: Reason) {
        Rejection::new(path, origin, reason).add_to(&mut self.rejected);
    }
}
