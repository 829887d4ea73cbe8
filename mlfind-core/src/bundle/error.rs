//! Why a bundle can't be made.

use std::{
    io,
    path::{Path, PathBuf},
};

use indicatif::HumanBytes;

use crate::{Reason, shell::word};

/// Why a bundle can't be made. The first line is the cause, and the last ones say what to do.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error(
        "{title} has no shared library to copy: the search found {}\n\
         A static library becomes a part of the program, and needs no bundle. To bundle another install, set {variable}.",
        path.display()
    )]
    NotShared { title: &'static str, path: PathBuf, variable: String },
    #[error("{}: {reason}\nReinstall or remove that copy.", path.display())]
    Unusable { path: PathBuf, reason: Box<Reason> },
    #[error("{name} is missing, and {} needs it\n{advice}", needed_by.display())]
    Missing { name: String, needed_by: PathBuf, advice: String },
    #[error(
        "{} names its dependency by the path {name}, so a copy in the bundle wouldn't be used\n\
         Bundle an install that can be moved, such as a wheel or a conda package.",
        needed_by.display()
    )]
    FixedPath { name: String, needed_by: PathBuf },
    #[error(
        "no copy of {name} serves {titles}{reasons}\n\
         Take them from one environment, or install a newer {name}."
    )]
    Conflict { name: String, titles: String, reasons: String },
    #[error(
        "{} is in the way: {why}\nMove it away, or give --to another directory.",
        path.display()
    )]
    InTheWay { path: PathBuf, why: &'static str },
    #[error(
        "{} holds a bundle for {recorded}, and this one is for {target}\nGive --to another directory.",
        directory.display()
    )]
    OtherTarget { directory: PathBuf, recorded: String, target: String },
    #[error(
        "the bundle's record {} can't be read: {problem}\nRemove it, and bundle again:\n  rm {}",
        path.display(), word(path)
    )]
    Record { path: PathBuf, problem: String },
    #[error(
        "the disk of {} is full, and the bundle is unchanged\nMake room for {}, or give --to another directory.",
        directory.display(), HumanBytes(*bytes)
    )]
    DiskFull { directory: PathBuf, bytes: u64 },
    #[error("can't {verb} {}: {source}", path.display())]
    Io { verb: &'static str, path: PathBuf, source: io::Error },
}

impl Error {
    pub(super) fn io(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { verb, path: path.to_owned(), source }
    }

    pub(super) fn unusable(path: &Path) -> impl FnOnce(Reason) -> Self {
        move |reason| Self::Unusable { path: path.to_owned(), reason: reason.into() }
    }
}
