//! Reads the version of an open TensorRT library.

use std::ffi::CStr;

use crate::{Version, runtime::Candidate};

/// Returns the library's version. The `-sys` crate and `mlfind doctor` share this check.
///
/// # Errors
///
/// Fails if the library isn't TensorRT.
pub fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    let ask = |name: &CStr| {
        // SAFETY: in every release each of the version getters has this type, and no precondition.
        unsafe {
            library.get::<unsafe extern "C" fn() -> i32>(name).map(|get| get().unsigned_abs())
        }
    };
    let Ok(major) = ask(c"getInferLibMajorVersion") else {
        // Before 10 there is only one number, with a single digit for the minor version.
        let packed = ask(c"getInferLibVersion")?;
        return Ok(Version::new(packed / 1000, packed / 100 % 10, packed % 100));
    };
    let (minor, patch) = (ask(c"getInferLibMinorVersion")?, ask(c"getInferLibPatchVersion")?);
    let version = Version::from_parts(&[major, minor, patch, ask(c"getInferLibBuildVersion")?]);
    version.ok_or_else(|| "reports no version".to_owned())
}
