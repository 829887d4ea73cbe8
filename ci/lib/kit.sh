# shellcheck shell=bash
# What ci/gpu-kit compiles its portable kernel with. NVSHMEM accepts a module of an earlier release, and a
# driver accepts code from an earlier CUDA.

need_oldest_kernel_tools() {
    once nvshmem-3.2 pip_environment --no-deps nvidia-nvshmem-cu12==3.2.5
    once cuda-12 conda_environment 'cuda-version ==12.9' cuda-nvcc-impl cuda-cudart-dev
}
