# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# nvshmem-sys and the builder of kernels, on the newest wheel and on 3.4. --full adds 3.4's checked-in bindings.

prepare() {
    prepare_sdk nvshmem
    apt_install openmpi-bin mpich
    need cuda nvshmem-3.4
}

check() (
    export CUDA_ROOT=$sdks/cuda
    check_sdk nvshmem
    on nvshmem NVSHMEM_HOME="$sdks/nvshmem-3.4"

    step "nvshmem: the example with a kernel, which is a workspace of its own"
    export CARGO_TARGET_DIR=$PWD/target NVSHMEM_CUDA_ARCHS=90
    local example=--manifest-path=examples/nvshmem_kernel/Cargo.toml
    cp Cargo.lock examples/nvshmem_kernel
    cargo fmt "$example" --check
    cargo clippy "$example" --quiet -- -D warnings -D clippy::undocumented_unsafe_blocks
    cargo build "$example" --quiet

    is_full || return 0
    on nvshmem NVSHMEM_HOME="$sdks/nvshmem-3.4" LIBCLANG_PATH="$sdks/empty"
)
