//! Finds one SDK, tries it, and lists what is wrong.

use std::time::Duration;

use mlfind_core::{
    Environment, Reason, Rejection,
    build::{Script, SysCrate},
    sdk::{Sdk, how_to_get_tensorrt_headers},
    search::{self, Install, Search},
    tensorflow::TensorFlow,
};

use super::{Libclang, Problem, Row, remedies, trial};
use crate::{
    found::{Found, Loser},
    kind::Kind,
};

pub(super) fn sdk(kind: Kind, is_wanted: bool, limit: Duration) -> Row {
    let (sdk, mut script) = (kind.sdk(), Script::new(Environment::current()));
    let mut row = Row { sdk: sdk.name, title: sdk.title, ..Row::default() };
    let search = match kind.search(&script, None) {
        // Here an install with no C API is a finding.
        Ok(search) if kind == Kind::Tensorflow => TensorFlow::with_c_api(search),
        Ok(search) => search,
        Err(error) => return Row { problems: vec![from_message(&error.to_string())], ..row },
    };
    let install = match search.find(script.env()) {
        Ok(install) => install,
        Err(error) => {
            return Row { problems: absent(kind, &error, is_wanted, script.env()), ..row };
        }
    };
    (row.found, row.install) = (true, Some(Found::new(kind, &install)));

    // No crate links CUDA.
    if kind != Kind::Cuda {
        match SysCrate::locate(&mut script, search.clone()) {
            Ok(sys) => row.link = Some(sys.linkage().to_string()),
            Err(error) => row.problems.push(from_message(&error.to_string())),
        }
    }
    let is_static = row.link.as_deref() == Some("static");
    if let Some(library) =
        install.libraries().first().and_then(|it| it.shared()).filter(|_| !is_static)
    {
        let answer = trial::in_child(Some((kind, library)), limit);
        row.works = Some(answer.is_ok());
        match answer {
            Ok(answer) => {
                row.problems.extend(other_version(&install, answer.version, script.env()));
                row.answer = Some(answer.text);
            }
            Err(problem) => row.problems.push(problem),
        }
    }
    row.problems.extend(missing_part(kind, &install, script.env()));
    row.problems.extend(other_copies(&search, &install, script.env()));
    row
}

fn absent(kind: Kind, error: &search::Error, is_wanted: bool, env: &Environment) -> Vec<Problem> {
    if !matches!(error, search::Error::NotFound { .. }) {
        return vec![from_message(&error.to_string())];
    }
    let advice = (kind.sdk().advice)(env.target());
    let found = error.rejected().iter().filter_map(|it| Some((it, remedy(kind.sdk(), it, env)?)));
    // A rule that is at fault says nothing of an SDK that the user may not have.
    let (copies, rules): (Vec<_>, Vec<_>) =
        found.partition(|(it, _)| !matches!(it.reason, Reason::Relative | Reason::ToolFailed(_)));
    let mut problems: Vec<_> =
        copies.into_iter().map(|(it, fix)| Problem::error(it.to_string(), fix)).collect();
    if problems.is_empty() {
        let problem = if is_wanted { Problem::error } else { Problem::note };
        problems.push(problem("it is not installed", advice));
    }
    problems.extend(rules.into_iter().map(|(it, fix)| Problem::note(it.to_string(), fix)));
    problems
}

/// `None` for a place that just doesn't have the SDK.
fn remedy(sdk: &Sdk, rejection: &Rejection, env: &Environment) -> Option<String> {
    Some(match &rejection.reason {
        Reason::Missing | Reason::Lacks { .. } => return None,
        Reason::Relative => format!("Give {} an absolute path.", rejection.origin),
        Reason::ToolFailed(_) => {
            format!("Mend that program, or set {} to the install.", sdk.variable("ROOT"))
        }
        Reason::WrongVersion { by, .. } if *by == sdk.variable("VERSION") => {
            format!("To take that one, change or unset {by}.")
        }
        _ => remedies::reinstall(sdk, env.target()),
    })
}

/// Our messages have a headline, then indented details, and then what to do.
fn from_message(message: &str) -> Problem {
    let mut starts = message.match_indices('\n').map(|(at, _)| at);
    let end = starts.find(|&at| !message[at + 1..].starts_with(' ')).unwrap_or(message.len());
    let fix = Some(message[end..].trim()).filter(|it| !it.is_empty());
    Problem::error(&message[..end], fix.unwrap_or("Correct that variable, or unset it."))
}

fn other_version(
    install: &Install,
    reported: Option<String>,
    env: &Environment,
) -> Option<Problem> {
    let (sdk, reported) = (install.sdk(), reported?.parse().ok()?);
    let headers = install.headers_version().filter(|it| !(sdk.headers_fit)(*it, reported))?;
    let message = format!("the library says that it is {reported}, and its headers are {headers}");
    Some(Problem::error(message, remedies::reinstall(sdk, env.target())))
}

fn missing_part(kind: Kind, install: &Install, env: &Environment) -> Option<Problem> {
    let advice = (kind.sdk().advice)(env.target());
    match (kind, install.has_headers(), install.version()) {
        _ if install.libraries().is_empty() => Some(Problem::error("it has no library", advice)),
        (Kind::Tensorrt, false, Some(version)) => Some(Problem::error(
            "it has no headers, and its C++ API can't be called without them",
            how_to_get_tensorrt_headers(version),
        )),
        (Kind::Cuda, false, _) => Some(Problem::note("it has no headers to compile with", advice)),
        _ => None,
    }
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
        let unset: String =
            names.filter(|it| env.var(it).is_some()).map(remedies::unset_variable).collect();
        let fix = unset + &remedies::set_variable(&sdk.variable("ROOT"), &loser.path);
        Problem::note(format!("shadowed: {loser}"), format!("To use that one, run\n  {fix}"))
    });
    let passed_over = install.passed_over().iter();
    let passed_over = passed_over
        .filter_map(|it| Some(Problem::note(format!("passed over: {it}"), remedy(sdk, it, env)?)));
    shadowed.chain(passed_over).collect()
}

pub(super) fn libclang(answer: Result<trial::Answer, Problem>, sdks: &[Row]) -> Libclang {
    let cause = match answer {
        Ok(answer) => return Libclang { found: Some(answer.text), problems: Vec::new() },
        Err(problem) => problem.message,
    };
    let problem = if sdks.iter().any(|row| row.found && row.sdk == Kind::Tensorrt.sdk().name) {
        Problem::error(format!("{cause}, and TensorRT's crate needs it"), remedies::libclang())
    } else {
        Problem::note(
            format!("{cause}, so builds take the checked-in bindings"),
            remedies::libclang(),
        )
    };
    Libclang { found: None, problems: vec![problem] }
}
