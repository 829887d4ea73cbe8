//! The headers and items to bind. The generator of the checked-in bindings also uses this module.

mod reference;

use mlfind_core::build::Api;

/// `nvshmem_host.h` was added in 3.3, and includes the API headers from wherever the release keeps
/// them.
const OPTIONAL_HEADERS: &[&[&str]] = &[
    &["nvshmem_host.h"],
    &["host/nvshmem_api.h", "host/nvshmemx_api.h"],
    &["c_api/nvshmemx_collective_launch_apis.h"],
];

/// A stand-in for everything that the host API uses from CUDA, so that CUDA's headers needn't be
/// installed. Tests compare it with the real headers. `void` pointers accept the handles of any CUDA
/// crate. `__device__` marks functions as hidden, so bindgen omits them.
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
        // These describe the machine that built NVSHMEM.
        "NVSHMEM_(BUILD|GIT)_.*",
        // These are for kernels only.
        "nvshmemx_.*_(warp|warpgroup|block)",
        // The headers use these macros to declare functions.
        "NVSHMEMX?_(DECL_.*|GENERATE_ENUM|STATUS_LIST|STATUS_CASE)",
        // `src` defines these.
        "NVSHMEMX?_.*_INITIALIZER",
        "nvshmem_(init|init_thread|finalize)",
        "nvshmemx_(init_attr|status_string)",
        // `main.rs` adds `half` as a private alias. A public one would shadow the `half` crate.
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
