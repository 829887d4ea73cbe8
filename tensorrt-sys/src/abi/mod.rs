//! The C++ ABI in Rust: what the generated bindings' `functions!` call expands to.
//!
//! This module depends only on `library` and the bindings, so that the ABI tests can compile it for any
//! target and release. TensorRT uses Microsoft's ABI on Windows, and the Itanium ABI everywhere else.

// Which of these the bindings use depends on their release.
#![allow(unused_macros, unused_imports, dead_code)]

mod call;
mod cast;
mod object;
#[cfg_attr(not(windows), path = "itanium.rs")]
#[cfg_attr(windows, path = "msvc.rs")]
mod platform;

use std::{
    fmt,
    io::{self, Write},
};

pub(crate) use self::{call::*, cast::*, object::*, platform::*};
pub(crate) use crate::library::export;

/// A method's index in its vtable: in the Itanium ABI, and in Microsoft's.
pub(crate) type Slot = [u16; 2];

#[inline(always)]
fn index(slot: Slot) -> usize {
    slot[cfg!(windows) as usize] as usize
}

/// Defines the bindings' functions. Each body calls one of this module's macros, passing the function's
/// name and parameters before the macro's own arguments.
macro_rules! functions {
    ($(
        $(#[$attribute:meta])*
        pub fn $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?
            = $body:ident!($($arguments:tt)*);
    )*) => {$(
        $(#[$attribute])*
        // Inline, so that only a program that calls the function compiles it or needs its library.
        #[inline]
        #[allow(unused_unsafe)]
        pub unsafe extern "C" fn $name($($parameter: $type),*) $(-> $result)? {
            // SAFETY: the generator took the slots and types from the headers, and the loader accepts
            // only releases for which they are known. The caller guarantees the rest, as in C++.
            unsafe { $crate::abi::$body!($name($($parameter),*) $($arguments)*) }
        }
    )*};
}
pub(crate) use functions;

/// Writes directly to stderr. A test harness would capture `eprintln!`, and an abort would lose the
/// text.
#[cold]
fn report(message: fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "{message}");
}
