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
    allow: RegexSet,
    block: RegexSet,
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
        let mut added_in = Vec::new();
        for (release, names) in api.added_in {
            added_in.push((*release, patterns(names)?));
        }
        let (mut by_name, mut deprecated) = (HashMap::new(), HashSet::new());
        for it in declared {
            // A function takes precedence over a struct of the same name, and a first declaration
            // over a later one.
            let outranks = |known: &&Declared| known.kind == Kind::Other && it.kind != Kind::Other;
            if by_name.get(&*it.name).is_none_or(outranks) {
                by_name.insert(&*it.name, it);
            }
            if it.is_deprecated {
                deprecated.insert(&*it.name);
            }
        }
        Ok(Self {
            api,
            title,
            version,
            declared,
            by_name,
            deprecated,
            added_in,
            allow: patterns(api.allow)?,
            block: patterns(api.block)?,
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
        if let Some(url) = (self.api.reference)(&declaration) {
            summary += &format!(" See the [reference]({url}).");
        }
        Some(summary)
    }

    /// The first declaration of each name that `is_missing` accepts and the `Api` asks for.
    pub(super) fn missing(&self, is_missing: &dyn Fn(&Declared) -> bool) -> Vec<&'a Declared> {
        let (mut missing, mut seen) = (Vec::new(), HashSet::new());
        for it in self.declared {
            // The regular expressions come last, because they are slow in an unoptimised build.
            if it.kind != Kind::Other
                && is_missing(it)
                && !(it.kind == Kind::Macro && it.macro_body().is_empty())
                && seen.insert(&*it.name)
                && self.allow.is_match(&it.name)
                && !self.block.is_match(&it.name)
            {
                missing.push(it);
            }
        }
        missing
    }

    /// Lists in `UNBOUND` what the bindings lack.
    pub(super) fn list_missing(&self, bindings: &mut Bindings) {
        let bound = bindings.names();
        let missing = self.missing(&|it| !bound.contains(&*it.name));
        bindings.unbound();
        for declared in &missing {
            let reason = match declared.kind {
                Kind::Inline => "the header defines it, so the library has no symbol for it",
                Kind::Macro if declared.has_parameters() => "it is a macro with parameters",
                Kind::Macro => "it is a macro that bindgen can't evaluate",
                Kind::Symbol | Kind::Other => "the header hides it, or bindgen can't translate it",
            };
            bindings.leave_out(&declared.name, reason);
        }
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
        let end = |mark| body.find(mark).unwrap_or(body.len());
        body[..end("//").min(end("/*"))].trim()
    }
}

/// Compiles the patterns to match whole names, as bindgen does.
fn patterns(patterns: &[&str]) -> Result<RegexSet, Error> {
    RegexSet::new(patterns.iter().map(|pattern| format!("^({pattern})$"))).map_err(|error| {
        Error::Other(format!("a pattern of the crate's `Api` is invalid: {error}"))
    })
}
