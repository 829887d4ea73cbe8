//! Finds OpenCL's ICD loader, produces its bindings, and links it or sets it up for loading at run
//! time.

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
        // Resolve functions at run time: a program that imports a new function won't start with an
        // older ICD loader.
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
