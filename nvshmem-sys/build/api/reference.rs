//! Data for each function's rustdoc: the NVSHMEM release that added it, and its reference page.

use mlfind_core::build::Declaration;

/// The first wheel since 3.2 whose host library exports each function.
#[rustfmt::skip]
pub(crate) const ADDED_IN: &[(&str, &[&str])] = &[
    ("3.8", &["nvshmemx_region_.*", "nvshmemx_signal_counted_reset", "nvshmemx_collective_launch.*"]),
    ("3.7", &["nvshmemx_(half|float|double)_atomic_(fetch_)?add", "nvshmemx_flush.*"]),
    ("3.6", &["nvshmemx_buffer_register_symmetric_at_preferred_address"]),
    ("3.5", &["nvshmemx_qp_create"]),
    ("3.3", &["nvshmemx_team_(get_uniqueid|init)", "nvshmemx_set_attr_mpi_comm_args",
        "nvshmemx_buffer_(un)?register_symmetric", "nvshmemx_culibrary_.*"]),
];

/// The reference's pages, each with substrings of its functions' names. The first match wins.
const PAGES: &[(&str, &[&str])] = &[
    ("api/launch", &["collective_launch"]),
    ("gen/api/sync", &["wait_until"]),
    ("gen/api/signal", &["signal"]),
    ("gen/api/amo", &["atomic"]),
    ("gen/api/collectives", &["reduce", "alltoall", "broadcast", "fcollect", "barrier", "sync"]),
    ("gen/api/teams", &["team"]),
    ("gen/api/qp", &["_qp_"]),
    ("gen/api/ordering", &["fence", "quiet", "flush"]),
    ("gen/api/memory", &["alloc", "align", "free", "buffer"]),
    (
        "gen/api/setup",
        &["init", "final", "exit", "info", "uniqueid", "attr", "ptr_", "_pe_", "_pes", "thread"],
    ),
    ("gen/api/rma", &["put", "get", "_p_", "_g_"]),
];

pub(crate) fn url(function: &Declaration<'_>) -> Option<String> {
    let name = format!("{}_", function.name);
    let page = PAGES.iter().find(|(_, parts)| parts.iter().any(|part| name.contains(part)));
    Some(format!(
        "https://docs.nvidia.com/nvshmem/api/latest/{}.html",
        page.map_or("api", |it| it.0)
    ))
}
