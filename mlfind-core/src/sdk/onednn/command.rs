//! oneDNN in the `mlfind` command.

use std::{
    ffi::{c_int, c_void},
    ptr::null_mut,
};

use super::{
    ONEDNN, ONEDNN_WITHOUT_DNNLROOT, Quirks,
    identify::{ENGINE_KINDS, identify},
};
use crate::{
    Environment,
    builtin::{Answer, Builtin, Failure},
    runtime::{Candidate, Identify},
    sdk::Sdk,
    search::Search,
};

impl Builtin for Quirks {
    fn sdk(&self) -> &'static Sdk {
        &ONEDNN
    }

    fn aliases(&self) -> &'static [&'static str] {
        &["dnnl"]
    }

    fn overrides_source_build(&self, env: &Environment) -> bool {
        Search::new(&ONEDNN_WITHOUT_DNNLROOT).is_named(env)
    }

    fn plugins_of_dependency(&self, file: &str) -> &'static [&'static str] {
        match file.split(|c: char| !c.is_ascii_alphabetic() && c != '_').next() {
            Some("sycl") => &["ur_adapter_", "ur_loader.dll", "pi_", "OpenCL.so"],
            Some("tbb") => &["tbbmalloc.", "tbbbind"],
            _ => &[],
        }
    }

    fn driver(&self, files: &[&str]) -> Option<&'static str> {
        let has = |part| files.iter().any(|file| file.contains(part));
        if has("sycl") {
            return Some("an OpenCL or Level Zero driver, also for oneDNN's CPU engine");
        }
        has("OpenCL").then_some("an OpenCL driver, only for oneDNN's GPU engine")
    }

    fn identify(&self) -> Identify {
        identify
    }

    fn probe(&self, library: &Candidate<'_>, _: &Environment) -> Result<Answer, Failure> {
        type Create = unsafe extern "C" fn(*mut *mut c_void, c_int, usize) -> c_int;
        // SAFETY: this is the function's type, and it only writes the engine's handle.
        let created = unsafe {
            let create = library.get::<Create>(c"dnnl_engine_create")?;
            ENGINE_KINDS.iter().find(|(kind, _)| create(&mut null_mut(), *kind, 0) == 0)
        };
        let (_, name) = created.ok_or_else(|| "can't create an engine".to_owned())?;
        Ok(Answer::new(format!("created a {name} engine")))
    }
}
