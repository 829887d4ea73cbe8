//! An op that is written in Rust, on the C kernel API.

use std::{ffi::c_void, ptr::null_mut, slice};

use tensorflow_sys::*;

use crate::{
    Outcome,
    eager::{Context, floats},
    example::{Owned, checked, show},
};

crate::tests![an_op_written_in_rust_runs];

/// The running sums of a vector.
unsafe extern "C" fn compute(_: *mut c_void, context: *mut TF_OpKernelContext) {
    // SAFETY: the op has one input and one output of floats, and both have `len` of them.
    unsafe {
        let mut input = Owned(null_mut(), TF_DeleteTensor);
        checked(|status| TF_GetInput(context, 0, &mut input.0, status)).unwrap();
        let (len, size) = (TF_TensorElementCount(input.0), TF_TensorByteSize(input.0));
        let output =
            checked(|status| TF_AllocateOutput(context, 0, TF_FLOAT, &len, 1, size, status));
        let output = Owned(output.unwrap(), TF_DeleteTensor);
        let values = slice::from_raw_parts(TF_TensorData(input.0).cast::<f32>(), len as usize);
        let sums = slice::from_raw_parts_mut(TF_TensorData(output.0).cast::<f32>(), len as usize);
        for (at, sum) in sums.iter_mut().enumerate() {
            *sum = values[..=at].iter().sum();
        }
    }
}

fn an_op_written_in_rust_runs() -> Outcome {
    let name = c"RunningSum";
    // SAFETY: each registration takes its builder over.
    unsafe {
        let op = TF_NewOpDefinitionBuilder(name.as_ptr());
        TF_OpDefinitionBuilderAddInput(op, c"values: float".as_ptr());
        TF_OpDefinitionBuilderAddOutput(op, c"sums: float".as_ptr());
        checked(|status| TF_RegisterOpDefinition(op, status)).unwrap();
        let kernel = TF_NewKernelBuilder(name.as_ptr(), c"CPU".as_ptr(), None, Some(compute), None);
        checked(|status| TF_RegisterKernelBuilder(name.as_ptr(), kernel, status)).unwrap();
    }
    let sums = Context::new().run(name, &[floats(&[4], &[1., 2., 3., -0.5])]).unwrap();
    assert_eq!(show(&sums), "[4]: 1 3 6 5.5");
    Ok(())
}
