//! The build script of a `-sys` crate: search, bindings, link or load.

use std::ffi::OsString;

use super::{Api, Bindings, Error, Script};
use crate::{
    Linkage,
    link::{LinkPlan, mode},
    report::listed,
    sdk::{Sdk, advice},
    search::{self, Install, Library, Search},
};

/// The steps that every `-sys` crate's build script takes.
///
/// It reads the crate's features `bindgen`, `link`, `static` and `dynamic-loading`, and writes
/// `$OUT_DIR/sys.rs` for the crate's root to include.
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
    search: Search,
    install: Option<Install>,
    linkage: Linkage,
    /// What the search tried in vain. Cargo hides a dependency's warnings, so `load()` tells it.
    diagnosis: String,
    /// What the crate has asked to link besides the SDK.
    dependencies: LinkPlan,
    functions_macro: Option<&'static str>,
    looks_up_functions: bool,
}

impl SysCrate {
    /// Searches for the SDK, and chooses between linking and loading.
    ///
    /// # Errors
    ///
    /// If a variable is wrong, or the SDK is missing and the build can't do without it: it is to be
    /// linked, or a version is required and the mode is the automatic one.
    pub fn locate(script: &mut Script, search: impl Into<Search>) -> Result<Self, Error> {
        let search = search.into();
        let (install, diagnosis, dependencies, functions_macro, looks_up_functions) =
            Default::default();
        let linkage = Linkage::Load;
        let absent = Self {
            search: search.clone(),
            install,
            linkage,
            diagnosis,
            dependencies,
            functions_macro,
            looks_up_functions,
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
                let in_vain = install.libraries().is_empty().then(|| listed(install.passed_over()));
                let diagnosis = in_vain.unwrap_or_default();
                // Nobody chose to link, so the first call makes the same checks as if the library were loaded.
                let looks_up_functions = requested.is_none();
                Ok(Self {
                    install: Some(install),
                    linkage,
                    diagnosis,
                    looks_up_functions,
                    ..absent
                })
            }
            Err(Error::Search(search::Error::NotFound { rejected, .. })) if is_optional => {
                Ok(Self { diagnosis: listed(&rejected), ..absent })
            }
            Err(Error::Search(source))
                if requested == Some(Linkage::Static) && !source.rejected().is_empty() =>
            {
                Err(Error::NoArchive { source, variable: search.sdk().variable("LINK") })
            }
            Err(error) => Err(error),
        }
    }

    /// Whether the features, the variables or the target leave only a static link.
    ///
    /// # Errors
    ///
    /// If `<SDK>_LINK` means nothing.
    pub fn needs_archive(script: &Script, sdk: &Sdk) -> Result<bool, Error> {
        Ok(mode::needs_archive(script.env(), requested_linkage(script, sdk)?))
    }

    /// The install, if there is one.
    pub fn install(&self) -> Option<&Install> {
        self.install.as_ref()
    }

    /// How the program will reach the library.
    pub fn linkage(&self) -> Linkage {
        self.linkage
    }

    /// Generates bindings from the install's headers, or else takes the newest of `checked_in` that
    /// fit its library. Functions that the library doesn't export are left out.
    ///
    /// # Errors
    ///
    /// If libclang rejects the headers, or neither way gives bindings.
    pub fn bindings(
        &self,
        script: &mut Script,
        api: &Api,
        checked_in: &[&str],
    ) -> Result<Bindings, Error> {
        let mut bindings = match self.generated(script, api)? {
            Ok(generated) => generated,
            Err(obstacle) => self.checked_in(script, checked_in, obstacle)?,
        };
        let (sdk, own) = (self.search.sdk(), bindings.version());
        if let Some(library) = self.install.as_ref().and_then(Install::version) {
            bindings.take_functions(|name| {
                library.parts().len() > 1 && sdk.has_changed(name, own, library)
            });
        }
        if let Some(exports) = self.exports() {
            let had_any = bindings.functions().next().is_some();
            bindings.retain_functions(&exports);
            if let Some(install) = self.install.as_ref().filter(|_| had_any)
                && bindings.functions().next().is_none()
            {
                let (path, advice) =
                    (install.path().display(), advice::not_found(sdk, script.env()));
                let problem = format!("{path} has {}'s name and none of its functions", sdk.title);
                return Err(Error::Other(format!("{problem}\n{advice}")));
            }
        }
        Ok(bindings)
    }

    /// The symbols that the install's libraries define, in the forms that the program will use.
    /// `None` if there is no library, or one of a format whose symbols aren't read.
    pub fn exports(&self) -> Option<Vec<String>> {
        let libraries = self.install.as_ref()?.libraries().iter();
        let is_used = |library: &&Library| match self.linkage {
            Linkage::Static => library.archive().is_some(),
            _ => library.shared().or(library.import_library()).is_some(),
        };
        let exports = |library: &Library| library.exports(self.linkage == Linkage::Static);
        let lists = libraries.filter(is_used).map(exports).collect::<Option<Vec<_>>>()?;
        (!lists.is_empty()).then(|| lists.concat())
    }

    /// Has the macro at this path define the bindings' functions, where they aren't the library's.
    pub fn define_functions_with(&mut self, path: &'static str) {
        self.functions_macro = Some(path);
    }

    /// Has each function looked up on its first call even in the mode `link`, so that the program
    /// starts on a library that lacks some.
    pub fn look_up_functions(&mut self) {
        self.looks_up_functions = true;
    }

    /// Links another SDK, which this one's static library needs. This one's prefix is tried first.
    ///
    /// # Errors
    ///
    /// If it isn't found.
    pub fn link_dependency(&mut self, script: &mut Script, sdk: &'static Sdk) -> Result<(), Error> {
        Ok(self.dependencies.add_dependency(sdk, self.install.as_ref(), script.env())?)
    }

    /// Links the library and what it needs if it is to be linked, writes the crate's sources, and tells dependents.
    ///
    /// # Errors
    ///
    /// If a file can't be written, or Cargo can't be told a path.
    pub fn finish(self, script: &mut Script, bindings: &Bindings) -> Result<(), Error> {
        let own = self.install.as_ref().map(|it| LinkPlan::new(it, self.linkage, script.env()));
        let own = own.transpose()?.unwrap_or_default();
        script.link(&own)?;
        script.link(&self.dependencies)?;

        let source = self.crate_source(script, bindings)?;
        script.write("sys.rs", &source)?;
        let path = script.write("bindings.rs", bindings.source())?;
        script.metadata("bindings", path)?;
        script.metadata("bindings_version", bindings.version().to_string())?;
        self.tell_dependents(script)?;
        script.metadata_paths("rpath", &[&own.rpath[..], &self.dependencies.rpath].concat())
    }

    /// The inner error says what stands in the way, where checked-in bindings may still serve.
    #[cfg_attr(not(feature = "bindgen"), allow(unused_variables))]
    fn generated(&self, script: &mut Script, api: &Api) -> Result<Result<Bindings, String>, Error> {
        let Some(install) = self.install.as_ref().filter(|install| install.has_headers()) else {
            return Ok(Err("no headers were found".to_owned()));
        };
        #[cfg(feature = "bindgen")]
        if script.has_feature("bindgen") {
            return match super::generate::Generator::new(script.env()) {
                Ok(generator) => generator.documented(script, install, api).map(Ok),
                Err(obstacle) => Ok(Err(obstacle)),
            };
        }
        Ok(Err("the feature `bindgen` is off".to_owned()))
    }

    /// The newest of `sources` that fits the library, or else the version that is required.
    /// `obstacle` says why no bindings were generated.
    ///
    /// # Errors
    ///
    /// If none fits.
    pub fn checked_in(
        &self,
        script: &Script,
        sources: &[&str],
        obstacle: String,
    ) -> Result<Bindings, Error> {
        let sdk = self.search.sdk();
        let sets =
            sources.iter().map(|source| Bindings::parse(source)).collect::<Result<Vec<_>, _>>()?;
        let checked_in = sets.iter().map(Bindings::version).collect();
        let requirements = self.search.requirements(script.env())?;
        let fits = |set: &Bindings| match self.install.as_ref().and_then(Install::version) {
            Some(library) => (sdk.compatible)(set.version(), library),
            None => requirements.iter().all(|it| it.admits_major(set.version().major())),
        };
        // A major version may have several sets.
        let rank = |set: &Bindings| {
            (requirements.iter().all(|it| it.check(Some(set.version())).is_ok()), set.version())
        };
        sets.into_iter().filter(fits).max_by_key(rank).ok_or_else(|| Error::NoBindings {
            install: match &self.install {
                Some(install) => install.to_string(),
                None => format!("{}, which isn't installed in the version required", sdk.title),
            },
            obstacle,
            checked_in,
            root_variable: sdk.variable("ROOT"),
        })
    }

    fn crate_source(&self, script: &Script, bindings: &Bindings) -> Result<String, Error> {
        let env = script.env();
        let keep_paths = match env.var("MLFIND_BUILD_PATHS").map(|it| it.to_ascii_lowercase()) {
            None => true,
            Some(value) if value == "keep" => true,
            Some(value) if value == "omit" => false,
            Some(_) => return Err(script.bad_variable("MLFIND_BUILD_PATHS", "keep or omit")),
        };
        let main = self.install.as_ref().and_then(|install| install.libraries().first());
        let library = match self.linkage {
            Linkage::Static => main.and_then(|main| main.archive()),
            _ => main.and_then(|main| main.shared()),
        };
        let library =
            library.filter(|_| keep_paths && !env.is_cross()).and_then(|path| path.to_str());
        let loader_name = main.and_then(|main| Some(main.shared.as_ref()?.loader_name()));
        let mut origin =
            self.install.as_ref().map(|it| it.origin().to_string()).unwrap_or_default();
        // Cargo hides a dependency's warnings.
        if let Some(copy) =
            self.install.iter().flat_map(Install::substituted).next().filter(|_| keep_paths)
        {
            origin += &copy.as_substituted();
        }
        let diagnosis = if keep_paths { self.diagnosis.as_str() } else { "" };
        let package = env.var("CARGO_PKG_NAME").unwrap_or_default().to_string_lossy();
        let cargo_flags = script.cargo_flags();
        let (functions, mangled): (Vec<_>, _) =
            (bindings.functions().collect(), bindings.mangled());
        let (version, linkage) = (bindings.version(), self.linkage);
        let (parts, target, title) =
            (version.parts(), env.target().triple(), self.search.sdk().title);
        let flavor = self.search.sdk().chosen_flavor(env).ok().flatten().map(|it| it.name);
        let looks_up_functions = linkage == Linkage::Load
            || linkage == Linkage::Link
                && self.looks_up_functions
                && self.functions_macro.is_none();
        let functions_macro = self.functions_macro.unwrap_or(match looks_up_functions {
            true => "::mlfind_core::loaded_functions",
            false => "::mlfind_core::linked_functions",
        });
        let keep_linked = match self
            .anchor(bindings)
            .filter(|_| looks_up_functions && linkage == Linkage::Link)
        {
            Some((name, declaration)) => format!(
                "Some(|| {{\n#[allow(warnings, clippy::all, clippy::restriction)]\nmod linked {{\nuse super::bindings::*;\n\
                 use ::mlfind_core::linked_functions as functions;\n{declaration}}}\nlinked::{name} as *const ()\n}})"
            ),
            None => "None".to_owned(),
        };
        // A crate that only links needn't have a loader.
        let register = if looks_up_functions { "::mlfind_core::register_loader!();" } else { "" };
        let library = library.map(|path| format!("{path}\0"));
        let (origin, diagnosis) = (format!("{origin}\0"), format!("{diagnosis}\0"));
        let static_functions = if linkage == Linkage::Static { "FUNCTIONS" } else { "&[]" };
        // `{:?}` of a string is a Rust literal, whatever the string holds.
        Ok(format!(
            r#"#[allow(non_camel_case_types, non_snake_case, non_upper_case_globals, unnameable_types)]
#[allow(missing_docs, missing_debug_implementations, clippy::all, clippy::restriction)]
mod bindings {{
    use {functions_macro} as functions;
    include!("bindings.rs");
}}
pub use bindings::*;

/// The version of {title} that these bindings describe.
pub const SDK_VERSION: ::mlfind_core::Version = ::mlfind_core::Version::from_parts(&{parts:?}).unwrap();

/// The name of every C function in these bindings.
pub const FUNCTIONS: &[&str] = &{functions:?};

const BUILD: ::mlfind_core::internal::Build = ::mlfind_core::internal::Build {{
    package: {package:?},
    cargo_flags: {cargo_flags:?},
    target: {target:?},
    bindings: SDK_VERSION,
    linkage: ::mlfind_core::Linkage::{linkage:?},
    looks_up_functions: {looks_up_functions},
    keep_linked: {keep_linked},
    library: {library:?},
    loader_name: {loader_name:?},
    flavor: {flavor:?},
    origin: {origin:?},
    diagnosis: {diagnosis:?},
    static_functions: {static_functions},
    mangled: &{mangled:?},
}};
{register}
"#
        ))
    }

    /// A function of the main library, with its declaration.
    fn anchor(&self, bindings: &Bindings) -> Option<(String, String)> {
        let exports = self.install.as_ref()?.libraries().first()?.exports(false);
        let is_exported =
            |name: &&str| exports.as_ref().is_none_or(|all| all.iter().any(|it| it == name));
        let name = bindings.functions().find(is_exported)?;
        Some((name.to_owned(), bindings.clone().take_functions(|it| it == name)))
    }

    fn tell_dependents(&self, script: &mut Script) -> Result<(), Error> {
        script.metadata("found", self.install.is_some().to_string())?;
        script.metadata("link", self.linkage.to_string())?;
        let Some(install) = &self.install else { return Ok(()) };
        let values = [
            ("version", install.version().map(|version| version.to_string().into())),
            ("headers_version", install.headers_version().map(|it| it.to_string().into())),
            ("flavor", install.flavor().map(|flavor| flavor.name.into())),
            ("root", install.root().map(OsString::from)),
            ("lib_dir", install.lib_dir().map(OsString::from)),
        ];
        let mut known = values.into_iter().filter_map(|(key, value)| Some((key, value?)));
        known.try_for_each(|(key, value)| script.metadata(key, value))?;
        script.metadata_paths("include", install.include_dirs())
    }
}

/// What the user asked for: `<SDK>_LINK`, or else the features. `None` is the automatic mode.
fn requested_linkage(script: &Script, sdk: &Sdk) -> Result<Option<Linkage>, Error> {
    let variable = sdk.variable("LINK");
    let Some((_, value)) = script.env().target_var(&variable) else {
        // A static program keeps the promise of each of the three. Loading comes next, because a
        // program that is to start without the SDK can't be linked to it.
        let features = [
            ("static", Linkage::Static),
            ("dynamic-loading", Linkage::Load),
            ("link", Linkage::Link),
        ];
        return Ok(features
            .into_iter()
            .find(|(name, _)| script.has_feature(name))
            .map(|(_, it)| it));
    };
    match value.to_string_lossy().to_ascii_lowercase().as_str() {
        "auto" => Ok(None),
        "link" => Ok(Some(Linkage::Link)),
        "static" => Ok(Some(Linkage::Static)),
        "load" => Ok(Some(Linkage::Load)),
        _ => Err(script.bad_variable(&variable, "auto, link, static or load")),
    }
}
