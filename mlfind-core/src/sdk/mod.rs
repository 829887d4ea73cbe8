//! SDKs, described as data with a few hooks. One search and one loader read every description.

pub(crate) mod advice;
mod description;
mod flavor;
mod hooks;
mod version_source;

pub(crate) mod cuda;
pub(crate) mod nvshmem;
pub(crate) mod onednn;
pub(crate) mod opencl;
pub(crate) mod tensorflow;
pub(crate) mod tensorrt;

pub use cuda::CUDA;
pub use description::{Layout, Sdk};
pub use flavor::{Flavor, UnknownFlavor};
pub use hooks::{BuiltFor, Hooks, Need, SourceBuild, StaticLink};
pub use nvshmem::NVSHMEM;
pub use onednn::ONEDNN;
pub use opencl::OPENCL;
pub use tensorflow::TENSORFLOW;
pub use tensorrt::TENSORRT;
pub use version_source::VersionSource;
