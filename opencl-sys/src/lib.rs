//! Bindings to [OpenCL](https://www.khronos.org/opencl/) 1.0 to 3.1, with the deprecated calls and the
//! extensions, including those for sharing with GL, EGL, Direct3D and VA-API.
//!
//! The crate needs no SDK, `libOpenCL.so` or `OpenCL.lib`: the ICD loader that comes with a driver is
//! enough. Every item keeps its C name, and each constant has the type of the parameter that it is
//! passed as.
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
//! A program starts even if the ICD loader lacks some functions, and [`is_available`] reports which
//! ones it has. [`load`] reports the newest OpenCL version whose functions the ICD loader exports; a
//! platform may support only an older version. Extension functions are in [`extension`].
//!
//! The default feature `bindgen` adds the declarations of installed headers, if they are of OpenCL 3.1
//! or later. `OPENCL_ROOT` selects an install.
//!
//! By default, the ICD loader is loaded on first use. The features `static`, `dynamic-loading` and
//! `link`, or `OPENCL_LINK`, choose the linkage: see `docs/linking.md` in the repository.

mod errors;
pub mod extension;
mod macros;

pub use errors::{error_message, error_name};
pub use macros::*;
use mlfind_core::{internal::opencl::identify, runtime::Loader, sdk::OPENCL};

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

static LOADER: Loader = Loader::new(&OPENCL, BUILD, identify);

mlfind_core::entry_points!("OpenCL's loader", "OPENCL");
