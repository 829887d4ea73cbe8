//! TensorFlow.

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "runtime")]
pub(crate) mod identify;
#[cfg(feature = "build")]
pub(crate) mod install;
#[cfg(feature = "ops")]
mod nvcc;
#[cfg(feature = "ops")]
pub(crate) mod op;

use super::{Flavor, Hooks, Layout, Sdk, SourceBuild, VersionSource, advice::NEEDS_GLIBC};
use crate::{Arch, Os, Target, Version};

const FRAMEWORK: &[&str] = &["tensorflow_framework"];

/// TensorFlow, 1.9 and newer. The `tensorflow` module gives more details of an install.
pub static TENSORFLOW: Sdk = Sdk {
    headers: &["tensorflow/c/c_api.h", "tensorflow/core/framework/op.h"],
    // The first two libraries each contain the C API and every kernel, so a process may load only
    // one of them. The C API in `tensorflow_cc` also has DLPack. Wheels up to 2.11 have only
    // `tensorflow_framework`.
    libraries: &["tensorflow_cc", "tensorflow", "tensorflow_framework"],
    sonames: &[2, 3],
    flavors: &[
        Flavor { name: "cc", library: "tensorflow_cc", companions: FRAMEWORK },
        Flavor { name: "c", library: "tensorflow", companions: FRAMEWORK },
        Flavor { name: "framework", library: "tensorflow_framework", companions: &[] },
    ],
    // Arch Linux's headers are one directory deeper.
    layouts: &[Layout { include: &["include", "include/tensorflow"], ..Layout::STANDARD }],
    // conda's package has the first two, and some C packages the others.
    more_includes: &[
        "tensorflow/third_party",
        "tensorflow/third_party/xla",
        "external/local_tsl",
        "external/local_xla",
    ],
    wheel_roots: &["tensorflow", "tensorflow_core"],
    vendor_variables: &[("Tensorflow_ROOT", "")],
    vendor_folders: &["/opt/libtensorflow*", "/opt/tensorflow*"],
    pkg_config: &["tensorflow_cc", "tensorflow"],
    version: &[
        // From 2.20 on, no header states the version.
        VersionSource::Macros {
            header: "tensorflow/core/public/version.h",
            names: &["TF_MAJOR_VERSION", "TF_MINOR_VERSION", "TF_PATCH_VERSION"],
        },
        VersionSource::Wheel { starts: &["tensorflow", "tf_nightly", "intel_tensorflow"] },
        VersionSource::FileName,
    ],
    supported: |version| match version.parts() {
        [0, ..] | [1, ..9, ..] => Err(">=1.9"),
        _ => Ok(()),
    },
    compatible,
    changed: &[
        ("TFE_GetConfigKeyValue", release(13)),
        ("TF_CoordinationServiceDeleteKeyValue", release(15)),
        ("TF_CoordinationServiceGetKeyValue", release(15)),
        ("TF_CoordinationServiceInsertKeyValue", release(15)),
        ("TFE_ContextSetServerDefWithTimeout", release(17)),
        ("TFE_ContextSetServerDefWithTimeoutAndRetries", release(17)),
    ],
    // TensorFlow exports LLVM's symbols. If it is linked, they crash other users of LLVM, such as
    // PoCL.
    auto_link: false,
    advice,
    hooks: &Quirks,
    ..Sdk::new("tensorflow", "TensorFlow")
};

/// The description used at run time, which excludes the framework library. That library alone has
/// no C API, and once it is loaded, no other release can be loaded.
pub static WITH_C_API: Sdk = Sdk { libraries: &["tensorflow_cc", "tensorflow"], ..TENSORFLOW };

#[derive(Debug)]
pub(crate) struct Quirks;

impl Hooks for Quirks {
    fn source_build(&self) -> Option<SourceBuild> {
        let include = &["", "third_party/xla", "third_party/xla/third_party/tsl"];
        Some(SourceBuild { library: "tensorflow_cc", include })
    }

    /// In the Windows wheel, the C API is in a DLL that imports Python's DLL.
    fn wheel_without_library(&self, target: &Target) -> Option<&'static str> {
        target.is_windows().then_some("is the wheel for Windows, which works inside Python only")
    }
}

const fn release(minor: u32) -> Version {
    Version::from_parts(&[2, minor]).unwrap()
}

/// The experimental API changes without notice. `changed` lists every function that changed from
/// 2.12 to 2.22.
fn compatible(bindings: Version, library: Version) -> bool {
    let minors = bindings.parts().get(1).zip(library.parts().get(1));
    let are_compared = bindings.min(library) >= release(12);
    bindings.major() == library.major() && (are_compared || minors.is_none_or(|(a, b)| a == b))
}

fn advice(target: &Target) -> &'static str {
    let has_wheels = matches!(target.arch(), Arch::X86_64 | Arch::Aarch64)
        && (target.is_glibc() || target.system() == "darwin");
    match target.os() {
        Os::Linux if !target.is_glibc() => NEEDS_GLIBC,
        _ if has_wheels => concat!(
            "Install it with one of\n",
            "  pip install 'tensorflow>=2.12'\n",
            "  conda install -c conda-forge libtensorflow_cc",
        ),
        Os::Windows => concat!(
            "The wheel for Windows works inside Python only. Unpack the C library, 2.12 or newer, from\n",
            "  https://www.tensorflow.org/install/lang_c",
        ),
        _ => "Build it from https://github.com/tensorflow/tensorflow",
    }
}
