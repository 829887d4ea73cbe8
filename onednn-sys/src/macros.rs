//! The C macros that bindgen can't translate. Tests compare each with the C compiler's value.

use core::{
    ffi::{c_int, c_void},
    ptr,
};

use crate::{DNNL_ARG_ATTR_MULTIPLE_POST_OP_BASE, dnnl_dim_t};

/// Pass this as a memory object's handle to create the object without a buffer.
pub const DNNL_MEMORY_NONE: *mut c_void = ptr::null_mut();

/// Pass this as a memory object's handle to have the library allocate and own the buffer.
pub const DNNL_MEMORY_ALLOCATE: *mut c_void = ptr::without_provenance_mut(usize::MAX);

/// A dimension that is known only when the primitive is executed.
pub const DNNL_RUNTIME_DIM_VAL: dnnl_dim_t = dnnl_dim_t::MIN;

/// The size of a memory object with a dimension that is known only at execution.
pub const DNNL_RUNTIME_SIZE_VAL: usize = DNNL_RUNTIME_DIM_VAL as usize;

/// A float that is known only when the primitive is executed. It is a NaN, so compare its bits.
pub const DNNL_RUNTIME_F32_VAL: f32 = f32::from_bits(0x7fc0_00d0);

/// An integer that is known only when the primitive is executed.
pub const DNNL_RUNTIME_S32_VAL: c_int = c_int::MIN;

/// A logical tensor's dimension that isn't known yet.
#[cfg(not(onednn_v2))]
pub const DNNL_GRAPH_UNKNOWN_DIM: dnnl_dim_t = dnnl_dim_t::MIN;

/// Returns the argument index of the post-op at `index`. Combine it by bitwise OR with an argument such as
/// [`DNNL_ARG_SRC_1`](crate::DNNL_ARG_SRC_1).
#[allow(non_snake_case)]
pub const fn DNNL_ARG_ATTR_MULTIPLE_POST_OP(index: c_int) -> c_int {
    DNNL_ARG_ATTR_MULTIPLE_POST_OP_BASE * (index + 1)
}
