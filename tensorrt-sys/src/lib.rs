//! Bindings to [TensorRT](https://developer.nvidia.com/tensorrt) 10 and 11, and TensorRT-RTX.
//!
//! TensorRT's API is C++. Each public method is a Rust function here that calls through the object's
//! vtable, so a build needs no headers, libclang or C++ compiler: NVIDIA's wheel is enough. One program
//! serves every release of its ABI family, and [`is_available`] says which methods a release has.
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
//! | a further overload | named for what it adds: `ICudaEngine_getTensorFormat_profileIndex` |
//! | `delete builder` | `IBuilder_delete(builder)` |
//! | a derived pointer as its base | `IConvolutionLayer_as_ILayer(convolution)` |
//! | `getType()`, then `static_cast` | `ILayer_as_IConvolutionLayer(layer)`, which is null for another layer |
//! | `class Mine : public ILogger` | `ILogger_new(&ILogger_Methods { .. }, user_data)` |
//! | `DataType::kFLOAT`, `ILogger::Severity` | `DataType::kFLOAT`, `ILogger_Severity` |
//!
//! [`UNBOUND`] lists what is left out. A C++ exception aborts the program with a message, as a panic in a
//! callback does.
//!
//! | Feature | Effect |
//! |---|---|
//! | `bindgen` (default) | generates the bindings from the installed headers, where libclang is there; without it they are checked-in ones |
//! | none of the three below | links a library that the system loader finds, and loads any other on first use |
//! | `static` | links the archives |
//! | `dynamic-loading` | never links, so the program starts without TensorRT |
//! | `link` | always links |
//!
//! Of the last three, the first listed wins, and `TENSORRT_LINK` overrides them all. `TENSORRT_ROOT`
//! names an install, and `TENSORRT_FLAVOR` one of `full`, `rtx`, `lean` and `dispatch`.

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

/// Loads TensorRT unless that is done, and checks that it fits these bindings.
///
/// Calling this is optional. Without it, the first call into the library does the same. On failure a
/// factory then logs the same message and gives null, and any other function aborts the program
/// with it. In a linked program it only checks.
///
/// # Errors
///
/// If no library fits the bindings, or if `TENSORRT_ROOT` or `TENSORRT_LIB_DIR` names another copy than
/// the one that the process has. A library fits if it is of the bindings' ABI family: TensorRT 10, 11,
/// RTX 1.3 to 1.4, or RTX 1.5 to 1.7.
pub fn load() -> Result<&'static Library, LoadError> {
    LOADER.load()
}

/// Loads TensorRT from an absolute path: the library, its folder, or the install's root.
///
/// # Errors
///
/// If no library there fits the bindings, or the process has another copy.
pub fn load_from(path: impl AsRef<Path>) -> Result<&'static Library, LoadError> {
    LOADER.load_from(path.as_ref())
}

/// Whether TensorRT loads and this function can be called. An older release may lack a method, and a
/// flavour may lack a factory, the ONNX parser or the plugin library. Calling a method that the release
/// lacks aborts the program.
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
