//! Asks a library which NVSHMEM it is.

use std::ffi::c_int;

use crate::{Version, runtime::Candidate};

type GetVersion = unsafe extern "C" fn(*mut c_int, *mut c_int, *mut c_int);

/// Returns the library's version. Both the crate and the doctor use this check.
///
/// # Errors
///
/// Fails if the library isn't NVSHMEM, or is a release that can't work.
pub fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    let (mut major, mut minor, mut patch) = (0, 0, 0);
    // SAFETY: every release has this function, which only writes three numbers and needs no init.
    unsafe {
        library.get::<GetVersion>(c"nvshmemx_vendor_get_version_info")?(
            &mut major, &mut minor, &mut patch,
        );
    }
    // The 3.1 wheel asks for its plugins by names that it doesn't ship, and then crashes.
    let has = |file| library.path().with_file_name(file).exists();
    if (major, minor) < (3, 2)
        && has("nvshmem_bootstrap_uid.so.3")
        && !has("nvshmem_bootstrap_uid.so")
    {
        return Err("can't load its own plugins\nInstall 3.2 or newer.".to_owned());
    }
    Ok(Version::new(major.unsigned_abs(), minor.unsigned_abs(), patch.unsigned_abs()))
}
