//! Casts between a class and its base, which is always at the start of the object.

use std::ffi::{CStr, c_void};

use crate::bindings::{
    ILayer, ILayer_getType, IVersionedInterface_getInterfaceInfo, InterfaceInfo, LayerType,
};

macro_rules! upcast {
    ($name:ident($this:ident)) => {
        $this.cast()
    };
}

/// A downcast to the class of these `LayerType` values.
macro_rules! layer {
    ($name:ident($this:ident) $($type:ident),*) => {
        $crate::abi::as_layer($this, &[$(LayerType::$type),*]).cast()
    };
}

/// A downcast to the interface of this kind and major version.
macro_rules! interface {
    ($name:ident($this:ident) $kind:literal, $major:literal) => {
        $crate::abi::as_interface($this.cast(), $kind, $major).cast()
    };
}

pub(crate) use {interface, layer, upcast};

/// # Safety
///
/// `layer` is null or live.
#[inline]
pub(crate) unsafe fn as_layer(layer: *mut ILayer, types: &[LayerType]) -> *mut ILayer {
    // SAFETY: the caller's promise.
    let is_one = !layer.is_null() && types.contains(&unsafe { ILayer_getType(layer) });
    if is_one { layer } else { std::ptr::null_mut() }
}

/// Accepts later major versions of the interface too, since each derives from the previous one.
///
/// # Safety
///
/// `object` is null or a live `IVersionedInterface`.
#[inline]
pub(crate) unsafe fn as_interface(object: *mut c_void, kind: &CStr, major: i32) -> *mut c_void {
    let is_kind = |found: InterfaceInfo| {
        // SAFETY: a kind is a C string.
        !found.kind.is_null()
            && unsafe { CStr::from_ptr(found.kind) } == kind
            && found.major >= major
    };
    // SAFETY: the caller's promise.
    let is_one = !object.is_null()
        && is_kind(unsafe { IVersionedInterface_getInterfaceInfo(object.cast()) });
    if is_one { object } else { std::ptr::null_mut() }
}
