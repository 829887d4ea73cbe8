//! Lists OpenCL's platforms and devices, or says what to install.
//!
//! ```sh
//! cargo run --features opencl --example opencl_devices
//! ```

use std::{error::Error, ffi::c_void, process::ExitCode, ptr::null_mut};

use opencl_sys::*;

pub(crate) fn main() -> ExitCode {
    let Err(error) = list() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn list() -> Result<(), Box<dyn Error>> {
    println!("{}", load()?);
    let mut has_device = false;
    // SAFETY: each call gets a buffer of the size that it is told, and handles that OpenCL gave.
    unsafe {
        for platform in handles(|room, found, count| clGetPlatformIDs(room, found, count))? {
            let info = |name| {
                text(|size, value, needed| clGetPlatformInfo(platform, name, size, value, needed))
            };
            println!("{}: {}", info(CL_PLATFORM_NAME)?, info(CL_PLATFORM_VERSION)?);

            for device in handles(|room, found, count| {
                clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, room, found, count)
            })? {
                let name = text(|size, value, needed| {
                    clGetDeviceInfo(device, CL_DEVICE_NAME, size, value, needed)
                })?;
                let number = |name| {
                    let mut value: cl_ulong = 0;
                    let size = size_of_val(&value);
                    check(clGetDeviceInfo(device, name, size, (&raw mut value).cast(), null_mut()))
                        .map(|()| value)
                };
                let kind = match number(CL_DEVICE_TYPE)? & !CL_DEVICE_TYPE_DEFAULT {
                    CL_DEVICE_TYPE_CPU => "CPU",
                    CL_DEVICE_TYPE_GPU => "GPU",
                    _ => "other",
                };
                println!("  {name} ({kind}, {} MiB)", number(CL_DEVICE_GLOBAL_MEM_SIZE)? >> 20);
                has_device = true;
            }
        }
    }
    let advice = "no driver has a device on this machine\nInstall your GPU's, or one for the CPU:\n  \
                  sudo apt install pocl-opencl-icd";
    if has_device { Ok(()) } else { Err(advice.into()) }
}

fn check(code: cl_int) -> Result<(), String> {
    if code == CL_SUCCESS { Ok(()) } else { Err(error_message(code)) }
}

/// Calls `get` for the count, and then for the handles.
pub(crate) fn handles<T>(
    get: impl Fn(cl_uint, *mut *mut T, *mut cl_uint) -> cl_int,
) -> Result<Vec<*mut T>, String> {
    let mut count = 0;
    match get(0, null_mut(), &mut count) {
        CL_DEVICE_NOT_FOUND => return Ok(Vec::new()),
        code => check(code)?,
    }
    let mut found = vec![null_mut(); count as usize];
    if count > 0 {
        check(get(count, found.as_mut_ptr(), null_mut()))?;
    }
    Ok(found)
}

/// Calls `get` for the size, and then for the text.
pub(crate) fn text(
    get: impl Fn(usize, *mut c_void, *mut usize) -> cl_int,
) -> Result<String, String> {
    let mut size = 0;
    check(get(0, null_mut(), &mut size))?;
    let mut bytes = vec![0_u8; size];
    check(get(size, bytes.as_mut_ptr().cast(), null_mut()))?;
    Ok(String::from_utf8_lossy(&bytes).trim_end_matches('\0').to_owned())
}
