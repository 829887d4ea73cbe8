//! Writes the Rust source that a `-sys` crate includes: the bindings for the chosen link mode, and
//! the build information for the loader.

use super::{
    Bindings, Error, Script, SysCrate,
    bindings::{FUNCTIONS, Item},
    exports::{Exports, libraries},
};
use crate::{Linkage, report::listed, search::Install};

impl SysCrate {
    /// Returns the text of `sys.rs`, and writes the files that it includes.
    pub(super) fn crate_source(
        &self,
        script: &Script,
        bindings: &Bindings,
        exports: &Exports,
    ) -> Result<String, Error> {
        let linkage = self.linkage;
        // If the library's exports are unknown, only run-time lookup is sure to avoid a link error.
        let looks_up_functions = linkage == Linkage::Load
            || linkage == Linkage::Link
                && self.functions_macro.is_none()
                && (self.looks_up_functions || exports.0.is_none());
        let functions_macro = self.functions_macro.unwrap_or("::mlfind_core::linked_functions");
        // A variable in a DLL can't be declared without naming the DLL, so only a static link declares it.
        let accessors = if linkage == Linkage::Static { "linked" } else { "loaded" };

        let is_linkable = |item: &Item| exports.have(item) && !self.has_changed(item, bindings);
        // The loader also stands in for a missing function, and aborts with a message if it is called.
        let is_loaded = |item: &Item| match looks_up_functions {
            true => self.functions_macro.is_none(),
            false => !is_linkable(item),
        };
        script.write("items.rs", &items_source(&bindings.items, &is_loaded))?;

        // The contents of three arrays. `{:?}` of a string is a Rust literal, whatever the string holds.
        let (mut functions, mut static_functions, mut mangled) =
            (String::new(), String::new(), String::new());
        for item in &bindings.items {
            let name = &item.name;
            if item.is_function() {
                functions += &format!("{name:?},");
                if linkage == Linkage::Static && is_linkable(item) {
                    static_functions += &format!("{name:?},");
                }
            }
            if let Some(symbol) = item.mangled() {
                mangled += &format!("({name:?}, {symbol:?}),");
            }
        }
        let keep_linked = self.keep_linked(bindings, looks_up_functions);
        // A crate that only links needn't have a loader.
        let register = if looks_up_functions { "::mlfind_core::register_loader!();" } else { "" };
        let (parts, definitions) = (bindings.version.parts(), bindings.definitions.parts());
        let (title, fields) = (self.search.sdk().title, self.build_fields(script)?);
        Ok(format!(
            r#"#[allow(non_camel_case_types, non_snake_case, non_upper_case_globals, unnameable_types, deprecated)]
#[allow(missing_docs, missing_debug_implementations, unreachable_pub, unused_imports)]
#[allow(clippy::all, clippy::restriction)]
mod bindings {{
    use {functions_macro} as functions;
    use ::mlfind_core::{accessors}_accessors as accessors;
    include!("items.rs");
}}
pub use bindings::*;

/// The version of the {title} headers that these bindings were generated from. The bindings may also
/// have names from later releases. `load()` gives the library's own version.
pub const SDK_VERSION: ::mlfind_core::Version = ::mlfind_core::Version::from_parts(&{parts:?}).unwrap();

/// The name of every function in these bindings. `is_available` tells which of them the library has.
pub const FUNCTIONS: &[&str] = &[{functions}];

const BUILD: ::mlfind_core::internal::Build = ::mlfind_core::internal::Build {{
    bindings: SDK_VERSION,
    definitions: ::mlfind_core::Version::from_parts(&{definitions:?}).unwrap(),
    linkage: ::mlfind_core::Linkage::{linkage:?},
    looks_up_functions: {looks_up_functions},
    keep_linked: {keep_linked},
    static_functions: &[{static_functions}],
    mangled: &[{mangled}],
{fields}}};
{register}
"#
        ))
    }

    /// Whether the function's parameters differ between the installed release and the bindings.
    fn has_changed(&self, function: &Item, bindings: &Bindings) -> bool {
        let library = self.install().and_then(Install::version).filter(|it| it.parts().len() > 1);
        library.is_some_and(|it| {
            self.search.sdk().has_changed(&function.name, bindings.definitions, it)
        })
    }

    /// Returns an expression that references a function of the main library. Without that
    /// reference, the linker would drop the library from a program that only looks functions up at
    /// run time.
    fn keep_linked(&self, bindings: &Bindings, looks_up_functions: bool) -> String {
        let looks_up_any = looks_up_functions || bindings.items.iter().any(Item::is_accessor);
        let main = libraries(self.install())
            .get(..1)
            .filter(|_| looks_up_any && self.linkage == Linkage::Link);
        let anchor = main.and_then(|main| {
            let exports = Exports::for_bindings(main, self.linkage, bindings);
            bindings
                .items
                .iter()
                .find(|it| it.is_function() && !it.is_accessor() && exports.have(it))
        });
        let Some(anchor) = anchor else { return "None".to_owned() };
        format!(
            "Some(|| {{\n#[allow(warnings, clippy::all, clippy::restriction)]\nmod linked {{\nuse super::bindings::*;\n\
             use ::mlfind_core::linked_functions as functions;\n{}}}\n#[allow(deprecated)]\nlet function = linked::{};\n\
             function as *const ()\n}})",
            anchor.to_compile(),
            anchor.name
        )
    }

    /// The fields of `BUILD` that describe the build machine and what it found.
    fn build_fields(&self, script: &Script) -> Result<String, Error> {
        let env = script.env();
        let keep_paths = match env.var("MLFIND_BUILD_PATHS").map(|it| it.to_ascii_lowercase()) {
            None => true,
            Some(value) if value == "keep" => true,
            Some(value) if value == "omit" => false,
            Some(_) => return Err(script.bad_variable("MLFIND_BUILD_PATHS", "keep or omit")),
        };
        let install = self.install.as_ref();
        let main = install.and_then(|install| install.libraries().first());
        let library = match self.linkage {
            Linkage::Static => main.and_then(|main| main.archive()),
            _ => main.and_then(|main| main.shared()),
        };
        let library =
            library.filter(|_| keep_paths && !env.is_cross()).and_then(|path| path.to_str());
        let library = library.map(|path| format!("{path}\0"));
        let loader_name = main.and_then(|main| Some(main.shared.as_ref()?.loader_name()));

        // Cargo hides a dependency's warnings, so `load()` reports what the search passed over.
        let mut origin = install.map(|it| it.origin().to_string()).unwrap_or_default();
        let mut diagnosis = String::new();
        if keep_paths && let Some(install) = install {
            if let Some(copy) = install.substituted().next() {
                origin += &copy.as_substituted();
            }
            if main.is_none() {
                diagnosis = listed(install.passed_over());
            }
        } else if keep_paths && let Some(error) = &self.not_found {
            diagnosis = listed(error.rejected());
        }
        let (origin, diagnosis) = (origin + "\0", diagnosis + "\0");

        let package = env.var("CARGO_PKG_NAME").unwrap_or_default().to_string_lossy();
        let (cargo_flags, target) = (script.cargo_flags(), env.target().triple());
        let flavor = self.search.sdk().chosen_flavor(env).ok().flatten().map(|it| it.name);
        Ok(format!(
            "    package: {package:?},
    cargo_flags: {cargo_flags:?},
    target: {target:?},
    library: {library:?},
    loader_name: {loader_name:?},
    flavor: {flavor:?},
    origin: {origin:?},
    diagnosis: {diagnosis:?},
"
        ))
    }
}

/// The source that rustc compiles for these items. The functions that `is_loaded` selects go through
/// the run-time loader, and the others through the crate's `functions!` and `accessors!`.
fn items_source(items: &[Item], is_loaded: &dyn Fn(&Item) -> bool) -> String {
    let (mut source, mut table_len) = (String::new(), 0);
    for item in items {
        if !item.is_function() || !is_loaded(item) {
            source += &item.to_compile();
        } else if let Some(abi_line) = item.block.strip_prefix(FUNCTIONS) {
            source += &format!(
                "::mlfind_core::loaded_function! {{ {table_len};{abi_line}{}}}\n",
                item.text
            );
            table_len += 1;
        } else {
            source += &format!("::mlfind_core::loaded_{}", item.to_compile());
        }
    }
    if table_len > 0 {
        source += &format!("::mlfind_core::address_table!({table_len});\n");
    }
    source
}
