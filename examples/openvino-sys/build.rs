//! Finds OpenVINO, produces its bindings, and links it or sets it up for loading at run time.

mod api;
#[path = "src/sdk.rs"]
mod sdk;

use mlfind_core::build::{self, SysCrate};

const CHECKED_IN: &[&str] = &[include_str!("generated/bindings.rs")];

fn main() {
    build::run(|script| {
        let sys = SysCrate::locate(script, &sdk::OPENVINO)?;
        if let Some(error) = sys.not_found() {
            script.warning(error);
        }
        let bindings = sys.bindings(script, &api::API, CHECKED_IN)?;
        sys.finish(script, &bindings)
    });
}
