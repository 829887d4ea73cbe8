//! The `tensorflow` crate on today's TensorFlow, through the drop-in `tensorflow-sys`.

use mlfind_outside::*;

/// The README's lines for `Cargo.toml`.
fn patch() -> String {
    let lines = first_block(include_str!("../../../../README.md"), "toml");
    lines.replace("<this repository's URL>", &repository())
}

#[test]
fn an_enum_value_that_the_tensorflow_crate_does_not_know_is_cast_unchanged() {
    let main = r#"use tensorflow_sys::*;
    fn main() { unsafe {
        let float8: TF_DataType = 24;
        let tensor = TF_AllocateTensor(float8, [3].as_ptr(), 1, 3);
        let status = TF_NewStatus();
        TF_SetStatus(status, TF_NOT_FOUND, c"".as_ptr());
        println!("{} {} {}", TF_TensorType(tensor) as i64, TF_DataTypeSize(float8), TF_GetCode(status) as i64);
    } }"#;
    let dependency =
        "tensorflow-sys = { version = \"0.24\", features = [\"eager\", \"experimental\"] }\n";
    let user = UserCrate::empty(main).with_dependency(dependency).with_dependency(&patch());
    assert_has(&user.cargo("run", &[("VIRTUAL_ENV", &sdk("default"))]).success(), &["24 1 5"]);
}

#[cfg(feature = "slow")]
#[test]
fn the_unedited_crate_passes_its_own_tests_and_runs_a_saved_model() {
    use std::{fs, process::Command};

    let user = UserCrate::empty("");
    fs::remove_dir_all(user.path("src")).unwrap();
    Outcome::of(
        Command::new("cp").arg("-R").arg(sdk("tensorflow-crate").join(".")).arg(user.path("")),
    )
    .success();
    fs::copy(in_checkout("Cargo.lock"), user.path("Cargo.lock")).unwrap();
    let (user, venv) = (user.with_dependency(&patch()), sdk("default"));
    let variables: Variables<'_> = &[("VIRTUAL_ENV", &venv), ("RUST_BACKTRACE", &"0")];
    let printed = user.cargo("test --lib --features eager,experimental", variables).success();
    let passed = printed.split_once("test result: ok. ").unwrap().1.split(' ').next().unwrap();
    assert!(passed.parse::<u32>().unwrap() >= 97, "{printed}");
    let printed = user
        .cargo("run --example regression_savedmodel --features eager,experimental", variables)
        .success();
    assert_eq!(printed.matches("Success!").count(), 2, "{printed}");
}
