//! The only module that speaks Cargo's directive language.

use std::{
    env,
    ffi::{OsStr, OsString},
    fmt::Display,
    fs, io,
    path::{Path, PathBuf},
};

use super::{Error, link, watch};
use crate::{
    Environment, Os, Target,
    locate::shared::file_of,
    search::{Install, Library, Search},
};

/// A running build script: what Cargo told it, and what it will tell Cargo.
///
/// Every variable that is read through [`Script::env`] is watched.
#[derive(Debug)]
pub struct Script {
    env: Environment,
    directives: Vec<String>,
}

/// How the linker is to take a file.
#[derive(Debug, Clone, Copy)]
pub(super) enum FileKind {
    Shared,
    Archive,
    WholeArchive,
    /// One that an unbundled archive needs. In the rlib, it would come too early for GNU ld.
    LateArchive,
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
        Self { env, directives: Vec::new() }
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

    /// Runs a search, and has the script run again when the install that it finds is upgraded.
    ///
    /// # Errors
    ///
    /// If the search fails, or Cargo can't be told the install's path.
    pub fn find(&mut self, search: &Search) -> Result<Install, Error> {
        if self.env.sysroot().is_some_and(|sysroot| sysroot.is_relative() || !sysroot.is_dir()) {
            return Err(self.bad_variable("MLFIND_SYSROOT", "the absolute path of a folder"));
        }
        let install = search.find(&self.env)?;
        install.damaged().for_each(|copy| self.warning(format!("passed over {copy}")));
        for path in watch::paths(&install, self.env.target(), &self.out_dir()) {
            self.watch(&path)?;
        }
        Ok(install)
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

    /// Links the target's C++ standard library. `CXXSTDLIB` chooses another, as for the `cc` crate.
    ///
    /// # Errors
    ///
    /// If that variable isn't one line of UTF-8.
    pub fn link_cpp_library(&mut self) -> Result<(), Error> {
        let chosen = self.env.target_var("CXXSTDLIB").map(|(_, name)| name.to_owned());
        let usual = match self.env.target().os() {
            // Microsoft's objects name it themselves.
            _ if self.env.target().is_msvc() => return Ok(()),
            Os::Linux | Os::Windows => "stdc++",
            Os::Android => "c++_shared",
            _ => "c++",
        };
        self.link_system_library(chosen.unwrap_or_else(|| usual.into()))
    }

    /// Links an archive that the script has made under `OUT_DIR`.
    ///
    /// # Errors
    ///
    /// If Cargo can't be told its path.
    pub fn link_archive(&mut self, archive: &Path) -> Result<(), Error> {
        self.link_file(archive, FileKind::Archive)
    }

    /// Links an install's archives after all that is linked so far, which may need them.
    ///
    /// # Errors
    ///
    /// If Cargo can't be told their paths.
    pub fn link_archives_last(&mut self, install: &Install) -> Result<(), Error> {
        for archive in install.libraries().iter().filter_map(Library::archive) {
            let alias = link::alias(self, archive, file_of(archive))?;
            self.link_file(&alias, FileKind::LateArchive)?;
        }
        Ok(())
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

    /// What `cargo clean -p` needs in order to clean this build, and not the host's debug one.
    /// Only `OUT_DIR` shows a custom profile or a `--target`: `[<triple>/]<profile>/build/…`.
    pub(super) fn cargo_flags(&self) -> String {
        let out_dir = self.out_dir();
        let mut above = out_dir.iter().rev().skip_while(|name| *name != "build").skip(1);
        let mut flags = match above.next().and_then(OsStr::to_str) {
            None | Some("debug") => String::new(),
            Some("release") => " --release".to_owned(),
            Some(profile) => format!(" --profile {profile}"),
        };
        if above.next().is_some_and(|name| name == self.env.target().triple()) {
            flags += &format!(" --target {}", self.env.target());
        }
        flags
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

    /// Links exactly `file`, which has to be under `OUT_DIR`.
    pub(super) fn link_file(&mut self, file: &Path, kind: FileKind) -> Result<(), Error> {
        let kind = match kind {
            FileKind::Shared => "dylib:+verbatim",
            FileKind::Archive => "static:+verbatim",
            // It may be gigabytes, which bundling would copy into the rlib.
            FileKind::WholeArchive => "static:+verbatim,-bundle,+whole-archive",
            FileKind::LateArchive => "static:+verbatim,-bundle",
        };
        self.emit("rustc-link-search=native=", file.parent().unwrap_or(file))?;
        self.emit(&format!("rustc-link-lib={kind}="), file.file_name().unwrap_or_default())
    }

    /// Has this package's own programs look for libraries in `folder`.
    pub(super) fn rpath(&mut self, folder: &Path) -> Result<(), Error> {
        let os = self.env.target().os();
        if os == Os::Windows {
            return Ok(());
        }
        if folder.to_string_lossy().contains([':', '$']) {
            let problem = "the system loader gives `:` and `$` in an rpath a meaning of their own";
            return Err(Error::Unspeakable { text: folder.to_owned(), problem });
        }
        // `-Wl,` would split the path at a comma.
        let mut arguments = Vec::from(["-Xlinker", "-rpath", "-Xlinker"].map(OsString::from));
        arguments.push(folder.into());
        if os == Os::Linux {
            // The old tag also serves the libraries' own needs, and some have no rpath for those.
            arguments.push("-Wl,--disable-new-dtags".into());
        }
        for argument in arguments {
            let line = directive("rustc-link-arg=", &argument)?;
            self.directives.push(line);
        }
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
