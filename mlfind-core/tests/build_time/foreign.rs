//! Other targets: system roots, the host's libraries, and advice that fits.

use std::fs;

use mlfind_core::{
    Environment, Target,
    internal::tensorrt::how_to_get_release,
    sdk::{CUDA, NVSHMEM, ONEDNN, OPENCL, TENSORFLOW, TENSORRT},
    search::Search,
};

use crate::{binaries::*, machine::*};

const JETSON: &str = "aarch64-unknown-linux-gnu";

#[test]
#[cfg(unix)]
fn absolute_links_are_followed_inside_the_system_root() {
    let machine = Machine::new();
    machine.headers("vendor/include", "3.2.0").library("vendor/lib", "3.2");
    for dir in [DEBIAN_LIB, "etc/alternatives"] {
        fs::create_dir_all(machine.path(dir)).unwrap();
    }
    machine.link("etc/alternatives/dnnl", "../../../../../../vendor/lib/libdnnl.so.3");
    machine.link(&format!("{DEBIAN_LIB}/libdnnl.so.3"), "/etc/alternatives/dnnl");
    machine.link("usr/include", "/vendor/include").link("usr/local", "/usr/local");
    let install = find(&machine.env(&[])).unwrap();
    assert_eq!(machine.describe(&install), "3.2.0 vendor/lib/libdnnl.so.3.2 (system folder)");
    assert_eq!(install.include_dirs(), [machine.path("vendor/include")]);
}

/// A Mach-O library with an `LC_BUILD_VERSION` for this platform.
fn dylib(platform: u32) -> Vec<u8> {
    [0xfeed_facf, 0x0100_000c, 0, 6, 1, 24, 0, 0, 0x32, 24, platform, 0, 0, 0]
        .map(u32::to_le_bytes)
        .concat()
}

#[test]
fn an_ios_build_never_takes_a_library_for_macos() {
    let (host, root) = (Machine::new(), Machine::new());
    host.file("conda/lib/libdnnl.3.dylib", dylib(1)).file("ios/lib/libdnnl.3.dylib", dylib(2));
    host.file("old/lib/libdnnl.3.dylib", mach_o_arm64());
    let env = |triple, name, path| {
        Environment::empty(Target::new(MAC))
            .with_target(Target::new(triple))
            .with_var(name, host.path(path))
    };
    assert!(find(&env(MAC, "CONDA_PREFIX", "conda")).is_ok());
    assert!(find(&env("aarch64-apple-ios", "ONEDNN_ROOT", "ios")).is_ok());
    assert!(find(&env("aarch64-apple-ios-sim", "ONEDNN_ROOT", "ios")).is_err());
    for triple in ["aarch64-apple-ios", "aarch64-apple-ios-sim", "aarch64-apple-tvos"] {
        assert!(find(&env(triple, "CONDA_PREFIX", "old")).is_err());
        assert!(find(&env(triple, "CONDA_PREFIX", "old").with_sysroot(root.path(""))).is_err());
        assert!(find(&env(triple, "MLFIND_PATH", "conda")).is_err());
        let reason = refusal(&env(triple, "ONEDNN_ROOT", "conda")).to_string();
        assert_eq!(reason, format!("is built for darwin, and the target is {triple}"));
    }
}

#[test]
fn a_library_for_another_c_library_is_refused() {
    for (needed, triple) in [
        ("libc.so.6", "x86_64-unknown-freebsd"),
        ("libc.so.6", "x86_64-linux-android"),
        ("libc.so.6", "x86_64-unknown-linux-ohos"),
        ("libc.musl-x86_64.so.1", LINUX),
    ] {
        let machine = Machine::new();
        machine.file("sdk/lib/libdnnl.so", elf(X86_64, "libdnnl.so", &[needed], &[]));
        let env = machine.env(&[("ONEDNN_ROOT", "sdk")]).with_target(Target::new(triple));
        assert!(refusal(&env).to_string().starts_with("is built for "), "{triple}");
    }
}

#[test]
fn no_package_is_advised_that_does_not_exist_for_the_target() {
    let machine = Machine::new();
    for sdk in [&CUDA, &NVSHMEM, &ONEDNN, &OPENCL, &TENSORFLOW, &TENSORRT] {
        for (triple, wrong) in [
            ("x86_64-unknown-linux-musl", &["pip install", "conda install", "apt install"][..]),
            (
                "aarch64-apple-ios",
                &["pip install", "conda install", "brew install", "xcode-select"],
            ),
            ("s390x-unknown-linux-gnu", &["pip install"]),
        ] {
            let message =
                Search::new(sdk).find(&machine.env_of(triple, &[])).unwrap_err().to_string();
            assert!(!wrong.iter().any(|it| message.contains(it)), "{triple}: {message}");
        }
    }
}

#[test]
fn a_jetson_whose_jetpack_has_only_tensorrt_8_is_told_to_upgrade() {
    for (release, revision, has_10) in
        [(35, "4.1", false), (36, "3.0", false), (36, "4.0", true), (38, "2.1", true)]
    {
        let machine = Machine::new();
        machine.file(
            "etc/nv_tegra_release",
            format!("# R{release} (release), REVISION: {revision}, GCID: 1\n"),
        );
        let message =
            Search::new(&TENSORRT).find(&machine.env_of(JETSON, &[])).unwrap_err().to_string();
        assert_eq!(
            [message.contains("apt install"), !message.contains("JetPack 6.1")],
            [has_10; 2],
            "{message}"
        );
    }
}

#[test]
fn a_pip_range_is_advised_only_where_a_wheel_is_in_it() {
    for (triple, bindings, expected) in [
        (LINUX, "1.2.0", None),
        (LINUX, "1.4.0", Some("\"tensorrt-rtx-cu12-libs>=1.3,<1.5\"   # cu13 for CUDA 13")),
        (LINUX, "1.6.0", Some("\"tensorrt-rtx-cu12-libs>=1.5,<1.8\"   # cu13 for CUDA 13")),
        (LINUX, "10.8.0", Some("\"tensorrt-cu12-libs>=10.0,<11\"   # cu13 for CUDA 13")),
        (LINUX, "11.6.0", Some("\"tensorrt-cu12-libs>=11.6,<12\"   # cu13 for CUDA 13")),
        (JETSON, "10.3.0", None),
        ("x86_64-unknown-linux-musl", "10.3.0", None),
    ] {
        let advice = how_to_get_release(
            bindings.parse().unwrap(),
            None,
            &Machine::new().env_of(triple, &[]),
        );
        assert_eq!(advice.split_once("pip install ").map(|it| it.1), expected, "{advice}");
    }
}
