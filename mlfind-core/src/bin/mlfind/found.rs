//! Printable forms of an install and of the candidates that lost.

use std::{
    collections::{BTreeMap, HashSet},
    io::{self, Write},
    path::{Path, PathBuf},
};

use mlfind_core::{
    Rejection,
    internal::{Builtin, real_path as real},
    search::{Candidates, Install},
};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::Error;

#[derive(Serialize)]
pub(crate) struct Found {
    pub(crate) version: Option<String>,
    pub(crate) origin: String,
    pub(crate) root: Option<PathBuf>,
    pub(crate) include_dirs: Vec<PathBuf>,
    pub(crate) libraries: Vec<PathBuf>,
    /// SDK-specific fields.
    #[serde(flatten)]
    pub(crate) details: BTreeMap<&'static str, Value>,
}

impl Found {
    pub(crate) fn new(builtin: &dyn Builtin, install: &Install) -> Self {
        let mut details = BTreeMap::from([
            ("headers_version", json!(install.headers_version().map(|it| it.to_string()))),
            ("flavor", json!(install.flavor().map(|it| it.name))),
        ]);
        details.extend(builtin.details(install));
        details.retain(|_, value| !value.is_null());
        Self {
            version: install.version().map(|it| it.to_string()),
            origin: install.origin().to_string(),
            root: install.root().map(Path::to_owned),
            include_dirs: install.include_dirs().to_vec(),
            libraries: install.libraries().iter().map(|it| it.path().to_owned()).collect(),
            details,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Loser {
    #[serde(serialize_with = "lossy")]
    pub(crate) path: PathBuf,
    pub(crate) origin: String,
    pub(crate) reason: String,
    /// Whether the search would have accepted this candidate if the winner didn't exist.
    pub(crate) usable: bool,
}

impl Loser {
    /// Lists the losing candidates, usable ones first. `passed_over` holds the search's own
    /// rejections.
    pub(crate) fn all(
        winner: Option<&Install>,
        passed_over: &[Rejection],
        candidates: &Candidates,
    ) -> Vec<Self> {
        // TensorFlow's framework library is a part of the winner, and also an install by itself.
        let libraries = winner.iter().flat_map(|it| it.libraries());
        let taken: Vec<_> = libraries.map(|it| real(it.path())).collect();
        let shadowed = candidates.installs.iter().filter(|it| !taken.contains(&real(it.path())));
        let mut losers: Vec<_> = shadowed.map(|it| Self::shadowed(it, winner)).collect();

        let usable: HashSet<_> = losers.iter().map(|it| it.path.clone()).collect();
        let mut seen = HashSet::new();
        let rejected = passed_over.iter().chain(&candidates.rejected).filter(|it| {
            !usable.contains(&it.path) && seen.insert((&it.path, it.reason.to_string()))
        });
        losers.extend(rejected.map(|it| Self {
            path: it.path.clone(),
            origin: it.origin.to_string(),
            reason: it.reason.to_string(),
            usable: false,
        }));
        losers
    }

    fn shadowed(install: &Install, winner: Option<&Install>) -> Self {
        let own =
            winner.iter().flat_map(|it| it.passed_over()).find(|it| it.path == install.path());
        let why = match winner {
            _ if own.is_some() => own.map(|it| format!("it {}", it.reason)).unwrap_or_default(),
            None => "the search stops before it".to_owned(),
            Some(it) if it.origin() != install.origin() => format!("{} comes first", it.origin()),
            Some(it) if it.flavor() != install.flavor() => "another flavour comes first".to_owned(),
            Some(it) if it.has_headers() && !install.has_headers() => {
                "it has no headers".to_owned()
            }
            Some(it) if it.version() > install.version() => "it is older".to_owned(),
            Some(_) => "another folder comes first".to_owned(),
        };
        let version = install.version().map(|it| format!(" {it}")).unwrap_or_default();
        Self {
            path: install.path().to_owned(),
            origin: install.origin().to_string(),
            reason: format!("is a usable {}{version}, but {why}", install.sdk().title),
            usable: true,
        }
    }
}

impl std::fmt::Display for Loser {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} ({}): {}", self.path.display(), self.origin, self.reason)
    }
}

/// Serialises a path lossily, so that a losing copy's non-UTF-8 path doesn't stop the winner from
/// being printed.
fn lossy<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

pub(crate) fn warn_of_substitution(install: &Install) {
    for copy in install.substituted() {
        let _ = writeln!(io::stderr(), "warning: passed over {copy}");
    }
}

/// Serialises the whole value before writing, so that standard output never has a partial object.
pub(crate) fn write_json(out: &mut impl Write, value: &impl Serialize) -> Result<(), Error> {
    let text = serde_json::to_string_pretty(value).map_err(|error| {
        Error::Unusable(format!("the result can't be written as JSON: {error}"))
    })?;
    Ok(writeln!(out, "{text}")?)
}
