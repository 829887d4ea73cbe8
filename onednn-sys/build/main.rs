//! Finds oneDNN, makes its bindings, and links it or leaves it to be loaded.

mod api;
mod dependencies;
mod runtimes;
#[cfg(feature = "build-from-source")]
mod source;
mod static_needs;

use mlfind_core::{
    Linkage,
    build::{self, SysCrate},
};

use crate::runtimes::Runtimes;

const CHECKED_IN: &[&str] =
    &[include_str!("../generated/v2.rs"), include_str!("../generated/v3.rs")];

fn main() {
    #[cfg(feature = "build-from-source")]
    source::run_if_child();
    build::run(|script| {
        script.cfg("built_from_source", false);
        #[cfg(feature = "build-from-source")]
        let search = source::search(script)?;
        #[cfg(not(feature = "build-from-source"))]
        let search = &mlfind_core::sdk::ONEDNN;
        let mut sys = SysCrate::locate(script, search)?;
        let mut bindings = sys.bindings(script, &api::API, CHECKED_IN)?;
        script.cfg("onednn_v2", bindings.version().major() == 2);

        let runtimes = sys.install().and_then(Runtimes::read);
        if let Some(runtimes) = &runtimes {
            runtimes.publish(script, &mut bindings)?;
        }
        if sys.linkage() == Linkage::Static {
            static_needs::link(&mut sys, script, runtimes.as_ref())?;
        }
        sys.finish(script, &bindings)
    });
}
