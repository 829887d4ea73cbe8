//! Directory patterns from descriptions. The base is a user's path, and is never read as a pattern.

use std::{
    collections::HashSet,
    mem,
    path::{Path, PathBuf},
};

use crate::{
    Environment, Target,
    environment::Input,
    files::{filtered, paths_in, real},
};

/// Returns the existing directories that match `pattern` under `base`, in reverse name order, which
/// puts `latest` before any release number. Directories that may appear later are recorded for a
/// build script to watch.
pub(crate) fn expand(base: &Path, pattern: &str, env: &Environment) -> Vec<PathBuf> {
    let Some(pattern) = for_target(pattern, env.target()) else { return Vec::new() };
    let mut paths = vec![base.to_owned()];
    for part in pattern.split('/') {
        if part.is_empty() {
            continue;
        }
        for path in mem::take(&mut paths) {
            let Some((start, end)) = part.split_once('*') else {
                paths.push(path.join(part));
                continue;
            };
            let path = env.resolve(&path);
            // The only future name that can be predicted is the name in which `*` matches the empty
            // string.
            env.record(Input::Awaited, &path.join(start.to_owned() + end));
            let mut matches = paths_in(&path, &|name| fits(name, start, end));
            matches.reverse();
            paths.extend(matches);
        }
    }
    let mut dirs = Vec::new();
    for path in paths {
        let path = env.resolve(&path);
        if path.is_dir() { dirs.push(path) } else { env.record(Input::Awaited, &path) }
    }
    dirs
}

/// [`expand`] for several patterns, without duplicates from symlinks such as `lib64 -> lib`.
pub(crate) fn expand_all(base: &Path, patterns: &[&str], env: &Environment) -> Vec<PathBuf> {
    let mut dirs = Vec::new();
    for pattern in patterns {
        dirs.extend(expand(base, pattern, env));
    }
    distinct(dirs)
}

/// [`expand_all`] for patterns in which `#` stands for `name`.
pub(crate) fn expand_filled(
    base: &Path,
    patterns: &[&str],
    name: &str,
    env: &Environment,
) -> Vec<PathBuf> {
    let mut dirs = Vec::new();
    for pattern in patterns {
        dirs.extend(expand(base, &pattern.replace('#', name), env));
    }
    distinct(dirs)
}

fn distinct(dirs: Vec<PathBuf>) -> Vec<PathBuf> {
    if dirs.len() < 2 {
        return dirs;
    }
    let mut seen = HashSet::new();
    filtered(dirs, &mut |dir| seen.insert(real(dir).into_os_string()))
}

/// Returns the base directory for the first of `patterns` that matches the end of `folder`.
pub(crate) fn base_of<'a>(
    folder: &'a Path,
    patterns: &[&str],
    target: &Target,
) -> Option<&'a Path> {
    patterns.iter().find_map(|pattern| strip_pattern(folder, pattern, target))
}

fn strip_pattern<'a>(folder: &'a Path, pattern: &str, target: &Target) -> Option<&'a Path> {
    let mut base = folder;
    for part in for_target(pattern, target)?.rsplit('/') {
        if part.is_empty() {
            continue;
        }
        let name = base.file_name()?.to_str()?;
        let matches = match part.split_once('*') {
            Some((start, end)) => fits(name, start, end),
            None => name.eq_ignore_ascii_case(part),
        };
        if !matches {
            return None;
        }
        base = base.parent()?;
    }
    Some(base)
}

fn for_target(pattern: &str, target: &Target) -> Option<String> {
    if !pattern.contains("{multiarch}") {
        return Some(pattern.to_owned());
    }
    Some(pattern.replace("{multiarch}", &target.multiarch()?))
}

fn fits(name: &str, start: &str, end: &str) -> bool {
    let (name, ends_at) = (name.as_bytes(), name.len().saturating_sub(end.len()));
    ends_at >= start.len()
        && name[..start.len()].eq_ignore_ascii_case(start.as_bytes())
        && name[ends_at..].eq_ignore_ascii_case(end.as_bytes())
}
