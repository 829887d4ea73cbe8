//! A location where a rule says that an SDK might be.

use std::path::{Path, PathBuf};

use crate::{Origin, Reason, Rejection, files::same_file};

/// Include and library directories that belong to one install. All of them exist.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Dirs {
    pub(crate) root: Option<PathBuf>,
    pub(crate) include: Vec<PathBuf>,
    pub(crate) lib: Vec<PathBuf>,
}

/// What the search does when a location gives no install.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnFailure {
    /// The search continues, and doesn't mention a location that merely lacks the SDK.
    GoOnQuietly,
    GoOn,
    /// The search fails if the location has a broken copy, since the user would assume that copy is
    /// in use.
    StopIfBroken,
    /// The search fails, since the user named the location.
    Stop,
}

/// What a location's `path` is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    /// A prefix, a directory or an interpreter. Any install in `dirs` will do.
    Place,
    /// The very library that is meant, and not another release in its directory.
    File,
    /// A library that only the system loader can open, such as a bare name or a macOS framework.
    Opaque,
}

#[derive(Debug, Clone)]
pub(crate) struct Location {
    pub(crate) origin: Origin,
    /// The path that the rule gave.
    pub(crate) path: PathBuf,
    pub(crate) subject: Subject,
    /// Alternatives of equal priority. Ranking chooses between their installs.
    pub(crate) dirs: Vec<Dirs>,
    /// The directory of Python packages that was searched for wheels.
    pub(crate) packages: Option<PathBuf>,
    /// Include directories to use for a library of the same version that has no headers of its own.
    pub(crate) spare_include_dirs: Vec<PathBuf>,
    pub(crate) on_failure: OnFailure,
    /// Set for a location that the user didn't name. The location's files must pass the ownership
    /// check, which also trusts the owner of this path.
    pub(crate) trusted_like: Option<PathBuf>,
}

impl Location {
    /// A relative path gets no directories, since it would depend on the current directory.
    pub(crate) fn new(origin: &Origin, path: &Path, dirs: &dyn Fn() -> Vec<Dirs>) -> Self {
        Self::with_dirs(origin, path, if path.is_absolute() { dirs() } else { Vec::new() })
    }

    pub(crate) fn opaque(origin: &Origin, library: &Path) -> Self {
        Self { subject: Subject::Opaque, ..Self::with_dirs(origin, library, Vec::new()) }
    }

    fn with_dirs(origin: &Origin, path: &Path, dirs: Vec<Dirs>) -> Self {
        Self {
            origin: origin.clone(),
            path: path.to_owned(),
            subject: Subject::Place,
            dirs,
            packages: None,
            spare_include_dirs: Vec::new(),
            on_failure: OnFailure::GoOn,
            trusted_like: None,
        }
    }

    pub(crate) fn on_failure(mut self, on_failure: OnFailure) -> Self {
        self.on_failure = on_failure;
        self
    }

    pub(crate) fn quiet(self) -> Self {
        self.on_failure(OnFailure::GoOnQuietly)
    }

    pub(crate) fn lib_dirs(&self) -> Vec<PathBuf> {
        let mut all = Vec::new();
        for dirs in &self.dirs {
            all.extend_from_slice(&dirs.lib);
        }
        all
    }

    pub(crate) fn has_lib_dir(&self, dir: &Path) -> bool {
        self.dirs.iter().any(|dirs| dirs.lib.iter().any(|known| same_file(known, dir)))
    }

    pub(crate) fn reject(&self, path: &Path, reason: Reason) -> Rejection {
        Rejection::new(path, &self.origin, reason)
    }

    /// Returns the rejection for this location, after `file` wasn't found in the directories
    /// `searched`.
    pub(crate) fn lacks(&self, file: String, mut searched: Vec<PathBuf>) -> Rejection {
        searched.dedup();
        if matches!(&searched[..], [only] if *only == self.path) {
            searched.clear();
        }
        let reason = match Reason::for_absent(&self.path) {
            Some(reason) => reason,
            None if self.subject == Subject::File => Reason::BadFile(format!("it is not {file}")),
            None => Reason::lacks(file, searched),
        };
        self.reject(&self.path, reason)
    }
}
