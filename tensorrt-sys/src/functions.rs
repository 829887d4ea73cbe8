//! What the bindings' `functions!` calls expand to.
//!
//! Every function is the shim's. Where it stands for one that the library exports, the shim takes
//! that one's address first, so that it can catch an exception and needs nothing linked.

// Each kind of build uses only a part of this.
#![allow(unused_macros, unused_imports, dead_code)]

use std::ffi::c_void;

use mlfind_core::internal::Symbol;

use crate::LOADER;

// `linked_address!(name)`, an `Option`, and `LINKED`, the names for which it is `Some`.
include!(concat!(env!("OUT_DIR"), "/exports.rs"));

macro_rules! by_linker {
    ($name:ident) => {{
        unsafe extern "C" {
            fn $name();
        }
        Some($name as unsafe extern "C" fn() as *mut ::core::ffi::c_void)
    }};
}

macro_rules! functions {
    (
        extern "C";
        $($(#[$attribute:meta])* pub fn $name:ident $parameters:tt $(-> $result:ty)?;)*
    ) => {
        $($crate::functions::function! { $(#[$attribute])* $name $parameters $(-> $result)? })*
    };
}

#[cfg(shim)]
macro_rules! function {
    (
        $(#[$attribute:meta])* $name:ident
        (mlfind_address: $address:ty $(, $parameter:ident: $type:ty)* $(,)?) $(-> $result:ty)?
    ) => {
        $(#[$attribute])*
        // Inline, so that only a program that calls it needs its library.
        #[inline]
        pub unsafe extern "C" fn $name($($parameter: $type),*) $(-> $result)? {
            unsafe extern "C" {
                #[link_name = concat!("mlfind_trt_", stringify!($name))]
                fn shim(address: $address $(, $parameter: $type)*) $(-> $result)?;
            }
            static SYMBOL: ::mlfind_core::internal::Symbol = ::mlfind_core::internal::Symbol::new();
            let linked = $crate::functions::linked_address!($name);
            let address = $crate::functions::address(linked, &SYMBOL, concat!(stringify!($name), "\0"));
            // SAFETY: that is this function in a library that fits the bindings. The rest is the
            // caller's duty.
            unsafe { shim(address $(, $parameter)*) }
        }
    };
    ($(#[$attribute:meta])* $name:ident $parameters:tt $(-> $result:ty)?) => {
        unsafe extern "C" {
            $(#[$attribute])*
            #[link_name = concat!("mlfind_trt_", stringify!($name))]
            pub fn $name $parameters $(-> $result)?;
        }
    };
}

/// With no headers there is no shim, and every call ends in `load()`'s message.
#[cfg(not(shim))]
macro_rules! function {
    ($(#[$attribute:meta])* $name:ident (mlfind_address: $address:ty $(, $($rest:tt)*)?) $(-> $result:ty)?) => {
        $crate::functions::function! { $(#[$attribute])* $name ($($($rest)*)?) $(-> $result)? }
    };
    ($(#[$attribute:meta])* $name:ident $parameters:tt $(-> $result:ty)?) => {
        $(#[$attribute])*
        #[allow(unused_variables)]
        #[inline]
        pub unsafe extern "C" fn $name $parameters $(-> $result)? {
            $crate::functions::refuse()
        }
    };
}

pub(crate) use {by_linker, function, functions};

/// A linked library is checked too: a soname doesn't tell an older minor version apart.
#[inline]
pub(crate) fn address(linked: Option<*mut c_void>, symbol: &Symbol, name: &str) -> *mut c_void {
    let Some(linked) = linked else { return symbol.address(&LOADER, name) };
    LOADER.load().map_or_else(|error| error.abort(), |_| linked)
}

#[cold]
pub(crate) fn refuse() -> ! {
    LOADER.load().map_or_else(|error| error, crate::headers::missing).abort()
}
