//! Error codes as text.

use mlfind_core::{Environment, internal::opencl::driver_advice};

use crate::{CL_PLATFORM_NOT_FOUND_KHR, LOADER, cl_int};

const ERROR_NAMES: &[(cl_int, &str)] = &include!(concat!(env!("OUT_DIR"), "/errors.rs"));

/// Returns the name of an error code, or `None` if no header defines the code.
///
/// ```
/// assert_eq!(opencl_sys::error_name(-11), Some("CL_BUILD_PROGRAM_FAILURE"));
/// assert_eq!(opencl_sys::error_name(-9999), None);
/// ```
pub fn error_name(code: cl_int) -> Option<&'static str> {
    ERROR_NAMES.iter().find(|(known, _)| *known == code).map(|(_, name)| *name)
}

/// Returns a message for an error code. For -1001, which means that no driver was found, the message
/// includes a command that fixes the problem.
///
/// ```
/// assert_eq!(opencl_sys::error_message(-30), "CL_INVALID_VALUE (-30)");
/// assert!(opencl_sys::error_message(-1001).contains("finds no driver"));
/// ```
pub fn error_message(code: cl_int) -> String {
    let named = format!("{} ({code})", error_name(code).unwrap_or("an unknown OpenCL error"));
    if code == CL_PLATFORM_NOT_FOUND_KHR {
        let advice = driver_advice(LOADER.get().map(|it| it.path()), &Environment::current());
        format!("{named}: OpenCL's loader finds no driver\n{advice}")
    } else {
        named
    }
}
