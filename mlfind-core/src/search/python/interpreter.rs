//! One Python install or environment, as its files describe it. No interpreter is started here.

use std::path::{Path, PathBuf};

use super::{import_path::ImportPath, user::allows_user_site};
use crate::{
    Environment, Origin, Rejection, Version,
    environment::Input,
    files::{self, name_of, names_in, real},
    search::{context::Context, location::Location},
};

#[derive(Debug)]
pub(crate) struct Python {
    /// The interpreter or the prefix, whichever the rule gave.
    path: PathBuf,
    prefix: PathBuf,
    /// As in the name of its directory in `lib`, such as `3.12`.
    version: Option<String>,
    venv: Option<Venv>,
    pub(super) has_user_site: bool,
}

#[derive(Debug)]
struct Venv {
    /// The prefix of the base Python, if the environment includes the base Python's packages.
    system_prefix: Option<PathBuf>,
}

impl Python {
    /// The environment in this prefix, which may have no Python at all.
    pub(crate) fn in_prefix(prefix: &Path, env: &Environment) -> Self {
        let path = prefix.join("pyvenv.cfg");
        let config = prefix.is_absolute().then(|| files::read_text(&path).ok()).flatten();
        env.record(if config.is_some() { Input::Read } else { Input::Awaited }, &path);
        let setting = |key| setting(config.as_deref()?, key);
        let includes_system = setting("include-system-site-packages")
            .is_none_or(|it| it.eq_ignore_ascii_case("true"));
        let home =
            setting("home").map(Path::new).filter(|home| includes_system && home.is_absolute());
        let stated = setting("version").or(setting("version_info"));
        Self {
            path: prefix.to_owned(),
            prefix: prefix.to_owned(),
            version: version_in(prefix, stated),
            venv: config
                .is_some()
                .then(|| Venv { system_prefix: home.map(|it| prefix_of(&real(it))) }),
            has_user_site: allows_user_site(env),
        }
    }

    /// The Python whose executable is at `path`.
    pub(super) fn of_interpreter(path: &Path, env: &Environment) -> Self {
        let executable = pyenv_target(path, env).unwrap_or_else(|| path.to_owned());
        // Python looks for `pyvenv.cfg` before it resolves the executable's symlink, and looks for
        // its standard library afterwards.
        let mut near = executable.ancestors().skip(1).take(2);
        let python = match near.find(|dir| dir.join("pyvenv.cfg").is_file()) {
            Some(venv) => Self::in_prefix(venv, env),
            None => {
                let executable = real(&executable);
                let python = Self::in_prefix(&prefix_of(executable.parent().unwrap_or(path)), env);
                let stated = name_of(&executable).strip_prefix("python");
                Self { version: version_in(&python.prefix, stated), ..python }
            }
        };
        Self { path: executable, ..python }
    }

    pub(super) fn prefix(&self) -> &Path {
        &self.prefix
    }

    pub(super) fn has_packages(&self, cx: Context<'_>) -> bool {
        !cx.layouts().package_dirs(&self.prefix, self.version.as_deref()).is_empty()
    }

    /// Returns the locations that this Python would import from, in the order in which `site`
    /// builds `sys.path`.
    pub(crate) fn locations(&self, cx: Context<'_>, origin: &Origin) -> Vec<Location> {
        let (layouts, version) = (cx.layouts(), self.version.as_deref());
        let own = if self.prefix.is_absolute() {
            layouts.package_dirs(&self.prefix, version)
        } else {
            Vec::new()
        };
        let mut path = ImportPath::new(cx);
        if self.has_user_site && self.venv.is_none() && !own.is_empty() {
            path.add_user_site(origin, version);
        }

        // The prefix and its first directory of packages are the only location that is always
        // reported.
        let location = Location::new(origin, &self.path, || {
            let mut dirs = layouts.python_prefix_dirs(&self.prefix);
            if let Some(packages) = own.first() {
                dirs.extend(layouts.wheel_dirs(packages));
            }
            dirs
        });
        path.locations.push(Location { packages: own.first().cloned(), ..location });
        match own.split_first() {
            Some((first, rest)) => {
                path.add_pth_files(origin, first);
                rest.iter().for_each(|dir| path.add_site(origin, dir));
            }
            None => cx.env.record(Input::Awaited, &self.prefix.join("bin/python3")),
        }

        if let Some(system) = self.venv.as_ref().and_then(|venv| venv.system_prefix.as_ref()) {
            if self.has_user_site {
                path.add_user_site(origin, version);
            }
            layouts.package_dirs(system, version).iter().for_each(|dir| path.add_site(origin, dir));
        }
        path.locations
    }

    /// Like `locations`, but a build asks the interpreter if the files aren't enough, as for a
    /// version manager's shim.
    #[cfg_attr(not(feature = "build"), allow(unused_variables, clippy::ptr_arg))]
    pub(super) fn locations_or_ask(
        &self,
        cx: Context<'_>,
        origin: &Origin,
        failed: &mut Vec<Rejection>,
    ) -> Vec<Location> {
        let locations = self.locations(cx, origin);
        #[cfg(feature = "build")]
        if cx.is_build() && !cx.env.is_cross() && self.path.is_file() && self.is_unclear(cx) {
            let answered = super::ask::ask(cx, &self.path, origin, self.has_user_site, failed);
            return answered.into_iter().chain(locations).collect();
        }
        locations
    }

    fn is_unclear(&self, cx: Context<'_>) -> bool {
        let start = files::open(&self.path).and_then(|mut file| files::start_of(&mut file, 2));
        self.venv.is_none() && (start.is_ok_and(|it| it == b"#!") || !self.has_packages(cx))
    }
}

/// The last value of `key` in a `pyvenv.cfg`.
fn setting<'a>(config: &'a str, key: &str) -> Option<&'a str> {
    let mut last = None;
    for line in config.lines() {
        if let Some((name, value)) = line.split_once('=')
            && name.trim().eq_ignore_ascii_case(key)
        {
            last = Some(value.trim());
        }
    }
    last
}

/// The prefix of the interpreter in `dir`. On Windows the interpreter is in the prefix itself.
fn prefix_of(dir: &Path) -> PathBuf {
    dir.parent().filter(|_| matches!(name_of(dir), "bin" | "Scripts")).unwrap_or(dir).to_owned()
}

/// The version in the name of the prefix's `lib/python3.N`, if there is only one that agrees with `stated`.
fn version_in(prefix: &Path, stated: Option<&str>) -> Option<String> {
    let minor = |version: &str| Some(Version::leading(version.strip_prefix("3.")?)?.major());
    let (lib, stated) = (prefix.join("lib"), minor(stated.unwrap_or_default()));
    // conda has a link called `python3.1` beside `python3.12`.
    let names = names_in(&lib, &|name| {
        let own = minor(name.strip_prefix("python").unwrap_or_default());
        own.is_some() && (stated.is_none() || own == stated) && !lib.join(name).is_symlink()
    });
    let [name] = &names[..] else { return None };
    Some(name["python".len()..].to_owned())
}

/// The interpreter that a pyenv shim would start: that of `PYENV_VERSION`, of the project's
/// `.python-version`, or of pyenv's global setting.
fn pyenv_target(shim: &Path, env: &Environment) -> Option<PathBuf> {
    let root = shim.parent().filter(|dir| name_of(dir) == "shims")?.parent()?;
    let versions = Some(root.join("versions")).filter(|dir| dir.is_dir())?;
    let local = |dir: &Path| files::read_text(&dir.join(".python-version")).ok();
    let chosen = match env.var("PYENV_VERSION") {
        Some(value) => value.to_str()?.to_owned(),
        None => (env.project().and_then(|project| project.ancestors().find_map(local)))
            .or_else(|| files::read_text(&root.join("version")).ok())?,
    };
    let chosen = chosen.split(|c: char| c == ':' || c.is_whitespace()).find(|it| !it.is_empty())?;
    // `3.12` stands for the newest `3.12.N`.
    let patch = |name: &str| name.strip_prefix(chosen)?.strip_prefix('.')?.parse::<u32>().ok();
    let (mut best, mut best_rank) = (None, None);
    for name in names_in(&versions, &|_| true) {
        let rank = if name == chosen { Some(u32::MAX) } else { patch(&name) };
        if rank > best_rank {
            (best, best_rank) = (Some(name), rank);
        }
    }
    Some(versions.join(best?).join("bin").join(shim.file_name()?)).filter(|path| path.is_file())
}
