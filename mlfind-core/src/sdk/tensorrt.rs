use super::{Flavor, Layout, Sdk, VersionSource};
use crate::{Arch, Os, Target, Version};

const VERSION_MACROS: &[&str] =
    &["NV_TENSORRT_MAJOR", "NV_TENSORRT_MINOR", "NV_TENSORRT_PATCH", "NV_TENSORRT_BUILD"];

/// TensorRT 10 and newer, and TensorRT-RTX, whose versions are 1.x.
pub static TENSORRT: Sdk = Sdk {
    headers: &["NvInfer.h"],
    libraries: &["nvinfer", "tensorrt_rtx", "nvinfer_lean", "nvinfer_dispatch"],
    flavors: &[
        Flavor {
            name: "full",
            library: "nvinfer",
            companions: &["nvonnxparser", "nvinfer_plugin"],
        },
        Flavor { name: "rtx", library: "tensorrt_rtx", companions: &["tensorrt_onnxparser_rtx"] },
        // A tarball has the full library's companions beside these two, and they would bring it in.
        Flavor { name: "lean", library: "nvinfer_lean", companions: &[] },
        Flavor { name: "dispatch", library: "nvinfer_dispatch", companions: &[] },
    ],
    opened_by_name: &["nvinfer_builder_resource"],
    // The builder's resources are members that nothing refers to.
    whole_archive: true,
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
    // Other build systems' names. They disagree on what they hold, so none counts as the root.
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
        VersionSource::Wheel { starts: &["tensorrt"] },
        VersionSource::FileName,
    ],
    supported: |version| match version.major() {
        1 | 10.. => Ok(()),
        _ => Err("10 or newer, or TensorRT-RTX"),
    },
    // NVIDIA publishes headers for fewer releases than libraries.
    headers_fit: serves,
    compatible: serves,
    advice,
    ..Sdk::new("tensorrt", "TensorRT")
};

/// TensorRT's vtables only grow within a major version, with two exceptions. 10.8 has
/// `addCumulative` in the middle of `VNetworkDefinition`, where no other release has it. RTX 1.5
/// removed methods and kept the soname. A file name may not state the minor version.
fn serves(headers: Version, library: Version) -> bool {
    let stands_alone = |minor| matches!((headers.major(), minor), (1, _) | (10, 8));
    let fits = |&minor: &u32| {
        minor == headers.minor()
            || minor > headers.minor() && !stands_alone(minor) && !stands_alone(headers.minor())
    };
    headers.major() == library.major() && library.parts().get(1).is_none_or(fits)
}

fn advice(target: &Target) -> &'static str {
    match (target.os(), target.arch()) {
        (Os::Linux, Arch::Aarch64) => concat!(
            "Install it from NVIDIA's repository, which JetPack has set up, with\n",
            "  sudo apt install tensorrt-dev",
        ),
        (Os::Linux, Arch::X86_64) => concat!(
            "Install it with one of\n",
            "  sudo apt install tensorrt-dev    # from NVIDIA's repository\n",
            "  pip install tensorrt-cu13-libs   # or tensorrt-rtx-cu13-libs; load() then says how to get the headers",
        ),
        (Os::Windows, _) => concat!(
            "Unpack the zip from https://developer.nvidia.com/tensorrt, or install it with\n",
            "  pip install tensorrt-cu13-libs\n",
            "after which load() says how to get the headers.",
        ),
        _ => "NVIDIA makes it for Linux and Windows only.",
    }
}
