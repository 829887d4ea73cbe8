//! What differs between the releases of NVSHMEM 3 with no function to show for it. Each accessor loads
//! the library, and aborts as any other call does if that fails.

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

/// `NVSHMEM_TEAMS_MIN` of the loaded library: the number of teams that it predefines. The teams that a
/// program creates get the numbers from there on.
pub fn teams_min() -> c_int {
    [(9, 9), (7, 7)].iter().find(|(minor, _)| is_at_least(*minor)).map_or(6, |(_, teams)| *teams)
}

fn predefined(team: nvshmem_team_t) -> Option<nvshmem_team_t> {
    (team < teams_min()).then_some(team)
}

/// `NVSHMEM_TEAM_MC_SHARED`, if the loaded library has that team: from 3.7.
pub fn team_mc_shared() -> Option<nvshmem_team_t> {
    predefined(6)
}

/// `NVSHMEM_TEAM_CFT_SHARED`, if the loaded library has that team: from 3.9.
pub fn team_cft_shared() -> Option<nvshmem_team_t> {
    predefined(7)
}

/// `NVSHMEM_TEAM_CFT_MC_SHARED`, if the loaded library has that team: from 3.9.
pub fn team_cft_mc_shared() -> Option<nvshmem_team_t> {
    predefined(8)
}

/// Whether the loaded library reads `cuda_device_id` in the arguments of its initialisation: from 3.5.
///
/// For an older library, [`nvshmemx_init_attr`](crate::nvshmemx_init_attr) selects that GPU itself.
pub fn reads_cuda_device_id() -> bool {
    is_at_least(5)
}
