//! Reads the version of an open oneDNN library.

use std::{
    ffi::{c_char, c_int, c_uint},
    path::Path,
};

use crate::{
    Environment, Version,
    runtime::{Candidate, process::loaded_path},
    sdk::opencl,
};

/// `dnnl_version_t`. Releases before 2.0 may end after `hash`.
#[repr(C)]
struct Reported {
    numbers: [c_int; 3],
    hash: *const c_char,
    cpu_runtime: c_uint,
}

const RUNTIME_SYCL: c_uint = 512;

/// The values of `dnnl_engine_kind_t`, which 2.x and 3.x share.
pub(super) const ENGINE_KINDS: [(c_int, &str); 2] = [(1, "CPU"), (2, "GPU")];

/// Returns the library's version. The `-sys` crate and `mlfind doctor` share this check.
///
/// # Errors
///
/// Fails if the library isn't oneDNN, or is a SYCL build that finds no device.
pub fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    // SAFETY: every release has this function, and it returns a static `dnnl_version_t`.
    let ([major, minor, patch], is_sycl) = unsafe {
        let reported = library.get::<unsafe extern "C" fn() -> *const Reported>(c"dnnl_version")?();
        if reported.is_null() {
            return Err("reports no version".to_owned());
        }
        let numbers = (*reported).numbers;
        (numbers, numbers[0] >= 2 && (*reported).cpu_runtime == RUNTIME_SYCL)
    };
    if is_sycl {
        check_sycl_devices(library)?;
    }
    Ok(Version::new(major.unsigned_abs(), minor.unsigned_abs(), patch.unsigned_abs()))
}

/// A SYCL build needs an OpenCL driver even for the CPU. Intel's wheels include a driver but don't
/// register it. Only an environment variable can register it, and setting a variable here would
/// race with the program's threads.
fn check_sycl_devices(library: &Candidate<'_>) -> Result<(), String> {
    // SAFETY: this is the function's type, and it takes any kind of engine.
    let has_device = unsafe {
        let count =
            library.get::<unsafe extern "C" fn(c_int) -> usize>(c"dnnl_engine_get_count")?;
        ENGINE_KINDS.iter().any(|(kind, _)| count(*kind) > 0)
    };
    if has_device {
        return Ok(());
    }
    let dir = library.path().parent().unwrap_or(Path::new(""));
    let drivers = ["libintelocl.so", "../../../compiler/latest/lib/libintelocl.so"];
    let remedy = match drivers.iter().map(|it| dir.join(it)).find(|it| it.is_file()) {
        Some(driver) => {
            // If another SDK or crate loaded OpenCL first, the process's OpenCL loader isn't the
            // install's own.
            let env = Environment::current();
            let loader = loaded_path("libOpenCL.so.1", &env).unwrap_or_default();
            let command = opencl::drivers::name_driver(&driver, &loader, &env);
            format!("Name its CPU driver with\n  {command}")
        }
        None => "Install Intel's OpenCL driver for the CPU or the GPU.".to_owned(),
    };
    Err(format!("is a SYCL build, and finds no device\n{remedy}"))
}
