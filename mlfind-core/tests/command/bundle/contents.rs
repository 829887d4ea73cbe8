//! What goes into a bundle, and what is left to the target machine.

use serde_json::json;

use super::{ROOT, library, names, read, sources};
use crate::{Ran, binaries::*, doctor::compile, machine::*, mlfind, run};

#[test]
fn each_library_is_copied_once_under_the_name_that_the_loader_asks_for() {
    let machine = Machine::new();
    let needed = ["libtbb.so.12", "libgomp.so.1", "libc.so.6", "libgcc_s.so.1", "libcuda.so.1"];
    machine.file("sdk/lib/libdnnl.so.3.2", elf(X86_64, "libdnnl.so.3", &needed, &[]));
    machine.link("sdk/lib/libdnnl.so", "libdnnl.so.3.2");
    library(&machine, "sdk/lib/libtbb.so.12", &["libdeep.so.1", "libgomp.so.1"]);
    for unneeded in ["libtbbmalloc.so.2", "libtbbmalloc_proxy.so.2", "libunused.so.1"] {
        library(&machine, &format!("sdk/lib/{unneeded}"), &[]);
    }
    for name in ["libdeep.so.1", "libgomp.so.1", "libc.so.6", "libgcc_s.so.1", "libcuda.so.1"] {
        library(&machine, &format!("{DEBIAN_LIB}/{name}"), &[]);
    }

    let ran = run(&machine, "bundle onednn oneDNN --to new/lib/", ROOT);
    ran.is(0, &["has 5 files", "the C library (libc.so.6)", "NVIDIA's driver (libcuda.so.1)"]);
    assert_eq!(
        names(&machine, "new/lib"),
        "libdeep.so.1 libdnnl.so.3 libgomp.so.1 libtbb.so.12 libtbbmalloc.so.2"
    );
    assert!(!machine.path("new/lib/libdnnl.so.3").is_symlink());
    assert_eq!(read(&machine, "new/lib/libdnnl.so.3"), read(&machine, "sdk/lib/libdnnl.so.3.2"));
    assert!(!ran.err.contains("dynamic-loading"), "{}", ran.err);
}

#[test]
fn a_dry_run_writes_nothing_and_lists_the_files_that_find_does() {
    let machine = Machine::new();
    library(&machine, "sdk/lib/libdnnl.so.3", &["libgomp.so.1"]);
    library(&machine, "sdk/lib/libgomp.so.1", &[]);
    let sizes =
        ["libdnnl.so.3", "libgomp.so.1"].map(|it| read(&machine, &format!("sdk/lib/{it}")).len());
    run(&machine, "bundle onednn --to dist --dry-run", ROOT)
        .is(0, &[&format!(" {} B  sdk/lib/libgomp.so.1\n", sizes[1]), "would have 2 files"]);

    let mut report = run(&machine, "bundle onednn --to dist --dry-run --json", ROOT).json();
    assert_eq!(report["size"], sizes[0] + sizes[1]);
    for file in report["files"].as_array_mut().unwrap() {
        assert_eq!(file.as_object_mut().unwrap().remove("action").unwrap(), "copy");
    }
    assert_eq!(report["files"], run(&machine, "find onednn --json", ROOT).json()["runtime_files"]);
    assert!(!machine.path("dist").exists());
}

#[test]
fn the_oldest_glibc_is_the_newest_version_that_any_library_needs() {
    let machine = Machine::new();
    let versions = "GLIBC_2.9 { old; }; GLIBC_2.28 { new; }; GLIBC_2.99 { unused; };";
    machine.file("versions", versions);
    let code = "void old() {} void new() {} void unused() {}";
    compile(&machine, "libc.so.6", code, &["-nostdlib", "-Wl,--version-script=versions"]);
    let calls = |function| format!("void {function}(); void call_{function}() {{ {function}(); }}");
    compile(&machine, "sdk/lib/libdeep.so", &calls("new"), &["-nostdlib", "./libc.so.6"]);
    machine.file("versions", "GCC_12.0.0 { half; };");
    compile(&machine, "libgcc_s.so.1", "void half() {}", &["-Wl,--version-script=versions"]);
    let arguments = ["-nostdlib", "./libc.so.6", "./libgcc_s.so.1", "sdk/lib/libdeep.so"];
    compile(&machine, "sdk/lib/libdnnl.so.3", &(calls("old") + &calls("half")), &arguments);
    run(&machine, "bundle onednn --to dist", ROOT)
        .is(0, &["  glibc 2.28 or newer\n", "  a libgcc_s from GCC 12 or newer\n"]);
}

#[test]
fn a_missing_dependency_or_a_static_library_is_an_error_that_leaves_nothing() {
    let machine = Machine::new();
    library(&machine, "sdk/lib/libdnnl.so.3", &["libgomp.so.1"]);
    let ran = run(&machine, "bundle onednn --to dist --json", ROOT);
    ran.is(1, &["libgomp.so.1 is missing, and sdk/lib/libdnnl.so.3 needs it", "install libgomp1"]);
    assert_eq!(ran.json()["ok"], false);
    let found = run(&machine, "find onednn --json", ROOT);
    assert_eq!((found.status, &found.json()["runtime_files_error"]), (0, &ran.json()["error"]));

    machine.archive("static/lib");
    run(&machine, "bundle onednn --to dist", &[("ONEDNN_ROOT", "static")])
        .is(1, &["libdnnl.a", "needs no bundle"]);
    assert!(!machine.path("dist").exists());
}

#[test]
fn an_install_that_a_build_would_link_needs_the_feature() {
    let machine = Machine::new();
    machine.headers("usr/include", "2.6.3").library(DEBIAN_LIB, "2.6");
    let advice = "cargo add mlfind-onednn-sys --features dynamic-loading";
    run(&machine, "bundle onednn --to dist", &[]).is(0, &["a build links this oneDNN", advice]);

    let dependency = "mlfind-onednn-sys = { version = '0.1', features = ['dynamic-loading'] }";
    machine.file("Cargo.toml", format!("[package]\nname = 'app'\n[dependencies]\n{dependency}"));
    let ran = run(&machine, "bundle onednn --to dist", &[]);
    assert!(ran.status == 0 && !ran.err.contains(advice), "{}", ran.err);
}

#[test]
fn builder_resources_go_with_the_full_tensorrt_of_their_release() {
    let machine = Machine::new();
    let main = |name: &str| elf(X86_64, name, &[], &["tensorrt_version_10_16_1_11"]);
    for name in ["libnvinfer.so.10", "libnvinfer_lean.so.10"] {
        machine.file(format!("sdk/lib/{name}"), main(name));
    }
    library(&machine, "sdk/lib/libnvonnxparser.so.10", &["libnvinfer.so.10"]);
    let resource = elf(X86_64, "do_not_link_against_nvinfer_builder_resource", &[], &[]);
    for name in ["sm86.so.10.16.1", "sm90.so.10.16.1", "sm90.so.10.15.0", "sm90.so.10"] {
        machine.file(format!("sdk/lib/libnvinfer_builder_resource_{name}"), &resource);
    }
    machine.file("sdk/lib/libnvinfer_lean_static.a", archive(&[], &resource));

    let variables = &[("TENSORRT_ROOT", "sdk")];
    run(&machine, "bundle tensorrt --to full", variables).is(0, &["NVIDIA's driver"]);
    assert_eq!(
        names(&machine, "full"),
        "libnvinfer.so.10 libnvinfer_builder_resource_sm86.so.10.16.1 \
         libnvinfer_builder_resource_sm90.so.10.16.1 libnvinfer_lean.so.10 libnvonnxparser.so.10"
    );
    let mut lean = mlfind(&machine, "bundle tensorrt --to lean", variables);
    Ran::of(&machine, lean.env("TENSORRT_FLAVOR", "lean")).is(0, &[]);
    assert_eq!(names(&machine, "lean"), "libnvinfer_lean.so.10");
}

#[test]
fn a_plugin_is_copied_without_the_clusters_libraries() {
    let machine = Machine::new();
    library(&machine, "sdk/lib/libnvshmem_host.so.3", &[]);
    let plugin = elf(X86_64, "nvshmem_bootstrap_mpi.so.3", &["libmpi.so.40", "libodd.so.1"], &[]);
    for ending in ["so", "so.3", "so.3.0.0"] {
        machine.file(format!("sdk/lib/nvshmem_bootstrap_mpi.{ending}"), &plugin);
    }
    library(&machine, &format!("{DEBIAN_LIB}/libmpi.so.40"), &[]);
    let ran = run(&machine, "bundle nvshmem --to dist --json", &[("NVSHMEM_ROOT", "sdk")]);
    assert_eq!(names(&machine, "dist"), "libnvshmem_host.so.3 nvshmem_bootstrap_mpi.so.3");
    let only_for = ["nvshmem_bootstrap_mpi.so.3"];
    let needs = json!([
        { "what": "NVIDIA's driver", "libraries": [], "only_for": [] },
        { "what": "MPI", "libraries": ["libmpi.so.40"], "only_for": only_for },
        { "what": "further libraries", "libraries": ["libodd.so.1"], "only_for": only_for },
    ]);
    assert_eq!(ran.json()["needs"], needs);
}

#[test]
fn a_cuda_build_of_tensorflow_brings_the_libraries_that_it_opens() {
    for (is_cuda_build, expected) in
        [("True", "libcudart.so.12 libtensorflow_cc.so.2"), ("False", "libtensorflow_cc.so.2")]
    {
        let machine = Machine::new();
        library(&machine, "packages/nvidia/cuda_runtime/lib/libcudart.so.12", &[]);
        let rpath = ["-Wl,-rpath,$ORIGIN/../nvidia/cuda_runtime/lib"];
        compile(&machine, "packages/tensorflow/libtensorflow_cc.so.2", "", &rpath);
        let build_info = format!("build_info = [('is_cuda_build', {is_cuda_build})]");
        machine.file("packages/tensorflow/python/platform/build_info.py", build_info);
        let variables = &[("TENSORFLOW_ROOT", "packages/tensorflow")];
        let ran = run(&machine, "bundle tensorflow --to dist", variables);
        assert_eq!(names(&machine, "dist"), expected);
        assert_eq!(ran.out.contains("NVIDIA's driver"), is_cuda_build == "True");
    }
}

#[test]
fn a_bundle_for_aarch64_takes_the_system_roots_libraries_or_says_what_the_target_needs() {
    let (machine, board) = (Machine::new(), Machine::new());
    let for_board = |name, needed: &[&str]| elf(AARCH64, name, needed, &[]);
    board.file("sdk/lib/libdnnl.so.3", for_board("libdnnl.so.3", &["libgomp.so.1"]));
    library(&machine, &format!("{DEBIAN_LIB}/libgomp.so.1"), &[]);
    let bundle = || {
        let words = "bundle onednn --to dist --json --target aarch64-unknown-linux-gnu --sysroot";
        let mut command = mlfind(&machine, words, &[]);
        Ran::of(&board, command.arg(board.path("")).env("ONEDNN_ROOT", board.path("sdk")))
    };
    assert_eq!(bundle().json()["needs"][0]["libraries"], json!(["libgomp.so.1"]));
    run(&machine, "doctor --bundle dist", &[]).is(0, &["not tried", "(libgomp.so.1)"]);

    board.file("usr/lib/aarch64-linux-gnu/libgomp.so.1", for_board("libgomp.so.1", &[]));
    assert_eq!(sources(&bundle())[1], "libgomp.so.1=usr/lib/aarch64-linux-gnu/libgomp.so.1");
    machine.install("sdk", "3.2.0");
    run(&machine, "bundle onednn --to dist", ROOT).is(1, &["holds a bundle for aarch64"]);
}

#[test]
fn a_bundle_for_windows_has_each_dll_once_whatever_its_letter_case() {
    let machine = Machine::new();
    let needs =
        |names: &[&str]| dll(AMD64, &Vec::from_iter(names.iter().map(|it| (*it, "f"))), &[]);
    let system = ["KERNEL32.dll", "api-ms-win-crt-heap-l1-1-0.dll", "VCOMP140.DLL"];
    machine
        .file("sdk/bin/dnnl.dll", needs(&[&system[..], &["LIBMMD.DLL", "msvcp140.dll"]].concat()));
    machine.file("sdk/bin/msvcp140.dll", needs(&["libmmd.dll"]));
    let words = "bundle onednn --to dist --target x86_64-pc-windows-msvc";
    run(&machine, words, ROOT).is(1, &["LIBMMD.DLL is missing", "--sysroot"]);

    machine.file("sdk/bin/libmmd.dll", needs(&[]));
    run(&machine, words, ROOT).is(0, &["Visual C++ Redistributable (VCOMP140.DLL)"]);
    assert_eq!(names(&machine, "dist"), "dnnl.dll libmmd.dll msvcp140.dll");
}

#[test]
fn a_bundle_for_macos_takes_what_is_found_by_rpath_and_refuses_a_fixed_path() {
    let machine = Machine::new();
    let needs = |name| {
        mach_o(ARM64, &[(LOAD_DYLIB, "/usr/lib/libSystem.B.dylib"), (LOAD_DYLIB, name)], &[])
    };
    machine.file("sdk/lib/libdnnl.3.dylib", needs("@rpath/libomp.dylib"));
    machine.file("sdk/lib/libomp.dylib", mach_o_arm64());
    let words = "bundle onednn --to dist --target aarch64-apple-darwin";
    run(&machine, words, ROOT).is(0, &["its operating system's own libraries"]);
    assert_eq!(names(&machine, "dist"), "libdnnl.3.dylib libomp.dylib");

    machine.file("sdk/lib/libdnnl.3.dylib", needs("/opt/homebrew/lib/libomp.dylib"));
    run(&machine, words, ROOT).is(1, &["by the path /opt/homebrew/lib/libomp.dylib"]);
}

#[test]
fn a_project_that_builds_from_source_bundles_what_it_built() {
    let machine = Machine::new();
    machine.install("usr", "2.6.3");
    let dependency = "mlfind-onednn-sys = { version = '0.1', features = ['build-from-source'] }";
    machine.file("Cargo.toml", format!("[package]\nname = 'app'\n[dependencies]\n{dependency}"));
    run(&machine, "bundle onednn --to dist", &[]).is(1, &["Run `cargo build` first"]);

    let script = "target/release/build/mlfind-onednn-sys-01";
    let prefix = format!("{script}/out/onednn/cmake");
    let output = format!("cargo::metadata=root={}\n", machine.path(&prefix).display());
    machine.install(&prefix, "3.14.1").file(format!("{script}/output"), output);
    machine.file(format!("{prefix}/share/doc/dnnl/LICENSE"), "terms");
    run(&machine, "bundle onednn --to dist", &[]).is(0, &["3.14.1, found by built from source"]);
    assert_eq!(names(&machine, "dist"), "libdnnl.so.3 licenses");
    run(&machine, "find onednn", &[("DNNLROOT", "usr")]).is(0, &[&prefix]);
    run(&machine, "find onednn", &[("ONEDNN_ROOT", "usr")]).is(0, &["2.6.3"]);
}
