//! The order of the rules that apply where the user has named no place.

use std::{collections::HashSet, fs, iter, path::PathBuf};

use super::{
    Error, Install, Search, cmake, examine::Examiner, framework, headers::Headers, pkg_config,
    python,
};
use crate::{
    Environment, Origin, Rejection,
    locate::{place::Place, sources::Sources},
};

/// All that the rules lead to, each once and in their order.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Candidates {
    /// The installs that are good enough.
    pub installs: Vec<Install>,
    /// The places and files that aren't.
    pub rejected: Vec<Rejection>,
}

type Rule = fn(&Search, Sources<'_>, &mut Vec<Rejection>) -> Vec<Place>;

const PREFIX_RULES: &[Rule] = &[
    |search, sources, _| {
        let preferred = |prefix: &PathBuf| sources.surveyor().prefix(Origin::Api, prefix);
        search.prefixes.iter().map(preferred).collect()
    },
    |_, sources, _| sources.prefix_lists(),
];

/// A framework is the system's copy, and comes right before these.
const LATER_RULES: &[Rule] = &[
    |_, sources, _| if sources.sdk.system_first { sources.system() } else { Vec::new() },
    |_, sources, _| sources.interpreters_environment(),
    |_, sources, failed| python::named_interpreter(sources, failed),
    |_, sources, _| sources.active_environments(),
    |_, sources, failed| pkg_config::places(sources, failed),
    |_, sources, _| cmake::places(sources),
    |_, sources, _| sources.vendor_variables(),
    |_, sources, _| sources.loader_path(),
    |_, sources, _| sources.vendor_folders(),
    |_, sources, _| if sources.sdk.system_first { Vec::new() } else { sources.system() },
    |_, sources, failed| python::on_path(sources, failed),
];

impl Search {
    /// Runs every rule, where [`find`](Self::find) stops at the first match.
    ///
    /// # Errors
    ///
    /// If a version requirement can't be read.
    pub fn candidates(&self, env: &Environment) -> Result<Candidates, Error> {
        let sources = Sources { sdk: self.sdk, env };
        let mut examiner = Examiner::new(self.sdk, env, self.needs, self.requirements(env)?);
        let named =
            self.named.clone().or_variables(self.sdk, env).library_place(sources.surveyor());
        let mut installs = named.map(|place| examiner.all_in(&place)).unwrap_or_default();
        for (rules, framework) in self.stages(env) {
            installs.extend(framework.and_then(|it| examiner.accept(it)));
            for rule in rules {
                let places = rule(self, sources, &mut examiner.rejected);
                installs.extend(places.iter().flat_map(|place| examiner.all_in(place)));
            }
        }
        let mut seen = HashSet::new();
        installs.retain(|it| seen.insert(fs::canonicalize(it.path()).unwrap_or(it.path().into())));
        Ok(Candidates { installs, rejected: examiner.rejected })
    }

    /// Each rule runs only if those before it found nothing.
    pub(super) fn first_match(
        &self,
        sources: Sources<'_>,
        examiner: &mut Examiner<'_>,
        headers: Option<&Headers>,
    ) -> Option<Install> {
        self.stages(sources.env).find_map(|(rules, framework)| {
            let framework = framework.and_then(|it| {
                examiner.accept(Install { headers: headers.cloned().or(it.headers.clone()), ..it })
            });
            framework.or_else(|| {
                rules.iter().find_map(|rule| {
                    let places = rule(self, sources, &mut examiner.rejected);
                    places.iter().find_map(|place| examiner.best_in(place, headers))
                })
            })
        })
    }

    /// The rules, each group with the framework that comes before it.
    fn stages(&self, env: &Environment) -> impl Iterator<Item = (&[Rule], Option<Install>)> {
        let later = iter::once_with(|| (LATER_RULES, framework::install(self.sdk, env)));
        iter::once((PREFIX_RULES, None)).chain(later)
    }
}
