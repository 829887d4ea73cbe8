# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# tensorflow-sys and the op builder. --full adds three more installs, the checked-in bindings and a GPU op.

prepare() {
    prepare_sdk tensorflow
    if is_full; then
        need cuda tensorflow-{2.12,2.21,conda}
    fi
}

check() {
    check_sdk tensorflow

    is_full || return 0
    on tensorflow LIBCLANG_PATH="$sdks/empty"
    on tensorflow CUDA_ROOT="$sdks/cuda"
    local install
    for install in 2.12 2.21 conda; do
        on tensorflow TENSORFLOW_ROOT="$sdks/tensorflow-$install"
        on tensorflow TENSORFLOW_ROOT="$sdks/tensorflow-$install" LIBCLANG_PATH="$sdks/empty"
    done
}
