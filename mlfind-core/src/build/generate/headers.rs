//! What the scan of the headers adds to bindgen's output: documentation, deprecations, the macros that
//! bindgen can't evaluate, and the list of what is still left out.

use std::collections::{HashMap, HashSet};

use regex::RegexSet;

use super::scan::{Declared, Kind};
use crate::{
    Version,
    build::{Api, Bindings, Declaration, Error},
};

pub(super) struct Headers<'a> {
    pub(super) api: &'a Api,
    /// The SDK's name in documentation.
    title: &'a str,
    version: Version,
    declared: &'a [Declared],
    by_name: HashMap<&'a str, &'a Declared>,
    deprecated: HashSet<&'a str>,
    added_in: Vec<(&'static str, RegexSet)>,
    from_headers_only: RegexSet,
    /// The names of the bindings' type aliases.
    pub(super) aliases: HashSet<String>,
}

impl<'a> Headers<'a> {
    pub(super) fn new(
        api: &'a Api,
        title: &'a str,
        version: Version,
        declared: &'a [Declared],
    ) -> Result<Self, Error> {
        let added_in = api.added_in.iter().map(|(release, names)| Ok((*release, patterns(names)?)));
        // In `by_name`, a function takes precedence over a struct of the same name, and a first
        // declaration over a later one.
        let (types, others): (Vec<_>, Vec<_>) =
            declared.iter().rev().partition(|it| it.kind == Kind::Other);
        Ok(Self {
            api,
            title,
            version,
            declared,
            by_name: types.into_iter().chain(others).map(|it| (&*it.name, it)).collect(),
            deprecated: declared.iter().filter(|it| it.is_deprecated).map(|it| &*it.name).collect(),
            added_in: added_in.collect::<Result<_, Error>>()?,
            from_headers_only: patterns(api.from_headers_only)?,
            aliases: HashSet::new(),
        })
    }

    pub(super) fn is_deprecated(&self, name: &str) -> bool {
        self.deprecated.contains(name)
    }

    /// Whether the header defines the name itself, so that no library exports it.
    pub(super) fn is_inline(&self, name: &str) -> bool {
        self.by_name.get(name).is_some_and(|it| it.kind == Kind::Inline)
    }

    pub(super) fn is_from_headers_only(&self, name: &str) -> bool {
        self.from_headers_only.is_match(name)
    }

    pub(super) fn declaration(&self, name: &str) -> Option<Declaration<'_>> {
        let Declared { name, header, line, .. } = self.by_name.get(name)?;
        Some(Declaration {
            name,
            header: &header.name,
            version: self.version,
            above: &header.lines[..*line],
            line: &header.lines[*line],
            aliases: &self.aliases,
        })
    }

    /// One line of Markdown with a function's header, its first release and the vendor's reference.
    pub(super) fn summary(&self, name: &str) -> Option<String> {
        let declaration = self.declaration(name)?;
        let mut summary = format!("Declared in `{}`.", declaration.header);
        if let Some((release, _)) = self.added_in.iter().find(|(_, names)| names.is_match(name)) {
            summary += &format!(" Added in {} {release}.", self.title);
        }
        summary.extend(
            (self.api.reference)(&declaration).map(|url| format!(" See the [reference]({url}).")),
        );
        Some(summary)
    }

    /// The names that the `Api` asks for and that aren't in `bound`.
    pub(super) fn missing(&self, bound: &dyn Fn(&str) -> bool) -> Result<Vec<&'a Declared>, Error> {
        let (allow, block) = (patterns(self.api.allow)?, patterns(self.api.block)?);
        let mut seen = HashSet::new();
        let mut missing: Vec<_> = self.declared.iter().filter(|it| !bound(&it.name)).collect();
        missing.retain(|it| {
            let is_empty_macro = it.kind == Kind::Macro && it.macro_body().is_empty();
            it.kind != Kind::Other
                && !is_empty_macro
                && allow.is_match(&it.name)
                && !block.is_match(&it.name)
                && seen.insert(&it.name)
        });
        Ok(missing)
    }

    /// Lists in `UNBOUND` what the bindings lack.
    pub(super) fn list_missing(&self, bindings: &mut Bindings) -> Result<(), Error> {
        let bound: HashSet<_> = bindings.items.iter().map(|item| &*item.name).collect();
        let missing = self.missing(&|name| bound.contains(name))?;
        bindings.unbound();
        for declared in missing {
            let reason = match declared.kind {
                Kind::Inline => "the header defines it, so the library has no symbol for it",
                Kind::Macro if declared.has_parameters() => "it is a macro with parameters",
                Kind::Macro => "it is a macro that bindgen can't evaluate",
                Kind::Symbol | Kind::Other => "the header hides it, or bindgen can't translate it",
            };
            bindings.leave_out(&declared.name, reason);
        }
        Ok(())
    }
}

impl Declared {
    fn after_name(&self) -> &str {
        self.header.lines[self.line].split_once(&self.name).unwrap_or_default().1
    }

    /// Checks the header's text, because libclang can't answer for a macro that the header later
    /// undefines.
    pub(super) fn has_parameters(&self) -> bool {
        self.after_name().starts_with('(')
    }

    /// What follows a macro's name on its line, without a comment.
    pub(super) fn macro_body(&self) -> &str {
        let body = self.after_name();
        ["//", "/*"].iter().fold(body, |body, mark| body.split(mark).next().unwrap_or(body)).trim()
    }
}

/// Compiles the patterns to match whole names, as bindgen does.
fn patterns(patterns: &[&str]) -> Result<RegexSet, Error> {
    RegexSet::new(patterns.iter().map(|pattern| format!("^({pattern})$"))).map_err(|error| {
        Error::Other(format!("a pattern of the crate's `Api` is invalid: {error}"))
    })
}
