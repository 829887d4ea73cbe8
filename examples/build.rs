//! A dependent's build script: it takes the rpath, and hands what the `-sys` crates found to the tests.

use std::{env, fs};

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
    for (sdk, cfg, function) in [
        ("NVSHMEM", "nvshmem_regions", "nvshmemx_region_start"),
        ("ONEDNN", "onednn_graph", "dnnl_graph_graph_create"),
        ("ONEDNN", "onednn_threadpool", "dnnl_threadpool_interop_sgemm"),
        ("TENSORFLOW", "tensorflow_dlpack", "TFE_HandleToDLPack"),
        ("TENSORFLOW", "tensorflow_kernels", "TF_NewKernelBuilder"),
        ("TENSORRT", "tensorrt_parser", "IParser_parse"),
        ("TENSORRT", "tensorrt_reader", "IStreamReaderV2_new"),
        ("TENSORRT", "tensorrt_writer", "IBuilder_buildSerializedNetworkToStream"),
    ] {
        let bindings = env::var_os(format!("DEP_MLFIND_{sdk}_BINDINGS")).map(fs::read_to_string);
        println!("cargo::rustc-check-cfg=cfg({cfg})");
        if bindings.is_some_and(|text| text.unwrap().contains(&format!("pub fn {function}("))) {
            println!("cargo::rustc-cfg={cfg}");
        }
    }
}
