//! The SDKs that the command knows.

use clap::ValueEnum;
use mlfind_core::{
    sdk::{CUDA, NVSHMEM, ONEDNN, OPENCL, Sdk, TENSORFLOW, TENSORRT},
    search::Search,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Kind {
    #[value(alias = "dnnl")]
    Onednn,
    Tensorrt,
    Tensorflow,
    Nvshmem,
    Opencl,
    Cuda,
}

impl Kind {
    pub(crate) fn sdk(self) -> &'static Sdk {
        match self {
            Self::Onednn => &ONEDNN,
            Self::Tensorrt => &TENSORRT,
            Self::Tensorflow => &TENSORFLOW,
            Self::Nvshmem => &NVSHMEM,
            Self::Opencl => &OPENCL,
            Self::Cuda => &CUDA,
        }
    }

    pub(crate) fn search(self) -> Search {
        Search::new(self.sdk())
    }
}
