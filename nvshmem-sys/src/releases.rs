//! Differences between NVSHMEM 3 releases that can't be detected by the presence of a function. Like
//! any other call, each accessor loads the library, and aborts if that fails.

use std::ffi::c_int;

use crate::{Version, bindings::*};

/// The loaded library's version.
pub(crate) fn version() -> Version {
    let (mut major, mut minor, mut patch) = (0, 0, 0);
    // SAFETY: this only writes three numbers, and needs no initialisation.
    unsafe { nvshmemx_vendor_get_version_info(&mut major, &mut minor, &mut patch) };
    Version::new(major.unsigned_abs(), minor.unsigned_abs(), patch.unsigned_abs())
}

fn is_at_least(minor: u32) -> bool {
    version() >= Version::new(3, minor, 0)
}

/// Returns the loaded library's `NVSHMEM_TEAMS_MIN`, the number of predefined teams. Teams that a
/// program creates are numbered from this value.
pub fn teams_min() -> c_int {
    [(9, 9), (7, 7)].iter().find(|(minor, _)| is_at_least(*minor)).map_or(6, |(_, teams)| *teams)
}

fn predefined(team: nvshmem_team_t) -> Option<nvshmem_team_t> {
    (team < teams_min()).then_some(team)
}

/// `NVSHMEM_TEAM_MC_SHARED`, if the loaded library has that team, which was added in 3.7.
pub fn team_mc_shared() -> Option<nvshmem_team_t> {
    predefined(6)
}

/// `NVSHMEM_TEAM_CFT_SHARED`, if the loaded library has that team, which was added in 3.9.
pub fn team_cft_shared() -> Option<nvshmem_team_t> {
    predefined(7)
}

/// `NVSHMEM_TEAM_CFT_MC_SHARED`, if the loaded library has that team, which was added in 3.9.
pub fn team_cft_mc_shared() -> Option<nvshmem_team_t> {
    predefined(8)
}

/// Returns whether the loaded library reads `cuda_device_id` in the initialisation arguments, as 3.5
/// and later do.
///
/// For an older library, [`nvshmemx_init_attr`](crate::nvshmemx_init_attr) selects that GPU itself.
pub fn reads_cuda_device_id() -> bool {
    is_at_least(5)
}
