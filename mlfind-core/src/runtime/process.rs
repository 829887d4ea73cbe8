//! What the running program knows about itself.

use std::{
    env,
    ffi::{CStr, c_int, c_void},
    mem,
    path::{Path, PathBuf},
    ptr::NonNull,
    sync::OnceLock,
};

use super::os::{self, Handle};
use crate::{
    Environment,
    binary::{object, system_loader},
    files::{filtered, name_of, real, same_file},
    search::context::{HostPython, Program},
};

pub(super) fn describe() -> Program {
    let (loaded, (module, executable)) = (os::loaded_paths(), own_files());
    Program { python: host_python(&loaded), loaded, module, executable, ..Program::default() }
}

/// Returns the shared library that contains this code (`None` if the executable does), and the
/// executable.
fn own_files() -> (Option<PathBuf>, Option<PathBuf>) {
    let executable = env::current_exe().ok().map(|it| real(&it));
    // A relative path is relative to a directory that the process may have left.
    let module = os::module_of(describe as *const c_void).filter(|module| {
        module.is_absolute() && executable.as_ref().is_none_or(|it| !same_file(it, module))
    });
    (module, executable)
}

/// The `DT_RPATH` and `DT_RUNPATH` directories that the system loader searches when this code calls
/// it. On Windows, the directories of the module and the executable take the place of `DT_RPATH`.
pub(super) fn search_paths() -> (Vec<PathBuf>, Vec<PathBuf>) {
    static PATHS: OnceLock<(Vec<PathBuf>, Vec<PathBuf>)> = OnceLock::new();
    PATHS.get_or_init(read_search_paths).clone()
}

fn read_search_paths() -> (Vec<PathBuf>, Vec<PathBuf>) {
    let of = |file: Option<PathBuf>| Some(object::dynamic(file.as_ref()?)?.search_paths(&file?));
    let (module, executable) = own_files();
    if cfg!(windows) {
        let dirs = module.iter().chain(&executable).filter_map(|file| file.parent());
        return (dirs.map(Path::to_owned).collect(), Vec::new());
    }
    match (of(module), of(executable).unwrap_or_default()) {
        // A module inherits only the executable's `DT_RPATH`.
        (Some((own, runpath)), (inherited, _)) => ([own, inherited].concat(), runpath),
        (None, paths) => paths,
    }
}

/// Returns the already loaded library that the system loader would reuse for the soname `name`.
pub(super) fn loaded_as(name: &str, env: &Environment) -> Option<Handle> {
    if cfg!(windows) {
        return Handle::loaded(name.as_ref());
    }
    if let Some(path) = os::loaded_paths().iter().find(|path| name_of(path) == name) {
        return Handle::loaded(path.as_os_str());
    }
    // A library may be loaded under another file name. Asking for it makes the system loader open the
    // files on its path, and block on a named pipe.
    let (rpath, runpath) = &env.program_paths;
    let mut dirs = system_loader::listed_dirs(env, rpath, runpath);
    dirs.extend(system_loader::relative_dirs(env));
    let would_block =
        dirs.iter().any(|dir| dir.join(name).metadata().is_ok_and(|it| !it.is_file()));
    if would_block { None } else { Handle::loaded(name.as_ref()) }
}

pub(crate) fn loaded_path(name: &str, env: &Environment) -> Option<PathBuf> {
    loaded_as(name, env).map(Handle::path)
}

/// The interpreter that this process runs, if any. None of these reads needs Python's global lock.
fn host_python(loaded: &[PathBuf]) -> Option<HostPython> {
    let pythons = filtered(loaded.to_vec(), &mut |path| {
        let name = name_of(path).to_ascii_lowercase();
        name.starts_with("libpython3") || name.starts_with("python3") || name == "python"
    });
    let symbol = |name: &CStr| {
        let in_library = |path: &PathBuf| Handle::loaded(path.as_os_str())?.symbol(name);
        Handle::program()
            .and_then(|it| it.symbol(name))
            .or_else(|| pythons.iter().find_map(in_library))
    };

    // SAFETY: this is the function's type in Python's stable ABI. It returns null before Python is
    // initialised, and afterwards a string that lives as long as the interpreter.
    let executable = unsafe {
        type Get = unsafe extern "C" fn() -> *const os::WideChar;
        let text = mem::transmute::<NonNull<c_void>, Get>(symbol(c"Py_GetProgramFullPath")?)();
        text.as_ref()?;
        let len = (0..).take_while(|at| *text.add(*at) != 0).count();
        os::path_from_wide(std::slice::from_raw_parts(text, len))
    };
    // SAFETY: in Python versions that still export these flags, they are `int`s that Python sets
    // only at startup.
    let is_set =
        |name| symbol(name).is_some_and(|flag| unsafe { flag.cast::<c_int>().read() } != 0);
    executable.is_absolute().then(|| HostPython {
        executable,
        reads_variables: !is_set(c"Py_IgnoreEnvironmentFlag"),
        has_user_site: !is_set(c"Py_NoUserSiteDirectory"),
    })
}
