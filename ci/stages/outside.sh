# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# The checks that need every SDK: users' crates outside the checkout, and all five crates in one process.

prepare() {
    apt_install g++ libc6-dev git make pkg-config libclang-dev python3-venv libdnnl-dev libtbb-dev \
        ocl-icd-opencl-dev opencl-clhpp-headers pocl-opencl-icd gdb lldb valgrind patchelf
    install_tensorrt
    need cmake cuda uv default/{nvshmem,tensorflow} nvshmem-{3.1,3.4} onednn-{2,conda,old-conda,source} opencl-{3.1,nvidia} openvino
    if is_full; then
        apt_install gcc-aarch64-linux-gnu libc6-dev-arm64-cross libstdc++6-arm64-cross qemu-user-static
        need cross-rust dpcpp onednn-{static,sycl,threadpool} tensorflow-{2.12,2.21,aarch64,conda,crate}
        need minilm tensorrt-{rtx-1.4,rtx-1.6,10.15,11.0,11.2,11.3,headers-10.16,headers-11.0}
    fi
}

start() {
    local features=pinned
    if is_full; then
        features=slow
    fi
    local tests=(cargo test -p mlfind-outside --features "$features" --tests --no-fail-fast)
    step "outside: building the tests"
    "${tests[@]}" --quiet --no-run
    # Each thread compiles the dependencies into a target folder of its own, so more threads gain little.
    in_background env RUST_TEST_THREADS="${RUST_TEST_THREADS:-$(($(nproc) < 4 ? $(nproc) : 4))}" "${tests[@]}"
}

check() {
    step "outside: all five SDKs in one process"
    cargo test --quiet -p mlfind-examples --features "${every_sdk[*]}" --test together
}
