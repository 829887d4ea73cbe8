//! The files that a library opens with `dlopen`.

use std::path::PathBuf;

use super::Error;
use crate::{
    Environment, Reason, Version,
    binary::{SharedLibrary, object},
    files::{name_of, names_in},
    search::{Install, dependencies},
};

/// Returns each library near `opener` whose name, without `lib`, starts with one of `prefixes`. If
/// a library has several file names, the result has the name that `opener` asks for.
pub(super) fn find(
    opener: &SharedLibrary,
    prefixes: &[&str],
    install: &Install,
    env: &Environment,
) -> Result<Vec<(String, PathBuf)>, Error> {
    if prefixes.is_empty() {
        return Ok(Vec::new());
    }
    let is_plugin = |file: &str| {
        let name = file.strip_prefix("lib").unwrap_or(file);
        prefixes.iter().any(|prefix| name.starts_with(prefix))
    };
    let (rpath, runpath) = opener.dynamic.search_paths(&opener.path);
    let mut found: Vec<(String, PathBuf)> = Vec::new();
    for dir in [dependencies::all_dirs(opener, install.sdk(), env), rpath, runpath].concat() {
        for file in names_in(&dir, &is_plugin) {
            if found.iter().any(|(name, _)| *name == file) {
                continue;
            }
            let path = env.resolve(&dir.join(&file));
            let soname = match object::inspect(&path, env.target()) {
                Ok(dynamic) => dynamic.soname,
                Err(Reason::BadFile(problem)) if object::is_dangerous(&problem) => {
                    return Err(Error::unusable(&path)(Reason::BadFile(problem)));
                }
                // Archives and debuggers' scripts have such names too.
                Err(_) => continue,
            };
            // Some plugins have an unrelated soname, and are opened by their longest file name.
            let soname = soname.as_deref().map(|it| name_of(it.as_ref()));
            let name = soname.filter(|it| stem(it) == stem(&file)).unwrap_or(&file);
            let is_alias = name != file && env.resolve(&dir.join(name)).exists();
            if !is_alias && found.iter().all(|(other, _)| other != name) {
                found.push((name.to_owned(), path));
            }
        }
    }

    // A system's directory may have the plugins of several releases.
    let is_ours = |name: &str| {
        let version = name.split_once(".so.").and_then(|(_, it)| it.parse::<Version>().ok());
        version.zip(install.version()).is_some_and(|(own, sdk)| own.agrees_with(sdk))
    };
    let yields_to = |name: &str, other: &str| {
        let is_alias = other.strip_prefix(name).is_some_and(|rest| rest.starts_with('.'));
        stem(name) == stem(other) && (is_alias || is_ours(other) && !is_ours(name))
    };
    let names: Vec<_> = found.iter().map(|(name, _)| name.clone()).collect();
    found.retain(|(name, _)| !names.iter().any(|other| yields_to(name, other)));
    Ok(found)
}

fn stem(file: &str) -> &str {
    file.split('.').next().unwrap_or(file)
}
