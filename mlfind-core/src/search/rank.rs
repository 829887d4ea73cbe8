//! Chooses between installs that one rule finds.

use super::{Install, examine::Findings};
use crate::{Reason, Rejection, sdk::Sdk};

/// Inserts an install into a ranked list: installs with headers first, and then the newest. Ties
/// keep their order.
pub(super) fn insert(ranked: &mut Vec<Install>, install: Install) {
    let rank = |it: &Install| (it.has_headers(), it.version());
    ranked.insert(ranked.partition_point(|it| rank(it) >= rank(&install)), install);
}

/// Passes over builds for other major versions of `dependency`, if there is a build for the version
/// in use. `in_use` runs a search, so it is called only where the builds differ.
pub(super) fn keep_builds_for(
    dependency: &Sdk,
    findings: &mut [Findings],
    in_use: &dyn Fn() -> Option<u32>,
) {
    // Only builds of the best flavour compete, since the other flavours can do less.
    let mut installs = findings.iter().flat_map(|it| &it.installs).peekable();
    let flavor = installs.peek().and_then(|best| best.flavor());
    let rivals: Vec<_> = installs.filter(|it| it.flavor() == flavor).collect();
    if rivals.len() < 2 {
        return;
    }
    let majors: Vec<_> = rivals.iter().filter_map(|it| it.built_for()).collect();
    let differ = majors.iter().any(|major| *major != majors[0]);
    let Some(wanted) = differ.then(in_use).flatten().filter(|it| majors.contains(it)) else {
        return;
    };
    for Findings { installs, rejected } in findings {
        installs.retain(|install| {
            let Some(own) = install.built_for().filter(|own| *own != wanted) else { return true };
            let title = dependency.title;
            let reason = format!("is built for {title} {own}, and {title} {wanted} is in use");
            rejected.push(Rejection::new(
                install.path(),
                install.origin(),
                Reason::Outranked(reason),
            ));
            false
        });
    }
}
