//! The only module that speaks Cargo's directive language.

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

/// A running build script: what Cargo told it, and what it will tell Cargo.
///
/// Every variable that is read through [`Script::env`] is watched.
#[derive(Debug)]
pub struct Script {
    env: Environment,
    directives: Vec<String>,
    pub(super) awaited: Awaited,
}

impl Script {
    /// A script that sees `env`, as in a test. [`run`](super::run) makes the real one.
    pub fn new(mut env: Environment) -> Self {
        if let Some(sysroot) =
            env.target_var("MLFIND_SYSROOT").and_then(|(name, _)| env.path(&name))
            && env.sysroot().is_none()
        {
            env = env.with_sysroot(sysroot);
        }
        if let Some(out_dir) = env.raw("OUT_DIR").map(PathBuf::from) {
            let project = project_above(&out_dir).filter(|_| env.project().is_none());
            env = project.into_iter().fold(env.recording(), Environment::with_project);
        }
        Self { env, directives: Vec::new(), awaited: Awaited::default() }
    }

    pub(super) fn from_cargo() -> Self {
        let triple = |name| env::var(name).map_or_else(|_| Target::host(), Target::new);
        Self::new(Environment::on(triple("HOST")).with_target(triple("TARGET")))
    }

    /// The build's variables and target.
    pub fn env(&self) -> &Environment {
        &self.env
    }

    /// Whether the package has this feature on.
    pub fn has_feature(&self, feature: &str) -> bool {
        let name = format!("CARGO_FEATURE_{}", feature.to_ascii_uppercase().replace('-', "_"));
        self.env.var(&name).is_some()
    }

    /// Runs a search, and has the script run again when its result would change: when the install is
    /// upgraded or removed, or when a copy that outranks it is installed or repaired.
    ///
    /// # Errors
    ///
    /// If the search fails, or Cargo can't be told the install's path.
    pub fn find(&mut self, search: &Search) -> Result<Install, Error> {
        self.check_sysroot()?;
        let result = search.find(&self.env);
        self.watch_rejected(result.as_ref().map_or_else(|it| it.rejected(), |it| it.passed_over()));
        self.watch_search_inputs();
        let install = result?;
        install.substituted().for_each(|copy| self.warning(format!("passed over {copy}")));
        self.watch_install(&install)?;
        Ok(install)
    }

    /// Checks the system root, which `MLFIND_SYSROOT` may have named.
    ///
    /// # Errors
    ///
    /// If it isn't the absolute path of a directory.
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

    /// Gives dependents' build scripts `DEP_<LINKS>_<KEY>`.
    ///
    /// # Errors
    ///
    /// If the value isn't one line of UTF-8.
    pub fn metadata(&mut self, key: &str, value: impl AsRef<OsStr>) -> Result<(), Error> {
        self.emit(&format!("metadata={}=", key.escape_debug()), value)
    }

    /// The same for a list of paths, unless it is empty.
    ///
    /// # Errors
    ///
    /// If a path isn't one line of UTF-8, or holds the list's separator.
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
    /// If the value isn't one line of UTF-8.
    pub fn rustc_env(&mut self, name: &str, value: impl AsRef<OsStr>) -> Result<(), Error> {
        self.emit(&format!("rustc-env={}=", name.escape_debug()), value)
    }

    /// Has the script run again when this file, or any below this folder, changes.
    ///
    /// # Errors
    ///
    /// If Cargo can't be told the path.
    pub fn watch(&mut self, path: &Path) -> Result<(), Error> {
        self.emit("rerun-if-changed=", path)
    }

    /// Has the script run again when a variable changes that the `cc` crate reads for C++.
    pub fn watch_cpp_compiler(&self) {
        let triple = self.env.target().triple();
        for name in ["CXX", "CXXFLAGS", "AR"] {
            for suffix in ["", &format!("_{triple}"), &format!("_{}", triple.replace('-', "_"))] {
                self.env.var(&format!("{name}{suffix}"));
            }
        }
    }

    /// Shows a warning. Cargo hides it unless the package is a local one.
    pub fn warning(&mut self, message: impl Display) {
        self.directives.extend(lines("warning", message));
    }

    /// Links a library that the compiler's own search path has, such as `m` or `gomp`.
    ///
    /// # Errors
    ///
    /// If the name isn't one line of UTF-8.
    pub fn link_system_library(&mut self, name: impl AsRef<OsStr>) -> Result<(), Error> {
        self.emit("rustc-link-lib=", name)
    }

    /// Writes a file under `OUT_DIR`, and gives its path. bindgen finds headers in `include/`.
    ///
    /// # Errors
    ///
    /// If it can't be written.
    pub fn write(&self, name: &str, contents: &str) -> Result<PathBuf, Error> {
        self.create(name, |path| fs::write(path, contents))
    }

    /// Everything that the script tells Cargo, a line each.
    pub fn directives(&self) -> Vec<String> {
        // Cargo tracks what it sets itself. `PATH` differs between a terminal and an editor, and
        // watching it would rebuild at each change between them.
        let is_ours = |name: &String| {
            !name.starts_with("CARGO_")
                && !name.starts_with("DEP_")
                && name != "OUT_DIR"
                && name != "PATH"
        };
        let watched = self.env.variables_asked_for().into_iter().filter(is_ours);
        let watched =
            watched.map(|name| format!("cargo::rerun-if-env-changed={}", name.escape_debug()));
        watched.chain(self.directives.iter().cloned()).collect()
    }

    pub(super) fn print(&self) {
        self.directives().iter().for_each(|line| println!("{line}"));
    }

    /// The only folder that the script may write to.
    pub fn out_dir(&self) -> PathBuf {
        self.env.raw("OUT_DIR").unwrap_or_default().into()
    }

    /// The options that select this build's profile and target in a Cargo command.
    pub(super) fn cargo_flags(&self) -> String {
        cargo_flags(&self.out_dir(), self.env.target())
    }

    /// Makes `name` under `OUT_DIR` with `make`, in place of what an earlier run left there.
    pub(crate) fn create(
        &self,
        name: &str,
        make: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<PathBuf, Error> {
        let path = self.out_dir().join(name);
        // Writing through a link that is left over would change the SDK itself.
        let removed = fs::remove_file(&path).or_else(|error| match error.kind() {
            io::ErrorKind::NotFound => path.parent().map_or(Ok(()), fs::create_dir_all),
            _ => Err(error),
        });
        match removed.and_then(|()| make(&path)) {
            Ok(()) => Ok(path),
            Err(source) => Err(Error::Write { path, source }),
        }
    }

    /// The error for a variable whose value has to be `expected`, and isn't.
    pub fn bad_variable(&self, name: &str, expected: &'static str) -> Error {
        let (name, value) = self.env.target_var(name).unwrap_or((name.to_owned(), OsStr::new("")));
        Error::BadVariable { name, value: value.to_string_lossy().into_owned(), expected }
    }

    /// Has the linker search a directory under `OUT_DIR`.
    pub(super) fn link_search(&mut self, dir: &Path) -> Result<(), Error> {
        self.emit("rustc-link-search=native=", dir)
    }

    /// Passes an argument to the linker of this package's own programs. Arguments may repeat.
    pub(super) fn link_argument(&mut self, argument: &OsStr) -> Result<(), Error> {
        self.directives.push(directive("rustc-link-arg=", argument)?);
        Ok(())
    }

    fn emit(&mut self, start: &str, value: impl AsRef<OsStr>) -> Result<(), Error> {
        let line = directive(start, value.as_ref())?;
        if !self.directives.contains(&line) {
            self.directives.push(line);
        }
        Ok(())
    }
}

/// The options of the Cargo command that a build script's directory belongs to. Only that path shows
/// a custom profile or a `--target`: `[<triple>/]<profile>/build/…`.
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
    lines("error", error).iter().for_each(|line| println!("{line}"));
}

/// `value` as text that survives in a directive, or the reason why it wouldn't.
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
fn lines(level: &str, message: impl Display) -> Vec<String> {
    message.to_string().lines().map(|line| format!("cargo::{level}={line}")).collect()
}
