# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# opencl-sys on Debian's loader and on NVIDIA's, both with PoCL as the driver.

prepare() {
    prepare_sdk opencl
    apt_install ocl-icd-opencl-dev opencl-clhpp-headers pocl-opencl-icd
    need opencl-nvidia
    if is_full; then
        need onednn-sycl
    fi
}

check() {
    check_sdk opencl
    on opencl OPENCL_INCLUDE_DIR="$sdks/opencl-3.1/include" OPENCL_LINK=link
    on opencl OPENCL_ROOT="$sdks/opencl-nvidia"

    is_full || return 0
    # Intel's wheel has a loader of OpenCL 3.1.
    on opencl OPENCL_ROOT="$sdks/onednn-sycl"
}
