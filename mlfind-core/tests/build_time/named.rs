//! Places that the user named.

use mlfind_core::{
    Reason, Target, Version,
    sdk::ONEDNN,
    search::{Error, Search},
};

use crate::{binaries::*, machine::*};

#[test]
fn code_then_the_targets_variable_then_ours_then_the_vendors() {
    let machine = Machine::new();
    let names = ["X86_64_UNKNOWN_LINUX_GNU_ONEDNN_ROOT", "ONEDNN_ROOT", "DNNLROOT", "MLFIND_PATH"];
    for prefix in names.iter().chain(&["code"]) {
        machine.install(prefix, "3.2.0");
    }
    let variables = names.map(|name| (name, name));
    for first in 0..names.len() {
        let env = machine.env(&variables[first..]);
        assert_eq!(find(&env).unwrap().origin().to_string(), names[first]);
        let in_code = Search::new(&ONEDNN).root(machine.path("code")).find(&env).unwrap();
        assert_eq!(in_code.root(), Some(&*machine.path("code")));
    }
}

#[test]
fn the_hosts_lib_dir_does_not_reach_into_the_targets_root() {
    let machine = Machine::new();
    machine.install("host", "3.2.0").library_for(AARCH64, "arm/lib", "3.5");
    let env = machine
        .env(&[("ONEDNN_LIB_DIR", "host/lib"), ("AARCH64_UNKNOWN_LINUX_GNU_ONEDNN_ROOT", "arm")]);
    let install = find(&env.with_target(Target::new("aarch64-unknown-linux-gnu"))).unwrap();
    assert_eq!(install.lib_dir(), Some(&*machine.path("arm/lib")));
}

#[test]
fn a_root_works_however_it_is_typed() {
    let machine = Machine::new();
    machine.install("home/sdk", "3.2.0");
    let root = machine.path("home/sdk").display().to_string();
    for typed in [
        format!("{root}/"),
        format!("\"{root}\""),
        format!(" {root}\r\n"),
        format!("{root}/lib"),
        format!("{root}/include/"),
        // The soname is a symbolic link to this file.
        #[cfg(unix)]
        format!("{root}/lib/libdnnl.so.3.2"),
        "~/sdk".to_owned(),
        "'~/sdk'".to_owned(),
    ] {
        let env = machine.env(&[("HOME", "home")]).with_var("ONEDNN_ROOT", &typed);
        assert_eq!(
            machine.found(&env),
            "3.2.0 home/sdk/lib/libdnnl.so.3 (ONEDNN_ROOT)",
            "{typed:?}"
        );
    }
}

#[test]
fn a_named_file_is_that_file_and_not_what_its_soname_leads_to() {
    let machine = Machine::new();
    machine.library("lib", "3.13").file("lib/README", "text");
    for (file, version) in [("lib/libdnnl.so.3.2", "3.2"), ("lib/patched.so", "3")] {
        machine.file(file, elf(X86_64, "libdnnl.so.3", &[], &[]));
        let found = machine.found(&machine.env(&[("ONEDNN_ROOT", file)]));
        assert_eq!(found, format!("{version} {file} (ONEDNN_ROOT), without headers"));
    }
    let reason = refusal(&machine.env(&[("ONEDNN_ROOT", "lib/README")]));
    assert_eq!(reason.to_string(), "can't be used: it is not libdnnl.so");
}

#[test]
fn an_empty_variable_is_unset() {
    let machine = Machine::new();
    machine.install("usr", "3.2.0");
    let env = machine.env(&[]).with_var("ONEDNN_ROOT", "").with_var("ONEDNN_LIB_DIR", "\"\"");
    assert_eq!(machine.found(&env), "3.2.0 usr/lib/libdnnl.so.3 (system folder)");
}

#[test]
fn a_wrong_place_is_an_error_though_another_copy_is_installed() {
    let machine = Machine::new();
    machine.install("usr", "3.2.0").headers("half/include", "3.2.0").file("half/lib/other", "");
    for name in ["ONEDNN_ROOT", "DNNLROOT", "ONEDNN_LIB_DIR", "ONEDNN_INCLUDE_DIR"] {
        assert_eq!(refusal(&machine.env(&[(name, "gone")])), Reason::Missing, "{name}");
        assert_eq!(refusal(&machine.env(&[]).with_var(name, "usr")), Reason::Relative, "{name}");
        let reason = refusal(&machine.env(&[(name, "half/lib")]));
        assert!(matches!(reason, Reason::Lacks { .. } | Reason::HeadersAlone { .. }), "{name}");
    }
    let expected = "\
ONEDNN_ROOT names a place without a usable oneDNN
  half (ONEDNN_ROOT): has the headers, and no libdnnl.so in half/lib, half
An install has the library libdnnl.so and the header oneapi/dnnl/dnnl.h.
Set ONEDNN_ROOT to the absolute path of an install, or unset it to search for one:
  unset ONEDNN_ROOT";
    let error = find(&machine.env(&[("ONEDNN_ROOT", "half")])).unwrap_err();
    assert_eq!(machine.shorten(&error.to_string()), expected);
}

#[test]
fn the_user_may_pair_two_places_if_their_versions_agree() {
    let machine = Machine::new();
    machine.headers("headers", "3.2.1").library("same", "3.2").library("other", "3.5");
    let pair = |lib| machine.env(&[("ONEDNN_INCLUDE_DIR", "headers"), ("ONEDNN_LIB_DIR", lib)]);
    assert_eq!(machine.found(&pair("same")), "3.2.1 same/libdnnl.so.3 (ONEDNN_LIB_DIR)");
    let (library, headers) = ("3.5".parse().unwrap(), Version::new(3, 2, 1));
    let mixed = Reason::MixedVersions { library, headers, include_dir: machine.path("headers") };
    assert_eq!(refusal(&pair("other")), mixed);
}

#[test]
#[cfg(unix)]
fn a_lib_dir_alone_brings_the_headers_of_its_prefix() {
    let machine = Machine::new();
    machine.headers("usr/include", "2.6.3").library(DEBIAN_LIB, "2.6").link("lib", "usr/lib");
    let install = find(&machine.env(&[("ONEDNN_LIB_DIR", "lib/x86_64-linux-gnu")])).unwrap();
    assert_eq!(install.include_dirs(), [machine.path("usr/include")]);
}

#[test]
fn an_include_dir_alone_takes_the_first_library_that_agrees_or_none() {
    let machine = Machine::new();
    machine.headers("headers", "3.2.0").library("venv/lib", "3.13");
    let env = machine.env(&[("ONEDNN_INCLUDE_DIR", "headers"), ("VIRTUAL_ENV", "venv")]);
    assert_eq!(
        machine.found(&env),
        "3.2.0 headers/oneapi/dnnl/dnnl.h (ONEDNN_INCLUDE_DIR), without a library"
    );
    assert!(matches!(
        Search::new(&ONEDNN).require_library().find(&env),
        Err(Error::NotFound { .. })
    ));

    machine.library("usr/lib", "3.2");
    assert_eq!(machine.found(&env), "3.2.0 usr/lib/libdnnl.so.3 (system folder)");
}

#[test]
fn a_build_trees_headers_may_be_in_two_folders() {
    let machine = Machine::new();
    machine.headers("build/include", "3.14.1").library("build/src", "3.14");
    machine.file("source/include/oneapi/dnnl/dnnl.h", "");
    std::fs::remove_file(machine.path("build/include/oneapi/dnnl/dnnl.h")).unwrap();
    let list = std::env::join_paths(["source/include", "build/include"].map(|it| machine.path(it)))
        .unwrap();
    let env = machine.env(&[("ONEDNN_LIB_DIR", "build/src")]).with_var("ONEDNN_INCLUDE_DIR", list);
    assert_eq!(machine.found(&env), "3.14.1 build/src/libdnnl.so.3 (ONEDNN_LIB_DIR)");
}
