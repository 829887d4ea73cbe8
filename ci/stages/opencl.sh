# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# opencl-sys on Debian's loader and on NVIDIA's, both with PoCL as the driver.

prepare() {
    prepare_sdk opencl
    apt_install ocl-icd-opencl-dev opencl-clhpp-headers pocl-opencl-icd
    need opencl-nvidia
}

check() {
    check_sdk opencl
    on opencl OPENCL_INCLUDE_DIR="$sdks/opencl-headers/include" OPENCL_LINK=link
    on opencl OPENCL_ROOT="$sdks/opencl-nvidia"
}
