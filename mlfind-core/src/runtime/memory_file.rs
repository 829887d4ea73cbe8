//! A file in memory that `dlopen` can open by a path.

use std::{
    ffi::{c_char, c_int, c_uint, c_void},
    fs::{self, File},
    io::Write,
    mem,
    os::fd::FromRawFd,
    path::PathBuf,
};

use super::os::global_symbol;

/// Creates an in-memory file with these contents, which lasts as long as the process, and returns
/// its path. Returns `None` if the system has no `memfd_create` or no `/proc`.
pub fn memory_file(contents: &[u8]) -> Option<PathBuf> {
    with_memory_file(contents, Some)
}

/// Creates an in-memory file, and passes its path to `open`. The file is closed if `open` fails.
pub(super) fn with_memory_file<T>(
    contents: &[u8],
    open: impl FnOnce(PathBuf) -> Option<T>,
) -> Option<T> {
    // A debugger opens each library by its path, and would take `/proc/self` for its own process.
    let process = fs::canonicalize("/proc/self").ok()?;
    // `memfd_create` is looked up at run time so that programs still link against a glibc older
    // than 2.27.
    type Create = unsafe extern "C" fn(*const c_char, c_uint) -> c_int;
    let create = global_symbol(c"memfd_create")?.as_ptr();
    // SAFETY: that is its signature in `sys/mman.h`, and the name is a C string.
    let descriptor = unsafe {
        mem::transmute::<*mut c_void, Create>(create)(c"mlfind".as_ptr(), libc::MFD_CLOEXEC)
    };
    // SAFETY: the descriptor is new, and ours.
    let mut file = (descriptor >= 0).then(|| unsafe { File::from_raw_fd(descriptor) })?;
    file.write_all(contents).ok()?;
    let opened = open(process.join(format!("fd/{descriptor}")))?;
    // Keep the descriptor open. glibc remembers the path, so if the descriptor's number were reused
    // for another library, `dlopen` would return this library instead.
    mem::forget(file);
    Some(opened)
}
