// Written by `ci/generate`. Don't edit.
// SDK version: 2.6.0

pub const DNNL_MAX_NDIMS: i32 = 12;
pub const DNNL_RNN_MAX_N_PARTS: i32 = 4;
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
pub const DNNL_ARG_SCALE_SHIFT: i32 = 33;
pub const DNNL_ARG_WEIGHTS_LAYER: i32 = 33;
pub const DNNL_ARG_WEIGHTS_1: i32 = 34;
pub const DNNL_ARG_WEIGHTS_ITER: i32 = 34;
pub const DNNL_ARG_WEIGHTS_2: i32 = 35;
pub const DNNL_ARG_WEIGHTS_PEEPHOLE: i32 = 35;
pub const DNNL_ARG_WEIGHTS_3: i32 = 36;
pub const DNNL_ARG_WEIGHTS_PROJECTION: i32 = 36;
pub const DNNL_ARG_BIAS: i32 = 41;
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
pub const DNNL_ARG_DIFF_SCALE_SHIFT: i32 = 161;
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
pub const DNNL_ARG_ATTR_OUTPUT_SCALES: i32 = 513;
pub const DNNL_ARG_MULTIPLE_SRC: i32 = 1024;
pub const DNNL_ARG_MULTIPLE_DST: i32 = 2048;
pub const DNNL_ARG_ATTR_ZERO_POINTS: i32 = 4096;
pub const DNNL_ARG_ATTR_POST_OP_DW: i32 = 8192;
pub const DNNL_ARG_ATTR_MULTIPLE_POST_OP_BASE: i32 = 16384;
pub const DNNL_ARG_ATTR_INPUT_SCALES: i32 = 1048576;
pub const DNNL_RUNTIME_NONE: ::core::ffi::c_uint = 0;
pub const DNNL_RUNTIME_SEQ: ::core::ffi::c_uint = 1;
pub const DNNL_RUNTIME_OMP: ::core::ffi::c_uint = 2;
pub const DNNL_RUNTIME_TBB: ::core::ffi::c_uint = 4;
pub const DNNL_RUNTIME_THREADPOOL: ::core::ffi::c_uint = 8;
pub const DNNL_RUNTIME_OCL: ::core::ffi::c_uint = 256;
pub const DNNL_RUNTIME_SYCL: ::core::ffi::c_uint = 512;
pub const DNNL_RUNTIME_DPCPP: ::core::ffi::c_uint = 512;
pub const DNNL_JIT_PROFILE_NONE: ::core::ffi::c_uint = 0;
pub const DNNL_JIT_PROFILE_VTUNE: ::core::ffi::c_uint = 1;
pub const DNNL_JIT_PROFILE_LINUX_PERFMAP: ::core::ffi::c_uint = 2;
pub const DNNL_JIT_PROFILE_LINUX_JITDUMP: ::core::ffi::c_uint = 4;
pub const DNNL_JIT_PROFILE_LINUX_JITDUMP_USE_TSC: ::core::ffi::c_uint = 8;
pub const DNNL_JIT_PROFILE_LINUX_PERF: ::core::ffi::c_uint = 6;
pub const DNNL_VERSION_MAJOR: i32 = 2;
pub const DNNL_VERSION_MINOR: i32 = 6;
pub const DNNL_VERSION_PATCH: i32 = 0;
pub const dnnl_success: dnnl_status_t = dnnl_status_t(0);
pub const dnnl_out_of_memory: dnnl_status_t = dnnl_status_t(1);
pub const dnnl_invalid_arguments: dnnl_status_t = dnnl_status_t(2);
pub const dnnl_unimplemented: dnnl_status_t = dnnl_status_t(3);
pub const dnnl_iterator_ends: dnnl_status_t = dnnl_status_t(4);
pub const dnnl_runtime_error: dnnl_status_t = dnnl_status_t(5);
pub const dnnl_not_required: dnnl_status_t = dnnl_status_t(6);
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
                4 => "dnnl_iterator_ends",
                5 => "dnnl_runtime_error",
                6 => "dnnl_not_required",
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
                other => return write!(f, "dnnl_data_type_t({other})"),
            },
        )
    }
}
pub const dnnl_format_kind_undef: dnnl_format_kind_t = dnnl_format_kind_t(0);
pub const dnnl_format_kind_any: dnnl_format_kind_t = dnnl_format_kind_t(1);
pub const dnnl_blocked: dnnl_format_kind_t = dnnl_format_kind_t(2);
pub const dnnl_format_kind_wino: dnnl_format_kind_t = dnnl_format_kind_t(3);
pub const dnnl_format_kind_rnn_packed: dnnl_format_kind_t = dnnl_format_kind_t(4);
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
                3 => "dnnl_format_kind_wino",
                4 => "dnnl_format_kind_rnn_packed",
                other => return write!(f, "dnnl_format_kind_t({other})"),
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
pub const dnnl_acbd: dnnl_format_tag_t = dnnl_format_tag_t(6);
pub const dnnl_abcde: dnnl_format_tag_t = dnnl_format_tag_t(7);
pub const dnnl_abcdef: dnnl_format_tag_t = dnnl_format_tag_t(8);
pub const dnnl_abcdefg: dnnl_format_tag_t = dnnl_format_tag_t(9);
pub const dnnl_abcdefgh: dnnl_format_tag_t = dnnl_format_tag_t(10);
pub const dnnl_abcdefghi: dnnl_format_tag_t = dnnl_format_tag_t(11);
pub const dnnl_abcdefghij: dnnl_format_tag_t = dnnl_format_tag_t(12);
pub const dnnl_abcdefghijk: dnnl_format_tag_t = dnnl_format_tag_t(13);
pub const dnnl_abcdefghijkl: dnnl_format_tag_t = dnnl_format_tag_t(14);
pub const dnnl_abdc: dnnl_format_tag_t = dnnl_format_tag_t(15);
pub const dnnl_abdec: dnnl_format_tag_t = dnnl_format_tag_t(16);
pub const dnnl_acb: dnnl_format_tag_t = dnnl_format_tag_t(17);
pub const dnnl_acbde: dnnl_format_tag_t = dnnl_format_tag_t(18);
pub const dnnl_acbdef: dnnl_format_tag_t = dnnl_format_tag_t(19);
pub const dnnl_acdb: dnnl_format_tag_t = dnnl_format_tag_t(20);
pub const dnnl_acdeb: dnnl_format_tag_t = dnnl_format_tag_t(21);
pub const dnnl_ba: dnnl_format_tag_t = dnnl_format_tag_t(22);
pub const dnnl_bac: dnnl_format_tag_t = dnnl_format_tag_t(23);
pub const dnnl_bacd: dnnl_format_tag_t = dnnl_format_tag_t(24);
pub const dnnl_bacde: dnnl_format_tag_t = dnnl_format_tag_t(25);
pub const dnnl_bca: dnnl_format_tag_t = dnnl_format_tag_t(26);
pub const dnnl_bcda: dnnl_format_tag_t = dnnl_format_tag_t(27);
pub const dnnl_bcdea: dnnl_format_tag_t = dnnl_format_tag_t(28);
pub const dnnl_cba: dnnl_format_tag_t = dnnl_format_tag_t(29);
pub const dnnl_cdba: dnnl_format_tag_t = dnnl_format_tag_t(30);
pub const dnnl_dcab: dnnl_format_tag_t = dnnl_format_tag_t(31);
pub const dnnl_cdeba: dnnl_format_tag_t = dnnl_format_tag_t(32);
pub const dnnl_decab: dnnl_format_tag_t = dnnl_format_tag_t(33);
pub const dnnl_defcab: dnnl_format_tag_t = dnnl_format_tag_t(34);
pub const dnnl_abced: dnnl_format_tag_t = dnnl_format_tag_t(35);
pub const dnnl_abcdfe: dnnl_format_tag_t = dnnl_format_tag_t(36);
pub const dnnl_abcdegf: dnnl_format_tag_t = dnnl_format_tag_t(37);
pub const dnnl_abcdefhg: dnnl_format_tag_t = dnnl_format_tag_t(38);
pub const dnnl_abcdefgih: dnnl_format_tag_t = dnnl_format_tag_t(39);
pub const dnnl_abcdefghji: dnnl_format_tag_t = dnnl_format_tag_t(40);
pub const dnnl_abcdefghikj: dnnl_format_tag_t = dnnl_format_tag_t(41);
pub const dnnl_abcdefghijlk: dnnl_format_tag_t = dnnl_format_tag_t(42);
pub const dnnl_Abc16a: dnnl_format_tag_t = dnnl_format_tag_t(43);
pub const dnnl_ABc16a16b: dnnl_format_tag_t = dnnl_format_tag_t(44);
pub const dnnl_ABc32a32b: dnnl_format_tag_t = dnnl_format_tag_t(45);
pub const dnnl_ABc4a4b: dnnl_format_tag_t = dnnl_format_tag_t(46);
pub const dnnl_aBc16b: dnnl_format_tag_t = dnnl_format_tag_t(47);
pub const dnnl_ABc16b16a: dnnl_format_tag_t = dnnl_format_tag_t(48);
pub const dnnl_Abc4a: dnnl_format_tag_t = dnnl_format_tag_t(49);
pub const dnnl_aBc32b: dnnl_format_tag_t = dnnl_format_tag_t(50);
pub const dnnl_aBc4b: dnnl_format_tag_t = dnnl_format_tag_t(51);
pub const dnnl_ABc4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(52);
pub const dnnl_ABc2b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(53);
pub const dnnl_ABc16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(54);
pub const dnnl_ABc16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(55);
pub const dnnl_ABc4b4a: dnnl_format_tag_t = dnnl_format_tag_t(56);
pub const dnnl_ABc8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(57);
pub const dnnl_ABc8a8b: dnnl_format_tag_t = dnnl_format_tag_t(58);
pub const dnnl_ABc8a4b: dnnl_format_tag_t = dnnl_format_tag_t(59);
pub const dnnl_aBc8b: dnnl_format_tag_t = dnnl_format_tag_t(60);
pub const dnnl_ABc8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(61);
pub const dnnl_BAc8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(62);
pub const dnnl_ABc8b8a: dnnl_format_tag_t = dnnl_format_tag_t(63);
pub const dnnl_Abcd16a: dnnl_format_tag_t = dnnl_format_tag_t(64);
pub const dnnl_Abcd8a: dnnl_format_tag_t = dnnl_format_tag_t(65);
pub const dnnl_ABcd16a16b: dnnl_format_tag_t = dnnl_format_tag_t(66);
pub const dnnl_Abcd32a: dnnl_format_tag_t = dnnl_format_tag_t(67);
pub const dnnl_ABcd32a32b: dnnl_format_tag_t = dnnl_format_tag_t(68);
pub const dnnl_aBcd16b: dnnl_format_tag_t = dnnl_format_tag_t(69);
pub const dnnl_ABcd16b16a: dnnl_format_tag_t = dnnl_format_tag_t(70);
pub const dnnl_aBCd16b16c: dnnl_format_tag_t = dnnl_format_tag_t(71);
pub const dnnl_aBCd16c16b: dnnl_format_tag_t = dnnl_format_tag_t(72);
pub const dnnl_Abcd4a: dnnl_format_tag_t = dnnl_format_tag_t(73);
pub const dnnl_aBcd32b: dnnl_format_tag_t = dnnl_format_tag_t(74);
pub const dnnl_aBcd4b: dnnl_format_tag_t = dnnl_format_tag_t(75);
pub const dnnl_ABcd4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(76);
pub const dnnl_ABcd16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(77);
pub const dnnl_ABcd16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(78);
pub const dnnl_ABcd4b4a: dnnl_format_tag_t = dnnl_format_tag_t(79);
pub const dnnl_ABcd4a4b: dnnl_format_tag_t = dnnl_format_tag_t(80);
pub const dnnl_aBCd2c4b2c: dnnl_format_tag_t = dnnl_format_tag_t(81);
pub const dnnl_aBCd4b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(82);
pub const dnnl_aBCd4c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(83);
pub const dnnl_aBCd2c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(84);
pub const dnnl_aBCd16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(85);
pub const dnnl_aBCd16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(86);
pub const dnnl_aBCd4c4b: dnnl_format_tag_t = dnnl_format_tag_t(87);
pub const dnnl_aBCd4b4c: dnnl_format_tag_t = dnnl_format_tag_t(88);
pub const dnnl_ABcd8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(89);
pub const dnnl_ABcd2b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(90);
pub const dnnl_ABcd8a8b: dnnl_format_tag_t = dnnl_format_tag_t(91);
pub const dnnl_ABcd8a4b: dnnl_format_tag_t = dnnl_format_tag_t(92);
pub const dnnl_aBcd8b: dnnl_format_tag_t = dnnl_format_tag_t(93);
pub const dnnl_aBCd4c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(94);
pub const dnnl_ABcd8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(95);
pub const dnnl_aBCd8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(96);
pub const dnnl_BAcd8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(97);
pub const dnnl_ABcd8b8a: dnnl_format_tag_t = dnnl_format_tag_t(98);
pub const dnnl_aBCd8b8c: dnnl_format_tag_t = dnnl_format_tag_t(99);
pub const dnnl_aBCd8b4c: dnnl_format_tag_t = dnnl_format_tag_t(100);
pub const dnnl_aBCd8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(101);
pub const dnnl_ABcde8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(102);
pub const dnnl_aCBd8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(103);
pub const dnnl_aBCd8c8b: dnnl_format_tag_t = dnnl_format_tag_t(104);
pub const dnnl_Abcde16a: dnnl_format_tag_t = dnnl_format_tag_t(105);
pub const dnnl_Abcde32a: dnnl_format_tag_t = dnnl_format_tag_t(106);
pub const dnnl_ABcde16a16b: dnnl_format_tag_t = dnnl_format_tag_t(107);
pub const dnnl_BAcde8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(108);
pub const dnnl_aBCd2b4c2b: dnnl_format_tag_t = dnnl_format_tag_t(109);
pub const dnnl_ABcde4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(110);
pub const dnnl_ABcde2b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(111);
pub const dnnl_aBcde16b: dnnl_format_tag_t = dnnl_format_tag_t(112);
pub const dnnl_ABcde16b16a: dnnl_format_tag_t = dnnl_format_tag_t(113);
pub const dnnl_aBCde16b16c: dnnl_format_tag_t = dnnl_format_tag_t(114);
pub const dnnl_aBCde16c16b: dnnl_format_tag_t = dnnl_format_tag_t(115);
pub const dnnl_aBCde2c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(116);
pub const dnnl_Abcde4a: dnnl_format_tag_t = dnnl_format_tag_t(117);
pub const dnnl_aBcde32b: dnnl_format_tag_t = dnnl_format_tag_t(118);
pub const dnnl_aBcde4b: dnnl_format_tag_t = dnnl_format_tag_t(119);
pub const dnnl_ABcde4b4a: dnnl_format_tag_t = dnnl_format_tag_t(120);
pub const dnnl_ABcde4a4b: dnnl_format_tag_t = dnnl_format_tag_t(121);
pub const dnnl_aBCde4b4c: dnnl_format_tag_t = dnnl_format_tag_t(122);
pub const dnnl_aBCde2c4b2c: dnnl_format_tag_t = dnnl_format_tag_t(123);
pub const dnnl_aBCde4b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(124);
pub const dnnl_aBCde4c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(125);
pub const dnnl_aBCde16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(126);
pub const dnnl_aBCde16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(127);
pub const dnnl_aBCde4c4b: dnnl_format_tag_t = dnnl_format_tag_t(128);
pub const dnnl_Abcde8a: dnnl_format_tag_t = dnnl_format_tag_t(129);
pub const dnnl_ABcde8a8b: dnnl_format_tag_t = dnnl_format_tag_t(130);
pub const dnnl_ABcde8a4b: dnnl_format_tag_t = dnnl_format_tag_t(131);
pub const dnnl_BAcde16b16a: dnnl_format_tag_t = dnnl_format_tag_t(132);
pub const dnnl_aBcde8b: dnnl_format_tag_t = dnnl_format_tag_t(133);
pub const dnnl_ABcde8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(134);
pub const dnnl_aBCde8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(135);
pub const dnnl_aBCde4c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(136);
pub const dnnl_aCBde8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(137);
pub const dnnl_ABcde8b8a: dnnl_format_tag_t = dnnl_format_tag_t(138);
pub const dnnl_ABcde32a32b: dnnl_format_tag_t = dnnl_format_tag_t(139);
pub const dnnl_aBCde8b8c: dnnl_format_tag_t = dnnl_format_tag_t(140);
pub const dnnl_aBCde8b4c: dnnl_format_tag_t = dnnl_format_tag_t(141);
pub const dnnl_ABc4a8b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(142);
pub const dnnl_ABcd4a8b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(143);
pub const dnnl_ABcde4a8b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(144);
pub const dnnl_BAc4b8a8b4a: dnnl_format_tag_t = dnnl_format_tag_t(145);
pub const dnnl_BAcd4b8a8b4a: dnnl_format_tag_t = dnnl_format_tag_t(146);
pub const dnnl_BAcde4b8a8b4a: dnnl_format_tag_t = dnnl_format_tag_t(147);
pub const dnnl_ABcd2a8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(148);
pub const dnnl_aBCd4b8c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(149);
pub const dnnl_aBCde4b8c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(150);
pub const dnnl_aBCde2b8c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(151);
pub const dnnl_aBCde8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(152);
pub const dnnl_aBCde8c8b: dnnl_format_tag_t = dnnl_format_tag_t(153);
pub const dnnl_aBCde2b4c2b: dnnl_format_tag_t = dnnl_format_tag_t(154);
pub const dnnl_aBcdef16b: dnnl_format_tag_t = dnnl_format_tag_t(155);
pub const dnnl_aBCdef16b16c: dnnl_format_tag_t = dnnl_format_tag_t(156);
pub const dnnl_aBCdef16c16b: dnnl_format_tag_t = dnnl_format_tag_t(157);
pub const dnnl_aBCdef4c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(158);
pub const dnnl_aBCdef2c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(159);
pub const dnnl_aBCdef4c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(160);
pub const dnnl_aBCdef2b4c2b: dnnl_format_tag_t = dnnl_format_tag_t(161);
pub const dnnl_aBcdef4b: dnnl_format_tag_t = dnnl_format_tag_t(162);
pub const dnnl_aBCdef4c4b: dnnl_format_tag_t = dnnl_format_tag_t(163);
pub const dnnl_aBCdef4b4c: dnnl_format_tag_t = dnnl_format_tag_t(164);
pub const dnnl_aBCdef2c4b2c: dnnl_format_tag_t = dnnl_format_tag_t(165);
pub const dnnl_aBCdef4b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(166);
pub const dnnl_aBCdef8b8c: dnnl_format_tag_t = dnnl_format_tag_t(167);
pub const dnnl_aBCdef8b4c: dnnl_format_tag_t = dnnl_format_tag_t(168);
pub const dnnl_aBCdef8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(169);
pub const dnnl_aBCdef4b8c8b4c: dnnl_format_tag_t = dnnl_format_tag_t(170);
pub const dnnl_aBCdef8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(171);
pub const dnnl_aCBdef8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(172);
pub const dnnl_aBCdef8c8b: dnnl_format_tag_t = dnnl_format_tag_t(173);
pub const dnnl_aBdc16b: dnnl_format_tag_t = dnnl_format_tag_t(174);
pub const dnnl_aBdC16b2c: dnnl_format_tag_t = dnnl_format_tag_t(175);
pub const dnnl_aBdC16b4c: dnnl_format_tag_t = dnnl_format_tag_t(176);
pub const dnnl_aBdc4b: dnnl_format_tag_t = dnnl_format_tag_t(177);
pub const dnnl_aBdc8b: dnnl_format_tag_t = dnnl_format_tag_t(178);
pub const dnnl_aBdec16b: dnnl_format_tag_t = dnnl_format_tag_t(179);
pub const dnnl_aBdeC16b2c: dnnl_format_tag_t = dnnl_format_tag_t(180);
pub const dnnl_aBdeC16b4c: dnnl_format_tag_t = dnnl_format_tag_t(181);
pub const dnnl_aBdec32b: dnnl_format_tag_t = dnnl_format_tag_t(182);
pub const dnnl_aBdec4b: dnnl_format_tag_t = dnnl_format_tag_t(183);
pub const dnnl_aBdec8b: dnnl_format_tag_t = dnnl_format_tag_t(184);
pub const dnnl_aBdefc16b: dnnl_format_tag_t = dnnl_format_tag_t(185);
pub const dnnl_aBdefC16b2c: dnnl_format_tag_t = dnnl_format_tag_t(186);
pub const dnnl_aCBdef16c16b: dnnl_format_tag_t = dnnl_format_tag_t(187);
pub const dnnl_aBdefc4b: dnnl_format_tag_t = dnnl_format_tag_t(188);
pub const dnnl_aBdefc8b: dnnl_format_tag_t = dnnl_format_tag_t(189);
pub const dnnl_Abcdef16a: dnnl_format_tag_t = dnnl_format_tag_t(190);
pub const dnnl_Abcdef32a: dnnl_format_tag_t = dnnl_format_tag_t(191);
pub const dnnl_aBedc16b: dnnl_format_tag_t = dnnl_format_tag_t(192);
pub const dnnl_Acb16a: dnnl_format_tag_t = dnnl_format_tag_t(193);
pub const dnnl_AcB16a2b: dnnl_format_tag_t = dnnl_format_tag_t(194);
pub const dnnl_AcB16a4b: dnnl_format_tag_t = dnnl_format_tag_t(195);
pub const dnnl_Acb4a: dnnl_format_tag_t = dnnl_format_tag_t(196);
pub const dnnl_Acb8a: dnnl_format_tag_t = dnnl_format_tag_t(197);
pub const dnnl_aCBd16b16c: dnnl_format_tag_t = dnnl_format_tag_t(198);
pub const dnnl_aCBd16c16b: dnnl_format_tag_t = dnnl_format_tag_t(199);
pub const dnnl_aCBde16b16c: dnnl_format_tag_t = dnnl_format_tag_t(200);
pub const dnnl_aCBde16c16b: dnnl_format_tag_t = dnnl_format_tag_t(201);
pub const dnnl_Acdb16a: dnnl_format_tag_t = dnnl_format_tag_t(202);
pub const dnnl_AcdB16a2b: dnnl_format_tag_t = dnnl_format_tag_t(203);
pub const dnnl_AcdB16a4b: dnnl_format_tag_t = dnnl_format_tag_t(204);
pub const dnnl_Acdb32a: dnnl_format_tag_t = dnnl_format_tag_t(205);
pub const dnnl_Acdb4a: dnnl_format_tag_t = dnnl_format_tag_t(206);
pub const dnnl_Acdb8a: dnnl_format_tag_t = dnnl_format_tag_t(207);
pub const dnnl_Acdeb16a: dnnl_format_tag_t = dnnl_format_tag_t(208);
pub const dnnl_AcdeB16a2b: dnnl_format_tag_t = dnnl_format_tag_t(209);
pub const dnnl_Acdeb4a: dnnl_format_tag_t = dnnl_format_tag_t(210);
pub const dnnl_Acdeb8a: dnnl_format_tag_t = dnnl_format_tag_t(211);
pub const dnnl_Adcb16a: dnnl_format_tag_t = dnnl_format_tag_t(212);
pub const dnnl_BAc16a16b: dnnl_format_tag_t = dnnl_format_tag_t(213);
pub const dnnl_BAc16b16a: dnnl_format_tag_t = dnnl_format_tag_t(214);
pub const dnnl_BAcd16a16b: dnnl_format_tag_t = dnnl_format_tag_t(215);
pub const dnnl_BAcd16b16a: dnnl_format_tag_t = dnnl_format_tag_t(216);
pub const dnnl_aCBd4c8b8c4b: dnnl_format_tag_t = dnnl_format_tag_t(217);
pub const dnnl_aCBde4c8b8c4b: dnnl_format_tag_t = dnnl_format_tag_t(218);
pub const dnnl_aCBdef4c8b8c4b: dnnl_format_tag_t = dnnl_format_tag_t(219);
pub const dnnl_BAcde16a16b: dnnl_format_tag_t = dnnl_format_tag_t(220);
pub const dnnl_aCBdef16b16c: dnnl_format_tag_t = dnnl_format_tag_t(221);
pub const dnnl_abdfce: dnnl_format_tag_t = dnnl_format_tag_t(222);
pub const dnnl_abdefc: dnnl_format_tag_t = dnnl_format_tag_t(223);
pub const dnnl_ABc16b32a: dnnl_format_tag_t = dnnl_format_tag_t(224);
pub const dnnl_ABc16b64a: dnnl_format_tag_t = dnnl_format_tag_t(225);
pub const dnnl_ABc4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(226);
pub const dnnl_ABc4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(227);
pub const dnnl_ABc8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(228);
pub const dnnl_ABc8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(229);
pub const dnnl_AB16b16a: dnnl_format_tag_t = dnnl_format_tag_t(230);
pub const dnnl_AB16b32a: dnnl_format_tag_t = dnnl_format_tag_t(231);
pub const dnnl_AB16b64a: dnnl_format_tag_t = dnnl_format_tag_t(232);
pub const dnnl_AB8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(233);
pub const dnnl_AB8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(234);
pub const dnnl_AB8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(235);
pub const dnnl_AB4b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(236);
pub const dnnl_AB4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(237);
pub const dnnl_AB4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(238);
pub const dnnl_AB16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(239);
pub const dnnl_ABcd16b32a: dnnl_format_tag_t = dnnl_format_tag_t(240);
pub const dnnl_ABcd16b64a: dnnl_format_tag_t = dnnl_format_tag_t(241);
pub const dnnl_ABcd4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(242);
pub const dnnl_ABcd4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(243);
pub const dnnl_ABcd8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(244);
pub const dnnl_ABcd8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(245);
pub const dnnl_ABcde4b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(246);
pub const dnnl_ABcde4b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(247);
pub const dnnl_ABcde16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(248);
pub const dnnl_ABcde16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(249);
pub const dnnl_ABcde16b32a: dnnl_format_tag_t = dnnl_format_tag_t(250);
pub const dnnl_ABcde16b64a: dnnl_format_tag_t = dnnl_format_tag_t(251);
pub const dnnl_ABcde8b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(252);
pub const dnnl_ABcde8b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(253);
pub const dnnl_aBCdef16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(254);
pub const dnnl_aBCdef16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(255);
pub const dnnl_AB32a32b8a4b: dnnl_format_tag_t = dnnl_format_tag_t(256);
pub const dnnl_AB8a4b: dnnl_format_tag_t = dnnl_format_tag_t(257);
pub const dnnl_AB32a32b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(258);
pub const dnnl_AB8a2b: dnnl_format_tag_t = dnnl_format_tag_t(259);
pub const dnnl_abDc32d: dnnl_format_tag_t = dnnl_format_tag_t(260);
pub const dnnl_abDC32d4c: dnnl_format_tag_t = dnnl_format_tag_t(261);
pub const dnnl_abdEc32e: dnnl_format_tag_t = dnnl_format_tag_t(262);
pub const dnnl_abdEC32e2c: dnnl_format_tag_t = dnnl_format_tag_t(263);
pub const dnnl_abdEC32e4c: dnnl_format_tag_t = dnnl_format_tag_t(264);
pub const dnnl_aBdefC16b4c: dnnl_format_tag_t = dnnl_format_tag_t(265);
pub const dnnl_AcdeB16a4b: dnnl_format_tag_t = dnnl_format_tag_t(266);
pub const dnnl_ABcd16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(267);
pub const dnnl_ABc16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(268);
pub const dnnl_aBCd16b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(269);
pub const dnnl_aBCde16b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(270);
pub const dnnl_Acb32a: dnnl_format_tag_t = dnnl_format_tag_t(271);
pub const dnnl_AcB32a2b: dnnl_format_tag_t = dnnl_format_tag_t(272);
pub const dnnl_AcB32a4b: dnnl_format_tag_t = dnnl_format_tag_t(273);
pub const dnnl_Acb48a: dnnl_format_tag_t = dnnl_format_tag_t(274);
pub const dnnl_AcB48a2b: dnnl_format_tag_t = dnnl_format_tag_t(275);
pub const dnnl_AcB48a4b: dnnl_format_tag_t = dnnl_format_tag_t(276);
pub const dnnl_Acb64a: dnnl_format_tag_t = dnnl_format_tag_t(277);
pub const dnnl_AcB64a2b: dnnl_format_tag_t = dnnl_format_tag_t(278);
pub const dnnl_AcB64a4b: dnnl_format_tag_t = dnnl_format_tag_t(279);
pub const dnnl_cBa2b: dnnl_format_tag_t = dnnl_format_tag_t(280);
pub const dnnl_cBa4b: dnnl_format_tag_t = dnnl_format_tag_t(281);
pub const dnnl_aBdc32b: dnnl_format_tag_t = dnnl_format_tag_t(282);
pub const dnnl_aBdC32b2c: dnnl_format_tag_t = dnnl_format_tag_t(283);
pub const dnnl_aBdC32b4c: dnnl_format_tag_t = dnnl_format_tag_t(284);
pub const dnnl_aBdc48b: dnnl_format_tag_t = dnnl_format_tag_t(285);
pub const dnnl_aBdC48b2c: dnnl_format_tag_t = dnnl_format_tag_t(286);
pub const dnnl_aBdC48b4c: dnnl_format_tag_t = dnnl_format_tag_t(287);
pub const dnnl_aBdc64b: dnnl_format_tag_t = dnnl_format_tag_t(288);
pub const dnnl_aBdC64b2c: dnnl_format_tag_t = dnnl_format_tag_t(289);
pub const dnnl_aBdC64b4c: dnnl_format_tag_t = dnnl_format_tag_t(290);
pub const dnnl_adcb: dnnl_format_tag_t = dnnl_format_tag_t(291);
pub const dnnl_adCb2c: dnnl_format_tag_t = dnnl_format_tag_t(292);
pub const dnnl_adCb4c: dnnl_format_tag_t = dnnl_format_tag_t(293);
pub const dnnl_AcdB32a2b: dnnl_format_tag_t = dnnl_format_tag_t(294);
pub const dnnl_AcdB32a4b: dnnl_format_tag_t = dnnl_format_tag_t(295);
pub const dnnl_Acdb48a: dnnl_format_tag_t = dnnl_format_tag_t(296);
pub const dnnl_AcdB48a2b: dnnl_format_tag_t = dnnl_format_tag_t(297);
pub const dnnl_AcdB48a4b: dnnl_format_tag_t = dnnl_format_tag_t(298);
pub const dnnl_Acdb64a: dnnl_format_tag_t = dnnl_format_tag_t(299);
pub const dnnl_AcdB64a2b: dnnl_format_tag_t = dnnl_format_tag_t(300);
pub const dnnl_AcdB64a4b: dnnl_format_tag_t = dnnl_format_tag_t(301);
pub const dnnl_cdBa2b: dnnl_format_tag_t = dnnl_format_tag_t(302);
pub const dnnl_cdBa4b: dnnl_format_tag_t = dnnl_format_tag_t(303);
pub const dnnl_aBdeC32b2c: dnnl_format_tag_t = dnnl_format_tag_t(304);
pub const dnnl_aBdeC32b4c: dnnl_format_tag_t = dnnl_format_tag_t(305);
pub const dnnl_aBdec48b: dnnl_format_tag_t = dnnl_format_tag_t(306);
pub const dnnl_aBdeC48b2c: dnnl_format_tag_t = dnnl_format_tag_t(307);
pub const dnnl_aBdeC48b4c: dnnl_format_tag_t = dnnl_format_tag_t(308);
pub const dnnl_aBdec64b: dnnl_format_tag_t = dnnl_format_tag_t(309);
pub const dnnl_aBdeC64b2c: dnnl_format_tag_t = dnnl_format_tag_t(310);
pub const dnnl_aBdeC64b4c: dnnl_format_tag_t = dnnl_format_tag_t(311);
pub const dnnl_adecb: dnnl_format_tag_t = dnnl_format_tag_t(312);
pub const dnnl_adeCb2c: dnnl_format_tag_t = dnnl_format_tag_t(313);
pub const dnnl_adeCb4c: dnnl_format_tag_t = dnnl_format_tag_t(314);
pub const dnnl_Acdeb32a: dnnl_format_tag_t = dnnl_format_tag_t(315);
pub const dnnl_AcdeB32a2b: dnnl_format_tag_t = dnnl_format_tag_t(316);
pub const dnnl_AcdeB32a4b: dnnl_format_tag_t = dnnl_format_tag_t(317);
pub const dnnl_Acdeb48a: dnnl_format_tag_t = dnnl_format_tag_t(318);
pub const dnnl_AcdeB48a2b: dnnl_format_tag_t = dnnl_format_tag_t(319);
pub const dnnl_AcdeB48a4b: dnnl_format_tag_t = dnnl_format_tag_t(320);
pub const dnnl_Acdeb64a: dnnl_format_tag_t = dnnl_format_tag_t(321);
pub const dnnl_AcdeB64a2b: dnnl_format_tag_t = dnnl_format_tag_t(322);
pub const dnnl_AcdeB64a4b: dnnl_format_tag_t = dnnl_format_tag_t(323);
pub const dnnl_cdeBa2b: dnnl_format_tag_t = dnnl_format_tag_t(324);
pub const dnnl_cdeBa4b: dnnl_format_tag_t = dnnl_format_tag_t(325);
pub const dnnl_aBdefc32b: dnnl_format_tag_t = dnnl_format_tag_t(326);
pub const dnnl_aBdefC32b2c: dnnl_format_tag_t = dnnl_format_tag_t(327);
pub const dnnl_aBdefC32b4c: dnnl_format_tag_t = dnnl_format_tag_t(328);
pub const dnnl_aBdefc48b: dnnl_format_tag_t = dnnl_format_tag_t(329);
pub const dnnl_aBdefC48b2c: dnnl_format_tag_t = dnnl_format_tag_t(330);
pub const dnnl_aBdefC48b4c: dnnl_format_tag_t = dnnl_format_tag_t(331);
pub const dnnl_aBdefc64b: dnnl_format_tag_t = dnnl_format_tag_t(332);
pub const dnnl_aBdefC64b2c: dnnl_format_tag_t = dnnl_format_tag_t(333);
pub const dnnl_aBdefC64b4c: dnnl_format_tag_t = dnnl_format_tag_t(334);
pub const dnnl_adefcb: dnnl_format_tag_t = dnnl_format_tag_t(335);
pub const dnnl_adefCb2c: dnnl_format_tag_t = dnnl_format_tag_t(336);
pub const dnnl_adefCb4c: dnnl_format_tag_t = dnnl_format_tag_t(337);
pub const dnnl_AB16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(338);
pub const dnnl_AB16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(339);
pub const dnnl_AB16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(340);
pub const dnnl_AB16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(341);
pub const dnnl_AB16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(342);
pub const dnnl_AB16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(343);
pub const dnnl_AB16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(344);
pub const dnnl_ABc16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(345);
pub const dnnl_ABc16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(346);
pub const dnnl_ABc16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(347);
pub const dnnl_ABc16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(348);
pub const dnnl_ABc16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(349);
pub const dnnl_ABc16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(350);
pub const dnnl_ABcd16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(351);
pub const dnnl_ABcd16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(352);
pub const dnnl_ABcd16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(353);
pub const dnnl_ABcd16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(354);
pub const dnnl_ABcd16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(355);
pub const dnnl_ABcd16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(356);
pub const dnnl_ABcde16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(357);
pub const dnnl_ABcde16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(358);
pub const dnnl_ABcde16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(359);
pub const dnnl_ABcde16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(360);
pub const dnnl_ABcde16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(361);
pub const dnnl_ABcde16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(362);
pub const dnnl_ABc32a16b: dnnl_format_tag_t = dnnl_format_tag_t(363);
pub const dnnl_ABcd32a16b: dnnl_format_tag_t = dnnl_format_tag_t(364);
pub const dnnl_ABcde32a16b: dnnl_format_tag_t = dnnl_format_tag_t(365);
pub const dnnl_AB48a16b: dnnl_format_tag_t = dnnl_format_tag_t(366);
pub const dnnl_AB48a32b: dnnl_format_tag_t = dnnl_format_tag_t(367);
pub const dnnl_ABc40a16b: dnnl_format_tag_t = dnnl_format_tag_t(368);
pub const dnnl_ABc40a32b: dnnl_format_tag_t = dnnl_format_tag_t(369);
pub const dnnl_aBC48b16c: dnnl_format_tag_t = dnnl_format_tag_t(370);
pub const dnnl_aBC48b32c: dnnl_format_tag_t = dnnl_format_tag_t(371);
pub const dnnl_ABcd40a16b: dnnl_format_tag_t = dnnl_format_tag_t(372);
pub const dnnl_ABcd40a32b: dnnl_format_tag_t = dnnl_format_tag_t(373);
pub const dnnl_abCd32c: dnnl_format_tag_t = dnnl_format_tag_t(374);
pub const dnnl_abdCe32c: dnnl_format_tag_t = dnnl_format_tag_t(375);
pub const dnnl_abdCE32c2e: dnnl_format_tag_t = dnnl_format_tag_t(376);
pub const dnnl_BA16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(377);
pub const dnnl_BA16a32b2a: dnnl_format_tag_t = dnnl_format_tag_t(378);
pub const dnnl_BA16a48b2a: dnnl_format_tag_t = dnnl_format_tag_t(379);
pub const dnnl_BA16a64b2a: dnnl_format_tag_t = dnnl_format_tag_t(380);
pub const dnnl_BA16a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(381);
pub const dnnl_BA16a32b4a: dnnl_format_tag_t = dnnl_format_tag_t(382);
pub const dnnl_BA16a48b4a: dnnl_format_tag_t = dnnl_format_tag_t(383);
pub const dnnl_BA16a64b4a: dnnl_format_tag_t = dnnl_format_tag_t(384);
pub const dnnl_ABcd8a2b: dnnl_format_tag_t = dnnl_format_tag_t(385);
pub const dnnl_aBdeC16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(386);
pub const dnnl_aBdeC16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(387);
pub const dnnl_aBdefC16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(388);
pub const dnnl_AcB16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(389);
pub const dnnl_AcB16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(390);
pub const dnnl_AcdB16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(391);
pub const dnnl_AcdB16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(392);
pub const dnnl_AcdeB16b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(393);
pub const dnnl_aBdefC16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(394);
pub const dnnl_AcdeB16b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(395);
pub const dnnl_AcB16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(396);
pub const dnnl_AcB16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(397);
pub const dnnl_AcB16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(398);
pub const dnnl_AcB16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(399);
pub const dnnl_AcB16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(400);
pub const dnnl_AcB16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(401);
pub const dnnl_aBdC16c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(402);
pub const dnnl_aBdC16c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(403);
pub const dnnl_aBdC16c32b2c: dnnl_format_tag_t = dnnl_format_tag_t(404);
pub const dnnl_aBdC16c32b4c: dnnl_format_tag_t = dnnl_format_tag_t(405);
pub const dnnl_aBdC16c48b2c: dnnl_format_tag_t = dnnl_format_tag_t(406);
pub const dnnl_aBdC16c48b4c: dnnl_format_tag_t = dnnl_format_tag_t(407);
pub const dnnl_aBdC16c64b2c: dnnl_format_tag_t = dnnl_format_tag_t(408);
pub const dnnl_aBdC16c64b4c: dnnl_format_tag_t = dnnl_format_tag_t(409);
pub const dnnl_AcdB16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(410);
pub const dnnl_AcdB16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(411);
pub const dnnl_AcdB16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(412);
pub const dnnl_AcdB16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(413);
pub const dnnl_AcdB16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(414);
pub const dnnl_AcdB16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(415);
pub const dnnl_aBdeC16c32b2c: dnnl_format_tag_t = dnnl_format_tag_t(416);
pub const dnnl_aBdeC16c32b4c: dnnl_format_tag_t = dnnl_format_tag_t(417);
pub const dnnl_aBdeC16c48b2c: dnnl_format_tag_t = dnnl_format_tag_t(418);
pub const dnnl_aBdeC16c48b4c: dnnl_format_tag_t = dnnl_format_tag_t(419);
pub const dnnl_aBdeC16c64b2c: dnnl_format_tag_t = dnnl_format_tag_t(420);
pub const dnnl_aBdeC16c64b4c: dnnl_format_tag_t = dnnl_format_tag_t(421);
pub const dnnl_AcdeB16b32a2b: dnnl_format_tag_t = dnnl_format_tag_t(422);
pub const dnnl_AcdeB16b32a4b: dnnl_format_tag_t = dnnl_format_tag_t(423);
pub const dnnl_AcdeB16b48a2b: dnnl_format_tag_t = dnnl_format_tag_t(424);
pub const dnnl_AcdeB16b48a4b: dnnl_format_tag_t = dnnl_format_tag_t(425);
pub const dnnl_AcdeB16b64a2b: dnnl_format_tag_t = dnnl_format_tag_t(426);
pub const dnnl_AcdeB16b64a4b: dnnl_format_tag_t = dnnl_format_tag_t(427);
pub const dnnl_aBdefC16c32b2c: dnnl_format_tag_t = dnnl_format_tag_t(428);
pub const dnnl_aBdefC16c32b4c: dnnl_format_tag_t = dnnl_format_tag_t(429);
pub const dnnl_aBdefC16c48b2c: dnnl_format_tag_t = dnnl_format_tag_t(430);
pub const dnnl_aBdefC16c48b4c: dnnl_format_tag_t = dnnl_format_tag_t(431);
pub const dnnl_aBdefC16c64b2c: dnnl_format_tag_t = dnnl_format_tag_t(432);
pub const dnnl_aBdefC16c64b4c: dnnl_format_tag_t = dnnl_format_tag_t(433);
pub const dnnl_decbA16a: dnnl_format_tag_t = dnnl_format_tag_t(434);
pub const dnnl_ABc4a2b: dnnl_format_tag_t = dnnl_format_tag_t(435);
pub const dnnl_ABc8a2b: dnnl_format_tag_t = dnnl_format_tag_t(436);
pub const dnnl_aBCd8b2c: dnnl_format_tag_t = dnnl_format_tag_t(437);
pub const dnnl_ABcde4a2b: dnnl_format_tag_t = dnnl_format_tag_t(438);
pub const dnnl_ABcde8a2b: dnnl_format_tag_t = dnnl_format_tag_t(439);
pub const dnnl_ABcde40a16b: dnnl_format_tag_t = dnnl_format_tag_t(440);
pub const dnnl_ABcde40a32b: dnnl_format_tag_t = dnnl_format_tag_t(441);
pub const dnnl_aBCde8b2c: dnnl_format_tag_t = dnnl_format_tag_t(442);
pub const dnnl_ABcde4a8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(443);
pub const dnnl_ABcd4a8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(444);
pub const dnnl_ABc4a8b8a2b: dnnl_format_tag_t = dnnl_format_tag_t(445);
pub const dnnl_aBCdef4b8c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(446);
pub const dnnl_aBCde4b8c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(447);
pub const dnnl_aBCd4b8c8b2c: dnnl_format_tag_t = dnnl_format_tag_t(448);
pub const dnnl_BAcde4b8a8b2a: dnnl_format_tag_t = dnnl_format_tag_t(449);
pub const dnnl_BAcd4b8a8b2a: dnnl_format_tag_t = dnnl_format_tag_t(450);
pub const dnnl_BAc4b8a8b2a: dnnl_format_tag_t = dnnl_format_tag_t(451);
pub const dnnl_aCBdef4c8b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(452);
pub const dnnl_aCBde4c8b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(453);
pub const dnnl_aCBd4c8b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(454);
pub const dnnl_aBCdef8b2c: dnnl_format_tag_t = dnnl_format_tag_t(455);
pub const dnnl_AB32a16b: dnnl_format_tag_t = dnnl_format_tag_t(456);
pub const dnnl_AB32a32b: dnnl_format_tag_t = dnnl_format_tag_t(457);
pub const dnnl_BA4b8a8b2a: dnnl_format_tag_t = dnnl_format_tag_t(458);
pub const dnnl_BA4b8a8b4a: dnnl_format_tag_t = dnnl_format_tag_t(459);
pub const dnnl_aBC32b16c: dnnl_format_tag_t = dnnl_format_tag_t(460);
pub const dnnl_aBC32b32c: dnnl_format_tag_t = dnnl_format_tag_t(461);
pub const dnnl_aCB4c8b8c2b: dnnl_format_tag_t = dnnl_format_tag_t(462);
pub const dnnl_aCB4c8b8c4b: dnnl_format_tag_t = dnnl_format_tag_t(463);
pub const dnnl_ABcd4a2b: dnnl_format_tag_t = dnnl_format_tag_t(464);
pub const dnnl_ABc2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(465);
pub const dnnl_ABcd2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(466);
pub const dnnl_ABcde2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(467);
pub const dnnl_ABc2a8b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(468);
pub const dnnl_ABc2a8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(469);
pub const dnnl_ABc2b32a8b: dnnl_format_tag_t = dnnl_format_tag_t(470);
pub const dnnl_ABcd2a8b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(471);
pub const dnnl_ABcd2a8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(472);
pub const dnnl_aCBd2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(473);
pub const dnnl_ABcd2b32a8b: dnnl_format_tag_t = dnnl_format_tag_t(474);
pub const dnnl_aBCd2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(475);
pub const dnnl_ABcde2a8b16a4b: dnnl_format_tag_t = dnnl_format_tag_t(476);
pub const dnnl_ABcde2a8b16a2b: dnnl_format_tag_t = dnnl_format_tag_t(477);
pub const dnnl_aCBde2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(478);
pub const dnnl_ABcde2b32a8b: dnnl_format_tag_t = dnnl_format_tag_t(479);
pub const dnnl_aBC2b8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(480);
pub const dnnl_aBCd2b8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(481);
pub const dnnl_aBCde2b8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(482);
pub const dnnl_aBCdef2b8c16b2c: dnnl_format_tag_t = dnnl_format_tag_t(483);
pub const dnnl_BAcde2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(484);
pub const dnnl_BAcd2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(485);
pub const dnnl_BAc2b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(486);
pub const dnnl_BAcde2b8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(487);
pub const dnnl_BAcd2b8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(488);
pub const dnnl_BAc2b8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(489);
pub const dnnl_aBCde2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(490);
pub const dnnl_aBCdef2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(491);
pub const dnnl_aCBdef2c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(492);
pub const dnnl_aBCd2b8c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(493);
pub const dnnl_aBCde2b8c16b4c: dnnl_format_tag_t = dnnl_format_tag_t(494);
pub const dnnl_BA4b8a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(495);
pub const dnnl_BA4b8a16b4a: dnnl_format_tag_t = dnnl_format_tag_t(496);
pub const dnnl_aCB4c8b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(497);
pub const dnnl_aCB4c8b16c4b: dnnl_format_tag_t = dnnl_format_tag_t(498);
pub const dnnl_BA16a16b: dnnl_format_tag_t = dnnl_format_tag_t(499);
pub const dnnl_BA16a32b: dnnl_format_tag_t = dnnl_format_tag_t(500);
pub const dnnl_BA16a48b: dnnl_format_tag_t = dnnl_format_tag_t(501);
pub const dnnl_BA16a64b: dnnl_format_tag_t = dnnl_format_tag_t(502);
pub const dnnl_aCB16c2b: dnnl_format_tag_t = dnnl_format_tag_t(503);
pub const dnnl_aCB16c4b: dnnl_format_tag_t = dnnl_format_tag_t(504);
pub const dnnl_BA16b2a: dnnl_format_tag_t = dnnl_format_tag_t(505);
pub const dnnl_BA16b4a: dnnl_format_tag_t = dnnl_format_tag_t(506);
pub const dnnl_aBC16b16c: dnnl_format_tag_t = dnnl_format_tag_t(507);
pub const dnnl_aBC16b32c: dnnl_format_tag_t = dnnl_format_tag_t(508);
pub const dnnl_AB16a16b: dnnl_format_tag_t = dnnl_format_tag_t(509);
pub const dnnl_AB16a32b: dnnl_format_tag_t = dnnl_format_tag_t(510);
pub const dnnl_adbc: dnnl_format_tag_t = dnnl_format_tag_t(511);
pub const dnnl_ABcde16a16b2a: dnnl_format_tag_t = dnnl_format_tag_t(512);
pub const dnnl_aBCdef16b16c2b: dnnl_format_tag_t = dnnl_format_tag_t(513);
pub const dnnl_x: dnnl_format_tag_t = dnnl_format_tag_t(2);
pub const dnnl_nc: dnnl_format_tag_t = dnnl_format_tag_t(3);
pub const dnnl_cn: dnnl_format_tag_t = dnnl_format_tag_t(22);
pub const dnnl_tn: dnnl_format_tag_t = dnnl_format_tag_t(3);
pub const dnnl_nt: dnnl_format_tag_t = dnnl_format_tag_t(22);
pub const dnnl_ncw: dnnl_format_tag_t = dnnl_format_tag_t(4);
pub const dnnl_nwc: dnnl_format_tag_t = dnnl_format_tag_t(17);
pub const dnnl_nchw: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_nhwc: dnnl_format_tag_t = dnnl_format_tag_t(20);
pub const dnnl_chwn: dnnl_format_tag_t = dnnl_format_tag_t(27);
pub const dnnl_ncdhw: dnnl_format_tag_t = dnnl_format_tag_t(7);
pub const dnnl_ndhwc: dnnl_format_tag_t = dnnl_format_tag_t(21);
pub const dnnl_oi: dnnl_format_tag_t = dnnl_format_tag_t(3);
pub const dnnl_io: dnnl_format_tag_t = dnnl_format_tag_t(22);
pub const dnnl_oiw: dnnl_format_tag_t = dnnl_format_tag_t(4);
pub const dnnl_owi: dnnl_format_tag_t = dnnl_format_tag_t(17);
pub const dnnl_wio: dnnl_format_tag_t = dnnl_format_tag_t(29);
pub const dnnl_iwo: dnnl_format_tag_t = dnnl_format_tag_t(26);
pub const dnnl_oihw: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_hwio: dnnl_format_tag_t = dnnl_format_tag_t(30);
pub const dnnl_ohwi: dnnl_format_tag_t = dnnl_format_tag_t(20);
pub const dnnl_ihwo: dnnl_format_tag_t = dnnl_format_tag_t(27);
pub const dnnl_iohw: dnnl_format_tag_t = dnnl_format_tag_t(24);
pub const dnnl_oidhw: dnnl_format_tag_t = dnnl_format_tag_t(7);
pub const dnnl_iodhw: dnnl_format_tag_t = dnnl_format_tag_t(25);
pub const dnnl_dhwio: dnnl_format_tag_t = dnnl_format_tag_t(32);
pub const dnnl_odhwi: dnnl_format_tag_t = dnnl_format_tag_t(21);
pub const dnnl_idhwo: dnnl_format_tag_t = dnnl_format_tag_t(28);
pub const dnnl_goiw: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_gowi: dnnl_format_tag_t = dnnl_format_tag_t(15);
pub const dnnl_wigo: dnnl_format_tag_t = dnnl_format_tag_t(31);
pub const dnnl_goihw: dnnl_format_tag_t = dnnl_format_tag_t(7);
pub const dnnl_gohwi: dnnl_format_tag_t = dnnl_format_tag_t(16);
pub const dnnl_hwigo: dnnl_format_tag_t = dnnl_format_tag_t(33);
pub const dnnl_giohw: dnnl_format_tag_t = dnnl_format_tag_t(18);
pub const dnnl_goidhw: dnnl_format_tag_t = dnnl_format_tag_t(8);
pub const dnnl_godhwi: dnnl_format_tag_t = dnnl_format_tag_t(223);
pub const dnnl_giodhw: dnnl_format_tag_t = dnnl_format_tag_t(19);
pub const dnnl_dhwigo: dnnl_format_tag_t = dnnl_format_tag_t(34);
pub const dnnl_tnc: dnnl_format_tag_t = dnnl_format_tag_t(4);
pub const dnnl_ntc: dnnl_format_tag_t = dnnl_format_tag_t(23);
pub const dnnl_ldnc: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_ldigo: dnnl_format_tag_t = dnnl_format_tag_t(7);
pub const dnnl_ldgoi: dnnl_format_tag_t = dnnl_format_tag_t(16);
pub const dnnl_ldio: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_ldoi: dnnl_format_tag_t = dnnl_format_tag_t(15);
pub const dnnl_ldgo: dnnl_format_tag_t = dnnl_format_tag_t(5);
pub const dnnl_ldOi32o: dnnl_format_tag_t = dnnl_format_tag_t(260);
pub const dnnl_ldOI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(261);
pub const dnnl_ldIo32i: dnnl_format_tag_t = dnnl_format_tag_t(374);
pub const dnnl_ldgOi32o: dnnl_format_tag_t = dnnl_format_tag_t(262);
pub const dnnl_ldgOI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(263);
pub const dnnl_ldgOI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(264);
pub const dnnl_ldgIo32i: dnnl_format_tag_t = dnnl_format_tag_t(375);
pub const dnnl_ldgIO32i2o: dnnl_format_tag_t = dnnl_format_tag_t(376);
pub const dnnl_nCdhw32c: dnnl_format_tag_t = dnnl_format_tag_t(118);
pub const dnnl_nCdhw16c: dnnl_format_tag_t = dnnl_format_tag_t(112);
pub const dnnl_nCdhw4c: dnnl_format_tag_t = dnnl_format_tag_t(119);
pub const dnnl_nCdhw8c: dnnl_format_tag_t = dnnl_format_tag_t(133);
pub const dnnl_nChw32c: dnnl_format_tag_t = dnnl_format_tag_t(74);
pub const dnnl_nChw16c: dnnl_format_tag_t = dnnl_format_tag_t(69);
pub const dnnl_nChw4c: dnnl_format_tag_t = dnnl_format_tag_t(75);
pub const dnnl_nChw8c: dnnl_format_tag_t = dnnl_format_tag_t(93);
pub const dnnl_nCw32c: dnnl_format_tag_t = dnnl_format_tag_t(50);
pub const dnnl_nCw16c: dnnl_format_tag_t = dnnl_format_tag_t(47);
pub const dnnl_nCw4c: dnnl_format_tag_t = dnnl_format_tag_t(51);
pub const dnnl_nCw8c: dnnl_format_tag_t = dnnl_format_tag_t(60);
pub const dnnl_NCw16n16c: dnnl_format_tag_t = dnnl_format_tag_t(44);
pub const dnnl_NCdhw16n16c: dnnl_format_tag_t = dnnl_format_tag_t(107);
pub const dnnl_NChw16n16c: dnnl_format_tag_t = dnnl_format_tag_t(66);
pub const dnnl_NCw32n16c: dnnl_format_tag_t = dnnl_format_tag_t(363);
pub const dnnl_NChw32n16c: dnnl_format_tag_t = dnnl_format_tag_t(364);
pub const dnnl_NCdhw32n16c: dnnl_format_tag_t = dnnl_format_tag_t(365);
pub const dnnl_NCw32n32c: dnnl_format_tag_t = dnnl_format_tag_t(45);
pub const dnnl_NChw32n32c: dnnl_format_tag_t = dnnl_format_tag_t(68);
pub const dnnl_NCdhw32n32c: dnnl_format_tag_t = dnnl_format_tag_t(139);
pub const dnnl_OI16i16o: dnnl_format_tag_t = dnnl_format_tag_t(230);
pub const dnnl_OI16i32o: dnnl_format_tag_t = dnnl_format_tag_t(231);
pub const dnnl_OI16i64o: dnnl_format_tag_t = dnnl_format_tag_t(232);
pub const dnnl_OI8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(233);
pub const dnnl_OI8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(234);
pub const dnnl_OI8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(235);
pub const dnnl_OI4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(236);
pub const dnnl_OI4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(237);
pub const dnnl_OI4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(238);
pub const dnnl_OI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(239);
pub const dnnl_IOw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(213);
pub const dnnl_IOw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(214);
pub const dnnl_OIw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(48);
pub const dnnl_OIw16i32o: dnnl_format_tag_t = dnnl_format_tag_t(224);
pub const dnnl_OIw16i64o: dnnl_format_tag_t = dnnl_format_tag_t(225);
pub const dnnl_OIw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(44);
pub const dnnl_Oiw16o: dnnl_format_tag_t = dnnl_format_tag_t(43);
pub const dnnl_OIw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(52);
pub const dnnl_OIw4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(226);
pub const dnnl_OIw4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(227);
pub const dnnl_OIw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(53);
pub const dnnl_OIw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(54);
pub const dnnl_OIw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(55);
pub const dnnl_OIw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(268);
pub const dnnl_OIw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(56);
pub const dnnl_OIw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(46);
pub const dnnl_Oiw4o: dnnl_format_tag_t = dnnl_format_tag_t(49);
pub const dnnl_OIw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(61);
pub const dnnl_OIw8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(228);
pub const dnnl_OIw8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(229);
pub const dnnl_OIw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(63);
pub const dnnl_OIw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(57);
pub const dnnl_IOw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(62);
pub const dnnl_OIw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(58);
pub const dnnl_OIw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(59);
pub const dnnl_Owi16o: dnnl_format_tag_t = dnnl_format_tag_t(193);
pub const dnnl_OwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(194);
pub const dnnl_OwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(195);
pub const dnnl_Owi4o: dnnl_format_tag_t = dnnl_format_tag_t(196);
pub const dnnl_Owi8o: dnnl_format_tag_t = dnnl_format_tag_t(197);
pub const dnnl_IOhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(216);
pub const dnnl_IOhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(215);
pub const dnnl_Ohwi16o: dnnl_format_tag_t = dnnl_format_tag_t(202);
pub const dnnl_OhwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(203);
pub const dnnl_OhwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(204);
pub const dnnl_Ohwi32o: dnnl_format_tag_t = dnnl_format_tag_t(205);
pub const dnnl_Ohwi4o: dnnl_format_tag_t = dnnl_format_tag_t(206);
pub const dnnl_Ohwi8o: dnnl_format_tag_t = dnnl_format_tag_t(207);
pub const dnnl_OIhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(70);
pub const dnnl_OIhw16i32o: dnnl_format_tag_t = dnnl_format_tag_t(240);
pub const dnnl_OIhw16i64o: dnnl_format_tag_t = dnnl_format_tag_t(241);
pub const dnnl_OIhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(66);
pub const dnnl_Oihw16o: dnnl_format_tag_t = dnnl_format_tag_t(64);
pub const dnnl_OIhw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(76);
pub const dnnl_OIhw4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(242);
pub const dnnl_OIhw4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(243);
pub const dnnl_OIhw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(77);
pub const dnnl_OIhw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(78);
pub const dnnl_OIhw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(267);
pub const dnnl_OIhw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(79);
pub const dnnl_OIhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(80);
pub const dnnl_Oihw4o: dnnl_format_tag_t = dnnl_format_tag_t(73);
pub const dnnl_OIhw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(95);
pub const dnnl_OIhw8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(244);
pub const dnnl_OIhw8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(245);
pub const dnnl_OIhw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(98);
pub const dnnl_OIhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(89);
pub const dnnl_OIhw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(90);
pub const dnnl_IOhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(97);
pub const dnnl_OIhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(91);
pub const dnnl_OIhw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(92);
pub const dnnl_Owhi16o: dnnl_format_tag_t = dnnl_format_tag_t(212);
pub const dnnl_Odhwi16o: dnnl_format_tag_t = dnnl_format_tag_t(208);
pub const dnnl_OdhwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(209);
pub const dnnl_OdhwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(266);
pub const dnnl_Odhwi4o: dnnl_format_tag_t = dnnl_format_tag_t(210);
pub const dnnl_Odhwi8o: dnnl_format_tag_t = dnnl_format_tag_t(211);
pub const dnnl_OIdhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(113);
pub const dnnl_OIdhw16i32o: dnnl_format_tag_t = dnnl_format_tag_t(250);
pub const dnnl_OIdhw16i64o: dnnl_format_tag_t = dnnl_format_tag_t(251);
pub const dnnl_OIdhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(107);
pub const dnnl_Oidhw16o: dnnl_format_tag_t = dnnl_format_tag_t(105);
pub const dnnl_OIdhw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(120);
pub const dnnl_OIdhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(121);
pub const dnnl_Oidhw4o: dnnl_format_tag_t = dnnl_format_tag_t(117);
pub const dnnl_OIdhw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(134);
pub const dnnl_OIdhw8i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(252);
pub const dnnl_OIdhw8i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(253);
pub const dnnl_OIdhw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(138);
pub const dnnl_OIdhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(102);
pub const dnnl_IOdhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(108);
pub const dnnl_OIdhw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(110);
pub const dnnl_OIdhw4i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(246);
pub const dnnl_OIdhw4i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(247);
pub const dnnl_OIdhw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(248);
pub const dnnl_OIdhw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(249);
pub const dnnl_OIdhw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(111);
pub const dnnl_OIdhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(130);
pub const dnnl_OIdhw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(131);
pub const dnnl_IOdhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(132);
pub const dnnl_OIdhw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(144);
pub const dnnl_IOdhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(220);
pub const dnnl_OIdhw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(512);
pub const dnnl_Goiw16g: dnnl_format_tag_t = dnnl_format_tag_t(64);
pub const dnnl_Goiw8g: dnnl_format_tag_t = dnnl_format_tag_t(65);
pub const dnnl_Goiw4g: dnnl_format_tag_t = dnnl_format_tag_t(73);
pub const dnnl_gIOw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(198);
pub const dnnl_gIOw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(199);
pub const dnnl_gOIw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(72);
pub const dnnl_gOIw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(71);
pub const dnnl_gOiw16o: dnnl_format_tag_t = dnnl_format_tag_t(69);
pub const dnnl_gOIw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(83);
pub const dnnl_gOIw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(84);
pub const dnnl_gOIw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(85);
pub const dnnl_gOIw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(86);
pub const dnnl_gOIw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(269);
pub const dnnl_gOIw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(87);
pub const dnnl_gOIw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(88);
pub const dnnl_gOiw4o: dnnl_format_tag_t = dnnl_format_tag_t(75);
pub const dnnl_gOIw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(101);
pub const dnnl_gOIw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(104);
pub const dnnl_gOIw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(96);
pub const dnnl_gIOw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(103);
pub const dnnl_gOIw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(99);
pub const dnnl_gOIw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(100);
pub const dnnl_gOwi16o: dnnl_format_tag_t = dnnl_format_tag_t(174);
pub const dnnl_gOwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(175);
pub const dnnl_gOwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(176);
pub const dnnl_gOwi4o: dnnl_format_tag_t = dnnl_format_tag_t(177);
pub const dnnl_gOwi8o: dnnl_format_tag_t = dnnl_format_tag_t(178);
pub const dnnl_Goiw32g: dnnl_format_tag_t = dnnl_format_tag_t(67);
pub const dnnl_gOIw2i4o2i: dnnl_format_tag_t = dnnl_format_tag_t(81);
pub const dnnl_gOIw2o4i2o: dnnl_format_tag_t = dnnl_format_tag_t(109);
pub const dnnl_gOIw4i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(94);
pub const dnnl_gOIw4o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(82);
pub const dnnl_gIOhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(201);
pub const dnnl_gIOhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(200);
pub const dnnl_gOhwi16o: dnnl_format_tag_t = dnnl_format_tag_t(179);
pub const dnnl_gOhwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(180);
pub const dnnl_gOhwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(181);
pub const dnnl_gOhwi32o: dnnl_format_tag_t = dnnl_format_tag_t(182);
pub const dnnl_gOhwi4o: dnnl_format_tag_t = dnnl_format_tag_t(183);
pub const dnnl_gOhwi8o: dnnl_format_tag_t = dnnl_format_tag_t(184);
pub const dnnl_Goihw16g: dnnl_format_tag_t = dnnl_format_tag_t(105);
pub const dnnl_gOIhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(115);
pub const dnnl_gOIhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(114);
pub const dnnl_gOihw16o: dnnl_format_tag_t = dnnl_format_tag_t(112);
pub const dnnl_gOIhw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(116);
pub const dnnl_gOIhw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(125);
pub const dnnl_gOIhw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(126);
pub const dnnl_gOIhw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(127);
pub const dnnl_gOIhw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(270);
pub const dnnl_gOIhw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(128);
pub const dnnl_gOIhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(122);
pub const dnnl_gOihw4o: dnnl_format_tag_t = dnnl_format_tag_t(119);
pub const dnnl_Goihw8g: dnnl_format_tag_t = dnnl_format_tag_t(129);
pub const dnnl_Goihw4g: dnnl_format_tag_t = dnnl_format_tag_t(117);
pub const dnnl_gOIhw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(152);
pub const dnnl_gOIhw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(153);
pub const dnnl_gOIhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(135);
pub const dnnl_gIOhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(137);
pub const dnnl_gOIhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(140);
pub const dnnl_gOIhw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(141);
pub const dnnl_Goihw32g: dnnl_format_tag_t = dnnl_format_tag_t(106);
pub const dnnl_gOwhi16o: dnnl_format_tag_t = dnnl_format_tag_t(192);
pub const dnnl_OIw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(142);
pub const dnnl_OIhw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(143);
pub const dnnl_IOw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(145);
pub const dnnl_IOhw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(146);
pub const dnnl_IOdhw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(147);
pub const dnnl_OIhw2o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(148);
pub const dnnl_gOIw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(149);
pub const dnnl_gOIhw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(150);
pub const dnnl_gOIdhw4o8i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(170);
pub const dnnl_gIOw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(217);
pub const dnnl_gIOhw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(218);
pub const dnnl_gIOdhw4i8o8i4o: dnnl_format_tag_t = dnnl_format_tag_t(219);
pub const dnnl_gOIhw2o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(151);
pub const dnnl_gOIhw2i4o2i: dnnl_format_tag_t = dnnl_format_tag_t(123);
pub const dnnl_gOIhw2o4i2o: dnnl_format_tag_t = dnnl_format_tag_t(154);
pub const dnnl_gOIhw4i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(136);
pub const dnnl_gOIhw4o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(124);
pub const dnnl_gIOdhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(187);
pub const dnnl_gIOdhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(221);
pub const dnnl_gOdhwi16o: dnnl_format_tag_t = dnnl_format_tag_t(185);
pub const dnnl_gOdhwI16o2i: dnnl_format_tag_t = dnnl_format_tag_t(186);
pub const dnnl_gOdhwI16o4i: dnnl_format_tag_t = dnnl_format_tag_t(265);
pub const dnnl_gOdhwi4o: dnnl_format_tag_t = dnnl_format_tag_t(188);
pub const dnnl_gOdhwi8o: dnnl_format_tag_t = dnnl_format_tag_t(189);
pub const dnnl_gOIdhw16i16o: dnnl_format_tag_t = dnnl_format_tag_t(157);
pub const dnnl_gOIdhw4i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(158);
pub const dnnl_gOIdhw16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(254);
pub const dnnl_gOIdhw2i8o4i: dnnl_format_tag_t = dnnl_format_tag_t(159);
pub const dnnl_gOIdhw16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(255);
pub const dnnl_gOIdhw16o16i: dnnl_format_tag_t = dnnl_format_tag_t(156);
pub const dnnl_gOIdhw16o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(513);
pub const dnnl_gOidhw16o: dnnl_format_tag_t = dnnl_format_tag_t(155);
pub const dnnl_gOIdhw4i4o: dnnl_format_tag_t = dnnl_format_tag_t(163);
pub const dnnl_gOIdhw4o4i: dnnl_format_tag_t = dnnl_format_tag_t(164);
pub const dnnl_gOidhw4o: dnnl_format_tag_t = dnnl_format_tag_t(162);
pub const dnnl_gOIdhw8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(169);
pub const dnnl_gOIdhw8i8o: dnnl_format_tag_t = dnnl_format_tag_t(173);
pub const dnnl_gOIdhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(171);
pub const dnnl_gIOdhw8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(172);
pub const dnnl_gOIdhw8o8i: dnnl_format_tag_t = dnnl_format_tag_t(167);
pub const dnnl_gOIdhw8o4i: dnnl_format_tag_t = dnnl_format_tag_t(168);
pub const dnnl_Goidhw16g: dnnl_format_tag_t = dnnl_format_tag_t(190);
pub const dnnl_Goidhw32g: dnnl_format_tag_t = dnnl_format_tag_t(191);
pub const dnnl_gOIdhw2i4o2i: dnnl_format_tag_t = dnnl_format_tag_t(165);
pub const dnnl_gOIdhw4i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(160);
pub const dnnl_gOIdhw2o4i2o: dnnl_format_tag_t = dnnl_format_tag_t(161);
pub const dnnl_gOIdhw4o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(166);
pub const dnnl_Owi32o: dnnl_format_tag_t = dnnl_format_tag_t(271);
pub const dnnl_OwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(272);
pub const dnnl_OwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(273);
pub const dnnl_Owi48o: dnnl_format_tag_t = dnnl_format_tag_t(274);
pub const dnnl_OwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(275);
pub const dnnl_OwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(276);
pub const dnnl_Owi64o: dnnl_format_tag_t = dnnl_format_tag_t(277);
pub const dnnl_OwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(278);
pub const dnnl_OwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(279);
pub const dnnl_wIo2i: dnnl_format_tag_t = dnnl_format_tag_t(280);
pub const dnnl_wIo4i: dnnl_format_tag_t = dnnl_format_tag_t(281);
pub const dnnl_gOwi32o: dnnl_format_tag_t = dnnl_format_tag_t(282);
pub const dnnl_gOwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(283);
pub const dnnl_gOwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(284);
pub const dnnl_gOwi48o: dnnl_format_tag_t = dnnl_format_tag_t(285);
pub const dnnl_gOwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(286);
pub const dnnl_gOwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(287);
pub const dnnl_gOwi64o: dnnl_format_tag_t = dnnl_format_tag_t(288);
pub const dnnl_gOwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(289);
pub const dnnl_gOwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(290);
pub const dnnl_gwio: dnnl_format_tag_t = dnnl_format_tag_t(291);
pub const dnnl_gwIo2i: dnnl_format_tag_t = dnnl_format_tag_t(292);
pub const dnnl_gwIo4i: dnnl_format_tag_t = dnnl_format_tag_t(293);
pub const dnnl_OhwI32o: dnnl_format_tag_t = dnnl_format_tag_t(205);
pub const dnnl_OhwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(294);
pub const dnnl_OhwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(295);
pub const dnnl_Ohwi48o: dnnl_format_tag_t = dnnl_format_tag_t(296);
pub const dnnl_OhwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(297);
pub const dnnl_OhwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(298);
pub const dnnl_Ohwi64o: dnnl_format_tag_t = dnnl_format_tag_t(299);
pub const dnnl_OhwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(300);
pub const dnnl_OhwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(301);
pub const dnnl_hwIo2i: dnnl_format_tag_t = dnnl_format_tag_t(302);
pub const dnnl_hwIo4i: dnnl_format_tag_t = dnnl_format_tag_t(303);
pub const dnnl_gOhwI32o: dnnl_format_tag_t = dnnl_format_tag_t(182);
pub const dnnl_gOhwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(304);
pub const dnnl_gOhwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(305);
pub const dnnl_gOhwi48o: dnnl_format_tag_t = dnnl_format_tag_t(306);
pub const dnnl_gOhwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(307);
pub const dnnl_gOhwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(308);
pub const dnnl_gOhwi64o: dnnl_format_tag_t = dnnl_format_tag_t(309);
pub const dnnl_gOhwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(310);
pub const dnnl_gOhwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(311);
pub const dnnl_ghwio: dnnl_format_tag_t = dnnl_format_tag_t(312);
pub const dnnl_ghwIo2i: dnnl_format_tag_t = dnnl_format_tag_t(313);
pub const dnnl_ghwIo4i: dnnl_format_tag_t = dnnl_format_tag_t(314);
pub const dnnl_Odhwi32o: dnnl_format_tag_t = dnnl_format_tag_t(315);
pub const dnnl_OdhwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(316);
pub const dnnl_OdhwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(317);
pub const dnnl_Odhwi48o: dnnl_format_tag_t = dnnl_format_tag_t(318);
pub const dnnl_OdhwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(319);
pub const dnnl_OdhwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(320);
pub const dnnl_Odhwi64o: dnnl_format_tag_t = dnnl_format_tag_t(321);
pub const dnnl_OdhwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(322);
pub const dnnl_OdhwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(323);
pub const dnnl_dhwIo2i: dnnl_format_tag_t = dnnl_format_tag_t(324);
pub const dnnl_dhwIo4i: dnnl_format_tag_t = dnnl_format_tag_t(325);
pub const dnnl_gOdhwi32o: dnnl_format_tag_t = dnnl_format_tag_t(326);
pub const dnnl_gOdhwI32o2i: dnnl_format_tag_t = dnnl_format_tag_t(327);
pub const dnnl_gOdhwI32o4i: dnnl_format_tag_t = dnnl_format_tag_t(328);
pub const dnnl_gOdhwi48o: dnnl_format_tag_t = dnnl_format_tag_t(329);
pub const dnnl_gOdhwI48o2i: dnnl_format_tag_t = dnnl_format_tag_t(330);
pub const dnnl_gOdhwI48o4i: dnnl_format_tag_t = dnnl_format_tag_t(331);
pub const dnnl_gOdhwi64o: dnnl_format_tag_t = dnnl_format_tag_t(332);
pub const dnnl_gOdhwI64o2i: dnnl_format_tag_t = dnnl_format_tag_t(333);
pub const dnnl_gOdhwI64o4i: dnnl_format_tag_t = dnnl_format_tag_t(334);
pub const dnnl_gdhwio: dnnl_format_tag_t = dnnl_format_tag_t(335);
pub const dnnl_gdhwIo2i: dnnl_format_tag_t = dnnl_format_tag_t(336);
pub const dnnl_gdhwIo4i: dnnl_format_tag_t = dnnl_format_tag_t(337);
pub const dnnl_OI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(338);
pub const dnnl_OI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(339);
pub const dnnl_OI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(340);
pub const dnnl_OI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(341);
pub const dnnl_OI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(342);
pub const dnnl_OI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(343);
pub const dnnl_OI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(344);
pub const dnnl_OIw16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(345);
pub const dnnl_OIw16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(346);
pub const dnnl_OIw16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(347);
pub const dnnl_OIw16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(348);
pub const dnnl_OIw16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(349);
pub const dnnl_OIw16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(350);
pub const dnnl_OIhw16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(351);
pub const dnnl_OIhw16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(352);
pub const dnnl_OIhw16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(353);
pub const dnnl_OIhw16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(354);
pub const dnnl_OIhw16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(355);
pub const dnnl_OIhw16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(356);
pub const dnnl_OIdhw16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(357);
pub const dnnl_OIdhw16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(358);
pub const dnnl_OIdhw16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(359);
pub const dnnl_OIdhw16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(360);
pub const dnnl_OIdhw16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(361);
pub const dnnl_OIdhw16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(362);
pub const dnnl_OwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(389);
pub const dnnl_OwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(390);
pub const dnnl_OhwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(391);
pub const dnnl_OhwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(392);
pub const dnnl_OdhwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(393);
pub const dnnl_OdhwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(395);
pub const dnnl_gOwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(402);
pub const dnnl_gOwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(403);
pub const dnnl_gOhwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(386);
pub const dnnl_gOhwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(387);
pub const dnnl_gOdhwI16i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(388);
pub const dnnl_gOdhwI16i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(394);
pub const dnnl_OwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(396);
pub const dnnl_OwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(397);
pub const dnnl_OwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(398);
pub const dnnl_OwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(399);
pub const dnnl_OwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(400);
pub const dnnl_OwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(401);
pub const dnnl_gOwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(404);
pub const dnnl_gOwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(405);
pub const dnnl_gOwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(406);
pub const dnnl_gOwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(407);
pub const dnnl_gOwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(408);
pub const dnnl_gOwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(409);
pub const dnnl_OhwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(410);
pub const dnnl_OhwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(411);
pub const dnnl_OhwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(412);
pub const dnnl_OhwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(413);
pub const dnnl_OhwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(414);
pub const dnnl_OhwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(415);
pub const dnnl_gOhwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(416);
pub const dnnl_gOhwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(417);
pub const dnnl_gOhwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(418);
pub const dnnl_gOhwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(419);
pub const dnnl_gOhwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(420);
pub const dnnl_gOhwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(421);
pub const dnnl_OdhwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(422);
pub const dnnl_OdhwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(423);
pub const dnnl_OdhwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(424);
pub const dnnl_OdhwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(425);
pub const dnnl_OdhwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(426);
pub const dnnl_OdhwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(427);
pub const dnnl_gOdhwI16i32o2i: dnnl_format_tag_t = dnnl_format_tag_t(428);
pub const dnnl_gOdhwI16i32o4i: dnnl_format_tag_t = dnnl_format_tag_t(429);
pub const dnnl_gOdhwI16i48o2i: dnnl_format_tag_t = dnnl_format_tag_t(430);
pub const dnnl_gOdhwI16i48o4i: dnnl_format_tag_t = dnnl_format_tag_t(431);
pub const dnnl_gOdhwI16i64o2i: dnnl_format_tag_t = dnnl_format_tag_t(432);
pub const dnnl_gOdhwI16i64o4i: dnnl_format_tag_t = dnnl_format_tag_t(433);
pub const dnnl_hwioG16g: dnnl_format_tag_t = dnnl_format_tag_t(434);
pub const dnnl_NCdhw40n16c: dnnl_format_tag_t = dnnl_format_tag_t(440);
pub const dnnl_NCw40n16c: dnnl_format_tag_t = dnnl_format_tag_t(368);
pub const dnnl_NChw40n16c: dnnl_format_tag_t = dnnl_format_tag_t(372);
pub const dnnl_NCw40n32c: dnnl_format_tag_t = dnnl_format_tag_t(369);
pub const dnnl_NChw40n32c: dnnl_format_tag_t = dnnl_format_tag_t(373);
pub const dnnl_NCdhw40n32c: dnnl_format_tag_t = dnnl_format_tag_t(441);
pub const dnnl_OIdhw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(443);
pub const dnnl_OIhw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(444);
pub const dnnl_OIw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(445);
pub const dnnl_gOIdhw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(446);
pub const dnnl_gOIhw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(447);
pub const dnnl_gOIw4o8i8o2i: dnnl_format_tag_t = dnnl_format_tag_t(448);
pub const dnnl_IOdhw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(449);
pub const dnnl_IOhw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(450);
pub const dnnl_IOw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(451);
pub const dnnl_gIOdhw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(452);
pub const dnnl_gIOhw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(453);
pub const dnnl_gIOw4i8o8i2o: dnnl_format_tag_t = dnnl_format_tag_t(454);
pub const dnnl_NCw2c32n8c: dnnl_format_tag_t = dnnl_format_tag_t(470);
pub const dnnl_NChw2c32n8c: dnnl_format_tag_t = dnnl_format_tag_t(474);
pub const dnnl_NCdhw2c32n8c: dnnl_format_tag_t = dnnl_format_tag_t(479);
pub const dnnl_OIw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(465);
pub const dnnl_OIhw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(466);
pub const dnnl_OIdhw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(467);
pub const dnnl_OIw2o8i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(468);
pub const dnnl_OIw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(469);
pub const dnnl_IOw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(486);
pub const dnnl_IOw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(489);
pub const dnnl_OIhw2o8i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(471);
pub const dnnl_OIhw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(472);
pub const dnnl_IOhw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(485);
pub const dnnl_IOhw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(488);
pub const dnnl_OIdhw2o8i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(476);
pub const dnnl_OIdhw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(477);
pub const dnnl_IOdhw2i8o16i4o: dnnl_format_tag_t = dnnl_format_tag_t(484);
pub const dnnl_IOdhw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(487);
pub const dnnl_gOIw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(481);
pub const dnnl_gIOw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(473);
pub const dnnl_gIOhw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(490);
pub const dnnl_gIOdhw2i8o16i2o: dnnl_format_tag_t = dnnl_format_tag_t(491);
pub const dnnl_gOIhw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(482);
pub const dnnl_gOIdhw2o8i16o2i: dnnl_format_tag_t = dnnl_format_tag_t(483);
pub const dnnl_gOIw2o8i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(493);
pub const dnnl_gOIhw2o8i16o4i: dnnl_format_tag_t = dnnl_format_tag_t(494);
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
                6 => "dnnl_acbd",
                7 => "dnnl_abcde",
                8 => "dnnl_abcdef",
                9 => "dnnl_abcdefg",
                10 => "dnnl_abcdefgh",
                11 => "dnnl_abcdefghi",
                12 => "dnnl_abcdefghij",
                13 => "dnnl_abcdefghijk",
                14 => "dnnl_abcdefghijkl",
                15 => "dnnl_abdc",
                16 => "dnnl_abdec",
                17 => "dnnl_acb",
                18 => "dnnl_acbde",
                19 => "dnnl_acbdef",
                20 => "dnnl_acdb",
                21 => "dnnl_acdeb",
                22 => "dnnl_ba",
                23 => "dnnl_bac",
                24 => "dnnl_bacd",
                25 => "dnnl_bacde",
                26 => "dnnl_bca",
                27 => "dnnl_bcda",
                28 => "dnnl_bcdea",
                29 => "dnnl_cba",
                30 => "dnnl_cdba",
                31 => "dnnl_dcab",
                32 => "dnnl_cdeba",
                33 => "dnnl_decab",
                34 => "dnnl_defcab",
                35 => "dnnl_abced",
                36 => "dnnl_abcdfe",
                37 => "dnnl_abcdegf",
                38 => "dnnl_abcdefhg",
                39 => "dnnl_abcdefgih",
                40 => "dnnl_abcdefghji",
                41 => "dnnl_abcdefghikj",
                42 => "dnnl_abcdefghijlk",
                43 => "dnnl_Abc16a",
                44 => "dnnl_ABc16a16b",
                45 => "dnnl_ABc32a32b",
                46 => "dnnl_ABc4a4b",
                47 => "dnnl_aBc16b",
                48 => "dnnl_ABc16b16a",
                49 => "dnnl_Abc4a",
                50 => "dnnl_aBc32b",
                51 => "dnnl_aBc4b",
                52 => "dnnl_ABc4b16a4b",
                53 => "dnnl_ABc2b8a4b",
                54 => "dnnl_ABc16b16a4b",
                55 => "dnnl_ABc16b16a2b",
                56 => "dnnl_ABc4b4a",
                57 => "dnnl_ABc8a16b2a",
                58 => "dnnl_ABc8a8b",
                59 => "dnnl_ABc8a4b",
                60 => "dnnl_aBc8b",
                61 => "dnnl_ABc8b16a2b",
                62 => "dnnl_BAc8a16b2a",
                63 => "dnnl_ABc8b8a",
                64 => "dnnl_Abcd16a",
                65 => "dnnl_Abcd8a",
                66 => "dnnl_ABcd16a16b",
                67 => "dnnl_Abcd32a",
                68 => "dnnl_ABcd32a32b",
                69 => "dnnl_aBcd16b",
                70 => "dnnl_ABcd16b16a",
                71 => "dnnl_aBCd16b16c",
                72 => "dnnl_aBCd16c16b",
                73 => "dnnl_Abcd4a",
                74 => "dnnl_aBcd32b",
                75 => "dnnl_aBcd4b",
                76 => "dnnl_ABcd4b16a4b",
                77 => "dnnl_ABcd16b16a4b",
                78 => "dnnl_ABcd16b16a2b",
                79 => "dnnl_ABcd4b4a",
                80 => "dnnl_ABcd4a4b",
                81 => "dnnl_aBCd2c4b2c",
                82 => "dnnl_aBCd4b8c2b",
                83 => "dnnl_aBCd4c16b4c",
                84 => "dnnl_aBCd2c8b4c",
                85 => "dnnl_aBCd16c16b4c",
                86 => "dnnl_aBCd16c16b2c",
                87 => "dnnl_aBCd4c4b",
                88 => "dnnl_aBCd4b4c",
                89 => "dnnl_ABcd8a16b2a",
                90 => "dnnl_ABcd2b8a4b",
                91 => "dnnl_ABcd8a8b",
                92 => "dnnl_ABcd8a4b",
                93 => "dnnl_aBcd8b",
                94 => "dnnl_aBCd4c8b2c",
                95 => "dnnl_ABcd8b16a2b",
                96 => "dnnl_aBCd8b16c2b",
                97 => "dnnl_BAcd8a16b2a",
                98 => "dnnl_ABcd8b8a",
                99 => "dnnl_aBCd8b8c",
                100 => "dnnl_aBCd8b4c",
                101 => "dnnl_aBCd8c16b2c",
                102 => "dnnl_ABcde8a16b2a",
                103 => "dnnl_aCBd8b16c2b",
                104 => "dnnl_aBCd8c8b",
                105 => "dnnl_Abcde16a",
                106 => "dnnl_Abcde32a",
                107 => "dnnl_ABcde16a16b",
                108 => "dnnl_BAcde8a16b2a",
                109 => "dnnl_aBCd2b4c2b",
                110 => "dnnl_ABcde4b16a4b",
                111 => "dnnl_ABcde2b8a4b",
                112 => "dnnl_aBcde16b",
                113 => "dnnl_ABcde16b16a",
                114 => "dnnl_aBCde16b16c",
                115 => "dnnl_aBCde16c16b",
                116 => "dnnl_aBCde2c8b4c",
                117 => "dnnl_Abcde4a",
                118 => "dnnl_aBcde32b",
                119 => "dnnl_aBcde4b",
                120 => "dnnl_ABcde4b4a",
                121 => "dnnl_ABcde4a4b",
                122 => "dnnl_aBCde4b4c",
                123 => "dnnl_aBCde2c4b2c",
                124 => "dnnl_aBCde4b8c2b",
                125 => "dnnl_aBCde4c16b4c",
                126 => "dnnl_aBCde16c16b4c",
                127 => "dnnl_aBCde16c16b2c",
                128 => "dnnl_aBCde4c4b",
                129 => "dnnl_Abcde8a",
                130 => "dnnl_ABcde8a8b",
                131 => "dnnl_ABcde8a4b",
                132 => "dnnl_BAcde16b16a",
                133 => "dnnl_aBcde8b",
                134 => "dnnl_ABcde8b16a2b",
                135 => "dnnl_aBCde8b16c2b",
                136 => "dnnl_aBCde4c8b2c",
                137 => "dnnl_aCBde8b16c2b",
                138 => "dnnl_ABcde8b8a",
                139 => "dnnl_ABcde32a32b",
                140 => "dnnl_aBCde8b8c",
                141 => "dnnl_aBCde8b4c",
                142 => "dnnl_ABc4a8b8a4b",
                143 => "dnnl_ABcd4a8b8a4b",
                144 => "dnnl_ABcde4a8b8a4b",
                145 => "dnnl_BAc4b8a8b4a",
                146 => "dnnl_BAcd4b8a8b4a",
                147 => "dnnl_BAcde4b8a8b4a",
                148 => "dnnl_ABcd2a8b8a2b",
                149 => "dnnl_aBCd4b8c8b4c",
                150 => "dnnl_aBCde4b8c8b4c",
                151 => "dnnl_aBCde2b8c8b2c",
                152 => "dnnl_aBCde8c16b2c",
                153 => "dnnl_aBCde8c8b",
                154 => "dnnl_aBCde2b4c2b",
                155 => "dnnl_aBcdef16b",
                156 => "dnnl_aBCdef16b16c",
                157 => "dnnl_aBCdef16c16b",
                158 => "dnnl_aBCdef4c16b4c",
                159 => "dnnl_aBCdef2c8b4c",
                160 => "dnnl_aBCdef4c8b2c",
                161 => "dnnl_aBCdef2b4c2b",
                162 => "dnnl_aBcdef4b",
                163 => "dnnl_aBCdef4c4b",
                164 => "dnnl_aBCdef4b4c",
                165 => "dnnl_aBCdef2c4b2c",
                166 => "dnnl_aBCdef4b8c2b",
                167 => "dnnl_aBCdef8b8c",
                168 => "dnnl_aBCdef8b4c",
                169 => "dnnl_aBCdef8c16b2c",
                170 => "dnnl_aBCdef4b8c8b4c",
                171 => "dnnl_aBCdef8b16c2b",
                172 => "dnnl_aCBdef8b16c2b",
                173 => "dnnl_aBCdef8c8b",
                174 => "dnnl_aBdc16b",
                175 => "dnnl_aBdC16b2c",
                176 => "dnnl_aBdC16b4c",
                177 => "dnnl_aBdc4b",
                178 => "dnnl_aBdc8b",
                179 => "dnnl_aBdec16b",
                180 => "dnnl_aBdeC16b2c",
                181 => "dnnl_aBdeC16b4c",
                182 => "dnnl_aBdec32b",
                183 => "dnnl_aBdec4b",
                184 => "dnnl_aBdec8b",
                185 => "dnnl_aBdefc16b",
                186 => "dnnl_aBdefC16b2c",
                187 => "dnnl_aCBdef16c16b",
                188 => "dnnl_aBdefc4b",
                189 => "dnnl_aBdefc8b",
                190 => "dnnl_Abcdef16a",
                191 => "dnnl_Abcdef32a",
                192 => "dnnl_aBedc16b",
                193 => "dnnl_Acb16a",
                194 => "dnnl_AcB16a2b",
                195 => "dnnl_AcB16a4b",
                196 => "dnnl_Acb4a",
                197 => "dnnl_Acb8a",
                198 => "dnnl_aCBd16b16c",
                199 => "dnnl_aCBd16c16b",
                200 => "dnnl_aCBde16b16c",
                201 => "dnnl_aCBde16c16b",
                202 => "dnnl_Acdb16a",
                203 => "dnnl_AcdB16a2b",
                204 => "dnnl_AcdB16a4b",
                205 => "dnnl_Acdb32a",
                206 => "dnnl_Acdb4a",
                207 => "dnnl_Acdb8a",
                208 => "dnnl_Acdeb16a",
                209 => "dnnl_AcdeB16a2b",
                210 => "dnnl_Acdeb4a",
                211 => "dnnl_Acdeb8a",
                212 => "dnnl_Adcb16a",
                213 => "dnnl_BAc16a16b",
                214 => "dnnl_BAc16b16a",
                215 => "dnnl_BAcd16a16b",
                216 => "dnnl_BAcd16b16a",
                217 => "dnnl_aCBd4c8b8c4b",
                218 => "dnnl_aCBde4c8b8c4b",
                219 => "dnnl_aCBdef4c8b8c4b",
                220 => "dnnl_BAcde16a16b",
                221 => "dnnl_aCBdef16b16c",
                222 => "dnnl_abdfce",
                223 => "dnnl_abdefc",
                224 => "dnnl_ABc16b32a",
                225 => "dnnl_ABc16b64a",
                226 => "dnnl_ABc4b32a4b",
                227 => "dnnl_ABc4b64a4b",
                228 => "dnnl_ABc8b32a2b",
                229 => "dnnl_ABc8b64a2b",
                230 => "dnnl_AB16b16a",
                231 => "dnnl_AB16b32a",
                232 => "dnnl_AB16b64a",
                233 => "dnnl_AB8b16a2b",
                234 => "dnnl_AB8b32a2b",
                235 => "dnnl_AB8b64a2b",
                236 => "dnnl_AB4b16a4b",
                237 => "dnnl_AB4b32a4b",
                238 => "dnnl_AB4b64a4b",
                239 => "dnnl_AB16b16a4b",
                240 => "dnnl_ABcd16b32a",
                241 => "dnnl_ABcd16b64a",
                242 => "dnnl_ABcd4b32a4b",
                243 => "dnnl_ABcd4b64a4b",
                244 => "dnnl_ABcd8b32a2b",
                245 => "dnnl_ABcd8b64a2b",
                246 => "dnnl_ABcde4b32a4b",
                247 => "dnnl_ABcde4b64a4b",
                248 => "dnnl_ABcde16b16a4b",
                249 => "dnnl_ABcde16b16a2b",
                250 => "dnnl_ABcde16b32a",
                251 => "dnnl_ABcde16b64a",
                252 => "dnnl_ABcde8b32a2b",
                253 => "dnnl_ABcde8b64a2b",
                254 => "dnnl_aBCdef16c16b4c",
                255 => "dnnl_aBCdef16c16b2c",
                256 => "dnnl_AB32a32b8a4b",
                257 => "dnnl_AB8a4b",
                258 => "dnnl_AB32a32b8a2b",
                259 => "dnnl_AB8a2b",
                260 => "dnnl_abDc32d",
                261 => "dnnl_abDC32d4c",
                262 => "dnnl_abdEc32e",
                263 => "dnnl_abdEC32e2c",
                264 => "dnnl_abdEC32e4c",
                265 => "dnnl_aBdefC16b4c",
                266 => "dnnl_AcdeB16a4b",
                267 => "dnnl_ABcd16a16b2a",
                268 => "dnnl_ABc16a16b2a",
                269 => "dnnl_aBCd16b16c2b",
                270 => "dnnl_aBCde16b16c2b",
                271 => "dnnl_Acb32a",
                272 => "dnnl_AcB32a2b",
                273 => "dnnl_AcB32a4b",
                274 => "dnnl_Acb48a",
                275 => "dnnl_AcB48a2b",
                276 => "dnnl_AcB48a4b",
                277 => "dnnl_Acb64a",
                278 => "dnnl_AcB64a2b",
                279 => "dnnl_AcB64a4b",
                280 => "dnnl_cBa2b",
                281 => "dnnl_cBa4b",
                282 => "dnnl_aBdc32b",
                283 => "dnnl_aBdC32b2c",
                284 => "dnnl_aBdC32b4c",
                285 => "dnnl_aBdc48b",
                286 => "dnnl_aBdC48b2c",
                287 => "dnnl_aBdC48b4c",
                288 => "dnnl_aBdc64b",
                289 => "dnnl_aBdC64b2c",
                290 => "dnnl_aBdC64b4c",
                291 => "dnnl_adcb",
                292 => "dnnl_adCb2c",
                293 => "dnnl_adCb4c",
                294 => "dnnl_AcdB32a2b",
                295 => "dnnl_AcdB32a4b",
                296 => "dnnl_Acdb48a",
                297 => "dnnl_AcdB48a2b",
                298 => "dnnl_AcdB48a4b",
                299 => "dnnl_Acdb64a",
                300 => "dnnl_AcdB64a2b",
                301 => "dnnl_AcdB64a4b",
                302 => "dnnl_cdBa2b",
                303 => "dnnl_cdBa4b",
                304 => "dnnl_aBdeC32b2c",
                305 => "dnnl_aBdeC32b4c",
                306 => "dnnl_aBdec48b",
                307 => "dnnl_aBdeC48b2c",
                308 => "dnnl_aBdeC48b4c",
                309 => "dnnl_aBdec64b",
                310 => "dnnl_aBdeC64b2c",
                311 => "dnnl_aBdeC64b4c",
                312 => "dnnl_adecb",
                313 => "dnnl_adeCb2c",
                314 => "dnnl_adeCb4c",
                315 => "dnnl_Acdeb32a",
                316 => "dnnl_AcdeB32a2b",
                317 => "dnnl_AcdeB32a4b",
                318 => "dnnl_Acdeb48a",
                319 => "dnnl_AcdeB48a2b",
                320 => "dnnl_AcdeB48a4b",
                321 => "dnnl_Acdeb64a",
                322 => "dnnl_AcdeB64a2b",
                323 => "dnnl_AcdeB64a4b",
                324 => "dnnl_cdeBa2b",
                325 => "dnnl_cdeBa4b",
                326 => "dnnl_aBdefc32b",
                327 => "dnnl_aBdefC32b2c",
                328 => "dnnl_aBdefC32b4c",
                329 => "dnnl_aBdefc48b",
                330 => "dnnl_aBdefC48b2c",
                331 => "dnnl_aBdefC48b4c",
                332 => "dnnl_aBdefc64b",
                333 => "dnnl_aBdefC64b2c",
                334 => "dnnl_aBdefC64b4c",
                335 => "dnnl_adefcb",
                336 => "dnnl_adefCb2c",
                337 => "dnnl_adefCb4c",
                338 => "dnnl_AB16b32a4b",
                339 => "dnnl_AB16b48a4b",
                340 => "dnnl_AB16b64a4b",
                341 => "dnnl_AB16b16a2b",
                342 => "dnnl_AB16b32a2b",
                343 => "dnnl_AB16b48a2b",
                344 => "dnnl_AB16b64a2b",
                345 => "dnnl_ABc16b32a4b",
                346 => "dnnl_ABc16b48a4b",
                347 => "dnnl_ABc16b64a4b",
                348 => "dnnl_ABc16b32a2b",
                349 => "dnnl_ABc16b48a2b",
                350 => "dnnl_ABc16b64a2b",
                351 => "dnnl_ABcd16b32a4b",
                352 => "dnnl_ABcd16b48a4b",
                353 => "dnnl_ABcd16b64a4b",
                354 => "dnnl_ABcd16b32a2b",
                355 => "dnnl_ABcd16b48a2b",
                356 => "dnnl_ABcd16b64a2b",
                357 => "dnnl_ABcde16b32a4b",
                358 => "dnnl_ABcde16b48a4b",
                359 => "dnnl_ABcde16b64a4b",
                360 => "dnnl_ABcde16b32a2b",
                361 => "dnnl_ABcde16b48a2b",
                362 => "dnnl_ABcde16b64a2b",
                363 => "dnnl_ABc32a16b",
                364 => "dnnl_ABcd32a16b",
                365 => "dnnl_ABcde32a16b",
                366 => "dnnl_AB48a16b",
                367 => "dnnl_AB48a32b",
                368 => "dnnl_ABc40a16b",
                369 => "dnnl_ABc40a32b",
                370 => "dnnl_aBC48b16c",
                371 => "dnnl_aBC48b32c",
                372 => "dnnl_ABcd40a16b",
                373 => "dnnl_ABcd40a32b",
                374 => "dnnl_abCd32c",
                375 => "dnnl_abdCe32c",
                376 => "dnnl_abdCE32c2e",
                377 => "dnnl_BA16a16b2a",
                378 => "dnnl_BA16a32b2a",
                379 => "dnnl_BA16a48b2a",
                380 => "dnnl_BA16a64b2a",
                381 => "dnnl_BA16a16b4a",
                382 => "dnnl_BA16a32b4a",
                383 => "dnnl_BA16a48b4a",
                384 => "dnnl_BA16a64b4a",
                385 => "dnnl_ABcd8a2b",
                386 => "dnnl_aBdeC16c16b2c",
                387 => "dnnl_aBdeC16c16b4c",
                388 => "dnnl_aBdefC16c16b2c",
                389 => "dnnl_AcB16b16a2b",
                390 => "dnnl_AcB16b16a4b",
                391 => "dnnl_AcdB16b16a2b",
                392 => "dnnl_AcdB16b16a4b",
                393 => "dnnl_AcdeB16b16a2b",
                394 => "dnnl_aBdefC16c16b4c",
                395 => "dnnl_AcdeB16b16a4b",
                396 => "dnnl_AcB16b32a2b",
                397 => "dnnl_AcB16b32a4b",
                398 => "dnnl_AcB16b48a2b",
                399 => "dnnl_AcB16b48a4b",
                400 => "dnnl_AcB16b64a2b",
                401 => "dnnl_AcB16b64a4b",
                402 => "dnnl_aBdC16c16b2c",
                403 => "dnnl_aBdC16c16b4c",
                404 => "dnnl_aBdC16c32b2c",
                405 => "dnnl_aBdC16c32b4c",
                406 => "dnnl_aBdC16c48b2c",
                407 => "dnnl_aBdC16c48b4c",
                408 => "dnnl_aBdC16c64b2c",
                409 => "dnnl_aBdC16c64b4c",
                410 => "dnnl_AcdB16b32a2b",
                411 => "dnnl_AcdB16b32a4b",
                412 => "dnnl_AcdB16b48a2b",
                413 => "dnnl_AcdB16b48a4b",
                414 => "dnnl_AcdB16b64a2b",
                415 => "dnnl_AcdB16b64a4b",
                416 => "dnnl_aBdeC16c32b2c",
                417 => "dnnl_aBdeC16c32b4c",
                418 => "dnnl_aBdeC16c48b2c",
                419 => "dnnl_aBdeC16c48b4c",
                420 => "dnnl_aBdeC16c64b2c",
                421 => "dnnl_aBdeC16c64b4c",
                422 => "dnnl_AcdeB16b32a2b",
                423 => "dnnl_AcdeB16b32a4b",
                424 => "dnnl_AcdeB16b48a2b",
                425 => "dnnl_AcdeB16b48a4b",
                426 => "dnnl_AcdeB16b64a2b",
                427 => "dnnl_AcdeB16b64a4b",
                428 => "dnnl_aBdefC16c32b2c",
                429 => "dnnl_aBdefC16c32b4c",
                430 => "dnnl_aBdefC16c48b2c",
                431 => "dnnl_aBdefC16c48b4c",
                432 => "dnnl_aBdefC16c64b2c",
                433 => "dnnl_aBdefC16c64b4c",
                434 => "dnnl_decbA16a",
                435 => "dnnl_ABc4a2b",
                436 => "dnnl_ABc8a2b",
                437 => "dnnl_aBCd8b2c",
                438 => "dnnl_ABcde4a2b",
                439 => "dnnl_ABcde8a2b",
                440 => "dnnl_ABcde40a16b",
                441 => "dnnl_ABcde40a32b",
                442 => "dnnl_aBCde8b2c",
                443 => "dnnl_ABcde4a8b8a2b",
                444 => "dnnl_ABcd4a8b8a2b",
                445 => "dnnl_ABc4a8b8a2b",
                446 => "dnnl_aBCdef4b8c8b2c",
                447 => "dnnl_aBCde4b8c8b2c",
                448 => "dnnl_aBCd4b8c8b2c",
                449 => "dnnl_BAcde4b8a8b2a",
                450 => "dnnl_BAcd4b8a8b2a",
                451 => "dnnl_BAc4b8a8b2a",
                452 => "dnnl_aCBdef4c8b8c2b",
                453 => "dnnl_aCBde4c8b8c2b",
                454 => "dnnl_aCBd4c8b8c2b",
                455 => "dnnl_aBCdef8b2c",
                456 => "dnnl_AB32a16b",
                457 => "dnnl_AB32a32b",
                458 => "dnnl_BA4b8a8b2a",
                459 => "dnnl_BA4b8a8b4a",
                460 => "dnnl_aBC32b16c",
                461 => "dnnl_aBC32b32c",
                462 => "dnnl_aCB4c8b8c2b",
                463 => "dnnl_aCB4c8b8c4b",
                464 => "dnnl_ABcd4a2b",
                465 => "dnnl_ABc2b8a16b4a",
                466 => "dnnl_ABcd2b8a16b4a",
                467 => "dnnl_ABcde2b8a16b4a",
                468 => "dnnl_ABc2a8b16a4b",
                469 => "dnnl_ABc2a8b16a2b",
                470 => "dnnl_ABc2b32a8b",
                471 => "dnnl_ABcd2a8b16a4b",
                472 => "dnnl_ABcd2a8b16a2b",
                473 => "dnnl_aCBd2c8b16c2b",
                474 => "dnnl_ABcd2b32a8b",
                475 => "dnnl_aBCd2c8b16c2b",
                476 => "dnnl_ABcde2a8b16a4b",
                477 => "dnnl_ABcde2a8b16a2b",
                478 => "dnnl_aCBde2c8b16c2b",
                479 => "dnnl_ABcde2b32a8b",
                480 => "dnnl_aBC2b8c16b2c",
                481 => "dnnl_aBCd2b8c16b2c",
                482 => "dnnl_aBCde2b8c16b2c",
                483 => "dnnl_aBCdef2b8c16b2c",
                484 => "dnnl_BAcde2b8a16b4a",
                485 => "dnnl_BAcd2b8a16b4a",
                486 => "dnnl_BAc2b8a16b4a",
                487 => "dnnl_BAcde2b8a16b2a",
                488 => "dnnl_BAcd2b8a16b2a",
                489 => "dnnl_BAc2b8a16b2a",
                490 => "dnnl_aBCde2c8b16c2b",
                491 => "dnnl_aBCdef2c8b16c2b",
                492 => "dnnl_aCBdef2c8b16c2b",
                493 => "dnnl_aBCd2b8c16b4c",
                494 => "dnnl_aBCde2b8c16b4c",
                495 => "dnnl_BA4b8a16b2a",
                496 => "dnnl_BA4b8a16b4a",
                497 => "dnnl_aCB4c8b16c2b",
                498 => "dnnl_aCB4c8b16c4b",
                499 => "dnnl_BA16a16b",
                500 => "dnnl_BA16a32b",
                501 => "dnnl_BA16a48b",
                502 => "dnnl_BA16a64b",
                503 => "dnnl_aCB16c2b",
                504 => "dnnl_aCB16c4b",
                505 => "dnnl_BA16b2a",
                506 => "dnnl_BA16b4a",
                507 => "dnnl_aBC16b16c",
                508 => "dnnl_aBC16b32c",
                509 => "dnnl_AB16a16b",
                510 => "dnnl_AB16a32b",
                511 => "dnnl_adbc",
                512 => "dnnl_ABcde16a16b2a",
                513 => "dnnl_aBCdef16b16c2b",
                other => return write!(f, "dnnl_format_tag_t({other})"),
            },
        )
    }
}
pub const dnnl_prop_kind_undef: dnnl_prop_kind_t = dnnl_prop_kind_t(0);
pub const dnnl_forward_training: dnnl_prop_kind_t = dnnl_prop_kind_t(64);
pub const dnnl_forward_inference: dnnl_prop_kind_t = dnnl_prop_kind_t(96);
pub const dnnl_forward_scoring: dnnl_prop_kind_t = dnnl_prop_kind_t(96);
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
pub const dnnl_softmax: dnnl_primitive_kind_t = dnnl_primitive_kind_t(8);
pub const dnnl_pooling: dnnl_primitive_kind_t = dnnl_primitive_kind_t(9);
pub const dnnl_lrn: dnnl_primitive_kind_t = dnnl_primitive_kind_t(10);
pub const dnnl_batch_normalization: dnnl_primitive_kind_t = dnnl_primitive_kind_t(11);
pub const dnnl_layer_normalization: dnnl_primitive_kind_t = dnnl_primitive_kind_t(12);
pub const dnnl_inner_product: dnnl_primitive_kind_t = dnnl_primitive_kind_t(13);
pub const dnnl_rnn: dnnl_primitive_kind_t = dnnl_primitive_kind_t(14);
pub const dnnl_gemm: dnnl_primitive_kind_t = dnnl_primitive_kind_t(15);
pub const dnnl_binary: dnnl_primitive_kind_t = dnnl_primitive_kind_t(16);
pub const dnnl_logsoftmax: dnnl_primitive_kind_t = dnnl_primitive_kind_t(17);
pub const dnnl_matmul: dnnl_primitive_kind_t = dnnl_primitive_kind_t(18);
pub const dnnl_resampling: dnnl_primitive_kind_t = dnnl_primitive_kind_t(19);
pub const dnnl_pooling_v2: dnnl_primitive_kind_t = dnnl_primitive_kind_t(20);
pub const dnnl_reduction: dnnl_primitive_kind_t = dnnl_primitive_kind_t(21);
pub const dnnl_prelu: dnnl_primitive_kind_t = dnnl_primitive_kind_t(22);
pub const dnnl_softmax_v2: dnnl_primitive_kind_t = dnnl_primitive_kind_t(23);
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
                8 => "dnnl_softmax",
                9 => "dnnl_pooling",
                10 => "dnnl_lrn",
                11 => "dnnl_batch_normalization",
                12 => "dnnl_layer_normalization",
                13 => "dnnl_inner_product",
                14 => "dnnl_rnn",
                15 => "dnnl_gemm",
                16 => "dnnl_binary",
                17 => "dnnl_logsoftmax",
                18 => "dnnl_matmul",
                19 => "dnnl_resampling",
                20 => "dnnl_pooling_v2",
                21 => "dnnl_reduction",
                22 => "dnnl_prelu",
                23 => "dnnl_softmax_v2",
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
pub const dnnl_eltwise_relu: dnnl_alg_kind_t = dnnl_alg_kind_t(31);
pub const dnnl_eltwise_tanh: dnnl_alg_kind_t = dnnl_alg_kind_t(47);
pub const dnnl_eltwise_elu: dnnl_alg_kind_t = dnnl_alg_kind_t(63);
pub const dnnl_eltwise_square: dnnl_alg_kind_t = dnnl_alg_kind_t(79);
pub const dnnl_eltwise_abs: dnnl_alg_kind_t = dnnl_alg_kind_t(95);
pub const dnnl_eltwise_sqrt: dnnl_alg_kind_t = dnnl_alg_kind_t(111);
pub const dnnl_eltwise_linear: dnnl_alg_kind_t = dnnl_alg_kind_t(127);
pub const dnnl_eltwise_bounded_relu: dnnl_alg_kind_t = dnnl_alg_kind_t(143);
pub const dnnl_eltwise_soft_relu: dnnl_alg_kind_t = dnnl_alg_kind_t(159);
pub const dnnl_eltwise_logistic: dnnl_alg_kind_t = dnnl_alg_kind_t(175);
pub const dnnl_eltwise_exp: dnnl_alg_kind_t = dnnl_alg_kind_t(191);
pub const dnnl_eltwise_gelu_tanh: dnnl_alg_kind_t = dnnl_alg_kind_t(207);
pub const dnnl_eltwise_gelu: dnnl_alg_kind_t = dnnl_alg_kind_t(207);
pub const dnnl_eltwise_swish: dnnl_alg_kind_t = dnnl_alg_kind_t(223);
pub const dnnl_eltwise_log: dnnl_alg_kind_t = dnnl_alg_kind_t(239);
pub const dnnl_eltwise_clip: dnnl_alg_kind_t = dnnl_alg_kind_t(255);
pub const dnnl_eltwise_clip_v2: dnnl_alg_kind_t = dnnl_alg_kind_t(16);
pub const dnnl_eltwise_pow: dnnl_alg_kind_t = dnnl_alg_kind_t(32);
pub const dnnl_eltwise_gelu_erf: dnnl_alg_kind_t = dnnl_alg_kind_t(48);
pub const dnnl_eltwise_round: dnnl_alg_kind_t = dnnl_alg_kind_t(64);
pub const dnnl_eltwise_logsigmoid: dnnl_alg_kind_t = dnnl_alg_kind_t(80);
pub const dnnl_eltwise_mish: dnnl_alg_kind_t = dnnl_alg_kind_t(96);
pub const dnnl_eltwise_hardswish: dnnl_alg_kind_t = dnnl_alg_kind_t(112);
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
pub const dnnl_pooling_avg: dnnl_alg_kind_t = dnnl_alg_kind_t(1023);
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
                31 => "dnnl_eltwise_relu",
                47 => "dnnl_eltwise_tanh",
                63 => "dnnl_eltwise_elu",
                79 => "dnnl_eltwise_square",
                95 => "dnnl_eltwise_abs",
                111 => "dnnl_eltwise_sqrt",
                127 => "dnnl_eltwise_linear",
                143 => "dnnl_eltwise_bounded_relu",
                159 => "dnnl_eltwise_soft_relu",
                175 => "dnnl_eltwise_logistic",
                191 => "dnnl_eltwise_exp",
                207 => "dnnl_eltwise_gelu_tanh",
                223 => "dnnl_eltwise_swish",
                239 => "dnnl_eltwise_log",
                255 => "dnnl_eltwise_clip",
                16 => "dnnl_eltwise_clip_v2",
                32 => "dnnl_eltwise_pow",
                48 => "dnnl_eltwise_gelu_erf",
                64 => "dnnl_eltwise_round",
                80 => "dnnl_eltwise_logsigmoid",
                96 => "dnnl_eltwise_mish",
                112 => "dnnl_eltwise_hardswish",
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
pub const dnnl_use_scaleshift: dnnl_normalization_flags_t = 2;
pub const dnnl_fuse_norm_relu: dnnl_normalization_flags_t = 4;
pub const dnnl_use_scale: dnnl_normalization_flags_t = 8;
pub const dnnl_use_shift: dnnl_normalization_flags_t = 16;
pub type dnnl_normalization_flags_t = ::core::ffi::c_uint;
pub type dnnl_dim_t = i64;
pub type dnnl_dims_t = [dnnl_dim_t; 12usize];
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct dnnl_blocking_desc_t {
    pub strides: dnnl_dims_t,
    pub inner_nblks: ::core::ffi::c_int,
    pub inner_blks: dnnl_dims_t,
    pub inner_idxs: dnnl_dims_t,
}
pub const dnnl_wino_undef: dnnl_wino_memory_format_t = dnnl_wino_memory_format_t(0);
pub const dnnl_wino_wei_aaOIoi: dnnl_wino_memory_format_t = dnnl_wino_memory_format_t(1);
pub const dnnl_wino_wei_aaOio: dnnl_wino_memory_format_t = dnnl_wino_memory_format_t(2);
pub const dnnl_wino_wei_aaOBiOo: dnnl_wino_memory_format_t = dnnl_wino_memory_format_t(
    3,
);
pub const dnnl_wino_wei_OBaaIBOIio: dnnl_wino_memory_format_t = dnnl_wino_memory_format_t(
    4,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_wino_memory_format_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_wino_memory_format_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_wino_undef",
                1 => "dnnl_wino_wei_aaOIoi",
                2 => "dnnl_wino_wei_aaOio",
                3 => "dnnl_wino_wei_aaOBiOo",
                4 => "dnnl_wino_wei_OBaaIBOIio",
                other => return write!(f, "dnnl_wino_memory_format_t({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct dnnl_wino_desc_t {
    pub wino_format: dnnl_wino_memory_format_t,
    pub r: ::core::ffi::c_int,
    pub alpha: ::core::ffi::c_int,
    pub ic: ::core::ffi::c_int,
    pub oc: ::core::ffi::c_int,
    pub ic_block: ::core::ffi::c_int,
    pub oc_block: ::core::ffi::c_int,
    pub ic2_block: ::core::ffi::c_int,
    pub oc2_block: ::core::ffi::c_int,
    pub adj_scale: f32,
    pub size: usize,
}
impl Default for dnnl_wino_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const dnnl_packed_format_undef: dnnl_rnn_packed_memory_format_t = dnnl_rnn_packed_memory_format_t(
    0,
);
pub const dnnl_ldigo_p: dnnl_rnn_packed_memory_format_t = dnnl_rnn_packed_memory_format_t(
    1,
);
pub const dnnl_ldgoi_p: dnnl_rnn_packed_memory_format_t = dnnl_rnn_packed_memory_format_t(
    2,
);
pub const dnnl_ldio_p: dnnl_rnn_packed_memory_format_t = dnnl_rnn_packed_memory_format_t(
    3,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_rnn_packed_memory_format_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_rnn_packed_memory_format_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_packed_format_undef",
                1 => "dnnl_ldigo_p",
                2 => "dnnl_ldgoi_p",
                3 => "dnnl_ldio_p",
                other => return write!(f, "dnnl_rnn_packed_memory_format_t({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct dnnl_rnn_packed_desc_t {
    pub format: dnnl_rnn_packed_memory_format_t,
    pub n_parts: ::core::ffi::c_int,
    pub n: ::core::ffi::c_int,
    pub ldb: ::core::ffi::c_int,
    pub parts: [::core::ffi::c_int; 4usize],
    pub part_pack_size: [usize; 4usize],
    pub pack_part: [::core::ffi::c_uint; 4usize],
    pub offset_compensation: usize,
    pub size: usize,
    pub reserved: [::core::ffi::c_char; 200usize],
}
impl Default for dnnl_rnn_packed_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const dnnl_memory_extra_flag_none: dnnl_memory_extra_flags_t = dnnl_memory_extra_flags_t(
    0,
);
pub const dnnl_memory_extra_flag_compensation_conv_s8s8: dnnl_memory_extra_flags_t = dnnl_memory_extra_flags_t(
    1,
);
pub const dnnl_memory_extra_flag_scale_adjust: dnnl_memory_extra_flags_t = dnnl_memory_extra_flags_t(
    2,
);
pub const dnnl_memory_extra_flag_rnn_u8s8_compensation: dnnl_memory_extra_flags_t = dnnl_memory_extra_flags_t(
    4,
);
pub const dnnl_memory_extra_flag_gpu_rnn_u8s8_compensation: dnnl_memory_extra_flags_t = dnnl_memory_extra_flags_t(
    4,
);
pub const dnnl_memory_extra_flag_compensation_conv_asymmetric_src: dnnl_memory_extra_flags_t = dnnl_memory_extra_flags_t(
    8,
);
pub const dnnl_memory_extra_flag_rnn_s8s8_compensation: dnnl_memory_extra_flags_t = dnnl_memory_extra_flags_t(
    22,
);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_memory_extra_flags_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_memory_extra_flags_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_memory_extra_flag_none",
                1 => "dnnl_memory_extra_flag_compensation_conv_s8s8",
                2 => "dnnl_memory_extra_flag_scale_adjust",
                4 => "dnnl_memory_extra_flag_rnn_u8s8_compensation",
                8 => "dnnl_memory_extra_flag_compensation_conv_asymmetric_src",
                22 => "dnnl_memory_extra_flag_rnn_s8s8_compensation",
                other => return write!(f, "dnnl_memory_extra_flags_t({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct dnnl_memory_extra_desc_t {
    pub flags: u64,
    pub compensation_mask: ::core::ffi::c_int,
    pub scale_adjust: f32,
    pub asymm_compensation_mask: ::core::ffi::c_int,
    pub reserved: [::core::ffi::c_char; 60usize],
}
impl Default for dnnl_memory_extra_desc_t {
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
pub struct dnnl_memory_desc_t {
    pub ndims: ::core::ffi::c_int,
    pub dims: dnnl_dims_t,
    pub data_type: dnnl_data_type_t,
    pub padded_dims: dnnl_dims_t,
    pub padded_offsets: dnnl_dims_t,
    pub offset0: dnnl_dim_t,
    pub format_kind: dnnl_format_kind_t,
    pub format_desc: dnnl_memory_desc_t__bindgen_ty_1,
    pub extra: dnnl_memory_extra_desc_t,
}
impl Default for dnnl_memory_desc_t {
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
pub union dnnl_memory_desc_t__bindgen_ty_1 {
    pub blocking: dnnl_blocking_desc_t,
    pub wino_desc: dnnl_wino_desc_t,
    pub rnn_packed_desc: dnnl_rnn_packed_desc_t,
}
impl Default for dnnl_memory_desc_t__bindgen_ty_1 {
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
pub struct dnnl_memory {
    _unused: [u8; 0],
}
pub type dnnl_memory_t = *mut dnnl_memory;
pub type const_dnnl_memory_t = *const dnnl_memory;
pub type dnnl_op_desc_t = *mut ::core::ffi::c_void;
pub type const_dnnl_op_desc_t = *const ::core::ffi::c_void;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct dnnl_convolution_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub alg_kind: dnnl_alg_kind_t,
    pub src_desc: dnnl_memory_desc_t,
    pub diff_src_desc: dnnl_memory_desc_t,
    pub weights_desc: dnnl_memory_desc_t,
    pub diff_weights_desc: dnnl_memory_desc_t,
    pub bias_desc: dnnl_memory_desc_t,
    pub diff_bias_desc: dnnl_memory_desc_t,
    pub dst_desc: dnnl_memory_desc_t,
    pub diff_dst_desc: dnnl_memory_desc_t,
    pub strides: dnnl_dims_t,
    pub dilates: dnnl_dims_t,
    pub padding: [dnnl_dims_t; 2usize],
    pub accum_data_type: dnnl_data_type_t,
}
impl Default for dnnl_convolution_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type dnnl_deconvolution_desc_t = dnnl_convolution_desc_t;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct dnnl_shuffle_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub data_desc: dnnl_memory_desc_t,
    pub axis: ::core::ffi::c_int,
    pub group_size: dnnl_dim_t,
}
impl Default for dnnl_shuffle_desc_t {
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
pub struct dnnl_eltwise_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub alg_kind: dnnl_alg_kind_t,
    pub data_desc: dnnl_memory_desc_t,
    pub diff_data_desc: dnnl_memory_desc_t,
    pub alpha: f32,
    pub beta: f32,
}
impl Default for dnnl_eltwise_desc_t {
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
pub struct dnnl_softmax_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub data_desc: dnnl_memory_desc_t,
    pub diff_desc: dnnl_memory_desc_t,
    pub softmax_axis: ::core::ffi::c_int,
}
impl Default for dnnl_softmax_desc_t {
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
pub struct dnnl_softmax_v2_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub src_desc: dnnl_memory_desc_t,
    pub diff_src_desc: dnnl_memory_desc_t,
    pub softmax_axis: ::core::ffi::c_int,
    pub alg_kind: dnnl_alg_kind_t,
    pub dst_desc: dnnl_memory_desc_t,
    pub diff_dst_desc: dnnl_memory_desc_t,
}
impl Default for dnnl_softmax_v2_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type dnnl_logsoftmax_desc_t = dnnl_softmax_desc_t;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct dnnl_pooling_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub alg_kind: dnnl_alg_kind_t,
    pub src_desc: dnnl_memory_desc_t,
    pub diff_src_desc: dnnl_memory_desc_t,
    pub dst_desc: dnnl_memory_desc_t,
    pub diff_dst_desc: dnnl_memory_desc_t,
    pub strides: dnnl_dims_t,
    pub kernel: dnnl_dims_t,
    pub padding: [dnnl_dims_t; 2usize],
    pub accum_data_type: dnnl_data_type_t,
}
impl Default for dnnl_pooling_desc_t {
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
pub struct dnnl_pooling_v2_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub alg_kind: dnnl_alg_kind_t,
    pub src_desc: dnnl_memory_desc_t,
    pub diff_src_desc: dnnl_memory_desc_t,
    pub dst_desc: dnnl_memory_desc_t,
    pub diff_dst_desc: dnnl_memory_desc_t,
    pub strides: dnnl_dims_t,
    pub kernel: dnnl_dims_t,
    pub padding: [dnnl_dims_t; 2usize],
    pub accum_data_type: dnnl_data_type_t,
    pub dilation: dnnl_dims_t,
}
impl Default for dnnl_pooling_v2_desc_t {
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
pub struct dnnl_prelu_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub data_desc: dnnl_memory_desc_t,
    pub weights_desc: dnnl_memory_desc_t,
    pub diff_data_desc: dnnl_memory_desc_t,
    pub diff_weights_desc: dnnl_memory_desc_t,
}
impl Default for dnnl_prelu_desc_t {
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
pub struct dnnl_lrn_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub alg_kind: dnnl_alg_kind_t,
    pub data_desc: dnnl_memory_desc_t,
    pub diff_data_desc: dnnl_memory_desc_t,
    pub local_size: dnnl_dim_t,
    pub lrn_alpha: f32,
    pub lrn_beta: f32,
    pub lrn_k: f32,
}
impl Default for dnnl_lrn_desc_t {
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
pub struct dnnl_batch_normalization_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub data_desc: dnnl_memory_desc_t,
    pub diff_data_desc: dnnl_memory_desc_t,
    pub data_scaleshift_desc: dnnl_memory_desc_t,
    pub diff_data_scaleshift_desc: dnnl_memory_desc_t,
    pub stat_desc: dnnl_memory_desc_t,
    pub batch_norm_epsilon: f32,
    pub flags: ::core::ffi::c_uint,
}
impl Default for dnnl_batch_normalization_desc_t {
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
pub struct dnnl_layer_normalization_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub data_desc: dnnl_memory_desc_t,
    pub diff_data_desc: dnnl_memory_desc_t,
    pub data_scaleshift_desc: dnnl_memory_desc_t,
    pub diff_data_scaleshift_desc: dnnl_memory_desc_t,
    pub stat_desc: dnnl_memory_desc_t,
    pub layer_norm_epsilon: f32,
    pub flags: ::core::ffi::c_uint,
}
impl Default for dnnl_layer_normalization_desc_t {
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
pub struct dnnl_inner_product_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub src_desc: dnnl_memory_desc_t,
    pub diff_src_desc: dnnl_memory_desc_t,
    pub weights_desc: dnnl_memory_desc_t,
    pub diff_weights_desc: dnnl_memory_desc_t,
    pub bias_desc: dnnl_memory_desc_t,
    pub diff_bias_desc: dnnl_memory_desc_t,
    pub dst_desc: dnnl_memory_desc_t,
    pub diff_dst_desc: dnnl_memory_desc_t,
    pub accum_data_type: dnnl_data_type_t,
}
impl Default for dnnl_inner_product_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const dnnl_rnn_flags_undef: dnnl_rnn_flags_t = 0;
pub type dnnl_rnn_flags_t = ::core::ffi::c_uint;
pub const dnnl_unidirectional_left2right: dnnl_rnn_direction_t = dnnl_rnn_direction_t(0);
pub const dnnl_unidirectional_right2left: dnnl_rnn_direction_t = dnnl_rnn_direction_t(1);
pub const dnnl_bidirectional_concat: dnnl_rnn_direction_t = dnnl_rnn_direction_t(2);
pub const dnnl_bidirectional_sum: dnnl_rnn_direction_t = dnnl_rnn_direction_t(3);
pub const dnnl_unidirectional: dnnl_rnn_direction_t = dnnl_rnn_direction_t(0);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_rnn_direction_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_rnn_direction_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_unidirectional_left2right",
                1 => "dnnl_unidirectional_right2left",
                2 => "dnnl_bidirectional_concat",
                3 => "dnnl_bidirectional_sum",
                other => return write!(f, "dnnl_rnn_direction_t({other})"),
            },
        )
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct dnnl_rnn_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub cell_kind: dnnl_alg_kind_t,
    pub direction: dnnl_rnn_direction_t,
    pub src_layer_desc: dnnl_memory_desc_t,
    pub src_iter_desc: dnnl_memory_desc_t,
    pub src_iter_c_desc: dnnl_memory_desc_t,
    pub weights_layer_desc: dnnl_memory_desc_t,
    pub weights_iter_desc: dnnl_memory_desc_t,
    pub bias_desc: dnnl_memory_desc_t,
    pub dst_layer_desc: dnnl_memory_desc_t,
    pub dst_iter_desc: dnnl_memory_desc_t,
    pub dst_iter_c_desc: dnnl_memory_desc_t,
    pub weights_peephole_desc: dnnl_memory_desc_t,
    pub weights_projection_desc: dnnl_memory_desc_t,
    pub diff_src_layer_desc: dnnl_memory_desc_t,
    pub diff_src_iter_desc: dnnl_memory_desc_t,
    pub diff_src_iter_c_desc: dnnl_memory_desc_t,
    pub diff_weights_layer_desc: dnnl_memory_desc_t,
    pub diff_weights_iter_desc: dnnl_memory_desc_t,
    pub diff_bias_desc: dnnl_memory_desc_t,
    pub diff_dst_layer_desc: dnnl_memory_desc_t,
    pub diff_dst_iter_desc: dnnl_memory_desc_t,
    pub diff_dst_iter_c_desc: dnnl_memory_desc_t,
    pub diff_weights_peephole_desc: dnnl_memory_desc_t,
    pub diff_weights_projection_desc: dnnl_memory_desc_t,
    pub flags: ::core::ffi::c_uint,
    pub activation_kind: dnnl_alg_kind_t,
    pub alpha: f32,
    pub beta: f32,
}
impl Default for dnnl_rnn_desc_t {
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
pub struct dnnl_binary_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub alg_kind: dnnl_alg_kind_t,
    pub src_desc: [dnnl_memory_desc_t; 2usize],
    pub dst_desc: dnnl_memory_desc_t,
}
impl Default for dnnl_binary_desc_t {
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
pub struct dnnl_matmul_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub src_desc: dnnl_memory_desc_t,
    pub weights_desc: dnnl_memory_desc_t,
    pub bias_desc: dnnl_memory_desc_t,
    pub dst_desc: dnnl_memory_desc_t,
    pub accum_data_type: dnnl_data_type_t,
}
impl Default for dnnl_matmul_desc_t {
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
pub struct dnnl_resampling_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub prop_kind: dnnl_prop_kind_t,
    pub alg_kind: dnnl_alg_kind_t,
    pub src_desc: dnnl_memory_desc_t,
    pub diff_src_desc: dnnl_memory_desc_t,
    pub dst_desc: dnnl_memory_desc_t,
    pub diff_dst_desc: dnnl_memory_desc_t,
    pub factors: [f32; 12usize],
}
impl Default for dnnl_resampling_desc_t {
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
pub struct dnnl_reduction_desc_t {
    pub primitive_kind: dnnl_primitive_kind_t,
    pub alg_kind: dnnl_alg_kind_t,
    pub src_desc: dnnl_memory_desc_t,
    pub dst_desc: dnnl_memory_desc_t,
    pub p: f32,
    pub eps: f32,
}
impl Default for dnnl_reduction_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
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
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_primitive_desc_iterator {
    _unused: [u8; 0],
}
pub type dnnl_primitive_desc_iterator_t = *mut dnnl_primitive_desc_iterator;
pub type const_dnnl_primitive_desc_iterator_t = *const dnnl_primitive_desc_iterator;
#[repr(C)]
#[derive(Debug)]
pub struct dnnl_primitive_desc {
    _unused: [u8; 0],
}
pub type dnnl_primitive_desc_t = *mut dnnl_primitive_desc;
pub type const_dnnl_primitive_desc_t = *const dnnl_primitive_desc;
pub const dnnl_fpmath_mode_strict: dnnl_fpmath_mode_t = dnnl_fpmath_mode_t(0);
pub const dnnl_fpmath_mode_bf16: dnnl_fpmath_mode_t = dnnl_fpmath_mode_t(1);
pub const dnnl_fpmath_mode_f16: dnnl_fpmath_mode_t = dnnl_fpmath_mode_t(2);
pub const dnnl_fpmath_mode_any: dnnl_fpmath_mode_t = dnnl_fpmath_mode_t(3);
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
                other => return write!(f, "dnnl_fpmath_mode_t({other})"),
            },
        )
    }
}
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
pub const dnnl_query_some_d: dnnl_query_t = dnnl_query_t(64);
pub const dnnl_query_op_d: dnnl_query_t = dnnl_query_t(65);
pub const dnnl_query_convolution_d: dnnl_query_t = dnnl_query_t(66);
pub const dnnl_query_deconvolution_d: dnnl_query_t = dnnl_query_t(67);
pub const dnnl_query_shuffle_d: dnnl_query_t = dnnl_query_t(68);
pub const dnnl_query_eltwise_d: dnnl_query_t = dnnl_query_t(69);
pub const dnnl_query_softmax_d: dnnl_query_t = dnnl_query_t(70);
pub const dnnl_query_pooling_d: dnnl_query_t = dnnl_query_t(71);
pub const dnnl_query_lrn_d: dnnl_query_t = dnnl_query_t(72);
pub const dnnl_query_batch_normalization_d: dnnl_query_t = dnnl_query_t(73);
pub const dnnl_query_layer_normalization_d: dnnl_query_t = dnnl_query_t(74);
pub const dnnl_query_inner_product_d: dnnl_query_t = dnnl_query_t(75);
pub const dnnl_query_rnn_d: dnnl_query_t = dnnl_query_t(76);
pub const dnnl_query_gemm_d: dnnl_query_t = dnnl_query_t(77);
pub const dnnl_query_binary_d: dnnl_query_t = dnnl_query_t(78);
pub const dnnl_query_logsoftmax_d: dnnl_query_t = dnnl_query_t(79);
pub const dnnl_query_matmul_d: dnnl_query_t = dnnl_query_t(80);
pub const dnnl_query_resampling_d: dnnl_query_t = dnnl_query_t(81);
pub const dnnl_query_pooling_v2_d: dnnl_query_t = dnnl_query_t(82);
pub const dnnl_query_reduction_d: dnnl_query_t = dnnl_query_t(83);
pub const dnnl_query_prelu_d: dnnl_query_t = dnnl_query_t(84);
pub const dnnl_query_softmax_v2_d: dnnl_query_t = dnnl_query_t(85);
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
                64 => "dnnl_query_some_d",
                65 => "dnnl_query_op_d",
                66 => "dnnl_query_convolution_d",
                67 => "dnnl_query_deconvolution_d",
                68 => "dnnl_query_shuffle_d",
                69 => "dnnl_query_eltwise_d",
                70 => "dnnl_query_softmax_d",
                71 => "dnnl_query_pooling_d",
                72 => "dnnl_query_lrn_d",
                73 => "dnnl_query_batch_normalization_d",
                74 => "dnnl_query_layer_normalization_d",
                75 => "dnnl_query_inner_product_d",
                76 => "dnnl_query_rnn_d",
                77 => "dnnl_query_gemm_d",
                78 => "dnnl_query_binary_d",
                79 => "dnnl_query_logsoftmax_d",
                80 => "dnnl_query_matmul_d",
                81 => "dnnl_query_resampling_d",
                82 => "dnnl_query_pooling_v2_d",
                83 => "dnnl_query_reduction_d",
                84 => "dnnl_query_prelu_d",
                85 => "dnnl_query_softmax_v2_d",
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
                32767 => "dnnl_query_max",
                other => return write!(f, "dnnl_query_t({other})"),
            },
        )
    }
}
pub const dnnl_stream_in_order: dnnl_stream_flags_t = 1;
pub const dnnl_stream_out_of_order: dnnl_stream_flags_t = 2;
pub const dnnl_stream_default_flags: dnnl_stream_flags_t = 1;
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
pub const dnnl_cpu_isa_all: dnnl_cpu_isa_t = dnnl_cpu_isa_t(0);
pub const dnnl_cpu_isa_sse41: dnnl_cpu_isa_t = dnnl_cpu_isa_t(1);
pub const dnnl_cpu_isa_avx: dnnl_cpu_isa_t = dnnl_cpu_isa_t(3);
pub const dnnl_cpu_isa_avx2: dnnl_cpu_isa_t = dnnl_cpu_isa_t(7);
#[deprecated = "the SDK's headers deprecate it"]
pub const dnnl_cpu_isa_avx512_mic: dnnl_cpu_isa_t = dnnl_cpu_isa_t(15);
#[deprecated = "the SDK's headers deprecate it"]
pub const dnnl_cpu_isa_avx512_mic_4ops: dnnl_cpu_isa_t = dnnl_cpu_isa_t(31);
pub const dnnl_cpu_isa_avx512_core: dnnl_cpu_isa_t = dnnl_cpu_isa_t(39);
pub const dnnl_cpu_isa_avx512_core_vnni: dnnl_cpu_isa_t = dnnl_cpu_isa_t(103);
pub const dnnl_cpu_isa_avx512_core_bf16: dnnl_cpu_isa_t = dnnl_cpu_isa_t(231);
pub const dnnl_cpu_isa_avx512_core_amx: dnnl_cpu_isa_t = dnnl_cpu_isa_t(999);
pub const dnnl_cpu_isa_avx2_vnni: dnnl_cpu_isa_t = dnnl_cpu_isa_t(1031);
#[repr(transparent)]
#[derive(Copy, Clone, Hash, PartialEq, Eq)]
pub struct dnnl_cpu_isa_t(pub ::core::ffi::c_uint);
impl ::core::fmt::Debug for dnnl_cpu_isa_t {
    #[inline]
    fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        f.pad(
            match self.0 {
                0 => "dnnl_cpu_isa_all",
                1 => "dnnl_cpu_isa_sse41",
                3 => "dnnl_cpu_isa_avx",
                7 => "dnnl_cpu_isa_avx2",
                15 => "dnnl_cpu_isa_avx512_mic",
                31 => "dnnl_cpu_isa_avx512_mic_4ops",
                39 => "dnnl_cpu_isa_avx512_core",
                103 => "dnnl_cpu_isa_avx512_core_vnni",
                231 => "dnnl_cpu_isa_avx512_core_bf16",
                999 => "dnnl_cpu_isa_avx512_core_amx",
                1031 => "dnnl_cpu_isa_avx2_vnni",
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
/// The names in the headers that these bindings leave out, each with the reason.
pub const UNBOUND: &[(&str, &str)] = &[
    ("DNNL_VERSION_HASH", "only installed headers can define it"),
    ("dnnl_format_tag_last", "only installed headers can define it"),
];

functions! {
    extern "C";

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_iterator_create(
        iterator: *mut dnnl_primitive_desc_iterator_t,
        op_desc: const_dnnl_op_desc_t,
        attr: const_dnnl_primitive_attr_t,
        engine: dnnl_engine_t,
        hint_forward_primitive_desc: const_dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_iterator_next(
        iterator: dnnl_primitive_desc_iterator_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_iterator_fetch(
        iterator: const_dnnl_primitive_desc_iterator_t,
    ) -> dnnl_primitive_desc_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_iterator_destroy(
        iterator: dnnl_primitive_desc_iterator_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_create(
        primitive_desc: *mut dnnl_primitive_desc_t,
        op_desc: const_dnnl_op_desc_t,
        attr: const_dnnl_primitive_attr_t,
        engine: dnnl_engine_t,
        hint_forward_primitive_desc: const_dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_clone(
        primitive_desc: *mut dnnl_primitive_desc_t,
        existing_primitive_desc: const_dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_get_attr(
        primitive_desc: const_dnnl_primitive_desc_t,
        attr: *mut const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_destroy(
        primitive_desc: dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_query(
        primitive_desc: const_dnnl_primitive_desc_t,
        what: dnnl_query_t,
        index: ::core::ffi::c_int,
        result: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_query_md(
        primitive_desc: const_dnnl_primitive_desc_t,
        what: dnnl_query_t,
        index: ::core::ffi::c_int,
    ) -> *const dnnl_memory_desc_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_desc_query_s32(
        primitive_desc: const_dnnl_primitive_desc_t,
        what: dnnl_query_t,
        index: ::core::ffi::c_int,
    ) -> ::core::ffi::c_int;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_create(
        primitive: *mut dnnl_primitive_t,
        primitive_desc: const_dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.6. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_create_from_cache_blob(
        primitive: *mut dnnl_primitive_t,
        primitive_desc: const_dnnl_primitive_desc_t,
        size: usize,
        cache_blob: *const u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_execute(
        primitive: const_dnnl_primitive_t,
        stream: dnnl_stream_t,
        nargs: ::core::ffi::c_int,
        args: *const dnnl_exec_arg_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_get_primitive_desc(
        primitive: const_dnnl_primitive_t,
        primitive_desc: *mut const_dnnl_primitive_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.6. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_get_cache_blob(
        primitive: const_dnnl_primitive_t,
        size: *mut usize,
        cache_blob: *mut u8,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitives_common.html).
    pub fn dnnl_primitive_destroy(primitive: dnnl_primitive_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_create(attr: *mut dnnl_primitive_attr_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_clone(
        attr: *mut dnnl_primitive_attr_t,
        existing_attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_destroy(attr: dnnl_primitive_attr_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_fpmath_mode(
        attr: const_dnnl_primitive_attr_t,
        mode: *mut dnnl_fpmath_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_fpmath_mode(
        attr: dnnl_primitive_attr_t,
        mode: dnnl_fpmath_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_scratchpad_mode(
        attr: const_dnnl_primitive_attr_t,
        mode: *mut dnnl_scratchpad_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_scratchpad_mode(
        attr: dnnl_primitive_attr_t,
        mode: dnnl_scratchpad_mode_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_output_scales(
        attr: const_dnnl_primitive_attr_t,
        count: *mut dnnl_dim_t,
        mask: *mut ::core::ffi::c_int,
        scales: *mut *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_output_scales(
        attr: dnnl_primitive_attr_t,
        count: dnnl_dim_t,
        mask: ::core::ffi::c_int,
        scales: *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_scales(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        count: *mut dnnl_dim_t,
        mask: *mut ::core::ffi::c_int,
        scales: *mut *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_scales(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        count: dnnl_dim_t,
        mask: ::core::ffi::c_int,
        scales: *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_zero_points(
        attr: const_dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        count: *mut dnnl_dim_t,
        mask: *mut ::core::ffi::c_int,
        zero_points: *mut *const i32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.3, 3.4 or 3.5. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_zero_points(
        attr: dnnl_primitive_attr_t,
        arg: ::core::ffi::c_int,
        count: dnnl_dim_t,
        mask: ::core::ffi::c_int,
        zero_points: *const i32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_post_ops(
        attr: const_dnnl_primitive_attr_t,
        post_ops: *mut const_dnnl_post_ops_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_post_ops(
        attr: dnnl_primitive_attr_t,
        post_ops: const_dnnl_post_ops_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_create(post_ops: *mut dnnl_post_ops_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_destroy(post_ops: dnnl_post_ops_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_len(post_ops: const_dnnl_post_ops_t) -> ::core::ffi::c_int;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_kind(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
    ) -> dnnl_primitive_kind_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_sum(
        post_ops: dnnl_post_ops_t,
        scale: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_sum_v2(
        post_ops: dnnl_post_ops_t,
        scale: f32,
        data_type: dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_sum_v3(
        post_ops: dnnl_post_ops_t,
        scale: f32,
        zero_point: i32,
        data_type: dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_sum(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        scale: *mut f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_sum_v2(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        scale: *mut f32,
        data_type: *mut dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_sum_v3(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        scale: *mut f32,
        zero_point: *mut i32,
        data_type: *mut dnnl_data_type_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_eltwise(
        post_ops: dnnl_post_ops_t,
        scale: f32,
        alg_kind: dnnl_alg_kind_t,
        alpha: f32,
        beta: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_eltwise(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        scale: *mut f32,
        alg_kind: *mut dnnl_alg_kind_t,
        alpha: *mut f32,
        beta: *mut f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_dw_k3s1p1(
        post_ops: dnnl_post_ops_t,
        weights_data_type: dnnl_data_type_t,
        bias_data_type: dnnl_data_type_t,
        dst_data_type: dnnl_data_type_t,
        count: dnnl_dim_t,
        mask: ::core::ffi::c_int,
        scales: *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_dw_k3s1p1(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        weights_data_type: *mut dnnl_data_type_t,
        bias_data_type: *mut dnnl_data_type_t,
        dst_data_type: *mut dnnl_data_type_t,
        count: *mut dnnl_dim_t,
        mask: *mut ::core::ffi::c_int,
        scales: *mut *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_dw_k3s2p1(
        post_ops: dnnl_post_ops_t,
        weights_data_type: dnnl_data_type_t,
        bias_data_type: dnnl_data_type_t,
        dst_data_type: dnnl_data_type_t,
        count: dnnl_dim_t,
        mask: ::core::ffi::c_int,
        scales: *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_dw_k3s2p1(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        weights_data_type: *mut dnnl_data_type_t,
        bias_data_type: *mut dnnl_data_type_t,
        dst_data_type: *mut dnnl_data_type_t,
        count: *mut dnnl_dim_t,
        mask: *mut ::core::ffi::c_int,
        scales: *mut *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_binary(
        post_ops: dnnl_post_ops_t,
        alg_kind: dnnl_alg_kind_t,
        src1_desc: *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_binary(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        alg_kind: *mut dnnl_alg_kind_t,
        src1_desc: *mut *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_append_prelu(
        post_ops: dnnl_post_ops_t,
        mask: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_post_ops_get_params_prelu(
        post_ops: const_dnnl_post_ops_t,
        index: ::core::ffi::c_int,
        mask: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_init_by_strides(
        memory_desc: *mut dnnl_memory_desc_t,
        ndims: ::core::ffi::c_int,
        dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
        strides: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_init_by_tag(
        memory_desc: *mut dnnl_memory_desc_t,
        ndims: ::core::ffi::c_int,
        dims: *const dnnl_dim_t,
        data_type: dnnl_data_type_t,
        tag: dnnl_format_tag_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_init_submemory(
        memory_desc: *mut dnnl_memory_desc_t,
        parent_memory_desc: *const dnnl_memory_desc_t,
        dims: *const dnnl_dim_t,
        offsets: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_reshape(
        out_memory_desc: *mut dnnl_memory_desc_t,
        in_memory_desc: *const dnnl_memory_desc_t,
        ndims: ::core::ffi::c_int,
        dims: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_permute_axes(
        out_memory_desc: *mut dnnl_memory_desc_t,
        in_memory_desc: *const dnnl_memory_desc_t,
        permutation: *const ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_equal(
        lhs: *const dnnl_memory_desc_t,
        rhs: *const dnnl_memory_desc_t,
    ) -> ::core::ffi::c_int;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_desc_get_size(memory_desc: *const dnnl_memory_desc_t) -> usize;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_data_type_size(data_type: dnnl_data_type_t) -> usize;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_create(
        memory: *mut dnnl_memory_t,
        memory_desc: *const dnnl_memory_desc_t,
        engine: dnnl_engine_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_get_memory_desc(
        memory: const_dnnl_memory_t,
        memory_desc: *mut *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_get_engine(
        memory: const_dnnl_memory_t,
        engine: *mut dnnl_engine_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_map_data(
        memory: const_dnnl_memory_t,
        mapped_ptr: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_unmap_data(
        memory: const_dnnl_memory_t,
        mapped_ptr: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_get_data_handle(
        memory: const_dnnl_memory_t,
        handle: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_set_data_handle(
        memory: dnnl_memory_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 3.1. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_set_data_handle_v2(
        memory: dnnl_memory_t,
        handle: *mut ::core::ffi::c_void,
        stream: dnnl_stream_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_memory.html).
    pub fn dnnl_memory_destroy(memory: dnnl_memory_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_reorder.html).
    pub fn dnnl_reorder_primitive_desc_create(
        reorder_primitive_desc: *mut dnnl_primitive_desc_t,
        src_desc: *const dnnl_memory_desc_t,
        src_engine: dnnl_engine_t,
        dst_desc: *const dnnl_memory_desc_t,
        dst_engine: dnnl_engine_t,
        attr: const_dnnl_primitive_attr_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_concat.html).
    pub fn dnnl_concat_primitive_desc_create(
        concat_primitive_desc: *mut dnnl_primitive_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        n: ::core::ffi::c_int,
        concat_dimension: ::core::ffi::c_int,
        src_descs: *const dnnl_memory_desc_t,
        attr: const_dnnl_primitive_attr_t,
        engine: dnnl_engine_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_sum.html).
    pub fn dnnl_sum_primitive_desc_create(
        sum_primitive_desc: *mut dnnl_primitive_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        n: ::core::ffi::c_int,
        scales: *const f32,
        src_descs: *const dnnl_memory_desc_t,
        attr: const_dnnl_primitive_attr_t,
        engine: dnnl_engine_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_binary.html).
    pub fn dnnl_binary_desc_init(
        binary_desc: *mut dnnl_binary_desc_t,
        alg_kind: dnnl_alg_kind_t,
        src0_desc: *const dnnl_memory_desc_t,
        src1_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_convolution.html).
    pub fn dnnl_convolution_forward_desc_init(
        conv_desc: *mut dnnl_convolution_desc_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_convolution.html).
    pub fn dnnl_dilated_convolution_forward_desc_init(
        conv_desc: *mut dnnl_convolution_desc_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_convolution.html).
    pub fn dnnl_convolution_backward_data_desc_init(
        conv_desc: *mut dnnl_convolution_desc_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_convolution.html).
    pub fn dnnl_dilated_convolution_backward_data_desc_init(
        conv_desc: *mut dnnl_convolution_desc_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_convolution.html).
    pub fn dnnl_convolution_backward_weights_desc_init(
        conv_desc: *mut dnnl_convolution_desc_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        diff_weights_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_convolution.html).
    pub fn dnnl_dilated_convolution_backward_weights_desc_init(
        conv_desc: *mut dnnl_convolution_desc_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        diff_weights_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_deconvolution.html).
    pub fn dnnl_deconvolution_forward_desc_init(
        deconv_desc: *mut dnnl_deconvolution_desc_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_deconvolution.html).
    pub fn dnnl_dilated_deconvolution_forward_desc_init(
        deconv_desc: *mut dnnl_deconvolution_desc_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_deconvolution.html).
    pub fn dnnl_deconvolution_backward_data_desc_init(
        deconv_desc: *mut dnnl_deconvolution_desc_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_deconvolution.html).
    pub fn dnnl_dilated_deconvolution_backward_data_desc_init(
        deconv_desc: *mut dnnl_deconvolution_desc_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_deconvolution.html).
    pub fn dnnl_deconvolution_backward_weights_desc_init(
        deconv_desc: *mut dnnl_deconvolution_desc_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        diff_weights_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_deconvolution.html).
    pub fn dnnl_dilated_deconvolution_backward_weights_desc_init(
        deconv_desc: *mut dnnl_deconvolution_desc_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        diff_weights_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        dilates: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_shuffle.html).
    pub fn dnnl_shuffle_forward_desc_init(
        shuffle_desc: *mut dnnl_shuffle_desc_t,
        prop_kind: dnnl_prop_kind_t,
        data_desc: *const dnnl_memory_desc_t,
        axis: ::core::ffi::c_int,
        group_size: dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_shuffle.html).
    pub fn dnnl_shuffle_backward_desc_init(
        shuffle_desc: *mut dnnl_shuffle_desc_t,
        diff_data_desc: *const dnnl_memory_desc_t,
        axis: ::core::ffi::c_int,
        group_size: dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_eltwise.html).
    pub fn dnnl_eltwise_forward_desc_init(
        eltwise_desc: *mut dnnl_eltwise_desc_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        data_desc: *const dnnl_memory_desc_t,
        alpha: f32,
        beta: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_eltwise.html).
    pub fn dnnl_eltwise_backward_desc_init(
        eltwise_desc: *mut dnnl_eltwise_desc_t,
        alg_kind: dnnl_alg_kind_t,
        diff_data_desc: *const dnnl_memory_desc_t,
        data_desc: *const dnnl_memory_desc_t,
        alpha: f32,
        beta: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_softmax.html).
    pub fn dnnl_softmax_forward_desc_init(
        softmax_desc: *mut dnnl_softmax_desc_t,
        prop_kind: dnnl_prop_kind_t,
        data_desc: *const dnnl_memory_desc_t,
        softmax_axis: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_softmax.html).
    pub fn dnnl_softmax_backward_desc_init(
        softmax_desc: *mut dnnl_softmax_desc_t,
        diff_data_desc: *const dnnl_memory_desc_t,
        data_desc: *const dnnl_memory_desc_t,
        softmax_axis: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.6. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_softmax_v2.html).
    pub fn dnnl_softmax_v2_forward_desc_init(
        softmax_desc: *mut dnnl_softmax_v2_desc_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        softmax_axis: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.6. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_softmax_v2.html).
    pub fn dnnl_softmax_v2_backward_desc_init(
        softmax_desc: *mut dnnl_softmax_v2_desc_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        softmax_axis: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_logsoftmax.html).
    pub fn dnnl_logsoftmax_forward_desc_init(
        logsoftmax_desc: *mut dnnl_logsoftmax_desc_t,
        prop_kind: dnnl_prop_kind_t,
        data_desc: *const dnnl_memory_desc_t,
        logsoftmax_axis: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_logsoftmax.html).
    pub fn dnnl_logsoftmax_backward_desc_init(
        logsoftmax_desc: *mut dnnl_logsoftmax_desc_t,
        diff_data_desc: *const dnnl_memory_desc_t,
        data_desc: *const dnnl_memory_desc_t,
        logsoftmax_axis: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_pooling.html).
    pub fn dnnl_pooling_forward_desc_init(
        pool_desc: *mut dnnl_pooling_desc_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        kernel: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_pooling.html).
    pub fn dnnl_pooling_backward_desc_init(
        pool_desc: *mut dnnl_pooling_desc_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        kernel: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_pooling_v2.html).
    pub fn dnnl_pooling_v2_forward_desc_init(
        pool_desc: *mut dnnl_pooling_v2_desc_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        kernel: *const dnnl_dim_t,
        dilation: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_pooling_v2.html).
    pub fn dnnl_pooling_v2_backward_desc_init(
        pool_desc: *mut dnnl_pooling_v2_desc_t,
        alg_kind: dnnl_alg_kind_t,
        diff_src_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
        strides: *const dnnl_dim_t,
        kernel: *const dnnl_dim_t,
        dilation: *const dnnl_dim_t,
        padding_l: *const dnnl_dim_t,
        padding_r: *const dnnl_dim_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_prelu.html).
    pub fn dnnl_prelu_forward_desc_init(
        prelu_desc: *mut dnnl_prelu_desc_t,
        prop_kind: dnnl_prop_kind_t,
        data_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_prelu.html).
    pub fn dnnl_prelu_backward_desc_init(
        prelu_desc: *mut dnnl_prelu_desc_t,
        data_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        diff_data_desc: *const dnnl_memory_desc_t,
        diff_weights_desc: *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_lrn.html).
    pub fn dnnl_lrn_forward_desc_init(
        lrn_desc: *mut dnnl_lrn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        data_desc: *const dnnl_memory_desc_t,
        local_size: dnnl_dim_t,
        alpha: f32,
        beta: f32,
        k: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_lrn.html).
    pub fn dnnl_lrn_backward_desc_init(
        lrn_desc: *mut dnnl_lrn_desc_t,
        alg_kind: dnnl_alg_kind_t,
        diff_data_desc: *const dnnl_memory_desc_t,
        data_desc: *const dnnl_memory_desc_t,
        local_size: dnnl_dim_t,
        alpha: f32,
        beta: f32,
        k: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_batch_normalization.html).
    pub fn dnnl_batch_normalization_forward_desc_init(
        bnrm_desc: *mut dnnl_batch_normalization_desc_t,
        prop_kind: dnnl_prop_kind_t,
        data_desc: *const dnnl_memory_desc_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_batch_normalization.html).
    pub fn dnnl_batch_normalization_backward_desc_init(
        bnrm_desc: *mut dnnl_batch_normalization_desc_t,
        prop_kind: dnnl_prop_kind_t,
        diff_data_desc: *const dnnl_memory_desc_t,
        data_desc: *const dnnl_memory_desc_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_layer_normalization.html).
    pub fn dnnl_layer_normalization_forward_desc_init(
        lnrm_desc: *mut dnnl_layer_normalization_desc_t,
        prop_kind: dnnl_prop_kind_t,
        data_desc: *const dnnl_memory_desc_t,
        stat_desc: *const dnnl_memory_desc_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_layer_normalization.html).
    pub fn dnnl_layer_normalization_backward_desc_init(
        lnrm_desc: *mut dnnl_layer_normalization_desc_t,
        prop_kind: dnnl_prop_kind_t,
        diff_data_desc: *const dnnl_memory_desc_t,
        data_desc: *const dnnl_memory_desc_t,
        stat_desc: *const dnnl_memory_desc_t,
        epsilon: f32,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_inner_product.html).
    pub fn dnnl_inner_product_forward_desc_init(
        ip_desc: *mut dnnl_inner_product_desc_t,
        prop_kind: dnnl_prop_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_inner_product.html).
    pub fn dnnl_inner_product_backward_data_desc_init(
        ip_desc: *mut dnnl_inner_product_desc_t,
        diff_src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_inner_product.html).
    pub fn dnnl_inner_product_backward_weights_desc_init(
        ip_desc: *mut dnnl_inner_product_desc_t,
        src_desc: *const dnnl_memory_desc_t,
        diff_weights_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_rnn_data_qparams(
        attr: dnnl_primitive_attr_t,
        scale: f32,
        shift: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_rnn_data_qparams(
        attr: const_dnnl_primitive_attr_t,
        scale: *mut f32,
        shift: *mut f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_rnn_weights_qparams(
        attr: dnnl_primitive_attr_t,
        count: dnnl_dim_t,
        mask: ::core::ffi::c_int,
        scales: *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_rnn_weights_qparams(
        attr: const_dnnl_primitive_attr_t,
        count: *mut dnnl_dim_t,
        mask: *mut ::core::ffi::c_int,
        scales: *mut *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_set_rnn_weights_projection_qparams(
        attr: dnnl_primitive_attr_t,
        count: dnnl_dim_t,
        mask: ::core::ffi::c_int,
        scales: *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_attributes.html).
    pub fn dnnl_primitive_attr_get_rnn_weights_projection_qparams(
        attr: const_dnnl_primitive_attr_t,
        count: *mut dnnl_dim_t,
        mask: *mut ::core::ffi::c_int,
        scales: *mut *const f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_vanilla_rnn_forward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        activation: dnnl_alg_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        alpha: f32,
        beta: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_vanilla_rnn_backward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        activation: dnnl_alg_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        diff_src_layer_desc: *const dnnl_memory_desc_t,
        diff_src_iter_desc: *const dnnl_memory_desc_t,
        diff_weights_layer_desc: *const dnnl_memory_desc_t,
        diff_weights_iter_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_layer_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
        alpha: f32,
        beta: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_lstm_forward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        src_iter_c_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        dst_iter_c_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_lstm_forward_desc_init_v2(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        src_iter_c_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        weights_peephole_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        dst_iter_c_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_lstm_forward_desc_init_v3(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        src_iter_c_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        weights_peephole_desc: *const dnnl_memory_desc_t,
        weights_projection_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        dst_iter_c_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_lstm_backward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        src_iter_c_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        dst_iter_c_desc: *const dnnl_memory_desc_t,
        diff_src_layer_desc: *const dnnl_memory_desc_t,
        diff_src_iter_desc: *const dnnl_memory_desc_t,
        diff_src_iter_c_desc: *const dnnl_memory_desc_t,
        diff_weights_layer_desc: *const dnnl_memory_desc_t,
        diff_weights_iter_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_layer_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_c_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_lstm_backward_desc_init_v2(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        src_iter_c_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        weights_peephole_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        dst_iter_c_desc: *const dnnl_memory_desc_t,
        diff_src_layer_desc: *const dnnl_memory_desc_t,
        diff_src_iter_desc: *const dnnl_memory_desc_t,
        diff_src_iter_c_desc: *const dnnl_memory_desc_t,
        diff_weights_layer_desc: *const dnnl_memory_desc_t,
        diff_weights_iter_desc: *const dnnl_memory_desc_t,
        diff_weights_peephole_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_layer_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_c_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_lstm_backward_desc_init_v3(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        src_iter_c_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        weights_peephole_desc: *const dnnl_memory_desc_t,
        weights_projection_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        dst_iter_c_desc: *const dnnl_memory_desc_t,
        diff_src_layer_desc: *const dnnl_memory_desc_t,
        diff_src_iter_desc: *const dnnl_memory_desc_t,
        diff_src_iter_c_desc: *const dnnl_memory_desc_t,
        diff_weights_layer_desc: *const dnnl_memory_desc_t,
        diff_weights_iter_desc: *const dnnl_memory_desc_t,
        diff_weights_peephole_desc: *const dnnl_memory_desc_t,
        diff_weights_projection_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_layer_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_c_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_gru_forward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_gru_backward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        diff_src_layer_desc: *const dnnl_memory_desc_t,
        diff_src_iter_desc: *const dnnl_memory_desc_t,
        diff_weights_layer_desc: *const dnnl_memory_desc_t,
        diff_weights_iter_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_layer_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_lbr_gru_forward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_lbr_gru_backward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        diff_src_layer_desc: *const dnnl_memory_desc_t,
        diff_src_iter_desc: *const dnnl_memory_desc_t,
        diff_weights_layer_desc: *const dnnl_memory_desc_t,
        diff_weights_iter_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_layer_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.6. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_augru_forward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        attention_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.6. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_augru_backward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        attention_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        diff_src_layer_desc: *const dnnl_memory_desc_t,
        diff_src_iter_desc: *const dnnl_memory_desc_t,
        diff_attention_desc: *const dnnl_memory_desc_t,
        diff_weights_layer_desc: *const dnnl_memory_desc_t,
        diff_weights_iter_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_layer_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.6. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_lbr_augru_forward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        attention_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.6. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_rnn.html).
    pub fn dnnl_lbr_augru_backward_desc_init(
        rnn_desc: *mut dnnl_rnn_desc_t,
        prop_kind: dnnl_prop_kind_t,
        direction: dnnl_rnn_direction_t,
        src_layer_desc: *const dnnl_memory_desc_t,
        src_iter_desc: *const dnnl_memory_desc_t,
        attention_desc: *const dnnl_memory_desc_t,
        weights_layer_desc: *const dnnl_memory_desc_t,
        weights_iter_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_layer_desc: *const dnnl_memory_desc_t,
        dst_iter_desc: *const dnnl_memory_desc_t,
        diff_src_layer_desc: *const dnnl_memory_desc_t,
        diff_src_iter_desc: *const dnnl_memory_desc_t,
        diff_attention_desc: *const dnnl_memory_desc_t,
        diff_weights_layer_desc: *const dnnl_memory_desc_t,
        diff_weights_iter_desc: *const dnnl_memory_desc_t,
        diff_bias_desc: *const dnnl_memory_desc_t,
        diff_dst_layer_desc: *const dnnl_memory_desc_t,
        diff_dst_iter_desc: *const dnnl_memory_desc_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_matmul.html).
    pub fn dnnl_matmul_desc_init(
        matmul_desc: *mut dnnl_matmul_desc_t,
        src_desc: *const dnnl_memory_desc_t,
        weights_desc: *const dnnl_memory_desc_t,
        bias_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_resampling.html).
    pub fn dnnl_resampling_forward_desc_init(
        resampling_desc: *mut dnnl_resampling_desc_t,
        prop_kind: dnnl_prop_kind_t,
        alg_kind: dnnl_alg_kind_t,
        factors: *const f32,
        src_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_resampling.html).
    pub fn dnnl_resampling_backward_desc_init(
        resampling_desc: *mut dnnl_resampling_desc_t,
        alg_kind: dnnl_alg_kind_t,
        factors: *const f32,
        diff_src_desc: *const dnnl_memory_desc_t,
        diff_dst_desc: *const dnnl_memory_desc_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_reduction.html).
    pub fn dnnl_reduction_desc_init(
        desc: *mut dnnl_reduction_desc_t,
        alg_kind: dnnl_alg_kind_t,
        src_desc: *const dnnl_memory_desc_t,
        dst_desc: *const dnnl_memory_desc_t,
        p: f32,
        eps: f32,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_engine.html).
    pub fn dnnl_engine_get_count(kind: dnnl_engine_kind_t) -> usize;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_engine.html).
    pub fn dnnl_engine_create(
        engine: *mut dnnl_engine_t,
        kind: dnnl_engine_kind_t,
        index: usize,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_engine.html).
    pub fn dnnl_engine_get_kind(
        engine: dnnl_engine_t,
        kind: *mut dnnl_engine_kind_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_engine.html).
    pub fn dnnl_engine_destroy(engine: dnnl_engine_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_stream.html).
    pub fn dnnl_stream_create(
        stream: *mut dnnl_stream_t,
        engine: dnnl_engine_t,
        flags: ::core::ffi::c_uint,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_stream.html).
    pub fn dnnl_stream_get_engine(
        stream: const_dnnl_stream_t,
        engine: *mut dnnl_engine_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_stream.html).
    pub fn dnnl_stream_wait(stream: dnnl_stream_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_stream.html).
    pub fn dnnl_stream_destroy(stream: dnnl_stream_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitive_cache.html).
    pub fn dnnl_get_primitive_cache_capacity(
        capacity: *mut ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_primitive_cache.html).
    pub fn dnnl_set_primitive_cache_capacity(
        capacity: ::core::ffi::c_int,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_mathmode.html).
    pub fn dnnl_get_default_fpmath_mode(mode: *mut dnnl_fpmath_mode_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_mathmode.html).
    pub fn dnnl_set_default_fpmath_mode(mode: dnnl_fpmath_mode_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_service.html).
    pub fn dnnl_set_verbose(level: ::core::ffi::c_int) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_service.html).
    pub fn dnnl_set_jit_dump(enable: ::core::ffi::c_int) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_service.html).
    pub fn dnnl_version() -> *const dnnl_version_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_service.html).
    pub fn dnnl_set_jit_profiling_flags(flags: ::core::ffi::c_uint) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_service.html).
    pub fn dnnl_set_jit_profiling_jitdumpdir(
        dir: *const ::core::ffi::c_char,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_service.html).
    pub fn dnnl_set_max_cpu_isa(isa: dnnl_cpu_isa_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_service.html).
    pub fn dnnl_get_effective_cpu_isa() -> dnnl_cpu_isa_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_service.html).
    pub fn dnnl_set_cpu_isa_hints(isa_hints: dnnl_cpu_isa_hints_t) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_service.html).
    pub fn dnnl_get_cpu_isa_hints() -> dnnl_cpu_isa_hints_t;

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_blas.html).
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

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_blas.html).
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

    /// Declared in `oneapi/dnnl/dnnl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_blas.html).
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

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_status2str(v: dnnl_status_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_dt2str(v: dnnl_data_type_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_fmt_kind2str(v: dnnl_format_kind_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_fmt_tag2str(v: dnnl_format_tag_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_prop_kind2str(v: dnnl_prop_kind_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_prim_kind2str(v: dnnl_primitive_kind_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_alg_kind2str(v: dnnl_alg_kind_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_rnn_flags2str(v: dnnl_rnn_flags_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_rnn_direction2str(v: dnnl_rnn_direction_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_engine_kind2str(v: dnnl_engine_kind_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_fpmath_mode2str(v: dnnl_fpmath_mode_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_scratchpad_mode2str(
        v: dnnl_scratchpad_mode_t,
    ) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_cpu_isa2str(v: dnnl_cpu_isa_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. Added in oneDNN 2.1 or 2.2. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_cpu_isa_hints2str(v: dnnl_cpu_isa_hints_t) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_debug.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api.html).
    pub fn dnnl_runtime2str(v: ::core::ffi::c_uint) -> *const ::core::ffi::c_char;

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_threadpool_interop.html).
    pub fn dnnl_threadpool_interop_stream_create(
        stream: *mut dnnl_stream_t,
        engine: dnnl_engine_t,
        threadpool: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_threadpool_interop.html).
    pub fn dnnl_threadpool_interop_stream_get_threadpool(
        astream: dnnl_stream_t,
        threadpool: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_threadpool_interop.html).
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

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_threadpool_interop.html).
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

    /// Declared in `oneapi/dnnl/dnnl_threadpool.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_threadpool_interop.html).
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

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_memory_create(
        memory: *mut dnnl_memory_t,
        memory_desc: *const dnnl_memory_desc_t,
        engine: dnnl_engine_t,
        memory_kind: dnnl_ocl_interop_memory_kind_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. Added in oneDNN 2.4. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_memory_get_memory_kind(
        memory: const_dnnl_memory_t,
        memory_kind: *mut dnnl_ocl_interop_memory_kind_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_memory_get_mem_object(
        memory: const_dnnl_memory_t,
        mem_object: *mut cl_mem,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_memory_set_mem_object(
        memory: dnnl_memory_t,
        mem_object: cl_mem,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_engine_create(
        engine: *mut dnnl_engine_t,
        device: cl_device_id,
        context: cl_context,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_engine_get_context(
        engine: dnnl_engine_t,
        context: *mut cl_context,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_get_device(
        engine: dnnl_engine_t,
        device: *mut cl_device_id,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_stream_create(
        stream: *mut dnnl_stream_t,
        engine: dnnl_engine_t,
        queue: cl_command_queue,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_ocl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_ocl_interop.html).
    pub fn dnnl_ocl_interop_stream_get_command_queue(
        stream: dnnl_stream_t,
        queue: *mut cl_command_queue,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_engine_create(
        engine: *mut dnnl_engine_t,
        device: *const ::core::ffi::c_void,
        context: *const ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_engine_get_context(
        engine: dnnl_engine_t,
        context: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_engine_get_device(
        engine: dnnl_engine_t,
        device: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_memory_create(
        memory: *mut dnnl_memory_t,
        memory_desc: *const dnnl_memory_desc_t,
        engine: dnnl_engine_t,
        memory_kind: dnnl_sycl_interop_memory_kind_t,
        handle: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_memory_get_memory_kind(
        memory: const_dnnl_memory_t,
        memory_kind: *mut dnnl_sycl_interop_memory_kind_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_memory_set_buffer(
        memory: dnnl_memory_t,
        buffer: *mut ::core::ffi::c_void,
        stream: dnnl_stream_t,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_stream_create(
        stream: *mut dnnl_stream_t,
        engine: dnnl_engine_t,
        queue: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_stream_get_queue(
        stream: dnnl_stream_t,
        queue: *mut *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

    /// Declared in `oneapi/dnnl/dnnl_sycl.h`. See the [reference](https://uxlfoundation.github.io/oneDNN/v2.6/group_dnnl_api_sycl_interop.html).
    pub fn dnnl_sycl_interop_primitive_execute(
        primitive: const_dnnl_primitive_t,
        stream: dnnl_stream_t,
        nargs: ::core::ffi::c_int,
        args: *const dnnl_exec_arg_t,
        deps: *const ::core::ffi::c_void,
        return_event: *mut ::core::ffi::c_void,
    ) -> dnnl_status_t;

}
