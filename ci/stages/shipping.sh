# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# The Python extension example, as a wheel. --full adds an older TensorFlow and the manual's Dockerfile.
# The stages `core`, `outside` and `windows` test `mlfind bundle` itself.

# shellcheck source=ci/lib/shipping.sh
. ci/lib/shipping.sh

prepare() {
    apt_install gcc libc6-dev git python3-venv
    need default/tensorflow tensorflow-2.21
    need_maturin
    if is_full; then
        need tensorflow-2.12
        need_debian_root
    fi
}

check() {
    local features=shipping tests=(--test python)
    if is_full; then
        features+=,slow tests+=(--test container)
    fi
    step "shipping: the extension's wheel, in new environments"
    cargo test --quiet -p mlfind-outside --features "$features" "${tests[@]}"
}
