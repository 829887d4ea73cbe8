//! opencl-sys on whichever loader and drivers are installed. They have to give at least one device.

#[path = "../support/harness.rs"]
mod harness;
#[path = "../support/layouts.rs"]
mod layouts;

mod agreement;
mod computing;
#[path = "../../examples/opencl_devices.rs"]
mod devices;
#[path = "../../examples/opencl_matmul.rs"]
mod matmul;

use std::process::ExitCode;

use crate::harness::*;

fn main() -> ExitCode {
    match child_name().as_deref() {
        Some("devices") => devices::main(),
        Some("matmul") => matmul::main(),
        _ => run(&[agreement::TESTS, computing::TESTS], |_| opencl_sys::load().map(drop)),
    }
}
