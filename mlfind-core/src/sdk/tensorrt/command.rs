//! TensorRT in the `mlfind` command.

use std::ffi::c_void;

use serde_json::{Value, json};

use super::{
    FOR_RUST, Quirks, TENSORRT, cpp_headers::how_to_get_headers, family::is_bound,
    headers::how_to_add_headers, identify::identify,
};
use crate::{
    Environment,
    builtin::{Answer, Builtin, Failure, Problem},
    runtime::{Candidate, Identify},
    sdk::{Sdk, cuda},
    search::{Install, Search},
};

impl Builtin for Quirks {
    fn sdk(&self) -> &'static Sdk {
        &TENSORRT
    }

    fn crates_search(&self) -> Option<Search> {
        Some(Search::new(&FOR_RUST))
    }

    fn details(&self, install: &Install) -> Vec<(&'static str, Value)> {
        vec![("cuda_major", json!(install.built_for()))]
    }

    fn included_sdk(&self, install: &Install) -> Option<Search> {
        Some(cuda::search_for(install))
    }

    fn without_headers(&self, install: &Install, _: &Environment) -> Option<Problem> {
        let version = install.version()?;
        Some(if is_bound(version) {
            Problem::note(
                "it has no headers, which only C++ code needs",
                how_to_get_headers(version),
            )
        } else {
            let message = "it has no headers, and the crate has no bindings for this release";
            Problem::error(message, how_to_add_headers(version, install.path()))
        })
    }

    /// NVIDIA's release archive has every flavour's files in one directory. The full builder puts
    /// the lean runtime into a version-compatible plan.
    fn plugins(&self, install: &Install) -> &'static [&'static str] {
        match install.flavor().map(|it| it.name) {
            Some("full") => &["nvinfer_builder_resource", "nvinfer_lean", "nvinfer_vc_plugin"],
            Some("lean") => &["nvinfer_vc_plugin"],
            _ => &[],
        }
    }

    fn driver(&self, _: &[&str]) -> Option<&'static str> {
        Some(cuda::command::NVIDIA_DRIVER)
    }

    fn identify(&self) -> Identify {
        identify
    }

    fn probe(&self, library: &Candidate<'_>, env: &Environment) -> Result<Answer, Failure> {
        // SAFETY: this is the function's type, and it has no precondition.
        let registry = unsafe {
            library.get::<unsafe extern "C" fn() -> *mut c_void>(c"getPluginRegistry")?()
        };
        if registry.is_null() {
            return Err("has no plugin registry".to_owned().into());
        }
        match cuda::command::gpus(env) {
            Ok(gpus) => Ok(Answer::new(format!("answers; {}", gpus.text))),
            Err(problem) if identify(library)?.major() == 1 => {
                Ok(Answer::despite(problem, "can build plans, not run them"))
            }
            Err(problem) => Err(problem.into()),
        }
    }
}
