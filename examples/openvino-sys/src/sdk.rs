//! Where OpenVINO is installed, and which of its releases share an ABI.

use mlfind_core::{
    Version,
    sdk::{Layout, Sdk, VersionSource},
};

pub(crate) static OPENVINO: Sdk = Sdk {
    headers: &["openvino/c/openvino.h"],
    libraries: &["openvino_c"],
    // The soname holds the whole version: 2026.5.1 is `libopenvino_c.so.2651`.
    sonames: &[2651],
    layouts: &[Layout::STANDARD, Layout { include: &["include"], lib: &["libs"] }],
    wheel_roots: &["openvino"],
    pkg_config: &["openvino"],
    version: &[VersionSource::Macros {
        header: "openvino/core/version.hpp",
        names: &["OPENVINO_VERSION_MAJOR", "OPENVINO_VERSION_MINOR", "OPENVINO_VERSION_PATCH"],
    }],
    // Only releases whose headers have been compared should count as one family.
    compatible: |bindings: Version, library: Version| {
        (bindings.major(), bindings.minor()) == (library.major(), library.minor())
    },
    advice: |_| "Install it with\n  pip install openvino",
    ..Sdk::new("openvino", "OpenVINO")
};
