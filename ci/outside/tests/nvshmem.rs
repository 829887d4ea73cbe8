//! nvshmem-sys on real wheels, as a user meets it.

use mlfind_outside::*;

const PACKAGE: &str = "mlfind-nvshmem-sys";
const LOOPBACK: Variables<'static> = &[("NVSHMEM_BOOTSTRAP_UID_SOCK_IFNAME", &"lo")];
const BOOTSTRAPPED: &str = "process 0 of 1";

fn program(options: &str) -> UserCrate {
    UserCrate::new(PACKAGE, options, first_program(include_str!("../../../docs/nvshmem.md")))
}

#[test]
fn a_wheel_with_no_cuda_beside_it_runs_every_way() {
    let (user, venv) = (program(""), sdk("nvshmem-3.4"));
    let variables = [LOOPBACK, &[("VIRTUAL_ENV", &venv)]].concat();
    let expected = ["NVSHMEM 3.4.5, loaded from", BOOTSTRAPPED];
    assert_has(&user.cargo("run", &variables).success(), &expected);
    assert_has(&user.start(LOOPBACK).success(), &expected);
    assert_has(&start(&user.install(&variables), LOOPBACK).success(), &expected);
}

#[test]
fn it_builds_with_no_sdk_and_then_finds_either_wheel_or_says_what_to_install() {
    let user = program(", default-features = false");
    user.cargo("build", &[("MLFIND_SYSROOT", &sdk("empty"))]).success();
    for (venv, version) in [(sdk("nvshmem-3.4"), "3.4.5"), (sdk("default"), "3.9.1")] {
        let printed = user.start(&[LOOPBACK, &[("VIRTUAL_ENV", &venv)]].concat()).success();
        assert_has(&printed, &[version, BOOTSTRAPPED]);
    }
    assert_has(&user.start_on_a_bare_machine().failure(), &["pip install nvidia-nvshmem-cu13"]);
}

#[test]
fn the_link_mode_finds_its_plugins_and_a_dependent_gets_what_kernels_need() {
    let script = r#"fn main() {
        mlfind_core::build::rpath();
        for (list, file) in [("CUDA_INCLUDE", "cuda/std/tuple"), ("INCLUDE", "nvshmem.h")] {
            let list = std::env::var_os(format!("DEP_MLFIND_NVSHMEM_{list}")).unwrap();
            assert!(std::env::split_paths(&list).any(|folder| folder.join(file).is_file()));
        }
        assert!(std::env::var("DEP_MLFIND_NVSHMEM_DEVICE_ARCHIVE").unwrap().ends_with("_device.a"));
    }"#;
    let user = program(", features = [\"link\"]").with_build_script(script);
    user.cargo("build", &[("VIRTUAL_ENV", &sdk("default"))]).success();
    assert_has(&user.start(LOOPBACK).success(), &["3.9.1, linked to", BOOTSTRAPPED]);
}

#[test]
fn a_wheel_that_would_crash_in_init_is_refused() {
    let printed = program("").cargo("run", &[("NVSHMEM_HOME", &sdk("nvshmem-3.1"))]).failure();
    assert_has(&printed, &["can't load its own plugins", "Install 3.2 or newer"]);
}
