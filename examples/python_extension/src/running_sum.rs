//! The op `RunningSum`, on TensorFlow's C kernel API: the running sums along a tensor's last axis.

use std::{
    ffi::{CString, c_void},
    ptr::null_mut,
};

use tensorflow_sys::*;

use super::handles::{Owned, checked, floats};

/// Adds the op and its CPU kernel to the TensorFlow of this process. Call it once.
pub(crate) fn register() -> Result<(), String> {
    let name = c"RunningSum".as_ptr();
    // SAFETY: the strings are static, and each registration takes its builder over.
    unsafe {
        let op = TF_NewOpDefinitionBuilder(name);
        TF_OpDefinitionBuilderAddInput(op, c"values: float".as_ptr());
        TF_OpDefinitionBuilderAddOutput(op, c"sums: float".as_ptr());
        TF_OpDefinitionBuilderSetShapeInferenceFunction(op, Some(same_shape));
        checked(|status| TF_RegisterOpDefinition(op, status))?;
        let kernel = TF_NewKernelBuilder(name, c"CPU".as_ptr(), None, Some(compute), None);
        checked(|status| TF_RegisterKernelBuilder(name, kernel, status))
    }
}

unsafe extern "C" fn same_shape(context: *mut TF_ShapeInferenceContext, status: *mut TF_Status) {
    // SAFETY: TensorFlow gives both pointers for this call, and the op has one input and one output.
    unsafe {
        let shape = Owned(TF_NewShapeHandle(), TF_DeleteShapeHandle);
        TF_ShapeInferenceContextGetInput(context, 0, shape.0, status);
        if TF_GetCode(status) == TF_OK {
            TF_ShapeInferenceContextSetOutput(context, 0, shape.0, status);
        }
    }
}

/// A failure goes to TensorFlow, which raises it in Python. A panic here would abort the process.
unsafe extern "C" fn compute(_: *mut c_void, context: *mut TF_OpKernelContext) {
    // SAFETY: TensorFlow gives the context for this call, and copies the status.
    unsafe {
        if let Err(message) = sum(context) {
            let status = Owned(TF_NewStatus(), TF_DeleteStatus);
            let message = CString::new(message).unwrap_or_default();
            TF_SetStatus(status.0, TF_INVALID_ARGUMENT, message.as_ptr());
            TF_OpKernelContext_Failure(context, status.0);
        }
    }
}

unsafe fn sum(context: *mut TF_OpKernelContext) -> Result<(), String> {
    // SAFETY: the op's definition makes both tensors floats, and the output gets the input's shape.
    unsafe {
        let mut input = Owned(null_mut(), TF_DeleteTensor);
        checked(|status| TF_GetInput(context, 0, &mut input.0, status))?;
        let (rank, bytes) = (TF_NumDims(input.0), TF_TensorByteSize(input.0));
        let shape: Vec<_> = (0..rank).map(|axis| TF_Dim(input.0, axis)).collect();
        let width = *shape.last().ok_or("RunningSum takes no scalar")? as usize;
        let output = checked(|status| {
            TF_AllocateOutput(context, 0, TF_FLOAT, shape.as_ptr(), rank, bytes, status)
        })?;
        let output = Owned(output, TF_DeleteTensor);

        let sums = &mut *floats(&output);
        sums.copy_from_slice(&*floats(&input));
        for row in sums.chunks_mut(width.max(1)) {
            (1..row.len()).for_each(|at| row[at] += row[at - 1]);
        }
    }
    Ok(())
}
