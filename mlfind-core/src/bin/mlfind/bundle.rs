//! `mlfind bundle`.

use std::{
    io::{self, Write},
    panic,
    path::Path,
    sync::OnceLock,
    thread,
    time::{Duration, Instant},
};

use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use mlfind_core::{
    Linkage,
    build::SysCrate,
    internal::{
        BUILTINS, Problem,
        bundle::{self, Action, Bundle, Collector, File, Needs},
    },
    search::Install,
};
use serde::Serialize;
use serde_json::json;

use crate::{
    Error, arguments,
    found::{warn_of_substitution, write_json},
    lookup::Lookup,
    project::Project,
    subject::Subject,
};

/// The progress bar appears only after a copy has run this long.
const LONG: Duration = Duration::from_millis(200);

#[derive(Serialize)]
struct Report<'a> {
    ok: bool,
    directory: &'a Path,
    dry_run: bool,
    sdks: Vec<Source<'a>>,
    files: Vec<Row<'a>>,
    removed: &'a [String],
    size: u64,
    #[serde(flatten)]
    needs: &'a Needs,
    problems: &'a [Problem],
}

#[derive(Serialize)]
struct Source<'a> {
    sdk: &'static str,
    version: Option<String>,
    origin: String,
    library: &'a Path,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    file: &'a File,
    action: Action,
}

pub(crate) fn run(options: &arguments::Bundle, out: &mut impl Write) -> Result<(), Error> {
    let (installs, bundle, notes) = make(options).or_else(|error| {
        if options.json {
            write_json(out, &json!({ "ok": false, "error": error.to_string() }))?;
        }
        Err(error)
    })?;
    let source = |install| Source {
        sdk: Install::sdk(install).name,
        version: install.version().map(|it| it.to_string()),
        origin: install.origin().to_string(),
        library: install.path(),
    };
    let report = Report {
        ok: true,
        directory: &bundle.directory,
        dry_run: options.dry_run,
        sdks: installs.iter().map(source).collect(),
        files: bundle.files().map(|(file, action)| Row { file, action }).collect(),
        removed: &bundle.removed,
        size: bundle.contents.files.iter().map(|it| it.size).sum(),
        needs: &bundle.contents.needs,
        problems: &notes,
    };
    if options.json {
        write_json(out, &report)?;
    } else {
        write_text(out, &installs, &report)?;
    }
    for note in &notes {
        let _ = writeln!(io::stderr(), "\nwarning: {}\n{}", note.message, note.fix);
    }
    Ok(())
}

fn make(options: &arguments::Bundle) -> Result<(Vec<Install>, Bundle, Vec<Problem>), Error> {
    let project = Project::current()?;
    let subjects = BUILTINS.map(Subject).into_iter().filter(|it| options.sdks.contains(it));
    let lookups = || -> Result<Vec<_>, Error> {
        subjects.clone().map(|it| Ok((it, options.wanted.lookup(it, &project)?))).collect()
    };
    let (mut for_builds, lookups) = (lookups()?, lookups()?);
    let mut installs = Vec::new();
    for (_, lookup) in &lookups {
        installs.push(lookup.crates_search().find(lookup.script.env())?);
    }
    installs.iter().for_each(warn_of_substitution);

    // The environments differ only in the crates' features.
    let collector = Collector { builtins: &BUILTINS, env: lookups[0].1.script.env() };
    let (bundle, mut notes) = thread::scope(|scope| {
        let notes =
            for_builds.iter_mut().filter_map(|(subject, it)| linked_by_builds(*subject, it));
        let notes = scope.spawn(|| notes.collect::<Vec<_>>());
        let bundle = if options.dry_run {
            Bundle::plan(collector, &installs, &options.to)
        } else {
            write_with_progress(collector, &installs, &options.to)
        };
        (bundle, notes.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    });
    let bundle = bundle?;
    let unlicensed = bundle.contents.unlicensed.join(", ");
    notes.extend((!unlicensed.is_empty()).then(|| {
        let fix = "Get the terms from the library's maker, and add them to the bundle yourself.";
        Problem::note(format!("no licence file was found for {unlicensed}"), fix)
    }));
    Ok((installs, bundle, notes))
}

/// The bar is drawn only on a terminal, and is cleared when it is dropped.
fn write_with_progress(
    collector: Collector<'_>,
    installs: &[Install],
    directory: &Path,
) -> Result<Bundle, bundle::Error> {
    let style = ProgressStyle::with_template("{wide_bar} {bytes} of {total_bytes}");
    let (style, start, bar) =
        (style.expect("the template is valid"), Instant::now(), OnceLock::new());
    bundle::write(collector, installs, directory, &|done, total| {
        if start.elapsed() > LONG {
            bar.get_or_init(|| ProgressBar::new(total).with_style(style.clone()))
                .set_position(done);
        }
    })
}

/// Returns a note if a program built here would link the SDK instead of loading the bundle's
/// library.
fn linked_by_builds(subject: Subject, lookup: &mut Lookup) -> Option<Problem> {
    let (sdk, search) = (subject.0.sdk(), lookup.crates_search());
    subject.0.package()?;
    let linkage = SysCrate::locate(&mut lookup.script, search).ok()?.linkage();
    let variable = lookup.script.env().target_var(&sdk.variable("LINK")).map(|(name, _)| name);
    let fix = match (linkage, variable) {
        (Linkage::Load, _) => return None,
        (_, Some(variable)) => format!("Build the program with {variable}=load."),
        (Linkage::Static, None) => {
            "Don't bundle this SDK, or turn the feature `static` off.".to_owned()
        }
        _ => subject.0.how_to_load(),
    };
    let message =
        format!("a build links this {}, so its program wouldn't use the bundle", sdk.title);
    Some(Problem::note(message, fix))
}

fn write_text(out: &mut impl Write, installs: &[Install], report: &Report<'_>) -> io::Result<()> {
    for install in installs {
        let version = install.version().map(|it| format!(" {it}")).unwrap_or_default();
        writeln!(out, "{}{version}, found by {}", install.sdk().title, install.origin())?;
    }
    let width = report.files.iter().map(|it| it.file.name.chars().count()).max().unwrap_or(0);
    writeln!(out)?;
    for Row { file, action } in &report.files {
        let action = match action {
            Action::Copy => "copy",
            Action::Replace => "replace",
            Action::Keep => "keep",
        };
        let (size, source) = (HumanBytes(file.size).to_string(), file.source.display());
        writeln!(out, "  {action:<7}  {:<width$}  {size:>10}  {source}", file.name)?;
    }
    report.removed.iter().try_for_each(|name| writeln!(out, "  remove   {name}"))?;
    let (count, verb) = (report.files.len(), if report.dry_run { "would have" } else { "has" });
    writeln!(
        out,
        "\nThe bundle in {} {verb} {count} file{}, {}.",
        report.directory.display(),
        if count == 1 { "" } else { "s" },
        HumanBytes(report.size)
    )?;
    write_needs(out, report.needs)
}

pub(crate) fn write_needs(out: &mut impl Write, needs: &Needs) -> io::Result<()> {
    if !needs.needs.is_empty() {
        writeln!(out, "The target machine needs:")?;
    }
    needs.lines().try_for_each(|line| writeln!(out, "  {line}"))
}
