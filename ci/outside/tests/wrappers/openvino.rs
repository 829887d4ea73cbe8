//! The example of a `-sys` crate for a sixth SDK, copied out of the checkout.

use std::{fs, process::Command};

use mlfind_outside::*;

const ADVICE: &str = "pip install openvino";

fn example() -> UserCrate {
    let user = UserCrate::empty("");
    fs::remove_file(user.path("src/main.rs")).unwrap();
    Outcome::of(
        Command::new("cp").arg("-R").arg(in_checkout("examples/openvino-sys/.")).arg(user.path("")),
    )
    .success();
    let (mut manifest, git) =
        (fs::read_to_string(user.path("Cargo.toml")).unwrap(), format!("git = {:?}", repository()));
    for path in ["../../mlfind-core/bindgen", "../../mlfind-core"] {
        manifest = manifest.replace(&format!("path = {path:?}"), &git);
    }
    fs::write(user.path("Cargo.toml"), manifest).unwrap();
    user
}

#[test]
fn it_runs_a_model_and_without_the_sdk_says_what_to_install() {
    let (user, venv, empty) = (example(), sdk("openvino"), sdk("empty"));
    // Without libclang, the build uses the checked-in bindings.
    let without_libclang: Variables<'_> = &[("VIRTUAL_ENV", &venv), ("LIBCLANG_PATH", &empty)];
    for variables in [&without_libclang[..1], without_libclang] {
        assert_has(
            &user.cargo("run --example infer", variables).success(),
            &["OpenVINO 2026.5.1, loaded from", "is \"THROUGHPUT\"", "0.25, 9.0, 16.0]"],
        );
    }

    let (bindings, no_sdk): (_, Variables<'_>) =
        (user.path("generated/bindings.rs"), &[("MLFIND_SYSROOT", &empty)]);
    let checked_in = fs::read_to_string(&bindings).unwrap();
    fs::write(&bindings, "// SDK version: 0\n").unwrap();
    user.cargo("run --example regenerate", &[("VIRTUAL_ENV", &venv)]).success();
    assert!(fs::read_to_string(&bindings).unwrap() == checked_in, "run its example `regenerate`");

    let printed = user.cargo("run --example infer", no_sdk).failure();
    assert_has(&printed, &["OpenVINO can't be loaded"]);
    assert_eq!(
        printed.matches(ADVICE).count(),
        2,
        "the build and the program each say it:\n{printed}"
    );

    let script = fs::read_to_string(user.path("build.rs")).unwrap();
    fs::write(user.path("build.rs"), script.replace("API, CHECKED_IN)", "API, &[])")).unwrap();
    assert_has(&user.cargo("build", no_sdk).failure(), &["error: openvino-sys", ADVICE]);
}
