//! The project's own environment, and builds that notice a change.

#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::{
    fs::{self, Permissions},
    path::PathBuf,
};

use mlfind_core::{
    Environment,
    build::{Error, Script},
    sdk::{ONEDNN, Sdk, TENSORFLOW},
    search::{Install, Search},
};

use crate::{binaries::*, machine::*};

const OUT_DIR: (&str, &str) = ("OUT_DIR", "app/target/debug/build/sys-0123/out");
const OWN: &str = "the project's environment";

fn project() -> Machine {
    let machine = Machine::new();
    machine.file("app/Cargo.toml", "").install("usr", "2.6.3");
    machine
}

fn env(machine: &Machine, variables: &[(&str, &str)]) -> Environment {
    machine.env(&[&[OUT_DIR], variables].concat())
}

fn build(env: Environment) -> Result<Install, Error> {
    Script::new(env).find(&Search::new(&ONEDNN))
}

fn built(machine: &Machine, env: Environment) -> String {
    build(env).map_or_else(|it| machine.shorten(&it.to_string()), |it| machine.describe(&it))
}

#[test]
fn an_environment_that_is_not_active_beats_the_system_and_loses_to_an_active_one() {
    for prefix in ["app/.venv", "app/.pixi/envs/default"] {
        let machine = project();
        machine.install(prefix, "3.2.0").install("other", "3.5.0");
        let expected = format!("3.2.0 {prefix}/lib/libdnnl.so.3 ({OWN})");
        assert_eq!(built(&machine, env(&machine, &[])), expected);
        for name in ["VIRTUAL_ENV", "CONDA_PREFIX"] {
            assert!(built(&machine, env(&machine, &[(name, "other")])).starts_with("3.5.0 other"));
        }
        // A shell activates this one by itself, and `uv run` would put the project's before it.
        let base =
            env(&machine, &[("CONDA_PREFIX", "other")]).with_var("CONDA_DEFAULT_ENV", "base");
        assert_eq!(built(&machine, base), expected);
    }
}

#[test]
fn a_crate_inside_a_python_project_has_that_projects_environment() {
    let machine = project();
    machine.install(".venv", "3.2.0");
    assert!(built(&machine, env(&machine, &[])).starts_with("2.6.3 usr"));
    machine.file("pyproject.toml", "").install("named", "3.5.0");
    assert_eq!(
        built(&machine, env(&machine, &[])),
        format!("3.2.0 .venv/lib/libdnnl.so.3 ({OWN})")
    );
    let moved = env(&machine, &[]).with_var("UV_PROJECT_ENVIRONMENT", "named");
    assert!(built(&machine, moved).starts_with("3.5.0 named"));
}

#[test]
fn with_the_target_folder_elsewhere_the_current_folder_is_no_hint() {
    let machine = project();
    machine.install("app/.venv", "3.2.0");
    let env = machine.env(&[("OUT_DIR", "cache/out"), ("PWD", "app")]);
    assert!(built(&machine, env).starts_with("2.6.3 usr"));
}

#[test]
fn a_damaged_copy_is_an_error_whether_or_not_the_environment_is_active() {
    let machine = project();
    machine.file("app/.venv/lib/libdnnl.so.3", "").file("app/.venv/pyvenv.cfg", "");
    // This is the environment of `uv run --with`.
    let packages = machine.path("app/.venv/lib/python3.12/site-packages");
    machine.file("layer/lib/python3.12/site-packages/overlay.pth", packages.to_str().unwrap());
    machine.file(packages.join("README"), "");
    for variables in [&[][..], &[("VIRTUAL_ENV", "app/.venv")], &[("VIRTUAL_ENV", "layer")]] {
        let message = built(&machine, env(&machine, variables));
        for part in
            ["can't be used\n  app/.venv/lib/libdnnl.so.3", "it is empty", "set ONEDNN_ROOT"]
        {
            assert!(message.contains(part), "{message}");
        }
    }
    assert!(build(env(&machine, &[("ONEDNN_ROOT", "usr")])).is_ok());
}

#[test]
fn a_copy_for_another_processor_is_passed_over_and_named() {
    let machine = project();
    machine.library_for(AARCH64, "app/.venv/lib", "3.2");
    let install = build(env(&machine, &[])).unwrap();
    assert!(machine.describe(&install).starts_with("2.6.3 usr"));
    assert!(install.substituted().next().unwrap().path.starts_with(machine.path("app/.venv")));
}

#[test]
#[cfg(unix)]
fn an_environment_that_everyone_can_write_to_needs_a_variable() {
    let machine = project();
    machine.install("app/.venv", "3.2.0");
    fs::set_permissions(machine.path("app/.venv"), Permissions::from_mode(0o777)).unwrap();
    let message = built(&machine, env(&machine, &[]));
    assert!(message.contains("app/.venv can be written by everyone"), "{message}");
    assert!(message.contains("export ONEDNN_ROOT="), "{message}");
    for variable in
        [("ONEDNN_ROOT", "app/.venv/lib/libdnnl.so.3"), ("LIBRARY_PATH", "app/.venv/lib")]
    {
        assert!(built(&machine, env(&machine, &[variable])).starts_with("3.2.0 app/.venv"));
    }
}

/// Runs a search, and returns the links that make Cargo rerun it once their targets exist.
fn awaited(sdk: &'static Sdk, env: Environment) -> Vec<PathBuf> {
    let mut script = Script::new(env);
    drop(script.find(&Search::new(sdk)));
    let dir = script.out_dir().join("awaited");
    assert!(script.directives().contains(&format!("cargo::rerun-if-changed={}", dir.display())));
    assert_eq!(dir.metadata().unwrap().modified().unwrap(), std::time::UNIX_EPOCH);
    let links: Vec<_> = fs::read_dir(dir).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(links.iter().all(|link| !link.exists()));
    links
}

#[test]
#[cfg(unix)]
fn a_copy_that_would_outrank_the_choice_is_awaited() {
    let variables =
        [("MLFIND_PATH", "gone"), ("VIRTUAL_ENV", "venv"), ("LIBRARY_PATH", "profile/lib")];
    for (sdk, file, is_noticed) in [
        (&ONEDNN, "gone/lib/libdnnl.so.3", true),
        (&ONEDNN, "venv/lib/libdnnl.so.3", true),
        (&ONEDNN, "app/.venv/pyvenv.cfg", true),
        (&ONEDNN, "profile/lib/libdnnl.a", true),
        (&ONEDNN, "opt/intel/oneapi/dnnl/latest/lib/libdnnl.so", true),
        (&ONEDNN, "usr/local/lib/libdnnl.so.3", true),
        (&TENSORFLOW, "venv/lib/python3.12/site-packages/tensorflow/libtensorflow_cc.so.2", true),
        (&TENSORFLOW, "usr/lib/libtensorflow.so.2", true),
        (&TENSORFLOW, "venv/lib/python3.12/site-packages/numpy/__init__.py", false),
        (&ONEDNN, "venv/lib/libother.so.3", false),
        (&ONEDNN, "app/src/main.rs", false),
    ] {
        let machine = project();
        machine
            .file("venv/lib/python3.12/site-packages/README", "")
            .file("usr/local/lib/README", "");
        let links = awaited(sdk, env(&machine, &variables));
        machine.file(file, "");
        assert_eq!(links.iter().any(|link| link.exists()), is_noticed, "{file}");
        // The next run forgets the links that have fired.
        awaited(sdk, env(&machine, &variables));
    }
}

#[test]
#[cfg(unix)]
fn headers_that_are_installed_after_the_library_are_awaited() {
    let machine = project();
    machine.library("venv/lib", "3.2").file("venv/include/README", "");
    let links = awaited(&ONEDNN, env(&machine, &[("VIRTUAL_ENV", "venv")]));
    machine.headers("venv/include", "3.2.0");
    assert!(links.iter().any(|link| link.exists()));
}

#[test]
fn a_damaged_copy_that_was_passed_over_is_watched_with_its_package_database() {
    let machine = project();
    machine.file("conda/lib/libdnnl.so.3", "").file("conda/conda-meta/history", "");
    let mut script = Script::new(env(&machine, &[("CONDA_PREFIX", "conda")]));
    script.find(&Search::new(&ONEDNN)).unwrap();
    for file in ["conda/lib/libdnnl.so.3", "conda/conda-meta/history"] {
        let line = format!("cargo::rerun-if-changed={file}");
        assert!(script.directives().iter().any(|it| machine.shorten(it) == line), "{file}");
    }
}
