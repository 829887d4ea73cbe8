//! An SDK that was built from source and not installed: `<SDK>_BUILD_DIR` and `<SDK>_SOURCE_DIR`.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use super::{Install, headers::Headers, pattern::expand_all};
use crate::{
    Environment, Origin, Reason, Rejection, Target,
    binary::file_name::{self, Kind},
    files,
    sdk::SourceBuild,
};

/// The limit on directories to visit. Bazel's output for all of TensorFlow has well under a tenth
/// as many.
const MAX_FOLDERS: usize = 1_000_000;

/// Returns the real path of the library under `tree`. Fails unless there is exactly one.
pub(super) fn library(
    build: &SourceBuild,
    origin: &Origin,
    tree: &Path,
    target: &Target,
) -> Result<PathBuf, Vec<Rejection>> {
    let refusal = |reason| vec![Rejection::new(tree, origin, reason)];
    if tree.is_relative() || !tree.is_dir() {
        return Err(refusal(if tree.is_relative() { Reason::Relative } else { Reason::Missing }));
    }
    let (mut found, mut seen, mut waiting) = (Vec::new(), HashSet::new(), vec![tree.to_owned()]);
    while let Some(folder) = waiting.pop() {
        // Bazel's trees are made of links, some of which lead back up.
        let Ok(folder) = files::canonicalize(folder) else { continue };
        if !seen.insert(folder.clone().into_os_string()) {
            continue;
        }
        if seen.len() > MAX_FOLDERS {
            return Err(refusal(Reason::Unusable(format!("has more than {MAX_FOLDERS} folders"))));
        }
        let Ok(entries) = fs::read_dir(folder) else { continue };
        for entry in entries {
            let Ok(entry) = entry else { continue };
            let path = entry.path();
            if entry.file_type().is_ok_and(|it| it.is_dir() || it.is_symlink() && path.is_dir()) {
                waiting.push(path);
            } else if file_name::is(files::name_of(&path), build.library, Kind::Shared, target)
                && let Ok(file) = files::canonicalize(path)
                && let Err(at) = found.binary_search(&file)
            {
                found.insert(at, file);
            }
        }
    }
    let count = found.len();
    let one_of_several = |path: &PathBuf| {
        let reason = format!("is one of {count} in {}: name its folder", tree.display());
        Rejection::new(path, origin, Reason::Unusable(reason))
    };
    match found.first() {
        Some(only) if count == 1 => Ok(only.clone()),
        Some(_) => Err(found.iter().map(one_of_several).collect()),
        None => {
            let file =
                file_name::usual(build.library, Kind::Shared, None, target) + " at any depth";
            Err(refusal(Reason::Lacks { file, folders: Vec::new() }))
        }
    }
}

/// Adds the source's headers after the install's own.
pub(super) fn add_source(
    install: &mut Install,
    build: &SourceBuild,
    origin: &Origin,
    source: &Path,
    env: &Environment,
) -> Result<(), Box<Rejection>> {
    let mut headers = Headers::named(install.sdk, origin, &[source.to_owned()], env)?;
    if let Some((library, version)) = install.version.zip(headers.version)
        && !(install.sdk.headers_fit)(version, library)
    {
        let reason =
            Reason::MixedVersions { library, headers: version, include_dir: source.into() };
        return Err(Box::new(Rejection::new(install.path(), origin, reason)));
    }
    headers.dirs = expand_all(source, build.include, env);
    install.version = install.version.max(headers.version);
    match &mut install.headers {
        Some(own) => own.dirs.extend(headers.dirs),
        None => install.headers = Some(headers),
    }
    install.source_dir = Some(source.to_owned());
    Ok(())
}
