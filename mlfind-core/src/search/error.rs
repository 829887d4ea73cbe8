//! Why a search failed.

use std::{error, fmt};

use crate::{
    Origin, Rejection, Target,
    report::listed,
    sdk::{Sdk, UnknownFlavor},
};

/// Why a search failed. Its message says what was tried and what to do.
#[derive(Clone)]
#[non_exhaustive]
pub enum Error {
    /// No rule found an install that meets the requirements.
    NotFound {
        /// The SDK that was searched for.
        sdk: &'static Sdk,
        /// The target of the search.
        target: Target,
        /// Every candidate, in the order tried.
        rejected: Vec<Rejection>,
        /// What to do about it.
        advice: Box<str>,
    },
    /// A location that the user named doesn't contain a usable install.
    NamedPlace {
        /// The SDK that was searched for.
        sdk: &'static Sdk,
        /// The target of the search.
        target: Target,
        /// The variable, or the call, that named the location.
        origin: Origin,
        /// What is wrong there.
        rejected: Vec<Rejection>,
        /// What to do about it.
        advice: Box<str>,
    },
    /// The project's own environment has a copy that can't be used. The search doesn't fall back to
    /// another copy.
    Broken {
        /// The SDK that was searched for.
        sdk: &'static Sdk,
        /// The copy, and what is wrong with it.
        copy: Box<Rejection>,
        /// What to do about it.
        advice: Box<str>,
    },
    /// A version requirement isn't in Cargo's syntax.
    BadRequirement {
        /// The source of the requirement: the build, or a variable's name.
        by: String,
        /// The requirement as given.
        text: String,
        /// What is wrong with the requirement.
        problem: String,
    },
    /// The build needs the SDK's source tree, and none is named.
    NoSource {
        /// The SDK that was searched for.
        sdk: &'static Sdk,
    },
    /// `<SDK>_FLAVOR` names no flavour.
    UnknownFlavor(UnknownFlavor),
}

impl Error {
    /// Returns every candidate that was passed over, in the order tried.
    pub fn rejected(&self) -> &[Rejection] {
        match self {
            Self::NotFound { rejected, .. } | Self::NamedPlace { rejected, .. } => rejected,
            Self::Broken { copy, .. } => std::slice::from_ref(copy),
            Self::BadRequirement { .. } | Self::NoSource { .. } | Self::UnknownFlavor(_) => &[],
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFound { sdk, rejected, advice, .. } => {
                write!(f, "no usable {} was found\n{}{advice}", sdk.title, listed(rejected))
            }
            Self::NamedPlace { sdk, origin, rejected, advice, .. } => write!(
                f,
                "{} names a place without a usable {}\n{}{advice}",
                origin.as_subject(),
                sdk.title,
                listed(rejected)
            ),
            Self::Broken { sdk, copy, advice } => write!(
                f,
                "{} in the project's environment can't be used\n  {copy}\n{advice}",
                sdk.title
            ),
            Self::BadRequirement { by, text, problem } => write!(
                f,
                "{by} requires the version {text:?}, which can't be read: {problem}\n\
                 Write it as in Cargo.toml: \"3\", \">=3.2\" or \"=3.2.0\"."
            ),
            Self::NoSource { sdk } => write!(
                f,
                "the build needs {}'s source\nSet {} to a checkout of the release that is installed.",
                sdk.title,
                sdk.variable("SOURCE_DIR")
            ),
            Self::UnknownFlavor(error) => error.fmt(f),
        }
    }
}

impl error::Error for Error {}

impl From<UnknownFlavor> for Error {
    fn from(error: UnknownFlavor) -> Self {
        Self::UnknownFlavor(error)
    }
}

/// Prints the same message as `Display`, because `unwrap` and returning the error from `main` both
/// use `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
