//! Libraries that some builds of oneDNN need.

use crate::{
    Os,
    sdk::{Layout, Sdk},
};

/// oneTBB.
pub static TBB: Sdk = Sdk {
    headers: &["tbb/tbb.h"],
    libraries: &["tbb", "tbb12"],
    sonames: &[12],
    root_variables: &["TBBROOT"],
    layouts: &[Layout::STANDARD, Layout { include: &["include"], lib: &["lib/intel64/gcc4.8"] }],
    vendor_variables: &[("ONEAPI_ROOT", "tbb/*")],
    vendor_folders: &["/opt/intel/oneapi/tbb/*"],
    advice: |target| match target.os() {
        Os::Windows => "This build of oneDNN needs it. Install it with\n  pip install tbb-devel",
        Os::Apple => "This build of oneDNN needs it. Install it with\n  brew install tbb",
        _ => "This build of oneDNN needs it. Install it with\n  sudo apt install libtbb-dev",
    },
    ..Sdk::new("tbb", "oneTBB")
};

/// LLVM's or Intel's OpenMP.
pub static LLVM_OPENMP: Sdk = Sdk {
    libraries: &["omp", "iomp5"],
    vendor_variables: &[("ONEAPI_ROOT", "compiler/*")],
    vendor_folders: &[
        "/opt/homebrew/opt/libomp",
        "/usr/local/opt/libomp",
        "/opt/intel/oneapi/compiler/*",
    ],
    advice: |target| match target.os() {
        Os::Windows => "This build of oneDNN needs it. Install your compiler's OpenMP library.",
        Os::Apple => "This build of oneDNN needs it. Install it with\n  brew install libomp",
        _ => "This build of oneDNN needs it. Install it with\n  sudo apt install libomp-dev",
    },
    ..Sdk::new("openmp", "LLVM OpenMP")
};

/// For code from GCC. LLVM's and Intel's libraries have GCC's entry points too.
pub(super) static ANY_OPENMP: Sdk =
    Sdk { libraries: &["omp", "iomp5", "gomp"], title: "OpenMP", ..LLVM_OPENMP };

/// Intel's SYCL runtime.
pub static SYCL: Sdk = Sdk {
    libraries: &["sycl"],
    vendor_variables: &[("ONEAPI_ROOT", "compiler/*")],
    vendor_folders: &["/opt/intel/oneapi/compiler/*"],
    advice: |_| "This build of oneDNN needs it. Install Intel's oneAPI DPC++ compiler.",
    ..Sdk::new("sycl", "SYCL runtime")
};
