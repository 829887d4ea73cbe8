//! The functions that the headers define inline.
//!
//! C's call into the device archive, which takes nvcc to link. These call the host library's own entry
//! points. Kernels get the device's state from `nvshmemx_cumodule_init` or `nvshmemx_culibrary_init`.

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

/// Initialises NVSHMEM by the launcher's bootstrap. As in C, a failure ends the process.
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

/// The same, and tells the level of thread support, which doesn't depend on the request. Where C's
/// would end the process, this returns the status.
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

/// Initialises NVSHMEM by a unique id or an MPI communicator. Where C's would end the process, this
/// returns the status.
///
/// Success may mean only that the processes have found each other. `nvshmemx_init_status` tells.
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
        // C's also takes attributes that didn't start from the initializer.
        let known = [1, 2].map(tag::<nvshmemx_init_attr_t>);
        if let Some(attributes) = attributes.as_mut().filter(|it| !known.contains(&it.version)) {
            attributes.version = tag::<nvshmemx_init_attr_t>(1);
            attributes.args.version = tag::<nvshmemx_init_args_t>(1);
            attributes.args.uid_args.version = tag::<nvshmemx_uniqueid_args_t>(1);
        }
        nvshmemx_hostlib_init_attr(flags, attributes)
    }
}

/// The host library's initialisation. It also has `cuda_device_id` choose the GPU on a library that
/// [doesn't read that field](reads_cuda_device_id). As in C, the field counts only in attributes that
/// started from `NVSHMEMX_INIT_ATTR_INITIALIZER`.
///
/// A linked program has its headers' team constants, so it fails on a library that predefines fewer teams.
///
/// # Safety
///
/// As for [`nvshmemx_init_attr`], and the attributes have to have their `version` fields set.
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
/// `nvshmemx_init_status` has to have reached `NVSHMEM_STATUS_IS_INITIALIZED`, and every process has to call this.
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
