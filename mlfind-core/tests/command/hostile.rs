//! Machines that aren't as they should be. Each gives the right install, or a message with the cause.

use std::{
    ffi::OsStr,
    fs::{self, Permissions},
    os::unix::{
        ffi::OsStrExt,
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::Command,
};

use crate::{Ran, binaries::*, machine::*, mlfind, run};

const ROOT: &[(&str, &str)] = &[("ONEDNN_ROOT", "sdk")];

#[test]
fn a_file_or_folder_that_may_not_be_read_is_named() {
    for closed in ["sdk", "sdk/lib", "sdk/lib/libdnnl.so.3.2", "sdk/include"] {
        let machine = Machine::new();
        machine.install("sdk", "3.2.0").install("usr", "2.6.3");
        // Root may read anything, so it runs a copy as another user.
        let copy = machine.path("mlfind");
        assert!(
            Command::new("cp")
                .arg(env!("CARGO_BIN_EXE_mlfind"))
                .arg(&copy)
                .status()
                .unwrap()
                .success()
        );
        let mut command = Command::new(&copy);
        command.args(["flags", "onednn"]).env_clear().env("ONEDNN_ROOT", machine.path("sdk"));
        if copy.metadata().unwrap().uid() == 0 {
            command.uid(65534);
        }
        let set_mode = |path, mode| {
            fs::set_permissions(machine.path(path), Permissions::from_mode(mode)).unwrap()
        };
        set_mode("..", 0o755);
        set_mode(closed, 0);
        let ran = Ran::of(&machine, &mut command);
        set_mode(closed, 0o755);
        ran.is(1, &["ermission", "denied"]);
    }
}

#[test]
fn a_path_that_is_not_utf_8_is_found_and_refused_where_it_cant_be_passed_on() {
    let machine = Machine::new();
    let odd = machine.path(OsStr::from_bytes(b"caf\xe9"));
    fs::rename(machine.install("sdk", "3.2.0").path("sdk"), &odd).unwrap();
    machine.program("python", r#"printf '\000prefix=%s\000' "$ODD""#);
    let with = |words, name| Ran::of(&machine, mlfind(&machine, words, &[]).env(name, &odd));
    with("find onednn", "ONEDNN_ROOT").is(0, &["oneDNN 3.2.0"]);
    with("find onednn --json", "ONEDNN_ROOT").is(1, &["invalid UTF-8"]);
    with("doctor onednn", "ONEDNN_ROOT")
        .is(1, &["can't be passed on to the build: it isn't UTF-8"]);
    let mut asked = mlfind(&machine, "flags onednn --cflags", &[("PYTHON_EXECUTABLE", "python")]);
    assert!(asked.env("ODD", &odd).output().unwrap().stdout.ends_with(b"/caf\xe9/include\n"));
}

#[test]
fn a_path_with_a_line_break_gives_no_flags() {
    let machine = Machine::new();
    machine.install("a\n-lb", "3.2.0");
    let ran = run(&machine, "flags onednn", &[("ONEDNN_ROOT", "a\n-lb")]);
    ran.is(1, &["line break"]);
    assert_eq!(ran.out, "");
}

#[test]
fn headers_with_a_byte_order_mark_and_crlf_are_read() {
    let (machine, header) = (Machine::new(), "sdk/include/oneapi/dnnl/dnnl_version.h");
    let text = fs::read_to_string(machine.install("sdk", "3.2.7").path(header)).unwrap();
    machine.file(header, format!("\u{feff}{}", text.replace('\n', "\r\n")));
    run(&machine, "find onednn", ROOT).is(0, &["oneDNN 3.2.7"]);
}

#[test]
fn a_huge_header_or_library_is_not_read_whole() {
    let machine = Machine::new();
    machine.install("sdk", "3.2.7");
    for file in ["sdk/include/oneapi/dnnl/dnnl_version.h", "sdk/lib/libdnnl.so.3.2"] {
        let file = fs::File::options().write(true).open(machine.path(file)).unwrap();
        file.set_len(1 << 40).unwrap();
    }
    run(&machine, "find onednn", ROOT).is(0, &["oneDNN 3.2\n"]);
}

#[test]
fn a_partial_install_says_which_part_is_missing() {
    let machine = Machine::new();
    machine.headers("sdk/include", "3.2.0").install("usr", "2.6.3");
    run(&machine, "find onednn", ROOT).is(1, &["no libdnnl.so"]);
    machine.link("sdk/lib", "gone");
    run(&machine, "find onednn", ROOT).is(1, &["no libdnnl.so"]);
    machine.library("other/lib", "3.2");
    let ran = run(&machine, "flags onednn", &[("ONEDNN_ROOT", "other")]);
    ran.is(1, &["no oneapi/dnnl/dnnl.h"]);
}

#[test]
fn an_interpreter_that_hangs_is_given_up_and_named() {
    let machine = Machine::new();
    machine.program("python", "exec /bin/sleep 600");
    let ran = run(&machine, "find onednn", &[("PYTHON_EXECUTABLE", "python")]);
    ran.is(
        1,
        &["python (PYTHON_EXECUTABLE): didn't tell its package folders: it gave no answer in 10 s"],
    );
}

#[test]
fn ten_thousand_packages_and_folders_are_searched_and_the_message_stays_short() {
    let (machine, packages) = (Machine::new(), "venv/lib/python3.12/site-packages");
    for at in 0..10_000 {
        fs::create_dir_all(machine.path(format!("{packages}/package{at}-1.0.dist-info"))).unwrap();
        machine.file(format!("opt/onednn{at}/lib/libdnnl.so"), "");
    }
    let file = "tensorrt_libs/libnvinfer.so.10";
    machine.file(format!("{packages}/{file}"), elf(X86_64, "libnvinfer.so.10", &[], &[]));
    machine.file(
        format!("{packages}/tensorrt_cu13_libs-10.14.1.48.dist-info/RECORD"),
        format!("{file},,"),
    );
    run(&machine, "find tensorrt", &[("VIRTUAL_ENV", "venv")]).is(0, &["TensorRT 10.14.1.48"]);
    let ran = run(&machine, "find onednn", &[]);
    ran.is(1, &["it is empty", " more\n"]);
    assert!(ran.err.lines().count() < 60);
}

#[test]
fn a_broken_copy_that_comes_first_is_not_passed_over_silently() {
    let machine = Machine::new();
    machine
        .install("usr", "2.6.3")
        .file("empty/lib/libdnnl.so.3", "")
        .headers("part/include", "3.2.0");
    for (venv, cause) in [("empty", "it is empty"), ("part", "has the headers, and no libdnnl.so")]
    {
        for words in ["find onednn", "flags onednn"] {
            let ran = run(&machine, words, &[("VIRTUAL_ENV", venv)]);
            ran.is(0, &["libdnnl.so.2", &format!("warning: passed over {venv}"), cause]);
        }
    }
}

#[test]
fn a_library_without_its_sonames_link_is_found_and_gives_no_flags() {
    let machine = Machine::new();
    fs::remove_file(machine.install("sdk", "3.2.0").path("sdk/lib/libdnnl.so.3")).unwrap();
    run(&machine, "find onednn", ROOT).is(0, &["libdnnl.so.3.2"]);
    run(&machine, "flags onednn", ROOT)
        .is(1, &["asks for libdnnl.so.3, which isn't there", "ln -sf "]);
}

#[test]
fn a_link_out_of_the_system_root_is_not_followed_to_the_hosts_copy() {
    let (machine, host) = (Machine::new(), Machine::new());
    let copy = host.library("lib", "2.6").path("lib/libdnnl.so.2");
    machine.file("usr/lib/other", "").link("usr/lib/libdnnl.so.2", copy.to_str().unwrap());
    run(&machine, "find onednn", &[]).is(1, &["leads out of the system root"]);
}

#[test]
fn an_interpreter_in_a_linked_bin_has_its_prefixs_headers() {
    let machine = Machine::new();
    machine
        .install("usr", "2.6.3")
        .file("usr/bin/python3", "")
        .link("bin", "usr/bin")
        .link("lib", "usr/lib");
    run(&machine, "find onednn", &[("PYTHON_EXECUTABLE", "bin/python3")]).is(0, &["oneDNN 2.6.3"]);
}

#[test]
fn find_and_the_doctor_refuse_a_library_whose_dependency_is_cut_short() {
    let machine = Machine::new();
    machine.file("sdk/lib/libdnnl.so.3", elf(X86_64, "libdnnl.so.3", &["libhelper.so.1"], &[]));
    machine.file("listed/libhelper.so.1", &elf(X86_64, "libhelper.so.1", &[], &[])[..100]);
    for words in ["find onednn", "doctor onednn"] {
        let ran = run(&machine, words, &[("VIRTUAL_ENV", "sdk"), ("LD_LIBRARY_PATH", "listed")]);
        ran.is(1, &["its dependency listed/libhelper.so.1: it is cut short"]);
    }
}
