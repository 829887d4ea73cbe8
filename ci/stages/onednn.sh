# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# onednn-sys on each pinned install, and ci/demo. --full adds a static build, the SYCL wheel and ResNet-18.

prepare() {
    prepare_sdk onednn
    apt_install libdnnl-dev ocl-icd-opencl-dev
    need default onednn-threadpool
    if is_full; then
        need onednn-{static,sycl} timm
    fi
}

# with_both_bindings ROOT [VARIABLE=VALUE]...: generated bindings first, and then the checked-in ones.
with_both_bindings() {
    on onednn ONEDNN_ROOT="$1" "${@:2}"
    on onednn ONEDNN_ROOT="$1" "${@:2}" LIBCLANG_PATH="$sdks/empty"
}

check() {
    step "onednn: the README's demo"
    ci/demo
    step "onednn: the example, with no SDK and no libclang"
    without_sdks cargo test --quiet -p mlfind-examples -p mlfind-onednn-sys --examples
    check_sdk onednn
    with_both_bindings /usr
    with_both_bindings "$sdks/onednn-2"
    with_both_bindings "$sdks/default"
    with_both_bindings "$sdks/onednn-conda"
    with_both_bindings "$sdks/onednn-threadpool" ONEDNN_LINK=link

    is_full || return 0
    with_both_bindings "$sdks/onednn-static"
    with_both_bindings "$sdks/onednn-sycl" OCL_ICD_FILENAMES="$sdks/onednn-sycl/lib/libintelocl.so"
    step "onednn: ResNet-18"
    cargo test --quiet -p mlfind-examples --features resnet --test resnet
    ONEDNN_ROOT=$sdks/onednn-2 cargo test --quiet -p mlfind-examples --features resnet --test resnet
}
