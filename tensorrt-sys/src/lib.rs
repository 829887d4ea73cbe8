//! Bindings to [TensorRT](https://developer.nvidia.com/tensorrt) 10 and 11, and TensorRT-RTX.
//!
//! TensorRT's API is C++. Each public method is a Rust function here that calls through the object's
//! vtable, so a build needs no headers, libclang or C++ compiler: NVIDIA's wheel is enough. A compiled
//! program works with every release in its ABI family, and [`is_available`] reports which methods the
//! loaded release has.
//!
//! ```no_run
//! use std::ffi::{CStr, c_char, c_void};
//! use tensorrt_sys::*;
//!
//! unsafe extern "C" fn log(_: *mut c_void, _: ILogger_Severity, message: *const c_char) {
//!     // SAFETY: TensorRT passes a C string.
//!     eprintln!("{}", unsafe { CStr::from_ptr(message) }.to_string_lossy());
//! }
//!
//! println!("{}", load()?);
//! // SAFETY: the logger is never destroyed, and the runtime is checked for null.
//! unsafe {
//!     let methods = ILogger_Methods { log: Some(log), ..Default::default() };
//!     let logger = ILogger_new(&methods, std::ptr::null_mut());
//!     let runtime = createInferRuntime(logger);
//!     assert!(!runtime.is_null());
//!     println!("{} threads", IRuntime_getMaxThreads(runtime));
//!     IRuntime_delete(runtime);
//! }
//! # Ok::<(), LoadError>(())
//! ```
//!
//! | C++ | Rust |
//! |---|---|
//! | `network->addInput(name, type, dims)` | `INetworkDefinition_addInput(network, name, type, &dims)` |
//! | an overload after the first | a suffix names the difference: `ICudaEngine_getTensorFormat_profileIndex` |
//! | `delete builder` | `IBuilder_delete(builder)` |
//! | an upcast to a base class | `IConvolutionLayer_as_ILayer(convolution)` |
//! | `getType()`, then `static_cast` | `ILayer_as_IConvolutionLayer(layer)`, which returns null for any other layer type |
//! | `class Mine : public ILogger` | `ILogger_new(&ILogger_Methods { .. }, user_data)` |
//! | `DataType::kFLOAT`, `ILogger::Severity` | `DataType::kFLOAT`, `ILogger_Severity` |
//!
//! [`UNBOUND`] lists the declarations that have no binding. A C++ exception, or a panic in a callback,
//! aborts the program with a message.
//!
//! The default feature `bindgen` generates the bindings from the installed headers if libclang is
//! available; otherwise checked-in bindings are used. `TENSORRT_ROOT` selects an install, and
//! `TENSORRT_FLAVOR` selects `full`, `rtx`, `lean` or `dispatch`.
//!
//! By default, TensorRT is linked if the system loader can find it, and is otherwise loaded on first
//! use. The features `static`, `dynamic-loading` and `link`, or `TENSORRT_LINK`, override that: see
//! `docs/linking.md` in the repository.

mod abi;
mod advice;
mod dims;
mod factories;
mod identify;
mod library;

use std::path::Path;

pub use dims::*;
pub use factories::*;
pub use mlfind_core::{
    Linkage, Version,
    runtime::{Library, LoadError},
};
use mlfind_core::{runtime::Loader, sdk::TENSORRT};

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

static LOADER: Loader =
    Loader::new(&TENSORRT, BUILD, identify::identify).with_advice(advice::advice);

/// Loads TensorRT if it isn't loaded yet, and checks that it is compatible with these bindings.
///
/// Calling this is optional, because the first call into the library also loads it. If that implicit
/// load fails, a factory function logs the error and returns null, and any other function aborts the
/// program with the error. In a linked program, `load` only checks compatibility.
///
/// # Errors
///
/// Fails if no compatible library is found, or if `TENSORRT_ROOT` or `TENSORRT_LIB_DIR` selects a
/// different copy from the one already in the process. A library is compatible if it is in the
/// bindings' ABI family: TensorRT 10, TensorRT 11, RTX 1.3 to 1.4, or RTX 1.5 to 1.7.
pub fn load() -> Result<&'static Library, LoadError> {
    LOADER.load()
}

/// Loads TensorRT from an absolute path: the library file, its directory, or the install's root.
///
/// # Errors
///
/// Fails if `path` has no compatible library, or if the process has already loaded a different copy.
pub fn load_from(path: impl AsRef<Path>) -> Result<&'static Library, LoadError> {
    LOADER.load_from(path.as_ref())
}

/// Returns whether TensorRT can be loaded and provides the named function.
///
/// An older release may lack a method, and a flavour may lack a factory, the ONNX parser or the plugin
/// library. Calling a method that the release lacks aborts the program.
pub fn is_available(function: &str) -> bool {
    require(function).is_ok()
}

fn require(function: &str) -> Result<(), LoadError> {
    let function = factories::internal_name(function).unwrap_or(function);
    let is_method = function.starts_with('I') && FUNCTIONS.contains(&function);
    let library = load()?;
    if is_method {
        library::too_old(library, function).map_or(Ok(()), Err)
    } else if library::LINKED.contains(&function) {
        Ok(())
    } else if library.linkage() == Linkage::Static {
        Err(LoadError::other(format!("{function} is not in {library}")))
    } else {
        LOADER.require(function)
    }
}
