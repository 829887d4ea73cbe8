//! The release of the wheel that installed a file.

use std::path::Path;

use super::tool::has_line_starting;
use crate::{Version, locate::pattern::names_in};

/// How many folders a wheel's library may be below `site-packages`: `nvidia/nvshmem/lib`.
const MAX_DEPTH: usize = 3;

/// The version of the distribution that lists `file`, among those whose name begins with one of `starts`.
pub(super) fn version(file: &Path, starts: &[&str]) -> Option<Version> {
    file.ancestors().skip(2).take(MAX_DEPTH).find_map(|packages| {
        let parts = file.strip_prefix(packages).ok()?.iter().map(|part| part.to_str());
        let entry = parts.collect::<Option<Vec<_>>>()?.join("/") + ",";
        let is_ours = |name: &str| {
            let name = name.to_ascii_lowercase();
            name.ends_with(".dist-info") && starts.iter().any(|start| name.starts_with(start))
        };
        let lists_it = |name: &String| {
            has_line_starting(&packages.join(name).join("RECORD"), &entry).unwrap_or(false)
        };
        // The builds for two CUDA majors install the same files, and either may have come last.
        let owners = names_in(packages, is_ours).into_iter().filter(lists_it);
        let mut versions = owners.filter_map(|name| release(&name));
        versions.next().filter(|first| versions.all(|other| other == *first))
    })
}

/// The leading numbers in `name-10.14.1.48.post1.dist-info` or `name-2.20.0rc1.dist-info`.
fn release(folder: &str) -> Option<Version> {
    let numbers = folder.split_once('-')?.1.split(char::is_alphabetic).next()?;
    let parts = numbers.split('+').next()?.split('.');
    Version::from_parts(&parts.map_while(|part| part.parse().ok()).collect::<Vec<_>>())
}
