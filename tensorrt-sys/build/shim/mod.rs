//! Makes a C API of TensorRT's C++ one.
//!
//! ```text
//! headers -> parse -> read -> Model -> calls, casts, implement -> Functions -> text
//! ```
//!
//! The generator of the checked-in bindings uses this module too.

mod calls;
mod casts;
mod implement;
mod model;
mod names;
mod overloads;
mod parse;
mod read;
mod text;
mod types;

use std::path::PathBuf;

use mlfind_core::{
    build::{Api, Bindings, Error, Script},
    search::Install,
};

/// Keeps the shim's symbols apart from the library's. `src/functions.rs` adds it again.
const PREFIX: &str = "mlfind_trt_";
const HEADER: &str = "mlfind_tensorrt.h";

const API: Api = Api {
    scoped_enums: true,
    function_prefix: PREFIX,
    allow_files: &[".*mlfind_tensorrt\\.h"],
    ..Api::new(&[HEADER], &[])
};

/// TensorRT needs no more of CUDA than these, so no toolkit has to be installed.
const CUDA_STAND_IN: &str = "\
#pragma once
typedef struct CUevent_st* cudaEvent_t;
typedef struct CUstream_st* cudaStream_t;
";

/// A C header, and the C++ source that defines it, under `OUT_DIR`.
pub(crate) struct Shim {
    pub(crate) source: PathBuf,
    unbound: Vec<(String, String)>,
}

impl Shim {
    pub(crate) fn generate(script: &Script, install: &Install) -> Result<Self, Error> {
        let includes = parse::includes(install);
        script.write("include/cuda_runtime_api.h", CUDA_STAND_IN)?;
        let model = parse::parse(script, install, &includes, read::read)?;

        let implementable = implement::all(&model);
        let mut functions = calls::all(&model, &implementable);
        functions.extend(casts::all(&model, &implementable));
        functions.extend(implementable.iter().map(implement::Implementable::constructor));

        let header = text::header(&model, &implementable, &functions);
        script.write(&format!("include/{HEADER}"), &header)?;
        let source = text::source(&includes, &model, &implementable, &functions);
        Ok(Self { source: script.write("shim/shim.cpp", &source)?, unbound: model.unbound })
    }

    /// Has `generate` run bindgen on the header.
    pub(crate) fn bindings(
        &self,
        script: &Script,
        install: &Install,
        generate: fn(&Script, &Install, &Api) -> Result<Bindings, Error>,
    ) -> Result<Bindings, Error> {
        let mut bindings = generate(script, install, &API)?;
        let rows: String = self.unbound.iter().map(|row| format!("    {row:?},\n")).collect();
        bindings.add_items(&format!(
            "/// The methods and functions of the headers that aren't bound, each with the reason.\n\
             pub const UNBOUND: &[(&str, &str)] = &[\n{rows}];\n"
        ));
        Ok(bindings)
    }
}
