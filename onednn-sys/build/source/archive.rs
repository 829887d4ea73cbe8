//! Checks and unpacks a `.tar.gz`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek},
    path::{Component, Path},
};

use flate2::bufread::MultiGzDecoder;
use sha2::{Digest, Sha256};

/// The size limit for an archive and for its unpacked contents. oneDNN's source is a tenth of this
/// size.
pub(super) const MAX_BYTES: u64 = 1 << 30;

pub(super) fn unpack(file: &Path, expected: &str, into: &Path) -> Result<(), String> {
    let text = |error: io::Error| error.to_string();
    let mut file = BufReader::new(File::open(file).map_err(text)?);
    let found = sha256(file.by_ref().take(MAX_BYTES)).map_err(text)?;
    if found != expected {
        return Err(format!("its SHA-256 is {found}, and has to be {expected}"));
    }
    file.rewind().map_err(text)?;

    let damaged = |error: io::Error| format!("it can't be unpacked as a .tar.gz: {error}");
    let (mut archive, mut size) = (tar::Archive::new(MultiGzDecoder::new(file)), 0_u64);
    for entry in archive.entries().map_err(damaged)? {
        let mut entry = entry.map_err(damaged)?;
        size = size.saturating_add(entry.size());
        if size > MAX_BYTES {
            return Err("it holds more than 1 GiB".to_owned());
        }
        let path = entry.path().map_err(damaged)?.into_owned();
        let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if !path.components().all(is_inside) {
            return Err(format!("it has a file outside its folder, {}", path.display()));
        }
        // `unpack_in` also refuses to write through a symlink that points outside the directory.
        entry.unpack_in(into).map_err(damaged)?;
    }
    Ok(())
}

pub(super) fn sha256(mut bytes: impl BufRead) -> io::Result<String> {
    let mut hash = Sha256::new();
    while let chunk @ [_, ..] = bytes.fill_buf()? {
        let len = chunk.len();
        hash.update(chunk);
        bytes.consume(len);
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}
