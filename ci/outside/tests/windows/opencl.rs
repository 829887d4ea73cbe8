//! The OpenCL example on Wine's loader, which passes each call to the host's PoCL.

use mlfind_outside::*;

use crate::{foreign::NO_BINDGEN, mlfind, start, windows_crate};

#[test]
fn matrices_are_multiplied_by_the_loader_whose_version_find_reports() {
    let main = include_str!("../../../../examples/examples/opencl_matmul.rs");
    let built = windows_crate("mlfind-opencl-sys", NO_BINDGEN, main);
    built.cargo("build", &[]).success();
    let loader = r"C:\windows\System32\opencl.dll (system folder)";
    let loaded = format!("OpenCL 1.2, loaded from {loader}");
    assert_has(&start(&built, &[]).success(), &[&loaded, "all 960 values match plain Rust"]);
    assert_has(&mlfind("find opencl --json", &[]).success(), &[r#""version": "1.2""#]);
}
