//! Finds oneDNN, produces its bindings, and links it or sets it up for loading at run time.

mod api;
#[cfg(feature = "build-from-source")]
mod source;

use mlfind_core::{
    build::{self, Bindings, Error, Script, SysCrate},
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
        configure(script, &sys, &mut bindings);
        tell_dependents(script, &sys)?;
        sys.finish(script, &bindings)
    });
}

/// Adds the constants that describe the install's CPU and GPU runtimes. They are read from its headers,
/// without libclang.
fn configure(script: &mut Script, sys: &SysCrate, bindings: &mut Bindings) {
    script.cfg("onednn_v2", bindings.version().major() == 2);
    for (key, value) in runtimes(sys) {
        let value = value.to_ascii_uppercase();
        bindings.add_items(&format!(
            "/// As the install's `dnnl_config.h` states it. `dnnl_version` asks the loaded library.\n\
             pub const DNNL_{key}: ::core::ffi::c_uint = DNNL_RUNTIME_{value};"
        ));
    }
}

fn tell_dependents(script: &mut Script, sys: &SysCrate) -> Result<(), Error> {
    runtimes(sys).try_for_each(|(key, value)| script.metadata(key, value))
}

fn runtimes(sys: &SysCrate) -> impl Iterator<Item = (&'static str, String)> {
    let runtimes = sys.install().and_then(|install| Runtimes::read(install.include_dirs()));
    runtimes.into_iter().flat_map(|it| {
        [
            ("CPU_RUNTIME", it.cpu),
            ("CPU_THREADING_RUNTIME", it.cpu_threading),
            ("GPU_RUNTIME", it.gpu),
        ]
    })
}
