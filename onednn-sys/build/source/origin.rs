//! Where the source comes from.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
};

use mlfind_core::{
    Version,
    build::{Error, Script},
    sdk::ONEDNN,
    search::Search,
};

use super::{Folder, archive, compile, download, git};

const UPSTREAM: &str = "https://github.com/uxlfoundation/oneDNN/archive/refs/tags";

/// Upstream's tags, newest first, each with the SHA-256 of its archive.
const PINNED: &[(&str, &str)] = &[
    ("3.13.4", "1e9a4d8dbca13260344931540ad6f0f67dad781d6ca5b75d942fbf6fc3397696"),
    ("3.11", "04df98b18300daf6c3aa7cc2d5e7ce8a8f430fed1787151daed0254d8dd4e64e"),
    ("3.10.2", "58a7399c86789bf3756117072ed946d764ba59dd1480f0e42efd4f9b6b7b9a64"),
    ("2.5.4", "a463ab05129e3e307333ff49d637568fa6ae1fb81742f40918b618e8ef714987"),
];

#[derive(Debug)]
pub(super) enum Origin {
    Dir(PathBuf),
    Archive { location: Location, sha256: String },
    Git { location: Location, revision: String },
}

#[derive(Debug)]
pub(super) enum Location {
    Path(PathBuf),
    Url(String),
}

impl Origin {
    pub(super) fn read(script: &Script) -> Result<Self, Error> {
        let text = |name| script.env().var(name).map(|it| it.to_string_lossy().into_owned());
        if let Some(dir) = path(script, "ONEDNN_SOURCE_DIR")? {
            Ok(Self::Dir(dir))
        } else if let Some(location) = Location::read(script, "ONEDNN_SOURCE_ARCHIVE")? {
            let is_hash = |it: &String| it.len() == 64 && it.bytes().all(|c| c.is_ascii_hexdigit());
            let expected = "the 64 digits that `sha256sum` gives for ONEDNN_SOURCE_ARCHIVE";
            let sha256 = text("ONEDNN_SOURCE_SHA256").filter(is_hash);
            let sha256 =
                sha256.ok_or_else(|| script.bad_variable("ONEDNN_SOURCE_SHA256", expected))?;
            Ok(Self::Archive { location, sha256: sha256.to_ascii_lowercase() })
        } else if let Some(location) = Location::read(script, "ONEDNN_SOURCE_GIT")? {
            let expected = "a commit, tag or branch of ONEDNN_SOURCE_GIT";
            let revision = text("ONEDNN_SOURCE_REV").filter(|it| !it.starts_with('-'));
            let revision =
                revision.ok_or_else(|| script.bad_variable("ONEDNN_SOURCE_REV", expected))?;
            Ok(Self::Git { location, revision })
        } else {
            Self::pinned(script)
        }
    }

    fn pinned(script: &Script) -> Result<Self, Error> {
        for (part, whole) in [("SHA256", "ARCHIVE"), ("REV", "GIT")] {
            if script.env().var(&format!("ONEDNN_SOURCE_{part}")).is_some() {
                let problem = format!("ONEDNN_SOURCE_{part} needs ONEDNN_SOURCE_{whole}");
                return Err(Error::Other(format!("{problem}\nSet that too, or unset it.")));
            }
        }
        // As a version requirement, `3.11` also matches later releases. Try an exact tag first, since
        // that is the release the user means.
        let typed = script.env().target_var("ONEDNN_VERSION").map(|(_, it)| it);
        let named = PINNED.iter().filter(|(tag, _)| typed == Some(tag.as_ref()));
        for (tag, sha256) in named.chain(PINNED) {
            if Search::new(&ONEDNN).check_version(script.env(), tag.parse().ok())?.is_ok() {
                let location = Location::Url(format!("{UPSTREAM}/v{tag}.tar.gz"));
                return Ok(Self::Archive { location, sha256: (*sha256).to_owned() });
            }
        }
        let tags: Vec<_> = PINNED.iter().map(|(tag, _)| *tag).collect();
        Err(Error::Other(format!(
            "ONEDNN_VERSION admits none of the releases whose source is pinned: {}\n\
             For another, set ONEDNN_SOURCE_ARCHIVE to {UPSTREAM}/<tag>.tar.gz, and ONEDNN_SOURCE_SHA256.",
            tags.join(", ")
        )))
    }

    pub(super) fn is_remote(&self) -> bool {
        matches!(
            self,
            Self::Archive { location: Location::Url(_), .. }
                | Self::Git { location: Location::Url(_), .. }
        )
    }

    /// Returns the directory that contains oneDNN's `CMakeLists.txt`. An archive or a git revision is
    /// first fetched into `folder`.
    pub(super) fn get(&self, script: &mut Script, folder: &Folder) -> Result<PathBuf, Error> {
        let top = if let Self::Dir(dir) = self { dir } else { folder.path() };
        if !folder.is_complete() {
            folder.empty()?;
            self.fetch(script, top).map_err(|problem| self.error(&problem))?;
            folder.mark_complete()?;
        }
        let root = root_in(top).map_err(|problem| self.error(&problem))?;
        compile::check_path(&root, "ONEDNN_SOURCE_DIR")?;
        if let Some(version) = stated_version(&root) {
            let checked = Search::new(&ONEDNN).check_version(script.env(), Some(version))?;
            checked.map_err(|reason| self.error(&format!("it {reason}")))?;
        }
        if let Self::Dir(_) = self {
            // Don't watch the whole directory: it may contain `.git`, or this build's output.
            let parts = ["CMakeLists.txt", "cmake", "include", "src", "third_party"];
            let mut paths = parts.iter().map(|it| root.join(it)).filter(|it| it.exists());
            paths.try_for_each(|path| script.watch(&path))?;
        }
        Ok(root)
    }

    fn fetch(&self, script: &Script, into: &Path) -> Result<(), String> {
        match self {
            Self::Dir(_) => Ok(()),
            Self::Archive { location: Location::Path(file), sha256 } => {
                archive::unpack(file, sha256, into)
            }
            Self::Archive { location: Location::Url(url), sha256 } => {
                let file = into.with_extension("download");
                let unpacked = (download::Network::new(script)?.get(url, &file))
                    .and_then(|()| archive::unpack(&file, sha256, into));
                let _ = fs::remove_file(file);
                unpacked
            }
            Self::Git { location: Location::Path(repository), revision } => {
                git::check_out(repository.as_os_str(), revision, None, into)
            }
            Self::Git { location: Location::Url(url), revision } => {
                let network = download::Network::new(script)?;
                git::check_out(url.as_ref(), revision, network.proxy(), into)
            }
        }
    }

    fn error(&self, problem: &str) -> Error {
        Error::Other(format!(
            "oneDNN can't be built from {self}: {problem}\n\
             Set ONEDNN_SOURCE_DIR to a copy of its source, or ONEDNN_ROOT to an install."
        ))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dir(dir) => dir.display().fmt(f),
            Self::Archive { location, .. } => location.fmt(f),
            Self::Git { location, revision } => write!(f, "{revision} of {location}"),
        }
    }
}

impl Location {
    fn read(script: &Script, variable: &str) -> Result<Option<Self>, Error> {
        let Some(value) = script.env().var(variable) else { return Ok(None) };
        let text = value.to_string_lossy();
        if let Some(file) = text.strip_prefix("file://") {
            let file = percent_encoding::percent_decode_str(file).decode_utf8_lossy();
            // In `file:///C:/source`, the path starts at the drive.
            let path =
                PathBuf::from(file.strip_prefix('/').filter(|_| cfg!(windows)).unwrap_or(&file));
            if path.is_relative() {
                return Err(script.bad_variable(variable, "a URL with an absolute path"));
            }
            return Ok(Some(Self::Path(path)));
        }
        // `git@host:path` also counts as a URL, but `C:\path` doesn't.
        let start = text.split_once(':').map_or("", |(start, _)| start);
        if start.len() > 1 && !start.contains('/') {
            return Ok(Some(Self::Url(text.into_owned())));
        }
        Ok(path(script, variable)?.map(Self::Path))
    }
}

/// A URL is shown without its password and query, which may hold a token.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = match self {
            Self::Path(path) => return path.display().fmt(f),
            Self::Url(url) => url.split('?').next().unwrap_or_default(),
        };
        let Some((scheme, rest)) = url.split_once("://") else { return f.write_str(url) };
        let authority = rest.split('/').next().unwrap_or_default();
        write!(f, "{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
    }
}

fn path(script: &Script, variable: &str) -> Result<Option<PathBuf>, Error> {
    match script.env().path(variable) {
        Some(path) if path.is_relative() => Err(script.bad_variable(variable, "an absolute path")),
        path => Ok(path),
    }
}

/// Returns the source root: `top` itself, or its only subdirectory with a oneDNN source tree, as in an
/// unpacked archive.
fn root_in(top: &Path) -> Result<PathBuf, String> {
    const HEADER: &str = "include/oneapi/dnnl/dnnl.h";
    let is_root = |it: &PathBuf| it.join("CMakeLists.txt").is_file() && it.join(HEADER).is_file();
    let inside = fs::read_dir(top).map_err(|error| error.to_string())?;
    let mut roots: Vec<_> = inside.flatten().map(|entry| entry.path()).filter(is_root).collect();
    let only = roots.pop().filter(|_| roots.is_empty());
    Some(top.to_owned()).filter(is_root).or(only).ok_or_else(|| {
        format!("it is not the source of oneDNN 2 or newer, which has CMakeLists.txt and {HEADER}")
    })
}

fn stated_version(root: &Path) -> Option<Version> {
    let text = fs::read_to_string(root.join("CMakeLists.txt")).ok()?;
    text.split_once("set(PROJECT_VERSION \"")?.1.split_once('"')?.0.parse().ok()
}
