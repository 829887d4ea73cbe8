use super::{Layout, Sdk, VersionSource};
use crate::{Os, Target};

/// CUDA's runtime and its headers, with CCCL, for code that is compiled against them.
pub static CUDA: Sdk = Sdk {
    headers: &["cuda_runtime_api.h"],
    libraries: &["cudart"],
    layouts: &[
        Layout { include: &["include"], lib: &["lib/{multiarch}", "lib", "lib64", "lib/x64"] },
        Layout { include: &["targets/*/include"], lib: &["targets/*/lib"] },
    ],
    // CUDA 13 has CCCL in a folder of its own, and CUDA 12's wheels are a folder each.
    more_includes: &["cccl", "../../cuda_nvcc/include", "../../cuda_cccl/include"],
    wheel_roots: &["nvidia/cu1*", "nvidia/cuda_runtime"],
    vendor_variables: &[("CUDA_HOME", ""), ("CUDA_PATH", ""), ("NVHPC_ROOT", "cuda")],
    vendor_folders: &[
        "/usr/local/cuda",
        "/opt/cuda",
        "/usr/local/cuda-*",
        "/opt/nvidia/hpc_sdk/Linux_*/*/cuda",
    ],
    version: &[
        VersionSource::PackedMacro {
            header: "cuda_runtime_api.h",
            name: "CUDART_VERSION",
            units: &[1000, 10],
        },
        VersionSource::FileName,
    ],
    // Every 11.x has the soname `libcudart.so.11.0`.
    headers_fit: |headers, library| headers.major() == library.major(),
    advice,
    ..Sdk::new("cuda", "CUDA")
};

fn advice(target: &Target) -> &'static str {
    match target.os() {
        Os::Linux => concat!(
            "Install it with one of\n",
            "  pip install nvidia-cuda-runtime nvidia-cuda-crt nvidia-cuda-cccl nvidia-cuda-nvcc\n",
            "  conda install -c conda-forge cuda-cudart-dev cuda-nvcc\n",
            "  sudo apt install cuda-toolkit   # from NVIDIA's repository",
        ),
        Os::Windows => "Install the toolkit from https://developer.nvidia.com/cuda-downloads",
        _ => "NVIDIA makes it for Linux and Windows only.",
    }
}
