//! `mlfind doctor`.

mod builds;
mod bundle;
mod examine;
mod shipped;
mod table;
pub(crate) mod trial;

use std::{io::Write, thread, time::Duration};

use clap::ValueEnum;
use mlfind_core::{
    Environment,
    internal::{Answer, Problem, Severity, advice, bundle::Needs},
};
use serde::Serialize;

use crate::{
    Error,
    arguments::Doctor,
    found::{Found, write_json},
    project::Project,
    subject::Subject,
};

#[derive(Default, Serialize)]
struct Report {
    ok: bool,
    sdks: Vec<Row>,
    libclang: Finding,
    project: Finding,
    #[serde(skip_serializing_if = "Option::is_none")]
    bundle: Option<Bundle>,
}

#[derive(Serialize)]
struct Bundle {
    directory: String,
    target: String,
    #[serde(flatten)]
    needs: Needs,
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
    /// The result of the test call.
    answer: Option<String>,
    /// The library that a program would load if it had no build-time path.
    shipped: Option<String>,
    problems: Vec<Problem>,
}

impl Row {
    /// Records the outcome of the test call, and returns the version that the library reported.
    fn record(&mut self, outcome: Result<Answer, Problem>) -> Option<String> {
        self.works = Some(outcome.is_ok());
        let answer = outcome.map_err(|problem| self.problems.push(problem)).ok()?;
        self.problems.extend(answer.note);
        self.answer = Some(answer.text);
        answer.version
    }
}

/// A finding about something other than an SDK (libclang or the project), with its path.
#[derive(Default, Serialize)]
struct Finding {
    found: Option<String>,
    problems: Vec<Problem>,
}

pub(crate) fn run(options: &Doctor, out: &mut impl Write) -> Result<bool, Error> {
    let limit = Duration::from_secs(options.timeout.into());
    let mut report = match &options.bundle {
        Some(dir) => bundle::examine(dir, &options.sdks, limit)?,
        None => examine_machine(&options.sdks, limit)?,
    };
    let problems = report.sdks.iter().flat_map(|row| &row.problems);
    report.ok = problems.chain(&report.libclang.problems).all(|it| it.severity == Severity::Note);
    if options.json {
        write_json(out, &report)?;
    } else {
        table::write(out, &report)?;
    }
    Ok(report.ok)
}

fn examine_machine(listed: &[Subject], limit: Duration) -> Result<Report, Error> {
    let is_listed = !listed.is_empty();
    let mut project = Project::current()?;
    project.asks_cargo = true;
    let project = &project;
    let subjects = Subject::value_variants().iter().filter(|it| !is_listed || listed.contains(it));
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
    Ok(Report { sdks, libclang, project, ..Report::default() })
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
