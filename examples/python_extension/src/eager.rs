//! Runs one of TensorFlow's ops through its C API.

use std::{
    ffi::CStr,
    ptr::null_mut,
    sync::{
        LazyLock,
        atomic::{AtomicPtr, Ordering},
    },
};

use tensorflow_sys::*;

use crate::handles::{Owned, checked, floats};

/// Any thread may use a context, and this one lives as long as the process.
static CONTEXT: LazyLock<Result<AtomicPtr<TFE_Context>, String>> = LazyLock::new(|| {
    // SAFETY: the options live until the context is made.
    unsafe {
        let options = Owned(TFE_NewContextOptions(), TFE_DeleteContextOptions);
        checked(|status| TFE_NewContext(options.0, status)).map(AtomicPtr::new)
    }
});

/// Runs an op that takes one vector of floats and gives another.
pub(crate) fn run(name: &CStr, values: &[f32]) -> Result<Vec<f32>, String> {
    let context = CONTEXT.as_ref()?.load(Ordering::Relaxed);
    // SAFETY: each object is one that TensorFlow has just given, and both tensors hold floats.
    unsafe {
        let input = TF_AllocateTensor(TF_FLOAT, &(values.len() as i64), 1, size_of_val(values));
        let input = Owned(input, TF_DeleteTensor);
        (*floats(&input)).copy_from_slice(values);
        let handle = checked(|status| TFE_NewTensorHandle(input.0, status))?;
        let handle = Owned(handle, TFE_DeleteTensorHandle);

        let op = Owned(checked(|status| TFE_NewOp(context, name.as_ptr(), status))?, TFE_DeleteOp);
        checked(|status| TFE_OpAddInput(op.0, handle.0, status))?;
        let mut result = Owned(null_mut(), TFE_DeleteTensorHandle);
        checked(|status| TFE_Execute(op.0, &mut result.0, &mut 1, status))?;
        let output = checked(|status| TFE_TensorHandleResolve(result.0, status))?;
        let output = Owned(output, TF_DeleteTensor);
        Ok((*floats(&output)).to_vec())
    }
}
