//! Behaviour that is particular to one SDK.

use std::{
    fmt::Debug,
    path::{Path, PathBuf},
};

use super::Sdk;
use crate::{Environment, Target, Version};

/// The points at which an SDK can depart from the usual behaviour. Every method has a default.
///
/// ```
/// use mlfind_core::sdk::{Hooks, Sdk};
///
/// #[derive(Debug)]
/// struct Vulkan;
///
/// impl Hooks for Vulkan {
///     fn prefers_system(&self) -> bool {
///         true
///     }
/// }
///
/// static VULKAN: Sdk = Sdk { libraries: &["vulkan"], hooks: &Vulkan, ..Sdk::new("vulkan", "Vulkan") };
/// assert!(VULKAN.hooks.prefers_system());
/// ```
#[allow(unused_variables)]
pub trait Hooks: Debug + Sync {
    /// Whether the system's copy comes before that of a Python or conda environment.
    fn prefers_system(&self) -> bool {
        false
    }

    /// The name of the SDK's system framework on macOS.
    fn framework(&self) -> Option<&'static str> {
        None
    }

    /// The names to ask the system loader for, if the usual file name isn't enough.
    fn system_names(&self, target: &Target) -> &'static [&'static str] {
        &[]
    }

    /// The name of one of the SDK's DLLs in this release, if that is more than `<library>.dll`. A `*`
    /// stands for numbers that aren't known.
    fn dll_name(&self, library: &str, version: Option<Version>) -> Option<String> {
        None
    }

    /// Why the SDK's wheel for this target has no library that a program can use.
    fn wheel_without_library(&self, target: &Target) -> Option<&'static str> {
        None
    }

    /// Include directories whose headers serve any library that has none of its own.
    fn fallback_include_dirs(&self) -> &'static [&'static str] {
        &[]
    }

    /// Patterns, relative to the library's directory, for dependencies that it has no rpath for.
    /// Those that end in `/bin` apply only on Windows.
    fn dependency_dirs(&self) -> &'static [&'static str] {
        &[]
    }

    /// Why this copy is unlikely to work on this machine. Any copy without an obstacle is preferred.
    fn obstacle(&self, library: &Path, env: &Environment) -> Option<String> {
        None
    }

    /// Set when there is one build per major version of a dependency.
    fn built_for(&self) -> Option<BuiltFor> {
        None
    }

    /// Set when the SDK can be used from its build tree.
    fn source_build(&self) -> Option<SourceBuild> {
        None
    }

    /// How to link the SDK's static library.
    ///
    /// # Errors
    ///
    /// A whole message, if the install doesn't tell what its archive needs.
    fn static_link(
        &self,
        archive: &Path,
        include_dirs: &[PathBuf],
        env: &Environment,
    ) -> Result<StaticLink, String> {
        Ok(StaticLink::default())
    }

    /// How to install the SDK on this particular machine, in place of [`Sdk::advice`].
    fn advice(&self, env: &Environment) -> Option<String> {
        None
    }
}

#[derive(Debug)]
pub(super) struct NoHooks;

impl Hooks for NoHooks {}

/// How to use an SDK where it was built.
#[derive(Debug, Clone, Copy)]
pub struct SourceBuild {
    /// The library that `<SDK>_BUILD_DIR` is searched for, at any depth.
    pub library: &'static str,
    /// The include directories below `<SDK>_SOURCE_DIR`.
    pub include: &'static [&'static str],
}

/// The dependency for whose major versions an SDK is built separately.
///
/// Among the builds that one rule finds, the search takes the one for the version in use. It never
/// pairs one build's headers with another's library.
#[derive(Debug, Clone, Copy)]
pub struct BuiltFor {
    /// The dependency.
    pub sdk: &'static Sdk,
    /// The major version that a header or library is for, from its path and its `DT_NEEDED` entries.
    pub major_of: fn(&Path, &[String]) -> Option<u32>,
}

/// What a static link needs besides the install's own archives.
#[derive(Debug, Clone, Default)]
pub struct StaticLink {
    /// Whether the linker has to keep every member of the main archive.
    pub whole_archive: bool,
    /// The further libraries, in link order.
    pub needs: Vec<Need>,
}

/// A library that a static library depends on.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Need {
    /// Another SDK, which is searched for in this one's prefix first.
    Sdk(&'static Sdk),
    /// Another SDK's archives, if they are installed.
    OptionalArchives(&'static Sdk),
    /// A library on the compiler's own search path, such as `gomp`.
    System(&'static str),
    /// The target's C++ standard library.
    CppLibrary,
}
