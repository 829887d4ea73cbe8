//! The error type of build scripts.

use std::{error, fmt, io, path::PathBuf};

use crate::{Version, link, search};

/// Why a build script failed. The message says how to fix the problem.
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    /// The search failed.
    Search(search::Error),
    /// The search for a static library failed.
    NoArchive { source: search::Error, variable: String },
    /// An environment variable has an invalid value.
    BadVariable { name: String, value: String, expected: &'static str },
    /// A value can't be written in a Cargo directive, which must be one line of UTF-8.
    Unspeakable { text: PathBuf, problem: &'static str },
    /// libclang is missing, too old, or can't compile for the target.
    NoLibclang(String),
    /// libclang rejected the headers.
    BadHeaders { include_dir: PathBuf, diagnostic: String },
    /// Bindings couldn't be generated, and no checked-in ones fit the library.
    NoBindings {
        install: String,
        obstacle: String,
        checked_in: Vec<Version>,
        root_variable: String,
        /// How to install libclang.
        libclang: Box<str>,
    },
    /// A file under `OUT_DIR` couldn't be written.
    Write { path: PathBuf, source: io::Error },
    /// A crate-specific error, given as a complete message.
    Other(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(error) => error.fmt(f),
            Self::NoArchive { source, variable } => write!(
                f,
                "{source}\nA static link needs an archive, which few packages have. To use a shared library, \
                 turn the feature `static` off, or set {variable}=auto."
            ),
            Self::BadVariable { name, value, expected } => {
                write!(f, "{name} is {value:?}, and has to be {expected}")
            }
            Self::Unspeakable { text, problem } => write!(
                f,
                "{text:?} can't be passed on to the build: {problem}\n\
                 Move the install, or make a link to it under a plain name and use that."
            ),
            Self::BadHeaders { include_dir, diagnostic } => write!(
                f,
                "libclang can't read the headers in {}\n{diagnostic}\n\
                 Reinstall them, or take the checked-in bindings with `default-features = false`.",
                include_dir.display()
            ),
            Self::NoBindings { install, obstacle, checked_in, root_variable, libclang } => write!(
                f,
                "there are no bindings for {install}\n  \
                 they can't be generated: {obstacle}\n  \
                 the checked-in ones are for {checked_in:?}\n\
                 Install one of those versions and set {root_variable} to it. Or install its headers and \
                 libclang, and turn the feature `bindgen` on.\n{libclang}"
            ),
            Self::Write { path, source } => write!(f, "can't write {}: {source}", path.display()),
            Self::NoLibclang(message) | Self::Other(message) => f.write_str(message),
        }
    }
}

impl error::Error for Error {
    fn source(&self) -> Option<&(dyn error::Error + 'static)> {
        match self {
            Self::NoArchive { source, .. } => Some(source),
            Self::Write { source, .. } => Some(source),
            _ => None,
        }
    }
}

impl From<search::Error> for Error {
    fn from(error: search::Error) -> Self {
        Self::Search(error)
    }
}

impl From<link::Error> for Error {
    fn from(error: link::Error) -> Self {
        match error {
            link::Error::Search(error) => Self::Search(error),
            link::Error::Other(message) => Self::Other(message),
        }
    }
}

/// Prints the same message as `Display`, because `unwrap` and returning the error from `main` both
/// use `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
