use super::{Layout, Sdk, VersionSource};
use crate::{Arch, Os, Target, Version};

/// Each release of OpenCL, newest first, with a function that it brought.
pub const OPENCL_RELEASES: &[(&str, Version)] = &[
    ("clCreateBufferWithProperties", release(3, 0)),
    ("clSetProgramSpecializationConstant", release(2, 2)),
    ("clCloneKernel", release(2, 1)),
    ("clSVMAlloc", release(2, 0)),
    ("clCreateImage", release(1, 2)),
    ("clCreateSubBuffer", release(1, 1)),
    ("clGetPlatformIDs", release(1, 0)),
];

/// The names that OpenCL's C++ header has had, newest first.
pub const OPENCL_CPP_HEADERS: &[&str] = &["CL/opencl.hpp", "CL/cl2.hpp", "CL/cl.hpp"];

/// OpenCL's loader. An install's version is the one that the loader exports.
pub static OPENCL: Sdk = Sdk {
    headers: &["CL/cl.h", "OpenCL/cl.h"],
    libraries: &["OpenCL"],
    framework: Some("OpenCL"),
    include_variables: &["OpenCL_INCPATH"],
    lib_variables: &["OpenCL_LIBPATH"],
    // Each file says which processor it is for, so all of the Windows SDKs' folders are listed.
    layouts: &[
        Layout::STANDARD,
        Layout {
            include: &["include", "inc"],
            lib: &["lib/x64", "lib/x86_64", "lib/Win32", "lib/x86"],
        },
        Layout { include: &["targets/*/include"], lib: &["targets/*/lib"] },
    ],
    loose_headers: &[
        "/usr/local/include",
        "/usr/include",
        "/usr/local/cuda/include",
        "/opt/AMDAPP/include",
        "/opt/rocm/include",
        "/opt/rocm/opencl/include",
        "/opt/homebrew/opt/opencl-headers/include",
        "/Program Files/OpenCLHeaders/include",
    ],
    wheel_roots: &["nvidia/cu1*", "nvidia/cuda_opencl"],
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
    system_names,
    pkg_config: &["OpenCL"],
    version: &[
        VersionSource::HighestMacro { header: "CL/cl_version.h", start: "CL_VERSION_" },
        VersionSource::HighestMacro { header: "CL/cl.h", start: "CL_VERSION_" },
        VersionSource::HighestMacro { header: "OpenCL/cl.h", start: "CL_VERSION_" },
        VersionSource::Exports(OPENCL_RELEASES),
    ],
    // Khronos only ever adds functions, and they are looked up one by one.
    headers_fit: |_, _| true,
    compatible: |_, _| true,
    // A program that is linked to a new loader doesn't start on an older one.
    auto_link: false,
    // An environment's own loader doesn't see the system's drivers.
    system_first: true,
    advice,
    ..Sdk::new("opencl", "OpenCL")
};

const fn release(major: u32, minor: u32) -> Version {
    Version::from_parts(&[major, minor]).unwrap()
}

fn system_names(target: &Target) -> &'static [&'static str] {
    match (target.os(), target.arch()) {
        (Os::Windows, _) => &["OpenCL.dll"],
        (Os::Apple, _) => &["/System/Library/Frameworks/OpenCL.framework/OpenCL"],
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
        Os::Apple => "It is part of macOS. For the feature `link`, run\n  xcode-select --install",
        Os::Android => concat!(
            "It comes with the device, if at all. From Android 12 on, the app's manifest needs\n",
            "  <uses-native-library android:name=\"libOpenCL.so\" android:required=\"false\"/>",
        ),
        Os::Other => "Install the ocl-icd package, and a driver.",
    }
}

/// The end of a message that says OpenCL's loader finds no driver.
pub const OPENCL_DRIVERS: &str = if cfg!(target_os = "linux") {
    "Install your GPU's, or one for the CPU:
  sudo apt install pocl-opencl-icd      # any CPU
  sudo apt install intel-opencl-icd     # Intel's GPUs
  sudo apt install mesa-opencl-icd      # AMD's, or install ROCm
  sudo apt install nvidia-opencl-icd    # NVIDIA's; on Ubuntu it comes with the driver
Drivers are listed in /etc/OpenCL/vendors. If yours is there, and the loader is conda's, run
  export OCL_ICD_VENDORS=/etc/OpenCL/vendors
NVIDIA's containers have the driver and don't list it. There, run
  export OCL_ICD_FILENAMES=libnvidia-opencl.so.1"
} else {
    "Install your GPU's driver from its maker, or a runtime for the CPU, such as Intel's or PoCL."
};
