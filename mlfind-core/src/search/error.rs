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
    /// No rule led to an install that is good enough.
    NotFound {
        /// The SDK that was searched for.
        sdk: &'static Sdk,
        /// The platform that it was to be for.
        target: Target,
        /// Every candidate, in the order tried.
        rejected: Vec<Rejection>,
        /// What to do about it.
        advice: Box<str>,
    },
    /// A place that the user named doesn't hold it.
    NamedPlace {
        /// The SDK that was searched for.
        sdk: &'static Sdk,
        /// The platform that it was to be for.
        target: Target,
        /// The variable, or the call, that named the place.
        origin: Origin,
        /// What is wrong there.
        rejected: Vec<Rejection>,
        /// What to do about it.
        advice: Box<str>,
    },
    /// The project's own environment has a copy that can't be used. No other is taken in its place.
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
        /// Who made the requirement.
        by: String,
        /// The requirement as given.
        text: String,
        /// What is wrong with it.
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
    /// Every candidate that was passed over, in the order tried.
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

/// The message, since this is what `unwrap` and a `main` that returns the error print.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
