//! Prints the report in human-readable form.

use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};

use super::{Report, Row, Severity};

const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default().bold();
const NOTE: Style = AnsiColor::Yellow.on_default();

pub(super) fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let head = ["SDK", "Version", "Works", "Link", "Found by", "Place"].map(String::from);
    let rows: Vec<_> = report.sdks.iter().map(cells).collect();
    let width = |column: usize| {
        let cells = rows.iter().map(|(cells, _)| cells).chain([&head]);
        cells.map(|cells| cells[column].chars().count()).max().unwrap_or(0) + 2
    };
    let mut line = |cells: &[String; 6], styles: [Style; 6]| {
        for (column, (cell, style)) in cells.iter().zip(styles).enumerate() {
            let width = if column < 5 { width(column) } else { 0 };
            write!(out, "{style}{cell:width$}{style:#}")?;
        }
        writeln!(out)
    };
    line(&head, [BOLD; 6])?;
    for (cells, works) in &rows {
        line(cells, std::array::from_fn(|column| if column == 2 { *works } else { Style::new() }))?;
    }
    let others = [("libclang", &report.libclang), ("project", &report.project)];
    let paths =
        others.iter().filter_map(|(name, it)| Some(format!("{name}: {}\n", it.found.as_ref()?)));
    let paths: String = paths.collect();
    if !paths.is_empty() {
        write!(out, "\n{paths}")?;
    }
    if let Some(bundle) = &report.bundle {
        writeln!(out, "\nbundle: {}, for {}", bundle.directory, bundle.target)?;
        crate::bundle::write_needs(out, &bundle.needs)?;
    }

    let subjects = report.sdks.iter().map(|row| (row.title, &row.problems));
    let subjects = subjects.chain(others.map(|(name, it)| (name, &it.problems)));
    let problems = subjects.flat_map(|(title, all)| all.iter().map(move |it| (title, it)));
    for (severity, style, word) in [(Severity::Error, BAD, "error"), (Severity::Note, NOTE, "note")]
    {
        for (title, problem) in problems.clone().filter(|(_, it)| it.severity == severity) {
            writeln!(out, "\n{style}{word}{style:#}: {BOLD}{title}{BOLD:#}: {}", problem.message)?;
            problem.fix.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
        }
    }
    Ok(())
}

fn cells(row: &Row) -> ([String; 6], Style) {
    let (works, style) = match (row.works, &row.answer) {
        (_, Some(answer)) => (format!("yes: {answer}"), GOOD),
        (Some(_), None) => ("no".to_owned(), BAD),
        (None, None) if row.found => ("not tried".to_owned(), NOTE),
        (None, None) => ("not found".to_owned(), Style::new()),
    };
    let install = row.install.as_ref();
    let place = install.and_then(|it| it.libraries.first().or(it.include_dirs.first()));
    let cells = [
        Some(row.title.to_owned()),
        install.and_then(|it| it.version.clone()),
        Some(works),
        row.link.clone(),
        install.map(|it| it.origin.clone()),
        place.map(|it| it.display().to_string()),
    ];
    (cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned())), style)
}
