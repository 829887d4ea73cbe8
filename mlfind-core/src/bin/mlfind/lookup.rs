//! The search for one SDK that `find`, `flags` and `bundle` share.

use mlfind_core::{
    build::Script,
    search::{self, Install, Search},
};

use crate::{Error, features, project::Project, subject::Subject};

/// The feature that makes a crate build its SDK from source.
pub(crate) const FROM_SOURCE: &str = "build-from-source";

pub(crate) struct Lookup {
    /// What the build script of the SDK's crate would see.
    pub(crate) script: Script,
    searches: Vec<Search>,
}

impl Lookup {
    /// Creates the lookup. If the project builds the SDK from source, the lookup finds the install
    /// that the last build produced.
    pub(crate) fn new(
        subject: Subject,
        project: &Project,
        script: Script,
        version: Option<&str>,
    ) -> Result<Self, Error> {
        let mut searches = subject.searches(&script, version)?;
        let Some((root, package)) = project.root.as_ref().zip(subject.0.package()) else {
            return Ok(Self { script, searches });
        };
        if subject.0.overrides_source_build(script.env()) {
            return Ok(Self { script, searches });
        }
        let builds = project.last_builds(&package, script.env());
        let built = builds.iter().find_map(|it| it.source_build());
        // Another crate may enable the feature. Asking Cargo is slow, so ask only if an earlier
        // build compiled the SDK.
        let by_cargo = || {
            features::resolved(root, &package)
                .is_some_and(|it| it.iter().any(|it| it == FROM_SOURCE))
        };
        if script.has_feature(FROM_SOURCE) || built.is_some() && by_cargo() {
            let sdk = subject.0.sdk();
            let built = built.ok_or_else(|| {
                Error::Unusable(format!(
                    "this project builds {} from source, and hasn't done so yet for {}\n\
                     Run `cargo build` first. To take an installed copy, set {}.",
                    sdk.title,
                    script.env().target(),
                    sdk.variable("ROOT")
                ))
            })?;
            searches = searches.into_iter().map(|it| it.built_here(built)).collect();
        }
        Ok(Self { script, searches })
    }

    /// Runs the SDK's searches, each changed by `narrow`, until one finds an install. Returns the
    /// last search that ran, with its result.
    pub(crate) fn find(
        &self,
        narrow: impl Fn(Search) -> Search,
    ) -> (Search, Result<Install, search::Error>) {
        let mut searches = self.searches.iter().cloned().map(narrow).peekable();
        loop {
            let search = searches.next().expect("the loop ends at the last search");
            let result = search.find(self.script.env());
            if result.is_ok() || searches.peek().is_none() {
                return (search, result);
            }
        }
    }

    /// The search that the SDK's crate makes.
    pub(crate) fn crates_search(&self) -> Search {
        self.searches[0].clone()
    }
}
