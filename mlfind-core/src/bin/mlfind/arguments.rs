//! The command line.

use std::path::{self, PathBuf};

use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use mlfind_core::{
    Arch, Environment, Target,
    build::Script,
    sdk::Sdk,
    search::{self, Install, Search},
};

use crate::{Error, project::Project, subject::Subject};

/// Tells which machine-learning SDKs a Rust build would find, and whether they work.
#[derive(Parser)]
#[command(
    name = "mlfind",
    version,
    after_help = "\
Examples:
  mlfind doctor                    explain this machine
  mlfind find tensorflow --all     every TensorFlow, and why it lost
  mlfind flags onednn              what a C compiler needs

Exit status: 0 found, 1 not found or unusable, 2 wrong call."
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Find each SDK, call it, and say how to mend what is wrong
    #[command(after_help = "\
Examples:
  mlfind doctor
  mlfind doctor onednn opencl --json

The exit status is 1 if an SDK that is there doesn't work, or one that you list isn't there.")]
    Doctor(Doctor),
    /// Show the install that a build would take
    #[command(after_help = "\
Examples:
  mlfind find onednn --version '>=3.2'
  mlfind find tensorrt --all
  mlfind find opencl --json --target aarch64-unknown-linux-gnu --sysroot /mnt/board")]
    Find(Find),
    /// Print the arguments for a C or C++ compiler, quoted for a shell
    #[command(after_help = "\
Examples:
  eval \"cc main.c $(mlfind flags onednn)\"
  LDLIBS := $(shell mlfind flags onednn --libs)    # in a Makefile")]
    Flags(Flags),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(mlfind completions bash)")]
    Completions { shell: Shell },
    /// The child process of `doctor`
    #[command(hide = true)]
    Trial(Trial),
}

#[derive(Args)]
pub(crate) struct Doctor {
    /// The SDKs to examine; all of them by default
    #[arg(value_name = "SDK", ignore_case = true)]
    pub(crate) sdks: Vec<Subject>,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// How long a library may take to load and answer
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) timeout: u32,
}

#[derive(Args)]
pub(crate) struct Find {
    #[command(flatten)]
    pub(crate) wanted: Wanted,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// Also show every other candidate, and why it lost
    #[arg(long)]
    pub(crate) all: bool,
}

#[derive(Args)]
pub(crate) struct Flags {
    #[command(flatten)]
    pub(crate) wanted: Wanted,
    /// Print those for compiling; both kinds by default
    #[arg(long)]
    pub(crate) cflags: bool,
    /// Print those for linking
    #[arg(long)]
    pub(crate) libs: bool,
}

#[derive(Args)]
pub(crate) struct Trial {
    /// Without these, it tries libclang.
    #[arg(requires = "origin")]
    pub(crate) sdk: Option<Subject>,
    pub(crate) library: Option<PathBuf>,
    pub(crate) origin: Option<String>,
}

#[derive(Args)]
pub(crate) struct Wanted {
    /// The SDK to find
    #[arg(ignore_case = true)]
    pub(crate) sdk: Subject,
    /// Require a version, in Cargo's syntax: '>=3.2', '=2.19.1'
    #[arg(long, value_name = "REQ", value_parser = requirement)]
    version: Option<String>,
    /// Search for another platform
    #[arg(long, value_name = "TRIPLE", value_parser = target)]
    target: Option<Target>,
    /// Look for the system's and vendors' folders under this one only
    #[arg(long, value_name = "DIR", value_parser = folder)]
    sysroot: Option<PathBuf>,
}

impl Wanted {
    /// Runs the SDK's searches, each changed by `narrow`, until one finds an install. Returns the
    /// last that ran, with its result.
    pub(crate) fn find(
        &self,
        script: &Script,
        narrow: impl Fn(Search) -> Search,
    ) -> Result<(Search, Result<Install, search::Error>), Error> {
        let mut searches =
            self.sdk.searches(script, self.version.as_deref())?.into_iter().map(narrow).peekable();
        loop {
            let search = searches.next().expect("the loop ends at the last search");
            let result = search.find(script.env());
            if result.is_ok() || searches.peek().is_none() {
                return Ok((search, result));
            }
        }
    }

    /// What a build script would see.
    pub(crate) fn script(&self) -> Result<Script, Error> {
        let env = Project::current()?.environment(self.sdk);
        let env = self.target.iter().cloned().fold(env, Environment::with_target);
        Ok(Script::new(self.sysroot.iter().fold(env, Environment::with_sysroot)))
    }
}

fn requirement(text: &str) -> Result<String, String> {
    static ANY: Sdk = Sdk::new("any", "any");
    let search = Search::new(&ANY).version(text);
    match search.check_version(&Environment::empty(Target::host()), None) {
        Ok(_) => Ok(text.to_owned()),
        Err(_) => Err("write it as in Cargo.toml: 3, '>=3.2' or '=3.2.0'".to_owned()),
    }
}

fn target(text: &str) -> Result<Target, String> {
    let target = Target::new(text.trim().to_ascii_lowercase());
    let is_known = target.arch() != Arch::Other && text.contains('-');
    is_known
        .then_some(target)
        .ok_or_else(|| "give the like of aarch64-unknown-linux-gnu".to_owned())
}

fn folder(text: &str) -> Result<PathBuf, String> {
    let folder = path::absolute(text).map_err(|error| error.to_string())?;
    folder.is_dir().then_some(folder).ok_or_else(|| "it is not a folder".to_owned())
}
