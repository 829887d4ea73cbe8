//! Bindings to [OpenCL](https://www.khronos.org/opencl/) 1.0 to 3.0, with the deprecated calls and the
//! extension, GL and EGL headers.
//!
//! It needs no SDK, no `libOpenCL.so` and no `OpenCL.lib`: the loader that comes with a driver is
//! enough. Every C name is here under its C spelling, and a constant has the type that its function takes.
//!
//! ```no_run
//! use opencl_sys::*;
//!
//! println!("{}", load()?);
//! let mut platforms = 0;
//! // SAFETY: it only writes the count.
//! match unsafe { clGetPlatformIDs(0, std::ptr::null_mut(), &mut platforms) } {
//!     CL_SUCCESS => println!("{platforms} platforms"),
//!     code => println!("{}", error_message(code)),
//! }
//! # Ok::<(), LoadError>(())
//! ```
//!
//! A program starts on a loader that lacks some functions, and [`is_available`] tells which it has.
//! Extension functions are in [`extension`].
//!
//! | Feature | Effect |
//! |---|---|
//! | `bindgen` (default) | generates the bindings from installed headers that are no older than the checked-in ones |
//! | none of the three below | loads the loader on first use |
//! | `static` | links an archive of the loader |
//! | `dynamic-loading` | never links, so the program starts without OpenCL |
//! | `link` | always links |
//!
//! Of the last three, the first listed wins, and `OPENCL_LINK` overrides them all. `OPENCL_ROOT`
//! names an install.

mod errors;
pub mod extension;
mod identify;
mod macros;

use std::path::Path;

pub use errors::{error_message, error_name};
pub use macros::*;
pub use mlfind_core::{
    Linkage, Version,
    runtime::{Library, LoadError},
};
use mlfind_core::{runtime::Loader, sdk::OPENCL};

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

static LOADER: Loader = Loader::new(&OPENCL, BUILD, identify::identify);

/// Loads OpenCL's loader unless that is done. Its version is the newest whose functions it exports,
/// and a platform's may be lower.
///
/// Calling this is optional. Without it, the first call of a function does the same, and on failure
/// aborts the program with the same message. In a linked program it only checks.
///
/// # Errors
///
/// If there is no loader, or `OPENCL_ROOT` or `OPENCL_LIB_DIR` names another copy than the one that
/// the process has. A loader with no driver loads, and `clGetPlatformIDs` then gives -1001.
pub fn load() -> Result<&'static Library, LoadError> {
    LOADER.load()
}

/// Loads the loader from an absolute path: the library, its folder, or the install's root.
///
/// # Errors
///
/// If none is there, or the process has another copy.
pub fn load_from(path: impl AsRef<Path>) -> Result<&'static Library, LoadError> {
    LOADER.load_from(path.as_ref())
}

/// Whether the loader loads and has this function. An older one may lack it, and calling it then
/// aborts the program.
pub fn is_available(function: &str) -> bool {
    LOADER.is_available(function)
}
