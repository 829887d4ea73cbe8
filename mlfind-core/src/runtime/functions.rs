//! What the bindings' `functions!` calls expand to.

use std::{
    ffi::{CString, c_void},
    ptr,
    sync::atomic::{AtomicPtr, Ordering},
};

use super::Loader;

/// Caches a function's address after its first call.
#[derive(Debug, Default)]
pub struct Symbol(AtomicPtr<c_void>);

impl Symbol {
    /// Creates an unresolved symbol.
    pub const fn new() -> Self {
        Self(AtomicPtr::new(ptr::null_mut()))
    }

    /// Returns the symbol's address, which is never null.
    #[inline]
    pub fn address(&self, loader: &Loader, name: &str) -> *mut c_void {
        // `Acquire` ensures that a thread which sees the address also sees what the library's
        // initialisers wrote.
        let address = self.0.load(Ordering::Acquire);
        if address.is_null() { self.resolve(loader, name) } else { address }
    }

    /// Threads that race here store the same address.
    #[cold]
    #[inline(never)]
    fn resolve(&self, loader: &Loader, name: &str) -> *mut c_void {
        let address = loader.address_or_abort(&CString::new(name).unwrap_or_default()).as_ptr();
        self.0.store(address, Ordering::Release);
        address
    }
}

/// Declares functions for the linker to find.
#[doc(hidden)]
#[macro_export]
macro_rules! linked_functions {
    (extern $abi:literal; $($functions:tt)*) => {
        unsafe extern $abi { $($functions)* }
    };
}

/// Defines the table in which `loaded_function!` caches this many addresses. One table compiles much
/// faster than a `static` in each function.
#[doc(hidden)]
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! address_table {
    ($len:literal) => {
        #[inline]
        fn __address(index: usize, name: &str) -> *mut ::core::ffi::c_void {
            use $crate::internal::Symbol;
            static SYMBOLS: [Symbol; $len] = [const { Symbol::new() }; $len];
            SYMBOLS[index].address(&crate::LOADER, name)
        }
    };
}

/// Defines a wrapper that resolves its symbol through the calling crate's `LOADER` on the first call.
/// `$index` is the function's own entry in the module's `address_table!`.
#[doc(hidden)]
#[macro_export]
macro_rules! loaded_function {
    (
        $index:literal;
        extern $abi:literal;
        $(#[doc = $doc:literal])*
        $(#[deprecated = $note:literal])?
        $(#[link_name = $symbol:literal])?
        pub fn $name:ident($($parameter:ident: $type:ty),* $(,)?) $(-> $result:ty)?;
    ) => {
        $(#[doc = $doc])*
        $(#[deprecated = $note])?
        #[inline]
        pub unsafe extern $abi fn $name($($parameter: $type),*) $(-> $result)? {
            // SAFETY: the loader accepted the library for these bindings, so this is the function's
            // type. The library is never unloaded. The caller must uphold the function's own
            // contract, as with a linked function.
            unsafe {
                ::core::mem::transmute::<*mut ::core::ffi::c_void, unsafe extern $abi fn($($type),*) $(-> $result)?>(
                    __address($index, ($($symbol,)? stringify!($name),).0),
                )($($parameter),*)
            }
        }
    };
}

/// Defines functions that return the address of a variable or a variadic function in a static library.
#[doc(hidden)]
#[macro_export]
macro_rules! linked_accessors {
    ($(
        $(#[doc = $doc:literal])*
        $(#[deprecated = $note:literal])?
        $(#[link_name = $symbol:literal])?
        pub fn $name:ident() -> $pointer:ty;
    )*) => {$(
        $(#[doc = $doc])*
        $(#[deprecated = $note])?
        #[inline]
        pub fn $name() -> $pointer {
            unsafe extern "C" {
                $(#[link_name = $symbol])?
                static $name: u8;
            }
            // SAFETY: only the symbol's address is taken, and this is the type of a pointer to it.
            unsafe { ::core::mem::transmute::<*const u8, $pointer>(&raw const $name) }
        }
    )*};
}

/// Defines the same accessors as `linked_accessors!`, for a shared library. Each accessor resolves
/// its symbol through the calling crate's `LOADER` on the first call.
#[doc(hidden)]
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! loaded_accessors {
    ($(
        $(#[doc = $doc:literal])*
        $(#[deprecated = $note:literal])?
        $(#[link_name = $symbol:literal])?
        pub fn $name:ident() -> $pointer:ty;
    )*) => {$(
        $(#[doc = $doc])*
        $(#[deprecated = $note])?
        #[inline]
        pub fn $name() -> $pointer {
            static __SYMBOL: $crate::internal::Symbol = $crate::internal::Symbol::new();
            let address = __SYMBOL.address(&crate::LOADER, ($($symbol,)? stringify!($name),).0);
            // SAFETY: the address is never null, and this is the type of a pointer to the symbol.
            unsafe { ::core::mem::transmute::<*mut ::core::ffi::c_void, $pointer>(address) }
        }
    )*};
}
