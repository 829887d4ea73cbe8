//! Builds `sys.path` as the module `site` does, without running any Python.

use std::{
    collections::BTreeSet,
    ffi::OsString,
    path::{Path, PathBuf},
};

use super::user::user_base;
use crate::{
    Origin,
    files::{self, names_in, real},
    search::{context::Context, location::Location, pattern::expand_all},
};

/// How deep `.pth` files may add directories whose own `.pth` files are read.
const MAX_DEPTH: usize = 32;

pub(super) struct ImportPath<'a> {
    cx: Context<'a>,
    pub(super) locations: Vec<Location>,
    added: BTreeSet<OsString>,
    read: BTreeSet<OsString>,
    depth: usize,
}

impl<'a> ImportPath<'a> {
    pub(super) fn new(cx: Context<'a>) -> Self {
        let (locations, added, read, depth) = Default::default();
        Self { cx, locations, added, read, depth }
    }

    /// Adds the user's own packages, for one version of Python or for any.
    pub(super) fn add_user_site(&mut self, origin: &Origin, version: Option<&str>) {
        let env = self.cx.env;
        let Some((_, base)) = user_base(env) else { return };
        let version = version.unwrap_or("3*");
        let unix = format!("lib/python{version}/site-packages");
        let windows = format!("Python{}/site-packages", version.replace('.', ""));
        let mut dirs = expand_all(&base, &[&unix, &windows], env);
        // A framework build of Python on macOS has a directory of its own.
        if let Some(home) =
            env.home().filter(|it| it.is_absolute() && env.host().system() == "darwin")
        {
            let pattern = format!("Library/Python/{version}/lib/python/site-packages");
            dirs.extend(expand_all(home, &[&pattern], env));
        }
        dirs.iter().for_each(|dir| self.add_site(origin, dir));
    }

    /// `site.addsitedir`: the directory, and what its `.pth` files list.
    pub(super) fn add_site(&mut self, origin: &Origin, dir: &Path) {
        self.add(origin, dir);
        self.add_pth_files(origin, dir);
    }

    pub(super) fn add_pth_files(&mut self, origin: &Origin, dir: &Path) {
        if self.depth >= MAX_DEPTH || !self.read.insert(real(dir).into()) {
            return;
        }
        self.depth += 1;
        for name in names_in(dir, &|name| name.ends_with(".pth") && !name.starts_with('.')) {
            let text = files::read_text(&dir.join(name)).unwrap_or_default();
            for line in text.lines().map(str::trim_end) {
                if line.starts_with("import ") || line.starts_with("import\t") {
                    added_site_dirs(line).for_each(|added| self.add_site(origin, &added));
                } else if !line.is_empty() && !line.starts_with('#') {
                    self.add(origin, &dir.join(line));
                }
            }
        }
        self.depth -= 1;
    }

    fn add(&mut self, origin: &Origin, dir: &Path) {
        if dir.is_dir() && self.added.insert(real(dir).into()) {
            self.locations.push(self.cx.layouts().packages(origin, dir).quiet());
        }
    }
}

/// The absolute paths in a line's `site.addsitedir("…")` calls, which is how uv layers environments.
/// Any other code in a `.pth` file is ignored.
fn added_site_dirs(line: &str) -> impl Iterator<Item = PathBuf> {
    let arguments = line.split("addsitedir(").skip(1);
    arguments.filter_map(string_literal).map(PathBuf::from).filter(|dir| dir.is_absolute())
}

/// The value of the Python string literal that `code` starts with.
fn string_literal(code: &str) -> Option<String> {
    let code = code.trim_start();
    let raw = code.strip_prefix(['r', 'R']);
    let mut chars = raw.unwrap_or(code).chars();
    let quote = chars.next().filter(|c| matches!(c, '\'' | '"'))?;
    let mut value = String::new();
    loop {
        match chars.next()? {
            c if c == quote => return Some(value),
            '\\' if raw.is_none() => match chars.next()? {
                'n' => value.push('\n'),
                't' => value.push('\t'),
                c @ ('\\' | '\'' | '"') => value.push(c),
                c => value.extend(['\\', c]),
            },
            c => value.push(c),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::string_literal;

    #[test]
    fn any_path_reads_back_from_its_python_literal() {
        let mut rng = fastrand::Rng::with_seed(8);
        let alphabet = ['a', 'n', '/', ' ', '\\', '\'', '"', ')', '\u{e9}', '\n'];
        for _ in 0..2000 {
            let path: String = (0..rng.usize(..12)).filter_map(|_| rng.choice(alphabet)).collect();
            let quote = if rng.bool() { "'" } else { "\"" };
            let escaped = path.replace('\\', r"\\").replace(quote, &format!(r"\{quote}"));
            let literal = format!("{quote}{}{quote}", escaped.replace('\n', r"\n"));
            assert_eq!(string_literal(&format!("{literal}); x")), Some(path));
            assert_eq!(string_literal(&literal[..literal.len() - 1]), None);
        }
        assert_eq!(string_literal(r"r'C:\new')").unwrap(), r"C:\new");
        assert_eq!(string_literal("path)"), None);
    }
}
