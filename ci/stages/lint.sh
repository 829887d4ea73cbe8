# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# Formatters, linters and rustdoc. --full adds every combination of features, the oldest Rust and other targets.

# The packages that can't be members of the workspace. The stage nvshmem lints the one that needs nvcc.
separate_packages=(examples/{openvino-sys,python_extension} tensorflow-sys/drop-in)

prepare() {
    apt_install g++ libc6-dev pkg-config libclang-dev python3-venv shellcheck ocl-icd-opencl-dev
    if ! cargo fmt --version >/dev/null 2>&1 || ! cargo clippy --version >/dev/null 2>&1; then
        rustup component add rustfmt clippy
    fi
    # Clippy and rustdoc check the bindings that are generated from these installs.
    need tools default/{nvshmem,tensorflow,tensorrt} onednn-{2,conda,threadpool}
    if is_full; then
        need oldest-rust cross-rust
    fi
}

check() {
    step "lint: formatting, shell and Python"
    cargo fmt --all --check
    rustfmt --check --edition 2024 ci/benchmarks/*.rs
    local package scripts
    for package in "${separate_packages[@]}"; do
        cargo fmt --check --manifest-path "$package/Cargo.toml"
    done
    mapfile -t scripts < <(grep -rlE '^#(!.*sh$| shellcheck )' .ci ci)
    shellcheck --external-sources "${scripts[@]}"
    "$sdks/tools/bin/ruff" check --no-cache ci examples
    "$sdks/tools/bin/ruff" format --no-cache --check ci examples
    "$sdks/tools/bin/mypy" --strict --cache-dir "$sdks/tools/mypy" ci examples/{tests,python_extension/python}

    step "lint: Clippy"
    cargo clippy --quiet --workspace --all-targets --features "${every_sdk[*]} resnet cli kernels pinned slow shipping windows macos" -- -D warnings
    # The other major version and the link mode compile other code.
    ONEDNN_ROOT=$sdks/onednn-2 ONEDNN_LINK=link cargo clippy --quiet --all-targets --features onednn -- -D warnings
    ONEDNN_ROOT=$sdks/onednn-threadpool cargo clippy --quiet --all-targets --features onednn -- -D warnings
    DOCS_RS=1 cargo clippy --quiet -p mlfind-onednn-sys --features build-from-source -- -D warnings
    local others=(-pmlfind-{nvshmem,opencl,tensorflow,tensorrt}-sys)
    env {NVSHMEM,OPENCL,TENSORFLOW,TENSORRT}_LINK=link cargo clippy --quiet "${others[@]}" -- -D warnings
    MLFIND_PATH='' cargo clippy --quiet "${others[@]}" --no-default-features -- -D warnings

    for package in "${separate_packages[@]}"; do
        # The workspace's versions are compiled already.
        cp Cargo.lock "$package"
        cargo clippy --quiet --all-targets --manifest-path "$package/Cargo.toml" --target-dir target -- -D warnings
    done

    step "lint: rustdoc"
    ONEDNN_ROOT=$sdks/onednn-conda RUSTDOCFLAGS='-D warnings' cargo doc --quiet --no-deps --workspace --exclude mlfind-generator

    step "lint: the generator, with no SDK and no libclang"
    without_sdks cargo test --quiet -p mlfind-generator -- --include-ignored

    is_full || return 0
    local features target sys_crates=(-pmlfind-onednn-sys "${others[@]}")
    step "lint: every combination of features"
    for features in {,link}' '{,static}' '{,dynamic-loading}' '{,bindgen}' '{,build-from-source}; do
        DOCS_RS=1 cargo check --quiet "${sys_crates[@]}" --no-default-features --features "$features"
    done
    for features in {,build}' '{,bindgen}' '{,ops,kernels}' '{,cli}' '{,runtime}; do
        DOCS_RS=1 cargo check --quiet -p mlfind-core --no-default-features --features "$features"
    done
    for features in '' build cli kernels ops runtime; do
        cargo clippy --quiet -p mlfind-core --no-default-features --features "$features" -- -D warnings
        RUSTDOCFLAGS='-D warnings' cargo doc --quiet --no-deps --lib -p mlfind-core --no-default-features --features "$features"
    done

    step "lint: the oldest Rust"
    PATH=$sdks/oldest-rust/bin:$PATH DOCS_RS=1 cargo check --quiet --target-dir target/oldest --all-features \
        -p mlfind-core "${sys_crates[@]}"
    for target in x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-unknown-linux-gnu; do
        step "lint: the workspace compiles for $target"
        PATH=$sdks/cross-rust/bin:$PATH MLFIND_PATH='' RUSTFLAGS='-D warnings' \
            cargo check --quiet --target-dir target/cross --target "$target" --features mlfind-core/cli,opencl,tensorflow,nvshmem \
            --lib --bins --examples
    done
}
