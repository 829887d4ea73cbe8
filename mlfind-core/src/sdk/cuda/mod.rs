//! CUDA's runtime and headers, which other SDKs are built against.

#[cfg(feature = "cli")]
pub(crate) mod command;
#[cfg(feature = "kernels")]
pub(crate) mod fatbin;
pub(crate) mod major;
#[cfg(any(feature = "kernels", feature = "ops"))]
pub(crate) mod nvcc;

use std::path::{Path, PathBuf};

use super::{Hooks, Layout, Need, Sdk, StaticLink, VersionSource, advice::NEEDS_GLIBC};
#[cfg(feature = "build")]
use crate::search::{Install, Search};
use crate::{Arch, Environment, Os, Target};

/// CUDA's runtime and its headers, with CCCL, for code that is compiled against them.
pub static CUDA: Sdk = Sdk {
    headers: &["cuda_runtime_api.h"],
    libraries: &["cudart"],
    sonames: &[12, 13, 14],
    layouts: &[
        Layout {
            include: &["include"],
            lib: &["lib/{multiarch}", "lib", "lib64", "lib/x64", "bin", "bin/x64", "bin/x86_64"],
        },
        Layout { include: &["targets/*/include"], lib: &["targets/*/lib"] },
    ],
    // CUDA 13 keeps CCCL in its own directory, and each of CUDA 12's wheels has a separate directory.
    more_includes: &["cccl", "../../cuda_nvcc/include", "../../cuda_cccl/include"],
    wheel_roots: &["nvidia/cu1*", "nvidia/cu13", "nvidia/cuda_runtime"],
    vendor_variables: &[("CUDA_HOME", ""), ("CUDA_PATH", ""), ("NVHPC_ROOT", "cuda")],
    vendor_folders: &[
        "/usr/local/cuda",
        "/opt/cuda",
        "/usr/local/cuda-*",
        "/opt/nvidia/hpc_sdk/Linux_*/*/cuda",
    ],
    version: &[
        VersionSource::PackedMacro {
            header: "cuda_runtime_api.h",
            name: "CUDART_VERSION",
            units: &[1000, 10],
        },
        VersionSource::FileName,
    ],
    // Every 11.x has the soname `libcudart.so.11.0`.
    headers_fit: |headers, library| headers.major() == library.major(),
    advice,
    hooks: &Quirks,
    ..Sdk::new("cuda", "CUDA")
};

#[derive(Debug)]
pub(crate) struct Quirks;

impl Hooks for Quirks {
    #[cfg(any(feature = "build", windows))]
    fn dll_name(&self, library: &str, version: Option<crate::Version>) -> Option<String> {
        let major = version.map_or("*".to_owned(), |it| it.major().to_string());
        Some(format!("{library}64_{major}.dll"))
    }

    fn static_link(&self, _: &Path, _: &[PathBuf], _: &Environment) -> Result<StaticLink, String> {
        Ok(StaticLink { whole_archive: false, needs: vec![Need::CppLibrary] })
    }
}

/// A search for the CUDA headers of the major version that another SDK was built for, if that is known.
#[cfg(feature = "build")]
pub(crate) fn search_for(install: &Install) -> Search {
    let search = Search::new(&CUDA).require_headers();
    match install.built_for() {
        Some(major) => search.version(major.to_string()),
        None => search,
    }
}

fn advice(target: &Target) -> &'static str {
    match target.os() {
        Os::Linux if !target.is_glibc() => NEEDS_GLIBC,
        Os::Linux if matches!(target.arch(), Arch::X86_64 | Arch::Aarch64) => concat!(
            "Install it with one of\n",
            "  pip install nvidia-cuda-runtime nvidia-cuda-crt nvidia-cuda-cccl nvidia-cuda-nvcc\n",
            "  conda install -c conda-forge cuda-cudart-dev cuda-nvcc\n",
            "  sudo apt install cuda-toolkit   # from NVIDIA's repository",
        ),
        Os::Windows => concat!(
            "Install the toolkit from https://developer.nvidia.com/cuda-downloads, or run\n",
            "  pip install nvidia-cuda-runtime nvidia-cuda-crt nvidia-cuda-cccl nvidia-cuda-nvcc",
        ),
        _ => "NVIDIA makes it only for Linux on x86-64 and aarch64, and for Windows.",
    }
}
