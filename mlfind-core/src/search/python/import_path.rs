//! Builds `sys.path` as the module `site` does, without running any Python.

use std::{
    collections::HashSet,
    ffi::OsString,
    path::{Path, PathBuf},
};

use super::user::user_base;
use crate::{
    Origin,
    files::{self, paths_in, real},
    search::{context::Context, location::Location, pattern::expand_all},
};

/// How deep `.pth` files may add directories whose own `.pth` files are read.
const MAX_DEPTH: usize = 32;

pub(super) struct ImportPath<'a> {
    cx: Context<'a>,
    pub(super) locations: Vec<Location>,
    added: HashSet<OsString>,
    read: HashSet<OsString>,
    depth: usize,
}

impl<'a> ImportPath<'a> {
    pub(super) fn new(cx: Context<'a>) -> Self {
        let (locations, added, read, depth) = Default::default();
        Self { cx, locations, added, read, depth }
    }

    /// Adds the user site directory, for one version of Python or for any.
    pub(super) fn add_user_site(&mut self, origin: &Origin, version: Option<&str>) {
        let env = self.cx.env;
        let Some((_, base)) = user_base(env) else { return };
        let version = version.unwrap_or("3*");
        let unix = format!("lib/python{version}/site-packages");
        let windows = format!("Python{}/site-packages", version.replace('.', ""));
        self.add_sites(origin, &expand_all(&base, &[&unix, &windows], env));
        // A framework build of Python on macOS has a directory of its own.
        if env.host().is_apple()
            && let Some(home) = env.home()
            && home.is_absolute()
        {
            let pattern = format!("Library/Python/{version}/lib/python/site-packages");
            self.add_sites(origin, &expand_all(home, &[&pattern], env));
        }
    }

    pub(super) fn add_sites(&mut self, origin: &Origin, dirs: &[PathBuf]) {
        for dir in dirs {
            self.add_site(origin, dir);
        }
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
        for file in paths_in(dir, &|name| name.ends_with(".pth") && !name.starts_with('.')) {
            for line in files::read_text(&file).unwrap_or_default().lines() {
                let line = line.trim_end();
                if line.starts_with("import ") || line.starts_with("import\t") {
                    self.add_sites(origin, &added_site_dirs(line));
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

/// The absolute paths in a line's `site.addsitedir(…)` calls, which is how uv layers environments. The
/// argument is a string, or `os.fsdecode` of a bytes literal. Any other code in a `.pth` file is ignored.
fn added_site_dirs(line: &str) -> Vec<PathBuf> {
    let mut dirs = Vec::new();
    for argument in line.split("addsitedir(").skip(1) {
        let value = literal(argument).or_else(|| literal(argument.split_once("fsdecode(")?.1));
        if let Some(dir) = value.as_deref().and_then(files::path_from_bytes)
            && dir.is_absolute()
        {
            dirs.push(dir.to_owned());
        }
    }
    dirs
}

/// The value of the Python string or bytes literal that `code` starts with.
fn literal(code: &str) -> Option<Vec<u8>> {
    let (is_raw, is_bytes, rest) = match code.trim_start().as_bytes() {
        [b'r' | b'R', b'b' | b'B', rest @ ..] | [b'b' | b'B', b'r' | b'R', rest @ ..] => {
            (true, true, rest)
        }
        [b'r' | b'R', rest @ ..] => (true, false, rest),
        [b'b' | b'B', rest @ ..] => (false, true, rest),
        rest => (false, false, rest),
    };
    let [quote @ (b'\'' | b'"'), rest @ ..] = rest else { return None };
    let (mut bytes, mut value) = (rest.iter().copied(), Vec::new());
    loop {
        match bytes.next()? {
            byte if byte == *quote => return Some(value),
            b'\\' if !is_raw => match bytes.next()? {
                b'n' => value.push(b'\n'),
                b'r' => value.push(b'\r'),
                b't' => value.push(b'\t'),
                b'x' if is_bytes => {
                    let mut digit = || char::from(bytes.next()?).to_digit(16);
                    value.push((digit()? * 16 + digit()?) as u8);
                }
                byte @ (b'\\' | b'\'' | b'"') => value.push(byte),
                byte => value.extend_from_slice(&[b'\\', byte]),
            },
            byte => value.push(byte),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::literal;

    #[test]
    fn any_path_reads_back_from_its_python_literal() {
        let mut rng = fastrand::Rng::with_seed(8);
        let alphabet = ['a', 'n', '/', ' ', '\\', '\'', '"', ')', '\u{e9}', '\n'];
        for _ in 0..2000 {
            let path: String = (0..rng.usize(..12)).filter_map(|_| rng.choice(alphabet)).collect();
            for code in [format!("{path:?}"), format!("b'{}'", path.as_bytes().escape_ascii())] {
                assert_eq!(literal(&format!("{code}); x")).unwrap(), path.as_bytes());
                assert_eq!(literal(&code[..code.len() - 1]), None);
            }
        }
        assert_eq!(literal(r"r'C:\new')").unwrap(), br"C:\new");
        assert_eq!(literal("join('a')"), None);
    }
}
