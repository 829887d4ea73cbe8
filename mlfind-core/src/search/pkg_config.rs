//! Asks pkg-config for an SDK's folders.
//!
//! The program is run directly: the `pkg-config` crate would read this process's variables, where
//! the search has to use those of its [`Environment`].

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use super::tool;
use crate::{
    Environment, Origin, Reason, Rejection,
    locate::{
        place::{Place, Site},
        sources::Sources,
    },
};

pub(super) fn places(sources: Sources<'_>, failed: &mut Vec<Rejection>) -> Vec<Place> {
    let mut places = Vec::new();
    for module in sources.sdk.pkg_config {
        let Some(mut command) = command(sources.env) else { break };
        match tool::output(command.args(["--cflags-only-I", "--libs-only-L", module])) {
            Ok(Some(flags)) => places.extend(place(sources, &flags)),
            Ok(None) => {}
            Err(error) => failed.push(Rejection::new(
                Path::new(command.get_program()),
                &Origin::PkgConfig,
                Reason::ToolFailed(format!("didn't answer: {error}")),
            )),
        }
    }
    places
}

fn command(env: &Environment) -> Option<Command> {
    let program = match env.target_var("PKG_CONFIG") {
        Some((_, given)) => tool::find(env, Path::new(given))?,
        None => ["pkg-config", "pkgconf"].iter().find_map(|it| tool::find(env, Path::new(it)))?,
    };
    let mut command = tool::command(env, &program);
    command.env("PKG_CONFIG_ALLOW_SYSTEM_CFLAGS", "1").env("PKG_CONFIG_ALLOW_SYSTEM_LIBS", "1");

    // Its built-in folders are the host's, so it may use them only in a build for the host.
    if (env.is_cross() || env.sysroot().is_some()) && env.target_var("PKG_CONFIG").is_none() {
        command.env("PKG_CONFIG_LIBDIR", "");
    }
    for name in ["PKG_CONFIG_PATH", "PKG_CONFIG_LIBDIR", "PKG_CONFIG_SYSROOT_DIR"] {
        if let Some((_, value)) = env.target_var(name) {
            command.env(name, value);
        }
    }
    Some(command)
}

fn place(sources: Sources<'_>, flags: &[u8]) -> Option<Place> {
    let words = shlex::bytes::split(flags)?;
    let folders = |flag: &str| -> Vec<PathBuf> {
        let words = words.iter().map(|word| String::from_utf8_lossy(word));
        words.filter_map(|word| word.strip_prefix(flag).map(PathBuf::from)).collect()
    };
    let lib_dirs = folders("-L");
    let path = lib_dirs.first()?.clone();
    Some(sources.surveyor().listed(
        Origin::PkgConfig,
        &path,
        Site { root: None, include_dirs: folders("-I"), lib_dirs },
    ))
}
