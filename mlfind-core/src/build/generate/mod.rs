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
        for name in &["LIBCLANG_PATH", "LLVM_CONFIG_PATH", "CLANG_PATH"] {
            env.var(name);
        }
        let exact = env.var(&format!("{extra}_{triple}"));
        let plain = env.var(&format!("{extra}_{}", triple.replace('-', "_")));
        let extra = exact.or(plain).or(env.var(extra)).unwrap_or_default();
        let mut implied = extra.to_str().and_then(shlex::split).unwrap_or_default();
        if env.is_cross() {
            implied.push(format!("--target={triple}"));
        }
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
        let mut libclang = Self { asks_clang: false, sysroot, implied };
        if !libclang.finds_standard_headers() {
            libclang.asks_clang = true;
            if !libclang.finds_standard_headers() {
                return Err(format!("libclang doesn't find C's standard headers for {triple}"));
            }
        }
        Ok(libclang)
    }

    fn finds_standard_headers(&self) -> bool {
        let probe = "#include <stddef.h>\n#include <stdint.h>\n";
        self.builder().header_contents("probe.h", probe).allowlist_type("size_t").generate().is_ok()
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
        let mut names = api.headers.to_vec();
        for group in api.optional_headers {
            if group.iter().all(is_there) {
                names.extend_from_slice(group);
            }
        }
        let mut includes = String::new();
        for name in &names {
            includes += &format!("#include \"{name}\"\n");
        }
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
            arguments.extend_from_slice(&["-iquote", folder, "-I", folder]);
        }
        arguments.extend_from_slice(api.clang_arguments);
        let wrapper = speakable(wrapper.as_os_str())?;
        let has_comments = comments == Comments::Keep || api.own_headers;
        let mut builder =
            self.builder().header(wrapper).clang_args(&arguments).generate_comments(has_comments);
        for pattern in api.allow {
            builder = builder.allowlist_item(pattern);
        }
        for pattern in api.allow_files {
            builder = builder.allowlist_file(pattern);
        }
        for pattern in api.block {
            builder = builder.blocklist_item(pattern);
        }
        for pattern in api.flag_enums {
            builder = builder.constified_enum(pattern);
        }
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
        let mut all = Vec::new();
        for argument in arguments {
            all.push((*argument).to_owned());
        }
        all.push(KEEP_COMMENTS.to_owned());
        all.extend(self.sysroot.clone());
        all.extend_from_slice(&self.implied);
        if self.asks_clang
            && let Some(clang) = clang_sys::support::Clang::find(None, &[])
        {
            for folder in clang.c_search_paths.unwrap_or_default() {
                all.push("-isystem".to_owned());
                all.push(folder.to_string_lossy().into_owned());
            }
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
