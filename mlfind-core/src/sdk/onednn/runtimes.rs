//! How an install was built, as its `dnnl_config.h` says.

use std::path::PathBuf;

use crate::defines::Defines;

/// The runtimes that oneDNN was built with. Each value is the lower-case suffix of a
/// `DNNL_RUNTIME_*` constant.
#[derive(Debug)]
pub struct Runtimes {
    /// `none`, `seq`, `omp`, `tbb`, `threadpool` or `sycl`.
    pub cpu: String,
    /// The same as `cpu`, except that `sycl` has `tbb` here.
    pub cpu_threading: String,
    /// `none`, `ocl`, `sycl` or `ze`.
    pub gpu: String,
}

impl Runtimes {
    /// Reads `dnnl_config.h`, if one of the directories has it.
    pub fn read(include_dirs: &[PathBuf]) -> Option<Self> {
        let read = |dir: &PathBuf| Defines::read(&dir.join("oneapi/dnnl/dnnl_config.h")).ok();
        let defines = include_dirs.iter().find_map(read)?;
        let runtime = |name| {
            let value = defines.text(name)?.strip_prefix("DNNL_RUNTIME_")?;
            Some(value.replace("DPCPP", "SYCL").to_ascii_lowercase())
        };
        Some(Self {
            cpu: runtime("DNNL_CPU_RUNTIME")?,
            cpu_threading: runtime("DNNL_CPU_THREADING_RUNTIME")?,
            gpu: runtime("DNNL_GPU_RUNTIME")?,
        })
    }
}
