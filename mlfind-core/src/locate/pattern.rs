//! Folder patterns from descriptions. The base is a user's path, and is never read as a pattern.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use crate::Target;

/// The folders that exist at `pattern` below `base`, by name from last to first, which puts
/// `latest` before any release number.
pub(crate) fn expand(base: &Path, pattern: &str, target: &Target) -> Vec<PathBuf> {
    let Some(pattern) = for_target(pattern, target) else { return Vec::new() };
    let mut paths = vec![base.to_owned()];
    for part in pattern.split('/').filter(|part| !part.is_empty()) {
        let step = |path: &PathBuf| match part.split_once('*') {
            None => vec![path.join(part)],
            Some((start, end)) => {
                let names = names_in(path, |name| fits(name, start, end));
                names.iter().rev().map(|name| path.join(name)).collect()
            }
        };
        paths = paths.iter().flat_map(step).collect();
    }
    paths.retain(|path| path.is_dir());
    paths
}

/// [`expand`] for several patterns, without second names of a folder such as `lib64 -> lib`.
pub(crate) fn expand_all(base: &Path, patterns: &[&str], target: &Target) -> Vec<PathBuf> {
    let (mut folders, mut seen) = (Vec::new(), Vec::new());
    for folder in patterns.iter().flat_map(|pattern| expand(base, pattern, target)) {
        let real = fs::canonicalize(&folder).unwrap_or_else(|_| folder.clone()).into_os_string();
        if let Err(at) = seen.binary_search(&real) {
            seen.insert(at, real);
            folders.push(folder);
        }
    }
    folders
}

/// The base below which `pattern` gives `folder`.
pub(crate) fn base_of<'a>(folder: &'a Path, pattern: &str, target: &Target) -> Option<&'a Path> {
    let mut base = folder;
    for part in for_target(pattern, target)?.rsplit('/').filter(|part| !part.is_empty()) {
        let name = base.file_name()?.to_str()?;
        let matches = match part.split_once('*') {
            Some((start, end)) => fits(name, start, end),
            None => name.eq_ignore_ascii_case(part),
        };
        base = base.parent().filter(|_| matches)?;
    }
    Some(base)
}

/// The wanted names in a folder, in a fixed order. An unreadable folder has none.
pub(crate) fn names_in(folder: &Path, wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries
        .map(|entry| entry.file_name())
        .flat_map(OsString::into_string)
        .filter(|name| wanted(name))
        .collect();
    names.sort_unstable();
    names
}

/// Whether two paths lead to the same existing file or folder.
pub(crate) fn same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

fn for_target(pattern: &str, target: &Target) -> Option<String> {
    match pattern.split_once("{multiarch}") {
        Some((before, after)) => Some(format!("{before}{}{after}", target.multiarch()?)),
        None => Some(pattern.to_owned()),
    }
}

fn fits(name: &str, start: &str, end: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let rest = name.strip_prefix(&start.to_ascii_lowercase());
    rest.is_some_and(|rest| rest.ends_with(&end.to_ascii_lowercase()))
}
