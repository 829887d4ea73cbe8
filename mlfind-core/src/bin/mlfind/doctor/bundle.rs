//! `mlfind doctor --bundle`.

use std::{path::Path, time::Duration};

use mlfind_core::{
    Environment,
    internal::{
        BUILTINS, Severity,
        bundle::{self, CheckedSdk},
    },
};

use super::{Bundle, Report, Row, trial};
use crate::{Error, found::Found, subject::Subject};

pub(super) fn examine(dir: &Path, wanted: &[Subject], limit: Duration) -> Result<Report, Error> {
    let wanted: Vec<_> = wanted.iter().map(|it| it.0.sdk().name).collect();
    let checked = bundle::check(&BUILTINS, &wanted, dir)?;
    if checked.sdks.is_empty() {
        return Err(Error::Unusable(format!(
            "{} holds no bundle\nPass --bundle the directory that you passed to `mlfind bundle --to`.",
            dir.display()
        )));
    }
    let sdks = checked.sdks.into_iter().map(|it| row(it, &checked.env, limit)).collect();
    let bundle = Bundle {
        directory: checked.directory.to_string_lossy().into_owned(),
        target: checked.env.target().to_string(),
        needs: checked.needs,
    };
    Ok(Report { sdks, bundle: Some(bundle), ..Report::default() })
}

fn row(checked: CheckedSdk, env: &Environment, limit: Duration) -> Row {
    let CheckedSdk { builtin, install, problems } = checked;
    let sdk = builtin.sdk();
    let mut row = Row { sdk: sdk.name, title: sdk.title, problems, ..Row::default() };
    let Some(install) = install else { return row };
    let mut found = Found { origin: "the bundle".to_owned(), ..Found::new(builtin, &install) };

    // This machine might supply what the bundle lacks, so a call would prove nothing.
    if row.problems.iter().any(|it| it.severity == Severity::Error) {
        row.works = Some(false);
    } else if !env.is_cross() {
        let answer = trial::of_bundled(builtin, install.path(), env, limit);
        // A bundled file's name gives only the major version.
        found.version = row.record(answer).or(found.version);
    }
    Row { found: true, install: Some(found), ..row }
}
