//! Made-up libraries stand in for what no registry has, only to test linking and loading.

use std::{fs, path::PathBuf, process::Command};

use mlfind_outside::*;

use crate::{PROGRAM, STANDARD, headers, user};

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
fn the_plugin_library_is_loaded_at_its_call_and_its_exception_stays_in_the_shim() {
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
    assert_has(
        &user.start(&[]).success(),
        &["initLibNvInferPlugins threw a C++ exception: no", "plugins false"],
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
