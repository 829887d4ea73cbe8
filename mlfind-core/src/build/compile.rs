//! Runs C++ compilers on a user's sources, for the builders of ops and kernels.

use std::{
    fmt::Display,
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use super::{Error, Script};

/// Checks a name that becomes part of a file's name and of a variable's. `owner` is the like of "an op".
pub(crate) fn check_name(owner: &str, name: &str) -> Result<(), Error> {
    if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
        return Err(Error::Other(format!("{owner}'s name has letters, digits and `_`: {name:?}")));
    }
    Ok(())
}

/// The package's folder, at which relative paths start.
pub(crate) fn package_folder(script: &Script) -> PathBuf {
    script.env().raw("CARGO_MANIFEST_DIR").unwrap_or_default().into()
}

/// The target's C++ compiler. Kernels are optimised in every profile, and SDKs' headers are full of warnings.
pub(crate) fn cpp_compiler(script: &Script) -> Result<cc::Tool, Error> {
    script.watch_cpp_compiler();
    let mut build = cc::Build::new();
    build.host(script.env().host().triple()).target(script.env().target().triple());
    build.cpp(true).pic(true).opt_level(2).debug(false).warnings(false);
    let tool = build.cargo_metadata(false).cargo_warnings(false).try_get_compiler();
    let tool = tool.map_err(no_compiler)?;
    // `cc` names a compiler whether or not it is installed.
    match tool.to_command().arg("--version").output() {
        Ok(_) => Ok(tool),
        Err(error) => Err(no_compiler(format!("{}: {error}", tool.path().display()))),
    }
}

fn no_compiler(problem: impl Display) -> Error {
    Error::Other(format!(
        "the build needs a C++ compiler: {problem}\nSet CXX to one, or install it with\n  sudo apt install g++"
    ))
}

/// How many processes Cargo allows at a time.
pub(crate) fn jobs(script: &Script) -> usize {
    script.env().raw("NUM_JOBS").and_then(|it| it.to_str()?.parse().ok()).unwrap_or(1).max(1)
}

/// Runs as many commands at a time as Cargo allows, and gives all that they printed.
pub(crate) fn run_all(
    script: &Script,
    mut commands: Vec<Command>,
    product: &str,
) -> Result<String, Error> {
    let mut printed = String::new();
    while !commands.is_empty() {
        let batch = commands.drain(..jobs(script).min(commands.len()));
        printed += &thread::scope(|scope| {
            let running: Vec<_> = batch.map(|it| scope.spawn(|| run(it, product))).collect();
            let finished = running.into_iter().map(|thread| thread.join());
            finished
                .map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect::<Result<String, _>>()
        })?;
    }
    Ok(printed)
}

/// Gives all that the command printed, in the error too. `product` is the like of "the op affine".
pub(crate) fn run(mut command: Command, product: &str) -> Result<String, Error> {
    let program = Path::new(command.get_program()).display().to_string();
    let failed = |why| Error::Other(format!("{program} can't build {product}\n{why}"));
    let output = command.output().map_err(|error| failed(error.to_string()))?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if output.status.success() { Ok(printed) } else { Err(failed(printed)) }
}

/// Watches the source and the headers that a compiler has listed as a rule for `make`, apart from
/// those in `sdk_dirs`: the search watches an install as a whole.
pub(crate) fn watch_inputs(
    script: &mut Script,
    rule: &Path,
    sdk_dirs: &[PathBuf],
) -> Result<(), Error> {
    let rule = fs::read_to_string(rule).unwrap_or_default();
    let words =
        rule.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let out_dir = script.out_dir();
    let is_users = |path: &PathBuf| {
        !sdk_dirs.iter().any(|it| path.starts_with(it))
            && !path.starts_with(&out_dir)
            && path.is_file()
    };
    let paths = words.split_ascii_whitespace().map(|word| PathBuf::from(word.replace('\0', " ")));
    paths.filter(is_users).try_for_each(|path| script.watch(&path))
}
