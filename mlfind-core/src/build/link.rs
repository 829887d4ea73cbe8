//! Converts a link plan to Cargo directives.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use super::{Error, Script};
use crate::{
    Environment, Os,
    binary::object::is_same_dll,
    files::{name_of, read_text},
    link::{self, ArchiveKind, Item, LinkPlan},
    search::Install,
};

impl Script {
    /// Links what the plan lists, by exact file.
    ///
    /// The linker gets a symlink under `OUT_DIR`, never the library's directory. With a shared
    /// directory such as `/usr/local/lib` on its search path, the linker would take other crates'
    /// libraries from there too.
    pub(super) fn link(&mut self, plan: &LinkPlan) -> Result<(), Error> {
        let is_apple = self.env().target().os() == Os::Apple;
        for item in &plan.items {
            // `cargo run` puts the symlink's directory on the loader's path. If the symlink were
            // named after the soname, the library would be loaded from there, away from its
            // dependencies, and only under Cargo. A library with no soname keeps its name, because
            // the program records the name that the linker was given.
            let (file, alias, kind) = match item {
                // rustc passes a `+verbatim` name to Apple's linker as `-l<name>`, which adds `lib` again.
                Item::Shared { file, name, .. } if is_apple => {
                    self.link_library(
                        &self.alias(file, &format!("link/libmlfind_{name}.dylib"))?,
                        "dylib",
                        &format!("mlfind_{name}"),
                    )?;
                    continue;
                }
                Item::Shared { file, name, has_soname: true } => {
                    (file, format!("libmlfind_{name}.so"), "dylib:+verbatim")
                }
                Item::Shared { file, .. } | Item::ImportLibrary(file) => {
                    (file, name_of(file).to_owned(), "dylib:+verbatim")
                }
                Item::Archive(file, kind) => (file, name_of(file).to_owned(), archive_kind(*kind)),
                Item::Framework(name) => {
                    self.link_system_library(format!("framework={name}"))?;
                    continue;
                }
                Item::System(name) => {
                    self.link_system_library(name)?;
                    continue;
                }
            };
            self.link_library(&self.alias(file, &format!("link/{alias}"))?, kind, &alias)?;
        }
        self.offer_dlls(&plan.dlls)?;
        for install in &plan.dependencies {
            self.watch_install(install)?;
        }
        self.watch_search_inputs();
        self.rpath(&plan.rpath)
    }

    /// Links an install's static libraries after everything linked so far, which may depend on
    /// them.
    ///
    /// # Errors
    ///
    /// Fails if an archive's path can't be written in a Cargo directive.
    pub fn link_archives_last(&mut self, install: &Install) -> Result<(), Error> {
        let mut plan = LinkPlan::default();
        plan.add_late_archives(install);
        self.link(&plan)
    }

    /// Puts DLLs where `cargo run` and `cargo test` find them: Cargo adds a search directory to `PATH`
    /// if it is inside the target directory.
    fn offer_dlls(&mut self, dlls: &[PathBuf]) -> Result<(), Error> {
        let Some(first) = dlls.first() else { return Ok(()) };
        let below = format!("dlls/{}", name_of(first));
        let dir = self.out_dir().join(&below);
        // An earlier install's DLLs would shadow the DLLs on `PATH`. Windows doesn't delete DLLs
        // that are in use.
        let _ = fs::remove_dir_all(&dir);
        for dll in dlls {
            if !is_same_dll(dll, &dir.join(name_of(dll))) {
                self.alias(dll, &format!("{below}/{}", name_of(dll)))?;
            }
        }
        self.link_search(&dir)
    }

    fn link_library(&mut self, alias: &Path, kind: &str, name: &str) -> Result<(), Error> {
        self.link_search(alias.parent().unwrap_or(alias))?;
        self.link_system_library(format!("{kind}={name}"))
    }

    /// Gives `file` a second name under `OUT_DIR`.
    fn alias(&self, file: &Path, name: &str) -> Result<PathBuf, Error> {
        self.create(name, |alias| make_alias(file, alias))
    }

    /// Adds these directories to the rpath of this package's own executables.
    fn rpath(&mut self, dirs: &[PathBuf]) -> Result<(), Error> {
        for argument in &link::rpath_arguments(dirs, self.env().target())? {
            self.link_argument(argument)?;
        }
        Ok(())
    }
}

fn archive_kind(kind: ArchiveKind) -> &'static str {
    match kind {
        ArchiveKind::Ordinary => "static:+verbatim",
        // The archive may be gigabytes, which bundling would copy into the rlib.
        ArchiveKind::Whole => "static:+verbatim,-bundle,+whole-archive",
        // If bundled into the rlib, the archive would come too early on GNU ld's command line.
        ArchiveKind::Late => "static:+verbatim,-bundle",
    }
}

/// Returns the rpath directories for a program that is linked to the install's shared libraries.
///
/// # Errors
///
/// Fails if no file is named after a library's soname, which is the name that the program would ask
/// for.
pub fn rpath_for(install: &Install, env: &Environment) -> Result<Vec<PathBuf>, Error> {
    Ok(link::rpath_for(install, env)?)
}

/// Applies each dependency's `DEP_MLFIND_<SDK>_RPATH`.
pub(super) fn inherit_rpaths(script: &mut Script) -> Result<(), Error> {
    let (mut dirs, mut has_dependency) = (Vec::new(), false);
    for (name, list) in script.env().variables() {
        let Some(key) = name.to_str().and_then(|it| it.strip_prefix("DEP_MLFIND_")) else {
            continue;
        };
        has_dependency |= key.ends_with("_LINK");
        if key.ends_with("_RPATH") {
            dirs.extend(env::split_paths(list).filter(|dir| dir.is_absolute()));
        }
    }
    if !has_dependency {
        script.warning(format!(
            "build::rpath() has no effect, because Cargo passes it only what a direct dependency found. \
             Add the -sys crate with `cargo add {}`.",
            locked_sys_crates(script.env()).unwrap_or_else(|| "mlfind-<sdk>-sys".to_owned())
        ));
    }
    script.rpath(&dirs)
}

/// The names of our `-sys` crates in the package's `Cargo.lock`.
fn locked_sys_crates(env: &Environment) -> Option<String> {
    let mut dirs = Path::new(env.raw("CARGO_MANIFEST_DIR")?).ancestors();
    let lock = dirs.find_map(|dir| read_text(&dir.join("Cargo.lock")).ok())?;
    let mut ours = Vec::new();
    for line in lock.lines() {
        let name = line.strip_prefix("name = ").unwrap_or_default().trim_matches('"');
        if name.starts_with("mlfind-") && name.ends_with("-sys") {
            ours.push(name);
        }
    }
    (!ours.is_empty()).then(|| ours.join(" "))
}

#[cfg(unix)]
fn make_alias(file: &Path, alias: &Path) -> std::io::Result<()> {
    std::os::unix::fs::symlink(file, alias)
}

/// On Windows, creating a symlink requires a privilege, and a hard link can't cross drives.
#[cfg(not(unix))]
fn make_alias(file: &Path, alias: &Path) -> std::io::Result<()> {
    fs::hard_link(crate::files::real(file), alias).or_else(|_| fs::copy(file, alias).map(drop))
}
