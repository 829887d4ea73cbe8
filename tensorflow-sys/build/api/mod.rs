//! The headers and items to bind. The generator of the checked-in bindings also uses this module.

mod reference;

use mlfind_core::build::Api;

/// The C tarball and conda's packages have only some of these.
const OPTIONAL_HEADERS: &[&[&str]] = &[
    &["tensorflow/c/c_api_experimental.h"],
    &["tensorflow/c/env.h"],
    &["tensorflow/c/ops.h"],
    &[KERNELS],
    &[KERNELS, "tensorflow/c/kernels_experimental.h"],
    &["tensorflow/c/eager/c_api.h"],
    &["tensorflow/c/eager/c_api_experimental.h"],
    &["tensorflow/c/eager/c_api_unified_experimental.h"],
    &["tensorflow/c/eager/dlpack.h"],
    &["tensorflow/c/experimental/grappler/grappler.h"],
    &["tensorflow/c/experimental/next_pluggable_device/c_api.h"],
];
const KERNELS: &str = "tensorflow/c/kernels.h";

/// PJRT is a separate API, whose structs change with each release. TensorFlow only passes these types
/// through, so they stay opaque.
const PJRT: &str = "struct PJRT_Buffer; struct PJRT_Client; struct PJRT_NamedValue;";

pub(crate) const API: Api = Api {
    optional_headers: OPTIONAL_HEADERS,
    // Parse as C++, because three of the headers aren't valid C. No header needs the C++ standard
    // library, which libclang often can't find.
    clang_arguments: &["-xc++", "-std=c++17", "-nostdinc++"],
    stand_ins: &[
        ("cstddef", "#include <stddef.h>"),
        ("cstdint", "#include <stdint.h>"),
        ("xla/pjrt/c/pjrt_c_api.h", PJRT),
        ("tensorflow/compiler/xla/pjrt/c/pjrt_c_api.h", PJRT),
    ],
    block: &[
        // Only a C++ overload uses this type.
        "tensorflow::Tensor",
        "TSL_IS_IN_OSS",
        "TF_CAPI_EXPORT",
    ],
    added_in: reference::ADDED_IN,
    reference: reference::url,
    ..Api::new(&["tensorflow/c/c_api.h"], &["(tensorflow::)?(TF|TFE|TSL)_.*"])
};
