//! onednn-sys with the feature `build-from-source`.

mod fetching;
mod mock;
mod real;
mod rebuilding;
mod server;

use std::{fs, path::PathBuf};

use mlfind_outside::*;

const PACKAGE: &str = "mlfind-onednn-sys";
const FEATURE: &str = ", default-features = false, features = [\"build-from-source\"]";

fn user() -> UserCrate {
    let main = "fn main() -> Result<(), onednn_sys::LoadError> { \
                Ok(println!(\"{}\", onednn_sys::load()?)) }";
    UserCrate::new(PACKAGE, FEATURE, main)
}

fn cmake_4() -> PathBuf {
    sdk("cmake").join("bin/cmake")
}

/// Runs Cargo with CMake 4, and no proxy of this machine's.
fn cargo(user: &UserCrate, arguments: &str, variables: Variables<'_>) -> Outcome {
    let cmake = cmake_4();
    user.cargo(
        arguments,
        &[&[("CMAKE", &cmake as _), ("NO_PROXY", &"127.0.0.1" as _)], variables].concat(),
    )
}

/// A CMake that runs these lines of shell in place of its build step. `$cmake` is the real one.
fn cmake_with_build_step(user: &UserCrate, lines: &str) -> PathBuf {
    let (text, program) = (user.path("cmake.txt"), user.path("cmake"));
    let cmake = cmake_4();
    let script = format!(
        "#!/bin/sh\ncmake={cmake:?}\n[ \"$1\" = --build ] || exec \"$cmake\" \"$@\"\n{lines}\n"
    );
    fs::write(&text, script).unwrap();
    Outcome::of(std::process::Command::new("install").args([&text, &program])).success();
    program
}

/// The folder of the log that a failed build names.
fn work_folder(printed: &str) -> PathBuf {
    let log = printed.split_once("The whole log is ").expect(printed).1.lines().next().unwrap();
    PathBuf::from(log).parent().unwrap().to_owned()
}
