//! How an install was built, as its `dnnl_config.h` says.

use mlfind_core::{
    build::{Bindings, Error, Script},
    search::Install,
};

/// Each is what follows `DNNL_RUNTIME_` in its constant's name, in lower case.
pub(crate) struct Runtimes {
    /// `none`, `seq`, `omp`, `tbb`, `threadpool` or `sycl`.
    pub(crate) cpu: String,
    /// The same as `cpu`, except that `sycl` has `tbb` here.
    pub(crate) cpu_threading: String,
    /// `none`, `ocl`, `sycl` or `ze`.
    pub(crate) gpu: String,
}

impl Runtimes {
    pub(crate) fn read(install: &Install) -> Option<Self> {
        let defines = install.defines("oneapi/dnnl/dnnl_config.h")?;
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

    /// Tells dependents: their build scripts in `DEP_*`, and their code under the C names.
    pub(crate) fn publish(
        &self,
        script: &mut Script,
        bindings: &mut Bindings,
    ) -> Result<(), Error> {
        for (key, value) in [
            ("CPU_RUNTIME", &self.cpu),
            ("CPU_THREADING_RUNTIME", &self.cpu_threading),
            ("GPU_RUNTIME", &self.gpu),
        ] {
            script.metadata(key, value)?;
            let value = value.to_ascii_uppercase();
            bindings.add_items(&format!(
                "pub const DNNL_{key}: ::core::ffi::c_uint = DNNL_RUNTIME_{value};"
            ));
        }
        Ok(())
    }
}
