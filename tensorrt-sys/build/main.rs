//! Finds TensorRT, produces its bindings, and links it or sets it up for loading at run time.

mod api;
mod exports;
#[cfg(feature = "bindgen")]
mod generate;

use mlfind_core::{
    Linkage,
    build::{self, Bindings, Error, Script, SysCrate},
    internal::tensorrt::{FOR_RUST, is_bound},
    search::Install,
};

/// The checked-in bindings of each ABI family: RTX's two, and then standard TensorRT's, oldest first.
const CHECKED_IN: &[&str] = &[
    include_str!("../generated/rtx_1_4.rs"),
    include_str!("../generated/rtx_1_7.rs"),
    include_str!("../generated/v10.rs"),
    include_str!("../generated/v11.rs"),
];

fn main() {
    build::run(|script| {
        let mut sys = SysCrate::locate(script, &FOR_RUST)?;
        sys.define_functions_with("crate::abi::functions");
        let bindings = bindings(script, &sys)?;
        configure(script, &sys, &bindings)?;
        sys.finish(script, &bindings)
    });
}

fn bindings(script: &mut Script, sys: &SysCrate) -> Result<Bindings, Error> {
    let version = sys.install().filter(|it| !it.has_headers()).and_then(Install::version);
    if let Some(unknown) = version.filter(|it| !is_bound(*it)) {
        // Let the program build anyway. `load()` then explains how to get this release's headers.
        return Bindings::parse(CHECKED_IN[if unknown.major() == 1 { 1 } else { 3 }]);
    }
    let chosen = FOR_RUST.chosen_flavor(script.env()).ok().flatten();
    let is_rtx =
        sys.install().and_then(Install::flavor).or(chosen).is_some_and(|it| it.name == "rtx");
    sys.bindings(script, &api::API, if is_rtx { &CHECKED_IN[..2] } else { CHECKED_IN })
}

fn configure(script: &mut Script, sys: &SysCrate, bindings: &Bindings) -> Result<(), Error> {
    // Only a release that no checked-in bindings cover can lack the parser.
    script.cfg("onnx_parser", bindings.has("createNvOnnxParser_INTERNAL"));
    script.cfg("found", sys.install().is_some());
    script.cfg("static_link", sys.linkage() == Linkage::Static);
    exports::write(script, sys, bindings)
}
