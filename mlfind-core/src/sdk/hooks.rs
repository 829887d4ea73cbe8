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
    /// Returns whether the system's copy takes precedence over a copy in a Python or conda
    /// environment.
    fn prefers_system(&self) -> bool {
        false
    }

    /// Returns the name of the SDK's system framework on macOS.
    fn framework(&self) -> Option<&'static str> {
        None
    }

    /// Returns the names to ask the system loader for, if the usual file name isn't enough.
    fn system_names(&self, target: &Target) -> &'static [&'static str] {
        &[]
    }

    /// Returns the file name of one of the SDK's DLLs in this release, if it isn't simply
    /// `<library>.dll`. A `*` stands for unknown version numbers.
    fn dll_name(&self, library: &str, version: Option<Version>) -> Option<String> {
        None
    }

    /// Returns the reason, if any, why the SDK's wheel for this target has no library that a
    /// program can use.
    fn wheel_without_library(&self, target: &Target) -> Option<&'static str> {
        None
    }

    /// Returns the include directories to use for a library that has no headers of its own.
    fn fallback_include_dirs(&self) -> &'static [&'static str] {
        &[]
    }

    /// Returns patterns, relative to the library's directory, for dependency directories that the
    /// library's rpath doesn't cover. Patterns that end in `/bin` apply only on Windows.
    fn dependency_dirs(&self) -> &'static [&'static str] {
        &[]
    }

    /// Returns the reason, if any, why this copy is unlikely to work on this machine. The search
    /// prefers any copy without an obstacle.
    fn obstacle(&self, library: &Path, env: &Environment) -> Option<String> {
        None
    }

    /// Returns the dependency, if the SDK has one build per major version of a dependency.
    fn built_for(&self) -> Option<BuiltFor> {
        None
    }

    /// Returns how to use the SDK from its build tree, if that is possible.
    fn source_build(&self) -> Option<SourceBuild> {
        None
    }

    /// Returns how to link the SDK's static library.
    ///
    /// # Errors
    ///
    /// Returns a complete error message if the archive's dependencies can't be determined from the
    /// install.
    fn static_link(
        &self,
        archive: &Path,
        include_dirs: &[PathBuf],
        env: &Environment,
    ) -> Result<StaticLink, String> {
        Ok(StaticLink::default())
    }

    /// Returns installation advice for this particular machine, which replaces [`Sdk::advice`].
    fn advice(&self, env: &Environment) -> Option<String> {
        None
    }
}

#[derive(Debug)]
pub(super) struct NoHooks;

impl Hooks for NoHooks {}

/// How to use an SDK from its build tree, without installing it.
#[derive(Debug, Clone, Copy)]
pub struct SourceBuild {
    /// The library to search for, at any depth under `<SDK>_BUILD_DIR`.
    pub library: &'static str,
    /// The include directories below `<SDK>_SOURCE_DIR`.
    pub include: &'static [&'static str],
}

/// A dependency for which an SDK has one build per major version.
///
/// Among the builds that one rule finds, the search takes the build for the dependency's version in
/// use. The search never pairs one build's headers with another build's library.
#[derive(Debug, Clone, Copy)]
pub struct BuiltFor {
    /// The dependency.
    pub sdk: &'static Sdk,
    /// Returns the dependency's major version that a header or library was built for, given its
    /// path and `DT_NEEDED` entries.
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
    /// Another SDK, which is searched for in this SDK's prefix first.
    Sdk(&'static Sdk),
    /// Another SDK's archives, if they are installed.
    OptionalArchives(&'static Sdk),
    /// A library on the compiler's own search path, such as `gomp`.
    System(&'static str),
    /// The target's C++ standard library.
    CppLibrary,
}
