//! The description of an SDK, which the search, the link planner and the loader all read.

use super::{Flavor, Hooks, VersionSource, hooks::NoHooks};
use crate::{
    Reason, Target, Version,
    binary::{
        SharedLibrary,
        file_name::{self, Kind},
    },
};

/// Describes how to find, link and load an SDK.
///
/// Start from [`Sdk::new`] and set the fields that differ:
///
/// ```
/// use mlfind_core::sdk::{Sdk, VersionSource};
///
/// static ZSTD: Sdk = Sdk {
///     headers: &["zstd.h"],
///     libraries: &["zstd"],
///     pkg_config: &["libzstd"],
///     version: &[VersionSource::Macros {
///         header: "zstd.h",
///         names: &["ZSTD_VERSION_MAJOR", "ZSTD_VERSION_MINOR", "ZSTD_VERSION_RELEASE"],
///     }],
///     advice: |_| "Install it with\n  sudo apt install libzstd-dev",
///     ..Sdk::new("zstd", "Zstandard")
/// };
/// assert_eq!(ZSTD.variable("ROOT"), "ZSTD_ROOT");
/// ```
///
/// Directories in a description are *patterns*. `/` separates components, a single `*` in a
/// component matches any text, and `{multiarch}` expands to the target's Debian multiarch name,
/// such as `x86_64-linux-gnu`.
#[derive(Debug, Clone, Copy)]
pub struct Sdk {
    /// The name in variables and `cfg`s, in lower case: `onednn` gives `ONEDNN_ROOT`, `has_onednn`.
    pub name: &'static str,
    /// The name in messages.
    pub title: &'static str,
    /// Headers that identify the SDK's include directory, in order of preference. Any one is
    /// enough.
    pub headers: &'static [&'static str],
    /// Names of the main library, in order of preference. `dnnl` matches `libdnnl.so.3`,
    /// `libdnnl.a`, `libdnnl.3.dylib`, `dnnl.dll`, `dnnl_3.dll`, `dnnl.lib` and similar names.
    pub libraries: &'static [&'static str],
    /// Names of additional libraries that may be in the main library's directory.
    pub companions: &'static [&'static str],
    /// Names for the alternative main libraries, if the user can choose between them.
    pub flavors: &'static [Flavor],
    /// File-name prefixes, without `lib`, of plugins that the library `dlopen`s by bare name.
    pub opened_by_name: &'static [&'static str],
    /// The soname versions (the number after `.so.`) of the main library, in past and future
    /// releases. A build reruns when a file with one of these versions is installed.
    pub sonames: &'static [u32],
    /// Existing variables that act as aliases of `<SDK>_ROOT`.
    pub root_variables: &'static [&'static str],
    /// Existing variables that act as aliases of `<SDK>_INCLUDE_DIR`.
    pub include_variables: &'static [&'static str],
    /// Existing variables that act as aliases of `<SDK>_LIB_DIR`.
    pub lib_variables: &'static [&'static str],
    /// How an install is arranged below its root.
    pub layouts: &'static [Layout],
    /// Additional include directories, relative to the directory that has the SDK's headers.
    pub more_includes: &'static [&'static str],
    /// Subdirectories of a root that may be roots themselves.
    pub nested_roots: &'static [&'static str],
    /// Install roots relative to Python's `site-packages`. A wheel's libraries may also be directly
    /// in its root.
    pub wheel_roots: &'static [&'static str],
    /// Vendors' variables, each with the root's path relative to the variable's value. Stale
    /// variables are skipped.
    pub vendor_variables: &'static [(&'static str, &'static str)],
    /// Where vendors' installers put the root. `~` is the user's home. On Windows `/` is the
    /// system's drive, and directories below `/usr` and `/opt` don't apply.
    pub vendor_folders: &'static [&'static str],
    /// pkg-config modules.
    pub pkg_config: &'static [&'static str],
    /// The SDK's name for CMake's `find_package`.
    pub cmake_package: Option<&'static str>,
    /// Where to read the SDK's version. The first source that has a version is used.
    pub version: &'static [VersionSource],
    /// Checks that a version is supported. The error describes the supported versions.
    pub supported: fn(Version) -> Result<(), &'static str>,
    /// Returns whether headers of the first version can be paired with a library of the second
    /// version.
    pub headers_fit: fn(Version, Version) -> bool,
    /// Returns whether bindings of the first version can call a library of the second version.
    pub compatible: fn(Version, Version) -> bool,
    /// Functions whose parameters changed, each with the first version that has the new parameters.
    /// Such a function isn't called if the bindings and the library are on opposite sides of that
    /// version.
    pub changed: &'static [(&'static str, Version)],
    /// Whether automatic mode may link the shared library.
    pub auto_link: bool,
    /// Returns instructions for installing the SDK on a target.
    pub advice: fn(&Target) -> &'static str,
    /// Behaviour that is particular to this SDK.
    pub hooks: &'static dyn Hooks,
}

impl Sdk {
    /// Creates a description with the standard layout, no headers or libraries, and an ABI that
    /// changes with the major version.
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        Self {
            name,
            title,
            headers: &[],
            libraries: &[],
            companions: &[],
            flavors: &[],
            opened_by_name: &[],
            sonames: &[0, 1, 2, 3, 4],
            root_variables: &[],
            include_variables: &[],
            lib_variables: &[],
            layouts: &[Layout::STANDARD],
            more_includes: &[],
            nested_roots: &[],
            wheel_roots: &[],
            vendor_variables: &[],
            vendor_folders: &[],
            pkg_config: &[],
            cmake_package: None,
            version: &[],
            supported: |_| Ok(()),
            headers_fit: Version::agrees_with,
            compatible: |bindings, library| bindings.major() == library.major(),
            changed: &[],
            auto_link: true,
            advice: |_| "Install it.",
            hooks: &NoHooks,
        }
    }

    /// Returns the name of the SDK's variable with this suffix: `ROOT` gives `ONEDNN_ROOT`.
    pub fn variable(&self, ending: &str) -> String {
        format!("{}_{ending}", self.name.to_ascii_uppercase().replace('-', "_"))
    }

    pub(crate) fn has_version_in_file_name(&self) -> bool {
        self.version.iter().any(|source| matches!(source, VersionSource::FileName))
    }

    /// Whether the function takes other parameters in these two versions.
    pub(crate) fn has_changed(&self, function: &str, one: Version, other: Version) -> bool {
        self.changed.iter().any(|&(name, at)| name == function && (one < at) != (other < at))
    }

    pub(crate) fn check_supported(&self, version: Version) -> Result<(), Reason> {
        (self.supported)(version).map_err(|required| Reason::WrongVersion {
            found: Some(version),
            required: required.to_owned(),
            by: "mlfind".to_owned(),
        })
    }

    /// Returns the usual file name of one of the SDK's shared libraries, for `version` if given.
    pub(crate) fn shared_name(
        &self,
        library: &str,
        version: Option<Version>,
        target: &Target,
    ) -> String {
        if target.is_windows()
            && let Some(dll) = self.hooks.dll_name(library, version)
        {
            return dll;
        }
        let major =
            if self.has_version_in_file_name() { version.map(Version::major) } else { None };
        file_name::usual(library, Kind::Shared, major, target)
    }

    /// The usual file names of several of its libraries, for a message.
    pub(crate) fn any_of(&self, libraries: &[&str], kind: Kind, target: &Target) -> String {
        let mut files = Vec::new();
        for library in libraries {
            files.push(match kind {
                Kind::Shared => self.shared_name(library, None, target),
                Kind::Archive => file_name::usual(library, kind, None, target),
            });
        }
        files.join(" or ")
    }

    /// Returns the name of the main library that the file name `file` belongs to.
    pub(crate) fn main_library_of(&self, file: &str, target: &Target) -> Option<&'static str> {
        self.libraries.iter().copied().find(|name| file_name::parse(file, name, target).is_some())
    }

    /// Whether a companion may be of the same release as the main library.
    pub(crate) fn is_same_release(&self, companion: &SharedLibrary, main: &SharedLibrary) -> bool {
        let (Some(one), Some(other)) = (companion.version, main.version) else { return true };
        !self.has_version_in_file_name() || one.agrees_with(other)
    }
}

/// Include and library directories that belong together, as patterns relative to a root, in order
/// of preference.
#[derive(Debug, Clone, Copy)]
pub struct Layout {
    /// Where the headers may be.
    pub include: &'static [&'static str],
    /// Where the libraries may be.
    pub lib: &'static [&'static str],
}

impl Layout {
    /// An ordinary prefix on any platform. Windows keeps DLLs in `bin`.
    pub const STANDARD: Self = Self {
        include: &["include", "include/{multiarch}"],
        lib: &["lib/{multiarch}", "lib", "lib64", "bin"],
    };
}
