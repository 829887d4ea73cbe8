//! Made-up libraries stand in for what no registry has, only to test linking and loading.

use std::{fs, path::PathBuf, process::Command};

use mlfind_outside::*;

use crate::{PROGRAM, RTX, STANDARD, headers, user};

const PLUGINS_PROGRAM: &str = r#"fn main() {
    println!("plugins {}", unsafe { tensorrt_sys::initLibNvInferPlugins(std::ptr::null_mut(), c"".as_ptr()) });
}"#;

/// The version getters of a made-up TensorRT 11.4.
const GETTERS: &str = r#"extern "C" {
    int getInferLibVersion() { return 110400; }
    int getInferLibMajorVersion() { return 11; }
    int getInferLibMinorVersion() { return 4; }
    int getInferLibPatchVersion() { return 0; }
    int getInferLibBuildVersion() { return 106; }
}"#;

/// Makes `sdk/lib/<file>` in the user's folder: a shared library with that soname, or an archive.
fn made_up(user: &UserCrate, file: &str, source: &str) -> PathBuf {
    let (folder, cpp) = (user.path("sdk/lib"), user.path("made_up.cpp"));
    fs::create_dir_all(&folder).unwrap();
    fs::write(&cpp, source).unwrap();
    let mut compiler = Command::new("c++");
    compiler.current_dir(&folder).arg(cpp).arg("-fPIC");
    if file.ends_with(".a") {
        Outcome::of(compiler.args(["-c", "-o", "member.o"])).success();
        Outcome::of(Command::new("ar").current_dir(&folder).args(["rs", file, "member.o"]))
            .success();
    } else {
        Outcome::of(compiler.args(["-shared", &format!("-Wl,-soname,{file}"), "-o", file]))
            .success();
    }
    user.path("sdk")
}

#[test]
fn the_plugin_library_is_loaded_at_its_call_and_its_exception_aborts_with_a_message() {
    let user = UserCrate::new("mlfind-tensorrt-sys", "", PLUGINS_PROGRAM);
    let root = made_up(&user, "libnvinfer.so.11", GETTERS);
    let variables: Variables<'_> =
        &[("TENSORRT_ROOT", &root), ("TENSORRT_INCLUDE_DIR", &headers(STANDARD))];
    assert_has(
        &user.cargo("run", variables).failure(),
        &["initLibNvInferPlugins is not in TensorRT 11.4"],
    );

    let throws = "#include <stdexcept>\nextern \"C\" bool initLibNvInferPlugins() { throw std::runtime_error(\"no\"); }";
    made_up(&user, "libnvinfer_plugin.so.11", throws);
    let printed = user.start(&[]).failure();
    assert_has(&printed, &["initLibNvInferPlugins threw a C++ exception, which Rust can't catch"]);
    assert!(!printed.contains("plugins "), "{printed}");
}

#[test]
fn a_later_rtx_is_refused_unopened_until_the_command_in_the_message_adds_its_headers() {
    let user = user("");
    let getters = GETTERS
        .replace("110400", "10800")
        .replace("return 11;", "return 1;")
        .replace("return 4;", "return 8;");
    let announces = "#include <cstdio>\nstatic int _ = std::puts(\"it was opened\");\n";
    let library = made_up(&user, "libtensorrt_rtx.so.1", &format!("{announces}{getters}"));
    let (venv, packages) = (user.path("venv"), user.path("venv/lib/python3.11/site-packages"));
    let record = packages.join("tensorrt_rtx_cu13_libs-1.8.0.106.dist-info/RECORD");
    fs::create_dir_all(record.parent().unwrap()).unwrap();
    fs::write(record, "tensorrt_rtx_libs/libtensorrt_rtx.so.1,,\n").unwrap();
    fs::write(venv.join("pyvenv.cfg"), "version = 3.11.0\n").unwrap();
    fs::rename(library.join("lib"), packages.join("tensorrt_rtx_libs")).unwrap();

    let printed = user.cargo("run", &[("VIRTUAL_ENV", &venv)]).failure();
    for printed in [&printed, &user.start(&[("TENSORRT_ROOT", &venv)]).failure()] {
        assert_has(printed, &["is TensorRT-RTX 1.8.0.106", "That release needs its headers"]);
        assert!(!printed.contains("it was opened"), "{printed}");
    }

    // The headers of 1.7 stand in for the download.
    let include = user.path("download/include");
    fs::create_dir_all(&include).unwrap();
    for header in fs::read_dir(headers(RTX)).unwrap().flatten().filter(|it| it.path().is_file()) {
        let text = fs::read_to_string(header.path()).unwrap();
        fs::write(
            include.join(header.file_name()),
            text.replace("TRT_MINOR_RTX 7", "TRT_MINOR_RTX 8"),
        )
        .unwrap();
    }
    let command = printed.split_once("in its folder run\n").unwrap().1.lines().next().unwrap();
    Outcome::of(Command::new("sh").args(["-c", command]).current_dir(user.path("download")))
        .success();
    assert_has(
        &user.cargo("run", &[("VIRTUAL_ENV", &venv)]).success(),
        &["it was opened", "version 10800"],
    );
    assert_has(
        &user.start(&[("TENSORRT_ROOT", &sdk("tensorrt-rtx"))]).failure(),
        &["the ABI of TensorRT-RTX 1.8"],
    );
}

#[test]
fn a_static_program_holds_the_whole_archive_and_what_that_needs() {
    let user = user(r#", features = ["static"]"#);
    let unreferenced = "#include <iostream>\nextern \"C\" int cudaMalloc();\nstatic auto& _ = std::cout << \"resource \" << cudaMalloc() << std::endl;";
    made_up(&user, "libnvinfer_static.a", GETTERS);
    fs::write(user.path("resource.cpp"), unreferenced).unwrap();
    let in_lib = |program: &str, arguments: &[&str]| {
        Outcome::of(Command::new(program).args(arguments).current_dir(user.path("sdk/lib")))
            .success()
    };
    in_lib("c++", &["-fPIC", "-c", "../../resource.cpp"]);
    in_lib("ar", &["rs", "libnvinfer_static.a", "resource.o"]);
    let root = made_up(&user, "libcudart_static.a", "extern \"C\" int cudaMalloc() { return 7; }");

    // GNU ld, which aarch64 has, cares for the order of archives. rust-lld doesn't.
    for linker in ["lld", "bfd"] {
        let build = format!("rustc --bin {} -- -Clink-arg=-fuse-ld={linker}", user.name());
        user.cargo(
            &build,
            &[("TENSORRT_ROOT", &root), ("TENSORRT_INCLUDE_DIR", &headers(STANDARD))],
        )
        .success();
        assert_has(
            &user.start(&[]).success(),
            &["resource 7", "linked statically", "version 110400"],
        );
        assert_has(&user.start(&[("STEP", &"builder")]).success(), &["builder 0x0"]);
    }
}

#[test]
fn release_8_is_refused_by_its_version_in_the_build_and_at_run_time() {
    let user = user("");
    let root =
        made_up(&user, "libnvinfer.so.8", "extern \"C\" int getInferLibVersion() { return 8601; }");
    let refusal = "and mlfind requires 10 or newer, or TensorRT-RTX";
    assert_has(
        &user.cargo("build", &[("TENSORRT_ROOT", &root)]).failure(),
        &["is version 8,", refusal],
    );
    assert_has(&user.cargo("run", &[("MLFIND_PATH", &root)]).failure(), &[refusal]);
    assert_has(&user.start(&[("TENSORRT_ROOT", &root)]).failure(), &["is version 8.6.1,", refusal]);
}

#[test]
fn a_parser_that_does_not_load_is_reported_with_the_cause() {
    let parser = PROGRAM.replace("createInferBuilder(", "createParser(null_mut(), ");
    let user = UserCrate::new("mlfind-tensorrt-sys", "", &parser);
    made_up(
        &user,
        "libnvinfer.so.11",
        &format!("{GETTERS} extern \"C\" void createInferBuilder_INTERNAL() {{}}"),
    );
    let root = made_up(&user, "libnvonnxparser.so.11", "void gone(); void f() { gone(); }");
    let variables: Variables<'_> = &[
        ("TENSORRT_ROOT", &root),
        ("TENSORRT_INCLUDE_DIR", &headers(STANDARD)),
        ("STEP", &"builder"),
    ];
    assert_has(
        &user.cargo("run", variables).success(),
        &["libnvonnxparser.so.11", "undefined symbol", "builder 0x0"],
    );
}
