//! Follows pyenv's shims, without running pyenv.

use std::path::{Path, PathBuf};

use crate::{
    Environment,
    files::{name_of, names_in, read_text},
};

/// The interpreter that `shim` would start, if it is one of pyenv's shims.
pub(super) fn target(shim: &Path, env: &Environment) -> Option<PathBuf> {
    let root = shim.parent().filter(|dir| name_of(dir) == "shims")?.parent()?;
    // asdf and mise have shims too, but no such directory.
    let versions = Some(root.join("versions")).filter(|dir| dir.is_dir())?;
    let setting = setting(root, env)?;
    let chosen =
        setting.split(|c: char| c == ':' || c.is_whitespace()).find(|it| !it.is_empty())?;
    // `3.12` stands for the newest `3.12.N`.
    let patch = |name: &str| name.strip_prefix(chosen)?.strip_prefix('.')?.parse::<u32>().ok();
    let (mut best, mut best_rank) = (None, None);
    for name in names_in(&versions, &|_| true) {
        let rank = if name == chosen { Some(u32::MAX) } else { patch(&name) };
        if rank > best_rank {
            (best, best_rank) = (Some(name), rank);
        }
    }
    let python = versions.join(best?).join("bin").join(shim.file_name()?);
    python.is_file().then_some(python)
}

/// The versions that `PYENV_VERSION`, the project's `.python-version` or pyenv's global setting lists.
fn setting(root: &Path, env: &Environment) -> Option<String> {
    if let Some(value) = env.var("PYENV_VERSION") {
        return Some(value.to_str()?.to_owned());
    }
    if let Some(project) = env.project() {
        for dir in project.ancestors() {
            if let Ok(text) = read_text(&dir.join(".python-version")) {
                return Some(text);
            }
        }
    }
    read_text(&root.join("version")).ok()
}
