//! `doctor --bundle`.

use std::{fs, process::Command};

use super::ROOT;
use crate::{
    doctor::{compile, onednn_at},
    machine::*,
    run,
};

/// A oneDNN that works only with the `libhelper.so.1` of its own install, bundled into `app/lib`.
fn bundled() -> Machine {
    let machine = Machine::new();
    compile(&machine, "sdk/lib/libhelper.so.1", "int status() { return 0; }", &[]);
    onednn_at(&machine, "sdk", "int status(); return status();", &["sdk/lib/libhelper.so.1"]);
    machine.file("sdk/LICENSE", "terms");
    run(&machine, "bundle onednn --to app/lib", ROOT).is(0, &[]);
    machine
}

#[test]
fn the_bundles_library_is_called_whatever_the_variables_name() {
    let machine = bundled();
    onednn_at(&machine, "other", "return 1;", &[]);
    for dir in ["app/lib", "app"] {
        run(&machine, &format!("doctor --bundle {dir}"), &[("ONEDNN_ROOT", "other")])
            .is(0, &["3.2.0", "yes: created a CPU engine", "app/lib/libdnnl.so.3", "glibc 2."]);
    }
    let report = run(&machine, "doctor --bundle app --json", &[]).json();
    assert_eq!([&report["ok"], &report["sdks"][0]["works"]], [true, true]);
    assert_eq!(report["bundle"]["directory"], "app/lib");
    run(&machine, "doctor onednn opencl --bundle app", &[])
        .is(1, &["OpenCL: the bundle has no usable"]);
    run(&machine, "doctor --bundle sdk/..", &[]).is(1, &["holds no bundle"]);
}

#[test]
fn a_dependency_that_only_this_machine_has_is_missing() {
    let machine = bundled();
    fs::remove_file(machine.path("app/lib/libhelper.so.1")).unwrap();
    let said =
        ["libhelper.so.1 is missing, and app/lib/libdnnl.so.3", "mlfind bundle onednn --to "];
    let doctor = || run(&machine, "doctor --bundle app", &[("LD_LIBRARY_PATH", "sdk/lib")]);
    doctor().is(1, &said);
    // A directory that was filled by hand has no record.
    fs::remove_dir_all(machine.path("app/lib/.mlfind")).unwrap();
    doctor().is(1, &said);
    run(&machine, "bundle onednn --to app/lib", ROOT).is(0, &[]);
    doctor().is(0, &["yes: "]);
}

#[test]
fn a_cut_library_or_a_lost_plugin_is_an_error_and_a_lost_licence_or_driver_a_note() {
    let machine = bundled();
    fs::remove_dir_all(machine.path("app/lib/licenses")).unwrap();
    run(&machine, "doctor --bundle app", &[])
        .is(0, &["note: oneDNN: licenses/onednn/LICENSE is gone"]);
    let whole = fs::read(machine.path("app/lib/libhelper.so.1")).unwrap();
    machine.file("app/lib/libhelper.so.1", &whole[..5000]);
    run(&machine, "doctor --bundle app", &[]).is(1, &["libhelper.so.1", "cut short"]);

    let code = "int clGetPlatformIDs() { return -1001; } void clGetDeviceIDs() {}";
    compile(&machine, "sdk/lib/libOpenCL.so.1", code, &[]);
    run(&machine, "bundle opencl --to gpu", &[("OPENCL_ROOT", "sdk")]).is(0, &[]);
    run(&machine, "doctor --bundle gpu", &[])
        .is(0, &["yes: loads", "note: OpenCL: its loader finds no"]);

    for name in ["libnvshmem_host.so.3", "nvshmem_bootstrap_uid.so.3"] {
        compile(&machine, &format!("sdk/lib/{name}"), "", &[]);
    }
    run(&machine, "bundle nvshmem --to gpu", &[("NVSHMEM_ROOT", "sdk")]).is(0, &[]);
    fs::remove_file(machine.path("gpu/nvshmem_bootstrap_uid.so.3")).unwrap();
    run(&machine, "doctor --bundle gpu", &[]).is(1, &["nvshmem_bootstrap_uid.so.3 is gone"]);
}

#[test]
fn a_program_that_is_linked_to_the_sdk_needs_the_feature_or_a_relative_rpath() {
    let machine = bundled();
    machine.file("main.c", "int main() {}");
    let absolute = machine.path("app/lib").into_os_string().into_string().unwrap();
    for (rpath, status, said) in [
        (&*absolute, 1, "app/program is linked to libdnnl.so.3"),
        ("/usr/lib", 1, "--features dynamic-loading"),
        ("$ORIGIN/lib", 0, "yes: "),
    ] {
        let mut compiler = Command::new("cc");
        compiler.args(["main.c", "-o", "app/program", "-Wl,--no-as-needed,-rpath-link,sdk/lib"]);
        compiler.args(["sdk/lib/libdnnl.so.3", "-Xlinker", "-rpath", "-Xlinker", rpath]);
        assert!(compiler.current_dir(machine.path("")).status().unwrap().success());
        run(&machine, "doctor --bundle app", &[]).is(status, &[said]);
    }
}
