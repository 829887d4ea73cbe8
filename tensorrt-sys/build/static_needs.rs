//! The archives that TensorRT's own need. Which it needs differs between releases and flavours, so
//! all that are there are offered, and the linker takes what it has a use for.

use mlfind_core::{
    build::{Error, Script},
    sdk::{CUDA, Sdk},
    search::{self, Install, Search},
};

/// The ONNX parser's, which lie beside it.
static ONNX: Sdk =
    Sdk { libraries: &["onnx_proto"], companions: &["protobuf"], ..Sdk::new("onnx_proto", "ONNX") };

static TOOLKIT: Sdk = Sdk { companions: &["nvrtc", "nvrtc-builtins", "nvptxcompiler"], ..CUDA };

pub(crate) fn link(script: &mut Script, install: &Install) -> Result<(), Error> {
    for sdk in [&ONNX, &TOOLKIT] {
        let search = install.root().into_iter().fold(Search::new(sdk), Search::prefer);
        match search.require_archive().find(script.env()) {
            Ok(found) => script.link_archives_last(&found)?,
            Err(search::Error::NotFound { .. }) => {}
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}
