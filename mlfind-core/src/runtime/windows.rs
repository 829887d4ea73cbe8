//! `LoadLibraryExW` and related functions.

use std::{
    error::Error,
    ffi::{CStr, OsStr, OsString, c_void},
    mem::ManuallyDrop,
    os::windows::ffi::OsStringExt,
    path::{self, Path, PathBuf},
    ptr::NonNull,
};

use libloading::os::windows::{
    LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR, Library,
};

/// The longest path that Windows has, in UTF-16 units.
const MAX_PATH: usize = 32_768;
const MAX_MODULES: usize = 4096;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetCurrentProcess() -> isize;
    fn GetModuleHandleExW(flags: u32, address: *const c_void, module: *mut isize) -> i32;
    fn GetModuleFileNameW(module: isize, name: *mut u16, len: u32) -> u32;
    fn K32EnumProcessModules(
        process: isize,
        modules: *mut isize,
        bytes: u32,
        needed: *mut u32,
    ) -> i32;
}

/// C's `wchar_t`.
pub(super) type WideChar = u16;

/// An open library. It is never closed, because some SDKs crash at exit after being unloaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Handle(isize);

impl Handle {
    /// Opens the DLL with flags that exclude the current directory and `PATH` from the search, for
    /// its dependencies too.
    pub(super) fn open(path: &Path) -> Result<Self, String> {
        // `LoadLibraryExW` takes no forward slashes.
        let (path, beside) = match path::absolute(path) {
            Ok(whole) if path.is_absolute() => (whole, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR),
            _ => (path.to_owned(), 0),
        };
        // SAFETY: this runs the library's initialisers, as linking to it would. The callers open only
        // what the user, the build or the system's own configuration points to.
        match unsafe { Library::load_with_flags(path, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | beside) } {
            Ok(library) => Ok(Self(library.into_raw())),
            Err(error) => Err(error.source().unwrap_or(&error).to_string()),
        }
    }

    /// The executable.
    pub(super) fn program() -> Option<Self> {
        Library::this().ok().map(|library| Self(library.into_raw()))
    }

    /// The library of this name or path, if the process has it.
    pub(super) fn loaded(name: &OsStr) -> Option<Self> {
        Library::open_already_loaded(name).ok().map(|library| Self(library.into_raw()))
    }

    pub(super) fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the handle came from `into_raw`, and `ManuallyDrop` keeps it open.
        let library = ManuallyDrop::new(unsafe { Library::from_raw(self.0) });
        // SAFETY: any symbol can be taken as an untyped address.
        NonNull::new(unsafe { library.get::<*mut c_void>(name) }.ok()?.as_raw_ptr())
    }

    pub(super) fn path(self) -> PathBuf {
        let mut name = vec![0; MAX_PATH];
        // SAFETY: the buffer is as long as we say.
        let len = unsafe { GetModuleFileNameW(self.0, name.as_mut_ptr(), MAX_PATH as u32) };
        path_from_wide(&name[..len as usize])
    }
}

/// The executable or DLL that holds this address.
pub(super) fn module_of(address: *const c_void) -> Option<PathBuf> {
    const UNCHANGED_REFCOUNT: u32 = 2;
    const FROM_ADDRESS: u32 = 4;
    let mut module = 0;
    // SAFETY: with these flags the function accepts any address, and only writes the handle.
    let is_found =
        unsafe { GetModuleHandleExW(FROM_ADDRESS | UNCHANGED_REFCOUNT, address, &mut module) };
    (is_found != 0).then(|| Handle(module).path())
}

pub(super) fn path_from_wide(text: &[WideChar]) -> PathBuf {
    OsString::from_wide(text).into()
}

/// PE binds each name to one DLL.
pub(super) fn global_symbol(_: &CStr) -> Option<NonNull<c_void>> {
    None
}

pub(super) fn is_privileged() -> bool {
    false
}

/// The DLLs in the process.
pub(super) fn loaded_paths() -> Vec<PathBuf> {
    let (mut modules, mut bytes) = (vec![0; MAX_MODULES], 0);
    let room = size_of_val(modules.as_slice()) as u32;
    // SAFETY: the buffer is as long as we say. After a failure `bytes` is still 0.
    unsafe { K32EnumProcessModules(GetCurrentProcess(), modules.as_mut_ptr(), room, &mut bytes) };
    modules.truncate(bytes as usize / size_of::<isize>());
    modules.into_iter().map(|module| Handle(module).path()).collect()
}
