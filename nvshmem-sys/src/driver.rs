//! The few functions of CUDA's driver that modules and launches need. The driver is opened on first use.

use std::{
    ffi::{CStr, c_char, c_int, c_uint, c_void},
    mem::ManuallyDrop,
    ptr::{null, null_mut},
    sync::OnceLock,
};

use crate::kernels::Error;

/// A context, module, function, stream or event.
pub(crate) type Handle = *mut c_void;

/// Values of `CUdevice_attribute`.
pub(crate) const MULTIPROCESSOR_COUNT: c_int = 16;
pub(crate) const COMPUTE_CAPABILITY_MAJOR: c_int = 75;
pub(crate) const COMPUTE_CAPABILITY_MINOR: c_int = 76;
pub(crate) const COOPERATIVE_LAUNCH: c_int = 95;

pub(crate) const STREAM_NON_BLOCKING: c_uint = 1;
pub(crate) const EVENT_DISABLE_TIMING: c_uint = 2;
pub(crate) const ERROR_NO_BINARY_FOR_GPU: c_int = 209;
pub(crate) const ERROR_NOT_FOUND: c_int = 500;

macro_rules! functions {
    ($($name:ident($($parameter:ty),*);)*) => {
        #[allow(non_snake_case)]
        #[derive(Debug)]
        pub(crate) struct Driver {
            $(pub(crate) $name: unsafe extern "system" fn($($parameter),*) -> c_int,)*
        }

        impl Driver {
            fn open() -> Result<Self, libloading::Error> {
                // SAFETY: this is NVIDIA's driver, which stays open, and these are the types in `cuda.h`.
                unsafe {
                    let library = ManuallyDrop::new(libloading::Library::new("libcuda.so.1")?);
                    Ok(Self { $($name: *library.get(stringify!($name))?,)* })
                }
            }
        }
    };
}

functions! {
    cuCtxGetDevice(*mut c_int);
    cuCtxGetStreamPriorityRange(*mut c_int, *mut c_int);
    cuCtxSetCurrent(Handle);
    cuDeviceGet(*mut c_int, c_int);
    cuDeviceGetAttribute(*mut c_int, c_int, c_int);
    cuDevicePrimaryCtxRetain(*mut Handle, c_int);
    cuEventCreate(*mut Handle, c_uint);
    cuEventDestroy_v2(Handle);
    cuEventRecord(Handle, Handle);
    cuGetErrorName(c_int, *mut *const c_char);
    cuInit(c_uint);
    cuLaunchCooperativeKernel(Handle, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, Handle, *mut *mut c_void);
    cuLaunchKernel(Handle, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, c_uint, Handle, *mut *mut c_void, *mut *mut c_void);
    cuModuleGetFunction(*mut Handle, Handle, *const c_char);
    cuModuleLoadData(*mut Handle, *const c_void);
    cuModuleUnload(Handle);
    cuOccupancyMaxActiveBlocksPerMultiprocessor(*mut c_int, Handle, c_int, usize);
    cuStreamCreateWithPriority(*mut Handle, c_uint, c_int);
    cuStreamDestroy_v2(Handle);
    cuStreamSynchronize(Handle);
    cuStreamWaitEvent(Handle, Handle, c_uint);
}

/// Calls a driver function, and turns a failure into an error that names the function.
macro_rules! call {
    ($driver:ident.$name:ident($($argument:expr),*)) => {
        $driver.check(stringify!($name), ($driver.$name)($($argument),*))
    };
}
pub(crate) use call;

impl Driver {
    pub(crate) fn get() -> Result<&'static Self, Error> {
        static DRIVER: OnceLock<Driver> = OnceLock::new();
        if let Some(driver) = DRIVER.get() {
            return Ok(driver);
        }
        let driver = Self::open().map_err(|error| {
            let cause = std::error::Error::source(&error).unwrap_or(&error);
            Error(format!(
                "NVIDIA's driver can't be opened: {cause}\nTo learn how to install it, run\n  mlfind doctor nvshmem"
            ))
        })?;
        Ok(DRIVER.get_or_init(|| driver))
    }

    pub(crate) fn check(&self, function: &str, status: c_int) -> Result<(), Error> {
        if status == 0 {
            return Ok(());
        }
        let mut name = null();
        // SAFETY: the driver writes a static C string, or null for a status that it doesn't know.
        let name = unsafe {
            (self.cuGetErrorName)(status, &mut name);
            if name.is_null() { c"an unknown error" } else { CStr::from_ptr(name) }
        };
        Err(Error(format!("{function} gave {} ({status})", name.to_string_lossy())))
    }

    /// An attribute of the GPU whose context is current.
    pub(crate) fn attribute(&self, attribute: c_int) -> Result<c_int, Error> {
        let (mut device, mut value) = (0, 0);
        // SAFETY: each call only writes a number.
        unsafe {
            call!(self.cuCtxGetDevice(&mut device))?;
            call!(self.cuDeviceGetAttribute(&mut value, attribute, device))?;
        }
        Ok(value)
    }

    /// Makes a GPU's primary context current, as `cudaSetDevice` does.
    pub(crate) fn select(&self, ordinal: c_int) -> Result<(), Error> {
        let (mut device, mut context) = (0, null_mut());
        // SAFETY: each call receives the previous call's output. The context is never released.
        unsafe {
            call!(self.cuInit(0))?;
            call!(self.cuDeviceGet(&mut device, ordinal))?;
            call!(self.cuDevicePrimaryCtxRetain(&mut context, device))?;
            call!(self.cuCtxSetCurrent(context))
        }
    }
}
