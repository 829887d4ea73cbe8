//! Bindings to the C API of [oneDNN](https://uxlfoundation.github.io/oneDNN/) 2.x and 3.x.
//!
//! Install oneDNN in any ordinary way, and the build finds it. Every C name is here under its C
//! spelling, and the code is the same whether the library is linked or loaded at run time.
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
//! Every function exists in every build of this crate, and [`is_available`] tells which of them the
//! installed library has. [`select_major!`] picks code for 2.x or 3.x.
//!
//! | Feature | Effect |
//! |---|---|
//! | `bindgen` (default) | generates the bindings from the installed headers, where libclang is there; without it they are checked-in ones |
//! | `build-from-source` | builds oneDNN with CMake, unless `ONEDNN_ROOT` names an install |
//! | none of the three below | links a library that the system loader finds, and loads any other on first use |
//! | `static` | links the archive and what it needs |
//! | `dynamic-loading` | never links, so the program starts without oneDNN |
//! | `link` | always links |
//!
//! Of the last three, the first listed wins, and `ONEDNN_LINK` overrides them all. `ONEDNN_ROOT`
//! names an install.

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
    let advice = "It was built from source in Cargo's target folder, which `cargo install` and `cargo clean` \
                  delete.\nBuild the program with the feature `static`, or set ONEDNN_ROOT to an install.";
    (cfg!(built_from_source) && (is_gone || BUILD.library.is_none())).then(|| advice.to_owned())
});

mlfind_core::entry_points!("oneDNN", "ONEDNN");

/// Keeps the code for the bindings' major version, and drops the other. It needs no build script.
///
/// oneDNN 3 replaced 2's operation descriptors, so primitives are created differently.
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
