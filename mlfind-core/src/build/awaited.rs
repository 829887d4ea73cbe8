//! Makes Cargo rerun the build script when a path that doesn't exist yet is created.
//!
//! Cargo reruns a script on every build if a watched path is missing. However, Cargo skips a
//! dangling symlink inside a watched directory, and once the symlink's target exists, Cargo sees
//! the symlink's own recent mtime. So each awaited path gets a symlink in one directory under
//! `OUT_DIR`.

use std::{
    collections::HashSet,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
};

/// Cargo looks at every link in every build.
const MAX_LINKS: usize = 10_000;

#[derive(Debug, Default)]
pub(super) struct Awaited(HashSet<OsString>);

impl Awaited {
    /// Adds a symlink in `dir` for each of `paths` that doesn't exist. Returns whether `dir` has to
    /// be watched.
    pub(super) fn add(&mut self, dir: &Path, paths: Vec<PathBuf>) -> io::Result<bool> {
        if cfg!(not(unix)) {
            return Ok(false);
        }
        if self.0.is_empty() {
            // An earlier run's link whose target now exists would rerun the script for ever.
            let _ = fs::remove_dir_all(dir);
            fs::create_dir_all(dir)?;
        }
        for path in paths.into_iter().filter(|path| path.is_absolute()) {
            if self.0.len() < MAX_LINKS && !path.exists() && self.0.insert(path.clone().into()) {
                #[cfg(unix)]
                std::os::unix::fs::symlink(path, dir.join(self.0.len().to_string()))?;
            }
        }
        // Cargo treats any mtime later than the script's start as a change.
        fs::File::open(dir)?.set_modified(std::time::UNIX_EPOCH)?;
        Ok(true)
    }
}
