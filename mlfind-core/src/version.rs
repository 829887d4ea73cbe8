//! Release numbers.

use std::{error, fmt, str::FromStr};

const MAX_PARTS: usize = 4;

/// A release number of one to four parts: `3`, `3.2.0`, `10.11.0.33`.
///
/// A `Version` keeps as many parts as its source gave, since a library's file name often tells only
/// the first two. Versions order by their numbers, then by their length: `3.2` < `3.2.0` < `3.10`.
///
/// ```
/// use mlfind_core::Version;
///
/// let from_file_name: Version = "3.13".parse()?;
/// assert!(from_file_name.agrees_with(Version::new(3, 13, 4)));
/// assert!(from_file_name > Version::new(3, 2, 0));
/// # Ok::<(), mlfind_core::ParseVersionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    parts: [u32; MAX_PARTS],
    len: u8,
}

impl Version {
    /// Creates a three-part version.
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self { parts: [major, minor, patch, 0], len: 3 }
    }

    /// Creates a version from one to four parts. Returns `None` for any other number of parts.
    pub const fn from_parts(given: &[u32]) -> Option<Self> {
        if given.is_empty() || given.len() > MAX_PARTS {
            return None;
        }
        let mut parts = [0; MAX_PARTS];
        parts.split_at_mut(given.len()).0.copy_from_slice(given);
        Some(Self { parts, len: given.len() as u8 })
    }

    /// Returns the first part.
    pub const fn major(self) -> u32 {
        self.parts[0]
    }

    /// Returns the second part, or 0 if there is none.
    pub const fn minor(self) -> u32 {
        self.parts[1]
    }

    /// Returns the third part, or 0 if there is none.
    pub const fn patch(self) -> u32 {
        self.parts[2]
    }

    /// Returns the parts that are known.
    pub fn parts(&self) -> &[u32] {
        &self.parts[..usize::from(self.len)]
    }

    /// Returns whether the two versions are equal in every part that both have.
    pub fn agrees_with(self, other: Self) -> bool {
        self.parts().iter().zip(other.parts()).all(|(a, b)| a == b)
    }
}

/// The error for text that isn't one to four numbers separated by dots.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseVersionError(String);

impl fmt::Display for ParseVersionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a version such as 3.2.0", self.0)
    }
}

impl error::Error for ParseVersionError {}

impl FromStr for Version {
    type Err = ParseVersionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let invalid = || ParseVersionError(text.to_owned());
        let mut parts = Vec::new();
        for part in text.split('.') {
            match part.parse() {
                // `u32::from_str` alone would accept a sign.
                Ok(number) if !part.starts_with('+') => parts.push(number),
                _ => return Err(invalid()),
            }
        }
        Self::from_parts(&parts).ok_or_else(invalid)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<_> = self.parts().iter().map(u32::to_string).collect();
        f.pad(&parts.join("."))
    }
}

impl fmt::Debug for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_version_reads_back_and_orders_as_its_numbers() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut parts = || (0..rng.usize(1..=4)).map(|_| rng.u32(..12)).collect::<Vec<_>>();
        for _ in 0..2000 {
            let (a, b) = (parts(), parts());
            let [x, y] = [&a, &b].map(|parts| Version::from_parts(parts).unwrap());
            assert_eq!(x.to_string().parse(), Ok(x));
            assert_eq!(x.cmp(&y), a.cmp(&b));
            assert_eq!(x.agrees_with(y), a.starts_with(&b) || b.starts_with(&a));
        }
    }

    #[test]
    fn other_text_is_not_a_version() {
        for text in ["", "3.", ".3", "v3", "+3", "-3", "3.x", "1.2.3.4.5", "4294967296"] {
            assert_eq!(text.parse::<Version>(), Err(ParseVersionError(text.into())));
        }
    }
}
