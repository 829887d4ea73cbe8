//! `mlfind doctor`.

mod calls;
mod examine;
mod remedies;
mod table;
pub(crate) mod trial;

use std::{io::Write, thread, time::Duration};

use clap::ValueEnum;
use serde::Serialize;

use crate::{
    Error,
    arguments::Doctor,
    found::{Found, write_json},
    kind::Kind,
};

#[derive(Serialize)]
struct Report {
    ok: bool,
    sdks: Vec<Row>,
    libclang: Libclang,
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
    problems: Vec<Problem>,
}

#[derive(Serialize)]
struct Libclang {
    found: Option<String>,
    problems: Vec<Problem>,
}

#[derive(Debug, Serialize, serde::Deserialize)]
struct Problem {
    severity: Severity,
    message: String,
    fix: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Severity {
    /// Programs don't build or don't run.
    Error,
    Note,
}

impl Problem {
    fn error(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Error, message: message.into(), fix: fix.into() }
    }

    fn note(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::error(message, fix) }
    }
}

pub(crate) fn run(options: &Doctor, out: &mut impl Write) -> Result<bool, Error> {
    let (is_listed, limit) =
        (!options.sdks.is_empty(), Duration::from_secs(options.timeout.into()));
    let kinds = Kind::value_variants().iter().filter(|it| !is_listed || options.sdks.contains(it));
    let (sdks, libclang) = thread::scope(|scope| {
        let running: Vec<_> =
            kinds.map(|&kind| scope.spawn(move || examine::sdk(kind, is_listed, limit))).collect();
        let libclang = trial::in_child(None, limit);
        let join = |thread: thread::ScopedJoinHandle<'_, _>| {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        (running.into_iter().map(join).collect::<Vec<Row>>(), libclang)
    });
    let libclang = examine::libclang(libclang, &sdks);
    let mut problems = sdks.iter().flat_map(|row| &row.problems).chain(&libclang.problems);
    let report = Report { ok: problems.all(|it| it.severity == Severity::Note), sdks, libclang };
    if options.json {
        write_json(out, &report)?;
    } else {
        table::write(out, &report)?;
    }
    Ok(report.ok)
}
