//! Finds NVSHMEM, makes its bindings, and links it or leaves it to be loaded.

mod api;

use mlfind_core::{
    build::{self, Error, Script, SysCrate},
    nvshmem::Nvshmem,
    sdk::NVSHMEM,
};

const CHECKED_IN: &[&str] = &[include_str!("../generated/v3.rs")];

fn main() {
    build::run(|script| {
        let sys = SysCrate::locate(script, &NVSHMEM)?;
        let mut bindings = sys.bindings(script, &api::API, CHECKED_IN)?;
        bindings.add_items("type half = __half;");
        for (cfg, item) in [
            ("init_args_v2", "pub struct nvshmemx_init_args_v2 "),
            ("team_config_v2", "pub struct nvshmem_team_config_v2 "),
            ("regions", "pub struct nvshmemx_region_attrs "),
        ] {
            script.cfg(cfg, bindings.source().contains(item));
        }
        if let Some(install) = sys.install() {
            tell_dependents(script, &Nvshmem::new(install.clone()))?;
        }
        sys.finish(script, &bindings)
    });
}

/// For those that compile kernels. The host API needs none of it, so none is required.
fn tell_dependents(script: &mut Script, nvshmem: &Nvshmem) -> Result<(), Error> {
    let device = [
        ("device_archive", nvshmem.device_archive().map(Into::into)),
        ("device_bitcode", nvshmem.device_bitcode()),
    ];
    for (key, path) in device {
        path.map_or(Ok(()), |path| script.metadata(key, path))?;
    }
    script.metadata_paths("plugins", &nvshmem.plugins())?;
    let cuda = script.find(&nvshmem.cuda());
    cuda.map_or(Ok(()), |cuda| script.metadata_paths("cuda_include", cuda.include_dirs()))
}
