//! A cache directory under `OUT_DIR`, which is kept until its inputs change.

use std::{
    fmt::Debug,
    fs, io,
    path::{Path, PathBuf},
};

use mlfind_core::build::Error;

use super::archive::sha256;

pub(super) struct Folder(PathBuf);

impl Folder {
    /// Empties the directory, unless the previous run had the same `inputs`.
    pub(super) fn new(path: PathBuf, inputs: &dyn Debug) -> Result<Self, Error> {
        let (folder, text) = (Self(path), format!("{inputs:?}"));
        // Store only a hash, because a URL in the inputs may contain a password.
        let stamp = sha256(text.as_bytes()).map_err(|error| folder.error(error))?;
        if fs::read_to_string(folder.0.with_extension("inputs")).ok().as_ref() != Some(&stamp) {
            folder.empty()?;
            fs::write(folder.0.with_extension("inputs"), stamp).map_err(|it| folder.error(it))?;
        }
        Ok(folder)
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    pub(super) fn is_complete(&self) -> bool {
        self.0.with_extension("complete").exists()
    }

    pub(super) fn mark_complete(&self) -> Result<(), Error> {
        fs::write(self.0.with_extension("complete"), "").map_err(|error| self.error(error))
    }

    pub(super) fn empty(&self) -> Result<(), Error> {
        let unless_absent = |result: io::Result<()>| match result {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            other => other,
        };
        unless_absent(fs::remove_file(self.0.with_extension("complete")))
            .and_then(|()| unless_absent(fs::remove_dir_all(&self.0)))
            .and_then(|()| fs::create_dir_all(&self.0))
            .map_err(|error| self.error(error))
    }

    fn error(&self, source: io::Error) -> Error {
        Error::Write { path: self.0.clone(), source }
    }
}
