//! `mlfind find`.

use std::{
    io::{self, Write},
    slice,
};

use mlfind_core::{
    Environment,
    internal::{
        BUILTINS,
        bundle::{Collector, File},
    },
    search::Install,
};
use serde::Serialize;
use serde_json::Value;

use crate::{
    Error,
    arguments::Find,
    found::{Found, Loser, warn_of_substitution, write_json},
    project::Project,
};

#[derive(Serialize)]
struct Report {
    sdk: &'static str,
    found: bool,
    #[serde(flatten)]
    install: Option<Found>,
    #[serde(flatten)]
    runtime_files: Option<RuntimeFiles>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<Loser>>,
}

/// What `mlfind bundle` would copy, or why it would fail.
#[derive(Serialize)]
struct RuntimeFiles {
    runtime_files: Option<Vec<File>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    runtime_files_error: Option<String>,
}

impl RuntimeFiles {
    fn of(install: &Install, env: &Environment) -> Self {
        let contents = Collector { builtins: &BUILTINS, env }.contents(slice::from_ref(install));
        Self {
            runtime_files_error: contents.as_ref().err().map(ToString::to_string),
            runtime_files: contents.ok().map(|it| it.files),
        }
    }
}

pub(crate) fn run(options: &Find, out: &mut impl Write) -> Result<bool, Error> {
    let lookup = options.wanted.lookup(options.sdk, &Project::current()?)?;
    let (builtin, env) = (options.sdk.0, lookup.script.env());
    let (search, result) = lookup.find(|search| search);
    result.iter().for_each(warn_of_substitution);
    let candidates = options.all.then(|| {
        let passed_over = result.as_ref().map_or_else(|it| it.rejected(), |it| it.passed_over());
        let candidates = search.candidates(env).unwrap_or_default();
        Loser::all(result.as_ref().ok(), passed_over, &candidates)
    });
    let runtime_files =
        result.as_ref().ok().filter(|_| options.json).map(|it| RuntimeFiles::of(it, env));
    let report = Report {
        sdk: builtin.sdk().name,
        found: result.is_ok(),
        install: result.as_ref().ok().map(|install| Found::new(builtin, install)),
        runtime_files,
        error: result.as_ref().err().map(ToString::to_string),
        candidates,
    };
    if options.json {
        write_json(out, &report)?;
    } else {
        write_text(out, builtin.sdk().title, &report)?;
    }
    Ok(result.map(|_| true)?)
}

fn write_text(out: &mut impl Write, title: &str, report: &Report) -> io::Result<()> {
    if let Some(found) = &report.install {
        writeln!(out, "{title} {}", found.version.as_deref().unwrap_or("of an unknown version"))?;
        let mut row =
            |name: &str, value: &dyn std::fmt::Display| writeln!(out, "  {name:<16} {value}");
        row("found by", &found.origin)?;
        for (name, paths) in [("library", &found.libraries), ("headers", &found.include_dirs)] {
            paths.iter().try_for_each(|path| row(name, &path.display()))?;
            if paths.is_empty() {
                row(name, &"none")?;
            }
        }
        for (name, value) in &found.details {
            match (name.replace('_', " "), value) {
                (name, Value::String(text)) => row(&name, text)?,
                (name, Value::Array(items)) => row(&name, &items.len())?,
                (name, other) => row(&name, other)?,
            }
        }
    }
    if let Some(losers) = &report.candidates {
        writeln!(out, "Other candidates:{}", if losers.is_empty() { " none" } else { "" })?;
        losers.iter().try_for_each(|loser| writeln!(out, "  {loser}"))?;
    }
    Ok(())
}
