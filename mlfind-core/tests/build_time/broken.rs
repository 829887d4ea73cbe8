//! Installs that aren't what they seem.

use std::process::Command;

use mlfind_core::{Reason, Target};

use crate::{binaries::*, machine::*};

fn refusal_of(file: &str, contents: &[u8]) -> String {
    let machine = Machine::new();
    machine.file(format!("sdk/lib/{file}"), contents);
    refusal(&machine.env(&[("ONEDNN_ROOT", "sdk")])).to_string()
}

#[test]
fn a_file_that_is_not_what_its_name_says_is_refused_with_the_cause() {
    let whole = elf(X86_64, "libdnnl.so.3", &[], &[]);
    let arm = elf(AARCH64, "libdnnl.so.3", &[], &[]);
    let foreign = "is built for elf on aarch64, and the target is x86_64-unknown-linux-gnu";
    for (file, contents, cause) in [
        ("libdnnl.so.3", &b""[..], "can't be used: it is empty"),
        ("libdnnl.so.3", b"version https://git-lfs", "can't be used: it is not a library"),
        ("libdnnl.so.3", &whole[..100], "can't be used: it is cut short or damaged"),
        ("libdnnl.so.3", &arm, foreign),
        (
            "libdnnl.so.3",
            &pe_x86_64(),
            "is built for pe on x86_64, and the target is x86_64-unknown-linux-gnu",
        ),
        ("libdnnl.a", b"text", "can't be used: it is not a self-contained `ar` archive"),
        ("libdnnl.a", &archive(&["f"], &whole)[..200], "can't be used: it is cut short or damaged"),
        ("libdnnl.a", &archive(&["f"], &arm), foreign),
    ] {
        assert_eq!(refusal_of(file, contents), cause);
    }
}

#[test]
fn random_damage_gives_the_library_or_a_reason_about_its_file() {
    let mut rng = fastrand::Rng::with_seed(7);
    let shared = elf(X86_64, "libdnnl.so.3", &["libm.so.6"], &["f"]);
    for (file, whole) in
        [("sdk/lib/libdnnl.a", archive(&["f"], &shared)), ("sdk/lib/libdnnl.so.3", shared)]
    {
        let machine = Machine::new();
        for _ in 0..DAMAGED_COPIES {
            let mut bytes = whole.clone();
            (0..3).for_each(|_| bytes[rng.usize(..whole.len())] = rng.u8(..));
            bytes.truncate(rng.usize(..2 * whole.len()));
            match find(&machine.file(file, bytes).env(&[("ONEDNN_ROOT", "sdk")])) {
                Ok(install) => assert_eq!(install.libraries()[0].path(), machine.path(file)),
                Err(error) => assert_eq!(error.rejected()[0].path, machine.path(file)),
            }
        }
    }
}

#[test]
#[cfg(unix)]
fn a_pipe_in_the_librarys_place_is_not_opened() {
    let machine = Machine::new();
    machine.file("sdk/lib/other", "");
    assert!(
        Command::new("mkfifo").arg(machine.path("sdk/lib/libdnnl.so")).status().unwrap().success()
    );
    let reason = refusal(&machine.env(&[("ONEDNN_ROOT", "sdk")]));
    assert_eq!(reason.to_string(), "can't be used: it is not a regular file");
}

#[test]
fn a_glibc_library_is_no_use_to_a_musl_target() {
    let machine = Machine::new();
    machine.file("sdk/lib/libdnnl.so.3", elf(X86_64, "libdnnl.so.3", &["libc.so.6"], &[]));
    let env = machine
        .env(&[("ONEDNN_ROOT", "sdk")])
        .with_target(Target::new("x86_64-unknown-linux-musl"));
    assert_eq!(
        refusal(&env).to_string(),
        "is built for glibc, and the target is x86_64-unknown-linux-musl"
    );
}

#[test]
fn headers_left_from_another_release_are_not_paired_with_the_library() {
    let machine = Machine::new();
    machine.headers("venv/include", "2.6.0").library("venv/lib", "3.2").install("usr", "3.1.1");
    let install = find(&machine.env(&[("VIRTUAL_ENV", "venv")])).unwrap();
    assert_eq!(machine.describe(&install), "3.1.1 usr/lib/libdnnl.so.3 (system folder)");
    assert!(matches!(install.passed_over()[0].reason, Reason::MixedVersions { .. }));
}

#[test]
fn version_1_is_found_and_refused() {
    let machine = Machine::new();
    machine.library("sdk/lib", "1.8").file("sdk/include/dnnl.h", "");
    let version = "#define DNNL_VERSION_MAJOR 1\n#define DNNL_VERSION_MINOR 8\n#define DNNL_VERSION_PATCH 1\n";
    machine.file("sdk/include/dnnl_version.h", version);
    let reason = refusal(&machine.env(&[("ONEDNN_ROOT", "sdk")]));
    assert_eq!(reason.to_string(), "is version 1.8.1, and mlfind requires >=2");
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
fn a_copy_that_lacks_a_dependency_loses_to_a_whole_one_unless_that_is_the_driver() {
    for (needed, winner) in [("libmlfind_gone.so.1", "second"), ("libcuda.so.1", "first")] {
        let machine = Machine::new();
        machine.file("first/lib/libdnnl.so.3", elf(X86_64, "libdnnl.so.3", &[needed], &[]));
        machine.install("second", "3.2.0");
        let env = mlfind_core::Environment::empty(Target::host())
            .with_var("MLFIND_PATH", machine.path("first"))
            .with_var("CMAKE_PREFIX_PATH", machine.path("second"));
        let install = find(&env).unwrap();
        assert_eq!(install.root().unwrap(), machine.path(winner));
        assert_eq!(install.substituted().count(), usize::from(winner == "second"));
    }
}
