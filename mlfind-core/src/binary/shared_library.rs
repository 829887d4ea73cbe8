//! The shared libraries in a directory.

use std::{
    cmp::Reverse,
    fs, mem,
    path::{Path, PathBuf},
};

use super::{
    file_name::{self, Kind},
    object::{self, Dynamic},
};
use crate::{
    Environment, Reason, Version,
    files::{name_of, paths_in},
};

/// One shared library, under the best of its file names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SharedLibrary {
    pub(crate) path: PathBuf,
    /// The most exact version in its file names.
    pub(crate) version: Option<Version>,
    pub(crate) dynamic: Dynamic,
}

impl SharedLibrary {
    /// Reads the library at exactly this path. The version comes from a file name that matches one
    /// of `names`.
    pub(crate) fn at(given: &Path, names: &[&str], env: &Environment) -> Result<Self, Reason> {
        let path = env.resolve(given);
        if path != given && !path.exists() {
            let problem = "it is a link that leads out of the system root, which has no";
            return Err(Reason::BadFile(format!("{problem} {}", path.display())));
        }
        let dynamic = object::inspect(&path, env.target())?;
        let real = fs::canonicalize(&path).map_err(object::bad_file)?;
        let soname = Path::new(dynamic.soname.as_deref().unwrap_or_default());
        let spellings = [name_of(&real), name_of(given), name_of(soname)];
        let version = spellings.iter().find_map(|file| {
            names.iter().find_map(|name| file_name::version(file, name, env.target()))
        });
        Ok(Self { path, version, dynamic })
    }

    /// Returns one library for each ABI of `name` in `dir`, newest first. Unusable files are passed
    /// to `reject`.
    pub(crate) fn all_in(
        dir: &Path,
        name: &str,
        env: &Environment,
        reject: &mut dyn FnMut(&Path, Reason),
    ) -> Vec<Self> {
        let is_shared = |file: &str| file_name::is(file, name, Kind::Shared, env.target());
        let mut files = Vec::new();
        for path in paths_in(dir, &is_shared) {
            match Self::at(&path, &[name], env) {
                Ok(library) => files.push(library),
                Err(reason) => reject(&path, reason),
            }
        }

        // The soname, or else the shortest versioned name, survives an upgrade in place. Of two
        // such names, the first in sorted order wins.
        let rank = |form: &Self| {
            let file = name_of(&form.path);
            let own = file_name::version(file, name, env.target());
            let is_soname = form.dynamic.soname.as_deref() == Some(file);
            (!is_soname, own.map_or(usize::MAX, |own| own.parts().len()), Reverse(own))
        };
        let mut libraries = Vec::new();
        while let Some(newest) = files.iter().max_by_key(|file| file.version) {
            let (newest_version, mut best) = (newest.version, newest.clone());
            for file in mem::take(&mut files) {
                if !file.has_abi_of(&best) {
                    files.push(file);
                } else if (rank(&file), &file.path) < (rank(&best), &best.path) {
                    best = file;
                }
            }
            // A wheel can't contain symlinks, so it has copies, and only the longest file name has
            // the full version.
            if !best.path.is_symlink() {
                best.version = newest_version;
            }
            libraries.push(best);
        }
        libraries
    }

    /// The name that a program linked to this library asks the system loader for.
    pub(crate) fn loader_name(&self) -> &str {
        self.dynamic.soname.as_deref().unwrap_or(name_of(&self.path))
    }

    /// Returns the names of the functions and data that the library exports.
    pub(crate) fn exports(&self) -> Option<Vec<String>> {
        object::exports(&self.path, &self.dynamic, &|_| true)
    }

    pub(crate) fn dir(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub(crate) fn has_abi_of(&self, other: &Self) -> bool {
        let abi = |library: &Self| library.version.map(Version::major);
        self.dynamic.soname == other.dynamic.soname && abi(self) == abi(other)
    }
}
