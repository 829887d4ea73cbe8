//! Where versions are written.

use crate::Version;

/// A place where an install states its version.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum VersionSource {
    /// Integer macros, or aliases of them, in a header.
    Macros {
        /// The header, below an include folder.
        header: &'static str,
        /// One macro for each part of the version.
        names: &'static [&'static str],
    },
    /// One integer macro that holds all the parts.
    PackedMacro {
        /// The header, below an include folder.
        header: &'static str,
        /// The macro.
        name: &'static str,
        /// What each part is multiplied by: with 1000 and 10, 12040 is 12.4.
        units: &'static [u32],
    },
    /// The highest version among macros' names, such as `CL_VERSION_3_0`.
    HighestMacro {
        /// The header, below an include folder.
        header: &'static str,
        /// What comes before the numbers.
        start: &'static str,
    },
    /// The version of the wheel that installed the shared library, where that is the release's.
    Wheel {
        /// How the names of the SDK's wheels begin, in lower case and with `_` for `-`.
        starts: &'static [&'static str],
    },
    /// The first of these symbols that the shared library exports gives the version.
    Exports(&'static [(&'static str, Version)]),
    /// The numbers in the name of a symbol that the shared library exports, such as `sdk_version_1_7_0`.
    NamedExport {
        /// What comes before the numbers.
        start: &'static str,
    },
    /// The numbers in the shared library's file name, where those are the release's.
    /// They are also checked against the headers.
    FileName,
}

impl VersionSource {
    /// The header that it is in, if it is the headers' version and not the library's.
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
