//! opencl-sys on real loaders, as a user meets it.

use std::{fs, process::Command};

use mlfind_outside::*;

const PACKAGE: &str = "mlfind-opencl-sys";
const MATMUL: &str = include_str!("../../../examples/examples/opencl_matmul.rs");
const RIGHT_NUMBERS: &str = "all 960 values match plain Rust";

#[test]
fn the_systems_loader_runs_every_way() {
    let user = UserCrate::new(PACKAGE, "", MATMUL);
    assert_has(&user.cargo("run", &[]).success(), &["OpenCL 3.0, loaded from /usr", RIGHT_NUMBERS]);
    assert_has(&user.start(POCL).success(), &[RIGHT_NUMBERS]);
    assert_has(&start(&user.install(&[]), POCL).success(), &[RIGHT_NUMBERS]);
}

#[test]
fn a_loader_with_no_unversioned_name_is_loaded_and_linked() {
    let wheel = sdk("opencl-nvidia");
    for (mode, how) in [("load", "loaded from"), ("link", "linked to")] {
        let user = UserCrate::new(PACKAGE, "", MATMUL)
            .with_build_script("fn main() { mlfind_core::build::rpath() }");
        user.cargo("build", &[("OPENCL_ROOT", &wheel), ("OPENCL_LINK", &mode)]).success();
        let found = format!("{how} {}", wheel.display());
        assert_has(&user.start(POCL).success(), &[&found, "/libOpenCL.so.1 ", RIGHT_NUMBERS]);
    }
}

#[test]
fn it_builds_with_no_sdk_and_then_finds_a_loader_or_says_what_to_install() {
    let user = UserCrate::new(PACKAGE, ", default-features = false", MATMUL);
    user.cargo("build", &[("MLFIND_SYSROOT", &sdk("empty"))]).success();
    assert_has(&user.start(POCL).success(), &[RIGHT_NUMBERS]);
    assert_has(&user.start_on_a_bare_machine().failure(), &["apt install ocl-icd-libopencl1"]);
    let printed = user.start(&[("OCL_ICD_VENDORS", &sdk("empty"))]).failure();
    assert_has(&printed, &["(-1001): OpenCL's loader finds no driver", "unset OCL_ICD_VENDORS"]);
}

#[test]
fn a_program_starts_on_a_loader_that_lacks_a_function_that_it_calls() {
    let main = r#"use opencl_sys::*;
    fn main() {
        println!("{} {}", load().unwrap().version(), is_available("clSVMAlloc"));
        unsafe { clSVMAlloc(std::ptr::null_mut(), CL_MEM_READ_WRITE, 1, 0) };
    }"#;
    for mode in ["load", "link"] {
        let user = UserCrate::new(PACKAGE, "", main)
            .with_build_script("fn main() { mlfind_core::build::rpath() }");
        let (folder, source) = (user.path("old"), user.path("old.c"));
        fs::create_dir(&folder).unwrap();
        fs::write(&source, "void clGetPlatformIDs() {} void clCreateImage() {}").unwrap();
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-Wl,-soname,libOpenCL.so.1", "-o"]);
        Outcome::of(compiler.arg(folder.join("libOpenCL.so.1")).arg(source)).success();

        user.cargo("build", &[("OPENCL_LIB_DIR", &folder), ("OPENCL_LINK", &mode)]).success();
        assert_has(&user.start(&[]).failure(), &["1.2 false", "clSVMAlloc is not in OpenCL 1.2"]);
    }
}

#[test]
fn one_program_uses_this_crate_and_opencl3() {
    let main = r#"fn main() {
        let theirs = opencl3::platform::get_platforms().unwrap()[0].id();
        let mut ours = std::ptr::null_mut();
        assert_eq!(unsafe { opencl_sys::clGetPlatformIDs(1, &mut ours, std::ptr::null_mut()) }, 0);
        println!("the same platform: {}", ours.addr() == theirs.addr());
    }"#;
    for mode in ["load", "link"] {
        let user = UserCrate::new(PACKAGE, "", main).with_dependency("opencl3 = \"0.12\"\n");
        let printed = user.cargo("run", &[("OPENCL_LINK", &mode)]).success();
        assert_has(&printed, &["the same platform: true"]);
    }
}

#[test]
fn the_manuals_program_runs() {
    let main = first_program(include_str!("../../../docs/opencl.md"));
    assert_has(&UserCrate::new(PACKAGE, "", main).cargo("run", &[]).success(), &["platforms: "]);
}

#[test]
fn dependents_learn_the_versions_and_the_cpp_header() {
    let script = r#"fn main() {
        let get = |ending| std::env::var(format!("DEP_MLFIND_OPENCL_{ending}")).unwrap();
        assert_eq!([get("VERSION"), get("HEADERS_VERSION")], ["3.0", "3.0"]);
        assert_eq!(get("CPP_HEADER"), "/usr/include/CL/opencl.hpp");
    }"#;
    let user = UserCrate::new(PACKAGE, "", "fn main() {}").with_build_script(script);
    user.cargo("build", &[]).success();
}

#[test]
fn headers_that_libclang_rejects_fail_the_build() {
    let user = UserCrate::new(PACKAGE, "", "fn main() {}");
    let (include, headers) = (user.path("include"), sdk("opencl-3.1").join("include"));
    Outcome::of(Command::new("cp").arg("-RL").args([&headers, &include])).success();
    fs::write(include.join("CL/cl_ext.h"), "#error cut short").unwrap();
    let printed = user.cargo("build", &[("OPENCL_INCLUDE_DIR", &include)]).failure();
    assert_has(&printed, &["libclang can't read the headers", "cut short"]);
}
