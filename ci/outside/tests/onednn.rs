//! onednn-sys on real installs, as a user meets it.

use std::{env, fs, path::Path, process::Command};

use mlfind_outside::*;

/// The example checks its own result. The count and the sum show that it had one.
const RIGHT_NUMBERS: &str = "all 672 values match plain Rust (297 zeros, sum 588.41)";

fn example(options: &str) -> UserCrate {
    let main = include_str!("../../../examples/examples/dnnl_cpu_engine.rs");
    UserCrate::new("mlfind-onednn-sys", options, main)
}

/// 2.6.3 on Debian 12.
fn systems_version() -> String {
    let version =
        Outcome::of(Command::new("dpkg-query").args(["-Wf", "${Version}", "libdnnl-dev"]))
            .success();
    version.split(['-', '+']).next().unwrap().to_owned()
}

fn runs_every_way(variables: Variables<'_>, found: &str) {
    let user = example("");
    let expected = [found, RIGHT_NUMBERS];
    assert_has(&user.cargo("run", variables).success(), &expected);
    assert_has(&user.start(&[]).success(), &expected);
    assert_has(&start(&user.install_optimized(variables), &[]).success(), &expected);
}

#[test]
fn the_distributions_package_is_linked() {
    runs_every_way(&[], &format!("oneDNN {}, linked to /", systems_version()));
}

#[test]
fn the_wheel_in_an_active_venv_is_loaded() {
    let venv = sdk("default");
    let found =
        format!("oneDNN 3.2.0, loaded from {}/lib/libdnnl.so.3 (VIRTUAL_ENV", venv.display());
    runs_every_way(&[("VIRTUAL_ENV", &venv)], &found);
}

#[test]
fn the_conda_package_in_an_active_environment_is_loaded() {
    let conda = sdk("onednn-conda");
    let found =
        format!("oneDNN 3.13.4, loaded from {}/lib/libdnnl.so.3 (CONDA_PREFIX", conda.display());
    runs_every_way(&[("CONDA_PREFIX", &conda)], &found);
}

#[test]
fn the_environment_of_the_python3_on_path_is_found() {
    let path = format!("{}:{}", sdk("default").join("bin").display(), env::var("PATH").unwrap());
    let user = example("");
    // The requirement passes the system's package over, which would come first.
    user.cargo("build", &[("PATH", &path), ("ONEDNN_VERSION", &"=3.2.0")]).success();
    assert_has(&user.start(&[]).success(), &["(python3 on PATH, at build time)", RIGHT_NUMBERS]);
}

#[test]
fn the_readmes_program_runs() {
    let main = first_program(include_str!("../../../README.md"));
    let printed = UserCrate::new("mlfind-onednn-sys", "", main).cargo("run", &[]).success();
    assert_has(&printed, &["[19.0, 22.0, 43.0, 50.0]"]);
}

#[test]
fn bindings_are_generated_with_libclang_and_checked_in_without() {
    let (wheel, no_libclang) = (sdk("default"), sdk("empty"));
    let user = example("");
    assert_has(&user.cargo("run", &[("VIRTUAL_ENV", &wheel)]).success(), &["bindings for 3.2.0"]);
    let printed =
        user.cargo("run", &[("VIRTUAL_ENV", &wheel), ("LIBCLANG_PATH", &no_libclang)]).success();
    assert_has(&printed, &["oneDNN 3.2.0", "bindings for 3.13.4", RIGHT_NUMBERS]);
}

#[test]
fn the_systems_bindings_are_documented_and_ignore_other_headers_on_the_compilers_path() {
    let other = sdk(if systems_version().starts_with('2') { "default" } else { "onednn-2" });
    let (user, include) = (example(""), other.join("include"));
    let script = r#"fn main() {
        let bindings = std::fs::read_to_string(std::env::var("DEP_MLFIND_ONEDNN_BINDINGS").unwrap());
        assert!(bindings.unwrap().contains("/// Creates an engine."));
    }"#;
    let variables: Variables<'_> =
        &[("ONEDNN_ROOT", &"/usr"), ("CPATH", &include), ("C_INCLUDE_PATH", &include)];
    assert_has(&user.with_build_script(script).cargo("run", variables).success(), &[RIGHT_NUMBERS]);
}

#[test]
fn a_fully_static_program_says_why_it_cannot_load() {
    let variables: Variables<'_> = &[("RUSTFLAGS", &"-Ctarget-feature=+crt-static")];
    let run = "run --target x86_64-unknown-linux-gnu";
    let printed = example(", default-features = false").cargo(run, variables).failure();
    assert_has(&printed, &["oneDNN can't be loaded into a program that is built with crt-static"]);
}

#[test]
fn without_default_features_bindgen_is_not_even_compiled() {
    let user = example(", default-features = false");
    assert!(!user.cargo("tree", &[]).success().contains("bindgen"));
    let printed = user.cargo("run", &[("VIRTUAL_ENV", &sdk("onednn-2"))]).success();
    assert_has(&printed, &["bindings for 2.6.0", RIGHT_NUMBERS]);
}

#[test]
fn nothing_of_the_build_side_reaches_the_program() {
    let user = example("");
    let tree = user.cargo("tree --edges normal,no-proc-macro --prefix none", &[]).success();
    let mut crates: Vec<_> =
        tree.lines().filter_map(|line| line.split_once(" v")).map(|it| it.0).collect();
    crates.retain(|name| !name.starts_with(' '));
    crates.sort_unstable();
    assert_eq!(
        crates,
        ["cfg-if", "elf", "libc", "libloading", "mlfind-core", "mlfind-onednn-sys", user.name()]
    );
}

#[test]
fn with_no_sdk_it_builds_says_how_to_get_one_and_runs_once_there_is_one() {
    let user = example("");
    user.cargo("build", &[("MLFIND_SYSROOT", &sdk("empty")), ("LIBCLANG_PATH", &sdk("empty"))])
        .success();
    let advice = ["pip install onednn-cpu-gomp", "apt install libdnnl-dev"];
    assert_has(&user.start_on_a_bare_machine().failure(), &advice);
    assert_has(&user.start(&[("VIRTUAL_ENV", &sdk("default"))]).success(), &[RIGHT_NUMBERS]);
}

#[test]
fn a_program_built_for_3_refuses_2_and_names_both_versions() {
    let user = example("");
    user.cargo("build", &[("VIRTUAL_ENV", &sdk("default"))]).success();
    let printed = user.start(&[("ONEDNN_ROOT", &sdk("onednn-2"))]).failure();
    assert_has(&printed, &["is version 2.6.0, and this program was built for 3.2.0"]);
    assert_has(
        &user.start(&[("ONEDNN_ROOT", &sdk("onednn-conda"))]).success(),
        &["oneDNN 3.13.4", RIGHT_NUMBERS],
    );

    let advice = printed.split_once("export ONEDNN_ROOT=").unwrap().1;
    let root = advice.split_once("; cargo build").unwrap().0.trim_matches('\'');
    user.cargo("build", &[("VIRTUAL_ENV", &sdk("default")), ("ONEDNN_ROOT", &root)]).success();
    assert_has(&user.start(&[]).success(), &["oneDNN 2.6.0", RIGHT_NUMBERS]);
}

#[test]
fn a_linked_program_refuses_to_be_pointed_at_another_copy() {
    let user = example("");
    user.cargo("build", &[]).success();
    assert_has(&user.start(&[("ONEDNN_ROOT", &"/usr")]).success(), &[RIGHT_NUMBERS]);
    let printed = user.start(&[("ONEDNN_ROOT", &sdk("onednn-2"))]).failure();
    assert_has(&printed, &["is not the copy that this process already uses", "ONEDNN_LINK=load"]);
}

#[test]
fn a_wrong_root_fails_the_build_with_a_message() {
    let user = example("");
    for _ in 0..2 {
        let printed = user.cargo("build", &[("ONEDNN_ROOT", &sdk("empty"))]).failure();
        assert_has(
            &printed,
            &["ONEDNN_ROOT names a place without a usable oneDNN", "no libdnnl.so"],
        );
    }
}

#[test]
fn a_second_build_compiles_nothing_and_a_change_rebuilds() {
    let user = example("");
    let root = user.path("caf\u{e9} [sdk]");
    let other_path = format!("{}:/nowhere", env::var("PATH").unwrap());
    let is_fresh =
        |variables: Variables<'_>| !user.cargo("build", variables).success().contains("Compiling");
    let bindings = || user.start(&[]).success().lines().nth(1).unwrap().to_owned();

    for name in ["MLFIND_SYSROOT", "MLFIND_PATH"] {
        assert!(!is_fresh(&[(name, &sdk("empty"))]));
        assert!(is_fresh(&[(name, &sdk("empty")), ("PATH", &other_path)]));
    }

    install_with_old_times(&sdk("default"), &root);
    assert!(!is_fresh(&[("ONEDNN_ROOT", &root)]));
    assert!(is_fresh(&[("ONEDNN_ROOT", &root), ("PATH", &other_path)]));
    assert_eq!(bindings(), "bindings for 3.2.0");

    // Only the headers' folder shows this upgrade: every watched file is still there, and old.
    let header = root.join("include/oneapi/dnnl/dnnl_version.h");
    let patched = fs::read_to_string(&header).unwrap().replace("PATCH 0", "PATCH 1");
    fs::remove_file(&header).unwrap();
    fs::write(&header, patched).unwrap();
    fs::File::open(&header).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    assert!(!is_fresh(&[("ONEDNN_ROOT", &root)]));
    assert_eq!(bindings(), "bindings for 3.2.1");

    install_with_old_times(&sdk("onednn-2"), &root);
    assert!(!is_fresh(&[("ONEDNN_ROOT", &root)]));
    assert_eq!(bindings(), "bindings for 2.6.0");
}

fn install_with_old_times(from: &Path, to: &Path) {
    let script = r#"rm -rf "$2" && mkdir -p "$2/lib" && cp -r "$1/include" "$2" && cp "$1"/lib/libdnnl.so.* "$2/lib" &&
        find "$2" -exec touch -d 2001-01-01 {} +"#;
    Outcome::of(Command::new("sh").args(["-c", script, "sh"]).args([from, to])).success();
}

#[test]
fn many_threads_may_make_the_first_call_at_once() {
    let main = "fn main() {
        let start = &std::sync::Barrier::new(32);
        std::thread::scope(|scope| for i in 0..32 {
            scope.spawn(move || {
                let (n, a, mut c) = (b'N' as _, i as f32, 0.0);
                start.wait();
                unsafe { onednn_sys::dnnl_sgemm(n, n, 1, 1, 1, 1.0, &a, 1, &a, 1, 0.0, &mut c, 1) };
                assert_eq!(c, a * a);
            });
        });
    }";
    let user = UserCrate::new("mlfind-onednn-sys", "", main);
    user.cargo("build", &[("CONDA_PREFIX", &sdk("onednn-conda"))]).success();
    for _ in 0..20 {
        assert_eq!(user.start(&[]).success(), "");
    }
}

#[test]
fn with_dynamic_loading_the_program_starts_without_the_sdk() {
    let user = example(r#", features = ["dynamic-loading", "link"]"#);
    assert_has(&user.cargo("run", &[]).success(), &["loaded from /usr/lib", RIGHT_NUMBERS]);
    assert_has(
        &user.start_on_a_bare_machine().failure(),
        &["at build time): does not exist", "pip install"],
    );
}

#[test]
fn with_link_the_rpath_helper_makes_the_program_start() {
    let user = example(r#", features = ["link"]"#)
        .with_build_script("fn main() { mlfind_core::build::rpath() }");
    let conda = sdk("onednn-conda");
    let expected = [&format!("oneDNN 3.13.4, linked to {}", conda.display()), RIGHT_NUMBERS];
    assert_has(&user.cargo("run", &[("CONDA_PREFIX", &conda)]).success(), &expected);
    assert_has(&user.start(&[]).success(), &expected);
    assert_has(
        &user.cargo("build", &[("MLFIND_SYSROOT", &sdk("empty"))]).failure(),
        &["no usable oneDNN was found"],
    );
}

#[test]
fn with_static_an_install_without_an_archive_fails_the_build() {
    let printed = example(r#", features = ["static"]"#)
        .cargo("build", &[("ONEDNN_ROOT", &sdk("default"))])
        .failure();
    assert_has(&printed, &["no static library libdnnl.a"]);
}

#[test]
fn a_build_script_can_probe_and_require() {
    let script = r#"use mlfind_core::{build, sdk::ONEDNN, search::Search};
        fn main() {
            let search = Search::new(&ONEDNN).version("=3.2.0");
            if build::probe(search.clone()).is_none() && std::env::var("PROFILE").unwrap() == "release" {
                build::require(search);
            }
        }"#;
    let main = r#"#![deny(warnings)] fn main() { println!("has_onednn: {}", cfg!(has_onednn)) }"#;
    let user =
        UserCrate::new("mlfind-core", ", default-features = false", main).with_build_script(script);
    assert_has(
        &user.cargo("run", &[("VIRTUAL_ENV", &sdk("default"))]).success(),
        &["has_onednn: true"],
    );
    assert_has(&user.cargo("run", &[]).success(), &["has_onednn: false"]);
    let wrong = user.cargo("run", &[("ONEDNN_ROOT", &sdk("empty"))]).success();
    let warning = format!("warning: {}@0.0.0: ONEDNN_ROOT names a place", user.name());
    assert_has(&wrong, &[&warning, "has_onednn: false"]);
    assert_has(&user.cargo("build --release", &[]).failure(), &["and the build requires =3.2.0"]);
}

#[test]
#[cfg(feature = "slow")]
fn a_static_program_needs_no_onednn_to_run() {
    let user = example(r#", features = ["static"]"#);
    let copy = user.path("sdk");
    Outcome::of(Command::new("cp").arg("-rs").args([&sdk("onednn-static"), &copy])).success();
    let installed = user.install_optimized(&[("ONEDNN_ROOT", &copy)]);
    fs::remove_dir_all(copy).unwrap();
    let printed = start(&installed, &[]).success();
    assert_has(&printed, &["oneDNN 3.14.1, linked statically", "runtime OpenMP", RIGHT_NUMBERS]);
}

#[test]
#[cfg(feature = "slow")]
fn the_sycl_wheel_says_which_variable_it_needs_and_runs_with_it() {
    let (user, venv) = (example(""), sdk("onednn-sycl"));
    let driver = venv.join("lib/libintelocl.so");
    user.cargo("build", &[("VIRTUAL_ENV", &venv)]).success();
    // A driver that the machine has registered would hide the need.
    let printed =
        user.start(&[("OCL_ICD_VENDORS", &sdk("empty")), ("ONEDNN_ROOT", &venv)]).failure();
    assert_has(&printed, &["export OCL_ICD_FILENAMES=", "lib/libintelocl.so"]);
    assert_has(
        &user.start(&[("OCL_ICD_FILENAMES", &driver)]).success(),
        &["runtime SYCL", RIGHT_NUMBERS],
    );
}

#[test]
fn a_broken_copy_in_the_active_environment_is_named_by_the_program() {
    let user = example("");
    fs::create_dir_all(user.path("venv/lib")).unwrap();
    fs::write(user.path("venv/lib/libdnnl.so.3"), "").unwrap();
    let printed = user.cargo("run", &[("VIRTUAL_ENV", &user.path("venv"))]).success();
    assert_has(&printed, &["(system folder, in place of the broken /", "venv/lib/libdnnl.so.3"]);
}

#[test]
fn a_missing_header_is_not_taken_from_the_systems_install() {
    for header in ["dnnl_types.h", "dnnl_debug.h"] {
        let (user, headers) = (example(""), sdk("default").join("include"));
        Outcome::of(Command::new("cp").arg("-R").arg(headers).arg(user.path("include"))).success();
        fs::remove_file(user.path("include/oneapi/dnnl").join(header)).unwrap();
        let variables: Variables<'_> =
            &[("ONEDNN_ROOT", &sdk("default")), ("ONEDNN_INCLUDE_DIR", &user.path("include"))];
        assert_has(
            &user.cargo("build", variables).failure(),
            &[&format!("They lack oneapi/dnnl/{header}")],
        );
    }
}
