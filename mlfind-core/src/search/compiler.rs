//! What the C compiler would search. Guix, Nix and cluster modules announce installs only this way.

use std::path::{Path, PathBuf};

use super::{context::Context, headers::Headers, location::Location};
use crate::{Environment, Origin, Os};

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
    let mut locations: Vec<_> = LIBRARIES
        .dirs(cx.env)
        .iter()
        .map(|(origin, dir)| cx.layouts().lib_dir(origin, dir))
        .collect();
    for (origin, dir) in HEADERS.dirs(cx.env).iter().filter(|(_, dir)| has_headers(cx, dir)) {
        locations.push(cx.layouts().above_include_dir(origin, dir));
    }
    with_announced_headers(cx, locations.into_iter().map(Location::quiet).collect(), &[])
}

/// Lets a library in one prefix take the headers of its version from another prefix: from a
/// directory in `more`, or from a directory that the compiler would search.
pub(super) fn with_announced_headers(
    cx: Context<'_>,
    mut locations: Vec<Location>,
    more: &[PathBuf],
) -> Vec<Location> {
    if cx.is_build() && !locations.is_empty() {
        let announced = HEADERS.dirs(cx.env).into_iter().map(|(_, dir)| dir);
        let mut spare: Vec<_> = more.iter().cloned().chain(announced).collect();
        spare.retain(|dir| dir.is_absolute() && has_headers(cx, dir));
        locations.iter_mut().for_each(|location| location.spare_include_dirs.clone_from(&spare));
    }
    locations
}

fn has_headers(cx: Context<'_>, dir: &Path) -> bool {
    Headers::marker_in(cx.sdk, &[dir.to_owned()], cx.env).is_some()
}

impl Variables {
    fn dirs(&self, env: &Environment) -> Vec<(Origin, PathBuf)> {
        let windows_list = (env.target().os() == Os::Windows).then_some(&self.windows_list);
        let listed = self.lists.iter().chain(windows_list).map(|name| (name, env.paths(name)));
        let given = self.arguments.iter().map(|name| (name, self.option_values(env, name)));
        let mut found = Vec::new();
        for (name, mut dirs) in given.chain(listed) {
            dirs.retain(|dir| dir.is_absolute() && env.may_be_targets(dir));
            found.extend(dirs.into_iter().map(|dir| (Origin::Variable((*name).to_owned()), dir)));
        }
        found
    }

    /// Returns the directories in flags such as `-L/a -L /b`. Nix and the `cc` crate split at white
    /// space too.
    fn option_values(&self, env: &Environment, name: &str) -> Vec<PathBuf> {
        let text = env.var(name).unwrap_or_default().to_string_lossy();
        let (mut words, mut dirs) = (text.split_ascii_whitespace(), Vec::new());
        while let Some(word) = words.next() {
            let value = self.options.iter().find_map(|option| word.strip_prefix(option));
            let value = value.and_then(|it| if it.is_empty() { words.next() } else { Some(it) });
            dirs.extend(value.map(|it| env.expand(it.as_ref())));
        }
        dirs
    }
}
