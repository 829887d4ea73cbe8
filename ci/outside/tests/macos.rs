//! Programs for macOS, linked against TensorFlow's wheel. They aren't run.

mod foreign;

use std::{collections::BTreeSet, path::Path, process::Command};

use mlfind_core::{Environment, Target, sdk::TENSORFLOW, search::Search};
use mlfind_outside::*;

use crate::foreign::{Foreign, NO_BINDGEN};

const TARGET: &str = "aarch64-apple-darwin";

/// What one of LLVM's tools prints for a file.
fn llvm(tool: &str, options: &str, file: &Path) -> String {
    let tool = sdk("cross-rust").join("lib/rustlib/x86_64-unknown-linux-gnu/bin").join(tool);
    Outcome::of(Command::new(tool).args(options.split(' ')).arg(file)).success()
}

/// The install names or rpaths that this option of `llvm-objdump` lists.
fn listed(option: &str, program: &Path) -> Vec<String> {
    let printed = llvm("llvm-objdump", &format!("--macho {option}"), program);
    let entry = |line: &str| line.split(" (compatibility").next().unwrap().trim().to_owned();
    printed.lines().skip(1).map(entry).collect()
}

fn tensorflow_program() -> Foreign {
    let tools = vec![
        ("CARGO_TARGET_AARCH64_APPLE_DARWIN_LINKER", in_checkout("ci/macos/clang")),
        ("SDKROOT", sdk("macos-sdk")),
        ("TENSORFLOW_ROOT", sdk("macos-tensorflow")),
    ];
    let main = first_program(include_str!("../../../docs/tensorflow.md"));
    Foreign::new(TARGET, tools, || {
        UserCrate::new("mlfind-tensorflow-sys", NO_BINDGEN, main)
            .with_build_script("fn main() { mlfind_core::build::rpath() }")
    })
}

#[test]
fn the_link_mode_records_the_install_names_and_the_wheels_folder() {
    let built = tensorflow_program();
    built.cargo("build", &[("TENSORFLOW_LINK", &"link")]).success();
    let mut names = listed("--dylibs-used", &built.program());
    names.retain(|name| !name.starts_with("/usr/lib/"));
    assert_eq!(
        names,
        ["@rpath/libtensorflow_cc.2.dylib", "@rpath/libtensorflow_framework.2.dylib"]
    );
    let wheel = sdk("macos-tensorflow").join("tensorflow");
    assert_eq!(listed("--rpaths", &built.program()), [wheel.to_str().unwrap()]);
    let imports = llvm("llvm-nm", "-m --undefined-only", &built.program());
    assert_has(&imports, &["_TFE_Execute (from libtensorflow_cc)"]);
}

#[test]
fn the_automatic_and_load_modes_link_only_the_system_and_the_static_mode_is_refused() {
    let built = tensorflow_program();
    for mode in ["auto", "load"] {
        built.cargo("build", &[("TENSORFLOW_LINK", &mode)]).success();
        let names = listed("--dylibs-used", &built.program());
        assert!(
            !names.is_empty() && names.iter().all(|it| it.starts_with("/usr/lib/")),
            "{names:?}"
        );
        assert_eq!(listed("--rpaths", &built.program()), [""; 0]);
        assert_has(&llvm("llvm-nm", "--undefined-only", &built.program()), &["_dlopen"]);
    }
    let printed = built.cargo("build", &[("TENSORFLOW_LINK", &"static")]).failure();
    assert_has(&printed, &["no static library libtensorflow_cc.a"]);
}

#[test]
fn the_exports_that_are_read_are_those_that_llvm_lists() {
    let search = Search::new(&TENSORFLOW).root(sdk("macos-tensorflow"));
    let install = search.find(&Environment::empty(Target::new(TARGET))).unwrap();
    let framework = &install.libraries()[1];
    let printed =
        llvm("llvm-nm", "--extern-only --defined-only --format=just-symbols", framework.path());
    let theirs: BTreeSet<_> = printed.lines().filter_map(|it| it.strip_prefix('_')).collect();
    let ours = framework.exports(false).unwrap();
    assert!(theirs.len() > 10_000 && theirs == ours.iter().map(String::as_str).collect());
}
