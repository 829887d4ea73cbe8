//! Predicts how the system loader resolves a bare name, without calling the loader.

use std::{
    cell::OnceCell,
    ffi::CStr,
    path::{Path, PathBuf},
};

use super::object;
use crate::{
    Environment, Os, Target,
    files::{self, filtered, in_each, names_in, same_file},
};

const MAX_CACHE: u64 = 64 << 20;

/// The variable that lists the system loader's extra directories.
pub(crate) fn path_variable(target: &Target) -> &'static str {
    match target.os() {
        Os::Windows => "PATH",
        Os::Apple => "DYLD_LIBRARY_PATH",
        _ => "LD_LIBRARY_PATH",
    }
}

/// The absolute directories that the system loader tries before its cache and default directories.
pub(crate) fn listed_dirs(
    env: &Environment,
    rpath: &[PathBuf],
    runpath: &[PathBuf],
) -> Vec<PathBuf> {
    let listed = env.paths(path_variable(env.target()));
    let listed = filtered(listed, &mut |dir| dir.is_absolute() && env.may_be_targets(dir));
    [rpath, &listed, runpath].concat()
}

/// Returns the entries of `LD_LIBRARY_PATH` that depend on the current directory. glibc treats an
/// empty entry as the current directory, and `LD_LIBRARY_PATH=$LD_LIBRARY_PATH:/x` often leaves
/// such an entry.
pub(crate) fn relative_dirs(env: &Environment) -> Vec<PathBuf> {
    let list = env.raw("LD_LIBRARY_PATH").unwrap_or_default();
    if list.is_empty() || env.target().is_windows() || env.target().is_apple() {
        return Vec::new();
    }
    let mut dirs = Vec::new();
    for entry in list.to_string_lossy().split([':', ';']) {
        if !entry.starts_with('/') {
            dirs.push(Path::new(".").join(entry));
        }
    }
    dirs
}

/// Whether the system provides a dependency of this name without having a file for it: one of Windows'
/// API sets, or a library in dyld's shared cache.
pub(crate) fn is_built_in(name: &str, target: &Target) -> bool {
    let starts_with =
        |start: &str| name.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    target.is_windows() && (starts_with("api-") || starts_with("ext-"))
        || target.is_apple() && (starts_with("/usr/lib/") || starts_with("/System/"))
}

/// Returns the first of glibc's tokens that `path` contains as `${TOKEN}`, or as the whole word `$TOKEN`.
pub(crate) fn token_in(path: &Path) -> Option<&'static str> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut rest = &*path.to_string_lossy();
    while let Some((_, after)) = rest.split_once('$') {
        rest = after;
        for &token in &["ORIGIN", "LIB", "PLATFORM"] {
            if rest.starts_with(&format!("{{{token}}}"))
                || rest.strip_prefix(token).is_some_and(|end| !end.starts_with(is_word))
            {
                return Some(token);
            }
        }
    }
    None
}

/// Returns the path of the dependency `name` in each of `dirs`.
pub(crate) fn files_in(dirs: &[PathBuf], name: &str, target: &Target) -> Vec<PathBuf> {
    let mut files = in_each(dirs, name);
    // An import's letter case may differ from the file's, which matters in a cross build.
    if target.is_windows() && cfg!(not(windows)) {
        for file in &mut files {
            let dir = file.parent().unwrap_or(file);
            if let Some(own) = names_in(dir, &|it| it.eq_ignore_ascii_case(name)).first() {
                file.set_file_name(own);
            }
        }
    }
    files
}

/// The target's system loader.
pub(crate) struct SystemLoader<'a> {
    env: &'a Environment,
    /// glibc's `ld.so.cache`, read on first use.
    cache: OnceCell<Vec<u8>>,
}

impl<'a> SystemLoader<'a> {
    pub(crate) fn new(env: &'a Environment) -> Self {
        Self { env, cache: OnceCell::new() }
    }

    /// Returns the files that the loader tries for `name`, in the order that `ld.so(8)`, `dyld(1)`
    /// or "Dynamic-link library search order" gives. On Windows `rpath` holds the program's
    /// directory.
    pub(crate) fn candidates(
        &self,
        name: &str,
        rpath: &[PathBuf],
        runpath: &[PathBuf],
    ) -> Vec<PathBuf> {
        let (env, target) = (self.env, self.env.target());
        if target.is_windows() {
            let dirs = [rpath, &self.default_dirs(), &listed_dirs(env, &[], &[])].concat();
            return files_in(&dirs, name, target);
        }
        if target.is_apple() {
            let file = name.rsplit('/').next().unwrap_or(name);
            let mut files = in_each(&listed_dirs(env, &[], &[]), file);
            match name.strip_prefix("@rpath/") {
                Some(rest) => files.extend(in_each(rpath, rest)),
                None if name.starts_with('/') => files.push(env.system_path(name)),
                None => {}
            }
            return files;
        }
        let mut files = in_each(&listed_dirs(env, rpath, runpath), name);
        files.extend(self.system_candidates(name));
        files
    }

    /// Returns the file that the loader would open for `name` with no variables set, if that can be
    /// determined.
    pub(crate) fn resolve(&self, name: &str) -> Option<PathBuf> {
        for file in self.system_candidates(name) {
            let file = self.env.resolve(&file);
            if object::inspect(&file, self.env.target()).is_ok() {
                return Some(file);
            }
        }
        None
    }

    /// Whether the loader searches `dir` by default.
    pub(crate) fn is_default_dir(&self, dir: &Path) -> bool {
        self.default_dirs().iter().any(|default| same_file(default, dir))
    }

    pub(crate) fn default_dirs(&self) -> Vec<PathBuf> {
        let env = self.env;
        if env.target().is_windows() && env.sees_target_system() {
            let windows = env.path("SystemRoot").filter(|_| env.sysroot().is_none());
            let windows = windows.unwrap_or_else(|| env.system_path("/Windows"));
            // 64-bit Windows has its 32-bit DLLs in `SysWOW64`.
            return vec![windows.join("System32"), windows.join("SysWOW64")];
        }
        let Some(multiarch) = env.target().multiarch() else { return Vec::new() };
        let debian = env.system_path(&format!("/usr/lib/{multiarch}"));
        // Debian's loader doesn't read `lib64`, and Fedora's 64-bit one doesn't read `lib`.
        if debian.is_dir() {
            return vec![env.system_path(&format!("/lib/{multiarch}")), debian];
        }
        let lib64 = env.target().is_glibc() && env.system_path("/usr/lib64").is_dir();
        let lib = if lib64 { "lib64" } else { "lib" };
        vec![env.system_path(&format!("/{lib}")), env.system_path(&format!("/usr/{lib}"))]
    }

    /// The files that glibc's cache gives for the wanted names, in the loader's order.
    pub(crate) fn cached(&self, wanted: &dyn Fn(&str) -> bool) -> Vec<PathBuf> {
        let env = self.env;
        if !env.target().is_glibc() || !env.sees_target_system() {
            return Vec::new();
        }
        let cache = self.cache.get_or_init(|| {
            let file = files::open(&env.resolve(&env.system_path("/etc/ld.so.cache")));
            file.and_then(|mut file| files::start_of(&mut file, MAX_CACHE)).unwrap_or_default()
        });
        let mut files = Vec::new();
        for path in &cache_entries(cache, wanted).unwrap_or_default() {
            files.push(env.system_path(path));
        }
        files
    }

    fn system_candidates(&self, name: &str) -> Vec<PathBuf> {
        let mut files = self.cached(&|file| file == name);
        files.extend(in_each(&self.default_dirs(), name));
        files
    }
}

/// Returns the paths of the wanted names in an `ld.so.cache`, as glibc's `dl-cache.h` lays it
/// out.
fn cache_entries<'a>(cache: &'a [u8], wanted: &dyn Fn(&str) -> bool) -> Option<Vec<&'a str>> {
    const MAGIC: &[u8] = b"glibc-ld.so.cache1.1";
    const HEADER_LEN: usize = 48;
    const ENTRY_LEN: usize = 24;

    // Before glibc 2.32 a table in an older format comes first.
    let table = &cache[cache.windows(MAGIC.len()).position(|bytes| bytes == MAGIC)?..];
    let number = |at: usize| Some(u32::from_ne_bytes(*table.get(at..)?.first_chunk()?) as usize);
    let text = |at| CStr::from_bytes_until_nul(table.get(number(at)?..)?).ok()?.to_str().ok();
    let count = number(MAGIC.len())?.min(table.len() / ENTRY_LEN);
    let mut entries = Vec::new();
    for index in 0..count {
        let start = HEADER_LEN + index * ENTRY_LEN;
        if let Some(name) = text(start + 4)
            && wanted(name)
            && let Some(path) = text(start + 8)
        {
            entries.push(path);
        }
    }
    Some(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cache(entries: &[(&str, &str)]) -> Vec<u8> {
        let mut table = b"glibc-ld.so.cache1.1".to_vec();
        table.extend((entries.len() as u32).to_ne_bytes().into_iter().chain([0; 24]));
        let mut strings = Vec::new();
        for (name, path) in entries {
            table.extend([0; 4]);
            for text in [name, path] {
                table.extend(((48 + 24 * entries.len() + strings.len()) as u32).to_ne_bytes());
                strings.extend(text.bytes().chain([0]));
            }
            table.extend([0; 12]);
        }
        [table, strings].concat()
    }

    #[test]
    fn the_cache_is_read_in_order_with_or_without_the_old_table() {
        let entries = [("liba.so.1", "/usr/local/lib/liba.so.1"), ("liba.so.1", "/lib/liba.so.1")];
        let new = cache(&entries);
        let both = [b"ld.so-1.7.0\0\0\0\0\0", &new[..]].concat();
        assert_eq!(cache_entries(&new, &|_| true).unwrap(), entries.map(|it| it.1));
        assert!(cache_entries(&new, &|name| name != "liba.so.1").unwrap().is_empty());
        assert_eq!(cache_entries(&both, &|_| true).unwrap(), entries.map(|it| it.1));
    }

    #[test]
    fn a_damaged_cache_gives_no_more_entries_than_it_has_room_for() {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..2000 {
            let mut bytes = cache(&[("liba.so.1", "/lib/liba.so.1"), ("libb.so", "/lib/libb.so")]);
            let at = rng.usize(..bytes.len());
            bytes[at] = rng.u8(..);
            bytes.truncate(rng.usize(at..=bytes.len()));
            assert!(cache_entries(&bytes, &|_| true).unwrap_or_default().len() <= bytes.len() / 24);
        }
    }

    #[test]
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    fn the_answer_for_libc_is_the_file_that_this_process_runs_on() {
        let libc =
            SystemLoader::new(&Environment::empty(Target::host())).resolve("libc.so.6").unwrap();
        let libc = std::fs::canonicalize(libc).unwrap();
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
        assert!(maps.contains(libc.to_str().unwrap()));
    }
}
