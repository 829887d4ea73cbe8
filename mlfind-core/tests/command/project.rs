//! The command inside a Cargo project.

use std::{path::Path, process::Command};

use crate::{Ran, doctor::onednn_at, machine::*, mlfind};

fn project(dependency: &str) -> Machine {
    let machine = Machine::new();
    machine.file("app/Cargo.toml", "[workspace]\nmembers = [\"member\"]\n");
    machine.file("app/member/Cargo.toml", format!("[dependencies]\n{dependency}\n"));
    onednn_at(&machine, "app/.venv", "return 0;", &[]);
    machine
}

fn in_member(machine: &Machine, words: &str, variables: &[(&str, &str)]) -> Ran {
    Ran::of(machine, mlfind(machine, words, variables).current_dir(machine.path("app/member")))
}

#[test]
fn a_member_sees_the_workspaces_environment_and_both_answers_are_shown() {
    let machine = project("");
    let ran = in_member(&machine, "doctor onednn", &[]);
    ran.is(
        0,
        &["the project's environment  app/.venv/lib/libdnnl.so.3", "path, finds none that fits"],
    );

    machine.install("usr", "3.1.0");
    let ran = in_member(&machine, "doctor onednn --json", &[]);
    ran.is(0, &["a shipped program", "loads usr/lib/libdnnl.so.3 (system folder)"]);
    assert_eq!(ran.json()["sdks"][0]["shipped"], "usr/lib/libdnnl.so.3");
    assert_eq!(ran.json()["project"]["found"], "app");

    let ran = in_member(&machine, "doctor onednn", &[("VIRTUAL_ENV", "app/.venv")]);
    assert!(!ran.out.contains("shipped"), "{}", ran.out);
}

#[test]
fn cargos_env_table_counts_as_it_does_for_a_build() {
    let machine = project("");
    machine.install("app/vendor", "3.5.0").install("other", "3.9.0");
    for (force, version) in [(false, "oneDNN 3.9.0"), (true, "oneDNN 3.5.0")] {
        let table = format!(
            "[env]\nONEDNN_ROOT = {{ value = \"vendor\", relative = true, force = {force} }}"
        );
        machine.file("app/.cargo/config.toml", table);
        in_member(&machine, "find onednn", &[]).is(0, &["oneDNN 3.5.0"]);
        in_member(&machine, "find onednn", &[("ONEDNN_ROOT", "other")]).is(0, &[version]);
    }
    // The child that loads the library gets the table too. This library holds no code.
    in_member(&machine, "doctor onednn", &[]).is(1, &["app/vendor/lib/libdnnl.so.3 (ONEDNN_ROOT)"]);
    machine.file("app/.cargo/config.toml", "[env");
    in_member(&machine, "doctor onednn", &[]).is(1, &["Cargo's settings can't be read"]);
}

#[test]
fn the_dependencys_features_and_the_configured_target_count() {
    let machine = project("dnnl = { package = \"mlfind-onednn-sys\", features = [\"link\"] }");
    assert_eq!(in_member(&machine, "doctor onednn --json", &[]).json()["sdks"][0]["link"], "link");
    machine.file("app/.cargo/config.toml", "build.target = \"aarch64-unknown-linux-gnu\"");
    in_member(&machine, "find onednn", &[]).is(1, &["the target is aarch64-unknown-linux-gnu"]);
}

#[test]
fn with_the_target_folder_elsewhere_the_advised_line_brings_the_environment_back() {
    let (machine, elsewhere) = (project(""), [("CARGO_TARGET_DIR", "cache")]);
    let ran = in_member(&machine, "doctor onednn", &elsewhere);
    ran.is(
        1,
        &[
            "it is not installed",
            "builds don't see app/.venv",
            "Add this to app/.cargo/config.toml",
        ],
    );
    machine.file("app/.cargo/config.toml", &ran.out[ran.out.find("[env]").unwrap()..]);
    let ran = in_member(&machine, "doctor onednn", &elsewhere);
    ran.is(0, &["yes: created a CPU engine"]);
    assert!(!ran.out.contains("builds don't see"), "{}", ran.out);
}

#[test]
fn a_build_that_took_another_install_is_pointed_out() {
    let machine = project("");
    let output = |version, dir| {
        let dir = machine.path(dir).display().to_string();
        format!(
            "cargo::metadata=found=true\ncargo::metadata=version={version}\ncargo::metadata=lib_dir={dir}\n"
        )
    };
    machine
        .file("app/target/debug/build/mlfind-onednn-sys-01/output", output("3", "app/.venv/lib"));
    machine
        .file("app/target/release/build/mlfind-onednn-sys-02/output", output("2.6.3", "usr/lib"));
    let ran = in_member(&machine, "doctor onednn", &[]);
    ran.is(0, &["it took 2.6.3 in usr/lib", "cargo clean -p mlfind-onednn-sys --release\n"]);
    assert_eq!(ran.out.matches("out of date").count(), 1);
}

#[test]
fn a_members_own_environment_gets_a_line_that_brings_it_into_the_build() {
    let machine = project("");
    onednn_at(&machine, "app/member/.venv", "return 0;", &[]);
    let ran = in_member(&machine, "doctor onednn", &[]);
    ran.is(0, &["builds don't see app/member/.venv", "one member of the workspace"]);
    machine.file("app/.cargo/config.toml", &ran.out[ran.out.find("[env]").unwrap()..]);
    in_member(&machine, "find onednn", &[]).is(0, &["app/member/.venv/lib/libdnnl.so.3"]);
}

#[test]
fn a_feature_that_another_crate_turns_on_counts_once_cargo_has_resolved_it() {
    let machine = project("");
    let dependency = |name| format!("[target.'cfg(unix)'.dependencies]\n{name}");
    for (dir, name, rest) in [
        ("member", "app", dependency("wrapper.path = '../wrapper'")),
        (
            "wrapper",
            "wrapper",
            dependency("mlfind-onednn-sys = { path = '../sys', features = ['link'] }"),
        ),
        ("sys", "mlfind-onednn-sys", "[features]\nlink = []".to_owned()),
    ] {
        machine
            .file(format!("app/{dir}/Cargo.toml"), format!("[package]\nname = '{name}'\n{rest}"));
        machine.file(format!("app/{dir}/src/lib.rs"), "");
    }
    let link = || {
        let mut doctor = mlfind(&machine, "doctor onednn --json", &[]);
        let rustc = Path::new(env!("CARGO")).with_file_name("rustc");
        doctor
            .env("CARGO", env!("CARGO"))
            .env("RUSTC", rustc)
            .current_dir(machine.path("app/member"));
        Ran::of(&machine, &mut doctor).json()["sdks"][0]["link"].clone()
    };
    assert_eq!(link(), "load");
    assert!(!machine.path("app/Cargo.lock").exists());
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["generate-lockfile", "--offline"]).current_dir(machine.path("app"));
    assert!(cargo.output().unwrap().status.success());
    assert_eq!(link(), "link");
}
