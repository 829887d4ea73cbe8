//! Renders a link plan as arguments for GCC or Clang.

use std::ffi::{OsStr, OsString};

use super::{ArchiveKind, Error, Item, LinkPlan, rpath};
use crate::{Os, Target};

impl LinkPlan {
    /// Returns the arguments that link a C or C++ program.
    ///
    /// # Errors
    ///
    /// Fails if a directory can't be put in an rpath.
    pub fn arguments(&self, target: &Target) -> Result<Vec<OsString>, Error> {
        let joined = |start: &str, rest: &OsStr| [start.as_ref(), rest].join(OsStr::new(""));
        let mut words = Vec::new();
        for item in &self.items {
            match item {
                Item::Archive(file, ArchiveKind::Whole) if target.is_msvc() => {
                    words.extend(["-Xlinker".into(), joined("/WHOLEARCHIVE:", file.as_ref())]);
                }
                Item::Archive(file, ArchiveKind::Whole) if target.os() == Os::Apple => {
                    words.extend(["-force_load".into(), file.into()]);
                }
                Item::Archive(file, ArchiveKind::Whole) => {
                    words.extend([
                        "-Wl,--whole-archive".into(),
                        file.into(),
                        "-Wl,--no-whole-archive".into(),
                    ]);
                }
                Item::Shared { file, .. } | Item::ImportLibrary(file) | Item::Archive(file, _) => {
                    words.push(file.into());
                }
                Item::Framework(name) => words.extend(["-framework".into(), name.into()]),
                Item::System(name) => words.push(joined("-l", name)),
            }
        }
        // Rust's standard library links these libraries into every program, but a C compiler
        // doesn't.
        if target.os() == Os::Linux && self.items.iter().any(|it| matches!(it, Item::Archive(..))) {
            words.extend(["-lm", "-ldl", "-lrt", "-lpthread"].map(OsString::from));
        }
        words.extend(rpath::arguments(&self.rpath, target)?);
        Ok(words)
    }
}
