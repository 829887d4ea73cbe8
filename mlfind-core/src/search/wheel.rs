//! The wheel that installed a file.

use std::{
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use crate::{
    Environment, Version,
    environment::Input,
    files::{self, MAX_TEXT, filtered, name_of, names_in, paths_in},
    sdk::Sdk,
};

/// How many directories a wheel's library may be below `site-packages`, as in `nvidia/nvshmem/lib`.
const MAX_DEPTH: usize = 3;

/// Words that distinguish builds of one package, besides tags such as `cu13`.
const VARIANTS: [&str; 8] = ["cpu", "gpu", "rocm", "macos", "aarch64", "aws", "intel", "nightly"];

/// The version of the distribution that installed `file`, among those whose name starts with one of
/// `starts`.
pub(super) fn version(file: &Path, starts: &[&str], env: &Environment) -> Option<Version> {
    let owners = owners(file, starts);
    for metadata in &owners {
        // An upgrade renames this directory, whatever mtimes it gives the files.
        env.record(Input::Read, metadata);
    }
    // Builds for two versions of a dependency install the same files, and either may have been
    // installed last.
    let mut agreed = None;
    for metadata in &owners {
        let Some(version) = release(metadata) else { continue };
        if agreed.is_some() && agreed != Some(version) {
            return None;
        }
        agreed = Some(version);
    }
    agreed
}

/// The `.dist-info` or `.egg-info` directories of the distributions that installed `file`.
pub(crate) fn owners(file: &Path, starts: &[&str]) -> Vec<PathBuf> {
    let is_candidate = |name: &str| {
        let name = name.to_ascii_lowercase();
        is_metadata(&name) && starts.iter().any(|start| name.starts_with(start))
    };
    for packages in file.ancestors().skip(2).take(MAX_DEPTH) {
        let relative = file.strip_prefix(packages).unwrap_or(file);
        let entry = relative.to_string_lossy().replace('\\', "/");
        let candidates = paths_in(packages, &is_candidate);
        let named = filtered(candidates.clone(), &mut |it| is_named_for(it, &entry));
        // TensorFlow's `RECORD` is megabytes long, and matters only if another distribution could
        // be the owner.
        if let [only] = &named[..]
            && !candidates.iter().any(|it| it != only && lists(it, &entry))
        {
            return named;
        }
        let listing = filtered(candidates, &mut |it| lists(it, &entry));
        // Linux distributions' packagers and some installers leave `RECORD` out.
        let owners = if listing.is_empty() { named } else { listing };
        if !owners.is_empty() {
            return owners;
        }
    }
    Vec::new()
}

/// Whether a distribution with the SDK's name is installed in this directory of packages.
pub(super) fn any_of(sdk: &Sdk, packages: &Path) -> bool {
    let is_its = |name: &str| is_metadata(name) && name.to_ascii_lowercase().contains(sdk.name);
    !names_in(packages, &is_its).is_empty()
}

fn is_metadata(name: &str) -> bool {
    name.ends_with(".dist-info") || name.ends_with(".egg-info")
}

/// A distribution's name in lower case: `A_b-1.0.dist-info` gives `a_b`.
pub(crate) fn name(metadata: &Path) -> String {
    let name = name_of(metadata).split(['-', '.']).next().unwrap_or_default();
    name.to_ascii_lowercase()
}

fn lists(metadata: &Path, entry: &str) -> bool {
    let Ok(record) = files::open(&metadata.join("RECORD")) else { return false };
    let (mut record, mut line) = (BufReader::new(record.take(MAX_TEXT)), Vec::new());
    while record.read_until(b'\n', &mut line).is_ok_and(|len| len > 0) {
        if line.strip_prefix(entry.as_bytes()).is_some_and(|rest| rest.starts_with(b",")) {
            return true;
        }
        line.clear();
    }
    false
}

/// Whether the distribution has the name of the package that holds `entry`, apart from its variant.
fn is_named_for(metadata: &Path, entry: &str) -> bool {
    let package = entry.rsplit_once('/').map_or("", |(dir, _)| dir.trim_end_matches("/lib"));
    let is_variant = |word: &str| {
        VARIANTS.contains(&word)
            || word.strip_prefix("cu").is_some_and(|it| it.parse::<u32>().is_ok())
    };
    let package = package.replace('/', "_");
    name(metadata).split('_').filter(|word| !is_variant(word)).eq(package.split('_'))
}

/// The leading numbers of a version such as `10.14.1.48.post1` or `2.20.0rc1`. If an egg's
/// directory name has no version, reads the metadata file inside.
fn release(metadata: &Path) -> Option<Version> {
    if let Some((_, rest)) = name_of(metadata).split_once('-')
        && let Some(version) = Version::leading(rest)
    {
        return Some(version);
    }
    let read = |name| files::read_text(&metadata.join(name));
    let text = read("METADATA").or_else(|_| read("PKG-INFO")).ok()?;
    for line in text.lines() {
        if let Some(version) = line.strip_prefix("Version:") {
            return Version::leading(version.trim());
        }
    }
    None
}
