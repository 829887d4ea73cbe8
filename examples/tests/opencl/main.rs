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

use std::{process::ExitCode, sync::Once};

use opencl_sys::{CL_DEVICE_TYPE_ALL, LoadError};

use crate::harness::*;

fn main() -> ExitCode {
    match child_name().as_deref() {
        Some("devices") => devices::main(),
        Some("matmul") => matmul::main(),
        _ => run(&[agreement::TESTS, computing::TESTS], |_| load_drivers()),
    }
}

/// Lists the devices once before any test does. While one thread's first `clGetDeviceIDs` is
/// initialising PoCL 3.1, the same call on another thread finds no device.
fn load_drivers() -> Result<(), LoadError> {
    static FIRST_LISTING: Once = Once::new();
    opencl_sys::load()?;
    // Each test that needs a device repeats the call and reports its error.
    FIRST_LISTING.call_once(|| drop(matmul::device(CL_DEVICE_TYPE_ALL)));
    Ok(())
}
