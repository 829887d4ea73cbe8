//! Makes glibc search a library's own directory when that library calls `dlopen` with a bare name.
//!
//! Preloading a plugin helps only if its soname equals its file name, and some plugins have an
//! unrelated soname. `LD_LIBRARY_PATH` is read only at startup. However, a library inherits the
//! `DT_RPATH` of the library that depends on it. So the SDK's library is loaded as the only
//! dependency of an empty in-memory library whose `DT_RPATH` is that directory. This is skipped for
//! a library whose own rpath is enough.

use std::{
    fs::File,
    io::Read,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use elf::abi;

use super::{memory_file::with_memory_file, os::Handle};

const HEADER_LEN: usize = 64;
const SEGMENT_LEN: usize = 56;
const SYMBOL_LEN: usize = 24;

/// Loads `library` with `folders` on its search path, if that can be done.
pub(super) fn load_with(library: &Path, folders: &[PathBuf]) -> Option<Handle> {
    // In an rpath, `:` would start another entry, and `$` a substitution.
    let mut rpath = Vec::new();
    for folder in folders {
        let folder = folder.as_os_str().as_bytes();
        if !folder.contains(&b':') && !folder.contains(&b'$') {
            rpath.push(folder);
        }
    }
    let mut header = [0; HEADER_LEN];
    File::open(library).ok()?.read_exact(&mut header).ok()?;
    if rpath.is_empty() || header[abi::EI_CLASS] != abi::ELFCLASS64 {
        return None;
    }

    let helper = image(header, library.as_os_str().as_bytes(), &rpath.join(&b':'));
    with_memory_file(&helper, |path| Handle::open(&path).ok())
}

/// Builds an empty shared library for the platform that the ELF `header` describes.
fn image(mut header: [u8; HEADER_LEN], needed: &[u8], rpath: &[u8]) -> Vec<u8> {
    const DYNAMIC: usize = HEADER_LEN + 3 * SEGMENT_LEN;
    const SYMBOLS: usize = DYNAMIC + 6 * 16;
    const STRINGS: usize = SYMBOLS + SYMBOL_LEN;
    let strings = [b"", needed, rpath, b""].join(&0);

    // No entry point, and no sections. The segments follow the header.
    header[24..48].fill(0);
    header[32..40].copy_from_slice(&(HEADER_LEN as u64).to_ne_bytes());
    header[56..58].copy_from_slice(&3_u16.to_ne_bytes());
    header[58..].fill(0);
    let mut image = header.to_vec();

    for &(kind, start, len, alignment) in &[
        (abi::PT_LOAD, 0, STRINGS + strings.len(), 0x1_0000),
        (abi::PT_DYNAMIC, DYNAMIC, SYMBOLS - DYNAMIC, 8),
        // Without this segment, the stack would be made executable.
        (abi::PT_GNU_STACK, 0, 0, 16),
    ] {
        for &word in &[kind, abi::PF_R | abi::PF_W] {
            image.extend_from_slice(&word.to_ne_bytes());
        }
        for &word in &[start, start, start, len, len, alignment] {
            image.extend_from_slice(&(word as u64).to_ne_bytes());
        }
    }
    for &(tag, value) in &[
        (abi::DT_NEEDED, 1),
        (abi::DT_RPATH, needed.len() + 2),
        (abi::DT_SYMTAB, SYMBOLS),
        (abi::DT_STRTAB, STRINGS),
        (abi::DT_STRSZ, strings.len()),
        (abi::DT_NULL, 0),
    ] {
        image.extend_from_slice(&tag.to_ne_bytes());
        image.extend_from_slice(&(value as u64).to_ne_bytes());
    }
    image.resize(STRINGS, 0);
    image.extend_from_slice(&strings);
    image
}
