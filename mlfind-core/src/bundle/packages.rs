//! The package that installed a file: a wheel, a conda package or a Debian package.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader},
    path::{Component, Path, PathBuf},
};

use serde::Deserialize;

use crate::{
    Environment,
    files::{self, name_of, names_in, real},
};

/// How many directories a library may be below its prefix or below `site-packages`.
const MAX_DEPTH: usize = 4;

/// An installed package.
#[derive(Debug)]
pub(super) struct Package {
    pub(super) name: String,
    /// Its shared libraries and its licences. Other files aren't kept, since there may be very many.
    pub(super) files: Vec<PathBuf>,
}

/// A package's list of files, not yet read.
struct Listing {
    name: String,
    format: Format,
    path: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Wheel,
    Conda,
    Dpkg,
}

/// Reads each package's list at most once.
pub(super) struct Packages<'a> {
    env: &'a Environment,
    is_wanted: fn(&str) -> bool,
    /// The file names in each directory of lists.
    directories: HashMap<PathBuf, Vec<String>>,
    read: HashMap<PathBuf, Package>,
}

impl<'a> Packages<'a> {
    /// Besides its libraries, a package keeps the files for whose path `is_wanted` holds.
    pub(super) fn new(env: &'a Environment, is_wanted: fn(&str) -> bool) -> Self {
        Self { env, is_wanted, directories: HashMap::new(), read: HashMap::new() }
    }

    /// The package that has `library`. Those with one of `hints` in their name are read first.
    pub(super) fn owner(&mut self, library: &Path, hints: &[&str]) -> Option<&Package> {
        let library = real(library);
        let has = |package: &Package| {
            let mut namesakes = package.files.iter().filter(|it| name_of(it) == name_of(&library));
            namesakes.any(|it| real(it) == library)
        };
        if let Some(path) = self.read.iter().filter(|(_, it)| has(it)).map(|(it, _)| it).min() {
            return self.read.get(&path.clone());
        }
        let mut listings = self.listings(&library);
        let unlikeness = |name: &str| hints.iter().take_while(|it| !name.contains(**it)).count();
        listings.sort_by_cached_key(|it| (unlikeness(&it.name), it.name.len()));
        let owner = listings.into_iter().find(|listing| {
            let entry = self.read.entry(listing.path.clone());
            has(entry.or_insert_with(|| listing.read(self.env, self.is_wanted)))
        })?;
        self.read.get(&owner.path)
    }

    /// The lists that may have `library`.
    fn listings(&mut self, library: &Path) -> Vec<Listing> {
        let mut directories = Vec::new();
        for above in library.ancestors().skip(2).take(MAX_DEPTH) {
            let pythons = names_in(&above.join("lib"), &|name| name.starts_with("python3"));
            let packages = pythons.iter().map(|it| format!("lib/{it}/site-packages"));
            let packages = packages.chain(["".into(), "Lib/site-packages".into()]);
            directories.extend(packages.map(|it| (above.join(it), Format::Wheel)));
            directories.push((above.join("conda-meta"), Format::Conda));
        }
        if ["/usr", "/lib"].iter().any(|it| library.starts_with(real(&self.env.system_path(it)))) {
            directories.push((self.env.system_path("/var/lib/dpkg/info"), Format::Dpkg));
        }

        let mut listings = Vec::new();
        for (dir, format) in directories {
            let names = self.directories.entry(dir.clone());
            let names = names.or_insert_with(|| names_in(&dir, &|it| format.package(it).is_some()));
            listings.extend(names.iter().filter_map(|file| {
                let name = format.package(file)?.to_ascii_lowercase();
                Some(Listing { name, format, path: dir.join(file) })
            }));
        }
        listings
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
    fn read(&self, env: &Environment, is_wanted: fn(&str) -> bool) -> Package {
        let is_kept = |entry: &str| {
            [".so", ".dll", ".dylib"].iter().any(|it| entry.contains(it)) || is_wanted(entry)
        };
        let files = match self.format {
            Format::Wheel => wheel_files(&self.path, &is_kept),
            Format::Conda => conda_files(&self.path, &is_kept).unwrap_or_default(),
            Format::Dpkg => {
                let listed = lines(&self.path).filter(|it| is_kept(it));
                // A package whose directory there is a link doesn't list the file.
                let copyright = format!("/usr/share/doc/{}/copyright", self.name);
                listed.chain([copyright]).map(|it| env.resolve(&env.system_path(&it))).collect()
            }
        };
        Package { name: self.name.clone(), files }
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
    names_in(&path, &|_| true).iter().flat_map(|name| files_below(path.join(name))).collect()
}
