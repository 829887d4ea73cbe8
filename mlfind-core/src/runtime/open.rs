//! Opens one library, with the neighbours that it needs.

use std::path::{Path, PathBuf};

use super::os::Handle;
use crate::{
    Environment, Reason,
    binary::{SharedLibrary, object, system_loader},
    files::same_file,
    sdk::Sdk,
    search::dependencies,
    shell,
};

pub(super) fn open(
    sdk: &Sdk,
    env: &Environment,
    library: &SharedLibrary,
) -> Result<Handle, Reason> {
    // A second copy would load, and then bind to the first one's libraries.
    if let Some(handle) = Handle::loaded(library.loader_name()) {
        let loaded = handle.path();
        return if is_same_copy(library, &loaded, env) {
            Ok(handle)
        } else {
            Err(Reason::OtherCopyInUse(loaded))
        };
    }
    let mut neighbours =
        Neighbours { env, folders: Vec::new(), seen: Vec::new(), displaced: Vec::new() };
    if !system_loader::is_default_dir(env, library.dir()) {
        neighbours.folders.push(library.dir().to_owned());
        neighbours.folders.extend(dependencies::dirs(library, sdk, env));
    }
    neighbours.load(&library.dynamic.needed);
    prepare_bare_names(library, &dependencies::plugins(library, sdk, env));
    Handle::open(&library.path).map_err(|error| neighbours.explain(&library.path, error))
}

/// Opens a library that only the system loader can find.
pub(super) fn by_system_loader(name: &Path) -> Result<Handle, Reason> {
    Handle::open(name).map_err(|error| unloadable(name, error))
}

/// Picks a missing dependency out of glibc's or musl's message.
fn unloadable(library: &Path, error: String) -> Reason {
    let glibc = error.split_once(": cannot open shared object file: No such file");
    let musl = || error.strip_prefix("Error loading shared library ")?.split_once(": No such file");
    match glibc.or_else(musl) {
        Some((file, _)) if Path::new(file) != library => Reason::MissingDependency(file.to_owned()),
        _ => Reason::Unloadable(error),
    }
}

/// Sees to it that `library` gets these files when it asks for them by name. Where that fails, the
/// library's own error says which it lacks, if it ever needs one.
#[cfg(target_os = "linux")]
fn prepare_bare_names(library: &SharedLibrary, files: &[PathBuf]) {
    let mut folders: Vec<_> = files.iter().filter_map(|it| Some(it.parent()?.to_owned())).collect();
    folders.dedup();
    if !folders.is_empty() {
        super::search_path::load_with(&library.path, &folders);
    }
}

/// Windows takes a DLL of that file name that the process already has.
#[cfg(not(target_os = "linux"))]
fn prepare_bare_names(_: &SharedLibrary, files: &[PathBuf]) {
    files.iter().for_each(|file| drop(Handle::open(file)));
}

/// Whether `library` is the file at `other`, or a wheel's copy of it under another name.
pub(super) fn is_same_copy(library: &SharedLibrary, other: &Path, env: &Environment) -> bool {
    let size = |path: &Path| path.metadata().ok().map(|metadata| metadata.len());
    let has_same_soname = || {
        let dynamic = object::inspect(other, env.target());
        dynamic.is_ok_and(|it| it.soname.is_some() && it.soname == library.dynamic.soname)
    };
    let is_beside_it = other.parent().is_some_and(|folder| same_file(folder, library.dir()));
    same_file(&library.path, other)
        || is_beside_it && size(other) == size(&library.path) && has_same_soname()
}

/// Libraries that the install ships for itself. Many have no rpath to find them by, but the system
/// loader takes one that is already in the process.
struct Neighbours<'a> {
    env: &'a Environment,
    folders: Vec<PathBuf>,
    seen: Vec<String>,
    /// The install's own file, and the one that the process had already.
    displaced: Vec<(PathBuf, PathBuf)>,
}

impl Neighbours<'_> {
    fn load(&mut self, needed: &[String]) {
        for name in needed.iter().filter(|name| !name.contains('/')) {
            if self.seen.contains(name) {
                continue;
            }
            self.seen.push(name.clone());
            let mut files = self.folders.iter().map(|folder| folder.join(name));
            let Some((dynamic, own)) =
                files.find_map(|it| Some((object::inspect(&it, self.env.target()).ok()?, it)))
            else {
                continue;
            };
            match Handle::loaded(name).map(Handle::path) {
                Some(other) if same_file(&other, &own) => {}
                Some(other) => self.displaced.push((own, other)),
                None => {
                    self.load(&dynamic.needed);
                    // If this matters, the main library fails too, and its message names the cause.
                    let _ = Handle::open(&own);
                }
            }
        }
    }

    fn explain(&self, library: &Path, error: String) -> Reason {
        let culprit =
            self.displaced.iter().find(|(_, other)| error.starts_with(&*other.to_string_lossy()));
        let Some((own, other)) = culprit else { return unloadable(library, error) };
        Reason::Unusable(format!(
            "does not load: {error}\n\
             It needs its own {}, and the process had loaded the older {} before.\n\
             Call load() before anything else loads that one, or start the program with\n  \
             LD_PRELOAD={}",
            own.display(),
            other.display(),
            shell::word(own),
        ))
    }
}
