//! The only module that writes Cargo directives.

use std::{
    env,
    ffi::OsStr,
    fmt::Display,
    fs, io,
    path::{Path, PathBuf},
};

use super::{Error, awaited::Awaited};
use crate::{
    Environment, Target,
    search::{Install, Search, project::project_above},
};

/// A running build script: its environment from Cargo, and the directives that it will print.
///
/// Every variable that is read through [`Script::env`] is watched.
#[derive(Debug)]
pub struct Script {
    env: Environment,
    directives: Vec<String>,
    pub(super) awaited: Awaited,
}

impl Script {
    /// Creates a script that reads `env`, for example in a test. [`run`](super::run) creates the
    /// script for a real build.
    pub fn new(mut env: Environment) -> Self {
        if let Some(sysroot) =
            env.target_var("MLFIND_SYSROOT").and_then(|(name, _)| env.path(&name))
            && env.sysroot().is_none()
        {
            env = env.with_sysroot(sysroot);
        }
        if let Some(out_dir) = env.raw("OUT_DIR").map(PathBuf::from) {
            env = env.recording();
            if let (None, Some(project)) = (env.project(), project_above(&out_dir)) {
                env = env.with_project(project);
            }
        }
        Self { env, directives: Vec::new(), awaited: Awaited::default() }
    }

    pub(super) fn from_cargo() -> Self {
        let triple = |name| env::var(name).map_or_else(|_| Target::host(), Target::new);
        Self::new(Environment::on(triple("HOST")).with_target(triple("TARGET")))
    }

    /// Returns the build's variables and target.
    pub fn env(&self) -> &Environment {
        &self.env
    }

    /// Returns whether this feature of the package is enabled.
    pub fn has_feature(&self, feature: &str) -> bool {
        let name = format!("CARGO_FEATURE_{}", feature.to_ascii_uppercase().replace('-', "_"));
        self.env.var(&name).is_some()
    }

    /// Runs a search, and makes Cargo rerun the script when the result would change: when the
    /// install is upgraded or removed, or when a copy that outranks it is installed or repaired.
    ///
    /// # Errors
    ///
    /// Fails if the search fails, or if the install's path can't be written in a Cargo directive.
    pub fn find(&mut self, search: &Search) -> Result<Install, Error> {
        self.check_sysroot()?;
        let result = search.find(&self.env);
        self.watch_rejected(match &result {
            Ok(install) => install.passed_over(),
            Err(error) => error.rejected(),
        });
        self.watch_search_inputs();
        let install = result?;
        for copy in install.substituted() {
            self.warning(format!("passed over {copy}"));
        }
        self.watch_install(&install)?;
        Ok(install)
    }

    /// Validates the sysroot, which may come from `MLFIND_SYSROOT`.
    ///
    /// # Errors
    ///
    /// Fails if the sysroot isn't the absolute path of a directory.
    pub fn check_sysroot(&self) -> Result<(), Error> {
        if self.env.sysroot().is_some_and(|sysroot| sysroot.is_relative() || !sysroot.is_dir()) {
            return Err(self.bad_variable("MLFIND_SYSROOT", "the absolute path of a folder"));
        }
        Ok(())
    }

    /// Declares `cfg(name)`, and sets it if `on`.
    pub fn cfg(&mut self, name: &str, on: bool) {
        let name = name.escape_debug();
        self.directives.push(format!("cargo::rustc-check-cfg=cfg({name})"));
        if on {
            self.directives.push(format!("cargo::rustc-cfg={name}"));
        }
    }

    /// Sets `DEP_<LINKS>_<KEY>` for the build scripts of dependent packages.
    ///
    /// # Errors
    ///
    /// Fails if the value isn't one line of UTF-8.
    pub fn metadata(&mut self, key: &str, value: impl AsRef<OsStr>) -> Result<(), Error> {
        self.emit(&format!("metadata={}=", key.escape_debug()), value.as_ref())
    }

    /// Sets `DEP_<LINKS>_<KEY>` to a list of paths. Does nothing if the list is empty.
    ///
    /// # Errors
    ///
    /// Fails if a path isn't one line of UTF-8, or contains the path-list separator.
    pub fn metadata_paths(&mut self, key: &str, paths: &[PathBuf]) -> Result<(), Error> {
        let Some(first) = paths.first() else { return Ok(()) };
        let list = env::join_paths(paths).map_err(|_| Error::Unspeakable {
            text: first.clone(),
            problem: "it holds the character that separates the entries of a path list",
        })?;
        self.metadata(key, list)
    }

    /// Sets a variable for `env!` in the package's own code.
    ///
    /// # Errors
    ///
    /// Fails if the value isn't one line of UTF-8.
    pub fn rustc_env(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<(), Error> {
        self.emit(&format!("rustc-env={}=", name.escape_debug()), value.as_ref())
    }

    /// Makes Cargo rerun the script when this file, or any file under this directory, changes.
    ///
    /// # Errors
    ///
    /// Fails if the path can't be written in a Cargo directive.
    pub fn watch(&mut self, path: &Path) -> Result<(), Error> {
        self.emit("rerun-if-changed=", path.as_ref())
    }

    /// Makes Cargo rerun the script when `CXX`, `CXXFLAGS` or `AR` changes, including the
    /// target-suffixed forms that the `cc` crate reads.
    pub fn watch_cpp_compiler(&self) {
        let triple = self.env.target().triple();
        for name in &["CXX", "CXXFLAGS", "AR"] {
            for suffix in &["", &format!("_{triple}"), &format!("_{}", triple.replace('-', "_"))] {
                self.env.var(&format!("{name}{suffix}"));
            }
        }
    }

    /// Emits a warning. Cargo shows warnings only for local packages.
    pub fn warning(&mut self, message: impl Display) {
        self.directives.append(&mut lines("warning", &message.to_string()));
    }

    /// Links a library from the compiler's default search path, such as `m` or `gomp`.
    ///
    /// # Errors
    ///
    /// Fails if the name isn't one line of UTF-8.
    pub fn link_system_library(&mut self, name: impl AsRef<OsStr>) -> Result<(), Error> {
        self.emit("rustc-link-lib=", name.as_ref())
    }

    /// Writes a file under `OUT_DIR`, and returns its path. Headers written under `include/` are on
    /// bindgen's include path.
    ///
    /// # Errors
    ///
    /// Fails if the file can't be written.
    pub fn write(&self, name: &str, contents: &str) -> Result<PathBuf, Error> {
        self.create(name, |path| fs::write(path, contents))
    }

    /// Returns the directives that the script will print for Cargo, one line each.
    pub fn directives(&self) -> Vec<String> {
        // Cargo tracks the variables that it sets itself. `PATH` differs between a terminal and an
        // editor, so watching it would cause a rebuild whenever the user switches between the two.
        let mut lines = Vec::new();
        for name in &self.env.variables_asked_for() {
            let is_cargos =
                name.starts_with("CARGO_") || name.starts_with("DEP_") || name == "OUT_DIR";
            if !is_cargos && name != "PATH" {
                lines.push(format!("cargo::rerun-if-env-changed={}", name.escape_debug()));
            }
        }
        lines.extend_from_slice(&self.directives);
        lines
    }

    pub(super) fn print(&self) {
        print_lines(&self.directives());
    }

    /// Returns `OUT_DIR`, the only directory that the script may write to.
    pub fn out_dir(&self) -> PathBuf {
        self.env.raw("OUT_DIR").unwrap_or_default().into()
    }

    /// The options that select this build's profile and target in a Cargo command.
    pub(super) fn cargo_flags(&self) -> String {
        cargo_flags(&self.out_dir(), self.env.target())
    }

    /// Calls `make` to create `name` under `OUT_DIR`, replacing any file left by an earlier run.
    pub(crate) fn create(
        &self,
        name: &str,
        make: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<PathBuf, Error> {
        let path = self.out_dir().join(name);
        // Writing through a leftover symlink would modify the SDK itself.
        let removed = fs::remove_file(&path).or_else(|error| match error.kind() {
            io::ErrorKind::NotFound => path.parent().map_or(Ok(()), fs::create_dir_all),
            _ => Err(error),
        });
        match removed.and_then(|()| make(&path)) {
            Ok(()) => Ok(path),
            Err(source) => Err(Error::Write { path, source }),
        }
    }

    /// Returns the error for an invalid value of the variable `name`. `expected` describes the
    /// valid values.
    pub fn bad_variable(&self, name: &str, expected: &'static str) -> Error {
        let (name, value) = self.env.target_var(name).unwrap_or((name.to_owned(), OsStr::new("")));
        Error::BadVariable { name, value: value.to_string_lossy().into_owned(), expected }
    }

    /// Adds a directory under `OUT_DIR` to the linker's search path.
    pub(super) fn link_search(&mut self, dir: &Path) -> Result<(), Error> {
        self.emit("rustc-link-search=native=", dir.as_ref())
    }

    /// Passes an argument to the linker of this package's own programs. Arguments may repeat.
    pub(super) fn link_argument(&mut self, argument: &OsStr) -> Result<(), Error> {
        self.directives.push(directive("rustc-link-arg=", argument)?);
        Ok(())
    }

    fn emit(&mut self, start: &str, value: &OsStr) -> Result<(), Error> {
        let line = directive(start, value)?;
        if !self.directives.contains(&line) {
            self.directives.push(line);
        }
        Ok(())
    }
}

/// Returns the profile and target options of the Cargo command that created `script_dir`. Only that
/// path reveals a custom profile or a `--target`: `[<triple>/]<profile>/build/…`.
pub fn cargo_flags(script_dir: &Path, target: &Target) -> String {
    let mut above = script_dir.iter().rev().skip_while(|name| *name != "build").skip(1);
    let mut flags = match above.next().and_then(OsStr::to_str) {
        None | Some("debug") => String::new(),
        Some("release") => " --release".to_owned(),
        Some(profile) => format!(" --profile {profile}"),
    };
    if above.next().is_some_and(|name| name == target.triple()) {
        flags += &format!(" --target {target}");
    }
    flags
}

pub(super) fn print_error(error: &Error) {
    print_lines(&lines("error", &error.to_string()));
}

fn print_lines(lines: &[String]) {
    for line in lines {
        println!("{line}");
    }
}

/// Returns `value` as text that a directive can carry unchanged, or an error that says why it
/// can't.
pub(super) fn speakable(value: &OsStr) -> Result<&str, Error> {
    let problem = match value.to_str() {
        None => "it isn't UTF-8",
        Some(text) if text.contains(['\n', '\r']) => "it holds a line break",
        Some(text) if text.ends_with(char::is_whitespace) => {
            "it ends in a blank, which Cargo drops"
        }
        Some(text) => return Ok(text),
    };
    Err(Error::Unspeakable { text: value.into(), problem })
}

fn directive(start: &str, value: &OsStr) -> Result<String, Error> {
    Ok(format!("cargo::{start}{}", speakable(value)?))
}

/// Each line gets the prefix, so that no part of a message can pass for a directive.
fn lines(level: &str, message: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for line in message.lines() {
        lines.push(format!("cargo::{level}={line}"));
    }
    lines
}
