//! Bindings as text, whether generated now or checked in.
//!
//! The text is Rust: a line with the SDK's version, the types and constants, then the functions in
//! calls of `functions!`, with a blank line between them. That macro links or loads them, so one
//! text serves every mode, and choosing among the functions needs no Rust parser.

use std::collections::HashSet;

use super::Error;
use crate::Version;

pub(super) const VERSION_LINE: &str = "// SDK version: ";
pub(super) const FUNCTIONS_START: &str = "functions! {\n";

/// The Rust declarations of one version of an SDK.
#[derive(Debug, Clone)]
pub struct Bindings {
    version: Version,
    source: String,
}

impl Bindings {
    /// The SDK version that they describe.
    pub fn version(&self) -> Version {
        self.version
    }

    /// Their text.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The names of their functions.
    pub fn functions(&self) -> impl Iterator<Item = &str> {
        self.source.lines().skip_while(|line| *line != FUNCTIONS_START.trim_end()).filter_map(name)
    }

    /// Adds types or constants, given as Rust.
    pub fn add_items(&mut self, items: &str) {
        self.source.insert_str(self.functions_start(), &format!("{items}\n"));
    }

    /// Reads checked-in bindings.
    ///
    /// # Errors
    ///
    /// If they don't state their SDK version.
    pub fn parse(source: &str) -> Result<Self, Error> {
        let stated = source.lines().find_map(|line| line.strip_prefix(VERSION_LINE)?.parse().ok());
        let version = stated.ok_or_else(|| {
            Error::Other(format!("checked-in bindings have to have a line {VERSION_LINE:?}"))
        })?;
        // Git may have checked them out with CRLF.
        Ok(Self { version, source: source.replace("\r\n", "\n") })
    }

    /// Leaves out the functions whose symbols aren't among `exports`.
    pub fn retain_functions(&mut self, exports: &[String]) {
        let exports: HashSet<_> = exports.iter().map(String::as_str).collect();
        self.keep(|name, symbol| exports.contains(symbol.unwrap_or(name)));
    }

    /// Takes some functions out, and gives the calls of `functions!` that declare them.
    pub fn take_functions(&mut self, is_taken: impl Fn(&str) -> bool) -> String {
        let mut taken = self.clone();
        taken.keep(|name, _| is_taken(name));
        self.keep(|name, _| !is_taken(name));
        taken.source.split_off(taken.functions_start())
    }

    /// The functions with C++ linkage, each with its symbol.
    pub(super) fn mangled(&self) -> Vec<(&str, &str)> {
        let parts = self.source[self.functions_start()..].split("\n\n");
        let declared = parts.filter_map(declared);
        declared.filter_map(|(name, symbol)| Some((name, symbol?))).collect()
    }

    fn keep(&mut self, is_kept: impl Fn(&str, Option<&str>) -> bool) {
        let blocks = self.source.split_off(self.functions_start());
        let is_kept = |part: &&str| declared(part).is_none_or(|(name, it)| is_kept(name, it));
        self.source.extend(blocks.split_inclusive("\n\n").filter(is_kept));
    }

    fn functions_start(&self) -> usize {
        self.source.find(FUNCTIONS_START).unwrap_or(self.source.len())
    }
}

/// The name of the function in these lines, and its symbol if that is another.
fn declared(lines: &str) -> Option<(&str, Option<&str>)> {
    let symbol = lines
        .lines()
        .find_map(|line| line.trim_start().strip_prefix("#[link_name = \"")?.strip_suffix("\"]"));
    Some((lines.lines().find_map(name)?, symbol))
}

fn name(line: &str) -> Option<&str> {
    Some(line.trim_start().strip_prefix("pub fn ")?.split_once('(')?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(functions: &[&str]) -> String {
        let declare = |name| {
            format!("    /// Calls\n    ///\n    /// pub fn x().\n    pub fn {name}(\n    );\n\n")
        };
        let functions: String = functions.iter().map(declare).collect();
        format!(
            "{VERSION_LINE}3.2.0\n\npub type t = i32;\n\n{FUNCTIONS_START}    extern \"C\";\n\n{functions}}}\n"
        )
    }

    #[test]
    fn any_choice_of_functions_leaves_the_text_that_declares_just_those() {
        let mut rng = fastrand::Rng::with_seed(5);
        let all = ["a", "ab", "b", "x", "z"];
        for _ in 0..200 {
            let kept: Vec<_> = all.into_iter().filter(|_| rng.bool()).collect();
            let text = source(&all).replace('\n', if rng.bool() { "\n" } else { "\r\n" });
            let mut bindings = Bindings::parse(&text).unwrap();
            bindings
                .retain_functions(&kept.iter().map(|name| name.to_string()).collect::<Vec<_>>());
            assert_eq!(bindings.source(), source(&kept));
            assert_eq!(bindings.functions().collect::<Vec<_>>(), kept);
            assert_eq!(bindings.version(), Version::new(3, 2, 0));
        }
    }
}
