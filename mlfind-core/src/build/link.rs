//! Links an install's libraries by exact file.

use std::{
    env,
    path::{Path, PathBuf},
};

use super::{Error, Script, cargo::FileKind, mode};
use crate::{Environment, Linkage, Os, locate::shared::file_of, search::Install, shell_word};

/// Links the install. Gives the folders that a program needs as its rpath.
///
/// The linker gets a link under `OUT_DIR`, never the library's folder: with a shared one such as
/// `/usr/local/lib` on its path, it would take other crates' libraries from there too.
pub(super) fn link(
    script: &mut Script,
    install: &Install,
    linkage: Linkage,
) -> Result<Vec<PathBuf>, Error> {
    let is_windows = script.env().target().os() == Os::Windows;
    for (index, library) in install.libraries().iter().enumerate() {
        if library.is_framework() && linkage == Linkage::Link {
            script.link_system_library(format!("framework={}", library.name()))?;
            continue;
        }
        let file = match linkage {
            Linkage::Load => None,
            Linkage::Static => library.archive(),
            Linkage::Link if is_windows => library.import_library(),
            Linkage::Link => library.shared(),
        };
        let Some(file) = file else { continue };

        // `cargo run` puts this folder on the loader's path. Under its soname the link would be
        // loaded from here, away from its neighbours, and only by Cargo. A library with no soname
        // keeps its name, since the program records the one that the linker was given.
        let shared = library.shared.as_ref().filter(|_| linkage == Linkage::Link && !is_windows);
        let name = match (shared, script.env().target().os()) {
            (Some(_), Os::Apple) => format!("libmlfind_{}.dylib", library.name()),
            (Some(shared), _) if shared.dynamic.soname.is_some() => {
                format!("libmlfind_{}.so", library.name())
            }
            _ => file_of(file).to_owned(),
        };
        let alias = alias(script, file, &name)?;
        let kind = match linkage {
            Linkage::Static if index == 0 && install.sdk().whole_archive => FileKind::WholeArchive,
            Linkage::Static => FileKind::Archive,
            _ => FileKind::Shared,
        };
        script.link_file(&alias, kind)?;
    }
    if linkage == Linkage::Link { rpath_for(install, script.env()) } else { Ok(Vec::new()) }
}

/// The folders that a program needs as its rpath, if it is linked to the install's shared libraries.
///
/// # Errors
///
/// If no file has the name that the program would ask for.
pub fn rpath_for(install: &Install, env: &Environment) -> Result<Vec<PathBuf>, Error> {
    let mut rpath = Vec::new();
    let libraries = install.libraries().iter().filter(|it| !it.is_framework());
    for shared in libraries.filter_map(|it| it.shared.as_ref()) {
        if env.target().os() != Os::Windows
            && !mode::system_loader_finds(install.sdk(), env, shared)
        {
            let asked_for = shared.folder().join(shared.loader_name());
            if !asked_for.exists() {
                let (file, link) = (shell_word(&shared.path), shell_word(&asked_for));
                return Err(Error::Other(format!(
                    "a program that is linked to {file} asks for {}, which isn't there\n\
                     Make that link with\n  ln -sf {file} {link}",
                    shared.loader_name()
                )));
            }
            let neighbours = shared.neighbour_folders(install.sdk(), env.target());
            for folder in [shared.folder().to_owned()].into_iter().chain(neighbours) {
                if !rpath.contains(&folder) {
                    rpath.push(folder);
                }
            }
        }
    }
    Ok(rpath)
}

/// Applies each dependency's `DEP_MLFIND_<SDK>_RPATH`.
pub(super) fn inherit_rpaths(script: &mut Script) -> Result<(), Error> {
    let lists = script.env().variables().filter(|(name, _)| {
        name.to_str()
            .is_some_and(|name| name.starts_with("DEP_MLFIND_") && name.ends_with("_RPATH"))
    });
    let mut folders: Vec<_> = lists.flat_map(|(_, list)| env::split_paths(list)).collect();
    folders.retain(|folder| folder.is_absolute());
    folders.iter().try_for_each(|folder| script.rpath(folder))
}

/// Gives `file` this name in a folder that holds nothing but what is linked.
pub(super) fn alias(script: &Script, file: &Path, name: &str) -> Result<PathBuf, Error> {
    script.create(&format!("link/{name}"), |alias| make_alias(file, alias))
}

#[cfg(unix)]
fn make_alias(file: &Path, alias: &Path) -> std::io::Result<()> {
    std::os::unix::fs::symlink(file, alias)
}

/// Making a link takes a privilege on Windows.
#[cfg(not(unix))]
fn make_alias(file: &Path, alias: &Path) -> std::io::Result<()> {
    std::fs::copy(file, alias).map(drop)
}
