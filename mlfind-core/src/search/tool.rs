//! Asks another program during a build.

use std::{io, path::Path, process::Command, time::Duration};

use crate::{
    Environment,
    child::{self, Stderr},
};

pub(super) const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Returns a command that sees `env`'s variables, and not this process's.
pub(super) fn command(env: &Environment, program: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear();
    for (name, value) in env.variables() {
        command.env(name, value);
    }
    command
}

/// Returns the command's output, or `None` if it exits with a failure.
pub(super) fn output(command: Command) -> io::Result<Option<Vec<u8>>> {
    let (status, printed) = child::run(command, Stderr::Discard, TIME_LIMIT)?;
    Ok(status.success().then_some(printed))
}
