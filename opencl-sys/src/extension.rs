//! Extension functions, which loaders don't export: each platform has its own.
//!
//! Each function here has the C function's name, takes a platform, and gives that platform's function
//! with its type, or `None`. A platform may give one for an extension that a device lacks, so ask the
//! device first. The platform has to be one that `clGetPlatformIDs` gave.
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
            // SAFETY: the platform is the caller's duty. This is the function's type, and null is `None`.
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
    // SAFETY: the caller's promise. Loaders before 1.2 have only the second.
    unsafe {
        if is_available("clGetExtensionFunctionAddressForPlatform") {
            clGetExtensionFunctionAddressForPlatform(platform, name.as_ptr().cast())
        } else {
            clGetExtensionFunctionAddress(name.as_ptr().cast())
        }
    }
}
