//! The Python and conda environments in the user's project. An IDE runs Cargo without activating
//! them.

use std::path::{Path, PathBuf};

use super::{
    context::Context,
    location::{Location, OnFailure},
    python::Python,
};
use crate::{Environment, Origin, environment::Input, files::real};

/// Returns the project that a path in Cargo's target directory belongs to. Cargo doesn't tell a
/// dependency where the project is, so this takes the nearest ancestor that has a `Cargo.toml`.
pub fn project_above(path: &Path) -> Option<&Path> {
    path.ancestors().find(|dir| dir.is_absolute() && dir.join("Cargo.toml").is_file())
}

/// Returns the project's environments, each with the variable that activates it.
///
/// uv and pixi look upwards for their own manifest, so a crate inside a Python project has that
/// project's environment.
pub fn project_environments(project: &Path, env: &Environment) -> Vec<(&'static str, PathBuf)> {
    let has_manifest =
        |dir: &Path| dir.join("pyproject.toml").is_file() || dir.join("pixi.toml").is_file();
    let venv = env.path("UV_PROJECT_ENVIRONMENT").unwrap_or_else(|| ".venv".into());
    for dir in project.ancestors() {
        if dir != project && !has_manifest(dir) {
            continue;
        }
        let mut found = Vec::new();
        let mut add = |variable, prefix: PathBuf, marker| {
            env.record(Input::Awaited, &prefix.join(marker));
            if prefix.is_dir() {
                found.push((variable, prefix));
            }
        };
        add("VIRTUAL_ENV", dir.join(&venv), "pyvenv.cfg");
        add("CONDA_PREFIX", dir.join(".pixi/envs/default"), "conda-meta");
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

pub(super) fn environments(cx: Context<'_>) -> Vec<Location> {
    let Some(project) = cx.env.project() else { return Vec::new() };
    let mut locations = Vec::new();
    for prefix in prefixes(cx) {
        locations.extend(Python::in_prefix(&prefix, cx.env).locations(cx, &Origin::Project));
    }
    for location in &mut locations {
        location.trusted_like = Some(project.join("Cargo.toml"));
    }
    mark_own(cx, locations)
}

/// Makes a broken copy in the project's own environment an error, whether or not that environment
/// is active. `uv run cargo build` and `cargo build` then agree.
pub(super) fn mark_own(cx: Context<'_>, mut locations: Vec<Location>) -> Vec<Location> {
    let own = if locations.is_empty() { Vec::new() } else { prefixes(cx) };
    for location in &mut locations {
        // `uv run --with` activates another environment, which leads to the project environment's
        // packages.
        if own.iter().any(|prefix| real(&location.path).starts_with(real(prefix))) {
            location.on_failure = OnFailure::StopIfBroken;
        }
    }
    locations
}

fn prefixes(cx: Context<'_>) -> Vec<PathBuf> {
    let Some(project) = cx.env.project() else { return Vec::new() };
    let mut prefixes = Vec::new();
    for (_, prefix) in &project_environments(project, cx.env) {
        if cx.env.may_be_targets(prefix) {
            prefixes.push(prefix.clone());
        }
    }
    prefixes
}
