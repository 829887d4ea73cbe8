//! Installs that only the C compiler's variables announce, as under Guix, Nix and cluster modules.

use std::env;

use mlfind_core::{Environment, Target};

use crate::machine::*;

#[test]
fn a_profile_beats_the_system() {
    let machine = Machine::new();
    machine.install("profile", "3.5.3").install("usr", "2.6.3");
    for (name, dir) in
        [("LIBRARY_PATH", "lib"), ("CPATH", "include"), ("C_INCLUDE_PATH", "include")]
    {
        let env = machine.env(&[(name, &format!("profile/{dir}"))]);
        assert_eq!(machine.found(&env), format!("3.5.3 profile/lib/libdnnl.so.3 ({name})"));
    }
}

#[test]
fn headers_and_library_of_one_version_may_be_in_separate_prefixes() {
    let machine = Machine::new();
    machine
        .headers("old-dev/include", "3.1.0")
        .headers("dev/include", "3.5.3")
        .library("out/lib", "3.5");
    let list = |paths: &[&str]| env::join_paths(paths.iter().map(|it| machine.path(it))).unwrap();
    let includes = list(&["old-dev/include", "dev/include"]);
    for env in [
        machine.env(&[("LIBRARY_PATH", "out/lib")]).with_var("CPATH", &includes),
        machine.env(&[("LD_LIBRARY_PATH", "out/lib")]).with_var("CPLUS_INCLUDE_PATH", &includes),
        machine.env(&[]).with_var("CMAKE_PREFIX_PATH", list(&["dev", "out", "old-dev"])),
    ] {
        let install = find(&env).unwrap();
        assert_eq!(install.include_dirs(), [machine.path("dev/include")]);
        assert!(machine.describe(&install).starts_with("3.5.3 out/lib/libdnnl.so.3"));
        assert_eq!(install.damaged().count(), 0);
    }
    let env = machine.env(&[("LIBRARY_PATH", "out/lib"), ("CPATH", "old-dev/include")]);
    assert_eq!(machine.found(&env), "3.5 out/lib/libdnnl.so.3 (LIBRARY_PATH), without headers");
}

#[test]
#[cfg(unix)]
fn nixs_flags_are_read() {
    // Its store has no spaces in its paths.
    let (machine, store) = (Machine::new(), tempfile::tempdir().unwrap());
    let store = store.path().to_str().unwrap();
    machine
        .headers(&format!("{store}/dev/include"), "3.5.3")
        .library(&format!("{store}/out/lib"), "3.5");
    let env = Environment::empty(Target::new(LINUX))
        .with_var(
            "NIX_LDFLAGS",
            format!("-rpath /gone/lib -L/gone -L -L{store}/out/lib -L {store}/out/lib -L"),
        )
        .with_var("NIX_CFLAGS_COMPILE", format!(" -frandom-seed=x -isystem {store}/dev/include"));
    assert_eq!(machine.found(&env), format!("3.5.3 {store}/out/lib/libdnnl.so.3 (NIX_LDFLAGS)"));
}

#[test]
fn a_stub_is_passed_over_and_named_unless_the_user_chose_it() {
    let machine = Machine::new();
    machine.library("sdk/lib/stubs", "3.2").install("usr", "2.6.3");
    let install = find(&machine.env(&[("LIBRARY_PATH", "sdk/lib/stubs")])).unwrap();
    assert!(machine.describe(&install).starts_with("2.6.3 usr"));
    assert!(install.damaged().next().unwrap().to_string().contains("it is a stub"));
    assert!(find(&machine.env(&[("ONEDNN_LIB_DIR", "sdk/lib/stubs")])).is_ok());
}
