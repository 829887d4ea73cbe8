//! Real SDKs in environments that aren't active: a project's own, and an interpreter's.

use std::{env, fs, path::Path, process::Command};

use mlfind_outside::*;

const LEAN: &str = ", default-features = false";
const RIGHT_NUMBERS: &str = "[19.0, 22.0, 43.0, 50.0]";

fn readmes_program() -> &'static str {
    first_program(include_str!("../../../README.md"))
}

/// Runs a line of shell in the user's project, with uv on `PATH`.
fn shell(user: &UserCrate, line: &str) -> String {
    let path = format!("{}:{}", sdk("uv").join("bin").display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-ec", line]).current_dir(user.path("member")).env("PATH", path);
    for name in ["MLFIND_PATH", "LD_LIBRARY_PATH", "CARGO_TARGET_DIR", "VIRTUAL_ENV"] {
        shell.env_remove(name);
    }
    Outcome::of(shell.env("CARGO_TERM_COLOR", "never")).success()
}

#[test]
fn a_workspaces_venv_is_noticed_used_with_and_without_uv_and_missed() {
    let user = UserCrate::new("mlfind-onednn-sys", LEAN, readmes_program());
    fs::create_dir(user.path("member")).unwrap();
    for file in ["Cargo.toml", "src"] {
        fs::rename(user.path(file), user.path("member").join(file)).unwrap();
    }
    fs::write(user.path("Cargo.toml"), "workspace = { members = [\"member\"], resolver = \"3\" }")
        .unwrap();
    fs::write(user.path("pyproject.toml"), "project = { name = \"user\", version = \"1\" }")
        .unwrap();
    let run = |start: &str, expected: &[&str]| {
        assert_has(
            &shell(&user, &format!("{start} cargo run")),
            &[expected, &[RIGHT_NUMBERS]].concat(),
        );
    };
    let is_fresh = || !shell(&user, "cargo build").contains("Compiling");

    shell(&user, "python3 -m venv ../.venv");
    run("", &["linked to /", "(system folder, at build time)"]);
    assert!(is_fresh());

    let advice = (mlfind_core::sdk::ONEDNN.advice)(&mlfind_core::Target::host());
    let pip = advice.lines().find(|line| line.contains("pip install")).unwrap();
    shell(&user, &format!(". ../.venv/bin/activate; {pip}"));
    let library = format!("loaded from {}", user.path(".venv/lib/libdnnl.so.3").display());
    run("", &[&library, "(the project's environment, at build time)"]);
    assert!(is_fresh());
    let program = user.path("target/debug").join(user.name());
    assert_has(&start(&program, &[]).success(), &[&library, RIGHT_NUMBERS]);

    // An upgrade of another package, and Python's caches, change nothing.
    shell(&user, "uv pip install six; ../.venv/bin/python -c 'import six'");
    assert!(is_fresh());
    for uv in ["uv run --no-sync", "uv run --no-sync --with idna"] {
        run(uv, &[&library, "(VIRTUAL_ENV, at build time)"]);
    }
    run("", &[&library]);

    shell(&user, "uv pip uninstall onednn-cpu-gomp onednn-devel-cpu-gomp");
    run("", &["linked to /", "(system folder, at build time)"]);
    assert!(is_fresh());
}

/// Builds a library that runs `program`, and has Python call it after `before` and before `after`.
fn in_python(
    user: UserCrate,
    built_with: Variables<'_>,
    python: &Path,
    [before, after]: [&str; 2],
) -> String {
    let program = fs::read_to_string(user.path("src/main.rs")).unwrap();
    let export = "#[unsafe(no_mangle)] pub extern \"C\" fn run() { main().unwrap() }";
    fs::write(user.path("src/lib.rs"), program + export).unwrap();
    let user = user.with_dependency("[lib]\ncrate-type = [\"cdylib\"]\n");
    user.cargo("build --lib", built_with).success();
    let script = format!("import ctypes, sys\n{before}\nctypes.CDLL(sys.argv[1]).run()\n{after}");
    let module = user.in_target(&format!("debug/lib{}.so", user.name()));
    Outcome::of(Command::new(python).args(["-c", &script]).arg(module).env_clear()).success()
}

#[test]
fn an_extension_module_takes_its_interpreters_sdk_and_not_its_builds() {
    let user = UserCrate::new("mlfind-onednn-sys", LEAN, readmes_program());
    let python = sdk("default").join("bin/python");
    let printed = in_python(user, &[("CONDA_PREFIX", &sdk("onednn-conda"))], &python, [""; 2]);
    assert_has(&printed, &["oneDNN 3.2.0", "(the running Python's environment)", RIGHT_NUMBERS]);
}

#[cfg(feature = "slow")]
#[test]
fn an_extension_module_leaves_an_older_tensorflow_importable() {
    let import = "import tensorflow as tf; print('Python has', tf.__version__, int(tf.add(40, 2)))";
    for order in [["", import], [import, ""]] {
        let main = first_program(include_str!("../../../docs/tensorflow.md"));
        let user = UserCrate::new("mlfind-tensorflow-sys", LEAN, main);
        let python = sdk("tensorflow-2.21").join("bin/python");
        let printed = in_python(user, &[("VIRTUAL_ENV", &sdk("default"))], &python, order);
        assert_has(
            &printed,
            &["TensorFlow 2.21.0", "[7.0, 10.0, 15.0, 22.0]", "Python has 2.21.0 42"],
        );
    }
}

#[test]
fn the_rpath_helper_names_the_dependency_that_only_a_wrapper_crate_has() {
    let user = UserCrate::empty("fn main() { println!(\"{}\", wrapper::load().unwrap()) }");
    fs::create_dir_all(user.path("wrapper/src")).unwrap();
    fs::write(user.path("wrapper/src/lib.rs"), "pub use onednn_sys::load;").unwrap();
    let sys = dependency("mlfind-onednn-sys", &format!("{LEAN}, features = [\"link\"]"));
    fs::write(
        user.path("wrapper/Cargo.toml"),
        format!("package.name = \"wrapper\"\npackage.edition = \"2024\"\n[dependencies]\n{sys}"),
    )
    .unwrap();
    let user = user
        .with_dependency("wrapper.path = \"wrapper\"\n")
        .with_build_script("fn main() { mlfind_core::build::rpath() }");
    let conda: Variables<'_> = &[("CONDA_PREFIX", &sdk("onednn-conda"))];
    assert_has(
        &user.cargo("build", conda).success(),
        &["rpath() has no effect", "cargo add mlfind-onednn-sys`"],
    );

    let manifest = fs::read_to_string(user.path("Cargo.toml")).unwrap();
    fs::write(
        user.path("Cargo.toml"),
        manifest.replace("[dependencies]\n", &format!("[dependencies]\n{sys}")),
    )
    .unwrap();
    assert!(!user.cargo("build", conda).success().contains("no effect"));
    assert_has(&user.start(&[]).success(), &["oneDNN 3.13.4, linked to"]);
}
