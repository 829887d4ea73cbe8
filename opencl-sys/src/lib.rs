//! Bindings to [OpenCL](https://www.khronos.org/opencl/) 1.0 to 3.1, with the deprecated calls and the
//! extensions, including those for sharing with GL, EGL, Direct3D and VA-API.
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
//! [`load`] gives the newest version whose functions the loader exports; a platform's may be lower.
//! Extension functions are in [`extension`].
//!
//! | Feature | Effect |
//! |---|---|
//! | `bindgen` (default) | adds what installed headers of OpenCL 3.1 or later declare |
//! | none of the three below | loads the loader on first use |
//! | `static` | links an archive of the loader |
//! | `dynamic-loading` | never links, so the program starts without OpenCL |
//! | `link` | always links |
//!
//! Of the last three, the first listed wins, and `OPENCL_LINK` overrides them all. `OPENCL_ROOT`
//! names an install.

mod errors;
pub mod extension;
mod macros;

pub use errors::{error_message, error_name};
pub use macros::*;
use mlfind_core::{internal::opencl::identify, runtime::Loader, sdk::OPENCL};

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

static LOADER: Loader = Loader::new(&OPENCL, BUILD, identify);

mlfind_core::entry_points!("OpenCL's loader", "OPENCL");
