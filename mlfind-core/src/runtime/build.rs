//! What a program knows of its build.

use crate::{Linkage, Version};

/// What the build script decided. `SysCrate` writes it.
#[allow(missing_docs)]
#[derive(Debug)]
pub struct Build {
    pub package: &'static str,
    pub cargo_flags: &'static str,
    pub target: &'static str,
    pub bindings: Version,
    pub linkage: Linkage,
    pub library: Option<&'static str>,
    pub loader_name: Option<&'static str>,
    pub flavor: Option<&'static str>,
    pub origin: &'static str,
    pub diagnosis: &'static str,
    pub static_functions: &'static [&'static str],
    /// The functions whose symbol isn't their name, each with its symbol.
    pub mangled: &'static [(&'static str, &'static str)],
}
