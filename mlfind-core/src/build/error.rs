//! Why a build script gave up.

use std::{fmt, io, path::PathBuf};

use crate::{Version, link, search};

/// Why a build script gave up. Its message says what to do.
#[derive(thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    /// The search failed.
    #[error(transparent)]
    Search(#[from] search::Error),
    /// The search for a static library failed.
    #[error(
        "{source}\nA static link needs an archive, which few packages have. To use a shared library, \
         turn the feature `static` off, or set {variable}=auto."
    )]
    NoArchive { source: search::Error, variable: String },
    /// A variable has a value that means nothing.
    #[error("{name} is {value:?}, and has to be {expected}")]
    BadVariable { name: String, value: String, expected: &'static str },
    /// Cargo's directives are lines of UTF-8, and this can't be put in one.
    #[error(
        "{text:?} can't be passed on to the build: {problem}\n\
         Move the install, or make a link to it under a plain name and use that."
    )]
    Unspeakable { text: PathBuf, problem: &'static str },
    /// libclang is missing, too old, or can't compile for the target.
    #[error("{0}")]
    NoLibclang(String),
    /// libclang rejected the headers.
    #[error(
        "libclang can't read the headers in {}\n{diagnostic}\n\
         Reinstall them, or take the checked-in bindings with `default-features = false`.",
        .include_dir.display()
    )]
    BadHeaders { include_dir: PathBuf, diagnostic: String },
    /// Bindings couldn't be generated, and no checked-in ones fit the library.
    #[error(
        "there are no bindings for {install}\n  \
         they can't be generated: {obstacle}\n  \
         the checked-in ones are for {checked_in:?}\n\
         Either install its headers and libclang (`sudo apt install libclang-dev`) and turn the \
         feature `bindgen` on,\nor install one of those versions and set {root_variable} to it."
    )]
    NoBindings {
        install: String,
        obstacle: String,
        checked_in: Vec<Version>,
        root_variable: String,
    },
    /// A file under `OUT_DIR` couldn't be written.
    #[error("can't write {}: {source}", .path.display())]
    Write { path: PathBuf, source: io::Error },
    /// A crate's own reason, as a whole message.
    #[error("{0}")]
    Other(String),
}

impl From<link::Error> for Error {
    fn from(error: link::Error) -> Self {
        match error {
            link::Error::Search(error) => Self::Search(error),
            link::Error::Other(message) => Self::Other(message),
        }
    }
}

/// The message, since this is what `unwrap` and a `main` that returns the error print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
