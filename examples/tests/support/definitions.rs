//! Tells the tests which release the bindings' definitions come from.

use std::fs;

use mlfind_core::Version;

/// Returns the newest release that supplied a definition to the bindings at `path`. It is later than
/// `SDK_VERSION` when the checked-in bindings complete older headers.
pub(crate) fn release(path: &str) -> Version {
    let source = fs::read_to_string(path).unwrap();
    source.lines().next().unwrap().strip_prefix("// SDK version: ").unwrap().parse().unwrap()
}
