//! The `mlfind` command, installed as a user installs it, on real SDKs.

use std::{env, fs, os::unix::fs::symlink, path::Path, process::Command};

use mlfind_outside::*;

const MANUAL: &str = include_str!("../../../docs/command.md");

/// Runs a line of shell in `folder`.
fn shell(line: &str, folder: &Path, variables: Variables<'_>) -> Outcome {
    let (cmake, path) = (sdk("cmake").join("bin"), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-ec", line]).current_dir(folder).env_clear();
    shell.env(
        "PATH",
        format!("{}:{}:{path}", command().parent().unwrap().display(), cmake.display()),
    );
    Outcome::of(shell.envs(variables.iter().map(|(name, value)| (name, value.as_ref()))))
}

#[test]
fn doctor_calls_each_real_library() {
    let variables: Variables<'_> = &[("VIRTUAL_ENV", &sdk("default"))];
    let doctor = |line| shell(line, Path::new("/"), variables);
    let works =
        ["yes: created a CPU engine", "yes: created an eager context", " device", "libclang: /"];
    assert_has(&doctor("mlfind doctor onednn tensorflow opencl").success(), &works);

    // Without a GPU, RTX still builds plans and CUDA still serves for compiling. NVSHMEM can do nothing.
    let printed = doctor("mlfind doctor tensorrt cuda").success();
    assert_has(&printed, &["1.7.1.116", "13.5"]);
    assert_eq!(printed.matches("yes: ").count(), 2, "{printed}");
    let has_gpu = !printed.contains("it loads, but ");
    let outcome = doctor("mlfind doctor nvshmem");
    assert_has(&if has_gpu { outcome.success() } else { outcome.failure() }, &["3.9.1"]);

    let bare_wheel: Variables<'_> = &[("VIRTUAL_ENV", &sdk("tensorrt-rtx"))];
    let printed = shell("mlfind doctor tensorrt", Path::new("/"), bare_wheel).success();
    assert_has(&printed, &["it has no headers, which only C++ code needs"]);
    let printed = shell("mlfind flags tensorrt", Path::new("/"), bare_wheel).failure();
    assert_has(&printed, &["export TENSORRT_INCLUDE_DIR="]);

    // The crate takes any headers of the library's family, and C++ code doesn't.
    let older = sdk("tensorrt-headers").join("TRT-RTX-1.5");
    let mixed = [bare_wheel, &[("TENSORRT_INCLUDE_DIR", &older)]].concat();
    shell("mlfind doctor tensorrt", Path::new("/"), &mixed).success();
    let printed = shell("mlfind flags tensorrt", Path::new("/"), &mixed).failure();
    assert_has(&printed, &["with the headers of 1.5.0.114, which C++ code can't use with it"]);
}

#[test]
fn a_variable_that_hides_the_drivers_is_blamed_and_the_advice_works() {
    let (wheel, empty) = (sdk("opencl-nvidia"), sdk("empty"));
    for (loader, name, value, advice) in [
        (Path::new("/usr"), "OCL_ICD_VENDORS", &*empty, "unset OCL_ICD_VENDORS"),
        (Path::new("/usr"), "OPENCL_VENDOR_PATH", &empty, "unset OPENCL_VENDOR_PATH"),
        (&wheel, "OCL_ICD_VENDORS", &empty, "unset OCL_ICD_VENDORS"),
        (
            &wheel,
            "OCL_ICD_VENDORS",
            "/etc/OpenCL/vendors".as_ref(),
            "export OCL_ICD_VENDORS=/etc/OpenCL/vendors/",
        ),
    ] {
        let doctor = |first: &str| {
            let line = format!("{first}\nmlfind doctor opencl");
            shell(&line, Path::new("/"), &[("OPENCL_ROOT", &loader), (name, &value)])
        };
        assert_has(&doctor("").failure(), &["finds no driver", &format!("  {advice}\n")]);
        assert_has(&doctor(advice).success(), &[" device"]);
    }
}

/// The loaders are copies whose built-in folder of drivers doesn't exist. PoCL stands in for a driver
/// that a container has and doesn't list.
#[test]
fn the_advice_for_a_driver_that_the_loader_does_not_see_works_with_that_loader() {
    let (empty, system) = (sdk("empty"), "/usr/lib/x86_64-linux-gnu");
    for (root, name) in
        [("/usr".into(), "OCL_ICD_VENDORS"), (sdk("opencl-nvidia"), "OCL_ICD_FILENAMES")]
    {
        let prefix = tempfile::tempdir().unwrap();
        let copy = r#"mkdir -p lib conda-meta
            sed s,OpenCL/vendors,OpenCL/nothing, "$(mlfind find opencl | sed -n 's/^  library *//p')" >lib/libOpenCL.so.1"#;
        shell(copy, prefix.path(), &[("OPENCL_ROOT", &root)]).success();
        let unlisted: Variables<'_> = &[("MLFIND_SYSROOT", &empty), ("LD_LIBRARY_PATH", &system)];
        for (variables, advice) in [
            (&[][..], "export OCL_ICD_VENDORS=/etc/OpenCL/vendors/".to_owned()),
            (unlisted, format!("export {name}=libpocl.so.2")),
        ] {
            let doctor = |first: &str| {
                let line = format!("{first}\nOPENCL_ROOT=$PWD mlfind doctor opencl");
                shell(&line, prefix.path(), variables)
            };
            assert_has(&doctor("").failure(), &[&advice]);
            assert_has(&doctor(&advice).success(), &[" device"]);
        }
        let no_driver =
            shell("OPENCL_ROOT=$PWD mlfind doctor opencl", prefix.path(), &unlisted[..1]);
        assert_has(&no_driver.failure(), &["sudo apt install pocl-opencl-icd"]);
    }
}

const DNNL: &str = r#"#include <stdio.h>
#include <oneapi/dnnl/dnnl.h>
int main(void) {
    float a = 6, b = 7, c = 0;
    dnnl_sgemm('N', 'N', 1, 1, 1, 1, &a, 1, &b, 1, 0, &c, 1);
    printf("%d.%d gives %g\n", dnnl_version()->major, dnnl_version()->minor, c);
}"#;

#[test]
fn a_shell_make_and_cmake_build_a_c_program_with_the_manuals_lines() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, root) = (folder.path(), folder.path().join("caf\u{e9}'s (old) SDK"));
    symlink(sdk("onednn-conda"), &root).unwrap();
    fs::write(folder.join("main.c"), DNNL).unwrap();
    fs::write(folder.join("Makefile"), first_block(MANUAL, "make")).unwrap();
    let start =
        "cmake_minimum_required(VERSION 3.20)\nproject(main C)\nadd_executable(main main.c)\n";
    fs::write(folder.join("CMakeLists.txt"), format!("{start}{}", first_block(MANUAL, "cmake")))
        .unwrap();
    for line in [
        "eval \"cc -o main main.c $(mlfind flags onednn)\"",
        "make main",
        "cmake -B build && cmake --build build && mv build/main .",
    ] {
        let line = format!("{line}\nenv -i ./main\nrm main");
        assert_has(&shell(&line, folder, &[("ONEDNN_ROOT", &root)]).success(), &["3.13 gives 42"]);
    }
}

#[test]
fn each_sdks_flags_build_a_program_that_runs() {
    let folder = tempfile::tempdir().unwrap();
    for (name, header, call, printed) in [
        ("tensorflow", "tensorflow/c/c_api.h", "n = TF_DataTypeSize(TF_DOUBLE)", "8"),
        ("opencl", "CL/cl.h", "n = clRetainContext(0)", "-34"),
        ("tensorrt", "NvInfer.h", "n = getInferLibMinorVersion()", "7"),
        (
            "nvshmem",
            "nvshmem_host.h",
            "int other; nvshmemx_vendor_get_version_info(&other, &n, &other)",
            "9",
        ),
        ("cuda", "cuda_runtime_api.h", "n = *cudaGetErrorName(cudaSuccess)", "99"),
    ] {
        let code = format!(
            "#include <stdio.h>\n#include <{header}>\nint main() {{ int n; {call}; printf(\"<%d>\", n); }}"
        );
        fs::write(folder.path().join("main.cc"), code).unwrap();
        let line = format!("eval \"c++ -w -o main main.cc $(mlfind flags {name})\"\nenv -i ./main");
        let outcome = shell(&line, folder.path(), &[("VIRTUAL_ENV", &sdk("default"))]);
        assert_has(&outcome.success(), &[&format!("<{printed}>")]);
    }
}

#[cfg(feature = "slow")]
#[test]
fn a_static_library_gets_what_it_needs_and_the_sycl_wheel_its_variable() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.c"), DNNL).unwrap();
    let line = "eval \"cc -o main main.c $(mlfind flags onednn)\"\n./main";
    let outcome = shell(line, folder.path(), &[("ONEDNN_ROOT", &sdk("onednn-static"))]);
    assert_has(&outcome.success(), &["3.14 gives 42"]);
    let outcome =
        shell("mlfind doctor onednn", folder.path(), &[("VIRTUAL_ENV", &sdk("onednn-sycl"))]);
    assert_has(&outcome.failure(), &["export OCL_ICD_FILENAMES="]);
}
