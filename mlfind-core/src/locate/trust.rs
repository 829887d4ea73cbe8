//! Whether a path that nobody named today is safe to load code from.
//!
//! A path from the build machine means nothing on another one, where anybody might have made it.

use std::path::Path;

use crate::Reason;

/// Checks a library, and every folder on the way to it and to what it links to.
pub(crate) fn check_file(path: &Path) -> Result<(), Reason> {
    let real = path.canonicalize().map_err(|_| Reason::Missing)?;
    for file in [path, &real] {
        check_entry(file, false)?;
        file.parent().map_or(Ok(()), check_folder)?;
    }
    Ok(())
}

/// Checks a folder of libraries, and every folder on the way to it.
pub(crate) fn check_folder(path: &Path) -> Result<(), Reason> {
    let real = path.canonicalize().map_err(|_| Reason::Missing)?;
    for folder in [path, &real] {
        folder.ancestors().try_for_each(|entry| check_entry(entry, entry != folder))?;
    }
    Ok(())
}

#[cfg(unix)]
fn check_entry(path: &Path, is_on_the_way: bool) -> Result<(), Reason> {
    use std::os::unix::fs::MetadataExt;

    // SAFETY: POSIX gives `geteuid` this signature, and no precondition.
    unsafe extern "C" {
        safe fn geteuid() -> u32;
    }
    let metadata = path.symlink_metadata().map_err(|_| Reason::Missing)?;
    let problem =
        problem(metadata.uid(), geteuid(), metadata.mode(), metadata.is_symlink(), is_on_the_way);
    problem
        .map_or(Ok(()), |problem| Err(Reason::Untrusted(format!("{} {problem}", path.display()))))
}

/// Windows has access lists in place of modes, and they aren't read.
#[cfg(not(unix))]
fn check_entry(_: &Path, _: bool) -> Result<(), Reason> {
    Ok(())
}

#[cfg(unix)]
fn problem(
    owner: u32,
    user: u32,
    mode: u32,
    is_link: bool,
    is_on_the_way: bool,
) -> Option<&'static str> {
    // In a sticky folder such as `/tmp` others can add entries, but not replace ours.
    let is_shielded = is_link || is_on_the_way && mode & 0o1000 != 0;
    if owner != 0 && owner != user {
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
                problem(owner, ME, mode, is_link, is_on_the_way),
                expected,
                "{owner} {mode:o}"
            );
        }
    }
}
