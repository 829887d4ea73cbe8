//! `mlfind bundle` for Windows, on the wheel whose DLL needs three others.

use std::{fs, process::Command};

use mlfind_outside::*;

use crate::{TARGET, copy_into, foreign::NO_BINDGEN, mlfind, on_z, windows_crate, wine};

#[test]
fn a_bundle_that_is_made_on_linux_or_on_windows_runs_wherever_it_is_moved() {
    let example = include_str!("../../../../examples/examples/dnnl_cpu_engine.rs");
    let built = windows_crate("mlfind-onednn-sys", NO_BINDGEN, example);
    built.cargo("build", &[]).success();
    let (folder, wheel) = (tempfile::tempdir().unwrap(), sdk("windows-onednn-tbb"));
    let path = |name| folder.path().join(name);

    let mut on_linux = Command::new(command());
    on_linux.args(["bundle", "onednn", "--target", TARGET, "--to"]).arg(path("linux/lib"));
    let on_linux = Outcome::of(on_linux.current_dir("/").env_clear().env("ONEDNN_ROOT", &wheel));
    let words = format!("bundle onednn --to {}", on_z(&path("windows")));
    let on_windows = mlfind(&words, &[("VIRTUAL_ENV", &wheel)]);

    for (outcome, made, moved) in [(on_linux, "linux", "one"), (on_windows, "windows", "two")] {
        let needs = "the Microsoft Visual C++ Redistributable";
        assert_has(&outcome.success(), &["tbb12.dll", "licenses/onednn_cpu_tbb/LICENSE", needs]);
        fs::rename(path(made), path(moved)).unwrap();
        let program = copy_into(&path(moved), &built.program().with_extension("exe"));
        let printed = wine(folder.path(), &program, &[], &[]).success();
        assert_has(&printed, &[&on_z(&path(moved)), "beside the program", "all 672 values match"]);
        let checked = mlfind(&format!("doctor --bundle {}", on_z(&path(moved))), &[]).success();
        assert_has(&checked, &["yes: created a CPU engine"]);
    }
}
