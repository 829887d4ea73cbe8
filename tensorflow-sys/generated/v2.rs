// Written by `ci/generate`. Don't edit.
// SDK version: 2.22.1

pub const TF_TSTRING_LITTLE_ENDIAN: i32 = 1;
pub const TFE_CUSTOM_DEVICE_VERSION: i32 = 4;
pub const TF_ATTR_STRING: TF_AttrType = TF_AttrType(0);
pub const TF_ATTR_INT: TF_AttrType = TF_AttrType(1);
pub const TF_ATTR_FLOAT: TF_AttrType = TF_AttrType(2);
pub const TF_ATTR_BOOL: TF_AttrType = TF_AttrType(3);
pub const TF_ATTR_TYPE: TF_AttrType = TF_AttrType(4);
pub const TF_ATTR_SHAPE: TF_AttrType = TF_AttrType(5);
pub const TF_ATTR_TENSOR: TF_AttrType = TF_AttrType(6);
pub const TF_ATTR_PLACEHOLDER: TF_AttrType = TF_AttrType(7);
pub const TF_ATTR_FUNC: TF_AttrType = TF_AttrType(8);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TF_AttrType(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for TF_AttrType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "TF_ATTR_STRING",
                1 => "TF_ATTR_INT",
                2 => "TF_ATTR_FLOAT",
                3 => "TF_ATTR_BOOL",
                4 => "TF_ATTR_TYPE",
                5 => "TF_ATTR_SHAPE",
                6 => "TF_ATTR_TENSOR",
                7 => "TF_ATTR_PLACEHOLDER",
                8 => "TF_ATTR_FUNC",
                other => return write!(f, "TF_AttrType({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_Buffer {
    pub data: *const ::core::ffi::c_void,
    pub length: usize,
    pub data_deallocator: ::core::option::Option<
        unsafe extern "C" fn(data: *mut ::core::ffi::c_void, length: usize),
    >,
}
impl Default for TF_Buffer {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const TF_FLOAT: TF_DataType = TF_DataType(1);
pub const TF_DOUBLE: TF_DataType = TF_DataType(2);
pub const TF_INT32: TF_DataType = TF_DataType(3);
pub const TF_UINT8: TF_DataType = TF_DataType(4);
pub const TF_INT16: TF_DataType = TF_DataType(5);
pub const TF_INT8: TF_DataType = TF_DataType(6);
pub const TF_STRING: TF_DataType = TF_DataType(7);
pub const TF_COMPLEX64: TF_DataType = TF_DataType(8);
pub const TF_COMPLEX: TF_DataType = TF_DataType(8);
pub const TF_INT64: TF_DataType = TF_DataType(9);
pub const TF_BOOL: TF_DataType = TF_DataType(10);
pub const TF_QINT8: TF_DataType = TF_DataType(11);
pub const TF_QUINT8: TF_DataType = TF_DataType(12);
pub const TF_QINT32: TF_DataType = TF_DataType(13);
pub const TF_BFLOAT16: TF_DataType = TF_DataType(14);
pub const TF_QINT16: TF_DataType = TF_DataType(15);
pub const TF_QUINT16: TF_DataType = TF_DataType(16);
pub const TF_UINT16: TF_DataType = TF_DataType(17);
pub const TF_COMPLEX128: TF_DataType = TF_DataType(18);
pub const TF_HALF: TF_DataType = TF_DataType(19);
pub const TF_RESOURCE: TF_DataType = TF_DataType(20);
pub const TF_VARIANT: TF_DataType = TF_DataType(21);
pub const TF_UINT32: TF_DataType = TF_DataType(22);
pub const TF_UINT64: TF_DataType = TF_DataType(23);
pub const TF_FLOAT8_E5M2: TF_DataType = TF_DataType(24);
pub const TF_FLOAT8_E4M3FN: TF_DataType = TF_DataType(25);
pub const TF_FLOAT8_E4M3FNUZ: TF_DataType = TF_DataType(26);
pub const TF_FLOAT8_E4M3B11FNUZ: TF_DataType = TF_DataType(27);
pub const TF_FLOAT8_E5M2FNUZ: TF_DataType = TF_DataType(28);
pub const TF_INT4: TF_DataType = TF_DataType(29);
pub const TF_UINT4: TF_DataType = TF_DataType(30);
pub const TF_INT2: TF_DataType = TF_DataType(31);
pub const TF_UINT2: TF_DataType = TF_DataType(32);
pub const TF_FLOAT4_E2M1FN: TF_DataType = TF_DataType(33);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TF_DataType(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for TF_DataType {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                1 => "TF_FLOAT",
                2 => "TF_DOUBLE",
                3 => "TF_INT32",
                4 => "TF_UINT8",
                5 => "TF_INT16",
                6 => "TF_INT8",
                7 => "TF_STRING",
                8 => "TF_COMPLEX64",
                9 => "TF_INT64",
                10 => "TF_BOOL",
                11 => "TF_QINT8",
                12 => "TF_QUINT8",
                13 => "TF_QINT32",
                14 => "TF_BFLOAT16",
                15 => "TF_QINT16",
                16 => "TF_QUINT16",
                17 => "TF_UINT16",
                18 => "TF_COMPLEX128",
                19 => "TF_HALF",
                20 => "TF_RESOURCE",
                21 => "TF_VARIANT",
                22 => "TF_UINT32",
                23 => "TF_UINT64",
                24 => "TF_FLOAT8_E5M2",
                25 => "TF_FLOAT8_E4M3FN",
                26 => "TF_FLOAT8_E4M3FNUZ",
                27 => "TF_FLOAT8_E4M3B11FNUZ",
                28 => "TF_FLOAT8_E5M2FNUZ",
                29 => "TF_INT4",
                30 => "TF_UINT4",
                31 => "TF_INT2",
                32 => "TF_UINT2",
                33 => "TF_FLOAT4_E2M1FN",
                other => return write!(f, "TF_DataType({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct TSL_Status {
    _unused: [u8; 0],
}
pub const TSL_OK: TSL_Code = TSL_Code(0);
pub const TSL_CANCELLED: TSL_Code = TSL_Code(1);
pub const TSL_UNKNOWN: TSL_Code = TSL_Code(2);
pub const TSL_INVALID_ARGUMENT: TSL_Code = TSL_Code(3);
pub const TSL_DEADLINE_EXCEEDED: TSL_Code = TSL_Code(4);
pub const TSL_NOT_FOUND: TSL_Code = TSL_Code(5);
pub const TSL_ALREADY_EXISTS: TSL_Code = TSL_Code(6);
pub const TSL_PERMISSION_DENIED: TSL_Code = TSL_Code(7);
pub const TSL_UNAUTHENTICATED: TSL_Code = TSL_Code(16);
pub const TSL_RESOURCE_EXHAUSTED: TSL_Code = TSL_Code(8);
pub const TSL_FAILED_PRECONDITION: TSL_Code = TSL_Code(9);
pub const TSL_ABORTED: TSL_Code = TSL_Code(10);
pub const TSL_OUT_OF_RANGE: TSL_Code = TSL_Code(11);
pub const TSL_UNIMPLEMENTED: TSL_Code = TSL_Code(12);
pub const TSL_INTERNAL: TSL_Code = TSL_Code(13);
pub const TSL_UNAVAILABLE: TSL_Code = TSL_Code(14);
pub const TSL_DATA_LOSS: TSL_Code = TSL_Code(15);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TSL_Code(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for TSL_Code {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "TF_OK",
                1 => "TF_CANCELLED",
                2 => "TF_UNKNOWN",
                3 => "TF_INVALID_ARGUMENT",
                4 => "TF_DEADLINE_EXCEEDED",
                5 => "TF_NOT_FOUND",
                6 => "TF_ALREADY_EXISTS",
                7 => "TF_PERMISSION_DENIED",
                16 => "TF_UNAUTHENTICATED",
                8 => "TF_RESOURCE_EXHAUSTED",
                9 => "TF_FAILED_PRECONDITION",
                10 => "TF_ABORTED",
                11 => "TF_OUT_OF_RANGE",
                12 => "TF_UNIMPLEMENTED",
                13 => "TF_INTERNAL",
                14 => "TF_UNAVAILABLE",
                15 => "TF_DATA_LOSS",
                other => return write!(f, "TSL_Code({other})"),
            },
        )
    }
}
pub type TSL_PayloadVisitor = ::core::option::Option<
    unsafe extern "C" fn(
        key: *const ::core::ffi::c_char,
        value: *const ::core::ffi::c_char,
        capture: *mut ::core::ffi::c_void,
    ),
>;
pub type TF_Status = TSL_Status;
pub use self::TSL_Code as TF_Code;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TF_AllocatorAttributes {
    pub struct_size: usize,
    pub on_host: ::core::ffi::c_uchar,
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_Tensor {
    _unused: [u8; 0],
}
pub const TF_TSTR_SMALL: TF_TString_Type = TF_TString_Type(0);
pub const TF_TSTR_LARGE: TF_TString_Type = TF_TString_Type(1);
pub const TF_TSTR_OFFSET: TF_TString_Type = TF_TString_Type(2);
pub const TF_TSTR_VIEW: TF_TString_Type = TF_TString_Type(3);
pub const TF_TSTR_TYPE_MASK: TF_TString_Type = TF_TString_Type(3);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TF_TString_Type(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for TF_TString_Type {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "TF_TSTR_SMALL",
                1 => "TF_TSTR_LARGE",
                2 => "TF_TSTR_OFFSET",
                3 => "TF_TSTR_VIEW",
                other => return write!(f, "TF_TString_Type({other})"),
            },
        )
    }
}
pub type tstring_owner_ref_t = ::core::option::Option<
    unsafe extern "C" fn(self_: *mut TStringOwnerCApi),
>;
pub type tstring_owner_unref_t = ::core::option::Option<
    unsafe extern "C" fn(self_: *mut TStringOwnerCApi) -> bool,
>;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TStringOwnerCApi {
    pub ref_: tstring_owner_ref_t,
    pub unref: tstring_owner_unref_t,
    pub obj: *mut ::core::ffi::c_void,
}
impl Default for TStringOwnerCApi {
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
pub struct TF_TString_Large {
    pub size: usize,
    pub cap: usize,
    pub ptr: *mut ::core::ffi::c_char,
}
impl Default for TF_TString_Large {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TF_TString_Offset {
    pub size: u32,
    pub offset: u32,
    pub count: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_TString_View {
    pub size: usize,
    pub ptr: *const ::core::ffi::c_char,
    pub owner_ref: *mut TStringOwnerCApi,
}
impl Default for TF_TString_View {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TF_TString_Raw {
    pub raw: [u8; 24usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union TF_TString_Union {
    pub large: TF_TString_Large,
    pub offset: TF_TString_Offset,
    pub view: TF_TString_View,
    pub raw: TF_TString_Raw,
}
impl Default for TF_TString_Union {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const TF_TString_SmallCapacity: _bindgen_ty_1 = _bindgen_ty_1(22);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct _bindgen_ty_1(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for _bindgen_ty_1 {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                22 => "TF_TString_SmallCapacity",
                other => return write!(f, "_bindgen_ty_1({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TF_TString_Small {
    pub size: u8,
    pub str_: [::core::ffi::c_char; 23usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct TF_TString {
    pub u: TF_TString__bindgen_ty_1,
}
impl Default for TF_TString {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union TF_TString__bindgen_ty_1 {
    pub smll: TF_TString_Small,
    pub large: TF_TString_Large,
    pub offset: TF_TString_Offset,
    pub view: TF_TString_View,
    pub raw: TF_TString_Raw,
}
impl Default for TF_TString__bindgen_ty_1 {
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
pub struct TF_StringView {
    pub data: *const ::core::ffi::c_char,
    pub len: usize,
}
impl Default for TF_StringView {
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
pub struct TF_SessionOptions {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_Graph {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_OperationDescription {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_Operation {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_Input {
    pub oper: *mut TF_Operation,
    pub index: ::core::ffi::c_int,
}
impl Default for TF_Input {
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
pub struct TF_Output {
    pub oper: *mut TF_Operation,
    pub index: ::core::ffi::c_int,
}
impl Default for TF_Output {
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
pub struct TF_Function {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_FunctionOptions {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_AttrMetadata {
    pub is_list: ::core::ffi::c_uchar,
    pub list_size: i64,
    pub type_: TF_AttrType,
    pub total_size: i64,
}
impl Default for TF_AttrMetadata {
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
pub struct TF_ImportGraphDefOptions {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_ImportGraphDefResults {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_WhileParams {
    pub ninputs: ::core::ffi::c_int,
    pub cond_graph: *mut TF_Graph,
    pub cond_inputs: *const TF_Output,
    pub cond_output: TF_Output,
    pub body_graph: *mut TF_Graph,
    pub body_inputs: *const TF_Output,
    pub body_outputs: *mut TF_Output,
    pub name: *const ::core::ffi::c_char,
}
impl Default for TF_WhileParams {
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
pub struct TF_Session {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_DeprecatedSession {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_DeviceList {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_Library {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_ApiDefMap {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_Server {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_ContextOptions {
    _unused: [u8; 0],
}
pub const TFE_DEVICE_PLACEMENT_EXPLICIT: TFE_ContextDevicePlacementPolicy = TFE_ContextDevicePlacementPolicy(
    0,
);
pub const TFE_DEVICE_PLACEMENT_WARN: TFE_ContextDevicePlacementPolicy = TFE_ContextDevicePlacementPolicy(
    1,
);
pub const TFE_DEVICE_PLACEMENT_SILENT: TFE_ContextDevicePlacementPolicy = TFE_ContextDevicePlacementPolicy(
    2,
);
pub const TFE_DEVICE_PLACEMENT_SILENT_FOR_INT32: TFE_ContextDevicePlacementPolicy = TFE_ContextDevicePlacementPolicy(
    3,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TFE_ContextDevicePlacementPolicy(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for TFE_ContextDevicePlacementPolicy {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "TFE_DEVICE_PLACEMENT_EXPLICIT",
                1 => "TFE_DEVICE_PLACEMENT_WARN",
                2 => "TFE_DEVICE_PLACEMENT_SILENT",
                3 => "TFE_DEVICE_PLACEMENT_SILENT_FOR_INT32",
                other => return write!(f, "TFE_ContextDevicePlacementPolicy({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_Context {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_TensorHandle {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_TensorDebugInfo {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_Op {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_CheckpointReader {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_AttrBuilder {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_ShapeAndType {
    pub num_dims: ::core::ffi::c_int,
    pub dims: *mut i64,
    pub dtype: TF_DataType,
}
impl Default for TF_ShapeAndType {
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
pub struct TF_ShapeAndTypeList {
    pub num_items: ::core::ffi::c_int,
    pub items: *mut TF_ShapeAndType,
}
impl Default for TF_ShapeAndTypeList {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TF_FileStatistics {
    pub length: i64,
    pub mtime_nsec: i64,
    pub is_directory: bool,
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_WritableFileHandle {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_StringStream {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_Thread {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TF_ThreadOptions {
    pub stack_size: usize,
    pub guard_size: usize,
    pub numa_node: ::core::ffi::c_int,
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_DimensionHandle {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_OpDefinitionBuilder {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_ShapeHandle {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_ShapeInferenceContext {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct SP_Stream_st {
    _unused: [u8; 0],
}
pub type SP_Stream = *mut SP_Stream_st;
#[repr(C)]
#[derive(Debug)]
pub struct TF_DeviceContext {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TFDevice_AllocatorAttributes {
    pub value: u32,
    pub scope_id: i32,
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_CancellationManager {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_RendezvousArgsStruct {
    pub device_context: *mut TF_DeviceContext,
    pub alloc_attrs: TFDevice_AllocatorAttributes,
    pub cancellation_manager: *mut TFE_CancellationManager,
}
impl Default for TF_RendezvousArgsStruct {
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
pub struct TF_RendezvousParsedKey {
    pub full_key: *mut ::core::ffi::c_char,
    pub full_key_size: u32,
}
impl Default for TF_RendezvousParsedKey {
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
pub struct TF_RendezvousSend_Params {
    pub key: *const TF_RendezvousParsedKey,
    pub args: *const TF_RendezvousArgsStruct,
    pub tensor: *mut TF_Tensor,
    pub is_dead: bool,
    pub status: *mut TF_Status,
}
impl Default for TF_RendezvousSend_Params {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type TF_RendezvousSend_Function = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: *mut ::core::ffi::c_void,
        arg2: *mut TF_RendezvousSend_Params,
    ),
>;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_RendezvousDoneCallback_Params {
    pub context: *mut ::core::ffi::c_void,
    pub status: *const TF_Status,
    pub tensor: *const TF_Tensor,
    pub is_dead: bool,
}
impl Default for TF_RendezvousDoneCallback_Params {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type TF_RendezvousDoneCallback_Function = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: *mut ::core::ffi::c_void,
        arg2: *mut TF_RendezvousDoneCallback_Params,
    ),
>;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_RendezvousDoneCallbackImpl {
    pub context: *mut ::core::ffi::c_void,
    pub callback: TF_RendezvousDoneCallback_Function,
}
impl Default for TF_RendezvousDoneCallbackImpl {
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
pub struct TF_RendezvousAsyncRecv_Params {
    pub context: *mut ::core::ffi::c_void,
    pub key: *const TF_RendezvousParsedKey,
    pub args: *const TF_RendezvousArgsStruct,
    pub on_done: TF_RendezvousDoneCallbackImpl,
}
impl Default for TF_RendezvousAsyncRecv_Params {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type TF_RendezvousAsyncRecv_Function = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: *mut ::core::ffi::c_void,
        arg2: *mut TF_RendezvousAsyncRecv_Params,
    ),
>;
pub type TF_RendezvousStartAbort_Function = ::core::option::Option<
    unsafe extern "C" fn(context: *mut ::core::ffi::c_void, arg1: *const TF_Status),
>;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_RendezvousThunk {
    pub rendezvous: *mut ::core::ffi::c_void,
    pub send_func: TF_RendezvousSend_Function,
    pub async_recv_func: TF_RendezvousAsyncRecv_Function,
    pub start_abort_func: TF_RendezvousStartAbort_Function,
}
impl Default for TF_RendezvousThunk {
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
pub struct TF_KernelBuilder {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_OpKernelConstruction {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_OpKernelContext {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_AsyncOpKernelDoneCallback {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_InputRange_Args {
    pub struct_size: usize,
    pub priv_: *mut ::core::ffi::c_void,
    pub start: ::core::ffi::c_int,
    pub stop: ::core::ffi::c_int,
    pub status: *mut TF_Status,
}
impl Default for TF_InputRange_Args {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const TF_InputRange_Args_STRUCT_SIZE: usize = 32;
#[repr(C)]
#[derive(Debug)]
pub struct TF_VariableInputLockHolder {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_CoordinationServiceAgent {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringCounterCell {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringCounter0 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringCounter1 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringCounter2 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringIntGaugeCell {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringIntGauge0 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringIntGauge1 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringIntGauge2 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringStringGaugeCell {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringStringGauge0 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringStringGauge1 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringStringGauge2 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringStringGauge3 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringStringGauge4 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringBoolGaugeCell {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringBoolGauge0 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringBoolGauge1 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringBoolGauge2 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringSamplerCell {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringBuckets {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringSampler0 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringSampler1 {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_MonitoringSampler2 {
    _unused: [u8; 0],
}
pub type TFE_CancellationToken = i64;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TFE_CancelCallback {
    pub callback: ::core::option::Option<
        unsafe extern "C" fn(context: *mut ::core::ffi::c_void),
    >,
    pub context: *mut ::core::ffi::c_void,
}
impl Default for TFE_CancelCallback {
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
pub struct TFE_Executor {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TFE_OpAttrs {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TFE_CustomDevice {
    pub version: ::core::ffi::c_int,
    pub copy_tensor_to_device: ::core::option::Option<
        unsafe extern "C" fn(
            context: *mut TFE_Context,
            tensor: *mut TFE_TensorHandle,
            status: *mut TF_Status,
            device_info: *mut ::core::ffi::c_void,
        ) -> *mut TFE_TensorHandle,
    >,
    pub copy_tensor_from_device: ::core::option::Option<
        unsafe extern "C" fn(
            context: *mut TFE_Context,
            tensor: *mut TFE_TensorHandle,
            target_device_name: *const ::core::ffi::c_char,
            status: *mut TF_Status,
            device_info: *mut ::core::ffi::c_void,
        ) -> *mut TFE_TensorHandle,
    >,
    pub execute: ::core::option::Option<
        unsafe extern "C" fn(
            op: *const TFE_Op,
            num_outputs: *mut ::core::ffi::c_int,
            outputs: *mut *mut TFE_TensorHandle,
            s: *mut TF_Status,
            device_info: *mut ::core::ffi::c_void,
        ),
    >,
    pub delete_device: ::core::option::Option<
        unsafe extern "C" fn(device_info: *mut ::core::ffi::c_void),
    >,
    pub pack: ::core::option::Option<
        unsafe extern "C" fn(
            context: *mut TFE_Context,
            handles: *mut *mut TFE_TensorHandle,
            num_handles: ::core::ffi::c_int,
            s: *mut TF_Status,
            device_info: *mut ::core::ffi::c_void,
        ) -> *mut TFE_TensorHandle,
    >,
    pub shall_pin_to_this_device: ::core::option::Option<
        unsafe extern "C" fn(op: *const TFE_Op, s: *mut TF_Status) -> bool,
    >,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct TFE_CustomDeviceTensorHandleMethods {
    pub version: ::core::ffi::c_int,
    pub num_dims: ::core::option::Option<
        unsafe extern "C" fn(
            data: *mut ::core::ffi::c_void,
            status: *mut TF_Status,
        ) -> ::core::ffi::c_int,
    >,
    pub dim: ::core::option::Option<
        unsafe extern "C" fn(
            data: *mut ::core::ffi::c_void,
            dim_index: ::core::ffi::c_int,
            status: *mut TF_Status,
        ) -> i64,
    >,
    pub deallocator: ::core::option::Option<
        unsafe extern "C" fn(data: *mut ::core::ffi::c_void),
    >,
    pub summarize: ::core::option::Option<
        unsafe extern "C" fn(
            data: *mut ::core::ffi::c_void,
            status: *mut TF_Status,
        ) -> *mut TF_Buffer,
    >,
}
pub type TFE_CustomDeviceTensorHandle = TFE_CustomDeviceTensorHandleMethods;
#[repr(C)]
#[derive(Debug)]
pub struct TF_ExecutionContext {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_AbstractTensor {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_AbstractOp {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_AbstractFunction {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TF_Shape {
    pub num_dims: ::core::ffi::c_int,
    pub dim_sizes: *mut i64,
}
impl Default for TF_Shape {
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
pub struct TF_OutputList {
    _unused: [u8; 0],
}
pub const TF_TriState_Default: TF_TriState = TF_TriState(0);
pub const TF_TriState_Off: TF_TriState = TF_TriState(1);
pub const TF_TriState_On: TF_TriState = TF_TriState(2);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct TF_TriState(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for TF_TriState {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "TF_TriState_Default",
                1 => "TF_TriState_Off",
                2 => "TF_TriState_On",
                other => return write!(f, "TF_TriState({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_GrapplerItem {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct TP_OptimizerConfigs {
    pub struct_size: usize,
    pub ext: *mut ::core::ffi::c_void,
    pub disable_model_pruning: TF_TriState,
    pub implementation_selector: TF_TriState,
    pub function_optimization: TF_TriState,
    pub common_subgraph_elimination: TF_TriState,
    pub arithmetic_optimization: TF_TriState,
    pub debug_stripper: TF_TriState,
    pub constant_folding: TF_TriState,
    pub shape_optimization: TF_TriState,
    pub auto_mixed_precision: TF_TriState,
    pub auto_mixed_precision_onednn_bfloat16: TF_TriState,
    pub auto_mixed_precision_mkl: TF_TriState,
    pub pin_to_host_optimization: TF_TriState,
    pub layout_optimizer: TF_TriState,
    pub remapping: TF_TriState,
    pub loop_optimization: TF_TriState,
    pub dependency_optimization: TF_TriState,
    pub auto_parallel: TF_TriState,
    pub memory_optimization: TF_TriState,
    pub scoped_allocator_optimization: TF_TriState,
}
impl Default for TP_OptimizerConfigs {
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
pub struct TP_Optimizer {
    pub struct_size: usize,
    pub ext: *mut ::core::ffi::c_void,
    pub create_func: ::core::option::Option<
        unsafe extern "C" fn() -> *mut ::core::ffi::c_void,
    >,
    pub optimize_func: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: *const TF_Buffer,
            arg3: *const TF_GrapplerItem,
            arg4: *mut TF_Buffer,
            arg5: *mut TF_Status,
        ),
    >,
    pub destroy_func: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void),
    >,
}
impl Default for TP_Optimizer {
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
pub struct TP_OptimizerRegistrationParams {
    pub struct_size: usize,
    pub ext: *mut ::core::ffi::c_void,
    pub major_version: i32,
    pub minor_version: i32,
    pub patch_version: i32,
    pub device_type: *const ::core::ffi::c_char,
    pub optimizer_configs: *mut TP_OptimizerConfigs,
    pub optimizer: *mut TP_Optimizer,
}
impl Default for TP_OptimizerRegistrationParams {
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
pub struct TF_GraphProperties {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_FunctionLibraryDefinition {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct PJRT_Buffer {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct PJRT_Client {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct PJRT_NamedValue {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_Device {
    _unused: [u8; 0],
}
#[repr(C)]
#[derive(Debug)]
pub struct TF_VariableInfo {
    _unused: [u8; 0],
}
/// The same as [`TSL_OK`].
pub const TF_OK: TSL_Code = TSL_OK;
/// The same as [`TSL_CANCELLED`].
pub const TF_CANCELLED: TSL_Code = TSL_CANCELLED;
/// The same as [`TSL_UNKNOWN`].
pub const TF_UNKNOWN: TSL_Code = TSL_UNKNOWN;
/// The same as [`TSL_INVALID_ARGUMENT`].
pub const TF_INVALID_ARGUMENT: TSL_Code = TSL_INVALID_ARGUMENT;
/// The same as [`TSL_DEADLINE_EXCEEDED`].
pub const TF_DEADLINE_EXCEEDED: TSL_Code = TSL_DEADLINE_EXCEEDED;
/// The same as [`TSL_NOT_FOUND`].
pub const TF_NOT_FOUND: TSL_Code = TSL_NOT_FOUND;
/// The same as [`TSL_ALREADY_EXISTS`].
pub const TF_ALREADY_EXISTS: TSL_Code = TSL_ALREADY_EXISTS;
/// The same as [`TSL_PERMISSION_DENIED`].
pub const TF_PERMISSION_DENIED: TSL_Code = TSL_PERMISSION_DENIED;
/// The same as [`TSL_UNAUTHENTICATED`].
pub const TF_UNAUTHENTICATED: TSL_Code = TSL_UNAUTHENTICATED;
/// The same as [`TSL_RESOURCE_EXHAUSTED`].
pub const TF_RESOURCE_EXHAUSTED: TSL_Code = TSL_RESOURCE_EXHAUSTED;
/// The same as [`TSL_FAILED_PRECONDITION`].
pub const TF_FAILED_PRECONDITION: TSL_Code = TSL_FAILED_PRECONDITION;
/// The same as [`TSL_ABORTED`].
pub const TF_ABORTED: TSL_Code = TSL_ABORTED;
/// The same as [`TSL_OUT_OF_RANGE`].
pub const TF_OUT_OF_RANGE: TSL_Code = TSL_OUT_OF_RANGE;
/// The same as [`TSL_UNIMPLEMENTED`].
pub const TF_UNIMPLEMENTED: TSL_Code = TSL_UNIMPLEMENTED;
/// The same as [`TSL_INTERNAL`].
pub const TF_INTERNAL: TSL_Code = TSL_INTERNAL;
/// The same as [`TSL_UNAVAILABLE`].
pub const TF_UNAVAILABLE: TSL_Code = TSL_UNAVAILABLE;
/// The same as [`TSL_DATA_LOSS`].
pub const TF_DATA_LOSS: TSL_Code = TSL_DATA_LOSS;
/// The same as [`TSL_PayloadVisitor`].
pub type TF_PayloadVisitor = TSL_PayloadVisitor;
/// The names in the headers that these bindings leave out, each with the reason.
pub const UNBOUND: &[(&str, &str)] = &[
    ("TF_Bool", "it is a macro that bindgen can't evaluate"),
    ("TF_OFFSET_OF_END", "it is a macro with parameters"),
    ("TF_ALLOCATOR_ATTRIBUTES_STRUCT_SIZE", "it is a macro that bindgen can't evaluate"),
    ("TF_le32toh", "it is a macro with parameters"),
    ("TF_swap32", "the header defines it, so the library has no symbol for it"),
    ("TF_align16", "the header defines it, so the library has no symbol for it"),
    ("TF_max", "the header defines it, so the library has no symbol for it"),
    ("TF_min", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_GetType", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_ToActualSizeT", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_ToInternalSizeT", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_Init", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_Dealloc", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_GetSize", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_GetCapacity", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_GetDataPointer", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_ResizeUninitialized", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_GetMutableDataPointer", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_Reserve", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_ReserveAmortized", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_Resize", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_AssignViewWithOwner", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_AssignView", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_AppendN", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_Append", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_Copy", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_Assign", "the header defines it, so the library has no symbol for it"),
    ("TF_TString_Move", "the header defines it, so the library has no symbol for it"),
    ("TFE_NewTensorHandle(..)", "only its first overload is bound"),
];

functions! {
    extern "C";

    /// Declared in `tensorflow/c/tf_buffer.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_buffer.h#L43).
    pub fn TF_NewBufferFromString(
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/tf_buffer.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_buffer.h#L47).
    pub fn TF_NewBuffer() -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/tf_buffer.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_buffer.h#L49).
    pub fn TF_DeleteBuffer(arg1: *mut TF_Buffer);

    /// Declared in `tensorflow/c/tf_buffer.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_buffer.h#L51).
    pub fn TF_GetBuffer(buffer: *mut TF_Buffer) -> TF_Buffer;

    /// Declared in `tensorflow/c/tf_datatype.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_datatype.h#L74).
    pub fn TF_DataTypeSize(dt: TF_DataType) -> usize;

    /// Declared in `xla/tsl/c/tsl_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/third_party/xla/xla/tsl/c/tsl_status.h#L51).
    pub fn TSL_NewStatus() -> *mut TSL_Status;

    /// Declared in `xla/tsl/c/tsl_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/third_party/xla/xla/tsl/c/tsl_status.h#L54).
    pub fn TSL_DeleteStatus(arg1: *mut TSL_Status);

    /// Declared in `xla/tsl/c/tsl_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/third_party/xla/xla/tsl/c/tsl_status.h#L58).
    pub fn TSL_SetStatus(
        s: *mut TSL_Status,
        code: TSL_Code,
        msg: *const ::core::ffi::c_char,
    );

    /// Declared in `xla/tsl/c/tsl_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/third_party/xla/xla/tsl/c/tsl_status.h#L63).
    pub fn TSL_SetPayload(
        s: *mut TSL_Status,
        key: *const ::core::ffi::c_char,
        value: *const ::core::ffi::c_char,
    );

    /// Declared in `xla/tsl/c/tsl_status.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/third_party/xla/xla/tsl/c/tsl_status.h#L70).
    pub fn TSL_ForEachPayload(
        s: *const TSL_Status,
        visitor: TSL_PayloadVisitor,
        capture: *mut ::core::ffi::c_void,
    );

    /// Declared in `xla/tsl/c/tsl_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/third_party/xla/xla/tsl/c/tsl_status.h#L76).
    pub fn TSL_SetStatusFromIOError(
        s: *mut TSL_Status,
        error_code: ::core::ffi::c_int,
        context: *const ::core::ffi::c_char,
    );

    /// Declared in `xla/tsl/c/tsl_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/third_party/xla/xla/tsl/c/tsl_status.h#L80).
    pub fn TSL_GetCode(s: *const TSL_Status) -> TSL_Code;

    /// Declared in `xla/tsl/c/tsl_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/third_party/xla/xla/tsl/c/tsl_status.h#L86).
    pub fn TSL_Message(s: *const TSL_Status) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/tf_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_status.h#L55).
    pub fn TF_NewStatus() -> *mut TF_Status;

    /// Declared in `tensorflow/c/tf_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_status.h#L58).
    pub fn TF_DeleteStatus(arg1: *mut TF_Status);

    /// Declared in `tensorflow/c/tf_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_status.h#L62).
    pub fn TF_SetStatus(
        s: *mut TF_Status,
        code: TF_Code,
        msg: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/tf_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_status.h#L68).
    pub fn TF_SetPayload(
        s: *mut TF_Status,
        key: *const ::core::ffi::c_char,
        value: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/tf_status.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_status.h#L75).
    pub fn TF_ForEachPayload(
        s: *const TF_Status,
        visitor: TSL_PayloadVisitor,
        capture: *mut ::core::ffi::c_void,
    );

    /// Declared in `tensorflow/c/tf_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_status.h#L82).
    pub fn TF_SetStatusFromIOError(
        s: *mut TF_Status,
        error_code: ::core::ffi::c_int,
        context: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/tf_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_status.h#L86).
    pub fn TF_GetCode(s: *const TF_Status) -> TF_Code;

    /// Declared in `tensorflow/c/tf_status.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_status.h#L92).
    pub fn TF_Message(s: *const TF_Status) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L69).
    pub fn TF_NewTensor(
        arg1: TF_DataType,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
        data: *mut ::core::ffi::c_void,
        len: usize,
        deallocator: ::core::option::Option<
            unsafe extern "C" fn(
                data: *mut ::core::ffi::c_void,
                len: usize,
                arg: *mut ::core::ffi::c_void,
            ),
        >,
        deallocator_arg: *mut ::core::ffi::c_void,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/tf_tensor.h`. Added in TensorFlow 2.17. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L79).
    pub fn TF_TensorDefaultAlignment() -> usize;

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L90).
    pub fn TF_AllocateTensor(
        arg1: TF_DataType,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
        len: usize,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L96).
    pub fn TF_TensorMaybeMove(tensor: *mut TF_Tensor) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L99).
    pub fn TF_DeleteTensor(arg1: *mut TF_Tensor);

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L102).
    pub fn TF_TensorType(arg1: *const TF_Tensor) -> TF_DataType;

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L105).
    pub fn TF_SetShape(
        tensor: *mut TF_Tensor,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L109).
    pub fn TF_NumDims(arg1: *const TF_Tensor) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L113).
    pub fn TF_Dim(tensor: *const TF_Tensor, dim_index: ::core::ffi::c_int) -> i64;

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L116).
    pub fn TF_TensorByteSize(arg1: *const TF_Tensor) -> usize;

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L119).
    pub fn TF_TensorData(arg1: *const TF_Tensor) -> *mut ::core::ffi::c_void;

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L122).
    pub fn TF_TensorElementCount(tensor: *const TF_Tensor) -> i64;

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L148).
    pub fn TF_TensorBitcastFrom(
        from: *const TF_Tensor,
        type_: TF_DataType,
        to: *mut TF_Tensor,
        new_dims: *const i64,
        num_new_dims: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/tf_tensor.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tensor.h#L155).
    pub fn TF_TensorIsAligned(arg1: *const TF_Tensor) -> bool;

    /// Declared in `tensorflow/c/tf_tstring.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tstring.h#L26).
    pub fn TF_StringInit(t: *mut TF_TString);

    /// Declared in `tensorflow/c/tf_tstring.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tstring.h#L28).
    pub fn TF_StringCopy(
        dst: *mut TF_TString,
        src: *const ::core::ffi::c_char,
        size: usize,
    );

    /// Declared in `tensorflow/c/tf_tstring.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tstring.h#L31).
    pub fn TF_StringAssignView(
        dst: *mut TF_TString,
        src: *const ::core::ffi::c_char,
        size: usize,
    );

    /// Declared in `tensorflow/c/tf_tstring.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tstring.h#L34).
    pub fn TF_StringGetDataPointer(
        tstr: *const TF_TString,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/tf_tstring.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tstring.h#L37).
    pub fn TF_StringGetType(str_: *const TF_TString) -> TF_TString_Type;

    /// Declared in `tensorflow/c/tf_tstring.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tstring.h#L39).
    pub fn TF_StringGetSize(tstr: *const TF_TString) -> usize;

    /// Declared in `tensorflow/c/tf_tstring.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tstring.h#L41).
    pub fn TF_StringGetCapacity(str_: *const TF_TString) -> usize;

    /// Declared in `tensorflow/c/tf_tstring.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/tf_tstring.h#L43).
    pub fn TF_StringDealloc(tstr: *mut TF_TString);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L83).
    pub fn TF_Version() -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L86).
    pub fn TF_TensorFromProto(
        from: *const TF_Buffer,
        to: *mut TF_Tensor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L102).
    pub fn TF_NewSessionOptions() -> *mut TF_SessionOptions;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L110).
    pub fn TF_SetTarget(
        options: *mut TF_SessionOptions,
        target: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L117).
    pub fn TF_SetConfig(
        options: *mut TF_SessionOptions,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L122).
    pub fn TF_DeleteSessionOptions(arg1: *mut TF_SessionOptions);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L135).
    pub fn TF_NewGraph() -> *mut TF_Graph;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L139).
    pub fn TF_DeleteGraph(arg1: *mut TF_Graph);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L185).
    pub fn TF_GraphSetTensorShape(
        graph: *mut TF_Graph,
        output: TF_Output,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L198).
    pub fn TF_GraphGetTensorNumDims(
        graph: *mut TF_Graph,
        output: TF_Output,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L214).
    pub fn TF_GraphGetTensorShape(
        graph: *mut TF_Graph,
        output: TF_Output,
        dims: *mut i64,
        num_dims: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L225).
    pub fn TF_NewOperationLocked(
        graph: *mut TF_Graph,
        op_type: *const ::core::ffi::c_char,
        oper_name: *const ::core::ffi::c_char,
    ) -> *mut TF_OperationDescription;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L232).
    pub fn TF_NewOperation(
        graph: *mut TF_Graph,
        op_type: *const ::core::ffi::c_char,
        oper_name: *const ::core::ffi::c_char,
    ) -> *mut TF_OperationDescription;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L236).
    pub fn TF_SetDevice(
        desc: *mut TF_OperationDescription,
        device: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L260).
    pub fn TF_AddInput(desc: *mut TF_OperationDescription, input: TF_Output);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L265).
    pub fn TF_AddInputList(
        desc: *mut TF_OperationDescription,
        inputs: *const TF_Output,
        num_inputs: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L270).
    pub fn TF_AddControlInput(
        desc: *mut TF_OperationDescription,
        input: *mut TF_Operation,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L278).
    pub fn TF_ColocateWith(desc: *mut TF_OperationDescription, op: *mut TF_Operation);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L286).
    pub fn TF_SetAttrString(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        value: *const ::core::ffi::c_void,
        length: usize,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L291).
    pub fn TF_SetAttrStringList(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        values: *const *const ::core::ffi::c_void,
        lengths: *const usize,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L296).
    pub fn TF_SetAttrInt(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        value: i64,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L298).
    pub fn TF_SetAttrIntList(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        values: *const i64,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L302).
    pub fn TF_SetAttrFloat(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        value: f32,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L304).
    pub fn TF_SetAttrFloatList(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        values: *const f32,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L308).
    pub fn TF_SetAttrBool(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        value: ::core::ffi::c_uchar,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L311).
    pub fn TF_SetAttrBoolList(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        values: *const ::core::ffi::c_uchar,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L315).
    pub fn TF_SetAttrType(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        value: TF_DataType,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L318).
    pub fn TF_SetAttrTypeList(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        values: *const TF_DataType,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L322).
    pub fn TF_SetAttrPlaceholder(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        placeholder: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L328).
    pub fn TF_SetAttrFuncName(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        value: *const ::core::ffi::c_char,
        length: usize,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L335).
    pub fn TF_SetAttrShape(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L342).
    pub fn TF_SetAttrShapeList(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        dims: *const *const i64,
        num_dims: *const ::core::ffi::c_int,
        num_shapes: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L349).
    pub fn TF_SetAttrTensorShapeProto(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L355).
    pub fn TF_SetAttrTensorShapeProtoList(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        protos: *const *const ::core::ffi::c_void,
        proto_lens: *const usize,
        num_shapes: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L360).
    pub fn TF_SetAttrTensor(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        value: *mut TF_Tensor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L364).
    pub fn TF_SetAttrTensorList(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        values: *const *mut TF_Tensor,
        num_values: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L373).
    pub fn TF_SetAttrValueProto(
        desc: *mut TF_OperationDescription,
        attr_name: *const ::core::ffi::c_char,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L385).
    pub fn TF_FinishOperationLocked(
        desc: *mut TF_OperationDescription,
        status: *mut TF_Status,
    ) -> *mut TF_Operation;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L398).
    pub fn TF_FinishOperation(
        desc: *mut TF_OperationDescription,
        status: *mut TF_Status,
    ) -> *mut TF_Operation;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L404).
    pub fn TF_OperationName(oper: *mut TF_Operation) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L405).
    pub fn TF_OperationOpType(oper: *mut TF_Operation) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L406).
    pub fn TF_OperationDevice(oper: *mut TF_Operation) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L408).
    pub fn TF_OperationNumOutputs(oper: *mut TF_Operation) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L409).
    pub fn TF_OperationOutputType(oper_out: TF_Output) -> TF_DataType;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L410).
    pub fn TF_OperationOutputListLength(
        oper: *mut TF_Operation,
        arg_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L414).
    pub fn TF_OperationNumInputs(oper: *mut TF_Operation) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L415).
    pub fn TF_OperationInputType(oper_in: TF_Input) -> TF_DataType;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L416).
    pub fn TF_OperationInputListLength(
        oper: *mut TF_Operation,
        arg_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L424).
    pub fn TF_OperationInput(oper_in: TF_Input) -> TF_Output;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L431).
    pub fn TF_OperationAllInputs(
        oper: *mut TF_Operation,
        inputs: *mut TF_Output,
        max_inputs: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L438).
    pub fn TF_OperationOutputNumConsumers(oper_out: TF_Output) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L447).
    pub fn TF_OperationOutputConsumers(
        oper_out: TF_Output,
        consumers: *mut TF_Input,
        max_consumers: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L452).
    pub fn TF_OperationNumControlInputs(oper: *mut TF_Operation) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L458).
    pub fn TF_OperationGetControlInputs(
        oper: *mut TF_Operation,
        control_inputs: *mut *mut TF_Operation,
        max_control_inputs: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L464).
    pub fn TF_OperationNumControlOutputs(oper: *mut TF_Operation) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L473).
    pub fn TF_OperationGetControlOutputs(
        oper: *mut TF_Operation,
        control_outputs: *mut *mut TF_Operation,
        max_control_outputs: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L509).
    pub fn TF_OperationGetAttrMetadata(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> TF_AttrMetadata;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L516).
    pub fn TF_OperationGetAttrString(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        value: *mut ::core::ffi::c_void,
        max_length: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L533).
    pub fn TF_OperationGetAttrStringList(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        values: *mut *mut ::core::ffi::c_void,
        lengths: *mut usize,
        max_values: ::core::ffi::c_int,
        storage: *mut ::core::ffi::c_void,
        storage_size: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L537).
    pub fn TF_OperationGetAttrInt(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        value: *mut i64,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L546).
    pub fn TF_OperationGetAttrIntList(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        values: *mut i64,
        max_values: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L552).
    pub fn TF_OperationGetAttrFloat(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        value: *mut f32,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L561).
    pub fn TF_OperationGetAttrFloatList(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        values: *mut f32,
        max_values: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L567).
    pub fn TF_OperationGetAttrBool(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        value: *mut ::core::ffi::c_uchar,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L576).
    pub fn TF_OperationGetAttrBoolList(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        values: *mut ::core::ffi::c_uchar,
        max_values: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L582).
    pub fn TF_OperationGetAttrType(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        value: *mut TF_DataType,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L591).
    pub fn TF_OperationGetAttrTypeList(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        values: *mut TF_DataType,
        max_values: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L600).
    pub fn TF_OperationGetAttrShape(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        value: *mut i64,
        num_dims: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L619).
    pub fn TF_OperationGetAttrShapeList(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        dims: *mut *mut i64,
        num_dims: *mut ::core::ffi::c_int,
        num_shapes: ::core::ffi::c_int,
        storage: *mut i64,
        storage_size: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L625).
    pub fn TF_OperationGetAttrTensorShapeProto(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        value: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L633).
    pub fn TF_OperationGetAttrTensorShapeProtoList(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        values: *mut *mut TF_Buffer,
        max_values: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L641).
    pub fn TF_OperationGetAttrTensor(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        value: *mut *mut TF_Tensor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L653).
    pub fn TF_OperationGetAttrTensorList(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        values: *mut *mut TF_Tensor,
        max_values: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L661).
    pub fn TF_OperationGetAttrValueProto(
        oper: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        output_attr_value: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L666).
    pub fn TF_OperationGetNumAttrs(oper: *mut TF_Operation) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L670).
    pub fn TF_OperationGetAttrNameLength(
        oper: *mut TF_Operation,
        i: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L675).
    pub fn TF_OperationGetAttrName(
        oper: *mut TF_Operation,
        i: ::core::ffi::c_int,
        output: *mut ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L681).
    pub fn TF_GraphOperationByName(
        graph: *mut TF_Graph,
        oper_name: *const ::core::ffi::c_char,
    ) -> *mut TF_Operation;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L690).
    pub fn TF_GraphNextOperation(
        graph: *mut TF_Graph,
        pos: *mut usize,
    ) -> *mut TF_Operation;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L699).
    pub fn TF_GraphToGraphDef(
        graph: *mut TF_Graph,
        output_graph_def: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L705).
    pub fn TF_GraphGetOpDef(
        graph: *mut TF_Graph,
        op_name: *const ::core::ffi::c_char,
        output_op_def: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L711).
    pub fn TF_GraphVersions(
        graph: *mut TF_Graph,
        output_version_def: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L719).
    pub fn TF_NewImportGraphDefOptions() -> *mut TF_ImportGraphDefOptions;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L721).
    pub fn TF_DeleteImportGraphDefOptions(opts: *mut TF_ImportGraphDefOptions);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L727).
    pub fn TF_ImportGraphDefOptionsSetPrefix(
        opts: *mut TF_ImportGraphDefOptions,
        prefix: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L733).
    pub fn TF_ImportGraphDefOptionsSetDefaultDevice(
        opts: *mut TF_ImportGraphDefOptions,
        device: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L741).
    pub fn TF_ImportGraphDefOptionsSetUniquifyNames(
        opts: *mut TF_ImportGraphDefOptions,
        uniquify_names: ::core::ffi::c_uchar,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L747).
    pub fn TF_ImportGraphDefOptionsSetUniquifyPrefix(
        opts: *mut TF_ImportGraphDefOptions,
        uniquify_prefix: ::core::ffi::c_uchar,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L754).
    pub fn TF_ImportGraphDefOptionsAddInputMapping(
        opts: *mut TF_ImportGraphDefOptions,
        src_name: *const ::core::ffi::c_char,
        src_index: ::core::ffi::c_int,
        dst: TF_Output,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L762).
    pub fn TF_ImportGraphDefOptionsRemapControlDependency(
        opts: *mut TF_ImportGraphDefOptions,
        src_name: *const ::core::ffi::c_char,
        dst: *mut TF_Operation,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L767).
    pub fn TF_ImportGraphDefOptionsAddControlDependency(
        opts: *mut TF_ImportGraphDefOptions,
        oper: *mut TF_Operation,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L774).
    pub fn TF_ImportGraphDefOptionsAddReturnOutput(
        opts: *mut TF_ImportGraphDefOptions,
        oper_name: *const ::core::ffi::c_char,
        index: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L779).
    pub fn TF_ImportGraphDefOptionsNumReturnOutputs(
        opts: *const TF_ImportGraphDefOptions,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L785).
    pub fn TF_ImportGraphDefOptionsAddReturnOperation(
        opts: *mut TF_ImportGraphDefOptions,
        oper_name: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L790).
    pub fn TF_ImportGraphDefOptionsNumReturnOperations(
        opts: *const TF_ImportGraphDefOptions,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L801).
    pub fn TF_ImportGraphDefResultsReturnOutputs(
        results: *mut TF_ImportGraphDefResults,
        num_outputs: *mut ::core::ffi::c_int,
        outputs: *mut *mut TF_Output,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L808).
    pub fn TF_ImportGraphDefResultsReturnOperations(
        results: *mut TF_ImportGraphDefResults,
        num_opers: *mut ::core::ffi::c_int,
        opers: *mut *mut *mut TF_Operation,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L820).
    pub fn TF_ImportGraphDefResultsMissingUnusedInputMappings(
        results: *mut TF_ImportGraphDefResults,
        num_missing_unused_input_mappings: *mut ::core::ffi::c_int,
        src_names: *mut *mut *const ::core::ffi::c_char,
        src_indexes: *mut *mut ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L825).
    pub fn TF_DeleteImportGraphDefResults(results: *mut TF_ImportGraphDefResults);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L833).
    pub fn TF_GraphImportGraphDefWithResults(
        graph: *mut TF_Graph,
        graph_def: *const TF_Buffer,
        options: *const TF_ImportGraphDefOptions,
        status: *mut TF_Status,
    ) -> *mut TF_ImportGraphDefResults;

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.16. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L841).
    pub fn TF_GraphImportGraphDefWithResultsNoSerialization(
        graph: *mut TF_Graph,
        graph_def: *const TF_Buffer,
        options: *const TF_ImportGraphDefOptions,
        status: *mut TF_Status,
    ) -> *mut TF_ImportGraphDefResults;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L852).
    pub fn TF_GraphImportGraphDefWithReturnOutputs(
        graph: *mut TF_Graph,
        graph_def: *const TF_Buffer,
        options: *const TF_ImportGraphDefOptions,
        return_outputs: *mut TF_Output,
        num_return_outputs: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L859).
    pub fn TF_GraphImportGraphDef(
        graph: *mut TF_Graph,
        graph_def: *const TF_Buffer,
        options: *const TF_ImportGraphDefOptions,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L882).
    pub fn TF_GraphCopyFunction(
        g: *mut TF_Graph,
        func: *const TF_Function,
        grad: *const TF_Function,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L888).
    pub fn TF_GraphNumFunctions(g: *mut TF_Graph) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L901).
    pub fn TF_GraphGetFunctions(
        g: *mut TF_Graph,
        funcs: *mut *mut TF_Function,
        max_func: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L906).
    pub fn TF_OperationToNodeDef(
        oper: *mut TF_Operation,
        output_node_def: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L952).
    pub fn TF_NewWhile(
        g: *mut TF_Graph,
        inputs: *mut TF_Output,
        ninputs: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> TF_WhileParams;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L964).
    pub fn TF_FinishWhile(
        params: *const TF_WhileParams,
        status: *mut TF_Status,
        outputs: *mut TF_Output,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L971).
    pub fn TF_AbortWhile(params: *const TF_WhileParams);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L994).
    pub fn TF_AddGradients(
        g: *mut TF_Graph,
        y: *mut TF_Output,
        ny: ::core::ffi::c_int,
        x: *mut TF_Output,
        nx: ::core::ffi::c_int,
        dx: *mut TF_Output,
        status: *mut TF_Status,
        dy: *mut TF_Output,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1019).
    pub fn TF_AddGradientsWithPrefix(
        g: *mut TF_Graph,
        prefix: *const ::core::ffi::c_char,
        y: *mut TF_Output,
        ny: ::core::ffi::c_int,
        x: *mut TF_Output,
        nx: ::core::ffi::c_int,
        dx: *mut TF_Output,
        status: *mut TF_Status,
        dy: *mut TF_Output,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1107).
    pub fn TF_GraphToFunction(
        fn_body: *const TF_Graph,
        fn_name: *const ::core::ffi::c_char,
        append_hash_to_fn_name: ::core::ffi::c_uchar,
        num_opers: ::core::ffi::c_int,
        opers: *const *const TF_Operation,
        ninputs: ::core::ffi::c_int,
        inputs: *const TF_Output,
        noutputs: ::core::ffi::c_int,
        outputs: *const TF_Output,
        output_names: *const *const ::core::ffi::c_char,
        opts: *const TF_FunctionOptions,
        description: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_Function;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1127).
    pub fn TF_GraphToFunctionWithControlOutputs(
        fn_body: *const TF_Graph,
        fn_name: *const ::core::ffi::c_char,
        append_hash_to_fn_name: ::core::ffi::c_uchar,
        num_opers: ::core::ffi::c_int,
        opers: *const *const TF_Operation,
        ninputs: ::core::ffi::c_int,
        inputs: *const TF_Output,
        noutputs: ::core::ffi::c_int,
        outputs: *const TF_Output,
        output_names: *const *const ::core::ffi::c_char,
        ncontrol_outputs: ::core::ffi::c_int,
        control_outputs: *const *const TF_Operation,
        control_output_names: *const *const ::core::ffi::c_char,
        opts: *const TF_FunctionOptions,
        description: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_Function;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1139).
    pub fn TF_FunctionName(func: *mut TF_Function) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1147).
    pub fn TF_FunctionToFunctionDef(
        func: *mut TF_Function,
        output_func_def: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1159).
    pub fn TF_FunctionImportFunctionDef(
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    ) -> *mut TF_Function;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1167).
    pub fn TF_FunctionSetAttrValueProto(
        func: *mut TF_Function,
        attr_name: *const ::core::ffi::c_char,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1176).
    pub fn TF_FunctionGetAttrValueProto(
        func: *mut TF_Function,
        attr_name: *const ::core::ffi::c_char,
        output_attr_value: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1183).
    pub fn TF_DeleteFunction(func: *mut TF_Function);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1193).
    pub fn TF_TryEvaluateConstant(
        graph: *mut TF_Graph,
        output: TF_Output,
        result: *mut *mut TF_Tensor,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_uchar;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1212).
    pub fn TF_NewSession(
        graph: *mut TF_Graph,
        opts: *const TF_SessionOptions,
        status: *mut TF_Status,
    ) -> *mut TF_Session;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1230).
    pub fn TF_LoadSessionFromSavedModel(
        session_options: *const TF_SessionOptions,
        run_options: *const TF_Buffer,
        export_dir: *const ::core::ffi::c_char,
        tags: *const *const ::core::ffi::c_char,
        tags_len: ::core::ffi::c_int,
        graph: *mut TF_Graph,
        meta_graph_def: *mut TF_Buffer,
        status: *mut TF_Status,
    ) -> *mut TF_Session;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1239).
    pub fn TF_CloseSession(arg1: *mut TF_Session, status: *mut TF_Status);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1247).
    pub fn TF_DeleteSession(arg1: *mut TF_Session, status: *mut TF_Status);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1273).
    pub fn TF_SessionRun(
        session: *mut TF_Session,
        run_options: *const TF_Buffer,
        inputs: *const TF_Output,
        input_values: *const *mut TF_Tensor,
        ninputs: ::core::ffi::c_int,
        outputs: *const TF_Output,
        output_values: *mut *mut TF_Tensor,
        noutputs: ::core::ffi::c_int,
        target_opers: *const *const TF_Operation,
        ntargets: ::core::ffi::c_int,
        run_metadata: *mut TF_Buffer,
        arg1: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1297).
    pub fn TF_SessionPRunSetup(
        arg1: *mut TF_Session,
        inputs: *const TF_Output,
        ninputs: ::core::ffi::c_int,
        outputs: *const TF_Output,
        noutputs: ::core::ffi::c_int,
        target_opers: *const *const TF_Operation,
        ntargets: ::core::ffi::c_int,
        handle: *mut *const ::core::ffi::c_char,
        arg2: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1312).
    pub fn TF_SessionPRun(
        arg1: *mut TF_Session,
        handle: *const ::core::ffi::c_char,
        inputs: *const TF_Output,
        input_values: *const *mut TF_Tensor,
        ninputs: ::core::ffi::c_int,
        outputs: *const TF_Output,
        output_values: *mut *mut TF_Tensor,
        noutputs: ::core::ffi::c_int,
        target_opers: *const *const TF_Operation,
        ntargets: ::core::ffi::c_int,
        arg2: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1325).
    pub fn TF_DeletePRunHandle(handle: *const ::core::ffi::c_char);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1334).
    pub fn TF_NewDeprecatedSession(
        arg1: *const TF_SessionOptions,
        status: *mut TF_Status,
    ) -> *mut TF_DeprecatedSession;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1336).
    pub fn TF_CloseDeprecatedSession(
        arg1: *mut TF_DeprecatedSession,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1338).
    pub fn TF_DeleteDeprecatedSession(
        arg1: *mut TF_DeprecatedSession,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1340).
    pub fn TF_Reset(
        opt: *const TF_SessionOptions,
        containers: *mut *const ::core::ffi::c_char,
        ncontainers: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1347).
    pub fn TF_ExtendGraph(
        arg1: *mut TF_DeprecatedSession,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        arg2: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1352).
    pub fn TF_Run(
        arg1: *mut TF_DeprecatedSession,
        run_options: *const TF_Buffer,
        input_names: *mut *const ::core::ffi::c_char,
        inputs: *mut *mut TF_Tensor,
        ninputs: ::core::ffi::c_int,
        output_names: *mut *const ::core::ffi::c_char,
        outputs: *mut *mut TF_Tensor,
        noutputs: ::core::ffi::c_int,
        target_oper_names: *mut *const ::core::ffi::c_char,
        ntargets: ::core::ffi::c_int,
        run_metadata: *mut TF_Buffer,
        arg2: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1361).
    pub fn TF_PRunSetup(
        arg1: *mut TF_DeprecatedSession,
        input_names: *mut *const ::core::ffi::c_char,
        ninputs: ::core::ffi::c_int,
        output_names: *mut *const ::core::ffi::c_char,
        noutputs: ::core::ffi::c_int,
        target_oper_names: *mut *const ::core::ffi::c_char,
        ntargets: ::core::ffi::c_int,
        handle: *mut *const ::core::ffi::c_char,
        arg2: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1369).
    pub fn TF_PRun(
        arg1: *mut TF_DeprecatedSession,
        handle: *const ::core::ffi::c_char,
        input_names: *mut *const ::core::ffi::c_char,
        inputs: *mut *mut TF_Tensor,
        ninputs: ::core::ffi::c_int,
        output_names: *mut *const ::core::ffi::c_char,
        outputs: *mut *mut TF_Tensor,
        noutputs: ::core::ffi::c_int,
        target_oper_names: *mut *const ::core::ffi::c_char,
        ntargets: ::core::ffi::c_int,
        arg2: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1382).
    pub fn TF_SessionListDevices(
        session: *mut TF_Session,
        status: *mut TF_Status,
    ) -> *mut TF_DeviceList;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1389).
    pub fn TF_DeprecatedSessionListDevices(
        session: *mut TF_DeprecatedSession,
        status: *mut TF_Status,
    ) -> *mut TF_DeviceList;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1393).
    pub fn TF_DeleteDeviceList(list: *mut TF_DeviceList);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1396).
    pub fn TF_DeviceListCount(list: *const TF_DeviceList) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1405).
    pub fn TF_DeviceListName(
        list: *const TF_DeviceList,
        index: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1416).
    pub fn TF_DeviceListType(
        list: *const TF_DeviceList,
        index: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1424).
    pub fn TF_DeviceListMemoryBytes(
        list: *const TF_DeviceList,
        index: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> i64;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1431).
    pub fn TF_DeviceListIncarnation(
        list: *const TF_DeviceList,
        index: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> u64;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1451).
    pub fn TF_LoadLibrary(
        library_filename: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_Library;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1459).
    pub fn TF_GetOpList(lib_handle: *mut TF_Library) -> TF_Buffer;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1463).
    pub fn TF_DeleteLibraryHandle(lib_handle: *mut TF_Library);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1471).
    pub fn TF_GetAllOpList() -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1491).
    pub fn TF_NewApiDefMap(
        op_list_buffer: *mut TF_Buffer,
        status: *mut TF_Status,
    ) -> *mut TF_ApiDefMap;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1495).
    pub fn TF_DeleteApiDefMap(apimap: *mut TF_ApiDefMap);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1505).
    pub fn TF_ApiDefMapPut(
        api_def_map: *mut TF_ApiDefMap,
        text: *const ::core::ffi::c_char,
        text_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1511).
    pub fn TF_ApiDefMapGet(
        api_def_map: *mut TF_ApiDefMap,
        name: *const ::core::ffi::c_char,
        name_len: usize,
        status: *mut TF_Status,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1521).
    pub fn TF_GetAllRegisteredKernels(status: *mut TF_Status) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1525).
    pub fn TF_GetRegisteredKernelsForOp(
        name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1529).
    pub fn TF_UpdateEdge(
        graph: *mut TF_Graph,
        new_src: TF_Output,
        dst: TF_Input,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1549).
    pub fn TF_NewServer(
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    ) -> *mut TF_Server;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1554).
    pub fn TF_ServerStart(server: *mut TF_Server, status: *mut TF_Status);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1557).
    pub fn TF_ServerStop(server: *mut TF_Server, status: *mut TF_Status);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1561).
    pub fn TF_ServerJoin(server: *mut TF_Server, status: *mut TF_Status);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1567).
    pub fn TF_ServerTarget(server: *mut TF_Server) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1571).
    pub fn TF_DeleteServer(server: *mut TF_Server);

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1578).
    pub fn TF_RegisterLogListener(
        listener: ::core::option::Option<
            unsafe extern "C" fn(arg1: *const ::core::ffi::c_char),
        >,
    );

    /// Declared in `tensorflow/c/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1585).
    pub fn TF_RegisterFilesystemPlugin(
        plugin_filename: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1591).
    pub fn TF_AddOperationControlInput(
        graph: *mut TF_Graph,
        op: *mut TF_Operation,
        input: *mut TF_Operation,
    );

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1597).
    pub fn TF_SetAttr(
        graph: *mut TF_Graph,
        op: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        attr_value_proto: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1604).
    pub fn TF_ClearAttr(
        graph: *mut TF_Graph,
        op: *mut TF_Operation,
        attr_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1609).
    pub fn TF_SetFullType(
        graph: *mut TF_Graph,
        op: *mut TF_Operation,
        full_type_proto: *const TF_Buffer,
    );

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1613).
    pub fn TF_SetRequestedDevice(
        graph: *mut TF_Graph,
        op: *mut TF_Operation,
        device: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1618).
    pub fn TF_RemoveAllControlInputs(graph: *mut TF_Graph, op: *mut TF_Operation);

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1622).
    pub fn TF_SetRequireShapeInferenceFns(graph: *mut TF_Graph, require: bool);

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1633).
    pub fn TF_ExtendSession(session: *mut TF_Session, status: *mut TF_Status);

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1639).
    pub fn TF_GetHandleShapeAndType(
        graph: *mut TF_Graph,
        output: TF_Output,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1647).
    pub fn TF_SetHandleShapeAndType(
        graph: *mut TF_Graph,
        output: TF_Output,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api.h#L1656).
    pub fn TF_AddWhileInputHack(
        graph: *mut TF_Graph,
        new_src: TF_Output,
        dst: *mut TF_Operation,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L33).
    pub fn TFE_NewContextOptions() -> *mut TFE_ContextOptions;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L39).
    pub fn TFE_ContextOptionsSetConfig(
        options: *mut TFE_ContextOptions,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L63).
    pub fn TFE_ContextOptionsSetAsync(
        arg1: *mut TFE_ContextOptions,
        enable: ::core::ffi::c_uchar,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L66).
    pub fn TFE_ContextOptionsSetDevicePlacementPolicy(
        arg1: *mut TFE_ContextOptions,
        arg2: TFE_ContextDevicePlacementPolicy,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L70).
    pub fn TFE_DeleteContextOptions(arg1: *mut TFE_ContextOptions);

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L81).
    pub fn TFE_NewContext(
        opts: *const TFE_ContextOptions,
        status: *mut TF_Status,
    ) -> *mut TFE_Context;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L83).
    pub fn TFE_DeleteContext(ctx: *mut TFE_Context);

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L84).
    pub fn TFE_ContextListDevices(
        ctx: *mut TFE_Context,
        status: *mut TF_Status,
    ) -> *mut TF_DeviceList;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L89).
    pub fn TFE_ContextClearCaches(ctx: *mut TFE_Context);

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L95).
    pub fn TFE_ContextSetThreadLocalDevicePlacementPolicy(
        ctx: *mut TFE_Context,
        policy: TFE_ContextDevicePlacementPolicy,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L101).
    pub fn TFE_ContextGetDevicePlacementPolicy(
        ctx: *mut TFE_Context,
    ) -> TFE_ContextDevicePlacementPolicy;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L109).
    pub fn TFE_ContextSetServerDef(
        ctx: *mut TFE_Context,
        keep_alive_secs: ::core::ffi::c_int,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L122).
    pub fn TFE_NewTensorHandle(
        t: *const TF_Tensor,
        status: *mut TF_Status,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L125).
    pub fn TFE_DeleteTensorHandle(h: *mut TFE_TensorHandle);

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L126).
    pub fn TFE_TensorHandleDataType(h: *mut TFE_TensorHandle) -> TF_DataType;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L128).
    pub fn TFE_TensorHandleNumDims(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L130).
    pub fn TFE_TensorHandleNumElements(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> i64;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L133).
    pub fn TFE_TensorHandleDim(
        h: *mut TFE_TensorHandle,
        dim_index: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> i64;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L142).
    pub fn TFE_TensorHandleDeviceName(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L148).
    pub fn TFE_TensorHandleBackingDeviceName(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L154).
    pub fn TFE_TensorHandleCopySharingTensor(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L162).
    pub fn TFE_TensorHandleResolve(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L174).
    pub fn TFE_TensorHandleCopyToDevice(
        h: *mut TFE_TensorHandle,
        ctx: *mut TFE_Context,
        device_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L190).
    pub fn TFE_TensorHandleTensorDebugInfo(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> *mut TFE_TensorDebugInfo;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L194).
    pub fn TFE_DeleteTensorDebugInfo(debug_info: *mut TFE_TensorDebugInfo);

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L201).
    pub fn TFE_TensorDebugInfoOnDeviceNumDims(
        debug_info: *mut TFE_TensorDebugInfo,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L214).
    pub fn TFE_TensorDebugInfoOnDeviceDim(
        debug_info: *mut TFE_TensorDebugInfo,
        dim_index: ::core::ffi::c_int,
    ) -> i64;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L230).
    pub fn TFE_NewOp(
        ctx: *mut TFE_Context,
        op_or_function_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TFE_Op;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L233).
    pub fn TFE_DeleteOp(op: *mut TFE_Op);

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L238).
    pub fn TFE_OpGetName(
        op: *const TFE_Op,
        status: *mut TF_Status,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L240).
    pub fn TFE_OpGetContext(
        op: *const TFE_Op,
        status: *mut TF_Status,
    ) -> *mut TFE_Context;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L243).
    pub fn TFE_OpSetDevice(
        op: *mut TFE_Op,
        device_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L246).
    pub fn TFE_OpGetDevice(
        op: *const TFE_Op,
        status: *mut TF_Status,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L249).
    pub fn TFE_OpAddInput(
        op: *mut TFE_Op,
        input: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L252).
    pub fn TFE_OpAddInputList(
        op: *mut TFE_Op,
        inputs: *mut *mut TFE_TensorHandle,
        num_inputs: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L266).
    pub fn TFE_OpGetFlatInputCount(
        op: *const TFE_Op,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L270).
    pub fn TFE_OpGetFlatInput(
        op: *const TFE_Op,
        index: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L274).
    pub fn TFE_OpGetAttrType(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        is_list: *mut ::core::ffi::c_uchar,
        status: *mut TF_Status,
    ) -> TF_AttrType;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L281).
    pub fn TFE_OpNameGetAttrType(
        ctx: *mut TFE_Context,
        op_or_function_name: *const ::core::ffi::c_char,
        attr_name: *const ::core::ffi::c_char,
        is_list: *mut ::core::ffi::c_uchar,
        status: *mut TF_Status,
    ) -> TF_AttrType;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L285).
    pub fn TFE_OpSetAttrString(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        value: *const ::core::ffi::c_void,
        length: usize,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L289).
    pub fn TFE_OpSetAttrInt(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        value: i64,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L291).
    pub fn TFE_OpSetAttrFloat(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        value: f32,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L293).
    pub fn TFE_OpSetAttrBool(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        value: ::core::ffi::c_uchar,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L295).
    pub fn TFE_OpSetAttrType(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        value: TF_DataType,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L300).
    pub fn TFE_OpSetAttrShape(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
        out_status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L309).
    pub fn TFE_OpSetAttrFunction(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        value: *const TFE_Op,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L313).
    pub fn TFE_OpSetAttrFunctionName(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        data: *const ::core::ffi::c_char,
        length: usize,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L316).
    pub fn TFE_OpSetAttrTensor(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        tensor: *mut TF_Tensor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L321).
    pub fn TFE_OpSetAttrStringList(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        values: *const *const ::core::ffi::c_void,
        lengths: *const usize,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L326).
    pub fn TFE_OpSetAttrIntList(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        values: *const i64,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L330).
    pub fn TFE_OpSetAttrFloatList(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        values: *const f32,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L334).
    pub fn TFE_OpSetAttrBoolList(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        values: *const ::core::ffi::c_uchar,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L338).
    pub fn TFE_OpSetAttrTypeList(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        values: *const TF_DataType,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L342).
    pub fn TFE_OpSetAttrShapeList(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        dims: *mut *const i64,
        num_dims: *const ::core::ffi::c_int,
        num_values: ::core::ffi::c_int,
        out_status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L345).
    pub fn TFE_OpSetAttrFunctionList(
        op: *mut TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        value: *mut *const TFE_Op,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L352).
    pub fn TFE_OpGetInputLength(
        op: *mut TFE_Op,
        input_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L358).
    pub fn TFE_OpGetOutputLength(
        op: *mut TFE_Op,
        output_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L378).
    pub fn TFE_Execute(
        op: *mut TFE_Op,
        retvals: *mut *mut TFE_TensorHandle,
        num_retvals: *mut ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L383).
    pub fn TFE_ContextAddFunctionDef(
        ctx: *mut TFE_Context,
        serialized_function_def: *const ::core::ffi::c_char,
        size: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L390).
    pub fn TFE_ContextAddFunction(
        ctx: *mut TFE_Context,
        function: *mut TF_Function,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L397).
    pub fn TFE_ContextRemoveFunction(
        ctx: *mut TFE_Context,
        name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L402).
    pub fn TFE_ContextHasFunction(
        ctx: *mut TFE_Context,
        name: *const ::core::ffi::c_char,
    ) -> ::core::ffi::c_uchar;

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L406).
    pub fn TFE_ContextEnableRunMetadata(ctx: *mut TFE_Context);

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L409).
    pub fn TFE_ContextDisableRunMetadata(ctx: *mut TFE_Context);

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L416).
    pub fn TFE_ContextExportRunMetadata(
        ctx: *mut TFE_Context,
        buf: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L423).
    pub fn TFE_ContextStartStep(ctx: *mut TFE_Context);

    /// Declared in `tensorflow/c/eager/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api.h#L428).
    pub fn TFE_ContextEndStep(ctx: *mut TFE_Context);

    /// Declared in `tensorflow/c/eager/dlpack.h`. Added in TensorFlow 2.20. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/dlpack.h#L30).
    #[link_name = "_ZN10tensorflow15TFE_GetDLDeviceEP16TFE_TensorHandleP10TSL_Status"]
    pub fn TFE_GetDLDevice(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> *mut ::core::ffi::c_void;

    /// Declared in `tensorflow/c/eager/dlpack.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/dlpack.h#L35).
    #[link_name = "_ZN10tensorflow18TFE_HandleToDLPackEP16TFE_TensorHandleP10TSL_Status"]
    pub fn TFE_HandleToDLPack(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> *mut ::core::ffi::c_void;

    /// Declared in `tensorflow/c/eager/dlpack.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/dlpack.h#L39).
    #[link_name = "_ZN10tensorflow20TFE_HandleFromDLPackEPvP10TSL_StatusP11TFE_Context"]
    pub fn TFE_HandleFromDLPack(
        dlm: *mut ::core::ffi::c_void,
        status: *mut TF_Status,
        ctx: *mut TFE_Context,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/eager/dlpack.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/dlpack.h#L44).
    #[link_name = "_ZN10tensorflow30TFE_CallDLManagedTensorDeleterEPv"]
    pub fn TFE_CallDLManagedTensorDeleter(dlm_ptr: *mut ::core::ffi::c_void);

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L44).
    pub fn TF_EnableXLACompilation(
        options: *mut TF_SessionOptions,
        enable: ::core::ffi::c_uchar,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L51).
    pub fn TF_SetXlaEnableLazyCompilation(
        enable: ::core::ffi::c_uchar,
    ) -> ::core::ffi::c_uchar;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L53).
    pub fn TF_SetTfXlaCpuGlobalJit(enable: ::core::ffi::c_uchar) -> ::core::ffi::c_uchar;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L57).
    pub fn TF_SetXlaAutoJitMode(mode: *const ::core::ffi::c_char);

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L61).
    pub fn TF_GetXlaAutoJitEnabled() -> ::core::ffi::c_uchar;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L64).
    pub fn TF_SetXlaMinClusterSize(size: ::core::ffi::c_int);

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L69).
    pub fn TF_GetXlaConstantFoldingDisabled() -> ::core::ffi::c_uchar;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L70).
    pub fn TF_SetXlaConstantFoldingDisabled(should_enable: ::core::ffi::c_uchar);

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L79).
    pub fn TF_CreateConfig(
        enable_xla_compilation: ::core::ffi::c_uchar,
        gpu_memory_allow_growth: ::core::ffi::c_uchar,
        num_cpu_devices: ::core::ffi::c_uint,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L86).
    pub fn TF_CreateRunOptions(
        enable_full_trace: ::core::ffi::c_uchar,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L92).
    pub fn TF_GraphDebugString(
        graph: *mut TF_Graph,
        len: *mut usize,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L101).
    pub fn TF_FunctionDebugString(
        func: *mut TF_Function,
        len: *mut usize,
    ) -> *mut ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L113).
    pub fn TF_DequeueNamedTensor(
        session: *mut TF_Session,
        tensor_id: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L128).
    pub fn TF_EnqueueNamedTensor(
        session: *mut TF_Session,
        tensor_id: ::core::ffi::c_int,
        tensor: *mut TF_Tensor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L133).
    pub fn TFE_GetServerDef(
        text_proto: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L135).
    pub fn TF_MakeInternalErrorStatus(
        status: *mut TF_Status,
        errMsg: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L141).
    pub fn TF_NewCheckpointReader(
        filename: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_CheckpointReader;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L143).
    pub fn TF_DeleteCheckpointReader(reader: *mut TF_CheckpointReader);

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L145).
    pub fn TF_CheckpointReaderHasTensor(
        reader: *mut TF_CheckpointReader,
        name: *const ::core::ffi::c_char,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L148).
    pub fn TF_CheckpointReaderGetVariable(
        reader: *mut TF_CheckpointReader,
        index: ::core::ffi::c_int,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L151).
    pub fn TF_CheckpointReaderSize(
        reader: *mut TF_CheckpointReader,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L153).
    pub fn TF_CheckpointReaderGetVariableDataType(
        reader: *mut TF_CheckpointReader,
        name: *const ::core::ffi::c_char,
    ) -> TF_DataType;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L156).
    pub fn TF_CheckpointReaderGetVariableShape(
        reader: *mut TF_CheckpointReader,
        name: *const ::core::ffi::c_char,
        dims: *mut i64,
        num_dims: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L160).
    pub fn TF_CheckpointReaderGetVariableNumDims(
        reader: *mut TF_CheckpointReader,
        name: *const ::core::ffi::c_char,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L163).
    pub fn TF_CheckpointReaderGetTensor(
        reader: *mut TF_CheckpointReader,
        name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L170).
    pub fn TF_NewAttrBuilder(op_name: *const ::core::ffi::c_char) -> *mut TF_AttrBuilder;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L171).
    pub fn TF_DeleteAttrBuilder(builder: *mut TF_AttrBuilder);

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L172).
    pub fn TF_AttrBuilderSetType(
        builder: *mut TF_AttrBuilder,
        attr_name: *const ::core::ffi::c_char,
        value: TF_DataType,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L175).
    pub fn TF_AttrBuilderSetTypeList(
        builder: *mut TF_AttrBuilder,
        attr_name: *const ::core::ffi::c_char,
        values: *const TF_DataType,
        num_values: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L182).
    pub fn TF_AttrBuilderCheckCanRunOnDevice(
        builder: *mut TF_AttrBuilder,
        device_type: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L189).
    pub fn TF_GetNumberAttrForOpListInput(
        op_name: *const ::core::ffi::c_char,
        input_index: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L194).
    pub fn TF_OpIsStateful(
        op_type: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L199).
    pub fn TF_InitMain(
        usage: *const ::core::ffi::c_char,
        argc: *mut ::core::ffi::c_int,
        argv: *mut *mut *mut ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L203).
    pub fn TF_PickUnusedPortOrDie() -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L207).
    pub fn TFE_NewTensorHandleFromScalar(
        data_type: TF_DataType,
        data: *mut ::core::ffi::c_void,
        len: usize,
        status: *mut TF_Status,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L214).
    pub fn TFE_EnableCollectiveOps(
        ctx: *mut TFE_Context,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L224).
    pub fn TFE_AbortCollectiveOps(ctx: *mut TFE_Context, status: *mut TF_Status);

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L230).
    pub fn TFE_CollectiveOpsCheckPeerHealth(
        ctx: *mut TFE_Context,
        task: *const ::core::ffi::c_char,
        timeout_in_ms: i64,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L255).
    pub fn TF_NewShapeAndTypeList(
        num_shapes: ::core::ffi::c_int,
    ) -> *mut TF_ShapeAndTypeList;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L257).
    pub fn TF_ShapeAndTypeListSetShape(
        shape_list: *mut TF_ShapeAndTypeList,
        index: ::core::ffi::c_int,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L260).
    pub fn TF_ShapeAndTypeListSetUnknownShape(
        shape_list: *mut TF_ShapeAndTypeList,
        index: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L262).
    pub fn TF_ShapeAndTypeListSetDtype(
        shape_list: *mut TF_ShapeAndTypeList,
        index: ::core::ffi::c_int,
        dtype: TF_DataType,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L264).
    pub fn TF_DeleteShapeAndTypeList(shape_list: *mut TF_ShapeAndTypeList);

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L266).
    pub fn TF_DeleteShapeAndTypeListArray(
        shape_list_array: *mut *mut TF_ShapeAndTypeList,
        num_items: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L282).
    pub fn TFE_InferShapes(
        op: *mut TFE_Op,
        input_shapes: *mut TF_ShapeAndTypeList,
        input_tensors: *mut *mut TF_Tensor,
        input_tensor_as_shapes: *mut TF_ShapeAndTypeList,
        input_resource_shapes_and_types: *mut *mut TF_ShapeAndTypeList,
        output_shapes: *mut *mut TF_ShapeAndTypeList,
        output_resource_shapes_and_types: *mut *mut *mut TF_ShapeAndTypeList,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L290).
    pub fn TF_ImportGraphDefOptionsSetValidateColocationConstraints(
        opts: *mut TF_ImportGraphDefOptions,
        enable: ::core::ffi::c_uchar,
    );

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L306).
    pub fn TF_LoadPluggableDeviceLibrary(
        library_filename: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_Library;

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L311).
    pub fn TF_DeletePluggableDeviceLibraryHandle(lib_handle: *mut TF_Library);

    /// Declared in `tensorflow/c/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/c_api_experimental.h#L316).
    pub fn TF_GraphRemoveFunction(
        g: *mut TF_Graph,
        func_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L56).
    pub fn TF_CreateDir(dirname: *const ::core::ffi::c_char, status: *mut TF_Status);

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L61).
    pub fn TF_DeleteDir(dirname: *const ::core::ffi::c_char, status: *mut TF_Status);

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L85).
    pub fn TF_DeleteRecursively(
        dirname: *const ::core::ffi::c_char,
        undeleted_file_count: *mut i64,
        undeleted_dir_count: *mut i64,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L92).
    pub fn TF_FileStat(
        filename: *const ::core::ffi::c_char,
        stats: *mut TF_FileStatistics,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L99).
    pub fn TF_NewWritableFile(
        filename: *const ::core::ffi::c_char,
        handle: *mut *mut TF_WritableFileHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L105).
    pub fn TF_CloseWritableFile(
        handle: *mut TF_WritableFileHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L110).
    pub fn TF_SyncWritableFile(
        handle: *mut TF_WritableFileHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L118).
    pub fn TF_FlushWritableFile(
        handle: *mut TF_WritableFileHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L123).
    pub fn TF_AppendWritableFile(
        handle: *mut TF_WritableFileHandle,
        data: *const ::core::ffi::c_char,
        length: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L129).
    pub fn TF_DeleteFile(filename: *const ::core::ffi::c_char, status: *mut TF_Status);

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L138).
    pub fn TF_StringStreamNext(
        list: *mut TF_StringStream,
        result: *mut *const ::core::ffi::c_char,
    ) -> bool;

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L143).
    pub fn TF_StringStreamDone(list: *mut TF_StringStream);

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L148).
    pub fn TF_GetChildren(
        filename: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_StringStream;

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L154).
    pub fn TF_GetLocalTempDirectories() -> *mut TF_StringStream;

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L158).
    pub fn TF_GetTempFileName(
        extension: *const ::core::ffi::c_char,
    ) -> *mut ::core::ffi::c_char;

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L161).
    pub fn TF_NowNanos() -> u64;

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L164).
    pub fn TF_NowMicros() -> u64;

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L167).
    pub fn TF_NowSeconds() -> u64;

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L170).
    pub fn TF_DefaultThreadOptions(options: *mut TF_ThreadOptions);

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L180).
    pub fn TF_StartThread(
        options: *const TF_ThreadOptions,
        thread_name: *const ::core::ffi::c_char,
        work_func: ::core::option::Option<
            unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void),
        >,
        param: *mut ::core::ffi::c_void,
    ) -> *mut TF_Thread;

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L186).
    pub fn TF_JoinThread(thread: *mut TF_Thread);

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L196).
    pub fn TF_LoadSharedLibrary(
        library_filename: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut ::core::ffi::c_void;

    /// Declared in `tensorflow/c/env.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/env.h#L204).
    pub fn TF_GetSymbolFromLibrary(
        handle: *mut ::core::ffi::c_void,
        symbol_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut ::core::ffi::c_void;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L96).
    pub fn TF_NewOpDefinitionBuilder(
        op_name: *const ::core::ffi::c_char,
    ) -> *mut TF_OpDefinitionBuilder;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L105).
    pub fn TF_RegisterOpDefinition(
        builder: *mut TF_OpDefinitionBuilder,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L110).
    pub fn TF_DeleteOpDefinitionBuilder(builder: *mut TF_OpDefinitionBuilder);

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L143).
    pub fn TF_OpDefinitionBuilderAddAttr(
        builder: *mut TF_OpDefinitionBuilder,
        attr_spec: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L158).
    pub fn TF_OpDefinitionBuilderAddInput(
        builder: *mut TF_OpDefinitionBuilder,
        input_spec: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L173).
    pub fn TF_OpDefinitionBuilderAddOutput(
        builder: *mut TF_OpDefinitionBuilder,
        output_spec: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L177).
    pub fn TF_OpDefinitionBuilderSetIsCommutative(
        builder: *mut TF_OpDefinitionBuilder,
        is_commutative: bool,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L188).
    pub fn TF_OpDefinitionBuilderSetIsAggregate(
        builder: *mut TF_OpDefinitionBuilder,
        is_aggregate: bool,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L203).
    pub fn TF_OpDefinitionBuilderSetIsStateful(
        builder: *mut TF_OpDefinitionBuilder,
        is_stateful: bool,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L212).
    pub fn TF_OpDefinitionBuilderSetAllowsUninitializedInput(
        builder: *mut TF_OpDefinitionBuilder,
        allows_uninitialized_input: bool,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L222).
    pub fn TF_OpDefinitionBuilderDeprecated(
        builder: *mut TF_OpDefinitionBuilder,
        version: ::core::ffi::c_int,
        explanation: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L226).
    pub fn TF_OpDefinitionBuilderSetShapeInferenceFunction(
        builder: *mut TF_OpDefinitionBuilder,
        shape_inference_func: ::core::option::Option<
            unsafe extern "C" fn(
                ctx: *mut TF_ShapeInferenceContext,
                status: *mut TF_Status,
            ),
        >,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L246).
    pub fn TF_ShapeInferenceContextNumInputs(ctx: *mut TF_ShapeInferenceContext) -> i64;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L252).
    pub fn TF_NewShapeHandle() -> *mut TF_ShapeHandle;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L258).
    pub fn TF_ShapeInferenceContextGetInput(
        ctx: *mut TF_ShapeInferenceContext,
        i: ::core::ffi::c_int,
        handle: *mut TF_ShapeHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L266).
    pub fn TF_ShapeInferenceContextSetOutput(
        ctx: *mut TF_ShapeInferenceContext,
        i: ::core::ffi::c_int,
        handle: *mut TF_ShapeHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L272).
    pub fn TF_ShapeInferenceContextScalar(
        ctx: *mut TF_ShapeInferenceContext,
    ) -> *mut TF_ShapeHandle;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L277).
    pub fn TF_ShapeInferenceContextVectorFromSize(
        ctx: *mut TF_ShapeInferenceContext,
        size: usize,
    ) -> *mut TF_ShapeHandle;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L282).
    pub fn TF_NewDimensionHandle() -> *mut TF_DimensionHandle;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L289).
    pub fn TF_ShapeInferenceContext_GetAttrType(
        ctx: *mut TF_ShapeInferenceContext,
        attr_name: *const ::core::ffi::c_char,
        val: *mut TF_DataType,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L294).
    pub fn TF_ShapeInferenceContextRank(
        ctx: *mut TF_ShapeInferenceContext,
        handle: *mut TF_ShapeHandle,
    ) -> i64;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L298).
    pub fn TF_ShapeInferenceContextRankKnown(
        ctx: *mut TF_ShapeInferenceContext,
        handle: *mut TF_ShapeHandle,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L304).
    pub fn TF_ShapeInferenceContextWithRank(
        ctx: *mut TF_ShapeInferenceContext,
        handle: *mut TF_ShapeHandle,
        rank: i64,
        result: *mut TF_ShapeHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L311).
    pub fn TF_ShapeInferenceContextWithRankAtLeast(
        ctx: *mut TF_ShapeInferenceContext,
        handle: *mut TF_ShapeHandle,
        rank: i64,
        result: *mut TF_ShapeHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L318).
    pub fn TF_ShapeInferenceContextWithRankAtMost(
        ctx: *mut TF_ShapeInferenceContext,
        handle: *mut TF_ShapeHandle,
        rank: i64,
        result: *mut TF_ShapeHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L323).
    pub fn TF_ShapeInferenceContextDim(
        ctx: *mut TF_ShapeInferenceContext,
        shape_handle: *mut TF_ShapeHandle,
        i: i64,
        result: *mut TF_DimensionHandle,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L331).
    pub fn TF_ShapeInferenceContextSubshape(
        ctx: *mut TF_ShapeInferenceContext,
        shape_handle: *mut TF_ShapeHandle,
        start: i64,
        end: i64,
        result: *mut TF_ShapeHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L337).
    pub fn TF_ShapeInferenceContextSetUnknownShape(
        ctx: *mut TF_ShapeInferenceContext,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L341).
    pub fn TF_DimensionHandleValueKnown(
        dim_handle: *mut TF_DimensionHandle,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L345).
    pub fn TF_DimensionHandleValue(dim_handle: *mut TF_DimensionHandle) -> i64;

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L350).
    pub fn TF_ShapeInferenceContextConcatenateShapes(
        ctx: *mut TF_ShapeInferenceContext,
        first: *mut TF_ShapeHandle,
        second: *mut TF_ShapeHandle,
        result: *mut TF_ShapeHandle,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L355).
    pub fn TF_DeleteShapeHandle(handle: *mut TF_ShapeHandle);

    /// Declared in `tensorflow/c/ops.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/ops.h#L358).
    pub fn TF_DeleteDimensionHandle(handle: *mut TF_DimensionHandle);

    /// Declared in `tensorflow/c/kernels.h`. Added in TensorFlow 2.13. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L62).
    pub fn TF_RunAsyncOpKernelDoneCallback(arg1: *mut TF_AsyncOpKernelDoneCallback);

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L68).
    pub fn TF_InitKernel();

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L98).
    pub fn TF_NewKernelBuilder(
        op_name: *const ::core::ffi::c_char,
        device_name: *const ::core::ffi::c_char,
        create_func: ::core::option::Option<
            unsafe extern "C" fn(
                arg1: *mut TF_OpKernelConstruction,
            ) -> *mut ::core::ffi::c_void,
        >,
        compute_func: ::core::option::Option<
            unsafe extern "C" fn(
                arg1: *mut ::core::ffi::c_void,
                arg2: *mut TF_OpKernelContext,
            ),
        >,
        delete_func: ::core::option::Option<
            unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void),
        >,
    ) -> *mut TF_KernelBuilder;

    /// Declared in `tensorflow/c/kernels.h`. Added in TensorFlow 2.13. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L109).
    pub fn TF_NewAsyncKernelBuilder(
        op_name: *const ::core::ffi::c_char,
        device_name: *const ::core::ffi::c_char,
        create_func: ::core::option::Option<
            unsafe extern "C" fn(
                arg1: *mut TF_OpKernelConstruction,
            ) -> *mut ::core::ffi::c_void,
        >,
        compute_async_func: ::core::option::Option<
            unsafe extern "C" fn(
                arg1: *mut ::core::ffi::c_void,
                arg2: *mut TF_OpKernelContext,
                done: *mut TF_AsyncOpKernelDoneCallback,
            ),
        >,
        delete_func: ::core::option::Option<
            unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void),
        >,
    ) -> *mut TF_KernelBuilder;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L117).
    pub fn TF_KernelBuilder_TypeConstraint(
        kernel_builder: *mut TF_KernelBuilder,
        attr_name: *const ::core::ffi::c_char,
        type_: TF_DataType,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L123).
    pub fn TF_KernelBuilder_HostMemory(
        kernel_builder: *mut TF_KernelBuilder,
        arg_name: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L127).
    pub fn TF_KernelBuilder_Priority(
        kernel_builder: *mut TF_KernelBuilder,
        priority_number: i32,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L131).
    pub fn TF_KernelBuilder_Label(
        kernel_builder: *mut TF_KernelBuilder,
        label: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L138).
    pub fn TF_RegisterKernelBuilder(
        kernel_name: *const ::core::ffi::c_char,
        builder: *mut TF_KernelBuilder,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L149).
    pub fn TF_RegisterKernelBuilderWithKernelDef(
        serialized_kernel_def: *const ::core::ffi::c_char,
        name: *const ::core::ffi::c_char,
        builder: *mut TF_KernelBuilder,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L155).
    pub fn TF_DeleteKernelBuilder(builder: *mut TF_KernelBuilder);

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L167).
    pub fn TF_GetStream(
        ctx: *mut TF_OpKernelContext,
        status: *mut TF_Status,
    ) -> SP_Stream;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L171).
    pub fn TF_NumInputs(ctx: *mut TF_OpKernelContext) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L175).
    pub fn TF_NumOutputs(ctx: *mut TF_OpKernelContext) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L182).
    pub fn TF_GetInput(
        ctx: *mut TF_OpKernelContext,
        i: ::core::ffi::c_int,
        tensor: *mut *mut TF_Tensor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L197).
    pub fn TF_InputRange(
        ctx: *mut TF_OpKernelContext,
        name: *const ::core::ffi::c_char,
        args: *mut TF_InputRange_Args,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L203).
    pub fn TF_InputDatatype(
        ctx: *mut TF_OpKernelContext,
        index: ::core::ffi::c_int,
    ) -> TF_DataType;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L210).
    pub fn TF_SetOutput(
        ctx: *mut TF_OpKernelContext,
        i: ::core::ffi::c_int,
        tensor: *const TF_Tensor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L219).
    pub fn TF_GetMutableOutput(
        ctx: *mut TF_OpKernelContext,
        i: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L223).
    pub fn TF_GetSerializedFunctionDefLibrary(
        ctx: *mut TF_OpKernelContext,
        serialized_function_def_library: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L228).
    pub fn TF_GetSerializedConfigProto(
        ctx: *mut TF_OpKernelContext,
        serialized_config_proto: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L233).
    pub fn TF_GetSerializedResourceHandleProto(
        ctx: *mut TF_OpKernelContext,
        i: ::core::ffi::c_int,
        serialized_resource_handle_proto: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L238).
    pub fn TF_OpKernelConstruction_Failure(
        ctx: *mut TF_OpKernelConstruction,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L243).
    pub fn TF_OpKernelContext_Failure(
        ctx: *mut TF_OpKernelContext,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L248).
    pub fn TF_ExpectedOutputDataType(
        ctx: *mut TF_OpKernelContext,
        i: ::core::ffi::c_int,
    ) -> TF_DataType;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L253).
    pub fn TF_IsHostMemoryInput(
        ctx: *mut TF_OpKernelContext,
        i: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> bool;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L258).
    pub fn TF_IsHostMemoryOutput(
        ctx: *mut TF_OpKernelContext,
        i: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> bool;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L262).
    pub fn TF_StepId(ctx: *mut TF_OpKernelContext) -> i64;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L265).
    pub fn TF_OpKernelConstruction_GetNodeDef(
        ctx: *mut TF_OpKernelConstruction,
        status: *mut TF_Status,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L269).
    pub fn TF_GetFrameId(ctx: *mut TF_OpKernelContext) -> u64;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L272).
    pub fn TF_GetIterId(ctx: *mut TF_OpKernelContext) -> i64;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L275).
    pub fn TF_GetStepId(ctx: *mut TF_OpKernelContext) -> i64;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L282).
    pub fn TF_GetDeviceId(ctx: *mut TF_OpKernelContext) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/kernels.h`. Added in TensorFlow 2.16. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L288).
    pub fn TF_GetDeviceName(ctx: *mut TF_OpKernelContext) -> TF_StringView;

    /// Declared in `tensorflow/c/kernels.h`. Added in TensorFlow 2.16. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L292).
    pub fn TF_GetRendezvous(ctx: *mut TF_OpKernelContext) -> TF_RendezvousThunk;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L296).
    pub fn TF_GetGraphDefVersion(ctx: *mut TF_OpKernelContext) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L302).
    pub fn TF_GetOpKernelName(ctx: *mut TF_OpKernelContext) -> TF_StringView;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L308).
    pub fn TF_GetResourceMgrDefaultContainerName(
        ctx: *mut TF_OpKernelContext,
    ) -> TF_StringView;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L315).
    pub fn TF_GetOpKernelRequestedInput(
        ctx: *mut TF_OpKernelContext,
        index: usize,
    ) -> TF_StringView;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L332).
    pub fn TF_OpKernelConstruction_GetAttrSize(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        list_size: *mut i32,
        total_size: *mut i32,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L341).
    pub fn TF_OpKernelConstruction_GetAttrType(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        val: *mut TF_DataType,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L350).
    pub fn TF_OpKernelConstruction_GetAttrInt32(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        val: *mut i32,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L359).
    pub fn TF_OpKernelConstruction_GetAttrInt64(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        val: *mut i64,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L368).
    pub fn TF_OpKernelConstruction_GetAttrFloat(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        val: *mut f32,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L377).
    pub fn TF_OpKernelConstruction_GetAttrBool(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        val: *mut ::core::ffi::c_uchar,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L389).
    pub fn TF_OpKernelConstruction_GetAttrString(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        val: *mut ::core::ffi::c_char,
        max_length: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L400).
    pub fn TF_OpKernelConstruction_GetAttrTensor(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        val: *mut *mut TF_Tensor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L410).
    pub fn TF_OpKernelConstruction_GetAttrTypeList(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        vals: *mut TF_DataType,
        max_vals: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L420).
    pub fn TF_OpKernelConstruction_GetAttrInt32List(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        vals: *mut i32,
        max_vals: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L430).
    pub fn TF_OpKernelConstruction_GetAttrInt64List(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        vals: *mut i64,
        max_vals: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L440).
    pub fn TF_OpKernelConstruction_GetAttrFloatList(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        vals: *mut f32,
        max_vals: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L450).
    pub fn TF_OpKernelConstruction_GetAttrBoolList(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        vals: *mut ::core::ffi::c_uchar,
        max_vals: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L462).
    pub fn TF_OpKernelConstruction_GetAttrStringList(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        values: *mut *mut ::core::ffi::c_char,
        lengths: *mut usize,
        max_values: ::core::ffi::c_int,
        storage: *mut ::core::ffi::c_void,
        storage_size: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L475).
    pub fn TF_OpKernelConstruction_GetAttrTensorList(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        vals: *mut *mut TF_Tensor,
        max_values: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L483).
    pub fn TF_OpKernelConstruction_GetAttrFunction(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L487).
    pub fn TF_OpKernelConstruction_HasAttr(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> bool;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L491).
    pub fn TF_OpKernelConstruction_GetName(
        ctx: *mut TF_OpKernelConstruction,
    ) -> TF_StringView;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L499).
    pub fn TF_AllocateOutput(
        context: *mut TF_OpKernelContext,
        index: ::core::ffi::c_int,
        dtype: TF_DataType,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
        len: usize,
        status: *mut TF_Status,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L510).
    pub fn TF_ForwardInputOrAllocateOutput(
        context: *mut TF_OpKernelContext,
        candidate_input_indices: *const ::core::ffi::c_int,
        num_candidate_input_indices: ::core::ffi::c_int,
        output_index: ::core::ffi::c_int,
        output_dims: *const i64,
        output_num_dims: ::core::ffi::c_int,
        forwarded_input: *mut ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/kernels.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L521).
    pub fn TF_AllocateTemp(
        context: *mut TF_OpKernelContext,
        dtype: TF_DataType,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
        alloc_attrs: *mut TF_AllocatorAttributes,
        status: *mut TF_Status,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/kernels.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L536).
    pub fn TF_IncNumDeferredOps(context: *mut TF_OpKernelContext);

    /// Declared in `tensorflow/c/kernels.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels.h#L537).
    pub fn TF_DecNumDeferredOps(context: *mut TF_OpKernelContext);

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L45).
    pub fn TF_AssignVariable(
        ctx: *mut TF_OpKernelContext,
        input_index: ::core::ffi::c_int,
        value_index: ::core::ffi::c_int,
        validate_shape: bool,
        copyFunc: ::core::option::Option<
            unsafe extern "C" fn(
                ctx: *mut TF_OpKernelContext,
                source: *mut TF_Tensor,
                dest: *mut TF_Tensor,
            ),
        >,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L58).
    pub fn TF_AssignRefVariable(
        ctx: *mut TF_OpKernelContext,
        input_ref_index: ::core::ffi::c_int,
        output_ref_index: ::core::ffi::c_int,
        value_index: ::core::ffi::c_int,
        use_locking: bool,
        validate_shape: bool,
        copyFunc: ::core::option::Option<
            unsafe extern "C" fn(
                ctx: *mut TF_OpKernelContext,
                source: *mut TF_Tensor,
                dest: *mut TF_Tensor,
            ),
        >,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L72).
    pub fn TF_AssignUpdateVariable(
        ctx: *mut TF_OpKernelContext,
        input_index: ::core::ffi::c_int,
        value_index: ::core::ffi::c_int,
        Op: ::core::ffi::c_int,
        isVariantType: ::core::ffi::c_int,
        copyFunc: ::core::option::Option<
            unsafe extern "C" fn(
                ctx: *mut TF_OpKernelContext,
                source: *mut TF_Tensor,
                dest: *mut TF_Tensor,
            ),
        >,
        updateFunc: ::core::option::Option<
            unsafe extern "C" fn(
                ctx: *mut TF_OpKernelContext,
                tensor: *mut TF_Tensor,
                value: *mut TF_Tensor,
                Op: ::core::ffi::c_int,
            ),
        >,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L90).
    pub fn TF_TemporaryVariable(
        ctx: *mut TF_OpKernelContext,
        dtype: TF_DataType,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
        var_name: *mut TF_StringView,
        plugin_allocator: ::core::option::Option<
            unsafe extern "C" fn(
                arg1: *mut TF_OpKernelContext,
                arg2: *mut TF_Tensor,
                arg3: TF_DataType,
                arg4: *const i64,
                arg5: ::core::ffi::c_int,
                arg6: *mut TF_Status,
            ),
        >,
        tf_status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L103).
    pub fn TF_DestroyTemporaryVariable(
        ctx: *mut TF_OpKernelContext,
        index: ::core::ffi::c_int,
        var_name: *mut TF_StringView,
        tf_status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L114).
    pub fn TF_MaybeLockVariableInputMutexesInOrder(
        ctx: *mut TF_OpKernelContext,
        do_lock: bool,
        sparse: bool,
        inputs: *const ::core::ffi::c_int,
        len: usize,
        copyFunc: ::core::option::Option<
            unsafe extern "C" fn(
                ctx: *mut TF_OpKernelContext,
                source: *mut TF_Tensor,
                dest: *mut TF_Tensor,
            ),
        >,
        lockHolder: *mut *mut TF_VariableInputLockHolder,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L124).
    pub fn TF_GetInputTensorFromVariable(
        ctx: *mut TF_OpKernelContext,
        input: ::core::ffi::c_int,
        lock_held: bool,
        isVariantType: bool,
        sparse: bool,
        copyFunc: ::core::option::Option<
            unsafe extern "C" fn(
                ctx: *mut TF_OpKernelContext,
                source: *mut TF_Tensor,
                dest: *mut TF_Tensor,
            ),
        >,
        out: *mut *mut TF_Tensor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L133).
    pub fn TF_OpKernelContext_ForwardRefInputToRefOutput(
        ctx: *mut TF_OpKernelContext,
        input_index: i32,
        output_index: i32,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L138).
    pub fn TF_ReleaseVariableInputLockHolder(
        lockHolder: *mut TF_VariableInputLockHolder,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L142).
    pub fn TF_GetInputByName(
        ctx: *mut TF_OpKernelContext,
        inputName: *const ::core::ffi::c_char,
        tensor: *mut *mut TF_Tensor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L152).
    pub fn TF_OpKernelConstruction_GetAttrTensorShape(
        ctx: *mut TF_OpKernelConstruction,
        attr_name: *const ::core::ffi::c_char,
        dims: *mut i64,
        num_dims: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L156).
    pub fn TF_IsRefInput(
        ctx: *mut TF_OpKernelContext,
        i: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> bool;

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L166).
    pub fn TF_AddNVariant(
        ctx: *mut TF_OpKernelContext,
        binary_add_func: ::core::option::Option<
            unsafe extern "C" fn(
                ctx: *mut TF_OpKernelContext,
                a: *mut TF_Tensor,
                b: *mut TF_Tensor,
                out: *mut TF_Tensor,
            ),
        >,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/kernels_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/kernels_experimental.h#L178).
    pub fn TF_ZerosLikeVariant(
        ctx: *mut TF_OpKernelContext,
        zeros_like_func: ::core::option::Option<
            unsafe extern "C" fn(
                ctx: *mut TF_OpKernelContext,
                input: *mut TF_Tensor,
                out: *mut TF_Tensor,
            ),
        >,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L33).
    pub fn TFE_OpReset(
        op_to_reset: *mut TFE_Op,
        op_or_function_name: *const ::core::ffi::c_char,
        raw_device_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L40).
    pub fn TFE_ContextEnableGraphCollection(ctx: *mut TFE_Context);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L44).
    pub fn TFE_ContextDisableGraphCollection(ctx: *mut TFE_Context);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L54).
    pub fn TFE_MonitoringCounterCellIncrementBy(
        cell: *mut TFE_MonitoringCounterCell,
        value: i64,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L58).
    pub fn TFE_MonitoringCounterCellValue(cell: *mut TFE_MonitoringCounterCell) -> i64;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L66).
    pub fn TFE_MonitoringNewCounter0(
        name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringCounter0;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L69).
    pub fn TFE_MonitoringDeleteCounter0(counter: *mut TFE_MonitoringCounter0);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L73).
    pub fn TFE_MonitoringGetCellCounter0(
        counter: *mut TFE_MonitoringCounter0,
    ) -> *mut TFE_MonitoringCounterCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L78).
    pub fn TFE_MonitoringNewCounter1(
        name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringCounter1;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L81).
    pub fn TFE_MonitoringDeleteCounter1(counter: *mut TFE_MonitoringCounter1);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L83).
    pub fn TFE_MonitoringGetCellCounter1(
        counter: *mut TFE_MonitoringCounter1,
        label1: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringCounterCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L88).
    pub fn TFE_MonitoringNewCounter2(
        name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringCounter2;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L91).
    pub fn TFE_MonitoringDeleteCounter2(counter: *mut TFE_MonitoringCounter2);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L93).
    pub fn TFE_MonitoringGetCellCounter2(
        counter: *mut TFE_MonitoringCounter2,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringCounterCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L103).
    pub fn TFE_MonitoringIntGaugeCellSet(
        cell: *mut TFE_MonitoringIntGaugeCell,
        value: i64,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L107).
    pub fn TFE_MonitoringIntGaugeCellValue(cell: *mut TFE_MonitoringIntGaugeCell) -> i64;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L112).
    pub fn TFE_MonitoringNewIntGauge0(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringIntGauge0;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L114).
    pub fn TFE_MonitoringDeleteIntGauge0(gauge: *mut TFE_MonitoringIntGauge0);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L117).
    pub fn TFE_MonitoringGetCellIntGauge0(
        gauge: *mut TFE_MonitoringIntGauge0,
    ) -> *mut TFE_MonitoringIntGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L121).
    pub fn TFE_MonitoringNewIntGauge1(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringIntGauge1;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L124).
    pub fn TFE_MonitoringDeleteIntGauge1(gauge: *mut TFE_MonitoringIntGauge1);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L127).
    pub fn TFE_MonitoringGetCellIntGauge1(
        gauge: *mut TFE_MonitoringIntGauge1,
        label1: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringIntGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L132).
    pub fn TFE_MonitoringNewIntGauge2(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringIntGauge2;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L135).
    pub fn TFE_MonitoringDeleteIntGauge2(gauge: *mut TFE_MonitoringIntGauge2);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L138).
    pub fn TFE_MonitoringGetCellIntGauge2(
        gauge: *mut TFE_MonitoringIntGauge2,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringIntGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L142).
    pub fn TFE_MonitoringStringGaugeCellSet(
        cell: *mut TFE_MonitoringStringGaugeCell,
        value: *const ::core::ffi::c_char,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L145).
    pub fn TFE_MonitoringStringGaugeCellValue(
        cell: *mut TFE_MonitoringStringGaugeCell,
        buf: *mut TF_Buffer,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L150).
    pub fn TFE_MonitoringNewStringGauge0(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringStringGauge0;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L152).
    pub fn TFE_MonitoringDeleteStringGauge0(gauge: *mut TFE_MonitoringStringGauge0);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L155).
    pub fn TFE_MonitoringGetCellStringGauge0(
        gauge: *mut TFE_MonitoringStringGauge0,
    ) -> *mut TFE_MonitoringStringGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L159).
    pub fn TFE_MonitoringNewStringGauge1(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringStringGauge1;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L162).
    pub fn TFE_MonitoringDeleteStringGauge1(gauge: *mut TFE_MonitoringStringGauge1);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L165).
    pub fn TFE_MonitoringGetCellStringGauge1(
        gauge: *mut TFE_MonitoringStringGauge1,
        label1: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringStringGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L170).
    pub fn TFE_MonitoringNewStringGauge2(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringStringGauge2;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L173).
    pub fn TFE_MonitoringDeleteStringGauge2(gauge: *mut TFE_MonitoringStringGauge2);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L176).
    pub fn TFE_MonitoringGetCellStringGauge2(
        gauge: *mut TFE_MonitoringStringGauge2,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringStringGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L181).
    pub fn TFE_MonitoringNewStringGauge3(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
        label3: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringStringGauge3;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L184).
    pub fn TFE_MonitoringDeleteStringGauge3(gauge: *mut TFE_MonitoringStringGauge3);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L187).
    pub fn TFE_MonitoringGetCellStringGauge3(
        gauge: *mut TFE_MonitoringStringGauge3,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
        label3: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringStringGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L193).
    pub fn TFE_MonitoringNewStringGauge4(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
        label3: *const ::core::ffi::c_char,
        label4: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringStringGauge4;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L197).
    pub fn TFE_MonitoringDeleteStringGauge4(gauge: *mut TFE_MonitoringStringGauge4);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L200).
    pub fn TFE_MonitoringGetCellStringGauge4(
        gauge: *mut TFE_MonitoringStringGauge4,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
        label3: *const ::core::ffi::c_char,
        label4: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringStringGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L205).
    pub fn TFE_MonitoringBoolGaugeCellSet(
        cell: *mut TFE_MonitoringBoolGaugeCell,
        value: bool,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L207).
    pub fn TFE_MonitoringBoolGaugeCellValue(
        cell: *mut TFE_MonitoringBoolGaugeCell,
    ) -> bool;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L212).
    pub fn TFE_MonitoringNewBoolGauge0(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringBoolGauge0;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L214).
    pub fn TFE_MonitoringDeleteBoolGauge0(gauge: *mut TFE_MonitoringBoolGauge0);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L217).
    pub fn TFE_MonitoringGetCellBoolGauge0(
        gauge: *mut TFE_MonitoringBoolGauge0,
    ) -> *mut TFE_MonitoringBoolGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L221).
    pub fn TFE_MonitoringNewBoolGauge1(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringBoolGauge1;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L224).
    pub fn TFE_MonitoringDeleteBoolGauge1(gauge: *mut TFE_MonitoringBoolGauge1);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L227).
    pub fn TFE_MonitoringGetCellBoolGauge1(
        gauge: *mut TFE_MonitoringBoolGauge1,
        label1: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringBoolGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L232).
    pub fn TFE_MonitoringNewBoolGauge2(
        name: *const ::core::ffi::c_char,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringBoolGauge2;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L235).
    pub fn TFE_MonitoringDeleteBoolGauge2(gauge: *mut TFE_MonitoringBoolGauge2);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L238).
    pub fn TFE_MonitoringGetCellBoolGauge2(
        gauge: *mut TFE_MonitoringBoolGauge2,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringBoolGaugeCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L248).
    pub fn TFE_MonitoringSamplerCellAdd(
        cell: *mut TFE_MonitoringSamplerCell,
        value: f64,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L253).
    pub fn TFE_MonitoringSamplerCellValue(
        cell: *mut TFE_MonitoringSamplerCell,
        buf: *mut TF_Buffer,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L259).
    pub fn TFE_MonitoringNewExponentialBuckets(
        scale: f64,
        growth_factor: f64,
        bucket_count: ::core::ffi::c_int,
    ) -> *mut TFE_MonitoringBuckets;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L261).
    pub fn TFE_MonitoringDeleteBuckets(buckets: *mut TFE_MonitoringBuckets);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L266).
    pub fn TFE_MonitoringNewSampler0(
        name: *const ::core::ffi::c_char,
        buckets: *mut TFE_MonitoringBuckets,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringSampler0;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L269).
    pub fn TFE_MonitoringDeleteSampler0(sampler: *mut TFE_MonitoringSampler0);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L271).
    pub fn TFE_MonitoringGetCellSampler0(
        sampler: *mut TFE_MonitoringSampler0,
    ) -> *mut TFE_MonitoringSamplerCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L276).
    pub fn TFE_MonitoringNewSampler1(
        name: *const ::core::ffi::c_char,
        buckets: *mut TFE_MonitoringBuckets,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringSampler1;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L279).
    pub fn TFE_MonitoringDeleteSampler1(sampler: *mut TFE_MonitoringSampler1);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L281).
    pub fn TFE_MonitoringGetCellSampler1(
        sampler: *mut TFE_MonitoringSampler1,
        label1: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringSamplerCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L286).
    pub fn TFE_MonitoringNewSampler2(
        name: *const ::core::ffi::c_char,
        buckets: *mut TFE_MonitoringBuckets,
        out_status: *mut TF_Status,
        description: *const ::core::ffi::c_char,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringSampler2;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L289).
    pub fn TFE_MonitoringDeleteSampler2(sampler: *mut TFE_MonitoringSampler2);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L291).
    pub fn TFE_MonitoringGetCellSampler2(
        sampler: *mut TFE_MonitoringSampler2,
        label1: *const ::core::ffi::c_char,
        label2: *const ::core::ffi::c_char,
    ) -> *mut TFE_MonitoringSamplerCell;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L295).
    pub fn TFE_ContextOptionsSetTfrt(arg1: *mut TFE_ContextOptions, use_tfrt: bool);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L304).
    pub fn TFE_GetContextId(ctx: *mut TFE_Context) -> u64;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L315).
    pub fn TFE_NewCancellationManager() -> *mut TFE_CancellationManager;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L316).
    pub fn TFE_CancellationManagerIsCancelled(
        arg1: *mut TFE_CancellationManager,
    ) -> bool;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L318).
    pub fn TFE_CancellationManagerIsCancelling(
        arg1: *mut TFE_CancellationManager,
    ) -> bool;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L320).
    pub fn TFE_CancellationManagerStartCancel(arg1: *mut TFE_CancellationManager);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L322).
    pub fn TFE_CancellationManagerGetToken(
        arg1: *mut TFE_CancellationManager,
    ) -> TFE_CancellationToken;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L324).
    pub fn TFE_CancellationManagerRegisterCallback(
        arg1: *mut TFE_CancellationManager,
        token: TFE_CancellationToken,
        c_callback: *const TFE_CancelCallback,
        callback_name: *const ::core::ffi::c_char,
    ) -> bool;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L327).
    pub fn TFE_CancellationManagerDeregisterCallback(
        arg1: *mut TFE_CancellationManager,
        token: TFE_CancellationToken,
    ) -> bool;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L329).
    pub fn TFE_CancellationManagerTryDeregisterCallback(
        arg1: *mut TFE_CancellationManager,
        token: TFE_CancellationToken,
    ) -> bool;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L331).
    pub fn TFE_DeleteCancellationManager(arg1: *mut TFE_CancellationManager);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L338).
    pub fn TFE_OpSetCancellationManager(
        op: *mut TFE_Op,
        cancellation_manager: *mut TFE_CancellationManager,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L357).
    pub fn TFE_NewExecutor(
        is_async: bool,
        enable_streaming_enqueue: bool,
        in_flight_nodes_limit: ::core::ffi::c_int,
    ) -> *mut TFE_Executor;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L363).
    pub fn TFE_DeleteExecutor(arg1: *mut TFE_Executor);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L366).
    pub fn TFE_ExecutorIsAsync(arg1: *mut TFE_Executor) -> bool;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L375).
    pub fn TFE_ExecutorWaitForAllPendingNodes(
        arg1: *mut TFE_Executor,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L385).
    pub fn TFE_ExecutorClearError(arg1: *mut TFE_Executor);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L389).
    pub fn TFE_ContextSetExecutorForThread(
        arg1: *mut TFE_Context,
        arg2: *mut TFE_Executor,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L393).
    pub fn TFE_ContextGetExecutorForThread(arg1: *mut TFE_Context) -> *mut TFE_Executor;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L405).
    pub fn TFE_ContextUpdateServerDef(
        ctx: *mut TFE_Context,
        keep_alive_secs: ::core::ffi::c_int,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L412).
    pub fn TFE_ContextUpdateServerDefWithTimeout(
        ctx: *mut TFE_Context,
        keep_alive_secs: ::core::ffi::c_int,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        init_timeout_in_ms: i64,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L417).
    pub fn TFE_ContextSetServerDefWithTimeout(
        ctx: *mut TFE_Context,
        keep_alive_secs: ::core::ffi::c_int,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        init_timeout_in_ms: i64,
        status: *mut TF_Status,
        clear_existing_contexts: bool,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L426).
    pub fn TFE_ContextSetServerDefWithTimeoutAndRetries(
        ctx: *mut TFE_Context,
        keep_alive_secs: ::core::ffi::c_int,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        init_timeout_in_ms: i64,
        retries: ::core::ffi::c_int,
        status: *mut TF_Status,
        clear_existing_contexts: bool,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L433).
    pub fn TFE_ContextCheckAlive(
        ctx: *mut TFE_Context,
        worker_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> bool;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L440).
    pub fn TFE_ContextAsyncWait(ctx: *mut TFE_Context, status: *mut TF_Status);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L449).
    pub fn TFE_TensorHandleDevicePointer(
        arg1: *mut TFE_TensorHandle,
        arg2: *mut TF_Status,
    ) -> *mut ::core::ffi::c_void;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L455).
    pub fn TFE_TensorHandleDeviceMemorySize(
        arg1: *mut TFE_TensorHandle,
        arg2: *mut TF_Status,
    ) -> usize;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L463).
    pub fn TFE_NewTensorHandleFromDeviceMemory(
        ctx: *mut TFE_Context,
        device_name: *const ::core::ffi::c_char,
        arg1: TF_DataType,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
        data: *mut ::core::ffi::c_void,
        len: usize,
        deallocator: ::core::option::Option<
            unsafe extern "C" fn(
                data: *mut ::core::ffi::c_void,
                len: usize,
                arg: *mut ::core::ffi::c_void,
            ),
        >,
        deallocator_arg: *mut ::core::ffi::c_void,
        status: *mut TF_Status,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L471).
    pub fn TFE_HostAddressSpace(ctx: *mut TFE_Context, buf: *mut TF_Buffer);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L486).
    pub fn TFE_OpGetAttrs(op: *const TFE_Op) -> *const TFE_OpAttrs;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L490).
    pub fn TFE_OpAddAttrs(op: *mut TFE_Op, attrs: *const TFE_OpAttrs);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L494).
    pub fn TFE_OpAttrsSerialize(
        attrs: *const TFE_OpAttrs,
        buf: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L501).
    pub fn TFE_OpSetAttrValueProto(
        op: *const TFE_Op,
        attr_name: *const ::core::ffi::c_char,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L595).
    pub fn TFE_RegisterCustomDevice(
        ctx: *mut TFE_Context,
        device: TFE_CustomDevice,
        device_name: *const ::core::ffi::c_char,
        device_info: *mut ::core::ffi::c_void,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L602).
    pub fn TFE_IsCustomDevice(
        ctx: *mut TFE_Context,
        device_name: *const ::core::ffi::c_char,
    ) -> bool;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L643).
    pub fn TFE_NewCustomDeviceTensorHandle(
        arg1: *mut TFE_Context,
        device_name: *const ::core::ffi::c_char,
        arg2: TF_DataType,
        data: *mut ::core::ffi::c_void,
        methods: TFE_CustomDeviceTensorHandle,
        status: *mut TF_Status,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L647).
    pub fn TFE_ContextGetFunctionDef(
        ctx: *mut TFE_Context,
        function_name: *const ::core::ffi::c_char,
        buf: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L653).
    pub fn TFE_ContextGetGraphDebugInfo(
        ctx: *mut TFE_Context,
        function_name: *const ::core::ffi::c_char,
        buf: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.13. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L659).
    pub fn TFE_ContextGetFunction(
        ctx: *mut TFE_Context,
        name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_Function;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L667).
    pub fn TFE_AllocateHostTensor(
        ctx: *mut TFE_Context,
        dtype: TF_DataType,
        dims: *const i64,
        num_dims: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L677).
    pub fn TFE_NewTensorHandleFromTensor(
        ctx: *mut TFE_Context,
        t: *mut TF_Tensor,
        status: *mut TF_Status,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L684).
    pub fn TFE_CreatePackedTensorHandle(
        ctx: *mut TFE_Context,
        handles: *mut *mut TFE_TensorHandle,
        num_handles: *mut ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L690).
    pub fn TFE_ContextSetSoftDevicePlacement(
        ctx: *mut TFE_Context,
        enable: ::core::ffi::c_uchar,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L696).
    pub fn TFE_ContextSetLogDevicePlacement(
        ctx: *mut TFE_Context,
        enable: ::core::ffi::c_uchar,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L701).
    pub fn TFE_ContextSetRunEagerOpAsFunction(
        ctx: *mut TFE_Context,
        enable: ::core::ffi::c_uchar,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L706).
    pub fn TFE_ContextSetJitCompileRewrite(
        ctx: *mut TFE_Context,
        enable: ::core::ffi::c_uchar,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L711).
    pub fn TFE_TensorHandleDeviceType(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L715).
    pub fn TFE_TensorHandleDeviceID(
        h: *mut TFE_TensorHandle,
        status: *mut TF_Status,
    ) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L721).
    pub fn TFE_TensorHandleGetStatus(h: *mut TFE_TensorHandle, status: *mut TF_Status);

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L727).
    pub fn TFE_GetExecutedOpNames(
        ctx: *mut TFE_Context,
        buf: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L734).
    pub fn TFE_SetLogicalCpuDevices(
        ctx: *mut TFE_Context,
        num_cpus: ::core::ffi::c_int,
        prefix: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L748).
    pub fn TFE_InsertConfigKeyValue(
        ctx: *mut TFE_Context,
        key: *const ::core::ffi::c_char,
        value: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L758).
    pub fn TFE_GetConfigKeyValue(
        ctx: *mut TFE_Context,
        key: *const ::core::ffi::c_char,
        timeout_in_ms: i64,
        value_buf: *mut TF_Buffer,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L766).
    pub fn TFE_DeleteConfigKeyValue(
        ctx: *mut TFE_Context,
        key: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L772).
    pub fn TFE_ReportErrorToCluster(
        ctx: *mut TFE_Context,
        error_code: ::core::ffi::c_int,
        error_message: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L778).
    pub fn TFE_GetTaskStates(
        ctx: *mut TFE_Context,
        tasks: *const TF_Buffer,
        states: *mut ::core::ffi::c_void,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L782).
    pub fn TFE_WaitAtBarrier(
        ctx: *mut TFE_Context,
        barrier_id: *const ::core::ffi::c_char,
        barrier_timeout_in_ms: i64,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_experimental.h`. Added in TensorFlow 2.14. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_experimental.h#L787).
    pub fn TFE_InitializeLocalOnlyContext(
        ctx: *mut TFE_Context,
        keep_alive_secs: ::core::ffi::c_int,
        proto: *const ::core::ffi::c_void,
        proto_len: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L55).
    pub fn TF_SetTracingImplementation(
        name: *const ::core::ffi::c_char,
        arg1: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L60).
    pub fn TF_CreateFunction(
        fn_name: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut TF_ExecutionContext;

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L63).
    pub fn TF_NewEagerExecutionContext(
        arg1: *mut TFE_ContextOptions,
        s: *mut TF_Status,
    ) -> *mut TF_ExecutionContext;

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L65).
    pub fn TF_DeleteExecutionContext(arg1: *mut TF_ExecutionContext);

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L74).
    pub fn TF_AddFunctionParameter(
        func: *mut TF_ExecutionContext,
        dtype: TF_DataType,
        shape: TF_Shape,
        s: *mut TF_Status,
    ) -> *mut TF_AbstractTensor;

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L80).
    pub fn TF_NewAbstractOp(ctx: *mut TF_ExecutionContext) -> *mut TF_AbstractOp;

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L81).
    pub fn TF_DeleteAbstractOp(arg1: *mut TF_AbstractOp);

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L85).
    pub fn TF_AbstractOpSetOpType(
        op: *mut TF_AbstractOp,
        op_type: *const ::core::ffi::c_char,
        s: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L88).
    pub fn TF_AbstractOpSetOpName(
        op: *mut TF_AbstractOp,
        op_name: *const ::core::ffi::c_char,
        s: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L91).
    pub fn TF_AbstractOpSetAttrType(
        op: *mut TF_AbstractOp,
        attr_name: *const ::core::ffi::c_char,
        value: TF_DataType,
        s: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L94).
    pub fn TF_DeleteAbstractTensor(arg1: *mut TF_AbstractTensor);

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L101).
    pub fn TF_NewOutputList() -> *mut TF_OutputList;

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L102).
    pub fn TF_DeleteOutputList(o: *mut TF_OutputList);

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L104).
    pub fn TF_OutputListSetNumOutputs(
        o: *mut TF_OutputList,
        num_outputs: ::core::ffi::c_int,
        arg1: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L106).
    pub fn TF_OutputListNumOutputs(o: *mut TF_OutputList) -> ::core::ffi::c_int;

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L108).
    pub fn TF_OutputListGet(
        o: *mut TF_OutputList,
        i: ::core::ffi::c_int,
    ) -> *mut TF_AbstractTensor;

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L110).
    pub fn TF_OutputListPushBack(
        o: *mut TF_OutputList,
        tensor: *mut TF_AbstractTensor,
        arg1: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L117).
    pub fn TF_ExecuteOperation(
        op: *mut TF_AbstractOp,
        num_inputs: ::core::ffi::c_int,
        inputs: *const *mut TF_AbstractTensor,
        o: *mut TF_OutputList,
        s: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L126).
    pub fn TF_FinalizeFunction(
        ctx: *mut TF_ExecutionContext,
        arg1: *mut TF_OutputList,
        arg2: *mut TF_Status,
    ) -> *mut TF_AbstractFunction;

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L129).
    pub fn TF_DeleteAbstractFunction(arg1: *mut TF_AbstractFunction);

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L133).
    pub fn TF_ExecutionContextRegisterFunction(
        arg1: *mut TF_ExecutionContext,
        arg2: *mut TF_AbstractFunction,
        arg3: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L142).
    pub fn TF_CreateAbstractTensorFromEagerTensor(
        t: *mut TFE_TensorHandle,
        s: *mut TF_Status,
    ) -> *mut TF_AbstractTensor;

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L144).
    pub fn TF_AbstractTensorGetEagerTensor(
        at: *mut TF_AbstractTensor,
        s: *mut TF_Status,
    ) -> *mut TFE_TensorHandle;

    /// Declared in `tensorflow/c/eager/c_api_unified_experimental.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/eager/c_api_unified_experimental.h#L146).
    pub fn TF_ExecutionContextGetTFEContext(
        arg1: *mut TF_ExecutionContext,
        s: *mut TF_Status,
    ) -> *mut TFE_Context;

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L171).
    pub fn TF_InitGraph(
        params: *mut TP_OptimizerRegistrationParams,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L177).
    pub fn TF_GetNodesToPreserveListSize(
        item: *const TF_GrapplerItem,
        num_values: *mut ::core::ffi::c_int,
        storage_size: *mut usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L191).
    pub fn TF_GetNodesToPreserveList(
        item: *const TF_GrapplerItem,
        values: *mut *mut ::core::ffi::c_char,
        lengths: *mut usize,
        num_values: ::core::ffi::c_int,
        storage: *mut ::core::ffi::c_void,
        storage_size: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L197).
    pub fn TF_GetFetchNodesListSize(
        item: *const TF_GrapplerItem,
        num_values: *mut ::core::ffi::c_int,
        storage_size: *mut usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L210).
    pub fn TF_GetFetchNodesList(
        item: *const TF_GrapplerItem,
        values: *mut *mut ::core::ffi::c_char,
        lengths: *mut usize,
        num_values: ::core::ffi::c_int,
        storage: *mut ::core::ffi::c_void,
        storage_size: usize,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L225).
    pub fn TF_NewGraphProperties(
        item: *const TF_GrapplerItem,
    ) -> *mut TF_GraphProperties;

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L229).
    pub fn TF_DeleteGraphProperties(graph_properties: *mut TF_GraphProperties);

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L244).
    pub fn TF_InferStatically(
        graph_properties: *mut TF_GraphProperties,
        assume_valid_feeds: ::core::ffi::c_uchar,
        aggressive_shape_inference: ::core::ffi::c_uchar,
        include_input_tensor_values: ::core::ffi::c_uchar,
        include_output_tensor_values: ::core::ffi::c_uchar,
        s: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L250).
    pub fn TF_GetInputPropertiesListSize(
        graph_properties: *mut TF_GraphProperties,
        name: *const ::core::ffi::c_char,
        num_values: *mut ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L255).
    pub fn TF_GetOutputPropertiesListSize(
        graph_properties: *mut TF_GraphProperties,
        name: *const ::core::ffi::c_char,
        num_values: *mut ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L261).
    pub fn TF_GetInputPropertiesList(
        graph_properties: *mut TF_GraphProperties,
        name: *const ::core::ffi::c_char,
        properties: *mut *mut TF_Buffer,
        num_values: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L267).
    pub fn TF_GetOutputPropertiesList(
        graph_properties: *mut TF_GraphProperties,
        name: *const ::core::ffi::c_char,
        properties: *mut *mut TF_Buffer,
        num_values: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L278).
    pub fn TF_NewFunctionLibraryDefinition(
        graph_buf: *const TF_Buffer,
        status: *mut TF_Status,
    ) -> *mut TF_FunctionLibraryDefinition;

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L281).
    pub fn TF_DeleteFunctionLibraryDefinition(fn_lib: *mut TF_FunctionLibraryDefinition);

    /// Declared in `tensorflow/c/experimental/grappler/grappler.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/grappler/grappler.h#L286).
    pub fn TF_LookUpOpDef(
        fn_lib: *mut TF_FunctionLibraryDefinition,
        name: *const ::core::ffi::c_char,
        buf: *mut TF_Buffer,
        s: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L45).
    pub fn TF_GetDevice(ctx: *mut TF_OpKernelContext) -> *mut TF_Device;

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L52).
    pub fn TF_CreatePluginResource(
        ctx: *mut TF_OpKernelContext,
        container_name: *const ::core::ffi::c_char,
        plugin_resource_name: *const ::core::ffi::c_char,
        plugin_resource: *mut ::core::ffi::c_void,
        delete_func: ::core::option::Option<
            unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void),
        >,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L64).
    pub fn TF_LookupOrCreatePluginResource(
        ctx: *mut TF_OpKernelContext,
        container_name: *const ::core::ffi::c_char,
        plugin_resource_name: *const ::core::ffi::c_char,
        result_plugin_resource: *mut *mut ::core::ffi::c_void,
        create_func: ::core::option::Option<
            unsafe extern "C" fn(
                arg1: *mut ::core::ffi::c_void,
            ) -> *mut ::core::ffi::c_void,
        >,
        create_func_args: *mut ::core::ffi::c_void,
        delete_func: ::core::option::Option<
            unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void),
        >,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L71).
    pub fn TF_CreateVariableInfoFromContext(
        ctx: *mut TF_OpKernelContext,
        index: ::core::ffi::c_int,
        status: *mut TF_Status,
    ) -> *mut TF_VariableInfo;

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L74).
    pub fn TF_LockVariableInfos(
        vars: *mut *mut TF_VariableInfo,
        num_vars: ::core::ffi::c_int,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L78).
    pub fn TF_AllocateTempForVariableInfo(
        ctx: *mut TF_OpKernelContext,
        var_info: *mut TF_VariableInfo,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L81).
    pub fn TF_GetTensorFromVariableInfo(
        var_info: *mut TF_VariableInfo,
        status: *mut TF_Status,
    ) -> *mut TF_Tensor;

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L84).
    pub fn TF_DeleteVariableInfo(var_info: *mut TF_VariableInfo);

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L91).
    pub fn TF_GetCoordinationServiceAgent(
        ctx: *mut TF_OpKernelContext,
    ) -> *mut TF_CoordinationServiceAgent;

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L94).
    pub fn TF_CoordinationServiceIsInitialized(
        agent: *mut TF_CoordinationServiceAgent,
    ) -> bool;

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L97).
    pub fn TF_CoordinationServiceInsertKeyValue(
        key: *const ::core::ffi::c_char,
        key_size: i64,
        value: *const ::core::ffi::c_char,
        value_size: i64,
        agent: *mut TF_CoordinationServiceAgent,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L105).
    pub fn TF_CoordinationServiceGetKeyValue(
        key: *const ::core::ffi::c_char,
        key_size: i64,
        agent: *mut TF_CoordinationServiceAgent,
        status: *mut TF_Status,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. Added in TensorFlow 2.16. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L109).
    pub fn TF_CoordinationServiceGetKeyValueWithTimeout(
        key: *const ::core::ffi::c_char,
        key_size: i64,
        timeout_seconds: i64,
        agent: *mut TF_CoordinationServiceAgent,
        status: *mut TF_Status,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. Added in TensorFlow 2.16. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L113).
    pub fn TF_CoordinationServiceTryGetKeyValue(
        key: *const ::core::ffi::c_char,
        key_size: i64,
        agent: *mut TF_CoordinationServiceAgent,
        status: *mut TF_Status,
    ) -> *mut TF_Buffer;

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L117).
    pub fn TF_CoordinationServiceDeleteKeyValue(
        key: *const ::core::ffi::c_char,
        key_size: i64,
        agent: *mut TF_CoordinationServiceAgent,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L127).
    pub fn TF_CreateAndSetPjRtCApiClient(
        device_type: *const ::core::ffi::c_char,
        status: *mut TF_Status,
        create_options: *mut PJRT_NamedValue,
        num_options: ::core::ffi::c_int,
    );

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. Added in TensorFlow 2.15. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L133).
    pub fn TF_ResetPjRtCClient(
        device_type: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L137).
    pub fn TF_GetPjRtCClient(
        device_type: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    ) -> *mut PJRT_Client;

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L142).
    pub fn TF_GetPjRtCBuffer(
        c_tensor: *mut TF_Tensor,
        status: *mut TF_Status,
    ) -> *mut PJRT_Buffer;

    /// Declared in `tensorflow/c/experimental/next_pluggable_device/c_api.h`. See the [reference](https://github.com/tensorflow/tensorflow/blob/v2.22.1/tensorflow/c/experimental/next_pluggable_device/c_api.h#L147).
    pub fn TF_CreatePjRtBuffer(
        c_tensor: *mut TF_Tensor,
        c_buffer: *mut PJRT_Buffer,
        device_type: *const ::core::ffi::c_char,
        status: *mut TF_Status,
    );

}
