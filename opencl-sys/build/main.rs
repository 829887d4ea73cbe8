//! Finds OpenCL's loader, makes its bindings, and links it or leaves it to be loaded.

mod api;

use mlfind_core::{
    build::{self, Bindings, Error, Script, SysCrate},
    internal::opencl::CPP_HEADERS,
    sdk::OPENCL,
};

const CHECKED_IN: &[&str] = &[include_str!("../generated/v3.rs")];

fn main() {
    build::run(|script| {
        let mut sys = SysCrate::locate(script, &OPENCL)?;
        // A program that is linked to a function of a new loader doesn't start on an older one.
        sys.look_up_functions();
        let mut bindings = sys.bindings(script, &api::API, CHECKED_IN)?;
        configure(script, &mut bindings)?;
        tell_dependents(script, &sys)?;
        sys.finish(script, &bindings)
    });
}

/// Writes the extensions' functions for `src/extension.rs`, and the error names for `src/errors.rs`.
fn configure(script: &Script, bindings: &mut Bindings) -> Result<(), Error> {
    script.write("extensions.rs", &bindings.take_functions(api::reference::is_extension))?;
    let errors = bindings.constants().filter(|&(name, ty, value)| {
        ty == "cl_int" && value.starts_with('-') || name == "CL_SUCCESS"
    });
    let rows: String = errors.map(|(name, _, value)| format!("({value}, {name:?}),\n")).collect();
    script.write("errors.rs", &format!("[\n{rows}]")).map(drop)
}

fn tell_dependents(script: &mut Script, sys: &SysCrate) -> Result<(), Error> {
    let mut cpp_headers = CPP_HEADERS.iter().filter_map(|it| sys.install()?.header(it));
    cpp_headers.next().map_or(Ok(()), |header| script.metadata("cpp_header", header))
}
