//! Finds native SDKs, generates their bindings, and links or loads them.
//!
//! ```text
//! environment + target  ->  search  ->  Install  ->  bindings  ->  link or load
//! ```
//!
//! | Module | Feature | Job |
//! |---|---|---|
//! | `sdk` | | describes an SDK as data |
//! | `search` | `build` (default) | turns a description and an [`Environment`] into an install |
//! | `build` | `build` (default), `bindgen` | tells Cargo about it, from a build script |
//! | `tensorflow` | `build` (default), `ops` | tells how TensorFlow was built, and compiles custom ops for it |
//! | `nvshmem` | `build` (default) | gives NVSHMEM's device library and plugins, and the CUDA that goes with it |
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

// The search and the loader share the private modules, and each uses only a part of them.
#![cfg_attr(not(all(feature = "build", feature = "runtime")), allow(dead_code))]

mod environment;
mod linkage;
mod locate;
mod report;
mod target;
mod version;

#[cfg(feature = "build")]
pub mod build;
#[cfg(feature = "build")]
pub mod nvshmem;
#[cfg(feature = "runtime")]
pub mod runtime;
pub mod sdk;
#[cfg(feature = "build")]
pub mod search;
#[cfg(feature = "build")]
pub mod tensorflow;

pub use environment::Environment;
pub use linkage::Linkage;
pub use report::{Origin, Reason, Rejection, shell_word};
pub use target::{Arch, Os, Target};
pub use version::{ParseVersionError, Version};
