//! A program for aarch64 Linux, built here and run under qemu on a real SDK.

use std::{env, process::Command};

use mlfind_outside::*;

const TARGET: &str = "aarch64-unknown-linux-gnu";

#[test]
fn a_cross_built_program_computes_with_the_targets_tensorflow_and_refuses_the_hosts() {
    let main = first_program(include_str!("../../../docs/tensorflow.md"));
    let user = UserCrate::new("mlfind-tensorflow-sys", "", main);
    let (rust, wheel) = (sdk("cross-rust").join("bin"), sdk("tensorflow-aarch64"));
    let path = format!("{}:{}", rust.display(), env::var("PATH").unwrap());
    let folder = in_checkout("target/cross/outside");
    let variables: Variables<'_> = &[
        ("PATH", &path),
        ("RUSTC", &rust.join("rustc")),
        ("CARGO_TARGET_DIR", &folder),
        ("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", &"aarch64-linux-gnu-gcc"),
        ("TENSORFLOW_ROOT", &sdk("default")),
    ];
    let build = |more: Variables<'_>| {
        user.cargo(&format!("build --target {TARGET}"), &[variables, more].concat())
    };
    assert_has(&build(&[]).failure(), &["is built for elf on x86_64"]);
    build(&[("AARCH64_UNKNOWN_LINUX_GNU_TENSORFLOW_ROOT", &wheel)]).success();

    let mut qemu = Command::new("qemu-aarch64-static");
    qemu.args(["-L", "/usr/aarch64-linux-gnu"])
        .arg(folder.join(TARGET).join("debug").join(user.name()));
    let printed =
        Outcome::of(qemu.env_remove("MLFIND_PATH").env("TENSORFLOW_ROOT", &wheel)).success();
    assert_has(&printed, &["TensorFlow 2.21.0", "[7.0, 10.0, 15.0, 22.0]"]);
}
