//! What the C compiler would search. Guix, Nix and cluster modules announce installs only this way.

use std::path::{Path, PathBuf};

use super::{context::Context, headers::Headers, location::Location};
use crate::{Environment, Origin, environment::IS_TOOL, files::filtered};

/// Variables that list directories, and variables that hold a compiler's arguments.
struct Variables {
    lists: &'static [&'static str],
    windows_list: &'static str,
    arguments: &'static [&'static str],
    options: &'static [&'static str],
}

const LIBRARIES: Variables = Variables {
    lists: &["LIBRARY_PATH"],
    windows_list: "LIB",
    arguments: &["LDFLAGS", "NIX_LDFLAGS"],
    options: &["-L"],
};

const HEADERS: Variables = Variables {
    lists: &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"],
    windows_list: "INCLUDE",
    arguments: &["CPPFLAGS", "CFLAGS", "NIX_CFLAGS_COMPILE"],
    options: &["-I", "-isystem"],
};

/// The library directories, and then the prefixes of include directories that have the SDK's headers.
pub(super) fn locations(cx: Context<'_>) -> Vec<Location> {
    let mut locations = Vec::new();
    for (origin, dir) in &LIBRARIES.dirs(cx.env) {
        locations.push(cx.layouts().lib_dir(origin, dir).quiet());
    }
    for (origin, dir) in &HEADERS.dirs(cx.env) {
        if has_headers(cx, dir) {
            locations.push(cx.layouts().above_include_dir(origin, dir).quiet());
        }
    }
    with_announced_headers(cx, locations, &[])
}

/// Lets a library in one prefix take the headers of its version from another prefix: from a
/// directory in `more`, or from a directory that the compiler would search.
pub(super) fn with_announced_headers(
    cx: Context<'_>,
    mut locations: Vec<Location>,
    more: &[PathBuf],
) -> Vec<Location> {
    if IS_TOOL && cx.is_build() && !locations.is_empty() {
        let mut dirs = more.to_vec();
        for (_, dir) in &HEADERS.dirs(cx.env) {
            dirs.push(dir.clone());
        }
        let spare = filtered(dirs, &mut |dir| dir.is_absolute() && has_headers(cx, dir));
        for location in &mut locations {
            location.spare_include_dirs = spare.clone();
        }
    }
    locations
}

fn has_headers(cx: Context<'_>, dir: &Path) -> bool {
    Headers::unread(cx.sdk, &[dir.to_owned()], cx.env).is_some()
}

impl Variables {
    fn dirs(&self, env: &Environment) -> Vec<(Origin, PathBuf)> {
        let mut found = Vec::new();
        let mut add = |name: &str, dirs: Vec<PathBuf>| {
            for dir in dirs {
                if dir.is_absolute() && env.may_be_targets(&dir) {
                    found.push((Origin::Variable(name.to_owned()), dir));
                }
            }
        };
        for name in self.arguments {
            add(name, self.option_values(env, name));
        }
        for name in self.lists {
            add(name, env.paths(name));
        }
        if env.target().is_windows() {
            add(self.windows_list, env.paths(self.windows_list));
        }
        found
    }

    /// Returns the directories in flags such as `-L/a -L /b`. Nix and the `cc` crate split at white
    /// space too.
    fn option_values(&self, env: &Environment, name: &str) -> Vec<PathBuf> {
        let text = env.var(name).unwrap_or_default().to_string_lossy();
        let (mut words, mut dirs) = (text.split_ascii_whitespace(), Vec::new());
        while let Some(word) = words.next() {
            let value = match self.options.iter().find_map(|option| word.strip_prefix(option)) {
                Some("") => words.next(),
                attached => attached,
            };
            if let Some(value) = value {
                dirs.push(env.expand(value.as_ref()));
            }
        }
        dirs
    }
}
