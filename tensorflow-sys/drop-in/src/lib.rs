//! `mlfind-tensorflow-sys` with the API of `tensorflow-sys` 0.24, for the `tensorflow` crate.
//!
//! The `tensorflow` crate casts `TF_Code`, `TF_DataType` and `TF_AttrType` to integers with `as`, which
//! a newtype doesn't allow. A Rust enum would allow the cast, but couldn't hold the values that later
//! releases of TensorFlow return. So the three types are plain integers here, and the 0.24 items that
//! use them are wrappers that convert. Everything else is re-exported unchanged.

#![allow(non_camel_case_types, non_snake_case, clippy::missing_safety_doc)]

use std::ffi::{c_char, c_int, c_uchar, c_uint, c_void};

pub use bindings::*;

/// Converts between this crate's types and the bindings'.
trait Convert<T> {
    fn convert(self) -> T;
}

impl<T> Convert<T> for T {
    fn convert(self) -> T {
        self
    }
}

/// The bindings' newtypes are `repr(transparent)`, so pointers convert by a cast.
macro_rules! integers {
    ($($name:ident { $($value:ident)* })*) => {$(
        pub type $name = c_uint;
        $(pub const $value: $name = bindings::$value.0;)*

        impl Convert<bindings::$name> for c_uint {
            fn convert(self) -> bindings::$name {
                bindings::$name(self)
            }
        }
        impl Convert<c_uint> for bindings::$name {
            fn convert(self) -> c_uint {
                self.0
            }
        }
        impl Convert<*const bindings::$name> for *const c_uint {
            fn convert(self) -> *const bindings::$name {
                self.cast()
            }
        }
        impl Convert<*mut bindings::$name> for *mut c_uint {
            fn convert(self) -> *mut bindings::$name {
                self.cast()
            }
        }
    )*};
}

integers! {
    TF_AttrType {
        TF_ATTR_STRING TF_ATTR_INT TF_ATTR_FLOAT TF_ATTR_BOOL TF_ATTR_TYPE TF_ATTR_SHAPE TF_ATTR_TENSOR
        TF_ATTR_PLACEHOLDER TF_ATTR_FUNC
    }
    TF_Code {
        TF_OK TF_CANCELLED TF_UNKNOWN TF_INVALID_ARGUMENT TF_DEADLINE_EXCEEDED TF_NOT_FOUND
        TF_ALREADY_EXISTS TF_PERMISSION_DENIED TF_UNAUTHENTICATED TF_RESOURCE_EXHAUSTED
        TF_FAILED_PRECONDITION TF_ABORTED TF_OUT_OF_RANGE TF_UNIMPLEMENTED TF_INTERNAL TF_UNAVAILABLE
        TF_DATA_LOSS
    }
    TF_DataType {
        TF_FLOAT TF_DOUBLE TF_INT32 TF_UINT8 TF_INT16 TF_INT8 TF_STRING TF_COMPLEX64 TF_COMPLEX TF_INT64
        TF_BOOL TF_QINT8 TF_QUINT8 TF_QINT32 TF_BFLOAT16 TF_QINT16 TF_QUINT16 TF_UINT16 TF_COMPLEX128
        TF_HALF TF_RESOURCE TF_VARIANT TF_UINT32 TF_UINT64
    }
}

#[repr(C)]
#[derive(Debug, Clone, Copy)]
pub struct TF_AttrMetadata {
    pub is_list: c_uchar,
    pub list_size: i64,
    pub type_: TF_AttrType,
    pub total_size: i64,
}

impl Convert<TF_AttrMetadata> for bindings::TF_AttrMetadata {
    fn convert(self) -> TF_AttrMetadata {
        let Self { is_list, list_size, type_, total_size } = self;
        TF_AttrMetadata { is_list, list_size, type_: type_.0, total_size }
    }
}

macro_rules! converting {
    ($(fn $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        #[inline]
        pub unsafe extern "C" fn $name($($parameter: $type),*) $(-> $result)? {
            // SAFETY: the caller has the same duties as for the function that this calls.
            unsafe { bindings::$name($($parameter.convert()),*) }.convert()
        }
    )*};
}

type Deallocator = Option<unsafe extern "C" fn(*mut c_void, usize, *mut c_void)>;

converting! {
    fn TF_GetCode(status: *const TF_Status) -> TF_Code;
    fn TF_SetStatus(status: *mut TF_Status, code: TF_Code, message: *const c_char);

    fn TF_DataTypeSize(ty: TF_DataType) -> usize;
    fn TF_TensorType(tensor: *const TF_Tensor) -> TF_DataType;
    fn TF_AllocateTensor(ty: TF_DataType, dims: *const i64, rank: c_int, len: usize) -> *mut TF_Tensor;
    fn TF_NewTensor(
        ty: TF_DataType, dims: *const i64, rank: c_int, data: *mut c_void, len: usize,
        deallocator: Deallocator, argument: *mut c_void
    ) -> *mut TF_Tensor;
    fn TF_TensorBitcastFrom(
        from: *const TF_Tensor, ty: TF_DataType, to: *mut TF_Tensor, dims: *const i64, rank: c_int,
        status: *mut TF_Status
    );

    fn TF_SetAttrType(op: *mut TF_OperationDescription, name: *const c_char, ty: TF_DataType);
    fn TF_SetAttrTypeList(
        op: *mut TF_OperationDescription, name: *const c_char, types: *const TF_DataType, count: c_int
    );
    fn TF_OperationInputType(input: TF_Input) -> TF_DataType;
    fn TF_OperationOutputType(output: TF_Output) -> TF_DataType;
    fn TF_OperationGetAttrMetadata(
        op: *mut TF_Operation, name: *const c_char, status: *mut TF_Status
    ) -> TF_AttrMetadata;
    fn TF_OperationGetAttrType(
        op: *mut TF_Operation, name: *const c_char, ty: *mut TF_DataType, status: *mut TF_Status
    );
    fn TF_OperationGetAttrTypeList(
        op: *mut TF_Operation, name: *const c_char, types: *mut TF_DataType, count: c_int,
        status: *mut TF_Status
    );

    fn TFE_TensorHandleDataType(handle: *mut TFE_TensorHandle) -> TF_DataType;
    fn TFE_OpSetAttrType(op: *mut TFE_Op, name: *const c_char, ty: TF_DataType);
    fn TFE_OpSetAttrTypeList(op: *mut TFE_Op, name: *const c_char, types: *const TF_DataType, count: c_int);
    fn TFE_OpGetAttrType(
        op: *mut TFE_Op, name: *const c_char, is_list: *mut c_uchar, status: *mut TF_Status
    ) -> TF_AttrType;
    fn TFE_OpNameGetAttrType(
        context: *mut TFE_Context, op: *const c_char, name: *const c_char, is_list: *mut c_uchar,
        status: *mut TF_Status
    ) -> TF_AttrType;
}
