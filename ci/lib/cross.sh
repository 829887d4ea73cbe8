# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# What the builds for Windows and for macOS share.

prepare_cross() {
    apt_install gcc libc6-dev git python3-venv clang-15
    need cross-rust
}

# for_target TRIPLE COMMAND...: Cargo builds for that target in this command.
for_target() {
    RUSTC=$sdks/cross-rust/bin/rustc CARGO_BUILD_TARGET=$1 CARGO_TARGET_DIR=$PWD/target/cross "${@:2}"
}

# foreign_wheels FOLDER PLATFORM REQUIREMENT...
foreign_wheels() {
    need tools
    "$sdks/tools/bin/python" -m pip install --quiet --disable-pip-version-check --root-user-action ignore --no-deps \
        --no-compile --only-binary :all: --python-version 3.11 --target "$1" --platform "${@:2}"
}
