//! Owned handles, and what differs between oneDNN 2 and 3.
//!
//! The `unsafe` functions need live handles, and nothing more.

#![allow(unsafe_op_in_unsafe_fn)]

use std::{
    ffi::{CStr, c_int},
    ptr::{null, null_mut},
};

use onednn_sys::*;

use super::Result;

/// A oneDNN object, destroyed when this is dropped.
pub(super) struct Owned<T> {
    pub(super) raw: *mut T,
    destroy: unsafe extern "C" fn(*mut T) -> dnnl_status_t,
}

impl<T> Owned<T> {
    /// On success, `create` must write a handle that `destroy` accepts.
    pub(super) unsafe fn new(
        destroy: unsafe extern "C" fn(*mut T) -> dnnl_status_t,
        create: impl FnOnce(*mut *mut T) -> dnnl_status_t,
    ) -> Result<Self> {
        let mut raw = null_mut();
        check(create(&mut raw)).map(|()| Self { raw, destroy })
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: `new`'s caller guaranteed that `destroy` accepts this handle.
        unsafe { (self.destroy)(self.raw) };
    }
}

pub(super) fn check(status: dnnl_status_t) -> Result<()> {
    // SAFETY: it returns a static string for every value.
    let name = || unsafe { CStr::from_ptr(dnnl_status2str(status)) }.to_string_lossy();
    if status == dnnl_success { Ok(()) } else { Err(format!("oneDNN says {}", name()).into()) }
}

/// A square sliding window.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) size: usize,
    pub(super) stride: usize,
    pub(super) padding: usize,
}

impl Window {
    pub(super) fn output(self, source: &[usize], channels: usize) -> [usize; 4] {
        let side = |side| (side + 2 * self.padding - self.size) / self.stride + 1;
        [source[0], channels, side(source[2]), side(source[3])]
    }

    fn dims(self) -> [dnnl_dims_t; 3] {
        [self.size, self.stride, self.padding].map(|it| dims(&[it; 2]))
    }
}

fn dims(sizes: &[usize]) -> dnnl_dims_t {
    std::array::from_fn(|index| sizes.get(index).map_or(0, |size| *size as dnnl_dim_t))
}

impl Layout {
    /// The row-major layout, as in a Rust array.
    pub(super) fn plain(shape: &[usize]) -> Result<Self> {
        Self::new(shape, if shape.len() == 1 { dnnl_x } else { dnnl_abcd })
    }

    /// A placeholder that lets the primitive choose the layout.
    pub(super) fn any(shape: &[usize]) -> Result<Self> {
        Self::new(shape, dnnl_format_tag_any)
    }
}

type Plan = Result<Owned<dnnl_primitive_desc>>;

select_major! {
    2 => {
        pub(super) struct Layout(dnnl_memory_desc_t);
        pub(super) type RawLayout = *const dnnl_memory_desc_t;

        impl Layout {
            fn new(shape: &[usize], tag: dnnl_format_tag_t) -> Result<Self> {
                let (mut layout, rank) = (Default::default(), shape.len() as c_int);
                // SAFETY: both pointers are live.
                check(unsafe { dnnl_memory_desc_init_by_tag(&mut layout, rank, dims(shape).as_ptr(), dnnl_f32, tag) })?;
                Ok(Self(layout))
            }

            pub(super) fn raw(&self) -> RawLayout {
                &self.0
            }
        }

        pub(super) unsafe fn append_sum(post_ops: dnnl_post_ops_t) -> dnnl_status_t {
            dnnl_post_ops_append_sum(post_ops, 1.0)
        }

        pub(super) unsafe fn append_relu(post_ops: dnnl_post_ops_t) -> dnnl_status_t {
            dnnl_post_ops_append_eltwise(post_ops, 1.0, dnnl_eltwise_relu, 0.0, 0.0)
        }

        pub(super) unsafe fn convolution(
            engine: dnnl_engine_t, [source, weights, bias, output]: [RawLayout; 4], window: Window, attributes: dnnl_primitive_attr_t,
        ) -> Plan {
            let ([_, strides, padding], mut operation) = (window.dims(), Default::default());
            check(dnnl_convolution_forward_desc_init(
                &mut operation, dnnl_forward_inference, dnnl_convolution_direct, source, weights, bias, output,
                strides.as_ptr(), padding.as_ptr(), padding.as_ptr(),
            ))?;
            plan(engine, &operation, attributes)
        }

        pub(super) unsafe fn pooling(
            engine: dnnl_engine_t, kind: dnnl_alg_kind_t, [source, output]: [RawLayout; 2], window: Window,
        ) -> Plan {
            let ([size, strides, padding], mut operation) = (window.dims(), Default::default());
            check(dnnl_pooling_forward_desc_init(
                &mut operation, dnnl_forward_inference, kind, source, output,
                strides.as_ptr(), size.as_ptr(), padding.as_ptr(), padding.as_ptr(),
            ))?;
            plan(engine, &operation, null_mut())
        }

        unsafe fn plan<T>(engine: dnnl_engine_t, operation: &T, attributes: dnnl_primitive_attr_t) -> Plan {
            Owned::new(dnnl_primitive_desc_destroy, |it| {
                dnnl_primitive_desc_create(it, (&raw const *operation).cast(), attributes, engine, null())
            })
        }
    }
    _ => {
        pub(super) struct Layout(Owned<dnnl_memory_desc>);
        pub(super) type RawLayout = const_dnnl_memory_desc_t;

        impl Layout {
            fn new(shape: &[usize], tag: dnnl_format_tag_t) -> Result<Self> {
                let (dims, rank) = (dims(shape), shape.len() as c_int);
                // SAFETY: the two functions are a pair.
                unsafe {
                    Owned::new(dnnl_memory_desc_destroy, |it| dnnl_memory_desc_create_with_tag(it, rank, dims.as_ptr(), dnnl_f32, tag)).map(Self)
                }
            }

            pub(super) fn raw(&self) -> RawLayout {
                self.0.raw
            }
        }

        pub(super) unsafe fn append_sum(post_ops: dnnl_post_ops_t) -> dnnl_status_t {
            dnnl_post_ops_append_sum(post_ops, 1.0, 0, dnnl_data_type_undef)
        }

        pub(super) unsafe fn append_relu(post_ops: dnnl_post_ops_t) -> dnnl_status_t {
            dnnl_post_ops_append_eltwise(post_ops, dnnl_eltwise_relu, 0.0, 0.0)
        }

        pub(super) unsafe fn convolution(
            engine: dnnl_engine_t, [source, weights, bias, output]: [RawLayout; 4], window: Window, attributes: dnnl_primitive_attr_t,
        ) -> Plan {
            let [_, strides, padding] = window.dims();
            Owned::new(dnnl_primitive_desc_destroy, |it| {
                dnnl_convolution_forward_primitive_desc_create(
                    it, engine, dnnl_forward_inference, dnnl_convolution_direct, source, weights, bias, output,
                    strides.as_ptr(), dims(&[]).as_ptr(), padding.as_ptr(), padding.as_ptr(), attributes,
                )
            })
        }

        pub(super) unsafe fn pooling(
            engine: dnnl_engine_t, kind: dnnl_alg_kind_t, [source, output]: [RawLayout; 2], window: Window,
        ) -> Plan {
            let [size, strides, padding] = window.dims();
            Owned::new(dnnl_primitive_desc_destroy, |it| {
                dnnl_pooling_forward_primitive_desc_create(
                    it, engine, dnnl_forward_inference, kind, source, output,
                    strides.as_ptr(), size.as_ptr(), dims(&[]).as_ptr(), padding.as_ptr(), padding.as_ptr(), null(),
                )
            })
        }
    }
}
