//! Combines bindings from installed headers with the checked-in ones of the same ABI family, so that a
//! crate has the same API on every machine.

use std::collections::{HashMap, HashSet};

use crate::build::{Bindings, bindings::Item};

impl Bindings {
    pub(super) fn names(&self) -> HashSet<&str> {
        let mut names = HashSet::new();
        for item in &self.items {
            names.insert(&*item.name);
        }
        names
    }

    /// Adds every checked-in name that these generated bindings lack. Where both sets have a name,
    /// the newer release supplies the definition, because a release only adds fields, values and
    /// slots to its family. The installed headers still supply the documentation and the values of
    /// macros.
    pub(in crate::build) fn complete(&mut self, checked_in: Bindings) {
        let are_older = self.version < checked_in.version;
        let key = |item: &Item| (item.is_function(), item.name.clone());
        let mut positions = HashMap::new();
        for (position, item) in self.items.iter().enumerate() {
            positions.insert(key(item), position);
        }
        for known in checked_in.items {
            let Some(&position) = positions.get(&key(&known)) else {
                self.items.push(known);
                continue;
            };
            let item = &mut self.items[position];
            item.is_addition = false;
            if is_table(item) {
                add_missing_rows(item, &known);
            } else if are_older || is_opaque(item) {
                adopt(item, known);
            }
        }
        self.definitions = self.version.max(checked_in.version);

        let (rows, bound) = (self.unbound().text.clone(), self.names());
        let mut kept = String::new();
        for line in rows.lines() {
            if !row_key(line).is_some_and(|name| bound.contains(name.trim_matches('"'))) {
                kept += &format!("{line}\n");
            }
        }
        self.unbound().text = kept;
    }
}

/// Gives `item` the checked-in definition.
fn adopt(item: &mut Item, known: Item) {
    if code(item).eq(code(&known)) {
        return;
    }
    let ((own_docs, _), (known_docs, definition)) = (split_docs(item), split_docs(&known));
    let mut text =
        format!("{}{definition}", if own_docs.is_empty() { known_docs } else { own_docs });
    // An enum constant is a call of the newtype's constructor, and the underlying integer type may
    // differ on this platform.
    if let (Some((_, own_type, value)), Some((_, ty, other))) = (item.constant(), known.constant())
        && own_type == ty
        && !value.ends_with(')')
    {
        text.truncate(text.len() - other.len() - ";\n".len());
        text += &format!("{value};\n");
    }
    *item = Item { text, ..known };
}

/// The item's lines, without comments.
fn code(item: &Item) -> impl Iterator<Item = &str> {
    item.text.lines().filter(|line| !is_comment(line))
}

/// Splits the item's text after its documentation.
fn split_docs(item: &Item) -> (&str, &str) {
    let mut len = 0;
    for line in item.text.split_inclusive('\n') {
        if !is_comment(line) {
            break;
        }
        len += line.len();
    }
    item.text.split_at(len)
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("///")
}

/// Whether the item is an opaque type, whose full definition may be in a header that the install
/// lacks.
fn is_opaque(item: &Item) -> bool {
    item.text.contains("\n    _unused: [u8; 0],\n")
}

/// Whether the item is a list of pairs with one row per line, such as `UNBOUND`.
fn is_table(item: &Item) -> bool {
    item.text.contains(")] = &[\n")
}

fn row_key(line: &str) -> Option<&str> {
    Some(line.strip_prefix("    (")?.split_once(", ")?.0)
}

fn add_missing_rows(table: &mut Item, other: &Item) {
    let (own, mut keys) = (table.text.clone(), HashSet::new());
    for row in own.lines() {
        keys.insert(row_key(row).unwrap_or_default());
    }
    for row in other.text.lines() {
        if row_key(row).is_some_and(|key| !keys.contains(key)) {
            table.add_row(row);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHECKED_IN: &str = "// SDK version: 3.5

pub const MINOR: i32 = 5;
pub const NEW: i32 = 1;
pub struct args {
    pub old: i32,
    pub new: i32,
}
pub const UNBOUND: &[(&str, &str)] = &[
    (\"LAST\", \"it varies\"),
    (\"MACRO\", \"it has parameters\"),
];

functions! {
    extern \"C\";

    /// Declared in `a.h`.
    #[deprecated = \"old\"]
    pub fn old(a: *const args);

    pub fn new();

}
";

    fn completed(version: &str) -> String {
        let mut generated = Bindings::parse(&format!(
            "// SDK version: {version}\npub const MINOR: i32 = 2;\npub const LAST: i32 = 9;\n\
             /// The vendor's.\npub struct args {{\n    pub old: i32,\n}}\n\
             functions! {{\n    extern \"C\";\n\n    /// The vendor's too.\n    pub fn old(a: *mut args);\n\n}}\n"
        ))
        .unwrap();
        generated.complete(Bindings::parse(CHECKED_IN).unwrap());
        assert_eq!(generated.version().to_string(), version);
        generated.source()
    }

    #[test]
    fn older_headers_supply_comments_macro_values_and_their_own_names() {
        let expected = "// SDK version: 3.5

pub const MINOR: i32 = 2;
pub const LAST: i32 = 9;
/// The vendor's.
pub struct args {
    pub old: i32,
    pub new: i32,
}
pub const NEW: i32 = 1;
pub const UNBOUND: &[(&str, &str)] = &[
    (\"MACRO\", \"it has parameters\"),
];

functions! {
    extern \"C\";

    /// The vendor's too.
    #[deprecated = \"old\"]
    pub fn old(a: *const args);

    pub fn new();

}
";
        assert_eq!(completed("3.2"), expected);
    }

    #[test]
    fn newer_headers_define_their_names_and_lose_none_of_the_others() {
        let source = completed("3.6");
        for part in ["version: 3.6", "old(a: *mut args)", "pub fn new()", "pub const NEW"] {
            assert!(source.contains(part), "{part} in {source}");
        }
        assert!(!source.contains("pub new: i32"));
    }
}
