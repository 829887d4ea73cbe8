//! Turns a path into a location, using an SDK's layouts.

use std::path::{Path, PathBuf};

use super::{
    location::{Dirs, Location, Subject},
    pattern::{base_of, expand, expand_all, expand_filled},
};
use crate::{
    Environment, Origin,
    environment::Input,
    files::{filtered, real, same_file, tidy},
    sdk::Sdk,
};

/// Where a Python prefix keeps its packages, in the order of `sys.path`. `#` is Python's version.
/// Debian has the `dist-packages`, and Fedora the `local` and `lib64` ones.
const PACKAGE_DIRS: [&str; 8] = [
    "local/lib/python#/dist-packages",
    "local/lib64/python#/site-packages",
    "local/lib/python#/site-packages",
    "lib64/python#/site-packages",
    "lib/python#/site-packages",
    "lib/python3/dist-packages",
    "lib/python#/dist-packages",
    "Lib/site-packages",
];

#[derive(Clone, Copy)]
pub(crate) struct Layouts<'a> {
    pub(crate) sdk: &'a Sdk,
    pub(crate) env: &'a Environment,
}

impl Layouts<'_> {
    /// An install prefix.
    pub(crate) fn prefix(self, origin: &Origin, path: &Path) -> Location {
        Location::new(origin, path, &|| self.prefix_dirs(path))
    }

    /// The prefixes at `pattern` below `base`.
    pub(crate) fn prefixes(self, origin: &Origin, base: &Path, pattern: &str) -> Location {
        let mut shown = base.to_owned();
        for part in pattern.split('/') {
            if part.contains('*') || part.contains('{') {
                break;
            }
            shown.push(part);
        }
        Location::new(origin, &tidy(&shown), &|| {
            self.each(expand(base, pattern, self.env), Self::prefix_dirs)
        })
    }

    /// A prefix, and the wheels in it.
    pub(crate) fn prefix_with_wheels(self, origin: &Origin, path: &Path) -> Location {
        Location::new(origin, path, &|| self.environment_dirs(path))
    }

    /// A directory of Python packages. Some wheels put their libraries in the prefix instead, which
    /// after `pip install --target` is the directory itself.
    pub(crate) fn packages(self, origin: &Origin, path: &Path) -> Location {
        let location = Location::new(origin, path, &|| {
            let patterns = ["lib*/python3*/*-packages", "lib/*-packages"];
            let prefix = base_of(path, &patterns, self.env.target());
            let mut dirs = self.python_prefix_dirs(prefix.unwrap_or(path));
            dirs.extend(self.wheel_dirs(path));
            dirs
        });
        Location { packages: Some(path.to_owned()), ..location }
    }

    /// A directory of libraries, with the headers of the prefix that it is part of.
    pub(crate) fn lib_dir(self, origin: &Origin, path: &Path) -> Location {
        Location::new(origin, path, &|| Vec::from_iter(self.around_lib_dir(path)))
    }

    /// A path that the user gave as the root. In practice the path is often the `lib` or `include`
    /// directory, or the library itself.
    pub(crate) fn named_root(self, origin: &Origin, path: &Path) -> Location {
        let (dir, subject) = match path.parent() {
            Some(parent) if path.is_file() => (parent, Subject::File),
            _ => (path, Subject::Place),
        };
        let location = Location::new(origin, path, &|| {
            let mut dirs = self.environment_dirs(dir);
            dirs.extend(self.wheel_dirs(dir));
            dirs.extend(self.around_lib_dir(dir));
            dirs.extend(self.around_include_dir(dir));
            dirs
        });
        Location { subject, ..location }
    }

    /// The prefix that a directory of headers is part of.
    pub(crate) fn above_include_dir(self, origin: &Origin, path: &Path) -> Location {
        Location::new(origin, path, &|| self.around_include_dir(path))
    }

    /// Directories that a package file lists. The first library directory is the main library's.
    pub(crate) fn listed(self, origin: &Origin, mut dirs: Dirs) -> Option<Location> {
        let lib_dir = dirs.lib.first()?.clone();
        let exists = &mut |dir: &Path| dir.is_absolute() && dir.is_dir();
        (dirs.include, dirs.lib) = (filtered(dirs.include, exists), filtered(dirs.lib, exists));
        if let Some(around) = self.around_lib_dir(&lib_dir) {
            dirs.root = dirs.root.or(around.root);
            dirs.lib.extend(filtered(around.lib, &mut |dir| dir != lib_dir));
        }
        Some(Location::new(origin, &lib_dir, &|| vec![dirs.clone()]))
    }

    /// The directories of packages below a Python prefix, for one version such as `3.12` or for any.
    pub(crate) fn package_dirs(self, prefix: &Path, version: Option<&str>) -> Vec<PathBuf> {
        let mut patterns = PACKAGE_DIRS;
        // A venv's `lib64` is a link to `lib`, which is the name to show.
        if same_file(&prefix.join("lib64"), &prefix.join("lib")) {
            patterns.swap(3, 4);
        }
        expand_filled(prefix, &patterns, version.unwrap_or("3*"), self.env)
    }

    /// The directories of a prefix that pip installs into. `/usr` belongs to the distribution, so a
    /// separate rule searches its libraries.
    pub(crate) fn python_prefix_dirs(self, prefix: &Path) -> Vec<Dirs> {
        let is_distribution = ["/", "/usr"].iter().any(|it| self.env.system_path(it) == prefix);
        if is_distribution { Vec::new() } else { self.prefix_dirs(prefix) }
    }

    pub(crate) fn wheel_dirs(self, packages: &Path) -> Vec<Dirs> {
        self.each(expand_all(packages, self.sdk.wheel_roots, self.env), Self::dirs_of_wheel)
    }

    fn prefix_dirs(self, prefix: &Path) -> Vec<Dirs> {
        // conda on Windows keeps everything that isn't Python in `Library`.
        let nested = [&["", "Library"], self.sdk.nested_roots].concat();
        let mut dirs = Vec::new();
        for root in expand_all(prefix, &nested, self.env) {
            for layout in self.sdk.layouts {
                dirs.push(Dirs {
                    include: expand_all(&root, layout.include, self.env),
                    lib: self.lib_dirs(&root, layout.lib),
                    root: Some(root.clone()),
                });
            }
        }
        dirs
    }

    fn lib_dirs(self, root: &Path, patterns: &[&str]) -> Vec<PathBuf> {
        let mut patterns = patterns.to_vec();
        patterns.retain(|pattern| *pattern != "bin" || self.env.target().is_windows());
        expand_all(root, &patterns, self.env)
    }

    fn each(self, paths: Vec<PathBuf>, dirs_of: fn(Self, &Path) -> Vec<Dirs>) -> Vec<Dirs> {
        let mut dirs = Vec::new();
        for path in &paths {
            dirs.extend(dirs_of(self, path));
        }
        dirs
    }

    fn environment_dirs(self, prefix: &Path) -> Vec<Dirs> {
        let mut dirs = self.prefix_dirs(prefix);
        dirs.extend(self.each(self.package_dirs(prefix, None), Self::wheel_dirs));
        dirs
    }

    fn dirs_of_wheel(self, root: &Path) -> Vec<Dirs> {
        let mut dirs = self.prefix_dirs(root);
        dirs.push(self.wheel_root(root));
        dirs
    }

    /// The directories of a wheel whose libraries are directly in its root.
    fn wheel_root(self, root: &Path) -> Dirs {
        let include = expand(root, "include", self.env);
        Dirs { include, lib: vec![root.into()], root: Some(root.into()) }
    }

    /// A directory of libraries with its prefix's headers, if the directory exists.
    fn around_lib_dir(self, dir: &Path) -> Option<Dirs> {
        let (dir, target) = (self.env.resolve(dir), self.env.target());
        if !dir.is_dir() {
            self.env.record(Input::Awaited, &dir);
            return None;
        }
        let mut dirs = Dirs { lib: vec![dir.clone()], ..Dirs::default() };
        // `/lib` is a link to `/usr/lib` on most systems, and only `/usr` has the headers.
        for spelling in [&dir, &real(&dir)] {
            for layout in self.sdk.layouts {
                let root = base_of(spelling, layout.lib, target);
                let Some(root) = root.filter(|_| dirs.include.is_empty()) else { continue };
                dirs.include = expand_all(root, layout.include, self.env);
                dirs.root = Some(root.to_owned());
                if target.is_windows() {
                    // A DLL and its import library are in different directories.
                    dirs.lib.extend(self.lib_dirs(root, layout.lib));
                }
            }
        }
        if dirs.include.is_empty() && self.is_wheel(&dir) {
            return Some(self.wheel_root(&dir));
        }
        Some(dirs)
    }

    pub(super) fn is_wheel(self, dir: &Path) -> bool {
        base_of(dir, self.sdk.wheel_roots, self.env.target()).is_some()
    }

    fn around_include_dir(self, dir: &Path) -> Vec<Dirs> {
        for layout in self.sdk.layouts {
            if let Some(root) = base_of(dir, layout.include, self.env.target())
                && dir.is_dir()
            {
                return if self.is_wheel(root) {
                    self.dirs_of_wheel(root)
                } else {
                    self.prefix_dirs(root)
                };
            }
        }
        Vec::new()
    }
}
