//! Bindings to the C API of [TensorFlow](https://www.tensorflow.org): core, eager, DLPack, the op and
//! kernel builders, and the experimental parts.
//!
//! `pip install tensorflow` is enough, and no Python runs in the program. Every C name is here under
//! its C spelling.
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
//! Every function exists in every build of this crate, and [`is_available`] tells which of them the
//! installed library has. To compile a custom op in a build script, see `mlfind_core::tensorflow`.
//!
//! | Feature | Effect |
//! |---|---|
//! | `bindgen` (default) | generates the bindings from the installed headers, where libclang is there; without it they are checked-in ones |
//! | none of the three below | loads the library on first use, which keeps its copy of LLVM from other libraries |
//! | `static` | links an archive, which no package has |
//! | `dynamic-loading` | never links, so the program starts without TensorFlow |
//! | `link` | always links |
//!
//! Of the last three, the first listed wins, and `TENSORFLOW_LINK` overrides them all.
//! `TENSORFLOW_ROOT` names an install.

mod identify;
pub mod ops;

use mlfind_core::{internal::tensorflow::WITH_C_API, runtime::Loader};

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

static LOADER: Loader = Loader::new(&WITH_C_API, BUILD, identify::identify);

mlfind_core::entry_points!("TensorFlow", "TENSORFLOW");
