//! What a search finds.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use super::headers::Headers;
use crate::{
    Origin, Reason, Rejection, Version,
    binary::SharedLibrary,
    defines::Defines,
    sdk::{Flavor, Sdk},
};

/// One install of an SDK: its libraries, its headers, or both.
#[derive(Debug, Clone)]
pub struct Install {
    pub(crate) sdk: &'static Sdk,
    pub(crate) origin: Origin,
    pub(crate) root: Option<PathBuf>,
    pub(crate) version: Option<Version>,
    /// The version that the library's own files tell, without the headers.
    pub(crate) library_version: Option<Version>,
    pub(crate) headers: Option<Headers>,
    pub(crate) libraries: Vec<Library>,
    pub(crate) source_dir: Option<PathBuf>,
    pub(crate) passed_over: Vec<Rejection>,
}

impl Install {
    pub(crate) fn new(
        sdk: &'static Sdk,
        origin: &Origin,
        libraries: Vec<Library>,
        library_version: Option<Version>,
        headers: Option<Headers>,
    ) -> Self {
        // The headers tell the version more exactly, unless they are an earlier release's.
        let stated = headers.as_ref().and_then(|headers| headers.version);
        let version = stated.filter(|it| library_version.is_none_or(|own| own.agrees_with(*it)));
        Self {
            sdk,
            origin: origin.clone(),
            root: None,
            version: version.or(library_version),
            library_version,
            headers,
            libraries,
            source_dir: None,
            passed_over: Vec::new(),
        }
    }

    /// Records the candidates that came before this install, apart from its own parts.
    pub(crate) fn after(self, mut passed_over: Vec<Rejection>) -> Self {
        passed_over.retain(|it| match it.reason {
            Reason::HeadersAlone { .. } => {
                !self.include_dirs().iter().any(|dir| dir.starts_with(&it.path))
            }
            _ => true,
        });
        Self { passed_over, ..self }
    }

    /// The SDK that this is an install of.
    pub fn sdk(&self) -> &'static Sdk {
        self.sdk
    }

    /// The rule that found it.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Its prefix, unless it is a loose folder of libraries or headers.
    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// Its version, as exactly as its files tell.
    pub fn version(&self) -> Option<Version> {
        self.version
    }

    /// The version that its headers state. Some SDKs' libraries may be newer than that.
    pub fn headers_version(&self) -> Option<Version> {
        self.headers.as_ref()?.version
    }

    /// The main library's flavour, if the SDK has flavours.
    pub fn flavor(&self) -> Option<&'static Flavor> {
        self.sdk.flavor_of(self.libraries.first()?.name)
    }

    /// The major version of [another SDK](crate::sdk::Hooks::built_for) that it is for, where its files tell.
    pub fn built_for(&self) -> Option<u32> {
        let shared = self.libraries.first().and_then(|main| main.shared.as_ref());
        let needed = shared.map_or(&[][..], |shared| &shared.dynamic.needed);
        (self.sdk.hooks.built_for()?.major_of)(self.path(), needed)
    }

    /// Whether it has headers. Run-time packages and many wheels don't.
    pub fn has_headers(&self) -> bool {
        self.headers.is_some()
    }

    /// The folders to give a compiler. Empty if it has no headers.
    pub fn include_dirs(&self) -> &[PathBuf] {
        self.headers.as_ref().map_or(&[], |headers| &headers.dirs)
    }

    /// Where one of its headers is, given as in an `#include`.
    pub fn header(&self, name: &str) -> Option<PathBuf> {
        self.headers.as_ref()?.path_of(name)
    }

    /// The macros of one of its headers, if it has that header.
    pub fn defines(&self, header: &str) -> Option<Defines> {
        Defines::read(&self.header(header)?).ok()
    }

    /// Its libraries, the main one first. Empty if the user named headers and no library fits them.
    pub fn libraries(&self) -> &[Library] {
        &self.libraries
    }

    /// The main library's folder.
    pub fn lib_dir(&self) -> Option<&Path> {
        self.libraries.first()?.path().parent()
    }

    /// Its source tree, if `<SDK>_SOURCE_DIR` names one.
    pub fn source_dir(&self) -> Option<&Path> {
        self.source_dir.as_deref()
    }

    /// The candidates that were passed over on the way to this one.
    pub fn passed_over(&self) -> &[Rejection] {
        &self.passed_over
    }

    /// Those of them that are broken copies, which the user may have meant.
    pub fn damaged(&self) -> impl Iterator<Item = &Rejection> {
        self.substituted().filter(|it| it.reason.is_damage())
    }

    /// Those of them that the user has to be told of: see [`Rejection::is_notable`].
    pub fn substituted(&self) -> impl Iterator<Item = &Rejection> {
        // A link that dangles beside the library is only one of its names.
        let is_own = |it: &Rejection| {
            it.path.is_symlink() && !it.path.exists() && it.path.parent() == self.lib_dir()
        };
        self.passed_over.iter().filter(move |it| it.is_notable() && !is_own(it))
    }

    /// The file that stands for it: its main library, or else a header.
    pub fn path(&self) -> &Path {
        let header = self.headers.as_ref().map(|headers| headers.marker.as_path());
        self.libraries.first().map(Library::path).or(header).unwrap_or(Path::new(""))
    }
}

/// `oneDNN 3.2.0 at /venv/lib/libdnnl.so.3 (VIRTUAL_ENV)`
impl fmt::Display for Install {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.sdk.title)?;
        if let Some(version) = self.version {
            write!(f, " {version}")?;
        }
        write!(f, " at {} ({})", self.path().display(), self.origin)?;
        match (self.has_headers(), self.libraries.is_empty()) {
            (false, _) => f.write_str(", without headers"),
            (_, true) => f.write_str(", without a library"),
            _ => Ok(()),
        }
    }
}

/// A library, in each form that the install has. It has at least one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Library {
    pub(crate) name: &'static str,
    pub(crate) shared: Option<SharedLibrary>,
    pub(crate) import_library: Option<PathBuf>,
    pub(crate) archive: Option<PathBuf>,
}

impl Library {
    pub(crate) fn named(name: &'static str) -> Self {
        Self { name, shared: None, import_library: None, archive: None }
    }

    /// Its name in the description, such as `dnnl`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The shared library if there is one, or else the other form.
    pub fn path(&self) -> &Path {
        self.shared().or(self.import_library()).or(self.archive()).unwrap_or(Path::new(""))
    }

    /// The `.so`, `.dylib` or `.dll`.
    pub fn shared(&self) -> Option<&Path> {
        self.shared.as_ref().map(|shared| shared.path.as_path())
    }

    /// What Windows links in place of the DLL.
    pub fn import_library(&self) -> Option<&Path> {
        self.import_library.as_deref()
    }

    /// The static library.
    pub fn archive(&self) -> Option<&Path> {
        self.archive.as_deref()
    }

    /// Whether it is one of Apple's frameworks.
    pub fn is_framework(&self) -> bool {
        let folder = self.shared().and_then(Path::parent);
        folder.and_then(Path::extension).is_some_and(|it| it == "framework")
    }

    /// The symbols that its archive, or else its shared form, defines. `None` if they can't be read.
    #[cfg(feature = "build")]
    pub fn exports(&self, of_archive: bool) -> Option<Vec<String>> {
        self.exports_like(of_archive, &|_| true)
    }

    #[cfg(feature = "build")]
    pub(crate) fn exports_like(
        &self,
        of_archive: bool,
        wanted: crate::binary::object::Wanted<'_>,
    ) -> Option<Vec<String>> {
        use crate::binary::{archive, object};

        match (of_archive, self.import_library()) {
            (true, _) => archive::symbols(self.archive()?),
            (false, Some(import_library)) => archive::symbols(import_library),
            (false, None) => {
                self.shared.as_ref().and_then(|it| object::exports(&it.path, &it.dynamic, wanted))
            }
        }
    }
}
