//! tensorrt-sys on whichever TensorRT the build finds.

#[path = "../support/definitions.rs"]
mod definitions;
#[path = "../support/harness.rs"]
mod harness;
#[path = "../support/layouts.rs"]
mod layouts;

mod building;
mod cpp;
#[path = "../../examples/tensorrt_onnx/main.rs"]
mod example;
mod gpu;
mod headers;
mod interfaces;
mod library;
mod model;
mod needs;
mod onnx;
mod plugin;

use std::process::ExitCode;

use crate::{example::handles, harness::*};

fn main() -> ExitCode {
    match child_name().as_deref() {
        Some("example") => return example::main(),
        Some("panic") => return interfaces::panic_in_a_callback(),
        Some("incomplete") => return interfaces::make_an_incomplete_monitor(),
        _ => {}
    }

    let modules = [
        headers::TESTS,
        library::TESTS,
        interfaces::TESTS,
        cpp::TESTS,
        plugin::TESTS,
        building::TESTS,
        onnx::TESTS,
        gpu::TESTS,
    ];
    run(&modules, |name| {
        // These need no library.
        if ["headers::", "interfaces::", "cpp::"].iter().any(|module| name.starts_with(module)) {
            return Ok(());
        }
        tensorrt_sys::load().map(drop)
    })
}
