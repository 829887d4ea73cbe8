//! The C macros that bindgen can't translate. Tests compare each with the C compiler's value.

#![allow(non_snake_case)]

use crate::bindings::*;

/// The largest `cl_long`.
pub const CL_LONG_MAX: cl_long = cl_long::MAX;
/// The smallest `cl_long`.
pub const CL_LONG_MIN: cl_long = cl_long::MIN;
/// The largest `cl_ulong`.
pub const CL_ULONG_MAX: cl_ulong = cl_ulong::MAX;
/// The smallest normal `cl_float`.
pub const CL_FLT_MIN: cl_float = cl_float::MIN_POSITIVE;
/// The difference between 1 and the next larger `cl_float`.
pub const CL_FLT_EPSILON: cl_float = cl_float::EPSILON;
/// The smallest normal half-precision float.
pub const CL_HALF_MIN: cl_float = 1.0 / 16384.0;
/// The difference between 1 and the next larger half-precision float.
pub const CL_HALF_EPSILON: cl_float = 1.0 / 1024.0;
/// The smallest normal `cl_double`.
pub const CL_DBL_MIN: cl_double = cl_double::MIN_POSITIVE;
/// The difference between 1 and the next larger `cl_double`.
pub const CL_DBL_EPSILON: cl_double = cl_double::EPSILON;
/// The largest `cl_float`.
pub const CL_MAXFLOAT: cl_float = cl_float::MAX;
/// Infinity.
pub const CL_INFINITY: cl_float = cl_float::INFINITY;
/// Infinity.
pub const CL_HUGE_VALF: cl_float = cl_float::INFINITY;
/// Infinity.
pub const CL_HUGE_VAL: cl_double = cl_double::INFINITY;
/// Not a number.
pub const CL_NAN: cl_float = cl_float::NAN;

/// Ends a list of properties for `clCreateSubDevicesEXT`.
pub const CL_PROPERTIES_LIST_END_EXT: cl_device_partition_property_ext = 0;
/// Ends a list of counts for `clCreateSubDevicesEXT`.
pub const CL_PARTITION_BY_COUNTS_LIST_END_EXT: cl_device_partition_property_ext = 0;
/// Ends a list of names for `clCreateSubDevicesEXT`.
pub const CL_PARTITION_BY_NAMES_LIST_END_EXT: cl_device_partition_property_ext = !0;
/// Pass this as the size to `clImportMemoryARM` to import the whole allocation.
pub const CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM: usize = usize::MAX;
/// A flag for memory that only protected kernels may access.
pub const CL_MEM_PROTECTED_ALLOC_ARM: cl_mem_flags = 1 << 36;
/// A property of a queue whose commands run on the calling thread.
pub const CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL: cl_command_queue_properties = 1 << 31;
/// The tag that a driver for version 2 of the ICD interface puts in its dispatch table.
pub const CL_ICD2_TAG_KHR: isize = 0x4f50_454e_434c_3331_i64 as isize;

/// Packs major, minor and patch numbers into a `cl_version`.
pub const fn CL_MAKE_VERSION(major: cl_uint, minor: cl_uint, patch: cl_uint) -> cl_version {
    (major & CL_VERSION_MAJOR_MASK) << (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS)
        | (minor & CL_VERSION_MINOR_MASK) << CL_VERSION_PATCH_BITS
        | patch & CL_VERSION_PATCH_MASK
}

/// Returns the major number of a packed version.
pub const fn CL_VERSION_MAJOR(version: cl_version) -> cl_uint {
    version >> (CL_VERSION_MINOR_BITS + CL_VERSION_PATCH_BITS)
}

/// Returns the minor number of a packed version.
pub const fn CL_VERSION_MINOR(version: cl_version) -> cl_uint {
    version >> CL_VERSION_PATCH_BITS & CL_VERSION_MINOR_MASK
}

/// Returns the patch number of a packed version.
pub const fn CL_VERSION_PATCH(version: cl_version) -> cl_uint {
    version & CL_VERSION_PATCH_MASK
}

pub use self::{
    CL_MAKE_VERSION as CL_MAKE_VERSION_KHR, CL_VERSION_MAJOR as CL_VERSION_MAJOR_KHR,
    CL_VERSION_MINOR as CL_VERSION_MINOR_KHR, CL_VERSION_PATCH as CL_VERSION_PATCH_KHR,
};

/// Builds a property list as an array, casting each entry to the element type as C would.
///
/// The casts are needed because a property list mixes types: handles, flags, and keys that also serve
/// as query names.
///
/// ```no_run
/// # use {opencl_sys::*, std::ptr::null_mut};
/// # unsafe fn f(context: cl_context, device: cl_device_id) {
/// let list = properties![CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0];
/// // SAFETY: both handles are live, and the list ends in 0.
/// let queue = unsafe { clCreateCommandQueueWithProperties(context, device, list.as_ptr(), null_mut()) };
/// # }
/// ```
#[macro_export]
macro_rules! properties {
    ($($entry:expr),* $(,)?) => {
        [$($entry as _),*]
    };
}
