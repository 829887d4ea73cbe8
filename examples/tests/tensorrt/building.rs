//! The builder, and the callbacks that it makes.

use std::{
    ffi::{c_char, c_void},
    ptr,
    sync::{
        Mutex,
        atomic::{AtomicI32, Ordering},
    },
};

use tensorrt_sys::*;

use crate::{
    Outcome,
    handles::{Owned, text},
    model::*,
};

crate::tests![
    a_network_reads_back_layer_by_layer,
    a_convolution_gets_the_shape_that_its_settings_give,
    each_overload_reaches_its_own_method,
    a_plan_is_built_and_holds_the_weights,
    a_plan_is_written_to_a_stream,
    progress_reaches_rust_and_rust_can_cancel,
    an_error_reaches_the_logger,
    an_error_reaches_an_error_recorder,
];

fn a_network_reads_back_layer_by_layer() -> Outcome {
    let building = Building::with_rows(-1)?;
    let network = building.network.get();
    // SAFETY: the network is live and owns all that it gives. A downcast is checked before its use.
    unsafe {
        let count = INetworkDefinition_getNbLayers(network);
        let layers: Vec<_> =
            (0..count).map(|index| INetworkDefinition_getLayer(network, index)).collect();
        let types: Vec<_> = layers.iter().map(|&layer| ILayer_getType(layer)).collect();
        let (constant, elementwise) = (LayerType::kCONSTANT, LayerType::kELEMENTWISE);
        assert_eq!(types, [constant, elementwise, constant, elementwise, LayerType::kACTIVATION]);

        let bias = ILayer_as_IConstantLayer(layers[2]);
        assert_eq!(IConstantLayer_as_ILayer(bias), layers[2]);
        let Weights { type_, values, count } = IConstantLayer_getWeights(bias);
        assert_eq!((type_, count, *values.cast::<[f32; 4]>()), (DataType::kFLOAT, 4, BIAS));
        let product = ILayer_as_IElementWiseLayer(layers[1]);
        assert_eq!(IElementWiseLayer_getOperation(product), ElementWiseOperation::kPROD);
        assert!(ILayer_as_IElementWiseLayer(layers[0]).is_null());
        assert!(ILayer_as_ILoopBoundaryLayer(layers[0]).is_null());
        assert!(ILayer_as_IConstantLayer(ptr::null_mut()).is_null());

        let y = INetworkDefinition_getOutput(network, 0);
        assert_eq!(text(ITensor_getName(y)), "y");
        assert_eq!(ITensor_getDimensions(y).as_slice(), Some(&[-1, 4][..]));

        // A class between `ILayer` and the layers takes each of those below it.
        let repeat = INetworkDefinition_addLoop(network);
        let rows = ILoop_addIterator(repeat, y, 0, false);
        let boundary = ILayer_as_ILoopBoundaryLayer(IIteratorLayer_as_ILayer(rows));
        assert_eq!(ILoopBoundaryLayer_getLoop(boundary), repeat);
    }
    Ok(())
}

fn a_convolution_gets_the_shape_that_its_settings_give() -> Outcome {
    static KERNEL: [f32; 5 * 3 * 3 * 3] = [0.25; _];
    let building = Building::empty()?;
    let network = building.network.get();
    // SAFETY: the network is live and owns all that it gives, and the weights are static.
    unsafe {
        let image = dims(&[1, 3, 32, 20]);
        let image =
            INetworkDefinition_addInput(network, c"image".as_ptr(), DataType::kFLOAT, &image);
        let kernel = Weights {
            type_: DataType::kFLOAT,
            values: KERNEL.as_ptr().cast(),
            count: KERNEL.len() as _,
        };
        let layer = INetworkDefinition_addConvolutionNd(
            network,
            image,
            5,
            &dims(&[3, 3]),
            kernel,
            Weights::default(),
        );
        IConvolutionLayer_setStrideNd(layer, &dims(&[2, 1]));
        IConvolutionLayer_setPaddingNd(layer, &dims(&[1, 0]));
        let maps = ILayer_getOutput(IConvolutionLayer_as_ILayer(layer), 0);
        assert_eq!(ITensor_getDimensions(maps).as_slice(), Some(&[1, 5, 16, 18][..]));

        let shuffle = INetworkDefinition_addShuffle(network, maps);
        IShuffleLayer_setFirstTranspose(shuffle, Permutation { order: [0, 2, 3, 1, 4, 5, 6, 7] });
        assert_eq!(IShuffleLayer_getFirstTranspose(shuffle).order[..4], [0, 2, 3, 1]);
        let shuffled = ILayer_getOutput(IShuffleLayer_as_ILayer(shuffle), 0);
        assert_eq!(ITensor_getDimensions(shuffled).as_slice(), Some(&[1, 16, 18, 5][..]));
    }
    Ok(())
}

fn each_overload_reaches_its_own_method() -> Outcome {
    let building = Building::empty()?;
    let (shape, operation) = (dims(&[6]), FillOperation::kLINSPACE);
    // SAFETY: the network is live and owns the layer.
    unsafe {
        let fill = INetworkDefinition_addFill_outputType(
            building.network.get(),
            &shape,
            operation,
            DataType::kINT32,
        );
        assert_eq!(IFillLayer_getToType(fill), DataType::kINT32);
    }
    Ok(())
}

fn a_plan_is_built_and_holds_the_weights() -> Outcome {
    assert_is_plan(&Building::with_rows(3)?.plan());
    assert_is_plan(&Building::with_rows(-1)?.plan());
    Ok(())
}

fn a_plan_is_written_to_a_stream() -> Outcome {
    unsafe extern "C" fn write(plan: *mut c_void, bytes: *const c_void, len: i64) -> i64 {
        // SAFETY: it is the data given below, and TensorRT passes that many bytes.
        unsafe {
            let bytes = std::slice::from_raw_parts(bytes.cast(), len.try_into().unwrap());
            data::<Mutex<Vec<u8>>>(plan).lock().unwrap().extend_from_slice(bytes);
        }
        len
    }
    if !is_available("IBuilder_buildSerializedNetworkToStream") {
        return Err(crate::Inapplicable("this release has no IStreamWriter"));
    }
    let (plan, methods) = (
        Mutex::new(Vec::<u8>::new()),
        IStreamWriter_Methods { write: Some(write), ..Default::default() },
    );
    let Building { config, network, builder } = &Building::with_rows(3)?;
    // SAFETY: all are live, and `plan` outlives the writer.
    unsafe {
        let writer =
            Owned::new(IStreamWriter_new(&methods, as_data(&plan)), IStreamWriter_delete).unwrap();
        assert!(IBuilder_buildSerializedNetworkToStream(
            builder.get(),
            network.get(),
            config.get(),
            writer.get()
        ));
    }
    assert_is_plan(&plan.lock().unwrap());
    Ok(())
}

#[derive(Default)]
struct Progress {
    cancels: bool,
    open: Mutex<Vec<String>>,
    steps: AtomicI32,
}

fn progress_reaches_rust_and_rust_can_cancel() -> Outcome {
    unsafe extern "C" fn start(
        progress: *mut c_void,
        phase: *const c_char,
        _: *const c_char,
        _: i32,
    ) {
        // SAFETY: it is the data given below, and TensorRT passes a C string.
        unsafe { data::<Progress>(progress).open.lock().unwrap().push(text(phase).into()) }
    }
    unsafe extern "C" fn step(progress: *mut c_void, phase: *const c_char, _: i32) -> bool {
        // SAFETY: as in `start`.
        let (progress, phase) = unsafe { (data::<Progress>(progress), text(phase)) };
        let is_open = progress.open.lock().unwrap().iter().any(|open| *open == phase);
        progress.steps.fetch_add(is_open.into(), Ordering::Relaxed);
        !progress.cancels
    }
    unsafe extern "C" fn finish(progress: *mut c_void, phase: *const c_char) {
        // SAFETY: as in `start`.
        unsafe {
            data::<Progress>(progress).open.lock().unwrap().retain(|open| *open != text(phase))
        }
    }
    let methods = IProgressMonitor_Methods {
        phaseStart: Some(start),
        stepComplete: Some(step),
        phaseFinish: Some(finish),
        ..Default::default()
    };
    for cancels in [false, true] {
        let progress = Progress { cancels, ..Progress::default() };
        // SAFETY: the data outlives the monitor.
        let monitor = unsafe {
            Owned::new(IProgressMonitor_new(&methods, as_data(&progress)), IProgressMonitor_delete)
        }
        .unwrap();
        let building = Building::with_rows(3)?;
        // SAFETY: the monitor outlives the configuration.
        unsafe { IBuilderConfig_setProgressMonitor(building.config.get(), monitor.get()) };
        assert_eq!(building.try_plan().is_none(), cancels);
        assert!(progress.steps.load(Ordering::Relaxed) > 0);
        assert_eq!(*progress.open.lock().unwrap(), [""; 0]);
    }
    Ok(())
}

/// Adds two inputs of this name, which is an error.
fn add_twice(building: &Building, name: &std::ffi::CStr) {
    // SAFETY: the network is live.
    let add = || unsafe {
        INetworkDefinition_addInput(
            building.network.get(),
            name.as_ptr(),
            DataType::kFLOAT,
            &dims(&[1]),
        )
    };
    assert!(!add().is_null());
    assert!(add().is_null());
}

fn an_error_reaches_the_logger() -> Outcome {
    add_twice(&Building::empty()?, c"twice_for_the_logger");
    let errors = Log::shared().errors();
    assert!(errors.contains("addInput"), "{errors}");
    Ok(())
}

#[derive(Default)]
struct Recorder {
    errors: Mutex<Vec<(ErrorCode, String)>>,
    references: AtomicI32,
}

fn an_error_reaches_an_error_recorder() -> Outcome {
    unsafe extern "C" fn report(
        recorder: *mut c_void,
        code: ErrorCode,
        message: *const c_char,
    ) -> bool {
        // SAFETY: it is the data given below, and TensorRT passes a C string.
        unsafe {
            data::<Recorder>(recorder).errors.lock().unwrap().push((code, text(message).into()))
        };
        false
    }
    unsafe extern "C" fn count<const CHANGE: i32>(recorder: *mut c_void) -> i32 {
        // SAFETY: as in `report`.
        unsafe { data::<Recorder>(recorder) }.references.fetch_add(CHANGE, Ordering::Relaxed)
            + CHANGE
    }
    // These are for the application, which here reads `errors` itself.
    extern "C" fn none<T: Default>(_: *mut c_void) -> T {
        T::default()
    }
    extern "C" fn code(_: *mut c_void, _: i32) -> ErrorCode {
        ErrorCode::kUNSPECIFIED_ERROR
    }
    extern "C" fn description(_: *mut c_void, _: i32) -> *const c_char {
        c"".as_ptr()
    }
    let methods = IErrorRecorder_Methods {
        reportError: Some(report),
        incRefCount: Some(count::<1>),
        decRefCount: Some(count::<-1>),
        getNbErrors: Some(none),
        hasOverflowed: Some(none),
        clear: Some(none),
        getErrorCode: Some(code),
        getErrorDesc: Some(description),
        ..Default::default()
    };
    let state = Recorder::default();
    // SAFETY: the data outlives the recorder.
    let recorder =
        unsafe { Owned::new(IErrorRecorder_new(&methods, as_data(&state)), IErrorRecorder_delete) }
            .unwrap();
    let building = Building::empty()?;
    // SAFETY: the recorder outlives the network.
    unsafe {
        INetworkDefinition_setErrorRecorder(building.network.get(), recorder.get());
        assert_eq!(INetworkDefinition_getErrorRecorder(building.network.get()), recorder.get());
    }
    assert!(state.references.load(Ordering::Relaxed) > 0);
    add_twice(&building, c"twice_for_the_recorder");
    drop(building);

    assert_eq!(state.references.load(Ordering::Relaxed), 0);
    let errors = state.errors.lock().unwrap();
    assert!(
        matches!(&errors[..], [(ErrorCode::kINVALID_ARGUMENT, it), ..] if it.contains("addInput")),
        "{errors:?}"
    );
    Ok(())
}
