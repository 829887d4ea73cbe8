//! Runs the real loader on behalf of a tool that has no bindings and simulates a user's program.

use std::path::{Path, PathBuf};

use super::{Candidate, Identify, Library, LoadError, Loader, attempt::check_files, build::Build};
use crate::{
    Environment, Linkage, Target, Version,
    sdk::Sdk,
    search::{
        Install,
        context::{Context, Program},
        named::Named,
        walk,
    },
};

/// Marks a loader that runs in a tool rather than in the user's program, so the search ignores the
/// executable's location.
#[derive(Debug)]
pub(super) struct Trial {
    pub(super) sysroot: Option<PathBuf>,
}

/// Loads the SDK as a program would if its build had found `library` through the rule `origin`.
pub(crate) fn load_as_built(
    sdk: &'static Sdk,
    identify: Identify,
    (library, origin): (&Path, &str),
    env: &Environment,
) -> Result<(&'static Library, Candidate<'static>), LoadError> {
    let leak = |text: &str| &*text.to_owned().leak();
    let build = Build {
        package: "",
        cargo_flags: "",
        target: leak(Target::host().triple()),
        bindings: Version::new(0, 0, 0),
        definitions: Version::new(0, 0, 0),
        linkage: Linkage::Load,
        looks_up_functions: true,
        keep_linked: None,
        library: library.to_str().map(leak),
        loader_name: None,
        flavor: None,
        origin: leak(origin),
        diagnosis: "",
        static_functions: &[],
        mangled: &[],
    };
    // The build would have made its bindings for this very library.
    let sdk = Box::leak(Box::new(Sdk { compatible: |_, _| true, ..*sdk }));
    let trial = Some(Trial { sysroot: env.sysroot().map(Path::to_owned) });
    let loader = &*Box::leak(Box::new(Loader { trial, ..Loader::new(sdk, build, identify) }));
    let library = loader.load()?;
    Ok((library, Candidate::new(&library.path, library.handle, &loader.build)))
}

/// Returns the install that a program would open first if it had no build-time path. Opens no
/// library.
pub fn find_as_shipped(
    sdk: &'static Sdk,
    bindings: Option<Version>,
    env: &Environment,
) -> Option<Install> {
    let (named, program) = (Named::default().or_variables(sdk, env), Program::default());
    let check = |install: &Install, _: &[PathBuf]| {
        bindings.map_or(Ok(()), |bindings| check_files(sdk, bindings, install))
    };
    let cx = Context { program: Some(&program), check: &check, ..Context::new(sdk, env, &named) };
    walk::first(cx, &mut |_| Ok(())).ok()
}
