//! tensorflow-sys and the op builder, on whichever TensorFlow the build finds.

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
#[cfg(tensorflow_kernels)]
mod rust_op;

use std::process::ExitCode;

use crate::harness::*;

fn main() -> ExitCode {
    if child_name().is_some() {
        return example::main();
    }
    #[cfg(tensorflow_kernels)]
    let rust_op = rust_op::TESTS;
    #[cfg(not(tensorflow_kernels))]
    let rust_op: &[Test] =
        &[("tensorflow::rust_op", || Err(Inapplicable("kernels.h is not installed")))];
    run(&[agreement::TESTS, eager::TESTS, rust_op, python::TESTS, cpp_ops::TESTS], |_| {
        tensorflow_sys::load().map(drop)
    })
}
