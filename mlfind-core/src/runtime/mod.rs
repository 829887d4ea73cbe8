//! The loader: finds, opens and checks an SDK's library in the running program.
//!
//! A `-sys` crate holds one [`Loader`], and its users see [`Library`] and [`LoadError`].
//! It walks the same rules as a build, with these before them:
//!
//! 1. the place in `<SDK>_LIB_DIR` or `<SDK>_ROOT`, and then no other;
//! 2. a copy that is already in the process;
//! 3. the environment of the Python interpreter that runs this code;
//! 4. the directory of the executable or extension module, and `lib` in it;
//! 5. the library that the build found.
//!
//! A broken copy in one of the last three places is an error, and no other copy is taken for it.
//! Nothing is loaded from a relative path, no other program is started, and nothing is unloaded.
//! A set-uid program ignores the variables.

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

/// Reads a candidate's version. An error says why it can't be used whatever its version.
pub type Identify = fn(&Candidate<'_>) -> Result<Version, String>;

/// Gives the end of the message for a library that is missing or doesn't fit, from the candidates
/// that were passed over. `None` leaves the SDK's own advice.
pub type Advise = fn(&[Rejection]) -> Option<String>;

/// One SDK's library in this process. The crate's root has to hold it as `static LOADER`.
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
    /// A loader that has done nothing yet. `build` is the `BUILD` in `$OUT_DIR/sys.rs`.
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

    /// Has the crate's own advice replace the SDK's.
    #[must_use]
    pub const fn with_advice(mut self, advice: Advise) -> Self {
        self.advice = advice;
        self
    }

    /// Loads the library unless that is done. In a linked program it only checks.
    ///
    /// # Errors
    ///
    /// If no library fits the bindings, or the user's variables name another than the one in use.
    pub fn load(&self) -> Result<&Library, LoadError> {
        self.library.get().map_or_else(|| self.establish(None), Ok)
    }

    /// Whether this loader has yet to choose a library, and isn't doing so now.
    fn is_undecided(&self) -> bool {
        self.get().is_none() && !self.is_loading.load(Ordering::Relaxed)
    }

    /// The library, if it has been loaded.
    pub fn get(&self) -> Option<&Library> {
        self.library.get()
    }

    /// Loads the library at an absolute path: the file, its folder or the install's root.
    ///
    /// This runs the initialisers of the library there, so the path has to be as trusted as the program.
    ///
    /// # Errors
    ///
    /// If no library there fits the bindings, or another copy is in use.
    pub fn load_from(&self, path: &Path) -> Result<&Library, LoadError> {
        self.establish(Some(path))
    }

    /// Whether the library loads and has this function.
    pub fn is_available(&self, function: &str) -> bool {
        self.require(function).is_ok()
    }

    /// The same, with the reason if not.
    ///
    /// # Errors
    ///
    /// If the library doesn't load, or neither it nor a companion that loads has the function.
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

    /// The error says why a companion that might have had it didn't load, if one didn't.
    fn address(&self, library: &Library, name: &CStr) -> Result<NonNull<c_void>, String> {
        let bindings = self.build.bindings;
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
