//! The op builder on real installs, as a user meets it.

use std::fs;

use mlfind_outside::*;

const PACKAGE: &str = "mlfind-tensorflow-sys";
const MANUAL: &str = include_str!("../../../docs/tensorflow.md");

#[test]
fn the_manuals_build_script_makes_an_op_once_and_again_after_an_edit() {
    let load_op = r#"let path = std::ffi::CString::new(env!("AFFINE_OP")).unwrap();
        TF_LoadLibrary(path.as_ptr(), status);
        let op ="#;
    // The op has one input.
    let main = (first_program(MANUAL).replace("let op =", load_op))
        .replace("MatMul", "Affine")
        .replacen("TFE_OpAddInput(op, input, status);", "", 1);
    let script = first_program(include_str!("../../../docs/tensorflow-ops.md"));
    let user = UserCrate::new(PACKAGE, "", &main).with_core_features(script, &["ops"]);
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
    assert_has(&run().success(), &["[4.0, 7.0, 10.0, 13.0]"]);
    assert!(!run().success().contains("Compiling"));

    fs::write(user.path("kernels/affine.h"), "#include \"unheard_of.h\"").unwrap();
    assert_has(&run().failure(), &["can't build the op affine", "unheard_of.h"]);
}
