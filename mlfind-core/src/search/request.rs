//! A build's search for one SDK: what the caller asks for, and how a failure is reported.

use std::{
    collections::HashSet,
    path::{self, PathBuf},
};

use super::{
    Error, Install, Library,
    context::Context,
    headers::Headers,
    layouts::Layouts,
    named::Named,
    requirement::Requirement,
    source_build,
    walk::{self, Cause, Failure},
};
use crate::{
    Environment, Origin, Os, Reason, Rejection, Version,
    binary::file_name::Kind,
    files::real,
    sdk::{Sdk, advice},
};

/// A search for one SDK.
#[derive(Debug, Clone)]
#[must_use]
pub struct Search {
    sdk: &'static Sdk,
    named: Named,
    prefixes: Vec<PathBuf>,
    versions: Vec<String>,
    needs: Needs,
}

/// The parts without which an install is passed over.
#[derive(Debug, Clone, Default)]
struct Needs {
    headers: bool,
    library: bool,
    archive: bool,
    source: bool,
    checks: Vec<Check>,
}

/// A caller's own check of an install. The error says what is wrong with the install.
pub type Check = fn(&Install) -> Result<(), String>;

/// Every candidate that the rules find, without duplicates and in rule order.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Candidates {
    /// The installs that meet the requirements.
    pub installs: Vec<Install>,
    /// The locations and files that were rejected.
    pub rejected: Vec<Rejection>,
}

impl From<&'static Sdk> for Search {
    fn from(sdk: &'static Sdk) -> Self {
        Self::new(sdk)
    }
}

impl Search {
    /// Creates a search that accepts any usable install.
    pub fn new(sdk: &'static Sdk) -> Self {
        let (named, prefixes, versions, needs) = Default::default();
        Self { sdk, named, prefixes, versions, needs }
    }

    /// Searches this root and nowhere else. A relative path is resolved against the current
    /// directory.
    pub fn root(mut self, path: impl Into<PathBuf>) -> Self {
        self.named.root = Some((Origin::Api, absolute(path)));
        self
    }

    /// Searches only this root, into which the build script has just installed the SDK.
    pub fn built_here(mut self, path: impl Into<PathBuf>) -> Self {
        self.named.root = Some((Origin::BuiltHere, absolute(path)));
        self
    }

    /// Takes the headers from this directory. Call this method once for each directory if the
    /// headers are in several.
    pub fn include_dir(mut self, path: impl Into<PathBuf>) -> Self {
        self.named.include_dirs.get_or_insert((Origin::Api, Vec::new())).1.push(absolute(path));
        self
    }

    /// Takes the library from this directory.
    pub fn lib_dir(mut self, path: impl Into<PathBuf>) -> Self {
        self.named.lib_dir = Some((Origin::Api, absolute(path)));
        self
    }

    /// Tries this prefix before the prefixes in `MLFIND_PATH`. The search continues if the SDK
    /// isn't there.
    pub fn prefer(mut self, prefix: impl Into<PathBuf>) -> Self {
        self.prefixes.push(absolute(prefix));
        self
    }

    /// Requires a version, in Cargo's syntax: `>=3.2`, `=2.19.1`. Earlier requirements and
    /// `<SDK>_VERSION` have to hold too.
    pub fn version(mut self, requirement: impl Into<String>) -> Self {
        self.versions.push(requirement.into());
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

    /// Passes over installs that fail `check`. Checks that were added earlier still apply.
    pub fn require(mut self, check: Check) -> Self {
        self.needs.checks.push(check);
        self
    }

    /// Returns the SDK to search for.
    pub fn sdk(&self) -> &'static Sdk {
        self.sdk
    }

    /// Returns whether the code or a variable says where the library is.
    pub fn is_named(&self, env: &Environment) -> bool {
        let named = self.named.clone().or_variables(self.sdk, env);
        named.root.is_some() || named.lib_dir.is_some()
    }

    /// Checks a version against the search's requirements. The inner error says why an install of
    /// that version would be rejected.
    ///
    /// # Errors
    ///
    /// Fails if a version requirement can't be parsed.
    pub fn check_version(
        &self,
        env: &Environment,
        version: Option<Version>,
    ) -> Result<Result<(), Reason>, Error> {
        Ok(self.meets(&self.requirements(env)?, version))
    }

    /// Runs the search.
    ///
    /// # Errors
    ///
    /// Fails if no install meets the requirements, if a location that the user named has no such
    /// install, if the copy in the project's environment is broken, or if a version requirement or
    /// `<SDK>_FLAVOR` is invalid.
    pub fn find(&self, env: &Environment) -> Result<Install, Error> {
        self.sdk.chosen_flavor(env)?;
        let named = self.named.clone().or_variables(self.sdk, env);
        let variable = |ending| {
            let (name, _) = env.target_var(&self.sdk.variable(ending))?;
            Some((env.path(&name)?, Origin::Variable(name)))
        };
        let Some(build) = &self.sdk.hooks.source_build() else {
            return self.installed(&named, env);
        };

        let source = variable("SOURCE_DIR");
        if self.needs.source && source.is_none() {
            return Err(Error::NoSource { sdk: self.sdk });
        }
        // The source tree's headers are added last, so the install itself needn't have headers.
        let needs = Needs { headers: self.needs.headers && source.is_none(), ..self.needs.clone() };
        let search = Self { needs, ..self.clone() };
        let mut install = match variable("BUILD_DIR") {
            Some((tree, origin)) if named.root.is_none() && named.lib_dir.is_none() => {
                let library = source_build::library(build, &origin, &tree, env.target());
                let library =
                    library.map_err(|rejected| self.named_error(env, &origin, rejected))?;
                search.built(&Named { root: Some((origin, library)), ..named }, env)?
            }
            _ => search.installed(&named, env)?,
        };
        if let Some((source, origin)) = source {
            source_build::add_source(&mut install, build, &origin, &source, env)
                .map_err(|rejection| self.named_error(env, &origin, vec![*rejection]))?;
        }
        Ok(install)
    }

    /// Runs every rule and returns all candidates, whereas [`find`](Self::find) stops at the first
    /// match.
    ///
    /// # Errors
    ///
    /// Fails if a version requirement can't be parsed.
    pub fn candidates(&self, env: &Environment) -> Result<Candidates, Error> {
        let named = Named { include_dirs: None, ..self.named.clone().or_variables(self.sdk, env) };
        let mut all = self.with_context(&named, None, env, walk::all)?;
        let mut seen = HashSet::new();
        all.installs.retain(|install| seen.insert(real(install.path()).into_os_string()));
        Ok(Candidates { installs: all.installs, rejected: all.rejected })
    }

    /// What the caller and the user require of the version.
    pub(crate) fn requirements(&self, env: &Environment) -> Result<Vec<Requirement>, Error> {
        let mut requirements = Vec::new();
        for text in &self.versions {
            requirements.push(Requirement::parse(text, "the build")?);
        }
        if let Some((name, text)) = env.target_var(&self.sdk.variable("VERSION")) {
            requirements.push(Requirement::parse(&text.to_string_lossy(), &name)?);
        }
        Ok(requirements)
    }

    /// Returns the library in a build tree, paired with the headers and version of an installed
    /// copy if they fit.
    fn built(&self, named: &Named, env: &Environment) -> Result<Install, Error> {
        let paired = || {
            let donor =
                Self::new(self.sdk).require_headers().installed(&Named::default(), env).ok()?;
            let headers = Headers { version: donor.version, ..donor.headers? };
            self.first(named, Some(&headers), env).ok()?.ok()
        };
        let paired = named.include_dirs.is_none().then(paired).flatten();
        paired.map_or_else(|| self.installed(named, env), Ok)
    }

    fn installed(&self, named: &Named, env: &Environment) -> Result<Install, Error> {
        let headers = self.named_headers(named, env);
        let headers = headers.map_err(|it| self.named_error(env, &it.origin.clone(), vec![*it]))?;
        let Failure { mut cause, mut rejected } = match self.first(named, headers.as_ref(), env)? {
            Ok(install) => return Ok(install),
            Err(failure) => failure,
        };
        // If no library fits the named headers, the headers alone count as an install.
        if let (Cause::NotFound, Some((origin, _)), Some(_)) =
            (&cause, &named.include_dirs, &headers)
        {
            let install = Install::new(self.sdk, origin, Vec::new(), None, headers);
            match self.meets(&self.requirements(env)?, install.version) {
                Ok(()) if self.needs.library => {}
                Ok(()) => return Ok(install.after(rejected)),
                Err(reason) => {
                    rejected.push(Rejection::new(install.path(), origin, reason));
                    cause = Cause::Named(origin.clone());
                }
            }
        }
        let sdk = self.sdk;
        Err(match cause {
            Cause::Named(origin) => self.named_error(env, &origin, rejected),
            Cause::Broken => {
                let copy = Box::new(rejected.swap_remove(0));
                Error::Broken { sdk, advice: advice::broken(sdk, env, &copy).into(), copy }
            }
            Cause::NotFound => {
                let advice = advice::not_found(sdk, env).into();
                Error::NotFound { sdk, target: env.target().clone(), rejected, advice }
            }
        })
    }

    fn first(
        &self,
        named: &Named,
        headers: Option<&Headers>,
        env: &Environment,
    ) -> Result<Result<Install, Failure>, Error> {
        self.with_context(named, headers, env, |cx| walk::first(cx, &mut |_| Ok(())))
    }

    fn with_context<T>(
        &self,
        named: &Named,
        headers: Option<&Headers>,
        env: &Environment,
        walk: fn(Context<'_>) -> T,
    ) -> Result<T, Error> {
        let requirements = self.requirements(env)?;
        let check = |install: &Install, include_dirs: &[PathBuf]| {
            self.meets(&requirements, install.version)?;
            self.has_needed_parts(install, include_dirs, env)
        };
        Ok(walk(Context {
            headers,
            preferred: &self.prefixes,
            wants_archive: self.needs.archive,
            check: &check,
            ..Context::new(self.sdk, env, named)
        }))
    }

    fn meets(&self, requirements: &[Requirement], found: Option<Version>) -> Result<(), Reason> {
        if let Some(found) = found {
            self.sdk.check_supported(found)?;
        }
        for requirement in requirements {
            requirement.check(found)?;
        }
        Ok(())
    }

    fn has_needed_parts(
        &self,
        install: &Install,
        include_dirs: &[PathBuf],
        env: &Environment,
    ) -> Result<(), Reason> {
        for check in &self.needs.checks {
            check(install).map_err(Reason::Unusable)?;
        }
        if self.needs.headers && !install.has_headers() {
            return Err(Reason::incomplete(Headers::wanted(self.sdk), include_dirs.to_vec()));
        }
        let lacks_archive = |kind| {
            let file = self.sdk.any_of(self.sdk.libraries_for(env), Kind::Archive, env.target());
            let folders = install.lib_dir().map_or(Vec::new(), |dir| vec![dir.to_owned()]);
            Err(Reason::incomplete(format!("{kind} library {file}"), folders))
        };
        match &install.libraries[0] {
            Library { archive: None, .. } if self.needs.archive => lacks_archive("static"),
            Library { archive: None, import_library: None, .. }
                if self.needs.library && env.target().os() == Os::Windows =>
            {
                lacks_archive("import")
            }
            _ => Ok(()),
        }
    }

    fn named_error(&self, env: &Environment, origin: &Origin, rejected: Vec<Rejection>) -> Error {
        let (sdk, target, origin) = (self.sdk, env.target().clone(), origin.clone());
        Error::NamedPlace {
            sdk,
            target,
            advice: advice::wrong_place(sdk, env, &origin, &rejected).into(),
            origin,
            rejected,
        }
    }

    /// The headers that the user paired with a library from elsewhere.
    fn named_headers(
        &self,
        named: &Named,
        env: &Environment,
    ) -> Result<Option<Headers>, Box<Rejection>> {
        let sdk = self.sdk;
        match (&named.include_dirs, &named.root, &named.lib_dir) {
            (Some((origin, dirs)), ..) => Headers::named(sdk, origin, dirs, env).map(Some),
            (None, Some((origin, root)), Some(_)) => {
                Headers::required_in(sdk, &Layouts { sdk, env }.named_root(origin, root), env)
                    .map(Some)
            }
            _ => Ok(None),
        }
    }
}

fn absolute(path: impl Into<PathBuf>) -> PathBuf {
    let path = path.into();
    path::absolute(&path).unwrap_or(path)
}
