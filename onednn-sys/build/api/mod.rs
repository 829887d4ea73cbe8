//! The headers and items to bind. The generator of the checked-in bindings also uses this module.

mod reference;

use mlfind_core::build::Api;

const HEADERS: &[&str] = &["oneapi/dnnl/dnnl.h", "oneapi/dnnl/dnnl_debug.h"];

/// oneDNN installs the interop headers even if it was built without the matching runtime.
const OPTIONAL_HEADERS: &[&[&str]] = &[
    &["oneapi/dnnl/dnnl_threadpool.h"],
    &["oneapi/dnnl/dnnl_ocl.h"],
    &["oneapi/dnnl/dnnl_sycl.h"],
    &["oneapi/dnnl/dnnl_ze.h"],
    &["oneapi/dnnl/dnnl_ukernel.h"],
    &[GRAPH],
    // A build without the graph API still installs these two, which include the missing graph header.
    &[GRAPH, "oneapi/dnnl/dnnl_graph_ocl.h"],
    &[GRAPH, "oneapi/dnnl/dnnl_graph_sycl.h"],
];
const GRAPH: &str = "oneapi/dnnl/dnnl_graph.h";

/// oneDNN only passes these handles through, so the OpenCL and Level Zero headers needn't be installed.
/// As `void` pointers, they also accept the handles of any OpenCL crate.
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
        // `src/macros.rs` defines these.
        "DNNL_RUNTIME_.*_VAL(_REP)?",
        "DNNL_(GRAPH_UNKNOWN_DIM|MEMORY_NONE|MEMORY_ALLOCATE|ARG_ATTR_MULTIPLE_POST_OP)",
        "_bindgen_ty_[0-9]+",
        // These macros only affect how C code is compiled.
        "DNNL_(API|DEPRECATED|HELPER_DLL_.*)",
        // `main.rs` adds these, so that they don't need libclang.
        "DNNL_(CPU|CPU_THREADING|GPU)_RUNTIME",
    ],
    from_headers_only: &[
        "DNNL_(GPU_VENDOR|VERSION_HASH|EXPERIMENTAL.*)",
        "dnnl_(format_tag_last|graph_op_last_symbol)",
    ],
    flag_enums: &["dnnl_normalization_flags_t", "dnnl_rnn_flags_t", "dnnl_stream_flags_t"],
    macro_types: &[
        ("DNNL_RUNTIME_", "::core::ffi::c_uint"),
        ("DNNL_VENDOR_", "::core::ffi::c_uint"),
        ("DNNL_JIT_PROFILE_", "::core::ffi::c_uint"),
    ],
    added_in: reference::ADDED_IN,
    reference: reference::url,
    ..Api::new(HEADERS, &["dnnl_.*", "DNNL_.*"])
};
