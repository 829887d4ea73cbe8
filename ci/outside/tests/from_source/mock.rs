//! A stand-in for oneDNN's source that builds in a second. Its library only tells its version.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use mlfind_outside::*;

/// It states the minimum version that old releases do, which CMake 4 refuses.
const CMAKE_LISTS: &str = r#"cmake_minimum_required(VERSION 2.8.12)
set(PROJECT_VERSION "3.9.0")
project(mock C)
set(PATCH 0 CACHE STRING "")
add_library(dnnl ${DNNL_LIBRARY_TYPE} src/version.c)
target_compile_definitions(dnnl PRIVATE PATCH=${PATCH})
set_target_properties(dnnl PROPERTIES VERSION 3.9 SOVERSION 3)
install(TARGETS dnnl DESTINATION lib)
"#;

pub(crate) fn set_minor(source: &Path, minor: u32) {
    let code = format!(
        "const int *dnnl_version() {{ static int it[8] = {{3, {minor}, PATCH}}; return it; }}\nvoid dnnl_engine_get_count() {{}}"
    );
    fs::write(source.join("src/version.c"), code).unwrap();
}

pub(crate) fn source(user: &UserCrate) -> PathBuf {
    let source = user.path("oneDNN-3.9");
    for folder in ["include/oneapi/dnnl", "src"] {
        fs::create_dir_all(source.join(folder)).unwrap();
    }
    fs::write(source.join("CMakeLists.txt"), CMAKE_LISTS).unwrap();
    fs::write(source.join("include/oneapi/dnnl/dnnl.h"), "").unwrap();
    set_minor(&source, 9);
    source
}

/// The source's archive, and its SHA-256.
pub(crate) fn archive(user: &UserCrate, tar_arguments: &[&str]) -> (PathBuf, String) {
    let file = user.path("source.tar.gz");
    source(user);
    let mut tar = Command::new("tar");
    tar.current_dir(user.path("")).arg("-czPf").arg(&file).arg("oneDNN-3.9").args(tar_arguments);
    Outcome::of(&mut tar).success();
    let hash = sha256(&file);
    (file, hash)
}

pub(crate) fn sha256(file: &Path) -> String {
    Outcome::of(Command::new("sha256sum").arg(file)).success()[..64].to_owned()
}
