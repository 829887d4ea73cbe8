//! Bindings to the host API of [NVSHMEM](https://developer.nvidia.com/nvshmem) 3: memory, puts and gets,
//! atomics, signals, teams and collectives, with their on-stream forms.
//!
//! The crate needs neither nvcc nor CUDA's headers, and every item keeps its C name. NVSHMEM supports
//! only Linux; on other systems the crate compiles, and [`load`] returns an error that says so. The
//! module [`kernels`] launches your own kernels.
//!
//! ```no_run
//! use nvshmem_sys::*;
//!
//! println!("{}", load()?);
//! let (mut id, mut attributes) = (NVSHMEMX_UNIQUEID_INITIALIZER, NVSHMEMX_INIT_ATTR_INITIALIZER);
//! // SAFETY: both are live, and this is the only process of its job.
//! unsafe {
//!     nvshmemx_get_uniqueid(&mut id);
//!     nvshmemx_set_attr_uniqueid_args(0, 1, &id, &mut attributes);
//!     assert_eq!(nvshmemx_init_attr(NVSHMEMX_INIT_WITH_UNIQUEID, &mut attributes), NVSHMEMX_SUCCESS);
//!     nvshmem_free(nvshmem_malloc(1024));
//!     nvshmem_finalize();
//! }
//! # Ok::<(), LoadError>(())
//! ```
//!
//! The default feature `bindgen` generates the bindings from the installed headers if libclang is
//! available; otherwise checked-in bindings are used. `NVSHMEM_HOME` or `NVSHMEM_ROOT` selects an
//! install.
//!
//! By default, NVSHMEM is linked if the system loader can find it, and is otherwise loaded on first
//! use. The features `static`, `dynamic-loading` and `link`, or `NVSHMEM_LINK`, override that: see
//! `docs/linking.md` in the repository. No package provides the archive of the host library that
//! `static` needs.

mod driver;
mod identify;
mod initializers;
mod inline;
pub mod kernels;
mod releases;

pub use initializers::*;
// Imported by name, so that it shadows the bindings' function of the same name.
pub use inline::nvshmemx_hostlib_init_attr;
pub use inline::*;
use mlfind_core::{runtime::Loader, sdk::NVSHMEM};
pub use releases::*;

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

static LOADER: Loader = Loader::new(&NVSHMEM, BUILD, identify::identify);

mlfind_core::entry_points!("NVSHMEM", "NVSHMEM");
