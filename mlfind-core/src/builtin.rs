//! What the `mlfind` command needs to know of a built-in SDK, beyond its description.

use std::{ffi::OsString, path::Path};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    Environment,
    runtime::{Candidate, Identify, trial},
    sdk::{Sdk, advice},
    search::{Install, Search},
};

/// SDK-specific behaviour for the command. Each SDK's module implements this trait, so that the
/// command itself names no SDK.
#[allow(unused_variables)]
pub trait Builtin: Sync {
    /// Returns the SDK's description.
    fn sdk(&self) -> &'static Sdk;

    /// Returns the description that the SDK's crate uses at run time.
    fn loaded_sdk(&self) -> &'static Sdk {
        self.sdk()
    }

    /// Returns other names for the SDK on the command line.
    fn aliases(&self) -> &'static [&'static str] {
        &[]
    }

    /// Returns the SDK's `-sys` package, if it has one.
    fn package(&self) -> Option<String> {
        Some(format!("mlfind-{}-sys", self.sdk().name))
    }

    /// Returns the search that the SDK's crate runs, if the crate doesn't accept every install.
    fn crates_search(&self) -> Option<Search> {
        None
    }

    /// Returns whether the user has named an install, which the crate then uses even if it could
    /// build from source.
    fn overrides_source_build(&self, env: &Environment) -> bool {
        Search::new(self.sdk()).is_named(env)
    }

    /// Returns the fields of `mlfind find --json` that only this SDK has.
    fn details(&self, install: &Install) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    /// Returns a search for another SDK whose headers this SDK's headers include.
    fn included_sdk(&self, install: &Install) -> Option<Search> {
        None
    }

    /// Returns the macro definitions needed to compile code that includes the SDK's headers.
    fn defines(&self, install: &Install) -> Vec<OsString> {
        Vec::new()
    }

    /// Returns the problem to report for an install without headers, or `None` if missing headers
    /// are harmless.
    fn without_headers(&self, install: &Install, env: &Environment) -> Option<Problem> {
        None
    }

    /// Returns the file-name prefixes, without `lib`, of the plugins that this install's main
    /// library opens at run time.
    fn plugins(&self, install: &Install) -> &'static [&'static str] {
        self.sdk().opened_by_name
    }

    /// Returns the plugin prefixes of one of the SDK's dependencies. `file` is the dependency's
    /// file name without `lib`.
    fn plugins_of_dependency(&self, file: &str) -> &'static [&'static str] {
        &[]
    }

    /// Returns the libraries that must match the target machine's hardware or cluster, and so are
    /// never bundled.
    fn provided(&self) -> &'static [Provided] {
        &[]
    }

    /// Returns the driver that the target machine needs, given the file names of the SDK's
    /// libraries in a bundle.
    fn driver(&self, files: &[&str]) -> Option<&'static str> {
        None
    }

    /// Returns instructions for building a program that loads the SDK instead of linking to it.
    fn how_to_load(&self) -> String {
        match self.package() {
            Some(package) => format!(
                "Build the program with the feature `dynamic-loading`:\n  cargo add {package} --features dynamic-loading"
            ),
            None => "Link the program with an rpath that starts at $ORIGIN.".to_owned(),
        }
    }

    /// Returns the version check that the SDK's crate uses.
    fn identify(&self) -> Identify;

    /// Makes a real call into a library that has passed the version check. This runs in a child
    /// process, whose exit frees whatever the call allocates.
    ///
    /// # Errors
    ///
    /// Fails if the library can't do its work on this machine.
    fn probe(&self, library: &Candidate<'_>, env: &Environment) -> Result<Answer, Failure>;
}

/// Libraries that one component of the target machine provides.
#[derive(Debug)]
pub struct Provided {
    /// The component's name, worded to follow "the target machine needs".
    pub what: &'static str,
    /// The libraries' file-name prefixes, in lower case for DLLs.
    pub prefixes: &'static [&'static str],
}

/// Loads the SDK into this process as a program would if its build had found `library` through the
/// rule `origin`, and then probes the library. If `is_bundled`, anything that this machine lacks is
/// only a note.
///
/// # Errors
///
/// Fails if the library doesn't load, or can't do its work.
pub fn try_library(
    builtin: &dyn Builtin,
    library: &Path,
    origin: &str,
    is_bundled: bool,
    env: &Environment,
) -> Result<Answer, Problem> {
    let loaded =
        trial::load_as_built(builtin.loaded_sdk(), builtin.identify(), (library, origin), env);
    let (library, candidate) = loaded.map_err(|error| {
        // The report names the SDK already.
        let message = error.to_string();
        let rest = message.strip_prefix(builtin.sdk().title);
        Problem::from_message(&rest.map_or(message.clone(), |rest| format!("it{rest}")))
    })?;
    let answer = match builtin.probe(&candidate, env) {
        Ok(answer) => answer,
        Err(Failure::Broken(how)) => {
            return Err(Problem::error(format!("it {how}"), advice::reinstall(builtin.sdk(), env)));
        }
        Err(Failure::Other(problem)) if is_bundled => Answer::despite(problem, "loads"),
        Err(Failure::Other(problem)) => return Err(problem),
    };
    Ok(Answer { version: Some(library.version().to_string()), ..answer })
}

/// Why a probe failed.
#[derive(Debug)]
pub enum Failure {
    /// The library is at fault. The text completes a sentence that starts with "it".
    Broken(String),
    /// The machine is at fault.
    Other(Problem),
}

impl From<String> for Failure {
    fn from(how: String) -> Self {
        Self::Broken(how)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Other(problem)
    }
}

/// The result of a successful probe.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    /// The version that the library reports.
    pub version: Option<String>,
    /// What the probe did.
    pub text: String,
    /// What the library can't do on this machine.
    pub note: Option<Problem>,
}

impl Answer {
    /// Creates an answer with no note.
    pub fn new(text: impl Into<String>) -> Self {
        Self { version: None, text: text.into(), note: None }
    }

    /// Creates the answer for a library that is usable despite a problem with the machine.
    pub(crate) fn despite(problem: Problem, text: &str) -> Self {
        Self { note: Some(Problem { severity: Severity::Note, ..problem }), ..Self::new(text) }
    }

    /// An answer that is a count, such as `2 devices`.
    pub(crate) fn counted(count: u32, noun: &str) -> Self {
        Self::new(format!("{count} {noun}{}", if count == 1 { "" } else { "s" }))
    }
}

/// One finding of `mlfind doctor`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Problem {
    /// Whether the problem makes `mlfind doctor` fail.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// What to do.
    pub fix: String,
}

/// How bad a [`Problem`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Programs don't build or don't run.
    Error,
    /// Programs work, within the limits of this machine.
    Note,
}

impl Problem {
    /// Creates a problem that makes `mlfind doctor` fail.
    pub fn error(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), fix: fix.into() }
    }

    /// Creates a problem that is reported but doesn't make `mlfind doctor` fail.
    pub fn note(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::error(message, fix) }
    }

    /// Splits an mlfind error message into the problem (the headline and indented details) and the
    /// fix (the rest).
    pub fn from_message(message: &str) -> Self {
        let mut starts = message.match_indices('\n').map(|(at, _)| at);
        let end = starts.find(|&at| !message[at + 1..].starts_with(' ')).unwrap_or(message.len());
        Self::error(&message[..end], message[end..].trim())
    }
}
