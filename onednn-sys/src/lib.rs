//! Bindings to the C API of [oneDNN](https://uxlfoundation.github.io/oneDNN/) 2.x and 3.x.
//!
//! Install oneDNN in any ordinary way, and the build finds it. Every item keeps its C name, and your
//! code is the same whether the library is linked or loaded at run time.
//!
//! ```no_run
//! use onednn_sys::*;
//!
//! println!("{}", load()?);
//!
//! let (a, b, mut c) = ([1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0], [0.0; 4]);
//! let n = b'N' as _;
//! // SAFETY: each matrix has the 2 x 2 elements that the call states.
//! let status = unsafe { dnnl_sgemm(n, n, 2, 2, 2, 1.0, a.as_ptr(), 2, b.as_ptr(), 2, 0.0, c.as_mut_ptr(), 2) };
//! assert_eq!((status, c), (dnnl_success, [19.0, 22.0, 43.0, 50.0]));
//! # Ok::<(), LoadError>(())
//! ```
//!
//! Every function exists in every build of this crate, and [`is_available`] reports which ones the
//! installed library has. [`select_major!`] picks code for 2.x or 3.x.
//!
//! The default feature `bindgen` generates the bindings from the installed headers if libclang is
//! available; otherwise checked-in bindings are used. `ONEDNN_ROOT` selects an install. Unless that
//! variable is set, the feature `build-from-source` builds oneDNN with CMake.
//!
//! By default, oneDNN is linked if the system loader can find it, and is otherwise loaded on first use.
//! The features `static`, `dynamic-loading` and `link`, or `ONEDNN_LINK`, override that: see
//! `docs/linking.md` in the repository.

mod identify;
mod macros;

pub use macros::*;
use mlfind_core::{
    Reason,
    internal::onednn::ONEDNN_WITHOUT_DNNLROOT,
    runtime::Loader,
    sdk::{ONEDNN, Sdk},
};

include!(concat!(env!("OUT_DIR"), "/sys.rs"));

static SDK: &Sdk = if cfg!(built_from_source) { &ONEDNN_WITHOUT_DNNLROOT } else { &ONEDNN };
static LOADER: Loader = Loader::new(SDK, BUILD, identify::identify).with_advice(|rejected| {
    let is_gone = rejected.iter().any(|it| it.reason == Reason::Missing && BUILD.library() == Some(&it.path));
    let advice = "It was built from source in Cargo's target directory, which `cargo install` and `cargo clean` \
                  delete.\nBuild the program with the feature `static`, or set ONEDNN_ROOT to an install.";
    (cfg!(built_from_source) && (is_gone || BUILD.library.is_none())).then(|| advice.to_owned())
});

mlfind_core::entry_points!("oneDNN", "ONEDNN");

/// Expands to the code for the bindings' major version, and discards the other branch. The calling
/// crate needs no build script.
///
/// oneDNN 3 removed the operation descriptors of oneDNN 2, so primitives are created differently.
///
/// ```
/// onednn_sys::select_major! {
///     2 => { const HAS_OPERATION_DESCRIPTORS: bool = true; }
///     _ => { const HAS_OPERATION_DESCRIPTORS: bool = false; }
/// }
/// assert_eq!(HAS_OPERATION_DESCRIPTORS, onednn_sys::SDK_VERSION.major() == 2);
/// ```
#[macro_export]
macro_rules! select_major {
    (2 => { $($two:tt)* } _ => { $($later:tt)* }) => {
        $crate::__select_major! { { $($two)* } { $($later)* } }
    };
}

#[cfg(onednn_v2)]
#[doc(hidden)]
#[macro_export]
macro_rules! __select_major {
    ({ $($two:tt)* } $later:tt) => { $($two)* };
}

#[cfg(not(onednn_v2))]
#[doc(hidden)]
#[macro_export]
macro_rules! __select_major {
    ($two:tt { $($later:tt)* }) => { $($later)* };
}
