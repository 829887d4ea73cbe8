# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# tensorrt-sys on the RTX and lean wheels. --full adds the dispatch runtime and older releases of RTX.

prepare() {
    prepare_sdk tensorrt
    need default/tensorrt tensorrt-lean
    if is_full; then
        need tensorrt-rtx-1.4
    fi
}

# on_tensorrt HEADERS INSTALL [VARIABLE=VALUE]...
on_tensorrt() {
    on tensorrt TENSORRT_INCLUDE_DIR="$sdks/tensorrt-headers/$1" TENSORRT_ROOT="$sdks/$2" "${@:3}"
}

check() {
    check_sdk tensorrt
    on_tensorrt TRT-RTX-1.7 tensorrt-rtx TENSORRT_LINK=link
    on_tensorrt TRT-Enterprise-11.4 tensorrt-lean

    is_full || return 0
    on_tensorrt TRT-Enterprise-11.4 tensorrt-lean TENSORRT_FLAVOR=dispatch
    on_tensorrt TRT-RTX-1.4 tensorrt-rtx-1.4
    local release module
    for release in 3 4 5 6; do
        step "tensorrt: the shim for TensorRT-RTX 1.$release"
        for module in headers interfaces; do
            TENSORRT_INCLUDE_DIR=$sdks/tensorrt-headers/TRT-RTX-1.$release sdk_tests tensorrt --test tensorrt "$module::"
        done
    done
}
