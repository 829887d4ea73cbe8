//! `dlopen` and its kin.
//!
//! The few C declarations are written out, since the `libc` crate would take longer to compile
//! than this whole module tree.

use std::{
    error::Error,
    ffi::{CStr, OsStr, c_char, c_int, c_void},
    mem::ManuallyDrop,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    ptr::NonNull,
};

use libloading::os::unix::{Library, RTLD_LAZY, RTLD_LOCAL, RTLD_NOW};

use crate::Environment;

const RTLD_NOLOAD: c_int = if cfg!(target_vendor = "apple") {
    0x10
} else if cfg!(any(target_os = "freebsd", target_os = "netbsd", target_os = "dragonfly")) {
    0x2000
} else if cfg!(any(target_arch = "mips", target_arch = "mips64")) && cfg!(target_env = "gnu") {
    0x8
} else {
    0x4
};

/// An open library. It is never closed: some SDKs crash at exit after that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Handle(*mut c_void);

// SAFETY: `dlsym` may be called with one handle from any thread, and nothing closes it.
unsafe impl Send for Handle {}
// SAFETY: as for `Send`.
unsafe impl Sync for Handle {}

impl Handle {
    /// Local scope keeps its symbols from other libraries. Binding now turns what would be a crash
    /// at some later call into an error here.
    pub(super) fn open(path: &Path) -> Result<Self, String> {
        Self::with_flags(path.as_os_str(), RTLD_NOW | RTLD_LOCAL)
            .map_err(|error| error.source().unwrap_or(&error).to_string())
    }

    /// The library of this soname or path, if the process has it.
    pub(super) fn loaded(name: impl AsRef<OsStr>) -> Option<Self> {
        Self::with_flags(name.as_ref(), RTLD_LAZY | RTLD_LOCAL | RTLD_NOLOAD).ok()
    }

    pub(super) fn symbol(self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the handle came from `into_raw`, and `ManuallyDrop` keeps it open.
        let library = ManuallyDrop::new(unsafe { Library::from_raw(self.0) });
        // SAFETY: any symbol can be taken as an untyped address.
        NonNull::new(unsafe { library.get::<*mut c_void>(name) }.ok()?.into_raw())
    }

    pub(super) fn path(self) -> PathBuf {
        loaded_paths().into_iter().find(|path| Self::loaded(path) == Some(self)).unwrap_or_default()
    }

    fn with_flags(name: &OsStr, flags: c_int) -> Result<Self, libloading::Error> {
        // SAFETY: this runs the library's initialisers, as linking to it would. The callers open only
        // what the user, the build or the system's own configuration points to.
        unsafe { Library::open(Some(name), flags) }.map(|library| Self(library.into_raw()))
    }
}

/// The definition that ELF libraries get for this name, in place of any of their own.
pub(super) fn global_symbol(name: &CStr) -> Option<NonNull<c_void>> {
    // Mach-O binds each name to one library.
    let program = (!cfg!(target_vendor = "apple")).then(|| Handle(Library::this().into_raw()));
    program?.symbol(name)
}

/// Whether `dlopen` with a bare name could take a file from the current folder.
pub(super) fn bare_names_reach_current_folder(env: &Environment) -> bool {
    // An empty entry, as `LD_LIBRARY_PATH=$LD_LIBRARY_PATH:/x` leaves, is the current folder to glibc.
    let list = env.raw("LD_LIBRARY_PATH").filter(|list| !list.is_empty());
    let mut entries =
        list.into_iter().flat_map(|list| list.as_bytes().split(|byte| b":;".contains(byte)));
    cfg!(target_vendor = "apple") || entries.any(|entry| !entry.starts_with(b"/"))
}

/// Whether the program runs with rights that the user who set its variables lacks.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub(super) fn is_privileged() -> bool {
    use std::ffi::c_ulong;

    const AT_SECURE: c_ulong = 23;
    // SAFETY: this is its signature in `sys/auxv.h`, and it takes any key.
    unsafe extern "C" {
        safe fn getauxval(key: c_ulong) -> c_ulong;
    }
    getauxval(AT_SECURE) != 0
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
pub(super) fn is_privileged() -> bool {
    // SAFETY: this is its signature in `unistd.h`, and it has no precondition.
    unsafe extern "C" {
        safe fn issetugid() -> c_int;
    }
    issetugid() != 0
}

/// The shared libraries in the process.
#[cfg(not(target_vendor = "apple"))]
pub(super) fn loaded_paths() -> Vec<PathBuf> {
    /// How every system's `dl_phdr_info` starts.
    #[repr(C)]
    struct Info {
        address: usize,
        name: *const c_char,
    }
    type Visit = unsafe extern "C" fn(&Info, usize, *mut c_void) -> c_int;
    unsafe extern "C" {
        fn dl_iterate_phdr(visit: Visit, data: *mut c_void) -> c_int;
    }
    unsafe extern "C" fn visit(info: &Info, _: usize, paths: *mut c_void) -> c_int {
        // SAFETY: `paths` is the vector below, and the name is valid during this call.
        unsafe { (*paths.cast::<Vec<PathBuf>>()).extend(path_at(info.name)) };
        0
    }
    let mut paths = Vec::<PathBuf>::new();
    // SAFETY: `visit` runs only during this call, while nothing else uses `paths`.
    unsafe { dl_iterate_phdr(visit, (&raw mut paths).cast()) };
    paths
}

#[cfg(target_vendor = "apple")]
pub(super) fn loaded_paths() -> Vec<PathBuf> {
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
    // SAFETY: the caller's promise.
    let name = (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) })?;
    // The program itself has an empty name.
    (!name.is_empty()).then(|| OsStr::from_bytes(name.to_bytes()).into())
}
