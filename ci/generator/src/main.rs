//! Prints the bindings to check in for one set of headers: `mlfind-generator SDK INCLUDE_DIR SCRATCH_DIR`.

#[path = "../../../nvshmem-sys/build/api/mod.rs"]
mod nvshmem;
#[path = "../../../onednn-sys/build/api/mod.rs"]
mod onednn;
#[path = "../../../opencl-sys/build/api/mod.rs"]
mod opencl;
#[path = "../../../tensorflow-sys/build/api/mod.rs"]
mod tensorflow;
#[path = "../../../tensorrt-sys/build/generate/mod.rs"]
mod tensorrt;

use std::{env, error::Error};

use mlfind_core::{
    Environment, Target,
    build::{Bindings, Comments, Script},
    sdk::{NVSHMEM, ONEDNN, OPENCL, TENSORFLOW, TENSORRT},
    search::Search,
};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [sdk, include_dir, scratch] = arguments.as_slice() else {
        return Err("usage: mlfind-generator SDK INCLUDE_DIR SCRATCH_DIR".into());
    };
    let env = Environment::empty(Target::host()).with_var("OUT_DIR", scratch);
    let script = Script::new(env);
    let find = |sdk| Search::new(sdk).include_dir(include_dir).find(script.env());

    let bindings = match sdk.to_str() {
        Some("nvshmem") => {
            // Its headers declare functions that only the device library has.
            let install = find(&NVSHMEM)?;
            let mut bindings = Bindings::to_check_in(&script, &install, &nvshmem::API)?;
            let exports = install.libraries().first().and_then(|host| host.exports(false));
            bindings.retain_functions(&exports.ok_or("no host library is beside the headers")?);
            bindings
        }
        Some("onednn") => Bindings::to_check_in(&script, &find(&ONEDNN)?, &onednn::API)?,
        Some("opencl") => Bindings::to_check_in(&script, &find(&OPENCL)?, &opencl::API)?,
        Some("tensorflow") => {
            Bindings::to_check_in(&script, &find(&TENSORFLOW)?, &tensorflow::API)?
        }
        Some("tensorrt") => tensorrt::bindings(&script, &find(&TENSORRT)?, Comments::Omit)?,
        _ => return Err(format!("no such SDK: {}", sdk.display()).into()),
    };
    print!("// Written by `ci/generate`. Don't edit.\n{}", bindings.source());
    Ok(())
}
