//! NVSHMEM.

#[cfg(feature = "kernels")]
mod architectures;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "runtime")]
pub(crate) mod identify;
#[cfg(feature = "build")]
pub(crate) mod install;
#[cfg(feature = "kernels")]
pub(crate) mod kernels;

use std::path::Path;

use super::{BuiltFor, Hooks, Layout, Sdk, VersionSource, advice::NEEDS_GLIBC, cuda};
use crate::{
    Arch, Os, Target, Version,
    files::{name_of, real},
};

const WHEELS: &[&str] = &["nvidia_nvshmem"];

/// `NVSHMEM_MAJOR_VERSION` and `NVSHMEM_MINOR_VERSION` give the version of OpenSHMEM, not of NVSHMEM.
const VERSION_MACROS: &[&str] = &[
    "NVSHMEM_VENDOR_MAJOR_VERSION",
    "NVSHMEM_VENDOR_MINOR_VERSION",
    "NVSHMEM_VENDOR_PATCH_VERSION",
];

/// Debian's and the RPM packages' folders for one CUDA major.
macro_rules! packaged {
    ($major:literal) => {
        Layout {
            include: &[concat!("include/nvshmem_", $major)],
            lib: &[concat!("lib/{multiarch}/nvshmem/", $major), concat!("lib64/nvshmem/", $major)],
        }
    };
}

/// NVSHMEM, 3.0 and newer. The `nvshmem` module gives more details about an install.
pub static NVSHMEM: Sdk = Sdk {
    headers: &["nvshmem.h"],
    libraries: &["nvshmem_host"],
    sonames: &[3, 4],
    companions: &["nvshmem_device"],
    opened_by_name: &["nvshmem_bootstrap_", "nvshmem_transport_"],
    root_variables: &["NVSHMEM_HOME"],
    layouts: &[
        packaged!(14),
        packaged!(13),
        packaged!(12),
        packaged!(11),
        Layout {
            include: &["include", "include/nvshmem"],
            lib: &["lib/{multiarch}/nvshmem/*", "lib64/nvshmem/*"],
        },
        Layout { include: &["include", "include/nvshmem"], ..Layout::STANDARD },
    ],
    wheel_roots: &["nvidia/nvshmem"],
    vendor_variables: &[
        ("NVSHMEM_PREFIX", ""),
        ("NVHPC_ROOT", "comm_libs/*/nvshmem"),
        ("NVHPC_ROOT", "comm_libs/nvshmem"),
    ],
    vendor_folders: &[
        "/usr/local/nvshmem*",
        "/opt/nvshmem*",
        "/opt/libnvshmem*",
        "/opt/nvidia/hpc_sdk/Linux_*/*/comm_libs/*/nvshmem",
        "/opt/nvidia/hpc_sdk/Linux_*/*/comm_libs/nvshmem",
    ],
    cmake_package: Some("nvshmem"),
    version: &[
        VersionSource::Macros { header: "c_api/nvshmem_version.h", names: VERSION_MACROS },
        VersionSource::Macros { header: "non_abi/nvshmem_version.h", names: VERSION_MACROS },
        VersionSource::Wheel { starts: WHEELS },
        VersionSource::FileName,
    ],
    supported: |version| if version.major() >= 3 { Ok(()) } else { Err(">=3") },
    headers_fit,
    advice,
    hooks: &Quirks,
    ..Sdk::new("nvshmem", "NVSHMEM")
};

#[derive(Debug)]
pub(crate) struct Quirks;

impl Hooks for Quirks {
    fn built_for(&self) -> Option<BuiltFor> {
        Some(BuiltFor { sdk: &cuda::CUDA, major_of: cuda_major })
    }
}

/// NVSHMEM accepts a host library of the headers' minor version or a later one.
fn headers_fit(headers: Version, library: Version) -> bool {
    headers.major() == library.major()
        && library.parts().get(1).is_none_or(|it| *it >= headers.minor())
}

/// The packages and the HPC SDK name a directory after the version alone.
fn cuda_major(path: &Path, needed: &[String]) -> Option<u32> {
    let in_name = |dir: &Path| match name_of(dir.parent()?) {
        "nvshmem" | "comm_libs" => cuda::major::number(name_of(dir)),
        "include" => cuda::major::number(name_of(dir).strip_prefix("nvshmem_")?),
        _ => None,
    };
    let stated = real(path).ancestors().skip(1).take(3).find_map(in_name);
    stated.or_else(|| cuda::major::major_of(path, needed, WHEELS))
}

fn advice(target: &Target) -> &'static str {
    match target.os() {
        Os::Linux if !target.is_glibc() => NEEDS_GLIBC,
        Os::Linux if matches!(target.arch(), Arch::X86_64 | Arch::Aarch64) => concat!(
            "Install it with one of\n",
            "  pip install nvidia-nvshmem-cu13   # -cu12 for a driver older than 580\n",
            "  conda install -c conda-forge libnvshmem-dev\n",
            "  sudo apt install libnvshmem3-dev-cuda-13   # from NVIDIA's repository",
        ),
        _ => {
            "It is unsupported on this system: NVIDIA makes it only for Linux on x86-64 and aarch64."
        }
    }
}
