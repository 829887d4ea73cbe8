//! Bindings to the C API of [TensorFlow](https://www.tensorflow.org): core, eager, DLPack, the op and
//! kernel builders, and the experimental parts.
//!
//! `pip install tensorflow` is enough, and the program runs no Python. Every item keeps its C name.
//!
//! ```no_run
//! use tensorflow_sys::*;
//!
//! println!("{}", load()?);
//! // SAFETY: the tensor has the 6 floats that the call states, and is ours to delete.
//! unsafe {
//!     let tensor = TF_AllocateTensor(TF_FLOAT, [2, 3].as_ptr(), 2, 6 * size_of::<f32>());
//!     assert_eq!(TF_TensorElementCount(tensor), 6);
//!     TF_DeleteTensor(tensor);
//! }
//! # Ok::<(), LoadError>(())
//! ```
//!
//! Every function exists in every build of this crate, and [`is_available`] reports which ones the
//! installed library has. To compile a custom op in a build script, see `mlfind_core::tensorflow`.
//!
//! The default feature `bindgen` generates the bindings from the installed headers if libclang is
//! available; otherwise checked-in bindings are used. `TENSORFLOW_ROOT` selects an install.
//!
//! By default, TensorFlow is loaded on first use, which hides its copy of LLVM from other libraries.
//! The features `static`, `dynamic-loading` and `link`, or `TENSORFLOW_LINK`, choose the linkage: see
//! `docs/linking.md` in the repository. No package provides the archive that `static` needs.

mod identify;
pub mod ops;

use mlfind_core::{internal::tensorflow::WITH_C_API, runtime::Loader};

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

static LOADER: Loader = Loader::new(&WITH_C_API, BUILD, identify::identify);

mlfind_core::entry_points!("TensorFlow", "TENSORFLOW");
