//! tensorrt-sys on whichever TensorRT the build finds. A test that doesn't apply to that flavour or
//! to this machine is reported as ignored, with the reason.

mod building;
#[path = "../../examples/tensorrt_onnx/main.rs"]
mod example;
mod gpu;
mod headers;
mod interfaces;
mod library;
mod model;
mod needs;
#[cfg(tensorrt_parser)]
mod onnx;
mod plugin;

use std::{
    env,
    process::{Command, ExitCode},
};

use libtest_mimic::{Arguments, Completion, Trial};

use crate::example::handles;

/// A test's end. The error says why it doesn't apply.
type Outcome = Result<(), Inapplicable>;
struct Inapplicable(&'static str);

type Test = (&'static str, fn() -> Outcome);

/// The module's `TESTS`.
macro_rules! tests {
    ($($name:ident),* $(,)?) => {
        pub(crate) const TESTS: &[crate::Test] = &[$((concat!(module_path!(), "::", stringify!($name)), $name)),*];
    };
}
use tests;

/// This program, as the child that `main` knows by this name. So one file is all that a machine
/// with a GPU and no Rust needs.
fn child(name: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env("MLFIND_TEST_CHILD", name);
    command
}

fn main() -> ExitCode {
    match env::var("MLFIND_TEST_CHILD").as_deref() {
        Ok("example") => return example::main(),
        Ok("panic") => return interfaces::panic_in_a_callback(),
        _ => {}
    }
    #[cfg(tensorrt_parser)]
    let onnx = onnx::TESTS;
    #[cfg(not(tensorrt_parser))]
    let onnx: &[Test] =
        &[("tensorrt::onnx", || Err(Inapplicable("NvOnnxParser.h is not installed")))];

    let modules = [
        headers::TESTS,
        library::TESTS,
        interfaces::TESTS,
        plugin::TESTS,
        building::TESTS,
        onnx,
        gpu::TESTS,
    ];
    let trial = |(name, test): Test| {
        Trial::ignorable_test(name.trim_start_matches("tensorrt::"), move || {
            // Without TensorRT a test fails, and isn't ignored. Some need only the shim.
            if !name.contains("::headers::") && !name.contains("::interfaces::") {
                tensorrt_sys::load()?;
            }
            Ok(test()
                .map_or_else(|why| Completion::ignored_with(why.0), |()| Completion::Completed))
        })
    };
    libtest_mimic::run(&Arguments::from_args(), modules.concat().into_iter().map(trial).collect())
        .exit_code()
}
