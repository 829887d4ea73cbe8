//! The headers and items to bind. The generator of the checked-in bindings also uses this module.

mod constants;
pub(crate) mod reference;

use mlfind_core::{Version, build::Api};

const OPTIONAL_HEADERS: &[&[&str]] = &[
    &["CL/cl_d3d10.h"],
    &["CL/cl_d3d11.h"],
    &["CL/cl_va_api_media_sharing_intel.h"],
    // This header declares its struct on Windows only. It comes last, so that no other header sees `_WIN32`.
    &["as_on_windows.h", "CL/cl_dx9_media_sharing.h"],
];

/// OpenCL only passes these handles through, so the Direct3D and VA-API SDKs needn't be installed.
/// Unlike typedefs, macros add no names to the crate, and `void` pointers accept the handles of any
/// Direct3D or VA-API crate.
const PLATFORM_TYPES: &str = "#pragma once
#define DXGI_FORMAT int
#define D3DFORMAT unsigned
#define HANDLE void *
#define ID3D10Buffer void
#define ID3D10Texture2D void
#define ID3D10Texture3D void
#define ID3D11Buffer void
#define ID3D11Texture2D void
#define ID3D11Texture3D void
#define IDirect3DSurface9 void
#define UINT unsigned
#define VAImageFormat void
#define VASurfaceID unsigned
";

pub(crate) const API: Api = Api {
    optional_headers: OPTIONAL_HEADERS,
    stand_ins: &[
        ("d3d10.h", PLATFORM_TYPES),
        ("d3d11.h", "#include <d3d10.h>"),
        ("d3d9.h", "#include <d3d10.h>"),
        ("va/va.h", "#include <d3d10.h>"),
        ("as_on_windows.h", "#undef _WIN32\n#define _WIN32 1"),
    ],
    // Older headers would add nothing: they declare fewer names, and have no comments to carry over.
    oldest_headers: Version::from_parts(&[3, 1]),
    clang_arguments: &[
        // With no `CL_TARGET_OPENCL_VERSION`, the headers declare their newest release and print a message.
        "-Wno-#pragma-messages",
        "-DCL_ENABLE_BETA_EXTENSIONS",
        // With these defined, the vector types would have processor-specific members.
        "-U__SSE__",
        "-U__SSE2__",
        "-U__MMX__",
        "-U__AVX__",
        "-U__VEC__",
    ],
    system_abi: true,
    block: &[
        // These macros only affect how C code is compiled.
        "CL_(API_.*|CALLBACK|ALIGNED|TARGET_OPENCL_VERSION|PROGRAM_STRING_DEBUG_INFO)",
        // `src/macros.rs` defines these.
        "CL_(MAKE_VERSION|VERSION_(MAJOR|MINOR|PATCH))(_KHR)?",
        "CL_(U?LONG_MAX|LONG_MIN|(FLT|HALF|DBL)_(MIN|EPSILON)|MAXFLOAT|INFINITY|HUGE_VALF?|NAN)",
        "CL_(PROPERTIES|PARTITION_BY_(COUNTS|NAMES))_LIST_END_EXT",
        "CL_ICD2_TAG_KHR",
        "CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM",
        "CL_MEM_PROTECTED_ALLOC_ARM",
        "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL",
    ],
    constant_type: constants::type_of,
    macro_value: constants::version,
    added_in: reference::ADDED_IN,
    reference: reference::url,
    ..Api::new(
        &["CL/cl.h", "CL/cl_gl.h", "CL/cl_egl.h", "CL/cl_ext.h"],
        &["cl.*", "CL_.*", "CLegl.*"],
    )
};
