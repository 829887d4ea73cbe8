//! The files of a bundle, independent of its destination.

use std::{
    collections::BTreeSet,
    fmt, fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    Error, Needs,
    choose::choose,
    libraries::{self, Library},
    licenses::Licenses,
};
use crate::{Environment, builtin::Builtin, search::Install};

/// Collects the files that installs need at run time.
#[derive(Clone, Copy)]
pub struct Collector<'a> {
    /// Every SDK that is known. One SDK's dependency may be another's driver.
    pub builtins: &'a [&'static dyn Builtin],
    /// The machine to take the files from.
    pub env: &'a Environment,
}

impl fmt::Debug for Collector<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Collector").field("env", self.env).finish_non_exhaustive()
    }
}

/// Why a file is in the bundle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// An SDK's main library, or a companion.
    Library,
    /// A library that another library opens at run time.
    Plugin,
    /// A library that another library is linked to.
    Dependency,
    /// A licence or a notice of the package that a library is from.
    License,
}

/// One file of a bundle.
#[derive(Debug, Serialize)]
pub struct File {
    /// The file's path in the bundle, with `/` separators.
    pub name: String,
    /// Why the file is in the bundle.
    pub kind: Kind,
    /// The file to copy from.
    pub source: PathBuf,
    /// The file's size in bytes.
    pub size: u64,
    /// The names of the SDKs that need the file.
    pub sdks: BTreeSet<&'static str>,
}

impl File {
    pub(super) fn new(
        name: String,
        kind: Kind,
        source: &Path,
        sdks: BTreeSet<&'static str>,
    ) -> Result<Self, Error> {
        let size = fs::metadata(source).map_err(Error::io("read", source))?.len();
        Ok(Self { name, kind, source: source.to_owned(), size, sdks })
    }
}

/// What goes into a bundle, and what doesn't.
#[derive(Debug, Default)]
pub struct Contents {
    /// The files, with the SDKs' own libraries first and the licences last.
    pub files: Vec<File>,
    /// What the target machine has to have.
    pub needs: Needs,
    /// The libraries for which no licence was found.
    pub unlicensed: Vec<String>,
}

impl Contents {
    /// Adds a file. If a file of that name is already listed, adds the new file's SDKs to that
    /// entry instead.
    pub(super) fn add(&mut self, file: File) {
        match self.files.iter_mut().find(|it| it.name == file.name) {
            Some(known) => known.sdks.extend(file.sdks),
            None => self.files.push(file),
        }
    }
}

impl Collector<'_> {
    /// Returns the files that these installs need.
    ///
    /// # Errors
    ///
    /// Fails if a file is missing or damaged, or no copy of a dependency serves every install.
    pub fn contents(self, installs: &[Install]) -> Result<Contents, Error> {
        self.contents_beside(installs, Vec::new())
    }

    /// Like `contents`, but also includes the libraries that a bundle already has for other SDKs.
    pub(super) fn contents_beside(
        self,
        installs: &[Install],
        bundled: Vec<Library>,
    ) -> Result<Contents, Error> {
        let (mut all, mut contents) = (Vec::new(), Contents::default());
        // The result doesn't depend on the order of `installs`.
        for &builtin in self.builtins {
            let Some(install) = installs.iter().find(|it| it.sdk().name == builtin.sdk().name)
            else {
                continue;
            };
            all.extend(libraries::of_install(self, builtin, install, None)?);
        }
        let in_bundle: Vec<_> = bundled.iter().map(|it| it.file.path.clone()).collect();
        all.extend(bundled);

        let chosen = choose(&all)?;
        contents.needs.add_libraries(self, &chosen, &|name| self.installable(name))?;
        for it in &chosen {
            let Library { name, kind, file, .. } = it.library;
            contents.add(File::new(name.clone(), *kind, &file.path, it.sdks.clone())?);
        }
        let mut licenses = Licenses::new(self.env);
        for it in chosen.iter().filter(|it| !in_bundle.contains(&it.library.file.path)) {
            let found = licenses.of(it.library);
            if found.is_empty() {
                contents.unlicensed.push(it.library.name.clone());
            }
            for (name, source) in found {
                contents.add(File::new(name, Kind::License, &source, it.sdks.clone())?);
            }
        }
        Ok(contents)
    }
}
