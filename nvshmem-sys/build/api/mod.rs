//! What is bound. The generator of the checked-in bindings reads this module too.

mod reference;

use mlfind_core::build::Api;

/// The first came with 3.3, and leads to whichever folder a release has its headers in.
const OPTIONAL_HEADERS: &[&[&str]] = &[
    &["nvshmem_host.h"],
    &["host/nvshmem_api.h", "host/nvshmemx_api.h"],
    &["c_api/nvshmemx_collective_launch_apis.h"],
];

/// All that the host API takes from CUDA, whose headers then needn't be installed. Tests compare it with
/// them. Untyped pointers take the handles of any CUDA crate, and bindgen leaves hidden functions out.
const CUDA: &str = r#"#pragma once
#include <stddef.h>
#define __host__
#define __device__ __attribute__((visibility("hidden")))
typedef void *cudaStream_t, *CUmodule, *CUlibrary;
struct dim3 { unsigned x, y, z; };
struct cudaLaunchConfig_t {
    dim3 gridDim, blockDim;
    size_t dynamicSmemBytes;
    cudaStream_t stream;
    void *attrs;
    unsigned numAttrs;
};
struct alignas(16) double2 { double x, y; };
struct __half { unsigned short bits; };
typedef __half half;
struct __nv_bfloat16 { unsigned short bits; };
"#;
const SEE_RUNTIME: &str = "#include <cuda_runtime.h>";

/// Releases after 3.6 predefine these teams, and older ones give the same numbers to the user's teams.
pub(crate) const LATER_TEAMS: [&str; 7] = [
    "NVSHMEM_TEAM_MC_SHARED",
    "NVSHMEM_TEAM_MC_SHARED_INDEX",
    "NVSHMEM_TEAM_CFT_SHARED",
    "NVSHMEM_TEAM_CFT_SHARED_INDEX",
    "NVSHMEM_TEAM_CFT_MC_SHARED",
    "NVSHMEM_TEAM_CFT_MC_SHARED_INDEX",
    "NVSHMEM_TEAMS_MIN",
];

const INT: &str = "::core::ffi::c_int";

pub(crate) const API: Api = Api {
    optional_headers: OPTIONAL_HEADERS,
    // Older releases' headers aren't valid C.
    clang_arguments: &["-xc++", "-std=c++17", "-nostdinc++"],
    stand_ins: &[
        ("cuda_runtime.h", CUDA),
        ("cuda.h", SEE_RUNTIME),
        ("cuda_bf16.h", SEE_RUNTIME),
        ("cuda_fp16.h", SEE_RUNTIME),
    ],
    block: &[
        // These tell of the machine that built it.
        "NVSHMEM_(BUILD|GIT)_.*",
        // These are for kernels only.
        "nvshmemx_.*_(warp|warpgroup|block)",
        // The headers declare their functions with these.
        "NVSHMEMX?_(DECL_.*|GENERATE_ENUM|STATUS_LIST|STATUS_CASE)",
        // `src` has these.
        "NVSHMEMX?_.*_INITIALIZER",
        "nvshmem_(init|init_thread|finalize)",
        "nvshmemx_(init_attr|status_string)",
        // `main.rs` adds it as a private name. A public one would hide the `half` crate.
        "half",
    ],
    from_headers_only: &LATER_TEAMS,
    // The functions take plain integers.
    flag_enums: &[".*"],
    macro_types: &[
        ("NVSHMEM_TEAM_CONFIG_MASK_", "::core::ffi::c_long"),
        ("NVSHMEM_TEAM_", "nvshmem_team_t"),
        ("NVSHMEMX_TEAM_", "nvshmem_team_t"),
        ("NVSHMEMX_INIT_WITH_", "::core::ffi::c_uint"),
        ("NVSHMEMX_INIT_THREAD_", "::core::ffi::c_uint"),
        ("NVSHMEMX_SUCCESS", INT),
        ("NVSHMEMX_ERROR_", INT),
        ("NVSHMEMX_QP_", INT),
        ("NVSHMEM_CMP_", INT),
        ("NVSHMEM_SIGNAL_", INT),
        ("NVSHMEM_STATUS_", INT),
        ("NVSHMEM_THREAD_", INT),
    ],
    added_in: reference::ADDED_IN,
    reference: reference::url,
    ..Api::new(&[], &["nvshmemx?_.*", "NVSHMEMX?_.*", "flags", "__half", "nvshmemi_thread_support"])
};
