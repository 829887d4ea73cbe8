//! Somewhere that an SDK might be.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    file_name::{self, Kind},
    pattern::{base_of, expand, expand_all, same_file},
    shared::{self, Shared},
};
use crate::{Origin, Os, Reason, Rejection, Target, sdk::Sdk};

/// Include and library folders that belong to one install. All of them exist.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Site {
    pub(crate) root: Option<PathBuf>,
    pub(crate) include_dirs: Vec<PathBuf>,
    pub(crate) lib_dirs: Vec<PathBuf>,
}

/// What one rule points at. Its sites are equals, of which the newest install wins.
#[derive(Debug, Clone)]
pub(crate) struct Place {
    pub(crate) origin: Origin,
    /// The path that the rule gave, for messages.
    pub(crate) path: PathBuf,
    pub(crate) sites: Vec<Site>,
}

impl Place {
    /// Each ABI of the shared library `name` in one of its sites.
    pub(crate) fn shared_libraries(
        &self,
        site: &Site,
        name: &str,
        target: &Target,
        rejected: &mut Vec<Rejection>,
    ) -> Vec<Shared> {
        let mut reject = |path: &Path, why| rejected.push(Rejection::new(path, &self.origin, why));
        let mut libraries = Vec::new();
        for folder in &site.lib_dirs {
            libraries.append(&mut shared::in_folder(folder, name, target, &mut reject));
        }

        // A file that the user named stands for its ABI, though the soname may lead to another.
        if let Some(named) = self.named_library(name, target)
            && site.lib_dirs.iter().any(|folder| folder == named.folder())
            && !libraries.iter().any(|library| same_file(&library.path, &named.path))
        {
            libraries.retain(|library| !library.has_abi_of(&named));
            libraries.push(named);
        }
        libraries
    }

    /// Whoever names a file means that one, and not another release in its folder.
    pub(crate) fn means(&self, library: &Shared, name: &str, target: &Target) -> bool {
        let form = file_name::parse(shared::file_of(&self.path), name, target);
        let is_archive = form.is_some_and(|(kind, _)| kind == Kind::Archive);
        !self.path.is_file() || is_archive || same_file(&library.path, &self.path)
    }

    fn named_library(&self, name: &str, target: &Target) -> Option<Shared> {
        let named = self.path.is_file().then(|| Shared::at(&self.path, &[name], target))?.ok()?;
        let names = [shared::file_of(&self.path), named.loader_name()];
        names.iter().any(|file| file_name::parse(file, name, target).is_some()).then_some(named)
    }

    /// Why this place gave nothing, having been searched for `file`.
    pub(crate) fn lacks(&self, file: String, folders: fn(&Site) -> &Vec<PathBuf>) -> Rejection {
        let reason = if self.path.is_relative() {
            Reason::Relative
        } else if let Some(reason) = Reason::closed(&self.path) {
            reason
        } else if !self.path.exists() {
            Reason::Missing
        } else if self.path.is_file() {
            Reason::BadFile(format!("it is not {file}"))
        } else {
            let mut read = Vec::new();
            for folder in self.sites.iter().flat_map(folders) {
                if read.last() != Some(folder) {
                    read.push(folder.clone());
                }
            }
            if read == [self.path.as_path()] {
                read.clear();
            }
            Reason::lacks(file, read)
        };
        Rejection::new(&self.path, &self.origin, reason)
    }
}

/// Turns paths into places, by an SDK's layouts. A relative path gives a place with no sites.
#[derive(Clone, Copy)]
pub(crate) struct Surveyor<'a> {
    pub(crate) sdk: &'a Sdk,
    pub(crate) target: &'a Target,
}

impl Surveyor<'_> {
    /// An install prefix.
    pub(crate) fn prefix(self, origin: Origin, path: &Path) -> Place {
        Self::place(origin, path, || self.sites(path))
    }

    /// The prefixes at `pattern` below `base`.
    pub(crate) fn prefixes(self, origin: Origin, base: &Path, pattern: &str) -> Place {
        let fixed = pattern.split('/').take_while(|part| !part.contains(['*', '{']));
        let shown: PathBuf = base.join(fixed.collect::<PathBuf>()).components().collect();
        Self::place(origin, &shown, || self.each(&expand(base, pattern, self.target), Self::sites))
    }

    /// A Python or conda environment: a prefix, and the wheels in it.
    pub(crate) fn environment(self, origin: Origin, path: &Path) -> Place {
        Self::place(origin, path, || self.environment_sites(path))
    }

    /// A folder of Python packages.
    pub(crate) fn packages(self, origin: Origin, path: &Path) -> Place {
        Self::place(origin, path, || self.wheel_sites(path))
    }

    /// A folder of libraries, with the headers of the prefix that it is part of.
    pub(crate) fn lib_dir(self, origin: Origin, path: &Path) -> Place {
        Self::place(origin, path, || self.site_of_lib_dir(path).into_iter().collect())
    }

    /// What a user gave as the root, which is often its `lib` or `include` folder or the library.
    pub(crate) fn named_root(self, origin: Origin, path: &Path) -> Place {
        let folder = path.parent().filter(|_| path.is_file()).unwrap_or(path);
        Self::place(origin, path, || {
            let mut sites = self.environment_sites(folder);
            sites.extend(self.wheel_sites(folder));
            sites.extend(self.site_of_lib_dir(folder));
            sites.extend(self.sites_above_include_dir(folder));
            sites
        })
    }

    /// The prefix that a folder of headers is part of.
    pub(crate) fn above_include_dir(self, origin: Origin, path: &Path) -> Place {
        Self::place(origin, path, || self.sites_above_include_dir(path))
    }

    /// Folders that a package file lists, `lib_dir` being the main library's.
    pub(crate) fn listed(self, origin: Origin, lib_dir: &Path, mut site: Site) -> Place {
        for folders in [&mut site.include_dirs, &mut site.lib_dirs] {
            folders.retain(|folder| folder.is_absolute() && folder.is_dir());
        }
        if let Some(around) = self.site_of_lib_dir(lib_dir) {
            site.root = site.root.or(around.root);
            site.lib_dirs.extend(around.lib_dirs.into_iter().filter(|folder| folder != lib_dir));
        }
        Self::place(origin, lib_dir, || vec![site])
    }

    fn place(origin: Origin, path: &Path, sites: impl FnOnce() -> Vec<Site>) -> Place {
        let sites = if path.is_absolute() { sites() } else { Vec::new() };
        Place { origin, path: path.to_owned(), sites }
    }

    fn sites(self, prefix: &Path) -> Vec<Site> {
        // conda on Windows keeps everything that isn't Python in `Library`.
        let nested = [&["", "Library"], self.sdk.nested_roots].concat();
        let mut sites = Vec::new();
        for root in expand_all(prefix, &nested, self.target) {
            sites.extend(self.sdk.layouts.iter().map(|layout| Site {
                include_dirs: expand_all(&root, layout.include, self.target),
                lib_dirs: self.lib_dirs(&root, layout.lib),
                root: Some(root.clone()),
            }));
        }
        sites
    }

    fn lib_dirs(self, root: &Path, patterns: &[&str]) -> Vec<PathBuf> {
        let mut patterns = patterns.to_vec();
        patterns.retain(|pattern| *pattern != "bin" || self.target.os() == Os::Windows);
        expand_all(root, &patterns, self.target)
    }

    fn each(self, folders: &[PathBuf], sites_of: fn(Self, &Path) -> Vec<Site>) -> Vec<Site> {
        let mut sites = Vec::new();
        for folder in folders {
            sites.append(&mut sites_of(self, folder));
        }
        sites
    }

    fn environment_sites(self, prefix: &Path) -> Vec<Site> {
        const PACKAGES: &[&str] =
            &["lib/python3*/site-packages", "lib64/python3*/site-packages", "Lib/site-packages"];
        let packages = expand_all(prefix, PACKAGES, self.target);
        let mut sites = self.sites(prefix);
        sites.append(&mut self.each(&packages, Self::wheel_sites));
        sites
    }

    fn wheel_sites(self, packages: &Path) -> Vec<Site> {
        self.each(&expand_all(packages, self.sdk.wheel_roots, self.target), Self::sites_of_wheel)
    }

    fn sites_of_wheel(self, root: &Path) -> Vec<Site> {
        let mut sites = self.sites(root);
        let include_dirs = expand(root, "include", self.target);
        sites.push(Site { include_dirs, lib_dirs: vec![root.into()], root: Some(root.into()) });
        sites
    }

    fn site_of_lib_dir(self, folder: &Path) -> Option<Site> {
        // `/lib` is a link to `/usr/lib` on most systems, and only `/usr` has the headers.
        let real = fs::canonicalize(folder).ok().filter(|real| real.is_dir())?;
        let mut site = Site { lib_dirs: vec![folder.to_owned()], ..Site::default() };
        for spelling in [folder, &real] {
            for layout in self.sdk.layouts {
                let root = layout.lib.iter().find_map(|lib| base_of(spelling, lib, self.target));
                let Some(root) = root.filter(|_| site.include_dirs.is_empty()) else { continue };
                site.include_dirs = expand_all(root, layout.include, self.target);
                site.root = Some(root.to_owned());
                if self.target.os() == Os::Windows {
                    // A DLL and its import library are in different folders.
                    site.lib_dirs.extend(self.lib_dirs(root, layout.lib));
                }
            }
        }
        if site.include_dirs.is_empty() && self.is_wheel(folder) {
            return self.sites_of_wheel(folder).pop();
        }
        Some(site)
    }

    fn is_wheel(self, folder: &Path) -> bool {
        self.sdk.wheel_roots.iter().any(|pattern| base_of(folder, pattern, self.target).is_some())
    }

    fn sites_above_include_dir(self, folder: &Path) -> Vec<Site> {
        let mut includes = self.sdk.layouts.iter().flat_map(|layout| layout.include);
        let root = includes.find_map(|include| base_of(folder, include, self.target));
        let Some(root) = root.filter(|_| folder.is_dir()) else { return Vec::new() };
        if self.is_wheel(root) { self.sites_of_wheel(root) } else { self.sites(root) }
    }
}
