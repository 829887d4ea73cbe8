//! The licences and notices that go with a library.

use std::{
    collections::BTreeMap,
    fs,
    path::{Component, Path, PathBuf},
};

use super::{Kind, libraries::Library, packages::Packages};
use crate::{
    Environment,
    files::{self, name_of, paths_in, real},
};

/// A licence file's name has one of these words, in any case.
const WORDS: [&str; 9] = [
    "acknowledgements",
    "copying",
    "copyright",
    "eula",
    "licence",
    "license",
    "notice",
    "third-party",
    "third_party",
];

const COMMON_LICENSES: &str = "/usr/share/common-licenses";

pub(super) struct Licenses<'a> {
    env: &'a Environment,
    packages: Packages<'a>,
    /// The source file of each name that has been assigned in the bundle.
    named: BTreeMap<String, PathBuf>,
}

impl<'a> Licenses<'a> {
    pub(super) fn new(env: &'a Environment) -> Self {
        Self { env, packages: Packages::new(env, is_license), named: BTreeMap::new() }
    }

    /// Each licence of the library's package, with its name in the bundle.
    pub(super) fn of(&mut self, library: &Library) -> Vec<(String, PathBuf)> {
        let name = library.name.to_ascii_lowercase();
        let stem = name.strip_prefix("lib").unwrap_or(&name).split('.').next().unwrap_or_default();
        // conda spells `++` as `xx`.
        let hints = [stem, &stem.replace('+', "x"), library.sdk.name];
        let owner = self.packages.owner(&library.file.path, &hints);
        let mut sources: Vec<_> =
            owner.iter().flat_map(|it| &it.files).map(|it| tidy(it)).collect();
        let mut package = owner.map_or(stem, |it| &it.name).to_owned();
        if sources.is_empty() {
            sources = near(&real(&library.file.path), &hints, owner.is_none());
            if owner.is_none() && library.kind != Kind::Dependency {
                package = library.sdk.name.to_owned();
            }
        }
        let cited: Vec<_> = sources.iter().flat_map(|it| self.cited_by(it)).collect();
        let named = |source: PathBuf| (self.name(&package, &source), source);
        sources.into_iter().chain(cited).map(named).collect()
    }

    /// A Debian package's `copyright` points to the texts of the usual licences.
    fn cited_by(&self, license: &Path) -> Vec<PathBuf> {
        let text = (name_of(license) == "copyright").then(|| files::read_text(license).ok());
        let Some(text) = text.flatten() else { return Vec::new() };
        let dir = self.env.system_path(COMMON_LICENSES);
        let is_cited = |name: &str| text.contains(&format!("{COMMON_LICENSES}/{name}"));
        // The links, such as `GPL`, lead to one of the numbered texts.
        paths_in(&dir, &is_cited).iter().map(|path| real(path)).collect()
    }

    /// Returns `licenses/<package>/<file name>`, adding a number if a different text already has
    /// that name.
    fn name(&mut self, package: &str, source: &Path) -> String {
        let file = source.file_name().unwrap_or_default().to_string_lossy();
        let (mut name, mut number) = (format!("licenses/{package}/{file}"), 1);
        loop {
            let holder = self.named.entry(name.to_lowercase()).or_insert_with(|| source.to_owned());
            if holder == source || fs::read(holder).ok() == fs::read(source).ok() {
                return name;
            }
            number += 1;
            name = format!("licenses/{package}/{number}-{file}");
        }
    }
}

/// Resolves `..` in a path, since a wheel lists its data as `../../../share/…`. The file name is
/// kept, even if the file is a symlink.
fn tidy(path: &Path) -> PathBuf {
    let has_dots = path.components().any(|it| it == Component::ParentDir);
    let parts = path.parent().zip(path.file_name()).filter(|_| has_dots);
    parts.map_or_else(|| path.to_owned(), |(dir, name)| real(dir).join(name))
}

/// Whether the file at this path in a package is a licence of its libraries.
fn is_license(path: &str) -> bool {
    let file = path.rsplit('/').next().unwrap_or_default();
    let is_text = || {
        let ending = file.rsplit_once('.').map_or("", |(_, ending)| ending);
        !["h", "hpp", "inc", "py", "pyc", "pyi", "so"].contains(&ending)
    };
    // Licences nested deep in a package's include directory belong to other projects' headers.
    let is_of_headers = || path.rsplit('/').skip(2).any(|it| it == "include");
    let has_word = || {
        let file = file.to_ascii_lowercase();
        WORDS.iter().any(|word| file.contains(word))
    };
    let is_among_licenses =
        || ["info/licenses/", "share/licenses/"].iter().any(|it| path.contains(it));
    is_text() && (has_word() || is_among_licenses()) && !is_of_headers()
}

/// Finds licences near a library, for when no package lists any. `names` are the possible names of
/// the library's directory under `share`. `has_own_prefix` is true for an unpacked archive or a
/// source build, which may keep licences at the top of its prefix.
fn near(library: &Path, names: &[&str], has_own_prefix: bool) -> Vec<PathBuf> {
    let Some(lib_dir) = library.parent() else { return Vec::new() };
    let is_lib_dir = |dir: &&Path| ["lib", "lib64", "bin"].contains(&name_of(dir));
    let prefix = lib_dir.ancestors().take(2).find(is_lib_dir).and_then(Path::parent);
    let mut dirs = Vec::from_iter(has_own_prefix.then(|| lib_dir.to_owned()));
    if let Some(prefix) = prefix {
        let at_the_top = ["", "doc", "licensing"].iter().filter(|_| has_own_prefix);
        dirs.extend(at_the_top.map(|it| prefix.join(it)));
        for shared in ["share", "share/doc", "share/licenses"].map(|it| prefix.join(it)) {
            let is_its = |dir: &str| {
                let dir = dir.to_ascii_lowercase();
                names.iter().any(|it| dir.strip_prefix("lib").unwrap_or(&dir) == *it)
            };
            dirs.extend(paths_in(&shared, &is_its));
        }
    }
    let files = dirs.iter().flat_map(|dir| paths_in(dir, &|_| true));
    let is_wanted = |file: &PathBuf| {
        let inside = file.strip_prefix(prefix.unwrap_or(lib_dir)).unwrap_or(file);
        is_license(&inside.to_string_lossy().replace('\\', "/")) && file.is_file()
    };
    files.filter(is_wanted).collect()
}
