//! The major version of CUDA that another SDK's build is for. No header states it.

use std::path::Path;

use crate::{
    Version,
    files::{name_of, real},
    search::wheel,
};

/// Libraries whose soname or DLL name has CUDA's major version.
const VERSIONED: [&str; 7] = [
    "libcudart.so.",
    "libnvrtc.so.",
    "libcublas.so.",
    "libcublasLt.so.",
    "cudart64_",
    "cublas64_",
    "cublasLt64_",
];

/// The major version that a file is for, going by its dependencies, its directories' names, or the
/// name of its wheel. `wheels` holds the name prefixes of the SDK's wheels.
pub(crate) fn major_of(file: &Path, needed: &[String], wheels: &[&str]) -> Option<u32> {
    let file = real(file);
    let in_soname = |name: &String| number(VERSIONED.iter().find_map(|it| name.strip_prefix(it))?);
    let in_dir = |dir: &Path| {
        let name = name_of(dir).to_ascii_lowercase();
        let after_cuda = name.split_once("cuda").or_else(|| name.split_once("-cu"))?.1;
        number(after_cuda.trim_start_matches(['-', '_']))
    };
    (needed.iter().find_map(in_soname))
        .or_else(|| file.ancestors().skip(1).take(4).find_map(in_dir))
        .or_else(|| {
            // The builds for two versions install the same files, and either may have been installed last.
            let [owner] = &wheel::owners(&file, wheels)[..] else { return None };
            wheel::name(owner).split('_').find_map(|word| number(word.strip_prefix("cu")?))
        })
}

/// The number that `text` starts with, if it can be a major version of CUDA.
pub(crate) fn number(text: &str) -> Option<u32> {
    let major = Version::leading(text)?.major();
    matches!(major, 11..100).then_some(major)
}
