//! Frees TensorFlow's objects, and turns its statuses into results.

use std::ffi::CStr;

use tensorflow_sys::*;

/// An object, with the function that deletes it.
pub(crate) struct Owned<T>(pub(crate) *mut T, pub(crate) unsafe extern "C" fn(*mut T));

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        if !self.0.is_null() {
            // SAFETY: we own the object, and `self.1` is its destructor.
            unsafe { self.1(self.0) }
        }
    }
}

/// Calls `call` with a new status, and turns a failed status into an error.
pub(crate) fn checked<T>(call: impl FnOnce(*mut TF_Status) -> T) -> Result<T, String> {
    // SAFETY: the status lives until its message has been copied.
    unsafe {
        let status = Owned(TF_NewStatus(), TF_DeleteStatus);
        let value = call(status.0);
        if TF_GetCode(status.0) == TF_OK {
            return Ok(value);
        }
        Err(CStr::from_ptr(TF_Message(status.0)).to_string_lossy().into_owned())
    }
}

/// Returns a tensor's elements. An empty tensor's data pointer may be null, which a slice doesn't
/// allow.
///
/// # Safety
///
/// The tensor is alive, and of `TF_FLOAT`.
pub(crate) unsafe fn floats(tensor: &Owned<TF_Tensor>) -> *mut [f32] {
    // SAFETY: the tensor is alive.
    let (data, len) = unsafe { (TF_TensorData(tensor.0), TF_TensorElementCount(tensor.0)) };
    let data = if len == 0 { std::ptr::dangling_mut() } else { data.cast() };
    std::ptr::slice_from_raw_parts_mut(data, len as usize)
}
