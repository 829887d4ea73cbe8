//! Infers an OpenCL loader's version from its exports, because no function reports the version.

use super::RELEASES;
use crate::{Version, runtime::Candidate};

/// Returns the loader's version. The `-sys` crate and `mlfind doctor` share this check.
///
/// # Errors
///
/// Fails if the library isn't an OpenCL loader.
pub fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    let newest = RELEASES.iter().find(|(function, _)| library.has(function));
    newest.map(|(_, version)| *version).ok_or_else(|| {
        library
            .address(c"clGetPlatformIDs")
            .err()
            .unwrap_or_else(|| "is not an OpenCL loader".into())
    })
}
