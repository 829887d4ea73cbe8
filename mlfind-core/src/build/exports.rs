//! Which of the bindings' symbols the install's libraries define.

use std::collections::HashSet;

use super::{Bindings, bindings::Item};
use crate::{
    Linkage,
    binary::object::Wanted,
    search::{Install, Library},
};

/// The exported symbols, or `None` if there is no library or its symbols can't be read.
pub(super) struct Exports(pub(super) Option<HashSet<String>>);

impl Exports {
    /// Reads the symbols of these libraries, from the static or shared files as `linkage` requires.
    pub(super) fn of(libraries: &[Library], linkage: Linkage, wanted: Wanted<'_>) -> Self {
        let mut all: Option<HashSet<_>> = None;
        for library in libraries {
            let file = match linkage {
                Linkage::Static => library.archive(),
                _ => library.shared().or(library.import_library()),
            };
            if file.is_none() {
                continue;
            }
            let Some(names) = library.exports_like(linkage == Linkage::Static, wanted) else {
                return Self(None);
            };
            all.get_or_insert_default().extend(names);
        }
        Self(all)
    }

    /// Reads the symbols, skipping mangled names that these bindings don't use. A C++ library
    /// exports hundreds of thousands of mangled names, and an unoptimised build script would take
    /// seconds to collect them.
    pub(super) fn for_bindings(
        libraries: &[Library],
        linkage: Linkage,
        bindings: &Bindings,
    ) -> Self {
        let mut mangled = Vec::new();
        for item in &bindings.items {
            if let Some(symbol) = item.symbol()
                && symbol.starts_with("_Z")
            {
                mangled.push(symbol);
            }
        }
        // A pattern is much faster than `starts_with` in an unoptimised build.
        let is_wanted = |name: &[u8]| {
            !matches!(name, [b'_', b'Z', ..])
                || !mangled.is_empty() && mangled.iter().any(|it| name.starts_with(it.as_bytes()))
        };
        Self::of(libraries, linkage, &is_wanted)
    }

    /// False only if the item stands for a symbol that the libraries are known to lack.
    pub(super) fn have(&self, item: &Item) -> bool {
        let (Some(all), Some(symbol)) = (&self.0, item.symbol()) else { return true };
        all.contains(symbol)
    }
}

/// Returns the install's libraries, or an empty slice if there is no install.
pub(super) fn libraries(install: Option<&Install>) -> &[Library] {
    install.map(Install::libraries).unwrap_or_default()
}
