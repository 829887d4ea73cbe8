//! The ways in which installs are arranged.

use mlfind_core::{
    sdk::{Layout, ONEDNN, Sdk},
    search::{Library, Search},
};

use crate::{binaries::*, machine::*};

#[test]
fn debians_split_of_headers_and_library_is_one_install() {
    let machine = Machine::new();
    machine.headers("usr/include", "2.6.3").library(DEBIAN_LIB, "2.6");
    let install = find(&machine.env(&[])).unwrap();
    assert_eq!(
        machine.describe(&install),
        format!("2.6.3 {DEBIAN_LIB}/libdnnl.so.2 (system folder)")
    );
    assert_eq!(install.include_dirs(), [machine.path("usr/include")]);
}

#[test]
fn debian_13s_soname_is_not_taken_for_its_version() {
    let machine = Machine::new();
    machine.file(format!("{DEBIAN_LIB}/libdnnl.so.3.7"), elf(X86_64, "libdnnl.so.3.6", &[], &[]));
    machine
        .link(&format!("{DEBIAN_LIB}/libdnnl.so.3.6"), "libdnnl.so.3.7")
        .headers("usr/include", "3.7.2");
    assert_eq!(
        machine.found(&machine.env(&[])),
        format!("3.7.2 {DEBIAN_LIB}/libdnnl.so.3.6 (system folder)")
    );
}

#[test]
#[cfg(unix)]
fn a_wheels_copies_of_its_library_are_one_install() {
    let machine = Machine::new();
    for file in ["libdnnl.so", "libdnnl.so.3", "libdnnl.so.3.2"] {
        machine.file(format!("venv/lib/{file}"), elf(X86_64, "libdnnl.so.3", &[], &[]));
    }
    machine.link("venv/lib64", "lib");
    let found = machine.found(&machine.env(&[("VIRTUAL_ENV", "venv")]));
    assert_eq!(found, "3.2 venv/lib/libdnnl.so.3 (VIRTUAL_ENV), without headers");
}

#[test]
#[cfg(unix)]
fn a_library_with_dangling_links_is_found_by_its_full_name() {
    let machine = Machine::new();
    machine.file("usr/lib64/libdnnl.so.3.5", elf(X86_64, "libdnnl.so.3", &[], &[]));
    machine.link("usr/lib64/libdnnl.so.3", "libdnnl.so.3.4").headers("usr/include", "3.5.3");
    assert_eq!(machine.found(&machine.env(&[])), "3.5.3 usr/lib64/libdnnl.so.3.5 (system folder)");
}

#[test]
fn of_two_majors_in_one_folder_the_headers_choose() {
    let machine = Machine::new();
    machine.install("usr", "2.6.3").library("usr/lib", "3.7");
    assert_eq!(machine.found(&machine.env(&[])), "2.6.3 usr/lib/libdnnl.so.2 (system folder)");
    let required = machine.env(&[]).with_var("ONEDNN_VERSION", "3");
    assert_eq!(
        machine.found(&required),
        "3.7 usr/lib/libdnnl.so.3 (system folder), without headers"
    );
    let named = machine.env(&[("ONEDNN_ROOT", "usr/lib/libdnnl.so.3")]);
    assert_eq!(machine.found(&named), "3.7 usr/lib/libdnnl.so.3 (ONEDNN_ROOT), without headers");
}

#[test]
#[cfg(unix)]
fn an_older_oneapi_gives_the_build_that_needs_least() {
    let machine = Machine::new();
    for build in ["cpu_dpcpp_gpu_dpcpp", "cpu_gomp", "cpu_iomp", "cpu_tbb"] {
        machine.install(&format!("opt/intel/oneapi/dnnl/2023.2.0/{build}"), "3.2.0");
    }
    machine.link("opt/intel/oneapi/dnnl/latest", "2023.2.0");
    let expected = "3.2.0 opt/intel/oneapi/dnnl/latest/cpu_gomp/lib/libdnnl.so.3 (vendor folder)";
    assert_eq!(machine.found(&machine.env(&[])), expected);
}

#[test]
fn on_windows_an_import_library_is_told_from_a_static_one() {
    let machine = Machine::new();
    machine
        .headers("conda/Library/include", "3.11.0")
        .file("conda/Library/bin/dnnl.dll", pe_x86_64());
    machine.file(
        "conda/Library/lib/dnnl.lib",
        archive(&["__imp_dnnl_version"], b"\0\0\xff\xff\0\0\x64\x86"),
    );
    machine
        .headers("static/include", "3.11.0")
        .file("static/lib/dnnl.lib", archive(&["dnnl_version"], b"\x64\x86"));

    let forms = |variable, path| {
        let install = find(&machine.env_of("x86_64-pc-windows-msvc", &[(variable, path)])).unwrap();
        let main = &install.libraries()[0];
        let forms = [main.shared(), main.import_library(), main.archive()];
        forms.map(|form| form.map(|it| machine.shorten(it.to_str().unwrap())).unwrap_or_default())
    };
    let conda = ["conda/Library/bin/dnnl.dll", "conda/Library/lib/dnnl.lib", ""];
    assert_eq!(forms("Conda_Prefix", "conda"), conda);
    assert_eq!(forms("Path", "conda/Library/bin"), conda);
    assert_eq!(forms("ONEDNN_ROOT", "static"), ["", "", "static/lib/dnnl.lib"]);
}

#[test]
fn a_users_own_description_finds_a_wheel_and_its_companions() {
    static ACME: Sdk = Sdk {
        libraries: &["acme", "acme_lean"],
        companions: &["acme_parser", "acme_plugin"],
        wheel_roots: &["acme_*_libs"],
        layouts: &[Layout { include: &[], lib: &[""] }],
        ..Sdk::new("acme", "Acme")
    };
    let machine = Machine::new();
    for name in ["acme_lean", "acme_parser"] {
        let file = format!("venv/lib64/python3.12/site-packages/acme_cu13_libs/lib{name}.so.11");
        machine.file(file, elf(X86_64, &format!("lib{name}.so.11"), &[], &[]));
    }
    let install = Search::new(&ACME).find(&machine.env(&[("VIRTUAL_ENV", "venv")])).unwrap();
    assert_eq!(
        install.libraries().iter().map(Library::name).collect::<Vec<_>>(),
        ["acme_lean", "acme_parser"]
    );
    assert_eq!((install.version(), install.has_headers()), (None, false));
}

#[test]
fn a_static_build_passes_over_installs_without_an_archive() {
    let machine = Machine::new();
    machine
        .install("venv", "3.2.0")
        .headers("usr/local/include", "3.14.1")
        .archive("usr/local/lib");
    let search = Search::new(&ONEDNN).require_archive();
    let install = search.find(&machine.env(&[("VIRTUAL_ENV", "venv")])).unwrap();
    assert_eq!(machine.describe(&install), "3.14.1 usr/local/lib/libdnnl.a (system folder)");
}
