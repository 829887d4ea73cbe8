//! The bindings against the real oneDNN that the build found.

#[path = "../abi/mod.rs"]
mod abi;
mod agreement;
#[path = "../../../onednn-sys/build/api/mod.rs"]
mod api;
mod computing;
#[path = "../../examples/dnnl_cpu_engine.rs"]
#[expect(dead_code, reason = "its `main`")]
mod example;
#[cfg(onednn_graph)]
mod graph;
mod loading;

/// A `DEP_MLFIND_ONEDNN_*` value, which `build.rs` hands on. Without oneDNN, it fails the test.
macro_rules! dep {
    ($key:literal) => {{
        onednn_sys::load().unwrap();
        option_env!(concat!("DEP_MLFIND_ONEDNN_", $key))
            .unwrap_or_else(|| panic!("the build found no {}", $key))
    }};
}
use dep;

#[track_caller]
fn ok(status: onednn_sys::dnnl_status_t) {
    assert_eq!(status, onednn_sys::dnnl_success);
}
