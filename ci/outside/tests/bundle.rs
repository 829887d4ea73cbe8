//! `mlfind bundle` on real installs. Each program runs on a machine that has only the C library.

#[path = "from_source/mock.rs"]
#[allow(dead_code)]
mod mock;

use std::{fs, path::Path, process::Command};

use mlfind_outside::*;

const ONEDNN: &str = include_str!("../../../examples/examples/dnnl_cpu_engine.rs");
const ONEDNN_NUMBERS: &str = "all 672 values match";
const TENSORFLOW: &str = include_str!("../../../docs/tensorflow.md");
const TENSORFLOW_NUMBERS: &str = "[7.0, 10.0, 15.0, 22.0]";
const PROGRAM: &str = "/opt/app/program";
const LOADING: &str = ", default-features = false, features = [\"dynamic-loading\"]";

/// Runs the command in the crate's folder.
fn mlfind(user: &UserCrate, words: &str, variables: Variables<'_>) -> Outcome {
    let mut command = Command::new(command());
    command.args(words.split(' ')).current_dir(user.path("")).env_clear();
    Outcome::of(command.envs(variables.iter().map(|(name, value)| (name, value.as_ref()))))
}

/// Builds the program, bundles `sdks` into `dist/lib`, and moves `dist` to
/// `/opt/app` on a bare machine.
fn ship(user: &UserCrate, sdks: &str, variables: Variables<'_>) -> BareMachine {
    user.cargo("build", variables).success();
    let machine = BareMachine::new(user.path("machine"), &user.program());
    machine.add_program(&user.program(), "dist/program");
    let printed =
        mlfind(user, &format!("bundle {sdks} --to machine/dist/lib"), variables).success();
    assert!(!printed.contains("a build links"), "{printed}");

    fs::create_dir(machine.path("opt")).unwrap();
    fs::rename(machine.path("dist"), machine.path("opt/app")).unwrap();
    machine
}

#[track_caller]
fn assert_runs(machine: &BareMachine, variables: &[&str], expected: &[&str]) {
    let printed = machine.start(PROGRAM, variables).success();
    assert_has(&printed, &["loaded from /opt/app/lib/"]);
    assert_has(&printed, expected);
}

fn has_text(path: &Path, part: &str) -> bool {
    fs::read_to_string(path).unwrap().contains(part)
}

#[test]
fn onednn_runs_from_a_wheel_from_conda_and_from_debian() {
    let (venv, conda) = (sdk("default"), sdk("onednn-conda"));
    let installs: [(Variables<'_>, _, _); 3] = [
        (&[("VIRTUAL_ENV", &venv)], "oneDNN 3.2.0", "onednn_cpu_gomp/LICENSE"),
        (&[("CONDA_PREFIX", &conda)], "oneDNN 3.13.4", "onednn/LICENSE"),
        (&[], "oneDNN 2.", "libdnnl2/Apache-2.0"),
    ];
    for (variables, version, license) in installs {
        let user = UserCrate::new("mlfind-onednn-sys", LOADING, ONEDNN);
        let machine = ship(&user, "onednn", variables);
        assert_runs(&machine, &[], &[version, ONEDNN_NUMBERS]);
        let checked = mlfind(&user, "doctor --bundle machine/opt/app", &[]).success();
        assert_has(&checked, &["yes: created a CPU engine", "glibc 2."]);
        assert!(has_text(&machine.path("opt/app/lib/licenses").join(license), "Apache License"));
    }
}

#[test]
fn a_default_build_on_debians_onednn_is_told_to_load_and_then_runs_beside_it() {
    let user = UserCrate::new("mlfind-onednn-sys", ", default-features = false", ONEDNN);
    user.cargo("build", &[]).success();
    let machine = BareMachine::new(user.path("machine"), &user.program());
    machine.add_program(&user.program(), "app/program");
    let advice = "cargo add mlfind-onednn-sys --features dynamic-loading";
    assert_has(&mlfind(&user, "bundle onednn --to machine/app", &[]).success(), &[advice]);
    assert_has(&mlfind(&user, "doctor --bundle machine/app", &[]).failure(), &[advice]);
    assert_has(&machine.start("/app/program", &[]).failure(), &["libdnnl.so.2"]);

    user.cargo(advice.strip_prefix("cargo ").unwrap(), &[]).success();
    user.cargo("build", &[]).success();
    machine.add_program(&user.program(), "app/program");
    let printed = machine.start("/app/program", &[]).success();
    assert_has(&printed, &["loaded from /app/libdnnl.so.2", ONEDNN_NUMBERS]);
}

#[test]
fn tensorflows_wheel_runs_beside_condas_onednn_which_needs_a_newer_cpp_library() {
    let main = "mod onednn; mod tensorflow;
        fn main() -> std::process::ExitCode { tensorflow::main().unwrap(); onednn::main() }";
    let user = UserCrate::new("mlfind-tensorflow-sys", LOADING, main)
        .with_dependency(&dependency("mlfind-onednn-sys", LOADING));
    for (module, code) in [("onednn", ONEDNN), ("tensorflow", first_program(TENSORFLOW))] {
        let code = code.replace("\nfn main", "\npub fn main");
        fs::write(user.path(&format!("src/{module}.rs")), code).unwrap();
    }
    let conda = sdk("onednn-conda");
    let variables: Variables<'_> = &[("VIRTUAL_ENV", &sdk("default")), ("ONEDNN_ROOT", &conda)];
    let machine = ship(&user, "tensorflow onednn", variables);
    machine.add_kernel_files(PROGRAM);
    assert_runs(&machine, &[], &[TENSORFLOW_NUMBERS, ONEDNN_NUMBERS]);
    let checked = mlfind(&user, "doctor --bundle machine/opt/app", &[]).success();
    assert_has(&checked, &["yes: created a CPU engine", "yes: created an eager context"]);
    let cpp_library = |prefix: &Path| fs::read(prefix.join("lib/libstdc++.so.6")).unwrap();
    assert!(cpp_library(&machine.path("opt/app")) == cpp_library(&conda));
}

#[test]
fn tensorflows_gigabyte_is_copied_in_little_memory() {
    let (folder, mut shell) = (tempfile::tempdir().unwrap(), Command::new("/bin/sh"));
    // This limits the address space, and so also any file that is mapped.
    shell.args(["-c", "ulimit -v 29000 && exec \"$0\" bundle tensorflow --to ."]).arg(command());
    Outcome::of(shell.current_dir(&folder).env_clear().env("VIRTUAL_ENV", sdk("default")))
        .success();
    assert!(folder.path().join("libtensorflow_cc.so.2").metadata().unwrap().len() > 700 << 20);
}

#[test]
fn tensorrt_rtx_builds_a_plan_and_has_its_parser() {
    let manual = first_program(include_str!("../../../docs/tensorrt.md"));
    let plan = r#"INetworkDefinition_markOutput(network, output);
        let plan = IBuilder_buildSerializedNetwork(builder, network, IBuilder_createBuilderConfig(builder));
        let bytes = std::slice::from_raw_parts(IHostMemory_data(plan).cast::<u8>(), IHostMemory_size(plan));
        println!("the plan names the input: {}", bytes.windows(5).any(|it| it == b"image"));
        println!("parser: {}", !createParser(network, logger).is_null());"#;
    let main = manual
        .replace("INetworkDefinition_delete(network);\n        IBuilder_delete(builder);", plan);
    let user = UserCrate::new("mlfind-tensorrt-sys", LOADING, &main);
    let machine = ship(&user, "tensorrt", &[("VIRTUAL_ENV", &sdk("tensorrt-rtx"))]);
    assert_runs(
        &machine,
        &[],
        &["Some([1, 3, 8, 8])", "the plan names the input: true", "parser: true"],
    );
}

#[test]
fn nvshmem_bootstraps_through_its_plugin() {
    for (venv, version) in [("default", "3.9.1"), ("nvshmem-3.4", "3.4.5")] {
        let main = first_program(include_str!("../../../docs/nvshmem.md"));
        let user = UserCrate::new("mlfind-nvshmem-sys", LOADING, main);
        let machine = ship(&user, "nvshmem", &[("VIRTUAL_ENV", &sdk(venv))]);
        let loopback = ["NVSHMEM_BOOTSTRAP_UID_SOCK_IFNAME=lo"];
        assert_runs(&machine, &loopback, &[version, "process 0 of 1"]);
        assert_has(&mlfind(&user, "doctor --bundle machine/opt/app", &[]).success(), &["only for"]);
    }
}

#[test]
fn the_library_of_a_source_build_is_found_in_the_projects_target_folder() {
    let main = "fn main() { println!(\"{}\", onednn_sys::load().unwrap()) }";
    let options = ", default-features = false, features = [\"build-from-source\"]";
    let user = UserCrate::new("mlfind-onednn-sys", options, main);
    let variables: Variables<'_> = &[
        ("ONEDNN_SOURCE_DIR", &mock::source(&user)),
        ("CMAKE", &sdk("cmake").join("bin/cmake")),
        ("CARGO_TARGET_DIR", &user.in_target("")),
    ];
    assert_runs(&ship(&user, "onednn", variables), &[], &["oneDNN 3.9.0"]);
}

#[cfg(feature = "slow")]
#[test]
fn a_bundle_for_aarch64_computes_under_qemu() {
    const TARGET: &str = "aarch64-unknown-linux-gnu";
    let user = UserCrate::new("mlfind-tensorflow-sys", LOADING, first_program(TENSORFLOW));
    let variables: Variables<'_> = &[
        ("RUSTC", &sdk("cross-rust").join("bin/rustc")),
        ("CARGO_TARGET_DIR", &in_checkout("target/cross/outside")),
        ("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", &"aarch64-linux-gnu-gcc"),
        ("TENSORFLOW_ROOT", &sdk("tensorflow-aarch64")),
    ];
    user.cargo(&format!("build --target {TARGET}"), variables).success();
    let bundle = format!("bundle tensorflow --to dist --target {TARGET}");
    assert_has(&mlfind(&user, &bundle, variables).success(), &["copy     libstdc++.so.6"]);
    let program = user.in_target(TARGET).join("debug").join(user.name());
    fs::copy(program, user.path("dist/program")).unwrap();

    let mut qemu = Command::new("/usr/bin/qemu-aarch64-static");
    qemu.args(["-L", "/usr/aarch64-linux-gnu"]).arg(user.path("dist/program")).env_clear();
    assert_has(&Outcome::of(&mut qemu).success(), &["beside the program", TENSORFLOW_NUMBERS]);
}

#[cfg(feature = "slow")]
#[test]
fn condas_tensorflow_runs_with_its_hundred_dependencies() {
    let user = UserCrate::new("mlfind-tensorflow-sys", LOADING, first_program(TENSORFLOW));
    let machine = ship(&user, "tensorflow", &[("CONDA_PREFIX", &sdk("tensorflow-conda"))]);
    machine.add_kernel_files(PROGRAM);
    assert_runs(&machine, &[], &["2.19.1", TENSORFLOW_NUMBERS]);
}
