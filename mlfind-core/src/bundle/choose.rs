//! Chooses one copy of each library, since a directory and a process can each hold only one copy.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashSet},
    fmt::Write,
};

use super::{Error, Kind, libraries::Library};
use crate::{binary::requirements::imports, files::same_file};

/// The copy of a library that goes into the bundle.
pub(super) struct Chosen<'a> {
    pub(super) library: &'a Library,
    /// The names of the SDKs that load it.
    pub(super) sdks: BTreeSet<&'static str>,
}

/// Returns one copy of each library that is reachable from the SDKs' own libraries and plugins.
/// Among equal copies, the first wins.
pub(super) fn choose(all: &[Library]) -> Result<Vec<Chosen<'_>>, Error> {
    let roots = all.iter().filter(|it| it.kind != Kind::Dependency);
    let mut waiting: Vec<_> = roots.map(|it| (&it.key, it.sdk.name)).rev().collect();
    let mut chosen: Vec<Chosen<'_>> = Vec::new();
    while let Some((name, sdk)) = waiting.pop() {
        let at = match chosen.iter().position(|it| it.library.key == *name) {
            Some(at) => at,
            None => {
                let Some(library) = best_copy(name, all)? else { continue };
                chosen.push(Chosen { library, sdks: BTreeSet::new() });
                chosen.len() - 1
            }
        };
        if chosen[at].sdks.insert(sdk) {
            waiting.extend(chosen[at].library.needed_keys.iter().map(|it| (it, sdk)));
        }
    }
    chosen.sort_by_key(|it| it.library.kind);
    Ok(chosen)
}

/// Returns the newest copy of `name` that provides every version and symbol that its dependents use
/// from their own copies.
fn best_copy<'a>(name: &str, all: &'a [Library]) -> Result<Option<&'a Library>, Error> {
    let copies: Vec<_> = all.iter().filter(|it| it.key == name).collect();
    let users = all.iter().filter(|it| it.needed_keys.iter().any(|needed| needed == name));
    let users: Vec<_> = users.collect();

    let mut candidates = copies.clone();
    // The user chose an SDK's own library, so no other copy may replace it.
    if candidates.iter().any(|it| it.kind == Kind::Library) {
        candidates.retain(|it| it.kind == Kind::Library);
    }
    candidates.sort_by_key(|it| Reverse(it.versions.defined.len()));
    let mut reasons = String::new();
    for &candidate in &candidates {
        let lack = users.iter().find_map(|user| {
            let own = copies.iter().find(|it| it.sdk.name == user.sdk.name);
            let lacking = lacking_version(candidate, user);
            Some((lacking.or_else(|| lacking_symbol(candidate, user, own?))?, user))
        });
        let Some((lacking, user)) = lack else { return Ok(Some(candidate)) };
        let (path, title) = (candidate.file.path.display(), user.sdk.title);
        let _ = write!(reasons, "\n  {path} lacks {lacking}, which {title}'s {} needs", user.name);
    }
    let Some(first) = copies.first() else { return Ok(None) };
    let titles: BTreeSet<_> = copies.iter().chain(&users).map(|it| it.sdk.title).collect();
    let titles = Vec::from_iter(titles).join(" and ");
    Err(Error::Conflict { name: first.name.clone(), titles, reasons })
}

/// Returns a symbol version that `user` needs and `candidate` lacks. A library that defines no
/// versions at all passes, because glibc only warns about it.
fn lacking_version(candidate: &Library, user: &Library) -> Option<String> {
    let defined = &candidate.versions.defined;
    let needed = user.versions.needed.iter().filter(|(library, _)| *library == candidate.name);
    let mut lacking = needed.filter(|(_, it)| !defined.is_empty() && !defined.contains(it));
    lacking.next().map(|(_, version)| format!("the version {version}"))
}

/// Returns a symbol that `user` needs and `candidate` lacks. For formats whose imports aren't read,
/// `user` is assumed to need every export of its `own` copy.
fn lacking_symbol(candidate: &Library, user: &Library, own: &Library) -> Option<String> {
    if same_file(&candidate.file.path, &own.file.path) {
        return None;
    }
    let exports = |library: &Library| library.file.exports().unwrap_or_default();
    let (offered, mut lost) = (HashSet::<_>::from_iter(exports(candidate)), exports(own));
    lost.retain(|symbol| !offered.contains(symbol));
    if !lost.is_empty()
        && let Some(imports) = imports(&user.file.path)
    {
        lost.retain(|symbol| imports.contains(symbol));
    }
    lost.first().map(|symbol| format!("the symbol {symbol}"))
}
