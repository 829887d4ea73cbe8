//! TensorRT and TensorRT-RTX.

pub(crate) mod advice;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod cpp_headers;
pub(crate) mod family;
pub(crate) mod headers;
#[cfg(feature = "runtime")]
pub(crate) mod identify;

use std::path::{Path, PathBuf};

use super::{BuiltFor, Flavor, Hooks, Layout, Need, Sdk, StaticLink, VersionSource, cuda};
use crate::Environment;

const WHEELS: &[&str] = &["tensorrt"];

const VERSION_MACROS: &[&str] =
    &["NV_TENSORRT_MAJOR", "NV_TENSORRT_MINOR", "NV_TENSORRT_PATCH", "NV_TENSORRT_BUILD"];

/// TensorRT 10 and newer, and TensorRT-RTX, whose versions are 1.x.
pub static TENSORRT: Sdk = Sdk {
    headers: &["NvInfer.h"],
    libraries: &["nvinfer", "tensorrt_rtx", "nvinfer_lean", "nvinfer_dispatch"],
    sonames: &[1, 10, 11, 12],
    flavors: &[
        Flavor {
            name: "full",
            library: "nvinfer",
            companions: &["nvonnxparser", "nvinfer_plugin"],
        },
        Flavor { name: "rtx", library: "tensorrt_rtx", companions: &["tensorrt_onnxparser_rtx"] },
        // These two flavours have no companions: the companions beside them in a tarball would load
        // the full library.
        Flavor { name: "lean", library: "nvinfer_lean", companions: &[] },
        Flavor { name: "dispatch", library: "nvinfer_dispatch", companions: &[] },
    ],
    opened_by_name: &["nvinfer_builder_resource"],
    layouts: &[
        Layout::STANDARD,
        Layout { include: &["include", "targets/*/include"], lib: &["targets/*/lib"] },
    ],
    wheel_roots: &[
        "tensorrt_libs",
        "tensorrt_rtx_libs",
        "tensorrt_lean_libs",
        "tensorrt_dispatch_libs",
    ],
    // Variables from other build systems. Their meanings vary, so none is an alias of
    // `TENSORRT_ROOT`.
    vendor_variables: &[
        ("TensorRT_ROOT", ""),
        ("TENSORRT_DIR", ""),
        ("TENSORRT_PATH", ""),
        ("TENSORRT_SDK_DIR", ""),
        ("TRT_LIBPATH", ".."),
        ("CUDA_PATH", ""),
        ("CUDA_HOME", ""),
    ],
    vendor_folders: &["/usr/local/tensorrt*", "/opt/tensorrt*", "~/tensorrt*", "/usr/local/cuda"],
    version: &[
        VersionSource::Macros { header: "NvInferVersion.h", names: VERSION_MACROS },
        VersionSource::Macros { header: "NvInfer.h", names: VERSION_MACROS },
        VersionSource::NamedExport { start: "tensorrt_version_" },
        VersionSource::Wheel { starts: WHEELS },
        VersionSource::FileName,
    ],
    supported: |version| match version.major() {
        1 | 10.. => Ok(()),
        _ => Err("10 or newer, or TensorRT-RTX"),
    },
    // NVIDIA publishes headers for fewer releases than libraries.
    headers_fit: family::headers_fit,
    compatible: family::bindings_fit,
    advice: advice::for_target,
    hooks: &Quirks,
    ..Sdk::new("tensorrt", "TensorRT")
};

/// The description that the `-sys` crate searches with: any headers of an ABI family can be used
/// with any library of that family.
pub static FOR_RUST: Sdk = Sdk { headers_fit: family::bindings_fit, ..TENSORRT };

/// The ONNX parser's static dependencies, which are in the parser's directory.
static ONNX: Sdk =
    Sdk { libraries: &["onnx_proto"], companions: &["protobuf"], ..Sdk::new("onnx_proto", "ONNX") };

static TOOLKIT: Sdk =
    Sdk { companions: &["nvrtc", "nvrtc-builtins", "nvptxcompiler"], ..cuda::CUDA };

#[derive(Debug)]
pub(crate) struct Quirks;

impl Hooks for Quirks {
    fn built_for(&self) -> Option<BuiltFor> {
        Some(BuiltFor {
            sdk: &cuda::CUDA,
            major_of: |path, needed| cuda::major::major_of(path, needed, WHEELS),
        })
    }

    /// The builder's resources are archive members that nothing references, so the whole archive is
    /// kept. The other archives that are needed vary by release and flavour, so the linker gets all
    /// that are installed.
    fn static_link(&self, _: &Path, _: &[PathBuf], _: &Environment) -> Result<StaticLink, String> {
        let needs =
            vec![Need::OptionalArchives(&ONNX), Need::OptionalArchives(&TOOLKIT), Need::CppLibrary];
        Ok(StaticLink { whole_archive: true, needs })
    }

    /// TensorRT's DLL names include the major version, and RTX's also include the minor version.
    #[cfg(any(feature = "build", windows))]
    fn dll_name(&self, library: &str, version: Option<crate::Version>) -> Option<String> {
        let is_rtx = library.ends_with("_rtx");
        Some(match version.filter(|it| is_rtx == (it.major() == 1)) {
            Some(version) if is_rtx => format!("{library}_1_{}.dll", version.minor()),
            Some(version) => format!("{library}_{}.dll", version.major()),
            None => format!("{library}_*.dll"),
        })
    }

    fn advice(&self, env: &Environment) -> Option<String> {
        advice::for_old_jetson(env)
    }
}
