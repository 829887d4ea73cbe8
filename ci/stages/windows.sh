# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# Programs for Windows, under Wine: the core's tests, and users' crates on Intel's and NVIDIA's DLLs.
# --full adds TensorFlow, generated bindings, and a build by Windows' own Cargo.

# shellcheck source=ci/lib/windows.sh
. ci/lib/windows.sh

prepare() {
    prepare_windows
    # Wine's OpenCL.dll passes each call to the host's loader.
    apt_install ocl-icd-libopencl1 pocl-opencl-icd
    need_windows onednn onednn-tbb tensorrt
    if is_full; then
        apt_install libclang-dev
        need_windows tensorflow
        CONDA_SUBDIR=win-64 once windows-rust conda_environment 'rust ==1.93.1'
    fi
}

check() {
    step "windows: mlfind-core's tests"
    # This also builds the mlfind.exe that the next tests run.
    MLFIND_PATH='' for_windows cargo test --quiet -p mlfind-core --features cli --tests

    local features=windows
    if is_full; then
        features+=,slow
    fi
    step "windows: users' crates and the command, on the real DLLs"
    cargo test --quiet -p mlfind-outside --features "$features" --test windows
}
