//! TensorFlow in the `mlfind` command.

use std::ffi::{CStr, OsString, c_char, c_void};

use serde_json::{Value, json};

use super::{Quirks, TENSORFLOW, WITH_C_API, identify::identify, install::TensorFlow};
use crate::{
    Environment,
    builtin::{Answer, Builtin, Failure},
    runtime::{Candidate, Identify},
    sdk::{Sdk, cuda},
    search::{Install, Search},
};

type Handle = *mut c_void;
type New = unsafe extern "C" fn() -> Handle;

impl Builtin for Quirks {
    fn sdk(&self) -> &'static Sdk {
        &TENSORFLOW
    }

    fn loaded_sdk(&self) -> &'static Sdk {
        &WITH_C_API
    }

    fn crates_search(&self) -> Option<Search> {
        Some(TensorFlow::for_c_api())
    }

    fn details(&self, install: &Install) -> Vec<(&'static str, Value)> {
        let tensorflow = TensorFlow::new(install.clone());
        vec![
            ("cxx11_abi", json!(tensorflow.cxx11_abi())),
            ("cpp_standard", json!(tensorflow.cpp_standard())),
            ("cuda_build", json!(tensorflow.is_cuda_build())),
        ]
    }

    fn defines(&self, install: &Install) -> Vec<OsString> {
        TensorFlow::new(install.clone())
            .required_defines()
            .into_iter()
            .map(OsString::from)
            .collect()
    }

    /// A CUDA build opens NVIDIA's libraries when it first sees a GPU.
    fn plugins(&self, install: &Install) -> &'static [&'static str] {
        if !TensorFlow::new(install.clone()).is_cuda_build() {
            return &[];
        }
        &[
            "cublas",
            "cudart",
            "cudnn",
            "cufft",
            "cupti",
            "curand",
            "cusolver",
            "cusparse",
            "nccl",
            "nvJitLink",
            "nvrtc",
        ]
    }

    fn driver(&self, files: &[&str]) -> Option<&'static str> {
        files.iter().any(|file| file.contains("cudart")).then_some(cuda::command::NVIDIA_DRIVER)
    }

    fn identify(&self) -> Identify {
        identify
    }

    fn probe(&self, library: &Candidate<'_>, _: &Environment) -> Result<Answer, Failure> {
        // SAFETY: these are the functions' types. Each handle is one that the library has just given,
        // and the message is a C string.
        unsafe {
            let status = library.get::<New>(c"TF_NewStatus")?();
            let options = library.get::<New>(c"TFE_NewContextOptions")?();
            let new_context =
                library.get::<unsafe extern "C" fn(Handle, Handle) -> Handle>(c"TFE_NewContext")?;
            if new_context(options, status).is_null() {
                let message =
                    library.get::<unsafe extern "C" fn(Handle) -> *const c_char>(c"TF_Message")?;
                let message = CStr::from_ptr(message(status)).to_string_lossy();
                return Err(format!("can't create a context: {message}").into());
            }
        }
        Ok(Answer::new("created an eager context"))
    }
}
