//! Rewrites the checked-in bindings from the installed headers.
//!
//! For a new SDK, start with a `generated/bindings.rs` that has only the line `// SDK version: 0`.

#[path = "../api.rs"]
mod api;
#[path = "../src/sdk.rs"]
mod sdk;

use std::{error::Error, fs, path::Path};

use mlfind_core::{
    Environment,
    build::{Bindings, Script},
    search::Search,
};

fn main() -> Result<(), Box<dyn Error>> {
    let (package, scratch) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir()?);
    let script = Script::new(
        Environment::current().with_project(package).with_var("OUT_DIR", scratch.path()),
    );
    let install = Search::new(&sdk::OPENVINO).require_headers().find(script.env())?;
    let bindings = Bindings::to_check_in(&script, &install, &api::API)?;
    fs::write(package.join("generated/bindings.rs"), bindings.source())?;
    println!("wrote {} functions from {install}", bindings.functions().count());
    Ok(())
}
