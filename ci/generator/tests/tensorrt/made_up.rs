//! The generator on small headers of our own, for the cases that matter one at a time.

use std::fs;

/// The bindings for these declarations as TensorRT of this version, or the error's message.
fn generate(version: (u32, u32), declarations: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let (major, minor) = version;
    let header = format!(
        "#include <cstdint>\n#define NV_TENSORRT_MAJOR {major}\n#define NV_TENSORRT_MINOR {minor}\n\
         #define NV_TENSORRT_PATCH 0\n#define NV_TENSORRT_BUILD 1\n#define NV_TENSORRT_VERSION 70000\n\
         namespace nvinfer1 {{ {declarations} }}\n"
    );
    fs::write(folder.path().join("NvInfer.h"), header).unwrap();
    crate::generated(folder.path()).map_err(|error| error.to_string())
}

/// A class with this public method, which can forward to `VThing`.
fn thing(method: &str) -> Result<String, String> {
    let classes = format!(
        "struct Pair {{ int32_t a, b; }};
        namespace apiv {{ class VThing {{ public:
            virtual ~VThing() noexcept = default;
            virtual int32_t addV2(int32_t a, int32_t b) noexcept = 0;
            virtual Pair const& swap(Pair const& pair) = 0;
        }}; }}
        class IThing {{ public: virtual ~IThing() = default; {method} protected: void* mOther; apiv::VThing* mImpl; }};"
    );
    generate((12, 0), &classes)
}

/// An interface with one pure method, and these others.
fn interface(methods: &str) -> Result<String, String> {
    let classes = format!(
        "struct Info {{ char const* kind; int32_t major; }}; enum class Mode : int32_t {{ kA, kB }}; int32_t count();
        class IHook {{ public: virtual ~IHook() = default; virtual int32_t run(void* type) noexcept = 0; {methods} }};"
    );
    generate((12, 0), &classes)
}

#[track_caller]
fn assert_has(text: Result<String, String>, parts: &[&str]) {
    let text = text.unwrap();
    parts.iter().for_each(|part| assert!(text.contains(part), "{part}\nis not in\n{text}"));
}

#[test]
fn an_inline_method_calls_the_slot_that_it_forwards_to() {
    let add =
        "int32_t add(int32_t a, int32_t b) noexcept { /* a remark */ return mImpl->addV2(a, b); }";
    let bound = "pub fn IThing_add(self_: *mut IThing, a: i32, b: i32) -> i32\n        = method!(\"C\", scalar, 2, [(0, [2, 1])]);";
    assert_has(thing(add), &[bound, "= delete!([0, 0]);"]);
}

#[test]
fn a_value_is_converted_to_and_from_a_reference_and_an_exception_is_expected() {
    let swap = "Pair swap(Pair pair) noexcept { return mImpl->swap(pair); }";
    assert_has(thing(swap), &["method!(\"C-unwind\", referenced, 2, [(0, [3, 2])], &pair)"]);
}

#[test]
fn a_body_that_does_more_than_forward_is_an_error() {
    for method in [
        "int32_t add(int32_t a, int32_t b) { return mImpl->addV2(b, a); }",
        "int32_t add(int32_t a, int32_t b) { return mImpl->addV2(a, b) + 1; }",
        "int32_t add(int32_t a, int32_t b) { return mImpl->addV2(a, b + 1); }",
        "int32_t add(int32_t a, int32_t b) { a = 1; return mImpl->addV2(a, b); }",
        "int32_t add(int32_t a, int64_t b) { return mImpl->addV2(a, b); }",
        "int64_t add(int32_t a, int32_t b) { return mImpl->addV2(a, b); }",
        "int32_t add(int32_t a) { return mImpl->addV2(a, a); }",
        "int32_t add() { return 3; }",
        "static int32_t add() { return 3; }",
        "int32_t add();",
    ] {
        let message = thing(method).expect_err(method);
        assert!(
            message.contains("doesn't understand the body of ::nvinfer1::IThing::add"),
            "{message}"
        );
    }
}

#[test]
fn default_methods_are_translated() {
    let methods = "
        virtual void idle() noexcept {}
        virtual Mode mode() noexcept { return Mode::kB; }
        virtual int32_t version() noexcept { return (3 << 24) | NV_TENSORRT_VERSION; }
        virtual char const* label() noexcept { return nullptr; }
        virtual Info info() noexcept { return Info{\"A HOOK\", -1}; }
        virtual int32_t runOn(int32_t, void* data) noexcept { return run(data); }
        private: virtual bool old() noexcept final { return true; }";
    assert_has(
        interface(methods),
        &[
            "required [run],",
            "class [\"N8nvinfer15IHookE\", \".?AVIHook@nvinfer1@@\"],",
            "[2, 1] scalar fn run(type_: *mut ::core::ffi::c_void) -> i32 = required();",
            "fn idle() = optional(());",
            "optional(Mode(1));",
            "optional(50401648);",
            "optional(::core::ptr::null_mut());",
            "record fn info() -> Info = optional(Info { kind: c\"A HOOK\".as_ptr(), major: -1 });",
            "optional(IHook_run(this.cast(), data));",
            "fn sealed_old() -> bool = sealed(true);",
        ],
    );
}

#[test]
fn a_default_method_that_does_real_work_is_an_error() {
    for method in [
        "virtual int32_t work() { return count(); }",
        "virtual int32_t work() { return count(), 1; }",
        "virtual bool work() { return count() || true; }",
        "virtual int32_t work() { return count() * 0; }",
        "virtual int32_t work(int32_t a) { return a; }",
        "virtual int32_t work(void* a) { return run(a) + run(a); }",
        "virtual int64_t work(void* a) { return run(a); }",
        "virtual void work(void* a) { run(a); run(a); }",
        "virtual Info work() { return {\"A\", count()}; }",
        "virtual Info work() { return {\"A\"}; }",
    ] {
        let message = interface(method).expect_err(method);
        assert!(
            message.contains("doesn't understand the body of ::nvinfer1::IHook::work"),
            "{message}"
        );
    }
}

#[test]
fn microsofts_abi_groups_overloads_in_reverse_order() {
    let methods =
        "virtual void other() noexcept = 0; virtual int32_t run(float factor) noexcept = 0;";
    assert_has(
        interface(methods),
        &["[2, 2] scalar fn run(", "[3, 3] scalar fn other(", "[4, 1] scalar fn run_factor("],
    );
}

#[test]
fn a_class_with_several_bases_or_a_virtual_one_is_an_error() {
    for bases in ["public IA, public IB", "public virtual IA"] {
        let classes = format!(
            "struct IA {{ virtual ~IA(); }}; struct IB {{ virtual ~IB(); }}; class IC : {bases} {{}};"
        );
        assert!(
            generate((12, 0), &classes).unwrap_err().contains("::nvinfer1::IC has other bases")
        );
    }
}

#[test]
fn rtx_1_4_has_the_method_that_its_headers_hide_behind_a_macro() {
    let class = "struct IHook {
        #if ENABLE_FEATURE_DISABLE_RUNTIME_ALLOCATION
        virtual void hidden() noexcept = 0;
        #endif
        virtual void last() noexcept = 0; };";
    assert_has(generate((1, 4), class), &["[1, 1] scalar fn last("]);
    assert_has(generate((10, 16), class), &["[0, 0] scalar fn last("]);
}

/// No registry has the headers of 10.7 or 10.8, so these have only the same order of methods.
#[test]
fn headers_of_any_10_x_give_the_slots_of_10_8_and_of_the_others() {
    let name = |index| match index {
        60 => "addCast".to_owned(),
        67 => "markDebug".to_owned(),
        76 => "addCumulative".to_owned(),
        _ => format!("other{index}"),
    };
    for (minor, count) in [(7, 75), (8, 77), (9, 77)] {
        let mut names: Vec<_> = (0..count).map(name).collect();
        if minor == 8 {
            names[61..].rotate_right(1);
        }
        let each = |text: fn(&String) -> String| names.iter().map(text).collect::<String>();
        let classes = format!(
            "namespace apiv {{ struct VRoot {{ virtual ~VRoot(); }}; struct VNetworkDefinition : VRoot {{ {} }}; }}
            struct INetwork {{ virtual ~INetwork(); {} protected: apiv::VNetworkDefinition* mImpl; }};",
            each(|it| format!("virtual void {it}() noexcept = 0;")),
            each(|it| format!("void {it}() noexcept {{ mImpl->{it}(); }}")),
        );
        let mut expected = vec![
            "addCast(self_: *mut INetwork)\n        = method!(\"C\", scalar, 1, [(0, [62, 61])]);",
            "markDebug(self_: *mut INetwork)\n        = method!(\"C\", scalar, 1, [(0, [69, 68]), (8, [70, 69]), (9, [69, 68])]);",
            "(\"INetwork_other74\", 7)",
        ];
        if minor >= 8 {
            expected.push("addCumulative(self_: *mut INetwork)\n        = method!(\"C\", scalar, 1, [(8, [63, 62]), (9, [78, 77])]);");
        }
        assert_has(generate((10, minor), &classes), &expected);
    }
}
