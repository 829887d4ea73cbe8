//! The command line.

use std::{
    env, io,
    path::{self, PathBuf},
};

use clap::{
    Args, CommandFactory, Parser, Subcommand,
    builder::{PathBufValueParser, TypedValueParser},
    error::ErrorKind,
};
use clap_complete::Shell;
use mlfind_core::{Arch, Environment, Target, build::Script, sdk::Sdk, search::Search};

use crate::{Error, lookup::Lookup, project::Project, subject::Subject};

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
  mlfind bundle onednn --to dist   what a shipped program needs

Exit status: 0 found, 1 not found or unusable, 2 wrong call."
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Find each SDK, call it, and say how to fix what is wrong
    #[command(after_help = "\
Examples:
  mlfind doctor
  mlfind doctor onednn opencl --json
  mlfind doctor --bundle dist

The exit status is 1 if an SDK that is there doesn't work, or one that you list isn't there.")]
    Doctor(Doctor),
    /// Show the install that a build would use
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
    /// Copy everything that SDKs need at run time into a program's directory
    #[command(after_help = "\
Examples:
  mlfind bundle onednn tensorflow --to dist/lib
  mlfind bundle tensorrt --to dist --dry-run
  mlfind bundle onednn --to dist --target x86_64-pc-windows-msvc

A program in DIR, or in its parent if DIR is named `lib`, then loads them from there.")]
    Bundle(Bundle),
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
    /// Examine the bundle in this directory, as a machine with nothing else would see it
    #[arg(long, value_name = "DIR", value_parser = folder)]
    pub(crate) bundle: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// How long a library may take to load and answer
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    pub(crate) timeout: u32,
}

#[derive(Args)]
pub(crate) struct Find {
    /// The SDK to find
    #[arg(ignore_case = true)]
    pub(crate) sdk: Subject,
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
    /// The SDK to find
    #[arg(ignore_case = true)]
    pub(crate) sdk: Subject,
    #[command(flatten)]
    pub(crate) wanted: Wanted,
    /// Print only the compiler flags; by default, linker flags are printed too
    #[arg(long)]
    pub(crate) cflags: bool,
    /// Print only the linker flags
    #[arg(long)]
    pub(crate) libs: bool,
}

#[derive(Args)]
pub(crate) struct Bundle {
    /// The SDKs to copy
    #[arg(value_name = "SDK", ignore_case = true, required = true)]
    pub(crate) sdks: Vec<Subject>,
    /// The directory to copy into; created if it doesn't exist
    #[arg(long, value_name = "DIR", value_parser = PathBufValueParser::new().try_map(absolute))]
    pub(crate) to: PathBuf,
    #[command(flatten)]
    pub(crate) wanted: Wanted,
    /// List the files and their sizes, and write nothing
    #[arg(long)]
    pub(crate) dry_run: bool,
    /// Print one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Trial {
    /// The SDK to try. Without an SDK, the trial loads libclang.
    #[arg(requires = "origin")]
    pub(crate) sdk: Option<Subject>,
    pub(crate) library: Option<PathBuf>,
    pub(crate) origin: Option<String>,
    #[arg(long)]
    pub(crate) bundled: bool,
}

#[derive(Args)]
pub(crate) struct Wanted {
    /// Require a version, in Cargo's syntax: '>=3.2', '=2.19.1'
    #[arg(long, value_name = "REQ", value_parser = requirement)]
    pub(crate) version: Option<String>,
    /// Search for another platform
    #[arg(long, value_name = "TRIPLE", value_parser = target)]
    target: Option<Target>,
    /// Look for system and vendor directories only under this directory
    #[arg(long, value_name = "DIR", value_parser = folder)]
    sysroot: Option<PathBuf>,
}

impl Arguments {
    /// Parses the arguments, and exits with status 2 if they are invalid.
    pub(crate) fn checked() -> Self {
        let arguments = Self::parse();
        if let Command::Bundle(Bundle { sdks, wanted, .. }) = &arguments.command
            && wanted.version.is_some()
            && sdks.iter().any(|it| *it != sdks[0])
        {
            let message = "--version is for one SDK. For several, set <SDK>_VERSION for each";
            Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        arguments
    }
}

impl Wanted {
    /// Returns the search that the project's build would run for an SDK, with these options
    /// applied.
    pub(crate) fn lookup(&self, subject: Subject, project: &Project) -> Result<Lookup, Error> {
        let env = self
            .target
            .iter()
            .cloned()
            .fold(project.environment(subject), Environment::with_target);
        let script = Script::new(self.sysroot.iter().fold(env, Environment::with_sysroot));
        Lookup::new(subject, project, script, self.version.as_deref())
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
        .ok_or_else(|| "expected a target triple such as aarch64-unknown-linux-gnu".to_owned())
}

fn folder(text: &str) -> Result<PathBuf, String> {
    let folder = absolute(text.into()).map_err(|error| error.to_string())?;
    folder.is_dir().then_some(folder).ok_or_else(|| "it is not a folder".to_owned())
}

/// Makes a path absolute and expands a leading `~`, because a shell doesn't expand it in
/// `--to=~/dist`.
fn absolute(typed: PathBuf) -> io::Result<PathBuf> {
    let in_home = typed.strip_prefix("~").ok().and_then(|rest| Some(env::home_dir()?.join(rest)));
    Ok(path::absolute(in_home.unwrap_or(typed))?.components().collect())
}
