//! `mlfind doctor`.

mod builds;
mod examine;
mod shipped;
mod table;
pub(crate) mod trial;

use std::{io::Write, thread, time::Duration};

use clap::ValueEnum;
use mlfind_core::{
    Environment,
    internal::{Answer, Problem, Severity, advice},
};
use serde::Serialize;

use crate::{
    Error,
    arguments::Doctor,
    found::{Found, write_json},
    project::Project,
    subject::Subject,
};

#[derive(Serialize)]
struct Report {
    ok: bool,
    sdks: Vec<Row>,
    libclang: Finding,
    project: Finding,
}

#[derive(Default, Serialize)]
struct Row {
    sdk: &'static str,
    #[serde(skip)]
    title: &'static str,
    found: bool,
    #[serde(flatten)]
    install: Option<Found>,
    link: Option<String>,
    /// `None` if there is nothing to call.
    works: Option<bool>,
    /// What the call gave.
    answer: Option<String>,
    /// The library that a program would load if it held no path from its build.
    shipped: Option<String>,
    problems: Vec<Problem>,
}

/// Something besides an SDK, by its path.
#[derive(Serialize)]
struct Finding {
    found: Option<String>,
    problems: Vec<Problem>,
}

pub(crate) fn run(options: &Doctor, out: &mut impl Write) -> Result<bool, Error> {
    let (is_listed, limit) =
        (!options.sdks.is_empty(), Duration::from_secs(options.timeout.into()));
    let mut project = Project::current()?;
    project.asks_cargo = true;
    let project = &project;
    let subjects =
        Subject::value_variants().iter().filter(|it| !is_listed || options.sdks.contains(it));
    let (sdks, libclang) = thread::scope(|scope| {
        let start =
            |&subject| scope.spawn(move || examine::sdk(subject, project, is_listed, limit));
        let running: Vec<_> = subjects.map(start).collect();
        let libclang = trial::of_libclang(project, limit);
        let join = |thread: thread::ScopedJoinHandle<'_, _>| {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        (running.into_iter().map(join).collect::<Vec<Row>>(), libclang)
    });
    let libclang = judge_libclang(libclang);
    let found = project.root.as_ref().map(|root| root.to_string_lossy().into_owned());
    let project = Finding { found, problems: builds::unseen_environments(project) };
    let mut problems = sdks.iter().flat_map(|row| &row.problems).chain(&libclang.problems);
    let report =
        Report { ok: problems.all(|it| it.severity == Severity::Note), sdks, libclang, project };
    if options.json {
        write_json(out, &report)?;
    } else {
        table::write(out, &report)?;
    }
    Ok(report.ok)
}

fn judge_libclang(answer: Result<Answer, Problem>) -> Finding {
    let cause = match answer {
        Ok(answer) => return Finding { found: Some(answer.text), problems: Vec::new() },
        Err(problem) => problem.message,
    };
    let fix = advice::libclang(&Environment::current());
    let problem = Problem::note(format!("{cause}, so builds take the checked-in bindings"), fix);
    Finding { found: None, problems: vec![problem] }
}
