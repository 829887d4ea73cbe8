//! All five crates in one process.

#[path = "../examples/dnnl_cpu_engine.rs"]
#[expect(dead_code, reason = "its `main`")]
mod onednn;
#[path = "../examples/opencl_matmul.rs"]
mod opencl;

use std::{process::ExitCode, ptr::null_mut};

fn tensorflow_negates(value: f32) -> f32 {
    use tensorflow_sys::*;
    // SAFETY: each handle is one that was just made, and the tensors hold one float.
    unsafe {
        let status = TF_NewStatus();
        let context = TFE_NewContext(TFE_NewContextOptions(), status);
        let (input, mut output) = (TF_AllocateTensor(TF_FLOAT, null_mut(), 0, 4), null_mut());
        *TF_TensorData(input).cast() = value;
        let op = TFE_NewOp(context, c"Neg".as_ptr(), status);
        TFE_OpAddInput(op, TFE_NewTensorHandle(input, status), status);
        TFE_Execute(op, &mut output, &mut 1, status);
        assert_eq!(TF_GetCode(status), TF_OK);
        *TF_TensorData(TFE_TensorHandleResolve(output, status)).cast()
    }
}

#[test]
fn each_sdk_works_beside_the_other_four() {
    let (tensorrt, nvshmem) = (tensorrt_sys::load().unwrap(), nvshmem_sys::load().unwrap());
    // The second round has all five in the process from its start.
    for _ in 0..2 {
        assert_eq!(tensorflow_negates(2.5), -2.5);
        // These two check their own numbers.
        onednn::run().unwrap();
        assert_eq!(opencl::main(), ExitCode::SUCCESS);

        let [mut major, mut minor, mut patch] = [0; 3];
        // SAFETY: none of these needs a GPU or an earlier call, and the registry is never destroyed.
        unsafe {
            nvshmem_sys::nvshmemx_vendor_get_version_info(&mut major, &mut minor, &mut patch);
            assert_eq!(tensorrt_sys::getInferLibMinorVersion() as u32, tensorrt.version().minor());
            let registry = tensorrt_sys::getPluginRegistry();
            for is_enabled in [false, true] {
                tensorrt_sys::IPluginRegistry_setParentSearchEnabled(registry, is_enabled);
                assert_eq!(
                    tensorrt_sys::IPluginRegistry_isParentSearchEnabled(registry),
                    is_enabled
                );
            }
        }
        assert_eq!(format!("{major}.{minor}.{patch}"), nvshmem.version().to_string());
    }
}
