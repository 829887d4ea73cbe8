//! Libraries that some builds of oneDNN need.

use mlfind_core::sdk::{Layout, Sdk};

pub(crate) static TBB: Sdk = Sdk {
    headers: &["tbb/tbb.h"],
    libraries: &["tbb", "tbb12"],
    root_variables: &["TBBROOT"],
    layouts: &[Layout::STANDARD, Layout { include: &["include"], lib: &["lib/intel64/gcc4.8"] }],
    vendor_variables: &[("ONEAPI_ROOT", "tbb/*")],
    vendor_folders: &["/opt/intel/oneapi/tbb/*"],
    advice: |_| "This build of oneDNN needs it. Install it with\n  sudo apt install libtbb-dev",
    ..Sdk::new("tbb", "oneTBB")
};

pub(crate) static LLVM_OPENMP: Sdk = Sdk {
    libraries: &["omp", "iomp5"],
    vendor_variables: &[("ONEAPI_ROOT", "compiler/*")],
    vendor_folders: &[
        "/opt/homebrew/opt/libomp",
        "/usr/local/opt/libomp",
        "/opt/intel/oneapi/compiler/*",
    ],
    advice: |_| {
        "This build of oneDNN needs it. Install it with one of\n  \
         sudo apt install libomp-dev\n  brew install libomp"
    },
    ..Sdk::new("openmp", "LLVM OpenMP")
};

pub(crate) static SYCL: Sdk = Sdk {
    libraries: &["sycl"],
    vendor_variables: &[("ONEAPI_ROOT", "compiler/*")],
    vendor_folders: &["/opt/intel/oneapi/compiler/*"],
    advice: |_| "This build of oneDNN needs it. Install Intel's oneAPI DPC++ compiler.",
    ..Sdk::new("sycl", "SYCL runtime")
};
