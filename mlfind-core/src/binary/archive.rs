//! Static and import libraries: `ar` files. Only the first members are read.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

use super::object::{self, HEAD_LEN, bad_file};
use crate::{Os, Reason, Target, files::start_of};

/// The maximum number of index and name tables before the first object file.
const MAX_TABLES: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Archive {
    Static,
    /// An import library for a DLL.
    Import,
}

/// Checks that `path` is an archive for `target`, and returns its kind.
pub(crate) fn inspect(path: &Path, target: &Target) -> Result<Archive, Reason> {
    let mut file = open(path)?;
    let mut kind = Archive::Static;
    for _ in 0..MAX_TABLES {
        let Some((name, mut body)) = next_member(&mut file).map_err(bad_file)? else { break };
        let end = body.get_mut().stream_position().map_err(bad_file)? + body.limit();
        if name == "/" {
            let is_import = |name: &String| name.starts_with("__imp_");
            if target.os() == Os::Windows
                && index(&mut body, 4).unwrap_or_default().iter().any(is_import)
            {
                kind = Archive::Import;
            }
        } else if !matches!(name.as_str(), "//" | "/SYM64/") && !name.starts_with("__.SYMDEF") {
            let head = start_of(&mut body, HEAD_LEN).map_err(bad_file)?;
            // Some members, such as LLVM bitcode, don't state their platform.
            object::check_platform(&head, target).transpose()?;
            break;
        }
        file.seek(SeekFrom::Start(end.next_multiple_of(2))).map_err(bad_file)?;
    }
    Ok(kind)
}

/// The symbols that a GNU archive defines.
pub(crate) fn symbols(path: &Path) -> Option<Vec<String>> {
    let mut file = open(path).ok()?;
    let (name, mut body) = next_member(&mut file).ok()??;
    let mut symbols = match name.as_str() {
        "/" => index(&mut body, 4)?,
        "/SYM64/" => index(&mut body, 8)?,
        _ => return None,
    };
    // 32-bit Windows puts `_` before a C name.
    for at in 0..symbols.len() {
        if let Some(plain) = symbols[at].strip_prefix('_') {
            symbols.push(plain.to_owned());
        }
    }
    Some(symbols)
}

fn open(path: &Path) -> Result<File, Reason> {
    let mut file = object::open(path)?;
    let mut magic = [0; 8];
    match file.read_exact(&mut magic) {
        Ok(()) if &magic == b"!<arch>\n" => Ok(file),
        _ => Err(bad_file("it is not a self-contained `ar` archive")),
    }
}

fn next_member(file: &mut File) -> io::Result<Option<(String, io::Take<&mut File>)>> {
    let damaged = || io::Error::other("it is cut short or damaged");
    let left = file.metadata()?.len().saturating_sub(file.stream_position()?);
    if left == 0 {
        return Ok(None);
    }
    let mut header = [0; 60];
    file.read_exact(&mut header).map_err(|_| damaged())?;
    let field =
        |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end_matches([' ', '\0']).to_owned();
    let len = field(&header[48..58]).parse().ok().filter(|len| len + 60 <= left);
    let mut body = file.take(len.ok_or_else(damaged)?);
    let mut name = field(&header[..16]);
    // BSD archives put a long name at the start of the body.
    if let Some(len) = name.strip_prefix("#1/").and_then(|len| len.parse().ok()) {
        name = field(&start_of(&mut body, len)?);
    }
    Ok(Some((name, body)))
}

/// Parses a symbol index, which has a big-endian count, that many offsets of the same width, and
/// then the names.
fn index(body: &mut dyn Read, width: usize) -> Option<Vec<String>> {
    let bytes = start_of(body, u64::MAX).ok()?;
    let (count, rest) = bytes.split_at_checked(width)?;
    let count = count.iter().fold(0, |count: u64, &byte| count << 8 | u64::from(byte));
    let names = rest.get(usize::try_from(count).ok()?.checked_mul(width)?..)?;
    Some(String::from_utf8_lossy(names).split_terminator('\0').map(str::to_owned).collect())
}
