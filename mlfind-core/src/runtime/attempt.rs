//! One load attempt: a search whose last step opens the library.

use std::{
    env,
    ffi::{CStr, c_void},
    path::{Path, PathBuf},
    ptr::{self, NonNull},
};

use super::{
    Candidate, Library, LoadError, Loader,
    conflict::Dependent,
    open::{is_same_copy, open},
    os::{self, Handle},
    process, registry, shared_runtimes,
    trial::Trial,
};
use crate::{
    Environment, Linkage, Origin, Reason, Rejection, Target, Version,
    binary::{SharedLibrary, system_loader},
    environment::IS_TOOL,
    files::{name_of, same_file},
    report::listed,
    sdk::Sdk,
    search::{
        Install,
        context::{Context, Program},
        dependencies::Dependencies,
        examine::examine,
        named::Named,
        walk::{self, Accept, Cause, Failure},
    },
};

/// Checks an install's files against the bindings' version, before the library is opened.
type CheckFiles = fn(&Sdk, Version, &Install) -> Result<(), Reason>;

pub(super) struct Attempt<'a> {
    loader: &'a Loader,
    env: Environment,
    named: Named,
}

impl<'a> Attempt<'a> {
    /// `path` is the one given to `load_from`.
    pub(super) fn new(loader: &'a Loader, path: Option<&Path>) -> Self {
        let (sdk, target) = (loader.sdk, Target::new(loader.build.target));
        let mut env = Environment::empty(target.clone());
        if !os::is_privileged() {
            env = Environment::on(target);
            env.program_paths = process::search_paths();
        }
        if let Some(flavor) = loader.build.flavor
            && matches!(sdk.chosen_flavor(&env), Ok(None))
        {
            env = env.with_var(sdk.variable("FLAVOR"), flavor);
        }
        if IS_TOOL && let Some(Trial { sysroot: Some(sysroot) }) = &loader.trial {
            env = env.with_sysroot(sysroot);
        }
        let root = path.map(|path| (Origin::Api, env.expand(path.as_os_str())));
        let named = Named { root, ..Named::default() }.or_variables(sdk, &env);
        Self { loader, env, named }
    }

    pub(super) fn run(&self) -> Result<Library, LoadError> {
        let Loader { sdk, build, .. } = self.loader;
        // musl refuses to load a library into a fully static program. glibc tries, and the program
        // crashes.
        let is_fully_static = cfg!(all(target_os = "linux", target_feature = "crt-static"));
        if is_fully_static && build.linkage == Linkage::Load {
            return Err(LoadError::fully_static(self.loader));
        }
        sdk.chosen_flavor(&self.env).map_err(|it| LoadError::other(it.to_string()))?;
        if build.linkage == Linkage::Load {
            return self.search().map_err(|failure| self.error(failure));
        }
        let library = self.linked().map_err(|failure| self.error(failure))?;
        self.confirm(&library)?;
        Ok(library)
    }

    fn error(&self, failure: Failure) -> LoadError {
        LoadError::failed(self.loader, &self.env, failure)
    }

    /// Checks that the location which the user named, if any, contains `library` and not a
    /// different copy.
    pub(super) fn confirm(&self, library: &Library) -> Result<(), LoadError> {
        self.compare(library).map_err(|failure| self.error(failure))
    }

    /// Looks for a function in the libraries beside the main one, which are loaded only now.
    pub(super) fn in_companions(
        &self,
        main: &Library,
        name: &CStr,
    ) -> Result<NonNull<c_void>, String> {
        let (sdk, env) = (self.loader.sdk, &self.env);
        let Ok(shared) = SharedLibrary::at(&main.path, sdk.libraries, env) else {
            return Err(String::new());
        };
        let mut rejected = Vec::new();
        let mut reject = |path: &Path, why| rejected.push(Rejection::new(path, &main.origin, why));
        let main_name = sdk.main_library_of(shared.loader_name(), env.target());
        for companion in sdk.companions_of(main_name.unwrap_or_default()) {
            let copies = SharedLibrary::all_in(shared.dir(), companion, env, &mut reject);
            let Some(copy) = copies.iter().find(|copy| sdk.is_same_release(copy, &shared)) else {
                let file = sdk.shared_name(companion, None, env.target());
                reject(shared.dir(), Reason::lacks(file, Vec::new()));
                continue;
            };
            match open(sdk, env, copy, &|_| {}) {
                Ok(handle) => {
                    if let Some(address) = handle.symbol(name) {
                        return Ok(address);
                    }
                }
                Err(reason) => reject(&copy.path, reason),
            }
        }
        Err(listed(&rejected))
    }

    fn search(&self) -> Result<Library, Failure> {
        let bindings = self.loader.build.bindings;
        // Opening a library can't be undone, and would stop a later copy with the same soname from
        // loading.
        let failure = match self.open_first(check_files) {
            Ok(library) => return Ok(library),
            Err(failure) => failure,
        };
        // A file name may give only the major version. A different major version has a different
        // soname, so a copy that the user named can safely be opened to get its full version for
        // the message.
        let is_vague = |it: &Rejection| match it.reason {
            Reason::Incompatible { library, .. }
            | Reason::WrongVersion { found: Some(library), .. } => {
                library.major() != bindings.major() && library.parts().len() < 3
            }
            _ => false,
        };
        if matches!(failure.cause, Cause::Named(_)) && failure.rejected.iter().all(is_vague) {
            return self.open_first(|_, _, _| Ok(()));
        }
        Err(failure)
    }

    /// The library that this loader has opened, or would open first. Nothing is opened.
    fn preview(&self) -> Option<SharedLibrary> {
        if let Some(library) = self.loader.get() {
            return SharedLibrary::at(&library.path, &[], &self.env).ok();
        }
        let install = self.walk(check_files, &mut |_| Ok(())).ok()?;
        install.main_shared().filter(|it| it.path.is_absolute()).cloned()
    }

    fn walk(&self, check: CheckFiles, accept: Accept<'_>) -> Result<Install, Failure> {
        let Loader { sdk, build, trial, .. } = self.loader;
        let mut program = if trial.is_some() { Program::default() } else { process::describe() };
        program.built_with = build.library().map(|path| (path.into(), build.origin()));
        program.bindings = trial.is_none().then_some(build.bindings);
        program.loader_names = self.loader_names();
        let check = |install: &Install, _: &[PathBuf]| check(sdk, build.bindings, install);
        let cx = Context::new(sdk, &self.env, &self.named);
        walk::first(Context { program: Some(&program), check: &check, ..cx }, accept)
    }

    /// Makes the outcome independent of the order in which the program's SDKs are loaded.
    fn prepare(&self, library: &SharedLibrary, dependencies: &Dependencies) {
        let mut others = registry::loaders();
        others.retain(|it| it.build.linkage == Linkage::Load && !ptr::eq(*it, self.loader));
        let runtimes = shared_runtimes::unsettled(dependencies, &self.env);
        if !runtimes.is_empty() {
            let mut libraries = vec![(self.loader.sdk, library.clone())];
            for other in &others {
                if let Some(library) = Attempt::new(other, None).preview() {
                    libraries.push((other.sdk, library));
                }
            }
            shared_runtimes::settle(&runtimes, &libraries, &self.env);
        }
        // Load first any other SDK that this library depends on. Otherwise the dependency would
        // decide which copy that SDK's crate gets.
        for other in &others {
            let is_its = |name: &str| other.sdk.main_library_of(name, self.env.target()).is_some();
            if other.is_undecided() && dependencies.any(&is_its) {
                // If that fails, the dependency is found as if the other crate weren't there.
                let _ = other.establish_locked(None);
            }
        }
    }

    fn open_first(&self, check: CheckFiles) -> Result<Library, Failure> {
        let mut opened = None;
        let install = self.walk(check, &mut |install| {
            opened = Some(self.open(install)?);
            Ok(())
        })?;
        let mut library = opened.expect("the search ends with the install that was opened");
        library.substituted = match install.substituted().next() {
            Some(copy) => Some(copy.as_substituted()),
            None => self.pinned(&install),
        };
        library.passed_over = install.passed_over;
        Ok(library)
    }

    /// Returns a note if another library's dependency was loaded in place of the library that the
    /// build found.
    fn pinned(&self, install: &Install) -> Option<String> {
        let built = self.loader.build.library()?;
        if !matches!(install.origin, Origin::InProcess)
            || !built.exists()
            || same_file(built, install.path())
        {
            return None;
        }
        let dependent = Dependent::of(install.path(), &self.env)?;
        Some(format!(" for {}, in place of {}", dependent.path.display(), built.display()))
    }

    fn open(&self, install: &Install) -> Result<Library, Reason> {
        let (path, origin) = (install.path(), install.origin());
        let main = &install.libraries()[0];
        match (origin, &main.shared) {
            (Origin::InProcess, _) => self.accept(
                Some(Handle::loaded(path.as_os_str()).ok_or(Reason::Missing)?),
                path,
                origin,
            ),
            (_, Some(shared)) if *origin != Origin::SystemLoader && !main.is_framework() => {
                let prepare = |dependencies: &Dependencies| self.prepare(shared, dependencies);
                self.accept(Some(open(self.loader.sdk, &self.env, shared, &prepare)?), path, origin)
            }
            _ => {
                let handle = super::open::by_system_loader(path)?;
                self.accept(Some(handle), &handle.path(), origin)
            }
        }
    }

    fn loader_names(&self) -> Vec<String> {
        let (Loader { sdk, build, .. }, env) = (self.loader, &self.env);
        let is_other_flavor = |name: &str| {
            sdk.main_library_of(name, env.target()).is_some() && !sdk.is_main_library(name, env)
        };
        // dyld always tries a bare name in the current directory.
        let reaches_current_dir =
            cfg!(target_vendor = "apple") || !system_loader::relative_dirs(env).is_empty();
        let needs_path = reaches_current_dir || env.sysroot().is_some();

        let mut names = Vec::<String>::new();
        let mut add = |name: &str| {
            let is_pattern = cfg!(windows) && name.contains('*');
            let is_allowed = !is_pattern && (!needs_path || Path::new(name).is_absolute());
            if is_allowed && !names.iter().any(|known| known == name) {
                names.push(name.to_owned());
            }
        };
        if let Some(built) = build.loader_name
            && !is_other_flavor(built)
        {
            add(built);
        }
        match sdk.hooks.system_names(env.target()) {
            [] => {
                for library in sdk.libraries_for(env) {
                    add(&sdk.shared_name(library, Some(build.bindings), env.target()));
                }
            }
            listed => listed.iter().for_each(|name| add(name)),
        }
        names
    }

    /// The library that the program was linked to.
    fn linked(&self) -> Result<Library, Failure> {
        let Loader { sdk, build, .. } = self.loader;
        let built = Origin::Build(build.origin());
        let (handle, path, origin) = if build.linkage == Linkage::Static {
            let path = match build.library() {
                Some(archive) => archive.to_owned(),
                None => env::current_exe().unwrap_or_default(),
            };
            (None, path, built)
        } else {
            // dyld identifies a library by its full install name, and an import library doesn't
            // give the DLL's name.
            let by_file_name = || {
                let is_ours = |path: &PathBuf| sdk.is_main_library(name_of(path), &self.env);
                Handle::loaded(os::loaded_paths().into_iter().find(is_ours)?.as_os_str())
            };
            let Some(handle) =
                build.loader_name.and_then(|it| Handle::loaded(it.as_ref())).or_else(by_file_name)
            else {
                return Err(Failure { cause: Cause::NotFound, rejected: Vec::new() });
            };
            let path = handle.path();
            let is_the_builds = build.library().is_some_and(|it| same_file(it, &path));
            (Some(handle), path, if is_the_builds { built } else { Origin::SystemLoader })
        };
        self.accept(handle, &path, &origin).map_err(|reason| Failure {
            cause: Cause::NotFound,
            rejected: vec![Rejection::new(&path, &origin, reason)],
        })
    }

    fn compare(&self, library: &Library) -> Result<(), Failure> {
        let (Loader { sdk, build, .. }, program) = (self.loader, Program::default());
        let cx = Context { program: Some(&program), ..Context::new(sdk, &self.env, &self.named) };
        let Some(location) = self.named.library(cx.layouts()) else { return Ok(()) };
        let in_use = || Reason::OtherCopyInUse(library.path.clone());
        let mut rejected = Vec::new();
        if library.linkage == Linkage::Static {
            // If the build didn't record the archive's path, there is nothing to compare a variable
            // with.
            let is_unknown = build.library.is_none() && location.origin != Origin::Api;
            let has_archive =
                |dir: &PathBuf| same_file(&dir.join(name_of(&library.path)), &library.path);
            if is_unknown || location.lib_dirs().iter().any(has_archive) {
                return Ok(());
            }
            rejected.push(location.reject(&location.path, in_use()));
        } else {
            let findings = examine(cx, &location, true);
            rejected = findings.rejected;
            for install in &findings.installs {
                if install.main_shared().is_some_and(|copy| is_same_copy(copy, &library.path)) {
                    return Ok(());
                }
                if let Err(reason) = check_files(sdk, build.bindings, install) {
                    rejected.push(location.reject(install.path(), reason));
                }
                rejected.push(location.reject(install.path(), in_use()));
            }
        }
        crate::report::dedup(&mut rejected);
        Err(Failure { cause: Cause::Named(location.origin), rejected })
    }

    /// Asks an open library for its version, and accepts the library if the version fits the
    /// bindings.
    fn accept(
        &self,
        handle: Option<Handle>,
        path: &Path,
        origin: &Origin,
    ) -> Result<Library, Reason> {
        let Loader { sdk, build, identify, .. } = self.loader;
        let version = identify(&Candidate::new(path, handle, build)).map_err(Reason::Unusable)?;
        check_version(sdk, build.bindings, version)?;
        Ok(Library {
            title: sdk.title,
            path: path.to_owned(),
            version,
            origin: origin.clone(),
            linkage: build.linkage,
            passed_over: Vec::new(),
            substituted: None,
            handle,
        })
    }
}

/// Checks the version in the install's files against the bindings. A copy that is already loaded is
/// skipped, because it can be asked for its version instead.
pub(super) fn check_files(sdk: &Sdk, bindings: Version, install: &Install) -> Result<(), Reason> {
    match install.library_version {
        Some(version) if *install.origin() != Origin::InProcess => {
            check_version(sdk, bindings, version)
        }
        _ => Ok(()),
    }
}

fn check_version(sdk: &Sdk, bindings: Version, library: Version) -> Result<(), Reason> {
    sdk.check_supported(library)?;
    let fits = (sdk.compatible)(bindings, library);
    if fits { Ok(()) } else { Err(Reason::Incompatible { library, bindings }) }
}
