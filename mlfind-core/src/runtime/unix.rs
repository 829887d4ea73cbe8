//! `dlopen` and related functions.

use std::{
    error::Error,
    ffi::{CStr, OsStr, c_char, c_int, c_void},
    mem::{self, ManuallyDrop},
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    ptr::NonNull,
};

use libloading::os::unix::{Library, RTLD_LAZY, RTLD_LOCAL, RTLD_NOW};

/// C's `wchar_t`.
pub(super) type WideChar = libc::wchar_t;

/// An open library. It is never closed, because some SDKs crash at exit after being unloaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Handle(*mut c_void);

// SAFETY: `dlsym` may be called with one handle from any thread, and nothing closes it.
unsafe impl Send for Handle {}
// SAFETY: as for `Send`.
unsafe impl Sync for Handle {}

impl Handle {
    /// `RTLD_LOCAL` hides the library's symbols from other libraries. `RTLD_NOW` reports an
    /// unresolved symbol here instead of crashing at a later call.
    pub(super) fn open(path: &Path) -> Result<Self, String> {
        Self::with_flags(path.as_os_str(), RTLD_NOW | RTLD_LOCAL)
            .map_err(|error| error.source().unwrap_or(&error).to_string())
    }

    /// The executable, with the libraries in its global scope.
    pub(super) fn program() -> Option<Self> {
        Some(Self(Library::this().into_raw()))
    }

    /// The library of this soname or path, if the process has it.
    pub(super) fn loaded(name: &OsStr) -> Option<Self> {
        Self::with_flags(name, RTLD_LAZY | RTLD_LOCAL | libc::RTLD_NOLOAD).ok()
    }

    pub(super) fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the handle came from `into_raw`, and `ManuallyDrop` keeps it open.
        let library = ManuallyDrop::new(unsafe { Library::from_raw(self.0) });
        // SAFETY: any symbol can be taken as an untyped address.
        NonNull::new(unsafe { library.get::<*mut c_void>(name) }.ok()?.into_raw())
    }

    pub(super) fn path(self) -> PathBuf {
        loaded_paths()
            .into_iter()
            .find(|path| Self::loaded(path.as_os_str()) == Some(self))
            .unwrap_or_default()
    }

    fn with_flags(name: &OsStr, flags: c_int) -> Result<Self, libloading::Error> {
        // SAFETY: this runs the library's initialisers, as linking to it would. The callers open only
        // what the user, the build or the system's own configuration points to.
        unsafe { Library::open(Some(name), flags) }.map(|library| Self(library.into_raw()))
    }
}

/// Returns the global definition of `name`, which overrides an ELF library's own definition.
pub(super) fn global_symbol(name: &CStr) -> Option<NonNull<c_void>> {
    // Mach-O binds each name to one library.
    if cfg!(target_vendor = "apple") { None } else { Handle::program()?.symbol(name) }
}

/// The executable or shared library that holds this address.
pub(super) fn module_of(address: *const c_void) -> Option<PathBuf> {
    // SAFETY: `Dl_info` is all pointers, so zeros are valid. `dladdr` takes any address, and gives a
    // name that lives as long as the module.
    unsafe {
        let mut info = mem::zeroed::<libc::Dl_info>();
        if libc::dladdr(address, &mut info) == 0 { None } else { path_at(info.dli_fname) }
    }
}

/// A path as Python decodes it. A lone surrogate stands for a byte that isn't valid UTF-8.
pub(super) fn path_from_wide(text: &[WideChar]) -> PathBuf {
    let mut bytes = Vec::new();
    for code in text {
        let code = u32::from_ne_bytes(code.to_ne_bytes());
        match char::from_u32(code) {
            Some(c) => bytes.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
            None => bytes.push(code as u8),
        }
    }
    OsStr::from_bytes(&bytes).into()
}

/// Whether the program runs with more privileges than the user who set its variables, as a set-uid
/// program does.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub(super) fn is_privileged() -> bool {
    // SAFETY: `getauxval` takes any key.
    unsafe { libc::getauxval(libc::AT_SECURE) != 0 }
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
pub(super) fn is_privileged() -> bool {
    // SAFETY: `issetugid` has no precondition.
    unsafe { libc::issetugid() != 0 }
}

/// The shared libraries in the process.
#[cfg(not(target_vendor = "apple"))]
pub(super) fn loaded_paths() -> Vec<PathBuf> {
    unsafe extern "C" fn visit(
        info: *mut libc::dl_phdr_info,
        _: usize,
        paths: *mut c_void,
    ) -> c_int {
        // SAFETY: `paths` is the vector below, and `info` and its name are valid during this call.
        unsafe {
            if let Some(path) = path_at((*info).dlpi_name) {
                (*paths.cast::<Vec<PathBuf>>()).push(path);
            }
        }
        0
    }
    let mut paths = Vec::<PathBuf>::new();
    // SAFETY: `visit` runs only during this call, while nothing else uses `paths`.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut paths).cast()) };
    paths
}

#[cfg(target_vendor = "apple")]
pub(super) fn loaded_paths() -> Vec<PathBuf> {
    // The `libc` crate has deprecated its declarations of these two.
    // SAFETY: these are their signatures in `mach-o/dyld.h`. An index past the end gives null.
    unsafe extern "C" {
        safe fn _dyld_image_count() -> u32;
        safe fn _dyld_get_image_name(index: u32) -> *const c_char;
    }
    // SAFETY: dyld owns the names, and keeps them while their images are loaded.
    (0.._dyld_image_count())
        .filter_map(|index| unsafe { path_at(_dyld_get_image_name(index)) })
        .collect()
}

/// # Safety
///
/// `name` is null or a C string.
unsafe fn path_at(name: *const c_char) -> Option<PathBuf> {
    if name.is_null() {
        return None;
    }
    // SAFETY: the caller guarantees that a non-null `name` is a C string.
    match unsafe { CStr::from_ptr(name) }.to_bytes() {
        // The program itself has an empty name.
        [] => None,
        bytes => Some(OsStr::from_bytes(bytes).into()),
    }
}
