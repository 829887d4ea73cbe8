//! An SDK's headers, and the version that they state.

use std::path::{Path, PathBuf};

use super::location::Location;
use crate::{
    Environment, Origin, Reason, Rejection, Version,
    defines::Defines,
    environment::Input,
    files::{filtered, in_each, same_file},
    sdk::{Sdk, VersionSource},
};

#[derive(Debug, Clone)]
pub(crate) struct Headers {
    /// Never empty.
    pub(crate) dirs: Vec<PathBuf>,
    /// The header that identified the SDK.
    pub(crate) marker: PathBuf,
    pub(crate) version: Option<Version>,
}

impl Headers {
    /// The SDK's headers, if they are in `dirs`. Directories that have none of the headers are left
    /// out.
    pub(crate) fn among(sdk: &Sdk, dirs: &[PathBuf], env: &Environment) -> Option<Self> {
        let mut headers = Self::spread_over(sdk, dirs, env)?;
        let has_any = &mut |dir: &Path| {
            let has = |name: &str| env.resolve(&dir.join(name)).is_file();
            sdk.headers.iter().any(|name| has(name))
                || sdk.version.iter().any(|source| source.header().is_some_and(has))
        };
        headers.dirs = filtered(headers.dirs, has_any);
        headers.add_more(sdk);
        Some(headers)
    }

    /// The headers in the directories that the user named, all of which have to exist.
    pub(crate) fn named(
        sdk: &Sdk,
        origin: &Origin,
        dirs: &[PathBuf],
        env: &Environment,
    ) -> Result<Self, Box<Rejection>> {
        let rejection = |dir: &Path, reason| Box::new(Rejection::new(dir, origin, reason));
        if let Some((dir, reason)) = dirs.iter().find_map(|it| Some((it, Reason::for_absent(it)?)))
        {
            return Err(rejection(dir, reason));
        }
        let mut headers = Self::spread_over(sdk, dirs, env).ok_or_else(|| {
            let folders = if dirs.len() > 1 { dirs.to_vec() } else { Vec::new() };
            rejection(&dirs[0], Reason::lacks(Self::wanted(sdk), folders))
        })?;
        headers.add_more(sdk);
        Ok(headers)
    }

    /// Returns a framework's headers. The framework `Name` stores `Name/header.h` as
    /// `Headers/header.h`.
    pub(crate) fn of_framework(sdk: &Sdk, framework: &Path) -> Option<Self> {
        let dirs = vec![framework.join("Headers")];
        let path_of = |name: &str| {
            first_file(&dirs, name.strip_prefix(sdk.hooks.framework()?)?.strip_prefix('/')?)
        };
        let marker = sdk.headers.iter().find_map(|name| path_of(name))?;
        Some(Self { marker, version: stated_version(sdk, &path_of), dirs })
    }

    /// Returns a location's headers, or a rejection if it has none.
    pub(crate) fn required_in(
        sdk: &Sdk,
        location: &Location,
        env: &Environment,
    ) -> Result<Self, Box<Rejection>> {
        let found = location.dirs.iter().find_map(|dirs| Self::among(sdk, &dirs.include, env));
        let searched = || location.dirs.iter().flat_map(|dirs| dirs.include.clone()).collect();
        found.ok_or_else(|| Box::new(location.lacks(Self::wanted(sdk), searched())))
    }

    /// The header by which the SDK's headers are recognised, if one of `dirs` has it.
    pub(crate) fn marker_in(sdk: &Sdk, dirs: &[PathBuf], env: &Environment) -> Option<PathBuf> {
        for name in sdk.headers {
            for path in in_each(dirs, name) {
                env.record(Input::Awaited, &path);
                if env.resolve(&path).is_file() {
                    return Some(path);
                }
            }
        }
        None
    }

    /// Whether these headers can be paired with a library of this version.
    pub(crate) fn fit(&self, sdk: &Sdk, library: Option<Version>) -> bool {
        self.version.zip(library).is_none_or(|(own, library)| (sdk.headers_fit)(own, library))
    }

    /// The reason to give for a library that the headers don't [`fit`](Self::fit).
    pub(crate) fn mixed_with(&self, library: Version) -> Reason {
        let (headers, include_dir) = (self.version.unwrap_or(library), self.dirs[0].clone());
        Reason::MixedVersions { library, headers, include_dir }
    }

    /// The header to name in a message that says there are none.
    pub(crate) fn wanted(sdk: &Sdk) -> String {
        sdk.headers.first().copied().unwrap_or("headers").to_owned()
    }

    pub(crate) fn path_of(&self, name: &str) -> Option<PathBuf> {
        first_file(&self.dirs, name)
    }

    fn spread_over(sdk: &Sdk, dirs: &[PathBuf], env: &Environment) -> Option<Self> {
        let marker = Self::marker_in(sdk, dirs, env)?;
        let path_of = |name: &str| {
            dirs.iter().map(|dir| env.resolve(&dir.join(name))).find(|it| it.is_file())
        };
        let version = stated_version(sdk, &path_of);
        Some(Self { dirs: dirs.to_vec(), marker, version })
    }

    fn add_more(&mut self, sdk: &Sdk) {
        let Some(base) = self.dirs.iter().find(|dir| self.marker.starts_with(dir)).cloned() else {
            return;
        };
        for below in sdk.more_includes {
            let dir = base.join(below);
            if dir.is_dir() && !self.dirs.iter().any(|known| same_file(known, &dir)) {
                self.dirs.push(dir);
            }
        }
    }
}

fn stated_version(sdk: &Sdk, path_of: &dyn Fn(&str) -> Option<PathBuf>) -> Option<Version> {
    let stated_in = |source: &VersionSource| {
        version_in(&Defines::read(&path_of(source.header()?)?).ok()?, source)
    };
    sdk.version.iter().find_map(stated_in)
}

fn version_in(defines: &Defines, source: &VersionSource) -> Option<Version> {
    let number = |name: &str| u32::try_from(defines.integer(name)?).ok();
    let mut parts = Vec::new();
    match *source {
        VersionSource::Macros { names, .. } => {
            for name in names {
                parts.push(number(name)?);
            }
        }
        VersionSource::PackedMacro { name, units, .. } => {
            let mut rest = number(name)?;
            for unit in units {
                parts.push(rest / unit);
                rest %= unit;
            }
        }
        VersionSource::HighestMacro { start, .. } => {
            let mut highest = None;
            for name in defines.names() {
                let digits = name.strip_prefix(start);
                highest = highest.max(digits.and_then(|it| it.replace('_', ".").parse().ok()));
            }
            return highest;
        }
        _ => return None,
    }
    Version::from_parts(&parts)
}

fn first_file(dirs: &[PathBuf], name: &str) -> Option<PathBuf> {
    in_each(dirs, name).into_iter().find(|path| path.is_file())
}
