//! TensorRT's generator: on made-up headers, and against the C++ compiler on the real ones.

#[path = "../../../../tensorrt-sys/build/generate/mod.rs"]
mod generate;

mod abi;
mod ir;
mod made_up;
mod probes;

use std::{
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use mlfind_core::{
    Environment, Target,
    build::{Comments, Error, Script},
    sdk::TENSORRT,
    search::{Install, Search},
};

/// A path in the checkout.
fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Runs a step of the generator on a folder of headers, with `out_dir` as its `OUT_DIR`.
fn on_headers<T>(
    headers: &Path,
    out_dir: &Path,
    step: impl FnOnce(&Script, &Install) -> Result<T, Error>,
) -> Result<T, Error> {
    // The `clang` crate allows one user at a time.
    static LIBCLANG: Mutex<()> = Mutex::new(());
    let _only = LIBCLANG.lock().unwrap_or_else(PoisonError::into_inner);
    let script = Script::new(Environment::empty(Target::host()).with_var("OUT_DIR", out_dir));
    step(&script, &Search::new(&TENSORRT).include_dir(headers).find(script.env())?)
}

fn generated(headers: &Path) -> Result<String, Error> {
    let out_dir = tempfile::tempdir().unwrap();
    let step = |script: &_, install: &_| generate::bindings(script, install, Comments::Omit);
    Ok(on_headers(headers, out_dir.path(), step)?.source())
}
