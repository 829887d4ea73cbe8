//! Tells the tests which release the bindings' definitions come from.

use std::fs;

use mlfind_core::{Version, build::Bindings};

/// Returns the newest release that supplied a definition to the bindings at `path`. It is later than
/// `SDK_VERSION` when the checked-in bindings complete older headers.
pub(crate) fn release(path: &str) -> Version {
    Bindings::parse(&fs::read_to_string(path).unwrap()).unwrap().version()
}
