//! Has Cargo rerun the script when a path appears that doesn't exist yet.
//!
//! Cargo reruns a script at every build if a watched path is missing. But it skips a dangling link
//! inside a watched directory, and once the link's target exists it sees the link's own recent time.
//! So each awaited path gets a link in one directory under `OUT_DIR`.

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
    /// Adds links for those of `paths` that don't exist. Returns whether `dir` has to be watched.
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
        // Cargo takes anything that is newer than the script's start for a change.
        fs::File::open(dir)?.set_modified(std::time::UNIX_EPOCH)?;
        Ok(true)
    }
}
