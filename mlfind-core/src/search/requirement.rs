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
        match text.split(',').map(without_build).collect::<Vec<_>>().join(",").parse() {
            Ok(wanted) => Ok(Self { wanted, by: by.to_owned() }),
            Err(problem) => Err(Error::BadRequirement {
                by: by.to_owned(),
                text: text.to_owned(),
                problem: semver::Error::to_string(&problem),
            }),
        }
    }

    /// Whether any release of this major version could meet the requirement.
    pub(crate) fn admits_major(&self, major: u32) -> bool {
        // The lowest matching version is either a bound or the version just after a bound.
        let admits =
            |minor, patch| self.wanted.matches(&semver::Version::new(major.into(), minor, patch));
        admits(0, 0)
            || self.wanted.comparators.iter().any(|bound| {
                let (minor, patch) = (bound.minor.unwrap_or(0), bound.patch.unwrap_or(0));
                admits(minor, patch)
                    || admits(minor, patch.saturating_add(1))
                    || admits(minor.saturating_add(1), 0)
            })
    }

    /// Parts that the version lacks count as 0, and a fourth is ignored. An unknown version fails.
    pub(crate) fn check(&self, found: Option<Version>) -> Result<(), Reason> {
        // A container may set `<SDK>_VERSION=12.4.1`, where the headers say only 12.4.
        let stated = match &self.wanted.comparators[..] {
            [bare] if bare.op == semver::Op::Caret => bare.patch,
            _ => None,
        };
        let semver = |v: Version| {
            let patch = stated.filter(|_| v.parts().len() == 2).unwrap_or(v.patch().into());
            semver::Version::new(v.major().into(), v.minor().into(), patch)
        };
        if found.is_some_and(|version| self.wanted.matches(&semver(version))) {
            return Ok(());
        }
        Err(Reason::WrongVersion { found, required: self.wanted.to_string(), by: self.by.clone() })
    }
}

/// Strips a fourth number and any suffix, because vendors' containers set `<SDK>_VERSION` to values
/// such as `10.5.0.18-1+cuda12.6`.
fn without_build(comparator: &str) -> &str {
    let release = comparator.split(['-', '+']).next().unwrap_or_default();
    match release.match_indices('.').nth(2) {
        Some((at, _)) if release[at + 1..].trim_end().parse::<u32>().is_ok() => &release[..at],
        _ => release,
    }
}
