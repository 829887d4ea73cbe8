//! Finding, binding and linking an SDK from a build script.
//!
//! | To | Call |
//! |---|---|
//! | use an SDK if it is there | [`probe`] |
//! | stop with a clear message if it isn't | [`require`] |
//! | start a program that is linked to an SDK outside the system's directories | [`rpath`] |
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

/// Looks for an optional SDK, and sets `cfg(has_<sdk>)` if the SDK is found. Never fails the build:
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
/// This call is needed only in `link` mode, and only for an SDK outside the system's directories,
/// because Cargo doesn't pass a dependency's linker arguments on. In every other case it does
/// nothing. The package must depend on the `-sys` crate directly, and gets a warning if it has no
/// such dependency.
///
/// ```no_run
/// mlfind_core::build::rpath();
/// ```
pub fn rpath() {
    run(link::inherit_rpaths);
}

/// Runs the body of a build script, and prints its directives. If the body fails, the script exits
/// and Cargo shows only the error's message.
pub fn run<T>(body: impl FnOnce(&mut Script) -> Result<T, Error>) -> T {
    let mut script = Script::from_cargo();
    match body(&mut script) {
        Ok(value) => {
            script.print();
            value
        }
        Err(error) => {
            cargo::print_error(&error);
            // `cargo::error` already fails the build. A nonzero status would make Cargo dump our
            // output too.
            process::exit(0)
        }
    }
}
