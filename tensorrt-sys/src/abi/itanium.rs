//! The parts specific to the Itanium C++ ABI, which Linux uses.

use std::{
    ffi::{CStr, CString, c_char, c_int, c_void},
    mem, process, ptr,
};

use super::{Object, Slot, report, resolve};

/// A method is called as a C function that takes `this` first.
macro_rules! call_method {
    ($kind:ident $($call:tt)*) => {
        $crate::abi::call!($($call)*)
    };
}

/// Defines a function that a vtable can hold.
macro_rules! define_method {
    ($kind:ident fn $name:ident $parameters:tt $(-> $result:ty)? { $body:expr }) => {
        #[allow(unused_variables, unused_unsafe)]
        #[inline]
        unsafe extern "C" fn $name $parameters $(-> $result)? {
            // SAFETY: this function is called only through a live object's vtable.
            unsafe { $body }
        }
    };
}

pub(crate) use {call_method, define_method};

/// # Safety
///
/// `this` is live, and `slot` is its destructor's.
#[inline]
pub(crate) unsafe fn delete_object(this: *mut c_void, [first, msvc]: Slot) {
    // SAFETY: the caller's promise. The second of the two destructors frees the memory too.
    unsafe {
        let (object, address) = resolve(this, 0, [first + 1, msvc]);
        super::call!(delete "C", address, object)
    }
}

pub(super) fn destructors<Table>() -> [*const c_void; 2] {
    [Object::<Table>::destroy as *const c_void, Object::<Table>::free as *const c_void]
}

/// Returns the words before the vtable's first slot: the offset-to-top and the `type_info` pointer.
/// `lineage` names the class and then each base.
pub(super) fn before_vtable(lineage: &[&str]) -> Vec<*const c_void> {
    let derive = |base, name: &&str| {
        let name = CString::new(*name).unwrap_or_default().into_raw();
        Box::into_raw(Box::new(TypeInfo { vtable: &TYPE_INFO_VTABLE, name, base })).cast_const()
    };
    vec![ptr::null(), lineage.iter().rev().fold(ptr::null(), derive).cast()]
}

/// The layout of `__cxxabiv1::__si_class_type_info`, or of `__class_type_info` if there is no base.
/// libstdc++ compares types by name, so these records compare equal to TensorRT's own.
#[repr(C)]
struct TypeInfo {
    vtable: &'static TypeInfoVtable,
    name: *const c_char,
    base: *const TypeInfo,
}

/// A forwarding vtable. The real ones are in libstdc++, which the program doesn't link and must not
/// load before TensorRT has chosen its copy. So the real vtable is looked up only when `dynamic_cast`
/// runs.
#[repr(C)]
struct TypeInfoVtable {
    before: [extern "C" fn(); DYNCAST],
    do_dyncast: Dyncast,
    do_find_public_src: extern "C" fn(),
}

static TYPE_INFO_VTABLE: TypeInfoVtable =
    TypeInfoVtable { before: [unsupported; DYNCAST], do_dyncast, do_find_public_src: unsupported };

/// The slot of `__do_dyncast` in libstdc++'s `<cxxabi.h>`. `dynamic_cast` calls no other method of an
/// object's own type.
const DYNCAST: usize = 7;

type Opaque = *const c_void;
type Dyncast =
    unsafe extern "C" fn(&TypeInfo, isize, c_int, Opaque, Opaque, Opaque, Opaque, Opaque) -> bool;

/// libstdc++'s vtables for the `type_info` of a class with no base, and of a class with one base.
pub(crate) const TYPE_INFO_SYMBOLS: [&CStr; 2] =
    [c"_ZTVN10__cxxabiv117__class_type_infoE", c"_ZTVN10__cxxabiv120__si_class_type_infoE"];

unsafe extern "C" fn do_dyncast(
    this: &TypeInfo,
    hint: isize,
    access: c_int,
    target: Opaque,
    object: Opaque,
    source_type: Opaque,
    source: Opaque,
    result: Opaque,
) -> bool {
    let Some(vtables) = crate::library::type_info_vtables() else { abort_without_libstdcxx() };
    // SAFETY: each symbol is a vtable's start, two words before its first slot. The arguments are the caller's.
    unsafe {
        let address = *vtables[usize::from(!this.base.is_null())].add(2 + DYNCAST);
        let real = mem::transmute::<*const c_void, Dyncast>(address);
        real(this, hint, access, target, object, source_type, source, result)
    }
}

extern "C" fn unsupported() {
    abort_without_libstdcxx()
}

fn abort_without_libstdcxx() -> ! {
    report(format_args!(
        "dynamic_cast of a TensorRT interface that is implemented in Rust needs libstdc++, as TensorRT does"
    ));
    process::abort()
}
