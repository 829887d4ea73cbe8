//! SDKs, described as data. One search engine and one loader read every description.

mod cuda;
mod flavor;
mod nvshmem;
mod onednn;
mod opencl;
mod tensorflow;
mod tensorrt;
mod tensorrt_headers;
mod version_source;

pub use cuda::CUDA;
pub use flavor::{Flavor, UnknownFlavor};
pub use nvshmem::NVSHMEM;
pub use onednn::ONEDNN;
pub use opencl::{OPENCL, OPENCL_CPP_HEADERS, OPENCL_DRIVERS, OPENCL_RELEASES};
pub use tensorflow::TENSORFLOW;
pub use tensorrt::TENSORRT;
pub use tensorrt_headers::how_to_get_tensorrt_headers;
pub use version_source::VersionSource;

use std::path::Path;

use crate::{
    Origin, Os, Reason, Target, Version,
    locate::file_name::{self, Kind},
};

/// What there is to know about an SDK in order to find, link and load it.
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
/// Folders in a description are *patterns*: `/` separates their parts, one `*` in a part stands
/// for any text, and `{multiarch}` for the target's Debian name, such as `x86_64-linux-gnu`.
#[derive(Debug, Clone, Copy)]
pub struct Sdk {
    /// The name in variables and `cfg`s, in lower case: `onednn` gives `ONEDNN_ROOT`, `has_onednn`.
    pub name: &'static str,
    /// The name in messages.
    pub title: &'static str,
    /// Headers of which any one marks an include folder. Best first.
    pub headers: &'static [&'static str],
    /// Names of the main library, best first. `dnnl` stands for `libdnnl.so.3`, `libdnnl.a`,
    /// `libdnnl.3.dylib`, `dnnl.dll`, `dnnl_3.dll`, `dnnl.lib` and their like.
    pub libraries: &'static [&'static str],
    /// Names of further libraries that may lie beside the main one.
    pub companions: &'static [&'static str],
    /// Names for the main libraries, if the user is to choose between them.
    pub flavors: &'static [Flavor],
    /// How the names of the libraries begin that the main one opens with no path, though they lie
    /// beside it and it has no rpath. A leading `lib` is understood.
    pub opened_by_name: &'static [&'static str],
    /// Whether a static link has to keep every member of the main archive.
    pub whole_archive: bool,
    /// The system framework that it is on Apple's platforms.
    pub framework: Option<&'static str>,
    /// Established variables that count as `<SDK>_ROOT`.
    pub root_variables: &'static [&'static str],
    /// Established variables that count as `<SDK>_INCLUDE_DIR`.
    pub include_variables: &'static [&'static str],
    /// Established variables that count as `<SDK>_LIB_DIR`.
    pub lib_variables: &'static [&'static str],
    /// How an install is arranged below its root.
    pub layouts: &'static [Layout],
    /// Further include folders, from the one that has its headers.
    pub more_includes: &'static [&'static str],
    /// Include folders whose headers serve any library that has none of its own.
    pub loose_headers: &'static [&'static str],
    /// Whether it can be used from a build tree, and how.
    pub source_build: Option<SourceBuild>,
    /// The other SDK for each of whose major versions it is built once.
    pub built_for: Option<BuiltFor>,
    /// Folders below a root that may be roots themselves.
    pub nested_roots: &'static [&'static str],
    /// Roots below Python's `site-packages`. Their libraries may also lie in the root itself.
    pub wheel_roots: &'static [&'static str],
    /// Vendors' variables, each with the root's place below its value. Stale ones are passed over.
    pub vendor_variables: &'static [(&'static str, &'static str)],
    /// Where vendors' installers put the root. `~` is the user's home.
    pub vendor_folders: &'static [&'static str],
    /// Folders, from the library's own, with libraries that it needs and can't find itself.
    pub neighbour_folders: &'static [&'static str],
    /// What to ask the system loader for, if that isn't the library's name with its major version.
    pub system_names: fn(&Target) -> &'static [&'static str],
    /// pkg-config modules.
    pub pkg_config: &'static [&'static str],
    /// The name that CMake's `find_package` knows it by.
    pub cmake_package: Option<&'static str>,
    /// Where its version is written. The first that has one counts.
    pub version: &'static [VersionSource],
    /// Whether a version is of any use. The error says which are.
    pub supported: fn(Version) -> Result<(), &'static str>,
    /// Whether headers of the first version make one install with a library of the second.
    pub headers_fit: fn(Version, Version) -> bool,
    /// Whether bindings of the first version may call a library of the second.
    pub compatible: fn(Version, Version) -> bool,
    /// Functions whose parameters changed, each with the first version that has the new ones. Bindings
    /// from one side of that don't call them in a library from the other.
    pub changed: &'static [(&'static str, Version)],
    /// Whether the automatic mode may link the shared library.
    pub auto_link: bool,
    /// Whether the system's copy comes before that of a Python or conda environment.
    pub system_first: bool,
    /// What to type to install it on a platform.
    pub advice: fn(&Target) -> &'static str,
}

impl Sdk {
    /// An SDK in the standard layout, with no files named yet, whose ABI follows its major version.
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        Self {
            name,
            title,
            headers: &[],
            libraries: &[],
            companions: &[],
            flavors: &[],
            opened_by_name: &[],
            whole_archive: false,
            framework: None,
            root_variables: &[],
            include_variables: &[],
            lib_variables: &[],
            layouts: &[Layout::STANDARD],
            more_includes: &[],
            loose_headers: &[],
            source_build: None,
            built_for: None,
            nested_roots: &[],
            wheel_roots: &[],
            vendor_variables: &[],
            vendor_folders: &[],
            neighbour_folders: &[],
            system_names: |_| &[],
            pkg_config: &[],
            cmake_package: None,
            version: &[],
            supported: |_| Ok(()),
            headers_fit: Version::agrees_with,
            compatible: |bindings, library| bindings.major() == library.major(),
            changed: &[],
            auto_link: true,
            system_first: false,
            advice: |_| "Install it.",
        }
    }

    /// The SDK's variable with this ending: `ROOT` gives `ONEDNN_ROOT`.
    pub fn variable(&self, ending: &str) -> String {
        format!("{}_{ending}", self.name.to_ascii_uppercase().replace('-', "_"))
    }

    pub(crate) fn has_version_in_file_name(&self) -> bool {
        self.version.contains(&VersionSource::FileName)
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

    /// The end of a message that says the SDK isn't there.
    pub(crate) fn how_to_get(&self, target: &Target) -> String {
        let (advice, root) = ((self.advice)(target), self.variable("ROOT"));
        if cfg!(feature = "build") && !target.shares_libraries_with(&Target::host()) {
            let root = target.prefixed(&root);
            return format!(
                "{advice}\nIt has to be the build for {target}. Set {root} to its folder."
            );
        }
        format!("{advice}\nIf it is installed elsewhere, set {root} to its folder.")
    }

    /// The end of a message that says the SDK isn't in the place that `origin` named.
    pub(crate) fn how_to_rename(&self, origin: &Origin, target: &Target) -> String {
        let library = file_name::any_of(self.libraries, Kind::Shared, target);
        let header = self.headers.first().map(|it| format!(" and the header {it}"));
        let install =
            format!("An install has the library {library}{}.", header.unwrap_or_default());
        let Origin::Variable(name) = origin else { return install };
        let unset = match target.os() {
            Os::Windows => format!("set {name}="),
            _ => format!("unset {name}"),
        };
        format!(
            "{install}\nSet {name} to the absolute path of one, or have one searched for:\n  {unset}"
        )
    }
}

/// Include and library folders that belong together, as patterns below a root. Best first.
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

/// How to use an SDK where it was built.
#[derive(Debug, Clone, Copy)]
pub struct SourceBuild {
    /// The library that `<SDK>_BUILD_DIR` is searched for, at any depth.
    pub library: &'static str,
    /// The include folders below `<SDK>_SOURCE_DIR`.
    pub include: &'static [&'static str],
}

/// Of builds that lie side by side, the search takes the one for the version of `sdk` that it finds. It
/// never pairs one build's headers with another's library.
#[derive(Debug, Clone, Copy)]
pub struct BuiltFor {
    /// The other SDK.
    pub sdk: &'static Sdk,
    /// Its major version that a header or library is for, where the path tells.
    pub major_of: fn(&Path) -> Option<u32>,
}
