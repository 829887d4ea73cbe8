//! Why the library can't be used.

use std::{
    fmt,
    io::{self, Write},
    process,
};

use super::{Library, Loader, conflict};
use crate::{
    Environment, Linkage, Os, Reason, Rejection,
    report::listed,
    sdk::advice,
    search::walk::{Cause, Failure},
    shell,
};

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

    /// The search gave no library that fits.
    pub(super) fn failed(loader: &Loader, env: &Environment, failure: Failure) -> Self {
        let (Loader { sdk, build, .. }, Failure { cause, mut rejected }) = (loader, failure);
        if let Cause::Broken(copy) = &cause {
            rejected = vec![(**copy).clone()];
        }
        let mut headline = match &cause {
            Cause::Named(origin) => {
                format!("{} names a place without a usable {}", origin.as_subject(), sdk.title)
            }
            _ => format!("{} can't be loaded", sdk.title),
        };
        let dependency = rejected.iter().find_map(|it| match &it.reason {
            Reason::MissingDependency(file) => Some(file),
            _ => None,
        });
        let incompatible =
            rejected.iter().find(|it| matches!(it.reason, Reason::Incompatible { .. }));
        let has_own_remedy = rejected.iter().any(|it| matches!(it.reason, Reason::Unusable(_)));
        let own_advice = || (loader.advice)(&rejected);

        let mut parts = Vec::new();
        if let Some(file) = dependency {
            headline = format!("{} can't be loaded: its dependency {file} is missing", sdk.title);
            parts.push(advice::missing_dependency(sdk, env, file));
        }
        let pinned = rejected.iter().find_map(|it| match &it.reason {
            // A copy that the program itself has loaded or linked needs no explanation.
            Reason::OtherCopyInUse(loaded)
                if build.linkage == Linkage::Load
                    && (loader.get().is_none()
                        || conflict::Dependent::of(loaded, env).is_some()) =>
            {
                Some(conflict::advice(loaded, &it.path, env))
            }
            _ => None,
        });
        let pinned = pinned.filter(|_| env.target().os() == Os::Linux);
        let has_own_remedy = has_own_remedy || pinned.is_some();
        parts.extend(pinned);
        match &cause {
            Cause::Broken(copy) => parts.push(advice::broken(sdk, env, copy)),
            // The candidate's own line says what to do.
            _ if dependency.is_some() || has_own_remedy => {}
            Cause::Named(origin) => {
                parts.push(advice::wrong_place(sdk, env, origin));
                let incompatible = incompatible.filter(|_| build.linkage == Linkage::Load);
                parts.extend(
                    incompatible.map(|it| own_advice().unwrap_or_else(|| rebuild(loader, env, it))),
                );
            }
            Cause::NotFound => {
                if !build.diagnosis().is_empty() {
                    parts.push(format!(
                        "The build had found none either:\n{}",
                        build.diagnosis().trim_end()
                    ));
                }
                let own = own_advice();
                let incompatible = incompatible.filter(|_| own.is_none());
                parts.push(own.unwrap_or_else(|| advice::not_found(sdk, env)));
                parts.extend(incompatible.map(|it| rebuild(loader, env, it)));
                // A build on Windows doesn't notice an SDK that is installed after it.
                if !build.diagnosis().is_empty() && env.host().os() == Os::Windows {
                    let (package, flags) = (build.package, build.cargo_flags);
                    parts.push(format!(
                        "Before the next build, run\n  cargo clean -p {package}{flags}"
                    ));
                }
            }
        }
        if matches!(cause, Cause::Named(_)) && build.linkage != Linkage::Load {
            parts.push(format!(
                "This program is linked to its {}. To choose one at run time, build it with {}=load.",
                sdk.title,
                sdk.variable("LINK"),
            ));
        }
        Self::new(headline, rejected, &parts.join("\n"))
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

/// How to build the program for a copy that its bindings don't fit.
fn rebuild(loader: &Loader, env: &Environment, copy: &Rejection) -> String {
    let Loader { sdk, build, .. } = loader;
    format!(
        "The program was built for {} {}. To build it for the copy that is installed, run\n  {}; cargo build{}",
        sdk.title,
        build.bindings,
        shell::set_variable(env, &sdk.variable("ROOT"), &copy.path),
        build.cargo_flags,
    )
}
