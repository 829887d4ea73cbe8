//! The locations that the user named. If the SDK isn't there, the search fails instead of looking
//! further.

use std::path::PathBuf;

use super::{layouts::Layouts, location::Location};
use crate::{Environment, Origin, environment::IS_TOOL, sdk::Sdk};

#[derive(Debug, Clone, Default)]
pub(crate) struct Named {
    pub(crate) root: Option<(Origin, PathBuf)>,
    pub(crate) include_dirs: Option<(Origin, Vec<PathBuf>)>,
    pub(crate) lib_dir: Option<(Origin, PathBuf)>,
}

impl Named {
    /// Fills the unset fields from the variables, trying the target-prefixed names before the plain
    /// names.
    ///
    /// Once a root is set, later variables are ignored, so that the host's `ONEDNN_LIB_DIR` can't
    /// override part of the install that `AARCH64_UNKNOWN_LINUX_GNU_ONEDNN_ROOT` names.
    pub(crate) fn or_variables(mut self, sdk: &Sdk, env: &Environment) -> Self {
        for &is_prefixed in &[true, false] {
            if self.root.is_some() {
                break;
            }
            let first_set = |ending, established: &[&str]| {
                let own = sdk.variable(ending);
                for &name in &[&[own.as_str()], established].concat() {
                    let name = if is_prefixed { env.target().prefixed(name) } else { name.into() };
                    if env.var(&name).is_some() {
                        return Some(name);
                    }
                }
                None
            };
            let one_path = |ending, established| {
                let name = first_set(ending, established)?;
                let path = env.path(&name)?;
                Some((Origin::Variable(name), path))
            };
            self.root = one_path("ROOT", sdk.root_variables);
            if self.lib_dir.is_none() {
                self.lib_dir = one_path("LIB_DIR", sdk.lib_variables);
            }
            // Only a build uses named headers.
            if IS_TOOL
                && self.include_dirs.is_none()
                && let Some(name) = first_set("INCLUDE_DIR", sdk.include_variables)
                && let paths = env.paths(&name)
                && !paths.is_empty()
            {
                self.include_dirs = Some((Origin::Variable(name), paths));
            }
        }
        self
    }

    /// Returns the library's location, if the user named one.
    pub(crate) fn library(&self, layouts: Layouts<'_>) -> Option<Location> {
        match (&self.lib_dir, &self.root) {
            (Some((origin, path)), _) => Some(layouts.lib_dir(origin, path)),
            (None, Some((origin, path))) => Some(layouts.named_root(origin, path)),
            (None, None) => None,
        }
    }
}
