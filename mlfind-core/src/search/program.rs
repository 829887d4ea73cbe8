//! The rules that only a running program has.

use std::path::Path;

use super::{
    context::{Context, Program},
    location::{Dirs, Location, OnFailure, Subject},
};
use crate::{
    Origin,
    files::{filtered, name_of},
};

pub(super) fn in_process(cx: Context<'_>) -> Vec<Location> {
    let Some(program) = cx.program else { return Vec::new() };
    let mut locations = Vec::new();
    for path in &program.loaded {
        if cx.sdk.is_main_library(name_of(path), cx.env) {
            locations.push(Location::opaque(&Origin::InProcess, path));
        }
    }
    locations
}

pub(super) fn beside(cx: Context<'_>) -> Vec<Location> {
    let Some(program) = cx.program else { return Vec::new() };
    let mut locations = Vec::new();
    for file in &[&program.module, &program.executable] {
        let Some(file) = file else { continue };
        let Some(dir) = file.parent() else { continue };
        let location = Location::new(&Origin::BesideProgram, dir, &|| {
            let mut dirs = Vec::new();
            for lib in filtered(vec![dir.to_owned(), dir.join("lib")], &mut Path::is_dir) {
                dirs.push(Dirs { lib: vec![lib], ..Dirs::default() });
            }
            dirs
        });
        locations.push(unnamed(location, file, OnFailure::StopIfBroken));
    }
    locations
}

pub(super) fn build_path(cx: Context<'_>) -> Vec<Location> {
    let Some(program) = cx.program else { return Vec::new() };
    let Some((library, rule)) = &program.built_with else { return Vec::new() };
    let file = name_of(library);
    let is_other_flavor = cx.sdk.main_library_of(file, cx.env.target()).is_some()
        && !cx.sdk.is_main_library(file, cx.env);
    if is_other_flavor {
        return Vec::new();
    }
    let location = Location::new(&Origin::Build(rule), library, &|| vec![Dirs::default()]);
    let location = Location { subject: Subject::File, ..location };
    // Whoever owns the program can already make it run any code, as under `sudo`.
    let owned = program.module.as_deref().or(program.executable.as_deref());
    vec![unnamed(location, owned.unwrap_or(Path::new("")), OnFailure::StopIfBroken)]
}

pub(super) fn prefix(cx: Context<'_>) -> Vec<Location> {
    let Some(Program { executable: Some(executable), .. }) = cx.program else { return Vec::new() };
    let Some(prefix) = executable.ancestors().nth(2) else { return Vec::new() };
    let location = cx.layouts().prefix(&Origin::ProgramPrefix, prefix);
    vec![unnamed(location, executable, OnFailure::GoOnQuietly)]
}

fn unnamed(location: Location, trusted_like: &Path, on_failure: OnFailure) -> Location {
    Location { trusted_like: Some(trusted_like.to_owned()), on_failure, ..location }
}
