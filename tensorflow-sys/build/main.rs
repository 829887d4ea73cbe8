//! Finds TensorFlow, produces its bindings, and links it or sets it up for loading at run time.

mod api;

use mlfind_core::{
    build::{self, Error, Script, SysCrate},
    tensorflow::TensorFlow,
};

const CHECKED_IN: &[&str] = &[include_str!("../generated/v2.rs")];

fn main() {
    build::run(|script| {
        let sys = SysCrate::locate(script, TensorFlow::for_c_api())?;
        let bindings = sys.bindings(script, &api::API, CHECKED_IN)?;
        tell_dependents(script, &sys)?;
        sys.finish(script, &bindings)
    });
}

fn tell_dependents(script: &mut Script, sys: &SysCrate) -> Result<(), Error> {
    let Some(tensorflow) = sys.install().cloned().map(TensorFlow::new) else { return Ok(()) };
    script.metadata("cxx11_abi", u8::from(tensorflow.cxx11_abi()).to_string())?;
    script.metadata("cpp_standard", tensorflow.cpp_standard().to_string())?;
    script.metadata("cuda", tensorflow.is_cuda_build().to_string())
}
