//! Extension functions. ICD loaders don't export them, because each platform has its own
//! implementation.
//!
//! Each function here is named after a C function. It takes a platform, and returns a typed pointer to
//! that platform's implementation, or `None`. A platform may return a pointer for an extension that a
//! device lacks, so check the device's extensions first. The platform must come from
//! `clGetPlatformIDs`.
//!
//! ```no_run
//! # use opencl_sys::*;
//! # unsafe fn f(platform: cl_platform_id, context: cl_context, spir_v: &[u8]) {
//! // SAFETY: the platform and the context are live, and the module has that many bytes.
//! let program = unsafe {
//!     let create = extension::clCreateProgramWithILKHR(platform).expect("no cl_khr_il_program");
//!     create(context, spir_v.as_ptr().cast(), spir_v.len(), std::ptr::null_mut())
//! };
//! # }
//! ```

#![allow(non_snake_case, clippy::missing_safety_doc, clippy::type_complexity)]

use std::{ffi::c_void, mem};

use crate::{bindings::*, is_available};

macro_rules! functions {
    (
        extern $abi:literal;
        $($(#[$attribute:meta])* pub fn $name:ident($($parameter:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)*
    ) => {$(
        #[doc = concat!("Returns the platform's `", stringify!($name), "`, if it has one.")]
        ///
        $(#[$attribute])*
        #[inline]
        pub unsafe fn $name(
            platform: cl_platform_id,
        ) -> Option<unsafe extern $abi fn($($parameter: $type),*) $(-> $result)?> {
            // SAFETY: the caller guarantees a valid platform. The address is a function of this type,
            // or null, which becomes `None`.
            unsafe {
                mem::transmute::<*mut c_void, Option<unsafe extern $abi fn($($type),*) $(-> $result)?>>(
                    address(platform, concat!(stringify!($name), "\0")),
                )
            }
        }
    )*};
}

include!(concat!(env!("OUT_DIR"), "/extensions.rs"));

/// # Safety
///
/// `platform` is valid, and `name` ends in a NUL.
#[allow(deprecated)]
unsafe fn address(platform: cl_platform_id, name: &str) -> *mut c_void {
    // SAFETY: guaranteed by the caller. Loaders before OpenCL 1.2 have only the second function.
    unsafe {
        if is_available("clGetExtensionFunctionAddressForPlatform") {
            clGetExtensionFunctionAddressForPlatform(platform, name.as_ptr().cast())
        } else {
            clGetExtensionFunctionAddress(name.as_ptr().cast())
        }
    }
}
