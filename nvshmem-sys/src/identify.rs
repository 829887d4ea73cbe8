//! Queries a candidate library for its NVSHMEM version.

use mlfind_core::{Version, internal::nvshmem, runtime::Candidate};

use crate::nvshmemx_vendor_get_version_info;

pub(crate) fn identify(library: &Candidate<'_>) -> Result<Version, String> {
    let bound =
        [(c"nvshmemx_vendor_get_version_info", Some(nvshmemx_vendor_get_version_info as _))];
    nvshmem::identify(&library.with_bound(&bound))
}
