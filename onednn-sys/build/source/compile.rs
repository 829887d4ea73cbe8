//! Runs CMake.
//!
//! The `cmake` crate panics on failure, and lets CMake write to stdout, where Cargo reads directives.
//! So this build script runs the crate in a child process of its own, and sends the child's output to a
//! log.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    io,
    path::Path,
    process::{self, Command, Stdio},
};

use mlfind_core::build::Error;

use super::git::REPOSITORY_VARIABLES;

const SHOWN_LINES: usize = 30;

/// Builds `source` in `folder/build`, and installs it into `folder`. Resumes an earlier build, if any.
pub(super) fn run(
    source: &Path,
    folder: &Path,
    build_type: &str,
    arguments: &[OsString],
    log: &Path,
) -> Result<(), Error> {
    let status = || -> io::Result<_> {
        let (mut child, log) = (Command::new(env::current_exe()?), File::create(log)?);
        child.args([source, folder]).arg(build_type).args(arguments);
        // oneDNN asks git for its commit hash, and would otherwise get the hash of the user's project.
        REPOSITORY_VARIABLES.iter().fold(&mut child, Command::env_remove);
        child.env("GIT_CEILING_DIRECTORIES", source.parent().unwrap_or(source));
        // `make install` would put the files under `DESTDIR`.
        child.env_remove("DESTDIR");
        child.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).status()
    };
    if status().map_err(|source| Error::Write { path: log.to_owned(), source })?.success() {
        return Ok(());
    }
    let text = fs::read(log).unwrap_or_default();
    let text = String::from_utf8_lossy(&text);
    // Show the log from the first error, because parallel jobs keep printing after one has failed.
    let lines: Vec<_> = text.lines().collect();
    let is_error =
        |line: &&str| ["CMake Error", "error:", "error C"].iter().any(|it| line.contains(it));
    let first = lines.iter().position(is_error).unwrap_or(lines.len().saturating_sub(SHOWN_LINES));
    let shown: String =
        lines[first..].iter().take(SHOWN_LINES).map(|it| format!("  {it}\n")).collect();
    Err(Error::Other(format!("oneDNN's build failed\n{shown}The whole log is {}", log.display())))
}

/// Runs CMake and exits if this is the child process. Only the child has command-line arguments, since
/// Cargo passes none to a build script.
pub(crate) fn run_if_child() {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [source, folder, build_type, arguments @ ..] = &arguments[..] else { return };
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("{}", panic.payload().downcast_ref::<String>().map_or("", |it| it.trim()));
    }));
    let mut config = cmake::Config::new(source);
    config.out_dir(folder).profile(&build_type.to_string_lossy());
    arguments.iter().fold(&mut config, cmake::Config::configure_arg).build();
    process::exit(0)
}

/// Rejects a path that would break the lists and glob patterns in oneDNN's CMake files.
pub(super) fn check_path(path: &Path, variable: &str) -> Result<(), Error> {
    if !path.to_string_lossy().contains([';', '[', ']', '*', '?', '\n']) {
        return Ok(());
    }
    Err(Error::Other(format!(
        "oneDNN can't be built with {path:?}: CMake gives `;`, `[`, `]`, `*`, `?` and line breaks a \
         meaning of their own\nSet {variable} to a path without them."
    )))
}
