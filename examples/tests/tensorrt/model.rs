//! A small network, `y = relu(x * SCALE + BIAS)`, and what it takes to build it.

use std::{
    ffi::{c_char, c_void},
    slice,
    sync::Mutex,
};

use tensorrt_sys::*;

use crate::{
    Inapplicable,
    handles::{Owned, text},
    needs,
};

pub(crate) static SCALE: [f32; 4] = [2.0, -3.0, 0.5, 4.0];
pub(crate) static BIAS: [f32; 4] = [1.0, 20.0, -2.0, -7.0];
pub(crate) const MAX_ROWS: i64 = 16;

pub(crate) fn dims(extents: &[i64]) -> Dims {
    Dims::from_slice(extents).unwrap()
}

/// The `T` that a callback's data points to.
///
/// # Safety
///
/// It has to be a live one.
pub(crate) unsafe fn data<'a, T>(pointer: *mut c_void) -> &'a T {
    // SAFETY: the caller's promise.
    unsafe { &*pointer.cast() }
}

pub(crate) fn as_data<T>(value: &T) -> *mut c_void {
    std::ptr::from_ref(value).cast_mut().cast()
}

type Messages = Mutex<Vec<(ILogger_Severity, String)>>;

/// A logger that keeps what it is told. It is never destroyed: TensorRT holds on to the first one
/// for as long as any test has a builder or a runtime.
#[derive(Clone, Copy)]
pub(crate) struct Log {
    pub(crate) logger: *mut ILogger,
    messages: &'static Messages,
}

impl Log {
    pub(crate) fn new() -> Self {
        unsafe extern "C" fn log(
            messages: *mut c_void,
            severity: ILogger_Severity,
            message: *const c_char,
        ) {
            // SAFETY: it is the data given below, and TensorRT passes a C string.
            unsafe {
                data::<Messages>(messages).lock().unwrap().push((severity, text(message).into()))
            }
        }
        let messages: &Messages = Box::leak(Box::default());
        let methods = ILogger_Methods { log: Some(log), ..Default::default() };
        // SAFETY: the data lives forever.
        Self { logger: unsafe { ILogger_new(&methods, as_data(messages)) }, messages }
    }

    /// The one that tests share, since TensorRT has only one at a time.
    pub(crate) fn shared() -> Self {
        struct Shared(Log);
        // SAFETY: its one method takes a lock.
        unsafe impl Send for Shared {}
        static SHARED: Mutex<Option<Shared>> = Mutex::new(None);
        SHARED.lock().unwrap().get_or_insert_with(|| Shared(Self::new())).0
    }

    pub(crate) fn errors(&self) -> String {
        let messages = self.messages.lock().unwrap();
        let errors =
            messages.iter().filter(|(severity, _)| severity.0 <= ILogger_Severity::kERROR.0);
        errors.map(|(_, message)| format!("{message}\n")).collect()
    }
}

/// Its fields drop in this order.
pub(crate) struct Building {
    pub(crate) config: Owned<IBuilderConfig>,
    pub(crate) network: Owned<INetworkDefinition>,
    pub(crate) builder: Owned<IBuilder>,
}

impl Building {
    pub(crate) fn empty() -> Result<Self, Inapplicable> {
        needs::builder()?;
        #[allow(deprecated, reason = "TensorRT 10 needs the flag")]
        let (log, flags) = (Log::shared(), 1 << NetworkDefinitionCreationFlag::kSTRONGLY_TYPED.0);
        // SAFETY: the objects are ours, and the builder is dropped last.
        unsafe {
            let builder = Owned::new(createInferBuilder(log.logger), IBuilder_delete);
            let builder = builder.unwrap_or_else(|| panic!("{}", log.errors()));
            let network = IBuilder_createNetworkV2(builder.get(), flags);
            let config = IBuilder_createBuilderConfig(builder.get());
            Ok(Self {
                config: Owned::new(config, IBuilderConfig_delete).unwrap(),
                network: Owned::new(network, INetworkDefinition_delete).unwrap(),
                builder,
            })
        }
    }

    /// The network, with this many rows of four, or with -1 for any number up to [`MAX_ROWS`].
    pub(crate) fn with_rows(rows: i64) -> Result<Self, Inapplicable> {
        let this = Self::empty()?;
        let network = this.network.get();
        // SAFETY: the network owns its layers and tensors, and the weights are static.
        unsafe {
            let constant = |values: &'static [f32; 4]| {
                let weights =
                    Weights { type_: DataType::kFLOAT, values: values.as_ptr().cast(), count: 4 };
                let layer = INetworkDefinition_addConstant(network, &dims(&[1, 4]), weights);
                ILayer_getOutput(IConstantLayer_as_ILayer(layer), 0)
            };
            let combine = |left, right, operation| {
                let layer = INetworkDefinition_addElementWise(network, left, right, operation);
                ILayer_getOutput(IElementWiseLayer_as_ILayer(layer), 0)
            };
            let x = INetworkDefinition_addInput(
                network,
                c"x".as_ptr(),
                DataType::kFLOAT,
                &dims(&[rows, 4]),
            );
            let scaled = combine(x, constant(&SCALE), ElementWiseOperation::kPROD);
            let shifted = combine(scaled, constant(&BIAS), ElementWiseOperation::kSUM);
            let relu = INetworkDefinition_addActivation(network, shifted, ActivationType::kRELU);
            let y = ILayer_getOutput(IActivationLayer_as_ILayer(relu), 0);
            ITensor_setName(y, c"y".as_ptr());
            INetworkDefinition_markOutput(network, y);
        }
        if rows < 0 {
            this.add_profile();
        }
        Ok(this)
    }

    pub(crate) fn add_profile(&self) {
        use OptProfileSelector as S;
        // SAFETY: both are live, and the builder owns the profile.
        unsafe {
            let profile = IBuilder_createOptimizationProfile(self.builder.get());
            for (selector, rows) in [(S::kMIN, 1), (S::kOPT, 4), (S::kMAX, MAX_ROWS)] {
                assert!(IOptimizationProfile_setDimensions(
                    profile,
                    c"x".as_ptr(),
                    selector,
                    &dims(&[rows, 4])
                ));
            }
            assert_eq!(IBuilderConfig_addOptimizationProfile(self.config.get(), profile), 0);
        }
    }

    pub(crate) fn try_plan(&self) -> Option<Vec<u8>> {
        // SAFETY: all three are live, and the plan is ours.
        unsafe {
            let plan = IBuilder_buildSerializedNetwork(
                self.builder.get(),
                self.network.get(),
                self.config.get(),
            );
            let plan = Owned::new(plan, IHostMemory_delete)?;
            Some(
                slice::from_raw_parts(
                    IHostMemory_data(plan.get()).cast(),
                    IHostMemory_size(plan.get()),
                )
                .into(),
            )
        }
    }

    pub(crate) fn plan(&self) -> Vec<u8> {
        self.try_plan().unwrap_or_else(|| panic!("{}", Log::shared().errors()))
    }
}

/// Checks that `plan` is one of this network, as far as that shows with no GPU: it has the weights.
#[track_caller]
pub(crate) fn assert_is_plan(plan: &[u8]) {
    for weights in [SCALE, BIAS] {
        let bytes = weights.map(f32::to_ne_bytes).concat();
        assert!(
            plan.windows(bytes.len()).any(|window| window == bytes),
            "no {weights:?} in the plan"
        );
    }
}
