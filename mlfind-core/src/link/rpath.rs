//! The rpath of a program that is linked to shared libraries.

use std::{ffi::OsString, path::PathBuf};

use super::{Error, mode};
use crate::{
    Environment, Os, Target,
    search::{Install, dependencies},
    shell,
};

/// The directories of the install that the system loader wouldn't search by itself.
pub(crate) fn dirs_for(install: &Install, env: &Environment) -> Result<Vec<PathBuf>, Error> {
    let (sdk, mut rpath) = (install.sdk(), Vec::new());
    for library in install.libraries() {
        let Some(shared) = &library.shared else { continue };
        if library.is_framework()
            || env.target().is_windows()
            || mode::system_loader_finds(sdk, env, shared)
        {
            continue;
        }
        let asked_for = shared.dir().join(shared.loader_name());
        if !env.resolve(&asked_for).exists() {
            let (file, link) = (shell::word(&shared.path), shell::word(&asked_for));
            return Err(Error::Other(format!(
                "a program that is linked to {file} asks for {}, which isn't there\n\
                 Make that link with\n  ln -sf {file} {link}",
                shared.loader_name()
            )));
        }
        for dir in dependencies::all_dirs(shared, sdk, env) {
            if !rpath.contains(&dir) {
                rpath.push(dir);
            }
        }
    }
    Ok(rpath)
}

/// The compiler's arguments for an rpath.
pub(crate) fn arguments(dirs: &[PathBuf], target: &Target) -> Result<Vec<OsString>, Error> {
    let mut words = Vec::<OsString>::new();
    if target.is_windows() {
        return Ok(words);
    }
    for dir in dirs {
        let text = dir.to_string_lossy();
        if text.contains([':', '$']) {
            return Err(Error::Other(format!(
                "{dir:?} can't be put in an rpath, where the system loader gives `:` and `$` a meaning \
                 of their own\nMove the install, or make a link to it under a plain name and use that."
            )));
        } else if text.contains(',') {
            // `-Wl,` would split the path at the comma.
            words.extend(["-Xlinker".into(), "-rpath".into(), "-Xlinker".into(), dir.into()]);
        } else {
            let mut word = OsString::from("-Wl,-rpath,");
            word.push(dir);
            words.push(word);
        }
    }
    if !words.is_empty() && target.os() == Os::Linux {
        // Use `DT_RPATH`: unlike `DT_RUNPATH`, it covers transitive dependencies.
        words.push("-Wl,--disable-new-dtags".into());
    }
    Ok(words)
}
