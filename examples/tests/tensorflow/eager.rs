//! Tensors, and ops that run at once.

use std::{ffi::CStr, ptr::null_mut, slice};

use tensorflow_sys::*;

use crate::{
    Outcome,
    example::{Owned, Result, checked, show, tensor},
};

crate::tests![
    matrices_are_multiplied,
    a_mistake_gives_tensorflows_message_and_code,
    strings_are_joined,
    a_float8_tensors_type_is_printed,
    a_tensor_goes_through_dlpack_and_back,
];

pub(crate) struct Context(Owned<TFE_Context>);

impl Context {
    pub(crate) fn new() -> Self {
        // SAFETY: both objects are ours.
        unsafe {
            let options = Owned(TFE_NewContextOptions(), TFE_DeleteContextOptions);
            Self(Owned(
                checked(|status| TFE_NewContext(options.0, status)).unwrap(),
                TFE_DeleteContext,
            ))
        }
    }

    /// The one output of an op on the CPU. `prepare` sets its attributes, and adds its inputs.
    fn run_with(&self, name: &CStr, prepare: impl FnOnce(*mut TFE_Op)) -> Result<Owned<TF_Tensor>> {
        // SAFETY: the context is live, each object is ours, and there is room for one output.
        unsafe {
            let op =
                Owned(checked(|status| TFE_NewOp(self.0.0, name.as_ptr(), status))?, TFE_DeleteOp);
            checked(|status| TFE_OpSetDevice(op.0, c"/device:CPU:0".as_ptr(), status))?;
            prepare(op.0);
            let (mut result, mut count) = (null_mut(), 1);
            checked(|status| TFE_Execute(op.0, &mut result, &mut count, status))?;
            Ok(resolve(&Owned(result, TFE_DeleteTensorHandle)))
        }
    }

    pub(crate) fn run(&self, name: &CStr, inputs: &[Owned<TF_Tensor>]) -> Result<Owned<TF_Tensor>> {
        self.run_with(name, |op| {
            for input in inputs {
                // SAFETY: both are live, and the op keeps the handle.
                checked(|status| unsafe { TFE_OpAddInput(op, handle(input).0, status) }).unwrap();
            }
        })
    }
}

fn handle(tensor: &Owned<TF_Tensor>) -> Owned<TFE_TensorHandle> {
    // SAFETY: the tensor is live.
    Owned(
        checked(|status| unsafe { TFE_NewTensorHandle(tensor.0, status) }).unwrap(),
        TFE_DeleteTensorHandle,
    )
}

fn resolve(handle: &Owned<TFE_TensorHandle>) -> Owned<TF_Tensor> {
    // SAFETY: the handle is live.
    Owned(
        checked(|status| unsafe { TFE_TensorHandleResolve(handle.0, status) }).unwrap(),
        TF_DeleteTensor,
    )
}

pub(crate) fn floats(shape: &[i64], values: &[f32]) -> Owned<TF_Tensor> {
    tensor(TF_FLOAT, shape, values)
}

fn matrices_are_multiplied() -> Outcome {
    let (a, b) =
        (floats(&[2, 3], &[1., 2., 3., 4., 5., 6.]), floats(&[3, 2], &[7., 8., 9., 10., 11., 12.]));
    assert_eq!(show(&Context::new().run(c"MatMul", &[a, b]).unwrap()), "[2, 2]: 58 64 139 154");
    Ok(())
}

fn a_mistake_gives_tensorflows_message_and_code() -> Outcome {
    let (context, inputs) =
        (Context::new(), [floats(&[1, 2], &[1., 2.]), floats(&[1, 2], &[1., 2.])]);
    let message = context.run(c"MatMul", &inputs).err().unwrap().to_string();
    assert!(message.contains("[1,2]"), "{message}");
    // SAFETY: the context is live, and the status is ours.
    unsafe {
        let status = Owned(TF_NewStatus(), TF_DeleteStatus);
        assert!(TFE_NewOp(context.0.0, c"UnheardOf".as_ptr(), status.0).is_null());
        assert_eq!(TF_GetCode(status.0), TF_NOT_FOUND);
    }
    Ok(())
}

fn strings_are_joined() -> Outcome {
    // The second is too long to be kept within its `TF_TString`.
    let parts = ["caf\u{e9}\0", " and a part that needs memory of its own"];
    // SAFETY: each tensor holds one string, which is initialised before its use and freed after.
    unsafe {
        let strings = parts.map(|part| {
            let string = tensor(TF_STRING, &[], &[TF_TString::default()]);
            TF_StringInit(TF_TensorData(string.0).cast());
            TF_StringCopy(TF_TensorData(string.0).cast(), part.as_ptr().cast(), part.len());
            string
        });
        let joined = Context::new().run(c"Add", &strings).unwrap();
        let text = TF_TensorData(joined.0).cast();
        let bytes = slice::from_raw_parts(
            TF_StringGetDataPointer(text).cast::<u8>(),
            TF_StringGetSize(text),
        );
        assert_eq!(bytes, parts.concat().as_bytes());
        strings.iter().for_each(|string| TF_StringDealloc(TF_TensorData(string.0).cast()));
    }
    Ok(())
}

/// Bindings with a Rust enum that ends before this type crash here.
fn a_float8_tensors_type_is_printed() -> Outcome {
    let values = floats(&[3], &[1.0, -2.0, 0.5]);
    let cast = Context::new().run_with(c"Cast", |op| {
        // SAFETY: both are live, and the op keeps the handle.
        unsafe {
            checked(|status| TFE_OpAddInput(op, handle(&values).0, status)).unwrap();
            TFE_OpSetAttrType(op, c"DstT".as_ptr(), TF_FLOAT8_E5M2);
        }
    });
    let cast = cast.unwrap();
    assert_eq!(show(&cast), "[3] of TF_FLOAT8_E5M2");
    // SAFETY: it has three bytes.
    assert_eq!(unsafe { *TF_TensorData(cast.0).cast::<[u8; 3]>() }, [0x3c, 0xc0, 0x38]);
    Ok(())
}

fn a_tensor_goes_through_dlpack_and_back() -> Outcome {
    if !is_available("TFE_HandleToDLPack") {
        return Err(crate::Inapplicable("the C tarball's library has no DLPack"));
    }
    let context = Context::new();
    let values = handle(&context.run(c"Neg", &[floats(&[2], &[1.5, -4.0])]).unwrap());
    // SAFETY: both are live, and the second handle takes the DLPack tensor over. That starts with its data.
    unsafe {
        let values = checked(|status| {
            TFE_TensorHandleCopyToDevice(values.0, context.0.0, c"/device:CPU:0".as_ptr(), status)
        });
        let values = Owned(values.unwrap(), TFE_DeleteTensorHandle);
        let packed = checked(|status| TFE_HandleToDLPack(values.0, status)).unwrap();
        assert_eq!(**packed.cast::<*const [f32; 2]>(), [-1.5, 4.0]);
        let back = checked(|status| TFE_HandleFromDLPack(packed, status, context.0.0)).unwrap();
        assert_eq!(show(&resolve(&Owned(back, TFE_DeleteTensorHandle))), "[2]: -1.5 4");
    }
    Ok(())
}
