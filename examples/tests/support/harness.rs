//! Runs tests that may not apply to the install or the machine. Those are reported as ignored, with
//! the reason, and never as passed.

// Each test program uses only a part of this.
#![allow(dead_code)]

use std::{
    env,
    fmt::Display,
    process::{Command, ExitCode},
};

use libtest_mimic::{Arguments, Completion, Trial};

const CHILD: &str = "MLFIND_TEST_CHILD";

/// A test's end. The error says why it doesn't apply.
pub(crate) type Outcome = Result<(), Inapplicable>;
pub(crate) struct Inapplicable(pub(crate) &'static str);

pub(crate) type Test = (&'static str, fn() -> Outcome);

/// The module's `TESTS`.
macro_rules! tests {
    ($($name:ident),* $(,)?) => {
        pub(crate) const TESTS: &[crate::Test] =
            &[$((concat!(module_path!(), "::", stringify!($name)), $name)),*];
    };
}
pub(crate) use tests;

/// `load` gets each test's name first: without the SDK a test fails, and isn't ignored.
pub(crate) fn run<E: Display + 'static>(
    modules: &[&[Test]],
    load: fn(&str) -> Result<(), E>,
) -> ExitCode {
    let trial = |(path, test): Test| {
        let name = path.split_once("::").unwrap().1;
        Trial::ignorable_test(name, move || {
            load(name)?;
            Ok(test()
                .map_or_else(|why| Completion::ignored_with(why.0), |()| Completion::Completed))
        })
    };
    let trials = modules.concat().into_iter().map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

pub(crate) fn no_gpu() -> Inapplicable {
    let is_required = env::var_os("MLFIND_REQUIRE_GPU").is_some_and(|value| value == "1");
    assert!(!is_required, "MLFIND_REQUIRE_GPU is 1, and there is no GPU");
    Inapplicable("there is no GPU")
}

/// This program, as the child that `main` knows by this name. So one file is all that a machine with a
/// GPU and no Rust needs.
pub(crate) fn child(name: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(CHILD, name);
    command
}

pub(crate) fn child_name() -> Option<String> {
    env::var(CHILD).ok()
}

/// The standard output of a command that has to succeed.
#[track_caller]
pub(crate) fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// The standard error of a command that has to fail with status 1, and so not by a panic or a signal.
#[track_caller]
pub(crate) fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(1), "{command:?}:\n{printed}");
    printed
}
