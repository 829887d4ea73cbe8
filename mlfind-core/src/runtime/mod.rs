//! The loader: finds, opens and checks an SDK's library in the running program.
//!
//! A `-sys` crate holds one [`Loader`], and its users see [`Library`] and [`LoadError`].
//! A library that is loaded at run time is taken from the first of:
//!
//! 1. the place in `<SDK>_LIB_DIR` or `<SDK>_ROOT`, and then from nowhere else;
//! 2. a copy that is already in the process;
//! 3. the path that the build found, unless another user could have put a file there;
//! 4. `MLFIND_PATH`, `CMAKE_PREFIX_PATH`, and the active Python or conda environment;
//! 5. the system loader, then vendors' and the system's folders, and pip's `~/.local`.
//!
//! Nothing is loaded from a relative path, no other program is started, and nothing is unloaded.
//! A set-uid program ignores the variables.

mod entry_points;
mod error;
mod functions;
mod library;
mod open;
mod order;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
#[cfg(target_os = "linux")]
mod search_path;

use std::{
    ffi::{CStr, CString, c_void},
    path::Path,
    ptr::NonNull,
    sync::{Mutex, OnceLock, PoisonError},
};

pub use error::LoadError;
#[doc(hidden)]
pub use functions::Symbol;
pub use library::{Candidate, Library};

use self::order::Attempt;
use crate::{Environment, Linkage, Reason, Version, locate::shared::Shared, sdk::Sdk};

/// Reads a candidate's version. An error says why it can't be used whatever its version.
pub type Identify = fn(&Candidate<'_>) -> Result<Version, String>;

/// Opens one shared library of an SDK as a [`Loader`] would, for a tool that has no bindings.
///
/// # Errors
///
/// If the file is no library for this platform, or doesn't load.
pub fn open_file<'a>(sdk: &Sdk, path: &'a Path) -> Result<Candidate<'a>, Reason> {
    let env = Environment::current();
    // A system framework is no file.
    let handle = if cfg!(target_vendor = "apple") && path.starts_with("/System") {
        os::Handle::open(path).map_err(Reason::Unloadable)?
    } else {
        open::open(sdk, &env, &Shared::at(path, sdk.libraries, env.target())?)?
    };
    Ok(Candidate { path, handle: Some(handle), is_linked: false })
}

/// What the build script decided. `SysCrate` writes it.
#[doc(hidden)]
#[derive(Debug)]
pub struct Build {
    pub package: &'static str,
    pub cargo_flags: &'static str,
    pub target: &'static str,
    pub bindings: Version,
    pub linkage: Linkage,
    pub library: Option<&'static str>,
    pub loader_name: Option<&'static str>,
    pub flavor: Option<&'static str>,
    pub origin: &'static str,
    pub diagnosis: &'static str,
    pub static_functions: &'static [&'static str],
    /// The functions whose symbol isn't their name, each with its symbol.
    pub mangled: &'static [(&'static str, &'static str)],
}

/// One SDK's library in this process. The crate's root has to hold it as `static LOADER`.
#[derive(Debug)]
pub struct Loader {
    sdk: &'static Sdk,
    build: Build,
    identify: Identify,
    advice: fn() -> Option<String>,
    library: OnceLock<Library>,
    /// Held while loading. A failure isn't kept, so that the caller can try `load_from` next.
    loading: Mutex<()>,
}

impl Loader {
    /// A loader that has done nothing yet. `build` is the `BUILD` in `$OUT_DIR/sys.rs`.
    pub const fn new(sdk: &'static Sdk, build: Build, identify: Identify) -> Self {
        Self {
            sdk,
            build,
            identify,
            advice: || None,
            library: OnceLock::new(),
            loading: Mutex::new(()),
        }
    }

    /// Ends the message for a missing library with this, where it gives any, and not the SDK's own.
    #[must_use]
    pub const fn with_advice(mut self, advice: fn() -> Option<String>) -> Self {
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

    /// Loads the library at an absolute path: the file, its folder or the install's root.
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
        let _loading = self.loading.lock().unwrap_or_else(PoisonError::into_inner);
        match (self.library.get(), path) {
            (Some(library), None) => Ok(library),
            (Some(library), Some(_)) => Attempt::new(self).confirm(library, path).map(|()| library),
            (None, _) => {
                Attempt::new(self).run(path).map(|found| self.library.get_or_init(|| found))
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
        own.map_or_else(|| Attempt::new(self).in_companions(library, name), Ok)
    }

    fn address_or_abort(&self, name: &CStr) -> NonNull<c_void> {
        let library = self.load().unwrap_or_else(|error| error.abort());
        self.address(library, name).unwrap_or_else(|companions| {
            LoadError::no_function(library, &name.to_string_lossy(), &companions).abort()
        })
    }
}
