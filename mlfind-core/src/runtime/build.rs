//! What a program knows of its build.

use std::{hint, path::Path};

use crate::{Linkage, Version};

/// The build script's decisions, as written by `SysCrate`.
///
/// The three strings that may contain build-machine paths are NUL-terminated, and must be read
/// through their methods.
#[allow(missing_docs)]
#[derive(Debug)]
pub struct Build {
    pub package: &'static str,
    pub cargo_flags: &'static str,
    pub target: &'static str,
    pub bindings: Version,
    /// The newest release that supplied a definition, which decides a changed function's parameters.
    pub definitions: Version,
    pub linkage: Linkage,
    /// Whether each function is looked up on its first call, even if the library is linked.
    pub looks_up_functions: bool,
    /// Refers to a function of a linked library, which the linker would otherwise drop as unused.
    pub keep_linked: Option<fn() -> *const ()>,
    pub library: Option<&'static str>,
    pub loader_name: Option<&'static str>,
    pub flavor: Option<&'static str>,
    pub origin: &'static str,
    pub diagnosis: &'static str,
    pub static_functions: &'static [&'static str],
    /// The functions whose symbol isn't their name, each with its symbol.
    pub mangled: &'static [(&'static str, &'static str)],
}

impl Build {
    /// Returns the path of the library that the build found.
    pub fn library(&self) -> Option<&'static Path> {
        self.library.map(|path| Path::new(relocated(path)))
    }

    pub(super) fn origin(&self) -> &'static str {
        relocated(self.origin)
    }

    pub(super) fn diagnosis(&self) -> &'static str {
        relocated(self.diagnosis)
    }
}

/// Returns `text` up to its first NUL. conda rewrites the build prefix inside an installed program,
/// treating the prefix as part of a C string that it shortens and pads with NULs. The length is
/// therefore known only at run time.
fn relocated(text: &'static str) -> &'static str {
    hint::black_box(text).split('\0').next().unwrap_or_default()
}
