//! Finds NVSHMEM, produces its bindings, and links it or sets it up for loading at run time.

mod api;

use mlfind_core::{
    Linkage,
    build::{self, Bindings, Error, Script, SysCrate},
    nvshmem::Nvshmem,
    sdk::NVSHMEM,
};

const CHECKED_IN: &[&str] = &[include_str!("../generated/v3.rs")];

fn main() {
    build::run(|script| {
        let sys = SysCrate::locate(script, &NVSHMEM)?;
        let mut bindings = sys.bindings(script, &api::API, CHECKED_IN)?;
        configure(script, &sys, &mut bindings);
        tell_dependents(script, &sys)?;
        sys.finish(script, &bindings)
    });
}

fn configure(script: &mut Script, sys: &SysCrate, bindings: &mut Bindings) {
    bindings.add_items("type half = __half;");
    // A program that loads the library at run time may get any release, whichever headers it was built
    // with.
    if sys.linkage() == Linkage::Load {
        for name in api::LATER_TEAMS {
            bindings.leave_out(name, "its value depends on the release that is loaded");
        }
    }
    script.cfg("raw_teams", bindings.has("NVSHMEM_TEAMS_MIN"));
}

/// Publishes paths for dependents that compile kernels. The host API needs none of these files, so all
/// are optional.
fn tell_dependents(script: &mut Script, sys: &SysCrate) -> Result<(), Error> {
    let Some(nvshmem) = sys.install().cloned().map(Nvshmem::new) else { return Ok(()) };
    let device = [
        ("device_archive", nvshmem.device_archive().map(Into::into)),
        ("device_bitcode", nvshmem.device_bitcode()),
    ];
    for (key, path) in device {
        path.map_or(Ok(()), |path| script.metadata(key, path))?;
    }
    for (architecture, path) in nvshmem.device_bitcode_by_architecture() {
        script.metadata(&format!("device_bitcode_sm_{architecture}"), path)?;
    }
    script.metadata_paths("plugins", &nvshmem.plugins())?;
    let cuda = script.find(&nvshmem.cuda());
    cuda.map_or(Ok(()), |cuda| script.metadata_paths("cuda_include", cuda.include_dirs()))
}
