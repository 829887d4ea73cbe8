//! tensorflow-sys and the op builder, on whichever TensorFlow the build finds.

#[path = "../support/definitions.rs"]
mod definitions;
#[path = "../support/harness.rs"]
mod harness;
#[path = "../support/layouts.rs"]
mod layouts;

mod agreement;
mod cpp_ops;
mod eager;
#[path = "../../examples/tensorflow_saved_model.rs"]
mod example;
mod python;
mod rust_op;

use std::process::ExitCode;

use crate::harness::*;

fn main() -> ExitCode {
    if child_name().is_some() {
        return example::main();
    }
    run(&[agreement::TESTS, eager::TESTS, rust_op::TESTS, python::TESTS, cpp_ops::TESTS], |_| {
        tensorflow_sys::load().map(drop)
    })
}
