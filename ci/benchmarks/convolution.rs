//! Prints the nanoseconds that a convolution takes. `convolution.c` is the same in C.

use std::{
    ptr::{null, null_mut},
    slice,
    time::Instant,
};

use onednn_sys::*;

fn made<T>(create: impl FnOnce(*mut *mut T) -> dnnl_status_t) -> *mut T {
    let mut object = null_mut();
    assert_eq!(create(&mut object), dnnl_success);
    object
}

fn main() {
    let shapes = [[1, 32, 28, 28], [32, 32, 3, 3], [1, 32, 28, 28]];
    let (ones, zeros) = ([1; 12].as_ptr(), [0; 12].as_ptr());
    // SAFETY: every object lives to the end, and each buffer has its layout's size.
    unsafe {
        let engine = made(|it| dnnl_engine_create(it, dnnl_cpu, 0));
        let stream = made(|it| dnnl_stream_create(it, engine, dnnl_stream_default_flags));
        let any = shapes.map(|shape| {
            made(|it| {
                dnnl_memory_desc_create_with_tag(
                    it,
                    4,
                    shape.as_ptr(),
                    dnnl_f32,
                    dnnl_format_tag_any,
                )
            })
        });
        let plan = made(|it| {
            dnnl_convolution_forward_primitive_desc_create(
                it,
                engine,
                dnnl_forward_inference,
                dnnl_convolution_direct,
                any[0],
                any[1],
                null(),
                any[2],
                ones,
                zeros,
                ones,
                ones,
                null(),
            )
        });
        let primitive = made(|it| dnnl_primitive_create(it, plan));

        let mut data = null_mut::<f32>();
        let arguments = [DNNL_ARG_SRC, DNNL_ARG_WEIGHTS, DNNL_ARG_DST].map(|arg| {
            let layout = dnnl_primitive_desc_query_md(plan, dnnl_query_exec_arg_md, arg);
            let memory = made(|it| dnnl_memory_create(it, layout, engine, DNNL_MEMORY_ALLOCATE));
            data = made(|it| dnnl_memory_get_data_handle(memory, it)).cast();
            slice::from_raw_parts_mut(data, dnnl_memory_desc_get_size(layout) / 4).fill(1.0);
            dnnl_exec_arg_t { arg, memory }
        });

        let round = |_| {
            let start = Instant::now();
            dnnl_primitive_execute(primitive, stream, 3, arguments.as_ptr());
            dnnl_stream_wait(stream);
            start.elapsed()
        };
        let best = (0..300).map(round).min().unwrap();
        // A corner sees four pixels of each channel.
        assert_eq!(*data, 4.0 * 32.0);
        println!("{}", best.as_nanos());
    }
}
