//! The inputs of one search.

use std::path::PathBuf;

use super::{Install, headers::Headers, layouts::Layouts, named::Named};
use crate::{Environment, Reason, Version, sdk::Sdk};

/// The caller's test of an install. It also gets the directories that were searched for headers.
pub(crate) type Check<'a> = &'a dyn Fn(&Install, &[PathBuf]) -> Result<(), Reason>;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) sdk: &'static Sdk,
    pub(crate) env: &'a Environment,
    pub(crate) named: &'a Named,
    /// Headers that the user named. They replace each install's own headers.
    pub(crate) headers: Option<&'a Headers>,
    /// Prefixes that the caller wants tried before `MLFIND_PATH`.
    pub(crate) preferred: &'a [PathBuf],
    pub(crate) wants_archive: bool,
    pub(crate) check: Check<'a>,
    /// The running program, or `None` in a build.
    pub(crate) program: Option<&'a Program>,
}

impl<'a> Context<'a> {
    /// Creates the context for a build's search that accepts any install.
    pub(crate) fn new(sdk: &'static Sdk, env: &'a Environment, named: &'a Named) -> Self {
        let (headers, preferred, wants_archive, program) = Default::default();
        Self { sdk, env, named, headers, preferred, wants_archive, check: &|_, _| Ok(()), program }
    }

    pub(crate) fn layouts(self) -> Layouts<'a> {
        Layouts { sdk: self.sdk, env: self.env }
    }

    /// Whether this is a build's search. The result is constant in a user's program, so the
    /// compiler removes build-only code.
    #[inline]
    pub(crate) fn is_build(self) -> bool {
        cfg!(feature = "build") && self.program.is_none()
    }
}

/// What a running program knows about itself. The default is a program that knows nothing.
#[derive(Debug, Clone, Default)]
pub(crate) struct Program {
    /// The shared libraries in the process.
    pub(crate) loaded: Vec<PathBuf>,
    pub(crate) python: Option<HostPython>,
    /// The shared library that holds this code, unless the executable does.
    pub(crate) module: Option<PathBuf>,
    pub(crate) executable: Option<PathBuf>,
    /// The library that the build found, and the rule that found it.
    pub(crate) built_with: Option<(PathBuf, &'static str)>,
    /// The version that the program's bindings are for.
    pub(crate) bindings: Option<Version>,
    /// The names to ask the system loader for.
    pub(crate) loader_names: Vec<String>,
}

/// The interpreter that runs an extension module.
#[derive(Debug, Clone)]
pub(crate) struct HostPython {
    /// `sys.executable`.
    pub(crate) executable: PathBuf,
    /// False after `-E` or `-I`.
    pub(crate) reads_variables: bool,
    /// False after `-s` or `-I`.
    pub(crate) has_user_site: bool,
}
