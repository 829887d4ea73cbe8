//! The oneDNN example on Intel's wheels.

use std::fs;

use mlfind_outside::*;

use crate::{copy_into, foreign::NO_BINDGEN, mlfind, on_z, start, windows_crate};

const PACKAGE: &str = "mlfind-onednn-sys";
const EXAMPLE: &str = include_str!("../../../../examples/examples/dnnl_cpu_engine.rs");
const RIGHT_NUMBERS: &str = "values match plain Rust";

#[test]
fn the_wheel_is_loaded_from_the_active_environment_and_advised_where_there_is_none() {
    let (built, wheel) = (windows_crate(PACKAGE, NO_BINDGEN, EXAMPLE), sdk("windows-onednn"));
    built.cargo("build", &[]).success();
    let found =
        format!(r"oneDNN 3.2.0, loaded from {}\Library\bin\dnnl.dll (VIRTUAL_ENV)", on_z(&wheel));
    assert_has(&start(&built, &[("VIRTUAL_ENV", &wheel)]).success(), &[&found, RIGHT_NUMBERS]);
    assert_has(
        &start(&built, &[]).failure(),
        &["pip install onednn-cpu-vcomp onednn-devel-cpu-vcomp"],
    );
}

#[test]
fn cargo_run_finds_a_linked_dll_and_its_dependencies() {
    let built = windows_crate(PACKAGE, NO_BINDGEN, EXAMPLE);
    for wheel in ["windows-onednn", "windows-onednn-tbb"].map(sdk) {
        let printed =
            built.cargo("run", &[("ONEDNN_ROOT", &wheel), ("ONEDNN_LINK", &"link")]).success();
        assert_has(&printed, &["oneDNN 3.2.0, linked to ", RIGHT_NUMBERS]);
    }
}

/// The DLLs are the wheels', in the folders that oneAPI's installer gives them.
#[test]
fn oneapis_dependencies_load_from_its_other_folders_or_from_path() {
    let built = windows_crate(PACKAGE, NO_BINDGEN, EXAMPLE);
    built.cargo("build", &[]).success();
    let (wheels, root) = (sdk("windows-onednn-tbb").join("Library/bin"), built.user.path("oneAPI"));
    let install =
        |file: &str, part: &str| copy_into(&root.join(part).join("latest/bin"), &wheels.join(file));
    install("dnnl.dll", "dnnl");
    install("libmmd.dll", "compiler");
    install("svml_dispmd.dll", "compiler");
    let tbb = install("tbb12.dll", "tbb");
    let run = |path: &str| start(&built, &[("ONEAPI_ROOT", &root), ("WINEPATH", &path)]);
    assert_has(&run("").success(), &["(ONEAPI_ROOT)", RIGHT_NUMBERS]);

    fs::File::options().write(true).open(&tbb).unwrap().set_len(100_000).unwrap();
    assert_has(&run("").failure(), &[&format!("its dependency {}: it is cut short", on_z(&tbb))]);

    // The program runs in the crate's folder.
    fs::remove_file(tbb).unwrap();
    copy_into(&built.user.path(""), &wheels.join("tbb12.dll"));
    let missing = ["its dependency tbb12.dll is missing", "pip install tbb"];
    assert_has(&run(".").failure(), &missing);
    assert_has(&mlfind("doctor onednn", &[("ONEAPI_ROOT", &root)]).failure(), &missing);
    assert_has(&run(&on_z(&built.user.path(""))).success(), &[RIGHT_NUMBERS]);
}

#[cfg(feature = "slow")]
#[test]
fn bindings_are_generated_from_the_wheels_headers() {
    let built = windows_crate(PACKAGE, "", EXAMPLE);
    assert_has(
        &built.cargo("run", &[("ONEDNN_ROOT", &sdk("windows-onednn"))]).success(),
        &[RIGHT_NUMBERS],
    );
}

/// The build scripts run as Windows programs here, and so search the active environment.
#[cfg(feature = "slow")]
#[test]
fn windows_own_cargo_builds_and_runs_it_loaded_and_linked() {
    let user = UserCrate::new(PACKAGE, NO_BINDGEN, EXAMPLE);
    // Cargo has no network under Wine.
    let printed = user.cargo("vendor", &[]).success();
    fs::create_dir(user.path(".cargo")).unwrap();
    fs::write(user.path(".cargo/config.toml"), &printed[printed.find("[source.").unwrap()..])
        .unwrap();

    let (rust, wheel) = (sdk("windows-rust").join("Library"), sdk("windows-onednn-tbb"));
    let lld = rust.join("lib/rustlib").join(crate::TARGET).join("bin/rust-lld.exe");
    let cargo = |words: &[&str], mode: &str| {
        let variables: Variables<'_> = &[
            ("WINEPATH", &on_z(&rust.join("bin"))),
            ("CARGO_HOME", &on_z(&user.path("cargo"))),
            ("CARGO_PROFILE_DEV_DEBUG", &"false"),
            ("CARGO_INCREMENTAL", &"0"),
            (
                "CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER",
                &on_z(&in_checkout("ci/windows/link.bat")),
            ),
            ("LLD", &on_z(&lld)),
            ("IMPORT_LIBRARIES", &on_z(&sdk("windows-link"))),
            ("VIRTUAL_ENV", &wheel),
            ("ONEDNN_LINK", &mode),
        ];
        crate::wine(&user.path(""), &rust.join("bin/cargo"), words, variables).success()
    };
    assert_has(&cargo(&["run"], "auto"), &["dnnl.dll (VIRTUAL_ENV, at build time)", RIGHT_NUMBERS]);
    assert_has(&cargo(&["run"], "link"), &["oneDNN 3.2.0, linked to ", RIGHT_NUMBERS]);
    assert!(!cargo(&["build"], "link").contains("Compiling"));
}
