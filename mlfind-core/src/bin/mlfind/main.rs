//! The `mlfind` command: what a build would find on this machine, and whether it works.

mod arguments;
mod bundle;
mod doctor;
mod features;
mod find;
mod flags;
mod found;
mod last_build;
mod lookup;
mod project;
mod subject;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::CommandFactory;
use mlfind_core::{build, internal::LinkError, search};

use crate::arguments::{Arguments, Command};

/// Why a command failed.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Search(#[from] search::Error),
    #[error(transparent)]
    Build(#[from] build::Error),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Bundle(#[from] mlfind_core::internal::bundle::Error),
    #[error("{0}")]
    Unusable(String),
    #[error("can't write the output: {0}")]
    Output(#[from] io::Error),
}

fn main() -> ExitCode {
    // `anstream` strips colours unless standard output is a terminal that wants them.
    let (arguments, mut out) = (Arguments::checked(), anstream::stdout());
    let is_good = match arguments.command {
        Command::Doctor(options) => doctor::run(&options, &mut out),
        Command::Find(options) => find::run(&options, &mut out),
        Command::Flags(options) => flags::run(&options, &mut io::stdout()).map(|()| true),
        Command::Bundle(options) => bundle::run(&options, &mut out).map(|()| true),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "mlfind", &mut script);
            out.write_all(&script).map(|()| true).map_err(Error::from)
        }
        Command::Trial(trial) => doctor::trial::run(&trial).map(|()| true).map_err(Error::from),
    };
    match is_good {
        Ok(is_good) => ExitCode::from(u8::from(!is_good)),
        Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::FAILURE,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}
