//! Tells dependents how an install was built.

use mlfind_core::{
    build::{Bindings, Error, Script},
    internal::onednn::Runtimes,
};

/// Their build scripts get `DEP_*` variables, and their code gets constants under the C names.
pub(crate) fn publish(
    runtimes: &Runtimes,
    script: &mut Script,
    bindings: &mut Bindings,
) -> Result<(), Error> {
    for (key, value) in [
        ("CPU_RUNTIME", &runtimes.cpu),
        ("CPU_THREADING_RUNTIME", &runtimes.cpu_threading),
        ("GPU_RUNTIME", &runtimes.gpu),
    ] {
        script.metadata(key, value)?;
        let value = value.to_ascii_uppercase();
        bindings.add_items(&format!(
            "pub const DNNL_{key}: ::core::ffi::c_uint = DNNL_RUNTIME_{value};"
        ));
    }
    Ok(())
}
