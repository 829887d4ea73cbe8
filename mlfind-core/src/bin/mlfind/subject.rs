//! An SDK as an argument of the command, and the search that its crate makes.

use std::sync::LazyLock;

use clap::{ValueEnum, builder::PossibleValue};
use mlfind_core::{
    build::{self, Script, SysCrate},
    internal::{BUILTINS, Builtin},
    search::Search,
};

#[derive(Clone, Copy)]
pub(crate) struct Subject(pub(crate) &'static dyn Builtin);

impl ValueEnum for Subject {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Subject>> = LazyLock::new(|| BUILTINS.map(Subject).into());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.sdk().name).aliases(self.0.aliases()))
    }
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        self.0.sdk().name == other.0.sdk().name
    }
}

impl Subject {
    /// Returns the search that the SDK's crate runs. If the crate rejects some installs, an
    /// unrestricted search follows, because C++ code may still be able to use those installs.
    pub(crate) fn searches(
        self,
        script: &Script,
        version: Option<&str>,
    ) -> Result<Vec<Search>, build::Error> {
        script.check_sysroot()?;
        let needs_archive = SysCrate::needs_archive(script, self.0.sdk())?;
        let narrowed = |search: Search| {
            let search = version.into_iter().fold(search, Search::version);
            if needs_archive { search.require_archive() } else { search }
        };
        Ok(self
            .0
            .crates_search()
            .into_iter()
            .chain([Search::new(self.0.sdk())])
            .map(narrowed)
            .collect())
    }
}
