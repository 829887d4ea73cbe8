//! Runs CMake.
//!
//! The `cmake` crate panics on a failure, and leaves CMake's output on the stream where Cargo reads its
//! directives. So it runs in a second process of this build script, whose output is the log.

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

/// Builds `source` in `folder/build`, and installs it into `folder`. It goes on from an earlier run.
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
        // oneDNN asks git for its commit, and would get that of the user's project.
        REPOSITORY_VARIABLES.iter().fold(&mut child, Command::env_remove);
        child.env("GIT_CEILING_DIRECTORIES", source.parent().unwrap_or(source));
        // `make install` would put the files below it.
        child.env_remove("DESTDIR");
        child.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).status()
    };
    if status().map_err(|source| Error::Write { path: log.to_owned(), source })?.success() {
        return Ok(());
    }
    let text = fs::read(log).unwrap_or_default();
    let text = String::from_utf8_lossy(&text);
    // Other jobs go on printing after the one that failed.
    let lines: Vec<_> = text.lines().collect();
    let is_error =
        |line: &&str| ["CMake Error", "error:", "error C"].iter().any(|it| line.contains(it));
    let first = lines.iter().position(is_error).unwrap_or(lines.len().saturating_sub(SHOWN_LINES));
    let shown: String =
        lines[first..].iter().take(SHOWN_LINES).map(|it| format!("  {it}\n")).collect();
    Err(Error::Other(format!("oneDNN's build failed\n{shown}The whole log is {}", log.display())))
}

/// Cargo gives a build script no arguments, so with some this is the second process.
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

/// oneDNN's CMake files put paths into lists and glob patterns.
pub(super) fn check_path(path: &Path, variable: &str) -> Result<(), Error> {
    if !path.to_string_lossy().contains([';', '[', ']', '*', '?', '\n']) {
        return Ok(());
    }
    Err(Error::Other(format!(
        "oneDNN can't be built with {path:?}: CMake gives `;`, `[`, `]`, `*`, `?` and line breaks a \
         meaning of their own\nSet {variable} to a path without them."
    )))
}
