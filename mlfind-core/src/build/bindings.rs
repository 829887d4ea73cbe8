//! Bindings as a list of named items, whether generated now or checked in.
//!
//! Bindings are stored as Rust source in a fixed layout, so that a build without bindgen reads it
//! with no Rust parser. A comment states the SDK's version. Types and constants follow, each
//! starting in the first column. The functions come last, in calls of `functions!` and
//! `accessors!`, with a blank line after each function. The build points those macros at
//! definitions that link or load, so one text serves every link mode.

use std::mem;

use super::{Error, exports::Exports};
use crate::Version;

pub(super) const VERSION_LINE: &str = "// SDK version: ";
pub(super) const FUNCTIONS: &str = "functions! {";
/// The macro whose functions return the address of a variable or a variadic function.
pub(super) const ACCESSORS: &str = "accessors! {";
const UNBOUND: &str = "UNBOUND";

/// The Rust declarations of one version of an SDK.
#[derive(Debug, Clone)]
pub struct Bindings {
    pub(super) version: Version,
    /// The newest release that supplies a definition. It is later than `version` when checked-in
    /// bindings complete those from older headers.
    pub(super) definitions: Version,
    pub(super) items: Vec<Item>,
}

/// A constant, a function, or a type together with its `impl` blocks.
#[derive(Debug, Clone, Default)]
pub(super) struct Item {
    pub(super) name: String,
    /// The opening lines of the macro call that declares this function. Empty if the item isn't a
    /// function.
    pub(super) block: String,
    /// The item's source, including its documentation and attributes.
    pub(super) text: String,
    /// Whether the item is in the installed headers but not in the checked-in bindings. Such a
    /// function is bound only if the library exports it.
    pub(super) is_addition: bool,
}

impl Bindings {
    pub(super) fn empty(version: Version) -> Self {
        Self { version, definitions: version, items: Vec::new() }
    }

    /// Parses checked-in bindings.
    ///
    /// # Errors
    ///
    /// Fails if `source` doesn't state its SDK version.
    pub fn parse(source: &str) -> Result<Self, Error> {
        let mut bindings = Self::empty(Self::version_of(source)?);
        bindings.add_items(source);
        Ok(bindings)
    }

    pub(super) fn version_of(source: &str) -> Result<Version, Error> {
        let stated = source.lines().find_map(|line| line.strip_prefix(VERSION_LINE)?.parse().ok());
        stated.ok_or_else(|| {
            Error::Other(format!("checked-in bindings need a line that starts {VERSION_LINE:?}"))
        })
    }

    /// Returns the version of the headers that the bindings were generated from.
    pub fn version(&self) -> Version {
        self.version
    }

    /// Returns the bindings' source, in the format that [`parse`](Self::parse) reads.
    pub fn source(&self) -> String {
        let mut source = format!("{VERSION_LINE}{}\n\n", self.definitions);
        for item in &self.items {
            if !item.is_function() {
                source += &item.text;
            }
        }
        source + &blocks(&self.items)
    }

    /// Returns whether the bindings define `name`.
    pub fn has(&self, name: &str) -> bool {
        self.items.iter().any(|item| item.name == name)
    }

    /// Returns the names of the bindings' functions.
    pub fn functions(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter(|item| item.is_function()).map(|item| &*item.name)
    }

    /// Returns the name, the type and the value of each constant that fits on one line.
    pub fn constants(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.items.iter().filter_map(Item::constant)
    }

    /// Adds items, given as Rust in the layout that `rustfmt` writes.
    pub fn add_items(&mut self, source: &str) {
        let mut item = Item::default();
        for line in source.lines() {
            if line.starts_with("// ") {
                continue;
            }
            let is_complete = match item.is_function() {
                true => line.is_empty() || line == "}",
                false => !line.starts_with([' ', '}', ')', ']', '>']) && !line.starts_with("impl"),
            };
            if is_complete && !item.name.is_empty() {
                let next = Item { block: item.block.clone(), ..Item::default() };
                self.items.push(mem::replace(&mut item, next));
            }
            if line == "}" && item.is_function() {
                item.block.clear();
            } else if item.text.is_empty() && line.ends_with("! {") {
                item.block = format!("{line}\n");
            } else if item.text.is_empty() && line.starts_with("    extern ") {
                item.block += &format!("{line}\n");
            } else if !line.is_empty() {
                if item.name.is_empty() {
                    item.name = declared_name(line).to_owned();
                }
                item.text += line;
                item.text += "\n";
            }
        }
        if !item.name.is_empty() {
            self.items.push(item);
        }
    }

    /// Removes the item called `name`, if any, and lists the name in `UNBOUND` with `reason`.
    pub fn leave_out(&mut self, name: &str, reason: &str) {
        self.items.retain(|item| item.name != name);
        let (key, table) = (format!("    ({name:?},"), self.unbound());
        if !table.text.contains(&key) {
            table.add_row(&format!("{key} {reason:?}),"));
        }
    }

    /// Leaves out the functions whose symbols aren't among `exports`.
    pub fn retain_functions(&mut self, exports: &[String]) {
        let exports = Exports(Some(exports.iter().cloned().collect()));
        self.retain_exported(&|item| exports.have(item));
    }

    pub(super) fn retain_exported(&mut self, is_kept: &dyn Fn(&Item) -> bool) {
        for item in self.take(&|item| !is_kept(item)) {
            self.leave_out(&item.name, "the library doesn't export it");
        }
    }

    /// Removes the functions that `is_taken` selects, and returns the macro calls that declare
    /// them.
    pub fn take_functions(&mut self, is_taken: impl Fn(&str) -> bool) -> String {
        blocks(&self.take(&|item| item.is_function() && is_taken(&item.name)))
    }

    pub(super) fn take(&mut self, is_taken: &dyn Fn(&Item) -> bool) -> Vec<Item> {
        self.items.extract_if(.., |item| is_taken(item)).collect()
    }

    /// Returns the `UNBOUND` table, adding it first if it is missing.
    pub(super) fn unbound(&mut self) -> &mut Item {
        let index = self.items.iter().position(|item| item.name == UNBOUND);
        let index = index.unwrap_or_else(|| {
            self.add_items(&format!(
                "/// The names in the headers that these bindings leave out, each with the reason.\n\
                 pub const {UNBOUND}: &[(&str, &str)] = &[\n];"
            ));
            self.items.len() - 1
        });
        &mut self.items[index]
    }
}

impl Item {
    pub(super) fn is_function(&self) -> bool {
        !self.block.is_empty()
    }

    pub(super) fn is_accessor(&self) -> bool {
        self.block.starts_with(ACCESSORS)
    }

    /// Returns the library symbol that this function binds, or `None` for a function that has a
    /// body.
    pub(super) fn symbol(&self) -> Option<&str> {
        let is_symbol = self.is_accessor() || self.block.ends_with(";\n");
        is_symbol.then(|| self.mangled().unwrap_or(&self.name))
    }

    /// The symbol of a function with C++ linkage.
    pub(super) fn mangled(&self) -> Option<&str> {
        let (_, rest) = self.text.split_once("    #[link_name = \"")?;
        Some(rest.split_once('"')?.0)
    }

    pub(super) fn constant(&self) -> Option<(&str, &str, &str)> {
        let line = self.text.lines().next_back()?.strip_prefix("pub const ")?.strip_suffix(';')?;
        let (name, rest) = line.split_once(": ")?;
        let (ty, value) = rest.split_once(" = ")?;
        Some((name, ty, value))
    }

    /// The source that rustc compiles. Each function gets a macro call of its own, because the time
    /// to match a call grows with the square of its length.
    pub(super) fn to_compile(&self) -> String {
        format!("{}{}{}", self.block, self.text, if self.is_function() { "}\n" } else { "" })
    }

    /// Appends a line to a constant that is a list.
    pub(super) fn add_row(&mut self, row: &str) {
        self.text.insert_str(self.text.len() - "];\n".len(), &format!("{row}\n"));
    }
}

/// The macro calls that declare the functions among `items`.
fn blocks(items: &[Item]) -> String {
    let mut openings = Vec::new();
    for item in items {
        if item.is_function() && !openings.contains(&&*item.block) {
            openings.push(&*item.block);
        }
    }
    let mut source = String::new();
    for opening in &openings {
        source += &format!("\n{opening}\n");
        for item in items {
            if item.block == *opening {
                source += &format!("{}\n", item.text);
            }
        }
        source += "}\n";
    }
    source
}

/// Returns the name that a line declares, or an empty string for a comment or an attribute.
fn declared_name(line: &str) -> &str {
    let line = line.trim_start();
    if line.starts_with(['/', '#']) {
        return "";
    }
    let mut words = line.split(' ').skip_while(|word| word.starts_with("pub"));
    let word = if words.next() == Some("use") { words.last() } else { words.next() };
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    word.unwrap_or_default().split(is_separator).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TYPES: &str = "\
/// pub const z: u8 = 0;
pub const A: e = e(1);
#[repr(C)]
pub struct e(pub u32);
impl e {
    pub const B: e = e(2);
}
pub type callback = Option<
    unsafe extern \"C\" fn(),
>;
pub use self::e as f;
";

    fn source(functions: &[&str]) -> String {
        let declare = |name| {
            format!("    /// Calls\n    ///\n    /// pub fn x().\n    pub fn {name}(\n    );\n\n")
        };
        let block = match functions.iter().map(declare).collect::<String>() {
            none if none.is_empty() => none,
            some => format!("\nfunctions! {{\n    extern \"C\";\n\n{some}}}\n"),
        };
        format!("{VERSION_LINE}3.2.0\n\n{TYPES}{block}")
    }

    #[test]
    fn each_item_has_its_name_and_an_impl_belongs_to_its_type() {
        let bindings = Bindings::parse(&source(&["g"])).unwrap();
        let names: Vec<_> = bindings.items.iter().map(|item| &*item.name).collect();
        assert_eq!(names, ["A", "e", "callback", "f", "g"]);
        assert_eq!(bindings.constants().collect::<Vec<_>>(), [("A", "e", "e(1)")]);
    }

    #[test]
    fn any_choice_of_functions_leaves_the_text_that_declares_just_those() {
        let mut rng = fastrand::Rng::with_seed(5);
        let all = ["a", "ab", "b", "x", "z"];
        for _ in 0..200 {
            let kept: Vec<_> = all.into_iter().filter(|_| rng.bool()).collect();
            let text = source(&all).replace('\n', if rng.bool() { "\n" } else { "\r\n" });
            let mut bindings = Bindings::parse(&text).unwrap();
            bindings.take_functions(|name| !kept.contains(&name));
            assert_eq!(bindings.source(), source(&kept));
            assert_eq!(bindings.functions().collect::<Vec<_>>(), kept);
            assert_eq!(bindings.version(), Version::new(3, 2, 0));
        }
    }

    #[test]
    fn a_function_that_is_left_out_is_listed_once() {
        let mut bindings = Bindings::parse(&source(&["a", "b"])).unwrap();
        bindings.retain_functions(&["a".to_owned()]);
        bindings.leave_out("b", "another reason");
        assert_eq!(bindings.functions().collect::<Vec<_>>(), ["a"]);
        let table = "&[\n    (\"b\", \"the library doesn't export it\"),\n];\n";
        assert!(bindings.unbound().text.ends_with(table));
    }
}
