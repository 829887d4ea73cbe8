//! Reads the files that CMake's `install(EXPORT)` writes, without running CMake.
//!
//! These files locate installs whose directories match none of the description's layouts.

use std::path::{Path, PathBuf};

use super::{
    context::Context,
    location::{Dirs, Location},
    pattern::expand_all,
};
use crate::{
    Origin,
    files::{name_of, paths_in, read_text},
};

const PREFIX: &str = "${_IMPORT_PREFIX}";
const STEP_UP: &str = "get_filename_component(_IMPORT_PREFIX \"${_IMPORT_PREFIX}\" PATH)";

/// Returns the package in `<package>_DIR`, and then the packages under each entry of the prefix
/// lists.
pub(super) fn locations(cx: Context<'_>, prefix_lists: &[&str]) -> Vec<Location> {
    let Some(package) = cx.sdk.cmake_package else { return Vec::new() };
    let mut locations = Vec::new();
    for name in [format!("{package}_DIR"), format!("{}_DIR", package.to_ascii_uppercase())] {
        let Some(folder) = cx.env.path(&name) else { continue };
        let origin = Origin::Variable(name);
        // Users just as often set the variable to the install's root.
        let as_root = || cx.layouts().named_root(&origin, &folder);
        locations.push(read(cx, &origin, &folder).unwrap_or_else(as_root));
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
    for prefix in prefix_lists.iter().flat_map(|name| cx.env.paths(name)) {
        let folders = expand_all(&prefix, &patterns, cx.env);
        locations.extend(folders.iter().filter_map(|it| read(cx, &Origin::CMakePackage, it)));
    }
    locations
}

fn read(cx: Context<'_>, origin: &Origin, folder: &Path) -> Option<Location> {
    let is_export =
        |name: &str| name.ends_with(".cmake") && name.to_lowercase().contains("targets");
    let texts: Vec<_> =
        paths_in(folder, &is_export).iter().filter_map(|it| read_text(it).ok()).collect();
    let (mut dirs, mut libraries) = (Dirs::default(), Vec::new());

    // The main file computes the prefix by going up from its own directory. The per-configuration
    // files reuse that prefix.
    let steps = texts.iter().map(|text| text.matches(STEP_UP).count()).max()?;
    let prefix = folder.ancestors().nth(steps).filter(|_| folder.is_absolute())?;
    let resolve = |path: &str| match path.strip_prefix(PREFIX) {
        Some(below) => prefix.join(below.trim_start_matches('/')),
        None => PathBuf::from(path),
    };
    for (property, value) in texts.iter().flat_map(|text| properties(text)) {
        if property == "INTERFACE_INCLUDE_DIRECTORIES" {
            dirs.include.extend(value.split(';').map(resolve));
        } else if property.starts_with("IMPORTED_LOCATION")
            || property.starts_with("IMPORTED_IMPLIB")
        {
            libraries.push(resolve(value));
        }
    }
    libraries.retain(|path| cx.sdk.is_main_library(name_of(path), cx.env));
    dirs.lib = libraries.iter().filter_map(|path| Some(path.parent()?.to_owned())).collect();
    dirs.lib.dedup();
    dirs.root = (steps > 0).then(|| prefix.to_owned());
    cx.layouts().listed(origin, dirs)
}

/// The `NAME "value"` lines of `set_target_properties` calls.
fn properties(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter_map(|line| {
        let (name, value) = line.trim().split_once(' ')?;
        Some((name, value.strip_prefix('"')?.strip_suffix('"')?))
    })
}
