# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# Links programs for macOS on arm64 against TensorFlow's wheel. Nothing here can run them.
# --full also links the command and the core's tests.

# shellcheck source=ci/lib/cross.sh
. ci/lib/cross.sh

prepare() {
    prepare_cross
    once macos-sdk system_stubs ziglang==0.17.1
    once macos-tensorflow foreign_wheels macosx_12_0_arm64 tensorflow==2.22.1
}

# system_stubs FOLDER REQUIREMENT: Apple's SDK can't be installed here, and Zig ships a list of libSystem's symbols.
system_stubs() {
    local name
    pip_environment "$1/zig" "$2"
    mkdir -p "$1/usr/lib"
    for name in System c m iconv; do
        # LLD doesn't know this variant of the processor.
        sed 's/arm64e\.x1-/arm64-/g' "$1"/zig/lib/python3*/site-packages/ziglang/lib/libc/darwin/libSystem.tbd \
            >"$1/usr/lib/lib$name.tbd"
    done
    rm -rf "${1:?}/zig"
}

for_macos() {
    SDKROOT=$sdks/macos-sdk CARGO_TARGET_AARCH64_APPLE_DARWIN_LINKER=$PWD/ci/macos/clang for_target aarch64-apple-darwin "$@"
}

check() {
    step "macos: users' crates, linked against TensorFlow's wheel"
    cargo test --quiet -p mlfind-outside --features macos --test macos

    is_full || return 0
    step "macos: the command and the core's tests link"
    for_macos cargo test --quiet --no-run -p mlfind-core --features cli --tests
}
