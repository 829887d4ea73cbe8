//! What GPU code a file holds, from the headers of the fat binaries in it.
//!
//! `cuobjdump` tells the same, but it is in none of the packages that nvcc needs.

use std::collections::BTreeSet;

/// The magic number, version 1 and the header's size, 16.
const START: [u8; 8] = [0x50, 0xed, 0x55, 0xba, 1, 0, 16, 0];
const PTX: u32 = 1;
const MACHINE_CODE: u32 = 2;

/// The GPU code in an archive or an object.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Contents {
    /// The architectures that it has machine code for, such as 90.
    pub(crate) architectures: BTreeSet<u32>,
    /// The major version of the CUDA that compiled it, if it has PTX.
    pub(crate) cuda_major: Option<u32>,
}

impl Contents {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mut contents = Self::default();
        let mut rest = bytes;
        while let Some(start) = rest.windows(START.len()).position(|it| it == START) {
            rest = &rest[start + START.len()..];
            let len = field(rest, 0).and_then(|it| usize::try_from(u64::from_le_bytes(it)).ok());
            let Some((mut entries, after)) =
                len.and_then(|len| rest.get(8..)?.split_at_checked(len))
            else {
                continue;
            };
            while let Some(next) = contents.add_first(entries) {
                entries = next;
            }
            rest = after;
        }
        contents
    }

    /// Records the first entry, and gives the others.
    fn add_first<'a>(&mut self, entries: &'a [u8]) -> Option<&'a [u8]> {
        let short = |at| field(entries, at).map(u16::from_le_bytes).map(u32::from);
        let word = |at| field(entries, at).map(u32::from_le_bytes);
        let header_len = word(4).filter(|len| *len >= 32)?;
        let len = u64::from_le_bytes(field(entries, 8)?).checked_add(header_len.into())?;
        let rest = entries.get(usize::try_from(len).ok()?..)?;
        match short(0)? {
            // PTX 7 came with CUDA 11, PTX 8 with CUDA 12, and so on.
            PTX => self.cuda_major = Some(short(26)? + 4),
            MACHINE_CODE => drop(self.architectures.insert(word(28)?)),
            _ => {}
        }
        Some(rest)
    }
}

fn field<const N: usize>(bytes: &[u8], at: usize) -> Option<[u8; N]> {
    bytes.get(at..)?.first_chunk().copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fatbin(entries: &[(u32, u16, u32)]) -> Vec<u8> {
        let mut body = Vec::new();
        for (kind, major, architecture) in entries {
            let words = [*kind, 64, 8, 0, 0, 0, u32::from(*major) << 16, *architecture];
            body.extend(words.into_iter().chain([0; 10]).flat_map(u32::to_le_bytes));
        }
        [&START[..], &(body.len() as u64).to_le_bytes(), &body].concat()
    }

    #[test]
    fn every_fat_binary_of_an_archive_counts_and_ptx_is_no_architecture() {
        let members = [fatbin(&[(2, 1, 80), (1, 9, 120)]), fatbin(&[(2, 1, 90)])];
        let contents = Contents::of(&members.join(&b"between"[..]));
        assert_eq!(contents, Contents { architectures: [80, 90].into(), cuda_major: Some(13) });
    }

    #[test]
    fn a_damaged_file_gives_no_more_than_it_has() {
        let (whole, mut random) = (fatbin(&[(2, 1, 80), (2, 1, 90)]), fastrand::Rng::with_seed(1));
        for len in 0..whole.len() {
            assert_eq!(Contents::of(&whole[..len]), Contents::default());
            let mut damaged = whole.clone();
            damaged[len] = random.u8(..);
            assert!(Contents::of(&damaged).architectures.len() <= 2);
        }
    }
}
