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

/// Each SDK's folder implements this, so that the command itself names no SDK.
#[allow(unused_variables)]
pub trait Builtin: Sync {
    /// The description.
    fn sdk(&self) -> &'static Sdk;

    /// The description that the SDK's crate loads with.
    fn loaded_sdk(&self) -> &'static Sdk {
        self.sdk()
    }

    /// Other names for the SDK on the command line.
    fn aliases(&self) -> &'static [&'static str] {
        &[]
    }

    /// The SDK's `-sys` package, if it has one.
    fn package(&self) -> Option<String> {
        Some(format!("mlfind-{}-sys", self.sdk().name))
    }

    /// What the crate requires of an install, if it doesn't take every one.
    fn crates_search(&self) -> Option<Search> {
        None
    }

    /// Whether the user has named an install, which the crate takes even if it could build from source.
    fn overrides_source_build(&self, env: &Environment) -> bool {
        Search::new(self.sdk()).is_named(env)
    }

    /// The fields of `mlfind find --json` that only this SDK has.
    fn details(&self, install: &Install) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    /// The search for another SDK whose headers this one's include.
    fn included_sdk(&self, install: &Install) -> Option<Search> {
        None
    }

    /// The macros that code which includes the headers has to be compiled with.
    fn defines(&self, install: &Install) -> Vec<OsString> {
        Vec::new()
    }

    /// What it means that the install has no headers, unless that does no harm.
    fn without_headers(&self, install: &Install, env: &Environment) -> Option<Problem> {
        None
    }

    /// File-name prefixes, without `lib`, of the files that this install's main library opens while it runs.
    fn plugins(&self, install: &Install) -> &'static [&'static str] {
        self.sdk().opened_by_name
    }

    /// The same for one of the SDK's dependencies, given by its file name without `lib`.
    fn plugins_of_dependency(&self, file: &str) -> &'static [&'static str] {
        &[]
    }

    /// The libraries that have to match the target machine's hardware or cluster. No bundle has them.
    fn provided(&self) -> &'static [Provided] {
        &[]
    }

    /// The driver that the target machine needs, given the file names of the SDK's libraries in a bundle.
    fn driver(&self, files: &[&str]) -> Option<&'static str> {
        None
    }

    /// What to type so that a program loads the SDK, and isn't linked to it.
    fn how_to_load(&self) -> String {
        match self.package() {
            Some(package) => format!(
                "Build the program with the feature `dynamic-loading`:\n  cargo add {package} --features dynamic-loading"
            ),
            None => "Link the program with an rpath that starts at $ORIGIN.".to_owned(),
        }
    }

    /// The version check that the SDK's crate makes.
    fn identify(&self) -> Identify;

    /// Makes a real call into a library that has passed the version check. This runs in a child
    /// process, whose end frees whatever the call makes.
    ///
    /// # Errors
    ///
    /// If the library can't do its work on this machine.
    fn probe(&self, library: &Candidate<'_>, env: &Environment) -> Result<Answer, Failure>;
}

/// Libraries that come with one thing on the target machine.
#[derive(Debug)]
pub struct Provided {
    /// That thing, as the object of "the target machine needs".
    pub what: &'static str,
    /// How the libraries' file names begin. A DLL's is in lower case.
    pub prefixes: &'static [&'static str],
}

/// Loads the SDK into this process as a program does whose build found `library` by the rule
/// `origin`, and probes it. For a library that `is_bundled`, what this machine lacks is only a note.
///
/// # Errors
///
/// If it doesn't load, or can't do its work.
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

/// What a library that works has said.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    /// The version that it reports.
    pub version: Option<String>,
    /// What it did.
    pub text: String,
    /// What it can't do on this machine.
    pub note: Option<Problem>,
}

impl Answer {
    /// An answer with nothing to note.
    pub fn new(text: impl Into<String>) -> Self {
        Self { version: None, text: text.into(), note: None }
    }

    /// The answer of a library that is of use in spite of a problem of the machine.
    pub(crate) fn despite(problem: Problem, text: &str) -> Self {
        Self { note: Some(Problem { severity: Severity::Note, ..problem }), ..Self::new(text) }
    }

    /// An answer that is a count, such as `2 devices`.
    pub(crate) fn counted(count: u32, noun: &str) -> Self {
        Self::new(format!("{count} {noun}{}", if count == 1 { "" } else { "s" }))
    }
}

/// One finding of the doctor.
#[derive(Debug, Serialize, Deserialize)]
pub struct Problem {
    /// Whether it makes the doctor fail.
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
    /// Programs work for what this machine can do.
    Note,
}

impl Problem {
    /// A problem that makes the doctor fail.
    pub fn error(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), fix: fix.into() }
    }

    /// A problem that doesn't.
    pub fn note(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::error(message, fix) }
    }

    /// Splits one of our messages, which have a headline, indented details, and then what to do.
    pub fn from_message(message: &str) -> Self {
        let mut starts = message.match_indices('\n').map(|(at, _)| at);
        let end = starts.find(|&at| !message[at + 1..].starts_with(' ')).unwrap_or(message.len());
        Self::error(&message[..end], message[end..].trim())
    }
}
