//! The shared libraries in a folder.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use super::{
    file_name::{self, Kind},
    object::{self, Dynamic},
    pattern, system_loader, trust,
};
use crate::{Environment, Reason, Target, Version, sdk::Sdk};

/// One shared library, under the best of its names.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Shared {
    pub(crate) path: PathBuf,
    /// The most exact version in its names.
    pub(crate) version: Option<Version>,
    pub(crate) dynamic: Dynamic,
}

impl Shared {
    /// The library at exactly this path.
    pub(crate) fn at(path: &Path, names: &[&str], target: &Target) -> Result<Self, Reason> {
        let dynamic = object::inspect(path, target)?;
        let real = fs::canonicalize(path).map_err(object::bad_file)?;
        let spellings = [Some(&*real), Some(path), dynamic.soname.as_ref().map(Path::new)];
        let version = spellings.into_iter().flatten().find_map(|spelling| {
            names.iter().find_map(|name| file_name::parse(file_of(spelling), name, target)?.1)
        });
        Ok(Self { path: path.to_owned(), version, dynamic })
    }

    /// The name that programs linked to it ask the system loader for.
    pub(crate) fn loader_name(&self) -> &str {
        self.dynamic.soname.as_deref().unwrap_or(file_of(&self.path))
    }

    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// The other folders of its install that hold libraries it needs, if nobody else can fill them.
    pub(crate) fn neighbour_folders(&self, sdk: &Sdk, target: &Target) -> Vec<PathBuf> {
        // If it is a link, its neighbours may be beside the file that it leads to.
        let file = fs::canonicalize(&self.path).unwrap_or_default();
        let home = file.parent().unwrap_or(self.folder());
        let mut folders = pattern::expand_all(home, sdk.neighbour_folders, target);
        if !pattern::same_file(home, self.folder()) {
            folders.insert(0, home.to_owned());
        }
        // These patterns climb, and may leave the install for a place such as `/tmp`.
        let real = folders.iter().flat_map(fs::canonicalize);
        real.filter(|folder| trust::check_folder(folder).is_ok()).collect()
    }

    /// The files that it opens by bare name, and that the system loader wouldn't find by that.
    pub(crate) fn opened_by_name(&self, sdk: &Sdk, env: &Environment) -> Vec<PathBuf> {
        let is_one = |file: &str| {
            let name = file.strip_prefix("lib").unwrap_or(file);
            sdk.opened_by_name.iter().any(|start| name.starts_with(start))
        };
        if sdk.opened_by_name.is_empty() {
            return Vec::new();
        }
        let mut folders = self.neighbour_folders(sdk, env.target());
        folders.insert(0, self.folder().to_owned());
        // `ld.so.cache` is no help: it lists sonames, and these files needn't have theirs as a name.
        folders.retain(|folder| !system_loader::is_default_folder(env, folder));
        let mut files = Vec::new();
        for folder in folders {
            files.extend(pattern::names_in(&folder, is_one).iter().map(|it| folder.join(it)));
        }
        files
    }

    /// Whether this companion may be of the same release as the main library.
    pub(crate) fn goes_with(&self, main: &Self, sdk: &Sdk) -> bool {
        let versions = self.version.zip(main.version).filter(|_| sdk.has_version_in_file_name());
        versions.is_none_or(|(own, main)| own.agrees_with(main))
    }

    pub(crate) fn has_abi_of(&self, other: &Self) -> bool {
        let abi = |shared: &Self| shared.version.map(Version::major);
        self.dynamic.soname == other.dynamic.soname && abi(self) == abi(other)
    }
}

/// The last part of a path, or nothing if that isn't UTF-8.
pub(crate) fn file_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// Each ABI of the library `name` in `folder`, newest first. Unusable files go to `reject`.
pub(crate) fn in_folder(
    folder: &Path,
    name: &str,
    target: &Target,
    reject: &mut dyn FnMut(&Path, Reason),
) -> Vec<Shared> {
    let is_shared = |file: &str| {
        file_name::parse(file, name, target).is_some_and(|(kind, _)| kind == Kind::Shared)
    };
    let mut files = Vec::new();
    for file in pattern::names_in(folder, is_shared) {
        let path = folder.join(file);
        match Shared::at(&path, &[name], target) {
            Ok(shared) => files.push(shared),
            Err(reason) => reject(&path, reason),
        }
    }

    let mut libraries = Vec::new();
    while let Some(newest) = files.iter().max_by_key(|file| file.version).cloned() {
        let forms: Vec<_> = files.extract_if(.., |file| file.has_abi_of(&newest)).collect();
        // The soname, or else the shortest versioned name, outlives an upgrade in place.
        let rank = |form: &&Shared| {
            let file = file_of(&form.path);
            let own = file_name::parse(file, name, target).and_then(|(_, version)| version);
            let is_soname = form.dynamic.soname.as_deref() == Some(file);
            (!is_soname, own.map_or(usize::MAX, |own| own.parts().len()), Reverse(own))
        };
        let best = forms.iter().min_by_key(rank).unwrap_or(&newest);
        // Wheels can't hold links, so theirs are copies, and only the longest name is exact.
        let version = if best.path.is_symlink() { best.version } else { newest.version };
        libraries.push(Shared { version, ..best.clone() });
    }
    libraries
}
