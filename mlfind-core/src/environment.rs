//! A snapshot of the machine state that a search may use.

use std::{
    env::{self, consts::EXE_SUFFIX},
    ffi::{OsStr, OsString},
    fmt, mem,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use crate::{Os, Target, files};

/// Whether this code is compiled for a build script or the command. A user's program has no sysroot
/// and records no inputs. Test this constant before a method such as `is_build`: rustc then skips the
/// unreachable branch even in a debug build.
pub(crate) const IS_TOOL: bool = cfg!(feature = "build");

/// The variables, target and system root that a search works from.
///
/// A search reads no other process state, so any platform's rules can be tried on any host:
///
/// ```
/// use mlfind_core::{Environment, Target};
///
/// let mac = Environment::empty(Target::new("aarch64-apple-darwin"))
///     .with_sysroot("/tmp/pretend")
///     .with_var("CONDA_PREFIX", "/tmp/pretend/miniforge3");
/// assert!(!mac.is_cross());
/// ```
pub struct Environment {
    variables: Vec<(OsString, OsString)>,
    host: Target,
    target: Target,
    sysroot: Option<PathBuf>,
    project: Option<PathBuf>,
    /// The `DT_RPATH` and the `DT_RUNPATH` that the system loader applies to the running program's loads.
    pub(crate) program_paths: (Vec<PathBuf>, Vec<PathBuf>),
    /// The names of the variables read so far, which a build script tells Cargo to watch.
    asked: Mutex<Vec<String>>,
    /// The files that searches have depended on so far. Only a build script records them.
    inputs: Option<Mutex<Vec<Input>>>,
}

/// A path that a search's result depends on.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Input {
    /// The result may change when this file is changed or removed.
    Read(PathBuf),
    /// The result may change when this path appears.
    Awaited(PathBuf),
}

impl Environment {
    /// Captures this process's variables and the platform that it runs on.
    pub fn current() -> Self {
        Self::on(Target::host())
    }

    /// Captures this process's variables, for a caller that knows the host's exact triple.
    pub(crate) fn on(host: Target) -> Self {
        Self { variables: env::vars_os().collect(), ..Self::empty(host) }
    }

    /// Creates an environment for the platform `host` with no variables set.
    pub fn empty(host: Target) -> Self {
        let target = host.clone();
        let (variables, sysroot, project, program_paths, asked, inputs) = Default::default();
        Self { variables, host, target, sysroot, project, program_paths, asked, inputs }
    }

    /// Sets a variable.
    #[must_use]
    pub fn with_var(mut self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// Searches for libraries of `target`, which may differ from the host.
    #[must_use]
    pub fn with_target(self, target: Target) -> Self {
        Self { target, ..self }
    }

    /// Looks for system and vendor directories under `sysroot` only. Paths in variables are used
    /// unchanged.
    #[must_use]
    pub fn with_sysroot(self, sysroot: impl Into<PathBuf>) -> Self {
        Self { sysroot: Some(sysroot.into()), ..self }
    }

    /// Sets the directory of the user's project, whose `.venv` or `.pixi` environment is searched.
    #[must_use]
    pub fn with_project(self, project: impl Into<PathBuf>) -> Self {
        Self { project: Some(project.into()), ..self }
    }

    /// Returns the directory of the user's project, if it is known.
    pub fn project(&self) -> Option<&Path> {
        self.project.as_deref()
    }

    /// Returns the platform that the libraries are for.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// Returns the platform that the search runs on.
    pub fn host(&self) -> &Target {
        &self.host
    }

    /// Returns whether this is a cross build, in which the target can't use the host's libraries.
    pub fn is_cross(&self) -> bool {
        !self.host.shares_libraries_with(&self.target)
    }

    /// Returns a variable's value, without the surrounding whitespace and quotes that env files
    /// leave. An empty value counts as unset.
    pub fn var(&self, name: &str) -> Option<&OsStr> {
        let value = unquoted(self.raw(name)?);
        if value.is_empty() { None } else { Some(value) }
    }

    /// Returns the name and value of a variable, preferring its target-prefixed form to the plain
    /// form.
    pub fn target_var(&self, name: &str) -> Option<(String, &OsStr)> {
        let prefixed = self.target.prefixed(name);
        match self.var(&prefixed) {
            Some(value) => Some((prefixed, value)),
            None => Some((name.to_owned(), self.var(name)?)),
        }
    }

    /// Returns a variable's value as a path. A leading `~` expands to the user's home directory.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.var(name)?;
        Some(self.typed_path(self.raw(name)?))
    }

    /// A variable that holds a list of paths, without its empty entries.
    pub(crate) fn paths(&self, name: &str) -> Vec<PathBuf> {
        let (Some(bare), Some(raw)) = (self.var(name), self.raw(name)) else { return Vec::new() };
        // Blanks at the end may belong to the last entry.
        let starts_bare = raw.as_encoded_bytes().starts_with(bare.as_encoded_bytes());
        let mut paths = Vec::new();
        for entry in env::split_paths(if starts_bare { raw } else { bare }) {
            let path = self.typed_path(entry.as_os_str());
            if !path.as_os_str().is_empty() {
                paths.push(path);
            }
        }
        paths
    }

    /// Strips whitespace and quotes around a path, unless a file exists whose name includes them.
    fn typed_path(&self, typed: &OsStr) -> PathBuf {
        let (bare, literal) = (self.expand(unquoted(typed)), self.expand(typed));
        if literal != bare && literal.is_absolute() && literal.exists() { literal } else { bare }
    }

    /// Finds a program by its absolute path, or by name in the absolute entries of `PATH`.
    pub(crate) fn find_program(&self, program: &Path) -> Option<PathBuf> {
        if program.is_absolute() {
            return Some(program.to_owned());
        }
        if program.components().count() != 1 {
            return None;
        }
        let file = format!("{}{EXE_SUFFIX}", program.to_str()?.trim_end_matches(EXE_SUFFIX));
        let candidates = files::in_each(&self.paths("PATH"), &file);
        candidates.into_iter().find(|path| path.is_absolute() && path.is_file())
    }

    /// Expands a leading `~`, which only a shell would have done, and drops a trailing slash.
    pub(crate) fn expand(&self, path: &OsStr) -> PathBuf {
        let path = Path::new(path);
        if let Ok(rest) = path.strip_prefix("~")
            && let Some(home) = self.home()
        {
            return files::tidy(&home.join(rest));
        }
        files::tidy(path)
    }

    pub(crate) fn home(&self) -> Option<&Path> {
        // Git Bash and MSYS2 set `HOME` too, and not always to a path that Windows understands.
        self.var(if self.host.is_windows() { "USERPROFILE" } else { "HOME" }).map(Path::new)
    }

    #[inline]
    pub(crate) fn sysroot(&self) -> Option<&Path> {
        if IS_TOOL { self.sysroot.as_deref() } else { None }
    }

    /// Maps an absolute path on the target to the corresponding path on this machine.
    pub(crate) fn system_path(&self, path: &str) -> PathBuf {
        let below = path.trim_start_matches('/');
        let path = match self.sysroot() {
            Some(root) => root.join(below),
            None if cfg!(windows) && self.host.is_windows() => {
                let drive = self.var("SystemDrive").and_then(OsStr::to_str).unwrap_or("C:");
                Path::new(&format!("{drive}\\")).join(below)
            }
            None => Path::new("/").join(below),
        };
        if cfg!(windows) { files::tidy(&path) } else { path }
    }

    /// Whether the target's absolute `path` is reachable from this machine, and is a plausible path
    /// on the target's OS.
    ///
    /// Any user of Windows can create `C:\usr` or `C:\opt`, and no installer uses those
    /// directories.
    pub(crate) fn may_have(&self, path: &str) -> bool {
        let is_unix = || ["/usr", "/opt", "/etc"].iter().any(|it| Path::new(path).starts_with(it));
        self.sees_target_system() && !(self.target.is_windows() && is_unix())
    }

    /// Follows absolute links inside the system root, as the target does. Other paths are unchanged.
    pub(crate) fn resolve(&self, path: &Path) -> PathBuf {
        if IS_TOOL
            && let Some(root) = self.sysroot()
            && let Some(resolved) = files::resolve_under(root, path)
        {
            return resolved;
        }
        path.to_owned()
    }

    /// Whether a path from one of the host's variables, such as `VIRTUAL_ENV`, may be searched.
    ///
    /// With a system root, the variables may describe the target. A library of the host is then
    /// recognised by its processor, so a target with the host's processor takes only paths inside the root.
    pub(crate) fn may_be_targets(&self, path: &Path) -> bool {
        let has_other_processor = self.host.arch() != self.target.arch();
        !self.is_cross()
            || self.sysroot().is_some_and(|root| has_other_processor || path.starts_with(root))
    }

    /// Whether [`Self::system_path`] returns the target's paths rather than the host's.
    pub(crate) fn sees_target_system(&self) -> bool {
        !self.is_cross() || self.sysroot.is_some()
    }

    /// Every variable, for a child process.
    pub(crate) fn variables(&self) -> &[(OsString, OsString)] {
        &self.variables
    }

    pub(crate) fn variables_asked_for(&self) -> Vec<String> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Starts recording the paths that searches depend on.
    pub(crate) fn recording(self) -> Self {
        Self { inputs: Some(Mutex::default()), ..self }
    }

    #[inline]
    pub(crate) fn is_recording(&self) -> bool {
        IS_TOOL && self.inputs.is_some()
    }

    #[inline]
    pub(crate) fn record(&self, kind: fn(PathBuf) -> Input, path: &Path) {
        if IS_TOOL && let Some(inputs) = &self.inputs {
            inputs.lock().unwrap_or_else(PoisonError::into_inner).push(kind(path.to_owned()));
        }
    }

    /// Returns what was recorded since the last call.
    pub(crate) fn take_inputs(&self) -> Vec<Input> {
        let inputs = self.inputs.as_ref().map(Mutex::lock);
        inputs
            .map(|it| mem::take(&mut *it.unwrap_or_else(PoisonError::into_inner)))
            .unwrap_or_default()
    }

    /// A variable exactly as it is set.
    pub(crate) fn raw(&self, name: &str) -> Option<&OsStr> {
        if IS_TOOL {
            let mut asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
            if !asked.iter().any(|known| known == name) {
                asked.push(name.to_owned());
            }
        }
        let ignore_case = self.host.os() == Os::Windows;
        // A later setting overrides an earlier one.
        for (key, value) in self.variables.iter().rev() {
            if key == name || ignore_case && key.eq_ignore_ascii_case(name) {
                return Some(value);
            }
        }
        None
    }
}

/// Omits the variables, because they may contain secrets.
impl fmt::Debug for Environment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Environment")
            .field("host", &self.host)
            .field("target", &self.target)
            .field("sysroot", &self.sysroot)
            .field("project", &self.project)
            .finish_non_exhaustive()
    }
}

fn unquoted(value: &OsStr) -> &OsStr {
    let Some(text) = value.to_str().map(str::trim) else { return value };
    match text.as_bytes() {
        // In `"a":"b"` the quotes belong to the entries.
        [quote @ (b'"' | b'\''), inner @ .., last] if last == quote && !inner.contains(quote) => {
            OsStr::new(&text[1..text.len() - 1])
        }
        _ => OsStr::new(text),
    }
}
