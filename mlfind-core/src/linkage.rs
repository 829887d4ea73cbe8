//! How a program reaches a library.

use std::fmt;

/// How a program reaches an SDK's library.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Linkage {
    /// The system loader opens the shared library when the program starts.
    Link,
    /// The library's code is part of the program.
    Static,
    /// The program opens the shared library on first use.
    Load,
}

/// Formats the linkage as a value of `<SDK>_LINK`: `link`, `static` or `load`.
impl fmt::Display for Linkage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Link => "link",
            Self::Static => "static",
            Self::Load => "load",
        })
    }
}
