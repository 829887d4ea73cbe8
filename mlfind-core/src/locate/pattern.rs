//! Folder patterns from descriptions. The base is a user's path, and is never read as a pattern.

use std::{
    fs, mem,
    path::{Path, PathBuf},
};

use crate::Target;

/// The folders that exist at `pattern` below `base`, by name from last to first, which puts
/// `latest` before any release number.
pub(crate) fn expand(base: &Path, pattern: &str, target: &Target) -> Vec<PathBuf> {
    let Some(pattern) = for_target(pattern, target) else { return Vec::new() };
    let mut paths = vec![base.to_owned()];
    for part in pattern.split('/').filter(|part| !part.is_empty()) {
        for path in mem::take(&mut paths) {
            let Some((start, end)) = part.split_once('*') else {
                paths.push(path.join(part));
                continue;
            };
            for name in names_in(&path, |name| fits(name, start, end)).iter().rev() {
                paths.push(path.join(name));
            }
        }
    }
    paths.retain(|path| path.is_dir());
    paths
}

/// [`expand`] for several patterns, without second names of a folder such as `lib64 -> lib`.
pub(crate) fn expand_all(base: &Path, patterns: &[&str], target: &Target) -> Vec<PathBuf> {
    let (mut folders, mut seen) = (Vec::new(), Vec::new());
    for pattern in patterns {
        for folder in expand(base, pattern, target) {
            let real =
                fs::canonicalize(&folder).unwrap_or_else(|_| folder.clone()).into_os_string();
            if let Err(at) = seen.binary_search(&real) {
                seen.insert(at, real);
                folders.push(folder);
            }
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
    fn read(folder: &Path, wanted: &dyn Fn(&str) -> bool) -> Vec<String> {
        let mut names = Vec::new();
        let Ok(entries) = fs::read_dir(folder) else { return names };
        for entry in entries.flatten() {
            if let Some(name) = entry.file_name().into_string().ok().filter(|it| wanted(it)) {
                names.push(name);
            }
        }
        names.sort_unstable();
        names
    }
    read(folder, &wanted)
}

/// Whether two paths lead to the same existing file or folder.
pub(crate) fn same_file(a: &Path, b: &Path) -> bool {
    matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a == b)
}

fn for_target(pattern: &str, target: &Target) -> Option<String> {
    match pattern
        .split_once('{')
        .and_then(|(before, rest)| Some((before, rest.strip_prefix("multiarch}")?)))
    {
        Some((before, after)) => Some(format!("{before}{}{after}", target.multiarch()?)),
        None => Some(pattern.to_owned()),
    }
}

fn fits(name: &str, start: &str, end: &str) -> bool {
    let (name, ends_at) = (name.as_bytes(), name.len().saturating_sub(end.len()));
    ends_at >= start.len()
        && name[..start.len()].eq_ignore_ascii_case(start.as_bytes())
        && name[ends_at..].eq_ignore_ascii_case(end.as_bytes())
}
