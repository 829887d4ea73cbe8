//! A module on the GPU, registered with NVSHMEM.

use std::{ffi::CStr, ptr::null_mut};

use super::{Error, Image, Kernel, launch::Queue};
use crate::{
    bindings::*,
    driver::{self, Driver, call},
};

/// A module that is loaded on the GPU and initialised with NVSHMEM's device state.
///
/// Dropping it waits for its collective launches, unregisters it and unloads it.
#[derive(Debug)]
pub struct Module {
    pub(super) driver: &'static Driver,
    pub(super) queue: Queue,
    name: &'static str,
    raw: CUmodule,
}

impl Image {
    /// Loads the module into the current context, and passes it to `nvshmemx_cumodule_init`.
    ///
    /// # Safety
    ///
    /// Whenever the module is loaded, used or dropped, the context that NVSHMEM was initialised in must
    /// be current, and no other thread may be calling NVSHMEM. Drop the module before
    /// `nvshmem_finalize`.
    ///
    /// # Errors
    ///
    /// If [`check`](Self::check) fails, NVSHMEM isn't initialised, or the module has no code for the GPU.
    pub unsafe fn load(&self) -> Result<Module, Error> {
        self.check()?;
        let name = self.name;
        // SAFETY: the caller's promise.
        if unsafe { nvshmemx_init_status() } < NVSHMEM_STATUS_IS_INITIALIZED {
            return Err(Error(format!(
                "the module {name} can't be loaded: NVSHMEM is not initialised\n\
                 Make a GPU's context current, and then call nvshmem_init or nvshmemx_init_attr."
            )));
        }
        let driver = Driver::get()?;
        let (queue, mut raw) = (Queue::new(driver)?, null_mut());
        // SAFETY: the bytes are a fat binary, and the module is the driver's. The rest is the caller's promise.
        unsafe {
            match (driver.cuModuleLoadData)(&mut raw, self.bytes.as_ptr().cast()) {
                driver::ERROR_NO_BINARY_FOR_GPU => return Err(self.lacks_architecture(driver)?),
                status => driver.check("cuModuleLoadData", status)?,
            }
            let status = nvshmemx_cumodule_init(raw);
            if status != NVSHMEMX_SUCCESS {
                call!(driver.cuModuleUnload(raw))?;
                return Err(Error(format!(
                    "nvshmemx_cumodule_init gave {status} for the module {name}\n\
                     To see why, set NVSHMEM_DEBUG=INFO."
                )));
            }
        }
        Ok(Module { driver, queue, name, raw })
    }

    fn lacks_architecture(&self, driver: &Driver) -> Result<Error, Error> {
        let major = driver.attribute(driver::COMPUTE_CAPABILITY_MAJOR)?;
        let minor = driver.attribute(driver::COMPUTE_CAPABILITY_MINOR)?;
        Ok(Error(format!(
            "the module {} has no code for this GPU, which is sm_{major}{minor}: it was built for {}\n\
             Build the program with NVSHMEM_CUDA_ARCHS={major}{minor}.",
            self.name, self.architectures,
        )))
    }
}

impl Module {
    /// Looks up a kernel by name. The kernel must be declared `extern "C" __global__`.
    ///
    /// # Errors
    ///
    /// If the module has no such kernel.
    pub fn kernel(&self, name: &CStr) -> Result<Kernel<'_>, Error> {
        let mut raw = null_mut();
        // SAFETY: the module is loaded, and the name is a C string.
        match unsafe { (self.driver.cuModuleGetFunction)(&mut raw, self.raw, name.as_ptr()) } {
            driver::ERROR_NOT_FOUND => Err(Error(format!(
                "the module {} has no kernel {name:?}\n\
                 Declare the kernel `extern \"C\"`, or C++ gives it another name.",
                self.name
            ))),
            status => self.driver.check("cuModuleGetFunction", status),
        }?;
        Ok(Kernel { module: self, raw })
    }

    /// Returns the driver's handle, for functions such as `cuModuleGetGlobal`.
    pub fn as_raw(&self) -> CUmodule {
        self.raw
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        self.queue.wait();
        // SAFETY: guaranteed by the caller of `load`. NVSHMEM writes to a module while it is
        // registered, so the module stays loaded if unregistering fails.
        unsafe {
            if nvshmemx_cumodule_finalize(self.raw) == NVSHMEMX_SUCCESS {
                (self.driver.cuModuleUnload)(self.raw);
            }
        }
    }
}
