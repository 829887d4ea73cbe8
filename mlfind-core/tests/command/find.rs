//! `find`, `flags`, and the command line.

use serde_json::json;

use crate::{Ran, binaries::*, machine::*, mlfind, run};

const VENV: &[(&str, &str)] = &[("VIRTUAL_ENV", "venv")];

#[test]
fn json_is_one_object_with_the_documented_fields() {
    let machine = Machine::new();
    machine.install("venv", "3.2.0");
    let expected = json!({
        "sdk": "onednn",
        "found": true,
        "version": "3.2.0",
        "headers_version": "3.2.0",
        "origin": "VIRTUAL_ENV",
        "root": "venv",
        "include_dirs": ["venv/include"],
        "libraries": ["venv/lib/libdnnl.so.3"],
        "runtime_files": [{
            "name": "libdnnl.so.3",
            "kind": "library",
            "source": "venv/lib/libdnnl.so.3",
            "size": machine.path("venv/lib/libdnnl.so.3").metadata().unwrap().len(),
            "sdks": ["onednn"],
        }],
    });
    let ran = run(&machine, "find oneDNN --json", VENV);
    assert_eq!((ran.status, ran.json(), ran.err), (0, expected, String::new()));

    let ran = run(&machine, "find onednn --json --version =3.1", VENV);
    ran.is(1, &["error: no usable oneDNN was found"]);
    assert_eq!(ran.json()["found"], false);
    assert!(ran.json()["error"].as_str().unwrap().contains("requires =3.1"));
}

#[test]
fn all_gives_every_candidate_once_and_why_it_lost() {
    let machine = Machine::new();
    machine.install("opt/onednn-a", "3.2.0").install("opt/onednn-b", "3.9.1");
    machine.install("usr", "2.6.3").library_for(AARCH64, "venv/lib", "3.1");
    let ran = run(&machine, "find onednn --all", VENV);
    ran.is(
        0,
        &[
            "oneDNN 3.9.1\n",
            "opt/onednn-a/lib/libdnnl.so.3 (vendor folder): is a usable oneDNN 3.2.0, but it is older",
            "usr/lib/libdnnl.so.2 (system folder): is a usable oneDNN 2.6.3, but vendor folder comes first",
            "venv/lib/libdnnl.so.3 (VIRTUAL_ENV): is built for elf on aarch64",
        ],
    );
    assert_eq!(ran.out.matches("venv/lib/libdnnl.so.3 ").count(), 1);

    let ran = run(&machine, "find onednn --all --json", &[("ONEDNN_ROOT", "gone")]);
    let candidates = ran.json()["candidates"].as_array().unwrap().clone();
    assert_eq!((ran.status, candidates.iter().filter(|it| it["usable"] == true).count()), (1, 3));
}

#[test]
fn another_platform_is_searched_under_a_system_root() {
    let (machine, board) = (Machine::new(), Machine::new());
    machine.install("usr", "2.6.3");
    board.library_for(AARCH64, "usr/lib/aarch64-linux-gnu", "3.1");
    let mut command =
        mlfind(&machine, "find onednn --target aarch64-unknown-linux-gnu --sysroot", &[]);
    Ran::of(&board, command.arg(board.path("")))
        .is(0, &["oneDNN 3.1\n", " usr/lib/aarch64-linux-gnu/"]);
}

#[test]
fn a_wrong_call_has_the_status_2() {
    for (words, said) in [
        ("find", "<SDK>"),
        ("find cudnn", "onednn, tensorrt, tensorflow, nvshmem, opencl, cuda"),
        ("find onednn --version three", "as in Cargo.toml"),
        ("find onednn --target arm64", "aarch64-unknown-linux-gnu"),
        ("bundle onednn", "--to <DIR>"),
        ("bundle --to dist", "<SDK>"),
        ("bundle onednn opencl --to dist --version 3", "<SDK>_VERSION"),
        ("flags onednn --sysroot /unheard/of", "not a folder"),
    ] {
        run(&Machine::new(), words, &[]).is(2, &[said]);
    }
}

#[test]
fn help_has_examples_and_completions_know_the_sdks() {
    for words in ["--help", "doctor --help", "find --help", "flags --help", "bundle --help"] {
        run(&Machine::new(), words, &[]).is(0, &["Examples:"]);
    }
    for shell in ["bash", "zsh"] {
        run(&Machine::new(), &format!("completions {shell}"), &[]).is(0, &["nvshmem", "--sysroot"]);
    }
}

#[test]
fn flags_name_no_folder_that_the_compiler_and_the_loader_know() {
    let machine = Machine::new();
    machine.headers("usr/include", "2.6.3").library(DEBIAN_LIB, "2.6");
    let libs = run(&machine, "flags onednn --libs", &[]).out;
    assert!(libs.ends_with("/libdnnl.so.2\n") && !libs.contains("rpath"), "{libs}");
    let cflags = run(&machine, "flags onednn --cflags", &[]).out;
    assert!(cflags.ends_with("/caf\u{e9}\\ \\[x\\]\\*,\\ \\'y\\'/usr/include\n"), "{cflags}");
}

#[test]
fn flags_blame_missing_cuda_headers_on_cuda() {
    let machine = Machine::new();
    machine.file("usr/include/nvshmem.h", "");
    machine.file("usr/lib/libnvshmem_host.so.3", elf(X86_64, "libnvshmem_host.so.3", &[], &[]));
    run(&machine, "flags nvshmem", &[]).is(1, &["no usable CUDA was found"]);
    run(&machine, "flags nvshmem --libs", &[]).is(0, &["libnvshmem_host.so.3"]);
}

#[test]
fn flags_keep_a_whole_archive_and_take_the_cpp_library_that_a_build_would() {
    let machine = Machine::new();
    machine.file("sdk/lib/libnvinfer_static.a", archive(&[], &elf(X86_64, "", &[], &[])));
    let mut command = mlfind(&machine, "flags tensorrt --libs", &[("TENSORRT_ROOT", "sdk")]);
    Ran::of(&machine, command.env("CXXSTDLIB", "c++"))
        .is(0, &["-Wl,--whole-archive /", "libnvinfer_static.a -Wl,--no-whole-archive -lc++ "]);
}

#[test]
#[ignore = "needs pkg-config, which ci/test installs"]
fn pkg_config_is_asked_with_the_commands_own_variables() {
    let machine = Machine::new();
    machine.headers("odd/api", "3.5.0").library("odd/lib/dnnl-3", "3.5");
    let prefix = machine.path("odd").display().to_string();
    let flags = format!("Cflags: -I\"{prefix}/api\"\nLibs: -L\"{prefix}/lib/dnnl-3\" -ldnnl\n");
    machine.file("pc/dnnl.pc", format!("Name: dnnl\nDescription: -\nVersion: 3.5.0\n{flags}"));
    let find = |variables| {
        let mut command = mlfind(&machine, "find onednn --version =3.5.0", variables);
        Ran::of(&machine, command.env_remove("MLFIND_SYSROOT").env("PATH", "/usr/bin:/bin"))
    };
    find(&[("PKG_CONFIG_PATH", "pc")]).is(0, &["pkg-config", "odd/api"]);
    find(&[("X86_64_UNKNOWN_LINUX_GNU_PKG_CONFIG_PATH", "pc")]).is(0, &["pkg-config", "odd/api"]);
    machine.program("hangs", "exec sleep 15");
    find(&[("HOST_PKG_CONFIG_PATH", "pc")]).is(1, &["no usable oneDNN"]);
    find(&[("PKG_CONFIG", "hangs")])
        .is(1, &["hangs (pkg-config): didn't answer: it gave no answer in 10 s"]);
}
