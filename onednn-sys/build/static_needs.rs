//! The libraries that `libdnnl.a` needs. Its CMake package doesn't list them all.

use std::{
    fs::File,
    io::{self, BufRead, BufReader},
    path::Path,
};

use mlfind_core::{
    build::{Error, Script, SysCrate},
    sdk::OPENCL,
};

use crate::{
    dependencies::{LLVM_OPENMP, SYCL, TBB},
    runtimes::Runtimes,
};

pub(crate) fn link(
    sys: &mut SysCrate,
    script: &mut Script,
    runtimes: Option<&Runtimes>,
) -> Result<(), Error> {
    let archive = sys.install().and_then(|install| install.libraries().first()?.archive());
    let archive = archive.map(Path::to_owned).unwrap_or_default();
    let runtimes = runtimes.ok_or_else(|| {
        Error::Other(format!(
            "{} was found without its headers, which tell its version and the libraries that it needs\n\
             Set ONEDNN_INCLUDE_DIR to the folder that holds oneapi/dnnl/dnnl_config.h.",
            archive.display()
        ))
    })?;

    if runtimes.cpu_threading == "tbb" {
        sys.link_dependency(script, &TBB)?;
    }
    if runtimes.gpu == "ocl" {
        sys.link_dependency(script, &OPENCL)?;
    }
    if runtimes.cpu == "sycl" || runtimes.gpu == "sycl" {
        sys.link_dependency(script, &SYCL)?;
    }
    // Microsoft's objects name their OpenMP library themselves.
    if runtimes.cpu_threading == "omp" && !script.env().target().is_msvc() {
        let unreadable = |error| Error::Other(format!("can't read {}: {error}", archive.display()));
        if calls_gnu_openmp(&archive).map_err(unreadable)? {
            script.link_system_library("gomp")?;
        } else {
            sys.link_dependency(script, &LLVM_OPENMP)?;
        }
    }

    script.link_cpp_library()
}

/// GCC and Clang compile OpenMP to calls of different libraries, and no header says which built it.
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
    // Objects for link-time optimisation show neither, and those that `cc` can link are GCC's.
    Ok(true)
}
