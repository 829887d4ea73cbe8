//! Which releases of TensorRT share an ABI.

use std::ops::RangeInclusive;

use crate::Version;

/// The ABI families for which `tensorrt-sys` has vtable layouts, each as a major version and a
/// range of minor versions. RTX 1.5 changed vtables and enum values, but kept the soname.
static FAMILIES: [(u32, RangeInclusive<u32>); 4] =
    [(1, 3..=4), (1, 5..=7), (10, 0..=16), (11, 0..=4)];

/// Returns the minor versions in the release's ABI family, or `None` if the release isn't in a
/// known family.
pub fn known_minors(release: Version) -> Option<RangeInclusive<u32>> {
    let family =
        FAMILIES.iter().find(|it| it.0 == release.major() && it.1.contains(&release.minor()))?;
    Some(family.1.clone())
}

/// Returns whether the crate's checked-in bindings can call this release.
pub fn is_bound(release: Version) -> bool {
    FAMILIES
        .iter()
        .any(|(major, minors)| bindings_fit(Version::new(*major, *minors.end(), 0), release))
}

/// Whether the crate's bindings from one release can call another's library. NVIDIA promises that
/// later releases of standard TensorRT are compatible, but promises nothing for RTX.
pub(super) fn bindings_fit(bindings: Version, library: Version) -> bool {
    let known = known_minors(bindings).unwrap_or(bindings.minor()..=bindings.minor());
    minor_fits(bindings, library, |minor| {
        known.contains(&minor) || bindings.major() != 1 && minor > *known.end()
    })
}

/// Whether C++ code that is compiled with one release's headers can call another's library. C++
/// code hard-codes each method's vtable slot, and 10.8 orders `VNetworkDefinition` as no other
/// release does.
pub(super) fn headers_fit(headers: Version, library: Version) -> bool {
    let stands_alone = |minor| matches!((headers.major(), minor), (1, _) | (10, 8));
    minor_fits(headers, library, |minor| {
        minor == headers.minor()
            || minor > headers.minor() && !stands_alone(minor) && !stands_alone(headers.minor())
    })
}

/// A file name may not state the minor version.
fn minor_fits(own: Version, library: Version, fits: impl Fn(u32) -> bool) -> bool {
    own.major() == library.major() && library.parts().get(1).copied().is_none_or(fits)
}
