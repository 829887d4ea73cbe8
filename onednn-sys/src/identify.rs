//! Asks a library which oneDNN it is.

use std::path::Path;

use mlfind_core::{Version, runtime::Candidate, shell_word};

use crate::{SDK_VERSION, bindings::*};

type GetVersion = unsafe extern "C" fn() -> *const dnnl_version_t;
type CountEngines = unsafe extern "C" fn(dnnl_engine_kind_t) -> usize;

pub(crate) fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    // SAFETY: every release has this function, and it returns a static `dnnl_version_t`.
    let reported = unsafe {
        let version = library.function::<GetVersion>(c"dnnl_version", dnnl_version)?;
        version().as_ref().ok_or("reports no version")?
    };
    let [major, minor, patch] =
        [reported.major, reported.minor, reported.patch].map(i32::unsigned_abs);
    if major == SDK_VERSION.major() && reported.cpu_runtime == DNNL_RUNTIME_SYCL {
        check_sycl_devices(library)?;
    }
    Ok(Version::new(major, minor, patch))
}

/// A SYCL build reaches even the CPU through an OpenCL driver. Intel's wheels bring one and don't
/// register it, and only a variable can: setting that here would race with the program's threads.
fn check_sycl_devices(library: &Candidate<'_>) -> Result<(), String> {
    // SAFETY: this is the function of that name, and it takes any kind of engine.
    let has_device = unsafe {
        let count =
            library.function::<CountEngines>(c"dnnl_engine_get_count", dnnl_engine_get_count)?;
        count(dnnl_cpu) > 0 || count(dnnl_gpu) > 0
    };
    if has_device {
        return Ok(());
    }
    let folder = library.path().parent().unwrap_or(Path::new(""));
    let drivers = ["libintelocl.so", "../../../compiler/latest/lib/libintelocl.so"];
    let remedy = match drivers.iter().map(|it| folder.join(it)).find(|it| it.is_file()) {
        Some(driver) => {
            format!("Name its CPU driver with\n  export OCL_ICD_FILENAMES={}", shell_word(&driver))
        }
        None => "Install Intel's OpenCL driver for the CPU or the GPU.".to_owned(),
    };
    Err(format!("is a SYCL build, and finds no device\n{remedy}"))
}
