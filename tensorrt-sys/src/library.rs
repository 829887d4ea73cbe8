//! Gives the bindings the loaded library's function addresses and version.

// Each kind of build uses only a part of this.
#![allow(unused_macros, unused_imports, dead_code)]

use std::{
    ffi::c_void,
    ptr,
    sync::atomic::{AtomicU32, Ordering},
};

use mlfind_core::internal::Symbol;

use crate::{LOADER, Library, LoadError, advice, bindings::SINCE};

// Defines `linked_address!(name)`, which is `Some` for a linked function, and `LINKED`, which lists
// those functions.
include!(concat!(env!("OUT_DIR"), "/exports.rs"));

macro_rules! by_linker {
    ($name:ident) => {{
        unsafe extern "C" {
            fn $name();
        }
        Some($name as unsafe extern "C" fn() as *mut ::core::ffi::c_void)
    }};
}

/// Calls a function that the library exports.
macro_rules! export {
    ($name:ident $arguments:tt $abi:tt, pointer) => {
        $crate::library::null_if_invalid($crate::library::export!($name $arguments $abi, value))
    };
    ($name:ident($($argument:ident),*) $abi:tt, value) => {{
        static SYMBOL: ::mlfind_core::internal::Symbol = ::mlfind_core::internal::Symbol::new();
        let linked = $crate::library::linked_address!($name);
        let address = $crate::library::address(linked, &SYMBOL, stringify!($name));
        $crate::abi::call!($name $abi, address $(, $argument)*)
    }};
}

pub(crate) use {by_linker, export};

pub(crate) fn loaded_or_abort() -> &'static Library {
    LOADER.load().unwrap_or_else(|error| error.abort())
}

/// Checks a linked library too, because RTX's ABI families share a soname.
#[inline]
pub(crate) fn address(linked: Option<*mut c_void>, symbol: &Symbol, name: &str) -> *const c_void {
    let Some(linked) = linked else { return symbol.address(&LOADER, name) };
    loaded_or_abort();
    linked
}

/// Turns a near-null pointer into null. Without a driver, the lean library's factory fails and then
/// adds a member's offset to the null pointer. No object can be in the first 64 KiB, which Linux and
/// Windows leave unmapped.
#[inline]
pub(crate) fn null_if_invalid<T>(pointer: *mut T) -> *mut T {
    if pointer.addr() < 0x10000 { ptr::null_mut() } else { pointer }
}

/// Returns the library's minor version. This may run the loader, since the caller's object may have
/// come from C++ code and not from a factory.
#[inline]
pub(crate) fn minor() -> u32 {
    static MINOR: AtomicU32 = AtomicU32::new(u32::MAX);
    #[cold]
    fn ask() -> u32 {
        let minor = loaded_or_abort().version().minor();
        MINOR.store(minor, Ordering::Relaxed);
        minor
    }
    match MINOR.load(Ordering::Relaxed) {
        u32::MAX => ask(),
        minor => minor,
    }
}

/// Returns an error if `method` was added in a later release than `library`.
pub(crate) fn too_old(library: &Library, method: &str) -> Option<LoadError> {
    let since = SINCE.iter().find(|it| it.0 == method)?.1;
    (library.version().minor() < since).then(|| advice::too_old(library, method, since))
}

#[cold]
pub(crate) fn lacking(method: &str) -> ! {
    too_old(loaded_or_abort(), method)
        .expect("`SINCE` has each method that a release lacks")
        .abort()
}

/// Returns the addresses of `abi::TYPE_INFO_SYMBOLS`. Only a `dynamic_cast` in C++ code gets here, so
/// libstdc++ is already loaded.
#[cfg(all(unix, not(static_link)))]
pub(crate) fn type_info_vtables() -> Option<[*const *const c_void; 2]> {
    use std::sync::{OnceLock, atomic::AtomicPtr};

    use libloading::os::unix::Library;

    static FOUND: OnceLock<Option<[AtomicPtr<*const c_void>; 2]>> = OnceLock::new();
    let in_library = |library: Library| {
        let [root, derived] = crate::abi::TYPE_INFO_SYMBOLS.map(|name| {
            // SAFETY: only the symbol's address is taken.
            unsafe { library.get::<*mut *const c_void>(name) }.ok().map(|it| AtomicPtr::new(*it))
        });
        library.into_raw();
        Some([root?, derived?])
    };
    let found = FOUND.get_or_init(|| {
        // SAFETY: the soname gives the copy that is in the process, and libstdc++ is safe to load.
        in_library(Library::this())
            .or_else(|| in_library(unsafe { Library::new("libstdc++.so.6") }.ok()?))
    });
    Some(found.as_ref()?.each_ref().map(|it| it.load(Ordering::Relaxed).cast_const()))
}

/// A program that links TensorRT statically also links libstdc++, possibly statically.
#[cfg(all(unix, static_link))]
pub(crate) fn type_info_vtables() -> Option<[*const *const c_void; 2]> {
    unsafe extern "C" {
        static _ZTVN10__cxxabiv117__class_type_infoE: [*const c_void; 11];
        static _ZTVN10__cxxabiv120__si_class_type_infoE: [*const c_void; 11];
    }
    let root = &raw const _ZTVN10__cxxabiv117__class_type_infoE;
    Some([root.cast(), (&raw const _ZTVN10__cxxabiv120__si_class_type_infoE).cast()])
}
