use std::path::Path;

use super::{BuiltFor, CUDA, Layout, Sdk, VersionSource};
use crate::{Os, Target, locate::pattern::names_in};

/// `NVSHMEM_MAJOR_VERSION` and its kin are OpenSHMEM's.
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

/// NVSHMEM, 3.0 and newer. The module `nvshmem` tells more of an install.
pub static NVSHMEM: Sdk = Sdk {
    headers: &["nvshmem.h"],
    libraries: &["nvshmem_host"],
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
    // Only the search reads it, so it is kept out of users' programs.
    built_for: if cfg!(feature = "build") {
        Some(BuiltFor { sdk: &CUDA, major_of: cuda_major })
    } else {
        None
    },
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
        VersionSource::Wheel { starts: &["nvidia_nvshmem"] },
        VersionSource::FileName,
    ],
    supported: |version| if version.major() >= 3 { Ok(()) } else { Err(">=3") },
    advice,
    ..Sdk::new("nvshmem", "NVSHMEM")
};

/// No file states it, so it comes from the names of folders.
fn cuda_major(path: &Path) -> Option<u32> {
    let path = path.canonicalize().ok()?;
    let number = |text: &str| {
        let number = text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        number.filter(|major| *major > 10)
    };
    path.ancestors().skip(1).take(3).find_map(|folder| {
        let (name, above) = (folder.file_name()?.to_str()?, folder.parent()?);
        match (above.file_name()?.to_str()?, name) {
            ("nvshmem" | "comm_libs", _) => number(name),
            ("include", _) => number(name.strip_prefix("nvshmem_")?),
            ("nvidia", "nvshmem") => {
                const WHEEL: &str = "nvidia_nvshmem_cu";
                let wheels = names_in(above.parent()?, |it| it.starts_with(WHEEL));
                // Two of them install the same files, and either may have come last.
                number(&wheels.first().filter(|_| wheels.len() == 1)?[WHEEL.len()..])
            }
            _ => number(name.strip_prefix("libnvshmem-")?.split_once("_cuda")?.1),
        }
    })
}

fn advice(target: &Target) -> &'static str {
    match target.os() {
        Os::Linux => concat!(
            "Install it with one of\n",
            "  pip install nvidia-nvshmem-cu13   # -cu12 for a driver older than 580\n",
            "  conda install -c conda-forge libnvshmem-dev\n",
            "  sudo apt install libnvshmem3-dev-cuda-13   # from NVIDIA's repository",
        ),
        _ => "It is unsupported on this system: NVIDIA makes it for Linux only.",
    }
}
