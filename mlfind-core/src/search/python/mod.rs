//! The rules that lead to a Python's packages.

#[cfg(feature = "build")]
mod ask;
mod import_path;
mod interpreter;
mod pyenv;
mod user;

use std::path::{Path, PathBuf};

use self::import_path::ImportPath;
pub(super) use self::interpreter::Python;
use super::{
    context::{Context, Program},
    location::{Location, OnFailure},
};
use crate::{
    Environment, Origin, Reason, Rejection,
    files::{filtered, name_of, same_file},
};

/// Whether this prefix is a virtual or conda environment.
pub(crate) fn is_environment(prefix: &Path) -> bool {
    prefix.join("pyvenv.cfg").exists() || prefix.join("conda-meta").exists()
}

fn variable(name: &str) -> Origin {
    Origin::Variable(name.to_owned())
}

/// What the interpreter that hosts this code would import.
pub(super) fn hosting(cx: Context<'_>) -> Vec<Location> {
    let Some(Program { python: Some(host), .. }) = cx.program else { return Vec::new() };
    let mut locations =
        if host.reads_variables { python_path(cx, &Origin::HostPython) } else { Vec::new() };
    let mut python = Python::of_interpreter(&host.executable, cx.env);
    python.has_user_site = host.has_user_site;
    // A program that embeds Python may give its own path, which belongs to no Python.
    if python.has_packages(cx) {
        locations.extend(python.locations(cx, &Origin::HostPython));
    }
    for location in &mut locations {
        location.on_failure = OnFailure::StopIfBroken;
    }
    locations
}

/// An entry of a list of prefixes, which may be a virtual environment.
pub(super) fn listed(cx: Context<'_>, origin: &Origin, prefix: &Path) -> Vec<Location> {
    if prefix.is_absolute() && prefix.join("pyvenv.cfg").is_file() {
        return Python::in_prefix(prefix, cx.env).locations(cx, origin);
    }
    vec![cx.layouts().prefix_with_wheels(origin, prefix)]
}

/// Returns the active environment's locations. `PYTHONPATH` comes first, as it does in `sys.path`.
pub(super) fn active(cx: Context<'_>, failed: &mut Vec<Rejection>) -> Vec<Location> {
    let mut locations = python_path(cx, &variable("PYTHONPATH"));
    locations.extend(named_interpreter(cx, failed));
    locations.extend(in_variable(cx, "VIRTUAL_ENV"));
    if !is_conda_base(cx.env) {
        locations.extend(in_variable(cx, "CONDA_PREFIX"));
    }
    locations
}

pub(super) fn conda_base(cx: Context<'_>) -> Vec<Location> {
    if is_conda_base(cx.env) { in_variable(cx, "CONDA_PREFIX") } else { Vec::new() }
}

pub(super) fn environment_on_path(cx: Context<'_>) -> Vec<Location> {
    let is_active = |python: &Python, name| {
        cx.env.path(name).is_some_and(|prefix| same_file(&prefix, python.prefix()))
    };
    if let Some(first) = path_dirs(cx.env).iter().find_map(|dir| python_in(dir, cx.env))
        && cx.env.may_be_targets(&first)
        && let python = Python::of_interpreter(&first, cx.env)
        && is_environment(python.prefix())
        && !is_active(&python, "VIRTUAL_ENV")
        && !is_active(&python, "CONDA_PREFIX")
    {
        return python.locations(cx, &Origin::Python);
    }
    Vec::new()
}

/// Returns the locations of every Python on `PATH`, except the first if it is in an environment,
/// and then pip's user and system directories.
pub(super) fn others(cx: Context<'_>, failed: &mut Vec<Rejection>) -> Vec<Location> {
    let (env, mut locations, mut seen) = (cx.env, Vec::new(), Vec::<PathBuf>::new());
    // With a system root, the host's interpreters would lead outside it.
    let is_usable = !env.is_cross() && env.sysroot().is_none();
    let dirs = if is_usable { path_dirs(env) } else { Vec::new() };
    for dir in &dirs {
        let Some(path) = python_in(dir, env) else { continue };
        let is_first = seen.is_empty();
        let python = Python::of_interpreter(&path, env);
        let is_new = !seen.iter().any(|prefix| prefix == python.prefix());
        seen.push(python.prefix().to_owned());
        if is_new && !(is_first && is_environment(python.prefix())) {
            // The Microsoft Store's alias fails if the Store's Python isn't installed, which isn't
            // worth reporting.
            let failed = if has_store_aliases(dir, env) { &mut Vec::new() } else { &mut *failed };
            let found = python.locations_or_ask(cx, &Origin::Python, failed);
            // Only the first Python on `PATH` is the one that `pip install` would have used.
            for location in found {
                locations.push(if is_first { location } else { location.quiet() });
            }
        }
    }

    let mut path = ImportPath::new(cx);
    if let Some((origin, base)) = user::user_base(env)
        && user::allows_user_site(env)
    {
        path.add_user_site(&origin, None);
        path.locations.push(cx.layouts().prefix(&origin, &base).quiet());
    }
    for prefix in &["/usr/local", "/usr"] {
        if env.may_have(prefix) {
            let dirs = cx.layouts().package_dirs(&env.system_path(prefix), None);
            path.add_sites(&Origin::System, &dirs);
        }
    }
    locations.extend(path.locations);
    locations
}

fn python_path(cx: Context<'_>, origin: &Origin) -> Vec<Location> {
    let mut locations = Vec::new();
    for dir in filtered(cx.env.paths("PYTHONPATH"), &mut |dir| cx.env.may_be_targets(dir)) {
        locations.push(cx.layouts().packages(origin, &dir).quiet());
    }
    locations
}

fn named_interpreter(cx: Context<'_>, failed: &mut Vec<Rejection>) -> Vec<Location> {
    const NAME: &str = "PYTHON_EXECUTABLE";
    let Some(given) = cx.env.path(NAME) else { return Vec::new() };
    let Some(path) = cx.env.find_program(&given) else {
        let reason =
            if given.components().count() > 1 { Reason::Relative } else { Reason::Missing };
        failed.push(Rejection::new(&given, &variable(NAME), reason));
        return Vec::new();
    };
    if !cx.env.may_be_targets(&path) {
        return Vec::new();
    }
    Python::of_interpreter(&path, cx.env).locations_or_ask(cx, &variable(NAME), failed)
}

fn in_variable(cx: Context<'_>, name: &str) -> Vec<Location> {
    match cx.env.path(name) {
        Some(prefix) if cx.env.may_be_targets(&prefix) => {
            Python::in_prefix(&prefix, cx.env).locations(cx, &variable(name))
        }
        _ => Vec::new(),
    }
}

fn is_conda_base(env: &Environment) -> bool {
    env.var("CONDA_PREFIX").is_some() && env.var("CONDA_DEFAULT_ENV") == Some("base".as_ref())
}

/// The absolute directories of `PATH`. The directory of the Microsoft Store's aliases comes last.
fn path_dirs(env: &Environment) -> Vec<PathBuf> {
    let (mut dirs, mut last) = (Vec::new(), Vec::new());
    for dir in filtered(env.paths("PATH"), &mut Path::is_absolute) {
        if has_store_aliases(&dir, env) { last.push(dir) } else { dirs.push(dir) }
    }
    dirs.extend(last);
    dirs
}

/// The `python3`, or else the `python`, in `dir`. On Windows `python` is the usual name.
fn python_in(dir: &Path, env: &Environment) -> Option<PathBuf> {
    let names =
        if env.host().is_windows() { ["python.exe", "python3.exe"] } else { ["python3", "python"] };
    Some(dir.join(names.iter().find(|name| dir.join(name).is_file())?))
}

/// Whether this is `%LOCALAPPDATA%\Microsoft\WindowsApps`, where Windows ships the Microsoft Store's
/// aliases.
fn has_store_aliases(dir: &Path, env: &Environment) -> bool {
    env.host().is_windows() && name_of(dir).eq_ignore_ascii_case("WindowsApps")
}
