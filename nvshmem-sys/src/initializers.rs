//! C's initializer macros, as constants. Tests compare each with the C++ compiler's.

use std::{ffi::c_int, mem, ptr::null_mut};

use crate::bindings::*;

/// Returns the value of a `T`'s `version` field, which encodes the version and the struct's size.
pub(crate) const fn tag<T>(version: c_int) -> c_int {
    (version << 16) + size_of::<T>() as c_int
}

/// An id for `nvshmemx_get_uniqueid` to fill.
pub const NVSHMEMX_UNIQUEID_INITIALIZER: nvshmemx_uniqueid_t =
    nvshmemx_uniqueid_t { version: tag::<nvshmemx_uniqueid_t>(1), internal: [0; 124] };

/// Unique-id arguments with no id, rank or process count set.
pub const NVSHMEMX_UNIQUEID_ARGS_INITIALIZER: nvshmemx_uniqueid_args_t = nvshmemx_uniqueid_args_t {
    version: tag::<nvshmemx_uniqueid_args_t>(1),
    id: null_mut(),
    myrank: -1,
    nranks: -1,
};

/// Version 1 of the initialisation arguments.
pub const NVSHMEMX_INIT_ARGS_INITIALIZER: nvshmemx_init_args_t = nvshmemx_init_args_t {
    version: tag::<nvshmemx_init_args_t>(1),
    uid_args: NVSHMEMX_UNIQUEID_ARGS_INITIALIZER,
    // SAFETY: the struct has only integers and a raw pointer.
    ..unsafe { mem::zeroed() }
};

/// Version 2 of the initialisation arguments, with no device selected.
pub const NVSHMEMX_INIT_ARGS_V2_INITIALIZER: nvshmemx_init_args_t = nvshmemx_init_args_t {
    version: tag::<nvshmemx_init_args_t>(2),
    cuda_device_id: -1,
    ..NVSHMEMX_INIT_ARGS_INITIALIZER
};

/// Attributes for `nvshmemx_set_attr_uniqueid_args` or `nvshmemx_set_attr_mpi_comm_args` to fill.
pub const NVSHMEMX_INIT_ATTR_INITIALIZER: nvshmemx_init_attr_t = nvshmemx_init_attr_t {
    version: tag::<nvshmemx_init_attr_t>(2),
    mpi_comm: null_mut(),
    args: NVSHMEMX_INIT_ARGS_V2_INITIALIZER,
};

/// Version 1 of the initialisation attributes.
pub const NVSHMEMX_INIT_ATTR_V1_INITIALIZER: nvshmemx_init_attr_t = nvshmemx_init_attr_t {
    version: tag::<nvshmemx_init_attr_t>(1),
    mpi_comm: null_mut(),
    args: NVSHMEMX_INIT_ARGS_INITIALIZER,
};

/// The value of a team's unique id when it is unset.
pub const NVSHMEM_TEAM_UNIQUID_INITIALIZER: nvshmemx_team_uniqueid_t = u64::MAX;

/// A team configuration with no option set.
pub const NVSHMEM_TEAM_CONFIG_INITIALIZER: nvshmem_team_config_t = nvshmem_team_config_t {
    version: tag::<nvshmem_team_config_t>(2),
    num_contexts: -1,
    uniqueid: NVSHMEM_TEAM_UNIQUID_INITIALIZER,
    // SAFETY: the struct has only integers.
    ..unsafe { mem::zeroed() }
};

/// Region attributes with no hints.
pub const NVSHMEMX_REGION_ATTRS_INITIALIZER: nvshmemx_region_attrs_t =
    // SAFETY: the struct has only integers.
    unsafe { mem::zeroed() };
