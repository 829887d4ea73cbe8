//! What is bound. The generator of the checked-in bindings reads this file too.

use mlfind_core::build::Api;

const HEADERS: &[&str] = &["oneapi/dnnl/dnnl.h", "oneapi/dnnl/dnnl_debug.h"];

/// A build ships the interop headers with or without the runtime that they are for, so it is the
/// library's exports that decide which of their functions stay.
const OPTIONAL_HEADERS: &[&[&str]] = &[
    &["oneapi/dnnl/dnnl_threadpool.h"],
    &["oneapi/dnnl/dnnl_ocl.h"],
    &["oneapi/dnnl/dnnl_sycl.h"],
    &["oneapi/dnnl/dnnl_ze.h"],
    &["oneapi/dnnl/dnnl_ukernel.h"],
    &[GRAPH],
    // A build without the graph API still installs these, and they include the header it lacks.
    &[GRAPH, "oneapi/dnnl/dnnl_graph_ocl.h"],
    &[GRAPH, "oneapi/dnnl/dnnl_graph_sycl.h"],
];
const GRAPH: &str = "oneapi/dnnl/dnnl_graph.h";

/// oneDNN only passes these handles along, so neither SDK's headers have to be installed. Untyped
/// pointers also take the handles of any OpenCL crate.
const STAND_INS: &[(&str, &str)] = &[
    ("CL/cl.h", "typedef void *cl_command_queue, *cl_context, *cl_device_id, *cl_event, *cl_mem;"),
    (
        "level_zero/ze_api.h",
        "typedef void *ze_command_list_handle_t, *ze_context_handle_t, *ze_device_handle_t,
            *ze_driver_handle_t, *ze_event_handle_t;",
    ),
];

pub(crate) const API: Api = Api {
    optional_headers: OPTIONAL_HEADERS,
    stand_ins: STAND_INS,
    block: &[
        // `src/macros.rs` has these.
        "DNNL_RUNTIME_.*_VAL(_REP)?",
        "DNNL_GRAPH_UNKNOWN_DIM",
        "_bindgen_ty_[0-9]+",
        // These describe one build, which checked-in bindings don't. `runtimes.rs` adds the first.
        "DNNL_(CPU|CPU_THREADING|GPU)_RUNTIME",
        "DNNL_(GPU_VENDOR|VERSION_HASH|EXPERIMENTAL.*)",
    ],
    flag_enums: &["dnnl_normalization_flags_t", "dnnl_rnn_flags_t", "dnnl_stream_flags_t"],
    macro_types: &[
        ("DNNL_RUNTIME_", "::core::ffi::c_uint"),
        ("DNNL_VENDOR_", "::core::ffi::c_uint"),
        ("DNNL_JIT_PROFILE_", "::core::ffi::c_uint"),
    ],
    ..Api::new(HEADERS, &["dnnl_.*", "DNNL_.*"])
};
