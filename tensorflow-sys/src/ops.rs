//! Loads custom ops that a build script has compiled.
//!
//! `env!("<NAME>_OP")` is a path in `OUT_DIR`, which `cargo install` deletes and which doesn't exist on
//! other machines. Embed the file so that the program doesn't depend on that path:
//!
//! ```text
//! unsafe { tensorflow_sys::ops::load(include_bytes!(env!("AFFINE_OP"))) }?;
//! ```

use std::{
    env,
    ffi::{CStr, CString},
    fs::{self, File},
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::Path,
    sync::{Mutex, PoisonError},
};

use crate::{LoadError, bindings::*};

/// Loads TensorFlow, and then registers the ops and kernels of `library`, which is the contents of a
/// shared library. Loading the same bytes again does nothing.
///
/// On Linux the library is loaded from memory. On other systems, or without `/proc`, it is written to a
/// temporary file first.
///
/// # Safety
///
/// `library` must be an op library built for the loaded TensorFlow. Loading it runs its initialisers.
///
/// # Errors
///
/// Fails if TensorFlow or the library can't be loaded, for example because the library was built for
/// another release.
pub unsafe fn load(library: &'static [u8]) -> Result<(), LoadError> {
    // TensorFlow tells libraries apart by their paths, and refuses to register an op twice.
    static LOADED: Mutex<Vec<&[u8]>> = Mutex::new(Vec::new());
    let tensorflow = crate::load()?;
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    if loaded.contains(&library) {
        return Ok(());
    }
    // SAFETY: the caller's promise.
    let outcome = with_file(library, |path| unsafe { load_file(path) }).map_err(|error| {
        LoadError::other(format!(
            "the custom op can't be written to {}: {error}\nSet TMPDIR to a writable directory.",
            env::temp_dir().display()
        ))
    })?;
    outcome.map_err(|message| {
        LoadError::other(format!(
            "the custom op can't be loaded into {tensorflow}\n  {message}\n\
             A C++ op loads only in the release that it was built for. If the release has changed, rebuild the program."
        ))
    })?;
    loaded.push(library);
    Ok(())
}

/// Calls `open` with the path of a file that holds `contents`. No path is used twice in a process.
fn with_file<T>(contents: &[u8], open: impl FnOnce(&Path) -> T) -> io::Result<T> {
    #[cfg(target_os = "linux")]
    if let Some(path) = mlfind_core::internal::memory_file(contents) {
        return Ok(open(&path));
    }
    with_temporary_file(contents, open)
}

fn with_temporary_file<T>(contents: &[u8], open: impl FnOnce(&Path) -> T) -> io::Result<T> {
    let path = env::temp_dir().join(format!("op-{:016x}.so", RandomState::new().hash_one(0)));
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
    let written = options.write(true).create_new(true).open(&path)?.write_all(contents);
    let opened = written.map(|()| open(&path));
    // The op is registered by now, so a file that can't be removed is no reason to fail.
    let _ = fs::remove_file(&path);
    opened
}

/// # Safety
///
/// As for [`load`].
unsafe fn load_file(path: &Path) -> Result<(), String> {
    let path = CString::new(path.as_os_str().as_encoded_bytes()).map_err(|it| it.to_string())?;
    // SAFETY: the status is ours, and its message is copied before it is deleted. Deleting the handle
    // frees only the list of ops, and leaves the library loaded.
    unsafe {
        let status = TF_NewStatus();
        let handle = TF_LoadLibrary(path.as_ptr(), status);
        let message = CStr::from_ptr(TF_Message(status)).to_string_lossy().into_owned();
        TF_DeleteStatus(status);
        if handle.is_null() {
            return Err(message);
        }
        TF_DeleteLibraryHandle(handle);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_temporary_file_has_a_new_path_and_is_removed() {
        let read = |path: &Path| (path.to_owned(), fs::read(path).unwrap());
        let [first, second] = [b"1st", b"2nd"].map(|it| with_temporary_file(it, read).unwrap());
        assert_eq!([first.1, second.1], [b"1st", b"2nd"]);
        assert!(first.0 != second.0 && !first.0.exists() && !second.0.exists());
    }
}
