# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# tensorrt-sys on the RTX and lean wheels, and its ABI against clang's.
# --full adds the dispatch runtime, older releases, and the ABI of every release on three targets.

prepare() {
    prepare_sdk tensorrt
    apt_install clang-15
    need default/tensorrt tensorrt-lean
    if is_full; then
        need tensorrt-rtx-1.{4,5} tensorrt-headers-11.{0,1} cross-rust
    fi
}

# on_tensorrt HEADERS INSTALL [VARIABLE=VALUE]...
on_tensorrt() {
    on tensorrt TENSORRT_INCLUDE_DIR="$sdks/tensorrt-headers$1" TENSORRT_ROOT="$sdks/$2" "${@:3}"
}

check() {
    check_sdk tensorrt
    # With no headers the build takes the checked-in bindings.
    on tensorrt TENSORRT_ROOT="$sdks/tensorrt-rtx" TENSORRT_LINK=link
    on_tensorrt /TRT-Enterprise-11.4 tensorrt-lean

    local features=pinned
    if is_full; then
        features=slow
    fi
    step "tensorrt: the generator, and the ABI against clang's"
    cargo test --quiet -p mlfind-generator --features "$features" --test tensorrt

    is_full || return 0
    on tensorrt TENSORRT_ROOT="$sdks/tensorrt-lean" TENSORRT_FLAVOR=dispatch
    on tensorrt TENSORRT_ROOT="$sdks/tensorrt-rtx-1.5"
    on_tensorrt /TRT-RTX-1.4 tensorrt-rtx-1.4
    # Bindings from the family's oldest headers, on its newest library.
    on_tensorrt /TRT-RTX-1.5 tensorrt-rtx
    local headers module
    for headers in /TRT-RTX-1.{3,6} -10.16 -11.{0,1}; do
        step "tensorrt: bindings from tensorrt-headers$headers, with no library"
        for module in headers interfaces cpp; do
            TENSORRT_INCLUDE_DIR=$sdks/tensorrt-headers$headers sdk_tests tensorrt --test tensorrt "$module::"
        done
    done
}
