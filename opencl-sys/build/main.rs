//! Finds OpenCL's loader, makes the bindings, and links the loader or leaves it to be loaded.

#[cfg(feature = "bindgen")]
mod generate;

use mlfind_core::{
    Linkage,
    build::{self, Bindings, Error, Script, SysCrate},
    internal::opencl::CPP_HEADERS,
    sdk::OPENCL,
    search::Install,
};

fn main() {
    build::run(|script| {
        let mut sys = SysCrate::locate(script, &OPENCL)?;
        let checked_in = Bindings::parse(include_str!("../generated/v3.rs"))?;
        let mut bindings = match sys.install() {
            Some(install) => newest(checked_in, script, install)?,
            None => checked_in,
        };
        script.write("extensions.rs", &bindings.take_functions(is_extension))?;

        match (sys.linkage(), sys.exports()) {
            // A function that the loader lacks would keep the program from linking or starting.
            (Linkage::Link, _) => sys.look_up_functions(),
            (Linkage::Static, Some(exports)) => bindings.retain_functions(&exports),
            _ => {}
        }
        let mut cpp_headers = CPP_HEADERS.iter().filter_map(|it| sys.install()?.header(it));
        cpp_headers.next().map_or(Ok(()), |header| script.metadata("cpp_header", header))?;
        sys.finish(script, &bindings)
    });
}

/// Khronos only adds to its headers, and they have no documentation to carry over. So older ones, as
/// Apple's and most distributions' are, would only take functions away.
#[cfg(feature = "bindgen")]
fn newest(checked_in: Bindings, script: &Script, install: &Install) -> Result<Bindings, Error> {
    // Headers that lack this file are older than the checked-in bindings' headers.
    if install.header("CL/cl_function_types.h").is_none() {
        return Ok(checked_in);
    }
    let generated = match generate::generate(script, install, Bindings::generate) {
        Err(Error::NoLibclang(_)) => return Ok(checked_in),
        result => result?,
    };
    let has_all = checked_in.functions().all(|name| generated.functions().any(|it| it == name));
    Ok(if has_all { generated } else { checked_in })
}

#[cfg(not(feature = "bindgen"))]
fn newest(checked_in: Bindings, _: &Script, _: &Install) -> Result<Bindings, Error> {
    Ok(checked_in)
}

/// An extension's name ends in its vendor's tag. `clCreateProgramWithIL` has none.
fn is_extension(function: &str) -> bool {
    let tag = &function[function.trim_end_matches(|c: char| c.is_ascii_uppercase()).len()..];
    tag.len() > 2 || tag == "NV" || function.ends_with("PoCL")
}
