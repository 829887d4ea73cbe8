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
use crate::{
    Origin, Reason, Rejection, Version,
    environment::IS_TOOL,
    files::same_file,
    report,
    sdk::{Sdk, advice},
};

/// Why a search gave no install.
#[derive(Debug)]
pub(crate) enum Cause {
    /// No rule found an install.
    NotFound,
    /// The location that this origin named has no usable install.
    Named(Origin),
    /// A copy is where the user expects the SDK to be, and can't be used. It is the only candidate
    /// that the failure lists.
    Broken,
}

#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) cause: Cause,
    /// Every candidate, in the order tried.
    pub(crate) rejected: Vec<Rejection>,
}

/// The last step for a candidate. A running program opens the library here.
pub(crate) type Accept<'a> = &'a mut dyn FnMut(&Install) -> Result<(), Reason>;

/// Returns the first install that `accept` accepts. A rule runs only if the earlier rules found no
/// such install.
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
                    Ok(_) => all.installs.push(install),
                    Err(reason) => all.rejected.push(location.reject(install.path(), reason)),
                }
            }
            all.rejected.extend(findings.rejected);
        }
    }
    report::dedup(&mut all.rejected);
    all
}

/// Checks an install's dependencies, so that a build rejects what its program would reject. A
/// running program checks when it opens the library instead, since only then does it know which
/// dependencies are already loaded.
///
/// Returns a dependency that this machine lacks, and that the program's machine may still have.
fn check_dependencies(cx: Context<'_>, install: &Install) -> Result<Option<String>, Reason> {
    if !(IS_TOOL && cx.is_build()) || cx.wants_archive || !cx.env.sees_target_system() {
        return Ok(None);
    }
    let Some(library) = install.main_shared() else { return Ok(None) };
    let missing = dependencies::check(library, cx.sdk, cx.env, &|_| false)?.missing;
    // Other system loaders aren't modelled fully, and a container gets its driver when it starts.
    let target = cx.env.target();
    let is_modelled = target.is_glibc() || target.is_windows() || target.is_apple();
    let is_certain = is_modelled && cx.env.sysroot().is_none();
    Ok(missing.into_iter().find(|name| is_certain && !advice::is_nvidia_driver(name)))
}

struct Walk<'a, 'b> {
    cx: Context<'a>,
    accept: Accept<'b>,
    rejected: Vec<Rejection>,
    /// Installs that have an obstacle. They are used only if no rule finds an install without an
    /// obstacle.
    deferred: Vec<Install>,
}

impl Walk<'_, '_> {
    fn run(&mut self) -> Result<Install, Cause> {
        let cx = self.cx;
        for rule in rules::in_order(cx) {
            let locations = rule.locations(cx, &mut self.rejected);
            // A program also tries the other flavours, in case the first doesn't load.
            let examine = |location| examine(cx, location, !cx.is_build());
            let mut examined = Vec::new();
            if let Some(built_for) = cx.sdk.hooks.built_for() {
                for location in &locations {
                    examined.push(examine(location));
                }
                rank::keep_builds_for(built_for.sdk, &mut examined, &|| {
                    self.major_of(built_for.sdk)
                });
            }
            let mut examined = examined.into_iter();
            for location in &locations {
                let findings = examined.next().unwrap_or_else(|| examine(location));
                if let Some(install) = self.visit(rule, location, findings)? {
                    return Ok(install);
                }
            }
        }
        for install in std::mem::take(&mut self.deferred) {
            // Several rules may have found this library, and each has recorded the obstacle.
            self.rejected.retain(|it| {
                !matches!(it.reason, Reason::MissingDependency(_) | Reason::Outranked(_))
                    || !same_file(&it.path, install.path())
            });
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
        for install in findings.installs {
            match self.check(rule, location, &install) {
                Err(reason) => self.rejected.push(location.reject(install.path(), reason)),
                Ok(Some(obstacle)) => {
                    self.rejected.push(location.reject(install.path(), obstacle));
                    self.deferred.push(install);
                }
                Ok(None) if self.offer(&install) => return Ok(Some(install)),
                Ok(None) => {}
            }
        }
        match location.on_failure {
            OnFailure::Stop => Err(Cause::Named(location.origin.clone())),
            OnFailure::StopIfBroken => {
                let is_broken = |it: &Rejection| self.is_broken(&it.reason);
                let Some(at) = self.rejected[start..].iter().position(is_broken) else {
                    return Ok(None);
                };
                self.rejected = vec![self.rejected.swap_remove(start + at)];
                Err(Cause::Broken)
            }
            OnFailure::GoOn | OnFailure::GoOnQuietly => Ok(None),
        }
    }

    /// Checks that the install is usable, and returns any obstacle that makes it a last resort.
    fn check(
        &self,
        rule: Rule,
        location: &Location,
        install: &Install,
    ) -> Result<Option<Reason>, Reason> {
        self.check_trust(location, install.path())?;
        let missing = check_dependencies(self.cx, install)?;
        if location.on_failure == OnFailure::Stop || rule == Rule::InProcess {
            return Ok(None);
        }
        let obstacle = self.cx.sdk.hooks.obstacle(install.path(), self.cx.env);
        Ok(match missing {
            Some(name) if location.on_failure != OnFailure::StopIfBroken => {
                Some(Reason::MissingDependency(name))
            }
            _ => obstacle.map(Reason::Outranked),
        })
    }

    fn offer(&mut self, install: &Install) -> bool {
        let Err(reason) = (self.accept)(install) else { return true };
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
            // With named headers, a version mismatch only means that the search hasn't reached the
            // matching library.
            Reason::MixedVersions { .. } => self.cx.headers.is_none(),
            // In a build this is the caller's requirement, and at run time the library's own failure.
            Reason::Unusable(_) => !self.cx.is_build(),
            _ => false,
        }
    }

    fn check_trust(&self, location: &Location, library: &Path) -> Result<(), Reason> {
        let Some(like) = &location.trusted_like else { return Ok(()) };
        match trust::check_file(library, like) {
            Err(_) if rules::lead_to(self.cx, library.parent().unwrap_or(library)) => Ok(()),
            verdict => verdict,
        }
    }

    /// The major version of `sdk` that is in use: the one in `<SDK>_VERSION`, or else the one found.
    fn major_of(&self, sdk: &'static Sdk) -> Option<u32> {
        let env = self.cx.env;
        if let Some((_, value)) = env.target_var(&sdk.variable("VERSION"))
            && let Some(text) = value.to_str()
            && let Some(version) = Version::leading(text.trim_start_matches(['=', '^', '~']))
        {
            return Some(version.major());
        }
        let named = Named::default().or_variables(sdk, env);
        let program = self.cx.program.map(|program| Program {
            built_with: None,
            bindings: None,
            loader_names: Vec::new(),
            ..program.clone()
        });
        let cx = Context { program: program.as_ref(), ..Context::new(sdk, env, &named) };
        Some(first(cx, &mut |_| Ok(())).ok()?.version()?.major())
    }
}
