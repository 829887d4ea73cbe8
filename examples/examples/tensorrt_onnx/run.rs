//! Runs a plan. Device memory and the stream come from `cudarc`.

use std::{ffi::c_void, fs, path::Path, time::Instant};

use cudarc::driver::{CudaContext, DevicePtr, sys::is_culib_present};
use tensorrt_sys::*;

use super::{
    Result,
    handles::{Owned, text},
    report,
};

const SHOWN_VALUES: usize = 8;

pub(crate) fn run(plan: &Path) -> Result<()> {
    let bytes =
        fs::read(plan).map_err(|error| format!("can't read {}: {error}", plan.display()))?;
    // SAFETY: this only tries to open the driver's library. Without it `cudarc` would panic.
    if !unsafe { is_culib_present() } {
        return Err("running a plan needs an NVIDIA GPU, and its driver isn't installed".into());
    }
    let stream = CudaContext::new(0)?.new_stream()?;
    let logger = report::logger();

    // SAFETY: each object is checked for null, and is dropped before those that it was made from.
    // Every tensor gets a buffer of its size, which lives until the stream has finished.
    unsafe {
        let runtime = Owned::new(createInferRuntime(logger.get()), IRuntime_delete)
            .ok_or("there is no runtime")?;
        if is_available("initLibNvInferPlugins") {
            initLibNvInferPlugins(logger.get().cast(), c"".as_ptr());
        }
        let engine =
            IRuntime_deserializeCudaEngine(runtime.get(), bytes.as_ptr().cast(), bytes.len());
        let owned_engine =
            Owned::new(engine, ICudaEngine_delete).ok_or("TensorRT refuses this plan")?;
        let strategy = ExecutionContextAllocationStrategy::kSTATIC;
        let context = ICudaEngine_createExecutionContext(owned_engine.get(), strategy);
        let context =
            Owned::new(context, IExecutionContext_delete).ok_or("can't create a context")?;

        let names = (0..ICudaEngine_getNbIOTensors(engine))
            .map(|it| ICudaEngine_getIOTensorName(engine, it));
        let (inputs, outputs): (Vec<_>, Vec<_>) = names
            .partition(|&name| ICudaEngine_getTensorIOMode(engine, name) == TensorIOMode::kINPUT);
        let mut buffers = Vec::new();
        // The outputs' sizes follow from the inputs' shapes, so those come first.
        for &name in inputs.iter().chain(&outputs) {
            if ICudaEngine_getTensorLocation(engine, name) != TensorLocation::kDEVICE {
                return Err(format!(
                    "{} isn't on the device, which this example needs",
                    text(name)
                )
                .into());
            }
            let buffer = if inputs.contains(&name) {
                let mut dims = ICudaEngine_getTensorShape(engine, name);
                if extents(&dims)?.contains(&-1) {
                    dims = ICudaEngine_getProfileShape(engine, name, 0, OptProfileSelector::kOPT);
                    IExecutionContext_setInputShape(context.get(), name, &dims);
                }
                let count = usize::try_from(extents(&dims)?.iter().product::<i64>())?;
                // An empty tensor needs an address all the same.
                stream.clone_htod(
                    &one(ICudaEngine_getTensorDataType(engine, name))?.repeat(count.max(1)),
                )?
            } else {
                let size = usize::try_from(IExecutionContext_getMaxOutputSize(context.get(), name));
                stream.alloc_zeros(
                    size.map_err(|_| format!("{} has no known size", text(name)))?.max(1),
                )?
            };
            let address = buffer.device_ptr(&stream).0 as *mut c_void;
            IExecutionContext_setTensorAddress(context.get(), name, address);
            buffers.push(buffer);
        }

        let start = Instant::now();
        let is_enqueued = IExecutionContext_enqueueV3(context.get(), stream.cu_stream().cast());
        stream.synchronize()?;
        if !is_enqueued {
            return Err("TensorRT can't run this plan".into());
        }
        println!("ran in {:.1?}", start.elapsed());

        for (&name, buffer) in outputs.iter().zip(&buffers[inputs.len()..]) {
            let dims = IExecutionContext_getTensorShape(context.get(), name);
            let count =
                usize::try_from(extents(&dims)?.iter().product::<i64>()).unwrap_or(usize::MAX);
            let values = show(
                &stream.clone_dtoh(buffer)?,
                ICudaEngine_getTensorDataType(engine, name),
                count,
            );
            println!("  {}: {:?} {values}", text(name), extents(&dims)?);
        }
    }
    Ok(())
}

fn extents(dims: &Dims) -> Result<&[i64]> {
    Ok(dims.as_slice().ok_or("a tensor has no shape")?)
}

/// The bytes of the number 1.
fn one(ty: DataType) -> Result<Vec<u8>> {
    Ok(match ty {
        DataType::kFLOAT => 1_f32.to_ne_bytes().into(),
        DataType::kHALF => 0x3c00_u16.to_ne_bytes().into(),
        DataType::kBF16 => 0x3f80_u16.to_ne_bytes().into(),
        DataType::kINT32 => 1_i32.to_ne_bytes().into(),
        DataType::kINT64 => 1_i64.to_ne_bytes().into(),
        DataType::kINT8 | DataType::kUINT8 | DataType::kBOOL => vec![1],
        other => return Err(format!("this example has no input of {other:?}").into()),
    })
}

/// The first few of `count` values.
fn show(bytes: &[u8], ty: DataType, count: usize) -> String {
    fn first<const N: usize, T: ToString>(
        bytes: &[u8],
        count: usize,
        read: fn([u8; N]) -> T,
    ) -> String {
        let values = bytes.as_chunks().0.iter().take(count.min(SHOWN_VALUES));
        values.map(|&value| read(value).to_string()).collect::<Vec<_>>().join(" ")
    }
    match ty {
        DataType::kFLOAT => first(bytes, count, f32::from_ne_bytes),
        DataType::kINT32 => first(bytes, count, i32::from_ne_bytes),
        DataType::kINT64 => first(bytes, count, i64::from_ne_bytes),
        _ => format!("of {ty:?}"),
    }
}
