//! The C macros that bindgen can't translate. Tests compare each with the C compiler's value.

use core::{
    ffi::{c_int, c_void},
    ptr,
};

use crate::{DNNL_ARG_ATTR_MULTIPLE_POST_OP_BASE, dnnl_dim_t};

/// As a memory object's handle: it has no buffer yet.
pub const DNNL_MEMORY_NONE: *mut c_void = ptr::null_mut();

/// As a memory object's handle: the library allocates the buffer, and owns it.
pub const DNNL_MEMORY_ALLOCATE: *mut c_void = ptr::without_provenance_mut(usize::MAX);

/// A dimension that is known only when the primitive is executed.
pub const DNNL_RUNTIME_DIM_VAL: dnnl_dim_t = dnnl_dim_t::MIN;

/// The size of memory that has such a dimension.
pub const DNNL_RUNTIME_SIZE_VAL: usize = DNNL_RUNTIME_DIM_VAL as usize;

/// A float that is known only when the primitive is executed. It is a NaN, so compare its bits.
pub const DNNL_RUNTIME_F32_VAL: f32 = f32::from_bits(0x7fc0_00d0);

/// An integer that is known only when the primitive is executed.
pub const DNNL_RUNTIME_S32_VAL: c_int = c_int::MIN;

/// A logical tensor's dimension that isn't known yet.
#[cfg(not(onednn_v2))]
pub const DNNL_GRAPH_UNKNOWN_DIM: dnnl_dim_t = dnnl_dim_t::MIN;

/// The argument of the post-op at `index`, to be or-ed with one such as
/// [`DNNL_ARG_SRC_1`](crate::DNNL_ARG_SRC_1).
#[allow(non_snake_case)]
pub const fn DNNL_ARG_ATTR_MULTIPLE_POST_OP(index: c_int) -> c_int {
    DNNL_ARG_ATTR_MULTIPLE_POST_OP_BASE * (index + 1)
}
