//! Which of the bindings' symbols the install's libraries define.

use std::collections::HashSet;

use super::{Bindings, bindings::Item};
use crate::{
    Linkage,
    binary::object::Wanted,
    search::{Install, Library},
};

/// `None` if there is no library, or if its symbols can't be read.
pub(super) struct Exports(pub(super) Option<HashSet<String>>);

impl Exports {
    /// The symbols of these libraries, in the forms that the linkage uses.
    pub(super) fn of(libraries: &[Library], linkage: Linkage, wanted: Wanted<'_>) -> Self {
        let is_used = |library: &&Library| match linkage {
            Linkage::Static => library.archive().is_some(),
            _ => library.shared().or(library.import_library()).is_some(),
        };
        let mut all: Option<HashSet<_>> = None;
        for library in libraries.iter().filter(is_used) {
            let Some(names) = library.exports_like(linkage == Linkage::Static, wanted) else {
                return Self(None);
            };
            all.get_or_insert_default().extend(names);
        }
        Self(all)
    }

    /// Enough of them to answer for these bindings. A C++ library exports hundreds of thousands of
    /// mangled names, and an unoptimised build script would take seconds to collect them.
    pub(super) fn for_bindings(
        libraries: &[Library],
        linkage: Linkage,
        bindings: &Bindings,
    ) -> Self {
        let symbols = bindings.items.iter().filter_map(Item::symbol);
        let mangled: Vec<_> =
            symbols.filter(|it| it.starts_with("_Z")).map(str::as_bytes).collect();
        let is_wanted =
            |name: &[u8]| !name.starts_with(b"_Z") || mangled.iter().any(|it| name.starts_with(it));
        Self::of(libraries, linkage, &is_wanted)
    }

    /// False only if the item stands for a symbol that the libraries are known to lack.
    pub(super) fn have(&self, item: &Item) -> bool {
        self.0.as_ref().zip(item.symbol()).is_none_or(|(all, symbol)| all.contains(symbol))
    }
}

/// The libraries of an install that may be missing.
pub(super) fn libraries(install: Option<&Install>) -> &[Library] {
    install.map(Install::libraries).unwrap_or_default()
}
