//! Finds TensorRT, makes the bindings, and links the library or leaves it to be loaded.

mod exports;
#[cfg(feature = "bindgen")]
mod generate;

use mlfind_core::{
    Linkage,
    build::{self, Bindings, Error, Script, SysCrate},
    internal::tensorrt::{FOR_RUST, is_bound},
    search::Install,
};

/// The checked-in bindings of each ABI family, oldest first.
const RTX: [&str; 2] =
    [include_str!("../generated/rtx_1_4.rs"), include_str!("../generated/rtx_1_7.rs")];
const STANDARD: [&str; 2] =
    [include_str!("../generated/v10.rs"), include_str!("../generated/v11.rs")];

fn main() {
    build::run(|script| {
        let mut sys = SysCrate::locate(script, &FOR_RUST)?;
        let bindings = match generated(script, sys.install())? {
            Ok(generated) => generated,
            Err(obstacle) => checked_in(script, &sys, obstacle)?,
        };
        let declares = |function| bindings.functions().any(|name| name == function);
        script.cfg("onnx_parser", declares("createNvOnnxParser_INTERNAL"));
        script.cfg("found", sys.install().is_some());
        script.cfg("static_link", sys.linkage() == Linkage::Static);

        exports::write(script, &sys, &bindings)?;
        sys.define_functions_with("crate::abi::functions");
        sys.finish(script, &bindings)
    });
}

/// The inner error says what stands in the way, where checked-in bindings may still serve.
#[cfg_attr(not(feature = "bindgen"), allow(unused_variables))]
fn generated(
    script: &Script,
    install: Option<&Install>,
) -> Result<Result<Bindings, String>, Error> {
    let Some(install) = install.filter(|install| install.has_headers()) else {
        return Ok(Err("no headers were found".to_owned()));
    };
    #[cfg(feature = "bindgen")]
    return match generate::bindings(script, install, generate::Comments::Keep) {
        Err(Error::NoLibclang(_)) => {
            Ok(Err("libclang was not found, or can't compile for the target".to_owned()))
        }
        result => result.map(Ok),
    };
    #[cfg(not(feature = "bindgen"))]
    Ok(Err("the feature `bindgen` is off".to_owned()))
}

fn checked_in(script: &Script, sys: &SysCrate, obstacle: String) -> Result<Bindings, Error> {
    let version = sys.install().filter(|it| !it.has_headers()).and_then(Install::version);
    if let Some(unknown) = version.filter(|it| !is_bound(*it)) {
        // The program builds, and `load()` says how to get this release's headers.
        return Bindings::parse(if unknown.major() == 1 { RTX[1] } else { STANDARD[1] });
    }
    let chosen = FOR_RUST.chosen_flavor(script.env()).ok().flatten();
    let is_rtx =
        sys.install().and_then(Install::flavor).or(chosen).is_some_and(|it| it.name == "rtx");
    let standard = if is_rtx { &[] } else { &STANDARD[..] };
    sys.checked_in(script, &[&RTX, standard].concat(), obstacle)
}
