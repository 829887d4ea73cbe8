//! Loads and calls a library in a child process, so that a crash or a hang becomes a finding.

use std::{
    env,
    io::{self, Write},
    path::Path,
    process::Command,
    time::Duration,
};

use mlfind_core::{
    Environment, Origin,
    build::Script,
    internal::{Answer, Builtin, Problem, Stderr, advice, run_child, try_library},
};

use crate::{arguments::Trial, project::Project};

/// The prefix that distinguishes the child's answer from anything that a library prints.
const MARK: &str = "mlfind-trial: ";

type Outcome = Result<Answer, Problem>;

/// Runs the trial inside the child process.
pub(crate) fn run(trial: &Trial) -> io::Result<()> {
    let outcome = match trial {
        Trial { sdk: Some(sdk), library: Some(library), origin: Some(origin), bundled } => {
            try_library(sdk.0, library, origin, *bundled, Script::new(Environment::current()).env())
        }
        _ => load_libclang(),
    };
    writeln!(io::stdout(), "\n{MARK}{}", serde_json::to_string(&outcome)?)
}

pub(super) fn of_sdk(
    builtin: &dyn Builtin,
    library: &Path,
    origin: &Origin,
    project: &Project,
    env: &Environment,
    limit: Duration,
) -> Outcome {
    let mut command = child(project);
    command.arg(builtin.sdk().name).arg(library).arg(origin.to_string());
    of_library(command, builtin, env, limit)
}

/// Tries a bundled library, without the variables that would lead to this machine's libraries.
pub(super) fn of_bundled(
    builtin: &dyn Builtin,
    library: &Path,
    env: &Environment,
    limit: Duration,
) -> Outcome {
    let (sdk, mut command) = (builtin.sdk(), child(&Project::default()));
    command.args(["--bundled", sdk.name]).arg(library).arg("the bundle");
    let own = ["ROOT", "LIB_DIR", "FLAVOR"].map(|ending| sdk.variable(ending));
    let loaders = ["LD_LIBRARY_PATH", "LD_PRELOAD", "DYLD_LIBRARY_PATH"];
    let names =
        [&own.each_ref().map(String::as_str), sdk.root_variables, sdk.lib_variables, &loaders];
    // A variable's name may be prefixed with the target triple.
    for (name, _) in env::vars_os() {
        if names.concat().iter().any(|it| name.as_encoded_bytes().ends_with(it.as_bytes())) {
            command.env_remove(name);
        }
    }
    of_library(command, builtin, env, limit)
}

fn of_library(
    command: Command,
    builtin: &dyn Builtin,
    env: &Environment,
    limit: Duration,
) -> Outcome {
    outcome(command, limit).unwrap_or_else(|error| {
        Err(Problem::error(error.to_string(), advice::reinstall(builtin.sdk(), env)))
    })
}

pub(super) fn of_libclang(project: &Project, limit: Duration) -> Outcome {
    outcome(child(project), limit)
        .unwrap_or_else(|error| Err(Problem::error(error.to_string(), "")))
}

fn load_libclang() -> Outcome {
    let library = clang_sys::load_manually().map_err(|_| Problem::error("it was not found", ""))?;
    if library.version().is_none_or(|version| version < clang_sys::Version::V9_0) {
        return Err(Problem::error("it is older than 9", ""));
    }
    Ok(Answer::new(library.path().to_string_lossy()))
}

/// The child gets the variables that `cargo run` would give a program.
fn child(project: &Project) -> Command {
    let mut command = Command::new(env::current_exe().unwrap_or_default());
    command.arg("trial").envs(project.variables.iter().cloned());
    command
}

fn outcome(command: Command, limit: Duration) -> io::Result<Outcome> {
    let (status, printed) =
        run_child(command, Stderr::Keep, limit).map_err(|error| match error.kind() {
            io::ErrorKind::TimedOut => {
                io::Error::other(format!("it hangs: there was no answer in {} s", limit.as_secs()))
            }
            _ => error,
        })?;
    let printed = String::from_utf8_lossy(&printed);
    let (answers, others): (Vec<_>, Vec<_>) =
        printed.lines().filter(|line| !line.is_empty()).partition(|line| line.starts_with(MARK));
    // Some libraries answer, and then crash at exit.
    if let Some(answer) = answers.last().filter(|_| status.success()) {
        return Ok(serde_json::from_str(&answer[MARK.len()..])?);
    }
    let last_words = &others[others.len().saturating_sub(3)..];
    let last_words: String = last_words.iter().map(|line| format!("\n    {line}")).collect();
    Err(io::Error::other(format!("it crashed or ended the process ({status}){last_words}")))
}
