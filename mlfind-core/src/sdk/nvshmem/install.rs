//! The parts of an NVSHMEM that kernels need.

use std::path::{Path, PathBuf};

use crate::{
    Version,
    files::{name_of, paths_in},
    sdk::{NVSHMEM, cuda},
    search::{Install, Search},
};

/// An NVSHMEM install.
#[derive(Debug, Clone)]
pub struct Nvshmem(Install);

impl Nvshmem {
    /// Wraps the result of a search for [`NVSHMEM`].
    pub fn new(install: Install) -> Self {
        Self(install)
    }

    /// A search for an install that kernels can be compiled for: one with the device library and its headers.
    pub fn for_kernels() -> Search {
        Search::new(&NVSHMEM).require_headers().require(|install| kernel_parts(install).map(drop))
    }

    /// Returns the install, with its version, its directories and the rule that found it.
    pub fn install(&self) -> &Install {
        &self.0
    }

    /// `libnvshmem_device.a`, for nvcc to link.
    pub fn device_archive(&self) -> Option<&Path> {
        device_archive(&self.0)
    }

    /// `libnvshmem_device.bc`, for compilers that are built on LLVM.
    pub fn device_bitcode(&self) -> Option<PathBuf> {
        Some(self.0.lib_dir()?.join("libnvshmem_device.bc")).filter(|it| it.is_file())
    }

    /// The bitcode for each architecture, such as 90, in ascending order. Releases from 3.7 have these
    /// files, and some of those have no [`device_bitcode`](Self::device_bitcode).
    pub fn device_bitcode_by_architecture(&self) -> Vec<(u32, PathBuf)> {
        let Some(folder) = self.0.lib_dir() else { return Vec::new() };
        let number = |file: &str| {
            file.strip_prefix("libnvshmem_device_sm_")?.strip_suffix(".bc")?.parse::<u32>().ok()
        };
        let mut found = Vec::new();
        for path in paths_in(folder, &|file| number(file).is_some()) {
            let Some(architecture) = number(name_of(&path)) else { continue };
            let at = found.partition_point(|(other, _)| *other <= architecture);
            found.insert(at, (architecture, path));
        }
        found
    }

    /// Returns the files of the bootstrap and transport plugins.
    pub fn plugins(&self) -> Vec<PathBuf> {
        let Some(folder) = self.0.lib_dir() else { return Vec::new() };
        let is_plugin = |file: &str| NVSHMEM.opened_by_name.iter().any(|it| file.starts_with(it));
        paths_in(folder, &is_plugin)
    }

    /// A search for CUDA's headers, of the major version that this install was built for if that is known.
    pub fn cuda(&self) -> Search {
        cuda::search_for(&self.0)
    }
}

fn device_archive(install: &Install) -> Option<&Path> {
    install.libraries().iter().find(|it| it.name() == "nvshmem_device")?.archive()
}

/// The device library and its release. The device headers inline that release's own data structures,
/// so unlike the host headers they can't be used with a later library.
pub(super) fn kernel_parts(install: &Install) -> Result<(&Path, Version), String> {
    let archive = device_archive(install).ok_or("has no device library libnvshmem_device.a")?;
    let headers = install.headers_version().ok_or("has no headers that state their version")?;
    match install.version() {
        Some(library) if library.parts().get(..2) != headers.parts().get(..2) => {
            Err(format!("has the device library of {library} with the headers of {headers}"))
        }
        _ => Ok((archive, headers)),
    }
}
