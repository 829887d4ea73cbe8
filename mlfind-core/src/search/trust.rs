//! Checks whether it is safe to load code from a path that the user didn't name for this run.
//!
//! On a machine other than the build machine, any user might have created a path that the build
//! recorded.

use std::path::{Path, PathBuf};

use crate::{Reason, files::real};

/// Checks a library, its symlink target, and every ancestor directory of both. Each must belong to
/// root, the current user, or the owner of the file `like`.
pub(crate) fn check_file(path: &Path, like: &Path) -> Result<(), Reason> {
    for file in spellings(path) {
        check_entry(&file, false, like)?;
        if let Some(dir) = file.parent() {
            check_dir(dir, like)?;
        }
    }
    Ok(())
}

/// Checks a directory of libraries, and all its ancestors.
pub(crate) fn check_dir(path: &Path, like: &Path) -> Result<(), Reason> {
    for dir in spellings(path) {
        for entry in dir.ancestors() {
            check_entry(entry, entry != dir, like)?;
        }
    }
    Ok(())
}

/// The path, and what it resolves to if that differs.
fn spellings(path: &Path) -> Vec<PathBuf> {
    let mut spellings = vec![path.to_owned(), real(path)];
    spellings.dedup();
    spellings
}

#[cfg(unix)]
fn check_entry(path: &Path, is_on_the_way: bool, like: &Path) -> Result<(), Reason> {
    use std::os::unix::fs::MetadataExt;

    let Ok(metadata) = path.symlink_metadata() else { return Err(Reason::Missing) };
    // Anybody can make a file in a directory such as `/tmp`, so the owner of that file proves nothing.
    let is_owner_of_like = || match (like.metadata(), like.parent().map(Path::metadata)) {
        (Ok(file), Some(Ok(dir))) => file.uid() == metadata.uid() && dir.mode() & 0o002 == 0,
        _ => false,
    };
    // SAFETY: `geteuid` has no precondition.
    let is_trusted =
        [0, unsafe { libc::geteuid() }].contains(&metadata.uid()) || is_owner_of_like();
    match problem(is_trusted, metadata.mode(), metadata.is_symlink(), is_on_the_way) {
        Some(problem) => Err(Reason::Untrusted(format!("{} {problem}", path.display()))),
        None => Ok(()),
    }
}

/// Windows has ACLs instead of modes, and this check doesn't read them.
#[cfg(not(unix))]
fn check_entry(_: &Path, _: bool, _: &Path) -> Result<(), Reason> {
    Ok(())
}

#[cfg(unix)]
fn problem(
    has_trusted_owner: bool,
    mode: u32,
    is_link: bool,
    is_on_the_way: bool,
) -> Option<&'static str> {
    // In a sticky directory such as `/tmp` others can add entries, but not replace ours.
    let is_shielded = is_link || is_on_the_way && mode & 0o1000 != 0;
    if !has_trusted_owner {
        Some("belongs to another user")
    } else if mode & 0o002 != 0 && !is_shielded {
        Some("can be written by everyone")
    } else {
        None
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::problem;

    #[test]
    fn only_what_no_stranger_can_replace_is_trusted() {
        const ME: u32 = 1000;
        for (owner, mode, is_link, is_on_the_way, expected) in [
            (0, 0o755, false, false, None),
            (ME, 0o775, false, false, None),
            (ME, 0o777, true, false, None),
            (0, 0o1777, false, true, None),
            (0, 0o1777, false, false, Some("can be written by everyone")),
            (ME, 0o777, false, true, Some("can be written by everyone")),
            (1001, 0o755, false, true, Some("belongs to another user")),
            (1001, 0o777, true, true, Some("belongs to another user")),
        ] {
            assert_eq!(
                problem([0, ME].contains(&owner), mode, is_link, is_on_the_way),
                expected,
                "{owner} {mode:o}"
            );
        }
    }
}
