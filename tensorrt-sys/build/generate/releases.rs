//! How the vtables differ between the releases of one ABI family.
//!
//! With these tables, the headers of any one release give the slots of the whole family. The tests in
//! `ci/generator` compare the result with the C++ compiler's for each release's own headers.

use std::{ops::RangeInclusive, sync::LazyLock};

use mlfind_core::{Version, internal::tensorrt::known_minors};

use super::model::{Class, Virtual};

/// A major and a minor version.
type Release = (u32, u32);

/// For each release, the classes that gained virtual methods, and how many each class declared before.
/// A destructor counts as one method, and a new class had none. The interfaces that users implement
/// have never grown, and are not listed.
///
/// If a release's headers were not available, its additions are listed under the next release whose
/// headers were. This applies to the parser from 10.2 to 10.13, and to all of 11.2 and 11.3. Such a
/// method may be refused on a release that has it, but is never called on a release that lacks it.
#[rustfmt::skip]
const GROWTH: &[(Release, &[(&str, usize)])] = &[
    ((1, 4), &[("VAttention", 21), ("VExecutionContext", 51), ("VLayer", 18), ("VMoELayer", 0),
        ("VNetworkDefinition", 83)]),

    ((1, 6), &[("IParserRefitter", 9), ("VBuilderConfig", 57), ("VCudaEngine", 49), ("VRuntime", 23)]),
    ((1, 7), &[("IParser", 22), ("VCudaEngine", 52), ("VNetworkDefinition", 85),
        ("VOptimizationProfile", 8), ("VRefitter", 21), ("VRuntime", 25), ("VWeightsManager", 0)]),

    ((10, 1), &[("IParser", 16), ("VCudaEngine", 46), ("VExecutionContext", 47)]),
    ((10, 2), &[("VBuilderConfig", 56), ("VNetworkDefinition", 70)]),
    ((10, 3), &[("VSliceLayer", 8)]),
    ((10, 4), &[("VBuilderConfig", 58)]),
    ((10, 6), &[("VBuilder", 18)]),
    ((10, 7), &[("VNetworkDefinition", 73), ("VRuntime", 21)]),
    ((10, 8), &[("VBuilderConfig", 60), ("VCumulativeLayer", 0), ("VDynamicQuantizeLayer", 0),
        ("VNetworkDefinition", 75), ("VTimingCache", 3)]),
    ((10, 10), &[("IPluginRegistry", 17)]),
    ((10, 11), &[("VCudaEngine", 52), ("VExecutionContext", 48), ("VOptimizationProfile", 8),
        ("VRuntimeConfig", 0)]),
    ((10, 12), &[("VExecutionContext", 49), ("VNetworkDefinition", 77)]),
    ((10, 13), &[("VBuilder", 19), ("VBuilderConfig", 64)]),
    ((10, 14), &[("IParser", 20), ("IParserRefitter", 6), ("VAttention", 0),
        ("VAttentionBoundaryLayer", 0), ("VCudaEngine", 55), ("VNMSLayer", 4),
        ("VNetworkDefinition", 79), ("VNonZeroLayer", 0), ("VTopKLayer", 6)]),
    ((10, 15), &[("IParser", 23), ("VAttention", 19), ("VCudaEngine", 56), ("VDequantizeLayer", 4),
        ("VDynamicQuantizeLayer", 8), ("VKVCacheUpdateLayer", 0), ("VNetworkDefinition", 83),
        ("VNormalizationLayer", 8), ("VQuantizeLayer", 4), ("VRotaryEmbeddingLayer", 0)]),
    ((10, 16), &[("VAttention", 21), ("VExecutionContext", 51), ("VLayer", 18), ("VMoELayer", 0),
        ("VNetworkDefinition", 87)]),

    ((11, 1), &[("VBuilderConfig", 55)]),
    ((11, 4), &[("IParser", 22), ("IParserRefitter", 9), ("VNetworkDefinition", 87),
        ("VOptimizationProfile", 8), ("VRefitter", 21), ("VRuntime", 21)]),
];

/// 10.8 declares `addCumulative` right after `addCast`, and 10.9 moved it to the end of the class.
const DISORDERED: (Release, &str) = ((10, 8), "VNetworkDefinition");
const MOVED_AFTER: &str = "addCast";
/// Headers before 10.8 lack the method, and its slot still has to be counted.
static MOVED: LazyLock<Virtual> = LazyLock::new(|| Virtual::pure("addCumulative", "addCumulative"));

/// The macros that the release's library was compiled with, and that its headers leave undefined.
///
/// The library of RTX 1.4 has `isStreamCapturable` in the vtable of `VExecutionContext`, before
/// `setCommunicator`. Without this macro, calling `setCommunicator` would run `isStreamCapturable`.
pub(super) fn defines(headers: Version) -> &'static str {
    match (headers.major(), headers.minor()) {
        (1, 4) => "#define ENABLE_FEATURE_DISABLE_RUNTIME_ALLOCATION 1\n",
        _ => "",
    }
}

/// The minor versions for which bindings from these headers have slots. Later releases use the slots of
/// the last version in the range.
pub(super) fn minors(headers: Version) -> RangeInclusive<u32> {
    known_minors(headers).unwrap_or(headers.minor()..=headers.minor())
}

/// The virtual methods that the class declares in that release, as far as the headers know them.
pub(super) fn virtuals(class: &Class, headers: Version, minor: u32) -> Vec<&Virtual> {
    let mut virtuals: Vec<_> = class.virtuals.iter().collect();
    if minor == headers.minor() {
        return virtuals;
    }
    let (major, name) = (headers.major(), class.name.c.as_str());
    let take_moved = |virtuals: &mut Vec<_>| {
        let index = virtuals.iter().position(|it: &&Virtual| it.name == MOVED.name);
        index.map_or(&*MOVED, |index| virtuals.remove(index))
    };
    if ((major, headers.minor()), name) == DISORDERED {
        let moved = take_moved(&mut virtuals);
        virtuals.push(moved);
    }
    if minor < headers.minor() {
        let later = (major, minor + 1)..=(major, *minors(headers).end());
        let mut growth = GROWTH.iter().filter(|it| later.contains(&it.0)).flat_map(|it| it.1);
        virtuals.truncate(growth.find(|it| it.0 == name).map_or(usize::MAX, |it| it.1));
    }
    if ((major, minor), name) == DISORDERED {
        let moved = take_moved(&mut virtuals);
        let before = virtuals.iter().take_while(|it| it.name != MOVED_AFTER).count();
        virtuals.insert(virtuals.len().min(before + 1), moved);
    }
    virtuals
}
