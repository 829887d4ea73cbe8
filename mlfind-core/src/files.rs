//! File-system helpers that neither hang on a named pipe nor read without a limit.

use std::{
    collections::BinaryHeap,
    fs::{self, File},
    io::{self, Read},
    path::{Component, Path, PathBuf},
};

#[cfg(not(windows))]
pub(crate) use std::fs::canonicalize;

// The standard library's paths start with `\\?\`, which users don't know and compilers refuse.
#[cfg(windows)]
pub(crate) use dunce::canonicalize;

/// The most that is read of a text file or of a program's output.
pub(crate) const MAX_TEXT: u64 = 8 << 20;

pub(crate) const NOT_REGULAR: &str = "it is not a regular file";

/// Linux gives up on a path after this many symbolic links.
const MAX_LINKS: usize = 40;

/// Opens a regular file. Opening a named pipe would block.
pub(crate) fn open(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(NOT_REGULAR));
    }
    File::open(path)
}

/// Reads a text file, and strips any byte order mark.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    let bytes = start_of(&mut open(path)?, MAX_TEXT + 1)?;
    check_text_size(&bytes)?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

pub(crate) fn check_text_size(bytes: &[u8]) -> io::Result<()> {
    if bytes.len() as u64 > MAX_TEXT {
        return Err(io::Error::other(format!("it is more than {} MiB of text", MAX_TEXT >> 20)));
    }
    Ok(())
}

/// The first `len` bytes, or all if there are fewer.
pub(crate) fn start_of(source: &mut dyn Read, len: u64) -> io::Result<Vec<u8>> {
    // With room for a page from the start, a short read takes one system call.
    let mut bytes = Vec::with_capacity(len.min(4096) as usize);
    source.take(len).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Returns the sorted file names in `dir` that `wanted` accepts, or no names if `dir` is
/// unreadable.
pub(crate) fn names_in(dir: &Path, wanted: &dyn Fn(&str) -> bool) -> Vec<String> {
    let Ok(entries) = fs::read_dir(dir) else { return Vec::new() };
    // Sorting with a heap takes a fraction of the code of `sort`, which every program would contain.
    let mut names = BinaryHeap::new();
    for entry in entries {
        if let Ok(entry) = entry
            && let Ok(name) = entry.file_name().into_string()
            && wanted(&name)
        {
            names.push(name);
        }
    }
    names.into_sorted_vec()
}

/// Like [`names_in`], but returns each name joined to `dir`.
pub(crate) fn paths_in(dir: &Path, wanted: &dyn Fn(&str) -> bool) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for name in &names_in(dir, wanted) {
        paths.push(dir.join(name));
    }
    paths
}

/// Returns the paths that `wanted` accepts, in order.
pub(crate) fn filtered(
    mut paths: Vec<PathBuf>,
    wanted: &mut dyn FnMut(&Path) -> bool,
) -> Vec<PathBuf> {
    paths.retain(|path| wanted(path));
    paths
}

/// Returns the path of `name` in each of `dirs`.
pub(crate) fn in_each(dirs: &[PathBuf], name: &str) -> Vec<PathBuf> {
    dirs.iter().map(|dir| dir.join(name)).collect()
}

/// Returns the path without inner `.` components, repeated separators or a trailing separator.
pub(crate) fn tidy(path: &Path) -> PathBuf {
    path.components().collect()
}

/// The last component of a path, or an empty string if it isn't UTF-8.
pub(crate) fn name_of(path: &Path) -> &str {
    path.file_name().unwrap_or_default().to_str().unwrap_or_default()
}

/// A path from its bytes, which on Windows have to be UTF-8.
pub(crate) fn path_from_bytes(bytes: &[u8]) -> Option<&Path> {
    #[cfg(unix)]
    let text = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes);
    #[cfg(not(unix))]
    let text = str::from_utf8(bytes).ok()?;
    Some(Path::new(text))
}

/// Returns the path with its symlinks resolved, or unchanged if it doesn't exist.
pub fn real(path: &Path) -> PathBuf {
    canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// Whether two paths lead to the same existing file or directory.
pub(crate) fn same_file(a: &Path, b: &Path) -> bool {
    // Resolving a path takes a system call for each of its components, and most pairs differ.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        if !matches!((a.metadata(), b.metadata()), (Ok(a), Ok(b)) if a.ino() == b.ino()) {
            return false;
        }
    }
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

/// Resolves `path` as if the process were chrooted to `root`. Returns `None` if this machine
/// resolves the path to the same place, because no link on the way leaves `root`.
pub(crate) fn resolve_under(root: &Path, path: &Path) -> Option<PathBuf> {
    let (mut done, mut rest) = (root.to_owned(), path.strip_prefix(root).ok()?.to_owned());
    let (mut links, mut has_left) = (0, false);
    loop {
        let mut components = rest.components();
        let Some(first) = components.next() else { return has_left.then_some(done) };
        let mut remainder = components.as_path().to_owned();
        match first {
            Component::CurDir => {}
            Component::ParentDir if done != root => drop(done.pop()),
            Component::Normal(name) => {
                done.push(name);
                if let Ok(target) = fs::read_link(&done) {
                    links += 1;
                    if links > MAX_LINKS {
                        return None;
                    }
                    done.pop();
                    // A symlink created on this machine may already include `root` in its target.
                    if let Ok(inside) = target.strip_prefix(root) {
                        (done, remainder) = (root.to_owned(), inside.join(remainder));
                    } else {
                        remainder = target.join(remainder);
                    }
                }
            }
            _ => (done, has_left) = (root.to_owned(), true),
        }
        rest = remainder;
    }
}
