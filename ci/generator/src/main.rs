//! Prints the bindings to check in for one set of headers: `mlfind-generator SDK INCLUDE_DIR SCRATCH_DIR`.

#[path = "../../../onednn-sys/build/api.rs"]
mod onednn;

use std::{env, error::Error};

use mlfind_core::{
    Environment, Target,
    build::{Bindings, Script},
    sdk::ONEDNN,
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

    let (install, api) = match sdk.to_str() {
        Some("onednn") => (find(&ONEDNN)?, onednn::API),
        _ => return Err(format!("no such SDK: {}", sdk.display()).into()),
    };
    let bindings = Bindings::to_check_in(&script, &install, &api)?;
    print!("// Written by `ci/generate`. Don't edit.\n{}", bindings.source());
    Ok(())
}
