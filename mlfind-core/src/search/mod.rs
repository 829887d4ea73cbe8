//! The search: from a description and an [`Environment`](crate::Environment) to an install.
//!
//! A build script, the running program and the `mlfind` command all walk one table of rules, and
//! check and rank what they find with the same code. The search prints nothing. In a build, the
//! first match wins in this order:
//!
//! 1. What the user named, in code or in `<SDK>_ROOT`, `<SDK>_INCLUDE_DIR` and `<SDK>_LIB_DIR`.
//!    If the SDK isn't there, that is an error.
//! 2. The prefixes in `MLFIND_PATH`, then `CMAKE_PREFIX_PATH`.
//! 3. The active Python or conda environment.
//! 4. The project's own `.venv` or `.pixi` environment.
//! 5. The C compiler's variables, pkg-config, and CMake package files.
//! 6. The virtual or conda environment of the Python on `PATH`.
//! 7. Vendors' variables, `LD_LIBRARY_PATH`, vendors' directories, and the system's.
//! 8. The packages of any other Python.
//!
//! ```
//! # #[cfg(feature = "build")] {
//! use mlfind_core::{Environment, sdk::ONEDNN, search::Search};
//!
//! match Search::new(&ONEDNN).version(">=3.2").find(&Environment::current()) {
//!     Ok(install) => println!("{install}"),
//!     Err(error) => println!("{error}"),
//! }
//! # }
//! ```

mod compiler;
pub(crate) mod context;
pub(crate) mod dependencies;
pub(crate) mod examine;
mod headers;
mod install;
pub(crate) mod layouts;
pub(crate) mod location;
pub(crate) mod named;
mod pattern;
mod program;
pub(crate) mod python;
mod rank;
mod rules;
mod system;
mod trust;
pub(crate) mod walk;
pub(crate) mod wheel;

#[cfg(feature = "build")]
mod cmake;
#[cfg(feature = "build")]
mod error;
#[cfg(feature = "build")]
mod pkg_config;
#[cfg(feature = "build")]
pub(crate) mod project;
#[cfg(feature = "build")]
mod request;
#[cfg(feature = "build")]
mod requirement;
#[cfg(feature = "build")]
mod source_build;
#[cfg(feature = "build")]
mod tool;

pub use self::install::{Install, Library};
#[cfg(feature = "build")]
pub use self::{
    error::Error,
    request::{Candidates, Check, Search},
};
#[cfg(feature = "build")]
pub use crate::defines::Defines;
