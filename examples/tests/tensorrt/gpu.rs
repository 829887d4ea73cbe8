//! Plans run on a GPU, with streams and memory from `cudarc`.

use std::{ffi::c_void, sync::Arc, thread};

use cudarc::driver::{CudaContext, DevicePtr, DevicePtrMut};
use tensorrt_sys::*;

use crate::{Inapplicable, Outcome, handles::Owned, model::*, needs};

crate::tests![
    a_plan_computes_what_rust_does,
    one_plan_serves_every_shape_in_its_range,
    a_context_works_on_another_thread,
];

/// Its fields drop in this order.
struct Running {
    context: Owned<IExecutionContext>,
    _engine: Owned<ICudaEngine>,
    _runtime: Owned<IRuntime>,
    gpu: Arc<CudaContext>,
}

// SAFETY: TensorRT's objects may be used from any thread, one at a time.
unsafe impl Send for Running {}

impl Running {
    fn with_rows(rows: i64) -> Result<Self, Inapplicable> {
        let (gpu, log) = (needs::gpu()?, Log::shared());
        let plan = Building::with_rows(rows)?.plan();
        let strategy = ExecutionContextAllocationStrategy::kSTATIC;
        // SAFETY: each object is ours, and is dropped before the one that it was made from.
        unsafe {
            let runtime = made(Owned::new(createInferRuntime(log.logger), IRuntime_delete));
            let engine =
                IRuntime_deserializeCudaEngine(runtime.get(), plan.as_ptr().cast(), plan.len());
            let engine = made(Owned::new(engine, ICudaEngine_delete));
            let context = ICudaEngine_createExecutionContext(engine.get(), strategy);
            let context = made(Owned::new(context, IExecutionContext_delete));
            Ok(Self { context, _engine: engine, _runtime: runtime, gpu })
        }
    }

    fn set_rows(&mut self, rows: i64) -> bool {
        // SAFETY: the context is live.
        unsafe {
            IExecutionContext_setInputShape(self.context.get(), c"x".as_ptr(), &dims(&[rows, 4]))
        }
    }

    /// Every value here is a multiple of 1/4 and small, so the results are exact.
    fn check(&mut self, rows: i64) {
        let x: Vec<_> = (0..rows * 4).map(|index| (index * 7 % 23) as f32 / 2.0 - 3.0).collect();
        let expected =
            x.iter().enumerate().map(|(at, x)| (x * SCALE[at % 4] + BIAS[at % 4]).max(0.0));

        // This also makes the GPU the thread's current one.
        let stream = self.gpu.new_stream().unwrap();
        let input = stream.clone_htod(&x).unwrap();
        let mut output = stream.clone_htod(&vec![f32::NAN; x.len()]).unwrap();
        let context = self.context.get();
        // SAFETY: both buffers have the tensors' size, and outlive the wait for the stream.
        unsafe {
            assert_eq!(
                IExecutionContext_getTensorShape(context, c"y".as_ptr()).as_slice(),
                Some(&[rows, 4][..])
            );
            let (x, _reading) = input.device_ptr(&stream);
            let (y, _writing) = output.device_ptr_mut(&stream);
            assert!(IExecutionContext_setTensorAddress(context, c"x".as_ptr(), x as *mut c_void));
            assert!(IExecutionContext_setTensorAddress(context, c"y".as_ptr(), y as *mut c_void));
            assert!(
                IExecutionContext_enqueueV3(context, stream.cu_stream().cast()),
                "{}",
                Log::shared().errors()
            );
            stream.synchronize().unwrap();
        }
        assert_eq!(stream.clone_dtoh(&output).unwrap(), expected.collect::<Vec<_>>());
    }
}

/// The object, or else a panic with TensorRT's reason, such as a GPU that it doesn't support.
#[track_caller]
fn made<T>(object: Option<T>) -> T {
    let Some(object) = object else { panic!("{}", Log::shared().errors()) };
    object
}

fn a_plan_computes_what_rust_does() -> Outcome {
    Running::with_rows(5)?.check(5);
    Ok(())
}

fn one_plan_serves_every_shape_in_its_range() -> Outcome {
    let mut running = Running::with_rows(-1)?;
    for rows in [4, 1, MAX_ROWS, 7] {
        assert!(running.set_rows(rows));
        running.check(rows);
    }
    assert!(!running.set_rows(MAX_ROWS + 1));
    Ok(())
}

fn a_context_works_on_another_thread() -> Outcome {
    let mut running = Running::with_rows(5)?;
    thread::scope(|scope| scope.spawn(|| running.check(5)).join()).unwrap();
    running.check(5);
    Ok(())
}
