//! Parses the headers with libclang.

use clang::{Clang, Entity, Index, diagnostic::Severity};
use mlfind_core::{
    build::{Error, Script},
    search::Install,
};

/// All but `NvInfer.h` come in separate packages, and are bound only if they are installed.
const HEADERS: [&str; 5] =
    ["NvInfer.h", "NvInferPlugin.h", "NvInferPluginUtils.h", "NvOnnxParser.h", "NvOnnxConfig.h"];

/// These macros are read through constants whose names start with [`MACRO_PREFIX`].
const MACROS: [&str; 5] = [
    "NV_TENSORRT_VERSION",
    "NV_TENSORRT_MAJOR",
    "NV_TENSORRT_MINOR",
    "NV_TENSORRT_PATCH",
    "NV_TENSORRT_BUILD",
];
pub(super) const MACRO_PREFIX: &str = "macro_";

/// These standard headers are replaced by a stand-in with the few declarations that TensorRT uses.
/// libclang often can't find or parse the system's C++ library, because it picks the newest GCC that it
/// sees, whether or not that GCC's library is installed.
const STANDARD_HEADERS: [&str; 7] =
    ["cstddef", "cstdint", "stddef.h", "stdint.h", "string", "utility", "vector"];
const STANDARD_STAND_IN: &str = include_str!("standard.hpp");

/// TensorRT needs no more of CUDA than these, so no toolkit has to be installed.
const CUDA_STAND_IN: &str = "\
#pragma once
typedef struct CUevent_st* cudaEvent_t;
typedef struct CUstream_st* cudaStream_t;
";

/// The `#include` lines for the headers that the install has.
fn includes(install: &Install) -> String {
    let installed = HEADERS.iter().filter(|name| install.header(name).is_some());
    installed.map(|name| format!("#include \"{name}\"\n")).collect()
}

/// Parses the headers, and calls `read` on the translation unit. The inner error describes a problem
/// with the headers.
pub(super) fn parse<T>(
    script: &Script,
    install: &Install,
    defines: &str,
    read: impl Fn(Entity<'_>) -> Result<T, String>,
) -> Result<Result<T, String>, Error> {
    let includes = includes(install);
    script.write("include/cuda_runtime_api.h", CUDA_STAND_IN)?;
    let constants =
        MACROS.map(|name| format!("constexpr int32_t {MACRO_PREFIX}{name} = {name};\n"));
    let main = script
        .write("include/parsed.cpp", &format!("{defines}{includes}{}", constants.concat()))?;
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

    // `Clang::new` reads this variable itself. Reading it here makes Cargo rerun the script when it
    // changes.
    script.env().var("LIBCLANG_PATH");
    let clang = Clang::new().map_err(|_| Error::NoLibclang("libclang was not found".to_owned()))?;
    let index = Index::new(&clang, false, false);
    let attempt = |arguments: &[String]| {
        let unit = index.parser(&main).arguments(arguments).parse();
        let unit = unit.map_err(|error| error.to_string())?;
        let mut errors = unit.get_diagnostics();
        errors.retain(|diagnostic| diagnostic.get_severity() >= Severity::Error);
        errors.first().map_or_else(|| read(unit.get_entity()), |first| Err(first.to_string()))
    };
    // A later release may use more of the C++ library than the stand-in has.
    let with_real_library = || attempt(&arguments[..arguments.len() - 2]);
    Ok(attempt(&arguments).or_else(|first| with_real_library().map_err(|_| first)))
}
