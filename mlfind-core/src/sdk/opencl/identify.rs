//! Tells a loader's version by what it exports. It has no function that says.

use super::RELEASES;
use crate::{Version, runtime::Candidate};

/// The version check of the crate and the doctor.
///
/// # Errors
///
/// If it is no OpenCL loader.
pub fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    let newest = RELEASES.iter().find(|(function, _)| library.has(function));
    newest.map(|(_, version)| *version).ok_or_else(|| {
        library.address(c"clGetPlatformIDs").err().unwrap_or_else(|| "is no OpenCL loader".into())
    })
}
