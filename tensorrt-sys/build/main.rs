//! Finds TensorRT, makes the shim and its bindings, and links the library or leaves it to be loaded.

#[cfg(feature = "bindgen")]
mod compile;
mod exports;
#[cfg(feature = "bindgen")]
mod shim;

use mlfind_core::{
    Reason, Version,
    build::{self, Bindings, Error, Script, SysCrate},
    sdk::TENSORRT,
    search::Install,
};

fn main() {
    build::run(|script| {
        let mut sys = SysCrate::locate(script, &TENSORRT)?;
        let install = sys.install().cloned();
        let with_headers = install.as_ref().filter(|install| install.has_headers());
        let bindings = match with_headers {
            Some(install) => generated(script, install)?,
            None => checked_in(script, install.as_ref())?,
        };
        let declares = |function| bindings.functions().any(|name| name == function);
        script.cfg("shim", with_headers.is_some());
        script.cfg("onnx_parser", declares("createNvOnnxParser_INTERNAL"));

        if let Some(version) = install.as_ref().and_then(unfit_library) {
            script.rustc_env("MLFIND_UNFIT_LIBRARY", version.to_string())?;
        }

        exports::write(script, &sys, &bindings)?;
        sys.define_functions_with("crate::functions::functions");
        sys.finish(script, &bindings)?;
        if with_headers.is_some() {
            script.link_cpp_library()?;
        }
        Ok(())
    });
}

#[cfg(feature = "bindgen")]
fn generated(script: &mut Script, install: &Install) -> Result<Bindings, Error> {
    let shim = shim::Shim::generate(script, install)?;
    compile::compile(script, install, &shim.source)?;
    shim.bindings(script, install, Bindings::generate)
}

#[cfg(not(feature = "bindgen"))]
fn generated(_: &mut Script, install: &Install) -> Result<Bindings, Error> {
    Err(Error::Other(format!(
        "{install} can't be used without the feature `bindgen`\n\
         TensorRT's API is C++, so a shim has to be made from its headers. Turn the feature on:\n  \
         cargo add mlfind-tensorrt-sys --features bindgen"
    )))
}

/// The version of a library that was passed over for headers which then found no other.
fn unfit_library(install: &Install) -> Option<Version> {
    let mut passed_over = install.passed_over().iter().filter(|_| install.libraries().is_empty());
    passed_over.find_map(|rejection| match rejection.reason {
        Reason::MixedVersions { library, .. } if library.parts().len() > 1 => Some(library),
        _ => None,
    })
}

/// Declarations that let a program compile, and say at run time how to get the headers.
fn checked_in(script: &Script, install: Option<&Install>) -> Result<Bindings, Error> {
    let chosen = TENSORRT.chosen_flavor(script.env()).ok().flatten();
    let is_rtx = install.and_then(Install::flavor).or(chosen).is_some_and(|it| it.name == "rtx");
    Bindings::parse(if is_rtx {
        include_str!("../generated/rtx.rs")
    } else {
        include_str!("../generated/standard.rs")
    })
}
