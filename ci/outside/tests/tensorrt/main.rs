//! tensorrt-sys on real installs, as a user meets it.

mod family;
#[cfg(feature = "slow")]
mod made_up;

use std::{fs, path::PathBuf, process::Command};

use mlfind_outside::*;

const RTX: &str = "TRT-RTX-1.7";
const STANDARD: &str = "TRT-Enterprise-11.4";

/// It prints the version. Its arguments have it do more, or less.
const PROGRAM: &str = r#"
use std::{env, ffi::*, process::exit, ptr::null_mut};
use tensorrt_sys::*;

unsafe extern "C" fn log(_: *mut c_void, severity: ILogger_Severity, message: *const c_char) {
    if severity == ILogger_Severity::kERROR {
        println!("logged: {}", unsafe { CStr::from_ptr(message) }.to_string_lossy());
    }
}

fn main() {
    let step = env::var("STEP").unwrap_or_default();
    let logger = || unsafe { ILogger_new(&ILogger_Methods { log: Some(log), ..Default::default() }, null_mut()) };
    match step.as_str() {
        "" => println!("{}", load().unwrap_or_else(|error| { eprintln!("{error}"); exit(1) })),
        "runtime" => return println!("runtime {:?}", unsafe { createInferRuntime(logger()) }),
        "builder" => return println!("builder {:?}", unsafe { createInferBuilder(logger()) }),
        _ => {}
    }
    println!("version {}", unsafe { getInferLibVersion() });
}
"#;

fn user(options: &str) -> UserCrate {
    UserCrate::new("mlfind-tensorrt-sys", options, PROGRAM)
}

fn headers(release: &str) -> PathBuf {
    sdk("tensorrt-headers").join(release)
}

fn runs_every_way(wheel: &str, expected: &[&str]) {
    let user = user("");
    let variables: Variables<'_> = &[("VIRTUAL_ENV", &sdk(wheel))];
    assert_has(&user.cargo("run", variables).success(), expected);
    assert_has(&user.start(&[]).success(), expected);
    assert!(!user.cargo("build", variables).success().contains("Compiling"));
    assert_has(&start(&user.install_optimized(variables), &[]).success(), expected);
}

#[test]
fn the_rtx_wheel_runs_with_an_empty_environment() {
    runs_every_way(
        "tensorrt-rtx",
        &["1.7.1.116, loaded from", "libtensorrt_rtx.so.1", "version 10701"],
    );
}

#[test]
fn the_lean_wheel_runs_with_an_empty_environment() {
    runs_every_way(
        "tensorrt-lean",
        &["11.4.0.106, loaded from", "libnvinfer_lean.so.11", "version 110400"],
    );
}

#[test]
fn the_manuals_program_runs() {
    let manual = include_str!("../../../../docs/tensorrt.md");
    let main = manual.split_once("```rust\n").unwrap().1.split_once("```").unwrap().0;
    let user = UserCrate::new("mlfind-tensorrt-sys", "", main);
    assert_has(
        &user.cargo("run", &[("VIRTUAL_ENV", &sdk("default"))]).success(),
        &["[1, 3, 8, 8]"],
    );
}

#[test]
fn with_nothing_installed_it_builds_documents_and_says_what_to_install() {
    let (user, empty) = (user(", default-features = false"), sdk("empty"));
    user.cargo("build", &[("MLFIND_SYSROOT", &empty)]).success();
    assert_has(
        &user.start_on_a_bare_machine().failure(),
        &["TensorRT can't be loaded", "pip install tensorrt-cu13-libs"],
    );
    drop(fs::remove_dir_all(user.in_target("doc")));
    user.cargo("doc --no-deps -p mlfind-tensorrt-sys", &[("DOCS_RS", &"1")]).success();
    assert!(user.in_target("doc/tensorrt_sys/fn.IBuilder_createNetworkV2.html").is_file());
}

#[test]
fn headers_alone_build_a_program_that_takes_only_a_library_that_fits() {
    let user = user("");
    user.cargo(
        "build",
        &[("TENSORRT_INCLUDE_DIR", &headers(STANDARD)), ("MLFIND_SYSROOT", &sdk("empty"))],
    )
    .success();
    let lean = sdk("tensorrt-lean");
    assert_has(
        &user.start(&[("VIRTUAL_ENV", &lean)]).success(),
        &["libnvinfer_lean.so.11", "version 110400"],
    );
    let printed = user.start(&[("VIRTUAL_ENV", &lean), ("TENSORRT_FLAVOR", &"dispatch")]).success();
    assert_has(&printed, &["libnvinfer_dispatch.so.11", "version 110400"]);
    let printed = user.start(&[("VIRTUAL_ENV", &sdk("tensorrt-11.1"))]).success();
    assert_has(&printed, &["libnvinfer_dispatch.so.11", "version 110100"]);

    for (wheel, refusal) in [
        (
            "tensorrt-rtx",
            "is TensorRT-RTX 1.7.1.116, and this program was built for the ABI of TensorRT 11.4",
        ),
        (
            "tensorrt-10",
            "is TensorRT 10.16.1.11, and this program was built for the ABI of TensorRT 11.4",
        ),
    ] {
        assert_has(&user.start(&[("TENSORRT_ROOT", &sdk(wheel))]).failure(), &[refusal]);
        let printed = user.start(&[("TENSORRT_ROOT", &sdk(wheel)), ("STEP", &"runtime")]).success();
        assert_has(
            &printed,
            &["logged: createInferRuntime failed: TENSORRT_ROOT names", refusal, "runtime 0x0"],
        );
    }
}

#[test]
#[cfg_attr(not(feature = "slow"), ignore = "ci/test --full runs it")]
fn rtx_of_another_family_is_refused() {
    let (user, old) = (user(""), headers("TRT-RTX-1.4"));
    let printed = user.cargo("run", &[("TENSORRT_INCLUDE_DIR", &old)]).failure();
    assert_has(&printed, &["pip install \"tensorrt-rtx-cu12-libs>=1.3,<1.5\""]);
    user.cargo("build", &[("TENSORRT_INCLUDE_DIR", &old), ("VIRTUAL_ENV", &sdk("tensorrt-rtx"))])
        .success();
    assert_has(
        &user.start(&[]).failure(),
        &["The build had found none either", "1.7.1.116", "TRT-RTX-1.4"],
    );
    let printed = user.start(&[("VIRTUAL_ENV", &sdk("tensorrt-rtx"))]).failure();
    assert_has(
        &printed,
        &[
            "is TensorRT-RTX 1.7.1.116",
            "the ABI of TensorRT-RTX 1.4.0.76",
            "build the program again",
        ],
    );
}

#[test]
#[cfg_attr(not(feature = "slow"), ignore = "ci/test --full runs it")]
fn the_flavour_chosen_for_the_build_holds_at_run_time() {
    let (user, lean) = (user(""), sdk("tensorrt-lean"));
    let variables: Variables<'_> = &[
        ("TENSORRT_INCLUDE_DIR", &headers(STANDARD)),
        ("TENSORRT_FLAVOR", &"dispatch"),
        ("VIRTUAL_ENV", &lean),
    ];
    user.cargo("build", variables).success();
    assert_has(&user.start(&[("TENSORRT_ROOT", &lean)]).success(), &["libnvinfer_dispatch"]);
    assert_has(
        &user.start(&[("TENSORRT_FLAVOR", &"lean"), ("VIRTUAL_ENV", &lean)]).success(),
        &["libnvinfer_lean"],
    );
    assert_has(
        &user.start(&[("TENSORRT_FLAVOR", &"slim")]).failure(),
        &["one of: full, rtx, lean, dispatch"],
    );
}

#[test]
fn a_linked_program_checks_the_version_and_needs_only_what_it_calls() {
    let script = "fn main() { mlfind_core::build::rpath() }";
    let user = user(r#", features = ["link"]"#).with_build_script(script);
    assert_has(
        &user.cargo("run", &[("VIRTUAL_ENV", &sdk("default"))]).success(),
        &["linked to", "version 10701"],
    );
    let needed = Outcome::of(Command::new("ldd").arg(user.program())).success();
    assert!(needed.contains("libtensorrt_rtx.so.1") && !needed.contains("onnxparser"), "{needed}");

    let variables: Variables<'_> = &[
        ("VIRTUAL_ENV", &sdk("tensorrt-lean")),
        ("TENSORRT_FLAVOR", &"dispatch"),
        ("TENSORRT_INCLUDE_DIR", &headers(STANDARD)),
        ("STEP", &"builder"),
    ];
    assert_has(
        &user.cargo("run", variables).success(),
        &["createInferBuilder failed", "builder 0x0"],
    );
    let older =
        python_packages("tensorrt-11.1").join("tensorrt_dispatch_libs/libnvinfer_dispatch.so.11");
    let printed = user.start(&[("LD_PRELOAD", &older), ("STEP", &"")]).success();
    assert_has(&printed, &["TensorRT 11.1.0.106, linked to", "version 110100"]);
}

#[test]
#[cfg_attr(not(feature = "slow"), ignore = "ci/test --full runs it")]
fn a_linked_program_refuses_the_other_family_with_its_soname() {
    let script = "fn main() { mlfind_core::build::rpath() }";
    let user = user(r#", features = ["link"]"#).with_build_script(script);
    user.cargo("build", &[("VIRTUAL_ENV", &sdk("tensorrt-rtx"))]).success();
    let older = python_packages("tensorrt-rtx-1.4").join("tensorrt_rtx_libs/libtensorrt_rtx.so.1");
    let printed = user.start(&[("LD_PRELOAD", &older), ("STEP", &"runtime")]).success();
    assert_has(&printed, &["is TensorRT-RTX 1.4.0.76", "runtime 0x0"]);
    assert_has(
        &user.start(&[("LD_PRELOAD", &older), ("STEP", &"call")]).failure(),
        &["is TensorRT-RTX 1.4.0.76"],
    );
}

fn python_packages(wheel: &str) -> PathBuf {
    let python = fs::read_dir(sdk(wheel).join("lib")).unwrap().next().unwrap();
    python.unwrap().path().join("site-packages")
}

#[test]
#[cfg_attr(not(feature = "slow"), ignore = "ci/test --full runs it")]
fn headers_without_libclang_or_the_feature_get_the_checked_in_bindings() {
    let main = r#"fn main() { println!("bindings {}", tensorrt_sys::SDK_VERSION) }"#;
    let (include, empty) = (headers("TRT-RTX-1.5"), sdk("empty"));
    let run = |options, more: Variables<'_>| {
        let variables: Variables<'_> =
            &[("TENSORRT_INCLUDE_DIR", &include), ("CXX", &"/bin/false")];
        UserCrate::new("mlfind-tensorrt-sys", options, main)
            .cargo("run", &[variables, more].concat())
            .success()
    };
    assert_has(&run("", &[]), &["bindings 1.5.0.114"]);
    assert_has(&run("", &[("LIBCLANG_PATH", &empty)]), &["bindings 1.7.1.116"]);
    assert_has(&run(", default-features = false", &[]), &["bindings 1.7.1.116"]);
}

#[test]
#[cfg_attr(not(feature = "slow"), ignore = "ci/test --full runs it")]
fn headers_with_crlf_in_an_odd_folder_build_and_a_missing_one_is_named() {
    let user = user("");
    let include = user.path("caf\u{e9} \"headers\" [x], $y");
    fs::create_dir(&include).unwrap();
    for header in fs::read_dir(headers(RTX)).unwrap().flatten() {
        let text = fs::read_to_string(header.path()).unwrap().replace('\n', "\r\n");
        fs::write(include.join(header.file_name()), format!("\u{feff}{text}")).unwrap();
    }
    // The parser and the plugins come in packages of their own.
    for optional in ["NvOnnxParser.h", "NvOnnxConfig.h", "NvInferPlugin.h"] {
        fs::remove_file(include.join(optional)).unwrap();
    }
    let variables: Variables<'_> =
        &[("TENSORRT_INCLUDE_DIR", &include), ("VIRTUAL_ENV", &sdk("tensorrt-rtx"))];
    assert_has(&user.cargo("run", variables).success(), &["version 10701"]);
    fs::remove_file(include.join("NvInferImpl.h")).unwrap();
    assert_has(&user.cargo("build", variables).failure(), &["'NvInferImpl.h' file not found"]);
}

#[test]
fn a_static_link_to_a_wheel_says_that_it_has_no_archive() {
    let variables: Variables<'_> =
        &[("VIRTUAL_ENV", &sdk("tensorrt-rtx")), ("TENSORRT_INCLUDE_DIR", &headers(RTX))];
    let printed = user(r#", features = ["static"]"#).cargo("build", variables).failure();
    assert_has(&printed, &["no static library", "turn the feature `static` off"]);
    assert!(!printed.contains("unset"), "{printed}");
}
