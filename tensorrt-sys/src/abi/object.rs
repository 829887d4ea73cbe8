//! C++ objects that are made in Rust, and whose methods call a table of functions.

use std::{
    ffi::c_void,
    sync::{OnceLock, atomic::AtomicPtr},
};

use super::{Slot, index, platform, report};

/// An object that C++ sees as an interface, whose only data is the vtable pointer.
#[repr(C)]
pub(crate) struct Object<Table> {
    vtable: *const *const c_void,
    pub(crate) user_data: *mut c_void,
    drop: Option<unsafe extern "C" fn(*mut c_void)>,
    pub(crate) methods: Table,
}

impl<Table> Object<Table> {
    /// Destroys the object without freeing its memory.
    ///
    /// # Safety
    ///
    /// `this` is live, and is not used again.
    pub(super) unsafe extern "C" fn destroy(this: *mut Self) {
        // SAFETY: the caller's promise, and that of whoever made the object.
        unsafe { (*this).drop.map_or((), |drop| drop((*this).user_data)) }
    }

    /// Destroys the object and frees its memory. Null is allowed.
    ///
    /// # Safety
    ///
    /// As for [`destroy`](Self::destroy).
    pub(crate) unsafe extern "C" fn free(this: *mut Self) {
        if !this.is_null() {
            // SAFETY: the caller's promise. `Interface::instantiate` made the box.
            unsafe {
                Self::destroy(this);
                drop(Box::from_raw(this));
            }
        }
    }
}

/// The generator's description of an interface.
pub(crate) struct Interface<'a> {
    /// The vtable, built when the first object is created so that a program contains no unused vtables.
    pub(crate) vtable: &'static OnceLock<AtomicPtr<*const c_void>>,
    /// RTTI's names for the class and then for each base, in the two ABIs.
    pub(crate) lineage: &'a [[&'static str; 2]],
    pub(crate) destructor: &'a [Slot],
    pub(crate) methods: &'a [(Slot, *const c_void)],
}

impl Interface<'_> {
    /// Creates an object. `drop` is the `drop` field of `methods`.
    pub(crate) fn instantiate<Table>(
        &self,
        methods: Table,
        drop: Option<unsafe extern "C" fn(*mut c_void)>,
        user_data: *mut c_void,
    ) -> *mut c_void {
        let vtable =
            self.vtable.get_or_init(|| self.build(&platform::destructors::<Table>()).into());
        let vtable = vtable.load(std::sync::atomic::Ordering::Relaxed).cast_const();
        Box::into_raw(Box::new(Object { vtable, user_data, drop, methods })).cast()
    }

    fn build(&self, destructors: &[*const c_void]) -> *mut *const c_void {
        let destructors = self.destructor.iter().flat_map(|slot| (index(*slot)..).zip(destructors));
        let methods = self.methods.iter().map(|(slot, address)| (index(*slot), address));
        let mut entries: Vec<_> = destructors.chain(methods).collect();
        entries.sort_unstable();
        assert!(entries.iter().map(|it| it.0).eq(0..entries.len()), "each slot is filled once");

        let names: Vec<_> = self.lineage.iter().map(|it| it[usize::from(cfg!(windows))]).collect();
        let mut words = platform::before_vtable(&names);
        let start = words.len();
        words.extend(entries.iter().map(|it| *it.1));
        words.leak().as_mut_ptr().wrapping_add(start)
    }
}

/// Creates an object from a method table. `$this` is the name that fallback expressions use for the
/// object.
macro_rules! new {
    (
        $name:ident($methods:ident, $user_data:ident) $table:ident, $this:ident,
        required [$($required:ident),*],
        destructor $destructor:tt,
        $(class $class:tt,)+
        $(
            [$($slot:literal),*] $kind:ident fn $method:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?
                = $need:ident($($fallback:expr)?);
        )*
    ) => {{
        $($crate::abi::define_method! {
            $kind fn $method($this: *mut $crate::abi::Object<$table> $(, $parameter: $type)*) $(-> $result)? {
                $crate::abi::$need!($this.$method($($parameter),*) $($fallback)?)
            }
        })*
        static VTABLE: ::std::sync::OnceLock<::std::sync::atomic::AtomicPtr<*const ::core::ffi::c_void>> =
            ::std::sync::OnceLock::new();

        let table = $methods.as_ref().copied().unwrap_or_default();
        let required = [$((stringify!($required), table.$required.is_some())),*];
        if $crate::abi::is_complete(stringify!($name), &required) {
            let interface = $crate::abi::Interface {
                vtable: &VTABLE,
                lineage: &[$($class),+],
                destructor: &$destructor,
                methods: &[$(([$($slot),*], $method as *const ::core::ffi::c_void)),*],
            };
            interface.instantiate(table, table.drop, $user_data).cast()
        } else {
            ::core::ptr::null_mut()
        }
    }};
}

/// The body of a pure virtual method. `new!` has checked that the table provides the method.
macro_rules! required {
    ($this:ident.$method:ident($($argument:ident),*)) => {
        (*$this).methods.$method.unwrap_unchecked()((*$this).user_data $(, $argument)*)
    };
}

/// The body of a method that C++ defines, and that the table may override.
macro_rules! optional {
    ($this:ident.$method:ident($($argument:ident),*) $fallback:expr) => {
        match (*$this).methods.$method {
            Some(function) => function((*$this).user_data $(, $argument)*),
            None => $fallback,
        }
    };
}

/// The body of a method that C++ defines, and that the table has no field for.
macro_rules! sealed {
    ($this:ident.$method:ident($($argument:ident),*) $fallback:expr) => {
        $fallback
    };
}

/// Destroys an object that `new!` made, where C++ has no public destructor.
macro_rules! free {
    ($name:ident($this:ident) $table:ident) => {
        $crate::abi::Object::<$table>::free($this.cast())
    };
}

pub(crate) use {free, new, optional, required, sealed};

/// Returns whether a table has all its required methods, and prints the names of any that are missing.
pub(crate) fn is_complete(function: &str, required: &[(&str, bool)]) -> bool {
    let missing: Vec<_> = required.iter().filter(|it| !it.1).map(|it| it.0).collect();
    if !missing.is_empty() {
        let missing = missing.join(", ");
        report(format_args!(
            "{function} gives null, because its table lacks the required {missing}"
        ));
    }
    missing.is_empty()
}
