//! `#define`s, read without a preprocessor.

use std::{collections::HashMap, io, path::Path};

use crate::files::read_text;

/// Longer than any real chain of aliases. This limit stops a cycle.
const MAX_ALIASES: usize = 16;

/// The object-like macros of one header.
///
/// Conditionals aren't evaluated and includes aren't followed: a macro's first definition counts.
/// That suits the version and configuration headers that a build generates.
///
/// ```
/// # #[cfg(feature = "build")] {
/// use mlfind_core::search::Defines;
///
/// let defines = Defines::parse("#define OMP 2u\n#define RUNTIME OMP // the default");
/// assert_eq!(defines.text("RUNTIME"), Some("OMP"));
/// assert_eq!(defines.integer("RUNTIME"), Some(2));
/// # }
/// ```
#[derive(Debug, Clone, Default)]
pub struct Defines {
    macros: HashMap<String, String>,
}

impl Defines {
    /// Reads and parses a header file.
    ///
    /// # Errors
    ///
    /// Fails if the file can't be read, or is larger than 8 MiB.
    pub fn read(path: &Path) -> io::Result<Self> {
        Ok(Self::parse(&read_text(path)?))
    }

    /// Parses a header's text.
    pub fn parse(header: &str) -> Self {
        let joined =
            header.trim_start_matches('\u{feff}').replace("\\\r\n", "").replace("\\\n", "");
        let mut macros = HashMap::new();
        for line in without_comments(&joined).lines() {
            let directive = line.trim_start().strip_prefix('#').map(str::trim_start);
            let Some(rest) = directive.and_then(|text| text.strip_prefix("define")) else {
                continue;
            };
            let (name, value) =
                rest.trim().split_once(char::is_whitespace).unwrap_or((rest.trim(), ""));
            if rest.starts_with(char::is_whitespace) && !name.contains('(') {
                macros.entry(name.to_owned()).or_insert_with(|| value.trim().to_owned());
            }
        }
        Self { macros }
    }

    /// Returns a macro's replacement text, which may be empty.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.macros.get(name).map(String::as_str)
    }

    /// Returns every macro's name, in no particular order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.macros.keys().map(String::as_str)
    }

    /// Returns the value of a macro that is an unsigned integer literal, or an alias of one.
    pub fn integer(&self, name: &str) -> Option<u64> {
        let mut text = self.text(name)?;
        for _ in 0..MAX_ALIASES {
            text = text.trim_matches(['(', ')', ' ', '\t']);
            match self.text(text) {
                Some(aliased) => text = aliased,
                None => return literal(text),
            }
        }
        None
    }
}

fn literal(text: &str) -> Option<u64> {
    let digits = text.to_ascii_lowercase();
    let digits = digits.trim_end_matches(['u', 'l']);
    match digits.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok(),
        None => u64::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 }).ok(),
    }
}

fn without_comments(source: &str) -> String {
    let mut kept = String::new();
    let mut rest = source;
    while let Some(at) = rest.find(['/', '"']) {
        kept += &rest[..at];
        rest = &rest[at..];
        if let Some(comment) = rest.strip_prefix("/*") {
            kept.push(' ');
            rest = comment.split_once("*/").map_or("", |(_, after)| after);
        } else if rest.starts_with("//") {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else {
            // A string may hold `//`. A lone `/` is just itself.
            let closing = rest.strip_prefix('"').and_then(|string| string.find(['"', '\n']));
            let (text, after) = rest.split_at(closing.map_or(1, |at| at + 2));
            kept += text;
            rest = after;
        }
    }
    kept + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_however_the_header_spells_it() {
        let mut rng = fastrand::Rng::with_seed(4);
        for _ in 0..2000 {
            let value = rng.u64(..100_000);
            let mut pick = |choices: &[&str]| rng.choice(choices).unwrap().to_string();
            let number =
                pick(&[&format!("{value}"), &format!("{value:#X}"), &format!("0{value:o}")]);
            let number = pick(&[&number, &format!("{number}UL"), &format!("( {number}u )")]);
            let start =
                pick(&["", "\u{feff}", "/* #define V 1\n */", "// \"é\n", "#define S \"/*\"\n"]);
            let gap = pick(&[" ", "\t", " \\\n ", "/**/", " /* é */ "]);
            let end = pick(&["", " // 7", " /* 7 */", " //!< 7"]);
            let header =
                format!("{start}#define{gap}V{gap}A{end}\n # define A{gap}{number}{end}\n");
            let header = header.replace('\n', &pick(&["\n", "\r\n"]));
            assert_eq!(Defines::parse(&header).integer("V"), Some(value), "{header:?}");
        }
    }

    #[test]
    fn what_is_no_integer_has_no_value() {
        let defines = Defines::parse(
            "#define A B\n#define B A\n#define F(x) 1\n#define E\n#define S 1 + 2\n\
             #defineG 1\n/* #undef U */\n/* #define OPEN 1",
        );
        for name in ["A", "F", "E", "S", "G", "U", "OPEN"] {
            assert_eq!(defines.integer(name), None, "{name}");
        }
        assert_eq!((defines.text("E"), defines.text("U")), (Some(""), None));
    }
}
