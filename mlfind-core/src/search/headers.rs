//! An SDK's headers, and the version that they state.

use std::path::{Path, PathBuf};

use super::Defines;
use crate::{
    Origin, Reason, Rejection, Version,
    locate::place::Place,
    sdk::{Sdk, VersionSource},
};

#[derive(Debug, Clone)]
pub(crate) struct Headers {
    /// Never empty.
    pub(crate) dirs: Vec<PathBuf>,
    /// The header that they were recognised by.
    pub(crate) marker: PathBuf,
    pub(crate) version: Option<Version>,
}

impl Headers {
    /// The SDK's headers, if they are in `dirs`. Folders that hold none of them are left out.
    pub(crate) fn among(sdk: &Sdk, dirs: &[PathBuf]) -> Option<Self> {
        let mut headers = Self::spread_over(sdk, dirs)?;
        let version_headers = sdk.version.iter().filter_map(|source| match source {
            VersionSource::Macros { header, .. } => Some(header),
            VersionSource::Wheel { .. } | VersionSource::FileName => None,
        });
        let known: Vec<_> = sdk.headers.iter().chain(version_headers).collect();
        headers.dirs.retain(|dir| known.iter().any(|name| dir.join(name).is_file()));
        Some(headers)
    }

    /// The headers in the folders that the user named, all of which have to exist.
    pub(crate) fn named(
        sdk: &Sdk,
        origin: &Origin,
        dirs: &[PathBuf],
    ) -> Result<Self, Box<Rejection>> {
        let rejection = |dir: &Path, reason| Box::new(Rejection::new(dir, origin, reason));
        if let Some(dir) = dirs.iter().find(|dir| dir.is_relative() || !dir.exists()) {
            let reason = if dir.is_relative() { Reason::Relative } else { Reason::Missing };
            return Err(rejection(dir, reason));
        }
        Self::spread_over(sdk, dirs).ok_or_else(|| {
            let folders = if dirs.len() > 1 { dirs.to_vec() } else { Vec::new() };
            rejection(&dirs[0], Reason::Lacks { file: Self::wanted(sdk), folders })
        })
    }

    /// The headers of a place that has to have some.
    pub(crate) fn in_place(sdk: &Sdk, place: &Place) -> Result<Self, Box<Rejection>> {
        let found = place.sites.iter().find_map(|site| Self::among(sdk, &site.include_dirs));
        found.ok_or_else(|| Box::new(place.lacks(Self::wanted(sdk), |site| &site.include_dirs)))
    }

    /// The header to name in a message that says there are none.
    pub(crate) fn wanted(sdk: &Sdk) -> String {
        sdk.headers.first().copied().unwrap_or("headers").to_owned()
    }

    pub(crate) fn path_of(&self, name: &str) -> Option<PathBuf> {
        first_file(&self.dirs, name)
    }

    fn spread_over(sdk: &Sdk, dirs: &[PathBuf]) -> Option<Self> {
        let marker = sdk.headers.iter().find_map(|name| first_file(dirs, name))?;
        let version = sdk.version.iter().find_map(|source| match source {
            VersionSource::Macros { header, names } => {
                let defines = Defines::read(&first_file(dirs, header)?).ok()?;
                let part = |name: &&str| u32::try_from(defines.integer(name)?).ok();
                Version::from_parts(&names.iter().map(part).collect::<Option<Vec<_>>>()?)
            }
            VersionSource::Wheel { .. } | VersionSource::FileName => None,
        });
        Some(Self { dirs: dirs.to_vec(), marker, version })
    }
}

fn first_file(dirs: &[PathBuf], name: &str) -> Option<PathBuf> {
    dirs.iter().map(|dir| dir.join(name)).find(|path| path.is_file())
}
