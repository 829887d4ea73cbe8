//! Combines bindings from installed headers with the checked-in ones of the same ABI family, so that a
//! crate has the same API on every machine.

use std::collections::{HashMap, HashSet};

use crate::build::{Bindings, bindings::Item};

impl Bindings {
    /// Adds every checked-in name that these generated bindings lack. Where both sets have a name,
    /// the newer release supplies the definition, because a release only adds fields, values and
    /// slots to its family. The installed headers still supply the documentation and the values of
    /// macros.
    pub(in crate::build) fn complete(&mut self, checked_in: Bindings) {
        let are_older = self.version < checked_in.version;
        let key = |item: &Item| (item.is_function(), item.name.clone());
        let positions: HashMap<_, _> = self.items.iter().map(key).zip(0..).collect();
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

        let bound: HashSet<_> = self.items.iter().map(|item| format!("{:?}", item.name)).collect();
        let table = self.unbound();
        let is_bound = |line: &str| row_key(line).is_some_and(|name| bound.contains(name));
        table.text = table.text.split_inclusive('\n').filter(|line| !is_bound(line)).collect();
    }
}

/// Gives `item` the checked-in definition.
fn adopt(item: &mut Item, known: Item) {
    let code = |item| lines(item).filter(|line| !line.trim_start().starts_with("///"));
    if code(item).eq(code(&known)) {
        return;
    }
    let is_comment = |line: &&str| line.trim_start().starts_with("///");
    let mut text: String = lines(item).take_while(is_comment).collect();
    if text.is_empty() {
        text.extend(lines(&known).take_while(is_comment));
    }
    text.extend(lines(&known).skip_while(is_comment));
    // An enum constant is a call of the newtype's constructor, and the underlying integer type may
    // differ on this platform.
    if let Some(((_, own_type, value), (_, ty, other))) = item.constant().zip(known.constant())
        && own_type == ty
        && !value.ends_with(')')
    {
        text.truncate(text.len() - other.len() - ";\n".len());
        text += &format!("{value};\n");
    }
    *item = Item { text, ..known };
}

fn lines(item: &Item) -> impl Iterator<Item = &str> {
    item.text.split_inclusive('\n')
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
    let own = table.text.clone();
    let keys: HashSet<_> = own.lines().filter_map(row_key).collect();
    for row in other.text.lines().filter(|row| row_key(row).is_some_and(|it| !keys.contains(it))) {
        table.add_row(row);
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
