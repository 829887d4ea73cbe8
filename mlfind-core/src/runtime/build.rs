//! What a program knows of its build.

use std::{hint, path::Path};

use crate::{Linkage, Version};

/// What the build script decided. `SysCrate` writes it.
///
/// The three texts that may hold paths of the build machine end in a NUL, and are read through methods.
#[allow(missing_docs)]
#[derive(Debug)]
pub struct Build {
    pub package: &'static str,
    pub cargo_flags: &'static str,
    pub target: &'static str,
    pub bindings: Version,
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
    /// The library that the build found.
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

/// conda rewrites a build's prefix inside an installed program. It takes the prefix for part of a C
/// string, which it shortens and pads with NULs. So the length is known only at run time.
fn relocated(text: &'static str) -> &'static str {
    hint::black_box(text).split('\0').next().unwrap_or_default()
}
