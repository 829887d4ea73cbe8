//! The package that installed a file: a wheel, a conda package or a Debian package.

use std::{
    cell::Cell,
    collections::HashMap,
    io::{BufRead, BufReader},
    path::{Component, Path, PathBuf},
    rc::Rc,
};

use serde::Deserialize;

use crate::{
    Environment,
    files::{self, name_of, names_in, paths_in, real},
};

/// How many directories a library may be below its prefix or below `site-packages`.
const MAX_DEPTH: usize = 4;

/// An installed package.
#[derive(Debug)]
pub(super) struct Package {
    pub(super) name: String,
    /// The files that the caller wants.
    pub(super) files: Vec<PathBuf>,
}

/// A package's list of files.
struct Listing {
    name: String,
    format: Format,
    path: PathBuf,
    is_read: Cell<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Wheel,
    Conda,
    Dpkg,
}

/// Finds the package that owns a file, reading each package's file list at most once.
pub(super) struct Packages<'a> {
    env: &'a Environment,
    is_wanted: fn(&str) -> bool,
    /// The lists in each directory.
    listings: HashMap<PathBuf, Vec<Rc<Listing>>>,
    read: Vec<Package>,
    /// The libraries of the packages read so far, by file name. Each entry has a path and an index
    /// into `read`.
    libraries: HashMap<String, Vec<(PathBuf, usize)>>,
}

impl<'a> Packages<'a> {
    /// Only the files whose paths pass `is_wanted` are kept, since a package may have very many.
    pub(super) fn new(env: &'a Environment, is_wanted: fn(&str) -> bool) -> Self {
        let (listings, read, libraries) = Default::default();
        Self { env, is_wanted, listings, read, libraries }
    }

    /// Returns the package that owns `library`. Packages whose names contain one of `hints` are
    /// read first.
    pub(super) fn owner(&mut self, library: &Path, hints: &[&str]) -> Option<&Package> {
        let library = real(library);
        let find = |this: &Self| {
            let mut namesakes = this.libraries.get(name_of(&library))?.iter();
            namesakes.find(|(it, _)| *it == library || real(it) == library).map(|(_, at)| *at)
        };
        let at = find(self).or_else(|| {
            let mut listings = self.listings(&library);
            let unlikeness =
                |name: &str| hints.iter().take_while(|it| !name.contains(**it)).count();
            listings.sort_by_cached_key(|it| (unlikeness(&it.name), it.name.len()));
            listings.iter().find_map(|listing| {
                self.add(listing);
                find(self)
            })
        })?;
        Some(&self.read[at])
    }

    /// The lists that may have `library`.
    fn listings(&mut self, library: &Path) -> Vec<Rc<Listing>> {
        let mut directories = Vec::new();
        for above in library.ancestors().skip(2).take(MAX_DEPTH) {
            let pythons = names_in(&above.join("lib"), &|name| name.starts_with("python3"));
            let packages = pythons.iter().map(|it| format!("lib/{it}/site-packages"));
            let packages = packages.chain(["".into(), "Lib/site-packages".into()]);
            directories.extend(packages.map(|it| (above.join(it), Format::Wheel)));
            directories.push((above.join("conda-meta"), Format::Conda));
        }
        let is_below = |dir| library.starts_with(real(&self.env.system_path(dir)));
        if is_below("/usr") || is_below("/lib") {
            directories.push((self.env.system_path("/var/lib/dpkg/info"), Format::Dpkg));
        }
        let mut listings = Vec::new();
        for (dir, format) in directories {
            let known = self.listings.entry(dir).or_insert_with_key(|dir| {
                let files = names_in(dir, &|it| format.package(it).is_some());
                let listing = |file: &String| {
                    let (name, path) = (format.package(file)?.to_ascii_lowercase(), dir.join(file));
                    Some(Rc::new(Listing { name, format, path, is_read: Cell::new(false) }))
                };
                files.iter().filter_map(listing).collect()
            });
            listings.extend(known.iter().cloned());
        }
        listings
    }

    fn add(&mut self, listing: &Listing) {
        if listing.is_read.replace(true) {
            return;
        }
        let is_library = |entry: &str| {
            let file = entry.rsplit('/').next().unwrap_or(entry);
            file.contains(".so.") || [".so", ".dll", ".dylib"].iter().any(|it| file.ends_with(it))
        };
        let all = listing.files(self.env, &|it| is_library(it) || (self.is_wanted)(it));
        let (libraries, mut files): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| is_library(name_of(it)));
        for library in libraries {
            let namesakes = self.libraries.entry(name_of(&library).to_owned()).or_default();
            namesakes.push((library, self.read.len()));
        }
        files.retain(|it| it.is_file());
        self.read.push(Package { name: listing.name.clone(), files });
    }
}

impl Format {
    /// The package's name, if `file` is the name of a list in this format.
    fn package(self, file: &str) -> Option<&str> {
        match self {
            Self::Wheel => file.strip_suffix(".dist-info")?.split('-').next(),
            Self::Conda => file.strip_suffix(".json")?.rsplitn(3, '-').nth(2),
            Self::Dpkg => file.strip_suffix(".list")?.split(':').next(),
        }
    }
}

impl Listing {
    fn files(&self, env: &Environment, is_kept: &dyn Fn(&str) -> bool) -> Vec<PathBuf> {
        match self.format {
            Format::Wheel => wheel_files(&self.path, is_kept),
            Format::Conda => conda_files(&self.path, is_kept).unwrap_or_default(),
            Format::Dpkg => {
                let listed = lines(&self.path).filter(|it| is_kept(it));
                // A package whose directory in `/usr/share/doc` is a symlink doesn't list its
                // `copyright`.
                let copyright = format!("/usr/share/doc/{}/copyright", self.name);
                listed.chain([copyright]).map(|it| env.resolve(&env.system_path(&it))).collect()
            }
        }
    }
}

fn lines(path: &Path) -> impl Iterator<Item = String> {
    files::open(path).into_iter().flat_map(|it| BufReader::new(it).lines().map_while(Result::ok))
}

fn wheel_files(metadata: &Path, is_kept: &dyn Fn(&str) -> bool) -> Vec<PathBuf> {
    let packages = metadata.parent().unwrap_or(metadata);
    let file = |line: String| {
        let entry = line.rsplitn(3, ',').nth(2)?.trim_matches('"');
        let path = is_kept(entry).then(|| packages.join(entry))?;
        if path.exists() {
            return Some(path);
        }
        // `pip install --target` moves a wheel's data among the packages, and leaves `RECORD` as it was.
        let parts = Path::new(entry).components().skip_while(|it| *it == Component::ParentDir);
        Some(packages.join(parts.collect::<PathBuf>()))
    };
    lines(&metadata.join("RECORD")).filter_map(file).collect()
}

fn conda_files(record: &Path, is_kept: &dyn Fn(&str) -> bool) -> Option<Vec<PathBuf>> {
    #[derive(Deserialize)]
    struct Record {
        files: Vec<String>,
        extracted_package_dir: Option<PathBuf>,
    }

    let prefix = record.ancestors().nth(2)?;
    let Record { files, extracted_package_dir } =
        serde_json::from_reader(BufReader::new(files::open(record).ok()?)).ok()?;
    // conda leaves a package's licences in its cache, and doesn't install them.
    let cached = extracted_package_dir.iter().flat_map(|it| files_below(it.join("info/licenses")));
    Some(files.iter().filter(|it| is_kept(it)).map(|it| prefix.join(it)).chain(cached).collect())
}

fn files_below(path: PathBuf) -> Vec<PathBuf> {
    if path.is_symlink() || !path.is_dir() {
        return vec![path];
    }
    paths_in(&path, &|_| true).into_iter().flat_map(files_below).collect()
}
