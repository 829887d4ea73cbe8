//! Rust versions of the headers' inline factory functions, which also load and check the library.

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
        /// On failure, logs the reason to `logger` and returns null. Failures include a library that
        /// can't be loaded, is incompatible with the bindings, or is of a flavour without this factory.
        ///
        /// # Safety
        ///
        /// Each pointer must point to a live object that outlives the result. TensorRT keeps using the
        /// first logger that it receives until *every* builder, runtime and refitter is destroyed, so
        /// create one logger and never destroy it.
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

    /// Returns the name of the exported function that `factory` calls.
    pub(crate) fn internal_name(factory: &str) -> Option<&'static str> {
        match factory {
            $($(#[cfg($condition)])? stringify!($name) => Some(stringify!($internal)),)*
            _ => None,
        }
    }};
}

factories! {
    /// Creates a builder. The lean and dispatch libraries have no builder.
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

/// The API version to request: the older of the bindings' version and the library's.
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
            "\nOnly the full library and TensorRT-RTX build engines. Set TENSORRT_FLAVOR to full or rtx."
        }
        Ok(_) => {
            "\nThe ONNX parser is a separate library beside TensorRT's. Its packages are libnvonnxparsers*."
        }
    };
    let problem = format!("{factory} failed: {error}{hint}");
    let problem = CString::new(problem).unwrap_or_default();
    // SAFETY: the caller's promise, and the text outlives the call.
    unsafe { ILogger_log(logger, ILogger_Severity::kERROR, problem.as_ptr()) };
    ptr::null_mut()
}
