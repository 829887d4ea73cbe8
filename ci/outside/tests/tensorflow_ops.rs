//! The op builder on real installs, as a user meets it.

use std::fs;

use mlfind_outside::*;

const PACKAGE: &str = "mlfind-tensorflow-sys";
const MANUAL: &str = include_str!("../../../docs/tensorflow.md");
const OPS: &str = include_str!("../../../docs/tensorflow-ops.md");

/// The manual's program, with its op replaced by the custom one that the statement `load_op` loads.
fn program(load_op: &str) -> String {
    // The op has one input.
    (first_program(MANUAL).replace("let op =", &format!("{load_op}\nlet op =")))
        .replace("MatMul", "Affine")
        .replacen("TFE_OpAddInput(op, input, status);", "", 1)
}

#[test]
fn an_op_is_built_once_and_again_after_an_edit_and_outlives_its_target_folder() {
    const VALUES: &str = "[4.0, 7.0, 10.0, 13.0]";
    let by_path = r#"let path = std::ffi::CString::new(env!("AFFINE_OP")).unwrap();
        TF_LoadLibrary(path.as_ptr(), status);"#;
    let user = UserCrate::new(PACKAGE, ", default-features = false", &program(by_path))
        .with_core_features(first_program(OPS), &["ops"]);
    for folder in ["ops", "kernels"] {
        fs::create_dir(user.path(folder)).unwrap();
        for file in fs::read_dir(in_checkout("examples/tests/tensorflow").join(folder)).unwrap() {
            let file = file.unwrap();
            fs::copy(file.path(), user.path(folder).join(file.file_name())).unwrap();
        }
    }
    let venv = sdk("default");
    let run = || user.cargo("run", &[("VIRTUAL_ENV", &venv)]);
    let header = fs::read_to_string(user.path("kernels/affine.h")).unwrap();
    fs::write(user.path("kernels/affine.h"), format!("#define AFFINE_OFFSET 1\n{header}")).unwrap();
    assert_has(&run().success(), &[VALUES]);
    assert!(!run().success().contains("Compiling"));

    // Loading it twice is harmless, and bytes that are no library give an error.
    let embedded = first_block(OPS, "rust,ignore").repeat(2)
        + r#"println!("{}", ops::load(b"no library").unwrap_err());"#;
    fs::write(user.path("src/main.rs"), program(&embedded)).unwrap();
    let installed = user.install(&[("VIRTUAL_ENV", &venv)]);
    user.cargo(&format!("clean --package {}", user.name()), &[]).success();
    let builds = fs::read_dir(user.in_target("debug/build")).unwrap();
    let is_its_own = |name: std::ffi::OsString| name.to_string_lossy().starts_with(user.name());
    assert!(!builds.map(|it| it.unwrap().file_name()).any(is_its_own));
    let printed = start(&installed, &[("TMPDIR", &"/nonexistent")]).success();
    assert_has(&printed, &[VALUES, "the custom op can't be loaded into TensorFlow"]);

    fs::write(user.path("kernels/affine.h"), "#include \"unheard_of.h\"").unwrap();
    assert_has(&run().failure(), &["can't build the op affine", "unheard_of.h"]);
}
