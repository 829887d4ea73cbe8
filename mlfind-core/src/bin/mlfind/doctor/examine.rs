//! Finds one SDK, tries it, and lists what is wrong.

use std::time::Duration;

use mlfind_core::{
    Environment, Reason, Rejection,
    build::{Script, SysCrate},
    sdk::how_to_get_tensorrt_headers,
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
    // The search of the SDK's crate, so that this is what a build would get.
    let search = if kind == Kind::Tensorflow { TensorFlow::for_c_api() } else { kind.search() };
    let result = search.find(script.env());
    let mut row = Row {
        sdk: sdk.name,
        title: sdk.title,
        found: result.is_ok(),
        install: result.as_ref().ok().map(|install| Found::new(kind, install)),
        link: None,
        works: None,
        answer: None,
        problems: Vec::new(),
    };
    let install = match result {
        Ok(install) => install,
        Err(error) => {
            row.problems = absent(kind, &error, is_wanted, script.env());
            return row;
        }
    };

    // No crate links CUDA.
    if kind != Kind::Cuda {
        match SysCrate::locate(&mut script, search.clone()) {
            Ok(sys) => row.link = Some(sys.linkage().to_string()),
            Err(error) => row.problems.push(from_message(&error.to_string())),
        }
    }
    if let Some(library) = install.libraries().first().and_then(|main| main.shared()) {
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
    let broken = error.rejected().iter().filter(|it| is_a_copy(it));
    let mut problems: Vec<_> = broken.map(|it| Problem::error(it.to_string(), advice)).collect();
    if problems.is_empty() {
        let problem = if is_wanted { Problem::error } else { Problem::note };
        problems.push(problem("it is not installed", advice));
    }
    problems
}

/// Whether there was something to reject, and not just a place without the SDK.
fn is_a_copy(rejection: &Rejection) -> bool {
    !matches!(rejection.reason, Reason::Missing | Reason::Relative | Reason::Lacks { .. })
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
        let fix = remedies::set_variable(&sdk.variable("ROOT"), &loser.path);
        Problem::note(format!("shadowed: {loser}"), format!("To use that one, run\n  {fix}"))
    });
    let passed_over = install.passed_over().iter().filter(|it| is_a_copy(it)).map(|it| {
        Problem::note(format!("passed over: {it}"), remedies::reinstall(sdk, env.target()))
    });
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
