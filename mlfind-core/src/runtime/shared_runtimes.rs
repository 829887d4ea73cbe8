//! Settles on one copy of each run-time library that several SDKs and drivers share.
//!
//! A process has one library for each soname, and the first copy to be loaded wins. conda's
//! packages need a newer `libstdc++` than some systems have, and a system's drivers need a newer
//! one than an old conda environment has. These libraries only ever add symbol versions, so the
//! copy that defines the most versions serves everybody. It is loaded before the first SDK that
//! needs it.

use std::{cmp::Reverse, path::Path};

use super::{os::Handle, process};
use crate::{
    Environment, Os,
    binary::{SharedLibrary, system_loader::SystemLoader},
    files::{filtered, in_each},
    sdk::Sdk,
    search::dependencies::{self, Dependencies},
};

/// Each runtime's soname, and whether to load it even for an SDK that doesn't need it. Drivers need
/// `libstdc++`. Loading `libgomp` reads `OMP_*` and may pin the thread.
const RUNTIMES: [(&str, bool); 2] = [("libstdc++.so.6", true), ("libgomp.so.1", false)];

/// The run-time libraries that have to be chosen before a library with these dependencies is opened.
pub(super) fn unsettled(dependencies: &Dependencies, env: &Environment) -> Vec<&'static str> {
    let mut names = Vec::new();
    for &(name, is_always_needed) in &RUNTIMES {
        let is_needed = is_always_needed || dependencies.any(&|it| it == name);
        if is_needed && env.target().os() == Os::Linux && process::loaded_as(name, env).is_none() {
            names.push(name);
        }
    }
    names
}

/// Loads the best copy of each of `runtimes` for these SDKs.
pub(super) fn settle(runtimes: &[&str], libraries: &[(&Sdk, SharedLibrary)], env: &Environment) {
    let (loader, mut dirs) = (SystemLoader::new(env), Vec::new());
    for (sdk, library) in libraries {
        let (rpath, runpath) = library.dynamic.search_paths(&library.path);
        let all = dependencies::all_dirs(library, sdk, env);
        dirs.extend([dependencies::own_dirs(&all, &loader), &rpath, &runpath].concat());
    }
    for &name in runtimes {
        let mut paths = filtered(in_each(&dirs, name), &mut Path::is_file);
        if paths.is_empty() {
            continue;
        }
        paths.extend(loader.candidates(name, &[], &[]));
        let mut copies = Vec::new();
        for path in &paths {
            if let Ok(copy) = SharedLibrary::at(path, &[], env)
                && copy.loader_name() == name
            {
                copies.push(copy);
            }
        }
        // The path breaks a tie, so that the choice doesn't depend on which SDK is first.
        while let Some(at) = (0..copies.len())
            .min_by_key(|at| (Reverse(copies[*at].dynamic.version_count), &copies[*at].path))
        {
            if is_loadable(&copies.swap_remove(at), env) {
                break;
            }
        }
    }
}

fn is_loadable(copy: &SharedLibrary, env: &Environment) -> bool {
    static NO_SDK: Sdk = Sdk::new("runtime", "a run-time library");
    let is_loaded = |name: &str| process::loaded_as(name, env).is_some();
    dependencies::check(copy, &NO_SDK, env, &is_loaded).is_ok() && Handle::open(&copy.path).is_ok()
}
