//! Why the library can't be used.

use std::{
    error, fmt,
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

/// Why an SDK's library can't be used. The message lists what was tried, and says how to fix the
/// problem.
#[derive(Clone)]
pub struct LoadError {
    message: String,
    rejected: Vec<Rejection>,
}

impl LoadError {
    /// Returns every candidate that was passed over, in the order tried.
    pub fn rejected(&self) -> &[Rejection] {
        &self.rejected
    }

    /// Creates an error with a `-sys` crate's own message.
    pub fn other(message: impl Into<String>) -> Self {
        Self { message: message.into(), rejected: Vec::new() }
    }

    /// Prints the message and aborts the process. A C function has no alternative, because it can't
    /// return this error and must not unwind.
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
        let (Loader { sdk, build, .. }, Failure { cause, rejected }) = (loader, failure);
        let dependency = rejected.iter().find_map(|it| match &it.reason {
            Reason::MissingDependency(file) => Some(file),
            _ => None,
        });
        let headline = match (dependency, &cause) {
            (Some(file), _) => {
                format!("{} can't be loaded: its dependency {file} is missing", sdk.title)
            }
            (None, Cause::Named(origin)) => {
                format!("{} names a place without a usable {}", origin.as_subject(), sdk.title)
            }
            _ => format!("{} can't be loaded", sdk.title),
        };

        let mut parts = Vec::new();
        if let Some(file) = dependency {
            parts.push(advice::missing_dependency(sdk, env, file));
        }
        parts.extend(pinned(loader, env, &rejected));
        // The line for an `Unusable` candidate already includes its fix.
        let has_remedy =
            !parts.is_empty() || rejected.iter().any(|it| matches!(it.reason, Reason::Unusable(_)));
        match &cause {
            Cause::Broken => parts.push(advice::broken(sdk, env, &rejected[0])),
            _ if has_remedy => {}
            Cause::Named(origin) => {
                parts.push(advice::wrong_place(sdk, env, origin, &rejected));
                if build.linkage == Linkage::Load
                    && let Some(rebuild) = rebuild(loader, env, &rejected)
                {
                    parts.push((loader.advice)(&rejected).unwrap_or(rebuild));
                }
            }
            Cause::NotFound => parts.append(&mut not_found(loader, env, &rejected)),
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

    /// The program is fully static, so it has no dynamic loader.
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

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl error::Error for LoadError {}

/// Prints the same message as `Display`, because `unwrap` and returning the error from `main` both
/// use `Debug`.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Returns advice on loading the wanted copy before the conflicting copy.
fn pinned(loader: &Loader, env: &Environment, rejected: &[Rejection]) -> Option<String> {
    if loader.build.linkage != Linkage::Load || env.target().os() != Os::Linux {
        return None;
    }
    rejected.iter().find_map(|it| {
        let Reason::OtherCopyInUse(loaded) = &it.reason else { return None };
        // A copy that the program itself has loaded needs no explanation.
        let is_foreign = loader.get().is_none() || conflict::Dependent::of(loaded, env).is_some();
        is_foreign.then(|| conflict::advice(loaded, &it.path, env))
    })
}

/// The paragraphs for a library that no rule found.
fn not_found(loader: &Loader, env: &Environment, rejected: &[Rejection]) -> Vec<String> {
    let Loader { sdk, build, .. } = loader;
    let (diagnosis, mut parts) = (build.diagnosis().trim_end(), Vec::new());
    if !diagnosis.is_empty() {
        parts.push(format!("The build had found none either:\n{diagnosis}"));
    }
    if let Some(own) = (loader.advice)(rejected) {
        parts.push(own);
    } else {
        parts.push(advice::not_found(sdk, env));
        parts.extend(rebuild(loader, env, rejected));
    }
    // A build on Windows doesn't notice an SDK that is installed after it.
    if !diagnosis.is_empty() && env.host().is_windows() {
        let (package, flags) = (build.package, build.cargo_flags);
        parts.push(format!("Before the next build, run\n  cargo clean -p {package}{flags}"));
    }
    parts
}

/// If a copy was rejected as incompatible with the bindings, returns advice on rebuilding the
/// program for that copy.
fn rebuild(loader: &Loader, env: &Environment, rejected: &[Rejection]) -> Option<String> {
    let Loader { sdk, build, .. } = loader;
    let copy = rejected.iter().find(|it| matches!(it.reason, Reason::Incompatible { .. }))?;
    Some(format!(
        "The program was built for {} {}. To build it for the copy that is installed, run\n  {}; cargo build{}",
        sdk.title,
        build.bindings,
        shell::set_variable(env, &sdk.variable("ROOT"), &copy.path),
        build.cargo_flags,
    ))
}
