//! OpenCL's loader.

#[cfg(feature = "cli")]
mod command;
pub(crate) mod drivers;
#[cfg(feature = "runtime")]
pub(crate) mod identify;

use std::path::Path;

use super::{Hooks, Layout, Sdk, VersionSource};
use crate::{Arch, Environment, Os, Target, Version};

/// Each release of OpenCL, newest first, with a function that it added.
const RELEASES: &[(&str, Version)] = &[
    ("clGetKernelSuggestedLocalWorkSize", release(3, 1)),
    ("clCreateBufferWithProperties", release(3, 0)),
    ("clSetProgramSpecializationConstant", release(2, 2)),
    ("clCloneKernel", release(2, 1)),
    ("clSVMAlloc", release(2, 0)),
    ("clCreateImage", release(1, 2)),
    ("clCreateSubBuffer", release(1, 1)),
    ("clGetPlatformIDs", release(1, 0)),
];

/// The names that OpenCL's C++ header has had, newest first.
pub const CPP_HEADERS: &[&str] = &["CL/opencl.hpp", "CL/cl2.hpp", "CL/cl.hpp"];

/// OpenCL's loader. An install's version is the newest OpenCL release whose functions the loader
/// exports.
pub static OPENCL: Sdk = Sdk {
    headers: &["CL/cl.h", "OpenCL/cl.h"],
    libraries: &["OpenCL"],
    sonames: &[1],
    include_variables: &["OpenCL_INCPATH"],
    lib_variables: &["OpenCL_LIBPATH"],
    // List the Windows SDKs' directories for every processor, since each file states its own
    // processor.
    layouts: &[
        Layout::STANDARD,
        Layout {
            include: &["include", "inc"],
            lib: &["lib/x64", "lib/x86_64", "lib/Win32", "lib/x86"],
        },
        Layout { include: &["targets/*/include"], lib: &["targets/*/lib"] },
    ],
    wheel_roots: &["nvidia/cu1*", "nvidia/cu13", "nvidia/cuda_opencl"],
    vendor_variables: &[
        ("ATISTREAMSDKROOT", ""),
        ("AMDAPPSDKROOT", ""),
        ("OCL_ROOT", ""),
        ("CUDA_PATH", ""),
        ("CUDA_HOME", ""),
        ("NVSDKCOMPUTE_ROOT", "OpenCL/common"),
        ("INTELOCLSDKROOT", ""),
        ("ROCM_PATH", ""),
        ("ONEAPI_ROOT", "compiler/*"),
        ("ProgramFiles", "OpenCL-ICD-Loader"),
        ("VCPKG_ROOT", "installed/*"),
    ],
    vendor_folders: &[
        "/opt/rocm*",
        "/opt/rocm/opencl",
        "/opt/intel/oneapi/compiler/*",
        "/usr/local/cuda",
        "/opt/cuda",
        "/opt/AMDAPP*",
        "/opt/homebrew/opt/opencl-icd-loader",
    ],
    pkg_config: &["OpenCL"],
    version: &[
        VersionSource::HighestMacro { header: "CL/cl_version.h", start: "CL_VERSION_" },
        VersionSource::HighestMacro { header: "CL/cl.h", start: "CL_VERSION_" },
        VersionSource::HighestMacro { header: "OpenCL/cl.h", start: "CL_VERSION_" },
        VersionSource::Exports(RELEASES),
    ],
    // Khronos only ever adds functions, and they are looked up one by one.
    headers_fit: |_, _| true,
    compatible: |_, _| true,
    // A program that is linked to a new loader doesn't start on an older one.
    auto_link: false,
    advice,
    hooks: &Quirks,
    ..Sdk::new("opencl", "OpenCL")
};

#[derive(Debug)]
pub(crate) struct Quirks;

impl Hooks for Quirks {
    /// An environment's own loader doesn't see the system's drivers.
    fn prefers_system(&self) -> bool {
        true
    }

    fn framework(&self) -> Option<&'static str> {
        Some("OpenCL")
    }

    fn system_names(&self, target: &Target) -> &'static [&'static str] {
        system_names(target)
    }

    fn fallback_include_dirs(&self) -> &'static [&'static str] {
        &[
            "/usr/local/include",
            "/usr/include",
            "/usr/local/cuda/include",
            "/opt/AMDAPP/include",
            "/opt/rocm/include",
            "/opt/rocm/opencl/include",
            "/opt/homebrew/opt/opencl-headers/include",
            "/Program Files/OpenCLHeaders/include",
        ]
    }

    fn obstacle(&self, library: &Path, env: &Environment) -> Option<String> {
        drivers::obstacle(library, env)
    }
}

const fn release(major: u32, minor: u32) -> Version {
    Version::from_parts(&[major, minor]).unwrap()
}

fn system_names(target: &Target) -> &'static [&'static str] {
    match (target.os(), target.arch()) {
        (Os::Windows, _) => &["OpenCL.dll"],
        (Os::Android, Arch::Arm | Arch::X86) => &[
            "libOpenCL.so",
            "/vendor/lib/libOpenCL.so",
            "/system/vendor/lib/libOpenCL.so",
            "/system/lib/libOpenCL.so",
            "/vendor/lib/egl/libGLES_mali.so",
        ],
        (Os::Android, _) => &[
            "libOpenCL.so",
            "/vendor/lib64/libOpenCL.so",
            "/system/vendor/lib64/libOpenCL.so",
            "/system/lib64/libOpenCL.so",
            "/vendor/lib64/egl/libGLES_mali.so",
        ],
        _ => &["libOpenCL.so.1"],
    }
}

fn advice(target: &Target) -> &'static str {
    match target.os() {
        Os::Linux if target.is_musl() => {
            "Install your GPU's driver, and the loader with\n  apk add opencl-icd-loader"
        }
        Os::Linux => concat!(
            "Install the loader, and your GPU's driver or this one for the CPU, with one of\n",
            "  sudo apt install ocl-icd-libopencl1 pocl-opencl-icd\n",
            "  sudo dnf install ocl-icd pocl\n",
            "  conda install -c conda-forge ocl-icd pocl",
        ),
        Os::Windows => concat!(
            "It comes with the GPU's driver. For the feature `link`, also run\n",
            "  vcpkg install opencl",
        ),
        Os::Apple if target.system() != "darwin" => "Apple provides it for macOS only.",
        Os::Apple => "It is part of macOS. For the feature `link`, run\n  xcode-select --install",
        Os::Android => concat!(
            "It comes with the device, if at all. From Android 12 on, the app's manifest needs\n",
            "  <uses-native-library android:name=\"libOpenCL.so\" android:required=\"false\"/>",
        ),
        Os::Other => "Install the ocl-icd package, and a driver.",
    }
}
