//! What a search finds.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use super::headers::Headers;
use crate::{
    Origin, Reason, Rejection, Version,
    binary::SharedLibrary,
    sdk::{Flavor, Sdk},
};

/// One install of an SDK: its libraries, its headers, or both.
#[derive(Debug, Clone)]
pub struct Install {
    pub(crate) sdk: &'static Sdk,
    pub(crate) origin: Origin,
    pub(crate) root: Option<PathBuf>,
    pub(crate) version: Option<Version>,
    /// The version according to the library's own files, ignoring the headers.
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
        // The headers give a more exact version, unless they are from an earlier release.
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

    /// Records the candidates that came before this install, except for a rejection of the
    /// install's own headers.
    pub(crate) fn after(mut self, mut passed_over: Vec<Rejection>) -> Self {
        passed_over.retain(|it| match it.reason {
            Reason::HeadersAlone { .. } => {
                !self.include_dirs().iter().any(|dir| dir.starts_with(&it.path))
            }
            _ => true,
        });
        self.passed_over = passed_over;
        self
    }

    /// The main library's shared form.
    pub(crate) fn main_shared(&self) -> Option<&SharedLibrary> {
        self.libraries.first()?.shared.as_ref()
    }

    /// Returns the SDK that this is an install of.
    pub fn sdk(&self) -> &'static Sdk {
        self.sdk
    }

    /// Returns the rule that found the install.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Returns the install's prefix, or `None` for a standalone directory of libraries or headers.
    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// Returns the install's version, with as many parts as its files state.
    pub fn version(&self) -> Option<Version> {
        self.version
    }

    /// Returns the version that the headers state. For some SDKs, the library may be newer than the
    /// headers.
    pub fn headers_version(&self) -> Option<Version> {
        self.headers.as_ref()?.version
    }

    /// Returns the main library's flavour, if the SDK has flavours.
    pub fn flavor(&self) -> Option<&'static Flavor> {
        self.sdk.flavor_of(self.libraries.first()?.name)
    }

    /// Returns the major version of the [dependency](crate::sdk::Hooks::built_for) that the install
    /// was built for, if its files show that.
    pub fn built_for(&self) -> Option<u32> {
        let needed = self.main_shared().map_or(&[][..], |shared| &shared.dynamic.needed);
        (self.sdk.hooks.built_for()?.major_of)(self.path(), needed)
    }

    /// Returns whether the install has headers. Run-time packages and many wheels don't.
    pub fn has_headers(&self) -> bool {
        self.headers.is_some()
    }

    /// Returns the include directories to pass to a compiler. The list is empty if the install has
    /// no headers.
    pub fn include_dirs(&self) -> &[PathBuf] {
        self.headers.as_ref().map_or(&[], |headers| &headers.dirs)
    }

    /// Returns the path of one of the install's headers. `name` is spelled as in an `#include`.
    pub fn header(&self, name: &str) -> Option<PathBuf> {
        self.headers.as_ref()?.path_of(name)
    }

    /// Returns the macros that `header` defines, if the install has that header.
    #[cfg(feature = "build")]
    pub fn defines(&self, header: &str) -> Option<super::Defines> {
        super::Defines::read(&self.header(header)?).ok()
    }

    /// Returns the install's libraries, the main library first. The list is empty if the user named
    /// headers and no library fits them.
    pub fn libraries(&self) -> &[Library] {
        &self.libraries
    }

    /// Returns the main library's directory.
    pub fn lib_dir(&self) -> Option<&Path> {
        self.libraries.first()?.path().parent()
    }

    /// Returns the SDK's source tree, if `<SDK>_SOURCE_DIR` names one.
    pub fn source_dir(&self) -> Option<&Path> {
        self.source_dir.as_deref()
    }

    /// Returns the candidates that the search rejected before choosing this install.
    pub fn passed_over(&self) -> &[Rejection] {
        &self.passed_over
    }

    /// Returns the rejected candidates that are broken copies, which the user may have meant to
    /// use.
    pub fn damaged(&self) -> impl Iterator<Item = &Rejection> {
        self.substituted().filter(|it| it.reason.is_damage())
    }

    /// Returns the rejected candidates that the user should be told about: see
    /// [`Rejection::is_notable`].
    pub fn substituted(&self) -> impl Iterator<Item = &Rejection> {
        // A dangling symlink beside the library is just another name for it, and not a separate
        // copy.
        let is_own = |it: &Rejection| {
            it.path.is_symlink() && !it.path.exists() && it.path.parent() == self.lib_dir()
        };
        self.passed_over.iter().filter(move |it| it.is_notable() && !is_own(it))
    }

    /// Returns the file that represents the install: the main library, or else a header.
    pub fn path(&self) -> &Path {
        match (self.libraries.first(), &self.headers) {
            (Some(main), _) => main.path(),
            (None, Some(headers)) => &headers.marker,
            (None, None) => Path::new(""),
        }
    }
}

/// Formats the install as, for example, `oneDNN 3.2.0 at /venv/lib/libdnnl.so.3 (VIRTUAL_ENV)`.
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

/// One library of an install, with the paths of its shared, import and static files. At least one
/// of them exists.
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

    pub(crate) fn with_shared(mut self, shared: SharedLibrary) -> Self {
        self.shared = Some(shared);
        self
    }

    /// Returns the library's name in the SDK's description, such as `dnnl`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Returns the path of the shared library, or else the import library, or else the static
    /// library.
    pub fn path(&self) -> &Path {
        self.shared().or(self.import_library()).or(self.archive()).unwrap_or(Path::new(""))
    }

    /// Returns the path of the `.so`, `.dylib` or `.dll`.
    pub fn shared(&self) -> Option<&Path> {
        Some(&self.shared.as_ref()?.path)
    }

    /// Returns the path of the import library, which Windows links in place of the DLL.
    pub fn import_library(&self) -> Option<&Path> {
        self.import_library.as_deref()
    }

    /// Returns the path of the static library.
    pub fn archive(&self) -> Option<&Path> {
        self.archive.as_deref()
    }

    /// Returns whether the library is an Apple framework.
    pub fn is_framework(&self) -> bool {
        self.shared.as_ref().is_some_and(|it| it.dir().extension() == Some("framework".as_ref()))
    }

    /// Returns the symbols that the static library defines if `of_archive`, or else the shared
    /// library's symbols. Returns `None` if the symbols can't be read.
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
