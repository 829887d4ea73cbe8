//! The loaders of all the `-sys` crates in this program.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Loader;

static LOADERS: Mutex<Vec<&'static Loader>> = Mutex::new(Vec::new());
static LOADING: Mutex<()> = Mutex::new(());

/// Makes a loader known to the others. Each crate calls this before `main`, through `register_loader!`.
pub fn register(loader: &'static Loader) {
    LOADERS.lock().unwrap_or_else(PoisonError::into_inner).push(loader);
}

pub(super) fn loaders() -> Vec<&'static Loader> {
    LOADERS.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

/// Returns the lock that is held while any SDK loads, because the libraries that one SDK loads
/// affect which copies another SDK gets.
pub(super) fn lock() -> MutexGuard<'static, ()> {
    LOADING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Registers the calling crate's `LOADER` when the program starts.
///
/// Only ELF systems need registration: elsewhere, two libraries with one name can share a process,
/// or their dependencies aren't read. The section's priority makes this run before the user's own
/// constructors.
#[doc(hidden)]
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! register_loader {
    () => {
        #[cfg(all(unix, not(target_vendor = "apple")))]
        const _: () = {
            extern "C" fn register() {
                $crate::internal::register(&crate::LOADER);
            }
            #[used]
            // SAFETY: the section holds pointers to functions like this one, which only adds to a list.
            #[unsafe(link_section = ".init_array.00200")]
            static REGISTER: extern "C" fn() = register;
        };
    };
}
