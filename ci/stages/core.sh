# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# mlfind-core on made-up installs, and the manual's links and variables. It needs no SDK.

prepare() {
    apt_install gcc libc6-dev pkg-config python3-venv
}

check() {
    step "core: mlfind-core and the manual, with no SDK and no libclang"
    without_sdks cargo test --quiet -p mlfind-core -p mlfind-outside --features cli,bindgen,ops -- --include-ignored
}
