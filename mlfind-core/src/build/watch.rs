//! Watches the files that could change a search's result.

use std::path::{Path, PathBuf};

use super::{Error, Script};
use crate::{
    Environment, Reason, Rejection, Target,
    binary::file_name,
    environment::Input,
    files::{paths_in, real},
    search::{Install, python::is_environment},
};

impl Script {
    /// Makes Cargo rerun the script when the install is upgraded or removed.
    pub(super) fn watch_install(&mut self, install: &Install) -> Result<(), Error> {
        let out_dir = self.out_dir();
        for path in &install_paths(install, self.env().target(), &out_dir) {
            if is_watchable(path, &out_dir) {
                self.watch(path)?;
            }
        }
        Ok(())
    }

    /// Makes Cargo rerun the script when a copy that was passed over is repaired or replaced.
    pub(super) fn watch_rejected(&mut self, rejected: &[Rejection]) {
        let env = self.env();
        for Rejection { path, reason, .. } in rejected {
            if !path.is_file() {
                continue;
            }
            match reason {
                Reason::ToolFailed(_) | Reason::Lacks { .. } | Reason::Incomplete { .. } => {
                    continue;
                }
                Reason::MixedVersions { include_dir, .. } => {
                    record_package_databases(env, include_dir)
                }
                Reason::BadFile(_) => record_package_databases(env, path),
                Reason::DamagedPart { path: part, .. } => {
                    record_package_databases(env, part);
                    env.record(Input::Read, part);
                }
                _ => {}
            }
            env.record(Input::Read, path);
        }
    }

    /// Makes Cargo rerun the script when a path that an earlier search depended on changes or
    /// appears.
    ///
    /// These paths aren't part of the install, so a path that can't be written in a directive
    /// doesn't fail the build.
    pub(super) fn watch_search_inputs(&mut self) {
        let (out_dir, mut awaited) = (self.out_dir(), Vec::new());
        for input in self.env().take_inputs() {
            match input {
                Input::Read(path) if is_watchable(&path, &out_dir) => drop(self.watch(&path)),
                Input::Awaited(path) if !path.starts_with(&out_dir) => awaited.push(path),
                _ => {}
            }
        }
        let dir = out_dir.join("awaited");
        if !awaited.is_empty() && self.awaited.add(&dir, awaited).unwrap_or(false) {
            drop(self.watch(&dir));
        }
    }
}

/// Watching a missing path, or a path that the build writes to, would rerun the script on every
/// build.
fn is_watchable(path: &Path, out_dir: &Path) -> bool {
    path.exists() && !(out_dir.is_absolute() && path.starts_with(out_dir)) && !holds(path, out_dir)
}

/// conda and dpkg give a reinstalled file its original mtime, so only their package databases show
/// the repair.
fn record_package_databases(env: &Environment, path: &Path) {
    for dir in path.ancestors().take(4) {
        env.record(Input::Read, &dir.join("conda-meta/history"));
    }
    if path.starts_with("/usr") {
        env.record(Input::Read, Path::new("/var/lib/dpkg/status"));
    }
}

fn install_paths(install: &Install, target: &Target, out_dir: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();

    // Package managers preserve packaged files' mtimes, but replacing a file updates the
    // directory's mtime.
    if let Some(marker) = install.headers.as_ref().map(|headers| &headers.marker) {
        let dir = marker.parent().filter(|dir| !holds(dir, out_dir));
        paths.push(dir.unwrap_or(marker).to_owned());
    }

    // Cargo notices that a symlink such as `latest` was retargeted only if it watches the symlink,
    // and then it walks the whole target. A Python or conda environment is too big for that, and
    // changes whenever Python runs.
    if let Some(root) = install.root()
        && root.is_symlink()
        && !is_environment(root)
    {
        paths.push(root.to_owned());
    }

    // A library's directory is shared, and Cargo would walk all of it. An upgrade is still
    // detected, because it removes the fully versioned file name.
    for library in install.libraries() {
        paths.extend(library.import_library.clone());
        paths.extend(library.archive.clone());
        let Some(shared) = &library.shared else { continue };
        paths.push(shared.path.clone());
        let is_its_name = |file: &str| file_name::parse(file, library.name(), target).is_some();
        paths.extend(paths_in(shared.dir(), &is_its_name));
    }
    paths
}

fn holds(dir: &Path, out_dir: &Path) -> bool {
    out_dir.starts_with(dir) || out_dir.starts_with(real(dir))
}
