//! Finds a build's include directories, and reads the version that the headers state.

use std::path::{Path, PathBuf};

use super::{Headers, first_file};
use crate::{
    Environment, Origin, Reason, Rejection, Version,
    defines::Defines,
    files::{filtered, same_file},
    sdk::{Sdk, VersionSource},
    search::location::Location,
};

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
        let mut searched = Vec::new();
        for dirs in &location.dirs {
            if let Some(headers) = Self::among(sdk, &dirs.include, env) {
                return Ok(headers);
            }
            searched.extend_from_slice(&dirs.include);
        }
        Err(Box::new(location.lacks(Self::wanted(sdk), searched)))
    }

    /// The header to name in a message that says there are none.
    pub(crate) fn wanted(sdk: &Sdk) -> String {
        sdk.headers.first().copied().unwrap_or("headers").to_owned()
    }

    fn spread_over(sdk: &Sdk, dirs: &[PathBuf], env: &Environment) -> Option<Self> {
        let headers = Self::unread(sdk, dirs, env)?;
        let path_of = |name: &str| {
            dirs.iter().map(|dir| env.resolve(&dir.join(name))).find(|it| it.is_file())
        };
        Some(Self { version: stated_version(sdk, &path_of), ..headers })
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
                highest = highest.max(digits.and_then(|it| Version::parse(it, '_')));
            }
            return highest;
        }
        _ => return None,
    }
    Version::from_parts(&parts)
}
