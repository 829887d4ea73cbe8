//! One Python install or environment, as its files describe it. No interpreter is started here.

use std::path::{Path, PathBuf};

use super::{import_path::ImportPath, pyenv, user::allows_user_site};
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
    is_venv: bool,
    /// The prefix of the base Python, if this is a venv that includes the base Python's packages.
    system_prefix: Option<PathBuf>,
    pub(super) has_user_site: bool,
}

impl Python {
    /// The environment in this prefix, which may have no Python at all.
    pub(crate) fn in_prefix(prefix: &Path, env: &Environment) -> Self {
        let path = prefix.join("pyvenv.cfg");
        let config = if prefix.is_absolute() { files::read_text(&path).ok() } else { None };
        env.record(if config.is_some() { Input::Read } else { Input::Awaited }, &path);
        let setting = |key| setting(config.as_deref()?, key);
        let includes_system =
            setting("include-system-site-packages").unwrap_or("true").eq_ignore_ascii_case("true");
        let home = Path::new(setting("home").unwrap_or_default());
        let has_system = includes_system && home.is_absolute();
        Self {
            path: prefix.to_owned(),
            prefix: prefix.to_owned(),
            version: version_in(prefix, setting("version").or(setting("version_info"))),
            is_venv: config.is_some(),
            system_prefix: has_system.then(|| prefix_of(&real(home))),
            has_user_site: allows_user_site(env),
        }
    }

    /// The Python whose executable is at `path`.
    pub(super) fn of_interpreter(path: &Path, env: &Environment) -> Self {
        let executable = pyenv::target(path, env).unwrap_or_else(|| path.to_owned());
        // Python looks for `pyvenv.cfg` before it resolves the executable's symlink, and looks for
        // its standard library afterwards.
        let has_config = |dir: &&Path| dir.join("pyvenv.cfg").is_file();
        let mut python = match executable.ancestors().skip(1).take(2).find(has_config) {
            Some(venv) => Self::in_prefix(venv, env),
            None => {
                let executable = real(&executable);
                let mut python =
                    Self::in_prefix(&prefix_of(executable.parent().unwrap_or(path)), env);
                python.version =
                    version_in(&python.prefix, name_of(&executable).strip_prefix("python"));
                python
            }
        };
        python.path = executable;
        python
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
        if self.has_user_site && !self.is_venv && !own.is_empty() {
            path.add_user_site(origin, version);
        }

        // The prefix and its first directory of packages are the only location that is always
        // reported.
        let location = Location::new(origin, &self.path, &|| {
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
                path.add_sites(origin, rest);
            }
            None => cx.env.record(Input::Awaited, &self.prefix.join("bin/python3")),
        }

        if let Some(system) = &self.system_prefix {
            if self.has_user_site {
                path.add_user_site(origin, version);
            }
            path.add_sites(origin, &layouts.package_dirs(system, version));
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
            let mut answered = super::ask::ask(cx, &self.path, origin, self.has_user_site, failed);
            answered.extend(locations);
            return answered;
        }
        locations
    }

    fn is_unclear(&self, cx: Context<'_>) -> bool {
        let start = files::open(&self.path).and_then(|mut file| files::start_of(&mut file, 2));
        !self.is_venv && (start.is_ok_and(|it| it == b"#!") || !self.has_packages(cx))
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
    match (dir.parent(), name_of(dir)) {
        (Some(prefix), "bin" | "Scripts") => prefix.to_owned(),
        _ => dir.to_owned(),
    }
}

/// The version in the name of the prefix's `lib/python3.N`, if there is only one that agrees with `stated`.
fn version_in(prefix: &Path, stated: Option<&str>) -> Option<String> {
    let minor = |version: &str| match Version::leading(version)?.parts() {
        [3, minor, ..] => Some(*minor),
        _ => None,
    };
    let (lib, stated) = (prefix.join("lib"), minor(stated.unwrap_or_default()));
    // conda has a link called `python3.1` beside `python3.12`.
    let names = names_in(&lib, &|name| {
        let own = minor(name.strip_prefix("python").unwrap_or_default());
        own.is_some() && (stated.is_none() || own == stated) && !lib.join(name).is_symlink()
    });
    let [name] = &names[..] else { return None };
    Some(name["python".len()..].to_owned())
}
