//! An SDK's headers.

#[cfg(feature = "build")]
mod read;

use std::path::PathBuf;

use crate::{Environment, Reason, Version, environment::Input, files::in_each, sdk::Sdk};

#[derive(Debug, Clone)]
pub(crate) struct Headers {
    /// Never empty.
    pub(crate) dirs: Vec<PathBuf>,
    /// The header that identified the SDK.
    pub(crate) marker: PathBuf,
    /// The version that the headers state, if they were read.
    pub(crate) version: Option<Version>,
}

impl Headers {
    /// The SDK's headers, if they are in `dirs`. No header is opened.
    pub(crate) fn unread(sdk: &Sdk, dirs: &[PathBuf], env: &Environment) -> Option<Self> {
        for name in sdk.headers {
            for marker in in_each(dirs, name) {
                env.record(Input::Awaited, &marker);
                if env.resolve(&marker).is_file() {
                    return Some(Self { dirs: dirs.to_vec(), marker, version: None });
                }
            }
        }
        None
    }

    /// Whether these headers can be paired with a library of this version.
    pub(crate) fn fit(&self, sdk: &Sdk, library: Option<Version>) -> bool {
        let (Some(own), Some(library)) = (self.version, library) else { return true };
        (sdk.headers_fit)(own, library)
    }

    /// The reason to give for a library that the headers don't [`fit`](Self::fit).
    pub(crate) fn mixed_with(&self, library: Version) -> Reason {
        let (headers, include_dir) = (self.version.unwrap_or(library), self.dirs[0].clone());
        Reason::MixedVersions { library, headers, include_dir }
    }

    pub(crate) fn path_of(&self, name: &str) -> Option<PathBuf> {
        first_file(&self.dirs, name)
    }
}

fn first_file(dirs: &[PathBuf], name: &str) -> Option<PathBuf> {
    in_each(dirs, name).into_iter().find(|path| path.is_file())
}
