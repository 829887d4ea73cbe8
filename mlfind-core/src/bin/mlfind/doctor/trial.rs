//! Calls a library in a child process, so that a crash or a hang becomes a finding.

use std::{
    env,
    io::{self, BufRead, BufReader, Read, Write},
    iter,
    path::Path,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use mlfind_core::Target;
use serde::{Deserialize, Serialize};

use super::{Problem, calls, remedies};
use crate::{arguments::Trial, kind::Kind};

/// A library may print too.
const MARK: &str = "mlfind-trial: ";
const MAX_OUTPUT: u64 = 8 << 20;

/// What a library that works has said.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Answer {
    pub(super) version: Option<String>,
    pub(super) text: String,
}

/// The child's part.
pub(crate) fn run(trial: &Trial) -> io::Result<()> {
    let result = match trial.sdk.zip(trial.library.as_deref()) {
        Some((kind, library)) => calls::sdk(kind, library),
        None => calls::libclang(),
    };
    writeln!(io::stdout(), "\n{MARK}{}", serde_json::to_string(&result)?)
}

/// Tries an SDK's library, or else libclang.
pub(super) fn in_child(subject: Option<(Kind, &Path)>, limit: Duration) -> Result<Answer, Problem> {
    wait_for(subject, limit).unwrap_or_else(|error| {
        let fix = subject.map(|(kind, _)| remedies::reinstall(kind.sdk(), &Target::host()));
        Err(Problem::error(error.to_string(), fix.unwrap_or_default()))
    })
}

fn wait_for(
    subject: Option<(Kind, &Path)>,
    limit: Duration,
) -> io::Result<Result<Answer, Problem>> {
    let (mut command, deadline) = (Command::new(env::current_exe()?), Instant::now() + limit);
    let ((output, input), (sender, lines)) = (io::pipe()?, mpsc::channel());
    command.arg("trial").stdin(Stdio::null()).stdout(input.try_clone()?).stderr(input);
    if let Some((kind, library)) = subject {
        command.arg(kind.sdk().name).arg(library);
    }
    let mut child = command.spawn()?;
    // It holds the pipe open.
    drop(command);
    thread::spawn(move || {
        let printed = BufReader::new(output.take(MAX_OUTPUT)).split(b'\n').map_while(Result::ok);
        printed
            .map(|line| String::from_utf8_lossy(&line).into_owned())
            .try_for_each(|it| sender.send(it))
    });

    while Instant::now() < deadline {
        let Some(status) = child.try_wait()? else {
            thread::sleep(Duration::from_millis(2));
            continue;
        };
        // A process that it started may keep the pipe open.
        let printed = iter::from_fn(|| lines.recv_timeout(Duration::from_secs(1)).ok());
        let (answers, others): (Vec<_>, Vec<_>) =
            printed.filter(|line| !line.is_empty()).partition(|line| line.starts_with(MARK));
        // Some libraries answer, and then crash at exit.
        if let Some(answer) = answers.last().filter(|_| status.success()) {
            return Ok(serde_json::from_str(&answer[MARK.len()..])?);
        }
        let last_words =
            others[others.len().saturating_sub(3)..].iter().map(|it| format!("\n    {it}"));
        let last_words: String = last_words.collect();
        return Err(io::Error::other(format!(
            "it crashed or ended the process ({status}){last_words}"
        )));
    }
    child.kill()?;
    // A process that is stuck in a driver may outlive that, so it isn't waited for.
    Err(io::Error::other(format!("it hangs: there was no answer in {} s", limit.as_secs())))
}
