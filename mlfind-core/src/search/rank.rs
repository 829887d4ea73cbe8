//! Chooses between installs that one rule finds.

use std::mem;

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
    let (mut best, mut rivals) = (None, Vec::new());
    for Findings { installs, .. } in &*findings {
        for install in installs {
            if *best.get_or_insert(install.flavor()) == install.flavor() {
                rivals.push(install);
            }
        }
    }
    if rivals.len() < 2 {
        return;
    }
    let mut majors = Vec::new();
    for rival in &rivals {
        if let Some(major) = rival.built_for() {
            majors.push(major);
        }
    }
    if majors.iter().all(|major| *major == majors[0]) {
        return;
    }
    let Some(wanted) = in_use().filter(|it| majors.contains(it)) else { return };
    for Findings { installs, rejected } in findings {
        for install in mem::take(installs) {
            let Some(own) = install.built_for().filter(|own| *own != wanted) else {
                installs.push(install);
                continue;
            };
            let title = dependency.title;
            let reason = format!("is built for {title} {own}, and {title} {wanted} is in use");
            rejected.push(Rejection::new(
                install.path(),
                install.origin(),
                Reason::Outranked(reason),
            ));
        }
    }
}
