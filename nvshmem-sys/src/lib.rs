//! Bindings to the host API of [NVSHMEM](https://developer.nvidia.com/nvshmem) 3: memory, puts and gets,
//! atomics, signals, teams and collectives, with their on-stream forms.
//!
//! It needs neither nvcc nor CUDA's headers. Every C name is here under its C spelling. NVSHMEM is for
//! Linux; elsewhere the crate compiles, and [`load`] says so. The module [`kernels`] launches kernels of your own.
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
//! | Feature | Effect |
//! |---|---|
//! | `bindgen` (default) | generates the bindings from the installed headers, where libclang is there; without it they are checked-in ones |
//! | none of the three below | links a library that the system loader finds, and loads any other on first use |
//! | `static` | links an archive of the host library, which no package has |
//! | `dynamic-loading` | never links, so the program starts without NVSHMEM |
//! | `link` | always links |
//!
//! Of the last three, the first listed wins, and `NVSHMEM_LINK` overrides them all. `NVSHMEM_HOME` or
//! `NVSHMEM_ROOT` names an install.

mod driver;
mod identify;
mod initializers;
mod inline;
pub mod kernels;
mod releases;

pub use initializers::*;
// By name, so that it takes the place of the bindings' function.
pub use inline::nvshmemx_hostlib_init_attr;
pub use inline::*;
use mlfind_core::{runtime::Loader, sdk::NVSHMEM};
pub use releases::*;

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

static LOADER: Loader = Loader::new(&NVSHMEM, BUILD, identify::identify);

mlfind_core::entry_points!("NVSHMEM", "NVSHMEM");
