//! Programs for Windows, run under Wine on the vendors' real DLLs.

mod bundle;
#[path = "../foreign/mod.rs"]
mod foreign;
mod onednn;
mod opencl;
#[cfg(feature = "slow")]
mod tensorflow;
mod tensorrt;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use mlfind_outside::*;

use crate::foreign::Foreign;

const TARGET: &str = "x86_64-pc-windows-msvc";

/// A crate that Cargo builds for Windows, and runs under Wine.
fn windows_crate(package: &str, options: &str, main: &str) -> Foreign {
    let tools = vec![
        ("CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER", in_checkout("ci/windows/link")),
        ("CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUNNER", in_checkout("ci/windows/run")),
    ];
    Foreign::new(TARGET, tools, || UserCrate::new(package, options, main))
}

/// Starts a program in `dir`, with these variables and Wine's own. `WINEPATH` starts its `PATH`.
fn wine(dir: &Path, program: &Path, arguments: &[&str], variables: Variables<'_>) -> Outcome {
    let mut command = Command::new(in_checkout("ci/windows/run"));
    command.arg(program.with_extension("exe")).args(arguments).current_dir(dir).env_clear();
    command.env("PATH", "/usr/bin:/bin").env("HOME", dir);
    Outcome::of(command.envs(variables.iter().map(|(name, it)| (name, it.as_ref()))))
}

/// Starts the crate's last build directly, in the crate's folder.
fn start(built: &Foreign, variables: Variables<'_>) -> Outcome {
    wine(&built.user.path(""), &built.program(), &[], variables)
}

/// Runs the `mlfind.exe` that the stage has built, outside any project.
fn mlfind(words: &str, variables: Variables<'_>) -> Outcome {
    let (dir, words) = (tempfile::tempdir().unwrap(), words.split(' ').collect::<Vec<_>>());
    wine(
        dir.path(),
        &in_checkout(&format!("target/cross/{TARGET}/debug/mlfind")),
        &words,
        variables,
    )
}

/// A path as a Windows program sees it.
fn on_z(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

/// Copies a file into `dir`, and returns the copy.
fn copy_into(dir: &Path, file: &Path) -> PathBuf {
    let copy = dir.join(file.file_name().unwrap());
    fs::create_dir_all(dir).unwrap();
    fs::copy(file, &copy).unwrap();
    copy
}

#[test]
fn the_doctor_loads_and_calls_each_sdk() {
    let variables: Variables<'_> =
        &[("VIRTUAL_ENV", &sdk("windows-tensorrt")), ("ONEDNN_ROOT", &sdk("windows-onednn-tbb"))];
    let printed = mlfind("doctor", variables).success();
    let table = printed.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_has(
        &table,
        &[
            "oneDNN 3.2.0 yes: created a CPU engine load ONEDNN_ROOT",
            "TensorRT 1.7.1.116 yes: can build plans, not run them load VIRTUAL_ENV",
            "OpenCL 1.2 yes: 1 device load system folder",
            "yes: serves for compiling - VIRTUAL_ENV",
            r"nvidia\cu13\bin\x86_64\cudart64_13.dll",
        ],
    );
    assert!(!["sudo ", "export ", r"\\?\"].iter().any(|it| printed.contains(it)), "{printed}");
}
