# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# nvshmem-sys on the newest wheel. --full adds NVSHMEM 3.4.

prepare() {
    prepare_sdk nvshmem
    apt_install openmpi-bin mpich
    if is_full; then
        need nvshmem-3.4
    fi
}

check() {
    check_sdk nvshmem

    is_full || return 0
    on nvshmem NVSHMEM_HOME="$sdks/nvshmem-3.4"
    on nvshmem NVSHMEM_HOME="$sdks/nvshmem-3.4" LIBCLANG_PATH="$sdks/empty"
}
