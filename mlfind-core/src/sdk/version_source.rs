//! Where versions are written.

use crate::Version;

/// A place where an install states its version.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum VersionSource {
    /// Integer macros, or aliases of them, in a header.
    Macros {
        /// The header's path, relative to an include directory.
        header: &'static str,
        /// One macro for each part of the version.
        names: &'static [&'static str],
    },
    /// One integer macro that holds all the parts.
    PackedMacro {
        /// The header's path, relative to an include directory.
        header: &'static str,
        /// The macro.
        name: &'static str,
        /// The multiplier of each part: with 1000 and 10, 12040 means 12.4.
        units: &'static [u32],
    },
    /// The highest version among macros' names, such as `CL_VERSION_3_0`.
    HighestMacro {
        /// The header's path, relative to an include directory.
        header: &'static str,
        /// The prefix of the macros' names, before the numbers.
        start: &'static str,
    },
    /// The version of the wheel that installed the shared library, for an SDK whose wheels have the
    /// release's version.
    Wheel {
        /// Prefixes of the SDK's wheel names, in lower case and with `_` for `-`.
        starts: &'static [&'static str],
    },
    /// The first of these symbols that the shared library exports gives the version.
    Exports(&'static [(&'static str, Version)]),
    /// The numbers in the name of a symbol that the shared library exports, such as `sdk_version_1_7_0`.
    NamedExport {
        /// The prefix of the symbol's name, before the numbers.
        start: &'static str,
    },
    /// The numbers in the shared library's file name, for an SDK that puts the release's version
    /// there. The numbers are also checked against the headers.
    FileName,
}

impl VersionSource {
    /// Returns the header to read, or `None` if this source gives the library's version rather than
    /// the headers'.
    pub(crate) fn header(&self) -> Option<&'static str> {
        match *self {
            Self::Macros { header, .. }
            | Self::PackedMacro { header, .. }
            | Self::HighestMacro { header, .. } => Some(header),
            Self::Wheel { .. } | Self::Exports(_) | Self::NamedExport { .. } | Self::FileName => {
                None
            }
        }
    }
}
