//! Where a candidate came from, and why it lost.

use std::{
    collections::HashSet,
    error, fmt,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use crate::Version;

/// The search rule that produced a candidate.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// A path given in code.
    Api,
    /// The build script built the SDK from source.
    BuiltHere,
    /// The environment variable with this name.
    Variable(String),
    /// A pkg-config file.
    PkgConfig,
    /// A CMake package file.
    CMakePackage,
    /// A directory where the vendor's installer puts the SDK.
    VendorFolder,
    /// The system's default directories.
    System,
    /// A Python interpreter on `PATH`.
    Python,
    /// The Python interpreter that runs this code.
    HostPython,
    /// The `.venv` or `.pixi` environment of the user's project.
    Project,
    /// The directory of the executable or extension module.
    BesideProgram,
    /// The prefix that the executable is installed in.
    ProgramPrefix,
    /// The rpath of the executable or extension module.
    Rpath,
    /// Other code had already loaded the library into the process.
    InProcess,
    /// The build found the library, using the rule named here.
    Build(&'static str),
    /// The system loader.
    SystemLoader,
}

impl Origin {
    /// Whether the user would expect a copy with this origin to be used, even without naming it.
    fn is_expected(&self) -> bool {
        matches!(self, Self::HostPython | Self::Project | Self::BesideProgram | Self::Build(_))
    }

    /// Returns what specified the location, worded as the subject of a sentence.
    pub(crate) fn as_subject(&self) -> &str {
        match self {
            Self::Variable(name) => name,
            Self::BuiltHere => "the source build",
            _ => "the code",
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Api => "given in code",
            Self::BuiltHere => "built from source",
            Self::Variable(name) => name,
            Self::PkgConfig => "pkg-config",
            Self::CMakePackage => "CMake package",
            Self::VendorFolder => "vendor folder",
            Self::System => "system folder",
            Self::Python => "python3 on PATH",
            Self::HostPython => "the running Python's environment",
            Self::Project => "the project's environment",
            Self::BesideProgram => "beside the program",
            Self::ProgramPrefix => "the program's prefix",
            Self::Rpath => "the program's rpath",
            Self::InProcess => "already in the process",
            Self::Build(rule) => return write!(f, "{rule}, at build time"),
            Self::SystemLoader => "system loader",
        })
    }
}

/// Why a candidate was passed over.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Nothing is at that path.
    Missing,
    /// The path is relative, so it would depend on the current directory.
    Relative,
    /// The location lacks the library or the headers.
    Lacks {
        /// The file that was looked for.
        file: String,
        /// The directories that were searched.
        folders: Vec<PathBuf>,
    },
    /// The library is there, but its install lacks the headers, static library or import library
    /// that the build needs.
    Incomplete {
        /// The file that was looked for.
        file: String,
        /// The directories that were searched.
        folders: Vec<PathBuf>,
    },
    /// The location has the headers but not the library.
    HeadersAlone {
        /// The library that was looked for.
        file: String,
        /// The directories that were searched.
        folders: Vec<PathBuf>,
    },
    /// The file can't be read, or isn't what its name says.
    BadFile(String),
    /// The library is intact, but a file that it would load is damaged.
    DamagedPart {
        /// How the file relates to the library, such as "its dependency".
        part: &'static str,
        /// The file.
        path: PathBuf,
        /// What is wrong with the file.
        problem: Box<str>,
    },
    /// The directory can't be read, so it is unknown whether the SDK is there.
    Denied(PathBuf),
    /// The library is for another processor or system.
    WrongPlatform {
        /// The platform that the file was built for.
        found: String,
        /// The target's triple.
        target: String,
    },
    /// The version doesn't meet a requirement.
    WrongVersion {
        /// The install's version, if it could be read.
        found: Option<Version>,
        /// The requirement.
        required: String,
        /// The source of the requirement, such as a variable's name.
        by: String,
    },
    /// The headers and the library are of different releases.
    MixedVersions {
        /// The library's version.
        library: Version,
        /// The headers' version.
        headers: Version,
        /// Where the headers are.
        include_dir: PathBuf,
    },
    /// pkg-config or a Python interpreter gave no answer.
    ToolFailed(String),
    /// Another user could have put the file there.
    Untrusted(String),
    /// The system loader refused the library.
    Unloadable(String),
    /// The system loader can't find this dependency of the library.
    MissingDependency(String),
    /// The library is intact, but another copy suits this machine better.
    Outranked(String),
    /// The library's ABI isn't the one that the bindings describe.
    Incompatible {
        /// The library's version.
        library: Version,
        /// The bindings' version.
        bindings: Version,
    },
    /// The SDK's or the caller's own check finds that the library can't work.
    Unusable(String),
    /// The process has already loaded another copy, and the two can't coexist.
    OtherCopyInUse(PathBuf),
}

impl Reason {
    /// Returns whether a copy exists but is broken, as opposed to absent or unsuitable.
    pub fn is_damage(&self) -> bool {
        matches!(
            self,
            Self::BadFile(_)
                | Self::DamagedPart { .. }
                | Self::Denied(_)
                | Self::HeadersAlone { .. }
                | Self::MixedVersions { .. }
                | Self::Untrusted(_)
                | Self::Unloadable(_)
                | Self::MissingDependency(_)
        )
    }

    /// Whether the library is of another architecture or ABI than the one that is wanted.
    pub(crate) fn is_mismatch(&self) -> bool {
        matches!(
            self,
            Self::WrongPlatform { .. } | Self::WrongVersion { .. } | Self::Incompatible { .. }
        )
    }

    /// Returns the reason if `path` itself is the problem: it is relative, unreadable or missing.
    pub(crate) fn for_absent(path: &Path) -> Option<Self> {
        if path.is_relative() {
            return Some(Self::Relative);
        }
        match Self::closed(path) {
            None if !path.exists() => Some(Self::Missing),
            denied => denied,
        }
    }

    /// Returns `Lacks`, or `Denied` if one of the directories is unreadable.
    pub(crate) fn lacks(file: String, folders: Vec<PathBuf>) -> Self {
        Self::first_closed(&folders).unwrap_or(Self::Lacks { file, folders })
    }

    /// Returns `Incomplete`, or `Denied` if one of the directories is unreadable.
    pub(crate) fn incomplete(file: String, folders: Vec<PathBuf>) -> Self {
        Self::first_closed(&folders).unwrap_or(Self::Incomplete { file, folders })
    }

    fn first_closed(folders: &[PathBuf]) -> Option<Self> {
        folders.iter().find_map(|it| Self::closed(it))
    }

    fn closed(folder: &Path) -> Option<Self> {
        let denied = folder.read_dir().is_err_and(|it| it.kind() == ErrorKind::PermissionDenied);
        denied.then(|| Self::Denied(folder.to_owned()))
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("does not exist"),
            Self::Relative => f.write_str("is a relative path, and only absolute ones are used"),
            Self::Lacks { file, folders } | Self::Incomplete { file, folders } => {
                write!(f, "no {file}{}", within(folders))
            }
            Self::HeadersAlone { file, folders } => {
                write!(f, "has the headers, and no {file}{}", within(folders))
            }
            Self::BadFile(problem) => write!(f, "can't be used: {problem}"),
            Self::DamagedPart { part, path, problem } => {
                write!(f, "can't be used, because of {part} {}: {problem}", path.display())
            }
            Self::Denied(dir) => {
                write!(f, "can't be used: permission to read {} is denied", dir.display())
            }
            Self::WrongPlatform { found, target } => {
                write!(f, "is built for {found}, and the target is {target}")
            }
            Self::WrongVersion { found, required, by } => {
                write!(f, "is version {}, and {by} requires {required}", or_unknown(found))
            }
            Self::MixedVersions { library, headers, include_dir } => {
                let dir = include_dir.display();
                write!(f, "is version {library}, but the headers in {dir} are {headers}")
            }
            Self::ToolFailed(text) | Self::Outranked(text) | Self::Unusable(text) => {
                f.write_str(text)
            }
            Self::Untrusted(problem) => write!(f, "is not trusted: {problem}"),
            Self::Unloadable(error) => write!(f, "does not load: {error}"),
            Self::MissingDependency(file) => write!(f, "needs {file}, which isn't installed"),
            Self::Incompatible { library, bindings } => {
                write!(f, "is version {library}, and this program was built for {bindings}")
            }
            Self::OtherCopyInUse(path) => {
                write!(f, "is not the copy that this process already uses, {}", path.display())
            }
        }
    }
}

impl error::Error for Reason {}

fn within(folders: &[PathBuf]) -> String {
    let mut text = String::new();
    for folder in folders {
        text += if text.is_empty() { " in " } else { ", " };
        text += &folder.to_string_lossy();
    }
    text
}

fn or_unknown(version: &Option<Version>) -> String {
    version.map_or_else(|| "unknown".to_owned(), |version| version.to_string())
}

/// A location or file that the search tried and rejected.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// The directory or file.
    pub path: PathBuf,
    /// The rule that produced the candidate.
    pub origin: Origin,
    /// Why the candidate was rejected.
    pub reason: Reason,
}

impl Rejection {
    pub(crate) fn new(path: &Path, origin: &Origin, reason: Reason) -> Self {
        Self { path: path.to_owned(), origin: origin.clone(), reason }
    }

    /// Returns whether the user should be told that another copy was used instead. That is so if
    /// the rejected copy is broken, or if it is where the user expects the SDK and has the wrong
    /// platform or version.
    pub fn is_notable(&self) -> bool {
        // The system loader is asked for names that may not exist at all.
        self.reason.is_damage() && self.origin != Origin::SystemLoader
            || self.reason.is_mismatch() && self.origin.is_expected()
    }

    /// Returns a suffix for the chosen copy's description, which says that this copy was passed
    /// over.
    pub(crate) fn as_substituted(&self) -> String {
        if self.reason.is_damage() {
            format!(", in place of the broken {}", self.path.display())
        } else {
            format!(", in place of {}, which {}", self.path.display(), self.reason)
        }
    }
}

/// Drops repeats, since several rules often lead to one directory.
pub(crate) fn dedup(rejections: &mut Vec<Rejection>) {
    let mut seen = HashSet::new();
    rejections.retain(|it| seen.insert(it.path.join(it.reason.to_string()).into_os_string()));
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({}): {}", self.path.display(), self.origin, self.reason)
    }
}

const MAX_LISTED: usize = 50;
const MAX_ABSENT: usize = 3;

/// Rejections as the indented lines of a message, each ending in a line break. The copies that can't be
/// used come first. Several places that simply lack the SDK share one line.
pub(crate) fn listed(rejections: &[Rejection]) -> String {
    let (mut shown, mut absent, mut system) = (Vec::new(), Vec::new(), Vec::new());
    for rejection in rejections {
        let is_absent = matches!(rejection.reason, Reason::Missing | Reason::Lacks { .. });
        match rejection.origin {
            _ if !is_absent => shown.push(rejection),
            // The library that the build found keeps its own line, because its absence matters.
            Origin::Build(_) => shown.push(rejection),
            Origin::System => system.push(rejection),
            _ => absent.push(rejection),
        }
    }
    // The user's own environments are more informative than system directories, so they come first.
    absent.append(&mut system);
    if absent.len() == 1 {
        shown.append(&mut absent);
    }
    let mut text = String::new();
    for rejection in &shown[..shown.len().min(MAX_LISTED)] {
        text += &format!("  {}\n", rejection.to_string().replace('\n', "\n    "));
    }
    if shown.len() > MAX_LISTED {
        text += &format!("  and {} more\n", shown.len() - MAX_LISTED);
    }
    let mut places = Vec::new();
    for rejection in &absent[..absent.len().min(MAX_ABSENT)] {
        places.push(format!("{} ({})", rejection.path.display(), rejection.origin));
    }
    if absent.len() > MAX_ABSENT {
        places.push(format!("{} more", absent.len() - MAX_ABSENT));
    }
    if let Some(last) = places.pop() {
        let others = places.join(", ");
        text +=
            &format!("  It is not in {others} or {last}. `mlfind find --all` lists each place.\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_without_the_sdk_share_a_line_after_the_broken_copies() {
        let absent = |path: &str| Rejection::new(path.as_ref(), &Origin::System, Reason::Missing);
        let mut rejections = Vec::from(["/a", "/b", "/c", "/d", "/e"].map(absent));
        assert_eq!(listed(&rejections[..1]), "  /a (system folder): does not exist\n");
        rejections
            .push(Rejection { reason: Reason::BadFile("it is empty".into()), ..absent("/f") });
        let expected = "  /f (system folder): can't be used: it is empty\n  It is not in /a (system folder), \
                        /b (system folder), /c (system folder) or 2 more. `mlfind find --all` lists each place.\n";
        assert_eq!(listed(&rejections), expected);
    }
}
