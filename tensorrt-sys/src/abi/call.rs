//! Calls through a vtable.

use std::{ffi::c_void, process};

use super::{Slot, index, report};

/// Calls a method.
///
/// `$kind` says how the result is returned: as a `scalar`, as a `record`, or by reference
/// (`referenced`). `$word` is the offset, in pointers, of the field that points to the implementing
/// object, or 0 if the object implements the method itself. `$runs` is the argument of
/// [`slot_for_release`]. Each trailing `&name` is a parameter that is passed by address.
macro_rules! method {
    ($name:ident $arguments:tt $abi:tt, referenced, $($rest:tt)*) => {
        ::core::ptr::read($crate::abi::method!($name $arguments $abi, scalar, $($rest)*))
    };
    (
        $name:ident($this:ident $(, $argument:ident)*)
        $abi:tt, $kind:ident, $word:literal, $runs:tt $(, &$by_address:ident)*
    ) => {{
        $(let $by_address = &raw const $by_address;)*
        let (object, address) =
            $crate::abi::resolve($this as *mut _, $word, $crate::abi::slot!($name $runs));
        $crate::abi::call_method!($kind $name $abi, address, object $(, $argument)*)
    }};
}

/// Expands to a method's vtable slot. If every release has the same slot, there is no version check.
macro_rules! slot {
    ($name:ident [(0, $slot:tt)]) => {
        $slot
    };
    ($name:ident $runs:tt) => {
        $crate::abi::slot_for_release(stringify!($name), &$runs)
    };
}

/// Calls the function at `$address`. Its signature is inferred from the arguments and the expected
/// result.
macro_rules! call {
    ($name:ident "C", $address:expr $(, $argument:ident)*) => {
        ::core::mem::transmute::<
            *const ::core::ffi::c_void,
            unsafe extern "C" fn($($crate::abi::inferred!($argument)),*) -> _,
        >($address)($($argument),*)
    };
    ($name:ident "C-unwind", $address:expr $(, $argument:ident)*) => {{
        let function = ::core::mem::transmute::<
            *const ::core::ffi::c_void,
            unsafe extern "C-unwind" fn($($crate::abi::inferred!($argument)),*) -> _,
        >($address);
        let guard = $crate::abi::AbortOnException(stringify!($name));
        let result = function($($argument),*);
        ::core::mem::forget(guard);
        result
    }};
}

macro_rules! inferred {
    ($argument:ident) => {
        _
    };
}

/// `delete this`
macro_rules! delete {
    ($name:ident($this:ident) $slot:tt) => {
        if !$this.is_null() {
            $crate::abi::delete_object($this.cast(), $slot)
        }
    };
}

pub(crate) use {call, delete, inferred, method, slot};

/// Returns the object that implements a method, and the method's address.
///
/// # Safety
///
/// `this` is a live object. Unless `word` is 0, it has a pointer to the implementing object at that
/// offset. The implementing object's vtable has `slot`.
#[inline(always)]
pub(crate) unsafe fn resolve(
    this: *mut c_void,
    word: usize,
    slot: Slot,
) -> (*mut c_void, *const c_void) {
    // SAFETY: the caller's promise. An object starts with the address of its vtable.
    unsafe {
        let object = if word == 0 { this } else { *this.cast::<*mut c_void>().add(word) };
        (object, *(*object.cast::<*const *const c_void>()).add(index(slot)))
    }
}

/// Returns a method's slot in the loaded release. `runs` lists, oldest first, each minor version in
/// which the slot changed, with the new slot. Aborts if the release is older than the first entry.
#[inline(always)]
pub(crate) fn slot_for_release(name: &'static str, runs: &[(u32, Slot)]) -> Slot {
    let (minor, mut runs) = (crate::library::minor(), runs);
    while let [earlier @ .., (since, slot)] = runs {
        if minor >= *since {
            return *slot;
        }
        runs = earlier;
    }
    crate::library::lacking(name)
}

/// A guard that aborts the program. It is dropped only if the named function unwinds.
pub(crate) struct AbortOnException(pub(crate) &'static str);

impl Drop for AbortOnException {
    #[cold]
    fn drop(&mut self) {
        report(format_args!("{} threw a C++ exception, which Rust can't catch", self.0));
        process::abort()
    }
}
