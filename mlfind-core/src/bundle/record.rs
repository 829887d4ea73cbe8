//! The list of a bundle's files, which `mlfind bundle` keeps in the bundle.

use std::{
    fs::Metadata,
    io::ErrorKind,
    path::{Component, Path, PathBuf},
    time::{Duration, UNIX_EPOCH},
};

use serde::{Deserialize, Serialize};

use super::{Error, Kind};
use crate::files;

/// The bundle's directory for its record, its lock, and copies that aren't complete.
pub(super) const STATE: &str = ".mlfind";
pub(super) const RECORD: &str = ".mlfind/bundle.json";

/// The bundle's record. It contains no paths from the machine that made the bundle.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) target: String,
    pub(super) files: Vec<Entry>,
    /// The libraries that are left to the target machine.
    pub(super) left_out: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) kind: Kind,
    /// The SDKs that need the file. Empty while the file is waiting to be removed.
    pub(super) sdks: Vec<String>,
    /// The stamps of the copies that the command has put under this name. There are two during a
    /// replacement, and none if an identical file was already there.
    pub(super) copies: Vec<Stamp>,
}

/// A file's size and mtime, which show whether a copy has been changed or replaced without reading
/// it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stamp {
    size: u64,
    modified: Option<Duration>,
}

impl From<&Metadata> for Stamp {
    fn from(metadata: &Metadata) -> Self {
        let modified = metadata.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        Self { size: metadata.len(), modified }
    }
}

impl Record {
    /// The record of the bundle in `directory`, if it has one.
    pub(super) fn read(directory: &Path) -> Result<Option<Self>, Error> {
        let path = path_in(directory, RECORD)?;
        let bad = |problem: String| Error::Record { path: path.clone(), problem };
        let text = match files::read_text(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            text => text.map_err(|error| bad(error.to_string()))?,
        };
        let record: Self = serde_json::from_str(&text).map_err(|error| bad(error.to_string()))?;
        match record.files.iter().find(|it| !stays_inside(&it.name)) {
            Some(entry) => Err(bad(format!("{:?} is not a file in the bundle", entry.name))),
            None => Ok(Some(record)),
        }
    }

    pub(super) fn entry(&self, name: &str) -> Option<&Entry> {
        self.files.iter().find(|it| it.name == name)
    }
}

fn stays_inside(name: &str) -> bool {
    !name.is_empty() && Path::new(name).components().all(|it| matches!(it, Component::Normal(_)))
}

/// Returns the path of the bundle's file `name`. Fails if the path would leave the bundle, or pass
/// through a symlink.
pub(super) fn path_in(directory: &Path, name: &str) -> Result<PathBuf, Error> {
    let path = directory.join(name);
    if !stays_inside(name) {
        return Err(Error::InTheWay { path, why: "it would be outside the bundle" });
    }
    let mut on_the_way = path.ancestors().skip(1).take_while(|it| *it != directory);
    let is_obstacle = |dir: &&Path| dir.symlink_metadata().is_ok_and(|it| !it.is_dir());
    let is_file = directory.exists() && !directory.is_dir();
    match on_the_way.find(is_obstacle).or(is_file.then_some(directory)) {
        Some(obstacle) => {
            let why = if obstacle.is_symlink() { "it is a link" } else { "it is not a directory" };
            Err(Error::InTheWay { path: obstacle.to_owned(), why })
        }
        None => Ok(path),
    }
}
