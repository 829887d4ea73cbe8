//! Has libclang parse the headers.

use clang::{Clang, Entity, Index, diagnostic::Severity};
use mlfind_core::{
    build::{Error, Script},
    search::Install,
};

/// All but the first come in packages of their own, and are bound where they are installed.
const HEADERS: [&str; 5] =
    ["NvInfer.h", "NvInferPlugin.h", "NvInferPluginUtils.h", "NvOnnxParser.h", "NvOnnxConfig.h"];

/// They are bound as constants whose names start with [`MACRO_PREFIX`].
const MACROS: [&str; 5] = [
    "NV_TENSORRT_VERSION",
    "NV_TENSORRT_MAJOR",
    "NV_TENSORRT_MINOR",
    "NV_TENSORRT_PATCH",
    "NV_TENSORRT_BUILD",
];
pub(super) const MACRO_PREFIX: &str = "macro_";

/// libclang often can't find or read the machine's C++ library: it takes that of the newest GCC that
/// it sees, installed or not. These few declarations are all that the headers use of it.
const STANDARD_HEADERS: [&str; 7] =
    ["cstddef", "cstdint", "stddef.h", "stdint.h", "string", "utility", "vector"];
const STANDARD_STAND_IN: &str = include_str!("standard.hpp");

/// The `#include` lines for the headers that the install has.
pub(super) fn includes(install: &Install) -> String {
    let installed = HEADERS.iter().filter(|name| install.header(name).is_some());
    installed.map(|name| format!("#include \"{name}\"\n")).collect()
}

/// What `read` makes of the translation unit.
pub(super) fn parse<T>(
    script: &Script,
    install: &Install,
    includes: &str,
    read: fn(Entity<'_>) -> T,
) -> Result<T, Error> {
    let constants =
        MACROS.map(|name| format!("constexpr int32_t {MACRO_PREFIX}{name} = {name};\n"));
    let main = script.write("include/parsed.cpp", &format!("{includes}{}", constants.concat()))?;
    let stand_in = script.write("include/standard/all.hpp", STANDARD_STAND_IN)?;
    for name in STANDARD_HEADERS {
        script.write(&format!("include/standard/{name}"), "#include \"all.hpp\"\n")?;
    }

    let mut arguments = Vec::from(["-std=c++17", "-w"].map(String::from));
    let mut add = |flag: &str, folder: &std::path::Path| {
        arguments.extend([flag.to_owned(), folder.to_string_lossy().into_owned()]);
    };
    install.include_dirs().iter().for_each(|folder| add("-iquote", folder));
    add("-I", main.parent().unwrap_or(&main));
    add("-I", stand_in.parent().unwrap_or(&stand_in));

    let clang = load_libclang(script, install)?;
    let index = Index::new(&clang, false, false);
    let attempt = |arguments: &[String]| {
        let unit = index.parser(&main).arguments(arguments).skip_function_bodies(true).parse();
        let unit = unit.map_err(|error| error.to_string())?;
        let mut errors = unit.get_diagnostics();
        errors.retain(|diagnostic| diagnostic.get_severity() >= Severity::Error);
        errors.first().map_or_else(|| Ok(read(unit.get_entity())), |first| Err(first.to_string()))
    };
    // A later release may use more of the C++ library than the stand-in has.
    let with_real_library = || attempt(&arguments[..arguments.len() - 2]);
    attempt(&arguments).or_else(|first| with_real_library().map_err(|_| first)).map_err(|error| {
        Error::Other(format!(
            "libclang can't read TensorRT's headers\n  {error}\n\
             Reinstall them, or set TENSORRT_INCLUDE_DIR to a whole set."
        ))
    })
}

fn load_libclang(script: &Script, install: &Install) -> Result<Clang, Error> {
    // `Clang::new` reads it itself. Asking for it has it watched.
    script.env().var("LIBCLANG_PATH");
    Clang::new().map_err(|_| {
        Error::Other(format!(
            "{install} can't be used without libclang\n\
             TensorRT's API is C++, so a shim has to be made from its headers. Install it with one of\n  \
             sudo apt install libclang-dev\n  sudo dnf install clang-devel\n  winget install LLVM.LLVM\n\
             If it is installed elsewhere, set LIBCLANG_PATH to its folder."
        ))
    })
}
