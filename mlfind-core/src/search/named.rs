//! The locations that the user named. If the SDK isn't there, the search fails instead of looking
//! further.

use std::path::PathBuf;

use super::{layouts::Layouts, location::Location};
use crate::{Environment, Origin, sdk::Sdk};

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
        for prefixed in [true, false] {
            if self.root.is_some() {
                break;
            }
            let first_set = |ending, established: &[&str]| {
                let own = sdk.variable(ending);
                for name in [&[own.as_str()], established].concat() {
                    let name = if prefixed { env.target().prefixed(name) } else { name.into() };
                    if env.var(&name).is_some() {
                        return Some(name);
                    }
                }
                None
            };
            let one_path =
                |name: String| env.path(&name).map(|path| (Origin::Variable(name), path));
            self.root = first_set("ROOT", sdk.root_variables).and_then(one_path);
            self.lib_dir =
                self.lib_dir.or_else(|| one_path(first_set("LIB_DIR", sdk.lib_variables)?));
            self.include_dirs = self.include_dirs.or_else(|| {
                let name = first_set("INCLUDE_DIR", sdk.include_variables)?;
                let paths = env.paths(&name);
                (!paths.is_empty()).then_some((Origin::Variable(name), paths))
            });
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
