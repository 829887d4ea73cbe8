//! `doctor`, on libraries that are only what it calls.

use std::process::Command;

use crate::{Ran, machine::*, mlfind, run};

const ROOT: &[(&str, &str)] = &[("ONEDNN_ROOT", "sdk")];

pub(crate) fn compile(machine: &Machine, file: &str, code: &str, arguments: &[&str]) {
    let headers = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n";
    machine.file("source.c", format!("{headers}{code}")).file(file, "");
    let soname = format!("-Wl,--no-as-needed,-soname,{}", file.rsplit('/').next().unwrap());
    let mut compiler = Command::new("cc");
    compiler
        .current_dir(machine.path(""))
        .args(["-shared", "-fPIC", &soname, "source.c", "-o", file]);
    assert!(compiler.args(arguments).status().unwrap().success());
}

/// A oneDNN 3.2.0 whose function for an engine has this body.
fn onednn(machine: &Machine, body: &str, arguments: &[&str]) {
    onednn_at(machine, "sdk", body, arguments);
}

pub(crate) fn onednn_at(machine: &Machine, prefix: &str, body: &str, arguments: &[&str]) {
    let code = format!(
        "int *dnnl_version() {{ static int it[] = {{3, 2, 0}}; return it; }}
         int dnnl_engine_create() {{ {body} }}"
    );
    compile(machine, &format!("{prefix}/lib/libdnnl.so.3"), &code, arguments);
}

#[test]
fn a_library_that_works_is_a_row_whatever_it_prints() {
    let machine = Machine::new();
    onednn(&machine, r#"printf("noise {"); fflush(stdout); return 0;"#, &[]);
    let ran = run(&machine, "doctor onednn --json", ROOT);
    let row = &ran.json()["sdks"][0];
    assert_eq!((ran.status, &ran.json()["ok"], &row["works"]), (0, &true.into(), &true.into()));
    assert_eq!([&row["link"], &row["answer"]], ["load", "created a CPU engine"]);
    run(&machine, "doctor onednn", ROOT)
        .is(0, &["yes: created a CPU engine  load  ONEDNN_ROOT  sdk/lib/"]);
}

#[test]
fn a_library_that_fails_crashes_or_hangs_is_a_finding() {
    for (body, limit, finding) in [
        ("return 1;", 60, "it can't create an engine"),
        ("return *(volatile int *)0;", 60, "it crashed or ended the process (signal: 11"),
        ("fputs(\"needs AVX\", stderr); exit(3);", 60, "\n    needs AVX\n"),
        ("exit(0);", 60, "it crashed or ended the process (exit status: 0"),
        ("void abort(void); on_exit((void *)abort, 0); return 0;", 60, "(signal: 6"),
        ("return sleep(600);", 1, "it hangs: there was no answer in 1 s"),
    ] {
        let machine = Machine::new();
        onednn(&machine, body, &[]);
        let ran = run(&machine, &format!("doctor onednn --timeout {limit}"), ROOT);
        ran.is(1, &[finding, "apt install libdnnl-dev"]);
    }
}

#[test]
fn a_missing_dependency_is_named() {
    let machine = Machine::new();
    compile(&machine, "libgone.so.7", "", &[]);
    onednn(&machine, "return 0;", &["./libgone.so.7"]);
    run(&machine, "doctor onednn", ROOT)
        .is(1, &["its dependency libgone.so.7 is missing", "apt-file search libgone.so.7"]);
}

#[test]
fn headers_that_disagree_with_the_library_are_a_finding() {
    let machine = Machine::new();
    onednn(&machine, "return 0;", &[]);
    // The file's name tells only the major version.
    machine.headers("sdk/include", "3.9.0");
    run(&machine, "doctor onednn", ROOT)
        .is(1, &["says that it is 3.2.0, and its headers are 3.9.0"]);
    machine.headers("sdk/include", "2.6.0");
    let ran = run(&machine, "doctor onednn", &[("VIRTUAL_ENV", "sdk")]);
    ran.is(1, &["is version 3, but the headers in sdk/include are 2.6.0"]);
}

#[test]
fn a_shadowed_copy_is_a_note_with_the_way_to_choose_it() {
    let machine = Machine::new();
    onednn(&machine, "return 0;", &[]);
    machine.install("usr", "2.6.3");
    let ran = run(&machine, "doctor onednn", ROOT);
    ran.is(0, &["note: oneDNN: shadowed: usr/lib/libdnnl.so.2", "export ONEDNN_ROOT='/"]);
}

#[test]
fn an_sdk_that_is_absent_fails_only_if_it_was_asked_for_or_named() {
    let machine = Machine::new();
    let ran = run(&machine, "doctor", &[("LIBCLANG_PATH", "")]);
    ran.is(0, &["note: libclang: it was not found", "pip install 'tensorflow"]);
    assert_eq!(ran.out.matches("not found  ").count(), 6);
    run(&machine, "doctor cuda", &[]).is(1, &["error: CUDA: it is not installed"]);
    run(&machine, "doctor", ROOT)
        .is(1, &["sdk (ONEDNN_ROOT): does not exist", "unset ONEDNN_ROOT"]);
}

#[test]
fn colour_is_only_for_a_terminal_that_wants_it() {
    let machine = Machine::new();
    let is_coloured = |command: &mut Command| Ran::of(&machine, command).out.contains('\x1b');
    assert!(!is_coloured(mlfind(&machine, "doctor cuda", &[]).env("TERM", "xterm")));
    for (no_color, expected) in [("", true), ("1", false)] {
        // util-linux's `script` gives it a terminal.
        let mut script = Command::new("script");
        script
            .args(["-qc", "\"$MLFIND\" doctor cuda", "/dev/null"])
            .env_clear()
            .env("TERM", "xterm");
        script.env("MLFIND", env!("CARGO_BIN_EXE_mlfind")).env("MLFIND_SYSROOT", machine.path(""));
        assert_eq!(is_coloured(script.env("NO_COLOR", no_color)), expected);
    }
}

#[test]
fn it_examines_what_the_variables_have_a_build_take() {
    let machine = Machine::new();
    onednn(&machine, "return 0;", &[]);
    machine.headers("usr/include", "2.6.3").archive("usr/lib");
    let with = |name, value, words| {
        Ran::of(&machine, mlfind(&machine, words, &[("VIRTUAL_ENV", "sdk")]).env(name, value))
    };
    with("ONEDNN_LINK", "static", "doctor onednn")
        .is(0, &["not tried  static", "usr/lib/libdnnl.a"]);
    with("ONEDNN_LINK", "static", "flags onednn").is(0, &["/libdnnl.a -lstdc++"]);
    with("ONEDNN_VERSION", "2", "doctor onednn").is(0, &["change or unset ONEDNN_VERSION"]);
    with("MLFIND_PATH", "here", "doctor onednn").is(0, &["Give MLFIND_PATH an absolute path"]);
    with("MLFIND_SYSROOT", "/unheard/of", "doctor onednn").is(1, &["MLFIND_SYSROOT is"]);
    let ran = run(&machine, "doctor onednn", &[("ONEDNN_LIB_DIR", "sdk/lib")]);
    ran.is(0, &["unset ONEDNN_LIB_DIR; export ONEDNN_ROOT="]);
}

#[test]
fn it_refuses_what_the_crates_own_version_check_refuses() {
    let machine = Machine::new();
    let code =
        "void nvshmemx_vendor_get_version_info(int *a, int *b, int *c) { *a = 3, *b = 1, *c = 7; }";
    compile(&machine, "sdk/lib/libnvshmem_host.so.3", code, &[]);
    machine.file("sdk/lib/nvshmem_bootstrap_uid.so.3", "");
    run(&machine, "doctor nvshmem", &[("VIRTUAL_ENV", "sdk")])
        .is(1, &["can't load its own plugins"]);
}

#[test]
fn a_missing_gpu_is_a_note_for_rtx_alone_and_its_cause_is_named() {
    for (status, variable, cause) in [
        (34, "OTHER", "stubs/libcuda.so.1 is CUDA's stub"),
        (100, "CUDA_VISIBLE_DEVICES", "unset CUDA_VISIBLE_DEVICES"),
        (100, "OTHER", "driver finds no GPU"),
    ] {
        for (name, major, exit) in [("tensorrt_rtx", 1, 0), ("nvinfer", 10, 1)] {
            let machine = Machine::new();
            compile(
                &machine,
                "stubs/libcuda.so.1",
                &format!("int cuInit() {{ return {status}; }}"),
                &[],
            );
            let getters = [("Major", major), ("Minor", 7), ("Patch", 0), ("Build", 1)].map(
                |(part, value)| format!("int getInferLib{part}Version() {{ return {value}; }}"),
            );
            let code = getters.concat() + "char *getPluginRegistry() { return \"\"; }";
            compile(&machine, &format!("sdk/lib/lib{name}.so.{major}"), &code, &[]);
            machine.file("sdk/include/NvInfer.h", "");
            let variables =
                [("TENSORRT_ROOT", "sdk"), ("LD_LIBRARY_PATH", "stubs"), (variable, "")];
            let ran = run(&machine, "doctor tensorrt --json", &variables);
            let (row, severity) = (&ran.json()["sdks"][0], ["note", "error"][exit]);
            assert_eq!(
                (&row["works"], &row["problems"][0]["severity"]),
                (&(exit == 0).into(), &severity.into())
            );
            assert!(row["problems"][0].to_string().contains(cause), "{row}");
        }
    }
}

#[test]
fn flags_link_what_a_static_library_needs_from_its_own_prefix() {
    for (runtime, library, root) in
        [("TBB", "sdk/lib/libtbb.so.12", "OTHER"), ("OMP", "intel/lib/libiomp5.so", "OPENMP_ROOT")]
    {
        let machine = Machine::new();
        let config = ["CPU_THREADING", "CPU", "GPU"].map(|name| {
            format!(
                "#define DNNL_{name}_RUNTIME DNNL_RUNTIME_{}\n",
                if name == "GPU" { "NONE" } else { runtime }
            )
        });
        machine
            .headers("sdk/include", "3.5.3")
            .file("sdk/include/oneapi/dnnl/dnnl_config.h", config.concat());
        compile(&machine, library, "int only_here(void) { return 42; }", &[]);
        machine.file("work.c", "int only_here(void); int work(void) { return only_here(); }");
        machine.file("main.c", "int work(void); int main(void) { return work(); }");
        let script = "mkdir -p sdk/lib && cc -c work.c && ar rcs sdk/lib/libdnnl.a work.o &&
                      eval \"cc main.c $(\"$0\" flags onednn)\" && env -i ./a.out";
        let mut shell = Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_mlfind")]).current_dir(machine.path(""));
        shell.env("ONEDNN_ROOT", machine.path("sdk")).env(root, machine.path("intel"));
        Ran::of(&machine, &mut shell).is(42, &[]);
    }
}
