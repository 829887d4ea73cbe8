//! Data for each function's rustdoc: the TensorFlow release that added it, and a link to its
//! declaration.

use mlfind_core::build::Declaration;

/// The first wheel since 2.12 whose headers declare each function.
#[rustfmt::skip]
pub(crate) const ADDED_IN: &[(&str, &[&str])] = &[
    ("2.20", &["TFE_GetDLDevice"]),
    ("2.17", &["TF_TensorDefaultAlignment"]),
    ("2.16", &["TF_GraphImportGraphDefWithResultsNoSerialization", "TF_GetDeviceName", "TF_GetRendezvous",
        "TF_CoordinationService(GetKeyValueWithTimeout|TryGetKeyValue)"]),
    ("2.15", &["TF_(Inc|Dec)NumDeferredOps", "TF_(Destroy)?TemporaryVariable", "TF_ResetPjRtCClient",
        "TFE_CancellationManager(IsCancelling|GetToken|.*Callback)",
        "TFE_ContextSetServerDefWithTimeoutAndRetries"]),
    ("2.14", &["(TF|TSL)_ForEachPayload", "TF_(AddOperationControlInput|RemoveAllControlInputs)",
        "TF_(Set|Clear)Attr", "TF_Set(FullType|RequestedDevice|RequireShapeInferenceFns)",
        "TF_(ExtendSession|AddWhileInputHack|[GS]etHandleShapeAndType)",
        "TFE_Context((Update|Set)ServerDefWithTimeout|GetGraphDebugInfo)", "TFE_InitializeLocalOnlyContext"]),
    ("2.13", &["TF_RunAsyncOpKernelDoneCallback", "TF_NewAsyncKernelBuilder", "TFE_ContextGetFunction"]),
];

/// Links to the header, because its comments are the C API's only reference.
pub(crate) fn url(function: &Declaration<'_>) -> Option<String> {
    let Declaration { header, version, above, .. } = function;
    let tree = if header.starts_with("xla/") { "third_party/xla/" } else { "" };
    let line = above.len() + 1;
    Some(format!("https://github.com/tensorflow/tensorflow/blob/v{version}/{tree}{header}#L{line}"))
}
