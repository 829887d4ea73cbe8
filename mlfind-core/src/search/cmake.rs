//! Reads the files that CMake's `install(EXPORT)` writes, without running CMake.
//!
//! These files locate installs whose directories match none of the description's layouts.

use std::path::{Path, PathBuf};

use super::{
    context::Context,
    location::{Dirs, Location},
    pattern::expand_filled,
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
    for start in &[package, &package.to_ascii_uppercase()] {
        let name = format!("{start}_DIR");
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
    for name in prefix_lists {
        for prefix in cx.env.paths(name) {
            for folder in expand_filled(&prefix, &patterns, package, cx.env) {
                if let Some(location) = read(cx, &Origin::CMakePackage, &folder) {
                    locations.push(location);
                }
            }
        }
    }
    locations
}

fn read(cx: Context<'_>, origin: &Origin, folder: &Path) -> Option<Location> {
    let is_export =
        |name: &str| name.ends_with(".cmake") && name.to_ascii_lowercase().contains("targets");
    let (mut texts, mut steps) = (Vec::new(), 0);
    for file in paths_in(folder, &is_export) {
        if let Ok(text) = read_text(&file) {
            // The main file computes the prefix by going up from its own directory. The
            // per-configuration files reuse that prefix.
            steps = steps.max(text.matches(STEP_UP).count());
            texts.push(text);
        }
    }
    if texts.is_empty() || folder.is_relative() {
        return None;
    }
    let prefix = folder.ancestors().nth(steps)?;
    let resolve = |path: &str| match path.strip_prefix(PREFIX) {
        Some(below) => prefix.join(below.trim_start_matches('/')),
        None => PathBuf::from(path),
    };
    let mut dirs = Dirs { root: (steps > 0).then(|| prefix.to_owned()), ..Dirs::default() };
    for line in texts.join("\n").lines() {
        let Some((name, value)) = property(line) else { continue };
        if name == "INTERFACE_INCLUDE_DIRECTORIES" {
            for path in value.split(';') {
                dirs.include.push(resolve(path));
            }
        } else if name.starts_with("IMPORTED_LOCATION") || name.starts_with("IMPORTED_IMPLIB") {
            let mut library = resolve(value);
            if cx.sdk.is_main_library(name_of(&library), cx.env) && library.pop() {
                dirs.lib.push(library);
            }
        }
    }
    dirs.lib.dedup();
    cx.layouts().listed(origin, dirs)
}

/// Parses a `NAME "value"` line of a `set_target_properties` call.
fn property(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().split_once(' ')?;
    Some((name, value.strip_prefix('"')?.strip_suffix('"')?))
}
