//! Calls with results that are known.

use std::{ffi::CStr, ptr};

use onednn_sys::*;

use crate::ok;

const PLAIN: std::ffi::c_char = b'N' as _;
const A: [f32; 6] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0];
const B: [f32; 6] = [7.0, 8.0, 9.0, 10.0, 11.0, 12.0];

#[test]
fn the_examples_fused_convolution_matches_plain_rust() {
    crate::example::run().unwrap();
}

/// Thirteen arguments, of three kinds, show whether a loaded function passes them all on.
#[test]
fn sgemm_scales_and_accumulates() {
    load().unwrap();
    let mut c = [1.0, 2.0, 3.0, 4.0];
    // SAFETY: the matrices are 2 x 3, 3 x 2 and 2 x 2.
    ok(unsafe {
        dnnl_sgemm(
            PLAIN,
            PLAIN,
            2,
            2,
            3,
            2.0,
            A.as_ptr(),
            3,
            B.as_ptr(),
            2,
            10.0,
            c.as_mut_ptr(),
            2,
        )
    });
    assert_eq!(c, [126.0, 148.0, 308.0, 348.0]);
}

#[test]
#[cfg(onednn_threadpool)]
fn the_threadpool_form_of_sgemm_runs_without_a_pool() {
    load().unwrap();
    let (mut c, pool) = ([0.0; 4], ptr::null_mut());
    // SAFETY: the matrices are 2 x 3, 3 x 2 and 2 x 2, and no pool means this thread.
    ok(unsafe {
        dnnl_threadpool_interop_sgemm(
            PLAIN,
            PLAIN,
            2,
            2,
            3,
            1.0,
            A.as_ptr(),
            3,
            B.as_ptr(),
            2,
            0.0,
            c.as_mut_ptr(),
            2,
            pool,
        )
    });
    assert_eq!(c, [58.0, 64.0, 139.0, 154.0]);
}

/// Most of these values differ between 2.x and 3.x.
#[test]
fn the_library_knows_each_constant_by_our_name_for_it() {
    load().unwrap();
    // SAFETY: each returns a static string.
    let names = unsafe {
        [
            dnnl_prim_kind2str(dnnl_matmul),
            dnnl_alg_kind2str(dnnl_eltwise_gelu_erf),
            dnnl_fmt_tag2str(dnnl_aBcd16b),
            dnnl_dt2str(dnnl_bf16),
            dnnl_status2str(dnnl_unimplemented),
        ]
        .map(|name| CStr::from_ptr(name))
    };
    assert_eq!(names, [c"matmul", c"eltwise_gelu_erf", c"aBcd16b", c"bf16", c"unimplemented"]);
}

#[test]
fn a_failing_call_gives_its_status() {
    load().unwrap();
    let mut engine = ptr::null_mut();
    // SAFETY: the call gets a place for its result.
    assert_eq!(unsafe { dnnl_engine_create(&mut engine, dnnl_cpu, 99) }, dnnl_invalid_arguments);
}
