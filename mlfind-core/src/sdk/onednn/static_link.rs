//! The libraries that `libdnnl.a` needs. Its CMake package doesn't list them all.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use super::{
    dependencies::{ANY_OPENMP, LLVM_OPENMP, SYCL, TBB},
    runtimes::Runtimes,
};
use crate::{
    Environment,
    sdk::{Need, OPENCL},
    search::Search,
};

pub(super) fn needs(
    archive: &Path,
    include_dirs: &[PathBuf],
    env: &Environment,
) -> Result<Vec<Need>, String> {
    if include_dirs.is_empty() {
        return Err(format!(
            "{} was found without its headers, which tell its version and the libraries that it needs\n\
             Set ONEDNN_INCLUDE_DIR to the folder that holds oneapi/dnnl/dnnl_config.h.",
            archive.display()
        ));
    }
    let mut needs = Vec::new();
    if let Some(Runtimes { cpu, cpu_threading, gpu }) = Runtimes::read(include_dirs) {
        if cpu_threading == "tbb" {
            needs.push(Need::Sdk(&TBB));
        }
        if gpu == "ocl" {
            needs.push(Need::Sdk(&OPENCL));
        }
        if cpu == "sycl" || gpu == "sycl" {
            needs.push(Need::Sdk(&SYCL));
        }
        // MSVC's object files name their OpenMP library themselves.
        if cpu_threading == "omp" && !env.target().is_msvc() {
            needs.push(openmp(archive, env)?);
        }
    }
    needs.push(Need::CppLibrary);
    Ok(needs)
}

fn openmp(archive: &Path, env: &Environment) -> Result<Need, String> {
    let unreadable = |error| format!("can't read {}: {error}", archive.display());
    Ok(if !calls_gnu_openmp(archive).map_err(unreadable)? {
        Need::Sdk(&LLVM_OPENMP)
    } else if Search::new(&ANY_OPENMP).is_named(env) {
        Need::Sdk(&ANY_OPENMP)
    } else {
        Need::System("gomp")
    })
}

/// Scans the archive for OpenMP symbols. GCC and Clang call different OpenMP libraries, and no
/// header says which compiler built the archive.
fn calls_gnu_openmp(archive: &Path) -> io::Result<bool> {
    let mut reader = BufReader::new(File::open(archive)?);
    let mut name = Vec::new();
    while reader.read_until(0, &mut name)? > 0 {
        match name.as_slice() {
            b"GOMP_parallel\0" | b"_GOMP_parallel\0" => return Ok(true),
            b"__kmpc_fork_call\0" | b"___kmpc_fork_call\0" => return Ok(false),
            _ => name.clear(),
        }
    }
    // LTO objects show neither symbol, and any LTO objects that `cc` can link come from GCC.
    Ok(true)
}
