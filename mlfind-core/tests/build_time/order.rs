//! Which install wins.

use std::fs;

use mlfind_core::{
    Environment, Reason, Target,
    sdk::{Hooks, ONEDNN, Sdk},
    search::{Error, Search},
};

use crate::{binaries::AARCH64, machine::*};

#[test]
fn each_rule_wins_over_all_later_ones() {
    let rules = [
        ("MLFIND_PATH", "listed", "listed"),
        ("CMAKE_PREFIX_PATH", "cmake", "cmake"),
        ("PYTHONPATH", "target", "target"),
        ("PYTHON_EXECUTABLE", "python/bin/python", "python"),
        ("VIRTUAL_ENV", "venv", "venv"),
        ("CONDA_PREFIX", "conda", "conda"),
        ("LIBRARY_PATH", "profile/lib", "profile"),
        ("DNNL_DIR", "package", "package"),
        ("ONEAPI_ROOT", "oneapi", "oneapi/dnnl/2025.3"),
        ("LD_LIBRARY_PATH", "loader/lib", "loader"),
        ("vendor folder", "", "opt/intel/oneapi/dnnl/2025.3"),
        ("system folder", "", "usr/local"),
        ("system folder", "", "usr"),
    ];
    let machine = Machine::new();
    for (minor, (_, _, prefix)) in rules.iter().enumerate() {
        machine.install(prefix, &format!("3.{minor}.0"));
    }
    let variables: Vec<_> =
        rules.iter().filter(|it| !it.1.is_empty()).map(|it| (it.0, it.1)).collect();
    for (minor, (rule, _, prefix)) in rules.iter().enumerate() {
        let expected = format!("3.{minor}.0 {prefix}/lib/libdnnl.so.3 ({rule})");
        assert_eq!(machine.found(&machine.env(&variables)), expected);
        fs::remove_dir_all(machine.path(prefix).join("lib")).unwrap();
    }
}

#[test]
fn a_description_can_put_the_system_before_environments() {
    #[derive(Debug)]
    struct SystemFirst;
    impl Hooks for SystemFirst {
        fn prefers_system(&self) -> bool {
            true
        }
    }
    static SYSTEM_FIRST: Sdk = Sdk { hooks: &SystemFirst, ..ONEDNN };
    let machine = Machine::new();
    machine.install("usr", "2.6.3").install("conda", "3.13.4");
    let install =
        Search::new(&SYSTEM_FIRST).find(&machine.env(&[("CONDA_PREFIX", "conda")])).unwrap();
    assert_eq!(machine.describe(&install), "2.6.3 usr/lib/libdnnl.so.2 (system folder)");
}

#[test]
fn missing_empty_and_relative_list_entries_are_skipped() {
    let machine = Machine::new();
    machine.install("sdk", "3.2.0");
    let list = std::env::join_paths([
        "".into(),
        ".".into(),
        machine.path("gone"),
        "".into(),
        machine.path("sdk").join(""),
    ])
    .unwrap();
    let install = find(&machine.env(&[]).with_var("MLFIND_PATH", list)).unwrap();
    assert_eq!(install.root(), Some(&*machine.path("sdk")));
    let reasons: Vec<_> = install.passed_over().iter().map(|it| &it.reason).collect();
    assert_eq!(reasons, [&Reason::Relative, &Reason::Missing]);
}

#[test]
fn the_newest_of_equal_candidates_wins_by_number_and_not_by_name() {
    let machine = Machine::new();
    for version in ["3.9.1", "3.10.2", "3.2.0"] {
        machine.install(&format!("opt/oneDNN-{version}"), version);
    }
    assert_eq!(
        machine.found(&machine.env(&[])),
        "3.10.2 opt/oneDNN-3.10.2/lib/libdnnl.so.3 (vendor folder)"
    );
}

#[test]
fn a_version_that_misses_the_requirement_is_passed_over_with_the_reason() {
    let machine = Machine::new();
    machine.install("venv", "2.6.0").install("usr", "3.1.1");
    let env = || machine.env(&[("VIRTUAL_ENV", "venv")]);

    let install = find(&env().with_var("ONEDNN_VERSION", ">=3")).unwrap();
    assert_eq!(machine.describe(&install), "3.1.1 usr/lib/libdnnl.so.3 (system folder)");
    assert_eq!(
        install.passed_over()[0].reason.to_string(),
        "is version 2.6.0, and ONEDNN_VERSION requires >=3"
    );

    let both = Search::new(&ONEDNN).version("2").find(&env().with_var("ONEDNN_VERSION", "=3.1.1"));
    assert!(matches!(both, Err(Error::NotFound { .. })));
    let unreadable = find(&env().with_var("ONEDNN_VERSION", "newest")).unwrap_err().to_string();
    assert!(
        unreadable.starts_with("ONEDNN_VERSION requires the version \"newest\""),
        "{unreadable}"
    );
}

#[test]
fn a_library_alone_wins_unless_headers_are_required_and_never_borrows_them() {
    let machine = Machine::new();
    machine.library("venv/lib", "3.2").install("usr", "3.2.0");
    let env = machine.env(&[("VIRTUAL_ENV", "venv")]);
    assert_eq!(machine.found(&env), "3.2 venv/lib/libdnnl.so.3 (VIRTUAL_ENV), without headers");
    let install = Search::new(&ONEDNN).require_headers().find(&env).unwrap();
    assert_eq!(machine.describe(&install), "3.2.0 usr/lib/libdnnl.so.3 (system folder)");
}

#[test]
fn a_cross_build_never_takes_the_hosts_copy() {
    let machine = Machine::new();
    machine.library("venv/lib", "3.9").install("listed", "3.2.0");
    machine.headers("usr/include", "2.6.3").library(DEBIAN_LIB, "2.6");
    machine.library_for(AARCH64, "usr/lib/aarch64-linux-gnu", "2.6");
    let env = machine.env(&[("VIRTUAL_ENV", "venv"), ("MLFIND_PATH", "listed")]);
    let install = find(&env.with_target(Target::new("aarch64-unknown-linux-gnu"))).unwrap();
    assert_eq!(
        machine.describe(&install),
        "2.6.3 usr/lib/aarch64-linux-gnu/libdnnl.so.2 (system folder)"
    );
    assert!(matches!(install.passed_over()[0].reason, Reason::WrongPlatform { .. }));
}

#[test]
#[cfg(unix)]
fn a_cross_build_without_a_system_root_reads_only_the_targets_folders() {
    let tried = |triple| {
        let env = Environment::empty(Target::new(LINUX)).with_target(Target::new(triple));
        let error = Search::new(&ONEDNN).version("=0.0.0").find(&env).unwrap_err();
        error.rejected().iter().map(|it| it.path.display().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(
        tried("s390x-unknown-linux-musl"),
        ["/usr/lib/s390x-linux-musl", "/usr/s390x-linux-musl"]
    );
    assert_eq!(tried("x86_64-pc-windows-msvc"), [""; 0]);
}

#[test]
fn with_nothing_installed_the_message_says_where_it_looked_and_what_to_type() {
    let machine = Machine::new();
    machine.file("venv/lib/other", "").headers("usr/include", "3.2.0").file("usr/lib/other", "");
    let error = find(&machine.env(&[("VIRTUAL_ENV", "venv")])).unwrap_err();
    let expected = "\
no usable oneDNN was found
  usr (system folder): has the headers, and no libdnnl.so in usr/lib
  It is not in venv (VIRTUAL_ENV) or usr/local (system folder). `mlfind find --all` lists each place.
Install it with one of
  pip install onednn-cpu-gomp onednn-devel-cpu-gomp
  conda install -c conda-forge onednn
  sudo apt install libdnnl-dev
If it is installed elsewhere, set ONEDNN_ROOT to its folder.";
    assert_eq!(machine.shorten(&error.to_string()), expected);
}

#[test]
fn each_requirement_adds_to_the_earlier_ones() {
    let machine = Machine::new();
    machine.install("venv", "3.9.0").install("conda", "2.6.0").install("usr", "3.2.0");
    let env = machine.env(&[("VIRTUAL_ENV", "venv"), ("CONDA_PREFIX", "conda")]);
    let by_version = Search::new(&ONEDNN).version(">=3").version("<3.5");
    let by_check = Search::new(&ONEDNN)
        .require(|it| (it.version().unwrap().major() == 3).then_some(()).ok_or("old".into()))
        .require(|it| (it.version().unwrap().minor() < 9).then_some(()).ok_or("new".into()));
    for search in [by_version, by_check] {
        assert!(machine.describe(&search.find(&env).unwrap()).starts_with("3.2.0 usr"));
    }
}

#[test]
#[cfg(all(unix, feature = "cli"))]
fn a_program_prefers_the_abi_that_the_headers_are_for_as_a_build_does() {
    let machine = Machine::new();
    machine.install("usr", "2.6.0").library("usr/lib", "3.2.0");
    machine.link("usr/lib/libdnnl.so", "libdnnl.so.2");
    let env = machine.env(&[]);
    let shipped = mlfind_core::internal::find_as_shipped(&ONEDNN, None, &env).unwrap();
    for install in [find(&env).unwrap(), shipped] {
        assert_eq!(install.path(), machine.path("usr/lib/libdnnl.so.2"));
    }
}
