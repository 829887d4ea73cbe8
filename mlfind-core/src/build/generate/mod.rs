//! Bindings from an install's headers, through bindgen.

pub(crate) mod doxygen;
mod enums;
mod functions;
mod headers;
mod included;
mod merge;
mod rewrite;
mod scan;

use bindgen::{
    Abi, Builder, EnumVariation, Formatter, MacroTypeVariation, RustEdition, RustTarget,
    callbacks::{EnumVariantValue, ParseCallbacks},
};

use self::{headers::Headers, included::Included};
use super::{Api, Bindings, Comments, Error, Script, cargo::speakable};
use crate::{Environment, search::Install};

/// The oldest Rust that the bindings are written for: the first with edition 2024.
const RUST_MINOR: u64 = 85;
const KEEP_COMMENTS: &str = "-fretain-comments-from-system-headers";

impl Bindings {
    /// Generates bindings from the install's headers alone, with the headers' comments.
    ///
    /// # Errors
    ///
    /// Fails if libclang is unavailable or rejects the headers.
    pub fn generate(script: &Script, install: &Install, api: &Api) -> Result<Self, Error> {
        Self::from_headers(script, install, api, Comments::Keep)
    }

    /// Generates bindings to check in. These bindings omit the vendor's comments, and the names in
    /// [`Api::from_headers_only`].
    ///
    /// # Errors
    ///
    /// Fails if libclang is unavailable or rejects the headers.
    pub fn to_check_in(script: &Script, install: &Install, api: &Api) -> Result<Self, Error> {
        Self::from_headers(script, install, api, Comments::Omit)
    }

    fn from_headers(
        script: &Script,
        install: &Install,
        api: &Api,
        comments: Comments,
    ) -> Result<Self, Error> {
        match api.generator {
            Some(generator) => generator(script, install, comments),
            None => Libclang::new(script.env())
                .map_err(Error::NoLibclang)?
                .run(script, install, api, comments),
        }
    }
}

/// A libclang that is known to work for the target.
struct Libclang {
    /// Whether libclang needs the include directories of the `clang` executable.
    asks_clang: bool,
    sysroot: Option<String>,
    /// The arguments that bindgen adds to ours.
    implied: Vec<String>,
}

impl Libclang {
    /// Loads libclang, because bindgen panics if libclang is missing. The error says what is
    /// missing.
    fn new(env: &Environment) -> Result<Self, String> {
        // bindgen and clang-sys read these variables themselves. Reading them here makes Cargo
        // watch them.
        let (extra, triple) = ("BINDGEN_EXTRA_CLANG_ARGS", env.target().triple());
        let [exact, plain] = [triple, &triple.replace('-', "_")].map(|it| format!("{extra}_{it}"));
        let values = [&exact, &plain, extra, "LIBCLANG_PATH", "LLVM_CONFIG_PATH", "CLANG_PATH"]
            .map(|name| env.var(name));
        let extra = values[..3].iter().flatten().next().and_then(|it| shlex::split(it.to_str()?));
        let mut implied = extra.unwrap_or_default();
        implied.extend(env.is_cross().then(|| format!("--target={triple}")));
        if !clang_sys::is_loaded() {
            clang_sys::load().map_err(|_| "libclang was not found")?;
        }
        let version = clang_sys::get_library().and_then(|library| library.version());
        if version.is_none_or(|version| version < clang_sys::Version::V9_0) {
            return Err("libclang is older than 9".to_owned());
        }

        // Try libclang's built-in headers first: the `clang` on `PATH` may be another release,
        // whose headers this libclang can't read. On macOS, only the `clang` executable knows where
        // the platform SDK is.
        let sysroot = env.sysroot().filter(|root| root.join("usr/include/stdint.h").is_file());
        let sysroot = sysroot.map(|root| format!("--sysroot={}", root.display()));
        let works = |generator: &Self| {
            let probe = "#include <stddef.h>\n#include <stdint.h>\n";
            generator
                .builder()
                .header_contents("probe.h", probe)
                .allowlist_type("size_t")
                .generate()
                .is_ok()
        };
        let generators = [false, true].map(|asks_clang| Self {
            asks_clang,
            sysroot: sysroot.clone(),
            implied: implied.clone(),
        });
        let generator = generators.into_iter().find(works);
        generator.ok_or_else(|| format!("libclang doesn't find C's standard headers for {triple}"))
    }

    fn run(
        &self,
        script: &Script,
        install: &Install,
        api: &Api,
        comments: Comments,
    ) -> Result<Bindings, Error> {
        let bad_headers = |diagnostic: String| Error::BadHeaders {
            include_dir: install.include_dirs().first().cloned().unwrap_or_default(),
            diagnostic: diagnostic.trim_end().to_owned(),
        };
        // `__has_include` would also see the headers of another install in the system's
        // directories.
        let is_there = |name: &&str| {
            install.header(name).is_some() || api.stand_ins.iter().any(|it| it.0 == *name)
        };
        let is_installed = |group: &&&[&str]| group.iter().all(is_there);
        let headers = api
            .headers
            .iter()
            .chain(api.optional_headers.iter().filter(is_installed).copied().flatten());
        let includes: String = headers.map(|name| format!("#include \"{name}\"\n")).collect();
        let wrapper = script.write("include/mlfind.h", &includes)?;
        for (name, contents) in api.stand_ins {
            script.write(&format!("include/{name}"), contents)?;
        }

        let folders = [&[script.out_dir().join("include")], install.include_dirs()].concat();
        let mut arguments = Vec::new();
        for folder in &folders {
            // clang drops `-I /usr/include`, which would let `CPATH` or `/usr/local/include` supply
            // another release's headers. `-iquote` comes before those.
            let folder = speakable(folder.as_os_str())?;
            arguments.extend(["-iquote", folder, "-I", folder]);
        }
        arguments.extend(api.clang_arguments);
        let wrapper = speakable(wrapper.as_os_str())?;
        let has_comments = comments == Comments::Keep || api.own_headers;
        let mut builder =
            self.builder().header(wrapper).clang_args(&arguments).generate_comments(has_comments);
        builder = api.allow.iter().fold(builder, Builder::allowlist_item);
        builder = api.allow_files.iter().fold(builder, Builder::allowlist_file);
        builder = api.block.iter().fold(builder, Builder::blocklist_item);
        builder = api.flag_enums.iter().fold(builder, Builder::constified_enum);
        if api.system_abi {
            builder = builder.override_abi(Abi::System, ".*");
        }
        if api.scoped_enums {
            builder = builder
                .default_enum_style(EnumVariation::NewType { is_bitfield: false, is_global: false })
                .translate_enum_integer_types(true)
                .parse_callbacks(Box::new(Unscope));
        }

        let included = Included::default();
        let raw = builder.parse_callbacks(Box::new(included.clone())).generate();
        let raw = raw.map_err(|error| error.to_string());
        if let Some(problem) = included.foreign(raw.as_ref().err(), install, &script.out_dir()) {
            return Err(bad_headers(problem));
        }
        let raw = raw.map_err(bad_headers)?;
        let version = install.headers_version().or(install.version());
        let version = version.ok_or_else(|| bad_headers("they state no version".to_owned()))?;

        let declared = scan::scan(wrapper, &self.all_arguments(&arguments), &folders);
        let mut headers = Headers::new(api, install.sdk().title, version, &declared)?;
        let mut bindings = Bindings::empty(version);
        rewrite::rewrite(&raw.to_string(), &mut headers, &mut bindings)?;
        if comments == Comments::Omit {
            for item in bindings.take(&|item| headers.is_from_headers_only(&item.name)) {
                bindings.leave_out(&item.name, "only installed headers can define it");
            }
        }
        Ok(bindings)
    }

    /// Returns `arguments` plus the arguments that bindgen adds when it calls libclang.
    fn all_arguments(&self, arguments: &[&str]) -> Vec<String> {
        let mut all: Vec<_> =
            arguments.iter().chain(&[KEEP_COMMENTS]).map(|&it| it.to_owned()).collect();
        all.extend(self.sysroot.iter().chain(&self.implied).cloned());
        let clang = self.asks_clang.then(|| clang_sys::support::Clang::find(None, &[])).flatten();
        for folder in clang.and_then(|clang| clang.c_search_paths).into_iter().flatten() {
            all.extend(["-isystem".to_owned(), folder.to_string_lossy().into_owned()]);
        }
        all
    }

    fn builder(&self) -> Builder {
        Builder::default()
            .detect_include_paths(self.asks_clang)
            .clang_args(&self.sysroot)
            .clang_arg(KEEP_COMMENTS)
            .rust_target(RustTarget::stable(RUST_MINOR, 0).unwrap_or_default())
            .rust_edition(RustEdition::Edition2024)
            .formatter(Formatter::None)
            .disable_header_comment()
            // Finding out which patterns went unused is a sixth of the time for NVSHMEM.
            .record_matches(false)
            .use_core()
            .disable_name_namespacing()
            // A newer library returns values that older headers lack, which a Rust enum can't hold.
            .default_enum_style(EnumVariation::NewType { is_bitfield: false, is_global: true })
            .prepend_enum_name(false)
            .default_macro_constant_type(MacroTypeVariation::Signed)
            .derive_default(true)
            .generate_cstr(true)
            // Layout tests would hard-code one platform's sizes. Our tests ask the C compiler
            // instead.
            .layout_tests(false)
    }
}

/// Strips the enum's name from the names of its values.
#[derive(Debug)]
struct Unscope;

impl ParseCallbacks for Unscope {
    fn enum_variant_name(
        &self,
        name: Option<&str>,
        value: &str,
        _: EnumVariantValue,
    ) -> Option<String> {
        let name = name?.trim_start_matches("enum ");
        Some(value.strip_prefix(name)?.strip_prefix('_')?.to_owned())
    }
}
