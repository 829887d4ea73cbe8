//! Finds native SDKs, generates their bindings, and links or loads them.
//!
//! ```text
//! environment + target  ->  search  ->  Install  ->  bindings  ->  link or load
//! ```
//!
//! | Module | Feature | Job |
//! |---|---|---|
//! | `sdk` | | describes an SDK, and has the built-in descriptions |
//! | `search` | `build` (default) | turns a description and an [`Environment`] into an install |
//! | `build` | `build` (default), `bindgen` | reports an install to Cargo, from a build script |
//! | `tensorflow` | `build` (default), `ops` | reports how TensorFlow was built, and compiles custom ops for it |
//! | `nvshmem` | `build` (default), `kernels` | gives NVSHMEM's device library and plugins, and compiles kernels for it |
//! | `runtime` | `runtime` | loads and checks the library in the running program |
//!
//! A build script that only wants to know whether an SDK is there needs one call:
//!
//! ```no_run
//! # #[cfg(feature = "build")] {
//! use mlfind_core::{build, sdk::ONEDNN, search::Search};
//!
//! // Sets `cfg(has_onednn)` if oneDNN 3.2 or newer is installed. Never fails the build.
//! build::probe(Search::new(&ONEDNN).version(">=3.2"));
//! # }
//! ```

// A build script and a program each use only a part of what the command uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unreachable_pub))]

// Each module imports only from the modules above it.
mod linkage;
mod target;
mod version;

mod files;

#[cfg(feature = "build")]
mod defines;
mod environment;
mod report;

#[cfg(feature = "build")]
mod child;
mod shell;

mod binary;

pub mod sdk;

pub mod search;

#[cfg(feature = "build")]
mod link;
#[cfg(feature = "runtime")]
pub mod runtime;

#[cfg(feature = "build")]
pub mod build;

#[cfg(feature = "cli")]
mod builtin;

#[cfg(feature = "cli")]
mod bundle;

#[doc(hidden)]
pub mod internal;

#[cfg(feature = "build")]
pub mod nvshmem {
    //! The parts of an NVSHMEM install that are needed to compile your own kernels.
    //!
    //! ```no_run
    //! use mlfind_core::{build, nvshmem::Nvshmem, sdk::NVSHMEM, search::Search};
    //!
    //! let nvshmem = Nvshmem::new(build::require(Search::new(&NVSHMEM).require_headers()));
    //! let cuda = build::require(nvshmem.cuda());
    //! println!("{:?} {:?}", cuda.include_dirs(), nvshmem.device_archive());
    //! ```
    //!
    //! With the feature `kernels`, `Kernels` compiles them in a build script:
    //!
    //! ```no_run
    //! # #[cfg(feature = "kernels")] {
    //! use mlfind_core::{build, nvshmem::{Kernels, Nvshmem}};
    //!
    //! build::run(|script| {
    //!     let install = script.find(&Nvshmem::for_kernels())?;
    //!     // The program gets `kernels/ring.cu` as `nvshmem_sys::include_kernels!("ring")`.
    //!     Kernels::new("ring").build(script, &Nvshmem::new(install))
    //! });
    //! # }
    //! ```

    pub use crate::sdk::nvshmem::install::Nvshmem;
    #[cfg(feature = "kernels")]
    pub use crate::sdk::nvshmem::kernels::Kernels;
}

#[cfg(feature = "build")]
pub mod tensorflow {
    //! The facts about a TensorFlow install that are needed to compile C++ code. Python isn't run.
    //!
    //! With the feature `ops`, `Op` compiles a custom op in a build script:
    //!
    //! ```no_run
    //! # #[cfg(feature = "ops")] {
    //! use mlfind_core::{build, tensorflow::{Op, TensorFlow}};
    //!
    //! build::run(|script| {
    //!     let install = script.find(&TensorFlow::for_ops().version(">=2.12"))?;
    //!     // The program gets the path of `zero_out_op.so` as `env!("ZERO_OUT_OP")`.
    //!     Op::cpu("zero_out").build(script, &TensorFlow::new(install))
    //! });
    //! # }
    //! ```

    pub use crate::sdk::tensorflow::install::TensorFlow;
    #[cfg(feature = "ops")]
    pub use crate::sdk::tensorflow::op::Op;
}

pub use environment::Environment;
pub use linkage::Linkage;
pub use report::{Origin, Reason, Rejection};
pub use shell::word as shell_word;
pub use target::{Arch, Os, Target};
pub use version::{ParseVersionError, Version};
