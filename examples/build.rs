//! A dependent's build script: it takes the rpath, and hands what the `-sys` crates found to the tests.

use std::env;

fn main() {
    mlfind_core::build::rpath();

    for (name, value) in env::vars_os() {
        if let Some((name, value)) = name.to_str().zip(value.to_str())
            && name.starts_with("DEP_MLFIND_")
        {
            println!("cargo::rustc-env={name}={value}");
        }
    }

    // oneDNN's tests use the standard harness, which can't ignore a test at run time.
    let include_dirs = env::var_os("DEP_MLFIND_ONEDNN_INCLUDE").unwrap_or_default();
    let has_graph =
        env::split_paths(&include_dirs).any(|it| it.join("oneapi/dnnl/dnnl_graph.h").is_file());
    let has_threadpool =
        env::var("DEP_MLFIND_ONEDNN_CPU_RUNTIME").is_ok_and(|it| it == "threadpool");
    for (cfg, is_set) in [("onednn_graph", has_graph), ("onednn_threadpool", has_threadpool)] {
        println!("cargo::rustc-check-cfg=cfg({cfg})");
        if is_set {
            println!("cargo::rustc-cfg={cfg}");
        }
    }
}
