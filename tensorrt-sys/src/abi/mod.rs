//! The C++ ABI in Rust: what the generated bindings' `functions!` call expands to.
//!
//! It needs nothing of the crate but the module `library`, so that the ABI tests can compile it for any
//! target and release. Every TensorRT for Windows has Microsoft's ABI, and every other the Itanium ABI.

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

/// Each function's body is a macro of this module, which gets the function's name and parameters before
/// its own arguments.
macro_rules! functions {
    ($(
        $(#[$attribute:meta])*
        pub fn $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?
            = $body:ident!($($arguments:tt)*);
    )*) => {$(
        $(#[$attribute])*
        // Inline, so that only a program that calls it compiles it, or needs its library.
        #[inline]
        #[allow(unused_unsafe)]
        pub unsafe extern "C" fn $name($($parameter: $type),*) $(-> $result)? {
            // SAFETY: the generator took the slots and types from the headers, and the loader accepts only
            // a release that it knows them for. The rest is the caller's duty, as it is in C++.
            unsafe { $crate::abi::$body!($name($($parameter),*) $($arguments)*) }
        }
    )*};
}
pub(crate) use functions;

/// `eprintln!` would go to a test harness's buffer, which an abort loses.
#[cold]
fn report(message: fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "{message}");
}
