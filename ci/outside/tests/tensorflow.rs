//! tensorflow-sys and the op builder on real installs, as a user meets them.

use std::{fs, path::Path};

use mlfind_outside::*;

const PACKAGE: &str = "mlfind-tensorflow-sys";
const MANUAL: &str = include_str!("../../../docs/tensorflow.md");
const RIGHT_NUMBERS: &str = "[7.0, 10.0, 15.0, 22.0]";

#[test]
fn the_wheel_in_an_active_venv_runs_every_way() {
    let venv = sdk("default");
    let variables: Variables<'_> = &[("VIRTUAL_ENV", &venv)];
    let found = format!("TensorFlow 2.22.1, loaded from {}", venv.display());
    let user = UserCrate::new(PACKAGE, "", first_program(MANUAL));
    assert_has(&user.cargo("run", variables).success(), &[&found, RIGHT_NUMBERS]);
    assert_has(&user.start(&[]).success(), &[&found, RIGHT_NUMBERS]);
    assert_has(&start(&user.install(variables), &[]).success(), &[RIGHT_NUMBERS]);
}

#[test]
fn it_builds_with_no_sdk_and_then_finds_a_wheel_or_says_what_to_install() {
    let user = UserCrate::new(PACKAGE, ", default-features = false", first_program(MANUAL));
    user.cargo("build", &[("MLFIND_SYSROOT", &sdk("empty"))]).success();
    let python = sdk("default").join("bin/python");
    assert_has(&user.start(&[("PYTHON_EXECUTABLE", &python)]).success(), &[RIGHT_NUMBERS]);
    assert_has(&user.start_on_a_bare_machine().failure(), &["pip install 'tensorflow>=2.12'"]);
}

#[test]
fn the_link_mode_runs_with_the_rpath_helper() {
    let user = UserCrate::new(PACKAGE, ", features = [\"link\"]", first_program(MANUAL))
        .with_build_script("fn main() { mlfind_core::build::rpath() }");
    user.cargo("build", &[("VIRTUAL_ENV", &sdk("default"))]).success();
    assert_has(&user.start(&[]).success(), &["2.22.1, linked to", RIGHT_NUMBERS]);
}

/// Runs TensorFlow and an OpenCL kernel in one process, in each order.
fn beside_pocl(install: &Path) -> [Outcome; 2] {
    let main = r#"mod opencl; mod tensorflow;
    fn main() -> Result<(), tensorflow_sys::LoadError> {
        if std::env::var_os("OPENCL_FIRST").is_some() { opencl::main(); }
        tensorflow::main()?;
        assert_eq!(opencl::main(), std::process::ExitCode::SUCCESS);
        tensorflow::main()
    }"#;
    let user =
        UserCrate::new(PACKAGE, "", main).with_dependency(&dependency("mlfind-opencl-sys", ""));
    let matmul = in_checkout("examples/examples/opencl_matmul.rs");
    fs::copy(matmul, user.path("src/opencl.rs")).unwrap();
    let tensorflow = first_program(MANUAL).replace("fn main", "pub fn main");
    fs::write(user.path("src/tensorflow.rs"), tensorflow).unwrap();
    user.cargo("build", &[("TENSORFLOW_ROOT", &install)]).success();
    [user.start(POCL), user.start(&[POCL, &[("OPENCL_FIRST", &"1")]].concat())]
}

fn both_ran(outcome: Outcome) {
    assert_has(&outcome.success(), &[RIGHT_NUMBERS, "all 960 values match plain Rust"]);
}

#[test]
fn it_shares_a_process_with_pocl_and_exits_cleanly() {
    beside_pocl(&sdk("default")).into_iter().for_each(both_ran);
}

#[cfg(feature = "slow")]
#[test]
fn so_do_the_older_wheels_and_condas_package() {
    for install in ["tensorflow-2.12", "tensorflow-2.21", "tensorflow-conda"] {
        beside_pocl(&sdk(install)).into_iter().for_each(both_ran);
    }
}

/// A view of a string gained a field in 2.21, within the size of the union that holds it.
#[cfg(feature = "slow")]
#[test]
fn a_program_built_for_one_release_joins_string_views_on_another() {
    let main = r#"use std::ptr::null_mut; use tensorflow_sys::*;
    fn main() { unsafe {
        let (status, mut output) = (TF_NewStatus(), null_mut());
        let op = TFE_NewOp(TFE_NewContext(TFE_NewContextOptions(), status), c"Add".as_ptr(), status);
        for part in ["a view, ", "and another that is too long to be kept in place"] {
            let tensor = TF_AllocateTensor(TF_STRING, null_mut(), 0, size_of::<TF_TString>());
            let string = TF_TensorData(tensor).cast::<TF_TString>();
            string.write_bytes(0xff, 1);
            TF_StringInit(string);
            TF_StringAssignView(string, part.as_ptr().cast(), part.len());
            assert_eq!((*string).u.view.ptr, part.as_ptr().cast());
            TFE_OpAddInput(op, TFE_NewTensorHandle(tensor, status), status);
        }
        TFE_Execute(op, &mut output, &mut 1, status);
        let text = TF_TensorData(TFE_TensorHandleResolve(output, status)).cast();
        let bytes = std::slice::from_raw_parts(TF_StringGetDataPointer(text).cast(), TF_StringGetSize(text));
        println!("{SDK_VERSION} on {}: {}", load().unwrap().version(), String::from_utf8_lossy(bytes));
    } }"#;
    let (user, releases) =
        (UserCrate::new(PACKAGE, "", main), [("tensorflow-2.12", "2.12.1"), ("default", "2.22.1")]);
    for (built, bindings) in releases {
        user.cargo("build", &[("TENSORFLOW_ROOT", &sdk(built))]).success();
        for (run, library) in releases {
            let expected = format!(
                "{bindings} on {library}: a view, and another that is too long to be kept in place\n"
            );
            assert_has(&user.start(&[("TENSORFLOW_ROOT", &sdk(run))]).success(), &[&expected]);
        }
    }
}
