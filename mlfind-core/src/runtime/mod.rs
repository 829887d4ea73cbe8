//! The loader: finds, opens and checks an SDK's library in the running program.
//!
//! A `-sys` crate holds one [`Loader`], and its users see [`Library`] and [`LoadError`]. The loader
//! follows the same search rules as a build, but tries these locations first:
//!
//! 1. the place in `<SDK>_LIB_DIR` or `<SDK>_ROOT`, and then no other;
//! 2. a copy that is already in the process;
//! 3. the environment of the Python interpreter that runs this code;
//! 4. the directory of the executable or extension module, and `lib` in it;
//! 5. the library that the build found.
//!
//! A broken copy in any of the last three locations is an error: the loader doesn't fall back to
//! another copy. The loader never loads from a relative path, starts another program, or unloads a
//! library. A set-uid program ignores the environment variables.

mod attempt;
pub(crate) mod build;
mod conflict;
mod entry_points;
mod error;
pub(crate) mod functions;
mod library;
#[cfg(target_os = "linux")]
pub(crate) mod memory_file;
mod open;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
pub(crate) mod process;
pub(crate) mod registry;
#[cfg(target_os = "linux")]
mod search_path;
mod shared_runtimes;
pub(crate) mod trial;

use std::{
    ffi::{CStr, CString, c_void},
    path::Path,
    ptr::NonNull,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

pub use error::LoadError;
pub use library::{Candidate, Library};

use self::{attempt::Attempt, build::Build, trial::Trial};
use crate::{Linkage, Rejection, Version, sdk::Sdk};

/// A function that returns a candidate's version, or an error that says why the candidate is
/// unusable regardless of its version.
pub type Identify = fn(&Candidate<'_>) -> Result<Version, String>;

/// A function that takes the rejected candidates, and returns the advice that ends the error
/// message for a missing or incompatible library. Returning `None` keeps the SDK's default advice.
pub type Advise = fn(&[Rejection]) -> Option<String>;

/// Loads one SDK's library into this process. A `-sys` crate must define its loader as
/// `static LOADER` in the crate root.
#[derive(Debug)]
pub struct Loader {
    sdk: &'static Sdk,
    build: Build,
    identify: Identify,
    advice: Advise,
    trial: Option<Trial>,
    /// A failure isn't kept, so that the caller can try `load_from` next.
    library: OnceLock<Library>,
    /// Set during an attempt, so that SDKs that depend on each other don't load each other for ever.
    is_loading: AtomicBool,
}

impl Loader {
    /// Creates a loader without loading anything. `build` is the `BUILD` constant in
    /// `$OUT_DIR/sys.rs`.
    pub const fn new(sdk: &'static Sdk, build: Build, identify: Identify) -> Self {
        Self {
            sdk,
            build,
            identify,
            advice: |_| None,
            trial: None,
            library: OnceLock::new(),
            is_loading: AtomicBool::new(false),
        }
    }

    /// Replaces the SDK's default advice with the crate's own.
    #[must_use]
    pub const fn with_advice(mut self, advice: Advise) -> Self {
        self.advice = advice;
        self
    }

    /// Loads the library if it isn't loaded yet. In a linked program, this only checks the library.
    ///
    /// # Errors
    ///
    /// Fails if no library fits the bindings, or the user's variables name a different copy from
    /// the one in use.
    pub fn load(&self) -> Result<&Library, LoadError> {
        self.library.get().map_or_else(|| self.establish(None), Ok)
    }

    /// Whether this loader has yet to choose a library, and isn't doing so now.
    fn is_undecided(&self) -> bool {
        self.get().is_none() && !self.is_loading.load(Ordering::Relaxed)
    }

    /// Returns the library, if it has been loaded.
    pub fn get(&self) -> Option<&Library> {
        self.library.get()
    }

    /// Loads the library at an absolute path: the file, its directory or the install's root.
    ///
    /// Loading runs the library's initialisers, so the path must be as trusted as the program
    /// itself.
    ///
    /// # Errors
    ///
    /// Fails if no library at `path` fits the bindings, or another copy is in use.
    pub fn load_from(&self, path: &Path) -> Result<&Library, LoadError> {
        self.establish(Some(path))
    }

    /// Returns whether the library loads and has this function.
    pub fn is_available(&self, function: &str) -> bool {
        self.require(function).is_ok()
    }

    /// Checks that the library loads and has this function. Unlike
    /// [`is_available`](Self::is_available), this reports the reason for a failure.
    ///
    /// # Errors
    ///
    /// Fails if the library doesn't load, or if neither the library nor a loadable companion has
    /// the function.
    pub fn require(&self, function: &str) -> Result<(), LoadError> {
        let library = self.load()?;
        let mangled = self.build.mangled.iter().find(|(name, _)| *name == function);
        let found = match CString::new(mangled.map_or(function, |(_, symbol)| symbol)) {
            Ok(symbol) if library.linkage != Linkage::Static => {
                self.address(library, &symbol).map(drop)
            }
            _ if self.build.static_functions.contains(&function) => Ok(()),
            _ => Err(String::new()),
        };
        found.map_err(|companions| LoadError::no_function(library, function, &companions))
    }

    fn establish(&self, path: Option<&Path>) -> Result<&Library, LoadError> {
        let _loading = registry::lock();
        self.establish_locked(path)
    }

    fn establish_locked(&self, path: Option<&Path>) -> Result<&Library, LoadError> {
        match (self.library.get(), path) {
            (Some(library), None) => Ok(library),
            (Some(library), Some(_)) => Attempt::new(self, path).confirm(library).map(|()| library),
            (None, _) => {
                self.is_loading.store(true, Ordering::Relaxed);
                let result = Attempt::new(self, path).run();
                self.is_loading.store(false, Ordering::Relaxed);
                result.map(|found| self.library.get_or_init(|| found))
            }
        }
    }

    /// Looks up `name` in the library and its companions. The error lists the companions that
    /// failed to load, if any.
    fn address(&self, library: &Library, name: &CStr) -> Result<NonNull<c_void>, String> {
        let bindings = self.build.definitions;
        if name.to_str().is_ok_and(|name| self.sdk.has_changed(name, bindings, library.version)) {
            return Err(format!("  with the parameters that it has in {bindings}\n"));
        }
        let own = library.handle.and_then(|handle| handle.symbol(name));
        own.map_or_else(|| Attempt::new(self, None).in_companions(library, name), Ok)
    }

    fn address_or_abort(&self, name: &CStr) -> NonNull<c_void> {
        let library = self.load().unwrap_or_else(|error| error.abort());
        self.address(library, name).unwrap_or_else(|companions| {
            LoadError::no_function(library, &name.to_string_lossy(), &companions).abort()
        })
    }
}
