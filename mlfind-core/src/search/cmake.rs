//! Reads the files that CMake's `install(EXPORT)` writes, without running CMake.
//!
//! They lead to installs whose folders follow no layout that the description knows.

use std::path::{Path, PathBuf};

use super::tool::read_text;
use crate::{
    Origin,
    locate::{
        pattern::{expand_all, names_in},
        place::{Place, Site},
        shared::file_of,
        sources::{PREFIX_LISTS, Sources},
    },
};

const PREFIX: &str = "${_IMPORT_PREFIX}";
const STEP_UP: &str = "get_filename_component(_IMPORT_PREFIX \"${_IMPORT_PREFIX}\" PATH)";

/// The package in `<package>_DIR`, then those below the entries of the prefix lists.
pub(super) fn places(sources: Sources<'_>) -> Vec<Place> {
    let Some(package) = sources.sdk.cmake_package else { return Vec::new() };
    let mut places = Vec::new();
    for name in [format!("{package}_DIR"), format!("{}_DIR", package.to_ascii_uppercase())] {
        let Some(folder) = sources.env.path(&name) else { continue };
        let origin = Origin::Variable(name);
        // People set it to the root just as often.
        let as_root = || sources.surveyor().named_root(origin.clone(), &folder);
        places.push(read(sources, &origin, &folder).unwrap_or_else(as_root));
    }

    let patterns = [
        "",
        "cmake",
        "lib*/cmake/#*",
        "lib/*/cmake/#*",
        "share/cmake/#*",
        "share/#*",
        "share/#*/cmake",
    ];
    let patterns = patterns.map(|pattern| pattern.replace('#', package));
    let patterns = patterns.each_ref().map(String::as_str);
    for prefix in PREFIX_LISTS.iter().flat_map(|name| sources.env.paths(name)) {
        let folders = expand_all(&prefix, &patterns, sources.env.target());
        places.extend(folders.iter().filter_map(|it| read(sources, &Origin::CMakePackage, it)));
    }
    places
}

fn read(sources: Sources<'_>, origin: &Origin, folder: &Path) -> Option<Place> {
    let is_export =
        |name: &str| name.ends_with(".cmake") && name.to_lowercase().contains("targets");
    let files = names_in(folder, is_export).into_iter().map(|name| folder.join(name));
    let texts: Vec<_> = files.filter(|it| it.is_file()).flat_map(|it| read_text(&it)).collect();
    let (mut site, mut libraries) = (Site::default(), Vec::new());

    // The main file climbs from its own folder to the prefix. Those of each configuration use that.
    let steps = texts.iter().map(|text| text.matches(STEP_UP).count()).max()?;
    let prefix = folder.ancestors().nth(steps).filter(|_| folder.is_absolute())?;
    let resolve = |path: &str| match path.strip_prefix(PREFIX) {
        Some(below) => prefix.join(below.trim_start_matches('/')),
        None => PathBuf::from(path),
    };
    for (property, value) in texts.iter().flat_map(|text| properties(text)) {
        if property == "INTERFACE_INCLUDE_DIRECTORIES" {
            site.include_dirs.extend(value.split(';').map(resolve));
        } else if property.starts_with("IMPORTED_LOCATION")
            || property.starts_with("IMPORTED_IMPLIB")
        {
            libraries.push(resolve(value));
        }
    }
    libraries.retain(|path| sources.is_main_library(file_of(path)));
    site.lib_dirs = libraries.iter().filter_map(|path| Some(path.parent()?.to_owned())).collect();
    site.lib_dirs.dedup();
    site.root = (steps > 0).then(|| prefix.to_owned());
    let lib_dir = site.lib_dirs.first()?.clone();
    Some(sources.surveyor().listed(origin.clone(), &lib_dir, site))
}

/// The `NAME "value"` lines of `set_target_properties` calls.
fn properties(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter_map(|line| {
        let (name, value) = line.trim().split_once(' ')?;
        Some((name, value.strip_prefix('"')?.strip_suffix('"')?))
    })
}
