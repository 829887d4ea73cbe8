//! Finds one SDK, tries it, and lists what is wrong.

use std::time::Duration;

use mlfind_core::{
    Environment, Linkage, Reason, Rejection,
    build::{Script, SysCrate},
    internal::{Builtin, Problem, advice, shell},
    sdk::Sdk,
    search::{self, Install, Search},
};

use super::{Row, builds, shipped, trial};
use crate::{
    found::{Found, Loser},
    lookup::FROM_SOURCE,
    project::Project,
    subject::Subject,
};

pub(super) fn sdk(subject: Subject, project: &Project, is_wanted: bool, limit: Duration) -> Row {
    let (builtin, mut script) = (subject.0, Script::new(project.environment(subject)));
    let sdk = builtin.sdk();
    let mut row = Row { sdk: sdk.name, title: sdk.title, ..Row::default() };
    let search = match subject.searches(&script, None) {
        Ok(mut searches) => searches.swap_remove(0),
        Err(error) => return Row { problems: vec![from_error(&error)], ..row },
    };
    if script.has_feature(FROM_SOURCE) && !builtin.overrides_source_build(script.env()) {
        let fix = format!("To use an installed copy, set {}.", sdk.variable("ROOT"));
        return Row {
            problems: vec![Problem::note("this project builds it from source", fix)],
            ..row
        };
    }
    let result = search.find(script.env());
    let stale = builds::out_of_date(project, builtin, result.as_ref().ok(), script.env());
    let install = match result {
        Ok(install) => install,
        Err(error) => {
            row.problems = absent(sdk, &error, is_wanted, script.env());
            row.problems.extend(stale);
            return row;
        }
    };
    (row.found, row.install) = (true, Some(Found::new(builtin, &install)));

    let linkage = builtin.package().map(|_| SysCrate::locate(&mut script, search.clone()));
    let linkage =
        linkage.and_then(|it| it.map_err(|error| row.problems.push(from_error(&error))).ok());
    let (linkage, env) = (linkage.map(|sys| sys.linkage()), script.env());
    row.link = linkage.map(|it| it.to_string());

    let library = install.libraries().first().and_then(|it| it.shared());
    if let Some(library) = library.filter(|_| linkage != Some(Linkage::Static) && !env.is_cross()) {
        let answer = trial::of_sdk(builtin, library, install.origin(), project, env, limit);
        let reported = row.record(answer);
        row.problems.extend(other_version(&install, reported, env));
        if linkage == Some(Linkage::Load) {
            let (found, difference) = shipped::compare(builtin, &install);
            row.shipped = found;
            row.problems.extend(difference);
        }
    }
    row.problems.extend(missing_part(builtin, &install, env));
    row.problems.extend(stale);
    row.problems.extend(other_copies(&search, &install, env));
    row
}

fn from_error(error: &dyn std::error::Error) -> Problem {
    let problem = Problem::from_message(&error.to_string());
    if problem.fix.is_empty() {
        return Problem::error(problem.message, "Correct that variable, or unset it.");
    }
    problem
}

fn absent(sdk: &Sdk, error: &search::Error, is_wanted: bool, env: &Environment) -> Vec<Problem> {
    if !matches!(error, search::Error::NotFound { .. }) {
        return vec![from_error(error)];
    }
    let found = error.rejected().iter().filter_map(|it| Some((it, remedy(sdk, it, env)?)));
    // A faulty rule is only a note, because the user may not have the SDK at all.
    let (copies, rules): (Vec<_>, Vec<_>) =
        found.partition(|(it, _)| !matches!(it.reason, Reason::Relative | Reason::ToolFailed(_)));
    let mut problems: Vec<_> =
        copies.into_iter().map(|(it, fix)| Problem::error(it.to_string(), fix)).collect();
    if problems.is_empty() {
        // The usual cause is that the SDK was installed for another Python.
        let python = error.rejected().iter().find(|it| it.origin == mlfind_core::Origin::Python);
        let python = python.map(|it| format!(", and the Python on PATH is {}", it.path.display()));
        let problem = if is_wanted { Problem::error } else { Problem::note };
        problems.push(problem(
            format!("it is not installed{}", python.unwrap_or_default()),
            advice::install(sdk, env),
        ));
    }
    problems.extend(rules.into_iter().map(|(it, fix)| Problem::note(it.to_string(), fix)));
    problems
}

/// Returns the fix for a rejection. Returns `None` for a location that simply lacks the SDK, and
/// for a copy that a better copy outranked.
fn remedy(sdk: &Sdk, rejection: &Rejection, env: &Environment) -> Option<String> {
    Some(match &rejection.reason {
        Reason::Missing
        | Reason::Lacks { .. }
        | Reason::Incomplete { .. }
        | Reason::Outranked(_) => return None,
        Reason::Relative => format!("Give {} an absolute path.", rejection.origin),
        Reason::DamagedPart { path, .. } => format!("Reinstall or remove {}.", path.display()),
        Reason::Denied(dir) => format!("Have its owner make {} readable.", dir.display()),
        Reason::ToolFailed(_) => {
            format!("Fix that program, or set {} to the install.", sdk.variable("ROOT"))
        }
        Reason::WrongVersion { by, .. } if *by == sdk.variable("VERSION") => {
            format!("To use that copy, change or unset {by}.")
        }
        // Other programs may still need this copy, so don't advise removing it.
        Reason::WrongVersion { .. } | Reason::WrongPlatform { .. } => advice::install(sdk, env),
        _ => advice::reinstall(sdk, env),
    })
}

fn other_version(
    install: &Install,
    reported: Option<String>,
    env: &Environment,
) -> Option<Problem> {
    let (sdk, reported) = (install.sdk(), reported?.parse().ok()?);
    let headers = install.headers_version().filter(|it| !(sdk.headers_fit)(*it, reported))?;
    let message = format!("the library says that it is {reported}, and its headers are {headers}");
    Some(Problem::error(message, advice::reinstall(sdk, env)))
}

fn missing_part(builtin: &dyn Builtin, install: &Install, env: &Environment) -> Option<Problem> {
    if install.libraries().is_empty() {
        return Some(Problem::error("it has no library", advice::install(install.sdk(), env)));
    }
    (!install.has_headers()).then(|| builtin.without_headers(install, env))?
}

fn other_copies(search: &Search, install: &Install, env: &Environment) -> Vec<Problem> {
    let (sdk, mut candidates) = (install.sdk(), search.candidates(env).unwrap_or_default());
    candidates.rejected.clear();
    let shadowed = Loser::all(Some(install), &[], &candidates).into_iter().map(|loser| {
        let endings = ["LIB_DIR", "INCLUDE_DIR"].map(|ending| sdk.variable(ending));
        let names = endings
            .iter()
            .map(String::as_str)
            .chain([sdk.lib_variables, sdk.include_variables].concat());
        let unset =
            names.filter(|it| env.var(it).is_some()).map(|it| shell::unset_variable(env, it));
        let commands: Vec<_> =
            unset.chain([shell::set_variable(env, &sdk.variable("ROOT"), &loser.path)]).collect();
        Problem::note(
            format!("shadowed: {loser}"),
            format!("To use that one, run\n  {}", commands.join("; ")),
        )
    });
    let passed_over = install.passed_over().iter();
    let passed_over = passed_over
        .filter_map(|it| Some(Problem::note(format!("passed over: {it}"), remedy(sdk, it, env)?)));
    shadowed.chain(passed_over).collect()
}
