//! The graph API, where the install has it.

use std::ptr;

use onednn_sys::*;

use crate::ok;

#[test]
fn a_graph_of_one_relu_runs() {
    load().unwrap();
    let (mut input, mut output) = ([-1.5_f32, 2.0, -3.0, 4.5], [f32::NAN; 4]);
    // SAFETY: each call gets live handles, the buffers have the tensors' 4 elements, and every object
    // is destroyed once, after its last use.
    unsafe {
        let [source, result] = [0, 1].map(|id| {
            let (mut tensor, dims) =
                (dnnl_graph_logical_tensor_t::default(), [4; DNNL_MAX_NDIMS as usize]);
            let (layout, property) =
                (dnnl_graph_layout_type_strided, dnnl_graph_tensor_property_undef);
            ok(dnnl_graph_logical_tensor_init_with_dims(
                &mut tensor,
                id,
                dnnl_f32,
                1,
                dims.as_ptr(),
                layout,
                property,
            ));
            tensor
        });
        let op = made(|it| dnnl_graph_op_create(it, 2, dnnl_graph_op_relu, c"relu".as_ptr()));
        ok(dnnl_graph_op_add_input(op, &source));
        ok(dnnl_graph_op_add_output(op, &result));

        let graph = made(|it| dnnl_graph_graph_create(it, dnnl_cpu));
        ok(dnnl_graph_add_op(graph, op));
        ok(dnnl_graph_graph_finalize(graph));
        ok(dnnl_graph_graph_filter(graph, dnnl_graph_partition_policy_fusion));
        let partition = made(|it| dnnl_graph_graph_get_partitions(graph, 1, it));

        let engine = made(|it| dnnl_engine_create(it, dnnl_cpu, 0));
        let compiled = made(|it| dnnl_graph_compiled_partition_create(it, partition));
        let (mut inputs, mut outputs) = (&raw const source, &raw const result);
        ok(dnnl_graph_partition_compile(
            partition,
            compiled,
            1,
            &mut inputs,
            1,
            &mut outputs,
            engine,
        ));

        let stream = made(|it| dnnl_stream_create(it, engine, dnnl_stream_default_flags));
        let from =
            made(|it| dnnl_graph_tensor_create(it, &source, engine, input.as_mut_ptr().cast()));
        let to =
            made(|it| dnnl_graph_tensor_create(it, &result, engine, output.as_mut_ptr().cast()));
        let (mut inputs, mut outputs) = (from.cast_const(), to.cast_const());
        if (*dnnl_version()).cpu_runtime == DNNL_RUNTIME_SYCL {
            let (no_events, no_event) = (ptr::null(), ptr::null_mut());
            ok(dnnl_graph_sycl_interop_compiled_partition_execute(
                compiled,
                stream,
                1,
                &mut inputs,
                1,
                &mut outputs,
                no_events,
                no_event,
            ));
        } else {
            ok(dnnl_graph_compiled_partition_execute(
                compiled,
                stream,
                1,
                &mut inputs,
                1,
                &mut outputs,
            ));
        }
        ok(dnnl_stream_wait(stream));

        [from, to].into_iter().for_each(|tensor| ok(dnnl_graph_tensor_destroy(tensor)));
        ok(dnnl_stream_destroy(stream));
        ok(dnnl_graph_compiled_partition_destroy(compiled));
        ok(dnnl_graph_partition_destroy(partition));
        ok(dnnl_graph_graph_destroy(graph));
        ok(dnnl_graph_op_destroy(op));
        ok(dnnl_engine_destroy(engine));
    }
    assert_eq!(output, [0.0, 2.0, 0.0, 4.5]);
}

#[track_caller]
fn made<T>(create: impl FnOnce(*mut *mut T) -> dnnl_status_t) -> *mut T {
    let mut handle = ptr::null_mut();
    ok(create(&mut handle));
    handle
}
