//! Version requirements, in Cargo's syntax.

use super::Error;
use crate::{Reason, Version};

#[derive(Debug, Clone)]
pub(crate) struct Requirement {
    wanted: semver::VersionReq,
    by: String,
}

impl Requirement {
    pub(crate) fn parse(text: &str, by: &str) -> Result<Self, Error> {
        match text.parse() {
            Ok(wanted) => Ok(Self { wanted, by: by.to_owned() }),
            Err(problem) => Err(Error::BadRequirement {
                by: by.to_owned(),
                text: text.to_owned(),
                problem: semver::Error::to_string(&problem),
            }),
        }
    }

    /// Parts that the version lacks count as 0, and a fourth is ignored. An unknown version fails.
    pub(crate) fn check(&self, found: Option<Version>) -> Result<(), Reason> {
        let semver =
            |v: Version| semver::Version::new(v.major().into(), v.minor().into(), v.patch().into());
        if found.is_some_and(|version| self.wanted.matches(&semver(version))) {
            return Ok(());
        }
        Err(Reason::WrongVersion { found, required: self.wanted.to_string(), by: self.by.clone() })
    }
}
