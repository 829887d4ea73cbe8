//! Reads a part of a library file, and the fields in that part. `None` means that the data ends too
//! soon.

use std::{
    cell::{Ref, RefCell},
    ffi::CStr,
    fs::File,
    io::{Read, Seek, SeekFrom},
};

use crate::files;

/// The maximum length of a name, which is Linux's limit for a path.
pub(super) const MAX_NAME: u64 = 4096;
/// The maximum size of a table.
const MAX_TABLE: u64 = 1 << 28;

pub(super) fn read(mut file: &File, start: u64, len: u64) -> Option<Vec<u8>> {
    let mut bytes = vec![0; (len <= MAX_TABLE).then_some(len)? as usize];
    file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(&mut bytes)).ok()?;
    Some(bytes)
}

/// A cache of the bytes last read, with their offset, so that neighbouring fields take one system
/// call.
#[derive(Default)]
pub(super) struct Page(RefCell<(u64, Vec<u8>)>);

impl Page {
    /// Calls `parse` on the bytes from `start` on. Reads from the file if the cached bytes aren't
    /// enough.
    pub(super) fn parse<T>(
        &self,
        file: &File,
        start: u64,
        parse: impl Fn(&[u8]) -> Option<T>,
    ) -> Option<T> {
        if let Some(parsed) = parse(&self.cached(start)) {
            return Some(parsed);
        }
        self.fill(file, start)?;
        parse(&self.cached(start))
    }

    /// The cached bytes from `start` on, which may be none.
    fn cached(&self, start: u64) -> Ref<'_, [u8]> {
        Ref::map(self.0.borrow(), |(first, bytes)| {
            let known = start.checked_sub(*first).and_then(|at| bytes.get(at.try_into().ok()?..));
            known.unwrap_or_default()
        })
    }

    fn fill(&self, mut file: &File, start: u64) -> Option<()> {
        file.seek(SeekFrom::Start(start)).ok()?;
        self.0.replace((start, files::start_of(&mut file, MAX_NAME).ok()?));
        Some(())
    }
}

pub(super) fn bytes_in<const LEN: usize>(bytes: &[u8], at: usize) -> Option<[u8; LEN]> {
    bytes.get(at..)?.first_chunk().copied()
}

/// A little-endian number, as in PE and Mach-O files.
pub(super) fn u16_in(bytes: &[u8], at: usize) -> Option<u16> {
    bytes_in(bytes, at).map(u16::from_le_bytes)
}

pub(super) fn u32_in(bytes: &[u8], at: usize) -> Option<u32> {
    bytes_in(bytes, at).map(u32::from_le_bytes)
}

/// A name that ends in a NUL.
pub(super) fn name_in(bytes: &[u8], at: usize) -> Option<&str> {
    CStr::from_bytes_until_nul(bytes.get(at..)?).ok()?.to_str().ok()
}
