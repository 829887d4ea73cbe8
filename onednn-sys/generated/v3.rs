// Written by `ci/generate`. Don't edit.
// SDK version: 3.13.4

pub const DNNL_RUNTIME_NONE: ::core::ffi::c_uint = 0;
pub const DNNL_RUNTIME_SEQ: ::core::ffi::c_uint = 1;
pub const DNNL_RUNTIME_OMP: ::core::ffi::c_uint = 2;
pub const DNNL_RUNTIME_TBB: ::core::ffi::c_uint = 4;
pub const DNNL_RUNTIME_THREADPOOL: ::core::ffi::c_uint = 8;
pub const DNNL_RUNTIME_OCL: ::core::ffi::c_uint = 256;
pub const DNNL_RUNTIME_SYCL: ::core::ffi::c_uint = 512;
pub const DNNL_RUNTIME_DPCPP: ::core::ffi::c_uint = 512;
pub const DNNL_RUNTIME_ZE: ::core::ffi::c_uint = 1024;
pub const DNNL_VENDOR_NONE: ::core::ffi::c_uint = 0;
pub const DNNL_VENDOR_INTEL: ::core::ffi::c_uint = 1;
pub const DNNL_VENDOR_NVIDIA: ::core::ffi::c_uint = 2;
pub const DNNL_VENDOR_AMD: ::core::ffi::c_uint = 4;
pub const DNNL_VENDOR_GENERIC: ::core::ffi::c_uint = 8;
pub const DNNL_MAX_NDIMS: i32 = 12;
pub const DNNL_VERSION_MAJOR: i32 = 3;
pub const DNNL_VERSION_MINOR: i32 = 13;
pub const DNNL_VERSION_PATCH: i32 = 4;
pub const DNNL_ARG_UNDEF: i32 = 0;
pub const DNNL_ARG_SRC_0: i32 = 1;
pub const DNNL_ARG_SRC: i32 = 1;
pub const DNNL_ARG_SRC_LAYER: i32 = 1;
pub const DNNL_ARG_FROM: i32 = 1;
pub const DNNL_ARG_SRC_1: i32 = 2;
pub const DNNL_ARG_SRC_ITER: i32 = 2;
pub const DNNL_ARG_SRC_2: i32 = 3;
pub const DNNL_ARG_SRC_ITER_C: i32 = 3;
pub const DNNL_ARG_SRC_3: i32 = 4;
pub const DNNL_ARG_AUGRU_ATTENTION: i32 = 4;
pub const DNNL_ARG_DST_0: i32 = 17;
pub const DNNL_ARG_DST: i32 = 17;
pub const DNNL_ARG_TO: i32 = 17;
pub const DNNL_ARG_DST_LAYER: i32 = 17;
pub const DNNL_ARG_DST_1: i32 = 18;
pub const DNNL_ARG_DST_ITER: i32 = 18;
pub const DNNL_ARG_DST_2: i32 = 19;
pub const DNNL_ARG_DST_ITER_C: i32 = 19;
pub const DNNL_ARG_WEIGHTS_0: i32 = 33;
pub const DNNL_ARG_WEIGHTS: i32 = 33;
pub const DNNL_ARG_WEIGHTS_LAYER: i32 = 33;
pub const DNNL_ARG_WEIGHTS_1: i32 = 34;
pub const DNNL_ARG_WEIGHTS_ITER: i32 = 34;
pub const DNNL_ARG_WEIGHTS_2: i32 = 35;
pub const DNNL_ARG_WEIGHTS_PEEPHOLE: i32 = 35;
pub const DNNL_ARG_WEIGHTS_3: i32 = 36;
pub const DNNL_ARG_WEIGHTS_PROJECTION: i32 = 36;
pub const DNNL_ARG_BIAS: i32 = 41;
pub const DNNL_ARG_REDUCE: i32 = 42;
pub const DNNL_ARG_MEAN: i32 = 49;
pub const DNNL_ARG_VARIANCE: i32 = 50;
pub const DNNL_ARG_SCALE: i32 = 51;
pub const DNNL_ARG_SHIFT: i32 = 52;
pub const DNNL_ARG_WORKSPACE: i32 = 64;
pub const DNNL_ARG_SCRATCHPAD: i32 = 80;
pub const DNNL_ARG_DIFF_SRC_0: i32 = 129;
pub const DNNL_ARG_DIFF_SRC: i32 = 129;
pub const DNNL_ARG_DIFF_SRC_LAYER: i32 = 129;
pub const DNNL_ARG_DIFF_SRC_1: i32 = 130;
pub const DNNL_ARG_DIFF_SRC_ITER: i32 = 130;
pub const DNNL_ARG_DIFF_SRC_2: i32 = 131;
pub const DNNL_ARG_DIFF_SRC_ITER_C: i32 = 131;
pub const DNNL_ARG_DIFF_SRC_3: i32 = 132;
pub const DNNL_ARG_DIFF_AUGRU_ATTENTION: i32 = 132;
pub const DNNL_ARG_DIFF_DST_0: i32 = 145;
pub const DNNL_ARG_DIFF_DST: i32 = 145;
pub const DNNL_ARG_DIFF_DST_LAYER: i32 = 145;
pub const DNNL_ARG_DIFF_DST_1: i32 = 146;
pub const DNNL_ARG_DIFF_DST_ITER: i32 = 146;
pub const DNNL_ARG_DIFF_DST_2: i32 = 147;
pub const DNNL_ARG_DIFF_DST_ITER_C: i32 = 147;
pub const DNNL_ARG_DIFF_WEIGHTS_0: i32 = 161;
pub const DNNL_ARG_DIFF_WEIGHTS: i32 = 161;
pub const DNNL_ARG_DIFF_WEIGHTS_LAYER: i32 = 161;
pub const DNNL_ARG_DIFF_WEIGHTS_1: i32 = 162;
pub const DNNL_ARG_DIFF_WEIGHTS_ITER: i32 = 162;
pub const DNNL_ARG_DIFF_WEIGHTS_2: i32 = 163;
pub const DNNL_ARG_DIFF_WEIGHTS_PEEPHOLE: i32 = 163;
pub const DNNL_ARG_DIFF_WEIGHTS_3: i32 = 164;
pub const DNNL_ARG_DIFF_WEIGHTS_PROJECTION: i32 = 164;
pub const DNNL_ARG_DIFF_BIAS: i32 = 169;
pub const DNNL_ARG_DIFF_SCALE: i32 = 255;
pub const DNNL_ARG_DIFF_SHIFT: i32 = 256;
pub const DNNL_ARG_ATTR_DROPOUT_OFFSET: i32 = 507;
pub const DNNL_ARG_ATTR_ROUNDING_SEED: i32 = 508;
pub const DNNL_ARG_ATTR_DROPOUT_MASK: i32 = 509;
pub const DNNL_ARG_ATTR_DROPOUT_PROBABILITY: i32 = 510;
pub const DNNL_ARG_ATTR_DROPOUT_SEED: i32 = 511;
pub const DNNL_ARG_ATTR_PRECOMPUTED_REDUCTIONS: i32 = 512;
#[deprecated = "the SDK's headers deprecate it"]
pub const DNNL_ARG_ATTR_OUTPUT_SCALES: i32 = 513;
pub const DNNL_ARG_MULTIPLE_SRC: i32 = 1024;
pub const DNNL_ARG_MULTIPLE_DST: i32 = 2048;
pub const DNNL_ARG_ATTR_SCALES: i32 = 4096;
pub const DNNL_ARG_ATTR_ZERO_POINTS: i32 = 8192;
pub const DNNL_ARG_ATTR_POST_OP_DW: i32 = 16384;
pub const DNNL_ARG_ATTR_MULTIPLE_POST_OP_BASE: i32 = 32768;
pub const DNNL_JIT_PROFILE_NONE: ::core::ffi::c_uint = 0;
pub const DNNL_JIT_PROFILE_VTUNE: ::core::ffi::c_uint = 1;
pub const DNNL_JIT_PROFILE_LINUX_PERFMAP: ::core::ffi::c_uint = 2;
pub const DNNL_JIT_PROFILE_LINUX_JITDUMP: ::core::ffi::c_uint = 4;
pub const DNNL_JIT_PROFILE_LINUX_JITDUMP_USE_TSC: ::core::ffi::c_uint = 8;
pub const DNNL_JIT_PROFILE_LINUX_PERF: ::core::ffi::c_uint = 6;
pub const DNNL_GRAPH_UNKNOWN_NDIMS: i32 = -1;
pub const dnnl_success: dnnl_status_t = dnnl_status_t(0);
pub const dnnl_out_of_memory: dnnl_status_t = dnnl_status_t(1);
pub const dnnl_invalid_arguments: dnnl_status_t = dnnl_status_t(2);
pub const dnnl_unimplemented: dnnl_status_t = dnnl_status_t(3);
pub const dnnl_last_impl_reached: dnnl_status_t = dnnl_status_t(4);
pub const dnnl_runtime_error: dnnl_status_t = dnnl_status_t(5);
pub const dnnl_not_required: dnnl_status_t = dnnl_status_t(6);
pub const dnnl_invalid_graph: dnnl_status_t = dnnl_status_t(7);
pub const dnnl_invalid_graph_op: dnnl_status_t = dnnl_status_t(8);
pub const dnnl_invalid_shape: dnnl_status_t = dnnl_status_t(9);
pub const dnnl_invalid_data_type: dnnl_status_t = dnnl_status_t(10);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_status_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_status_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_success",
                1 => "dnnl_out_of_memory",
                2 => "dnnl_invalid_arguments",
                3 => "dnnl_unimplemented",
                4 => "dnnl_last_impl_reached",
                5 => "dnnl_runtime_error",
                6 => "dnnl_not_required",
                7 => "dnnl_invalid_graph",
                8 => "dnnl_invalid_graph_op",
                9 => "dnnl_invalid_shape",
                10 => "dnnl_invalid_data_type",
                other => return write!(f, "dnnl_status_t({other})"),
            },
        )
    }
}
pub const dnnl_data_type_undef: dnnl_data_type_t = dnnl_data_type_t(0);
pub const dnnl_f16: dnnl_data_type_t = dnnl_data_type_t(1);
pub const dnnl_bf16: dnnl_data_type_t = dnnl_data_type_t(2);
pub const dnnl_f32: dnnl_data_type_t = dnnl_data_type_t(3);
pub const dnnl_s32: dnnl_data_type_t = dnnl_data_type_t(4);
pub const dnnl_s8: dnnl_data_type_t = dnnl_data_type_t(5);
pub const dnnl_u8: dnnl_data_type_t = dnnl_data_type_t(6);
pub const dnnl_f64: dnnl_data_type_t = dnnl_data_type_t(7);
pub const dnnl_boolean: dnnl_data_type_t = dnnl_data_type_t(8);
pub const dnnl_f8_e5m2: dnnl_data_type_t = dnnl_data_type_t(9);
pub const dnnl_f8_e4m3: dnnl_data_type_t = dnnl_data_type_t(10);
pub const dnnl_s4: dnnl_data_type_t = dnnl_data_type_t(11);
pub const dnnl_u4: dnnl_data_type_t = dnnl_data_type_t(12);
pub const dnnl_e8m0: dnnl_data_type_t = dnnl_data_type_t(13);
pub const dnnl_f4_e2m1: dnnl_data_type_t = dnnl_data_type_t(14);
#[deprecated = "the SDK's headers deprecate it"]
pub const dnnl_f4_e3m0: dnnl_data_type_t = dnnl_data_type_t(15);
pub const dnnl_s64: dnnl_data_type_t = dnnl_data_type_t(16);
pub const dnnl_data_type_max: dnnl_data_type_t = dnnl_data_type_t(32767);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_data_type_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_data_type_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_data_type_undef",
                1 => "dnnl_f16",
                2 => "dnnl_bf16",
                3 => "dnnl_f32",
                4 => "dnnl_s32",
                5 => "dnnl_s8",
                6 => "dnnl_u8",
                7 => "dnnl_f64",
                8 => "dnnl_boolean",
                9 => "dnnl_f8_e5m2",
                10 => "dnnl_f8_e4m3",
                11 => "dnnl_s4",
                12 => "dnnl_u4",
                13 => "dnnl_e8m0",
                14 => "dnnl_f4_e2m1",
                15 => "dnnl_f4_e3m0",
                16 => "dnnl_s64",
                32767 => "dnnl_data_type_max",
                other => return write!(f, "dnnl_data_type_t({other})"),
            },
        )
    }
}
pub type dnnl_dim_t = i64;
pub type dnnl_dims_t = [dnnl_dim_t; 12usize];
pub const dnnl_fpmath_mode_strict: dnnl_fpmath_mode_t = dnnl_fpmath_mode_t(0);
pub const dnnl_fpmath_mode_bf16: dnnl_fpmath_mode_t = dnnl_fpmath_mode_t(1);
pub const dnnl_fpmath_mode_f16: dnnl_fpmath_mode_t = dnnl_fpmath_mode_t(2);
pub const dnnl_fpmath_mode_any: dnnl_fpmath_mode_t = dnnl_fpmath_mode_t(3);
pub const dnnl_fpmath_mode_tf32: dnnl_fpmath_mode_t = dnnl_fpmath_mode_t(4);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_fpmath_mode_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_fpmath_mode_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_fpmath_mode_strict",
                1 => "dnnl_fpmath_mode_bf16",
                2 => "dnnl_fpmath_mode_f16",
                3 => "dnnl_fpmath_mode_any",
                4 => "dnnl_fpmath_mode_tf32",
                other => return write!(f, "dnnl_fpmath_mode_t({other})"),
            },
        )
    }
}
pub const dnnl_accumulation_mode_strict: dnnl_accumulation_mode_t = dnnl_accumulation_mode_t(
    0,
);
pub const dnnl_accumulation_mode_relaxed: dnnl_accumulation_mode_t = dnnl_accumulation_mode_t(
    1,
);
pub const dnnl_accumulation_mode_any: dnnl_accumulation_mode_t = dnnl_accumulation_mode_t(
    2,
);
pub const dnnl_accumulation_mode_s32: dnnl_accumulation_mode_t = dnnl_accumulation_mode_t(
    3,
);
pub const dnnl_accumulation_mode_f32: dnnl_accumulation_mode_t = dnnl_accumulation_mode_t(
    4,
);
pub const dnnl_accumulation_mode_f16: dnnl_accumulation_mode_t = dnnl_accumulation_mode_t(
    5,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_accumulation_mode_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_accumulation_mode_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_accumulation_mode_strict",
                1 => "dnnl_accumulation_mode_relaxed",
                2 => "dnnl_accumulation_mode_any",
                3 => "dnnl_accumulation_mode_s32",
                4 => "dnnl_accumulation_mode_f32",
                5 => "dnnl_accumulation_mode_f16",
                other => return write!(f, "dnnl_accumulation_mode_t({other})"),
            },
        )
    }
}
pub const dnnl_any_engine: dnnl_engine_kind_t = dnnl_engine_kind_t(0);
pub const dnnl_cpu: dnnl_engine_kind_t = dnnl_engine_kind_t(1);
pub const dnnl_gpu: dnnl_engine_kind_t = dnnl_engine_kind_t(2);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_engine_kind_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_engine_kind_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_any_engine",
                1 => "dnnl_cpu",
                2 => "dnnl_gpu",
                other => return write!(f, "dnnl_engine_kind_t({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_engine {
    _unused: [u8; 0],
}
pub type dnnl_engine_t = *mut dnnl_engine;
pub const dnnl_stream_in_order: dnnl_stream_flags_t = 1;
pub const dnnl_stream_out_of_order: dnnl_stream_flags_t = 2;
pub const dnnl_stream_default_flags: dnnl_stream_flags_t = 1;
pub const dnnl_stream_flags_max: dnnl_stream_flags_t = 32767;
pub type dnnl_stream_flags_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_stream {
    _unused: [u8; 0],
}
pub type dnnl_stream_t = *mut dnnl_stream;
pub type const_dnnl_stream_t = *const dnnl_stream;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct dnnl_version_t {
    pub major: ::core::ffi::c_int,
    pub minor: ::core::ffi::c_int,
    pub patch: ::core::ffi::c_int,
    pub hash: *const ::core::ffi::c_char,
    pub cpu_runtime: ::core::ffi::c_uint,
    pub gpu_runtime: ::core::ffi::c_uint,
}
impl Default for dnnl_version_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const dnnl_format_kind_undef: dnnl_format_kind_t = dnnl_format_kind_t(0);
pub const dnnl_format_kind_any: dnnl_format_kind_t = dnnl_format_kind_t(1);
pub const dnnl_blocked: dnnl_format_kind_t = dnnl_format_kind_t(2);
pub const dnnl_format_kind_opaque: dnnl_format_kind_t = dnnl_format_kind_t(3);
pub const dnnl_format_kind_sparse: dnnl_format_kind_t = dnnl_format_kind_t(4);
pub const dnnl_format_kind_host_scalar: dnnl_format_kind_t = dnnl_format_kind_t(5);
pub const dnnl_format_kind_max: dnnl_format_kind_t = dnnl_format_kind_t(32767);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_format_kind_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_format_kind_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_format_kind_undef",
                1 => "dnnl_format_kind_any",
                2 => "dnnl_blocked",
                3 => "dnnl_format_kind_opaque",
                4 => "dnnl_format_kind_sparse",
                5 => "dnnl_format_kind_host_scalar",
                32767 => "dnnl_format_kind_max",
                other => return write!(f, "dnnl_format_kind_t({other})"),
            },
        )
    }
}
pub const dnnl_sparse_encoding_undef: dnnl_sparse_encoding_t = dnnl_sparse_encoding_t(0);
pub const dnnl_csr: dnnl_sparse_encoding_t = dnnl_sparse_encoding_t(1);
pub const dnnl_packed: dnnl_sparse_encoding_t = dnnl_sparse_encoding_t(2);
pub const dnnl_coo: dnnl_sparse_encoding_t = dnnl_sparse_encoding_t(3);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_sparse_encoding_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_sparse_encoding_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_sparse_encoding_undef",
                1 => "dnnl_csr",
                2 => "dnnl_packed",
                3 => "dnnl_coo",
                other => return write!(f, "dnnl_sparse_encoding_t({other})"),
            },
        )
    }
}
pub const dnnl_format_tag_undef: dnnl_format_tag_t = dnnl_format_tag_t(0);
pub const dnnl_format_tag_any: dnnl_format_tag_t = dnnl_format_tag_t(1);
pub const dnnl_a: dnnl_format_tag_t = dnnl_format_tag_t(2);
pub const dnnl_ab: dnnl_format_tag_t = dnnl_format_tag_t(3);
pub const dnnl_abc: dnnl_format_tag_t = dnnl_format_tag_t(4);
pub const dnnl_abcd: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_abcde: dnnl_format_tag_t = dnnl_format_tag_t(6);
pub const dnnl_abcdef: dnnl_format_tag_t = dnnl_format_tag_t(7);
pub const dnnl_abcdefg: dnnl_format_tag_t = dnnl_format_tag_t(8);
pub const dnnl_abcdefgh: dnnl_format_tag_t = dnnl_format_tag_t(9);
pub const dnnl_abcdefghi: dnnl_format_tag_t = dnnl_format_tag_t(10);
pub const dnnl_abcdefghij: dnnl_format_tag_t = dnnl_format_tag_t(11);
pub const dnnl_abcdefghijk: dnnl_format_tag_t = dnnl_format_tag_t(12);
pub const dnnl_abcdefghijkl: dnnl_format_tag_t = dnnl_format_tag_t(13);
pub const dnnl_ba: dnnl_format_tag_t = dnnl_format_tag_t(14);
pub const dnnl_acb: dnnl_format_tag_t = dnnl_format_tag_t(15);
pub const dnnl_bac: dnnl_format_tag_t = dnnl_format_tag_t(16);
pub const dnnl_bca: dnnl_format_tag_t = dnnl_format_tag_t(17);
pub const dnnl_cab: dnnl_format_tag_t = dnnl_format_tag_t(18);
pub const dnnl_cba: dnnl_format_tag_t = dnnl_format_tag_t(19);
pub const dnnl_abdc: dnnl_format_tag_t = dnnl_format_tag_t(20);
pub const dnnl_acbd: dnnl_format_tag_t = dnnl_format_tag_t(21);
pub const dnnl_acdb: dnnl_format_tag_t = dnnl_format_tag_t(22);
pub const dnnl_adbc: dnnl_format_tag_t = dnnl_format_tag_t(23);
pub const dnnl_adcb: dnnl_format_tag_t = dnnl_format_tag_t(24);
pub const dnnl_bacd: dnnl_format_tag_t = dnnl_format_tag_t(25);
pub const dnnl_bcda: dnnl_format_tag_t = dnnl_format_tag_t(26);
pub const dnnl_cdab: dnnl_format_tag_t = dnnl_format_tag_t(27);
pub const dnnl_cdba: dnnl_format_tag_t = dnnl_format_tag_t(28);
pub const dnnl_dcab: dnnl_format_tag_t = dnnl_format_tag_t(29);
pub const dnnl_abced: dnnl_format_tag_t = dnnl_format_tag_t(30);
pub const dnnl_abdec: dnnl_format_tag_t = dnnl_format_tag_t(31);
pub const dnnl_acbde: dnnl_format_tag_t = dnnl_format_tag_t(32);
pub const dnnl_acdeb: dnnl_format_tag_t = dnnl_format_tag_t(33);
pub const dnnl_adecb: dnnl_format_tag_t = dnnl_format_tag_t(34);
pub const dnnl_bacde: dnnl_format_tag_t = dnnl_format_tag_t(35);
pub const dnnl_bcdea: dnnl_format_tag_t = dnnl_format_tag_t(36);
pub const dnnl_cdeab: dnnl_format_tag_t = dnnl_format_tag_t(37);
pub const dnnl_cdeba: dnnl_format_tag_t = dnnl_format_tag_t(38);
pub const dnnl_decab: dnnl_format_tag_t = dnnl_format_tag_t(39);
pub const dnnl_abcdfe: dnnl_format_tag_t = dnnl_format_tag_t(40);
pub const dnnl_abdefc: dnnl_format_tag_t = dnnl_format_tag_t(41);
pub const dnnl_abdfce: dnnl_format_tag_t = dnnl_format_tag_t(42);
pub const dnnl_acbdef: dnnl_format_tag_t = dnnl_format_tag_t(43);
pub const dnnl_adefcb: dnnl_format_tag_t = dnnl_format_tag_t(44);
pub const dnnl_defcab: dnnl_format_tag_t = dnnl_format_tag_t(45);
pub const dnnl_abcdegf: dnnl_format_tag_t = dnnl_format_tag_t(46);
pub const dnnl_abcdefhg: dnnl_format_tag_t = dnnl_format_tag_t(47);
pub const dnnl_abcdefgih: dnnl_format_tag_t = dnnl_format_tag_t(48);
pub const dnnl_abcdefghji: dnnl_format_tag_t = dnnl_format_tag_t(49);
pub const dnnl_abcdefghikj: dnnl_format_tag_t = dnnl_format_tag_t(50);
pub const dnnl_abcdefghijlk: dnnl_format_tag_t = dnnl_format_tag_t(51);
pub const dnnl_Abc16a: dnnl_format_tag_t = dnnl_format_tag_t(52);
pub const dnnl_ABc16a16b: dnnl_format_tag_t = dnnl_format_tag_t(53);
pub const dnnl_ABc32a32b: dnnl_format_tag_t = dnnl_format_tag_t(54);
pub const dnnl_ABc4a4b: dnnl_format_tag_t = dnnl_format_tag_t(55);
pub const dnnl_aBc16b: dnnl_format_tag_t = dnnl_format_tag_t(56);
pub const dnnl_ABc16b16a: dnnl_format_tag_t = dnnl_format_tag_t(57);
pub const dnnl_Abc4a: dnnl_format_tag_t = dnnl_format_tag_t(58);
pub const dnnl_aBc32b: dnnl_format_tag_t = dnnl_format_tag_t(59);
pub const dnnl_aBc4b: dnnl_format_tag_t = dnnl_format_tag_t(60);
pub const dnnl_ABc4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(61);
pub const dnnl_ABc2b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(62);
pub const dnnl_ABc16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(63);
pub const dnnl_ABc16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(64);
pub const dnnl_ABc4b4a: dnnl_format_tag_t = dnnl_format_tag_t(65);
pub const dnnl_ABc8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(66);
pub const dnnl_ABc8a8b: dnnl_format_tag_t = dnnl_format_tag_t(67);
pub const dnnl_ABc8a4b: dnnl_format_tag_t = dnnl_format_tag_t(68);
pub const dnnl_aBc8b: dnnl_format_tag_t = dnnl_format_tag_t(69);
pub const dnnl_ABc8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(70);
pub const dnnl_BAc8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(71);
pub const dnnl_ABc8b8a: dnnl_format_tag_t = dnnl_format_tag_t(72);
pub const dnnl_Abcd16a: dnnl_format_tag_t = dnnl_format_tag_t(73);
pub const dnnl_Abcd8a: dnnl_format_tag_t = dnnl_format_tag_t(74);
pub const dnnl_ABcd16a16b: dnnl_format_tag_t = dnnl_format_tag_t(75);
pub const dnnl_Abcd32a: dnnl_format_tag_t = dnnl_format_tag_t(76);
pub const dnnl_ABcd32a32b: dnnl_format_tag_t = dnnl_format_tag_t(77);
pub const dnnl_aBcd16b: dnnl_format_tag_t = dnnl_format_tag_t(78);
pub const dnnl_ABcd16b16a: dnnl_format_tag_t = dnnl_format_tag_t(79);
pub const dnnl_aBCd16b16c: dnnl_format_tag_t = dnnl_format_tag_t(80);
pub const dnnl_aBCd16c16b: dnnl_format_tag_t = dnnl_format_tag_t(81);
pub const dnnl_Abcd4a: dnnl_format_tag_t = dnnl_format_tag_t(82);
pub const dnnl_aBcd32b: dnnl_format_tag_t = dnnl_format_tag_t(83);
pub const dnnl_aBcd4b: dnnl_format_tag_t = dnnl_format_tag_t(84);
pub const dnnl_ABcd4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(85);
pub const dnnl_ABcd16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(86);
pub const dnnl_ABcd16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(87);
pub const dnnl_ABcd4b4a: dnnl_format_tag_t = dnnl_format_tag_t(88);
pub const dnnl_ABcd4a4b: dnnl_format_tag_t = dnnl_format_tag_t(89);
pub const dnnl_aBCd2c4b2c: dnnl_format_tag_t = dnnl_format_tag_t(90);
pub const dnnl_aBCd4b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(91);
pub const dnnl_aBCd4c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(92);
pub const dnnl_aBCd2c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(93);
pub const dnnl_aBCd16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(94);
pub const dnnl_aBCd16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(95);
pub const dnnl_aBCd4c4b: dnnl_format_tag_t = dnnl_format_tag_t(96);
pub const dnnl_aBCd4b4c: dnnl_format_tag_t = dnnl_format_tag_t(97);
pub const dnnl_ABcd8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(98);
pub const dnnl_ABcd2b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(99);
pub const dnnl_ABcd8a8b: dnnl_format_tag_t = dnnl_format_tag_t(100);
pub const dnnl_ABcd8a4b: dnnl_format_tag_t = dnnl_format_tag_t(101);
pub const dnnl_aBcd8b: dnnl_format_tag_t = dnnl_format_tag_t(102);
pub const dnnl_aBCd4c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(103);
pub const dnnl_ABcd8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(104);
pub const dnnl_aBCd8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(105);
pub const dnnl_BAcd8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(106);
pub const dnnl_ABcd8b8a: dnnl_format_tag_t = dnnl_format_tag_t(107);
pub const dnnl_aBCd8b8c: dnnl_format_tag_t = dnnl_format_tag_t(108);
pub const dnnl_aBCd8b4c: dnnl_format_tag_t = dnnl_format_tag_t(109);
pub const dnnl_aBCd8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(110);
pub const dnnl_ABcde8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(111);
pub const dnnl_aCBd8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(112);
pub const dnnl_aBCd8c8b: dnnl_format_tag_t = dnnl_format_tag_t(113);
pub const dnnl_Abcde16a: dnnl_format_tag_t = dnnl_format_tag_t(114);
pub const dnnl_Abcde32a: dnnl_format_tag_t = dnnl_format_tag_t(115);
pub const dnnl_ABcde16a16b: dnnl_format_tag_t = dnnl_format_tag_t(116);
pub const dnnl_BAcde8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(117);
pub const dnnl_aBCd2b4c2b: dnnl_format_tag_t = dnnl_format_tag_t(118);
pub const dnnl_ABcde4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(119);
pub const dnnl_ABcde2b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(120);
pub const dnnl_aBcde16b: dnnl_format_tag_t = dnnl_format_tag_t(121);
pub const dnnl_ABcde16b16a: dnnl_format_tag_t = dnnl_format_tag_t(122);
pub const dnnl_aBCde16b16c: dnnl_format_tag_t = dnnl_format_tag_t(123);
pub const dnnl_aBCde16c16b: dnnl_format_tag_t = dnnl_format_tag_t(124);
pub const dnnl_aBCde2c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(125);
pub const dnnl_Abcde4a: dnnl_format_tag_t = dnnl_format_tag_t(126);
pub const dnnl_aBcde32b: dnnl_format_tag_t = dnnl_format_tag_t(127);
pub const dnnl_aBcde4b: dnnl_format_tag_t = dnnl_format_tag_t(128);
pub const dnnl_ABcde4b4a: dnnl_format_tag_t = dnnl_format_tag_t(129);
pub const dnnl_ABcde4a4b: dnnl_format_tag_t = dnnl_format_tag_t(130);
pub const dnnl_aBCde4b4c: dnnl_format_tag_t = dnnl_format_tag_t(131);
pub const dnnl_aBCde2c4b2c: dnnl_format_tag_t = dnnl_format_tag_t(132);
pub const dnnl_aBCde4b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(133);
pub const dnnl_aBCde4c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(134);
pub const dnnl_aBCde16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(135);
pub const dnnl_aBCde16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(136);
pub const dnnl_aBCde4c4b: dnnl_format_tag_t = dnnl_format_tag_t(137);
pub const dnnl_Abcde8a: dnnl_format_tag_t = dnnl_format_tag_t(138);
pub const dnnl_ABcde8a8b: dnnl_format_tag_t = dnnl_format_tag_t(139);
pub const dnnl_ABcde8a4b: dnnl_format_tag_t = dnnl_format_tag_t(140);
pub const dnnl_BAcde16b16a: dnnl_format_tag_t = dnnl_format_tag_t(141);
pub const dnnl_aBcde8b: dnnl_format_tag_t = dnnl_format_tag_t(142);
pub const dnnl_ABcde8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(143);
pub const dnnl_aBCde8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(144);
pub const dnnl_aBCde4c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(145);
pub const dnnl_aCBde8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(146);
pub const dnnl_ABcde8b8a: dnnl_format_tag_t = dnnl_format_tag_t(147);
pub const dnnl_ABcde32a32b: dnnl_format_tag_t = dnnl_format_tag_t(148);
pub const dnnl_aBCde8b8c: dnnl_format_tag_t = dnnl_format_tag_t(149);
pub const dnnl_aBCde8b4c: dnnl_format_tag_t = dnnl_format_tag_t(150);
pub const dnnl_ABc4a8b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(151);
pub const dnnl_ABcd4a8b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(152);
pub const dnnl_ABcde4a8b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(153);
pub const dnnl_BAc4b8a8b4a: dnnl_format_tag_t = dnnl_format_tag_t(154);
pub const dnnl_BAcd4b8a8b4a: dnnl_format_tag_t = dnnl_format_tag_t(155);
pub const dnnl_BAcde4b8a8b4a: dnnl_format_tag_t = dnnl_format_tag_t(156);
pub const dnnl_ABcd2a8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(157);
pub const dnnl_aBCd4b8c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(158);
pub const dnnl_aBCde4b8c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(159);
pub const dnnl_aBCde2b8c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(160);
pub const dnnl_aBCde8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(161);
pub const dnnl_aBCde8c8b: dnnl_format_tag_t = dnnl_format_tag_t(162);
pub const dnnl_aBCde2b4c2b: dnnl_format_tag_t = dnnl_format_tag_t(163);
pub const dnnl_aBcdef16b: dnnl_format_tag_t = dnnl_format_tag_t(164);
pub const dnnl_aBCdef16b16c: dnnl_format_tag_t = dnnl_format_tag_t(165);
pub const dnnl_aBCdef16c16b: dnnl_format_tag_t = dnnl_format_tag_t(166);
pub const dnnl_aBCdef4c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(167);
pub const dnnl_aBCdef2c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(168);
pub const dnnl_aBCdef4c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(169);
pub const dnnl_aBCdef2b4c2b: dnnl_format_tag_t = dnnl_format_tag_t(170);
pub const dnnl_aBcdef4b: dnnl_format_tag_t = dnnl_format_tag_t(171);
pub const dnnl_aBCdef4c4b: dnnl_format_tag_t = dnnl_format_tag_t(172);
pub const dnnl_aBCdef4b4c: dnnl_format_tag_t = dnnl_format_tag_t(173);
pub const dnnl_aBCdef2c4b2c: dnnl_format_tag_t = dnnl_format_tag_t(174);
pub const dnnl_aBCdef4b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(175);
pub const dnnl_aBCdef8b8c: dnnl_format_tag_t = dnnl_format_tag_t(176);
pub const dnnl_aBCdef8b4c: dnnl_format_tag_t = dnnl_format_tag_t(177);
pub const dnnl_aBCdef8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(178);
pub const dnnl_aBCdef4b8c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(179);
pub const dnnl_aBCdef8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(180);
pub const dnnl_aCBdef8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(181);
pub const dnnl_aBCdef8c8b: dnnl_format_tag_t = dnnl_format_tag_t(182);
pub const dnnl_aBdc16b: dnnl_format_tag_t = dnnl_format_tag_t(183);
pub const dnnl_aBdC16b2c: dnnl_format_tag_t = dnnl_format_tag_t(184);
pub const dnnl_aBdC16b4c: dnnl_format_tag_t = dnnl_format_tag_t(185);
pub const dnnl_aBdc4b: dnnl_format_tag_t = dnnl_format_tag_t(186);
pub const dnnl_aBdc8b: dnnl_format_tag_t = dnnl_format_tag_t(187);
pub const dnnl_aBdec16b: dnnl_format_tag_t = dnnl_format_tag_t(188);
pub const dnnl_aBdeC16b2c: dnnl_format_tag_t = dnnl_format_tag_t(189);
pub const dnnl_aBdeC16b4c: dnnl_format_tag_t = dnnl_format_tag_t(190);
pub const dnnl_aBdec32b: dnnl_format_tag_t = dnnl_format_tag_t(191);
pub const dnnl_aBdec4b: dnnl_format_tag_t = dnnl_format_tag_t(192);
pub const dnnl_aBdec8b: dnnl_format_tag_t = dnnl_format_tag_t(193);
pub const dnnl_aBdefc16b: dnnl_format_tag_t = dnnl_format_tag_t(194);
pub const dnnl_aBdefC16b2c: dnnl_format_tag_t = dnnl_format_tag_t(195);
pub const dnnl_aCBdef16c16b: dnnl_format_tag_t = dnnl_format_tag_t(196);
pub const dnnl_aBdefc4b: dnnl_format_tag_t = dnnl_format_tag_t(197);
pub const dnnl_aBdefc8b: dnnl_format_tag_t = dnnl_format_tag_t(198);
pub const dnnl_Abcdef16a: dnnl_format_tag_t = dnnl_format_tag_t(199);
pub const dnnl_Abcdef32a: dnnl_format_tag_t = dnnl_format_tag_t(200);
pub const dnnl_aBedc16b: dnnl_format_tag_t = dnnl_format_tag_t(201);
pub const dnnl_Acb16a: dnnl_format_tag_t = dnnl_format_tag_t(202);
pub const dnnl_AcB16a2b: dnnl_format_tag_t = dnnl_format_tag_t(203);
pub const dnnl_AcB16a4b: dnnl_format_tag_t = dnnl_format_tag_t(204);
pub const dnnl_Acb4a: dnnl_format_tag_t = dnnl_format_tag_t(205);
pub const dnnl_Acb8a: dnnl_format_tag_t = dnnl_format_tag_t(206);
pub const dnnl_aCBd16b16c: dnnl_format_tag_t = dnnl_format_tag_t(207);
pub const dnnl_aCBd16c16b: dnnl_format_tag_t = dnnl_format_tag_t(208);
pub const dnnl_aCBde16b16c: dnnl_format_tag_t = dnnl_format_tag_t(209);
pub const dnnl_aCBde16c16b: dnnl_format_tag_t = dnnl_format_tag_t(210);
pub const dnnl_Acdb16a: dnnl_format_tag_t = dnnl_format_tag_t(211);
pub const dnnl_AcdB16a2b: dnnl_format_tag_t = dnnl_format_tag_t(212);
pub const dnnl_AcdB16a4b: dnnl_format_tag_t = dnnl_format_tag_t(213);
pub const dnnl_Acdb32a: dnnl_format_tag_t = dnnl_format_tag_t(214);
pub const dnnl_Acdb4a: dnnl_format_tag_t = dnnl_format_tag_t(215);
pub const dnnl_Acdb8a: dnnl_format_tag_t = dnnl_format_tag_t(216);
pub const dnnl_Acdeb16a: dnnl_format_tag_t = dnnl_format_tag_t(217);
pub const dnnl_AcdeB16a2b: dnnl_format_tag_t = dnnl_format_tag_t(218);
pub const dnnl_Acdeb4a: dnnl_format_tag_t = dnnl_format_tag_t(219);
pub const dnnl_Acdeb8a: dnnl_format_tag_t = dnnl_format_tag_t(220);
pub const dnnl_Adcb16a: dnnl_format_tag_t = dnnl_format_tag_t(221);
pub const dnnl_BAc16a16b: dnnl_format_tag_t = dnnl_format_tag_t(222);
pub const dnnl_BAc16b16a: dnnl_format_tag_t = dnnl_format_tag_t(223);
pub const dnnl_BAcd16a16b: dnnl_format_tag_t = dnnl_format_tag_t(224);
pub const dnnl_BAcd16b16a: dnnl_format_tag_t = dnnl_format_tag_t(225);
pub const dnnl_aCBd4c8b8c4b: dnnl_format_tag_t = dnnl_format_tag_t(226);
pub const dnnl_aCBde4c8b8c4b: dnnl_format_tag_t = dnnl_format_tag_t(227);
pub const dnnl_aCBdef4c8b8c4b: dnnl_format_tag_t = dnnl_format_tag_t(228);
pub const dnnl_BAcde16a16b: dnnl_format_tag_t = dnnl_format_tag_t(229);
pub const dnnl_aCBdef16b16c: dnnl_format_tag_t = dnnl_format_tag_t(230);
pub const dnnl_ABc16b32a: dnnl_format_tag_t = dnnl_format_tag_t(231);
pub const dnnl_ABc16b64a: dnnl_format_tag_t = dnnl_format_tag_t(232);
pub const dnnl_ABc4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(233);
pub const dnnl_ABc4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(234);
pub const dnnl_ABc8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(235);
pub const dnnl_ABc8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(236);
pub const dnnl_AB16b16a: dnnl_format_tag_t = dnnl_format_tag_t(237);
pub const dnnl_AB16b32a: dnnl_format_tag_t = dnnl_format_tag_t(238);
pub const dnnl_AB16b64a: dnnl_format_tag_t = dnnl_format_tag_t(239);
pub const dnnl_AB8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(240);
pub const dnnl_AB8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(241);
pub const dnnl_AB8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(242);
pub const dnnl_AB4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(243);
pub const dnnl_AB4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(244);
pub const dnnl_AB4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(245);
pub const dnnl_AB16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(246);
pub const dnnl_ABcd16b32a: dnnl_format_tag_t = dnnl_format_tag_t(247);
pub const dnnl_ABcd16b64a: dnnl_format_tag_t = dnnl_format_tag_t(248);
pub const dnnl_ABcd4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(249);
pub const dnnl_ABcd4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(250);
pub const dnnl_ABcd8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(251);
pub const dnnl_ABcd8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(252);
pub const dnnl_ABcde4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(253);
pub const dnnl_ABcde4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(254);
pub const dnnl_ABcde16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(255);
pub const dnnl_ABcde16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(256);
pub const dnnl_ABcde16b32a: dnnl_format_tag_t = dnnl_format_tag_t(257);
pub const dnnl_ABcde16b64a: dnnl_format_tag_t = dnnl_format_tag_t(258);
pub const dnnl_ABcde8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(259);
pub const dnnl_ABcde8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(260);
pub const dnnl_aBCdef16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(261);
pub const dnnl_aBCdef16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(262);
pub const dnnl_AB32a32b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(263);
pub const dnnl_AB8a4b: dnnl_format_tag_t = dnnl_format_tag_t(264);
pub const dnnl_AB32a32b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(265);
pub const dnnl_AB8a2b: dnnl_format_tag_t = dnnl_format_tag_t(266);
pub const dnnl_abDc32d: dnnl_format_tag_t = dnnl_format_tag_t(267);
pub const dnnl_abDC32d4c: dnnl_format_tag_t = dnnl_format_tag_t(268);
pub const dnnl_abdEc32e: dnnl_format_tag_t = dnnl_format_tag_t(269);
pub const dnnl_abdEC32e2c: dnnl_format_tag_t = dnnl_format_tag_t(270);
pub const dnnl_abdEC32e4c: dnnl_format_tag_t = dnnl_format_tag_t(271);
pub const dnnl_aBdefC16b4c: dnnl_format_tag_t = dnnl_format_tag_t(272);
pub const dnnl_AcdeB16a4b: dnnl_format_tag_t = dnnl_format_tag_t(273);
pub const dnnl_ABcd16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(274);
pub const dnnl_ABc16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(275);
pub const dnnl_aBCd16b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(276);
pub const dnnl_aBCde16b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(277);
pub const dnnl_Acb32a: dnnl_format_tag_t = dnnl_format_tag_t(278);
pub const dnnl_AcB32a2b: dnnl_format_tag_t = dnnl_format_tag_t(279);
pub const dnnl_AcB32a4b: dnnl_format_tag_t = dnnl_format_tag_t(280);
pub const dnnl_Acb48a: dnnl_format_tag_t = dnnl_format_tag_t(281);
pub const dnnl_AcB48a2b: dnnl_format_tag_t = dnnl_format_tag_t(282);
pub const dnnl_AcB48a4b: dnnl_format_tag_t = dnnl_format_tag_t(283);
pub const dnnl_Acb64a: dnnl_format_tag_t = dnnl_format_tag_t(284);
pub const dnnl_AcB64a2b: dnnl_format_tag_t = dnnl_format_tag_t(285);
pub const dnnl_AcB64a4b: dnnl_format_tag_t = dnnl_format_tag_t(286);
pub const dnnl_cBa2b: dnnl_format_tag_t = dnnl_format_tag_t(287);
pub const dnnl_cBa4b: dnnl_format_tag_t = dnnl_format_tag_t(288);
pub const dnnl_aBdc32b: dnnl_format_tag_t = dnnl_format_tag_t(289);
pub const dnnl_aBdC32b2c: dnnl_format_tag_t = dnnl_format_tag_t(290);
pub const dnnl_aBdC32b4c: dnnl_format_tag_t = dnnl_format_tag_t(291);
pub const dnnl_aBdc48b: dnnl_format_tag_t = dnnl_format_tag_t(292);
pub const dnnl_aBdC48b2c: dnnl_format_tag_t = dnnl_format_tag_t(293);
pub const dnnl_aBdC48b4c: dnnl_format_tag_t = dnnl_format_tag_t(294);
pub const dnnl_aBdc64b: dnnl_format_tag_t = dnnl_format_tag_t(295);
pub const dnnl_aBdC64b2c: dnnl_format_tag_t = dnnl_format_tag_t(296);
pub const dnnl_aBdC64b4c: dnnl_format_tag_t = dnnl_format_tag_t(297);
pub const dnnl_adCb2c: dnnl_format_tag_t = dnnl_format_tag_t(298);
pub const dnnl_adCb4c: dnnl_format_tag_t = dnnl_format_tag_t(299);
pub const dnnl_AcdB32a2b: dnnl_format_tag_t = dnnl_format_tag_t(300);
pub const dnnl_AcdB32a4b: dnnl_format_tag_t = dnnl_format_tag_t(301);
pub const dnnl_Acdb48a: dnnl_format_tag_t = dnnl_format_tag_t(302);
pub const dnnl_AcdB48a2b: dnnl_format_tag_t = dnnl_format_tag_t(303);
pub const dnnl_AcdB48a4b: dnnl_format_tag_t = dnnl_format_tag_t(304);
pub const dnnl_Acdb64a: dnnl_format_tag_t = dnnl_format_tag_t(305);
pub const dnnl_AcdB64a2b: dnnl_format_tag_t = dnnl_format_tag_t(306);
pub const dnnl_AcdB64a4b: dnnl_format_tag_t = dnnl_format_tag_t(307);
pub const dnnl_cdBa2b: dnnl_format_tag_t = dnnl_format_tag_t(308);
pub const dnnl_cdBa4b: dnnl_format_tag_t = dnnl_format_tag_t(309);
pub const dnnl_aBdeC32b2c: dnnl_format_tag_t = dnnl_format_tag_t(310);
pub const dnnl_aBdeC32b4c: dnnl_format_tag_t = dnnl_format_tag_t(311);
pub const dnnl_aBdec48b: dnnl_format_tag_t = dnnl_format_tag_t(312);
pub const dnnl_aBdeC48b2c: dnnl_format_tag_t = dnnl_format_tag_t(313);
pub const dnnl_aBdeC48b4c: dnnl_format_tag_t = dnnl_format_tag_t(314);
pub const dnnl_aBdec64b: dnnl_format_tag_t = dnnl_format_tag_t(315);
pub const dnnl_aBdeC64b2c: dnnl_format_tag_t = dnnl_format_tag_t(316);
pub const dnnl_aBdeC64b4c: dnnl_format_tag_t = dnnl_format_tag_t(317);
pub const dnnl_adeCb2c: dnnl_format_tag_t = dnnl_format_tag_t(318);
pub const dnnl_adeCb4c: dnnl_format_tag_t = dnnl_format_tag_t(319);
pub const dnnl_Acdeb32a: dnnl_format_tag_t = dnnl_format_tag_t(320);
pub const dnnl_AcdeB32a2b: dnnl_format_tag_t = dnnl_format_tag_t(321);
pub const dnnl_AcdeB32a4b: dnnl_format_tag_t = dnnl_format_tag_t(322);
pub const dnnl_Acdeb48a: dnnl_format_tag_t = dnnl_format_tag_t(323);
pub const dnnl_AcdeB48a2b: dnnl_format_tag_t = dnnl_format_tag_t(324);
pub const dnnl_AcdeB48a4b: dnnl_format_tag_t = dnnl_format_tag_t(325);
pub const dnnl_Acdeb64a: dnnl_format_tag_t = dnnl_format_tag_t(326);
pub const dnnl_AcdeB64a2b: dnnl_format_tag_t = dnnl_format_tag_t(327);
pub const dnnl_AcdeB64a4b: dnnl_format_tag_t = dnnl_format_tag_t(328);
pub const dnnl_cdeBa2b: dnnl_format_tag_t = dnnl_format_tag_t(329);
pub const dnnl_cdeBa4b: dnnl_format_tag_t = dnnl_format_tag_t(330);
pub const dnnl_aBdefc32b: dnnl_format_tag_t = dnnl_format_tag_t(331);
pub const dnnl_aBdefC32b2c: dnnl_format_tag_t = dnnl_format_tag_t(332);
pub const dnnl_aBdefC32b4c: dnnl_format_tag_t = dnnl_format_tag_t(333);
pub const dnnl_aBdefc48b: dnnl_format_tag_t = dnnl_format_tag_t(334);
pub const dnnl_aBdefC48b2c: dnnl_format_tag_t = dnnl_format_tag_t(335);
pub const dnnl_aBdefC48b4c: dnnl_format_tag_t = dnnl_format_tag_t(336);
pub const dnnl_aBdefc64b: dnnl_format_tag_t = dnnl_format_tag_t(337);
pub const dnnl_aBdefC64b2c: dnnl_format_tag_t = dnnl_format_tag_t(338);
pub const dnnl_aBdefC64b4c: dnnl_format_tag_t = dnnl_format_tag_t(339);
pub const dnnl_adefCb2c: dnnl_format_tag_t = dnnl_format_tag_t(340);
pub const dnnl_adefCb4c: dnnl_format_tag_t = dnnl_format_tag_t(341);
pub const dnnl_AB16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(342);
pub const dnnl_AB16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(343);
pub const dnnl_AB16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(344);
pub const dnnl_AB16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(345);
pub const dnnl_AB16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(346);
pub const dnnl_AB16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(347);
pub const dnnl_AB16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(348);
pub const dnnl_ABc16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(349);
pub const dnnl_ABc16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(350);
pub const dnnl_ABc16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(351);
pub const dnnl_ABc16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(352);
pub const dnnl_ABc16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(353);
pub const dnnl_ABc16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(354);
pub const dnnl_ABcd16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(355);
pub const dnnl_ABcd16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(356);
pub const dnnl_ABcd16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(357);
pub const dnnl_ABcd16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(358);
pub const dnnl_ABcd16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(359);
pub const dnnl_ABcd16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(360);
pub const dnnl_ABcde16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(361);
pub const dnnl_ABcde16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(362);
pub const dnnl_ABcde16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(363);
pub const dnnl_ABcde16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(364);
pub const dnnl_ABcde16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(365);
pub const dnnl_ABcde16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(366);
pub const dnnl_ABc32a16b: dnnl_format_tag_t = dnnl_format_tag_t(367);
pub const dnnl_ABcd32a16b: dnnl_format_tag_t = dnnl_format_tag_t(368);
pub const dnnl_ABcde32a16b: dnnl_format_tag_t = dnnl_format_tag_t(369);
pub const dnnl_AB48a16b: dnnl_format_tag_t = dnnl_format_tag_t(370);
pub const dnnl_AB48a32b: dnnl_format_tag_t = dnnl_format_tag_t(371);
pub const dnnl_ABc40a16b: dnnl_format_tag_t = dnnl_format_tag_t(372);
pub const dnnl_ABc40a32b: dnnl_format_tag_t = dnnl_format_tag_t(373);
pub const dnnl_aBC48b16c: dnnl_format_tag_t = dnnl_format_tag_t(374);
pub const dnnl_aBC48b32c: dnnl_format_tag_t = dnnl_format_tag_t(375);
pub const dnnl_ABcd40a16b: dnnl_format_tag_t = dnnl_format_tag_t(376);
pub const dnnl_ABcd40a32b: dnnl_format_tag_t = dnnl_format_tag_t(377);
pub const dnnl_abCd32c: dnnl_format_tag_t = dnnl_format_tag_t(378);
pub const dnnl_abdCe32c: dnnl_format_tag_t = dnnl_format_tag_t(379);
pub const dnnl_abdCE32c2e: dnnl_format_tag_t = dnnl_format_tag_t(380);
pub const dnnl_BA16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(381);
pub const dnnl_BA16a32b2a: dnnl_format_tag_t = dnnl_format_tag_t(382);
pub const dnnl_BA16a48b2a: dnnl_format_tag_t = dnnl_format_tag_t(383);
pub const dnnl_BA16a64b2a: dnnl_format_tag_t = dnnl_format_tag_t(384);
pub const dnnl_BA16a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(385);
pub const dnnl_BA16a32b4a: dnnl_format_tag_t = dnnl_format_tag_t(386);
pub const dnnl_BA16a48b4a: dnnl_format_tag_t = dnnl_format_tag_t(387);
pub const dnnl_BA16a64b4a: dnnl_format_tag_t = dnnl_format_tag_t(388);
pub const dnnl_ABcd8a2b: dnnl_format_tag_t = dnnl_format_tag_t(389);
pub const dnnl_aBdeC16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(390);
pub const dnnl_aBdeC16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(391);
pub const dnnl_aBdefC16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(392);
pub const dnnl_AcB16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(393);
pub const dnnl_AcB16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(394);
pub const dnnl_AcdB16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(395);
pub const dnnl_AcdB16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(396);
pub const dnnl_AcdeB16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(397);
pub const dnnl_aBdefC16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(398);
pub const dnnl_AcdeB16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(399);
pub const dnnl_AcB16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(400);
pub const dnnl_AcB16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(401);
pub const dnnl_AcB16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(402);
pub const dnnl_AcB16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(403);
pub const dnnl_AcB16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(404);
pub const dnnl_AcB16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(405);
pub const dnnl_aBdC16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(406);
pub const dnnl_aBdC16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(407);
pub const dnnl_aBdC16c32b2c: dnnl_format_tag_t = dnnl_format_tag_t(408);
pub const dnnl_aBdC16c32b4c: dnnl_format_tag_t = dnnl_format_tag_t(409);
pub const dnnl_aBdC16c48b2c: dnnl_format_tag_t = dnnl_format_tag_t(410);
pub const dnnl_aBdC16c48b4c: dnnl_format_tag_t = dnnl_format_tag_t(411);
pub const dnnl_aBdC16c64b2c: dnnl_format_tag_t = dnnl_format_tag_t(412);
pub const dnnl_aBdC16c64b4c: dnnl_format_tag_t = dnnl_format_tag_t(413);
pub const dnnl_AcdB16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(414);
pub const dnnl_AcdB16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(415);
pub const dnnl_AcdB16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(416);
pub const dnnl_AcdB16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(417);
pub const dnnl_AcdB16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(418);
pub const dnnl_AcdB16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(419);
pub const dnnl_aBdeC16c32b2c: dnnl_format_tag_t = dnnl_format_tag_t(420);
pub const dnnl_aBdeC16c32b4c: dnnl_format_tag_t = dnnl_format_tag_t(421);
pub const dnnl_aBdeC16c48b2c: dnnl_format_tag_t = dnnl_format_tag_t(422);
pub const dnnl_aBdeC16c48b4c: dnnl_format_tag_t = dnnl_format_tag_t(423);
pub const dnnl_aBdeC16c64b2c: dnnl_format_tag_t = dnnl_format_tag_t(424);
pub const dnnl_aBdeC16c64b4c: dnnl_format_tag_t = dnnl_format_tag_t(425);
pub const dnnl_AcdeB16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(426);
pub const dnnl_AcdeB16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(427);
pub const dnnl_AcdeB16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(428);
pub const dnnl_AcdeB16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(429);
pub const dnnl_AcdeB16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(430);
pub const dnnl_AcdeB16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(431);
pub const dnnl_aBdefC16c32b2c: dnnl_format_tag_t = dnnl_format_tag_t(432);
pub const dnnl_aBdefC16c32b4c: dnnl_format_tag_t = dnnl_format_tag_t(433);
pub const dnnl_aBdefC16c48b2c: dnnl_format_tag_t = dnnl_format_tag_t(434);
pub const dnnl_aBdefC16c48b4c: dnnl_format_tag_t = dnnl_format_tag_t(435);
pub const dnnl_aBdefC16c64b2c: dnnl_format_tag_t = dnnl_format_tag_t(436);
pub const dnnl_aBdefC16c64b4c: dnnl_format_tag_t = dnnl_format_tag_t(437);
pub const dnnl_decbA16a: dnnl_format_tag_t = dnnl_format_tag_t(438);
pub const dnnl_ABc4a2b: dnnl_format_tag_t = dnnl_format_tag_t(439);
pub const dnnl_ABc8a2b: dnnl_format_tag_t = dnnl_format_tag_t(440);
pub const dnnl_aBCd8b2c: dnnl_format_tag_t = dnnl_format_tag_t(441);
pub const dnnl_ABcde4a2b: dnnl_format_tag_t = dnnl_format_tag_t(442);
pub const dnnl_ABcde8a2b: dnnl_format_tag_t = dnnl_format_tag_t(443);
pub const dnnl_ABcde40a16b: dnnl_format_tag_t = dnnl_format_tag_t(444);
pub const dnnl_ABcde40a32b: dnnl_format_tag_t = dnnl_format_tag_t(445);
pub const dnnl_aBCde8b2c: dnnl_format_tag_t = dnnl_format_tag_t(446);
pub const dnnl_ABcde4a8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(447);
pub const dnnl_ABcd4a8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(448);
pub const dnnl_ABc4a8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(449);
pub const dnnl_aBCdef4b8c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(450);
pub const dnnl_aBCde4b8c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(451);
pub const dnnl_aBCd4b8c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(452);
pub const dnnl_BAcde4b8a8b2a: dnnl_format_tag_t = dnnl_format_tag_t(453);
pub const dnnl_BAcd4b8a8b2a: dnnl_format_tag_t = dnnl_format_tag_t(454);
pub const dnnl_BAc4b8a8b2a: dnnl_format_tag_t = dnnl_format_tag_t(455);
pub const dnnl_aCBdef4c8b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(456);
pub const dnnl_aCBde4c8b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(457);
pub const dnnl_aCBd4c8b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(458);
pub const dnnl_aBCdef8b2c: dnnl_format_tag_t = dnnl_format_tag_t(459);
pub const dnnl_AB32a16b: dnnl_format_tag_t = dnnl_format_tag_t(460);
pub const dnnl_AB32a32b: dnnl_format_tag_t = dnnl_format_tag_t(461);
pub const dnnl_BA4b8a8b2a: dnnl_format_tag_t = dnnl_format_tag_t(462);
pub const dnnl_BA4b8a8b4a: dnnl_format_tag_t = dnnl_format_tag_t(463);
pub const dnnl_aBC32b16c: dnnl_format_tag_t = dnnl_format_tag_t(464);
pub const dnnl_aBC32b32c: dnnl_format_tag_t = dnnl_format_tag_t(465);
pub const dnnl_aCB4c8b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(466);
pub const dnnl_aCB4c8b8c4b: dnnl_format_tag_t = dnnl_format_tag_t(467);
pub const dnnl_ABcd4a2b: dnnl_format_tag_t = dnnl_format_tag_t(468);
pub const dnnl_ABc2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(469);
pub const dnnl_ABcd2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(470);
pub const dnnl_ABcde2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(471);
pub const dnnl_ABc2a8b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(472);
pub const dnnl_ABc2a8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(473);
pub const dnnl_ABc2b32a8b: dnnl_format_tag_t = dnnl_format_tag_t(474);
pub const dnnl_ABcd2a8b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(475);
pub const dnnl_ABcd2a8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(476);
pub const dnnl_aCBd2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(477);
pub const dnnl_ABcd2b32a8b: dnnl_format_tag_t = dnnl_format_tag_t(478);
pub const dnnl_aBCd2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(479);
pub const dnnl_ABcde2a8b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(480);
pub const dnnl_ABcde2a8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(481);
pub const dnnl_aCBde2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(482);
pub const dnnl_ABcde2b32a8b: dnnl_format_tag_t = dnnl_format_tag_t(483);
pub const dnnl_aBC2b8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(484);
pub const dnnl_aBCd2b8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(485);
pub const dnnl_aBCde2b8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(486);
pub const dnnl_aBCdef2b8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(487);
pub const dnnl_BAcde2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(488);
pub const dnnl_BAcd2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(489);
pub const dnnl_BAc2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(490);
pub const dnnl_BAcde2b8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(491);
pub const dnnl_BAcd2b8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(492);
pub const dnnl_BAc2b8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(493);
pub const dnnl_aBCde2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(494);
pub const dnnl_aBCdef2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(495);
pub const dnnl_aCBdef2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(496);
pub const dnnl_aBCd2b8c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(497);
pub const dnnl_aBCde2b8c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(498);
pub const dnnl_BA4b8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(499);
pub const dnnl_BA4b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(500);
pub const dnnl_aCB4c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(501);
pub const dnnl_aCB4c8b16c4b: dnnl_format_tag_t = dnnl_format_tag_t(502);
pub const dnnl_BA16a16b: dnnl_format_tag_t = dnnl_format_tag_t(503);
pub const dnnl_BA16a32b: dnnl_format_tag_t = dnnl_format_tag_t(504);
pub const dnnl_BA16a48b: dnnl_format_tag_t = dnnl_format_tag_t(505);
pub const dnnl_BA16a64b: dnnl_format_tag_t = dnnl_format_tag_t(506);
pub const dnnl_aCB16c2b: dnnl_format_tag_t = dnnl_format_tag_t(507);
pub const dnnl_aCB16c4b: dnnl_format_tag_t = dnnl_format_tag_t(508);
pub const dnnl_BA16b2a: dnnl_format_tag_t = dnnl_format_tag_t(509);
pub const dnnl_BA16b4a: dnnl_format_tag_t = dnnl_format_tag_t(510);
pub const dnnl_aBC16b16c: dnnl_format_tag_t = dnnl_format_tag_t(511);
pub const dnnl_aBC16b32c: dnnl_format_tag_t = dnnl_format_tag_t(512);
pub const dnnl_AB16a16b: dnnl_format_tag_t = dnnl_format_tag_t(513);
pub const dnnl_AB16a32b: dnnl_format_tag_t = dnnl_format_tag_t(514);
pub const dnnl_ABcde16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(515);
pub const dnnl_aBCdef16b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(516);
pub const dnnl_Acedb16a: dnnl_format_tag_t = dnnl_format_tag_t(517);
pub const dnnl_aBdfec16b: dnnl_format_tag_t = dnnl_format_tag_t(518);
pub const dnnl_abdEC64e2c: dnnl_format_tag_t = dnnl_format_tag_t(519);
pub const dnnl_abdEC64e4c: dnnl_format_tag_t = dnnl_format_tag_t(520);
pub const dnnl_aCB16b16c: dnnl_format_tag_t = dnnl_format_tag_t(521);
pub const dnnl_aCB16b32c: dnnl_format_tag_t = dnnl_format_tag_t(522);
pub const dnnl_aCB16b48c: dnnl_format_tag_t = dnnl_format_tag_t(523);
pub const dnnl_aCB16b64c: dnnl_format_tag_t = dnnl_format_tag_t(524);
pub const dnnl_aCB16b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(525);
pub const dnnl_aCB16b32c2b: dnnl_format_tag_t = dnnl_format_tag_t(526);
pub const dnnl_aCB16b48c2b: dnnl_format_tag_t = dnnl_format_tag_t(527);
pub const dnnl_aCB16b64c2b: dnnl_format_tag_t = dnnl_format_tag_t(528);
pub const dnnl_aCB16b16c4b: dnnl_format_tag_t = dnnl_format_tag_t(529);
pub const dnnl_aCB16b32c4b: dnnl_format_tag_t = dnnl_format_tag_t(530);
pub const dnnl_aCB16b48c4b: dnnl_format_tag_t = dnnl_format_tag_t(531);
pub const dnnl_aCB16b64c4b: dnnl_format_tag_t = dnnl_format_tag_t(532);
pub const dnnl_abCd4c: dnnl_format_tag_t = dnnl_format_tag_t(533);
pub const dnnl_abCde4c: dnnl_format_tag_t = dnnl_format_tag_t(534);
pub const dnnl_abCdef4c: dnnl_format_tag_t = dnnl_format_tag_t(535);
pub const dnnl_abCde32c: dnnl_format_tag_t = dnnl_format_tag_t(536);
pub const dnnl_abCdef32c: dnnl_format_tag_t = dnnl_format_tag_t(537);
pub const dnnl_ABcd16a32b: dnnl_format_tag_t = dnnl_format_tag_t(538);
pub const dnnl_decbA8a: dnnl_format_tag_t = dnnl_format_tag_t(539);
pub const dnnl_aCdefB16b32c2b: dnnl_format_tag_t = dnnl_format_tag_t(540);
pub const dnnl_aCdefB16b32c4b: dnnl_format_tag_t = dnnl_format_tag_t(541);
pub const dnnl_aCdefB16b48c2b: dnnl_format_tag_t = dnnl_format_tag_t(542);
pub const dnnl_aCdefB16b48c4b: dnnl_format_tag_t = dnnl_format_tag_t(543);
pub const dnnl_aCdefB16b64c2b: dnnl_format_tag_t = dnnl_format_tag_t(544);
pub const dnnl_aCdefB16b64c4b: dnnl_format_tag_t = dnnl_format_tag_t(545);
pub const dnnl_BcdeA16a32b2a: dnnl_format_tag_t = dnnl_format_tag_t(546);
pub const dnnl_BcdeA16a32b4a: dnnl_format_tag_t = dnnl_format_tag_t(547);
pub const dnnl_BcdeA16a48b2a: dnnl_format_tag_t = dnnl_format_tag_t(548);
pub const dnnl_BcdeA16a48b4a: dnnl_format_tag_t = dnnl_format_tag_t(549);
pub const dnnl_BcdeA16a64b2a: dnnl_format_tag_t = dnnl_format_tag_t(550);
pub const dnnl_BcdeA16a64b4a: dnnl_format_tag_t = dnnl_format_tag_t(551);
pub const dnnl_aCdefb32c: dnnl_format_tag_t = dnnl_format_tag_t(552);
pub const dnnl_aCdefB32c2b: dnnl_format_tag_t = dnnl_format_tag_t(553);
pub const dnnl_aCdefB32c4b: dnnl_format_tag_t = dnnl_format_tag_t(554);
pub const dnnl_aCdefb48c: dnnl_format_tag_t = dnnl_format_tag_t(555);
pub const dnnl_aCdefB48c2b: dnnl_format_tag_t = dnnl_format_tag_t(556);
pub const dnnl_aCdefB48c4b: dnnl_format_tag_t = dnnl_format_tag_t(557);
pub const dnnl_aCdefb64c: dnnl_format_tag_t = dnnl_format_tag_t(558);
pub const dnnl_aCdefB64c2b: dnnl_format_tag_t = dnnl_format_tag_t(559);
pub const dnnl_aCdefB64c4b: dnnl_format_tag_t = dnnl_format_tag_t(560);
pub const dnnl_Bcdea32b: dnnl_format_tag_t = dnnl_format_tag_t(561);
pub const dnnl_BcdeA32b2a: dnnl_format_tag_t = dnnl_format_tag_t(562);
pub const dnnl_BcdeA32b4a: dnnl_format_tag_t = dnnl_format_tag_t(563);
pub const dnnl_Bcdea48b: dnnl_format_tag_t = dnnl_format_tag_t(564);
pub const dnnl_BcdeA48b2a: dnnl_format_tag_t = dnnl_format_tag_t(565);
pub const dnnl_BcdeA48b4a: dnnl_format_tag_t = dnnl_format_tag_t(566);
pub const dnnl_Bcdea64b: dnnl_format_tag_t = dnnl_format_tag_t(567);
pub const dnnl_BcdeA64b2a: dnnl_format_tag_t = dnnl_format_tag_t(568);
pub const dnnl_BcdeA64b4a: dnnl_format_tag_t = dnnl_format_tag_t(569);
pub const dnnl_Bca32b: dnnl_format_tag_t = dnnl_format_tag_t(570);
pub const dnnl_BcA32b2a: dnnl_format_tag_t = dnnl_format_tag_t(571);
pub const dnnl_BcA32b4a: dnnl_format_tag_t = dnnl_format_tag_t(572);
pub const dnnl_Bca48b: dnnl_format_tag_t = dnnl_format_tag_t(573);
pub const dnnl_BcA48b2a: dnnl_format_tag_t = dnnl_format_tag_t(574);
pub const dnnl_BcA48b4a: dnnl_format_tag_t = dnnl_format_tag_t(575);
pub const dnnl_Bca64b: dnnl_format_tag_t = dnnl_format_tag_t(576);
pub const dnnl_BcA64b2a: dnnl_format_tag_t = dnnl_format_tag_t(577);
pub const dnnl_BcA64b4a: dnnl_format_tag_t = dnnl_format_tag_t(578);
pub const dnnl_aCdb32c: dnnl_format_tag_t = dnnl_format_tag_t(579);
pub const dnnl_aCdB32c2b: dnnl_format_tag_t = dnnl_format_tag_t(580);
pub const dnnl_aCdB32c4b: dnnl_format_tag_t = dnnl_format_tag_t(581);
pub const dnnl_aCdb48c: dnnl_format_tag_t = dnnl_format_tag_t(582);
pub const dnnl_aCdB48c2b: dnnl_format_tag_t = dnnl_format_tag_t(583);
pub const dnnl_aCdB48c4b: dnnl_format_tag_t = dnnl_format_tag_t(584);
pub const dnnl_aCdb64c: dnnl_format_tag_t = dnnl_format_tag_t(585);
pub const dnnl_aCdB64c2b: dnnl_format_tag_t = dnnl_format_tag_t(586);
pub const dnnl_aCdB64c4b: dnnl_format_tag_t = dnnl_format_tag_t(587);
pub const dnnl_BcA16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(588);
pub const dnnl_BcA16a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(589);
pub const dnnl_BcdA16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(590);
pub const dnnl_BcdA16a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(591);
pub const dnnl_BcdeA16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(592);
pub const dnnl_BcdeA16a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(593);
pub const dnnl_aCdB16b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(594);
pub const dnnl_aCdB16b16c4b: dnnl_format_tag_t = dnnl_format_tag_t(595);
pub const dnnl_aCdeB16b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(596);
pub const dnnl_aCdeB16b16c4b: dnnl_format_tag_t = dnnl_format_tag_t(597);
pub const dnnl_aCdefB16b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(598);
pub const dnnl_aCdefB16b16c4b: dnnl_format_tag_t = dnnl_format_tag_t(599);
pub const dnnl_BcA16a32b2a: dnnl_format_tag_t = dnnl_format_tag_t(600);
pub const dnnl_BcA16a32b4a: dnnl_format_tag_t = dnnl_format_tag_t(601);
pub const dnnl_BcA16a48b2a: dnnl_format_tag_t = dnnl_format_tag_t(602);
pub const dnnl_BcA16a48b4a: dnnl_format_tag_t = dnnl_format_tag_t(603);
pub const dnnl_BcA16a64b2a: dnnl_format_tag_t = dnnl_format_tag_t(604);
pub const dnnl_BcA16a64b4a: dnnl_format_tag_t = dnnl_format_tag_t(605);
pub const dnnl_aCdB16b32c2b: dnnl_format_tag_t = dnnl_format_tag_t(606);
pub const dnnl_aCdB16b32c4b: dnnl_format_tag_t = dnnl_format_tag_t(607);
pub const dnnl_aCdB16b48c2b: dnnl_format_tag_t = dnnl_format_tag_t(608);
pub const dnnl_aCdB16b48c4b: dnnl_format_tag_t = dnnl_format_tag_t(609);
pub const dnnl_aCdB16b64c2b: dnnl_format_tag_t = dnnl_format_tag_t(610);
pub const dnnl_aCdB16b64c4b: dnnl_format_tag_t = dnnl_format_tag_t(611);
pub const dnnl_BcdA16a32b2a: dnnl_format_tag_t = dnnl_format_tag_t(612);
pub const dnnl_BcdA16a32b4a: dnnl_format_tag_t = dnnl_format_tag_t(613);
pub const dnnl_BcdA16a48b2a: dnnl_format_tag_t = dnnl_format_tag_t(614);
pub const dnnl_BcdA16a48b4a: dnnl_format_tag_t = dnnl_format_tag_t(615);
pub const dnnl_BcdA16a64b2a: dnnl_format_tag_t = dnnl_format_tag_t(616);
pub const dnnl_BcdA16a64b4a: dnnl_format_tag_t = dnnl_format_tag_t(617);
pub const dnnl_aCdeB16b32c2b: dnnl_format_tag_t = dnnl_format_tag_t(618);
pub const dnnl_aCdeB16b32c4b: dnnl_format_tag_t = dnnl_format_tag_t(619);
pub const dnnl_aCdeB16b48c2b: dnnl_format_tag_t = dnnl_format_tag_t(620);
pub const dnnl_aCdeB16b48c4b: dnnl_format_tag_t = dnnl_format_tag_t(621);
pub const dnnl_aCdeB16b64c2b: dnnl_format_tag_t = dnnl_format_tag_t(622);
pub const dnnl_aCdeB16b64c4b: dnnl_format_tag_t = dnnl_format_tag_t(623);
pub const dnnl_Bca16b: dnnl_format_tag_t = dnnl_format_tag_t(624);
pub const dnnl_BcA16b2a: dnnl_format_tag_t = dnnl_format_tag_t(625);
pub const dnnl_BcA16b4a: dnnl_format_tag_t = dnnl_format_tag_t(626);
pub const dnnl_Bcda16b: dnnl_format_tag_t = dnnl_format_tag_t(627);
pub const dnnl_BcdA16b2a: dnnl_format_tag_t = dnnl_format_tag_t(628);
pub const dnnl_BcdA16b4a: dnnl_format_tag_t = dnnl_format_tag_t(629);
pub const dnnl_Bcdea16b: dnnl_format_tag_t = dnnl_format_tag_t(630);
pub const dnnl_BcdeA16b2a: dnnl_format_tag_t = dnnl_format_tag_t(631);
pub const dnnl_BcdeA16b4a: dnnl_format_tag_t = dnnl_format_tag_t(632);
pub const dnnl_aCdb16c: dnnl_format_tag_t = dnnl_format_tag_t(633);
pub const dnnl_aCdB16c2b: dnnl_format_tag_t = dnnl_format_tag_t(634);
pub const dnnl_aCdB16c4b: dnnl_format_tag_t = dnnl_format_tag_t(635);
pub const dnnl_aCdeb16c: dnnl_format_tag_t = dnnl_format_tag_t(636);
pub const dnnl_aCdeB16c2b: dnnl_format_tag_t = dnnl_format_tag_t(637);
pub const dnnl_aCdeB16c4b: dnnl_format_tag_t = dnnl_format_tag_t(638);
pub const dnnl_aCdefb16c: dnnl_format_tag_t = dnnl_format_tag_t(639);
pub const dnnl_aCdefB16c2b: dnnl_format_tag_t = dnnl_format_tag_t(640);
pub const dnnl_aCdefB16c4b: dnnl_format_tag_t = dnnl_format_tag_t(641);
pub const dnnl_Bcda32b: dnnl_format_tag_t = dnnl_format_tag_t(642);
pub const dnnl_BcdA32b2a: dnnl_format_tag_t = dnnl_format_tag_t(643);
pub const dnnl_BcdA32b4a: dnnl_format_tag_t = dnnl_format_tag_t(644);
pub const dnnl_Bcda48b: dnnl_format_tag_t = dnnl_format_tag_t(645);
pub const dnnl_BcdA48b2a: dnnl_format_tag_t = dnnl_format_tag_t(646);
pub const dnnl_BcdA48b4a: dnnl_format_tag_t = dnnl_format_tag_t(647);
pub const dnnl_Bcda64b: dnnl_format_tag_t = dnnl_format_tag_t(648);
pub const dnnl_BcdA64b2a: dnnl_format_tag_t = dnnl_format_tag_t(649);
pub const dnnl_BcdA64b4a: dnnl_format_tag_t = dnnl_format_tag_t(650);
pub const dnnl_aCdeb32c: dnnl_format_tag_t = dnnl_format_tag_t(651);
pub const dnnl_aCdeB32c2b: dnnl_format_tag_t = dnnl_format_tag_t(652);
pub const dnnl_aCdeB32c4b: dnnl_format_tag_t = dnnl_format_tag_t(653);
pub const dnnl_aCdeb48c: dnnl_format_tag_t = dnnl_format_tag_t(654);
pub const dnnl_aCdeB48c2b: dnnl_format_tag_t = dnnl_format_tag_t(655);
pub const dnnl_aCdeB48c4b: dnnl_format_tag_t = dnnl_format_tag_t(656);
pub const dnnl_aCdeb64c: dnnl_format_tag_t = dnnl_format_tag_t(657);
pub const dnnl_aCdeB64c2b: dnnl_format_tag_t = dnnl_format_tag_t(658);
pub const dnnl_aCdeB64c4b: dnnl_format_tag_t = dnnl_format_tag_t(659);
pub const dnnl_Acb24a: dnnl_format_tag_t = dnnl_format_tag_t(660);
pub const dnnl_Acdb24a: dnnl_format_tag_t = dnnl_format_tag_t(661);
pub const dnnl_Acdeb24a: dnnl_format_tag_t = dnnl_format_tag_t(662);
pub const dnnl_aBdc24b: dnnl_format_tag_t = dnnl_format_tag_t(663);
pub const dnnl_aBdec24b: dnnl_format_tag_t = dnnl_format_tag_t(664);
pub const dnnl_aBdefc24b: dnnl_format_tag_t = dnnl_format_tag_t(665);
pub const dnnl_abDc16d: dnnl_format_tag_t = dnnl_format_tag_t(666);
pub const dnnl_abdEc16e: dnnl_format_tag_t = dnnl_format_tag_t(667);
pub const dnnl_abdCe16c: dnnl_format_tag_t = dnnl_format_tag_t(668);
pub const dnnl_AcB24a2b: dnnl_format_tag_t = dnnl_format_tag_t(669);
pub const dnnl_AcdB24a2b: dnnl_format_tag_t = dnnl_format_tag_t(670);
pub const dnnl_AcdeB24a2b: dnnl_format_tag_t = dnnl_format_tag_t(671);
pub const dnnl_aBdC24b2c: dnnl_format_tag_t = dnnl_format_tag_t(672);
pub const dnnl_aBdeC24b2c: dnnl_format_tag_t = dnnl_format_tag_t(673);
pub const dnnl_aBdefC24b2c: dnnl_format_tag_t = dnnl_format_tag_t(674);
pub const dnnl_AcB8a2b: dnnl_format_tag_t = dnnl_format_tag_t(675);
pub const dnnl_AcdB8a2b: dnnl_format_tag_t = dnnl_format_tag_t(676);
pub const dnnl_AcdeB8a2b: dnnl_format_tag_t = dnnl_format_tag_t(677);
pub const dnnl_aBdC8b2c: dnnl_format_tag_t = dnnl_format_tag_t(678);
pub const dnnl_aBdeC8b2c: dnnl_format_tag_t = dnnl_format_tag_t(679);
pub const dnnl_aBdefC8b2c: dnnl_format_tag_t = dnnl_format_tag_t(680);
pub const dnnl_AB8b32a: dnnl_format_tag_t = dnnl_format_tag_t(681);
pub const dnnl_ABc8b32a: dnnl_format_tag_t = dnnl_format_tag_t(682);
pub const dnnl_ABcd8b32a: dnnl_format_tag_t = dnnl_format_tag_t(683);
pub const dnnl_ABcde8b32a: dnnl_format_tag_t = dnnl_format_tag_t(684);
pub const dnnl_AB8b24a: dnnl_format_tag_t = dnnl_format_tag_t(685);
pub const dnnl_ABc8b24a: dnnl_format_tag_t = dnnl_format_tag_t(686);
pub const dnnl_ABcd8b24a: dnnl_format_tag_t = dnnl_format_tag_t(687);
pub const dnnl_ABcde8b24a: dnnl_format_tag_t = dnnl_format_tag_t(688);
pub const dnnl_AB8b16a: dnnl_format_tag_t = dnnl_format_tag_t(689);
pub const dnnl_ABc8b16a: dnnl_format_tag_t = dnnl_format_tag_t(690);
pub const dnnl_ABcd8b16a: dnnl_format_tag_t = dnnl_format_tag_t(691);
pub const dnnl_ABcde8b16a: dnnl_format_tag_t = dnnl_format_tag_t(692);
pub const dnnl_AB8b8a: dnnl_format_tag_t = dnnl_format_tag_t(693);
pub const dnnl_AB4b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(694);
pub const dnnl_AB4b24a4b: dnnl_format_tag_t = dnnl_format_tag_t(695);
pub const dnnl_ABc4b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(696);
pub const dnnl_ABc4b24a4b: dnnl_format_tag_t = dnnl_format_tag_t(697);
pub const dnnl_ABcd4b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(698);
pub const dnnl_ABcd4b24a4b: dnnl_format_tag_t = dnnl_format_tag_t(699);
pub const dnnl_ABcde4b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(700);
pub const dnnl_ABcde4b24a4b: dnnl_format_tag_t = dnnl_format_tag_t(701);
pub const dnnl_AB8b24a2b: dnnl_format_tag_t = dnnl_format_tag_t(702);
pub const dnnl_ABc8b24a2b: dnnl_format_tag_t = dnnl_format_tag_t(703);
pub const dnnl_ABcd8b24a2b: dnnl_format_tag_t = dnnl_format_tag_t(704);
pub const dnnl_ABcde8b24a2b: dnnl_format_tag_t = dnnl_format_tag_t(705);
pub const dnnl_AB8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(706);
pub const dnnl_ABc8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(707);
pub const dnnl_ABcd8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(708);
pub const dnnl_ABcde8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(709);
pub const dnnl_AcB24a4b: dnnl_format_tag_t = dnnl_format_tag_t(710);
pub const dnnl_AcdB24a4b: dnnl_format_tag_t = dnnl_format_tag_t(711);
pub const dnnl_AcdeB24a4b: dnnl_format_tag_t = dnnl_format_tag_t(712);
pub const dnnl_aBdC24b4c: dnnl_format_tag_t = dnnl_format_tag_t(713);
pub const dnnl_aBdeC24b4c: dnnl_format_tag_t = dnnl_format_tag_t(714);
pub const dnnl_aBdefC24b4c: dnnl_format_tag_t = dnnl_format_tag_t(715);
pub const dnnl_AcB8a4b: dnnl_format_tag_t = dnnl_format_tag_t(716);
pub const dnnl_AcdB8a4b: dnnl_format_tag_t = dnnl_format_tag_t(717);
pub const dnnl_AcdeB8a4b: dnnl_format_tag_t = dnnl_format_tag_t(718);
pub const dnnl_aBdC8b4c: dnnl_format_tag_t = dnnl_format_tag_t(719);
pub const dnnl_aBdeC8b4c: dnnl_format_tag_t = dnnl_format_tag_t(720);
pub const dnnl_aBdefC8b4c: dnnl_format_tag_t = dnnl_format_tag_t(721);
pub const dnnl_Bca8b: dnnl_format_tag_t = dnnl_format_tag_t(722);
pub const dnnl_BcA8b2a: dnnl_format_tag_t = dnnl_format_tag_t(723);
pub const dnnl_Bcda8b: dnnl_format_tag_t = dnnl_format_tag_t(724);
pub const dnnl_BcdA8b2a: dnnl_format_tag_t = dnnl_format_tag_t(725);
pub const dnnl_Bcdea8b: dnnl_format_tag_t = dnnl_format_tag_t(726);
pub const dnnl_BcdeA8b2a: dnnl_format_tag_t = dnnl_format_tag_t(727);
pub const dnnl_aCdb8c: dnnl_format_tag_t = dnnl_format_tag_t(728);
pub const dnnl_aCdB8c2b: dnnl_format_tag_t = dnnl_format_tag_t(729);
pub const dnnl_aCdeb8c: dnnl_format_tag_t = dnnl_format_tag_t(730);
pub const dnnl_aCdeB8c2b: dnnl_format_tag_t = dnnl_format_tag_t(731);
pub const dnnl_aCdefb8c: dnnl_format_tag_t = dnnl_format_tag_t(732);
pub const dnnl_aCdefB8c2b: dnnl_format_tag_t = dnnl_format_tag_t(733);
pub const dnnl_Bca24b: dnnl_format_tag_t = dnnl_format_tag_t(734);
pub const dnnl_BcA24b2a: dnnl_format_tag_t = dnnl_format_tag_t(735);
pub const dnnl_Bcda24b: dnnl_format_tag_t = dnnl_format_tag_t(736);
pub const dnnl_BcdA24b2a: dnnl_format_tag_t = dnnl_format_tag_t(737);
pub const dnnl_Bcdea24b: dnnl_format_tag_t = dnnl_format_tag_t(738);
pub const dnnl_BcdeA24b2a: dnnl_format_tag_t = dnnl_format_tag_t(739);
pub const dnnl_aCdb24c: dnnl_format_tag_t = dnnl_format_tag_t(740);
pub const dnnl_aCdB24c2b: dnnl_format_tag_t = dnnl_format_tag_t(741);
pub const dnnl_aCdeb24c: dnnl_format_tag_t = dnnl_format_tag_t(742);
pub const dnnl_aCdeB24c2b: dnnl_format_tag_t = dnnl_format_tag_t(743);
pub const dnnl_aCdefb24c: dnnl_format_tag_t = dnnl_format_tag_t(744);
pub const dnnl_aCdefB24c2b: dnnl_format_tag_t = dnnl_format_tag_t(745);
pub const dnnl_BcA8b4a: dnnl_format_tag_t = dnnl_format_tag_t(746);
pub const dnnl_BcdA8b4a: dnnl_format_tag_t = dnnl_format_tag_t(747);
pub const dnnl_BcdeA8b4a: dnnl_format_tag_t = dnnl_format_tag_t(748);
pub const dnnl_aCdB8c4b: dnnl_format_tag_t = dnnl_format_tag_t(749);
pub const dnnl_aCdeB8c4b: dnnl_format_tag_t = dnnl_format_tag_t(750);
pub const dnnl_aCdefB8c4b: dnnl_format_tag_t = dnnl_format_tag_t(751);
pub const dnnl_BcA24b4a: dnnl_format_tag_t = dnnl_format_tag_t(752);
pub const dnnl_BcdA24b4a: dnnl_format_tag_t = dnnl_format_tag_t(753);
pub const dnnl_BcdeA24b4a: dnnl_format_tag_t = dnnl_format_tag_t(754);
pub const dnnl_aCdB24c4b: dnnl_format_tag_t = dnnl_format_tag_t(755);
pub const dnnl_aCdeB24c4b: dnnl_format_tag_t = dnnl_format_tag_t(756);
pub const dnnl_aCdefB24c4b: dnnl_format_tag_t = dnnl_format_tag_t(757);
pub const dnnl_AB16b48a: dnnl_format_tag_t = dnnl_format_tag_t(758);
pub const dnnl_ABc16b48a: dnnl_format_tag_t = dnnl_format_tag_t(759);
pub const dnnl_ABcd16b48a: dnnl_format_tag_t = dnnl_format_tag_t(760);
pub const dnnl_ABcde16b48a: dnnl_format_tag_t = dnnl_format_tag_t(761);
pub const dnnl_ABc16a4b: dnnl_format_tag_t = dnnl_format_tag_t(762);
pub const dnnl_ABcd16a4b: dnnl_format_tag_t = dnnl_format_tag_t(763);
pub const dnnl_ABcde16a4b: dnnl_format_tag_t = dnnl_format_tag_t(764);
pub const dnnl_defcbA16a: dnnl_format_tag_t = dnnl_format_tag_t(765);
pub const dnnl_defcbA8a: dnnl_format_tag_t = dnnl_format_tag_t(766);
pub const dnnl_AcB16b64a: dnnl_format_tag_t = dnnl_format_tag_t(767);
pub const dnnl_AcdB16b64a: dnnl_format_tag_t = dnnl_format_tag_t(768);
pub const dnnl_AcdeB16b64a: dnnl_format_tag_t = dnnl_format_tag_t(769);
pub const dnnl_AcB16b48a: dnnl_format_tag_t = dnnl_format_tag_t(770);
pub const dnnl_AcdB16b48a: dnnl_format_tag_t = dnnl_format_tag_t(771);
pub const dnnl_AcdeB16b48a: dnnl_format_tag_t = dnnl_format_tag_t(772);
pub const dnnl_AcB16b32a: dnnl_format_tag_t = dnnl_format_tag_t(773);
pub const dnnl_AcdB16b32a: dnnl_format_tag_t = dnnl_format_tag_t(774);
pub const dnnl_AcdeB16b32a: dnnl_format_tag_t = dnnl_format_tag_t(775);
pub const dnnl_AcB16b16a: dnnl_format_tag_t = dnnl_format_tag_t(776);
pub const dnnl_AcdB16b16a: dnnl_format_tag_t = dnnl_format_tag_t(777);
pub const dnnl_AcdeB16b16a: dnnl_format_tag_t = dnnl_format_tag_t(778);
pub const dnnl_AcB8b32a: dnnl_format_tag_t = dnnl_format_tag_t(779);
pub const dnnl_AcdB8b32a: dnnl_format_tag_t = dnnl_format_tag_t(780);
pub const dnnl_AcdeB8b32a: dnnl_format_tag_t = dnnl_format_tag_t(781);
pub const dnnl_AcB8b24a: dnnl_format_tag_t = dnnl_format_tag_t(782);
pub const dnnl_AcdB8b24a: dnnl_format_tag_t = dnnl_format_tag_t(783);
pub const dnnl_AcdeB8b24a: dnnl_format_tag_t = dnnl_format_tag_t(784);
pub const dnnl_AcB8b16a: dnnl_format_tag_t = dnnl_format_tag_t(785);
pub const dnnl_AcdB8b16a: dnnl_format_tag_t = dnnl_format_tag_t(786);
pub const dnnl_AcdeB8b16a: dnnl_format_tag_t = dnnl_format_tag_t(787);
pub const dnnl_AcB8b8a: dnnl_format_tag_t = dnnl_format_tag_t(788);
pub const dnnl_AcdB8b8a: dnnl_format_tag_t = dnnl_format_tag_t(789);
pub const dnnl_AcdeB8b8a: dnnl_format_tag_t = dnnl_format_tag_t(790);
pub const dnnl_AcB8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(791);
pub const dnnl_AcdB8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(792);
pub const dnnl_AcdeB8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(793);
pub const dnnl_AcB8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(794);
pub const dnnl_AcdB8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(795);
pub const dnnl_AcdeB8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(796);
pub const dnnl_AcB8b24a2b: dnnl_format_tag_t = dnnl_format_tag_t(797);
pub const dnnl_AcdB8b24a2b: dnnl_format_tag_t = dnnl_format_tag_t(798);
pub const dnnl_AcdeB8b24a2b: dnnl_format_tag_t = dnnl_format_tag_t(799);
pub const dnnl_AcB8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(800);
pub const dnnl_AcdB8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(801);
pub const dnnl_AcdeB8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(802);
pub const dnnl_AcB8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(803);
pub const dnnl_AcdB8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(804);
pub const dnnl_AcdeB8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(805);
pub const dnnl_AcB4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(806);
pub const dnnl_AcdB4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(807);
pub const dnnl_AcdeB4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(808);
pub const dnnl_AcB4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(809);
pub const dnnl_AcdB4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(810);
pub const dnnl_AcdeB4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(811);
pub const dnnl_AcB4b24a4b: dnnl_format_tag_t = dnnl_format_tag_t(812);
pub const dnnl_AcdB4b24a4b: dnnl_format_tag_t = dnnl_format_tag_t(813);
pub const dnnl_AcdeB4b24a4b: dnnl_format_tag_t = dnnl_format_tag_t(814);
pub const dnnl_AcB4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(815);
pub const dnnl_AcdB4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(816);
pub const dnnl_AcdeB4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(817);
pub const dnnl_AcB4b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(818);
pub const dnnl_AcdB4b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(819);
pub const dnnl_AcdeB4b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(820);
pub const dnnl_Ab4a: dnnl_format_tag_t = dnnl_format_tag_t(821);
pub const dnnl_Ab8a: dnnl_format_tag_t = dnnl_format_tag_t(822);
pub const dnnl_BA4b4a: dnnl_format_tag_t = dnnl_format_tag_t(823);
pub const dnnl_BA8b4a: dnnl_format_tag_t = dnnl_format_tag_t(824);
pub const dnnl_BA2a24b: dnnl_format_tag_t = dnnl_format_tag_t(825);
pub const dnnl_aCB2b24c: dnnl_format_tag_t = dnnl_format_tag_t(826);
pub const dnnl_BA2a8b: dnnl_format_tag_t = dnnl_format_tag_t(827);
pub const dnnl_aCB2b8c: dnnl_format_tag_t = dnnl_format_tag_t(828);
pub const dnnl_BA8a24b: dnnl_format_tag_t = dnnl_format_tag_t(829);
pub const dnnl_aCB8b24c: dnnl_format_tag_t = dnnl_format_tag_t(830);
pub const dnnl_BA8a16b: dnnl_format_tag_t = dnnl_format_tag_t(831);
pub const dnnl_aCB8b16c: dnnl_format_tag_t = dnnl_format_tag_t(832);
pub const dnnl_BA8a8b: dnnl_format_tag_t = dnnl_format_tag_t(833);
pub const dnnl_aCB8b8c: dnnl_format_tag_t = dnnl_format_tag_t(834);
pub const dnnl_bcad: dnnl_format_tag_t = dnnl_format_tag_t(835);
pub const dnnl_cabd: dnnl_format_tag_t = dnnl_format_tag_t(836);
pub const dnnl_dabc: dnnl_format_tag_t = dnnl_format_tag_t(837);
pub const dnnl_Ab32a: dnnl_format_tag_t = dnnl_format_tag_t(838);
pub const dnnl_aCBd8b8c: dnnl_format_tag_t = dnnl_format_tag_t(839);
pub const dnnl_aCBde8b8c: dnnl_format_tag_t = dnnl_format_tag_t(840);
pub const dnnl_BAc8a8b: dnnl_format_tag_t = dnnl_format_tag_t(841);
pub const dnnl_BAcd8a8b: dnnl_format_tag_t = dnnl_format_tag_t(842);
pub const dnnl_BAcde8a8b: dnnl_format_tag_t = dnnl_format_tag_t(843);
pub const dnnl_aCBdef8b8c: dnnl_format_tag_t = dnnl_format_tag_t(844);
pub const dnnl_abdEC16e4c: dnnl_format_tag_t = dnnl_format_tag_t(845);
pub const dnnl_abDC16d4c: dnnl_format_tag_t = dnnl_format_tag_t(846);
pub const dnnl_BA24b8a: dnnl_format_tag_t = dnnl_format_tag_t(847);
pub const dnnl_aCB24c8b: dnnl_format_tag_t = dnnl_format_tag_t(848);
pub const dnnl_abDC24d8c: dnnl_format_tag_t = dnnl_format_tag_t(849);
pub const dnnl_decbA4a: dnnl_format_tag_t = dnnl_format_tag_t(850);
pub const dnnl_defcbA4a: dnnl_format_tag_t = dnnl_format_tag_t(851);
pub const dnnl_abDC8d8c: dnnl_format_tag_t = dnnl_format_tag_t(852);
pub const dnnl_abDC16d8c: dnnl_format_tag_t = dnnl_format_tag_t(853);
pub const dnnl_aCB8c8b: dnnl_format_tag_t = dnnl_format_tag_t(854);
pub const dnnl_aCB16c8b: dnnl_format_tag_t = dnnl_format_tag_t(855);
pub const dnnl_BA8b8a: dnnl_format_tag_t = dnnl_format_tag_t(856);
pub const dnnl_BA16b8a: dnnl_format_tag_t = dnnl_format_tag_t(857);
pub const dnnl_AB2a4b: dnnl_format_tag_t = dnnl_format_tag_t(858);
pub const dnnl_aCBd4b4c: dnnl_format_tag_t = dnnl_format_tag_t(859);
pub const dnnl_aCBde4b4c: dnnl_format_tag_t = dnnl_format_tag_t(860);
pub const dnnl_aCBdef4b4c: dnnl_format_tag_t = dnnl_format_tag_t(861);
pub const dnnl_BAc4a4b: dnnl_format_tag_t = dnnl_format_tag_t(862);
pub const dnnl_BAcd4a4b: dnnl_format_tag_t = dnnl_format_tag_t(863);
pub const dnnl_BAcde4a4b: dnnl_format_tag_t = dnnl_format_tag_t(864);
pub const dnnl_BA12b8a: dnnl_format_tag_t = dnnl_format_tag_t(865);
pub const dnnl_aCB12c8b: dnnl_format_tag_t = dnnl_format_tag_t(866);
pub const dnnl_abDC12d8c: dnnl_format_tag_t = dnnl_format_tag_t(867);
pub const dnnl_BA4b8a: dnnl_format_tag_t = dnnl_format_tag_t(868);
pub const dnnl_aCB4c8b: dnnl_format_tag_t = dnnl_format_tag_t(869);
pub const dnnl_abDC4d8c: dnnl_format_tag_t = dnnl_format_tag_t(870);
pub const dnnl_Abc8a: dnnl_format_tag_t = dnnl_format_tag_t(871);
pub const dnnl_Abc32a: dnnl_format_tag_t = dnnl_format_tag_t(872);
pub const dnnl_aBcdef8b: dnnl_format_tag_t = dnnl_format_tag_t(873);
pub const dnnl_aBcdef32b: dnnl_format_tag_t = dnnl_format_tag_t(874);
pub const dnnl_x: dnnl_format_tag_t = dnnl_format_tag_t(2);
pub const dnnl_nc: dnnl_format_tag_t = dnnl_format_tag_t(3);
pub const dnnl_cn: dnnl_format_tag_t = dnnl_format_tag_t(14);
pub const dnnl_tn: dnnl_format_tag_t = dnnl_format_tag_t(3);
pub const dnnl_nt: dnnl_format_tag_t = dnnl_format_tag_t(14);
pub const dnnl_ncw: dnnl_format_tag_t = dnnl_format_tag_t(4);
pub const dnnl_nwc: dnnl_format_tag_t = dnnl_format_tag_t(15);
pub const dnnl_nchw: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_nhwc: dnnl_format_tag_t = dnnl_format_tag_t(22);
pub const dnnl_chwn: dnnl_format_tag_t = dnnl_format_tag_t(26);
pub const dnnl_ncdhw: dnnl_format_tag_t = dnnl_format_tag_t(6);
pub const dnnl_ndhwc: dnnl_format_tag_t = dnnl_format_tag_t(33);
pub const dnnl_oi: dnnl_format_tag_t = dnnl_format_tag_t(3);
pub const dnnl_io: dnnl_format_tag_t = dnnl_format_tag_t(14);
pub const dnnl_oiw: dnnl_format_tag_t = dnnl_format_tag_t(4);
pub const dnnl_owi: dnnl_format_tag_t = dnnl_format_tag_t(15);
pub const dnnl_wio: dnnl_format_tag_t = dnnl_format_tag_t(19);
pub const dnnl_woi: dnnl_format_tag_t = dnnl_format_tag_t(18);
pub const dnnl_iwo: dnnl_format_tag_t = dnnl_format_tag_t(17);
pub const dnnl_oihw: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_hwio: dnnl_format_tag_t = dnnl_format_tag_t(28);
pub const dnnl_hwoi: dnnl_format_tag_t = dnnl_format_tag_t(27);
pub const dnnl_ohwi: dnnl_format_tag_t = dnnl_format_tag_t(22);
pub const dnnl_ihwo: dnnl_format_tag_t = dnnl_format_tag_t(26);
pub const dnnl_iohw: dnnl_format_tag_t = dnnl_format_tag_t(25);
pub const dnnl_oidhw: dnnl_format_tag_t = dnnl_format_tag_t(6);
pub const dnnl_iodhw: dnnl_format_tag_t = dnnl_format_tag_t(35);
pub const dnnl_dhwio: dnnl_format_tag_t = dnnl_format_tag_t(38);
pub const dnnl_dhwoi: dnnl_format_tag_t = dnnl_format_tag_t(37);
pub const dnnl_odhwi: dnnl_format_tag_t = dnnl_format_tag_t(33);
pub const dnnl_idhwo: dnnl_format_tag_t = dnnl_format_tag_t(36);
pub const dnnl_goiw: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_gowi: dnnl_format_tag_t = dnnl_format_tag_t(20);
pub const dnnl_wigo: dnnl_format_tag_t = dnnl_format_tag_t(29);
pub const dnnl_goihw: dnnl_format_tag_t = dnnl_format_tag_t(6);
pub const dnnl_gohwi: dnnl_format_tag_t = dnnl_format_tag_t(31);
pub const dnnl_hwigo: dnnl_format_tag_t = dnnl_format_tag_t(39);
pub const dnnl_giohw: dnnl_format_tag_t = dnnl_format_tag_t(32);
pub const dnnl_goidhw: dnnl_format_tag_t = dnnl_format_tag_t(7);
pub const dnnl_godhwi: dnnl_format_tag_t = dnnl_format_tag_t(41);
pub const dnnl_giodhw: dnnl_format_tag_t = dnnl_format_tag_t(43);
pub const dnnl_dhwigo: dnnl_format_tag_t = dnnl_format_tag_t(45);
pub const dnnl_tnc: dnnl_format_tag_t = dnnl_format_tag_t(4);
pub const dnnl_ntc: dnnl_format_tag_t = dnnl_format_tag_t(16);
pub const dnnl_ldnc: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_ldigo: dnnl_format_tag_t = dnnl_format_tag_t(6);
pub const dnnl_ldgoi: dnnl_format_tag_t = dnnl_format_tag_t(31);
pub const dnnl_ldio: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_ldoi: dnnl_format_tag_t = dnnl_format_tag_t(20);
pub const dnnl_ldgo: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_ldOi16o: dnnl_format_tag_t = dnnl_format_tag_t(666);
pub const dnnl_ldOi32o: dnnl_format_tag_t = dnnl_format_tag_t(267);
pub const dnnl_ldOI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(846);
pub const dnnl_ldOI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(268);
pub const dnnl_ldIo32i: dnnl_format_tag_t = dnnl_format_tag_t(378);
pub const dnnl_ldgOi16o: dnnl_format_tag_t = dnnl_format_tag_t(667);
pub const dnnl_ldgOI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(845);
pub const dnnl_ldgOi32o: dnnl_format_tag_t = dnnl_format_tag_t(269);
pub const dnnl_ldgOI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(270);
pub const dnnl_ldgOI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(271);
pub const dnnl_ldgOI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(519);
pub const dnnl_ldgOI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(520);
pub const dnnl_ldgIo16i: dnnl_format_tag_t = dnnl_format_tag_t(668);
pub const dnnl_ldgIo32i: dnnl_format_tag_t = dnnl_format_tag_t(379);
pub const dnnl_ldgIO32i2o: dnnl_format_tag_t = dnnl_format_tag_t(380);
pub const dnnl_nCdhw32c: dnnl_format_tag_t = dnnl_format_tag_t(127);
pub const dnnl_nCdhw16c: dnnl_format_tag_t = dnnl_format_tag_t(121);
pub const dnnl_nCdhw4c: dnnl_format_tag_t = dnnl_format_tag_t(128);
pub const dnnl_nCdhw8c: dnnl_format_tag_t = dnnl_format_tag_t(142);
pub const dnnl_nChw32c: dnnl_format_tag_t = dnnl_format_tag_t(83);
pub const dnnl_nChw16c: dnnl_format_tag_t = dnnl_format_tag_t(78);
pub const dnnl_nChw4c: dnnl_format_tag_t = dnnl_format_tag_t(84);
pub const dnnl_nChw8c: dnnl_format_tag_t = dnnl_format_tag_t(102);
pub const dnnl_nCw32c: dnnl_format_tag_t = dnnl_format_tag_t(59);
pub const dnnl_nCw16c: dnnl_format_tag_t = dnnl_format_tag_t(56);
pub const dnnl_nCw4c: dnnl_format_tag_t = dnnl_format_tag_t(60);
pub const dnnl_nCw8c: dnnl_format_tag_t = dnnl_format_tag_t(69);
pub const dnnl_NCw16n16c: dnnl_format_tag_t = dnnl_format_tag_t(53);
pub const dnnl_NCdhw16n16c: dnnl_format_tag_t = dnnl_format_tag_t(116);
pub const dnnl_NChw16n16c: dnnl_format_tag_t = dnnl_format_tag_t(75);
pub const dnnl_NCw32n16c: dnnl_format_tag_t = dnnl_format_tag_t(367);
pub const dnnl_NChw32n16c: dnnl_format_tag_t = dnnl_format_tag_t(368);
pub const dnnl_NChw16n32c: dnnl_format_tag_t = dnnl_format_tag_t(538);
pub const dnnl_NCdhw32n16c: dnnl_format_tag_t = dnnl_format_tag_t(369);
pub const dnnl_NCw32n32c: dnnl_format_tag_t = dnnl_format_tag_t(54);
pub const dnnl_NChw32n32c: dnnl_format_tag_t = dnnl_format_tag_t(77);
pub const dnnl_NCdhw32n32c: dnnl_format_tag_t = dnnl_format_tag_t(148);
pub const dnnl_OI16i16o: dnnl_format_tag_t = dnnl_format_tag_t(237);
pub const dnnl_OI16i32o: dnnl_format_tag_t = dnnl_format_tag_t(238);
pub const dnnl_OI16i48o: dnnl_format_tag_t = dnnl_format_tag_t(758);
pub const dnnl_OI16i64o: dnnl_format_tag_t = dnnl_format_tag_t(239);
pub const dnnl_OI8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(706);
pub const dnnl_OI8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(240);
pub const dnnl_OI8i24o2i: dnnl_format_tag_t = dnnl_format_tag_t(702);
pub const dnnl_OI8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(241);
pub const dnnl_OI8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(242);
pub const dnnl_OI4i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(694);
pub const dnnl_OI4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(243);
pub const dnnl_OI4i24o4i: dnnl_format_tag_t = dnnl_format_tag_t(695);
pub const dnnl_OI4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(244);
pub const dnnl_OI4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(245);
pub const dnnl_OI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(246);
pub const dnnl_OI8i32o: dnnl_format_tag_t = dnnl_format_tag_t(681);
pub const dnnl_OI8i24o: dnnl_format_tag_t = dnnl_format_tag_t(685);
pub const dnnl_OI8i16o: dnnl_format_tag_t = dnnl_format_tag_t(689);
pub const dnnl_OI8i8o: dnnl_format_tag_t = dnnl_format_tag_t(693);
pub const dnnl_IOw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(862);
pub const dnnl_IOw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(841);
pub const dnnl_IOw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(222);
pub const dnnl_IOw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(223);
pub const dnnl_OIw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(57);
pub const dnnl_OwI16i16o: dnnl_format_tag_t = dnnl_format_tag_t(776);
pub const dnnl_OIw16i32o: dnnl_format_tag_t = dnnl_format_tag_t(231);
pub const dnnl_OwI16i32o: dnnl_format_tag_t = dnnl_format_tag_t(773);
pub const dnnl_OIw16i48o: dnnl_format_tag_t = dnnl_format_tag_t(759);
pub const dnnl_OwI16i48o: dnnl_format_tag_t = dnnl_format_tag_t(770);
pub const dnnl_OIw16i64o: dnnl_format_tag_t = dnnl_format_tag_t(232);
pub const dnnl_OwI16i64o: dnnl_format_tag_t = dnnl_format_tag_t(767);
pub const dnnl_OIw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(53);
pub const dnnl_Oiw16o: dnnl_format_tag_t = dnnl_format_tag_t(52);
pub const dnnl_Oiw32o: dnnl_format_tag_t = dnnl_format_tag_t(872);
pub const dnnl_OIw4i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(696);
pub const dnnl_OwI4i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(818);
pub const dnnl_OIw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(61);
pub const dnnl_OwI4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(815);
pub const dnnl_OIw4i24o4i: dnnl_format_tag_t = dnnl_format_tag_t(697);
pub const dnnl_OwI4i24o4i: dnnl_format_tag_t = dnnl_format_tag_t(812);
pub const dnnl_OIw4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(233);
pub const dnnl_OwI4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(809);
pub const dnnl_OIw4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(234);
pub const dnnl_OwI4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(806);
pub const dnnl_OIw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(62);
pub const dnnl_OIw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(63);
pub const dnnl_OIw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(64);
pub const dnnl_OIw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(275);
pub const dnnl_OIw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(65);
pub const dnnl_OIw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(55);
pub const dnnl_Oiw4o: dnnl_format_tag_t = dnnl_format_tag_t(58);
pub const dnnl_Oiw8o: dnnl_format_tag_t = dnnl_format_tag_t(871);
pub const dnnl_OIw8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(707);
pub const dnnl_OwI8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(803);
pub const dnnl_OIw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(70);
pub const dnnl_OwI8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(800);
pub const dnnl_OIw8i24o2i: dnnl_format_tag_t = dnnl_format_tag_t(703);
pub const dnnl_OwI8i24o2i: dnnl_format_tag_t = dnnl_format_tag_t(797);
pub const dnnl_OIw8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(235);
pub const dnnl_OwI8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(794);
pub const dnnl_OIw8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(236);
pub const dnnl_OwI8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(791);
pub const dnnl_OIw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(72);
pub const dnnl_OwI8i8o: dnnl_format_tag_t = dnnl_format_tag_t(788);
pub const dnnl_OIw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(66);
pub const dnnl_IOw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(71);
pub const dnnl_OIw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(67);
pub const dnnl_OIw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(68);
pub const dnnl_Owi16o: dnnl_format_tag_t = dnnl_format_tag_t(202);
pub const dnnl_OwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(203);
pub const dnnl_OwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(204);
pub const dnnl_Iwo8i: dnnl_format_tag_t = dnnl_format_tag_t(722);
pub const dnnl_IwO8i2o: dnnl_format_tag_t = dnnl_format_tag_t(723);
pub const dnnl_IwO8i4o: dnnl_format_tag_t = dnnl_format_tag_t(746);
pub const dnnl_Iwo16i: dnnl_format_tag_t = dnnl_format_tag_t(624);
pub const dnnl_IwO16i2o: dnnl_format_tag_t = dnnl_format_tag_t(625);
pub const dnnl_IwO16i4o: dnnl_format_tag_t = dnnl_format_tag_t(626);
pub const dnnl_Iwo24i: dnnl_format_tag_t = dnnl_format_tag_t(734);
pub const dnnl_IwO24i2o: dnnl_format_tag_t = dnnl_format_tag_t(735);
pub const dnnl_IwO24i4o: dnnl_format_tag_t = dnnl_format_tag_t(752);
pub const dnnl_Owi4o: dnnl_format_tag_t = dnnl_format_tag_t(205);
pub const dnnl_Owi8o: dnnl_format_tag_t = dnnl_format_tag_t(206);
pub const dnnl_OwI8o2i: dnnl_format_tag_t = dnnl_format_tag_t(675);
pub const dnnl_OIw8i32o: dnnl_format_tag_t = dnnl_format_tag_t(682);
pub const dnnl_OwI8i32o: dnnl_format_tag_t = dnnl_format_tag_t(779);
pub const dnnl_OIw8i24o: dnnl_format_tag_t = dnnl_format_tag_t(686);
pub const dnnl_OwI8i24o: dnnl_format_tag_t = dnnl_format_tag_t(782);
pub const dnnl_OIw8i16o: dnnl_format_tag_t = dnnl_format_tag_t(690);
pub const dnnl_OwI8i16o: dnnl_format_tag_t = dnnl_format_tag_t(785);
pub const dnnl_OwI8o4i: dnnl_format_tag_t = dnnl_format_tag_t(716);
pub const dnnl_IOhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(225);
pub const dnnl_IOhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(863);
pub const dnnl_IOhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(842);
pub const dnnl_IOhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(224);
pub const dnnl_Ohwi16o: dnnl_format_tag_t = dnnl_format_tag_t(211);
pub const dnnl_OhwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(212);
pub const dnnl_OhwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(213);
pub const dnnl_Ihwo8i: dnnl_format_tag_t = dnnl_format_tag_t(724);
pub const dnnl_IhwO8i2o: dnnl_format_tag_t = dnnl_format_tag_t(725);
pub const dnnl_IhwO8i4o: dnnl_format_tag_t = dnnl_format_tag_t(747);
pub const dnnl_Ihwo16i: dnnl_format_tag_t = dnnl_format_tag_t(627);
pub const dnnl_IhwO16i2o: dnnl_format_tag_t = dnnl_format_tag_t(628);
pub const dnnl_IhwO16i4o: dnnl_format_tag_t = dnnl_format_tag_t(629);
pub const dnnl_Ihwo24i: dnnl_format_tag_t = dnnl_format_tag_t(736);
pub const dnnl_IhwO24i2o: dnnl_format_tag_t = dnnl_format_tag_t(737);
pub const dnnl_IhwO24i4o: dnnl_format_tag_t = dnnl_format_tag_t(753);
pub const dnnl_Ohwi24o: dnnl_format_tag_t = dnnl_format_tag_t(661);
pub const dnnl_Ohwi32o: dnnl_format_tag_t = dnnl_format_tag_t(214);
pub const dnnl_Ohwi4o: dnnl_format_tag_t = dnnl_format_tag_t(215);
pub const dnnl_Ohwi8o: dnnl_format_tag_t = dnnl_format_tag_t(216);
pub const dnnl_OhwI8o2i: dnnl_format_tag_t = dnnl_format_tag_t(676);
pub const dnnl_OhwI8o4i: dnnl_format_tag_t = dnnl_format_tag_t(717);
pub const dnnl_OIhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(79);
pub const dnnl_OhwI16i16o: dnnl_format_tag_t = dnnl_format_tag_t(777);
pub const dnnl_OIhw16i32o: dnnl_format_tag_t = dnnl_format_tag_t(247);
pub const dnnl_OhwI16i32o: dnnl_format_tag_t = dnnl_format_tag_t(774);
pub const dnnl_OIhw16i48o: dnnl_format_tag_t = dnnl_format_tag_t(760);
pub const dnnl_OhwI16i48o: dnnl_format_tag_t = dnnl_format_tag_t(771);
pub const dnnl_OIhw16i64o: dnnl_format_tag_t = dnnl_format_tag_t(248);
pub const dnnl_OhwI16i64o: dnnl_format_tag_t = dnnl_format_tag_t(768);
pub const dnnl_OIhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(75);
pub const dnnl_Oihw16o: dnnl_format_tag_t = dnnl_format_tag_t(73);
pub const dnnl_Oihw32o: dnnl_format_tag_t = dnnl_format_tag_t(76);
pub const dnnl_OIhw4i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(698);
pub const dnnl_OhwI4i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(819);
pub const dnnl_OIhw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(85);
pub const dnnl_OhwI4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(816);
pub const dnnl_OIhw4i24o4i: dnnl_format_tag_t = dnnl_format_tag_t(699);
pub const dnnl_OhwI4i24o4i: dnnl_format_tag_t = dnnl_format_tag_t(813);
pub const dnnl_OIhw4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(249);
pub const dnnl_OhwI4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(810);
pub const dnnl_OIhw4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(250);
pub const dnnl_OhwI4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(807);
pub const dnnl_OIhw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(86);
pub const dnnl_OIhw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(87);
pub const dnnl_OIhw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(274);
pub const dnnl_OIhw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(88);
pub const dnnl_OIhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(89);
pub const dnnl_Oihw4o: dnnl_format_tag_t = dnnl_format_tag_t(82);
pub const dnnl_Oihw8o: dnnl_format_tag_t = dnnl_format_tag_t(74);
pub const dnnl_OIhw8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(708);
pub const dnnl_OhwI8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(804);
pub const dnnl_OIhw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(104);
pub const dnnl_OhwI8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(801);
pub const dnnl_OIhw8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(251);
pub const dnnl_OhwI8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(795);
pub const dnnl_OIhw8i24o2i: dnnl_format_tag_t = dnnl_format_tag_t(704);
pub const dnnl_OhwI8i24o2i: dnnl_format_tag_t = dnnl_format_tag_t(798);
pub const dnnl_OIhw8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(252);
pub const dnnl_OhwI8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(792);
pub const dnnl_OIhw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(107);
pub const dnnl_OhwI8i8o: dnnl_format_tag_t = dnnl_format_tag_t(789);
pub const dnnl_OIhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(98);
pub const dnnl_OIhw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(99);
pub const dnnl_IOhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(106);
pub const dnnl_OIhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(100);
pub const dnnl_OIhw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(101);
pub const dnnl_Owhi16o: dnnl_format_tag_t = dnnl_format_tag_t(221);
pub const dnnl_OIhw8i32o: dnnl_format_tag_t = dnnl_format_tag_t(683);
pub const dnnl_OhwI8i32o: dnnl_format_tag_t = dnnl_format_tag_t(780);
pub const dnnl_OIhw8i24o: dnnl_format_tag_t = dnnl_format_tag_t(687);
pub const dnnl_OhwI8i24o: dnnl_format_tag_t = dnnl_format_tag_t(783);
pub const dnnl_OIhw8i16o: dnnl_format_tag_t = dnnl_format_tag_t(691);
pub const dnnl_OhwI8i16o: dnnl_format_tag_t = dnnl_format_tag_t(786);
pub const dnnl_Odhwi16o: dnnl_format_tag_t = dnnl_format_tag_t(217);
pub const dnnl_OdhwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(218);
pub const dnnl_OdhwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(273);
pub const dnnl_Idhwo8i: dnnl_format_tag_t = dnnl_format_tag_t(726);
pub const dnnl_IdhwO8i2o: dnnl_format_tag_t = dnnl_format_tag_t(727);
pub const dnnl_IdhwO8i4o: dnnl_format_tag_t = dnnl_format_tag_t(748);
pub const dnnl_Idhwo16i: dnnl_format_tag_t = dnnl_format_tag_t(630);
pub const dnnl_IdhwO16i2o: dnnl_format_tag_t = dnnl_format_tag_t(631);
pub const dnnl_IdhwO16i4o: dnnl_format_tag_t = dnnl_format_tag_t(632);
pub const dnnl_Idhwo24i: dnnl_format_tag_t = dnnl_format_tag_t(738);
pub const dnnl_IdhwO24i2o: dnnl_format_tag_t = dnnl_format_tag_t(739);
pub const dnnl_IdhwO24i4o: dnnl_format_tag_t = dnnl_format_tag_t(754);
pub const dnnl_Odhwi4o: dnnl_format_tag_t = dnnl_format_tag_t(219);
pub const dnnl_Odhwi8o: dnnl_format_tag_t = dnnl_format_tag_t(220);
pub const dnnl_OdhwI8o2i: dnnl_format_tag_t = dnnl_format_tag_t(677);
pub const dnnl_OdhwI8o4i: dnnl_format_tag_t = dnnl_format_tag_t(718);
pub const dnnl_Odwhi16o: dnnl_format_tag_t = dnnl_format_tag_t(517);
pub const dnnl_OIdhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(122);
pub const dnnl_OdhwI16i16o: dnnl_format_tag_t = dnnl_format_tag_t(778);
pub const dnnl_OIdhw16i32o: dnnl_format_tag_t = dnnl_format_tag_t(257);
pub const dnnl_OdhwI16i32o: dnnl_format_tag_t = dnnl_format_tag_t(775);
pub const dnnl_OIdhw16i48o: dnnl_format_tag_t = dnnl_format_tag_t(761);
pub const dnnl_OdhwI16i48o: dnnl_format_tag_t = dnnl_format_tag_t(772);
pub const dnnl_OIdhw16i64o: dnnl_format_tag_t = dnnl_format_tag_t(258);
pub const dnnl_OdhwI16i64o: dnnl_format_tag_t = dnnl_format_tag_t(769);
pub const dnnl_OIdhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(116);
pub const dnnl_Oidhw16o: dnnl_format_tag_t = dnnl_format_tag_t(114);
pub const dnnl_Oidhw32o: dnnl_format_tag_t = dnnl_format_tag_t(115);
pub const dnnl_OIdhw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(129);
pub const dnnl_OIdhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(130);
pub const dnnl_Oidhw4o: dnnl_format_tag_t = dnnl_format_tag_t(126);
pub const dnnl_Oidhw8o: dnnl_format_tag_t = dnnl_format_tag_t(138);
pub const dnnl_OIdhw8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(709);
pub const dnnl_OdhwI8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(805);
pub const dnnl_OIdhw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(143);
pub const dnnl_OdhwI8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(802);
pub const dnnl_OIdhw8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(259);
pub const dnnl_OdhwI8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(796);
pub const dnnl_OIdhw8i24o2i: dnnl_format_tag_t = dnnl_format_tag_t(705);
pub const dnnl_OdhwI8i24o2i: dnnl_format_tag_t = dnnl_format_tag_t(799);
pub const dnnl_OIdhw8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(260);
pub const dnnl_OdhwI8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(793);
pub const dnnl_OIdhw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(147);
pub const dnnl_OdhwI8i8o: dnnl_format_tag_t = dnnl_format_tag_t(790);
pub const dnnl_OIdhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(111);
pub const dnnl_IOdhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(117);
pub const dnnl_OIdhw4i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(700);
pub const dnnl_OdhwI4i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(820);
pub const dnnl_OIdhw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(119);
pub const dnnl_OdhwI4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(817);
pub const dnnl_OIdhw4i24o4i: dnnl_format_tag_t = dnnl_format_tag_t(701);
pub const dnnl_OdhwI4i24o4i: dnnl_format_tag_t = dnnl_format_tag_t(814);
pub const dnnl_OIdhw4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(253);
pub const dnnl_OdhwI4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(811);
pub const dnnl_OIdhw4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(254);
pub const dnnl_OdhwI4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(808);
pub const dnnl_OIdhw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(255);
pub const dnnl_OIdhw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(256);
pub const dnnl_OIdhw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(120);
pub const dnnl_OIdhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(139);
pub const dnnl_OIdhw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(140);
pub const dnnl_IOdhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(141);
pub const dnnl_OIdhw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(153);
pub const dnnl_IOdhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(864);
pub const dnnl_IOdhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(843);
pub const dnnl_IOdhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(229);
pub const dnnl_OIdhw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(515);
pub const dnnl_OIdhw8i32o: dnnl_format_tag_t = dnnl_format_tag_t(684);
pub const dnnl_OdhwI8i32o: dnnl_format_tag_t = dnnl_format_tag_t(781);
pub const dnnl_OIdhw8i24o: dnnl_format_tag_t = dnnl_format_tag_t(688);
pub const dnnl_OdhwI8i24o: dnnl_format_tag_t = dnnl_format_tag_t(784);
pub const dnnl_OIdhw8i16o: dnnl_format_tag_t = dnnl_format_tag_t(692);
pub const dnnl_OdhwI8i16o: dnnl_format_tag_t = dnnl_format_tag_t(787);
pub const dnnl_Goiw16g: dnnl_format_tag_t = dnnl_format_tag_t(73);
pub const dnnl_Goiw8g: dnnl_format_tag_t = dnnl_format_tag_t(74);
pub const dnnl_Goiw4g: dnnl_format_tag_t = dnnl_format_tag_t(82);
pub const dnnl_gIOw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(859);
pub const dnnl_gIOw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(839);
pub const dnnl_gIOw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(207);
pub const dnnl_gIOw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(208);
pub const dnnl_gOIw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(81);
pub const dnnl_gOIw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(80);
pub const dnnl_gOiw16o: dnnl_format_tag_t = dnnl_format_tag_t(78);
pub const dnnl_gOiw32o: dnnl_format_tag_t = dnnl_format_tag_t(83);
pub const dnnl_gOIw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(92);
pub const dnnl_gOIw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(93);
pub const dnnl_gOIw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(94);
pub const dnnl_gOIw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(95);
pub const dnnl_gOIw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(276);
pub const dnnl_gOIw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(96);
pub const dnnl_gOIw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(97);
pub const dnnl_gOiw4o: dnnl_format_tag_t = dnnl_format_tag_t(84);
pub const dnnl_gOiw8o: dnnl_format_tag_t = dnnl_format_tag_t(102);
pub const dnnl_gOIw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(110);
pub const dnnl_gOIw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(113);
pub const dnnl_gOIw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(105);
pub const dnnl_gIOw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(112);
pub const dnnl_gOIw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(108);
pub const dnnl_gOIw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(109);
pub const dnnl_gOwi16o: dnnl_format_tag_t = dnnl_format_tag_t(183);
pub const dnnl_gOwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(184);
pub const dnnl_gOwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(185);
pub const dnnl_gIwo8i: dnnl_format_tag_t = dnnl_format_tag_t(728);
pub const dnnl_gIwO8i2o: dnnl_format_tag_t = dnnl_format_tag_t(729);
pub const dnnl_gIwO8i4o: dnnl_format_tag_t = dnnl_format_tag_t(749);
pub const dnnl_gIwo16i: dnnl_format_tag_t = dnnl_format_tag_t(633);
pub const dnnl_gIwO16i2o: dnnl_format_tag_t = dnnl_format_tag_t(634);
pub const dnnl_gIwO16i4o: dnnl_format_tag_t = dnnl_format_tag_t(635);
pub const dnnl_gIwo24i: dnnl_format_tag_t = dnnl_format_tag_t(740);
pub const dnnl_gIwO24i2o: dnnl_format_tag_t = dnnl_format_tag_t(741);
pub const dnnl_gIwO24i4o: dnnl_format_tag_t = dnnl_format_tag_t(755);
pub const dnnl_gOwi4o: dnnl_format_tag_t = dnnl_format_tag_t(186);
pub const dnnl_gOwi8o: dnnl_format_tag_t = dnnl_format_tag_t(187);
pub const dnnl_gOwI8o2i: dnnl_format_tag_t = dnnl_format_tag_t(678);
pub const dnnl_gOwI8o4i: dnnl_format_tag_t = dnnl_format_tag_t(719);
pub const dnnl_Goiw32g: dnnl_format_tag_t = dnnl_format_tag_t(76);
pub const dnnl_gOIw2i4o2i: dnnl_format_tag_t = dnnl_format_tag_t(90);
pub const dnnl_gOIw2o4i2o: dnnl_format_tag_t = dnnl_format_tag_t(118);
pub const dnnl_gOIw4i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(103);
pub const dnnl_gOIw4o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(91);
pub const dnnl_goIw4i: dnnl_format_tag_t = dnnl_format_tag_t(533);
pub const dnnl_goIw32i: dnnl_format_tag_t = dnnl_format_tag_t(378);
pub const dnnl_gIOhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(210);
pub const dnnl_gIOhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(860);
pub const dnnl_gIOhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(840);
pub const dnnl_gIOhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(209);
pub const dnnl_gOhwi16o: dnnl_format_tag_t = dnnl_format_tag_t(188);
pub const dnnl_gOhwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(189);
pub const dnnl_gOhwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(190);
pub const dnnl_gIhwo8i: dnnl_format_tag_t = dnnl_format_tag_t(730);
pub const dnnl_gIhwO8i2o: dnnl_format_tag_t = dnnl_format_tag_t(731);
pub const dnnl_gIhwO8i4o: dnnl_format_tag_t = dnnl_format_tag_t(750);
pub const dnnl_gIhwo16i: dnnl_format_tag_t = dnnl_format_tag_t(636);
pub const dnnl_gIhwO16i2o: dnnl_format_tag_t = dnnl_format_tag_t(637);
pub const dnnl_gIhwO16i4o: dnnl_format_tag_t = dnnl_format_tag_t(638);
pub const dnnl_gIhwo24i: dnnl_format_tag_t = dnnl_format_tag_t(742);
pub const dnnl_gIhwO24i2o: dnnl_format_tag_t = dnnl_format_tag_t(743);
pub const dnnl_gIhwO24i4o: dnnl_format_tag_t = dnnl_format_tag_t(756);
pub const dnnl_gOhwi32o: dnnl_format_tag_t = dnnl_format_tag_t(191);
pub const dnnl_gOhwi24o: dnnl_format_tag_t = dnnl_format_tag_t(664);
pub const dnnl_gOhwI24o2i: dnnl_format_tag_t = dnnl_format_tag_t(673);
pub const dnnl_gOhwI24o4i: dnnl_format_tag_t = dnnl_format_tag_t(714);
pub const dnnl_gOhwi4o: dnnl_format_tag_t = dnnl_format_tag_t(192);
pub const dnnl_gOhwi8o: dnnl_format_tag_t = dnnl_format_tag_t(193);
pub const dnnl_gOhwI8o2i: dnnl_format_tag_t = dnnl_format_tag_t(679);
pub const dnnl_gOhwI8o4i: dnnl_format_tag_t = dnnl_format_tag_t(720);
pub const dnnl_Goihw16g: dnnl_format_tag_t = dnnl_format_tag_t(114);
pub const dnnl_gOIhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(124);
pub const dnnl_gOIhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(123);
pub const dnnl_gOihw16o: dnnl_format_tag_t = dnnl_format_tag_t(121);
pub const dnnl_gOihw32o: dnnl_format_tag_t = dnnl_format_tag_t(127);
pub const dnnl_gOIhw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(125);
pub const dnnl_gOIhw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(134);
pub const dnnl_gOIhw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(135);
pub const dnnl_gOIhw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(136);
pub const dnnl_gOIhw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(277);
pub const dnnl_gOIhw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(137);
pub const dnnl_gOIhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(131);
pub const dnnl_gOihw4o: dnnl_format_tag_t = dnnl_format_tag_t(128);
pub const dnnl_gOihw8o: dnnl_format_tag_t = dnnl_format_tag_t(142);
pub const dnnl_Goihw8g: dnnl_format_tag_t = dnnl_format_tag_t(138);
pub const dnnl_Goihw4g: dnnl_format_tag_t = dnnl_format_tag_t(126);
pub const dnnl_gOIhw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(161);
pub const dnnl_gOIhw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(162);
pub const dnnl_gOIhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(144);
pub const dnnl_gIOhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(146);
pub const dnnl_gOIhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(149);
pub const dnnl_gOIhw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(150);
pub const dnnl_Goihw32g: dnnl_format_tag_t = dnnl_format_tag_t(115);
pub const dnnl_gOwhi16o: dnnl_format_tag_t = dnnl_format_tag_t(201);
pub const dnnl_goIhw4i: dnnl_format_tag_t = dnnl_format_tag_t(534);
pub const dnnl_goIhw32i: dnnl_format_tag_t = dnnl_format_tag_t(536);
pub const dnnl_OIw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(151);
pub const dnnl_OIhw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(152);
pub const dnnl_IOw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(154);
pub const dnnl_IOhw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(155);
pub const dnnl_IOdhw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(156);
pub const dnnl_OIhw2o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(157);
pub const dnnl_gOIw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(158);
pub const dnnl_gOIhw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(159);
pub const dnnl_gOIdhw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(179);
pub const dnnl_gIOw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(226);
pub const dnnl_gIOhw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(227);
pub const dnnl_gIOdhw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(228);
pub const dnnl_gOIhw2o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(160);
pub const dnnl_gOIhw2i4o2i: dnnl_format_tag_t = dnnl_format_tag_t(132);
pub const dnnl_gOIhw2o4i2o: dnnl_format_tag_t = dnnl_format_tag_t(163);
pub const dnnl_gOIhw4i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(145);
pub const dnnl_gOIhw4o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(133);
pub const dnnl_gIOdhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(196);
pub const dnnl_gIOdhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(861);
pub const dnnl_gIOdhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(844);
pub const dnnl_gIOdhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(230);
pub const dnnl_gOdhwi16o: dnnl_format_tag_t = dnnl_format_tag_t(194);
pub const dnnl_gOdhwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(195);
pub const dnnl_gOdhwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(272);
pub const dnnl_gIdhwo8i: dnnl_format_tag_t = dnnl_format_tag_t(732);
pub const dnnl_gIdhwO8i2o: dnnl_format_tag_t = dnnl_format_tag_t(733);
pub const dnnl_gIdhwO8i4o: dnnl_format_tag_t = dnnl_format_tag_t(751);
pub const dnnl_gIdhwo16i: dnnl_format_tag_t = dnnl_format_tag_t(639);
pub const dnnl_gIdhwO16i2o: dnnl_format_tag_t = dnnl_format_tag_t(640);
pub const dnnl_gIdhwO16i4o: dnnl_format_tag_t = dnnl_format_tag_t(641);
pub const dnnl_gIdhwo24i: dnnl_format_tag_t = dnnl_format_tag_t(744);
pub const dnnl_gIdhwO24i2o: dnnl_format_tag_t = dnnl_format_tag_t(745);
pub const dnnl_gIdhwO24i4o: dnnl_format_tag_t = dnnl_format_tag_t(757);
pub const dnnl_gOdhwi4o: dnnl_format_tag_t = dnnl_format_tag_t(197);
pub const dnnl_gOdhwi8o: dnnl_format_tag_t = dnnl_format_tag_t(198);
pub const dnnl_gOdhwI8o2i: dnnl_format_tag_t = dnnl_format_tag_t(680);
pub const dnnl_gOdhwI8o4i: dnnl_format_tag_t = dnnl_format_tag_t(721);
pub const dnnl_gOdwhi16o: dnnl_format_tag_t = dnnl_format_tag_t(518);
pub const dnnl_gOIdhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(166);
pub const dnnl_gOIdhw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(167);
pub const dnnl_gOIdhw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(261);
pub const dnnl_gOIdhw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(168);
pub const dnnl_gOIdhw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(262);
pub const dnnl_gOIdhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(165);
pub const dnnl_gOIdhw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(516);
pub const dnnl_gOidhw16o: dnnl_format_tag_t = dnnl_format_tag_t(164);
pub const dnnl_gOidhw32o: dnnl_format_tag_t = dnnl_format_tag_t(874);
pub const dnnl_gOIdhw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(172);
pub const dnnl_gOIdhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(173);
pub const dnnl_gOidhw4o: dnnl_format_tag_t = dnnl_format_tag_t(171);
pub const dnnl_gOidhw8o: dnnl_format_tag_t = dnnl_format_tag_t(873);
pub const dnnl_gOIdhw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(178);
pub const dnnl_gOIdhw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(182);
pub const dnnl_gOIdhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(180);
pub const dnnl_gIOdhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(181);
pub const dnnl_gOIdhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(176);
pub const dnnl_gOIdhw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(177);
pub const dnnl_Goidhw16g: dnnl_format_tag_t = dnnl_format_tag_t(199);
pub const dnnl_Goidhw32g: dnnl_format_tag_t = dnnl_format_tag_t(200);
pub const dnnl_gOIdhw2i4o2i: dnnl_format_tag_t = dnnl_format_tag_t(174);
pub const dnnl_gOIdhw4i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(169);
pub const dnnl_gOIdhw2o4i2o: dnnl_format_tag_t = dnnl_format_tag_t(170);
pub const dnnl_gOIdhw4o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(175);
pub const dnnl_goIdhw4i: dnnl_format_tag_t = dnnl_format_tag_t(535);
pub const dnnl_goIdhw32i: dnnl_format_tag_t = dnnl_format_tag_t(537);
pub const dnnl_Owi24o: dnnl_format_tag_t = dnnl_format_tag_t(660);
pub const dnnl_OwI24o2i: dnnl_format_tag_t = dnnl_format_tag_t(669);
pub const dnnl_OwI24o4i: dnnl_format_tag_t = dnnl_format_tag_t(710);
pub const dnnl_Owi32o: dnnl_format_tag_t = dnnl_format_tag_t(278);
pub const dnnl_OwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(279);
pub const dnnl_OwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(280);
pub const dnnl_Owi48o: dnnl_format_tag_t = dnnl_format_tag_t(281);
pub const dnnl_OwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(282);
pub const dnnl_OwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(283);
pub const dnnl_Owi64o: dnnl_format_tag_t = dnnl_format_tag_t(284);
pub const dnnl_OwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(285);
pub const dnnl_OwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(286);
pub const dnnl_Iwo32i: dnnl_format_tag_t = dnnl_format_tag_t(570);
pub const dnnl_IwO32i2o: dnnl_format_tag_t = dnnl_format_tag_t(571);
pub const dnnl_IwO32i4o: dnnl_format_tag_t = dnnl_format_tag_t(572);
pub const dnnl_Iwo48i: dnnl_format_tag_t = dnnl_format_tag_t(573);
pub const dnnl_IwO48i2o: dnnl_format_tag_t = dnnl_format_tag_t(574);
pub const dnnl_IwO48i4o: dnnl_format_tag_t = dnnl_format_tag_t(575);
pub const dnnl_Iwo64i: dnnl_format_tag_t = dnnl_format_tag_t(576);
pub const dnnl_IwO64i2o: dnnl_format_tag_t = dnnl_format_tag_t(577);
pub const dnnl_IwO64i4o: dnnl_format_tag_t = dnnl_format_tag_t(578);
pub const dnnl_wIo2i: dnnl_format_tag_t = dnnl_format_tag_t(287);
pub const dnnl_wIo4i: dnnl_format_tag_t = dnnl_format_tag_t(288);
pub const dnnl_gOwi24o: dnnl_format_tag_t = dnnl_format_tag_t(663);
pub const dnnl_gOwI24o2i: dnnl_format_tag_t = dnnl_format_tag_t(672);
pub const dnnl_gOwI24o4i: dnnl_format_tag_t = dnnl_format_tag_t(713);
pub const dnnl_gOwi32o: dnnl_format_tag_t = dnnl_format_tag_t(289);
pub const dnnl_gOwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(290);
pub const dnnl_gOwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(291);
pub const dnnl_gOwi48o: dnnl_format_tag_t = dnnl_format_tag_t(292);
pub const dnnl_gOwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(293);
pub const dnnl_gOwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(294);
pub const dnnl_gOwi64o: dnnl_format_tag_t = dnnl_format_tag_t(295);
pub const dnnl_gOwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(296);
pub const dnnl_gOwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(297);
pub const dnnl_gIwo32i: dnnl_format_tag_t = dnnl_format_tag_t(579);
pub const dnnl_gIwO32i2o: dnnl_format_tag_t = dnnl_format_tag_t(580);
pub const dnnl_gIwO32i4o: dnnl_format_tag_t = dnnl_format_tag_t(581);
pub const dnnl_gIwo48i: dnnl_format_tag_t = dnnl_format_tag_t(582);
pub const dnnl_gIwO48i2o: dnnl_format_tag_t = dnnl_format_tag_t(583);
pub const dnnl_gIwO48i4o: dnnl_format_tag_t = dnnl_format_tag_t(584);
pub const dnnl_gIwo64i: dnnl_format_tag_t = dnnl_format_tag_t(585);
pub const dnnl_gIwO64i2o: dnnl_format_tag_t = dnnl_format_tag_t(586);
pub const dnnl_gIwO64i4o: dnnl_format_tag_t = dnnl_format_tag_t(587);
pub const dnnl_gwio: dnnl_format_tag_t = dnnl_format_tag_t(24);
pub const dnnl_gwIo2i: dnnl_format_tag_t = dnnl_format_tag_t(298);
pub const dnnl_gwIo4i: dnnl_format_tag_t = dnnl_format_tag_t(299);
pub const dnnl_OhwI24o: dnnl_format_tag_t = dnnl_format_tag_t(661);
pub const dnnl_OhwI24o2i: dnnl_format_tag_t = dnnl_format_tag_t(670);
pub const dnnl_OhwI24o4i: dnnl_format_tag_t = dnnl_format_tag_t(711);
pub const dnnl_OhwI32o: dnnl_format_tag_t = dnnl_format_tag_t(214);
pub const dnnl_OhwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(300);
pub const dnnl_OhwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(301);
pub const dnnl_Ohwi48o: dnnl_format_tag_t = dnnl_format_tag_t(302);
pub const dnnl_OhwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(303);
pub const dnnl_OhwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(304);
pub const dnnl_Ohwi64o: dnnl_format_tag_t = dnnl_format_tag_t(305);
pub const dnnl_OhwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(306);
pub const dnnl_OhwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(307);
pub const dnnl_Ihwo32i: dnnl_format_tag_t = dnnl_format_tag_t(642);
pub const dnnl_IhwO32i2o: dnnl_format_tag_t = dnnl_format_tag_t(643);
pub const dnnl_IhwO32i4o: dnnl_format_tag_t = dnnl_format_tag_t(644);
pub const dnnl_Ihwo48i: dnnl_format_tag_t = dnnl_format_tag_t(645);
pub const dnnl_IhwO48i2o: dnnl_format_tag_t = dnnl_format_tag_t(646);
pub const dnnl_IhwO48i4o: dnnl_format_tag_t = dnnl_format_tag_t(647);
pub const dnnl_Ihwo64i: dnnl_format_tag_t = dnnl_format_tag_t(648);
pub const dnnl_IhwO64i2o: dnnl_format_tag_t = dnnl_format_tag_t(649);
pub const dnnl_IhwO64i4o: dnnl_format_tag_t = dnnl_format_tag_t(650);
pub const dnnl_hwIo2i: dnnl_format_tag_t = dnnl_format_tag_t(308);
pub const dnnl_hwIo4i: dnnl_format_tag_t = dnnl_format_tag_t(309);
pub const dnnl_gOhwI24o: dnnl_format_tag_t = dnnl_format_tag_t(664);
pub const dnnl_gOhwI32o: dnnl_format_tag_t = dnnl_format_tag_t(191);
pub const dnnl_gOhwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(310);
pub const dnnl_gOhwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(311);
pub const dnnl_gOhwi48o: dnnl_format_tag_t = dnnl_format_tag_t(312);
pub const dnnl_gOhwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(313);
pub const dnnl_gOhwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(314);
pub const dnnl_gOhwi64o: dnnl_format_tag_t = dnnl_format_tag_t(315);
pub const dnnl_gOhwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(316);
pub const dnnl_gOhwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(317);
pub const dnnl_gIhwo32i: dnnl_format_tag_t = dnnl_format_tag_t(651);
pub const dnnl_gIhwO32i2o: dnnl_format_tag_t = dnnl_format_tag_t(652);
pub const dnnl_gIhwO32i4o: dnnl_format_tag_t = dnnl_format_tag_t(653);
pub const dnnl_gIhwo48i: dnnl_format_tag_t = dnnl_format_tag_t(654);
pub const dnnl_gIhwO48i2o: dnnl_format_tag_t = dnnl_format_tag_t(655);
pub const dnnl_gIhwO48i4o: dnnl_format_tag_t = dnnl_format_tag_t(656);
pub const dnnl_gIhwo64i: dnnl_format_tag_t = dnnl_format_tag_t(657);
pub const dnnl_gIhwO64i2o: dnnl_format_tag_t = dnnl_format_tag_t(658);
pub const dnnl_gIhwO64i4o: dnnl_format_tag_t = dnnl_format_tag_t(659);
pub const dnnl_ghwio: dnnl_format_tag_t = dnnl_format_tag_t(34);
pub const dnnl_ghwIo2i: dnnl_format_tag_t = dnnl_format_tag_t(318);
pub const dnnl_ghwIo4i: dnnl_format_tag_t = dnnl_format_tag_t(319);
pub const dnnl_Odhwi24o: dnnl_format_tag_t = dnnl_format_tag_t(662);
pub const dnnl_OdhwI24o2i: dnnl_format_tag_t = dnnl_format_tag_t(671);
pub const dnnl_OdhwI24o4i: dnnl_format_tag_t = dnnl_format_tag_t(712);
pub const dnnl_Odhwi32o: dnnl_format_tag_t = dnnl_format_tag_t(320);
pub const dnnl_OdhwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(321);
pub const dnnl_OdhwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(322);
pub const dnnl_Odhwi48o: dnnl_format_tag_t = dnnl_format_tag_t(323);
pub const dnnl_OdhwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(324);
pub const dnnl_OdhwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(325);
pub const dnnl_Odhwi64o: dnnl_format_tag_t = dnnl_format_tag_t(326);
pub const dnnl_OdhwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(327);
pub const dnnl_OdhwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(328);
pub const dnnl_Idhwo32i: dnnl_format_tag_t = dnnl_format_tag_t(561);
pub const dnnl_IdhwO32i2o: dnnl_format_tag_t = dnnl_format_tag_t(562);
pub const dnnl_IdhwO32i4o: dnnl_format_tag_t = dnnl_format_tag_t(563);
pub const dnnl_Idhwo48i: dnnl_format_tag_t = dnnl_format_tag_t(564);
pub const dnnl_IdhwO48i2o: dnnl_format_tag_t = dnnl_format_tag_t(565);
pub const dnnl_IdhwO48i4o: dnnl_format_tag_t = dnnl_format_tag_t(566);
pub const dnnl_Idhwo64i: dnnl_format_tag_t = dnnl_format_tag_t(567);
pub const dnnl_IdhwO64i2o: dnnl_format_tag_t = dnnl_format_tag_t(568);
pub const dnnl_IdhwO64i4o: dnnl_format_tag_t = dnnl_format_tag_t(569);
pub const dnnl_dhwIo2i: dnnl_format_tag_t = dnnl_format_tag_t(329);
pub const dnnl_dhwIo4i: dnnl_format_tag_t = dnnl_format_tag_t(330);
pub const dnnl_gOdhwi24o: dnnl_format_tag_t = dnnl_format_tag_t(665);
pub const dnnl_gOdhwI24o2i: dnnl_format_tag_t = dnnl_format_tag_t(674);
pub const dnnl_gOdhwI24o4i: dnnl_format_tag_t = dnnl_format_tag_t(715);
pub const dnnl_gOdhwi32o: dnnl_format_tag_t = dnnl_format_tag_t(331);
pub const dnnl_gOdhwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(332);
pub const dnnl_gOdhwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(333);
pub const dnnl_gOdhwi48o: dnnl_format_tag_t = dnnl_format_tag_t(334);
pub const dnnl_gOdhwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(335);
pub const dnnl_gOdhwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(336);
pub const dnnl_gOdhwi64o: dnnl_format_tag_t = dnnl_format_tag_t(337);
pub const dnnl_gOdhwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(338);
pub const dnnl_gOdhwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(339);
pub const dnnl_gIdhwo32i: dnnl_format_tag_t = dnnl_format_tag_t(552);
pub const dnnl_gIdhwO32i2o: dnnl_format_tag_t = dnnl_format_tag_t(553);
pub const dnnl_gIdhwO32i4o: dnnl_format_tag_t = dnnl_format_tag_t(554);
pub const dnnl_gIdhwo48i: dnnl_format_tag_t = dnnl_format_tag_t(555);
pub const dnnl_gIdhwO48i2o: dnnl_format_tag_t = dnnl_format_tag_t(556);
pub const dnnl_gIdhwO48i4o: dnnl_format_tag_t = dnnl_format_tag_t(557);
pub const dnnl_gIdhwo64i: dnnl_format_tag_t = dnnl_format_tag_t(558);
pub const dnnl_gIdhwO64i2o: dnnl_format_tag_t = dnnl_format_tag_t(559);
pub const dnnl_gIdhwO64i4o: dnnl_format_tag_t = dnnl_format_tag_t(560);
pub const dnnl_gdhwio: dnnl_format_tag_t = dnnl_format_tag_t(44);
pub const dnnl_gdhwIo2i: dnnl_format_tag_t = dnnl_format_tag_t(340);
pub const dnnl_gdhwIo4i: dnnl_format_tag_t = dnnl_format_tag_t(341);
pub const dnnl_OI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(342);
pub const dnnl_OI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(343);
pub const dnnl_OI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(344);
pub const dnnl_OI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(345);
pub const dnnl_OI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(346);
pub const dnnl_OI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(347);
pub const dnnl_OI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(348);
pub const dnnl_OIw16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(349);
pub const dnnl_OIw16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(350);
pub const dnnl_OIw16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(351);
pub const dnnl_OIw16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(352);
pub const dnnl_OIw16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(353);
pub const dnnl_OIw16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(354);
pub const dnnl_OIhw16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(355);
pub const dnnl_OIhw16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(356);
pub const dnnl_OIhw16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(357);
pub const dnnl_OIhw16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(358);
pub const dnnl_OIhw16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(359);
pub const dnnl_OIhw16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(360);
pub const dnnl_OIdhw16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(361);
pub const dnnl_OIdhw16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(362);
pub const dnnl_OIdhw16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(363);
pub const dnnl_OIdhw16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(364);
pub const dnnl_OIdhw16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(365);
pub const dnnl_OIdhw16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(366);
pub const dnnl_OwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(393);
pub const dnnl_OwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(394);
pub const dnnl_OhwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(395);
pub const dnnl_OhwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(396);
pub const dnnl_OdhwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(397);
pub const dnnl_OdhwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(399);
pub const dnnl_IwO16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(588);
pub const dnnl_IwO16o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(589);
pub const dnnl_IhwO16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(590);
pub const dnnl_IhwO16o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(591);
pub const dnnl_IdhwO16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(592);
pub const dnnl_IdhwO16o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(593);
pub const dnnl_gOwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(406);
pub const dnnl_gOwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(407);
pub const dnnl_gOhwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(390);
pub const dnnl_gOhwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(391);
pub const dnnl_gOdhwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(392);
pub const dnnl_gOdhwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(398);
pub const dnnl_gIwO16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(594);
pub const dnnl_gIwO16o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(595);
pub const dnnl_gIhwO16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(596);
pub const dnnl_gIhwO16o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(597);
pub const dnnl_gIdhwO16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(598);
pub const dnnl_gIdhwO16o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(599);
pub const dnnl_OwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(400);
pub const dnnl_OwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(401);
pub const dnnl_OwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(402);
pub const dnnl_OwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(403);
pub const dnnl_OwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(404);
pub const dnnl_OwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(405);
pub const dnnl_IwO16o32i2o: dnnl_format_tag_t = dnnl_format_tag_t(600);
pub const dnnl_IwO16o32i4o: dnnl_format_tag_t = dnnl_format_tag_t(601);
pub const dnnl_IwO16o48i2o: dnnl_format_tag_t = dnnl_format_tag_t(602);
pub const dnnl_IwO16o48i4o: dnnl_format_tag_t = dnnl_format_tag_t(603);
pub const dnnl_IwO16o64i2o: dnnl_format_tag_t = dnnl_format_tag_t(604);
pub const dnnl_IwO16o64i4o: dnnl_format_tag_t = dnnl_format_tag_t(605);
pub const dnnl_gOwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(408);
pub const dnnl_gOwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(409);
pub const dnnl_gOwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(410);
pub const dnnl_gOwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(411);
pub const dnnl_gOwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(412);
pub const dnnl_gOwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(413);
pub const dnnl_gIwO16o32i2o: dnnl_format_tag_t = dnnl_format_tag_t(606);
pub const dnnl_gIwO16o32i4o: dnnl_format_tag_t = dnnl_format_tag_t(607);
pub const dnnl_gIwO16o48i2o: dnnl_format_tag_t = dnnl_format_tag_t(608);
pub const dnnl_gIwO16o48i4o: dnnl_format_tag_t = dnnl_format_tag_t(609);
pub const dnnl_gIwO16o64i2o: dnnl_format_tag_t = dnnl_format_tag_t(610);
pub const dnnl_gIwO16o64i4o: dnnl_format_tag_t = dnnl_format_tag_t(611);
pub const dnnl_OhwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(414);
pub const dnnl_OhwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(415);
pub const dnnl_OhwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(416);
pub const dnnl_OhwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(417);
pub const dnnl_OhwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(418);
pub const dnnl_OhwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(419);
pub const dnnl_IhwO16o32i2o: dnnl_format_tag_t = dnnl_format_tag_t(612);
pub const dnnl_IhwO16o32i4o: dnnl_format_tag_t = dnnl_format_tag_t(613);
pub const dnnl_IhwO16o48i2o: dnnl_format_tag_t = dnnl_format_tag_t(614);
pub const dnnl_IhwO16o48i4o: dnnl_format_tag_t = dnnl_format_tag_t(615);
pub const dnnl_IhwO16o64i2o: dnnl_format_tag_t = dnnl_format_tag_t(616);
pub const dnnl_IhwO16o64i4o: dnnl_format_tag_t = dnnl_format_tag_t(617);
pub const dnnl_gOhwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(420);
pub const dnnl_gOhwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(421);
pub const dnnl_gOhwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(422);
pub const dnnl_gOhwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(423);
pub const dnnl_gOhwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(424);
pub const dnnl_gOhwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(425);
pub const dnnl_gIhwO16o32i2o: dnnl_format_tag_t = dnnl_format_tag_t(618);
pub const dnnl_gIhwO16o32i4o: dnnl_format_tag_t = dnnl_format_tag_t(619);
pub const dnnl_gIhwO16o48i2o: dnnl_format_tag_t = dnnl_format_tag_t(620);
pub const dnnl_gIhwO16o48i4o: dnnl_format_tag_t = dnnl_format_tag_t(621);
pub const dnnl_gIhwO16o64i2o: dnnl_format_tag_t = dnnl_format_tag_t(622);
pub const dnnl_gIhwO16o64i4o: dnnl_format_tag_t = dnnl_format_tag_t(623);
pub const dnnl_OdhwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(426);
pub const dnnl_OdhwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(427);
pub const dnnl_OdhwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(428);
pub const dnnl_OdhwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(429);
pub const dnnl_OdhwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(430);
pub const dnnl_OdhwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(431);
pub const dnnl_IdhwO16o32i2o: dnnl_format_tag_t = dnnl_format_tag_t(546);
pub const dnnl_IdhwO16o32i4o: dnnl_format_tag_t = dnnl_format_tag_t(547);
pub const dnnl_IdhwO16o48i2o: dnnl_format_tag_t = dnnl_format_tag_t(548);
pub const dnnl_IdhwO16o48i4o: dnnl_format_tag_t = dnnl_format_tag_t(549);
pub const dnnl_IdhwO16o64i2o: dnnl_format_tag_t = dnnl_format_tag_t(550);
pub const dnnl_IdhwO16o64i4o: dnnl_format_tag_t = dnnl_format_tag_t(551);
pub const dnnl_gOdhwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(432);
pub const dnnl_gOdhwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(433);
pub const dnnl_gOdhwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(434);
pub const dnnl_gOdhwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(435);
pub const dnnl_gOdhwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(436);
pub const dnnl_gOdhwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(437);
pub const dnnl_gIdhwO16o32i2o: dnnl_format_tag_t = dnnl_format_tag_t(540);
pub const dnnl_gIdhwO16o32i4o: dnnl_format_tag_t = dnnl_format_tag_t(541);
pub const dnnl_gIdhwO16o48i2o: dnnl_format_tag_t = dnnl_format_tag_t(542);
pub const dnnl_gIdhwO16o48i4o: dnnl_format_tag_t = dnnl_format_tag_t(543);
pub const dnnl_gIdhwO16o64i2o: dnnl_format_tag_t = dnnl_format_tag_t(544);
pub const dnnl_gIdhwO16o64i4o: dnnl_format_tag_t = dnnl_format_tag_t(545);
pub const dnnl_hwioG16g: dnnl_format_tag_t = dnnl_format_tag_t(438);
pub const dnnl_hwioG8g: dnnl_format_tag_t = dnnl_format_tag_t(539);
pub const dnnl_hwioG4g: dnnl_format_tag_t = dnnl_format_tag_t(850);
pub const dnnl_dhwioG16g: dnnl_format_tag_t = dnnl_format_tag_t(765);
pub const dnnl_dhwioG8g: dnnl_format_tag_t = dnnl_format_tag_t(766);
pub const dnnl_dhwioG4g: dnnl_format_tag_t = dnnl_format_tag_t(851);
pub const dnnl_NCdhw40n16c: dnnl_format_tag_t = dnnl_format_tag_t(444);
pub const dnnl_NCw40n16c: dnnl_format_tag_t = dnnl_format_tag_t(372);
pub const dnnl_NChw40n16c: dnnl_format_tag_t = dnnl_format_tag_t(376);
pub const dnnl_NCw40n32c: dnnl_format_tag_t = dnnl_format_tag_t(373);
pub const dnnl_NChw40n32c: dnnl_format_tag_t = dnnl_format_tag_t(377);
pub const dnnl_NCdhw40n32c: dnnl_format_tag_t = dnnl_format_tag_t(445);
pub const dnnl_OIdhw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(447);
pub const dnnl_OIhw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(448);
pub const dnnl_OIw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(449);
pub const dnnl_gOIdhw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(450);
pub const dnnl_gOIhw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(451);
pub const dnnl_gOIw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(452);
pub const dnnl_IOdhw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(453);
pub const dnnl_IOhw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(454);
pub const dnnl_IOw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(455);
pub const dnnl_gIOdhw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(456);
pub const dnnl_gIOhw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(457);
pub const dnnl_gIOw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(458);
pub const dnnl_NCw2c32n8c: dnnl_format_tag_t = dnnl_format_tag_t(474);
pub const dnnl_NChw2c32n8c: dnnl_format_tag_t = dnnl_format_tag_t(478);
pub const dnnl_NCdhw2c32n8c: dnnl_format_tag_t = dnnl_format_tag_t(483);
pub const dnnl_OIw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(469);
pub const dnnl_OIhw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(470);
pub const dnnl_OIdhw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(471);
pub const dnnl_OIw2o8i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(472);
pub const dnnl_OIw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(473);
pub const dnnl_IOw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(490);
pub const dnnl_IOw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(493);
pub const dnnl_OIhw2o8i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(475);
pub const dnnl_OIhw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(476);
pub const dnnl_IOhw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(489);
pub const dnnl_IOhw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(492);
pub const dnnl_OIdhw2o8i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(480);
pub const dnnl_OIdhw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(481);
pub const dnnl_IOdhw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(488);
pub const dnnl_IOdhw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(491);
pub const dnnl_gOIw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(485);
pub const dnnl_gIOw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(477);
pub const dnnl_gIOhw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(494);
pub const dnnl_gIOdhw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(495);
pub const dnnl_gOIhw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(486);
pub const dnnl_gOIdhw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(487);
pub const dnnl_gOIw2o8i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(497);
pub const dnnl_gOIhw2o8i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(498);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_format_tag_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_format_tag_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_format_tag_undef",
                1 => "dnnl_format_tag_any",
                2 => "dnnl_a",
                3 => "dnnl_ab",
                4 => "dnnl_abc",
                5 => "dnnl_abcd",
                6 => "dnnl_abcde",
                7 => "dnnl_abcdef",
                8 => "dnnl_abcdefg",
                9 => "dnnl_abcdefgh",
                10 => "dnnl_abcdefghi",
                11 => "dnnl_abcdefghij",
                12 => "dnnl_abcdefghijk",
                13 => "dnnl_abcdefghijkl",
                14 => "dnnl_ba",
                15 => "dnnl_acb",
                16 => "dnnl_bac",
                17 => "dnnl_bca",
                18 => "dnnl_cab",
                19 => "dnnl_cba",
                20 => "dnnl_abdc",
                21 => "dnnl_acbd",
                22 => "dnnl_acdb",
                23 => "dnnl_adbc",
                24 => "dnnl_adcb",
                25 => "dnnl_bacd",
                26 => "dnnl_bcda",
                27 => "dnnl_cdab",
                28 => "dnnl_cdba",
                29 => "dnnl_dcab",
                30 => "dnnl_abced",
                31 => "dnnl_abdec",
                32 => "dnnl_acbde",
                33 => "dnnl_acdeb",
                34 => "dnnl_adecb",
                35 => "dnnl_bacde",
                36 => "dnnl_bcdea",
                37 => "dnnl_cdeab",
                38 => "dnnl_cdeba",
                39 => "dnnl_decab",
                40 => "dnnl_abcdfe",
                41 => "dnnl_abdefc",
                42 => "dnnl_abdfce",
                43 => "dnnl_acbdef",
                44 => "dnnl_adefcb",
                45 => "dnnl_defcab",
                46 => "dnnl_abcdegf",
                47 => "dnnl_abcdefhg",
                48 => "dnnl_abcdefgih",
                49 => "dnnl_abcdefghji",
                50 => "dnnl_abcdefghikj",
                51 => "dnnl_abcdefghijlk",
                52 => "dnnl_Abc16a",
                53 => "dnnl_ABc16a16b",
                54 => "dnnl_ABc32a32b",
                55 => "dnnl_ABc4a4b",
                56 => "dnnl_aBc16b",
                57 => "dnnl_ABc16b16a",
                58 => "dnnl_Abc4a",
                59 => "dnnl_aBc32b",
                60 => "dnnl_aBc4b",
                61 => "dnnl_ABc4b16a4b",
                62 => "dnnl_ABc2b8a4b",
                63 => "dnnl_ABc16b16a4b",
                64 => "dnnl_ABc16b16a2b",
                65 => "dnnl_ABc4b4a",
                66 => "dnnl_ABc8a16b2a",
                67 => "dnnl_ABc8a8b",
                68 => "dnnl_ABc8a4b",
                69 => "dnnl_aBc8b",
                70 => "dnnl_ABc8b16a2b",
                71 => "dnnl_BAc8a16b2a",
                72 => "dnnl_ABc8b8a",
                73 => "dnnl_Abcd16a",
                74 => "dnnl_Abcd8a",
                75 => "dnnl_ABcd16a16b",
                76 => "dnnl_Abcd32a",
                77 => "dnnl_ABcd32a32b",
                78 => "dnnl_aBcd16b",
                79 => "dnnl_ABcd16b16a",
                80 => "dnnl_aBCd16b16c",
                81 => "dnnl_aBCd16c16b",
                82 => "dnnl_Abcd4a",
                83 => "dnnl_aBcd32b",
                84 => "dnnl_aBcd4b",
                85 => "dnnl_ABcd4b16a4b",
                86 => "dnnl_ABcd16b16a4b",
                87 => "dnnl_ABcd16b16a2b",
                88 => "dnnl_ABcd4b4a",
                89 => "dnnl_ABcd4a4b",
                90 => "dnnl_aBCd2c4b2c",
                91 => "dnnl_aBCd4b8c2b",
                92 => "dnnl_aBCd4c16b4c",
                93 => "dnnl_aBCd2c8b4c",
                94 => "dnnl_aBCd16c16b4c",
                95 => "dnnl_aBCd16c16b2c",
                96 => "dnnl_aBCd4c4b",
                97 => "dnnl_aBCd4b4c",
                98 => "dnnl_ABcd8a16b2a",
                99 => "dnnl_ABcd2b8a4b",
                100 => "dnnl_ABcd8a8b",
                101 => "dnnl_ABcd8a4b",
                102 => "dnnl_aBcd8b",
                103 => "dnnl_aBCd4c8b2c",
                104 => "dnnl_ABcd8b16a2b",
                105 => "dnnl_aBCd8b16c2b",
                106 => "dnnl_BAcd8a16b2a",
                107 => "dnnl_ABcd8b8a",
                108 => "dnnl_aBCd8b8c",
                109 => "dnnl_aBCd8b4c",
                110 => "dnnl_aBCd8c16b2c",
                111 => "dnnl_ABcde8a16b2a",
                112 => "dnnl_aCBd8b16c2b",
                113 => "dnnl_aBCd8c8b",
                114 => "dnnl_Abcde16a",
                115 => "dnnl_Abcde32a",
                116 => "dnnl_ABcde16a16b",
                117 => "dnnl_BAcde8a16b2a",
                118 => "dnnl_aBCd2b4c2b",
                119 => "dnnl_ABcde4b16a4b",
                120 => "dnnl_ABcde2b8a4b",
                121 => "dnnl_aBcde16b",
                122 => "dnnl_ABcde16b16a",
                123 => "dnnl_aBCde16b16c",
                124 => "dnnl_aBCde16c16b",
                125 => "dnnl_aBCde2c8b4c",
                126 => "dnnl_Abcde4a",
                127 => "dnnl_aBcde32b",
                128 => "dnnl_aBcde4b",
                129 => "dnnl_ABcde4b4a",
                130 => "dnnl_ABcde4a4b",
                131 => "dnnl_aBCde4b4c",
                132 => "dnnl_aBCde2c4b2c",
                133 => "dnnl_aBCde4b8c2b",
                134 => "dnnl_aBCde4c16b4c",
                135 => "dnnl_aBCde16c16b4c",
                136 => "dnnl_aBCde16c16b2c",
                137 => "dnnl_aBCde4c4b",
                138 => "dnnl_Abcde8a",
                139 => "dnnl_ABcde8a8b",
                140 => "dnnl_ABcde8a4b",
                141 => "dnnl_BAcde16b16a",
                142 => "dnnl_aBcde8b",
                143 => "dnnl_ABcde8b16a2b",
                144 => "dnnl_aBCde8b16c2b",
                145 => "dnnl_aBCde4c8b2c",
                146 => "dnnl_aCBde8b16c2b",
                147 => "dnnl_ABcde8b8a",
                148 => "dnnl_ABcde32a32b",
                149 => "dnnl_aBCde8b8c",
                150 => "dnnl_aBCde8b4c",
                151 => "dnnl_ABc4a8b8a4b",
                152 => "dnnl_ABcd4a8b8a4b",
                153 => "dnnl_ABcde4a8b8a4b",
                154 => "dnnl_BAc4b8a8b4a",
                155 => "dnnl_BAcd4b8a8b4a",
                156 => "dnnl_BAcde4b8a8b4a",
                157 => "dnnl_ABcd2a8b8a2b",
                158 => "dnnl_aBCd4b8c8b4c",
                159 => "dnnl_aBCde4b8c8b4c",
                160 => "dnnl_aBCde2b8c8b2c",
                161 => "dnnl_aBCde8c16b2c",
                162 => "dnnl_aBCde8c8b",
                163 => "dnnl_aBCde2b4c2b",
                164 => "dnnl_aBcdef16b",
                165 => "dnnl_aBCdef16b16c",
                166 => "dnnl_aBCdef16c16b",
                167 => "dnnl_aBCdef4c16b4c",
                168 => "dnnl_aBCdef2c8b4c",
                169 => "dnnl_aBCdef4c8b2c",
                170 => "dnnl_aBCdef2b4c2b",
                171 => "dnnl_aBcdef4b",
                172 => "dnnl_aBCdef4c4b",
                173 => "dnnl_aBCdef4b4c",
                174 => "dnnl_aBCdef2c4b2c",
                175 => "dnnl_aBCdef4b8c2b",
                176 => "dnnl_aBCdef8b8c",
                177 => "dnnl_aBCdef8b4c",
                178 => "dnnl_aBCdef8c16b2c",
                179 => "dnnl_aBCdef4b8c8b4c",
                180 => "dnnl_aBCdef8b16c2b",
                181 => "dnnl_aCBdef8b16c2b",
                182 => "dnnl_aBCdef8c8b",
                183 => "dnnl_aBdc16b",
                184 => "dnnl_aBdC16b2c",
                185 => "dnnl_aBdC16b4c",
                186 => "dnnl_aBdc4b",
                187 => "dnnl_aBdc8b",
                188 => "dnnl_aBdec16b",
                189 => "dnnl_aBdeC16b2c",
                190 => "dnnl_aBdeC16b4c",
                191 => "dnnl_aBdec32b",
                192 => "dnnl_aBdec4b",
                193 => "dnnl_aBdec8b",
                194 => "dnnl_aBdefc16b",
                195 => "dnnl_aBdefC16b2c",
                196 => "dnnl_aCBdef16c16b",
                197 => "dnnl_aBdefc4b",
                198 => "dnnl_aBdefc8b",
                199 => "dnnl_Abcdef16a",
                200 => "dnnl_Abcdef32a",
                201 => "dnnl_aBedc16b",
                202 => "dnnl_Acb16a",
                203 => "dnnl_AcB16a2b",
                204 => "dnnl_AcB16a4b",
                205 => "dnnl_Acb4a",
                206 => "dnnl_Acb8a",
                207 => "dnnl_aCBd16b16c",
                208 => "dnnl_aCBd16c16b",
                209 => "dnnl_aCBde16b16c",
                210 => "dnnl_aCBde16c16b",
                211 => "dnnl_Acdb16a",
                212 => "dnnl_AcdB16a2b",
                213 => "dnnl_AcdB16a4b",
                214 => "dnnl_Acdb32a",
                215 => "dnnl_Acdb4a",
                216 => "dnnl_Acdb8a",
                217 => "dnnl_Acdeb16a",
                218 => "dnnl_AcdeB16a2b",
                219 => "dnnl_Acdeb4a",
                220 => "dnnl_Acdeb8a",
                221 => "dnnl_Adcb16a",
                222 => "dnnl_BAc16a16b",
                223 => "dnnl_BAc16b16a",
                224 => "dnnl_BAcd16a16b",
                225 => "dnnl_BAcd16b16a",
                226 => "dnnl_aCBd4c8b8c4b",
                227 => "dnnl_aCBde4c8b8c4b",
                228 => "dnnl_aCBdef4c8b8c4b",
                229 => "dnnl_BAcde16a16b",
                230 => "dnnl_aCBdef16b16c",
                231 => "dnnl_ABc16b32a",
                232 => "dnnl_ABc16b64a",
                233 => "dnnl_ABc4b32a4b",
                234 => "dnnl_ABc4b64a4b",
                235 => "dnnl_ABc8b32a2b",
                236 => "dnnl_ABc8b64a2b",
                237 => "dnnl_AB16b16a",
                238 => "dnnl_AB16b32a",
                239 => "dnnl_AB16b64a",
                240 => "dnnl_AB8b16a2b",
                241 => "dnnl_AB8b32a2b",
                242 => "dnnl_AB8b64a2b",
                243 => "dnnl_AB4b16a4b",
                244 => "dnnl_AB4b32a4b",
                245 => "dnnl_AB4b64a4b",
                246 => "dnnl_AB16b16a4b",
                247 => "dnnl_ABcd16b32a",
                248 => "dnnl_ABcd16b64a",
                249 => "dnnl_ABcd4b32a4b",
                250 => "dnnl_ABcd4b64a4b",
                251 => "dnnl_ABcd8b32a2b",
                252 => "dnnl_ABcd8b64a2b",
                253 => "dnnl_ABcde4b32a4b",
                254 => "dnnl_ABcde4b64a4b",
                255 => "dnnl_ABcde16b16a4b",
                256 => "dnnl_ABcde16b16a2b",
                257 => "dnnl_ABcde16b32a",
                258 => "dnnl_ABcde16b64a",
                259 => "dnnl_ABcde8b32a2b",
                260 => "dnnl_ABcde8b64a2b",
                261 => "dnnl_aBCdef16c16b4c",
                262 => "dnnl_aBCdef16c16b2c",
                263 => "dnnl_AB32a32b8a4b",
                264 => "dnnl_AB8a4b",
                265 => "dnnl_AB32a32b8a2b",
                266 => "dnnl_AB8a2b",
                267 => "dnnl_abDc32d",
                268 => "dnnl_abDC32d4c",
                269 => "dnnl_abdEc32e",
                270 => "dnnl_abdEC32e2c",
                271 => "dnnl_abdEC32e4c",
                272 => "dnnl_aBdefC16b4c",
                273 => "dnnl_AcdeB16a4b",
                274 => "dnnl_ABcd16a16b2a",
                275 => "dnnl_ABc16a16b2a",
                276 => "dnnl_aBCd16b16c2b",
                277 => "dnnl_aBCde16b16c2b",
                278 => "dnnl_Acb32a",
                279 => "dnnl_AcB32a2b",
                280 => "dnnl_AcB32a4b",
                281 => "dnnl_Acb48a",
                282 => "dnnl_AcB48a2b",
                283 => "dnnl_AcB48a4b",
                284 => "dnnl_Acb64a",
                285 => "dnnl_AcB64a2b",
                286 => "dnnl_AcB64a4b",
                287 => "dnnl_cBa2b",
                288 => "dnnl_cBa4b",
                289 => "dnnl_aBdc32b",
                290 => "dnnl_aBdC32b2c",
                291 => "dnnl_aBdC32b4c",
                292 => "dnnl_aBdc48b",
                293 => "dnnl_aBdC48b2c",
                294 => "dnnl_aBdC48b4c",
                295 => "dnnl_aBdc64b",
                296 => "dnnl_aBdC64b2c",
                297 => "dnnl_aBdC64b4c",
                298 => "dnnl_adCb2c",
                299 => "dnnl_adCb4c",
                300 => "dnnl_AcdB32a2b",
                301 => "dnnl_AcdB32a4b",
                302 => "dnnl_Acdb48a",
                303 => "dnnl_AcdB48a2b",
                304 => "dnnl_AcdB48a4b",
                305 => "dnnl_Acdb64a",
                306 => "dnnl_AcdB64a2b",
                307 => "dnnl_AcdB64a4b",
                308 => "dnnl_cdBa2b",
                309 => "dnnl_cdBa4b",
                310 => "dnnl_aBdeC32b2c",
                311 => "dnnl_aBdeC32b4c",
                312 => "dnnl_aBdec48b",
                313 => "dnnl_aBdeC48b2c",
                314 => "dnnl_aBdeC48b4c",
                315 => "dnnl_aBdec64b",
                316 => "dnnl_aBdeC64b2c",
                317 => "dnnl_aBdeC64b4c",
                318 => "dnnl_adeCb2c",
                319 => "dnnl_adeCb4c",
                320 => "dnnl_Acdeb32a",
                321 => "dnnl_AcdeB32a2b",
                322 => "dnnl_AcdeB32a4b",
                323 => "dnnl_Acdeb48a",
                324 => "dnnl_AcdeB48a2b",
                325 => "dnnl_AcdeB48a4b",
                326 => "dnnl_Acdeb64a",
                327 => "dnnl_AcdeB64a2b",
                328 => "dnnl_AcdeB64a4b",
                329 => "dnnl_cdeBa2b",
                330 => "dnnl_cdeBa4b",
                331 => "dnnl_aBdefc32b",
                332 => "dnnl_aBdefC32b2c",
                333 => "dnnl_aBdefC32b4c",
                334 => "dnnl_aBdefc48b",
                335 => "dnnl_aBdefC48b2c",
                336 => "dnnl_aBdefC48b4c",
                337 => "dnnl_aBdefc64b",
                338 => "dnnl_aBdefC64b2c",
                339 => "dnnl_aBdefC64b4c",
                340 => "dnnl_adefCb2c",
                341 => "dnnl_adefCb4c",
                342 => "dnnl_AB16b32a4b",
                343 => "dnnl_AB16b48a4b",
                344 => "dnnl_AB16b64a4b",
                345 => "dnnl_AB16b16a2b",
                346 => "dnnl_AB16b32a2b",
                347 => "dnnl_AB16b48a2b",
                348 => "dnnl_AB16b64a2b",
                349 => "dnnl_ABc16b32a4b",
                350 => "dnnl_ABc16b48a4b",
                351 => "dnnl_ABc16b64a4b",
                352 => "dnnl_ABc16b32a2b",
                353 => "dnnl_ABc16b48a2b",
                354 => "dnnl_ABc16b64a2b",
                355 => "dnnl_ABcd16b32a4b",
                356 => "dnnl_ABcd16b48a4b",
                357 => "dnnl_ABcd16b64a4b",
                358 => "dnnl_ABcd16b32a2b",
                359 => "dnnl_ABcd16b48a2b",
                360 => "dnnl_ABcd16b64a2b",
                361 => "dnnl_ABcde16b32a4b",
                362 => "dnnl_ABcde16b48a4b",
                363 => "dnnl_ABcde16b64a4b",
                364 => "dnnl_ABcde16b32a2b",
                365 => "dnnl_ABcde16b48a2b",
                366 => "dnnl_ABcde16b64a2b",
                367 => "dnnl_ABc32a16b",
                368 => "dnnl_ABcd32a16b",
                369 => "dnnl_ABcde32a16b",
                370 => "dnnl_AB48a16b",
                371 => "dnnl_AB48a32b",
                372 => "dnnl_ABc40a16b",
                373 => "dnnl_ABc40a32b",
                374 => "dnnl_aBC48b16c",
                375 => "dnnl_aBC48b32c",
                376 => "dnnl_ABcd40a16b",
                377 => "dnnl_ABcd40a32b",
                378 => "dnnl_abCd32c",
                379 => "dnnl_abdCe32c",
                380 => "dnnl_abdCE32c2e",
                381 => "dnnl_BA16a16b2a",
                382 => "dnnl_BA16a32b2a",
                383 => "dnnl_BA16a48b2a",
                384 => "dnnl_BA16a64b2a",
                385 => "dnnl_BA16a16b4a",
                386 => "dnnl_BA16a32b4a",
                387 => "dnnl_BA16a48b4a",
                388 => "dnnl_BA16a64b4a",
                389 => "dnnl_ABcd8a2b",
                390 => "dnnl_aBdeC16c16b2c",
                391 => "dnnl_aBdeC16c16b4c",
                392 => "dnnl_aBdefC16c16b2c",
                393 => "dnnl_AcB16b16a2b",
                394 => "dnnl_AcB16b16a4b",
                395 => "dnnl_AcdB16b16a2b",
                396 => "dnnl_AcdB16b16a4b",
                397 => "dnnl_AcdeB16b16a2b",
                398 => "dnnl_aBdefC16c16b4c",
                399 => "dnnl_AcdeB16b16a4b",
                400 => "dnnl_AcB16b32a2b",
                401 => "dnnl_AcB16b32a4b",
                402 => "dnnl_AcB16b48a2b",
                403 => "dnnl_AcB16b48a4b",
                404 => "dnnl_AcB16b64a2b",
                405 => "dnnl_AcB16b64a4b",
                406 => "dnnl_aBdC16c16b2c",
                407 => "dnnl_aBdC16c16b4c",
                408 => "dnnl_aBdC16c32b2c",
                409 => "dnnl_aBdC16c32b4c",
                410 => "dnnl_aBdC16c48b2c",
                411 => "dnnl_aBdC16c48b4c",
                412 => "dnnl_aBdC16c64b2c",
                413 => "dnnl_aBdC16c64b4c",
                414 => "dnnl_AcdB16b32a2b",
                415 => "dnnl_AcdB16b32a4b",
                416 => "dnnl_AcdB16b48a2b",
                417 => "dnnl_AcdB16b48a4b",
                418 => "dnnl_AcdB16b64a2b",
                419 => "dnnl_AcdB16b64a4b",
                420 => "dnnl_aBdeC16c32b2c",
                421 => "dnnl_aBdeC16c32b4c",
                422 => "dnnl_aBdeC16c48b2c",
                423 => "dnnl_aBdeC16c48b4c",
                424 => "dnnl_aBdeC16c64b2c",
                425 => "dnnl_aBdeC16c64b4c",
                426 => "dnnl_AcdeB16b32a2b",
                427 => "dnnl_AcdeB16b32a4b",
                428 => "dnnl_AcdeB16b48a2b",
                429 => "dnnl_AcdeB16b48a4b",
                430 => "dnnl_AcdeB16b64a2b",
                431 => "dnnl_AcdeB16b64a4b",
                432 => "dnnl_aBdefC16c32b2c",
                433 => "dnnl_aBdefC16c32b4c",
                434 => "dnnl_aBdefC16c48b2c",
                435 => "dnnl_aBdefC16c48b4c",
                436 => "dnnl_aBdefC16c64b2c",
                437 => "dnnl_aBdefC16c64b4c",
                438 => "dnnl_decbA16a",
                439 => "dnnl_ABc4a2b",
                440 => "dnnl_ABc8a2b",
                441 => "dnnl_aBCd8b2c",
                442 => "dnnl_ABcde4a2b",
                443 => "dnnl_ABcde8a2b",
                444 => "dnnl_ABcde40a16b",
                445 => "dnnl_ABcde40a32b",
                446 => "dnnl_aBCde8b2c",
                447 => "dnnl_ABcde4a8b8a2b",
                448 => "dnnl_ABcd4a8b8a2b",
                449 => "dnnl_ABc4a8b8a2b",
                450 => "dnnl_aBCdef4b8c8b2c",
                451 => "dnnl_aBCde4b8c8b2c",
                452 => "dnnl_aBCd4b8c8b2c",
                453 => "dnnl_BAcde4b8a8b2a",
                454 => "dnnl_BAcd4b8a8b2a",
                455 => "dnnl_BAc4b8a8b2a",
                456 => "dnnl_aCBdef4c8b8c2b",
                457 => "dnnl_aCBde4c8b8c2b",
                458 => "dnnl_aCBd4c8b8c2b",
                459 => "dnnl_aBCdef8b2c",
                460 => "dnnl_AB32a16b",
                461 => "dnnl_AB32a32b",
                462 => "dnnl_BA4b8a8b2a",
                463 => "dnnl_BA4b8a8b4a",
                464 => "dnnl_aBC32b16c",
                465 => "dnnl_aBC32b32c",
                466 => "dnnl_aCB4c8b8c2b",
                467 => "dnnl_aCB4c8b8c4b",
                468 => "dnnl_ABcd4a2b",
                469 => "dnnl_ABc2b8a16b4a",
                470 => "dnnl_ABcd2b8a16b4a",
                471 => "dnnl_ABcde2b8a16b4a",
                472 => "dnnl_ABc2a8b16a4b",
                473 => "dnnl_ABc2a8b16a2b",
                474 => "dnnl_ABc2b32a8b",
                475 => "dnnl_ABcd2a8b16a4b",
                476 => "dnnl_ABcd2a8b16a2b",
                477 => "dnnl_aCBd2c8b16c2b",
                478 => "dnnl_ABcd2b32a8b",
                479 => "dnnl_aBCd2c8b16c2b",
                480 => "dnnl_ABcde2a8b16a4b",
                481 => "dnnl_ABcde2a8b16a2b",
                482 => "dnnl_aCBde2c8b16c2b",
                483 => "dnnl_ABcde2b32a8b",
                484 => "dnnl_aBC2b8c16b2c",
                485 => "dnnl_aBCd2b8c16b2c",
                486 => "dnnl_aBCde2b8c16b2c",
                487 => "dnnl_aBCdef2b8c16b2c",
                488 => "dnnl_BAcde2b8a16b4a",
                489 => "dnnl_BAcd2b8a16b4a",
                490 => "dnnl_BAc2b8a16b4a",
                491 => "dnnl_BAcde2b8a16b2a",
                492 => "dnnl_BAcd2b8a16b2a",
                493 => "dnnl_BAc2b8a16b2a",
                494 => "dnnl_aBCde2c8b16c2b",
                495 => "dnnl_aBCdef2c8b16c2b",
                496 => "dnnl_aCBdef2c8b16c2b",
                497 => "dnnl_aBCd2b8c16b4c",
                498 => "dnnl_aBCde2b8c16b4c",
                499 => "dnnl_BA4b8a16b2a",
                500 => "dnnl_BA4b8a16b4a",
                501 => "dnnl_aCB4c8b16c2b",
                502 => "dnnl_aCB4c8b16c4b",
                503 => "dnnl_BA16a16b",
                504 => "dnnl_BA16a32b",
                505 => "dnnl_BA16a48b",
                506 => "dnnl_BA16a64b",
                507 => "dnnl_aCB16c2b",
                508 => "dnnl_aCB16c4b",
                509 => "dnnl_BA16b2a",
                510 => "dnnl_BA16b4a",
                511 => "dnnl_aBC16b16c",
                512 => "dnnl_aBC16b32c",
                513 => "dnnl_AB16a16b",
                514 => "dnnl_AB16a32b",
                515 => "dnnl_ABcde16a16b2a",
                516 => "dnnl_aBCdef16b16c2b",
                517 => "dnnl_Acedb16a",
                518 => "dnnl_aBdfec16b",
                519 => "dnnl_abdEC64e2c",
                520 => "dnnl_abdEC64e4c",
                521 => "dnnl_aCB16b16c",
                522 => "dnnl_aCB16b32c",
                523 => "dnnl_aCB16b48c",
                524 => "dnnl_aCB16b64c",
                525 => "dnnl_aCB16b16c2b",
                526 => "dnnl_aCB16b32c2b",
                527 => "dnnl_aCB16b48c2b",
                528 => "dnnl_aCB16b64c2b",
                529 => "dnnl_aCB16b16c4b",
                530 => "dnnl_aCB16b32c4b",
                531 => "dnnl_aCB16b48c4b",
                532 => "dnnl_aCB16b64c4b",
                533 => "dnnl_abCd4c",
                534 => "dnnl_abCde4c",
                535 => "dnnl_abCdef4c",
                536 => "dnnl_abCde32c",
                537 => "dnnl_abCdef32c",
                538 => "dnnl_ABcd16a32b",
                539 => "dnnl_decbA8a",
                540 => "dnnl_aCdefB16b32c2b",
                541 => "dnnl_aCdefB16b32c4b",
                542 => "dnnl_aCdefB16b48c2b",
                543 => "dnnl_aCdefB16b48c4b",
                544 => "dnnl_aCdefB16b64c2b",
                545 => "dnnl_aCdefB16b64c4b",
                546 => "dnnl_BcdeA16a32b2a",
                547 => "dnnl_BcdeA16a32b4a",
                548 => "dnnl_BcdeA16a48b2a",
                549 => "dnnl_BcdeA16a48b4a",
                550 => "dnnl_BcdeA16a64b2a",
                551 => "dnnl_BcdeA16a64b4a",
                552 => "dnnl_aCdefb32c",
                553 => "dnnl_aCdefB32c2b",
                554 => "dnnl_aCdefB32c4b",
                555 => "dnnl_aCdefb48c",
                556 => "dnnl_aCdefB48c2b",
                557 => "dnnl_aCdefB48c4b",
                558 => "dnnl_aCdefb64c",
                559 => "dnnl_aCdefB64c2b",
                560 => "dnnl_aCdefB64c4b",
                561 => "dnnl_Bcdea32b",
                562 => "dnnl_BcdeA32b2a",
                563 => "dnnl_BcdeA32b4a",
                564 => "dnnl_Bcdea48b",
                565 => "dnnl_BcdeA48b2a",
                566 => "dnnl_BcdeA48b4a",
                567 => "dnnl_Bcdea64b",
                568 => "dnnl_BcdeA64b2a",
                569 => "dnnl_BcdeA64b4a",
                570 => "dnnl_Bca32b",
                571 => "dnnl_BcA32b2a",
                572 => "dnnl_BcA32b4a",
                573 => "dnnl_Bca48b",
                574 => "dnnl_BcA48b2a",
                575 => "dnnl_BcA48b4a",
                576 => "dnnl_Bca64b",
                577 => "dnnl_BcA64b2a",
                578 => "dnnl_BcA64b4a",
                579 => "dnnl_aCdb32c",
                580 => "dnnl_aCdB32c2b",
                581 => "dnnl_aCdB32c4b",
                582 => "dnnl_aCdb48c",
                583 => "dnnl_aCdB48c2b",
                584 => "dnnl_aCdB48c4b",
                585 => "dnnl_aCdb64c",
                586 => "dnnl_aCdB64c2b",
                587 => "dnnl_aCdB64c4b",
                588 => "dnnl_BcA16a16b2a",
                589 => "dnnl_BcA16a16b4a",
                590 => "dnnl_BcdA16a16b2a",
                591 => "dnnl_BcdA16a16b4a",
                592 => "dnnl_BcdeA16a16b2a",
                593 => "dnnl_BcdeA16a16b4a",
                594 => "dnnl_aCdB16b16c2b",
                595 => "dnnl_aCdB16b16c4b",
                596 => "dnnl_aCdeB16b16c2b",
                597 => "dnnl_aCdeB16b16c4b",
                598 => "dnnl_aCdefB16b16c2b",
                599 => "dnnl_aCdefB16b16c4b",
                600 => "dnnl_BcA16a32b2a",
                601 => "dnnl_BcA16a32b4a",
                602 => "dnnl_BcA16a48b2a",
                603 => "dnnl_BcA16a48b4a",
                604 => "dnnl_BcA16a64b2a",
                605 => "dnnl_BcA16a64b4a",
                606 => "dnnl_aCdB16b32c2b",
                607 => "dnnl_aCdB16b32c4b",
                608 => "dnnl_aCdB16b48c2b",
                609 => "dnnl_aCdB16b48c4b",
                610 => "dnnl_aCdB16b64c2b",
                611 => "dnnl_aCdB16b64c4b",
                612 => "dnnl_BcdA16a32b2a",
                613 => "dnnl_BcdA16a32b4a",
                614 => "dnnl_BcdA16a48b2a",
                615 => "dnnl_BcdA16a48b4a",
                616 => "dnnl_BcdA16a64b2a",
                617 => "dnnl_BcdA16a64b4a",
                618 => "dnnl_aCdeB16b32c2b",
                619 => "dnnl_aCdeB16b32c4b",
                620 => "dnnl_aCdeB16b48c2b",
                621 => "dnnl_aCdeB16b48c4b",
                622 => "dnnl_aCdeB16b64c2b",
                623 => "dnnl_aCdeB16b64c4b",
                624 => "dnnl_Bca16b",
                625 => "dnnl_BcA16b2a",
                626 => "dnnl_BcA16b4a",
                627 => "dnnl_Bcda16b",
                628 => "dnnl_BcdA16b2a",
                629 => "dnnl_BcdA16b4a",
                630 => "dnnl_Bcdea16b",
                631 => "dnnl_BcdeA16b2a",
                632 => "dnnl_BcdeA16b4a",
                633 => "dnnl_aCdb16c",
                634 => "dnnl_aCdB16c2b",
                635 => "dnnl_aCdB16c4b",
                636 => "dnnl_aCdeb16c",
                637 => "dnnl_aCdeB16c2b",
                638 => "dnnl_aCdeB16c4b",
                639 => "dnnl_aCdefb16c",
                640 => "dnnl_aCdefB16c2b",
                641 => "dnnl_aCdefB16c4b",
                642 => "dnnl_Bcda32b",
                643 => "dnnl_BcdA32b2a",
                644 => "dnnl_BcdA32b4a",
                645 => "dnnl_Bcda48b",
                646 => "dnnl_BcdA48b2a",
                647 => "dnnl_BcdA48b4a",
                648 => "dnnl_Bcda64b",
                649 => "dnnl_BcdA64b2a",
                650 => "dnnl_BcdA64b4a",
                651 => "dnnl_aCdeb32c",
                652 => "dnnl_aCdeB32c2b",
                653 => "dnnl_aCdeB32c4b",
                654 => "dnnl_aCdeb48c",
                655 => "dnnl_aCdeB48c2b",
                656 => "dnnl_aCdeB48c4b",
                657 => "dnnl_aCdeb64c",
                658 => "dnnl_aCdeB64c2b",
                659 => "dnnl_aCdeB64c4b",
                660 => "dnnl_Acb24a",
                661 => "dnnl_Acdb24a",
                662 => "dnnl_Acdeb24a",
                663 => "dnnl_aBdc24b",
                664 => "dnnl_aBdec24b",
                665 => "dnnl_aBdefc24b",
                666 => "dnnl_abDc16d",
                667 => "dnnl_abdEc16e",
                668 => "dnnl_abdCe16c",
                669 => "dnnl_AcB24a2b",
                670 => "dnnl_AcdB24a2b",
                671 => "dnnl_AcdeB24a2b",
                672 => "dnnl_aBdC24b2c",
                673 => "dnnl_aBdeC24b2c",
                674 => "dnnl_aBdefC24b2c",
                675 => "dnnl_AcB8a2b",
                676 => "dnnl_AcdB8a2b",
                677 => "dnnl_AcdeB8a2b",
                678 => "dnnl_aBdC8b2c",
                679 => "dnnl_aBdeC8b2c",
                680 => "dnnl_aBdefC8b2c",
                681 => "dnnl_AB8b32a",
                682 => "dnnl_ABc8b32a",
                683 => "dnnl_ABcd8b32a",
                684 => "dnnl_ABcde8b32a",
                685 => "dnnl_AB8b24a",
                686 => "dnnl_ABc8b24a",
                687 => "dnnl_ABcd8b24a",
                688 => "dnnl_ABcde8b24a",
                689 => "dnnl_AB8b16a",
                690 => "dnnl_ABc8b16a",
                691 => "dnnl_ABcd8b16a",
                692 => "dnnl_ABcde8b16a",
                693 => "dnnl_AB8b8a",
                694 => "dnnl_AB4b8a4b",
                695 => "dnnl_AB4b24a4b",
                696 => "dnnl_ABc4b8a4b",
                697 => "dnnl_ABc4b24a4b",
                698 => "dnnl_ABcd4b8a4b",
                699 => "dnnl_ABcd4b24a4b",
                700 => "dnnl_ABcde4b8a4b",
                701 => "dnnl_ABcde4b24a4b",
                702 => "dnnl_AB8b24a2b",
                703 => "dnnl_ABc8b24a2b",
                704 => "dnnl_ABcd8b24a2b",
                705 => "dnnl_ABcde8b24a2b",
                706 => "dnnl_AB8b8a2b",
                707 => "dnnl_ABc8b8a2b",
                708 => "dnnl_ABcd8b8a2b",
                709 => "dnnl_ABcde8b8a2b",
                710 => "dnnl_AcB24a4b",
                711 => "dnnl_AcdB24a4b",
                712 => "dnnl_AcdeB24a4b",
                713 => "dnnl_aBdC24b4c",
                714 => "dnnl_aBdeC24b4c",
                715 => "dnnl_aBdefC24b4c",
                716 => "dnnl_AcB8a4b",
                717 => "dnnl_AcdB8a4b",
                718 => "dnnl_AcdeB8a4b",
                719 => "dnnl_aBdC8b4c",
                720 => "dnnl_aBdeC8b4c",
                721 => "dnnl_aBdefC8b4c",
                722 => "dnnl_Bca8b",
                723 => "dnnl_BcA8b2a",
                724 => "dnnl_Bcda8b",
                725 => "dnnl_BcdA8b2a",
                726 => "dnnl_Bcdea8b",
                727 => "dnnl_BcdeA8b2a",
                728 => "dnnl_aCdb8c",
                729 => "dnnl_aCdB8c2b",
                730 => "dnnl_aCdeb8c",
                731 => "dnnl_aCdeB8c2b",
                732 => "dnnl_aCdefb8c",
                733 => "dnnl_aCdefB8c2b",
                734 => "dnnl_Bca24b",
                735 => "dnnl_BcA24b2a",
                736 => "dnnl_Bcda24b",
                737 => "dnnl_BcdA24b2a",
                738 => "dnnl_Bcdea24b",
                739 => "dnnl_BcdeA24b2a",
                740 => "dnnl_aCdb24c",
                741 => "dnnl_aCdB24c2b",
                742 => "dnnl_aCdeb24c",
                743 => "dnnl_aCdeB24c2b",
                744 => "dnnl_aCdefb24c",
                745 => "dnnl_aCdefB24c2b",
                746 => "dnnl_BcA8b4a",
                747 => "dnnl_BcdA8b4a",
                748 => "dnnl_BcdeA8b4a",
                749 => "dnnl_aCdB8c4b",
                750 => "dnnl_aCdeB8c4b",
                751 => "dnnl_aCdefB8c4b",
                752 => "dnnl_BcA24b4a",
                753 => "dnnl_BcdA24b4a",
                754 => "dnnl_BcdeA24b4a",
                755 => "dnnl_aCdB24c4b",
                756 => "dnnl_aCdeB24c4b",
                757 => "dnnl_aCdefB24c4b",
                758 => "dnnl_AB16b48a",
                759 => "dnnl_ABc16b48a",
                760 => "dnnl_ABcd16b48a",
                761 => "dnnl_ABcde16b48a",
                762 => "dnnl_ABc16a4b",
                763 => "dnnl_ABcd16a4b",
                764 => "dnnl_ABcde16a4b",
                765 => "dnnl_defcbA16a",
                766 => "dnnl_defcbA8a",
                767 => "dnnl_AcB16b64a",
                768 => "dnnl_AcdB16b64a",
                769 => "dnnl_AcdeB16b64a",
                770 => "dnnl_AcB16b48a",
                771 => "dnnl_AcdB16b48a",
                772 => "dnnl_AcdeB16b48a",
                773 => "dnnl_AcB16b32a",
                774 => "dnnl_AcdB16b32a",
                775 => "dnnl_AcdeB16b32a",
                776 => "dnnl_AcB16b16a",
                777 => "dnnl_AcdB16b16a",
                778 => "dnnl_AcdeB16b16a",
                779 => "dnnl_AcB8b32a",
                780 => "dnnl_AcdB8b32a",
                781 => "dnnl_AcdeB8b32a",
                782 => "dnnl_AcB8b24a",
                783 => "dnnl_AcdB8b24a",
                784 => "dnnl_AcdeB8b24a",
                785 => "dnnl_AcB8b16a",
                786 => "dnnl_AcdB8b16a",
                787 => "dnnl_AcdeB8b16a",
                788 => "dnnl_AcB8b8a",
                789 => "dnnl_AcdB8b8a",
                790 => "dnnl_AcdeB8b8a",
                791 => "dnnl_AcB8b64a2b",
                792 => "dnnl_AcdB8b64a2b",
                793 => "dnnl_AcdeB8b64a2b",
                794 => "dnnl_AcB8b32a2b",
                795 => "dnnl_AcdB8b32a2b",
                796 => "dnnl_AcdeB8b32a2b",
                797 => "dnnl_AcB8b24a2b",
                798 => "dnnl_AcdB8b24a2b",
                799 => "dnnl_AcdeB8b24a2b",
                800 => "dnnl_AcB8b16a2b",
                801 => "dnnl_AcdB8b16a2b",
                802 => "dnnl_AcdeB8b16a2b",
                803 => "dnnl_AcB8b8a2b",
                804 => "dnnl_AcdB8b8a2b",
                805 => "dnnl_AcdeB8b8a2b",
                806 => "dnnl_AcB4b64a4b",
                807 => "dnnl_AcdB4b64a4b",
                808 => "dnnl_AcdeB4b64a4b",
                809 => "dnnl_AcB4b32a4b",
                810 => "dnnl_AcdB4b32a4b",
                811 => "dnnl_AcdeB4b32a4b",
                812 => "dnnl_AcB4b24a4b",
                813 => "dnnl_AcdB4b24a4b",
                814 => "dnnl_AcdeB4b24a4b",
                815 => "dnnl_AcB4b16a4b",
                816 => "dnnl_AcdB4b16a4b",
                817 => "dnnl_AcdeB4b16a4b",
                818 => "dnnl_AcB4b8a4b",
                819 => "dnnl_AcdB4b8a4b",
                820 => "dnnl_AcdeB4b8a4b",
                821 => "dnnl_Ab4a",
                822 => "dnnl_Ab8a",
                823 => "dnnl_BA4b4a",
                824 => "dnnl_BA8b4a",
                825 => "dnnl_BA2a24b",
                826 => "dnnl_aCB2b24c",
                827 => "dnnl_BA2a8b",
                828 => "dnnl_aCB2b8c",
                829 => "dnnl_BA8a24b",
                830 => "dnnl_aCB8b24c",
                831 => "dnnl_BA8a16b",
                832 => "dnnl_aCB8b16c",
                833 => "dnnl_BA8a8b",
                834 => "dnnl_aCB8b8c",
                835 => "dnnl_bcad",
                836 => "dnnl_cabd",
                837 => "dnnl_dabc",
                838 => "dnnl_Ab32a",
                839 => "dnnl_aCBd8b8c",
                840 => "dnnl_aCBde8b8c",
                841 => "dnnl_BAc8a8b",
                842 => "dnnl_BAcd8a8b",
                843 => "dnnl_BAcde8a8b",
                844 => "dnnl_aCBdef8b8c",
                845 => "dnnl_abdEC16e4c",
                846 => "dnnl_abDC16d4c",
                847 => "dnnl_BA24b8a",
                848 => "dnnl_aCB24c8b",
                849 => "dnnl_abDC24d8c",
                850 => "dnnl_decbA4a",
                851 => "dnnl_defcbA4a",
                852 => "dnnl_abDC8d8c",
                853 => "dnnl_abDC16d8c",
                854 => "dnnl_aCB8c8b",
                855 => "dnnl_aCB16c8b",
                856 => "dnnl_BA8b8a",
                857 => "dnnl_BA16b8a",
                858 => "dnnl_AB2a4b",
                859 => "dnnl_aCBd4b4c",
                860 => "dnnl_aCBde4b4c",
                861 => "dnnl_aCBdef4b4c",
                862 => "dnnl_BAc4a4b",
                863 => "dnnl_BAcd4a4b",
                864 => "dnnl_BAcde4a4b",
                865 => "dnnl_BA12b8a",
                866 => "dnnl_aCB12c8b",
                867 => "dnnl_abDC12d8c",
                868 => "dnnl_BA4b8a",
                869 => "dnnl_aCB4c8b",
                870 => "dnnl_abDC4d8c",
                871 => "dnnl_Abc8a",
                872 => "dnnl_Abc32a",
                873 => "dnnl_aBcdef8b",
                874 => "dnnl_aBcdef32b",
                other => return write!(f, "dnnl_format_tag_t({other})"),
            },
        )
    }
}
pub const dnnl_prop_kind_undef: dnnl_prop_kind_t = dnnl_prop_kind_t(0);
pub const dnnl_forward_training: dnnl_prop_kind_t = dnnl_prop_kind_t(64);
pub const dnnl_forward_inference: dnnl_prop_kind_t = dnnl_prop_kind_t(96);
pub const dnnl_forward: dnnl_prop_kind_t = dnnl_prop_kind_t(64);
pub const dnnl_backward: dnnl_prop_kind_t = dnnl_prop_kind_t(128);
pub const dnnl_backward_data: dnnl_prop_kind_t = dnnl_prop_kind_t(160);
pub const dnnl_backward_weights: dnnl_prop_kind_t = dnnl_prop_kind_t(192);
pub const dnnl_backward_bias: dnnl_prop_kind_t = dnnl_prop_kind_t(193);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_prop_kind_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_prop_kind_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_prop_kind_undef",
                64 => "dnnl_forward_training",
                96 => "dnnl_forward_inference",
                128 => "dnnl_backward",
                160 => "dnnl_backward_data",
                192 => "dnnl_backward_weights",
                193 => "dnnl_backward_bias",
                other => return write!(f, "dnnl_prop_kind_t({other})"),
            },
        )
    }
}
pub const dnnl_undefined_primitive: dnnl_primitive_kind_t = dnnl_primitive_kind_t(0);
pub const dnnl_reorder: dnnl_primitive_kind_t = dnnl_primitive_kind_t(1);
pub const dnnl_shuffle: dnnl_primitive_kind_t = dnnl_primitive_kind_t(2);
pub const dnnl_concat: dnnl_primitive_kind_t = dnnl_primitive_kind_t(3);
pub const dnnl_sum: dnnl_primitive_kind_t = dnnl_primitive_kind_t(4);
pub const dnnl_convolution: dnnl_primitive_kind_t = dnnl_primitive_kind_t(5);
pub const dnnl_deconvolution: dnnl_primitive_kind_t = dnnl_primitive_kind_t(6);
pub const dnnl_eltwise: dnnl_primitive_kind_t = dnnl_primitive_kind_t(7);
pub const dnnl_lrn: dnnl_primitive_kind_t = dnnl_primitive_kind_t(8);
pub const dnnl_batch_normalization: dnnl_primitive_kind_t = dnnl_primitive_kind_t(9);
pub const dnnl_inner_product: dnnl_primitive_kind_t = dnnl_primitive_kind_t(10);
pub const dnnl_rnn: dnnl_primitive_kind_t = dnnl_primitive_kind_t(11);
pub const dnnl_gemm: dnnl_primitive_kind_t = dnnl_primitive_kind_t(12);
pub const dnnl_binary: dnnl_primitive_kind_t = dnnl_primitive_kind_t(13);
pub const dnnl_matmul: dnnl_primitive_kind_t = dnnl_primitive_kind_t(14);
pub const dnnl_resampling: dnnl_primitive_kind_t = dnnl_primitive_kind_t(15);
pub const dnnl_pooling: dnnl_primitive_kind_t = dnnl_primitive_kind_t(16);
pub const dnnl_reduction: dnnl_primitive_kind_t = dnnl_primitive_kind_t(17);
pub const dnnl_prelu: dnnl_primitive_kind_t = dnnl_primitive_kind_t(18);
pub const dnnl_softmax: dnnl_primitive_kind_t = dnnl_primitive_kind_t(19);
pub const dnnl_layer_normalization: dnnl_primitive_kind_t = dnnl_primitive_kind_t(20);
pub const dnnl_group_normalization: dnnl_primitive_kind_t = dnnl_primitive_kind_t(21);
pub const dnnl_primitive_kind_max: dnnl_primitive_kind_t = dnnl_primitive_kind_t(32767);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_primitive_kind_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_primitive_kind_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_undefined_primitive",
                1 => "dnnl_reorder",
                2 => "dnnl_shuffle",
                3 => "dnnl_concat",
                4 => "dnnl_sum",
                5 => "dnnl_convolution",
                6 => "dnnl_deconvolution",
                7 => "dnnl_eltwise",
                8 => "dnnl_lrn",
                9 => "dnnl_batch_normalization",
                10 => "dnnl_inner_product",
                11 => "dnnl_rnn",
                12 => "dnnl_gemm",
                13 => "dnnl_binary",
                14 => "dnnl_matmul",
                15 => "dnnl_resampling",
                16 => "dnnl_pooling",
                17 => "dnnl_reduction",
                18 => "dnnl_prelu",
                19 => "dnnl_softmax",
                20 => "dnnl_layer_normalization",
                21 => "dnnl_group_normalization",
                32767 => "dnnl_primitive_kind_max",
                other => return write!(f, "dnnl_primitive_kind_t({other})"),
            },
        )
    }
}
pub const dnnl_alg_kind_undef: dnnl_alg_kind_t = dnnl_alg_kind_t(0);
pub const dnnl_convolution_direct: dnnl_alg_kind_t = dnnl_alg_kind_t(1);
pub const dnnl_convolution_winograd: dnnl_alg_kind_t = dnnl_alg_kind_t(2);
pub const dnnl_convolution_auto: dnnl_alg_kind_t = dnnl_alg_kind_t(3);
pub const dnnl_deconvolution_direct: dnnl_alg_kind_t = dnnl_alg_kind_t(10);
pub const dnnl_deconvolution_winograd: dnnl_alg_kind_t = dnnl_alg_kind_t(11);
pub const dnnl_eltwise_relu: dnnl_alg_kind_t = dnnl_alg_kind_t(32);
pub const dnnl_eltwise_tanh: dnnl_alg_kind_t = dnnl_alg_kind_t(33);
pub const dnnl_eltwise_elu: dnnl_alg_kind_t = dnnl_alg_kind_t(34);
pub const dnnl_eltwise_square: dnnl_alg_kind_t = dnnl_alg_kind_t(35);
pub const dnnl_eltwise_abs: dnnl_alg_kind_t = dnnl_alg_kind_t(36);
pub const dnnl_eltwise_sqrt: dnnl_alg_kind_t = dnnl_alg_kind_t(37);
pub const dnnl_eltwise_linear: dnnl_alg_kind_t = dnnl_alg_kind_t(38);
pub const dnnl_eltwise_soft_relu: dnnl_alg_kind_t = dnnl_alg_kind_t(39);
pub const dnnl_eltwise_hardsigmoid: dnnl_alg_kind_t = dnnl_alg_kind_t(40);
pub const dnnl_eltwise_logistic: dnnl_alg_kind_t = dnnl_alg_kind_t(41);
pub const dnnl_eltwise_exp: dnnl_alg_kind_t = dnnl_alg_kind_t(42);
pub const dnnl_eltwise_gelu_tanh: dnnl_alg_kind_t = dnnl_alg_kind_t(43);
pub const dnnl_eltwise_swish: dnnl_alg_kind_t = dnnl_alg_kind_t(44);
pub const dnnl_eltwise_log: dnnl_alg_kind_t = dnnl_alg_kind_t(45);
pub const dnnl_eltwise_clip: dnnl_alg_kind_t = dnnl_alg_kind_t(46);
pub const dnnl_eltwise_clip_v2: dnnl_alg_kind_t = dnnl_alg_kind_t(47);
pub const dnnl_eltwise_pow: dnnl_alg_kind_t = dnnl_alg_kind_t(48);
pub const dnnl_eltwise_gelu_erf: dnnl_alg_kind_t = dnnl_alg_kind_t(49);
pub const dnnl_eltwise_round: dnnl_alg_kind_t = dnnl_alg_kind_t(50);
pub const dnnl_eltwise_mish: dnnl_alg_kind_t = dnnl_alg_kind_t(51);
pub const dnnl_eltwise_hardswish: dnnl_alg_kind_t = dnnl_alg_kind_t(52);
pub const dnnl_eltwise_relu_use_dst_for_bwd: dnnl_alg_kind_t = dnnl_alg_kind_t(256);
pub const dnnl_eltwise_tanh_use_dst_for_bwd: dnnl_alg_kind_t = dnnl_alg_kind_t(257);
pub const dnnl_eltwise_elu_use_dst_for_bwd: dnnl_alg_kind_t = dnnl_alg_kind_t(258);
pub const dnnl_eltwise_sqrt_use_dst_for_bwd: dnnl_alg_kind_t = dnnl_alg_kind_t(259);
pub const dnnl_eltwise_logistic_use_dst_for_bwd: dnnl_alg_kind_t = dnnl_alg_kind_t(260);
pub const dnnl_eltwise_exp_use_dst_for_bwd: dnnl_alg_kind_t = dnnl_alg_kind_t(261);
pub const dnnl_eltwise_clip_v2_use_dst_for_bwd: dnnl_alg_kind_t = dnnl_alg_kind_t(262);
pub const dnnl_pooling_max: dnnl_alg_kind_t = dnnl_alg_kind_t(511);
pub const dnnl_pooling_avg_include_padding: dnnl_alg_kind_t = dnnl_alg_kind_t(767);
pub const dnnl_pooling_avg_exclude_padding: dnnl_alg_kind_t = dnnl_alg_kind_t(1023);
pub const dnnl_lrn_across_channels: dnnl_alg_kind_t = dnnl_alg_kind_t(2815);
pub const dnnl_lrn_within_channel: dnnl_alg_kind_t = dnnl_alg_kind_t(3071);
pub const dnnl_vanilla_rnn: dnnl_alg_kind_t = dnnl_alg_kind_t(8191);
pub const dnnl_vanilla_lstm: dnnl_alg_kind_t = dnnl_alg_kind_t(12287);
pub const dnnl_vanilla_gru: dnnl_alg_kind_t = dnnl_alg_kind_t(16383);
pub const dnnl_lbr_gru: dnnl_alg_kind_t = dnnl_alg_kind_t(20479);
pub const dnnl_vanilla_augru: dnnl_alg_kind_t = dnnl_alg_kind_t(24575);
pub const dnnl_lbr_augru: dnnl_alg_kind_t = dnnl_alg_kind_t(28671);
pub const dnnl_binary_add: dnnl_alg_kind_t = dnnl_alg_kind_t(131056);
pub const dnnl_binary_mul: dnnl_alg_kind_t = dnnl_alg_kind_t(131057);
pub const dnnl_binary_max: dnnl_alg_kind_t = dnnl_alg_kind_t(131058);
pub const dnnl_binary_min: dnnl_alg_kind_t = dnnl_alg_kind_t(131059);
pub const dnnl_binary_div: dnnl_alg_kind_t = dnnl_alg_kind_t(131060);
pub const dnnl_binary_sub: dnnl_alg_kind_t = dnnl_alg_kind_t(131061);
pub const dnnl_binary_ge: dnnl_alg_kind_t = dnnl_alg_kind_t(131062);
pub const dnnl_binary_gt: dnnl_alg_kind_t = dnnl_alg_kind_t(131063);
pub const dnnl_binary_le: dnnl_alg_kind_t = dnnl_alg_kind_t(131064);
pub const dnnl_binary_lt: dnnl_alg_kind_t = dnnl_alg_kind_t(131065);
pub const dnnl_binary_eq: dnnl_alg_kind_t = dnnl_alg_kind_t(131066);
pub const dnnl_binary_ne: dnnl_alg_kind_t = dnnl_alg_kind_t(131067);
pub const dnnl_binary_select: dnnl_alg_kind_t = dnnl_alg_kind_t(131068);
pub const dnnl_resampling_nearest: dnnl_alg_kind_t = dnnl_alg_kind_t(196592);
pub const dnnl_resampling_linear: dnnl_alg_kind_t = dnnl_alg_kind_t(196593);
pub const dnnl_reduction_max: dnnl_alg_kind_t = dnnl_alg_kind_t(196594);
pub const dnnl_reduction_min: dnnl_alg_kind_t = dnnl_alg_kind_t(196595);
pub const dnnl_reduction_sum: dnnl_alg_kind_t = dnnl_alg_kind_t(196596);
pub const dnnl_reduction_mul: dnnl_alg_kind_t = dnnl_alg_kind_t(196597);
pub const dnnl_reduction_mean: dnnl_alg_kind_t = dnnl_alg_kind_t(196598);
pub const dnnl_reduction_norm_lp_max: dnnl_alg_kind_t = dnnl_alg_kind_t(196599);
pub const dnnl_reduction_norm_lp_sum: dnnl_alg_kind_t = dnnl_alg_kind_t(196600);
pub const dnnl_reduction_norm_lp_power_p_max: dnnl_alg_kind_t = dnnl_alg_kind_t(196601);
pub const dnnl_reduction_norm_lp_power_p_sum: dnnl_alg_kind_t = dnnl_alg_kind_t(196602);
pub const dnnl_softmax_accurate: dnnl_alg_kind_t = dnnl_alg_kind_t(196608);
pub const dnnl_softmax_log: dnnl_alg_kind_t = dnnl_alg_kind_t(196609);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_alg_kind_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_alg_kind_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_alg_kind_undef",
                1 => "dnnl_convolution_direct",
                2 => "dnnl_convolution_winograd",
                3 => "dnnl_convolution_auto",
                10 => "dnnl_deconvolution_direct",
                11 => "dnnl_deconvolution_winograd",
                32 => "dnnl_eltwise_relu",
                33 => "dnnl_eltwise_tanh",
                34 => "dnnl_eltwise_elu",
                35 => "dnnl_eltwise_square",
                36 => "dnnl_eltwise_abs",
                37 => "dnnl_eltwise_sqrt",
                38 => "dnnl_eltwise_linear",
                39 => "dnnl_eltwise_soft_relu",
                40 => "dnnl_eltwise_hardsigmoid",
                41 => "dnnl_eltwise_logistic",
                42 => "dnnl_eltwise_exp",
                43 => "dnnl_eltwise_gelu_tanh",
                44 => "dnnl_eltwise_swish",
                45 => "dnnl_eltwise_log",
                46 => "dnnl_eltwise_clip",
                47 => "dnnl_eltwise_clip_v2",
                48 => "dnnl_eltwise_pow",
                49 => "dnnl_eltwise_gelu_erf",
                50 => "dnnl_eltwise_round",
                51 => "dnnl_eltwise_mish",
                52 => "dnnl_eltwise_hardswish",
                256 => "dnnl_eltwise_relu_use_dst_for_bwd",
                257 => "dnnl_eltwise_tanh_use_dst_for_bwd",
                258 => "dnnl_eltwise_elu_use_dst_for_bwd",
                259 => "dnnl_eltwise_sqrt_use_dst_for_bwd",
                260 => "dnnl_eltwise_logistic_use_dst_for_bwd",
                261 => "dnnl_eltwise_exp_use_dst_for_bwd",
                262 => "dnnl_eltwise_clip_v2_use_dst_for_bwd",
                511 => "dnnl_pooling_max",
                767 => "dnnl_pooling_avg_include_padding",
                1023 => "dnnl_pooling_avg_exclude_padding",
                2815 => "dnnl_lrn_across_channels",
                3071 => "dnnl_lrn_within_channel",
                8191 => "dnnl_vanilla_rnn",
                12287 => "dnnl_vanilla_lstm",
                16383 => "dnnl_vanilla_gru",
                20479 => "dnnl_lbr_gru",
                24575 => "dnnl_vanilla_augru",
                28671 => "dnnl_lbr_augru",
                131056 => "dnnl_binary_add",
                131057 => "dnnl_binary_mul",
                131058 => "dnnl_binary_max",
                131059 => "dnnl_binary_min",
                131060 => "dnnl_binary_div",
                131061 => "dnnl_binary_sub",
                131062 => "dnnl_binary_ge",
                131063 => "dnnl_binary_gt",
                131064 => "dnnl_binary_le",
                131065 => "dnnl_binary_lt",
                131066 => "dnnl_binary_eq",
                131067 => "dnnl_binary_ne",
                131068 => "dnnl_binary_select",
                196592 => "dnnl_resampling_nearest",
                196593 => "dnnl_resampling_linear",
                196594 => "dnnl_reduction_max",
                196595 => "dnnl_reduction_min",
                196596 => "dnnl_reduction_sum",
                196597 => "dnnl_reduction_mul",
                196598 => "dnnl_reduction_mean",
                196599 => "dnnl_reduction_norm_lp_max",
                196600 => "dnnl_reduction_norm_lp_sum",
                196601 => "dnnl_reduction_norm_lp_power_p_max",
                196602 => "dnnl_reduction_norm_lp_power_p_sum",
                196608 => "dnnl_softmax_accurate",
                196609 => "dnnl_softmax_log",
                other => return write!(f, "dnnl_alg_kind_t({other})"),
            },
        )
    }
}
pub const dnnl_normalization_flags_none: dnnl_normalization_flags_t = 0;
pub const dnnl_use_global_stats: dnnl_normalization_flags_t = 1;
pub const dnnl_use_scale: dnnl_normalization_flags_t = 2;
pub const dnnl_use_shift: dnnl_normalization_flags_t = 4;
pub const dnnl_fuse_norm_relu: dnnl_normalization_flags_t = 8;
pub const dnnl_fuse_norm_add_relu: dnnl_normalization_flags_t = 16;
pub const dnnl_rms_norm: dnnl_normalization_flags_t = 32;
pub type dnnl_normalization_flags_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_memory_desc {
    _unused: [u8; 0],
}
pub type dnnl_memory_desc_t = *mut dnnl_memory_desc;
pub type const_dnnl_memory_desc_t = *const dnnl_memory_desc;
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_memory {
    _unused: [u8; 0],
}
pub type dnnl_memory_t = *mut dnnl_memory;
pub type const_dnnl_memory_t = *const dnnl_memory;
pub const dnnl_rnn_flags_undef: dnnl_rnn_flags_t = 0;
pub const dnnl_rnn_flags_diff_weights_overwrite: dnnl_rnn_flags_t = 1;
pub type dnnl_rnn_flags_t = ::core::ffi::c_uint;
pub const dnnl_rnn_direction_undef: dnnl_rnn_direction_t = dnnl_rnn_direction_t(0);
pub const dnnl_unidirectional_left2right: dnnl_rnn_direction_t = dnnl_rnn_direction_t(1);
pub const dnnl_unidirectional_right2left: dnnl_rnn_direction_t = dnnl_rnn_direction_t(2);
pub const dnnl_bidirectional_concat: dnnl_rnn_direction_t = dnnl_rnn_direction_t(3);
pub const dnnl_bidirectional_sum: dnnl_rnn_direction_t = dnnl_rnn_direction_t(4);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_rnn_direction_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_rnn_direction_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_rnn_direction_undef",
                1 => "dnnl_unidirectional_left2right",
                2 => "dnnl_unidirectional_right2left",
                3 => "dnnl_bidirectional_concat",
                4 => "dnnl_bidirectional_sum",
                other => return write!(f, "dnnl_rnn_direction_t({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_primitive_desc {
    _unused: [u8; 0],
}
pub type dnnl_primitive_desc_t = *mut dnnl_primitive_desc;
pub type const_dnnl_primitive_desc_t = *const dnnl_primitive_desc;
pub const dnnl_scratchpad_mode_library: dnnl_scratchpad_mode_t = dnnl_scratchpad_mode_t(
    0,
);
pub const dnnl_scratchpad_mode_user: dnnl_scratchpad_mode_t = dnnl_scratchpad_mode_t(1);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_scratchpad_mode_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_scratchpad_mode_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_scratchpad_mode_library",
                1 => "dnnl_scratchpad_mode_user",
                other => return write!(f, "dnnl_scratchpad_mode_t({other})"),
            },
        )
    }
}
pub const dnnl_rounding_mode_environment: dnnl_rounding_mode_t = dnnl_rounding_mode_t(0);
pub const dnnl_rounding_mode_stochastic: dnnl_rounding_mode_t = dnnl_rounding_mode_t(1);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_rounding_mode_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_rounding_mode_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_rounding_mode_environment",
                1 => "dnnl_rounding_mode_stochastic",
                other => return write!(f, "dnnl_rounding_mode_t({other})"),
            },
        )
    }
}
pub const dnnl_quantization_mode_undef: dnnl_quantization_mode_t = dnnl_quantization_mode_t(
    0,
);
pub const dnnl_quantization_mode_static_sazp: dnnl_quantization_mode_t = dnnl_quantization_mode_t(
    1,
);
pub const dnnl_quantization_mode_dynamic_mx: dnnl_quantization_mode_t = dnnl_quantization_mode_t(
    2,
);
pub const dnnl_quantization_mode_dynamic_fp: dnnl_quantization_mode_t = dnnl_quantization_mode_t(
    3,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_quantization_mode_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_quantization_mode_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_quantization_mode_undef",
                1 => "dnnl_quantization_mode_static_sazp",
                2 => "dnnl_quantization_mode_dynamic_mx",
                3 => "dnnl_quantization_mode_dynamic_fp",
                other => return write!(f, "dnnl_quantization_mode_t({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_primitive_attr {
    _unused: [u8; 0],
}
pub type dnnl_primitive_attr_t = *mut dnnl_primitive_attr;
pub type const_dnnl_primitive_attr_t = *const dnnl_primitive_attr;
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_post_ops {
    _unused: [u8; 0],
}
pub type dnnl_post_ops_t = *mut dnnl_post_ops;
pub type const_dnnl_post_ops_t = *const dnnl_post_ops;
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_primitive {
    _unused: [u8; 0],
}
pub type dnnl_primitive_t = *mut dnnl_primitive;
pub type const_dnnl_primitive_t = *const dnnl_primitive;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct dnnl_exec_arg_t {
    pub arg: ::core::ffi::c_int,
    pub memory: dnnl_memory_t,
}
impl Default for dnnl_exec_arg_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const dnnl_query_undef: dnnl_query_t = dnnl_query_t(0);
pub const dnnl_query_engine: dnnl_query_t = dnnl_query_t(1);
pub const dnnl_query_primitive_kind: dnnl_query_t = dnnl_query_t(2);
pub const dnnl_query_num_of_inputs_s32: dnnl_query_t = dnnl_query_t(3);
pub const dnnl_query_num_of_outputs_s32: dnnl_query_t = dnnl_query_t(4);
pub const dnnl_query_time_estimate_f64: dnnl_query_t = dnnl_query_t(5);
pub const dnnl_query_memory_consumption_s64: dnnl_query_t = dnnl_query_t(6);
pub const dnnl_query_scratchpad_engine: dnnl_query_t = dnnl_query_t(7);
pub const dnnl_query_impl_info_str: dnnl_query_t = dnnl_query_t(8);
pub const dnnl_query_reorder_src_engine: dnnl_query_t = dnnl_query_t(9);
pub const dnnl_query_reorder_dst_engine: dnnl_query_t = dnnl_query_t(10);
pub const dnnl_query_prop_kind: dnnl_query_t = dnnl_query_t(11);
pub const dnnl_query_cache_blob_id_size_s64: dnnl_query_t = dnnl_query_t(12);
pub const dnnl_query_cache_blob_id: dnnl_query_t = dnnl_query_t(13);
pub const dnnl_query_strides: dnnl_query_t = dnnl_query_t(14);
pub const dnnl_query_dilations: dnnl_query_t = dnnl_query_t(15);
pub const dnnl_query_padding_l: dnnl_query_t = dnnl_query_t(16);
pub const dnnl_query_padding_r: dnnl_query_t = dnnl_query_t(17);
pub const dnnl_query_epsilon_f32: dnnl_query_t = dnnl_query_t(18);
pub const dnnl_query_flags: dnnl_query_t = dnnl_query_t(19);
pub const dnnl_query_alg_kind: dnnl_query_t = dnnl_query_t(20);
pub const dnnl_query_alpha_f32: dnnl_query_t = dnnl_query_t(21);
pub const dnnl_query_beta_f32: dnnl_query_t = dnnl_query_t(22);
pub const dnnl_query_axis_s32: dnnl_query_t = dnnl_query_t(23);
pub const dnnl_query_local_size_s64: dnnl_query_t = dnnl_query_t(24);
pub const dnnl_query_k_f32: dnnl_query_t = dnnl_query_t(25);
pub const dnnl_query_p_f32: dnnl_query_t = dnnl_query_t(26);
pub const dnnl_query_factors: dnnl_query_t = dnnl_query_t(27);
pub const dnnl_query_cell_kind: dnnl_query_t = dnnl_query_t(28);
pub const dnnl_query_direction: dnnl_query_t = dnnl_query_t(29);
pub const dnnl_query_activation_kind: dnnl_query_t = dnnl_query_t(30);
pub const dnnl_query_kernel: dnnl_query_t = dnnl_query_t(31);
pub const dnnl_query_group_size_s64: dnnl_query_t = dnnl_query_t(32);
pub const dnnl_query_some_md: dnnl_query_t = dnnl_query_t(128);
pub const dnnl_query_src_md: dnnl_query_t = dnnl_query_t(129);
pub const dnnl_query_diff_src_md: dnnl_query_t = dnnl_query_t(130);
pub const dnnl_query_weights_md: dnnl_query_t = dnnl_query_t(131);
pub const dnnl_query_diff_weights_md: dnnl_query_t = dnnl_query_t(132);
pub const dnnl_query_dst_md: dnnl_query_t = dnnl_query_t(133);
pub const dnnl_query_diff_dst_md: dnnl_query_t = dnnl_query_t(134);
pub const dnnl_query_workspace_md: dnnl_query_t = dnnl_query_t(135);
pub const dnnl_query_scratchpad_md: dnnl_query_t = dnnl_query_t(136);
pub const dnnl_query_exec_arg_md: dnnl_query_t = dnnl_query_t(255);
pub const dnnl_query_ndims_s32: dnnl_query_t = dnnl_query_t(256);
pub const dnnl_query_dims: dnnl_query_t = dnnl_query_t(257);
pub const dnnl_query_data_type: dnnl_query_t = dnnl_query_t(258);
pub const dnnl_query_submemory_offset_s64: dnnl_query_t = dnnl_query_t(259);
pub const dnnl_query_padded_dims: dnnl_query_t = dnnl_query_t(260);
pub const dnnl_query_padded_offsets: dnnl_query_t = dnnl_query_t(261);
pub const dnnl_query_format_kind: dnnl_query_t = dnnl_query_t(262);
pub const dnnl_query_inner_nblks_s32: dnnl_query_t = dnnl_query_t(263);
pub const dnnl_query_inner_blks: dnnl_query_t = dnnl_query_t(264);
pub const dnnl_query_inner_idxs: dnnl_query_t = dnnl_query_t(265);
pub const dnnl_query_sparse_encoding: dnnl_query_t = dnnl_query_t(266);
pub const dnnl_query_nnz_s64: dnnl_query_t = dnnl_query_t(267);
pub const dnnl_query_num_handles_s32: dnnl_query_t = dnnl_query_t(268);
pub const dnnl_query_max: dnnl_query_t = dnnl_query_t(32767);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_query_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_query_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_query_undef",
                1 => "dnnl_query_engine",
                2 => "dnnl_query_primitive_kind",
                3 => "dnnl_query_num_of_inputs_s32",
                4 => "dnnl_query_num_of_outputs_s32",
                5 => "dnnl_query_time_estimate_f64",
                6 => "dnnl_query_memory_consumption_s64",
                7 => "dnnl_query_scratchpad_engine",
                8 => "dnnl_query_impl_info_str",
                9 => "dnnl_query_reorder_src_engine",
                10 => "dnnl_query_reorder_dst_engine",
                11 => "dnnl_query_prop_kind",
                12 => "dnnl_query_cache_blob_id_size_s64",
                13 => "dnnl_query_cache_blob_id",
                14 => "dnnl_query_strides",
                15 => "dnnl_query_dilations",
                16 => "dnnl_query_padding_l",
                17 => "dnnl_query_padding_r",
                18 => "dnnl_query_epsilon_f32",
                19 => "dnnl_query_flags",
                20 => "dnnl_query_alg_kind",
                21 => "dnnl_query_alpha_f32",
                22 => "dnnl_query_beta_f32",
                23 => "dnnl_query_axis_s32",
                24 => "dnnl_query_local_size_s64",
                25 => "dnnl_query_k_f32",
                26 => "dnnl_query_p_f32",
                27 => "dnnl_query_factors",
                28 => "dnnl_query_cell_kind",
                29 => "dnnl_query_direction",
                30 => "dnnl_query_activation_kind",
                31 => "dnnl_query_kernel",
                32 => "dnnl_query_group_size_s64",
                128 => "dnnl_query_some_md",
                129 => "dnnl_query_src_md",
                130 => "dnnl_query_diff_src_md",
                131 => "dnnl_query_weights_md",
                132 => "dnnl_query_diff_weights_md",
                133 => "dnnl_query_dst_md",
                134 => "dnnl_query_diff_dst_md",
                135 => "dnnl_query_workspace_md",
                136 => "dnnl_query_scratchpad_md",
                255 => "dnnl_query_exec_arg_md",
                256 => "dnnl_query_ndims_s32",
                257 => "dnnl_query_dims",
                258 => "dnnl_query_data_type",
                259 => "dnnl_query_submemory_offset_s64",
                260 => "dnnl_query_padded_dims",
                261 => "dnnl_query_padded_offsets",
                262 => "dnnl_query_format_kind",
                263 => "dnnl_query_inner_nblks_s32",
                264 => "dnnl_query_inner_blks",
                265 => "dnnl_query_inner_idxs",
                266 => "dnnl_query_sparse_encoding",
                267 => "dnnl_query_nnz_s64",
                268 => "dnnl_query_num_handles_s32",
                32767 => "dnnl_query_max",
                other => return write!(f, "dnnl_query_t({other})"),
            },
        )
    }
}
pub const dnnl_cpu_isa_default: dnnl_cpu_isa_t = dnnl_cpu_isa_t(0);
pub const dnnl_cpu_isa_sse41: dnnl_cpu_isa_t = dnnl_cpu_isa_t(1);
pub const dnnl_cpu_isa_avx: dnnl_cpu_isa_t = dnnl_cpu_isa_t(3);
pub const dnnl_cpu_isa_avx2: dnnl_cpu_isa_t = dnnl_cpu_isa_t(7);
pub const dnnl_cpu_isa_avx2_vnni: dnnl_cpu_isa_t = dnnl_cpu_isa_t(15);
pub const dnnl_cpu_isa_avx2_vnni_2: dnnl_cpu_isa_t = dnnl_cpu_isa_t(31);
pub const dnnl_cpu_isa_avx512_core: dnnl_cpu_isa_t = dnnl_cpu_isa_t(39);
pub const dnnl_cpu_isa_avx512_core_vnni: dnnl_cpu_isa_t = dnnl_cpu_isa_t(103);
pub const dnnl_cpu_isa_avx512_core_bf16: dnnl_cpu_isa_t = dnnl_cpu_isa_t(231);
pub const dnnl_cpu_isa_avx10_1_512: dnnl_cpu_isa_t = dnnl_cpu_isa_t(495);
pub const dnnl_cpu_isa_avx512_core_fp16: dnnl_cpu_isa_t = dnnl_cpu_isa_t(495);
pub const dnnl_cpu_isa_avx10_1_512_amx: dnnl_cpu_isa_t = dnnl_cpu_isa_t(4079);
pub const dnnl_cpu_isa_avx512_core_amx: dnnl_cpu_isa_t = dnnl_cpu_isa_t(4079);
pub const dnnl_cpu_isa_avx10_1_512_amx_fp16: dnnl_cpu_isa_t = dnnl_cpu_isa_t(8175);
pub const dnnl_cpu_isa_avx512_core_amx_fp16: dnnl_cpu_isa_t = dnnl_cpu_isa_t(8175);
pub const dnnl_cpu_isa_avx10_2: dnnl_cpu_isa_t = dnnl_cpu_isa_t(131583);
pub const dnnl_cpu_isa_avx10_2_512: dnnl_cpu_isa_t = dnnl_cpu_isa_t(131583);
pub const dnnl_cpu_isa_avx10_2_amx_2: dnnl_cpu_isa_t = dnnl_cpu_isa_t(143359);
pub const dnnl_cpu_isa_avx10_2_512_amx_2: dnnl_cpu_isa_t = dnnl_cpu_isa_t(143359);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_cpu_isa_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_cpu_isa_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_cpu_isa_default",
                1 => "dnnl_cpu_isa_sse41",
                3 => "dnnl_cpu_isa_avx",
                7 => "dnnl_cpu_isa_avx2",
                15 => "dnnl_cpu_isa_avx2_vnni",
                31 => "dnnl_cpu_isa_avx2_vnni_2",
                39 => "dnnl_cpu_isa_avx512_core",
                103 => "dnnl_cpu_isa_avx512_core_vnni",
                231 => "dnnl_cpu_isa_avx512_core_bf16",
                495 => "dnnl_cpu_isa_avx10_1_512",
                4079 => "dnnl_cpu_isa_avx10_1_512_amx",
                8175 => "dnnl_cpu_isa_avx10_1_512_amx_fp16",
                131583 => "dnnl_cpu_isa_avx10_2",
                143359 => "dnnl_cpu_isa_avx10_2_amx_2",
                other => return write!(f, "dnnl_cpu_isa_t({other})"),
            },
        )
    }
}
pub const dnnl_cpu_isa_no_hints: dnnl_cpu_isa_hints_t = dnnl_cpu_isa_hints_t(0);
pub const dnnl_cpu_isa_prefer_ymm: dnnl_cpu_isa_hints_t = dnnl_cpu_isa_hints_t(1);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_cpu_isa_hints_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_cpu_isa_hints_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_cpu_isa_no_hints",
                1 => "dnnl_cpu_isa_prefer_ymm",
                other => return write!(f, "dnnl_cpu_isa_hints_t({other})"),
            },
        )
    }
}
pub const dnnl_ocl_interop_usm: dnnl_ocl_interop_memory_kind_t = dnnl_ocl_interop_memory_kind_t(
    0,
);
pub const dnnl_ocl_interop_buffer: dnnl_ocl_interop_memory_kind_t = dnnl_ocl_interop_memory_kind_t(
    1,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_ocl_interop_memory_kind_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_ocl_interop_memory_kind_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_ocl_interop_usm",
                1 => "dnnl_ocl_interop_buffer",
                other => return write!(f, "dnnl_ocl_interop_memory_kind_t({other})"),
            },
        )
    }
}
pub type cl_command_queue = *mut ::core::ffi::c_void;
pub type cl_context = *mut ::core::ffi::c_void;
pub type cl_device_id = *mut ::core::ffi::c_void;
pub type cl_event = *mut ::core::ffi::c_void;
pub type cl_mem = *mut ::core::ffi::c_void;
pub const dnnl_sycl_interop_usm: dnnl_sycl_interop_memory_kind_t = dnnl_sycl_interop_memory_kind_t(
    0,
);
pub const dnnl_sycl_interop_buffer: dnnl_sycl_interop_memory_kind_t = dnnl_sycl_interop_memory_kind_t(
    1,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_sycl_interop_memory_kind_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_sycl_interop_memory_kind_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_sycl_interop_usm",
                1 => "dnnl_sycl_interop_buffer",
                other => return write!(f, "dnnl_sycl_interop_memory_kind_t({other})"),
            },
        )
    }
}
pub type ze_command_list_handle_t = *mut ::core::ffi::c_void;
pub type ze_context_handle_t = *mut ::core::ffi::c_void;
pub type ze_device_handle_t = *mut ::core::ffi::c_void;
pub type ze_driver_handle_t = *mut ::core::ffi::c_void;
pub type ze_event_handle_t = *mut ::core::ffi::c_void;
pub const dnnl_graph_layout_type_undef: dnnl_graph_layout_type_t = dnnl_graph_layout_type_t(
    0,
);
pub const dnnl_graph_layout_type_any: dnnl_graph_layout_type_t = dnnl_graph_layout_type_t(
    1,
);
pub const dnnl_graph_layout_type_strided: dnnl_graph_layout_type_t = dnnl_graph_layout_type_t(
    2,
);
pub const dnnl_graph_layout_type_opaque: dnnl_graph_layout_type_t = dnnl_graph_layout_type_t(
    3,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_graph_layout_type_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_graph_layout_type_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_graph_layout_type_undef",
                1 => "dnnl_graph_layout_type_any",
                2 => "dnnl_graph_layout_type_strided",
                3 => "dnnl_graph_layout_type_opaque",
                other => return write!(f, "dnnl_graph_layout_type_t({other})"),
            },
        )
    }
}
pub const dnnl_graph_tensor_property_undef: dnnl_graph_tensor_property_t = dnnl_graph_tensor_property_t(
    0,
);
pub const dnnl_graph_tensor_property_variable: dnnl_graph_tensor_property_t = dnnl_graph_tensor_property_t(
    1,
);
pub const dnnl_graph_tensor_property_constant: dnnl_graph_tensor_property_t = dnnl_graph_tensor_property_t(
    2,
);
pub const dnnl_graph_tensor_property_host_scalar: dnnl_graph_tensor_property_t = dnnl_graph_tensor_property_t(
    3,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_graph_tensor_property_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_graph_tensor_property_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_graph_tensor_property_undef",
                1 => "dnnl_graph_tensor_property_variable",
                2 => "dnnl_graph_tensor_property_constant",
                3 => "dnnl_graph_tensor_property_host_scalar",
                other => return write!(f, "dnnl_graph_tensor_property_t({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct dnnl_graph_logical_tensor_t {
    pub id: usize,
    pub ndims: ::core::ffi::c_int,
    pub dims: dnnl_dims_t,
    pub data_type: dnnl_data_type_t,
    pub property: dnnl_graph_tensor_property_t,
    pub layout_type: dnnl_graph_layout_type_t,
    pub layout: dnnl_graph_logical_tensor_t__bindgen_ty_1,
}
impl Default for dnnl_graph_logical_tensor_t {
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
pub union dnnl_graph_logical_tensor_t__bindgen_ty_1 {
    pub strides: dnnl_dims_t,
    pub layout_id: usize,
}
impl Default for dnnl_graph_logical_tensor_t__bindgen_ty_1 {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const dnnl_graph_partition_policy_fusion: dnnl_graph_partition_policy_t = dnnl_graph_partition_policy_t(
    1,
);
pub const dnnl_graph_partition_policy_debug: dnnl_graph_partition_policy_t = dnnl_graph_partition_policy_t(
    2,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_graph_partition_policy_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_graph_partition_policy_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                1 => "dnnl_graph_partition_policy_fusion",
                2 => "dnnl_graph_partition_policy_debug",
                other => return write!(f, "dnnl_graph_partition_policy_t({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_graph_partition {
    _unused: [u8; 0],
}
pub type dnnl_graph_partition_t = *mut dnnl_graph_partition;
pub type const_dnnl_graph_partition_t = *const dnnl_graph_partition;
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_graph_graph {
    _unused: [u8; 0],
}
pub type dnnl_graph_graph_t = *mut dnnl_graph_graph;
pub type const_dnnl_graph_graph_t = *const dnnl_graph_graph;
pub const dnnl_graph_dump_mode_none: dnnl_graph_dump_mode_t = dnnl_graph_dump_mode_t(0);
pub const dnnl_graph_dump_mode_subgraph: dnnl_graph_dump_mode_t = dnnl_graph_dump_mode_t(
    1,
);
pub const dnnl_graph_dump_mode_graph: dnnl_graph_dump_mode_t = dnnl_graph_dump_mode_t(2);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_graph_dump_mode_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_graph_dump_mode_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_graph_dump_mode_none",
                1 => "dnnl_graph_dump_mode_subgraph",
                2 => "dnnl_graph_dump_mode_graph",
                other => return write!(f, "dnnl_graph_dump_mode_t({other})"),
            },
        )
    }
}
pub const dnnl_graph_op_abs: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(0);
pub const dnnl_graph_op_abs_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(1);
pub const dnnl_graph_op_add: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(2);
pub const dnnl_graph_op_avg_pool: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(3);
pub const dnnl_graph_op_avg_pool_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    4,
);
pub const dnnl_graph_op_batch_norm_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    5,
);
pub const dnnl_graph_op_batch_norm_forward_training: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    6,
);
pub const dnnl_graph_op_batch_norm_inference: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    7,
);
pub const dnnl_graph_op_bias_add: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(8);
pub const dnnl_graph_op_bias_add_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    9,
);
pub const dnnl_graph_op_clamp: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(10);
pub const dnnl_graph_op_clamp_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(11);
pub const dnnl_graph_op_concat: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(12);
pub const dnnl_graph_op_convolution: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(13);
pub const dnnl_graph_op_convolution_backward_data: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    14,
);
pub const dnnl_graph_op_convolution_backward_weights: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    15,
);
pub const dnnl_graph_op_conv_transpose: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(16);
pub const dnnl_graph_op_conv_transpose_backward_data: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    17,
);
pub const dnnl_graph_op_conv_transpose_backward_weights: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    18,
);
pub const dnnl_graph_op_dequantize: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(19);
pub const dnnl_graph_op_divide: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(20);
pub const dnnl_graph_op_dynamic_dequantize: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    21,
);
pub const dnnl_graph_op_dynamic_quantize: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    22,
);
pub const dnnl_graph_op_elu: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(23);
pub const dnnl_graph_op_elu_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(24);
pub const dnnl_graph_op_end: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(25);
pub const dnnl_graph_op_exp: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(26);
pub const dnnl_graph_op_gelu: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(27);
pub const dnnl_graph_op_gelu_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(28);
pub const dnnl_graph_op_hard_swish: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(29);
pub const dnnl_graph_op_hard_swish_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    30,
);
pub const dnnl_graph_op_interpolate: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(31);
pub const dnnl_graph_op_interpolate_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    32,
);
pub const dnnl_graph_op_layer_norm: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(33);
pub const dnnl_graph_op_layer_norm_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    34,
);
pub const dnnl_graph_op_leaky_relu: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(35);
pub const dnnl_graph_op_log: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(36);
pub const dnnl_graph_op_log_softmax: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(37);
pub const dnnl_graph_op_log_softmax_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    38,
);
pub const dnnl_graph_op_matmul: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(39);
pub const dnnl_graph_op_maximum: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(40);
pub const dnnl_graph_op_max_pool: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(41);
pub const dnnl_graph_op_max_pool_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    42,
);
pub const dnnl_graph_op_minimum: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(43);
pub const dnnl_graph_op_mish: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(44);
pub const dnnl_graph_op_mish_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(45);
pub const dnnl_graph_op_multiply: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(46);
pub const dnnl_graph_op_prelu: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(47);
pub const dnnl_graph_op_prelu_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(48);
pub const dnnl_graph_op_quantize: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(49);
pub const dnnl_graph_op_reciprocal: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(50);
pub const dnnl_graph_op_reduce_l1: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(51);
pub const dnnl_graph_op_reduce_l2: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(52);
pub const dnnl_graph_op_reduce_max: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(53);
pub const dnnl_graph_op_reduce_mean: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(54);
pub const dnnl_graph_op_reduce_min: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(55);
pub const dnnl_graph_op_reduce_prod: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(56);
pub const dnnl_graph_op_reduce_sum: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(57);
pub const dnnl_graph_op_relu: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(58);
pub const dnnl_graph_op_relu_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(59);
pub const dnnl_graph_op_reorder: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(60);
pub const dnnl_graph_op_round: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(61);
pub const dnnl_graph_op_sigmoid: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(62);
pub const dnnl_graph_op_sigmoid_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    63,
);
pub const dnnl_graph_op_softmax: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(64);
pub const dnnl_graph_op_softmax_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    65,
);
pub const dnnl_graph_op_softplus: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(66);
pub const dnnl_graph_op_softplus_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    67,
);
pub const dnnl_graph_op_sqrt: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(68);
pub const dnnl_graph_op_sqrt_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(69);
pub const dnnl_graph_op_square: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(70);
pub const dnnl_graph_op_squared_difference: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    71,
);
pub const dnnl_graph_op_static_reshape: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(72);
pub const dnnl_graph_op_static_transpose: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    73,
);
pub const dnnl_graph_op_subtract: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(74);
pub const dnnl_graph_op_tanh: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(75);
pub const dnnl_graph_op_tanh_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(76);
pub const dnnl_graph_op_type_cast: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(77);
pub const dnnl_graph_op_wildcard: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(78);
pub const dnnl_graph_op_hard_sigmoid: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(79);
pub const dnnl_graph_op_hard_sigmoid_backward: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(
    80,
);
pub const dnnl_graph_op_select: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(81);
pub const dnnl_graph_op_pow: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(82);
pub const dnnl_graph_op_group_norm: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(83);
pub const dnnl_graph_op_gen_index: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(84);
pub const dnnl_graph_op_greater_equal: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(85);
pub const dnnl_graph_op_rms_norm: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(86);
pub const dnnl_graph_op_dropout: dnnl_graph_op_kind_t = dnnl_graph_op_kind_t(87);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_graph_op_kind_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_graph_op_kind_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_graph_op_abs",
                1 => "dnnl_graph_op_abs_backward",
                2 => "dnnl_graph_op_add",
                3 => "dnnl_graph_op_avg_pool",
                4 => "dnnl_graph_op_avg_pool_backward",
                5 => "dnnl_graph_op_batch_norm_backward",
                6 => "dnnl_graph_op_batch_norm_forward_training",
                7 => "dnnl_graph_op_batch_norm_inference",
                8 => "dnnl_graph_op_bias_add",
                9 => "dnnl_graph_op_bias_add_backward",
                10 => "dnnl_graph_op_clamp",
                11 => "dnnl_graph_op_clamp_backward",
                12 => "dnnl_graph_op_concat",
                13 => "dnnl_graph_op_convolution",
                14 => "dnnl_graph_op_convolution_backward_data",
                15 => "dnnl_graph_op_convolution_backward_weights",
                16 => "dnnl_graph_op_conv_transpose",
                17 => "dnnl_graph_op_conv_transpose_backward_data",
                18 => "dnnl_graph_op_conv_transpose_backward_weights",
                19 => "dnnl_graph_op_dequantize",
                20 => "dnnl_graph_op_divide",
                21 => "dnnl_graph_op_dynamic_dequantize",
                22 => "dnnl_graph_op_dynamic_quantize",
                23 => "dnnl_graph_op_elu",
                24 => "dnnl_graph_op_elu_backward",
                25 => "dnnl_graph_op_end",
                26 => "dnnl_graph_op_exp",
                27 => "dnnl_graph_op_gelu",
                28 => "dnnl_graph_op_gelu_backward",
                29 => "dnnl_graph_op_hard_swish",
                30 => "dnnl_graph_op_hard_swish_backward",
                31 => "dnnl_graph_op_interpolate",
                32 => "dnnl_graph_op_interpolate_backward",
                33 => "dnnl_graph_op_layer_norm",
                34 => "dnnl_graph_op_layer_norm_backward",
                35 => "dnnl_graph_op_leaky_relu",
                36 => "dnnl_graph_op_log",
                37 => "dnnl_graph_op_log_softmax",
                38 => "dnnl_graph_op_log_softmax_backward",
                39 => "dnnl_graph_op_matmul",
                40 => "dnnl_graph_op_maximum",
                41 => "dnnl_graph_op_max_pool",
                42 => "dnnl_graph_op_max_pool_backward",
                43 => "dnnl_graph_op_minimum",
                44 => "dnnl_graph_op_mish",
                45 => "dnnl_graph_op_mish_backward",
                46 => "dnnl_graph_op_multiply",
                47 => "dnnl_graph_op_prelu",
                48 => "dnnl_graph_op_prelu_backward",
                49 => "dnnl_graph_op_quantize",
                50 => "dnnl_graph_op_reciprocal",
                51 => "dnnl_graph_op_reduce_l1",
                52 => "dnnl_graph_op_reduce_l2",
                53 => "dnnl_graph_op_reduce_max",
                54 => "dnnl_graph_op_reduce_mean",
                55 => "dnnl_graph_op_reduce_min",
                56 => "dnnl_graph_op_reduce_prod",
                57 => "dnnl_graph_op_reduce_sum",
                58 => "dnnl_graph_op_relu",
                59 => "dnnl_graph_op_relu_backward",
                60 => "dnnl_graph_op_reorder",
                61 => "dnnl_graph_op_round",
                62 => "dnnl_graph_op_sigmoid",
                63 => "dnnl_graph_op_sigmoid_backward",
                64 => "dnnl_graph_op_softmax",
                65 => "dnnl_graph_op_softmax_backward",
                66 => "dnnl_graph_op_softplus",
                67 => "dnnl_graph_op_softplus_backward",
                68 => "dnnl_graph_op_sqrt",
                69 => "dnnl_graph_op_sqrt_backward",
                70 => "dnnl_graph_op_square",
                71 => "dnnl_graph_op_squared_difference",
                72 => "dnnl_graph_op_static_reshape",
                73 => "dnnl_graph_op_static_transpose",
                74 => "dnnl_graph_op_subtract",
                75 => "dnnl_graph_op_tanh",
                76 => "dnnl_graph_op_tanh_backward",
                77 => "dnnl_graph_op_type_cast",
                78 => "dnnl_graph_op_wildcard",
                79 => "dnnl_graph_op_hard_sigmoid",
                80 => "dnnl_graph_op_hard_sigmoid_backward",
                81 => "dnnl_graph_op_select",
                82 => "dnnl_graph_op_pow",
                83 => "dnnl_graph_op_group_norm",
                84 => "dnnl_graph_op_gen_index",
                85 => "dnnl_graph_op_greater_equal",
                86 => "dnnl_graph_op_rms_norm",
                87 => "dnnl_graph_op_dropout",
                other => return write!(f, "dnnl_graph_op_kind_t({other})"),
            },
        )
    }
}
pub const dnnl_graph_op_attr_undef: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(0);
pub const dnnl_graph_op_attr_alpha: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(1);
pub const dnnl_graph_op_attr_beta: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(2);
pub const dnnl_graph_op_attr_epsilon: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(3);
pub const dnnl_graph_op_attr_max: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(4);
pub const dnnl_graph_op_attr_min: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(5);
pub const dnnl_graph_op_attr_momentum: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(6);
pub const dnnl_graph_op_attr_scales: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(32);
pub const dnnl_graph_op_attr_axis: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(48);
pub const dnnl_graph_op_attr_begin_norm_axis: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    49,
);
pub const dnnl_graph_op_attr_groups: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(50);
pub const dnnl_graph_op_attr_axes: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(64);
pub const dnnl_graph_op_attr_dilations: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(65);
pub const dnnl_graph_op_attr_dst_shape: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(66);
pub const dnnl_graph_op_attr_kernel: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(67);
pub const dnnl_graph_op_attr_order: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(68);
pub const dnnl_graph_op_attr_output_padding: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    69,
);
pub const dnnl_graph_op_attr_pads_begin: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(70);
pub const dnnl_graph_op_attr_pads_end: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(71);
pub const dnnl_graph_op_attr_shape: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(72);
pub const dnnl_graph_op_attr_sizes: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(73);
pub const dnnl_graph_op_attr_src_shape: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(74);
pub const dnnl_graph_op_attr_strides: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(75);
pub const dnnl_graph_op_attr_weights_shape: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    76,
);
pub const dnnl_graph_op_attr_zps: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(77);
pub const dnnl_graph_op_attr_group_shape: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    78,
);
pub const dnnl_graph_op_attr_exclude_pad: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    96,
);
pub const dnnl_graph_op_attr_keep_dims: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(97);
pub const dnnl_graph_op_attr_keep_stats: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(98);
pub const dnnl_graph_op_attr_per_channel_broadcast: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    99,
);
pub const dnnl_graph_op_attr_special_zero: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    100,
);
pub const dnnl_graph_op_attr_transpose_a: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    101,
);
pub const dnnl_graph_op_attr_transpose_b: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    102,
);
pub const dnnl_graph_op_attr_use_affine: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    103,
);
pub const dnnl_graph_op_attr_use_dst: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(104);
pub const dnnl_graph_op_attr_auto_broadcast: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    128,
);
pub const dnnl_graph_op_attr_auto_pad: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(129);
pub const dnnl_graph_op_attr_coordinate_transformation_mode: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    130,
);
pub const dnnl_graph_op_attr_data_format: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    131,
);
pub const dnnl_graph_op_attr_mode: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(132);
pub const dnnl_graph_op_attr_qtype: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(133);
pub const dnnl_graph_op_attr_rounding_type: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    134,
);
pub const dnnl_graph_op_attr_weights_format: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    135,
);
pub const dnnl_graph_op_attr_accumulation_mode: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(
    136,
);
pub const dnnl_graph_op_attr_end: dnnl_graph_op_attr_t = dnnl_graph_op_attr_t(255);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_graph_op_attr_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_graph_op_attr_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_graph_op_attr_undef",
                1 => "dnnl_graph_op_attr_alpha",
                2 => "dnnl_graph_op_attr_beta",
                3 => "dnnl_graph_op_attr_epsilon",
                4 => "dnnl_graph_op_attr_max",
                5 => "dnnl_graph_op_attr_min",
                6 => "dnnl_graph_op_attr_momentum",
                32 => "dnnl_graph_op_attr_scales",
                48 => "dnnl_graph_op_attr_axis",
                49 => "dnnl_graph_op_attr_begin_norm_axis",
                50 => "dnnl_graph_op_attr_groups",
                64 => "dnnl_graph_op_attr_axes",
                65 => "dnnl_graph_op_attr_dilations",
                66 => "dnnl_graph_op_attr_dst_shape",
                67 => "dnnl_graph_op_attr_kernel",
                68 => "dnnl_graph_op_attr_order",
                69 => "dnnl_graph_op_attr_output_padding",
                70 => "dnnl_graph_op_attr_pads_begin",
                71 => "dnnl_graph_op_attr_pads_end",
                72 => "dnnl_graph_op_attr_shape",
                73 => "dnnl_graph_op_attr_sizes",
                74 => "dnnl_graph_op_attr_src_shape",
                75 => "dnnl_graph_op_attr_strides",
                76 => "dnnl_graph_op_attr_weights_shape",
                77 => "dnnl_graph_op_attr_zps",
                78 => "dnnl_graph_op_attr_group_shape",
                96 => "dnnl_graph_op_attr_exclude_pad",
                97 => "dnnl_graph_op_attr_keep_dims",
                98 => "dnnl_graph_op_attr_keep_stats",
                99 => "dnnl_graph_op_attr_per_channel_broadcast",
                100 => "dnnl_graph_op_attr_special_zero",
                101 => "dnnl_graph_op_attr_transpose_a",
                102 => "dnnl_graph_op_attr_transpose_b",
                103 => "dnnl_graph_op_attr_use_affine",
                104 => "dnnl_graph_op_attr_use_dst",
                128 => "dnnl_graph_op_attr_auto_broadcast",
                129 => "dnnl_graph_op_attr_auto_pad",
                130 => "dnnl_graph_op_attr_coordinate_transformation_mode",
                131 => "dnnl_graph_op_attr_data_format",
                132 => "dnnl_graph_op_attr_mode",
                133 => "dnnl_graph_op_attr_qtype",
                134 => "dnnl_graph_op_attr_rounding_type",
                135 => "dnnl_graph_op_attr_weights_format",
                136 => "dnnl_graph_op_attr_accumulation_mode",
                255 => "dnnl_graph_op_attr_end",
                other => return write!(f, "dnnl_graph_op_attr_t({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_graph_op {
    _unused: [u8; 0],
}
pub type dnnl_graph_op_t = *mut dnnl_graph_op;
pub type const_dnnl_graph_op_t = *const dnnl_graph_op;
pub type dnnl_graph_host_allocate_f = ::core::option::Option<
    unsafe extern "C" fn(size: usize, alignment: usize) -> *mut ::core::ffi::c_void,
>;
pub type dnnl_graph_host_deallocate_f = ::core::option::Option<
    unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void),
>;
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_graph_allocator {
    _unused: [u8; 0],
}
pub type dnnl_graph_allocator_t = *mut dnnl_graph_allocator;
pub type const_dnnl_graph_allocator_t = *const dnnl_graph_allocator;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct dnnl_graph_inplace_pair_t {
    pub input_id: usize,
    pub output_id: usize,
}
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_graph_compiled_partition {
    _unused: [u8; 0],
}
pub type dnnl_graph_compiled_partition_t = *mut dnnl_graph_compiled_partition;
pub type const_dnnl_graph_compiled_partition_t = *const dnnl_graph_compiled_partition;
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_graph_tensor {
    _unused: [u8; 0],
}
pub type dnnl_graph_tensor_t = *mut dnnl_graph_tensor;
pub type const_dnnl_graph_tensor_t = *const dnnl_graph_tensor;
pub type dnnl_graph_ocl_allocate_f = ::core::option::Option<
    unsafe extern "C" fn(
        size: usize,
        alignment: usize,
        device: cl_device_id,
        context: cl_context,
    ) -> *mut ::core::ffi::c_void,
>;
pub type dnnl_graph_ocl_deallocate_f = ::core::option::Option<
    unsafe extern "C" fn(
        buf: *mut ::core::ffi::c_void,
        device: cl_device_id,
        context: cl_context,
        event: cl_event,
    ),
>;
pub type dnnl_graph_sycl_allocate_f = ::core::option::Option<
    unsafe extern "C" fn(
        size: usize,
        alignment: usize,
        dev: *const ::core::ffi::c_void,
        context: *const ::core::ffi::c_void,
    ) -> *mut ::core::ffi::c_void,
>;
pub type dnnl_graph_sycl_deallocate_f = ::core::option::Option<
    unsafe extern "C" fn(
        buf: *mut ::core::ffi::c_void,
        dev: *const ::core::ffi::c_void,
        context: *const ::core::ffi::c_void,
        event: *mut ::core::ffi::c_void,
    ),
>;
/// The names in the headers that these bindings leave out, each with the reason.
pub const UNBOUND: &[(&str, &str)] = &[
    ("DNNL_GPU_VENDOR", "only installed headers can define it"),
    ("DNNL_EXPERIMENTAL_GROUPED_MEMORY", "only installed headers can define it"),
    ("dnnl_format_tag_last", "only installed headers can define it"),
    ("dnnl_graph_op_last_symbol", "only installed headers can define it"),
];

functions! {
    extern "C";

    /// Declared in `oneapi/dnnl/dnnl_common.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_engine.html).
    pub fn dnnl_engine_get_count(kind: dnnl_engine_kind_t) -> usize;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_engine.html).
    pub fn dnnl_engine_create(
        engine: *mut dnnl_engine_t,
        kind: dnnl_engine_kind_t,
        index: usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_engine.html).
    pub fn dnnl_engine_get_kind(
        engine: dnnl_engine_t,
        kind: *mut dnnl_engine_kind_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_engine.html).
    pub fn dnnl_engine_destroy(engine: dnnl_engine_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_stream.html).
    pub fn dnnl_stream_create(
        stream: *mut dnnl_stream_t,
        engine: dnnl_engine_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_stream.html).
    pub fn dnnl_stream_get_engine(
        stream: const_dnnl_stream_t,
        engine: *mut dnnl_engine_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_stream.html).
    pub fn dnnl_stream_wait(stream: dnnl_stream_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_stream.html).
    pub fn dnnl_stream_destroy(stream: dnnl_stream_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_fpmath_mode.html).
    pub fn dnnl_get_default_fpmath_mode(mode: *mut dnnl_fpmath_mode_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_fpmath_mode.html).
    pub fn dnnl_set_default_fpmath_mode(mode: dnnl_fpmath_mode_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_service.html).
    pub fn dnnl_set_verbose(level: ::core::ffi::c_int) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_service.html).
    pub fn dnnl_verbose_profiling_enabled(
        enabled: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_common.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_service.html).
    pub fn dnnl_version() -> *const dnnl_version_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_next_impl(
        primitive_desc: dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_clone(
        primitive_desc: *mut dnnl_primitive_desc_t,
        existing_primitive_desc: const_dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_get_attr(
        primitive_desc: const_dnnl_primitive_desc_t,
        attr: *mut const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_destroy(
        primitive_desc: dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_query(
        primitive_desc: const_dnnl_primitive_desc_t,
        what: dnnl_query_t,
        index: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_query_md(
        primitive_desc: const_dnnl_primitive_desc_t,
        what: dnnl_query_t,
        index: ::core::ffi::c_int,
    ) -> const_dnnl_memory_desc_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_query_s32(
        primitive_desc: const_dnnl_primitive_desc_t,
        what: dnnl_query_t,
        index: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_create(
        primitive: *mut dnnl_primitive_t,
        primitive_desc: const_dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_create_from_cache_blob(
        primitive: *mut dnnl_primitive_t,
        primitive_desc: const_dnnl_primitive_desc_t,
        size: usize,
        cache_blob: *const u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_execute(
        primitive: const_dnnl_primitive_t,
        stream: dnnl_stream_t,
        nargs: ::core::ffi::c_int,
        args: *const dnnl_exec_arg_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_get_primitive_desc(
        primitive: const_dnnl_primitive_t,
        primitive_desc: *mut const_dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_get_cache_blob(
        primitive: const_dnnl_primitive_t,
        size: *mut usize,
        cache_blob: *mut u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_destroy(primitive: dnnl_primitive_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_create(attr: *mut dnnl_primitive_attr_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_clone(
        attr: *mut dnnl_primitive_attr_t,
        existing_attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_destroy(attr: dnnl_primitive_attr_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_dropout(
        attr: const_dnnl_primitive_attr_t,
        mask_desc: *mut const_dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_dropout(
        attr: dnnl_primitive_attr_t,
        mask_desc: const_dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_dropout_v2(
        attr: const_dnnl_primitive_attr_t,
        mask_desc: *mut const_dnnl_memory_desc_t,
        seed_dt: *mut dnnl_data_type_t,
        use_offset: *mut ::core::ffi::c_int,
        use_host_scalars: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_dropout_v2(
        attr: dnnl_primitive_attr_t,
        mask_desc: const_dnnl_memory_desc_t,
        seed_dt: dnnl_data_type_t,
        use_offset: ::core::ffi::c_int,
        use_host_scalars: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_fpmath_mode(
        attr: const_dnnl_primitive_attr_t,
        mode: *mut dnnl_fpmath_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_fpmath_mode(
        attr: dnnl_primitive_attr_t,
        mode: dnnl_fpmath_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_fpmath_mode_v2(
        attr: const_dnnl_primitive_attr_t,
        mode: *mut dnnl_fpmath_mode_t,
        apply_to_int: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_fpmath_mode_v2(
        attr: dnnl_primitive_attr_t,
        mode: dnnl_fpmath_mode_t,
        apply_to_int: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_deterministic(
        attr: const_dnnl_primitive_attr_t,
        value: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_deterministic(
        attr: dnnl_primitive_attr_t,
        value: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_accumulation_mode(
        attr: const_dnnl_primitive_attr_t,
        mode: *mut dnnl_accumulation_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_accumulation_mode(
        attr: dnnl_primitive_attr_t,
        mode: dnnl_accumulation_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_scratchpad_mode(
        attr: const_dnnl_primitive_attr_t,
        mode: *mut dnnl_scratchpad_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_scratchpad_mode(
        attr: dnnl_primitive_attr_t,
        mode: dnnl_scratchpad_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_scales_mask(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        mask: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_scales(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        mask: ::core::ffi::c_int,
        group_ndims: ::core::ffi::c_int,
        group_dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_scales_v2(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        mask: ::core::ffi::c_int,
        ndims: ::core::ffi::c_int,
        group_dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
        is_on_host: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_scales_v3(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        mask: ::core::ffi::c_int,
        ndims: ::core::ffi::c_int,
        group_dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
        is_on_host: ::core::ffi::c_int,
        qmode: dnnl_quantization_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_zero_points_mask(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        mask: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_zero_points(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        mask: ::core::ffi::c_int,
        group_ndims: ::core::ffi::c_int,
        group_dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_precomputed_reductions(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        mask: ::core::ffi::c_int,
        group_ndims: ::core::ffi::c_int,
        group_dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_zero_points_v2(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        mask: ::core::ffi::c_int,
        ndims: ::core::ffi::c_int,
        group_dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
        is_on_host: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_rounding(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        mode: dnnl_rounding_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_rounding(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        mode: *mut dnnl_rounding_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_post_ops(
        attr: const_dnnl_primitive_attr_t,
        post_ops: *mut const_dnnl_post_ops_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_post_ops(
        attr: dnnl_primitive_attr_t,
        post_ops: const_dnnl_post_ops_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_create(post_ops: *mut dnnl_post_ops_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_clone(
        post_ops: *mut dnnl_post_ops_t,
        existing_post_ops: const_dnnl_post_ops_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_destroy(post_ops: dnnl_post_ops_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_len(post_ops: const_dnnl_post_ops_t) -> ::core::ffi::c_int;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_kind(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
    ) -> dnnl_primitive_kind_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_sum(
        post_ops: dnnl_post_ops_t,
        scale: f32,
        zero_point: i32,
        data_type: dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_sum(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        scale: *mut f32,
        zero_point: *mut i32,
        data_type: *mut dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_eltwise(
        post_ops: dnnl_post_ops_t,
        alg_kind: dnnl_alg_kind_t,
        alpha: f32,
        beta: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_eltwise(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        alg_kind: *mut dnnl_alg_kind_t,
        alpha: *mut f32,
        beta: *mut f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_dw(
        post_ops: dnnl_post_ops_t,
        weights_data_type: dnnl_data_type_t,
        bias_data_type: dnnl_data_type_t,
        dst_data_type: dnnl_data_type_t,
        kernel_size: dnnl_dim_t,
        stride_size: dnnl_dim_t,
        padding_l_size: dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_dw(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        weights_data_type: *mut dnnl_data_type_t,
        bias_data_type: *mut dnnl_data_type_t,
        dst_data_type: *mut dnnl_data_type_t,
        kernel_size: *mut dnnl_dim_t,
        stride_size: *mut dnnl_dim_t,
        padding_l_size: *mut dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_binary(
        post_ops: dnnl_post_ops_t,
        alg_kind: dnnl_alg_kind_t,
        src1_desc: const_dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.9. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_binary_v2(
        post_ops: dnnl_post_ops_t,
        alg_kind: dnnl_alg_kind_t,
        src1_desc: const_dnnl_memory_desc_t,
        src2_desc: const_dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_binary(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        alg_kind: *mut dnnl_alg_kind_t,
        src1_desc: *mut const_dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.9. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_binary_v2(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        alg_kind: *mut dnnl_alg_kind_t,
        src1_desc: *mut const_dnnl_memory_desc_t,
        src2_desc: *mut const_dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_prelu(
        post_ops: dnnl_post_ops_t,
        mask: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_prelu(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        mask: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_destroy(memory_desc: dnnl_memory_desc_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_clone(
        memory_desc: *mut dnnl_memory_desc_t,
        existing_memory_desc: const_dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_get_blob(
        blob: *mut u8,
        size: *mut usize,
        memory_desc: const_dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_create_with_blob(
        memory_desc: *mut dnnl_memory_desc_t,
        blob: *const u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_create_with_strides(
        memory_desc: *mut dnnl_memory_desc_t,
        ndims: ::core::ffi::c_int,
        dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
        strides: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_create_with_tag(
        memory_desc: *mut dnnl_memory_desc_t,
        ndims: ::core::ffi::c_int,
        dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
        tag: dnnl_format_tag_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_create_with_csr_encoding(
        memory_desc: *mut dnnl_memory_desc_t,
        ndims: ::core::ffi::c_int,
        dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
        nnz: dnnl_dim_t,
        indices_dt: dnnl_data_type_t,
        pointers_dt: dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_create_with_coo_encoding(
        memory_desc: *mut dnnl_memory_desc_t,
        ndims: ::core::ffi::c_int,
        dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
        nnz: dnnl_dim_t,
        indices_dt: dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_create_with_packed_encoding(
        memory_desc: *mut dnnl_memory_desc_t,
        ndims: ::core::ffi::c_int,
        dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
        nnz: dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_create_host_scalar(
        memory_desc: *mut dnnl_memory_desc_t,
        data_type: dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_create_submemory(
        memory_desc: *mut dnnl_memory_desc_t,
        parent_memory_desc: const_dnnl_memory_desc_t,
        dims: *const dnnl_dim_t,
        offsets: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_reshape(
        out_memory_desc: *mut dnnl_memory_desc_t,
        in_memory_desc: const_dnnl_memory_desc_t,
        ndims: ::core::ffi::c_int,
        dims: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_permute_axes(
        out_memory_desc: *mut dnnl_memory_desc_t,
        in_memory_desc: const_dnnl_memory_desc_t,
        permutation: *const ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_query(
        memory_desc: const_dnnl_memory_desc_t,
        what: dnnl_query_t,
        result: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_query_v2(
        memory_desc: const_dnnl_memory_desc_t,
        what: dnnl_query_t,
        index: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_equal(
        lhs: const_dnnl_memory_desc_t,
        rhs: const_dnnl_memory_desc_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_get_size(memory_desc: const_dnnl_memory_desc_t) -> usize;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_get_size_v2(
        memory_desc: const_dnnl_memory_desc_t,
        index: ::core::ffi::c_int,
    ) -> usize;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_data_type_size(data_type: dnnl_data_type_t) -> usize;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_create(
        memory: *mut dnnl_memory_t,
        memory_desc: const_dnnl_memory_desc_t,
        engine: dnnl_engine_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_create_v2(
        memory: *mut dnnl_memory_t,
        memory_desc: const_dnnl_memory_desc_t,
        engine: dnnl_engine_t,
        nhandles: ::core::ffi::c_int,
        handles: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_create_host_scalar(
        memory: *mut dnnl_memory_t,
        memory_desc: const_dnnl_memory_desc_t,
        scalar_ptr: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_get_memory_desc(
        memory: const_dnnl_memory_t,
        memory_desc: *mut const_dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_get_engine(
        memory: const_dnnl_memory_t,
        engine: *mut dnnl_engine_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_map_data(
        memory: const_dnnl_memory_t,
        mapped_ptr: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_map_data_v2(
        memory: const_dnnl_memory_t,
        mapped_ptr: *mut *mut ::core::ffi::c_void,
        index: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_unmap_data(
        memory: const_dnnl_memory_t,
        mapped_ptr: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_unmap_data_v2(
        memory: const_dnnl_memory_t,
        mapped_ptr: *mut ::core::ffi::c_void,
        index: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_get_data_handle(
        memory: const_dnnl_memory_t,
        handle: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_set_data_handle(
        memory: dnnl_memory_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_get_data_handle_v2(
        memory: const_dnnl_memory_t,
        handle: *mut *mut ::core::ffi::c_void,
        index: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_set_data_handle_v2(
        memory: dnnl_memory_t,
        handle: *mut ::core::ffi::c_void,
        index: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_get_host_scalar_value(
        memory: const_dnnl_memory_t,
        value: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_set_host_scalar_value(
        memory: dnnl_memory_t,
        value: *const ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_memory.html).
    pub fn dnnl_memory_destroy(memory: dnnl_memory_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_reorder.html).
    pub fn dnnl_reorder_primitive_desc_create(
        reorder_primitive_desc: *mut dnnl_primitive_desc_t,
        src_desc: const_dnnl_memory_desc_t,
        src_engine: dnnl_engine_t,
        dst_desc: const_dnnl_memory_desc_t,
        dst_engine: dnnl_engine_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_concat.html).
    pub fn dnnl_concat_primitive_desc_create(
        concat_primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        dst_desc: const_dnnl_memory_desc_t,
        n: ::core::ffi::c_int,
        concat_dimension: ::core::ffi::c_int,
        src_descs: *const const_dnnl_memory_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sum.html).
    pub fn dnnl_sum_primitive_desc_create(
        sum_primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        dst_desc: const_dnnl_memory_desc_t,
        n: ::core::ffi::c_int,
        scales: *const f32,
        src_descs: *const const_dnnl_memory_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_binary.html).
    pub fn dnnl_binary_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        src0_desc: const_dnnl_memory_desc_t,
        src1_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.7. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_binary.html).
    pub fn dnnl_binary_primitive_desc_create_v2(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        src0_desc: const_dnnl_memory_desc_t,
        src1_desc: const_dnnl_memory_desc_t,
        src2_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_convolution.html).
    pub fn dnnl_convolution_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        weights_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_convolution.html).
    pub fn dnnl_convolution_backward_data_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        weights_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_convolution.html).
    pub fn dnnl_convolution_backward_weights_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        diff_weights_desc: const_dnnl_memory_desc_t,
        diff_bias_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_deconvolution.html).
    pub fn dnnl_deconvolution_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        weights_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_deconvolution.html).
    pub fn dnnl_deconvolution_backward_data_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        weights_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_deconvolution.html).
    pub fn dnnl_deconvolution_backward_weights_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        diff_weights_desc: const_dnnl_memory_desc_t,
        diff_bias_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_shuffle.html).
    pub fn dnnl_shuffle_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        axis: ::core::ffi::c_int,
        group_size: dnnl_dim_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_shuffle.html).
    pub fn dnnl_shuffle_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        axis: ::core::ffi::c_int,
        group_size: dnnl_dim_t,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_eltwise.html).
    pub fn dnnl_eltwise_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        alpha: f32,
        beta: f32,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_eltwise.html).
    pub fn dnnl_eltwise_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        data_desc: const_dnnl_memory_desc_t,
        alpha: f32,
        beta: f32,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_softmax.html).
    pub fn dnnl_softmax_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        softmax_axis: ::core::ffi::c_int,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_softmax.html).
    pub fn dnnl_softmax_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        softmax_axis: ::core::ffi::c_int,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_pooling.html).
    pub fn dnnl_pooling_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        kernel: *const dnnl_dim_t,
        dilation: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_pooling.html).
    pub fn dnnl_pooling_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        kernel: *const dnnl_dim_t,
        dilation: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_prelu.html).
    pub fn dnnl_prelu_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        weights_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_prelu.html).
    pub fn dnnl_prelu_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        src_desc: const_dnnl_memory_desc_t,
        weights_desc: const_dnnl_memory_desc_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_weights_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_lrn.html).
    pub fn dnnl_lrn_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        local_size: dnnl_dim_t,
        alpha: f32,
        beta: f32,
        k: f32,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_lrn.html).
    pub fn dnnl_lrn_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        src_desc: const_dnnl_memory_desc_t,
        local_size: dnnl_dim_t,
        alpha: f32,
        beta: f32,
        k: f32,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_batch_normalization.html).
    pub fn dnnl_batch_normalization_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_batch_normalization.html).
    pub fn dnnl_batch_normalization_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        src_desc: const_dnnl_memory_desc_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_group_normalization.html).
    pub fn dnnl_group_normalization_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        groups: dnnl_dim_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_group_normalization.html).
    pub fn dnnl_group_normalization_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        src_desc: const_dnnl_memory_desc_t,
        groups: dnnl_dim_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_layer_normalization.html).
    pub fn dnnl_layer_normalization_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        stat_desc: const_dnnl_memory_desc_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_layer_normalization.html).
    pub fn dnnl_layer_normalization_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        src_desc: const_dnnl_memory_desc_t,
        stat_desc: const_dnnl_memory_desc_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_layer_normalization.html).
    pub fn dnnl_layer_normalization_forward_primitive_desc_create_v2(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        stat_desc: const_dnnl_memory_desc_t,
        scale_shift_data_type: dnnl_data_type_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_layer_normalization.html).
    pub fn dnnl_layer_normalization_backward_primitive_desc_create_v2(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        src_desc: const_dnnl_memory_desc_t,
        stat_desc: const_dnnl_memory_desc_t,
        diff_scale_shift_data_type: dnnl_data_type_t,
        scale_shift_data_type: dnnl_data_type_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_inner_product.html).
    pub fn dnnl_inner_product_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        weights_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_inner_product.html).
    pub fn dnnl_inner_product_backward_data_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        diff_src_desc: const_dnnl_memory_desc_t,
        weights_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_inner_product.html).
    pub fn dnnl_inner_product_backward_weights_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        src_desc: const_dnnl_memory_desc_t,
        diff_weights_desc: const_dnnl_memory_desc_t,
        diff_bias_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_rnn_data_qparams(
        attr: dnnl_primitive_attr_t,
        scale: f32,
        shift: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_rnn_data_qparams(
        attr: const_dnnl_primitive_attr_t,
        scale: *mut f32,
        shift: *mut f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_rnn_weights_qparams(
        attr: dnnl_primitive_attr_t,
        count: dnnl_dim_t,
        mask: ::core::ffi::c_int,
        scales: *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_rnn_weights_qparams(
        attr: const_dnnl_primitive_attr_t,
        count: *mut dnnl_dim_t,
        mask: *mut ::core::ffi::c_int,
        scales: *mut *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_rnn_weights_projection_qparams(
        attr: dnnl_primitive_attr_t,
        count: dnnl_dim_t,
        mask: ::core::ffi::c_int,
        scales: *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_rnn_weights_projection_qparams(
        attr: const_dnnl_primitive_attr_t,
        count: *mut dnnl_dim_t,
        mask: *mut ::core::ffi::c_int,
        scales: *mut *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_vanilla_rnn_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        activation: dnnl_alg_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        alpha: f32,
        beta: f32,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_vanilla_rnn_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        activation: dnnl_alg_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        diff_src_layer_desc: const_dnnl_memory_desc_t,
        diff_src_iter_desc: const_dnnl_memory_desc_t,
        diff_weights_layer_desc: const_dnnl_memory_desc_t,
        diff_weights_iter_desc: const_dnnl_memory_desc_t,
        diff_bias_desc: const_dnnl_memory_desc_t,
        diff_dst_layer_desc: const_dnnl_memory_desc_t,
        diff_dst_iter_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        alpha: f32,
        beta: f32,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_lstm_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        src_iter_c_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        weights_peephole_desc: const_dnnl_memory_desc_t,
        weights_projection_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        dst_iter_c_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_lstm_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        src_iter_c_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        weights_peephole_desc: const_dnnl_memory_desc_t,
        weights_projection_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        dst_iter_c_desc: const_dnnl_memory_desc_t,
        diff_src_layer_desc: const_dnnl_memory_desc_t,
        diff_src_iter_desc: const_dnnl_memory_desc_t,
        diff_src_iter_c_desc: const_dnnl_memory_desc_t,
        diff_weights_layer_desc: const_dnnl_memory_desc_t,
        diff_weights_iter_desc: const_dnnl_memory_desc_t,
        diff_weights_peephole_desc: const_dnnl_memory_desc_t,
        diff_weights_projection_desc: const_dnnl_memory_desc_t,
        diff_bias_desc: const_dnnl_memory_desc_t,
        diff_dst_layer_desc: const_dnnl_memory_desc_t,
        diff_dst_iter_desc: const_dnnl_memory_desc_t,
        diff_dst_iter_c_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_gru_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_gru_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        diff_src_layer_desc: const_dnnl_memory_desc_t,
        diff_src_iter_desc: const_dnnl_memory_desc_t,
        diff_weights_layer_desc: const_dnnl_memory_desc_t,
        diff_weights_iter_desc: const_dnnl_memory_desc_t,
        diff_bias_desc: const_dnnl_memory_desc_t,
        diff_dst_layer_desc: const_dnnl_memory_desc_t,
        diff_dst_iter_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_lbr_gru_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_lbr_gru_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        diff_src_layer_desc: const_dnnl_memory_desc_t,
        diff_src_iter_desc: const_dnnl_memory_desc_t,
        diff_weights_layer_desc: const_dnnl_memory_desc_t,
        diff_weights_iter_desc: const_dnnl_memory_desc_t,
        diff_bias_desc: const_dnnl_memory_desc_t,
        diff_dst_layer_desc: const_dnnl_memory_desc_t,
        diff_dst_iter_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_augru_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        attention_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_augru_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        attention_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        diff_src_layer_desc: const_dnnl_memory_desc_t,
        diff_src_iter_desc: const_dnnl_memory_desc_t,
        diff_attention_desc: const_dnnl_memory_desc_t,
        diff_weights_layer_desc: const_dnnl_memory_desc_t,
        diff_weights_iter_desc: const_dnnl_memory_desc_t,
        diff_bias_desc: const_dnnl_memory_desc_t,
        diff_dst_layer_desc: const_dnnl_memory_desc_t,
        diff_dst_iter_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_lbr_augru_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        attention_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_rnn.html).
    pub fn dnnl_lbr_augru_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: const_dnnl_memory_desc_t,
        src_iter_desc: const_dnnl_memory_desc_t,
        attention_desc: const_dnnl_memory_desc_t,
        weights_layer_desc: const_dnnl_memory_desc_t,
        weights_iter_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_layer_desc: const_dnnl_memory_desc_t,
        dst_iter_desc: const_dnnl_memory_desc_t,
        diff_src_layer_desc: const_dnnl_memory_desc_t,
        diff_src_iter_desc: const_dnnl_memory_desc_t,
        diff_attention_desc: const_dnnl_memory_desc_t,
        diff_weights_layer_desc: const_dnnl_memory_desc_t,
        diff_weights_iter_desc: const_dnnl_memory_desc_t,
        diff_bias_desc: const_dnnl_memory_desc_t,
        diff_dst_layer_desc: const_dnnl_memory_desc_t,
        diff_dst_iter_desc: const_dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_matmul.html).
    pub fn dnnl_matmul_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        src_desc: const_dnnl_memory_desc_t,
        weights_desc: const_dnnl_memory_desc_t,
        bias_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_resampling.html).
    pub fn dnnl_resampling_forward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        factors: *const f32,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_resampling.html).
    pub fn dnnl_resampling_backward_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        factors: *const f32,
        diff_src_desc: const_dnnl_memory_desc_t,
        diff_dst_desc: const_dnnl_memory_desc_t,
        hint_fwd_pd: const_dnnl_primitive_desc_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_reduction.html).
    pub fn dnnl_reduction_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        engine: dnnl_engine_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: const_dnnl_memory_desc_t,
        dst_desc: const_dnnl_memory_desc_t,
        p: f32,
        eps: f32,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitive_cache.html).
    pub fn dnnl_get_primitive_cache_capacity(
        capacity: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_primitive_cache.html).
    pub fn dnnl_set_primitive_cache_capacity(
        capacity: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_service.html).
    pub fn dnnl_set_jit_dump(enable: ::core::ffi::c_int) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_service.html).
    pub fn dnnl_set_jit_profiling_flags(flags: ::core::ffi::c_uint) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_service.html).
    pub fn dnnl_set_jit_profiling_jitdumpdir(
        dir: *const ::core::ffi::c_char,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_service.html).
    pub fn dnnl_set_max_cpu_isa(isa: dnnl_cpu_isa_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_service.html).
    pub fn dnnl_get_effective_cpu_isa() -> dnnl_cpu_isa_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_service.html).
    pub fn dnnl_set_cpu_isa_hints(isa_hints: dnnl_cpu_isa_hints_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_service.html).
    pub fn dnnl_get_cpu_isa_hints() -> dnnl_cpu_isa_hints_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_blas.html).
    pub fn dnnl_sgemm(
        transa: ::core::ffi::c_char,
        transb: ::core::ffi::c_char,
        M: dnnl_dim_t,
        N: dnnl_dim_t,
        K: dnnl_dim_t,
        alpha: f32,
        A: *const f32,
        lda: dnnl_dim_t,
        B: *const f32,
        ldb: dnnl_dim_t,
        beta: f32,
        C: *mut f32,
        ldc: dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_blas.html).
    pub fn dnnl_gemm_u8s8s32(
        transa: ::core::ffi::c_char,
        transb: ::core::ffi::c_char,
        offsetc: ::core::ffi::c_char,
        M: dnnl_dim_t,
        N: dnnl_dim_t,
        K: dnnl_dim_t,
        alpha: f32,
        A: *const u8,
        lda: dnnl_dim_t,
        ao: u8,
        B: *const i8,
        ldb: dnnl_dim_t,
        bo: i8,
        beta: f32,
        C: *mut i32,
        ldc: dnnl_dim_t,
        co: *const i32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_blas.html).
    pub fn dnnl_gemm_s8s8s32(
        transa: ::core::ffi::c_char,
        transb: ::core::ffi::c_char,
        offsetc: ::core::ffi::c_char,
        M: dnnl_dim_t,
        N: dnnl_dim_t,
        K: dnnl_dim_t,
        alpha: f32,
        A: *const i8,
        lda: dnnl_dim_t,
        ao: i8,
        B: *const i8,
        ldb: dnnl_dim_t,
        bo: i8,
        beta: f32,
        C: *mut i32,
        ldc: dnnl_dim_t,
        co: *const i32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_status2str(v: dnnl_status_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_dt2str(v: dnnl_data_type_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_fpmath_mode2str(v: dnnl_fpmath_mode_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_accumulation_mode2str(
        v: dnnl_accumulation_mode_t,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_engine_kind2str(v: dnnl_engine_kind_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_sparse_encoding2str(
        v: dnnl_sparse_encoding_t,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_fmt_tag2str(v: dnnl_format_tag_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_prop_kind2str(v: dnnl_prop_kind_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_prim_kind2str(v: dnnl_primitive_kind_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_alg_kind2str(v: dnnl_alg_kind_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_rnn_flags2str(v: dnnl_rnn_flags_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_rnn_direction2str(v: dnnl_rnn_direction_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_scratchpad_mode2str(
        v: dnnl_scratchpad_mode_t,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. Added in oneDNN 3.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_rounding_mode2str(v: dnnl_rounding_mode_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_quantization_mode2str(
        v: dnnl_quantization_mode_t,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_cpu_isa2str(v: dnnl_cpu_isa_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_cpu_isa_hints2str(v: dnnl_cpu_isa_hints_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_runtime2str(v: ::core::ffi::c_uint) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api.html).
    pub fn dnnl_fmt_kind2str(v: dnnl_format_kind_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_threadpool_interop.html).
    pub fn dnnl_threadpool_interop_stream_create(
        stream: *mut dnnl_stream_t,
        engine: dnnl_engine_t,
        threadpool: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_threadpool_interop.html).
    pub fn dnnl_threadpool_interop_stream_get_threadpool(
        astream: dnnl_stream_t,
        threadpool: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_threadpool_interop.html).
    pub fn dnnl_threadpool_interop_set_max_concurrency(
        max_concurrency: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_threadpool_interop.html).
    pub fn dnnl_threadpool_interop_get_max_concurrency(
        max_concurrency: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_threadpool_interop.html).
    pub fn dnnl_threadpool_interop_sgemm(
        transa: ::core::ffi::c_char,
        transb: ::core::ffi::c_char,
        M: dnnl_dim_t,
        N: dnnl_dim_t,
        K: dnnl_dim_t,
        alpha: f32,
        A: *const f32,
        lda: dnnl_dim_t,
        B: *const f32,
        ldb: dnnl_dim_t,
        beta: f32,
        C: *mut f32,
        ldc: dnnl_dim_t,
        threadpool: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_threadpool_interop.html).
    pub fn dnnl_threadpool_interop_gemm_u8s8s32(
        transa: ::core::ffi::c_char,
        transb: ::core::ffi::c_char,
        offsetc: ::core::ffi::c_char,
        M: dnnl_dim_t,
        N: dnnl_dim_t,
        K: dnnl_dim_t,
        alpha: f32,
        A: *const u8,
        lda: dnnl_dim_t,
        ao: u8,
        B: *const i8,
        ldb: dnnl_dim_t,
        bo: i8,
        beta: f32,
        C: *mut i32,
        ldc: dnnl_dim_t,
        co: *const i32,
        threadpool: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_threadpool_interop.html).
    pub fn dnnl_threadpool_interop_gemm_s8s8s32(
        transa: ::core::ffi::c_char,
        transb: ::core::ffi::c_char,
        offsetc: ::core::ffi::c_char,
        M: dnnl_dim_t,
        N: dnnl_dim_t,
        K: dnnl_dim_t,
        alpha: f32,
        A: *const i8,
        lda: dnnl_dim_t,
        ao: i8,
        B: *const i8,
        ldb: dnnl_dim_t,
        bo: i8,
        beta: f32,
        C: *mut i32,
        ldc: dnnl_dim_t,
        co: *const i32,
        threadpool: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_memory_create(
        memory: *mut dnnl_memory_t,
        memory_desc: const_dnnl_memory_desc_t,
        engine: dnnl_engine_t,
        memory_kind: dnnl_ocl_interop_memory_kind_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. Added in oneDNN 3.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_memory_create_v2(
        memory: *mut dnnl_memory_t,
        memory_desc: const_dnnl_memory_desc_t,
        engine: dnnl_engine_t,
        memory_kind: dnnl_ocl_interop_memory_kind_t,
        nhandles: ::core::ffi::c_int,
        handles: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_memory_get_memory_kind(
        memory: const_dnnl_memory_t,
        memory_kind: *mut dnnl_ocl_interop_memory_kind_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_memory_get_mem_object(
        memory: const_dnnl_memory_t,
        mem_object: *mut cl_mem,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_memory_set_mem_object(
        memory: dnnl_memory_t,
        mem_object: cl_mem,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_engine_get_cache_blob_id(
        device: cl_device_id,
        size: *mut usize,
        cache_blob_id: *mut u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_engine_get_cache_blob(
        engine: dnnl_engine_t,
        size: *mut usize,
        cache_blob: *mut u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_engine_create_from_cache_blob(
        engine: *mut dnnl_engine_t,
        device: cl_device_id,
        context: cl_context,
        size: usize,
        cache_blob: *const u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_engine_create(
        engine: *mut dnnl_engine_t,
        device: cl_device_id,
        context: cl_context,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_engine_get_context(
        engine: dnnl_engine_t,
        context: *mut cl_context,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_get_device(
        engine: dnnl_engine_t,
        device: *mut cl_device_id,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_stream_create(
        stream: *mut dnnl_stream_t,
        engine: dnnl_engine_t,
        queue: cl_command_queue,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_stream_get_command_queue(
        stream: dnnl_stream_t,
        queue: *mut cl_command_queue,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_primitive_execute(
        primitive: const_dnnl_primitive_t,
        stream: dnnl_stream_t,
        nargs: ::core::ffi::c_int,
        args: *const dnnl_exec_arg_t,
        deps: *const cl_event,
        ndeps: ::core::ffi::c_int,
        return_event: *mut cl_event,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_engine_create(
        engine: *mut dnnl_engine_t,
        device: *const ::core::ffi::c_void,
        context: *const ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_engine_get_context(
        engine: dnnl_engine_t,
        context: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_engine_get_device(
        engine: dnnl_engine_t,
        device: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_memory_create(
        memory: *mut dnnl_memory_t,
        memory_desc: const_dnnl_memory_desc_t,
        engine: dnnl_engine_t,
        memory_kind: dnnl_sycl_interop_memory_kind_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. Added in oneDNN 3.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_memory_create_v2(
        memory: *mut dnnl_memory_t,
        memory_desc: const_dnnl_memory_desc_t,
        engine: dnnl_engine_t,
        memory_kind: dnnl_sycl_interop_memory_kind_t,
        nhandles: ::core::ffi::c_int,
        handles: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_memory_get_memory_kind(
        memory: const_dnnl_memory_t,
        memory_kind: *mut dnnl_sycl_interop_memory_kind_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_memory_set_buffer(
        memory: dnnl_memory_t,
        buffer: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_stream_create(
        stream: *mut dnnl_stream_t,
        engine: dnnl_engine_t,
        queue: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_stream_get_queue(
        stream: dnnl_stream_t,
        queue: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_primitive_execute(
        primitive: const_dnnl_primitive_t,
        stream: dnnl_stream_t,
        nargs: ::core::ffi::c_int,
        args: *const dnnl_exec_arg_t,
        deps: *const ::core::ffi::c_void,
        return_event: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_engine_get_cache_blob_id(
        driver: ze_driver_handle_t,
        device: ze_device_handle_t,
        size: *mut usize,
        cache_blob_id: *mut u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_engine_get_cache_blob(
        engine: dnnl_engine_t,
        size: *mut usize,
        cache_blob: *mut u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_engine_create_from_cache_blob(
        engine: *mut dnnl_engine_t,
        driver: ze_driver_handle_t,
        device: ze_device_handle_t,
        context: ze_context_handle_t,
        size: usize,
        cache_blob: *const u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_engine_create(
        engine: *mut dnnl_engine_t,
        driver: ze_driver_handle_t,
        device: ze_device_handle_t,
        context: ze_context_handle_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_engine_get_context(
        engine: dnnl_engine_t,
        context: *mut ze_context_handle_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_engine_get_device(
        engine: dnnl_engine_t,
        device: *mut ze_device_handle_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_engine_get_driver(
        engine: dnnl_engine_t,
        driver: *mut ze_driver_handle_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_stream_create(
        stream: *mut dnnl_stream_t,
        engine: dnnl_engine_t,
        list: ze_command_list_handle_t,
        profiling: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_stream_get_list(
        stream: dnnl_stream_t,
        list: *mut ze_command_list_handle_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_memory_create(
        memory: *mut dnnl_memory_t,
        memory_desc: const_dnnl_memory_desc_t,
        engine: dnnl_engine_t,
        nhandles: ::core::ffi::c_int,
        handles: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ze.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_api_ze_interop.html).
    pub fn dnnl_ze_interop_primitive_execute(
        primitive: const_dnnl_primitive_t,
        stream: dnnl_stream_t,
        nargs: ::core::ffi::c_int,
        args: *const dnnl_exec_arg_t,
        ndeps: ::core::ffi::c_int,
        deps: *const ze_event_handle_t,
        return_event: *mut ze_event_handle_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_allocator.html).
    pub fn dnnl_graph_allocator_create(
        allocator: *mut dnnl_graph_allocator_t,
        host_malloc: dnnl_graph_host_allocate_f,
        host_free: dnnl_graph_host_deallocate_f,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_allocator.html).
    pub fn dnnl_graph_allocator_destroy(
        allocator: dnnl_graph_allocator_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_engine.html).
    pub fn dnnl_graph_make_engine_with_allocator(
        engine: *mut dnnl_engine_t,
        kind: dnnl_engine_kind_t,
        index: usize,
        alloc: const_dnnl_graph_allocator_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_logical_tensor.html).
    pub fn dnnl_graph_logical_tensor_init(
        logical_tensor: *mut dnnl_graph_logical_tensor_t,
        tid: usize,
        dtype: dnnl_data_type_t,
        ndims: i32,
        ltype: dnnl_graph_layout_type_t,
        ptype: dnnl_graph_tensor_property_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_logical_tensor.html).
    pub fn dnnl_graph_logical_tensor_init_with_dims(
        logical_tensor: *mut dnnl_graph_logical_tensor_t,
        tid: usize,
        dtype: dnnl_data_type_t,
        ndims: i32,
        dims: *const dnnl_dim_t,
        ltype: dnnl_graph_layout_type_t,
        ptype: dnnl_graph_tensor_property_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_logical_tensor.html).
    pub fn dnnl_graph_logical_tensor_init_with_strides(
        logical_tensor: *mut dnnl_graph_logical_tensor_t,
        tid: usize,
        dtype: dnnl_data_type_t,
        ndims: i32,
        dims: *const dnnl_dim_t,
        strides: *const dnnl_dim_t,
        ptype: dnnl_graph_tensor_property_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_logical_tensor.html).
    pub fn dnnl_graph_logical_tensor_get_mem_size(
        logical_tensor: *const dnnl_graph_logical_tensor_t,
        size: *mut usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_logical_tensor.html).
    pub fn dnnl_graph_logical_tensor_is_equal(
        lt1: *const dnnl_graph_logical_tensor_t,
        lt2: *const dnnl_graph_logical_tensor_t,
        is_equal: *mut u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_tensor.html).
    pub fn dnnl_graph_tensor_create(
        tensor: *mut dnnl_graph_tensor_t,
        logical_tensor: *const dnnl_graph_logical_tensor_t,
        engine: dnnl_engine_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.9. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_tensor.html).
    pub fn dnnl_graph_tensor_create_scalar(
        tensor: *mut dnnl_graph_tensor_t,
        logical_tensor: *const dnnl_graph_logical_tensor_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_tensor.html).
    pub fn dnnl_graph_tensor_destroy(tensor: dnnl_graph_tensor_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_tensor.html).
    pub fn dnnl_graph_tensor_get_data_handle(
        tensor: const_dnnl_graph_tensor_t,
        handle: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_tensor.html).
    pub fn dnnl_graph_tensor_set_data_handle(
        tensor: dnnl_graph_tensor_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_tensor.html).
    pub fn dnnl_graph_tensor_get_engine(
        tensor: const_dnnl_graph_tensor_t,
        engine: *mut dnnl_engine_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.6. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_tensor.html).
    pub fn dnnl_graph_tensor_get_logical_tensor(
        tensor: const_dnnl_graph_tensor_t,
        logical_tensor: *mut dnnl_graph_logical_tensor_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_op.html).
    pub fn dnnl_graph_op_create(
        op: *mut dnnl_graph_op_t,
        id: usize,
        kind: dnnl_graph_op_kind_t,
        verbose_name: *const ::core::ffi::c_char,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_op.html).
    pub fn dnnl_graph_op_destroy(op: dnnl_graph_op_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_op.html).
    pub fn dnnl_graph_op_add_input(
        op: dnnl_graph_op_t,
        input: *const dnnl_graph_logical_tensor_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_op.html).
    pub fn dnnl_graph_op_add_output(
        op: dnnl_graph_op_t,
        output: *const dnnl_graph_logical_tensor_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_op.html).
    pub fn dnnl_graph_op_set_attr_f32(
        op: dnnl_graph_op_t,
        name: dnnl_graph_op_attr_t,
        value: *const f32,
        value_len: usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_op.html).
    pub fn dnnl_graph_op_set_attr_bool(
        op: dnnl_graph_op_t,
        name: dnnl_graph_op_attr_t,
        value: *const u8,
        value_len: usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_op.html).
    pub fn dnnl_graph_op_set_attr_s64(
        op: dnnl_graph_op_t,
        name: dnnl_graph_op_attr_t,
        value: *const i64,
        value_len: usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_op.html).
    pub fn dnnl_graph_op_set_attr_str(
        op: dnnl_graph_op_t,
        name: dnnl_graph_op_attr_t,
        value: *const ::core::ffi::c_char,
        value_len: usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_op.html).
    pub fn dnnl_graph_op_get_id(
        op: const_dnnl_graph_op_t,
        id: *mut usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_op.html).
    pub fn dnnl_graph_op_get_kind(
        op: const_dnnl_graph_op_t,
        kind: *mut dnnl_graph_op_kind_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_create_with_op(
        partition: *mut dnnl_graph_partition_t,
        op: const_dnnl_graph_op_t,
        ekind: dnnl_engine_kind_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_destroy(
        partition: dnnl_graph_partition_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_get_op_num(
        partition: const_dnnl_graph_partition_t,
        num: *mut usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_get_ops(
        partition: dnnl_graph_partition_t,
        num: usize,
        ids: *mut usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_get_id(
        partition: const_dnnl_graph_partition_t,
        id: *mut usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_compile(
        partition: dnnl_graph_partition_t,
        compiled_partition: dnnl_graph_compiled_partition_t,
        in_num: usize,
        inputs: *mut *const dnnl_graph_logical_tensor_t,
        out_num: usize,
        outputs: *mut *const dnnl_graph_logical_tensor_t,
        engine: dnnl_engine_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_get_input_ports_num(
        partition: const_dnnl_graph_partition_t,
        num: *mut usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_get_input_ports(
        partition: const_dnnl_graph_partition_t,
        num: usize,
        inputs: *mut dnnl_graph_logical_tensor_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_get_output_ports_num(
        partition: const_dnnl_graph_partition_t,
        num: *mut usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_get_output_ports(
        partition: const_dnnl_graph_partition_t,
        num: usize,
        outputs: *mut dnnl_graph_logical_tensor_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_is_supported(
        partition: const_dnnl_graph_partition_t,
        is_supported: *mut u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_partition.html).
    pub fn dnnl_graph_partition_get_engine_kind(
        partition: const_dnnl_graph_partition_t,
        kind: *mut dnnl_engine_kind_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_compiled_partition.html).
    pub fn dnnl_graph_compiled_partition_create(
        compiled_partition: *mut dnnl_graph_compiled_partition_t,
        partition: dnnl_graph_partition_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_compiled_partition.html).
    pub fn dnnl_graph_compiled_partition_execute(
        compiled_partition: const_dnnl_graph_compiled_partition_t,
        stream: dnnl_stream_t,
        num_inputs: usize,
        inputs: *mut const_dnnl_graph_tensor_t,
        num_outputs: usize,
        outputs: *mut const_dnnl_graph_tensor_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_compiled_partition.html).
    pub fn dnnl_graph_compiled_partition_execute_v2(
        compiled_partition: const_dnnl_graph_compiled_partition_t,
        stream: dnnl_stream_t,
        num_inputs: usize,
        inputs: *mut const_dnnl_graph_tensor_t,
        num_outputs: usize,
        outputs: *mut const_dnnl_graph_tensor_t,
        scratchpad: const_dnnl_graph_tensor_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_compiled_partition.html).
    pub fn dnnl_graph_compiled_partition_destroy(
        compiled_partition: dnnl_graph_compiled_partition_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_compiled_partition.html).
    pub fn dnnl_graph_compiled_partition_query_logical_tensor(
        compiled_partition: const_dnnl_graph_compiled_partition_t,
        tid: usize,
        lt: *mut dnnl_graph_logical_tensor_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_compiled_partition.html).
    pub fn dnnl_graph_compiled_partition_get_inplace_ports(
        compiled_partition: const_dnnl_graph_compiled_partition_t,
        num_inplace_pairs: *mut usize,
        inplace_pairs: *mut *const dnnl_graph_inplace_pair_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_compiled_partition.html).
    pub fn dnnl_graph_compiled_partition_get_scratchpad_logical_tensor(
        compiled_partition: const_dnnl_graph_compiled_partition_t,
        lt: *mut dnnl_graph_logical_tensor_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_graph_create(
        graph: *mut dnnl_graph_graph_t,
        engine_kind: dnnl_engine_kind_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_graph_create_with_fpmath_mode(
        graph: *mut dnnl_graph_graph_t,
        engine_kind: dnnl_engine_kind_t,
        mode: dnnl_fpmath_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_graph_destroy(graph: dnnl_graph_graph_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.7. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_graph_set_fpmath_mode(
        graph: dnnl_graph_graph_t,
        mode: dnnl_fpmath_mode_t,
        apply_to_int: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.7. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_graph_get_fpmath_mode(
        graph: dnnl_graph_graph_t,
        mode: *mut dnnl_fpmath_mode_t,
        apply_to_int: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_add_op(
        graph: dnnl_graph_graph_t,
        op: dnnl_graph_op_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_graph_finalize(graph: dnnl_graph_graph_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_graph_is_finalized(
        graph: dnnl_graph_graph_t,
        finalized: *mut u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_graph_filter(
        graph: dnnl_graph_graph_t,
        policy: dnnl_graph_partition_policy_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_graph_get_partition_num(
        graph: const_dnnl_graph_graph_t,
        num: *mut usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_graph.html).
    pub fn dnnl_graph_graph_get_partitions(
        graph: dnnl_graph_graph_t,
        num: usize,
        partitions: *mut dnnl_graph_partition_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_compiled_partition_cache.html).
    pub fn dnnl_graph_get_compiled_partition_cache_capacity(
        capacity: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_compiled_partition_cache.html).
    pub fn dnnl_graph_set_compiled_partition_cache_capacity(
        capacity: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_constant_tensor_cache.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn dnnl_graph_set_constant_tensor_cache(
        flag: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_constant_tensor_cache.html).
    #[deprecated = "the SDK's headers deprecate it"]
    pub fn dnnl_graph_get_constant_tensor_cache(
        flag: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_constant_tensor_cache.html).
    pub fn dnnl_graph_set_constant_tensor_cache_capacity(
        eng_kind: dnnl_engine_kind_t,
        size: usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_constant_tensor_cache.html).
    pub fn dnnl_graph_get_constant_tensor_cache_capacity(
        eng_kind: dnnl_engine_kind_t,
        size: *mut usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph.h`. Added in oneDNN 3.10 or 3.11. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_dump_mode.html).
    pub fn dnnl_graph_set_dump_mode(modes: dnnl_graph_dump_mode_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph_ocl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_ocl_interop.html).
    pub fn dnnl_graph_ocl_interop_allocator_create(
        allocator: *mut dnnl_graph_allocator_t,
        ocl_malloc: dnnl_graph_ocl_allocate_f,
        ocl_free: dnnl_graph_ocl_deallocate_f,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph_ocl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_ocl_interop.html).
    pub fn dnnl_graph_ocl_interop_make_engine_with_allocator(
        engine: *mut dnnl_engine_t,
        device: cl_device_id,
        context: cl_context,
        alloc: const_dnnl_graph_allocator_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph_ocl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_ocl_interop.html).
    pub fn dnnl_graph_ocl_interop_make_engine_from_cache_blob_with_allocator(
        engine: *mut dnnl_engine_t,
        device: cl_device_id,
        context: cl_context,
        alloc: const_dnnl_graph_allocator_t,
        size: usize,
        cache_blob: *const u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph_ocl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_ocl_interop.html).
    pub fn dnnl_graph_ocl_interop_compiled_partition_execute(
        compiled_partition: const_dnnl_graph_compiled_partition_t,
        stream: dnnl_stream_t,
        num_inputs: usize,
        inputs: *mut const_dnnl_graph_tensor_t,
        num_outputs: usize,
        outputs: *mut const_dnnl_graph_tensor_t,
        deps: *const cl_event,
        ndeps: ::core::ffi::c_int,
        return_event: *mut cl_event,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph_ocl.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_ocl_interop.html).
    pub fn dnnl_graph_ocl_interop_compiled_partition_execute_v2(
        compiled_partition: const_dnnl_graph_compiled_partition_t,
        stream: dnnl_stream_t,
        num_inputs: usize,
        inputs: *mut const_dnnl_graph_tensor_t,
        num_outputs: usize,
        outputs: *mut const_dnnl_graph_tensor_t,
        scratchpad: const_dnnl_graph_tensor_t,
        deps: *const cl_event,
        ndeps: ::core::ffi::c_int,
        return_event: *mut cl_event,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph_sycl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_sycl_interop.html).
    pub fn dnnl_graph_sycl_interop_allocator_create(
        allocator: *mut dnnl_graph_allocator_t,
        sycl_malloc: dnnl_graph_sycl_allocate_f,
        sycl_free: dnnl_graph_sycl_deallocate_f,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph_sycl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_sycl_interop.html).
    pub fn dnnl_graph_sycl_interop_make_engine_with_allocator(
        engine: *mut dnnl_engine_t,
        device: *const ::core::ffi::c_void,
        context: *const ::core::ffi::c_void,
        alloc: const_dnnl_graph_allocator_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph_sycl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_sycl_interop.html).
    pub fn dnnl_graph_sycl_interop_compiled_partition_execute(
        compiled_partition: const_dnnl_graph_compiled_partition_t,
        stream: dnnl_stream_t,
        num_inputs: usize,
        inputs: *mut const_dnnl_graph_tensor_t,
        num_outputs: usize,
        outputs: *mut const_dnnl_graph_tensor_t,
        deps: *const ::core::ffi::c_void,
        sycl_event: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_graph_sycl.h`. Added in oneDNN 3.12 or 3.13. See the [reference](https://uxlfoundation.github.io/oneDNN/group_dnnl_graph_api_sycl_interop.html).
    pub fn dnnl_graph_sycl_interop_compiled_partition_execute_v2(
        compiled_partition: const_dnnl_graph_compiled_partition_t,
        stream: dnnl_stream_t,
        num_inputs: usize,
        inputs: *mut const_dnnl_graph_tensor_t,
        num_outputs: usize,
        outputs: *mut const_dnnl_graph_tensor_t,
        scratchpad: const_dnnl_graph_tensor_t,
        deps: *const ::core::ffi::c_void,
        sycl_event: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

}
