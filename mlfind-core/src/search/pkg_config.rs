//! Asks pkg-config for an SDK's directories.
//!
//! The `pkg-config` crate normally runs the query. That crate can use only this process's
//! variables, so a search that needs other values runs pkg-config as a child process instead.

use std::{
    env,
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
};

use super::{
    context::Context,
    location::{Dirs, Location},
    tool::{self, TIME_LIMIT},
};
use crate::{Environment, Origin, Reason, Rejection, child, environment::Input};

const SEARCH_PATHS: [&str; 2] = ["PKG_CONFIG_PATH", "PKG_CONFIG_LIBDIR"];
const SETTINGS: [&str; 4] =
    [SEARCH_PATHS[0], SEARCH_PATHS[1], "PKG_CONFIG_SYSROOT_DIR", "PKG_CONFIG"];

pub(super) fn locations(cx: Context<'_>, failed: &mut Vec<Rejection>) -> Vec<Location> {
    let mut locations = Vec::new();
    for module in cx.sdk.pkg_config {
        let Some(program) = program(cx.env) else { break };
        record_files(cx.env, module);
        let answer = if is_own_process(cx.env) {
            ask_crate(module)
        } else {
            ask_child(cx.env, &program, module)
        };
        match answer {
            Ok(dirs) => locations.extend(cx.layouts().listed(&Origin::PkgConfig, dirs)),
            Err(error) => {
                let reason = Reason::ToolFailed(format!("didn't answer: {error}"));
                failed.push(Rejection::new(&program, &Origin::PkgConfig, reason));
            }
        }
    }
    locations
}

fn program(env: &Environment) -> Option<PathBuf> {
    match env.target_var("PKG_CONFIG") {
        Some((_, given)) => env.find_program(Path::new(given)),
        None => ["pkg-config", "pkgconf"].iter().find_map(|it| env.find_program(Path::new(it))),
    }
}

fn record_files(env: &Environment, module: &str) {
    for name in &SEARCH_PATHS {
        let Some((name, _)) = env.target_var(name) else { continue };
        for dir in env.paths(&name) {
            let file = dir.join(format!("{module}.pc"));
            env.record(if file.exists() { Input::Read } else { Input::Awaited }, &file);
        }
    }
}

/// Whether pkg-config would get the same settings from this process's variables as from `env`. Also
/// false if `PATH` has a relative entry, which would make the crate run a program from the current
/// directory.
fn is_own_process(env: &Environment) -> bool {
    let is_same = |name: &str, value: Option<&OsStr>| env::var_os(name).as_deref() == value;
    // The crate also obeys variables such as `HOST_PKG_CONFIG_PATH`, which nothing else here does.
    let is_unknown = |name: &str| name.contains("PKG_CONFIG") && !SETTINGS.contains(&name);
    !is_foreign(env)
        && !env::vars_os().any(|(name, _)| name.to_str().is_some_and(is_unknown))
        && SETTINGS.iter().all(|name| is_same(name, env.target_var(name).map(|it| it.1)))
        && is_same("PATH", env.raw("PATH"))
        && env.raw("PATH").is_some_and(|list| env::split_paths(list).all(|dir| dir.is_absolute()))
}

/// Whether pkg-config's built-in directories, which are the host's, must stay unread.
fn is_foreign(env: &Environment) -> bool {
    env.is_cross() || env.sysroot().is_some()
}

/// The crate has no timeout, so it runs on a thread that is abandoned at the deadline.
fn ask_crate(module: &'static str) -> io::Result<Dirs> {
    child::within(TIME_LIMIT, move || {
        let mut config = pkg_config::Config::new();
        match config.cargo_metadata(false).env_metadata(false).statik(false).probe(module) {
            Ok(it) => Ok(Dirs { root: None, include: it.include_paths, lib: it.link_paths }),
            Err(pkg_config::Error::Command { cause, .. }) => Err(cause),
            Err(_) => Ok(Dirs::default()),
        }
    })?
}

fn ask_child(env: &Environment, program: &Path, module: &str) -> io::Result<Dirs> {
    let mut command = tool::command(env, program);
    command.env("PKG_CONFIG_ALLOW_SYSTEM_CFLAGS", "1").env("PKG_CONFIG_ALLOW_SYSTEM_LIBS", "1");
    if is_foreign(env) && env.target_var("PKG_CONFIG").is_none() {
        command.env("PKG_CONFIG_LIBDIR", "");
    }
    for name in &SETTINGS {
        if let Some((_, value)) = env.target_var(name) {
            command.env(name, value);
        }
    }
    command.args(["--cflags-only-I", "--libs-only-L", module]);
    let words = tool::output(command)?.and_then(|it| shlex::bytes::split(&it)).unwrap_or_default();
    let mut dirs = Dirs::default();
    for word in &words {
        match String::from_utf8_lossy(word).split_at_checked(2) {
            Some(("-I", dir)) => dirs.include.push(dir.into()),
            Some(("-L", dir)) => dirs.lib.push(dir.into()),
            _ => {}
        }
    }
    Ok(dirs)
}
