//! Data for each function's rustdoc: the oneDNN release that added it, and its reference page.

use mlfind_core::build::Declaration;

/// Taken from the headers in Intel's wheels. Where a release has no wheel, the entry lists every
/// release that may have added the function.
#[rustfmt::skip]
pub(crate) const ADDED_IN: &[(&str, &[&str])] = &[
    ("3.12 or 3.13", &["dnnl_ze_.*", "dnnl_verbose_profiling_enabled", "dnnl_graph_.*_execute_v2",
        "dnnl_graph_compiled_partition_get_scratchpad_logical_tensor"]),
    ("3.10 or 3.11", &["dnnl_primitive_attr_([gs]et_dropout_v2|set_scales_v[23]|set_zero_points_v2)",
        "dnnl_primitive_attr_set_precomputed_reductions", ".*_host_scalar(_value)?",
        "dnnl_quantization_mode2str", "dnnl_graph_set_dump_mode"]),
    ("3.9", &["dnnl_post_ops_.*_binary_v2", "dnnl_graph_tensor_create_scalar"]),
    ("3.7", &["dnnl_binary_primitive_desc_create_v2", "dnnl_graph_graph_[gs]et_fpmath_mode"]),
    ("3.6", &["dnnl_primitive_attr_[gs]et_(dropout|rounding)", "dnnl_memory_desc_create_with_coo_encoding",
        "dnnl_rounding_mode2str", "dnnl_(ocl|sycl)_interop_memory_create_v2",
        "dnnl_graph_tensor_get_logical_tensor"]),
    ("3.3, 3.4 or 3.5", &["dnnl_primitive_attr_[gs]et_(fpmath_mode_v2|deterministic|accumulation_mode)",
        "dnnl_primitive_attr_set_(scales|zero_points)",
        "dnnl_memory_desc_(get_blob|create_with_blob|create_with_packed_encoding)",
        "dnnl_group_normalization_.*", "dnnl_layer_normalization_.*_primitive_desc_create_v2",
        "dnnl_accumulation_mode2str", "dnnl_graph_[gs]et_constant_tensor_cache_capacity",
        "dnnl_graph_ocl_interop_.*"]),
    ("3.1", &["dnnl_graph_.*", "dnnl_memory_desc_create_with_csr_encoding", "dnnl_sparse_encoding2str",
        "dnnl_memory_(desc_query|desc_get_size|create|(un)?map_data|[gs]et_data_handle)_v2"]),
    ("2.6", &["dnnl_primitive_(create_from|get)_cache_blob", "dnnl_(softmax_v2|(lbr_)?augru)_.*_desc_init"]),
    ("2.4", &["dnnl_(primitive_attr_[gs]et|[gs]et_default)_fpmath_mode", "dnnl_fpmath_mode2str",
        "dnnl_post_ops_.*_(sum_v3|prelu)", "dnnl_ocl_interop_memory_(create|get_memory_kind)"]),
    ("2.1 or 2.2", &["dnnl_data_type_size", "dnnl_prelu_.*_desc_init", "dnnl_.*cpu_isa_hints.*",
        "dnnl_primitive_attr_(get_rnn_.*|set_rnn_weights_projection)_qparams"]),
];

/// The reference has a page for each Doxygen group of the headers.
pub(crate) fn url(function: &Declaration<'_>) -> Option<String> {
    let mut closed = 0;
    let group = function.above.iter().rev().find_map(|line| {
        closed += i32::from(line.starts_with("/// @}"));
        let group = line.strip_prefix("/// @addtogroup ")?.split(' ').next()?;
        closed -= 1;
        (closed < 0).then_some(group)
    });
    let release = if function.version.major() == 2 { "v2.6/" } else { "" };
    let group = group.unwrap_or("dnnl_api");
    Some(format!("https://uxlfoundation.github.io/oneDNN/{release}group_{group}.html"))
}
