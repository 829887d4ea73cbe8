// SDK version: 2026.5.1

pub const OK: ov_status_e = ov_status_e(0);
pub const GENERAL_ERROR: ov_status_e = ov_status_e(-1);
pub const NOT_IMPLEMENTED: ov_status_e = ov_status_e(-2);
pub const NETWORK_NOT_LOADED: ov_status_e = ov_status_e(-3);
pub const PARAMETER_MISMATCH: ov_status_e = ov_status_e(-4);
pub const NOT_FOUND: ov_status_e = ov_status_e(-5);
pub const OUT_OF_BOUNDS: ov_status_e = ov_status_e(-6);
pub const UNEXPECTED: ov_status_e = ov_status_e(-7);
pub const REQUEST_BUSY: ov_status_e = ov_status_e(-8);
pub const RESULT_NOT_READY: ov_status_e = ov_status_e(-9);
pub const NOT_ALLOCATED: ov_status_e = ov_status_e(-10);
pub const INFER_NOT_STARTED: ov_status_e = ov_status_e(-11);
pub const NETWORK_NOT_READ: ov_status_e = ov_status_e(-12);
pub const INFER_CANCELLED: ov_status_e = ov_status_e(-13);
pub const INVALID_C_PARAM: ov_status_e = ov_status_e(-14);
pub const UNKNOWN_C_ERROR: ov_status_e = ov_status_e(-15);
pub const NOT_IMPLEMENT_C_METHOD: ov_status_e = ov_status_e(-16);
pub const UNKNOW_EXCEPTION: ov_status_e = ov_status_e(-17);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ov_status_e(pub ::core::ffi::c_int);
impl ::core::fmt::Debug for ov_status_e {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "OK",
                -1 => "GENERAL_ERROR",
                -2 => "NOT_IMPLEMENTED",
                -3 => "NETWORK_NOT_LOADED",
                -4 => "PARAMETER_MISMATCH",
                -5 => "NOT_FOUND",
                -6 => "OUT_OF_BOUNDS",
                -7 => "UNEXPECTED",
                -8 => "REQUEST_BUSY",
                -9 => "RESULT_NOT_READY",
                -10 => "NOT_ALLOCATED",
                -11 => "INFER_NOT_STARTED",
                -12 => "NETWORK_NOT_READ",
                -13 => "INFER_CANCELLED",
                -14 => "INVALID_C_PARAM",
                -15 => "UNKNOWN_C_ERROR",
                -16 => "NOT_IMPLEMENT_C_METHOD",
                -17 => "UNKNOW_EXCEPTION",
                other => return write!(f, "ov_status_e({other})"),
            },
        )
    }
}
pub const DYNAMIC: ov_element_type_e = ov_element_type_e(0);
pub const OV_BOOLEAN: ov_element_type_e = ov_element_type_e(1);
pub const BF16: ov_element_type_e = ov_element_type_e(2);
pub const F16: ov_element_type_e = ov_element_type_e(3);
pub const F32: ov_element_type_e = ov_element_type_e(4);
pub const F64: ov_element_type_e = ov_element_type_e(5);
pub const I4: ov_element_type_e = ov_element_type_e(6);
pub const I8: ov_element_type_e = ov_element_type_e(7);
pub const I16: ov_element_type_e = ov_element_type_e(8);
pub const I32: ov_element_type_e = ov_element_type_e(9);
pub const I64: ov_element_type_e = ov_element_type_e(10);
pub const U1: ov_element_type_e = ov_element_type_e(11);
pub const U2: ov_element_type_e = ov_element_type_e(12);
pub const U3: ov_element_type_e = ov_element_type_e(13);
pub const U4: ov_element_type_e = ov_element_type_e(14);
pub const U6: ov_element_type_e = ov_element_type_e(15);
pub const U8: ov_element_type_e = ov_element_type_e(16);
pub const U16: ov_element_type_e = ov_element_type_e(17);
pub const U32: ov_element_type_e = ov_element_type_e(18);
pub const U64: ov_element_type_e = ov_element_type_e(19);
pub const NF4: ov_element_type_e = ov_element_type_e(20);
pub const F8E4M3: ov_element_type_e = ov_element_type_e(21);
pub const F8E5M3: ov_element_type_e = ov_element_type_e(22);
pub const STRING: ov_element_type_e = ov_element_type_e(23);
pub const F4E2M1: ov_element_type_e = ov_element_type_e(24);
pub const F8E8M0: ov_element_type_e = ov_element_type_e(25);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ov_element_type_e(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for ov_element_type_e {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "DYNAMIC",
                1 => "OV_BOOLEAN",
                2 => "BF16",
                3 => "F16",
                4 => "F32",
                5 => "F64",
                6 => "I4",
                7 => "I8",
                8 => "I16",
                9 => "I32",
                10 => "I64",
                11 => "U1",
                12 => "U2",
                13 => "U3",
                14 => "U4",
                15 => "U6",
                16 => "U8",
                17 => "U16",
                18 => "U32",
                19 => "U64",
                20 => "NF4",
                21 => "F8E4M3",
                22 => "F8E5M3",
                23 => "STRING",
                24 => "F4E2M1",
                25 => "F8E8M0",
                other => return write!(f, "ov_element_type_e({other})"),
            },
        )
    }
}
pub type encryption_func = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: *const ::core::ffi::c_char,
        arg2: usize,
        arg3: *mut ::core::ffi::c_char,
        arg4: *mut usize,
    ),
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ov_encryption_callbacks {
    pub encrypt_func: encryption_func,
    pub decrypt_func: encryption_func,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ov_dimension {
    pub min: i64,
    pub max: i64,
}
pub type ov_dimension_t = ov_dimension;
#[repr(C)]
#[derive(Debug)]
pub struct ov_layout {
    _unused: [u8; 0],
}
pub type ov_layout_t = ov_layout;
pub type ov_rank_t = ov_dimension_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ov_shape_t {
    pub rank: i64,
    pub dims: *mut i64,
}
impl Default for ov_shape_t {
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
pub struct ov_partial_shape {
    pub rank: ov_rank_t,
    pub dims: *mut ov_dimension_t,
}
impl Default for ov_partial_shape {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ov_partial_shape_t = ov_partial_shape;
#[repr(C)]
#[derive(Debug)]
pub struct ov_output_const_port {
    _unused: [u8; 0],
}
pub type ov_output_const_port_t = ov_output_const_port;
#[repr(C)]
#[derive(Debug)]
pub struct ov_output_port {
    _unused: [u8; 0],
}
pub type ov_output_port_t = ov_output_port;
#[repr(C)]
#[derive(Debug)]
pub struct ov_tensor {
    _unused: [u8; 0],
}
pub type ov_tensor_t = ov_tensor;
#[repr(C)]
#[derive(Debug)]
pub struct ov_infer_request {
    _unused: [u8; 0],
}
pub type ov_infer_request_t = ov_infer_request;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ov_callback_t {
    pub callback_func: ::core::option::Option<
        unsafe extern "C" fn(args: *mut ::core::ffi::c_void),
    >,
    pub args: *mut ::core::ffi::c_void,
}
impl Default for ov_callback_t {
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
pub struct ov_profiling_info_t {
    pub status: ov_profiling_info_t_Status,
    pub real_time: i64,
    pub cpu_time: i64,
    pub node_name: *const ::core::ffi::c_char,
    pub exec_type: *const ::core::ffi::c_char,
    pub node_type: *const ::core::ffi::c_char,
}
impl Default for ov_profiling_info_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const NOT_RUN: ov_profiling_info_t_Status = ov_profiling_info_t_Status(0);
pub const OPTIMIZED_OUT: ov_profiling_info_t_Status = ov_profiling_info_t_Status(1);
pub const EXECUTED: ov_profiling_info_t_Status = ov_profiling_info_t_Status(2);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ov_profiling_info_t_Status(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for ov_profiling_info_t_Status {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "NOT_RUN",
                1 => "OPTIMIZED_OUT",
                2 => "EXECUTED",
                other => return write!(f, "ov_profiling_info_t_Status({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ov_profiling_info_list_t {
    pub profiling_infos: *mut ov_profiling_info_t,
    pub size: usize,
}
impl Default for ov_profiling_info_list_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct ov_model {
    _unused: [u8; 0],
}
pub type ov_model_t = ov_model;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ov_property_t {
    pub key: *const ::core::ffi::c_char,
    pub value: *const ::core::ffi::c_void,
}
impl Default for ov_property_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct ov_remote_context {
    _unused: [u8; 0],
}
pub type ov_remote_context_t = ov_remote_context;
#[repr(C)]
#[derive(Debug)]
pub struct ov_compiled_model {
    _unused: [u8; 0],
}
pub type ov_compiled_model_t = ov_compiled_model;
#[repr(C)]
#[derive(Debug)]
pub struct ov_core {
    _unused: [u8; 0],
}
pub type ov_core_t = ov_core;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ov_version {
    pub buildNumber: *const ::core::ffi::c_char,
    pub description: *const ::core::ffi::c_char,
}
impl Default for ov_version {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ov_version_t = ov_version;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ov_core_version_t {
    pub device_name: *const ::core::ffi::c_char,
    pub version: ov_version_t,
}
impl Default for ov_core_version_t {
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
pub struct ov_core_version_list_t {
    pub versions: *mut ov_core_version_t,
    pub size: usize,
}
impl Default for ov_core_version_list_t {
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
pub struct ov_available_devices_t {
    pub devices: *mut *mut ::core::ffi::c_char,
    pub size: usize,
}
impl Default for ov_available_devices_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct ov_preprocess_prepostprocessor {
    _unused: [u8; 0],
}
pub type ov_preprocess_prepostprocessor_t = ov_preprocess_prepostprocessor;
#[repr(C)]
#[derive(Debug)]
pub struct ov_preprocess_input_info {
    _unused: [u8; 0],
}
pub type ov_preprocess_input_info_t = ov_preprocess_input_info;
#[repr(C)]
#[derive(Debug)]
pub struct ov_preprocess_input_tensor_info {
    _unused: [u8; 0],
}
pub type ov_preprocess_input_tensor_info_t = ov_preprocess_input_tensor_info;
#[repr(C)]
#[derive(Debug)]
pub struct ov_preprocess_output_info {
    _unused: [u8; 0],
}
pub type ov_preprocess_output_info_t = ov_preprocess_output_info;
#[repr(C)]
#[derive(Debug)]
pub struct ov_preprocess_output_tensor_info {
    _unused: [u8; 0],
}
pub type ov_preprocess_output_tensor_info_t = ov_preprocess_output_tensor_info;
#[repr(C)]
#[derive(Debug)]
pub struct ov_preprocess_input_model_info {
    _unused: [u8; 0],
}
pub type ov_preprocess_input_model_info_t = ov_preprocess_input_model_info;
#[repr(C)]
#[derive(Debug)]
pub struct ov_preprocess_preprocess_steps {
    _unused: [u8; 0],
}
pub type ov_preprocess_preprocess_steps_t = ov_preprocess_preprocess_steps;
pub const UNDEFINE: ov_color_format_e = ov_color_format_e(0);
pub const NV12_SINGLE_PLANE: ov_color_format_e = ov_color_format_e(1);
pub const NV12_TWO_PLANES: ov_color_format_e = ov_color_format_e(2);
pub const I420_SINGLE_PLANE: ov_color_format_e = ov_color_format_e(3);
pub const I420_THREE_PLANES: ov_color_format_e = ov_color_format_e(4);
pub const RGB: ov_color_format_e = ov_color_format_e(5);
pub const BGR: ov_color_format_e = ov_color_format_e(6);
pub const GRAY: ov_color_format_e = ov_color_format_e(7);
pub const RGBX: ov_color_format_e = ov_color_format_e(8);
pub const BGRX: ov_color_format_e = ov_color_format_e(9);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ov_color_format_e(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for ov_color_format_e {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "UNDEFINE",
                1 => "NV12_SINGLE_PLANE",
                2 => "NV12_TWO_PLANES",
                3 => "I420_SINGLE_PLANE",
                4 => "I420_THREE_PLANES",
                5 => "RGB",
                6 => "BGR",
                7 => "GRAY",
                8 => "RGBX",
                9 => "BGRX",
                other => return write!(f, "ov_color_format_e({other})"),
            },
        )
    }
}
pub const RESIZE_LINEAR: ov_preprocess_resize_algorithm_e = ov_preprocess_resize_algorithm_e(
    0,
);
pub const RESIZE_CUBIC: ov_preprocess_resize_algorithm_e = ov_preprocess_resize_algorithm_e(
    1,
);
pub const RESIZE_NEAREST: ov_preprocess_resize_algorithm_e = ov_preprocess_resize_algorithm_e(
    2,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ov_preprocess_resize_algorithm_e(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for ov_preprocess_resize_algorithm_e {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "RESIZE_LINEAR",
                1 => "RESIZE_CUBIC",
                2 => "RESIZE_NEAREST",
                other => return write!(f, "ov_preprocess_resize_algorithm_e({other})"),
            },
        )
    }
}
pub const CONSTANT: ov_padding_mode_e = ov_padding_mode_e(0);
pub const EDGE: ov_padding_mode_e = ov_padding_mode_e(1);
pub const REFLECT: ov_padding_mode_e = ov_padding_mode_e(2);
pub const SYMMETRIC: ov_padding_mode_e = ov_padding_mode_e(3);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct ov_padding_mode_e(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for ov_padding_mode_e {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "CONSTANT",
                1 => "EDGE",
                2 => "REFLECT",
                3 => "SYMMETRIC",
                other => return write!(f, "ov_padding_mode_e({other})"),
            },
        )
    }
}
pub type ov_util_log_callback_func = ::core::option::Option<
    unsafe extern "C" fn(message: *const ::core::ffi::c_char),
>;
/// The names in the headers that these bindings leave out, each with the reason.
pub const UNBOUND: &[(&str, &str)] = &[
    ("wchar_t", "only installed headers can define it"),
    ("ov_core_create_with_config_unicode", "only installed headers can define it"),
    ("ov_core_read_model_unicode", "only installed headers can define it"),
    ("ov_core_compile_model_from_file_unicode", "only installed headers can define it"),
    ("ov_core_compile_model_from_file_unicode_props", "only installed headers can define it"),
];

functions! {
    extern "C";

    /// Declared in `openvino/c/ov_common.h`.
    pub fn ov_get_error_info(status: ov_status_e) -> *const ::core::ffi::c_char;

    /// Declared in `openvino/c/ov_common.h`.
    pub fn ov_free(content: *const ::core::ffi::c_char);

    /// Declared in `openvino/c/ov_common.h`.
    pub fn ov_get_last_err_msg() -> *const ::core::ffi::c_char;

    /// Declared in `openvino/c/ov_dimension.h`.
    pub fn ov_dimension_is_dynamic(dim: ov_dimension_t) -> bool;

    /// Declared in `openvino/c/ov_layout.h`.
    pub fn ov_layout_create(
        layout_desc: *const ::core::ffi::c_char,
        layout: *mut *mut ov_layout_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_layout.h`.
    pub fn ov_layout_free(layout: *mut ov_layout_t);

    /// Declared in `openvino/c/ov_layout.h`.
    pub fn ov_layout_to_string(layout: *const ov_layout_t) -> *const ::core::ffi::c_char;

    /// Declared in `openvino/c/ov_rank.h`.
    pub fn ov_rank_is_dynamic(rank: ov_rank_t) -> bool;

    /// Declared in `openvino/c/ov_shape.h`.
    pub fn ov_shape_create(
        rank: i64,
        dims: *const i64,
        shape: *mut ov_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_shape.h`.
    pub fn ov_shape_free(shape: *mut ov_shape_t) -> ov_status_e;

    /// Declared in `openvino/c/ov_partial_shape.h`.
    pub fn ov_partial_shape_create(
        rank: i64,
        dims: *const ov_dimension_t,
        partial_shape_obj: *mut ov_partial_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_partial_shape.h`.
    pub fn ov_partial_shape_create_dynamic(
        rank: ov_rank_t,
        dims: *const ov_dimension_t,
        partial_shape_obj: *mut ov_partial_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_partial_shape.h`.
    pub fn ov_partial_shape_create_static(
        rank: i64,
        dims: *const i64,
        partial_shape_obj: *mut ov_partial_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_partial_shape.h`.
    pub fn ov_partial_shape_free(partial_shape: *mut ov_partial_shape_t);

    /// Declared in `openvino/c/ov_partial_shape.h`.
    pub fn ov_partial_shape_to_shape(
        partial_shape: ov_partial_shape_t,
        shape: *mut ov_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_partial_shape.h`.
    pub fn ov_shape_to_partial_shape(
        shape: ov_shape_t,
        partial_shape: *mut ov_partial_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_partial_shape.h`.
    pub fn ov_partial_shape_is_dynamic(partial_shape: ov_partial_shape_t) -> bool;

    /// Declared in `openvino/c/ov_partial_shape.h`.
    pub fn ov_partial_shape_to_string(
        partial_shape: ov_partial_shape_t,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `openvino/c/ov_node.h`.
    pub fn ov_const_port_get_shape(
        port: *const ov_output_const_port_t,
        tensor_shape: *mut ov_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_node.h`.
    pub fn ov_port_get_shape(
        port: *const ov_output_port_t,
        tensor_shape: *mut ov_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_node.h`.
    pub fn ov_port_get_any_name(
        port: *const ov_output_const_port_t,
        tensor_name: *mut *mut ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_node.h`.
    pub fn ov_port_get_partial_shape(
        port: *const ov_output_const_port_t,
        partial_shape: *mut ov_partial_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_node.h`.
    pub fn ov_port_get_element_type(
        port: *const ov_output_const_port_t,
        tensor_type: *mut ov_element_type_e,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_node.h`.
    pub fn ov_output_port_free(port: *mut ov_output_port_t);

    /// Declared in `openvino/c/ov_node.h`.
    pub fn ov_output_const_port_free(port: *mut ov_output_const_port_t);

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_create_from_host_ptr(
        type_: ov_element_type_e,
        shape: ov_shape_t,
        host_ptr: *mut ::core::ffi::c_void,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_create(
        type_: ov_element_type_e,
        shape: ov_shape_t,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_set_shape(
        tensor: *mut ov_tensor_t,
        shape: ov_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_create_from_string_array(
        string_array: *mut *const ::core::ffi::c_char,
        array_size: usize,
        shape: ov_shape_t,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_get_shape(
        tensor: *const ov_tensor_t,
        shape: *mut ov_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_get_element_type(
        tensor: *const ov_tensor_t,
        type_: *mut ov_element_type_e,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_set_string_data(
        tensor: *mut ov_tensor_t,
        string_array: *mut *const ::core::ffi::c_char,
        array_size: usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_get_size(
        tensor: *const ov_tensor_t,
        elements_size: *mut usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_get_byte_size(
        tensor: *const ov_tensor_t,
        byte_size: *mut usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_data(
        tensor: *const ov_tensor_t,
        data: *mut *mut ::core::ffi::c_void,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_tensor.h`.
    pub fn ov_tensor_free(tensor: *mut ov_tensor_t);

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_set_tensor(
        infer_request: *mut ov_infer_request_t,
        tensor_name: *const ::core::ffi::c_char,
        tensor: *const ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_set_tensor_by_port(
        infer_request: *mut ov_infer_request_t,
        port: *const ov_output_port_t,
        tensor: *const ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_set_tensor_by_const_port(
        infer_request: *mut ov_infer_request_t,
        port: *const ov_output_const_port_t,
        tensor: *const ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_set_input_tensor_by_index(
        infer_request: *mut ov_infer_request_t,
        idx: usize,
        tensor: *const ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_set_input_tensor(
        infer_request: *mut ov_infer_request_t,
        tensor: *const ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_set_output_tensor_by_index(
        infer_request: *mut ov_infer_request_t,
        idx: usize,
        tensor: *const ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_set_output_tensor(
        infer_request: *mut ov_infer_request_t,
        tensor: *const ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_get_tensor(
        infer_request: *const ov_infer_request_t,
        tensor_name: *const ::core::ffi::c_char,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_get_tensor_by_const_port(
        infer_request: *const ov_infer_request_t,
        port: *const ov_output_const_port_t,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_get_tensor_by_port(
        infer_request: *const ov_infer_request_t,
        port: *const ov_output_port_t,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_get_input_tensor_by_index(
        infer_request: *const ov_infer_request_t,
        idx: usize,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_get_input_tensor(
        infer_request: *const ov_infer_request_t,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_get_output_tensor_by_index(
        infer_request: *const ov_infer_request_t,
        idx: usize,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_get_output_tensor(
        infer_request: *const ov_infer_request_t,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_infer(infer_request: *mut ov_infer_request_t) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_cancel(
        infer_request: *mut ov_infer_request_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_start_async(
        infer_request: *mut ov_infer_request_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_wait(infer_request: *mut ov_infer_request_t) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_wait_for(
        infer_request: *mut ov_infer_request_t,
        timeout: i64,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_set_callback(
        infer_request: *mut ov_infer_request_t,
        callback: *const ov_callback_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_free(infer_request: *mut ov_infer_request_t);

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_infer_request_get_profiling_info(
        infer_request: *const ov_infer_request_t,
        profiling_infos: *mut ov_profiling_info_list_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_infer_request.h`.
    pub fn ov_profiling_info_list_free(profiling_infos: *mut ov_profiling_info_list_t);

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_free(model: *mut ov_model_t);

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_const_input(
        model: *const ov_model_t,
        input_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_const_input_by_name(
        model: *const ov_model_t,
        tensor_name: *const ::core::ffi::c_char,
        input_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_const_input_by_index(
        model: *const ov_model_t,
        index: usize,
        input_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_input(
        model: *const ov_model_t,
        input_port: *mut *mut ov_output_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_input_by_name(
        model: *const ov_model_t,
        tensor_name: *const ::core::ffi::c_char,
        input_port: *mut *mut ov_output_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_input_by_index(
        model: *const ov_model_t,
        index: usize,
        input_port: *mut *mut ov_output_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_const_output(
        model: *const ov_model_t,
        output_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_const_output_by_index(
        model: *const ov_model_t,
        index: usize,
        output_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_const_output_by_name(
        model: *const ov_model_t,
        tensor_name: *const ::core::ffi::c_char,
        output_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_output(
        model: *const ov_model_t,
        output_port: *mut *mut ov_output_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_output_by_index(
        model: *const ov_model_t,
        index: usize,
        output_port: *mut *mut ov_output_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_output_by_name(
        model: *const ov_model_t,
        tensor_name: *const ::core::ffi::c_char,
        output_port: *mut *mut ov_output_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_inputs_size(
        model: *const ov_model_t,
        input_size: *mut usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_outputs_size(
        model: *const ov_model_t,
        output_size: *mut usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_is_dynamic(model: *const ov_model_t) -> bool;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_reshape(
        model: *const ov_model_t,
        tensor_names: *mut *const ::core::ffi::c_char,
        partial_shapes: *const ov_partial_shape_t,
        size: usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_reshape_input_by_name(
        model: *const ov_model_t,
        tensor_name: *const ::core::ffi::c_char,
        partial_shape: ov_partial_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_reshape_single_input(
        model: *const ov_model_t,
        partial_shape: ov_partial_shape_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_reshape_by_port_indexes(
        model: *const ov_model_t,
        port_indexes: *const usize,
        partial_shape: *const ov_partial_shape_t,
        size: usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_reshape_by_ports(
        model: *const ov_model_t,
        output_ports: *mut *const ov_output_port_t,
        partial_shapes: *const ov_partial_shape_t,
        size: usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_model.h`.
    pub fn ov_model_get_friendly_name(
        model: *const ov_model_t,
        friendly_name: *mut *mut ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_remote_context.h`.
    pub fn ov_remote_context_create_tensor_props(
        context: *const ov_remote_context_t,
        type_: ov_element_type_e,
        shape: ov_shape_t,
        num_properties: usize,
        properties: *const ov_property_t,
        remote_tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_remote_context.h`.
    pub fn ov_remote_context_get_device_name(
        context: *const ov_remote_context_t,
        device_name: *mut *mut ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_remote_context.h`.
    pub fn ov_remote_context_get_params(
        context: *const ov_remote_context_t,
        size: *mut usize,
        params: *mut *mut ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_remote_context.h`.
    pub fn ov_remote_context_create_host_tensor(
        context: *const ov_remote_context_t,
        type_: ov_element_type_e,
        shape: ov_shape_t,
        tensor: *mut *mut ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_remote_context.h`.
    pub fn ov_remote_context_free(context: *mut ov_remote_context_t);

    /// Declared in `openvino/c/ov_remote_context.h`.
    pub fn ov_remote_tensor_get_params(
        tensor: *mut ov_tensor_t,
        size: *mut usize,
        params: *mut *mut ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_remote_context.h`.
    pub fn ov_remote_tensor_get_device_name(
        remote_tensor: *mut ov_tensor_t,
        device_name: *mut *mut ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_inputs_size(
        compiled_model: *const ov_compiled_model_t,
        size: *mut usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_input(
        compiled_model: *const ov_compiled_model_t,
        input_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_input_by_index(
        compiled_model: *const ov_compiled_model_t,
        index: usize,
        input_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_input_by_name(
        compiled_model: *const ov_compiled_model_t,
        name: *const ::core::ffi::c_char,
        input_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_outputs_size(
        compiled_model: *const ov_compiled_model_t,
        size: *mut usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_output(
        compiled_model: *const ov_compiled_model_t,
        output_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_output_by_index(
        compiled_model: *const ov_compiled_model_t,
        index: usize,
        output_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_output_by_name(
        compiled_model: *const ov_compiled_model_t,
        name: *const ::core::ffi::c_char,
        output_port: *mut *mut ov_output_const_port_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_get_runtime_model(
        compiled_model: *const ov_compiled_model_t,
        model: *mut *mut ov_model_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_create_infer_request(
        compiled_model: *const ov_compiled_model_t,
        infer_request: *mut *mut ov_infer_request_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_set_properties(
        compiled_model: *const ov_compiled_model_t,
        num_properties: usize,
        properties: *const ov_property_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_get_property(
        compiled_model: *const ov_compiled_model_t,
        property_key: *const ::core::ffi::c_char,
        property_value: *mut *mut ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_export_model(
        compiled_model: *const ov_compiled_model_t,
        export_model_path: *const ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_free(compiled_model: *mut ov_compiled_model_t);

    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_get_context(
        compiled_model: *const ov_compiled_model_t,
        context: *mut *mut ov_remote_context_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_get_openvino_version(version: *mut ov_version_t) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_version_free(version: *mut ov_version_t);

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_create(core: *mut *mut ov_core_t) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_create_with_config(
        xml_config_file: *const ::core::ffi::c_char,
        core: *mut *mut ov_core_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_free(core: *mut ov_core_t);

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_read_model(
        core: *const ov_core_t,
        model_path: *const ::core::ffi::c_char,
        bin_path: *const ::core::ffi::c_char,
        model: *mut *mut ov_model_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_read_model_from_memory_buffer(
        core: *const ov_core_t,
        model_str: *const ::core::ffi::c_char,
        str_len: usize,
        weights: *const ov_tensor_t,
        model: *mut *mut ov_model_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_add_extension(
        core: *const ov_core_t,
        path: *const ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_set_properties(
        core: *const ov_core_t,
        device_name: *const ::core::ffi::c_char,
        num_properties: usize,
        properties: *const ov_property_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_compile_model_props(
        core: *const ov_core_t,
        model: *const ov_model_t,
        device_name: *const ::core::ffi::c_char,
        num_properties: usize,
        properties: *const ov_property_t,
        compiled_model: *mut *mut ov_compiled_model_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_compile_model_from_file_props(
        core: *const ov_core_t,
        model_path: *const ::core::ffi::c_char,
        device_name: *const ::core::ffi::c_char,
        num_properties: usize,
        properties: *const ov_property_t,
        compiled_model: *mut *mut ov_compiled_model_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_get_property(
        core: *const ov_core_t,
        device_name: *const ::core::ffi::c_char,
        property_key: *const ::core::ffi::c_char,
        property_value: *mut *mut ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_get_available_devices(
        core: *const ov_core_t,
        devices: *mut ov_available_devices_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_available_devices_free(devices: *mut ov_available_devices_t);

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_import_model(
        core: *const ov_core_t,
        content: *const ::core::ffi::c_char,
        content_size: usize,
        device_name: *const ::core::ffi::c_char,
        compiled_model: *mut *mut ov_compiled_model_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_get_versions_by_device_name(
        core: *const ov_core_t,
        device_name: *const ::core::ffi::c_char,
        versions: *mut ov_core_version_list_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_versions_free(versions: *mut ov_core_version_list_t);

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_create_context_props(
        core: *const ov_core_t,
        device_name: *const ::core::ffi::c_char,
        num_properties: usize,
        properties: *const ov_property_t,
        context: *mut *mut ov_remote_context_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_compile_model_with_context_props(
        core: *const ov_core_t,
        model: *const ov_model_t,
        context: *const ov_remote_context_t,
        num_properties: usize,
        properties: *const ov_property_t,
        compiled_model: *mut *mut ov_compiled_model_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_get_default_context(
        core: *const ov_core_t,
        device_name: *const ::core::ffi::c_char,
        context: *mut *mut ov_remote_context_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_shutdown();

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_prepostprocessor_create(
        model: *const ov_model_t,
        preprocess: *mut *mut ov_preprocess_prepostprocessor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_prepostprocessor_free(
        preprocess: *mut ov_preprocess_prepostprocessor_t,
    );

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_prepostprocessor_get_input_info(
        preprocess: *const ov_preprocess_prepostprocessor_t,
        preprocess_input_info: *mut *mut ov_preprocess_input_info_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_prepostprocessor_get_input_info_by_name(
        preprocess: *const ov_preprocess_prepostprocessor_t,
        tensor_name: *const ::core::ffi::c_char,
        preprocess_input_info: *mut *mut ov_preprocess_input_info_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_prepostprocessor_get_input_info_by_index(
        preprocess: *const ov_preprocess_prepostprocessor_t,
        tensor_index: usize,
        preprocess_input_info: *mut *mut ov_preprocess_input_info_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_info_free(
        preprocess_input_info: *mut ov_preprocess_input_info_t,
    );

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_info_get_tensor_info(
        preprocess_input_info: *const ov_preprocess_input_info_t,
        preprocess_input_tensor_info: *mut *mut ov_preprocess_input_tensor_info_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_tensor_info_free(
        preprocess_input_tensor_info: *mut ov_preprocess_input_tensor_info_t,
    );

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_info_get_preprocess_steps(
        preprocess_input_info: *const ov_preprocess_input_info_t,
        preprocess_input_steps: *mut *mut ov_preprocess_preprocess_steps_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_free(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
    );

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_resize(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
        resize_algorithm: ov_preprocess_resize_algorithm_e,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_scale(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
        value: f32,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_scale_multi_channels(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
        values: *const f32,
        value_size: i32,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_mean(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
        value: f32,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_mean_multi_channels(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
        values: *const f32,
        value_size: i32,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_crop(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
        begin: *mut i32,
        begin_size: i32,
        end: *mut i32,
        end_size: i32,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_convert_layout(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
        layout: *mut ov_layout_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_reverse_channels(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_tensor_info_set_element_type(
        preprocess_input_tensor_info: *mut ov_preprocess_input_tensor_info_t,
        element_type: ov_element_type_e,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_tensor_info_set_color_format(
        preprocess_input_tensor_info: *mut ov_preprocess_input_tensor_info_t,
        colorFormat: ov_color_format_e,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_tensor_info_set_color_format_with_subnames(
        preprocess_input_tensor_info: *mut ov_preprocess_input_tensor_info_t,
        colorFormat: ov_color_format_e,
        sub_names_size: usize,
        sub_names: *mut *const ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_tensor_info_set_spatial_static_shape(
        preprocess_input_tensor_info: *mut ov_preprocess_input_tensor_info_t,
        input_height: usize,
        input_width: usize,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_tensor_info_set_memory_type(
        preprocess_input_tensor_info: *mut ov_preprocess_input_tensor_info_t,
        mem_type: *const ::core::ffi::c_char,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_convert_element_type(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
        element_type: ov_element_type_e,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_convert_color(
        preprocess_input_process_steps: *mut ov_preprocess_preprocess_steps_t,
        colorFormat: ov_color_format_e,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_tensor_info_set_from(
        preprocess_input_tensor_info: *mut ov_preprocess_input_tensor_info_t,
        tensor: *const ov_tensor_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_tensor_info_set_layout(
        preprocess_input_tensor_info: *mut ov_preprocess_input_tensor_info_t,
        layout: *mut ov_layout_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_prepostprocessor_get_output_info(
        preprocess: *const ov_preprocess_prepostprocessor_t,
        preprocess_output_info: *mut *mut ov_preprocess_output_info_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_prepostprocessor_get_output_info_by_index(
        preprocess: *const ov_preprocess_prepostprocessor_t,
        tensor_index: usize,
        preprocess_output_info: *mut *mut ov_preprocess_output_info_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_prepostprocessor_get_output_info_by_name(
        preprocess: *const ov_preprocess_prepostprocessor_t,
        tensor_name: *const ::core::ffi::c_char,
        preprocess_output_info: *mut *mut ov_preprocess_output_info_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_output_info_free(
        preprocess_output_info: *mut ov_preprocess_output_info_t,
    );

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_output_info_get_tensor_info(
        preprocess_output_info: *const ov_preprocess_output_info_t,
        preprocess_output_tensor_info: *mut *mut ov_preprocess_output_tensor_info_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_output_tensor_info_free(
        preprocess_output_tensor_info: *mut ov_preprocess_output_tensor_info_t,
    );

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_output_set_element_type(
        preprocess_output_tensor_info: *mut ov_preprocess_output_tensor_info_t,
        element_type: ov_element_type_e,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_info_get_model_info(
        preprocess_input_info: *const ov_preprocess_input_info_t,
        preprocess_input_model_info: *mut *mut ov_preprocess_input_model_info_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_model_info_free(
        preprocess_input_model_info: *mut ov_preprocess_input_model_info_t,
    );

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_model_info_set_layout(
        preprocess_input_model_info: *mut ov_preprocess_input_model_info_t,
        layout: *mut ov_layout_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_prepostprocessor_build(
        preprocess: *const ov_preprocess_prepostprocessor_t,
        model: *mut *mut ov_model_t,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_preprocess_steps_pad(
        preprocess_input_process_steps: *const ov_preprocess_preprocess_steps_t,
        pads_begin: *const ::core::ffi::c_int,
        pads_begin_size: usize,
        pads_end: *const ::core::ffi::c_int,
        pads_end_size: usize,
        value: f32,
        mode: ov_padding_mode_e,
    ) -> ov_status_e;

    /// Declared in `openvino/c/ov_util.h`.
    pub fn ov_util_set_log_callback(func: ov_util_log_callback_func);

    /// Declared in `openvino/c/ov_util.h`.
    pub fn ov_util_reset_log_callback();

}

accessors! {

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/auto/properties.h`.
    pub fn ov_property_key_intel_auto_device_bind_buffer() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/auto/properties.h`.
    pub fn ov_property_key_intel_auto_enable_startup_fallback() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/auto/properties.h`.
    pub fn ov_property_key_intel_auto_enable_runtime_fallback() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/auto/properties.h`.
    pub fn ov_property_key_intel_auto_compile_for_all() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_supported_properties() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_available_devices() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_optimal_number_of_infer_requests() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_range_for_async_infer_requests() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_range_for_streams() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_device_full_name() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_device_capabilities() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_model_name() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_optimal_batch_size() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_max_batch_size() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_cache_dir() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_cache_mode() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_cache_encryption_callbacks() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_num_streams() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_inference_num_threads() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_hint_enable_cpu_pinning() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_hint_enable_hyper_threading() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_hint_performance_mode() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_hint_scheduling_core_type() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_hint_inference_precision() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_hint_num_requests() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_log_level() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_hint_model_priority() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_enable_profiling() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_device_priorities() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_hint_execution_mode() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_force_tbb_terminate() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_enable_mmap() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_auto_batch_timeout() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/ov_property.h`.
    pub fn ov_property_key_intel_gpu_config_file() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/gpu/gpu_plugin_properties.h`.
    pub fn ov_property_key_intel_gpu_context_type() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/gpu/gpu_plugin_properties.h`.
    pub fn ov_property_key_intel_gpu_ocl_context() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/gpu/gpu_plugin_properties.h`.
    pub fn ov_property_key_intel_gpu_ocl_context_device_id() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/gpu/gpu_plugin_properties.h`.
    pub fn ov_property_key_intel_gpu_tile_id() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/gpu/gpu_plugin_properties.h`.
    pub fn ov_property_key_intel_gpu_ocl_queue() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/gpu/gpu_plugin_properties.h`.
    pub fn ov_property_key_intel_gpu_va_device() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/gpu/gpu_plugin_properties.h`.
    pub fn ov_property_key_intel_gpu_shared_mem_type() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/gpu/gpu_plugin_properties.h`.
    pub fn ov_property_key_intel_gpu_mem_handle() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/gpu/gpu_plugin_properties.h`.
    pub fn ov_property_key_intel_gpu_dev_object_handle() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variable of this name.
    ///
    /// Declared in `openvino/c/gpu/gpu_plugin_properties.h`.
    pub fn ov_property_key_intel_gpu_va_plane() -> *mut *const ::core::ffi::c_char;

    /// Returns a pointer to the C variadic function of this name.
    ///
    /// Declared in `openvino/c/ov_remote_context.h`.
    pub fn ov_remote_context_create_tensor() -> unsafe extern "C" fn(
        context: *const ov_remote_context_t,
        type_: ov_element_type_e,
        shape: ov_shape_t,
        object_args_size: usize,
        remote_tensor: *mut *mut ov_tensor_t,
        ...
    ) -> ov_status_e;

    /// Returns a pointer to the C variadic function of this name.
    ///
    /// Declared in `openvino/c/ov_compiled_model.h`.
    pub fn ov_compiled_model_set_property() -> unsafe extern "C" fn(
        compiled_model: *const ov_compiled_model_t,
        ...
    ) -> ov_status_e;

    /// Returns a pointer to the C variadic function of this name.
    ///
    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_compile_model() -> unsafe extern "C" fn(
        core: *const ov_core_t,
        model: *const ov_model_t,
        device_name: *const ::core::ffi::c_char,
        property_args_size: usize,
        compiled_model: *mut *mut ov_compiled_model_t,
        ...
    ) -> ov_status_e;

    /// Returns a pointer to the C variadic function of this name.
    ///
    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_compile_model_from_file() -> unsafe extern "C" fn(
        core: *const ov_core_t,
        model_path: *const ::core::ffi::c_char,
        device_name: *const ::core::ffi::c_char,
        property_args_size: usize,
        compiled_model: *mut *mut ov_compiled_model_t,
        ...
    ) -> ov_status_e;

    /// Returns a pointer to the C variadic function of this name.
    ///
    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_set_property() -> unsafe extern "C" fn(
        core: *const ov_core_t,
        device_name: *const ::core::ffi::c_char,
        ...
    ) -> ov_status_e;

    /// Returns a pointer to the C variadic function of this name.
    ///
    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_create_context() -> unsafe extern "C" fn(
        core: *const ov_core_t,
        device_name: *const ::core::ffi::c_char,
        context_args_size: usize,
        context: *mut *mut ov_remote_context_t,
        ...
    ) -> ov_status_e;

    /// Returns a pointer to the C variadic function of this name.
    ///
    /// Declared in `openvino/c/ov_core.h`.
    pub fn ov_core_compile_model_with_context() -> unsafe extern "C" fn(
        core: *const ov_core_t,
        model: *const ov_model_t,
        context: *const ov_remote_context_t,
        property_args_size: usize,
        compiled_model: *mut *mut ov_compiled_model_t,
        ...
    ) -> ov_status_e;

    /// Returns a pointer to the C variadic function of this name.
    ///
    /// Declared in `openvino/c/ov_prepostprocess.h`.
    pub fn ov_preprocess_input_tensor_info_set_color_format_with_subname() -> unsafe extern "C" fn(
        preprocess_input_tensor_info: *mut ov_preprocess_input_tensor_info_t,
        colorFormat: ov_color_format_e,
        sub_names_size: usize,
        ...
    ) -> ov_status_e;

}
