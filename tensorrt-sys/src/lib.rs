//! Bindings to [TensorRT](https://developer.nvidia.com/tensorrt) 10 and 11, and TensorRT-RTX.
//!
//! TensorRT's API is C++. The build reads the installed headers, and makes a C function of every
//! public method. The code is the same whether the library is linked or loaded at run time.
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
//! [`UNBOUND`] lists what is left out. A C++ exception is printed, and gives null or `false`; with any
//! other type of result it aborts the program, as a panic in a callback does.
//!
//! | Feature | Effect |
//! |---|---|
//! | `bindgen` (default) | makes the shim, with libclang and a C++ compiler |
//! | none of the three below | links a library that the system loader finds, and loads any other on first use |
//! | `static` | links the archives |
//! | `dynamic-loading` | never links, so the program starts without TensorRT |
//! | `link` | always links |
//!
//! Of the last three, the first listed wins, and `TENSORRT_LINK` overrides them all. `TENSORRT_ROOT`
//! names an install, `TENSORRT_INCLUDE_DIR` the headers for a wheel, and `TENSORRT_FLAVOR` one of
//! `full`, `rtx`, `lean` and `dispatch`. With no headers the crate compiles, and [`load`] says how to
//! get them.

mod dims;
mod factories;
mod functions;
mod headers;
mod identify;

use std::path::Path;

pub use factories::*;
pub use mlfind_core::{
    Linkage, Version,
    runtime::{Library, LoadError},
};
use mlfind_core::{
    runtime::Loader,
    sdk::{Sdk, TENSORRT},
};

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

/// With no shim any release is taken, only to tell which headers it needs.
static SDK: Sdk = if cfg!(shim) { TENSORRT } else { Sdk { compatible: |_, _| true, ..TENSORRT } };
static LOADER: Loader = Loader::new(&SDK, BUILD, identify::identify).with_advice(headers::advice);

/// Loads TensorRT unless that is done, and checks that it fits these bindings.
///
/// Calling this is optional. Without it, the first call into the library does the same. On failure a
/// factory then logs the same message and gives null, and any other function aborts the program
/// with it. In a linked program it only checks.
///
/// # Errors
///
/// If the build found no headers, if no library fits them, or if `TENSORRT_ROOT` or
/// `TENSORRT_LIB_DIR` names another copy than the one that the process has. A library fits if it has
/// the headers' major version and at least their minor one; for RTX and 10.8, exactly that one.
pub fn load() -> Result<&'static Library, LoadError> {
    LOADER.load().and_then(callable)
}

/// Loads TensorRT from an absolute path: the library, its folder, or the install's root.
///
/// # Errors
///
/// If the build found no headers, no library there fits them, or the process has another copy.
pub fn load_from(path: impl AsRef<Path>) -> Result<&'static Library, LoadError> {
    LOADER.load_from(path.as_ref()).and_then(callable)
}

/// Whether TensorRT loads and this function can be called. Every method can be, on an object that
/// exists; a flavour may lack a factory, the ONNX parser or the plugin library.
pub fn is_available(function: &str) -> bool {
    require(function).is_ok()
}

fn require(function: &str) -> Result<(), LoadError> {
    let function = factories::internal_name(function).unwrap_or(function);
    let is_method = function.starts_with('I') && FUNCTIONS.contains(&function);
    let library = load()?;
    if is_method || functions::LINKED.contains(&function) {
        Ok(())
    } else if library.linkage() == Linkage::Static {
        Err(LoadError::other(format!("{function} is not in {library}")))
    } else {
        LOADER.require(function)
    }
}

fn callable(library: &'static Library) -> Result<&'static Library, LoadError> {
    if cfg!(shim) { Ok(library) } else { Err(headers::missing(library)) }
}
