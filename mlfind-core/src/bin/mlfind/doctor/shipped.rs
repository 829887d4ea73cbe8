//! What a program finds without its build-time path, as on another machine.

use mlfind_core::{
    Environment,
    build::Script,
    internal::{Builtin, Problem, find_as_shipped, real_path as real, shell},
    search::Install,
};

/// Returns the library that a shipped program would load here, and a note if the build uses a
/// different library.
pub(super) fn compare(builtin: &dyn Builtin, built: &Install) -> (Option<String>, Option<Problem>) {
    // Cargo's `[env]` table doesn't reach a program that is started directly.
    let script = Script::new(Environment::current());
    let shipped = find_as_shipped(builtin.loaded_sdk(), built.version(), script.env());
    let path = shipped.as_ref().map(|it| it.path().to_string_lossy().into_owned());
    let outcome = match &shipped {
        Some(shipped) if real(shipped.path()) == real(built.path()) => return (path, None),
        Some(shipped) => format!("loads {} ({})", shipped.path().display(), shipped.origin()),
        None => "finds none that fits".to_owned(),
    };
    let message = format!(
        "a build takes {} ({}), but a shipped program, which can't use that build's path, {outcome}",
        built.path().display(),
        built.origin()
    );
    let command = shell::set_variable(script.env(), &builtin.sdk().variable("ROOT"), built.path());
    let fix = format!(
        "Put the library beside the shipped program, or start that program after\n  {command}"
    );
    (path, Some(Problem::note(message, fix)))
}
