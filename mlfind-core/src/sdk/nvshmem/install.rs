//! The parts of an NVSHMEM that kernels need.

use std::path::{Path, PathBuf};

use crate::{
    files::names_in,
    sdk::{NVSHMEM, cuda},
    search::{Install, Search},
};

/// One NVSHMEM.
#[derive(Debug, Clone)]
pub struct Nvshmem(Install);

impl Nvshmem {
    /// Takes what a search for [`NVSHMEM`] found.
    pub fn new(install: Install) -> Self {
        Self(install)
    }

    /// Its release, its include and library folders, and the rule that found it.
    pub fn install(&self) -> &Install {
        &self.0
    }

    /// `libnvshmem_device.a`, for nvcc to link.
    pub fn device_archive(&self) -> Option<&Path> {
        self.0.libraries().iter().find(|it| it.name() == "nvshmem_device")?.archive()
    }

    /// `libnvshmem_device.bc`, for compilers that are built on LLVM.
    pub fn device_bitcode(&self) -> Option<PathBuf> {
        Some(self.0.lib_dir()?.join("libnvshmem_device.bc")).filter(|it| it.is_file())
    }

    /// The files of its bootstraps and transports.
    pub fn plugins(&self) -> Vec<PathBuf> {
        let Some(folder) = self.0.lib_dir() else { return Vec::new() };
        let is_plugin = |file: &str| NVSHMEM.opened_by_name.iter().any(|it| file.starts_with(it));
        names_in(folder, &is_plugin).iter().map(|file| folder.join(file)).collect()
    }

    /// A search for CUDA's headers, of the major version that this was built for if that is known.
    pub fn cuda(&self) -> Search {
        cuda::search_for(&self.0)
    }
}
