//! The functions that the headers define inline.
//!
//! The C versions call into the device archive, which needs nvcc to link. These versions call the host
//! library's entry points instead. Kernels get NVSHMEM's device state from `nvshmemx_cumodule_init` or
//! `nvshmemx_culibrary_init`.

use std::{
    ffi::{CStr, c_char, c_int, c_uint},
    process,
    ptr::null_mut,
};

use crate::{
    bindings::{self, *},
    driver::Driver,
    initializers::tag,
    releases::reads_cuda_device_id,
};

/// Initialises NVSHMEM with the launcher's bootstrap. As in C, a failure ends the process.
///
/// # Safety
///
/// No other thread may be calling NVSHMEM.
pub unsafe extern "C" fn nvshmem_init() {
    // SAFETY: the caller's promise. With no flags it takes no attributes.
    let status = unsafe { nvshmemx_init_attr(0, null_mut()) };
    if status != NVSHMEMX_SUCCESS {
        eprintln!("nvshmem_init failed: {} ({status})", status_name(status).to_string_lossy());
        process::exit(-1);
    }
}

/// Initialises NVSHMEM like `nvshmem_init`, and writes the level of thread support to `provided`. That
/// level doesn't depend on the requested one. On failure, returns the status, where the C version would
/// end the process.
///
/// # Safety
///
/// No other thread may be calling NVSHMEM, and `provided` has to be valid for a write.
pub unsafe extern "C" fn nvshmem_init_thread(_requested: c_int, provided: *mut c_int) -> c_int {
    // SAFETY: the caller's promises.
    unsafe {
        nvshmem_query_thread(provided);
        nvshmemx_init_attr(0, null_mut())
    }
}

/// Initialises NVSHMEM with a unique id or an MPI communicator. On failure, returns the status, where
/// the C version would end the process.
///
/// Success may mean only that the processes are bootstrapped. Call `nvshmemx_init_status` to see
/// whether initialisation is complete.
///
/// # Safety
///
/// No other thread may be calling NVSHMEM. `attributes` has to be null or valid, and hold what `flags` says.
pub unsafe extern "C" fn nvshmemx_init_attr(
    flags: c_uint,
    attributes: *mut nvshmemx_init_attr_t,
) -> c_int {
    // SAFETY: the caller's promises.
    unsafe {
        // Like the C version, accept attributes that weren't created from the initializer.
        let known = [1, 2].map(tag::<nvshmemx_init_attr_t>);
        if let Some(attributes) = attributes.as_mut().filter(|it| !known.contains(&it.version)) {
            attributes.version = tag::<nvshmemx_init_attr_t>(1);
            attributes.args.version = tag::<nvshmemx_init_args_t>(1);
            attributes.args.uid_args.version = tag::<nvshmemx_uniqueid_args_t>(1);
        }
        nvshmemx_hostlib_init_attr(flags, attributes)
    }
}

/// Calls the host library's initialisation. If the library [doesn't read
/// `cuda_device_id`](reads_cuda_device_id), this function selects that GPU first. As in C, the field
/// applies only to attributes that were created from `NVSHMEMX_INIT_ATTR_INITIALIZER`.
///
/// A linked program is compiled with its headers' team constants, so this function fails if the library
/// predefines fewer teams than those headers do.
///
/// # Safety
///
/// As for [`nvshmemx_init_attr`], and the attributes' `version` fields must be set.
pub unsafe extern "C" fn nvshmemx_hostlib_init_attr(
    flags: c_uint,
    attributes: *mut nvshmemx_init_attr_t,
) -> c_int {
    #[cfg(raw_teams)]
    if crate::teams_min() < NVSHMEM_TEAMS_MIN as c_int {
        eprintln!(
            "the program was built with team constants that NVSHMEM {} doesn't predefine\n\
             Use the release that it was linked to, or build it with NVSHMEM_LINK=load.",
            crate::releases::version(),
        );
        return NVSHMEMX_ERROR_NOT_SUPPORTED;
    }
    // SAFETY: the caller's promises.
    unsafe {
        let chosen = attributes.as_ref().filter(|it| it.version == tag::<nvshmemx_init_attr_t>(2));
        if let Some(device @ 0..) = chosen.map(|it| it.args.cuda_device_id)
            && !reads_cuda_device_id()
            && nvshmemx_init_status() < NVSHMEM_STATUS_IS_INITIALIZED
            && let Err(error) = Driver::get().and_then(|driver| driver.select(device))
        {
            eprintln!("cuda_device_id is {device}, and that GPU can't be selected: {error}");
            return NVSHMEMX_ERROR_GPU_NOT_SELECTED;
        }
        bindings::nvshmemx_hostlib_init_attr(flags, attributes)
    }
}

/// Undoes one initialisation.
///
/// # Safety
///
/// `nvshmemx_init_status` must have reached `NVSHMEM_STATUS_IS_INITIALIZED`, and every process must
/// call this function.
pub unsafe extern "C" fn nvshmem_finalize() {
    // SAFETY: the caller's promise.
    unsafe { nvshmemx_hostlib_finalize() }
}

/// The name of a status, as a static C string.
pub extern "C" fn nvshmemx_status_string(status: c_int) -> *const c_char {
    status_name(status).as_ptr()
}

fn status_name(status: c_int) -> &'static CStr {
    match status {
        NVSHMEMX_SUCCESS => c"NVSHMEMX_SUCCESS",
        NVSHMEMX_ERROR_INVALID_VALUE => c"NVSHMEMX_ERROR_INVALID_VALUE",
        NVSHMEMX_ERROR_OUT_OF_MEMORY => c"NVSHMEMX_ERROR_OUT_OF_MEMORY",
        NVSHMEMX_ERROR_NOT_SUPPORTED => c"NVSHMEMX_ERROR_NOT_SUPPORTED",
        NVSHMEMX_ERROR_SYMMETRY => c"NVSHMEMX_ERROR_SYMMETRY",
        NVSHMEMX_ERROR_GPU_NOT_SELECTED => c"NVSHMEMX_ERROR_GPU_NOT_SELECTED",
        NVSHMEMX_ERROR_COLLECTIVE_LAUNCH_FAILED => c"NVSHMEMX_ERROR_COLLECTIVE_LAUNCH_FAILED",
        NVSHMEMX_ERROR_INTERNAL => c"NVSHMEMX_ERROR_INTERNAL",
        _ => c"NVSHMEMX_ERROR_<unknown>",
    }
}
