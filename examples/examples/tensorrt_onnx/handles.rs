//! Owning pointers, and TensorRT's strings. The tests use these too.

use std::{
    borrow::Cow,
    ffi::{CStr, c_char},
};

/// An object that is destroyed on drop. Locals drop in reverse order of creation, as TensorRT requires.
pub(crate) struct Owned<T> {
    pointer: *mut T,
    delete: unsafe extern "C" fn(*mut T),
}

impl<T> Owned<T> {
    /// Returns `None` for a null pointer, which is how TensorRT's factories report failure.
    ///
    /// # Safety
    ///
    /// `delete` may be called on `pointer` when this is dropped.
    pub(crate) unsafe fn new(
        pointer: *mut T,
        delete: unsafe extern "C" fn(*mut T),
    ) -> Option<Self> {
        (!pointer.is_null()).then(|| Self { pointer, delete })
    }

    pub(crate) fn get(&self) -> *mut T {
        self.pointer
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: the promise made to `new`.
        unsafe { (self.delete)(self.pointer) }
    }
}

/// # Safety
///
/// `pointer` is null, or a C string that outlives the result.
pub(crate) unsafe fn text<'a>(pointer: *const c_char) -> Cow<'a, str> {
    // SAFETY: the caller's promise.
    if pointer.is_null() { "".into() } else { unsafe { CStr::from_ptr(pointer) }.to_string_lossy() }
}
