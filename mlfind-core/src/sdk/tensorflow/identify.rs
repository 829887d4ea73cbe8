//! Reads the version of an open TensorFlow library.

use std::ffi::{CStr, c_char};

use crate::{Version, runtime::Candidate};

/// Returns the library's version. The `-sys` crate and `mlfind doctor` share this check.
///
/// # Errors
///
/// Fails if the library isn't TensorFlow.
pub fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    // SAFETY: every release has this function, and it returns a static C string.
    let reported = unsafe {
        let version = library.get::<unsafe extern "C" fn() -> *const c_char>(c"TF_Version")?;
        CStr::from_ptr(version()).to_string_lossy()
    };
    // The version may have a suffix, as in `2.20.0-rc1`.
    Version::leading(&reported).ok_or_else(|| format!("reports the version {reported:?}"))
}
