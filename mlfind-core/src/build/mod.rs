//! For build scripts.
//!
//! | To | Call |
//! |---|---|
//! | use an SDK if it is there | [`probe`] |
//! | stop with a clear message if it isn't | [`require`] |
//! | start a program that is linked to an SDK outside the system's folders | [`rpath`] |
//! | write a `-sys` crate | [`run`] and [`SysCrate`] |

mod api;
mod awaited;
mod bindings;
pub(crate) mod cargo;
#[cfg(any(feature = "kernels", feature = "ops"))]
pub(crate) mod compile;
mod crate_source;
mod error;
mod exports;
#[cfg(feature = "bindgen")]
pub(crate) mod generate;
mod link;
mod sys_crate;
mod watch;

use std::process;

pub use api::{Api, Comments, Declaration, Generator};
pub use bindings::Bindings;
pub use cargo::Script;
pub use error::Error;
pub use link::rpath_for;
pub use sys_crate::SysCrate;

use crate::search::{self, Install, Search};

/// Looks for an optional SDK, and sets `cfg(has_<sdk>)` if it is there. Never fails the build:
/// a variable that names the wrong place gives a warning.
///
/// ```no_run
/// use mlfind_core::{build, sdk::ONEDNN};
///
/// if let Some(onednn) = build::probe(&ONEDNN) {
///     println!("headers: {:?}", onednn.include_dirs());
/// }
/// ```
pub fn probe(search: impl Into<Search>) -> Option<Install> {
    let search = search.into();
    let mut script = Script::from_cargo();
    let install = match script.find(&search) {
        Ok(install) => Some(install),
        Err(Error::Search(search::Error::NotFound { .. })) => None,
        Err(error) => {
            script.warning(&error);
            None
        }
    };
    script.cfg(&format!("has_{}", search.sdk().name.replace('-', "_")), install.is_some());
    script.print();
    install
}

/// Finds an SDK, or ends the build script with a message that says what was tried and what to do.
///
/// ```no_run
/// use mlfind_core::{build, sdk::ONEDNN, search::Search};
///
/// let onednn = build::require(Search::new(&ONEDNN).version(">=3.2").require_headers());
/// println!("headers: {:?}", onednn.include_dirs());
/// ```
pub fn require(search: impl Into<Search>) -> Install {
    run(|script| script.find(&search.into()))
}

/// Lets this package's programs find the libraries that its mlfind dependencies link.
///
/// Only the `link` mode needs it, and only for an SDK outside the system's folders: Cargo doesn't
/// pass a dependency's linker arguments on. In every other case it does nothing. The package has
/// to depend on the `-sys` crate directly, and gets a warning if it depends on none.
///
/// ```no_run
/// mlfind_core::build::rpath();
/// ```
pub fn rpath() {
    run(link::inherit_rpaths);
}

/// Runs the body of a build script. An error ends the script, and Cargo shows its message alone.
pub fn run<T>(body: impl FnOnce(&mut Script) -> Result<T, Error>) -> T {
    let mut script = Script::from_cargo();
    match body(&mut script) {
        Ok(value) => {
            script.print();
            value
        }
        Err(error) => {
            cargo::print_error(&error);
            // Cargo fails the build for the message. Another status would make it dump our output.
            process::exit(0)
        }
    }
}
