//! Why the library can't be used.

use std::{
    fmt,
    io::{self, Write},
    process,
};

use super::{Library, Loader};
use crate::{Linkage, Origin, Reason, Rejection, Target, report::listed};

/// Why an SDK's library can't be used. Its message says what was tried and what to type.
#[derive(Clone, thiserror::Error)]
#[error("{message}")]
pub struct LoadError {
    message: String,
    rejected: Vec<Rejection>,
}

impl LoadError {
    /// Every candidate that was passed over, in the order tried.
    pub fn rejected(&self) -> &[Rejection] {
        &self.rejected
    }

    /// An error with a `-sys` crate's own message.
    pub fn other(message: impl Into<String>) -> Self {
        Self { message: message.into(), rejected: Vec::new() }
    }

    /// Prints the message and aborts. That is all that is left to a C function, which can't return
    /// this error and must not unwind.
    #[cold]
    pub fn abort(&self) -> ! {
        // `eprintln!` would go to a test harness's buffer, which an abort loses.
        let _ = writeln!(io::stderr(), "{self}");
        process::abort()
    }

    /// The program called a function that its library lacks.
    pub(super) fn no_function(library: &Library, name: &str, companions: &str) -> Self {
        Self::other(format!(
            "{name} is not in {library}\n{companions}\
             Install a release or build that has it, or ask is_available({name:?}) before the call."
        ))
    }

    /// No rule led to a library that fits.
    pub(super) fn not_found(loader: &Loader, rejected: Vec<Rejection>) -> Self {
        let Loader { sdk, build, .. } = loader;
        let mut remedy = String::new();
        if !build.diagnosis.is_empty() {
            remedy += &format!("The build had found none either:\n{}", build.diagnosis);
        }
        if rejected.iter().any(has_own_remedy) {
            // Its line has said it all.
        } else if let Some(advice) = (loader.advice)() {
            remedy += &advice;
        } else {
            remedy += &sdk.how_to_get(&Target::new(build.target));
            if !build.diagnosis.is_empty() || rejected.iter().any(is_incompatible) {
                remedy += &rebuild(loader);
            }
        }
        Self::new(format!("{} can't be loaded", sdk.title), rejected, &remedy)
    }

    /// The place that `origin` named doesn't hold a library that the program can use.
    pub(super) fn named(loader: &Loader, origin: &Origin, rejected: Vec<Rejection>) -> Self {
        let Loader { sdk, build, .. } = loader;
        let mut remedy = String::new();
        if !rejected.iter().any(has_own_remedy) {
            remedy += &sdk.how_to_rename(origin, &Target::new(build.target));
        }
        if build.linkage != Linkage::Load {
            remedy += &format!(
                "\nThis program is linked to its {}. To choose one at run time, build it with {}=load.",
                sdk.title,
                sdk.variable("LINK"),
            );
        } else if rejected.iter().any(is_incompatible) {
            remedy += &rebuild(loader);
        }
        let headline =
            format!("{} names a place without a usable {}", origin.as_subject(), sdk.title);
        Self::new(headline, rejected, &remedy)
    }

    /// The program has no system loader to load anything with.
    pub(super) fn fully_static(loader: &Loader) -> Self {
        let Loader { sdk, build, .. } = loader;
        let headline =
            format!("{} can't be loaded into a program that is built with crt-static", sdk.title);
        let remedy = format!(
            "Either build it with the feature `static` of {} against a static {}, or with\n  \
             RUSTFLAGS='-C target-feature=-crt-static'",
            build.package, sdk.title,
        );
        Self::new(headline, Vec::new(), &remedy)
    }

    fn new(headline: String, rejected: Vec<Rejection>, remedy: &str) -> Self {
        let message = format!("{headline}\n{}{}", listed(&rejected), remedy.trim_start());
        Self { message: message.trim_end().to_owned(), rejected }
    }
}

/// The message, since this is what `unwrap` and a `main` that returns the error print.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn is_incompatible(rejection: &Rejection) -> bool {
    matches!(rejection.reason, Reason::Incompatible { .. })
}

/// The library is there and can't work, and its own line says what to do.
fn has_own_remedy(rejection: &Rejection) -> bool {
    matches!(rejection.reason, Reason::Unusable(_))
}

/// Cargo doesn't notice an SDK that was installed after the build.
fn rebuild(loader: &Loader) -> String {
    let Loader { sdk, build, .. } = loader;
    format!(
        "\nThe program was built for {} {}. To build it for the one that is installed, first run\n  \
         cargo clean -p {}{}",
        sdk.title, build.bindings, build.package, build.cargo_flags,
    )
}
