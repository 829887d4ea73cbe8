//! TensorFlow's wheel for Windows, and the layout of its C zip.

use std::{fs, os::unix::fs::symlink};

use mlfind_outside::*;

use self::dll::{AMD64, Code, dll};
use crate::{mlfind, windows_crate};

#[path = "../../../../mlfind-core/tests/support/dll.rs"]
#[allow(dead_code)]
mod dll;

#[test]
fn the_doctor_says_that_the_wheel_works_inside_python_only_and_leaves_it_be() {
    for name in ["VIRTUAL_ENV", "TENSORFLOW_ROOT"] {
        let printed = mlfind("doctor tensorflow", &[(name, &sdk("windows-tensorflow"))]).failure();
        assert_has(&printed, &["works inside Python only"]);
        assert!(!printed.to_lowercase().contains("remove"), "{printed}");
    }
}

/// No registry has the zip. These are the wheel's C headers, which state no version either, with a DLL
/// that only tells its version.
#[test]
fn the_c_zip_builds_with_libclang_and_loads() {
    let main = r#"fn main() { println!("{}", tensorflow_sys::load().unwrap()) }"#;
    let built = windows_crate("mlfind-tensorflow-sys", "", main);
    let zip = built.user.path("libtensorflow");
    fs::create_dir_all(zip.join("lib")).unwrap();
    symlink(
        sdk("windows-tensorflow").join("Lib/site-packages/tensorflow/include"),
        zip.join("include"),
    )
    .unwrap();
    fs::write(
        zip.join("lib/tensorflow.dll"),
        dll(AMD64, &[], &[("TF_Version", Code::Text("2.18.1"))]),
    )
    .unwrap();
    assert_has(
        &built.cargo("run", &[("TENSORFLOW_ROOT", &zip)]).success(),
        &["TensorFlow 2.18.1, loaded from "],
    );
}
