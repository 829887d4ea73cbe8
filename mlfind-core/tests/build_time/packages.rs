//! Installs that pkg-config, a CMake package or a Python interpreter leads to.

use std::env;

use mlfind_core::{Environment, Reason, Target, sdk::Sdk, search::Search};

use crate::{binaries::*, machine::*};

/// Folders that no layout knows.
fn odd_install(machine: &Machine) {
    machine.headers("odd/api", "3.5.0").library("odd/lib/dnnl-3", "3.5");
}

#[test]
#[ignore = "needs pkg-config, which ci/test installs"]
fn pkg_config_leads_to_an_install_with_odd_folders() {
    let machine = Machine::new();
    odd_install(&machine);
    let prefix = machine.path("odd").display().to_string();
    let package = format!(
        "Name: dnnl\nDescription: -\nVersion: 3.5.0\n\
         Cflags: -I\"{prefix}/api\"\nLibs: -L\"{prefix}/lib/dnnl-3\" -ldnnl\n"
    );
    machine.file("pc/dnnl.pc", package);
    let env =
        machine.env(&[("PKG_CONFIG_PATH", "pc")]).with_var("PATH", env::var_os("PATH").unwrap());
    assert_eq!(machine.found(&env), "3.5.0 odd/lib/dnnl-3/libdnnl.so.3 (pkg-config)");
}

#[test]
fn a_cmake_package_leads_to_an_install_with_odd_folders() {
    let machine = Machine::new();
    odd_install(&machine);
    let up = "get_filename_component(_IMPORT_PREFIX \"${_IMPORT_PREFIX}\" PATH)\r\n".repeat(4);
    let includes = "  INTERFACE_INCLUDE_DIRECTORIES \"${_IMPORT_PREFIX}/api;/nowhere\"\r\n";
    let location =
        "  IMPORTED_LOCATION_RELEASE \"${_IMPORT_PREFIX}/lib/dnnl-3/libdnnl.so.3.5\"\r\n";
    machine.file("odd/lib/dnnl-3/cmake/dnnl/dnnl-targets.cmake", up + includes);
    machine.file("odd/lib/dnnl-3/cmake/dnnl/dnnl-targets-release.cmake", location);

    for (variable, path, rule) in [
        ("dnnl_DIR", "odd/lib/dnnl-3/cmake/dnnl", "dnnl_DIR"),
        ("CMAKE_PREFIX_PATH", "odd", "CMake package"),
    ] {
        let install = find(&machine.env(&[(variable, path)])).unwrap();
        assert_eq!(
            machine.describe(&install),
            format!("3.5.0 odd/lib/dnnl-3/libdnnl.so.3 ({rule})")
        );
        assert_eq!(install.include_dirs(), [machine.path("odd/api")]);
    }
}

#[test]
#[cfg(unix)]
fn an_interpreter_is_understood_through_its_noise() {
    let machine = Machine::new();
    machine.install("home/.local", "3.2.0");
    machine.program(
        "shims/python",
        r#"echo prefix=/noise; printf '\0prefix=%s\0' "$HOME/.local"; echo bye"#,
    );
    let env = machine.env(&[("PYTHON_EXECUTABLE", "shims/python"), ("HOME", "home")]);
    assert_eq!(machine.found(&env), "3.2.0 home/.local/lib/libdnnl.so.3 (PYTHON_EXECUTABLE)");
}

#[test]
#[cfg(unix)]
fn an_interpreter_that_fails_is_passed_over_with_the_reason() {
    let machine = Machine::new();
    machine.install("usr", "3.2.0").program("shims/python", "exit 1");
    let install = find(&machine.env(&[("PYTHON_EXECUTABLE", "shims/python")])).unwrap();
    let failure = install.passed_over().iter().find(|it| it.path == machine.path("shims/python"));
    assert_eq!(
        failure.unwrap().reason,
        Reason::ToolFailed("didn't tell its package folders: it failed".into())
    );
}

#[test]
#[cfg(unix)]
fn the_python3_on_path_is_the_last_resort() {
    static ACME: Sdk =
        Sdk { libraries: &["mlfind_acme"], wheel_roots: &["acme"], ..Sdk::new("acme", "Acme") };
    let machine = Machine::new();
    machine.file("site/acme/lib/libmlfind_acme.so", elf(X86_64, "libmlfind_acme.so", &[], &[]));
    machine.program("bin/python3", r#"[ "$1" = -I ] && printf '\0packages=%s\0' "$SITE""#);
    let env = Environment::empty(Target::new(LINUX)).with_var("SITE", machine.path("site"));
    let install = Search::new(&ACME).find(&env.with_var("PATH", machine.path("bin"))).unwrap();
    assert_eq!(
        machine.describe(&install),
        "Acme site/acme/lib/libmlfind_acme.so (python3 on PATH), without headers"
    );
}
