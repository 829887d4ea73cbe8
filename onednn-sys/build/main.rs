//! Finds oneDNN, makes its bindings, and links it or leaves it to be loaded.

mod api;
mod runtimes;
#[cfg(feature = "build-from-source")]
mod source;

use mlfind_core::{
    build::{self, SysCrate},
    internal::onednn::Runtimes,
};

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
        let sys = SysCrate::locate(script, search)?;
        let mut bindings = sys.bindings(script, &api::API, CHECKED_IN)?;
        script.cfg("onednn_v2", bindings.version().major() == 2);

        if let Some(runtimes) = sys.install().and_then(|it| Runtimes::read(it.include_dirs())) {
            runtimes::publish(&runtimes, script, &mut bindings)?;
        }
        sys.finish(script, &bindings)
    });
}
