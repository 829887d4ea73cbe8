//! The SDKs that the command knows.

use clap::ValueEnum;
use mlfind_core::{
    build::{self, Script, SysCrate},
    sdk::{CUDA, NVSHMEM, ONEDNN, OPENCL, Sdk, TENSORFLOW, TENSORRT},
    search::Search,
    tensorflow::TensorFlow,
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

    /// The search that the SDK's crate makes, with default features and this version.
    pub(crate) fn search(
        self,
        script: &Script,
        version: Option<&str>,
    ) -> Result<Search, build::Error> {
        let (env, plain) = (script.env(), Search::new(self.sdk()));
        if env.path("MLFIND_SYSROOT").is_some_and(|it| it.is_relative() || !it.is_dir()) {
            return Err(script.bad_variable("MLFIND_SYSROOT", "the absolute path of a folder"));
        }
        let needs_archive = SysCrate::needs_archive(script, self.sdk())?;
        let narrowed = |search: Search| {
            let search = version.into_iter().fold(search, Search::version);
            if needs_archive { search.require_archive() } else { search }
        };
        // An install with no C API still serves ops, if there is no other.
        let with_c_api = (self == Self::Tensorflow).then(|| narrowed(TensorFlow::for_c_api()));
        Ok(with_c_api.filter(|it| it.find(env).is_ok()).unwrap_or_else(|| narrowed(plain)))
    }
}
