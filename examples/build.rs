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

    // The bindings have only what the install has, so a test of an optional part needs a `cfg`.
    let bindings =
        env::var_os("DEP_MLFIND_ONEDNN_BINDINGS").and_then(|it| std::fs::read_to_string(it).ok());
    for (cfg, function) in [
        ("onednn_graph", "dnnl_graph_graph_create"),
        ("onednn_threadpool", "dnnl_threadpool_interop_sgemm"),
    ] {
        println!("cargo::rustc-check-cfg=cfg({cfg})");
        if bindings.as_ref().is_some_and(|text| text.contains(&format!("pub fn {function}("))) {
            println!("cargo::rustc-cfg={cfg}");
        }
    }
}
