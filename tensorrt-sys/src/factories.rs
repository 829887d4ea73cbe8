//! The headers' inline factories, which here also check the library.

#![allow(non_snake_case)]

use std::{
    ffi::{CString, c_void},
    ptr,
};

use crate::{bindings::*, load, require};

macro_rules! factories {
    ($(
        $(#[doc = $doc:literal])*
        $(#[cfg($condition:meta)])?
        fn $name:ident($($parameter:ident: $type:ty)?) -> $result:ty = $internal:ident, $version:ident;
    )*) => {$(
        $(#[doc = $doc])*
        ///
        /// It gives null if that fails, and `logger` gets the reason. That includes a library that
        /// doesn't load, doesn't fit the bindings, or is of a flavour without this factory.
        ///
        /// # Safety
        ///
        /// Each pointer has to lead to a live object, which has to outlive the result. TensorRT goes on
        /// using the first logger that it gets until *every* builder, runtime and refitter is destroyed,
        /// so make one logger, and never destroy it.
        $(#[cfg($condition)])?
        #[inline]
        pub unsafe extern "C" fn $name($($parameter: *mut $type,)? logger: *mut ILogger) -> *mut $result {
            let create = || {
                // SAFETY: the caller's promise.
                unsafe { $internal($($parameter.cast(),)? logger.cast(), $version()) }
            };
            // SAFETY: the caller's promise.
            unsafe { checked(stringify!($name), logger, create) }.cast()
        }
    )*

    /// The library's function that a factory calls.
    pub(crate) fn internal_name(factory: &str) -> Option<&'static str> {
        match factory {
            $($(#[cfg($condition)])? stringify!($name) => Some(stringify!($internal)),)*
            _ => None,
        }
    }};
}

factories! {
    /// Creates a builder, which the lean and dispatch libraries don't have.
    fn createInferBuilder() -> IBuilder = createInferBuilder_INTERNAL, api_version;
    /// Creates a runtime.
    fn createInferRuntime() -> IRuntime = createInferRuntime_INTERNAL, api_version;
    /// Creates a refitter for an engine.
    fn createInferRefitter(engine: ICudaEngine) -> IRefitter
        = createInferRefitter_INTERNAL, api_version;
    /// Creates an ONNX parser that fills a network.
    #[cfg(onnx_parser)]
    fn createParser(network: INetworkDefinition) -> IParser
        = createNvOnnxParser_INTERNAL, parser_version;
    /// Creates an ONNX parser that gives a refitter its weights.
    #[cfg(onnx_parser)]
    fn createParserRefitter(refitter: IRefitter) -> IParserRefitter
        = createNvOnnxParserRefitter_INTERNAL, parser_version;
}

/// The release whose API the program uses: the bindings', or the library's if that is older.
#[inline]
fn api_version() -> i32 {
    // SAFETY: it has no precondition.
    NV_TENSORRT_VERSION.min(unsafe { getInferLibVersion() })
}

#[cfg(onnx_parser)]
#[inline]
fn parser_version() -> i32 {
    // SAFETY: it has no precondition.
    NV_ONNX_PARSER_VERSION.min(unsafe { getNvOnnxParserVersion() })
}

/// # Safety
///
/// `logger` is live.
unsafe fn checked(
    factory: &str,
    logger: *mut ILogger,
    create: impl FnOnce() -> *mut c_void,
) -> *mut c_void {
    let Err(error) = require(factory) else { return create() };
    let hint = match load() {
        Err(_) => "",
        Ok(_) if require("createInferBuilder").is_err() => {
            "\nOnly the full library and TensorRT-RTX build engines. TENSORRT_FLAVOR chooses one."
        }
        Ok(_) => {
            "\nThe parser is a library beside that one. NVIDIA's packages of it are libnvonnxparsers*."
        }
    };
    let problem = format!("{factory} failed: {error}{hint}");
    let problem = CString::new(problem).unwrap_or_default();
    // SAFETY: the caller's promise, and the text outlives the call.
    unsafe { ILogger_log(logger, ILogger_Severity::kERROR, problem.as_ptr()) };
    ptr::null_mut()
}
