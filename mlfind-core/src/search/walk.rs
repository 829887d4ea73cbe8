//! Walks the rules, and decides where the search stops.

use std::path::Path;

use super::{
    Install,
    context::{Context, Program},
    dependencies,
    examine::{Findings, examine},
    location::{Location, OnFailure},
    named::Named,
    rank,
    rules::{self, Rule},
    trust,
};
use crate::{Origin, Reason, Rejection, files::same_file, report, sdk::Sdk};

/// Why a search gave no install.
#[derive(Debug)]
pub(crate) enum Cause {
    /// No rule led to one.
    NotFound,
    /// The place that this origin named holds none.
    Named(Origin),
    /// This copy is where the user expects the SDK to be, and can't be used.
    Broken(Box<Rejection>),
}

#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) cause: Cause,
    /// Every candidate, in the order tried.
    pub(crate) rejected: Vec<Rejection>,
}

/// The last step for a candidate. A running program opens the library here.
pub(crate) type Accept<'a> = &'a mut dyn FnMut(&Install) -> Result<(), Reason>;

/// The first install that `accept` takes. A rule runs only if the rules before it gave none.
pub(crate) fn first(cx: Context<'_>, accept: Accept<'_>) -> Result<Install, Failure> {
    let mut walk = Walk { cx, accept, rejected: Vec::new(), deferred: Vec::new() };
    let result = walk.run();
    let mut rejected = walk.rejected;
    report::dedup(&mut rejected);
    match result {
        Ok(install) => Ok(install.after(rejected)),
        Err(cause) => Err(Failure { cause, rejected }),
    }
}

/// Everything that any rule leads to, in order.
pub(crate) fn all(cx: Context<'_>) -> Findings {
    let mut all = Findings::default();
    for rule in rules::in_order(cx) {
        for location in rule.locations(cx, &mut all.rejected) {
            let findings = examine(cx, &location, true);
            for install in findings.installs {
                match check_dependencies(cx, &install) {
                    Ok(()) => all.installs.push(install),
                    Err(reason) => all.rejected.push(location.reject(install.path(), reason)),
                }
            }
            all.rejected.extend(findings.rejected);
        }
    }
    report::dedup(&mut all.rejected);
    all
}

/// A build refuses what its program would refuse. The program checks when it opens the library, since
/// only then is it known which dependencies are loaded already.
fn check_dependencies(cx: Context<'_>, install: &Install) -> Result<(), Reason> {
    let library = install.libraries().first().and_then(|main| main.shared.as_ref());
    match library.filter(|_| cx.is_build() && !cx.wants_archive && cx.env.sees_target_system()) {
        Some(library) => dependencies::check(library, cx.sdk, cx.env, &|_| false).map(drop),
        None => Ok(()),
    }
}

struct Walk<'a, 'b> {
    cx: Context<'a>,
    accept: Accept<'b>,
    rejected: Vec<Rejection>,
    /// Installs with an obstacle. They are taken only if no rule gives one without.
    deferred: Vec<(Install, Rejection)>,
}

impl Walk<'_, '_> {
    fn run(&mut self) -> Result<Install, Cause> {
        let cx = self.cx;
        for rule in rules::in_order(cx) {
            let locations = rule.locations(cx, &mut self.rejected);
            // A program also tries the other flavours, in case the first doesn't load.
            let mut findings = locations.iter().map(|it| examine(cx, it, !cx.is_build()));
            let mut examined = Vec::new();
            if let Some(built_for) = cx.sdk.hooks.built_for() {
                examined.extend(&mut findings);
                rank::keep_builds_for(built_for.sdk, &mut examined, &|| {
                    self.major_of(built_for.sdk)
                });
            }
            for (location, findings) in locations.iter().zip(examined.into_iter().chain(findings)) {
                if let Some(install) = self.visit(rule, location, findings)? {
                    return Ok(install);
                }
            }
        }
        for (install, rejection) in std::mem::take(&mut self.deferred) {
            self.rejected.retain(|it| *it != rejection);
            if self.offer(&install) {
                return Ok(install);
            }
        }
        Err(Cause::NotFound)
    }

    fn visit(
        &mut self,
        rule: Rule,
        location: &Location,
        findings: Findings,
    ) -> Result<Option<Install>, Cause> {
        let start = self.rejected.len();
        self.rejected.extend(findings.rejected);
        let is_forced = location.on_failure == OnFailure::Stop || rule == Rule::InProcess;
        for install in findings.installs {
            if let Err(reason) = self.check_trust(location, install.path()) {
                self.rejected.push(location.reject(install.path(), reason));
            } else if !is_forced
                && let Some(obstacle) = self.cx.sdk.hooks.obstacle(install.path(), self.cx.env)
            {
                let rejection = location.reject(install.path(), Reason::Outranked(obstacle));
                self.rejected.push(rejection.clone());
                self.deferred.push((install, rejection));
            } else if self.offer(&install) {
                return Ok(Some(install));
            }
        }
        match location.on_failure {
            OnFailure::Stop => Err(Cause::Named(location.origin.clone())),
            OnFailure::StopIfBroken => {
                let broken = self.rejected[start..].iter().find(|it| self.is_broken(&it.reason));
                broken.map_or(Ok(None), |it| Err(Cause::Broken(Box::new(it.clone()))))
            }
            OnFailure::GoOn | OnFailure::GoOnQuietly => Ok(None),
        }
    }

    fn offer(&mut self, install: &Install) -> bool {
        let verdict = check_dependencies(self.cx, install).and_then(|()| (self.accept)(install));
        let Err(reason) = verdict else { return true };
        self.rejected.push(Rejection::new(install.path(), install.origin(), reason));
        false
    }

    fn is_broken(&self, reason: &Reason) -> bool {
        match reason {
            Reason::BadFile(_)
            | Reason::DamagedPart { .. }
            | Reason::OtherCopyInUse(_)
            | Reason::Untrusted(_)
            | Reason::Unloadable(_)
            | Reason::MissingDependency(_) => true,
            // Named headers are looking for the library that fits them.
            Reason::MixedVersions { .. } => self.cx.headers.is_none(),
            // In a build this is the caller's requirement, and at run time the library's own failure.
            Reason::Unusable(_) => !self.cx.is_build(),
            _ => false,
        }
    }

    fn check_trust(&self, location: &Location, library: &Path) -> Result<(), Reason> {
        let Some(like) = &location.trusted_like else { return Ok(()) };
        trust::check_file(library, like).or_else(|reason| {
            let dir = library.parent().unwrap_or(library);
            let mut locations =
                rules::VOUCHING.iter().flat_map(|rule| rule.locations(self.cx, &mut Vec::new()));
            let is_vouched_for = locations.any(|it| it.lib_dirs().any(|it| same_file(it, dir)));
            if is_vouched_for { Ok(()) } else { Err(reason) }
        })
    }

    /// The major version of `sdk` that is in use: the one in `<SDK>_VERSION`, or else the one found.
    fn major_of(&self, sdk: &'static Sdk) -> Option<u32> {
        let env = self.cx.env;
        let stated = env.target_var(&sdk.variable("VERSION")).and_then(|(_, value)| {
            value.to_str()?.trim_start_matches(['=', '^', '~']).split('.').next()?.parse().ok()
        });
        stated.or_else(|| {
            let named = Named::default().or_variables(sdk, env);
            let program = self.cx.program.map(|program| Program {
                built_with: None,
                loader_names: Vec::new(),
                ..program.clone()
            });
            let cx = Context { program: program.as_ref(), ..Context::new(sdk, env, &named) };
            Some(first(cx, &mut |_| Ok(())).ok()?.version()?.major())
        })
    }
}
