//! nvshmem-sys on real wheels, as a user meets it.

use std::{fs, process::Command};

use mlfind_core::{
    Environment,
    sdk::{CUDA, NVSHMEM},
    search::Search,
};
use mlfind_outside::*;

const PACKAGE: &str = "mlfind-nvshmem-sys";
const KERNELS: &str = include_str!("../../../docs/nvshmem-kernels.md");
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

    // The program has 3.9's team constants, which name a user's teams in this library.
    let older =
        Search::new(&NVSHMEM).root(sdk("nvshmem-3.4")).find(&Environment::current()).unwrap();
    let printed = user.start(&[LOOPBACK, &[("LD_PRELOAD", &older.path())]].concat()).success();
    assert_has(&printed, &["team constants that NVSHMEM 3.4.5 doesn't predefine", "status 3"]);
}

#[test]
fn a_wheel_that_would_crash_in_init_is_refused() {
    let printed = program("").cargo("run", &[("NVSHMEM_HOME", &sdk("nvshmem-3.1"))]).failure();
    assert_has(&printed, &["can't load its own plugins", "Install 3.2 or newer"]);
}

/// The manual's package, with a header that its kernel includes.
fn with_kernel() -> UserCrate {
    let user =
        UserCrate::new(PACKAGE, ", default-features = false", first_block(KERNELS, "rust,ignore"))
            .with_core_features(first_program(KERNELS), &["kernels"]);
    fs::create_dir(user.path("kernels")).unwrap();
    let source = format!("#include \"shift.cuh\"\n{}", first_block(KERNELS, "cuda"));
    fs::write(user.path("kernels/shift.cu"), source).unwrap();
    fs::write(user.path("kernels/shift.cuh"), "").unwrap();
    user
}

fn build_kernel(user: &UserCrate, nvshmem: &str) -> Outcome {
    let variables: Variables<'_> = &[
        ("VIRTUAL_ENV", &sdk(nvshmem)),
        ("MLFIND_PATH", &sdk("cuda")),
        ("NVSHMEM_CUDA_ARCHS", &"90"),
    ];
    user.cargo("build", variables)
}

#[test]
fn a_kernel_is_built_once_and_again_after_an_edit_and_an_older_library_is_named() {
    let user = with_kernel();
    let without_nvcc: Variables<'_> =
        &[("VIRTUAL_ENV", &sdk("default")), ("MLFIND_SYSROOT", &sdk("empty"))];
    let advice = ["has no bin/nvcc", "pip install 'cuda-toolkit[nvcc,cudart,cccl]==13.5.*'"];
    assert_has(&user.cargo("build", without_nvcc).failure(), &advice);

    build_kernel(&user, "default").success();
    assert!(!build_kernel(&user, "default").success().contains("Compiling"));
    let older = user.start(&[("NVSHMEM_HOME", &sdk("nvshmem-3.4"))]).failure();
    assert_has(&older, &["shift was built with NVSHMEM 3.9.1, and NVSHMEM 3.4.5 refuses it"]);
    let no_gpu = user.start(&[LOOPBACK, &[("CUDA_VISIBLE_DEVICES", &"")]].concat()).failure();
    assert_has(&no_gpu, &["shift can't be loaded: NVSHMEM is not initialised"]);

    fs::write(user.path("kernels/shift.cuh"), "#error first\n#error second").unwrap();
    let printed = build_kernel(&user, "default").failure();
    assert_has(&printed, &["can't build the module shift", "#error first", "#error second"]);
}

/// This checks the calls against the steps of NVSHMEM's own launch. No kernel runs.
#[test]
fn with_pytorchs_release_the_program_selects_the_gpu_and_launches_through_the_driver() {
    let (user, folder) = (with_kernel(), tempfile::tempdir().unwrap());
    build_kernel(&user, "nvshmem-3.4").success();
    let cuda = Search::new(&CUDA).root(sdk("cuda"));
    let cuda = cuda.find(&Environment::current()).unwrap();
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-I"]).arg(&cuda.include_dirs()[0]);
    compiler.arg(in_checkout("ci/outside/tests/nvshmem/stand_in.c"));
    Outcome::of(compiler.arg("-o").arg(folder.path().join("libnvshmem_host.so.3"))).success();
    std::os::unix::fs::symlink("libnvshmem_host.so.3", folder.path().join("libcuda.so.1")).unwrap();
    let start = |setting: &str| {
        let folder = &folder.path();
        user.start(&[("NVSHMEM_LIB_DIR", folder), ("LD_LIBRARY_PATH", folder), (setting, &"0")])
    };

    let calls = [
        "select primary",
        "register module",
        "record begin on default",
        "urgent awaits begin",
        "launch cooperatively shift 111 111 0 on urgent",
        "record end on urgent",
        "default awaits end",
        "synchronize urgent",
        "unregister module",
        "unload module",
        "destroy urgent",
        "destroy begin",
        "destroy end",
        "received 42",
        "finalize",
    ];
    assert_eq!(start("NOTHING").success().lines().collect::<Vec<_>>(), calls);
    assert_has(&start("COOPERATIVE").success(), &["launch shift 111 111 0 on urgent"]);
    let advice = ["which is sm_121: it was built for sm_90", "NVSHMEM_CUDA_ARCHS=121"];
    assert_has(&start("HAS_CODE").failure(), &advice);
    assert_has(&start("HAS_KERNEL").failure(), &["has no kernel \"shift\"", "unload module"]);
    let printed = start("BLOCKS").failure();
    assert!(
        printed.contains("no block of this size fits") && !printed.contains("launch"),
        "{printed}"
    );
}
