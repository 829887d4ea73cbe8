//! A library in the process.

use std::{
    ffi::{CStr, CString, c_void},
    fmt, mem,
    path::{Path, PathBuf},
    ptr::NonNull,
};

use super::{
    build::Build,
    os::{self, Handle},
};
use crate::{Linkage, Origin, Rejection, Version};

/// The library that the program's calls go to.
#[derive(Debug)]
pub struct Library {
    pub(super) title: &'static str,
    pub(super) path: PathBuf,
    pub(super) version: Version,
    pub(super) origin: Origin,
    pub(super) linkage: Linkage,
    pub(super) passed_over: Vec<Rejection>,
    /// A note about another copy that the user might have expected to be loaded.
    pub(super) substituted: Option<String>,
    /// `None` for a static library.
    pub(super) handle: Option<Handle>,
}

impl Library {
    /// Returns the library's path. For a static library, this is the archive's path, or the
    /// executable's if the build omitted its paths.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns the version that the library itself reports.
    pub fn version(&self) -> Version {
        self.version
    }

    /// Returns the rule that found the library.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Returns the candidates that were rejected before this library, such as a build-time path
    /// that no longer exists.
    pub fn passed_over(&self) -> &[Rejection] {
        &self.passed_over
    }

    /// Returns how the library was linked or loaded.
    pub fn linkage(&self) -> Linkage {
        self.linkage
    }

    /// Returns the address of a function or variable that the library exports. Use this for symbols
    /// that the bindings lack. The address stays valid, because the library is never unloaded.
    ///
    /// On Unix, the library's dependencies are searched too. A static library has no symbols to look up.
    pub fn symbol(&self, name: &str) -> Option<NonNull<c_void>> {
        self.handle?.symbol(&CString::new(name).ok()?)
    }
}

/// Formats the library as, for example,
/// `oneDNN 3.2.0, loaded from /venv/lib/libdnnl.so.3 (VIRTUAL_ENV, at build time)`
impl fmt::Display for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let how = match self.linkage {
            Linkage::Link => "linked to",
            Linkage::Static => "linked statically from",
            Linkage::Load => "loaded from",
        };
        write!(
            f,
            "{} {}, {how} {} ({}{})",
            self.title,
            self.version,
            self.path.display(),
            self.origin,
            self.substituted.as_deref().unwrap_or_default(),
        )
    }
}

/// A library that is open and not yet accepted, as a crate's [`Identify`](super::Identify) sees it.
#[derive(Debug, Clone, Copy)]
pub struct Candidate<'a> {
    path: &'a Path,
    /// `None` for a static library.
    handle: Option<Handle>,
    /// Whether the bindings' functions are linked directly to this library.
    is_linked: bool,
    static_functions: &'a [&'a str],
    bound: &'a [(&'a CStr, Option<*mut c_void>)],
}

impl<'a> Candidate<'a> {
    pub(super) fn new(path: &'a Path, handle: Option<Handle>, build: &Build) -> Self {
        let is_linked = !build.looks_up_functions;
        Self { path, handle, is_linked, static_functions: build.static_functions, bound: &[] }
    }

    /// Supplies the addresses of the bindings' own functions, which [`address`](Self::address) then
    /// returns in a linked program. There is no other way to look up a static library's functions.
    #[must_use]
    pub fn with_bound(self, bound: &'a [(&'a CStr, Option<*mut c_void>)]) -> Self {
        Self { bound, ..self }
    }

    /// Returns whether the library has the function `name`.
    pub fn has(&self, name: &str) -> bool {
        self.static_functions.contains(&name)
            || CString::new(name).is_ok_and(|name| self.address(&name).is_ok())
    }

    /// Returns the library's path.
    pub fn path(&self) -> &Path {
        self.path
    }

    /// Returns the library's function `name`. Calling `bound` directly at this point would block on
    /// the load that is in progress.
    ///
    /// # Safety
    ///
    /// `bound` has to be the bindings' function of that name, and `F` its pointer type.
    ///
    /// # Errors
    ///
    /// Fails if the library has no such function, or another library in the process overrides the
    /// function.
    pub unsafe fn function<F: Copy>(&self, name: &CStr, bound: F) -> Result<F, String> {
        // SAFETY: the caller guarantees that `F` is the function's pointer type.
        if self.is_linked { Ok(bound) } else { unsafe { self.get(name) } }
    }

    /// Returns the library's function `name`, found through [`address`](Self::address).
    ///
    /// # Safety
    ///
    /// `F` has to be the function's pointer type.
    pub(crate) unsafe fn get<F: Copy>(&self, name: &CStr) -> Result<F, String> {
        const { assert!(size_of::<F>() == size_of::<*mut c_void>(), "F has to be a function pointer") };
        // SAFETY: the caller says that `F` is this function's pointer type, and the library is
        // never unloaded.
        Ok(unsafe { mem::transmute_copy(&self.address(name)?) })
    }

    /// Returns the address of the library's function `name`, for a crate that handles linked
    /// functions itself.
    ///
    /// # Errors
    ///
    /// Fails if the library has no such function, another library overrides the function, or the
    /// library is static and [`with_bound`](Self::with_bound) didn't supply the address.
    pub fn address(&self, name: &CStr) -> Result<*mut c_void, String> {
        let bound = self.bound.iter().find(|it| it.0 == name && self.is_linked);
        if let Some(&(_, Some(address))) = bound {
            return Ok(address);
        }
        let Some(address) = self.handle.and_then(|handle| handle.symbol(name)) else {
            return Err(format!("has no function {}", name.to_string_lossy()));
        };
        if os::global_symbol(name).is_some_and(|global| global != address) {
            return Err(format!(
                "can't run beside the other library with a {} that this program is linked to: \
                 its own calls would go to that one\nBuild the whole program for one of the two.",
                name.to_string_lossy(),
            ));
        }
        Ok(address.as_ptr())
    }
}
