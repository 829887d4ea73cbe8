//! The one ordered table of rules.

use std::path::{Path, PathBuf};

use super::{
    compiler,
    context::Context,
    location::{Location, OnFailure},
    program, python, system,
};
use crate::{Origin, Rejection, environment::IS_TOOL, files::same_file};

/// The variables that list prefixes.
pub(super) const PREFIX_LISTS: [&str; 2] = ["MLFIND_PATH", "CMAKE_PREFIX_PATH"];

/// A source of locations.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    /// The API, `load_from`, `<SDK>_ROOT` and related variables.
    Named,
    /// A copy that is already in the process.
    InProcess,
    /// What the Python interpreter that hosts this code would import.
    HostPython,
    /// The directory of the executable or extension module, and `lib` in it.
    BesideProgram,
    /// The library that the build found.
    BuildPath,
    /// `Search::prefer`, `MLFIND_PATH` and `CMAKE_PREFIX_PATH`.
    PrefixLists,
    /// `PYTHONPATH`, `PYTHON_EXECUTABLE`, `VIRTUAL_ENV` and `CONDA_PREFIX`.
    ActiveEnvironment,
    /// The project's `.venv` or `.pixi/envs/default`.
    ProjectEnvironment,
    /// conda's base environment, which a shell activates without being asked.
    BaseEnvironment,
    /// `LIBRARY_PATH`, `CPATH` and related variables.
    CompilerPaths,
    PkgConfig,
    CmakePackages,
    /// The first Python on `PATH`, if it is in a virtual or conda environment.
    EnvironmentOnPath,
    VendorVariables,
    /// The program's rpath, and `LD_LIBRARY_PATH` or its counterpart on the target.
    LoaderPath,
    VendorDirs,
    /// The system's directories, and at run time whatever else the system loader finds.
    System,
    /// Any other Python on `PATH`, the user's packages, and the system's.
    OtherPythons,
    /// The prefix that the executable is installed in.
    ProgramPrefix,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum When {
    Always,
    Build,
    Run,
}

const ORDER: [(Rule, When); 19] = [
    (Rule::Named, When::Always),
    (Rule::InProcess, When::Run),
    (Rule::HostPython, When::Run),
    (Rule::BesideProgram, When::Run),
    (Rule::BuildPath, When::Run),
    (Rule::PrefixLists, When::Always),
    (Rule::ActiveEnvironment, When::Always),
    (Rule::ProjectEnvironment, When::Build),
    (Rule::BaseEnvironment, When::Always),
    (Rule::CompilerPaths, When::Build),
    (Rule::PkgConfig, When::Build),
    (Rule::CmakePackages, When::Build),
    (Rule::EnvironmentOnPath, When::Always),
    (Rule::VendorVariables, When::Always),
    (Rule::LoaderPath, When::Always),
    (Rule::VendorDirs, When::Always),
    (Rule::System, When::Always),
    (Rule::OtherPythons, When::Always),
    (Rule::ProgramPrefix, When::Run),
];

/// The rules whose locations the user or the administrator has chosen.
const VOUCHING: [Rule; 11] = [
    Rule::HostPython,
    Rule::PrefixLists,
    Rule::ActiveEnvironment,
    Rule::BaseEnvironment,
    Rule::CompilerPaths,
    Rule::EnvironmentOnPath,
    Rule::VendorVariables,
    Rule::LoaderPath,
    Rule::VendorDirs,
    Rule::System,
    Rule::OtherPythons,
];

/// Whether the user's own variables or the machine's configuration lead to this library directory.
/// Its files are then trusted, whoever owns them.
pub(super) fn lead_to(cx: Context<'_>, dir: &Path) -> bool {
    // Package files are in `lib/pkgconfig` and `lib/cmake/<package>`.
    let mut package_dirs = cx.env.paths("PKG_CONFIG_PATH");
    if let Some(package) = cx.sdk.cmake_package
        && let Some(package_dir) = cx.env.path(&format!("{package}_DIR"))
        && let Some(parent) = package_dir.parent()
    {
        package_dirs.push(parent.to_owned());
    }
    let is_in_dir =
        |it: &PathBuf| it.is_absolute() && it.parent().is_some_and(|parent| same_file(parent, dir));
    let has_dir =
        |rule: &Rule| rule.locations(cx, &mut Vec::new()).iter().any(|it| it.has_lib_dir(dir));
    package_dirs.iter().any(is_in_dir) || VOUCHING.iter().any(has_dir)
}

/// The rules that apply to this search, in order.
pub(super) fn in_order(cx: Context<'_>) -> Vec<Rule> {
    let skipped = if cx.is_build() { When::Run } else { When::Build };
    let prefers_system = cx.sdk.hooks.prefers_system();
    let mut rules = Vec::new();
    for &(rule, when) in &ORDER {
        if when == skipped || prefers_system && matches!(rule, Rule::System | Rule::HostPython) {
            continue;
        }
        // Such an SDK has the system rule ahead of every Python environment.
        if prefers_system && rule == Rule::ActiveEnvironment {
            rules.push(Rule::System);
            if !cx.is_build() {
                rules.push(Rule::HostPython);
            }
        }
        rules.push(rule);
    }
    rules
}

impl Rule {
    /// The rule's locations, best first. A program that gives no answer is added to `failed`.
    pub(super) fn locations(self, cx: Context<'_>, failed: &mut Vec<Rejection>) -> Vec<Location> {
        match self {
            Self::Named => named(cx),
            Self::InProcess => program::in_process(cx),
            Self::HostPython => python::hosting(cx),
            Self::BesideProgram => program::beside(cx),
            Self::BuildPath => program::build_path(cx),
            Self::PrefixLists => prefix_lists(cx),
            #[cfg(feature = "build")]
            Self::ActiveEnvironment if cx.is_build() => {
                super::project::mark_own(cx, python::active(cx, failed))
            }
            Self::ActiveEnvironment => python::active(cx, failed),
            #[cfg(feature = "build")]
            Self::ProjectEnvironment => super::project::environments(cx),
            Self::BaseEnvironment => python::conda_base(cx),
            Self::CompilerPaths => compiler::locations(cx),
            #[cfg(feature = "build")]
            Self::PkgConfig => super::pkg_config::locations(cx, failed),
            #[cfg(feature = "build")]
            Self::CmakePackages => super::cmake::locations(cx, &PREFIX_LISTS),
            #[cfg(not(feature = "build"))]
            Self::ProjectEnvironment | Self::PkgConfig | Self::CmakePackages => Vec::new(),
            Self::EnvironmentOnPath => python::environment_on_path(cx),
            Self::VendorVariables => system::vendor_variables(cx),
            Self::LoaderPath => compiler::with_announced_headers(cx, system::loader_path(cx), &[]),
            Self::VendorDirs => system::vendor_dirs(cx),
            Self::System => system::locations(cx),
            Self::OtherPythons => python::others(cx, failed),
            Self::ProgramPrefix => program::prefix(cx),
        }
    }
}

/// Returns the location that the user named for the library. If only the headers are named, their
/// prefix is tried first.
fn named(cx: Context<'_>) -> Vec<Location> {
    if let Some(location) = cx.named.library(cx.layouts()) {
        return vec![location.on_failure(OnFailure::Stop)];
    }
    if IS_TOOL
        && cx.is_build()
        && let Some((origin, dirs)) = &cx.named.include_dirs
        && let Some(first) = dirs.first()
    {
        return vec![cx.layouts().above_include_dir(origin, first)];
    }
    Vec::new()
}

fn prefix_lists(cx: Context<'_>) -> Vec<Location> {
    let (mut locations, mut include_dirs) = (Vec::new(), Vec::new());
    for prefix in cx.preferred {
        locations.push(cx.layouts().prefix(&Origin::Api, prefix));
    }
    for &name in &PREFIX_LISTS {
        for prefix in cx.env.paths(name) {
            locations.extend(python::listed(cx, &Origin::Variable(name.to_owned()), &prefix));
            include_dirs.push(prefix.join("include"));
        }
    }
    compiler::with_announced_headers(cx, locations, &include_dirs)
}
