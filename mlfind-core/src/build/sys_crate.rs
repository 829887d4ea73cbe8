//! The build script of a `-sys` crate: search, bindings, link or load.

use super::{
    Api, Bindings, Error, Script,
    bindings::Item,
    exports::{Exports, libraries},
};
use crate::{
    Linkage, Version,
    link::{LinkPlan, mode},
    sdk::{Sdk, advice},
    search::{self, Install, Search},
};

/// The steps that every `-sys` crate's build script takes.
///
/// `SysCrate` reads the crate's features `bindgen`, `link`, `static` and `dynamic-loading`, and
/// writes `$OUT_DIR/sys.rs` for the crate's root to include.
///
/// ```no_run
/// use mlfind_core::{build::{self, Api, SysCrate}, sdk::ONEDNN};
///
/// build::run(|script| {
///     let sys = SysCrate::locate(script, &ONEDNN)?;
///     let api = Api::new(&["dnnl.h"], &["dnnl_.*"]);
///     let bindings = sys.bindings(script, &api, &[])?;
///     sys.finish(script, &bindings)
/// });
/// ```
#[derive(Debug)]
pub struct SysCrate {
    pub(super) search: Search,
    pub(super) install: Option<Install>,
    /// Why the search found nothing, if the build goes on without the SDK.
    pub(super) not_found: Option<search::Error>,
    pub(super) linkage: Linkage,
    /// What the crate has asked to link besides the SDK.
    dependencies: LinkPlan,
    pub(super) functions_macro: Option<&'static str>,
    pub(super) looks_up_functions: bool,
}

impl SysCrate {
    /// Searches for the SDK, and chooses between linking and loading.
    ///
    /// # Errors
    ///
    /// Fails if a variable is invalid, or if the SDK is missing and the build needs it. The build
    /// needs the SDK when linking is requested, and when a version is required in automatic mode.
    pub fn locate(script: &mut Script, search: impl Into<Search>) -> Result<Self, Error> {
        let search = search.into();
        let absent = Self {
            search: search.clone(),
            install: None,
            not_found: None,
            linkage: Linkage::Load,
            dependencies: LinkPlan::default(),
            functions_macro: None,
            looks_up_functions: false,
        };
        if script.env().var("DOCS_RS").is_some() {
            return Ok(absent);
        }
        let requested = requested_linkage(script, search.sdk())?;
        let is_optional = match requested {
            Some(linkage) => linkage == Linkage::Load,
            None => search.requirements(script.env())?.is_empty(),
        };
        let search = mode::narrow(script.env(), requested, search);
        match script.find(&search) {
            Ok(install) => {
                let linkage = mode::resolve(script.env(), requested, &install);
                // The user didn't request linking, so the first call runs the same checks as for a
                // loaded library.
                let looks_up_functions = requested.is_none();
                Ok(Self { install: Some(install), linkage, looks_up_functions, ..absent })
            }
            Err(Error::Search(error @ search::Error::NotFound { .. })) if is_optional => {
                Ok(Self { not_found: Some(error), ..absent })
            }
            Err(Error::Search(source))
                if requested == Some(Linkage::Static) && !source.rejected().is_empty() =>
            {
                Err(Error::NoArchive { source, variable: search.sdk().variable("LINK") })
            }
            Err(error) => Err(error),
        }
    }

    /// Returns whether the features, the variables or the target require static linking.
    ///
    /// # Errors
    ///
    /// Fails if `<SDK>_LINK` has an invalid value.
    pub fn needs_archive(script: &Script, sdk: &Sdk) -> Result<bool, Error> {
        Ok(mode::needs_archive(script.env(), requested_linkage(script, sdk)?))
    }

    /// Returns the install, if the search found one.
    pub fn install(&self) -> Option<&Install> {
        self.install.as_ref()
    }

    /// Returns the error that explains why no install was found, with the commands that install the
    /// SDK. The program gives the same advice when it fails to load the library.
    pub fn not_found(&self) -> Option<&search::Error> {
        self.not_found.as_ref()
    }

    /// Returns how the program will link or load the library.
    pub fn linkage(&self) -> Linkage {
        self.linkage
    }

    /// Returns the crate's bindings. They contain every name in the newest set of `checked_in` that
    /// fits the install, whatever the library exports. With the `bindgen` feature, libclang and
    /// installed headers, the bindings also contain the headers' comments and the names that only
    /// those headers declare.
    ///
    /// # Errors
    ///
    /// Fails if libclang rejects the headers, or if no bindings can be generated and no checked-in
    /// set fits.
    pub fn bindings(
        &self,
        script: &mut Script,
        api: &Api,
        checked_in: &[&str],
    ) -> Result<Bindings, Error> {
        self.generated(script, api, checked_in)?
            .or_else(|obstacle| self.checked_in(script, checked_in, obstacle))
    }

    /// Returns the symbols that the install's libraries define, read from the static or shared
    /// files as the linkage requires. Returns `None` if there is no library, or if its symbols
    /// can't be read.
    pub fn exports(&self) -> Option<Vec<String>> {
        Exports::of(libraries(self.install()), self.linkage, &|_| true).0.map(Vec::from_iter)
    }

    /// Makes the macro at `path` define the bindings' functions. Use this when the functions aren't
    /// symbols that the library exports. The macro is called once for each function.
    pub fn define_functions_with(&mut self, path: &'static str) {
        self.functions_macro = Some(path);
    }

    /// Looks up each function on its first call even in `link` mode, so that the program can start
    /// with a library that lacks some functions.
    pub fn look_up_functions(&mut self) {
        self.looks_up_functions = true;
    }

    /// Links another SDK that this SDK's static library depends on. The search tries this SDK's
    /// prefix first.
    ///
    /// # Errors
    ///
    /// Fails if the other SDK isn't found.
    pub fn link_dependency(&mut self, script: &mut Script, sdk: &'static Sdk) -> Result<(), Error> {
        Ok(self.dependencies.add_dependency(sdk, self.install.as_ref(), script.env())?)
    }

    /// Links the library and its dependencies unless it is loaded at run time, writes the crate's
    /// sources, and emits metadata for dependent packages.
    ///
    /// # Errors
    ///
    /// Fails if the library has none of the bindings' functions, a file can't be written, or a path
    /// can't be written in a Cargo directive.
    pub fn finish(self, script: &mut Script, bindings: &Bindings) -> Result<(), Error> {
        let exports = Exports::for_bindings(libraries(self.install()), self.linkage, bindings);
        self.check_is_the_sdk(script, bindings, &exports)?;
        let own = self.install.as_ref().map(|it| LinkPlan::new(it, self.linkage, script.env()));
        let own = own.transpose()?.unwrap_or_default();
        script.link(&own)?;
        script.link(&self.dependencies)?;

        let mut bindings = bindings.clone();
        bindings.retain_exported(&|item| !item.is_addition || exports.have(item));
        bindings.unbound();
        let source = self.crate_source(script, &bindings, &exports)?;
        script.write("sys.rs", &source)?;
        let path = script.write("bindings.rs", &bindings.source())?;
        script.metadata("bindings", path)?;
        script.metadata("bindings_version", bindings.version().to_string())?;
        self.tell_dependents(script)?;
        script.metadata_paths("rpath", &[&own.rpath[..], &self.dependencies.rpath].concat())
    }

    fn check_is_the_sdk(
        &self,
        script: &Script,
        bindings: &Bindings,
        exports: &Exports,
    ) -> Result<(), Error> {
        let is_symbol = |item: &Item| item.symbol().is_some();
        if let Some(install) = &self.install
            && bindings.items.iter().any(is_symbol)
            && !bindings.items.iter().any(|item| is_symbol(item) && exports.have(item))
        {
            let (sdk, path) = (self.search.sdk(), install.path().display());
            let problem = format!("{path} has {}'s name and none of its functions", sdk.title);
            return Err(Error::Other(format!(
                "{problem}\n{}",
                advice::not_found(sdk, script.env())
            )));
        }
        Ok(())
    }

    /// The inner error says why no bindings can be generated. Checked-in bindings may still be
    /// usable in that case.
    #[cfg_attr(not(feature = "bindgen"), allow(unused_variables))]
    fn generated(
        &self,
        script: &Script,
        api: &Api,
        checked_in: &[&str],
    ) -> Result<Result<Bindings, String>, Error> {
        let Some(install) = self.install.as_ref().filter(|install| install.has_headers()) else {
            return Ok(Err("no headers were found".to_owned()));
        };
        let Some(version) = install.headers_version().or(install.version()) else {
            return Ok(Err("its files state no version".to_owned()));
        };
        if let Some(oldest) = api.oldest_headers.filter(|oldest| version < *oldest) {
            return Ok(Err(format!("its headers are older than {oldest}")));
        }
        #[cfg(feature = "bindgen")]
        if script.has_feature("bindgen") {
            let mut bindings = match Bindings::generate(script, install, api) {
                Err(Error::NoLibclang(obstacle)) => return Ok(Err(obstacle)),
                result => result?,
            };
            bindings.items.iter_mut().for_each(|item| item.is_addition = true);
            if let Some(family) = self.newest_fitting(script, checked_in, Some(version))? {
                bindings.complete(family);
            }
            return Ok(Ok(bindings));
        }
        Ok(Err("the feature `bindgen` is off".to_owned()))
    }

    /// Returns the newest bindings in `sources` that fit the library's version or, if that is
    /// unknown, the required version. `obstacle` says why no bindings were generated.
    ///
    /// # Errors
    ///
    /// Fails if no bindings in `sources` fit.
    pub fn checked_in(
        &self,
        script: &Script,
        sources: &[&str],
        obstacle: String,
    ) -> Result<Bindings, Error> {
        let (sdk, library) = (self.search.sdk(), self.install.as_ref().and_then(Install::version));
        if let Some(bindings) = self.newest_fitting(script, sources, library)? {
            return Ok(bindings);
        }
        if let Some(error) = &self.not_found {
            return Err(Error::Search(error.clone()));
        }
        Err(Error::NoBindings {
            install: self.install.as_ref().map_or(sdk.title.to_owned(), Install::to_string),
            obstacle,
            checked_in: sources.iter().filter_map(|it| Bindings::version_of(it).ok()).collect(),
            root_variable: sdk.variable("ROOT"),
            libclang: advice::libclang(script.env()).into(),
        })
    }

    /// Returns the newest bindings in `sources` that are compatible with `release`. If `release` is
    /// `None`, the version requirements decide.
    fn newest_fitting(
        &self,
        script: &Script,
        sources: &[&str],
        release: Option<Version>,
    ) -> Result<Option<Bindings>, Error> {
        let requirements = self.search.requirements(script.env())?;
        let mut best = None;
        for source in sources {
            let version = Bindings::version_of(source)?;
            let fits = match release {
                Some(release) => (self.search.sdk().compatible)(version, release),
                None => requirements.iter().all(|it| it.admits_major(version.major())),
            };
            // A major version may have several sets.
            let rank = (requirements.iter().all(|it| it.check(Some(version)).is_ok()), version);
            if fits && best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, source));
            }
        }
        best.map(|(_, source)| Bindings::parse(source)).transpose()
    }

    fn tell_dependents(&self, script: &mut Script) -> Result<(), Error> {
        script.metadata("found", self.install.is_some().to_string())?;
        script.metadata("link", self.linkage.to_string())?;
        let Some(install) = &self.install else { return Ok(()) };
        if let Some(version) = install.version() {
            script.metadata("version", version.to_string())?;
        }
        if let Some(version) = install.headers_version() {
            script.metadata("headers_version", version.to_string())?;
        }
        if let Some(flavor) = install.flavor() {
            script.metadata("flavor", flavor.name)?;
        }
        if let Some(root) = install.root() {
            script.metadata("root", root)?;
        }
        if let Some(dir) = install.lib_dir() {
            script.metadata("lib_dir", dir)?;
        }
        script.metadata_paths("include", install.include_dirs())
    }
}

/// What the user asked for: `<SDK>_LINK`, or else the features. `None` is the automatic mode.
fn requested_linkage(script: &Script, sdk: &Sdk) -> Result<Option<Linkage>, Error> {
    let variable = sdk.variable("LINK");
    let Some((_, value)) = script.env().target_var(&variable) else {
        // Static linking satisfies all three features, so it wins. Loading comes next, because a
        // program that must start without the SDK can't be linked to it.
        let features = [
            ("static", Linkage::Static),
            ("dynamic-loading", Linkage::Load),
            ("link", Linkage::Link),
        ];
        return Ok(features.iter().find(|(name, _)| script.has_feature(name)).map(|it| it.1));
    };
    match value.to_string_lossy().to_ascii_lowercase().as_str() {
        "auto" => Ok(None),
        "link" => Ok(Some(Linkage::Link)),
        "static" => Ok(Some(Linkage::Static)),
        "load" => Ok(Some(Linkage::Load)),
        _ => Err(script.bad_variable(&variable, "auto, link, static or load")),
    }
}
