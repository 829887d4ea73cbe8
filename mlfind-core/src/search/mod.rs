//! The search: from a description and an [`Environment`] to an [`Install`].
//!
//! It prints nothing and exits nowhere. The first match wins, in this order:
//!
//! 1. What the user named, in code or in `<SDK>_ROOT`, `<SDK>_INCLUDE_DIR` and `<SDK>_LIB_DIR`.
//!    If the SDK isn't there, that is an error.
//! 2. The prefixes in `MLFIND_PATH`, then `CMAKE_PREFIX_PATH`.
//! 3. The environment of `PYTHON_EXECUTABLE`, `VIRTUAL_ENV` or `CONDA_PREFIX`.
//! 4. pkg-config, then CMake package files.
//! 5. Vendors' variables, `LD_LIBRARY_PATH`, vendors' folders, the system's folders.
//! 6. The package folders of the `python3` on `PATH`.
//!
//! ```
//! use mlfind_core::{Environment, sdk::ONEDNN, search::Search};
//!
//! match Search::new(&ONEDNN).version(">=3.2").find(&Environment::current()) {
//!     Ok(install) => println!("{install}"),
//!     Err(error) => println!("{error}"),
//! }
//! ```

mod archive;
mod cmake;
mod defines;
mod error;
mod examine;
mod framework;
mod headers;
mod install;
mod order;
mod pkg_config;
mod python;
mod requirement;
mod source_build;
mod tool;
mod wheel;

use std::path::{self, PathBuf};

pub use defines::Defines;
pub use error::Error;
pub use install::{Install, Library};
pub use order::Candidates;

use self::{examine::Examiner, headers::Headers, requirement::Requirement};
use crate::{
    Environment, Origin, Reason, Rejection, Version,
    locate::{named::Named, sources::Sources},
    sdk::Sdk,
};

/// A search for one SDK.
#[derive(Debug, Clone)]
#[must_use]
pub struct Search {
    sdk: &'static Sdk,
    named: Named,
    prefixes: Vec<PathBuf>,
    version: Option<String>,
    needs: Needs,
}

/// The parts without which an install is passed over.
#[derive(Debug, Clone, Copy, Default)]
struct Needs {
    headers: bool,
    library: bool,
    archive: bool,
    source: bool,
    check: Option<Check>,
}

/// A caller's own test of an install. The error says what is wrong with it.
pub type Check = fn(&Install) -> Result<(), String>;

impl From<&'static Sdk> for Search {
    fn from(sdk: &'static Sdk) -> Self {
        Self::new(sdk)
    }
}

impl Search {
    /// A search that takes any usable install.
    pub fn new(sdk: &'static Sdk) -> Self {
        let (named, prefixes, version, needs) = Default::default();
        Self { sdk, named, prefixes, version, needs }
    }

    /// Looks in this root and nowhere else. A relative path starts at the current folder.
    pub fn root(mut self, path: impl Into<PathBuf>) -> Self {
        self.named.root = Some((Origin::Api, absolute(path)));
        self
    }

    /// The same, for a root that the build script has just installed the SDK into.
    pub fn built_here(mut self, path: impl Into<PathBuf>) -> Self {
        self.named.root = Some((Origin::BuiltHere, absolute(path)));
        self
    }

    /// Takes the headers from this folder. Call it again if they are spread over several.
    pub fn include_dir(mut self, path: impl Into<PathBuf>) -> Self {
        self.named.include_dirs.get_or_insert((Origin::Api, Vec::new())).1.push(absolute(path));
        self
    }

    /// Takes the library from this folder.
    pub fn lib_dir(mut self, path: impl Into<PathBuf>) -> Self {
        self.named.lib_dir = Some((Origin::Api, absolute(path)));
        self
    }

    /// Tries this prefix before those in `MLFIND_PATH`, and goes on if the SDK isn't there.
    pub fn prefer(mut self, prefix: impl Into<PathBuf>) -> Self {
        self.prefixes.push(absolute(prefix));
        self
    }

    /// Requires a version, in Cargo's syntax: `>=3.2`, `=2.19.1`. `<SDK>_VERSION` has to hold too.
    pub fn version(mut self, requirement: impl Into<String>) -> Self {
        self.version = Some(requirement.into());
        self
    }

    /// Passes over installs without headers.
    pub fn require_headers(mut self) -> Self {
        self.needs.headers = true;
        self
    }

    /// Passes over installs with nothing to link: headers alone, or a DLL with no import library.
    pub fn require_library(mut self) -> Self {
        self.needs.library = true;
        self
    }

    /// Passes over installs without a static library.
    pub fn require_archive(mut self) -> Self {
        self.needs.archive = true;
        self.require_library()
    }

    /// Fails unless `<SDK>_SOURCE_DIR` names the SDK's source tree.
    pub fn require_source(mut self) -> Self {
        self.needs.source = true;
        self
    }

    /// Passes over installs that fail this test, which replaces any earlier one.
    pub fn require(mut self, check: Check) -> Self {
        self.needs.check = Some(check);
        self
    }

    /// The SDK that is searched for.
    pub fn sdk(&self) -> &'static Sdk {
        self.sdk
    }

    /// Whether the code or a variable says where the library is.
    pub fn is_named(&self, env: &Environment) -> bool {
        let named = self.named.clone().or_variables(self.sdk, env);
        named.root.is_some() || named.lib_dir.is_some()
    }

    /// Whether an install of this version would be taken, and if not, why.
    ///
    /// # Errors
    ///
    /// If a version requirement can't be read.
    pub fn check_version(
        &self,
        env: &Environment,
        version: Option<Version>,
    ) -> Result<Result<(), Reason>, Error> {
        Ok(Examiner::new(self.sdk, env, self.needs, self.requirements(env)?).check_version(version))
    }

    /// Runs the search.
    ///
    /// # Errors
    ///
    /// If no install is good enough, if a place that the user named doesn't hold one, or if a
    /// version requirement or `<SDK>_FLAVOR` can't be read.
    pub fn find(&self, env: &Environment) -> Result<Install, Error> {
        self.sdk.chosen_flavor(env)?;
        let named = self.named.clone().or_variables(self.sdk, env);
        let variable = |ending| {
            let (name, _) = env.target_var(&self.sdk.variable(ending))?;
            Some((env.path(&name)?, Origin::Variable(name)))
        };
        let Some(build) = &self.sdk.source_build else { return self.installed(named, env) };

        let source = variable("SOURCE_DIR");
        if self.needs.source && source.is_none() {
            return Err(Error::NoSource { sdk: self.sdk });
        }
        // The source's headers come last, so until then the install may lack any.
        let needs = Needs { headers: self.needs.headers && source.is_none(), ..self.needs };
        let search = Self { needs, ..self.clone() };
        let mut install = match variable("BUILD_DIR") {
            Some((tree, origin)) if named.root.is_none() && named.lib_dir.is_none() => {
                let library = source_build::library(build, &origin, &tree, env.target());
                let library =
                    library.map_err(|rejected| self.named_error(env, &origin, rejected))?;
                search.built(Named { root: Some((origin, library)), ..named }, env)?
            }
            _ => search.installed(named, env)?,
        };
        if let Some((source, origin)) = source {
            source_build::add_source(&mut install, build, &origin, &source, env.target())
                .map_err(|rejection| self.named_error(env, &origin, vec![*rejection]))?;
        }
        Ok(install)
    }

    /// The library in a build tree, with the headers and version of an install that they fit.
    fn built(&self, named: Named, env: &Environment) -> Result<Install, Error> {
        let paired = || {
            let donor =
                Self::new(self.sdk).require_headers().installed(Named::default(), env).ok()?;
            let headers = Headers { version: donor.version, ..donor.headers? };
            let place = named.library_place(Sources { sdk: self.sdk, env }.surveyor())?;
            let requirements = self.requirements(env).ok()?;
            Examiner::new(self.sdk, env, self.needs, requirements).best_in(&place, Some(&headers))
        };
        let paired = named.include_dirs.is_none().then(paired).flatten();
        paired.map_or_else(|| self.installed(named, env), Ok)
    }

    fn installed(&self, named: Named, env: &Environment) -> Result<Install, Error> {
        let sources = Sources { sdk: self.sdk, env };
        let mut examiner = Examiner::new(self.sdk, env, self.needs, self.requirements(env)?);
        let named_error = |origin: &Origin, rejected| self.named_error(env, origin, rejected);
        let not_found =
            |rejected| Error::NotFound { sdk: self.sdk, target: env.target().clone(), rejected };

        let named_headers = self.named_headers(&named, sources);
        let headers = named_headers.map_err(|(origin, rejected)| named_error(&origin, rejected))?;
        let install = if let Some(place) = named.library_place(sources.surveyor()) {
            let install = examiner.best_in(&place, headers.as_ref());
            install.ok_or_else(|| named_error(&place.origin, examiner.rejected.clone()))?
        } else if let Some((headers, (origin, _))) = headers.as_ref().zip(named.include_dirs) {
            let beside = sources.surveyor().above_include_dir(origin.clone(), &headers.dirs[0]);
            let install = (examiner.best_in(&beside, Some(headers)))
                .or_else(|| self.first_match(sources, &mut examiner, Some(headers)))
                .or_else(|| examiner.headers_alone(headers, &origin));
            let are_at_fault = examiner.rejected.iter().any(|it| it.path == headers.marker);
            let error = |rejected| {
                if are_at_fault { named_error(&origin, rejected) } else { not_found(rejected) }
            };
            install.ok_or_else(|| error(examiner.rejected.clone()))?
        } else {
            self.first_match(sources, &mut examiner, None)
                .ok_or_else(|| not_found(examiner.rejected.clone()))?
        };
        Ok(Install { passed_over: examiner.rejected, ..install })
    }

    fn named_error(&self, env: &Environment, origin: &Origin, rejected: Vec<Rejection>) -> Error {
        let (sdk, target, origin) = (self.sdk, env.target().clone(), origin.clone());
        Error::NamedPlace { sdk, target, origin, rejected }
    }

    /// What the caller and the user require of the version.
    pub(crate) fn requirements(&self, env: &Environment) -> Result<Vec<Requirement>, Error> {
        let in_code = self.version.as_deref().map(|text| Requirement::parse(text, "the build"));
        let variable = env.target_var(&self.sdk.variable("VERSION"));
        let by_user =
            variable.map(|(name, text)| Requirement::parse(&text.to_string_lossy(), &name));
        in_code.into_iter().chain(by_user).collect()
    }

    /// The headers that the user paired with a library from elsewhere.
    fn named_headers(
        &self,
        named: &Named,
        sources: Sources<'_>,
    ) -> Result<Option<Headers>, (Origin, Vec<Rejection>)> {
        let found = match (&named.include_dirs, &named.root, &named.lib_dir) {
            (Some((origin, dirs)), ..) => Headers::named(self.sdk, origin, dirs),
            (None, Some((origin, root)), Some(_)) => {
                Headers::in_place(self.sdk, &sources.surveyor().named_root(origin.clone(), root))
            }
            _ => return Ok(None),
        };
        found.map(Some).map_err(|rejection| (rejection.origin.clone(), vec![*rejection]))
    }
}

fn absolute(path: impl Into<PathBuf>) -> PathBuf {
    let path = path.into();
    path::absolute(&path).unwrap_or(path)
}
