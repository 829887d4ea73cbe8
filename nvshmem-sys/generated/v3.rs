// Written by `ci/generate`. Don't edit.
// SDK version: 3.9.1

pub const NVSHMEMX_TRANSPORT_POLICY_AVAILABLE: i32 = 1;
pub const NVSHMEMX_UNIQUEID_RESERVED_BYTES: i32 = 124;
pub const NVSHMEMX_UNIQUEID_ARGS_INVALID: i32 = -1;
pub const NVSHMEMX_INIT_ARGS_V2_RESERVED_BYTES: i32 = 92;
pub const NVSHMEMX_INIT_ARGS_V1_RESERVED_BYTES: i32 = 96;
pub const NVSHMEM_TEAM_CONFIG_V2_RESERVED_BYTES: nvshmem_team_t = 48;
pub const NVSHMEM_TEAM_CONFIG_V1_RESERVED_BYTES: nvshmem_team_t = 56;
pub const NVSHMEMX_REGION_ATTRS_RESERVED_BYTES: i32 = 60;
pub const NVSHMEM_TEAM_CONFIG_MASK_NUM_CONTEXTS: ::core::ffi::c_long = 1;
pub const NVSHMEM_TEAM_CONFIG_MASK_UNIQUEID: ::core::ffi::c_long = 2;
pub const NVSHMEM_VENDOR_MAJOR_VERSION: i32 = 3;
pub const NVSHMEM_VENDOR_MINOR_VERSION: i32 = 9;
pub const NVSHMEM_VENDOR_PATCH_VERSION: i32 = 1;
pub const NVSHMEM_VENDOR_PACKAGE_VERSION: i32 = 0;
pub const NVSHMEM_VENDOR_BASE_VERSION_STRING: &::core::ffi::CStr = c"3.9.1";
pub const NVSHMEM_VENDOR_NUMERIC_VERSION_STRING: &::core::ffi::CStr = c"3.9.1.0";
pub const NVSHMEM_VENDOR_ARTIFACT_VERSION_STRING: &::core::ffi::CStr = c"3.9.1";
pub const NVSHMEM_VENDOR_PACKAGE_VERSION_STRING: &::core::ffi::CStr = c"3.9.1";
pub const NVSHMEM_VENDOR_PACKAGE_RELEASE_STRING: &::core::ffi::CStr = c"0";
pub const NVSHMEM_VENDOR_RPM_PACKAGE_VERSION_STRING: &::core::ffi::CStr = c"3.9.1";
pub const NVSHMEM_VENDOR_RPM_PACKAGE_RELEASE_STRING: &::core::ffi::CStr = c"0";
pub const NVSHMEM_VENDOR_VERSION_STAGE: &::core::ffi::CStr = c"release";
pub const NVSHMEM_VENDOR_VERSION_STAGE_NUMBER: &::core::ffi::CStr = c"";
pub const NVSHMEM_VENDOR_STRING: &::core::ffi::CStr = c"NVSHMEM v3.9.1";
pub const NVSHMEM_MAJOR_VERSION: i32 = 1;
pub const NVSHMEM_MINOR_VERSION: i32 = 3;
pub const NVSHMEM_VENDOR_VERSION: i32 = 30901;
pub const NVSHMEM_MAX_NAME_LEN: i32 = 256;
pub type cudaStream_t = *mut ::core::ffi::c_void;
pub type CUmodule = *mut ::core::ffi::c_void;
pub type CUlibrary = *mut ::core::ffi::c_void;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct dim3 {
    pub x: ::core::ffi::c_uint,
    pub y: ::core::ffi::c_uint,
    pub z: ::core::ffi::c_uint,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct cudaLaunchConfig_t {
    pub gridDim: dim3,
    pub blockDim: dim3,
    pub dynamicSmemBytes: usize,
    pub stream: cudaStream_t,
    pub attrs: *mut ::core::ffi::c_void,
    pub numAttrs: ::core::ffi::c_uint,
}
impl Default for cudaLaunchConfig_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[repr(align(16))]
#[derive(Debug, Default, Copy, Clone)]
pub struct double2 {
    pub x: f64,
    pub y: f64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct __half {
    pub bits: ::core::ffi::c_ushort,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct __nv_bfloat16 {
    pub bits: ::core::ffi::c_ushort,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct nvshmemx_uniqueid_v1 {
    pub version: ::core::ffi::c_int,
    pub internal: [::core::ffi::c_char; 124usize],
}
impl Default for nvshmemx_uniqueid_v1 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type nvshmemx_uniqueid_t = nvshmemx_uniqueid_v1;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct nvshmemx_uniqueid_args_v1 {
    pub version: ::core::ffi::c_int,
    pub id: *mut nvshmemx_uniqueid_v1,
    pub myrank: ::core::ffi::c_int,
    pub nranks: ::core::ffi::c_int,
}
impl Default for nvshmemx_uniqueid_args_v1 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type nvshmemx_uniqueid_args_t = nvshmemx_uniqueid_args_v1;
pub const NVSHMEM_SIGNAL_SET: ::core::ffi::c_int = 9;
pub const NVSHMEM_SIGNAL_ADD: ::core::ffi::c_int = 10;
pub type nvshmemx_signal_op_t = ::core::ffi::c_uint;
pub type nvshmemx_qp_handle_t = ::core::ffi::c_int;
pub type nvshmemx_team_uniqueid_t = u64;
pub type nvshmem_team_t = i32;
pub type nvshmemx_team_t = nvshmem_team_t;
pub const NVSHMEM_TEAM_INVALID: nvshmem_team_t = -1;
pub const NVSHMEM_TEAM_WORLD: nvshmem_team_t = 0;
pub const NVSHMEM_TEAM_WORLD_INDEX: nvshmem_team_t = 0;
pub const NVSHMEM_TEAM_SHARED: nvshmem_team_t = 1;
pub const NVSHMEM_TEAM_SHARED_INDEX: nvshmem_team_t = 1;
pub const NVSHMEMX_TEAM_NODE: nvshmem_team_t = 2;
pub const NVSHMEM_TEAM_NODE_INDEX: nvshmem_team_t = 2;
pub const NVSHMEMX_TEAM_SAME_MYPE_NODE: nvshmem_team_t = 3;
pub const NVSHMEM_TEAM_SAME_MYPE_NODE_INDEX: nvshmem_team_t = 3;
pub const NVSHMEM_TEAM_SAME_GPU_INDEX: nvshmem_team_t = 4;
pub const NVSHMEM_TEAM_GPU_LEADERS_INDEX: nvshmem_team_t = 5;
pub const NVSHMEM_TEAM_INDEX_MAX: nvshmem_team_t = 2147483647;
pub type nvshmem_team_id_t = ::core::ffi::c_int;
pub const NVSHMEMX_SMEM_RECOMMENDED: nvshmemx_smem_amount_t = 0;
pub const NVSHMEMX_SMEM_MINIMUM: nvshmemx_smem_amount_t = 1;
pub const NVSHMEMX_SMEM_BARRIERS_ONLY: nvshmemx_smem_amount_t = 2;
pub const NVSHMEMX_SMEM_AMOUNT_MAX: nvshmemx_smem_amount_t = 2147483647;
pub type nvshmemx_smem_amount_t = ::core::ffi::c_uint;
pub type nvshmemx_region_handle_t = u64;
pub const NVSHMEMX_REGION_HINT_NONE: nvshmemx_region_hint_t = 0;
pub const NVSHMEMX_REGION_HINT_BATCH_RMA: nvshmemx_region_hint_t = 1;
pub type nvshmemx_region_hint_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct nvshmemx_region_attrs {
    pub hints: u32,
    pub reserved: [::core::ffi::c_char; 60usize],
}
impl Default for nvshmemx_region_attrs {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type nvshmemx_region_attrs_t = nvshmemx_region_attrs;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct nvshmemx_init_args_v2 {
    pub version: ::core::ffi::c_int,
    pub uid_args: nvshmemx_uniqueid_args_t,
    pub cuda_device_id: ::core::ffi::c_int,
    pub content: [::core::ffi::c_char; 92usize],
}
impl Default for nvshmemx_init_args_v2 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct nvshmemx_init_args_v1 {
    pub version: ::core::ffi::c_int,
    pub uid_args: nvshmemx_uniqueid_args_t,
    pub content: [::core::ffi::c_char; 96usize],
}
impl Default for nvshmemx_init_args_v1 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type nvshmemx_init_args_t = nvshmemx_init_args_v2;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct nvshmemx_init_attr_v2 {
    pub version: ::core::ffi::c_int,
    pub mpi_comm: *mut ::core::ffi::c_void,
    pub args: nvshmemx_init_args_t,
}
impl Default for nvshmemx_init_attr_v2 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct nvshmemx_init_attr_v1 {
    pub version: ::core::ffi::c_int,
    pub mpi_comm: *mut ::core::ffi::c_void,
    pub args: nvshmemx_init_args_t,
}
impl Default for nvshmemx_init_attr_v1 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type nvshmemx_init_attr_t = nvshmemx_init_attr_v2;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct nvshmem_team_config_v2 {
    pub version: ::core::ffi::c_int,
    pub num_contexts: ::core::ffi::c_int,
    pub uniqueid: nvshmemx_team_uniqueid_t,
    pub padding: [::core::ffi::c_char; 48usize],
}
impl Default for nvshmem_team_config_v2 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct nvshmem_team_config_v1 {
    pub version: ::core::ffi::c_int,
    pub num_contexts: ::core::ffi::c_int,
    pub padding: [::core::ffi::c_char; 56usize],
}
impl Default for nvshmem_team_config_v1 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type nvshmem_team_config_t = nvshmem_team_config_v2;
pub const NVSHMEM_CMP_EQ: ::core::ffi::c_int = 0;
pub const NVSHMEM_CMP_NE: ::core::ffi::c_int = 1;
pub const NVSHMEM_CMP_GT: ::core::ffi::c_int = 2;
pub const NVSHMEM_CMP_LE: ::core::ffi::c_int = 3;
pub const NVSHMEM_CMP_LT: ::core::ffi::c_int = 4;
pub const NVSHMEM_CMP_GE: ::core::ffi::c_int = 5;
pub const NVSHMEM_CMP_SENTINEL: ::core::ffi::c_int = 2147483647;
pub type nvshmemx_cmp_type = ::core::ffi::c_uint;
pub use self::nvshmemx_cmp_type as nvshmemx_cmp_type_t;
pub const NVSHMEM_THREAD_SINGLE: ::core::ffi::c_int = 0;
pub const NVSHMEM_THREAD_FUNNELED: ::core::ffi::c_int = 1;
pub const NVSHMEM_THREAD_SERIALIZED: ::core::ffi::c_int = 2;
pub const NVSHMEM_THREAD_MULTIPLE: ::core::ffi::c_int = 3;
pub const NVSHMEM_THREAD_TYPE_SENTINEL: ::core::ffi::c_int = 2147483647;
pub type nvshmemx_thread_support = ::core::ffi::c_uint;
pub use self::nvshmemx_thread_support as nvshmemx_thread_support_t;
pub const NVSHMEM_STATUS_NOT_INITIALIZED: ::core::ffi::c_int = 0;
pub const NVSHMEM_STATUS_IS_BOOTSTRAPPED: ::core::ffi::c_int = 1;
pub const NVSHMEM_STATUS_IS_INITIALIZED: ::core::ffi::c_int = 2;
pub const NVSHMEM_STATUS_LIMITED_MPG: ::core::ffi::c_int = 3;
pub const NVSHMEM_STATUS_FULL_MPG: ::core::ffi::c_int = 4;
pub const NVSHMEM_STATUS_INVALID: ::core::ffi::c_int = 2147483647;
pub type nvshmemx_init_status_t = ::core::ffi::c_uint;
pub const NVSHMEMX_QP_HOST: ::core::ffi::c_int = 0;
pub const NVSHMEMX_QP_DEFAULT: ::core::ffi::c_int = 1;
pub const NVSHMEMX_QP_ANY: ::core::ffi::c_int = 2147483647;
pub const NVSHMEMX_QP_ALL: ::core::ffi::c_int = 2147483647;
pub type nvshmemx_qp_handle_index_t = ::core::ffi::c_uint;
pub const NVSHMEM_PE_INVALID: nvshmem_pe_index_t = -1;
pub const NVSHMEMX_PE_ANY: nvshmem_pe_index_t = 32768;
pub const NVSHMEMX_PE_ALL: nvshmem_pe_index_t = 32768;
pub type nvshmem_pe_index_t = ::core::ffi::c_int;
pub const NVSHMEMX_SUCCESS: ::core::ffi::c_int = 0;
pub const NVSHMEMX_ERROR_INVALID_VALUE: ::core::ffi::c_int = 1;
pub const NVSHMEMX_ERROR_OUT_OF_MEMORY: ::core::ffi::c_int = 2;
pub const NVSHMEMX_ERROR_NOT_SUPPORTED: ::core::ffi::c_int = 3;
pub const NVSHMEMX_ERROR_SYMMETRY: ::core::ffi::c_int = 4;
pub const NVSHMEMX_ERROR_GPU_NOT_SELECTED: ::core::ffi::c_int = 5;
pub const NVSHMEMX_ERROR_COLLECTIVE_LAUNCH_FAILED: ::core::ffi::c_int = 6;
pub const NVSHMEMX_ERROR_INTERNAL: ::core::ffi::c_int = 7;
pub const NVSHMEMX_ERROR_SENTINEL: ::core::ffi::c_int = 2147483647;
pub type nvshmemx_status = ::core::ffi::c_uint;
pub const NVSHMEMX_INIT_THREAD_PES: ::core::ffi::c_uint = 1;
pub const NVSHMEMX_INIT_WITH_MPI_COMM: ::core::ffi::c_uint = 2;
pub const NVSHMEMX_INIT_WITH_SHMEM: ::core::ffi::c_uint = 4;
pub const NVSHMEMX_INIT_WITH_UNIQUEID: ::core::ffi::c_uint = 8;
pub const NVSHMEMX_INIT_MAX: flags = -2147483648;
pub type flags = ::core::ffi::c_int;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct nvshmemx_collective_launch_attr {
    pub cuda_config: cudaLaunchConfig_t,
}
impl Default for nvshmemx_collective_launch_attr {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type nvshmemx_collective_launch_attr_t = nvshmemx_collective_launch_attr;
/// The names in the headers that these bindings leave out, each with the reason.
pub const UNBOUND: &[(&str, &str)] = &[
    ("NVSHMEM_INIT_ARGS_V2_IDENTIFIER", "it is a macro that bindgen can't evaluate"),
    ("NVSHMEM_INIT_ATTR_V2_IDENTIFIER", "it is a macro that bindgen can't evaluate"),
    ("NVSHMEM_INIT_ATTR_V1_IDENTIFIER", "it is a macro that bindgen can't evaluate"),
    ("NVSHMEM_TEAM_CONFIG_VERSION_2_IDENTIFIER", "it is a macro that bindgen can't evaluate"),
    ("nvshmem_sync", "it is a macro that bindgen can't evaluate"),
    ("nvshmemx_give_smem", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_release_smem", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_bfloat16_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_half_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_float_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_double_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_char_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_short_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_schar_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_long_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_longlong_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uchar_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ushort_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulong_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulonglong_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int8_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int16_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int32_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int64_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint8_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint16_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint32_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint64_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_size_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ptrdiff_p", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_bfloat16_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_half_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_float_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_double_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_char_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_short_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_schar_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_long_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_longlong_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uchar_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ushort_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulong_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulonglong_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int8_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int16_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int32_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int64_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint8_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint16_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint32_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint64_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_size_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ptrdiff_g", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_bfloat16_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_half_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_float_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_double_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_char_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_short_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_schar_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_long_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_longlong_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uchar_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ushort_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulong_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulonglong_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int8_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int16_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int32_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int64_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint8_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint16_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint32_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint64_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_size_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ptrdiff_put", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_bfloat16_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_half_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_float_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_double_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_char_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_short_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_schar_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_long_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_longlong_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uchar_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ushort_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulong_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulonglong_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int8_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int16_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int32_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int64_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint8_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint16_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint32_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint64_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_size_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ptrdiff_get", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_bfloat16_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_half_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_float_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_double_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_char_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_short_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_schar_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_long_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_longlong_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uchar_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ushort_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulong_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulonglong_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int8_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int16_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int32_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int64_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint8_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint16_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint32_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint64_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_size_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ptrdiff_put_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_bfloat16_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_half_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_float_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_double_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_char_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_short_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_schar_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_long_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_longlong_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uchar_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ushort_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulong_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulonglong_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int8_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int16_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int32_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int64_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint8_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint16_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint32_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint64_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_size_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ptrdiff_get_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_signal_op", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_bfloat16_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_half_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_float_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_double_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_char_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_short_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_schar_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_long_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_longlong_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uchar_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ushort_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulong_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulonglong_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int8_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int16_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int32_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int64_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint8_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint16_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint32_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint64_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_size_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ptrdiff_put_signal", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_bfloat16_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_half_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_float_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_double_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_char_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_short_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_schar_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_long_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_longlong_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uchar_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ushort_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulong_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ulonglong_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int8_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int16_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int32_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_int64_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint8_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint16_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint32_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_uint64_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_size_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_ptrdiff_put_signal_nbi", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_quiet", "the header hides it, or bindgen can't translate it"),
    ("nvshmemx_qp_fence", "the header hides it, or bindgen can't translate it"),
    ("NVSHMEM_TEAM_MC_SHARED", "only installed headers can define it"),
    ("NVSHMEM_TEAM_MC_SHARED_INDEX", "only installed headers can define it"),
    ("NVSHMEM_TEAM_CFT_SHARED", "only installed headers can define it"),
    ("NVSHMEM_TEAM_CFT_SHARED_INDEX", "only installed headers can define it"),
    ("NVSHMEM_TEAM_CFT_MC_SHARED", "only installed headers can define it"),
    ("NVSHMEM_TEAM_CFT_MC_SHARED_INDEX", "only installed headers can define it"),
    ("NVSHMEM_TEAMS_MIN", "only installed headers can define it"),
    ("nvshmem_half_atomic_fetch", "the library doesn't export it"),
    ("nvshmem_half_atomic_set", "the library doesn't export it"),
    ("nvshmem_half_atomic_swap", "the library doesn't export it"),
    ("nvshmemx_ask_smem", "the library doesn't export it"),
    ("nvshmemx_signal_op", "the library doesn't export it"),
];

functions! {
    extern "C";

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_alltoall(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_alltoall(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_alltoall(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_alltoall(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_alltoall(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_alltoall(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_alltoall(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_alltoall(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_alltoall(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_alltoall(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_alltoall(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_alltoall(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_alltoall(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_alltoall(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ptrdiff_alltoall(
        team: nvshmem_team_t,
        dest: *mut isize,
        src: *const isize,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_alltoallmem(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_barrier(team: nvshmem_team_t) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_barrier_all();

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_team_sync(team: nvshmem_team_t) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_sync_all();

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_broadcast(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_broadcast(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_broadcast(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_broadcast(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_broadcast(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_broadcast(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_broadcast(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_broadcast(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_broadcast(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_broadcast(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_broadcast(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_broadcast(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_broadcast(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_broadcast(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ptrdiff_broadcast(
        team: nvshmem_team_t,
        dest: *mut isize,
        src: *const isize,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_broadcastmem(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        nelems: usize,
        PE_root: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_fcollect(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_fcollect(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_fcollect(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_fcollect(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_fcollect(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_fcollect(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_fcollect(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_fcollect(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_fcollect(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_fcollect(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_fcollect(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_fcollect(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_fcollect(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_fcollect(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ptrdiff_fcollect(
        team: nvshmem_team_t,
        dest: *mut isize,
        src: *const isize,
        nelem: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_fcollectmem(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        nelems: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_and_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_and_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_and_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_and_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_and_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_and_reduce(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_and_reduce(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_and_reduce(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_and_reduce(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_and_reduce(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_and_reduce(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_and_reduce(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_and_reduce(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_and_reduce(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_or_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_or_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_or_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_or_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_or_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_or_reduce(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_or_reduce(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_or_reduce(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_or_reduce(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_or_reduce(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_or_reduce(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_or_reduce(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_or_reduce(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_or_reduce(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_xor_reduce(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_max_reduce(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_max_reduce(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_max_reduce(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_max_reduce(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_max_reduce(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_max_reduce(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_max_reduce(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_max_reduce(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_max_reduce(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_max_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_max_reduce(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_max_reduce(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_max_reduce(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_max_reduce(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_min_reduce(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_min_reduce(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_min_reduce(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_min_reduce(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_min_reduce(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_min_reduce(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_min_reduce(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_min_reduce(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_min_reduce(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_min_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_min_reduce(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_min_reduce(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_min_reduce(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_min_reduce(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_sum_reduce(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_prod_reduce(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_and_reducescatter(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_or_reducescatter(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_xor_reducescatter(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_max_reducescatter(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_min_reducescatter(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_sum_reducescatter(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uchar_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ushort_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulong_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_ulonglong_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int8_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int16_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int32_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int64_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint8_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint16_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint32_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_uint64_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_size_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_char_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_schar_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_short_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_int_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_long_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_longlong_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_bfloat16_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_half_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_float_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmem_double_prod_reducescatter(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_init_status() -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmem_query_thread(provided: *mut ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmem_global_exit(status: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmem_my_pe() -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmem_n_pes() -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmem_info_get_version(
        major: *mut ::core::ffi::c_int,
        minor: *mut ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmem_info_get_name(name: *mut ::core::ffi::c_char);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_vendor_get_version_info(
        major: *mut ::core::ffi::c_int,
        minor: *mut ::core::ffi::c_int,
        patch: *mut ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/memory.html).
    pub fn nvshmem_malloc(size: usize) -> *mut ::core::ffi::c_void;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/memory.html).
    pub fn nvshmem_calloc(arg1: usize, arg2: usize) -> *mut ::core::ffi::c_void;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/memory.html).
    pub fn nvshmem_align(arg1: usize, arg2: usize) -> *mut ::core::ffi::c_void;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/memory.html).
    pub fn nvshmem_free(ptr: *mut ::core::ffi::c_void);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmem_ptr(
        ptr: *const ::core::ffi::c_void,
        pe: ::core::ffi::c_int,
    ) -> *mut ::core::ffi::c_void;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_mc_ptr(
        team: nvshmem_team_t,
        ptr: *const ::core::ffi::c_void,
    ) -> *mut ::core::ffi::c_void;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_inc(
        dest: *mut ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_inc(
        dest: *mut ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_inc(
        dest: *mut ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_inc(dest: *mut i32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_inc(dest: *mut u32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_inc(dest: *mut i64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_inc(dest: *mut u64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int_atomic_inc(dest: *mut ::core::ffi::c_int, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_long_atomic_inc(
        dest: *mut ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_longlong_atomic_inc(
        dest: *mut ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_size_atomic_inc(dest: *mut usize, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ptrdiff_atomic_inc(dest: *mut isize, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_fetch_inc(
        dest: *mut ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_uint;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_fetch_inc(
        dest: *mut ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_fetch_inc(
        dest: *mut ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulonglong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_fetch_inc(dest: *mut i32, pe: ::core::ffi::c_int) -> i32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_fetch_inc(
        dest: *mut u32,
        pe: ::core::ffi::c_int,
    ) -> u32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_fetch_inc(dest: *mut i64, pe: ::core::ffi::c_int) -> i64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_fetch_inc(
        dest: *mut u64,
        pe: ::core::ffi::c_int,
    ) -> u64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int_atomic_fetch_inc(
        dest: *mut ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_long_atomic_fetch_inc(
        dest: *mut ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_long;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_longlong_atomic_fetch_inc(
        dest: *mut ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_longlong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_size_atomic_fetch_inc(
        dest: *mut usize,
        pe: ::core::ffi::c_int,
    ) -> usize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ptrdiff_atomic_fetch_inc(
        dest: *mut isize,
        pe: ::core::ffi::c_int,
    ) -> isize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_fetch(
        dest: *const ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_uint;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_fetch(
        dest: *const ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_fetch(
        dest: *const ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulonglong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_fetch(dest: *const i32, pe: ::core::ffi::c_int) -> i32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_fetch(dest: *const u32, pe: ::core::ffi::c_int) -> u32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_fetch(dest: *const i64, pe: ::core::ffi::c_int) -> i64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_fetch(dest: *const u64, pe: ::core::ffi::c_int) -> u64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int_atomic_fetch(
        dest: *const ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_long_atomic_fetch(
        dest: *const ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_long;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_longlong_atomic_fetch(
        dest: *const ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_longlong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_size_atomic_fetch(
        dest: *const usize,
        pe: ::core::ffi::c_int,
    ) -> usize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ptrdiff_atomic_fetch(
        dest: *const isize,
        pe: ::core::ffi::c_int,
    ) -> isize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_float_atomic_fetch(dest: *const f32, pe: ::core::ffi::c_int) -> f32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_double_atomic_fetch(dest: *const f64, pe: ::core::ffi::c_int) -> f64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_add(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_add(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_add(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_add(dest: *mut i32, value: i32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_add(dest: *mut u32, value: u32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_add(dest: *mut i64, value: i64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_add(dest: *mut u64, value: u64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int_atomic_add(
        dest: *mut ::core::ffi::c_int,
        value: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_long_atomic_add(
        dest: *mut ::core::ffi::c_long,
        value: ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_longlong_atomic_add(
        dest: *mut ::core::ffi::c_longlong,
        value: ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_size_atomic_add(
        dest: *mut usize,
        value: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ptrdiff_atomic_add(
        dest: *mut isize,
        value: isize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. Added in NVSHMEM 3.7. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmemx_half_atomic_add(
        dest: *mut __half,
        value: __half,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. Added in NVSHMEM 3.7. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmemx_float_atomic_add(dest: *mut f32, value: f32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. Added in NVSHMEM 3.7. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmemx_double_atomic_add(
        dest: *mut f64,
        value: f64,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. Added in NVSHMEM 3.7. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmemx_half_atomic_fetch_add(
        dest: *mut __half,
        value: __half,
        pe: ::core::ffi::c_int,
    ) -> __half;

    /// Declared in `c_api/nvshmem_api.h`. Added in NVSHMEM 3.7. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmemx_float_atomic_fetch_add(
        dest: *mut f32,
        value: f32,
        pe: ::core::ffi::c_int,
    ) -> f32;

    /// Declared in `c_api/nvshmem_api.h`. Added in NVSHMEM 3.7. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmemx_double_atomic_fetch_add(
        dest: *mut f64,
        value: f64,
        pe: ::core::ffi::c_int,
    ) -> f64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_set(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_set(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_set(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_set(dest: *mut i32, value: i32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_set(dest: *mut u32, value: u32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_set(dest: *mut i64, value: i64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_set(dest: *mut u64, value: u64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int_atomic_set(
        dest: *mut ::core::ffi::c_int,
        value: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_long_atomic_set(
        dest: *mut ::core::ffi::c_long,
        value: ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_longlong_atomic_set(
        dest: *mut ::core::ffi::c_longlong,
        value: ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_size_atomic_set(
        dest: *mut usize,
        value: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ptrdiff_atomic_set(
        dest: *mut isize,
        value: isize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_float_atomic_set(dest: *mut f32, value: f32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_double_atomic_set(dest: *mut f64, value: f64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_fetch_add(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_uint;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_fetch_add(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_fetch_add(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulonglong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_fetch_add(
        dest: *mut i32,
        value: i32,
        pe: ::core::ffi::c_int,
    ) -> i32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_fetch_add(
        dest: *mut u32,
        value: u32,
        pe: ::core::ffi::c_int,
    ) -> u32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_fetch_add(
        dest: *mut i64,
        value: i64,
        pe: ::core::ffi::c_int,
    ) -> i64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_fetch_add(
        dest: *mut u64,
        value: u64,
        pe: ::core::ffi::c_int,
    ) -> u64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int_atomic_fetch_add(
        dest: *mut ::core::ffi::c_int,
        value: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_long_atomic_fetch_add(
        dest: *mut ::core::ffi::c_long,
        value: ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_long;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_longlong_atomic_fetch_add(
        dest: *mut ::core::ffi::c_longlong,
        value: ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_longlong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_size_atomic_fetch_add(
        dest: *mut usize,
        value: usize,
        pe: ::core::ffi::c_int,
    ) -> usize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ptrdiff_atomic_fetch_add(
        dest: *mut isize,
        value: isize,
        pe: ::core::ffi::c_int,
    ) -> isize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_swap(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_uint;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_swap(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_swap(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulonglong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_swap(
        dest: *mut i32,
        value: i32,
        pe: ::core::ffi::c_int,
    ) -> i32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_swap(
        dest: *mut u32,
        value: u32,
        pe: ::core::ffi::c_int,
    ) -> u32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_swap(
        dest: *mut i64,
        value: i64,
        pe: ::core::ffi::c_int,
    ) -> i64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_swap(
        dest: *mut u64,
        value: u64,
        pe: ::core::ffi::c_int,
    ) -> u64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int_atomic_swap(
        dest: *mut ::core::ffi::c_int,
        value: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_long_atomic_swap(
        dest: *mut ::core::ffi::c_long,
        value: ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_long;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_longlong_atomic_swap(
        dest: *mut ::core::ffi::c_longlong,
        value: ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_longlong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_size_atomic_swap(
        dest: *mut usize,
        value: usize,
        pe: ::core::ffi::c_int,
    ) -> usize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ptrdiff_atomic_swap(
        dest: *mut isize,
        value: isize,
        pe: ::core::ffi::c_int,
    ) -> isize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_float_atomic_swap(
        dest: *mut f32,
        value: f32,
        pe: ::core::ffi::c_int,
    ) -> f32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_double_atomic_swap(
        dest: *mut f64,
        value: f64,
        pe: ::core::ffi::c_int,
    ) -> f64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_compare_swap(
        dest: *mut ::core::ffi::c_uint,
        cond: ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_uint;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_compare_swap(
        dest: *mut ::core::ffi::c_ulong,
        cond: ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_compare_swap(
        dest: *mut ::core::ffi::c_ulonglong,
        cond: ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulonglong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_compare_swap(
        dest: *mut i32,
        cond: i32,
        value: i32,
        pe: ::core::ffi::c_int,
    ) -> i32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_compare_swap(
        dest: *mut u32,
        cond: u32,
        value: u32,
        pe: ::core::ffi::c_int,
    ) -> u32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_compare_swap(
        dest: *mut i64,
        cond: i64,
        value: i64,
        pe: ::core::ffi::c_int,
    ) -> i64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_compare_swap(
        dest: *mut u64,
        cond: u64,
        value: u64,
        pe: ::core::ffi::c_int,
    ) -> u64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int_atomic_compare_swap(
        dest: *mut ::core::ffi::c_int,
        cond: ::core::ffi::c_int,
        value: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_long_atomic_compare_swap(
        dest: *mut ::core::ffi::c_long,
        cond: ::core::ffi::c_long,
        value: ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_long;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_longlong_atomic_compare_swap(
        dest: *mut ::core::ffi::c_longlong,
        cond: ::core::ffi::c_longlong,
        value: ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_longlong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_size_atomic_compare_swap(
        dest: *mut usize,
        cond: usize,
        value: usize,
        pe: ::core::ffi::c_int,
    ) -> usize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ptrdiff_atomic_compare_swap(
        dest: *mut isize,
        cond: isize,
        value: isize,
        pe: ::core::ffi::c_int,
    ) -> isize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_and(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_and(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_and(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_and(dest: *mut i32, value: i32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_and(dest: *mut u32, value: u32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_and(dest: *mut i64, value: i64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_and(dest: *mut u64, value: u64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_or(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_or(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_or(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_or(dest: *mut i32, value: i32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_or(dest: *mut u32, value: u32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_or(dest: *mut i64, value: i64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_or(dest: *mut u64, value: u64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_xor(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_xor(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_xor(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_xor(dest: *mut i32, value: i32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_xor(dest: *mut u32, value: u32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_xor(dest: *mut i64, value: i64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_xor(dest: *mut u64, value: u64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_fetch_and(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_uint;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_fetch_and(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_fetch_and(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulonglong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_fetch_and(
        dest: *mut i32,
        value: i32,
        pe: ::core::ffi::c_int,
    ) -> i32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_fetch_and(
        dest: *mut u32,
        value: u32,
        pe: ::core::ffi::c_int,
    ) -> u32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_fetch_and(
        dest: *mut i64,
        value: i64,
        pe: ::core::ffi::c_int,
    ) -> i64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_fetch_and(
        dest: *mut u64,
        value: u64,
        pe: ::core::ffi::c_int,
    ) -> u64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_fetch_or(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_uint;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_fetch_or(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_fetch_or(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulonglong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_fetch_or(
        dest: *mut i32,
        value: i32,
        pe: ::core::ffi::c_int,
    ) -> i32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_fetch_or(
        dest: *mut u32,
        value: u32,
        pe: ::core::ffi::c_int,
    ) -> u32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_fetch_or(
        dest: *mut i64,
        value: i64,
        pe: ::core::ffi::c_int,
    ) -> i64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_fetch_or(
        dest: *mut u64,
        value: u64,
        pe: ::core::ffi::c_int,
    ) -> u64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint_atomic_fetch_xor(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_uint;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulong_atomic_fetch_xor(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_ulonglong_atomic_fetch_xor(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulonglong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int32_atomic_fetch_xor(
        dest: *mut i32,
        value: i32,
        pe: ::core::ffi::c_int,
    ) -> i32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint32_atomic_fetch_xor(
        dest: *mut u32,
        value: u32,
        pe: ::core::ffi::c_int,
    ) -> u32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_int64_atomic_fetch_xor(
        dest: *mut i64,
        value: i64,
        pe: ::core::ffi::c_int,
    ) -> i64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/amo.html).
    pub fn nvshmem_uint64_atomic_fetch_xor(
        dest: *mut u64,
        value: u64,
        pe: ::core::ffi::c_int,
    ) -> u64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_bfloat16_p(
        dest: *mut __nv_bfloat16,
        value: __nv_bfloat16,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_half_p(dest: *mut half, value: half, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_float_p(dest: *mut f32, value: f32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_double_p(dest: *mut f64, value: f64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_char_p(
        dest: *mut ::core::ffi::c_char,
        value: ::core::ffi::c_char,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_short_p(
        dest: *mut ::core::ffi::c_short,
        value: ::core::ffi::c_short,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_schar_p(
        dest: *mut ::core::ffi::c_schar,
        value: ::core::ffi::c_schar,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int_p(
        dest: *mut ::core::ffi::c_int,
        value: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_long_p(
        dest: *mut ::core::ffi::c_long,
        value: ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_longlong_p(
        dest: *mut ::core::ffi::c_longlong,
        value: ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uchar_p(
        dest: *mut ::core::ffi::c_uchar,
        value: ::core::ffi::c_uchar,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ushort_p(
        dest: *mut ::core::ffi::c_ushort,
        value: ::core::ffi::c_ushort,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint_p(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulong_p(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulonglong_p(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int8_p(dest: *mut i8, value: i8, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int16_p(dest: *mut i16, value: i16, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int32_p(dest: *mut i32, value: i32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int64_p(dest: *mut i64, value: i64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint8_p(dest: *mut u8, value: u8, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint16_p(dest: *mut u16, value: u16, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint32_p(dest: *mut u32, value: u32, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint64_p(dest: *mut u64, value: u64, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_size_p(dest: *mut usize, value: usize, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ptrdiff_p(dest: *mut isize, value: isize, pe: ::core::ffi::c_int);

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_bfloat16_put(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_half_put(
        dest: *mut half,
        source: *const half,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_float_put(
        dest: *mut f32,
        source: *const f32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_double_put(
        dest: *mut f64,
        source: *const f64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_char_put(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_short_put(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_schar_put(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int_put(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_long_put(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_longlong_put(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uchar_put(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ushort_put(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint_put(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulong_put(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulonglong_put(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int8_put(
        dest: *mut i8,
        source: *const i8,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int16_put(
        dest: *mut i16,
        source: *const i16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int32_put(
        dest: *mut i32,
        source: *const i32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int64_put(
        dest: *mut i64,
        source: *const i64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint8_put(
        dest: *mut u8,
        source: *const u8,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint16_put(
        dest: *mut u16,
        source: *const u16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint32_put(
        dest: *mut u32,
        source: *const u32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint64_put(
        dest: *mut u64,
        source: *const u64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_size_put(
        dest: *mut usize,
        source: *const usize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ptrdiff_put(
        dest: *mut isize,
        source: *const isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_put8(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_put16(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_put32(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_put64(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_put128(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_putmem(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        bytes: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_bfloat16_iput(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_half_iput(
        dest: *mut half,
        source: *const half,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_float_iput(
        dest: *mut f32,
        source: *const f32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_double_iput(
        dest: *mut f64,
        source: *const f64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_char_iput(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_short_iput(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_schar_iput(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int_iput(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_long_iput(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_longlong_iput(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uchar_iput(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ushort_iput(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint_iput(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulong_iput(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulonglong_iput(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int8_iput(
        dest: *mut i8,
        source: *const i8,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int16_iput(
        dest: *mut i16,
        source: *const i16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int32_iput(
        dest: *mut i32,
        source: *const i32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int64_iput(
        dest: *mut i64,
        source: *const i64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint8_iput(
        dest: *mut u8,
        source: *const u8,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint16_iput(
        dest: *mut u16,
        source: *const u16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint32_iput(
        dest: *mut u32,
        source: *const u32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint64_iput(
        dest: *mut u64,
        source: *const u64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_size_iput(
        dest: *mut usize,
        source: *const usize,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ptrdiff_iput(
        dest: *mut isize,
        source: *const isize,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_iput8(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_iput16(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_iput32(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_iput64(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_iput128(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_bfloat16_put_nbi(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_half_put_nbi(
        dest: *mut half,
        source: *const half,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_float_put_nbi(
        dest: *mut f32,
        source: *const f32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_double_put_nbi(
        dest: *mut f64,
        source: *const f64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_char_put_nbi(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_short_put_nbi(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_schar_put_nbi(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int_put_nbi(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_long_put_nbi(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_longlong_put_nbi(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uchar_put_nbi(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ushort_put_nbi(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint_put_nbi(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulong_put_nbi(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulonglong_put_nbi(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int8_put_nbi(
        dest: *mut i8,
        source: *const i8,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int16_put_nbi(
        dest: *mut i16,
        source: *const i16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int32_put_nbi(
        dest: *mut i32,
        source: *const i32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int64_put_nbi(
        dest: *mut i64,
        source: *const i64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint8_put_nbi(
        dest: *mut u8,
        source: *const u8,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint16_put_nbi(
        dest: *mut u16,
        source: *const u16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint32_put_nbi(
        dest: *mut u32,
        source: *const u32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint64_put_nbi(
        dest: *mut u64,
        source: *const u64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_size_put_nbi(
        dest: *mut usize,
        source: *const usize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ptrdiff_put_nbi(
        dest: *mut isize,
        source: *const isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_put8_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_put16_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_put32_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_put64_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_put128_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_putmem_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        bytes: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_bfloat16_g(
        src: *const __nv_bfloat16,
        pe: ::core::ffi::c_int,
    ) -> __nv_bfloat16;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_half_g(src: *const half, pe: ::core::ffi::c_int) -> half;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_float_g(src: *const f32, pe: ::core::ffi::c_int) -> f32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_double_g(src: *const f64, pe: ::core::ffi::c_int) -> f64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_char_g(
        src: *const ::core::ffi::c_char,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_char;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_short_g(
        src: *const ::core::ffi::c_short,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_short;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_schar_g(
        src: *const ::core::ffi::c_schar,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_schar;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int_g(
        src: *const ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_long_g(
        src: *const ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_long;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_longlong_g(
        src: *const ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_longlong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uchar_g(
        src: *const ::core::ffi::c_uchar,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_uchar;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ushort_g(
        src: *const ::core::ffi::c_ushort,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ushort;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint_g(
        src: *const ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_uint;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulong_g(
        src: *const ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulonglong_g(
        src: *const ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
    ) -> ::core::ffi::c_ulonglong;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int8_g(src: *const i8, pe: ::core::ffi::c_int) -> i8;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int16_g(src: *const i16, pe: ::core::ffi::c_int) -> i16;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int32_g(src: *const i32, pe: ::core::ffi::c_int) -> i32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int64_g(src: *const i64, pe: ::core::ffi::c_int) -> i64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint8_g(src: *const u8, pe: ::core::ffi::c_int) -> u8;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint16_g(src: *const u16, pe: ::core::ffi::c_int) -> u16;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint32_g(src: *const u32, pe: ::core::ffi::c_int) -> u32;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint64_g(src: *const u64, pe: ::core::ffi::c_int) -> u64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_size_g(src: *const usize, pe: ::core::ffi::c_int) -> usize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ptrdiff_g(src: *const isize, pe: ::core::ffi::c_int) -> isize;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_bfloat16_get(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_half_get(
        dest: *mut half,
        source: *const half,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_float_get(
        dest: *mut f32,
        source: *const f32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_double_get(
        dest: *mut f64,
        source: *const f64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_char_get(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_short_get(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_schar_get(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int_get(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_long_get(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_longlong_get(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uchar_get(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ushort_get(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint_get(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulong_get(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulonglong_get(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int8_get(
        dest: *mut i8,
        source: *const i8,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int16_get(
        dest: *mut i16,
        source: *const i16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int32_get(
        dest: *mut i32,
        source: *const i32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int64_get(
        dest: *mut i64,
        source: *const i64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint8_get(
        dest: *mut u8,
        source: *const u8,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint16_get(
        dest: *mut u16,
        source: *const u16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint32_get(
        dest: *mut u32,
        source: *const u32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint64_get(
        dest: *mut u64,
        source: *const u64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_size_get(
        dest: *mut usize,
        source: *const usize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ptrdiff_get(
        dest: *mut isize,
        source: *const isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_get8(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_get16(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_get32(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_get64(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_get128(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_getmem(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        bytes: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_bfloat16_iget(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_half_iget(
        dest: *mut half,
        source: *const half,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_float_iget(
        dest: *mut f32,
        source: *const f32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_double_iget(
        dest: *mut f64,
        source: *const f64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_char_iget(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_short_iget(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_schar_iget(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int_iget(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_long_iget(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_longlong_iget(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uchar_iget(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ushort_iget(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint_iget(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulong_iget(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulonglong_iget(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int8_iget(
        dest: *mut i8,
        source: *const i8,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int16_iget(
        dest: *mut i16,
        source: *const i16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int32_iget(
        dest: *mut i32,
        source: *const i32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int64_iget(
        dest: *mut i64,
        source: *const i64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint8_iget(
        dest: *mut u8,
        source: *const u8,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint16_iget(
        dest: *mut u16,
        source: *const u16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint32_iget(
        dest: *mut u32,
        source: *const u32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint64_iget(
        dest: *mut u64,
        source: *const u64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_size_iget(
        dest: *mut usize,
        source: *const usize,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ptrdiff_iget(
        dest: *mut isize,
        source: *const isize,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_iget8(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_iget16(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_iget32(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_iget64(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_iget128(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_bfloat16_get_nbi(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_half_get_nbi(
        dest: *mut half,
        source: *const half,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_float_get_nbi(
        dest: *mut f32,
        source: *const f32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_double_get_nbi(
        dest: *mut f64,
        source: *const f64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_char_get_nbi(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_short_get_nbi(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_schar_get_nbi(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int_get_nbi(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_long_get_nbi(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_longlong_get_nbi(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uchar_get_nbi(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ushort_get_nbi(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint_get_nbi(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulong_get_nbi(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ulonglong_get_nbi(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int8_get_nbi(
        dest: *mut i8,
        source: *const i8,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int16_get_nbi(
        dest: *mut i16,
        source: *const i16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int32_get_nbi(
        dest: *mut i32,
        source: *const i32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_int64_get_nbi(
        dest: *mut i64,
        source: *const i64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint8_get_nbi(
        dest: *mut u8,
        source: *const u8,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint16_get_nbi(
        dest: *mut u16,
        source: *const u16,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint32_get_nbi(
        dest: *mut u32,
        source: *const u32,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_uint64_get_nbi(
        dest: *mut u64,
        source: *const u64,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_size_get_nbi(
        dest: *mut usize,
        source: *const usize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_ptrdiff_get_nbi(
        dest: *mut isize,
        source: *const isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_get8_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_get16_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_get32_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_get64_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_get128_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmem_getmem_nbi(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        bytes: usize,
        pe: ::core::ffi::c_int,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmem_signal_fetch(sig_addr: *mut u64) -> u64;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/ordering.html).
    pub fn nvshmem_quiet();

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/ordering.html).
    pub fn nvshmem_fence();

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/teams.html).
    pub fn nvshmem_team_my_pe(team: nvshmem_team_t) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/teams.html).
    pub fn nvshmem_team_n_pes(team: nvshmem_team_t) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/teams.html).
    pub fn nvshmem_team_get_config(
        team: nvshmem_team_t,
        config: *mut nvshmem_team_config_t,
    );

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/teams.html).
    pub fn nvshmem_team_translate_pe(
        src_team: nvshmem_team_t,
        src_pe: ::core::ffi::c_int,
        dest_team: nvshmem_team_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/teams.html).
    pub fn nvshmem_team_split_strided(
        parent_team: nvshmem_team_t,
        PE_start: ::core::ffi::c_int,
        PE_stride: ::core::ffi::c_int,
        PE_size: ::core::ffi::c_int,
        config: *const nvshmem_team_config_t,
        config_mask: ::core::ffi::c_long,
        new_team: *mut nvshmem_team_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. Added in NVSHMEM 3.3. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/teams.html).
    pub fn nvshmemx_team_get_uniqueid(
        uniqueid: *mut nvshmemx_team_uniqueid_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. Added in NVSHMEM 3.3. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/teams.html).
    pub fn nvshmemx_team_init(
        team: *mut nvshmem_team_t,
        config: *mut nvshmem_team_config_t,
        config_mask: ::core::ffi::c_long,
        npes: ::core::ffi::c_int,
        pe_idx_in_team: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/teams.html).
    pub fn nvshmem_team_split_2d(
        parent_team: nvshmem_team_t,
        xrange: ::core::ffi::c_int,
        xaxis_config: *const nvshmem_team_config_t,
        xaxis_mask: ::core::ffi::c_long,
        xaxis_team: *mut nvshmem_team_t,
        yaxis_config: *const nvshmem_team_config_t,
        yaxis_mask: ::core::ffi::c_long,
        yaxis_team: *mut nvshmem_team_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/teams.html).
    pub fn nvshmem_team_destroy(team: nvshmem_team_t);

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ptrdiff_alltoall_on_stream(
        team: nvshmem_team_t,
        dest: *mut isize,
        src: *const isize,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_alltoallmem_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_barrier_on_stream(
        team: nvshmem_team_t,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_barrier_all_on_stream(arg1: cudaStream_t);

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_team_sync_on_stream(
        team: nvshmem_team_t,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_sync_all_on_stream(arg1: cudaStream_t);

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ptrdiff_broadcast_on_stream(
        team: nvshmem_team_t,
        dest: *mut isize,
        src: *const isize,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_broadcastmem_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        nelem: usize,
        PE_root: ::core::ffi::c_int,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ptrdiff_fcollect_on_stream(
        team: nvshmem_team_t,
        dest: *mut isize,
        src: *const isize,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_fcollectmem_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        nelem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_and_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_or_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_xor_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_max_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_min_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_sum_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_prod_reduce_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_and_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_or_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_xor_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_max_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_min_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_sum_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uchar_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uchar,
        src: *const ::core::ffi::c_uchar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ushort_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ushort,
        src: *const ::core::ffi::c_ushort,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_uint,
        src: *const ::core::ffi::c_uint,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulong_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulong,
        src: *const ::core::ffi::c_ulong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_ulonglong_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_ulonglong,
        src: *const ::core::ffi::c_ulonglong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int8_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i8,
        src: *const i8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int16_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i16,
        src: *const i16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int32_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i32,
        src: *const i32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int64_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut i64,
        src: *const i64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint8_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u8,
        src: *const u8,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint16_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u16,
        src: *const u16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint32_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u32,
        src: *const u32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_uint64_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut u64,
        src: *const u64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_size_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut usize,
        src: *const usize,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_char_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_char,
        src: *const ::core::ffi::c_char,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_schar_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_schar,
        src: *const ::core::ffi::c_schar,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_short_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_short,
        src: *const ::core::ffi::c_short,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_int_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_int,
        src: *const ::core::ffi::c_int,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_long_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_long,
        src: *const ::core::ffi::c_long,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_longlong_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut ::core::ffi::c_longlong,
        src: *const ::core::ffi::c_longlong,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_bfloat16_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut __nv_bfloat16,
        src: *const __nv_bfloat16,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_half_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut half,
        src: *const half,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_float_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut f32,
        src: *const f32,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_coll_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/collectives.html).
    pub fn nvshmemx_double_prod_reducescatter_on_stream(
        team: nvshmem_team_t,
        dest: *mut f64,
        src: *const f64,
        nreduce: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/memory.html).
    pub fn nvshmemx_buffer_register(
        addr: *mut ::core::ffi::c_void,
        length: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/memory.html).
    pub fn nvshmemx_buffer_unregister(
        addr: *mut ::core::ffi::c_void,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/memory.html).
    pub fn nvshmemx_buffer_unregister_all();

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_hostlib_init_attr(
        flags: ::core::ffi::c_uint,
        attr: *mut nvshmemx_init_attr_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_hostlib_finalize();

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_set_attr_uniqueid_args(
        myrank: ::core::ffi::c_int,
        nranks: ::core::ffi::c_int,
        uniqueid: *const nvshmemx_uniqueid_t,
        attr: *mut nvshmemx_init_attr_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.3. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_set_attr_mpi_comm_args(
        mpi_comm: *mut ::core::ffi::c_void,
        nvshmem_attr: *mut nvshmemx_init_attr_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_get_uniqueid(
        uniqueid: *mut nvshmemx_uniqueid_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_cumodule_init(module: CUmodule) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_cumodule_finalize(module: CUmodule) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.3. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/memory.html).
    pub fn nvshmemx_buffer_register_symmetric(
        buf_ptr: *mut ::core::ffi::c_void,
        size: usize,
        flags: ::core::ffi::c_int,
    ) -> *mut ::core::ffi::c_void;

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.6. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/memory.html).
    pub fn nvshmemx_buffer_register_symmetric_at_preferred_address(
        buf_ptr: *mut ::core::ffi::c_void,
        size: usize,
        preferred_addr: *mut ::core::ffi::c_void,
        flags: ::core::ffi::c_int,
    ) -> *mut ::core::ffi::c_void;

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.3. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/memory.html).
    pub fn nvshmemx_buffer_unregister_symmetric(
        mmap_ptr: *mut ::core::ffi::c_void,
        size: usize,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.8. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/api.html).
    pub fn nvshmemx_region_start(
        handle: *mut nvshmemx_region_handle_t,
        attrs: *const nvshmemx_region_attrs_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.8. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/api.html).
    pub fn nvshmemx_region_stop(handle: nvshmemx_region_handle_t) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.8. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/api.html).
    pub fn nvshmemx_region_is_active(
        hints: u32,
        active: *mut ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.3. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_culibrary_init(library: CUlibrary) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.3. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/setup.html).
    pub fn nvshmemx_culibrary_finalize(library: CUlibrary) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_bfloat16_p_on_stream(
        dest: *mut __nv_bfloat16,
        value: __nv_bfloat16,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_half_p_on_stream(
        dest: *mut half,
        value: half,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_float_p_on_stream(
        dest: *mut f32,
        value: f32,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_double_p_on_stream(
        dest: *mut f64,
        value: f64,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_char_p_on_stream(
        dest: *mut ::core::ffi::c_char,
        value: ::core::ffi::c_char,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_short_p_on_stream(
        dest: *mut ::core::ffi::c_short,
        value: ::core::ffi::c_short,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_schar_p_on_stream(
        dest: *mut ::core::ffi::c_schar,
        value: ::core::ffi::c_schar,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int_p_on_stream(
        dest: *mut ::core::ffi::c_int,
        value: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_long_p_on_stream(
        dest: *mut ::core::ffi::c_long,
        value: ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_longlong_p_on_stream(
        dest: *mut ::core::ffi::c_longlong,
        value: ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uchar_p_on_stream(
        dest: *mut ::core::ffi::c_uchar,
        value: ::core::ffi::c_uchar,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ushort_p_on_stream(
        dest: *mut ::core::ffi::c_ushort,
        value: ::core::ffi::c_ushort,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint_p_on_stream(
        dest: *mut ::core::ffi::c_uint,
        value: ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulong_p_on_stream(
        dest: *mut ::core::ffi::c_ulong,
        value: ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulonglong_p_on_stream(
        dest: *mut ::core::ffi::c_ulonglong,
        value: ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int8_p_on_stream(
        dest: *mut i8,
        value: i8,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int16_p_on_stream(
        dest: *mut i16,
        value: i16,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int32_p_on_stream(
        dest: *mut i32,
        value: i32,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int64_p_on_stream(
        dest: *mut i64,
        value: i64,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint8_p_on_stream(
        dest: *mut u8,
        value: u8,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint16_p_on_stream(
        dest: *mut u16,
        value: u16,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint32_p_on_stream(
        dest: *mut u32,
        value: u32,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint64_p_on_stream(
        dest: *mut u64,
        value: u64,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_size_p_on_stream(
        dest: *mut usize,
        value: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ptrdiff_p_on_stream(
        dest: *mut isize,
        value: isize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_bfloat16_put_on_stream(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_half_put_on_stream(
        dest: *mut half,
        source: *const half,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_float_put_on_stream(
        dest: *mut f32,
        source: *const f32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_double_put_on_stream(
        dest: *mut f64,
        source: *const f64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_char_put_on_stream(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_short_put_on_stream(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_schar_put_on_stream(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int_put_on_stream(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_long_put_on_stream(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_longlong_put_on_stream(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uchar_put_on_stream(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ushort_put_on_stream(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint_put_on_stream(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulong_put_on_stream(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulonglong_put_on_stream(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int8_put_on_stream(
        dest: *mut i8,
        source: *const i8,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int16_put_on_stream(
        dest: *mut i16,
        source: *const i16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int32_put_on_stream(
        dest: *mut i32,
        source: *const i32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int64_put_on_stream(
        dest: *mut i64,
        source: *const i64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint8_put_on_stream(
        dest: *mut u8,
        source: *const u8,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint16_put_on_stream(
        dest: *mut u16,
        source: *const u16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint32_put_on_stream(
        dest: *mut u32,
        source: *const u32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint64_put_on_stream(
        dest: *mut u64,
        source: *const u64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_size_put_on_stream(
        dest: *mut usize,
        source: *const usize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ptrdiff_put_on_stream(
        dest: *mut isize,
        source: *const isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_put8_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_put16_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_put32_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_put64_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_put128_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_putmem_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        bytes: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_bfloat16_put_signal_on_stream(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_half_put_signal_on_stream(
        dest: *mut half,
        source: *const half,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_float_put_signal_on_stream(
        dest: *mut f32,
        source: *const f32,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_double_put_signal_on_stream(
        dest: *mut f64,
        source: *const f64,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_char_put_signal_on_stream(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_short_put_signal_on_stream(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_schar_put_signal_on_stream(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_int_put_signal_on_stream(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_long_put_signal_on_stream(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_longlong_put_signal_on_stream(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uchar_put_signal_on_stream(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_ushort_put_signal_on_stream(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uint_put_signal_on_stream(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_ulong_put_signal_on_stream(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_ulonglong_put_signal_on_stream(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_int8_put_signal_on_stream(
        dest: *mut i8,
        source: *const i8,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_int16_put_signal_on_stream(
        dest: *mut i16,
        source: *const i16,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_int32_put_signal_on_stream(
        dest: *mut i32,
        source: *const i32,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_int64_put_signal_on_stream(
        dest: *mut i64,
        source: *const i64,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uint8_put_signal_on_stream(
        dest: *mut u8,
        source: *const u8,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uint16_put_signal_on_stream(
        dest: *mut u16,
        source: *const u16,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uint32_put_signal_on_stream(
        dest: *mut u32,
        source: *const u32,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uint64_put_signal_on_stream(
        dest: *mut u64,
        source: *const u64,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_size_put_signal_on_stream(
        dest: *mut usize,
        source: *const usize,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_ptrdiff_put_signal_on_stream(
        dest: *mut isize,
        source: *const isize,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_put8_signal_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_put16_signal_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_put32_signal_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_put64_signal_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_put128_signal_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_putmem_signal_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        bytes: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_bfloat16_put_signal_nbi_on_stream(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_half_put_signal_nbi_on_stream(
        dest: *mut half,
        source: *const half,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_float_put_signal_nbi_on_stream(
        dest: *mut f32,
        source: *const f32,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_double_put_signal_nbi_on_stream(
        dest: *mut f64,
        source: *const f64,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_char_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_short_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_schar_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_int_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_long_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_longlong_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uchar_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_ushort_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uint_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_ulong_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_ulonglong_put_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_int8_put_signal_nbi_on_stream(
        dest: *mut i8,
        source: *const i8,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_int16_put_signal_nbi_on_stream(
        dest: *mut i16,
        source: *const i16,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_int32_put_signal_nbi_on_stream(
        dest: *mut i32,
        source: *const i32,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_int64_put_signal_nbi_on_stream(
        dest: *mut i64,
        source: *const i64,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uint8_put_signal_nbi_on_stream(
        dest: *mut u8,
        source: *const u8,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uint16_put_signal_nbi_on_stream(
        dest: *mut u16,
        source: *const u16,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uint32_put_signal_nbi_on_stream(
        dest: *mut u32,
        source: *const u32,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_uint64_put_signal_nbi_on_stream(
        dest: *mut u64,
        source: *const u64,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_size_put_signal_nbi_on_stream(
        dest: *mut usize,
        source: *const usize,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_ptrdiff_put_signal_nbi_on_stream(
        dest: *mut isize,
        source: *const isize,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_put8_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_put16_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_put32_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_put64_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_put128_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_putmem_signal_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        bytes: usize,
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_bfloat16_iput_on_stream(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_half_iput_on_stream(
        dest: *mut half,
        source: *const half,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_float_iput_on_stream(
        dest: *mut f32,
        source: *const f32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_double_iput_on_stream(
        dest: *mut f64,
        source: *const f64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_char_iput_on_stream(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_short_iput_on_stream(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_schar_iput_on_stream(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int_iput_on_stream(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_long_iput_on_stream(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_longlong_iput_on_stream(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uchar_iput_on_stream(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ushort_iput_on_stream(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint_iput_on_stream(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulong_iput_on_stream(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulonglong_iput_on_stream(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int8_iput_on_stream(
        dest: *mut i8,
        source: *const i8,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int16_iput_on_stream(
        dest: *mut i16,
        source: *const i16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int32_iput_on_stream(
        dest: *mut i32,
        source: *const i32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int64_iput_on_stream(
        dest: *mut i64,
        source: *const i64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint8_iput_on_stream(
        dest: *mut u8,
        source: *const u8,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint16_iput_on_stream(
        dest: *mut u16,
        source: *const u16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint32_iput_on_stream(
        dest: *mut u32,
        source: *const u32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint64_iput_on_stream(
        dest: *mut u64,
        source: *const u64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_size_iput_on_stream(
        dest: *mut usize,
        source: *const usize,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ptrdiff_iput_on_stream(
        dest: *mut isize,
        source: *const isize,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_iput8_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_iput16_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_iput32_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_iput64_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_iput128_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_bfloat16_put_nbi_on_stream(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_half_put_nbi_on_stream(
        dest: *mut half,
        source: *const half,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_float_put_nbi_on_stream(
        dest: *mut f32,
        source: *const f32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_double_put_nbi_on_stream(
        dest: *mut f64,
        source: *const f64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_char_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_short_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_schar_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_long_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_longlong_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uchar_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ushort_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulong_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulonglong_put_nbi_on_stream(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int8_put_nbi_on_stream(
        dest: *mut i8,
        source: *const i8,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int16_put_nbi_on_stream(
        dest: *mut i16,
        source: *const i16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int32_put_nbi_on_stream(
        dest: *mut i32,
        source: *const i32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int64_put_nbi_on_stream(
        dest: *mut i64,
        source: *const i64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint8_put_nbi_on_stream(
        dest: *mut u8,
        source: *const u8,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint16_put_nbi_on_stream(
        dest: *mut u16,
        source: *const u16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint32_put_nbi_on_stream(
        dest: *mut u32,
        source: *const u32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint64_put_nbi_on_stream(
        dest: *mut u64,
        source: *const u64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_size_put_nbi_on_stream(
        dest: *mut usize,
        source: *const usize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ptrdiff_put_nbi_on_stream(
        dest: *mut isize,
        source: *const isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_put8_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_put16_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_put32_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_put64_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_put128_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_putmem_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        bytes: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_bfloat16_g_on_stream(
        src: *const __nv_bfloat16,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> __nv_bfloat16;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_half_g_on_stream(
        src: *const half,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> half;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_float_g_on_stream(
        src: *const f32,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> f32;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_double_g_on_stream(
        src: *const f64,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> f64;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_char_g_on_stream(
        src: *const ::core::ffi::c_char,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_char;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_short_g_on_stream(
        src: *const ::core::ffi::c_short,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_short;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_schar_g_on_stream(
        src: *const ::core::ffi::c_schar,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_schar;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int_g_on_stream(
        src: *const ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_long_g_on_stream(
        src: *const ::core::ffi::c_long,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_long;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_longlong_g_on_stream(
        src: *const ::core::ffi::c_longlong,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_longlong;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uchar_g_on_stream(
        src: *const ::core::ffi::c_uchar,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_uchar;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ushort_g_on_stream(
        src: *const ::core::ffi::c_ushort,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_ushort;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint_g_on_stream(
        src: *const ::core::ffi::c_uint,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_uint;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulong_g_on_stream(
        src: *const ::core::ffi::c_ulong,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_ulong;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulonglong_g_on_stream(
        src: *const ::core::ffi::c_ulonglong,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> ::core::ffi::c_ulonglong;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int8_g_on_stream(
        src: *const i8,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> i8;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int16_g_on_stream(
        src: *const i16,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> i16;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int32_g_on_stream(
        src: *const i32,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> i32;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int64_g_on_stream(
        src: *const i64,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> i64;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint8_g_on_stream(
        src: *const u8,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> u8;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint16_g_on_stream(
        src: *const u16,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> u16;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint32_g_on_stream(
        src: *const u32,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> u32;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint64_g_on_stream(
        src: *const u64,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> u64;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_size_g_on_stream(
        src: *const usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> usize;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ptrdiff_g_on_stream(
        src: *const isize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    ) -> isize;

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_bfloat16_get_on_stream(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_half_get_on_stream(
        dest: *mut half,
        source: *const half,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_float_get_on_stream(
        dest: *mut f32,
        source: *const f32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_double_get_on_stream(
        dest: *mut f64,
        source: *const f64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_char_get_on_stream(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_short_get_on_stream(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_schar_get_on_stream(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int_get_on_stream(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_long_get_on_stream(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_longlong_get_on_stream(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uchar_get_on_stream(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ushort_get_on_stream(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint_get_on_stream(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulong_get_on_stream(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulonglong_get_on_stream(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int8_get_on_stream(
        dest: *mut i8,
        source: *const i8,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int16_get_on_stream(
        dest: *mut i16,
        source: *const i16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int32_get_on_stream(
        dest: *mut i32,
        source: *const i32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int64_get_on_stream(
        dest: *mut i64,
        source: *const i64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint8_get_on_stream(
        dest: *mut u8,
        source: *const u8,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint16_get_on_stream(
        dest: *mut u16,
        source: *const u16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint32_get_on_stream(
        dest: *mut u32,
        source: *const u32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint64_get_on_stream(
        dest: *mut u64,
        source: *const u64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_size_get_on_stream(
        dest: *mut usize,
        source: *const usize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ptrdiff_get_on_stream(
        dest: *mut isize,
        source: *const isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_bfloat16_iget_on_stream(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_half_iget_on_stream(
        dest: *mut half,
        source: *const half,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_float_iget_on_stream(
        dest: *mut f32,
        source: *const f32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_double_iget_on_stream(
        dest: *mut f64,
        source: *const f64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_char_iget_on_stream(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_short_iget_on_stream(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_schar_iget_on_stream(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int_iget_on_stream(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_long_iget_on_stream(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_longlong_iget_on_stream(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uchar_iget_on_stream(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ushort_iget_on_stream(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint_iget_on_stream(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulong_iget_on_stream(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulonglong_iget_on_stream(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int8_iget_on_stream(
        dest: *mut i8,
        source: *const i8,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int16_iget_on_stream(
        dest: *mut i16,
        source: *const i16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int32_iget_on_stream(
        dest: *mut i32,
        source: *const i32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int64_iget_on_stream(
        dest: *mut i64,
        source: *const i64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint8_iget_on_stream(
        dest: *mut u8,
        source: *const u8,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint16_iget_on_stream(
        dest: *mut u16,
        source: *const u16,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint32_iget_on_stream(
        dest: *mut u32,
        source: *const u32,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint64_iget_on_stream(
        dest: *mut u64,
        source: *const u64,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_size_iget_on_stream(
        dest: *mut usize,
        source: *const usize,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ptrdiff_iget_on_stream(
        dest: *mut isize,
        source: *const isize,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_get8_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_get16_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_get32_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_get64_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_get128_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_getmem_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        bytes: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_iget8_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_iget16_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_iget32_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_iget64_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_iget128_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        dst: isize,
        sst: isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_bfloat16_get_nbi_on_stream(
        dest: *mut __nv_bfloat16,
        source: *const __nv_bfloat16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_half_get_nbi_on_stream(
        dest: *mut half,
        source: *const half,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_float_get_nbi_on_stream(
        dest: *mut f32,
        source: *const f32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_double_get_nbi_on_stream(
        dest: *mut f64,
        source: *const f64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_char_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_char,
        source: *const ::core::ffi::c_char,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_short_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_short,
        source: *const ::core::ffi::c_short,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_schar_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_schar,
        source: *const ::core::ffi::c_schar,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_int,
        source: *const ::core::ffi::c_int,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_long_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_long,
        source: *const ::core::ffi::c_long,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_longlong_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_longlong,
        source: *const ::core::ffi::c_longlong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uchar_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_uchar,
        source: *const ::core::ffi::c_uchar,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ushort_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_ushort,
        source: *const ::core::ffi::c_ushort,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_uint,
        source: *const ::core::ffi::c_uint,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulong_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_ulong,
        source: *const ::core::ffi::c_ulong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ulonglong_get_nbi_on_stream(
        dest: *mut ::core::ffi::c_ulonglong,
        source: *const ::core::ffi::c_ulonglong,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int8_get_nbi_on_stream(
        dest: *mut i8,
        source: *const i8,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int16_get_nbi_on_stream(
        dest: *mut i16,
        source: *const i16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int32_get_nbi_on_stream(
        dest: *mut i32,
        source: *const i32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_int64_get_nbi_on_stream(
        dest: *mut i64,
        source: *const i64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint8_get_nbi_on_stream(
        dest: *mut u8,
        source: *const u8,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint16_get_nbi_on_stream(
        dest: *mut u16,
        source: *const u16,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint32_get_nbi_on_stream(
        dest: *mut u32,
        source: *const u32,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_uint64_get_nbi_on_stream(
        dest: *mut u64,
        source: *const u64,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_size_get_nbi_on_stream(
        dest: *mut usize,
        source: *const usize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_ptrdiff_get_nbi_on_stream(
        dest: *mut isize,
        source: *const isize,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_get8_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_get16_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_get32_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_get64_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_get128_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        nelems: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/rma.html).
    pub fn nvshmemx_getmem_nbi_on_stream(
        dest: *mut ::core::ffi::c_void,
        source: *const ::core::ffi::c_void,
        bytes: usize,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.7. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/ordering.html).
    pub fn nvshmemx_flush();

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/ordering.html).
    pub fn nvshmemx_quiet_on_stream(cstrm: cudaStream_t);

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.7. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/ordering.html).
    pub fn nvshmemx_flush_on_stream(cstrm: cudaStream_t);

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_signal_op_on_stream(
        sig_addr: *mut u64,
        signal: u64,
        sig_op: ::core::ffi::c_int,
        pe: ::core::ffi::c_int,
        cstrm: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_short_wait_until_on_stream(
        ivar: *mut ::core::ffi::c_short,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_short,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_int_wait_until_on_stream(
        ivar: *mut ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_int,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_long_wait_until_on_stream(
        ivar: *mut ::core::ffi::c_long,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_long,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_longlong_wait_until_on_stream(
        ivar: *mut ::core::ffi::c_longlong,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_longlong,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ushort_wait_until_on_stream(
        ivar: *mut ::core::ffi::c_ushort,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_ushort,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_uint_wait_until_on_stream(
        ivar: *mut ::core::ffi::c_uint,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_uint,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ulong_wait_until_on_stream(
        ivar: *mut ::core::ffi::c_ulong,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_ulong,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ulonglong_wait_until_on_stream(
        ivar: *mut ::core::ffi::c_ulonglong,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_ulonglong,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_int32_wait_until_on_stream(
        ivar: *mut i32,
        cmp: ::core::ffi::c_int,
        cmp_value: i32,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_int64_wait_until_on_stream(
        ivar: *mut i64,
        cmp: ::core::ffi::c_int,
        cmp_value: i64,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_uint32_wait_until_on_stream(
        ivar: *mut u32,
        cmp: ::core::ffi::c_int,
        cmp_value: u32,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_uint64_wait_until_on_stream(
        ivar: *mut u64,
        cmp: ::core::ffi::c_int,
        cmp_value: u64,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_size_wait_until_on_stream(
        ivar: *mut usize,
        cmp: ::core::ffi::c_int,
        cmp_value: usize,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ptrdiff_wait_until_on_stream(
        ivar: *mut isize,
        cmp: ::core::ffi::c_int,
        cmp_value: isize,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_short_wait_until_all_on_stream(
        ivars: *mut ::core::ffi::c_short,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_short,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_int_wait_until_all_on_stream(
        ivars: *mut ::core::ffi::c_int,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_int,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_long_wait_until_all_on_stream(
        ivars: *mut ::core::ffi::c_long,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_long,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_longlong_wait_until_all_on_stream(
        ivars: *mut ::core::ffi::c_longlong,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_longlong,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ushort_wait_until_all_on_stream(
        ivars: *mut ::core::ffi::c_ushort,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_ushort,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_uint_wait_until_all_on_stream(
        ivars: *mut ::core::ffi::c_uint,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_uint,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ulong_wait_until_all_on_stream(
        ivars: *mut ::core::ffi::c_ulong,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_ulong,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ulonglong_wait_until_all_on_stream(
        ivars: *mut ::core::ffi::c_ulonglong,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: ::core::ffi::c_ulonglong,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_int32_wait_until_all_on_stream(
        ivars: *mut i32,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: i32,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_int64_wait_until_all_on_stream(
        ivars: *mut i64,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: i64,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_uint32_wait_until_all_on_stream(
        ivars: *mut u32,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: u32,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_uint64_wait_until_all_on_stream(
        ivars: *mut u64,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: u64,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_size_wait_until_all_on_stream(
        ivars: *mut usize,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: usize,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ptrdiff_wait_until_all_on_stream(
        ivars: *mut isize,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: isize,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_short_wait_until_all_vector_on_stream(
        ivars: *mut ::core::ffi::c_short,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut ::core::ffi::c_short,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_int_wait_until_all_vector_on_stream(
        ivars: *mut ::core::ffi::c_int,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut ::core::ffi::c_int,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_long_wait_until_all_vector_on_stream(
        ivars: *mut ::core::ffi::c_long,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut ::core::ffi::c_long,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_longlong_wait_until_all_vector_on_stream(
        ivars: *mut ::core::ffi::c_longlong,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut ::core::ffi::c_longlong,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ushort_wait_until_all_vector_on_stream(
        ivars: *mut ::core::ffi::c_ushort,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut ::core::ffi::c_ushort,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_uint_wait_until_all_vector_on_stream(
        ivars: *mut ::core::ffi::c_uint,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut ::core::ffi::c_uint,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ulong_wait_until_all_vector_on_stream(
        ivars: *mut ::core::ffi::c_ulong,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut ::core::ffi::c_ulong,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ulonglong_wait_until_all_vector_on_stream(
        ivars: *mut ::core::ffi::c_ulonglong,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut ::core::ffi::c_ulonglong,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_int32_wait_until_all_vector_on_stream(
        ivars: *mut i32,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut i32,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_int64_wait_until_all_vector_on_stream(
        ivars: *mut i64,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut i64,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_uint32_wait_until_all_vector_on_stream(
        ivars: *mut u32,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut u32,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_uint64_wait_until_all_vector_on_stream(
        ivars: *mut u64,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut u64,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_size_wait_until_all_vector_on_stream(
        ivars: *mut usize,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut usize,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_ptrdiff_wait_until_all_vector_on_stream(
        ivars: *mut isize,
        nelems: usize,
        status: *const ::core::ffi::c_int,
        cmp: ::core::ffi::c_int,
        cmp_value: *mut isize,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/sync.html).
    pub fn nvshmemx_signal_wait_until_on_stream(
        sig_addr: *mut u64,
        cmp: ::core::ffi::c_int,
        cmp_value: u64,
        cstream: cudaStream_t,
    );

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.8. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/signal.html).
    pub fn nvshmemx_signal_counted_reset(signal_addr: *mut u64);

    /// Declared in `c_api/nvshmemx_api.h`. Added in NVSHMEM 3.5. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/gen/api/qp.html).
    pub fn nvshmemx_qp_create(
        num_qps: ::core::ffi::c_int,
        out_qp_array: *mut *mut nvshmemx_qp_handle_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_collective_launch_apis.h`. Added in NVSHMEM 3.8. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/api/launch.html).
    pub fn nvshmemx_collective_launch(
        func: *const ::core::ffi::c_void,
        gridDims: dim3,
        blockDims: dim3,
        args: *mut *mut ::core::ffi::c_void,
        sharedMem: usize,
        stream: cudaStream_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_collective_launch_apis.h`. Added in NVSHMEM 3.8. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/api/launch.html).
    pub fn nvshmemx_collective_launch_attr(
        attr: *const nvshmemx_collective_launch_attr_t,
        func: *const ::core::ffi::c_void,
        args: *mut *mut ::core::ffi::c_void,
    ) -> ::core::ffi::c_int;

    /// Declared in `c_api/nvshmemx_collective_launch_apis.h`. Added in NVSHMEM 3.8. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/api/launch.html).
    pub fn nvshmemx_collective_launch_query_gridsize(
        func: *const ::core::ffi::c_void,
        blockDims: dim3,
        args: *mut *mut ::core::ffi::c_void,
        sharedMem: usize,
        gridsize: *mut ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

}

accessors! {

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `c_api/nvshmem_api.h`. See the [reference](https://docs.nvidia.com/nvshmem/api/latest/api.html).
    pub fn nvshmem_error() -> *mut ::core::ffi::c_long;

}
