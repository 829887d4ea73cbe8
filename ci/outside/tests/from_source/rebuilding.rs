//! When a build runs, and when it doesn't.

use std::fs;

use mlfind_outside::*;

use crate::{PACKAGE, cargo, cmake_with_build_step, mock, user, work_folder};

const DIR: &str = "ONEDNN_SOURCE_DIR";

#[test]
fn it_builds_again_only_after_a_change_and_forgets_an_option_that_is_gone() {
    let user = user();
    let source = mock::source(&user);
    let run = |more| cargo(&user, "run -vv", &[(DIR, &source), ("ONEDNN_CMAKE_ARGS", &more)]);
    let printed = run("-DPATCH=7 '-DOTHER=a b'").success();
    assert_has(&printed, &["This takes long", "/build.log", "oneDNN 3.9.7, loaded"]);
    assert_has(&run("").success(), &["oneDNN 3.9.0, loaded"]);
    assert!(!run("").success().contains("Compiling"));
    mock::set_minor(&source, 10);
    assert_has(&run("").success(), &["oneDNN 3.10.0, loaded"]);
}

#[test]
fn it_goes_on_after_an_interruption() {
    let user = user();
    let source = mock::source(&user);
    let cmake = cmake_with_build_step(&user, "\"$cmake\" --build \"$2\"; kill -9 $PPID");
    let work = work_folder(&cargo(&user, "run", &[(DIR, &source), ("CMAKE", &cmake)]).failure());
    let log = || fs::read_to_string(work.join("build.log")).unwrap();
    assert_has(&log(), &["Building C object"]);
    assert_has(&cargo(&user, "run", &[(DIR, &source)]).success(), &["oneDNN 3.9.0, loaded"]);
    assert!(!log().contains("Building C object"), "{}", log());
}

#[test]
fn a_compilers_error_is_shown() {
    let user = user();
    let source = mock::source(&user);
    fs::write(source.join("src/version.c"), "int x = unheard_of;").unwrap();
    let printed = cargo(&user, "run", &[(DIR, &source)]).failure();
    assert_has(&printed, &["oneDNN's build failed", "unheard_of", "The whole log is"]);
}

#[test]
fn a_program_whose_library_is_gone_says_how_to_keep_it() {
    let user = user();
    cargo(&user, "build", &[(DIR, &mock::source(&user))]).success();
    assert_has(&user.start_on_a_bare_machine().failure(), &["with the feature `static`"]);
}

#[test]
fn a_named_install_comes_first() {
    let variables: Variables<'_> = &[("ONEDNN_ROOT", &sdk("default")), ("CMAKE", &"unheard-of")];
    assert_has(&cargo(&user(), "run", variables).success(), &["oneDNN 3.2.0", "(ONEDNN_ROOT"]);
}

#[test]
fn without_the_feature_none_of_it_is_compiled() {
    let tree = UserCrate::new(PACKAGE, "", "").cargo("tree", &[]).success();
    assert_has(&tree, &["bindgen"]);
    assert!(["cmake", "ureq", "sha2"].iter().all(|it| !tree.contains(it)), "{tree}");
}

#[test]
fn the_variable_that_oneapi_sets_leaves_the_source_build_in_force() {
    let user = user();
    let printed =
        cargo(&user, "run", &[(DIR, &mock::source(&user)), ("DNNLROOT", &sdk("default"))]);
    assert_has(&printed.success(), &["oneDNN 3.9.0"]);
}
