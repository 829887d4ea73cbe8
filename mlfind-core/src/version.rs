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

    /// Parses numbers that dots or `separator` separate, as in `1_7_0`.
    pub(crate) fn parse(text: &str, separator: char) -> Option<Self> {
        let (version, rest) = Self::split_off(text, separator)?;
        rest.is_empty().then_some(version)
    }

    /// Parses the numbers that `text` starts with, and ignores a suffix such as `rc1` or `.post1`.
    pub(crate) fn leading(text: &str) -> Option<Self> {
        Some(Self::split_off(text, '.')?.0)
    }

    /// Returns the longest version that `text` starts with, and the rest of the text.
    fn split_off(text: &str, separator: char) -> Option<(Self, &str)> {
        let mut version = Self { parts: [0; MAX_PARTS], len: 0 };
        let (mut next, mut rest) = (text, text);
        for part in &mut version.parts {
            let digits = next.bytes().take_while(u8::is_ascii_digit).count();
            let Ok(number) = next[..digits].parse() else { break };
            (*part, rest) = (number, &next[digits..]);
            version.len += 1;
            next = rest.strip_prefix(['.', separator]).unwrap_or_default();
        }
        (version.len > 0).then_some((version, rest))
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
        self.parts().starts_with(other.parts()) || other.parts().starts_with(self.parts())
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
        Self::parse(text, '.').ok_or_else(|| ParseVersionError(text.to_owned()))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.major().to_string();
        for part in &self.parts()[1..] {
            text += &format!(".{part}");
        }
        f.pad(&text)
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
    fn a_suffix_after_the_leading_numbers_is_ignored() {
        for (text, expected) in [
            ("2.20.0rc1", "2.20.0"),
            ("2.20.0-rc1.2", "2.20.0"),
            ("10.14.1.48.post1", "10.14.1.48"),
            ("1.2.3.4.5", "1.2.3.4"),
            ("12.", "12"),
            ("13_\u{e9}", "13"),
            ("v3", ""),
        ] {
            assert_eq!(Version::leading(text), expected.parse().ok(), "{text}");
        }
    }

    #[test]
    fn other_text_is_not_a_version() {
        for text in ["", "3.", ".3", "v3", "+3", "-3", "3.x", "1.2.3.4.5", "4294967296"] {
            assert_eq!(text.parse::<Version>(), Err(ParseVersionError(text.into())));
        }
    }
}
