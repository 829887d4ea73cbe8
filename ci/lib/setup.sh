# shellcheck shell=bash
# Installs what the scripts in ci/ need. They source this from the root of the checkout.
# Everything but Debian's packages goes into .sdks, where it is kept between runs.

# shellcheck source=ci/lib/pinned.sh
. ci/lib/pinned.sh

sdks=$(realpath -m .sdks)
every_sdk=(nvshmem onednn opencl tensorflow tensorrt)

step() {
    printf '\n==> [%d s] %s\n' "$SECONDS" "$*" >&2
}

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# is_among WORD CANDIDATE...
is_among() {
    local candidate
    for candidate in "${@:2}"; do
        [ "$candidate" != "$1" ] || return 0
    done
    return 1
}

# Intel's wheels and the pinned conda builds exist for this platform only.
is_linux_x86_64() {
    [ "$(uname -sm)" = "Linux x86_64" ]
}

# The checks choose their installs themselves.
forget_variables() {
    unset "${!ONEDNN_@}" "${!TENSORRT_@}" "${!TENSORFLOW_@}" "${!OPENCL_@}" "${!OpenCL_@}" "${!OCL_ICD_@}" \
        "${!NVSHMEM_@}" "${!MLFIND_@}" CUDA_{ROOT,VERSION,INCLUDE_DIR,LIB_DIR} DNNLROOT DNNL_DIR ONEAPI_ROOT CMAKE_PREFIX_PATH \
        PYTHON_EXECUTABLE VIRTUAL_ENV CONDA_PREFIX LD_LIBRARY_PATH
}

# once NAME COMMAND ARGUMENT...: runs `COMMAND .sdks/NAME ARGUMENT...` unless that has succeeded before.
once() {
    local name=$1 command=$2
    shift 2
    # The path is part of the stamp because an environment can't be moved.
    local folder=$sdks/$name stamp="$sdks $command $*"
    if [ "$(cat "$folder/.installed" 2>/dev/null)" = "$stamp" ]; then
        return
    fi
    step "Installing .sdks/$name: $*"
    rm -rf "$folder"
    mkdir -p "$sdks"
    "$command" "$folder" "$@"
    printf '%s\n' "$stamp" >"$folder/.installed"
}

apt_install() {
    has apt-get || fail "This script installs its tools with apt. Elsewhere, install these and oneDNN:" "  $*" \
        "and run: cargo test --workspace --features onednn"
    local package missing=() as_root=()
    for package; do
        [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    step "Installing ${missing[*]}"
    if [ "$(id -u)" != 0 ]; then
        has sudo || fail "Have root run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# apt_unpack FOLDER PACKAGE...: unpacks packages, and those that they need and the system lacks. No root.
apt_unpack() {
    local folder=$1 deb
    shift
    mkdir -p "$folder"/apt/{lists,archives}/partial
    local apt=(apt-get -qq -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt"
        -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" install --download-only --reinstall --no-install-recommends "$@"
    for deb in "$folder"/apt/archives/*.deb; do
        dpkg-deb --extract "$deb" "$folder"
    done
    rm -rf "${folder:?}/apt"
}

# pip_environment FOLDER REQUIREMENT...
pip_environment() (
    folder=$1
    shift
    if python3 -c 'import ensurepip, venv' 2>/dev/null; then
        python3 -m venv "$folder"
        pip=(-m pip)
    else
        # A fresh Debian has no pip, and a container may have no Python.
        has apt-get || fail "Install Python 3 with its venv module, and run this again."
        once python apt_unpack python3-pip-whl python3
        libraries=$sdks/python/usr/lib/x86_64-linux-gnu:$sdks/python/lib/x86_64-linux-gnu
        export LD_LIBRARY_PATH=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
        "$sdks/python/usr/bin/python3" -m venv --without-pip "$folder"
        wheels=("$sdks"/python/usr/share/python-wheels/pip-*.whl)
        pip=("${wheels[0]}/pip")
    fi
    "$folder/bin/python" "${pip[@]}" install --quiet --disable-pip-version-check --only-binary :all: "$@"
)

# wheel_headers FOLDER REQUIREMENT DIRECTORY: keeps only include/DIRECTORY of a large wheel.
wheel_headers() {
    pip_environment "$1/wheel" --no-deps "$2"
    mkdir "$1/include"
    mv "$1/wheel/include/$3" "$1/include"
    rm -rf "${1:?}/wheel"
}

# conda_environment FOLDER SPECIFICATION...
conda_environment() {
    need tools
    "$sdks/tools/bin/python" ci/lib/conda_install.py "$@"
}

# The default environment's site-packages, relative to .sdks.
default_packages() (
    cd "$sdks" && echo default/lib/python3*/site-packages
)

# in_default STAMP_FOLDER REQUIREMENT...: adds wheels that `ci/demo` has no need of.
in_default() {
    mkdir "$1"
    pip_environment "$sdks/default" "${@:2}"
}

# with_old_python FOLDER REQUIREMENT...: for wheels that were never made for a Python after 3.11.
with_old_python() {
    conda_environment "$1" 'python 3.11.*' pip
    "$1/bin/python" -m pip install --quiet --root-user-action ignore --only-binary :all: "${@:2}"
}

# aarch64_wheel FOLDER REQUIREMENT
aarch64_wheel() {
    need tools
    "$sdks/tools/bin/python" -m pip install --quiet --disable-pip-version-check --root-user-action ignore --no-deps \
        --no-compile --only-binary :all: --platform manylinux_2_27_aarch64 --python-version 3.11 --target "$1" "$2"
}

# install_binding_sources [SDK...]: the headers that the checked-in bindings are made from.
install_binding_sources() {
    local sdk
    [ $# -gt 0 ] || set -- "${every_sdk[@]}"
    for sdk; do
        case $sdk in
        onednn) need onednn-2 onednn-conda ;;
        opencl) need opencl-3.1 ;;
        tensorrt) need tensorrt-headers{,-10.16} ;;
        *) need "default/$sdk" ;;
        esac
    done
}

# crate_folder FOLDER CRATE VERSION PATH: a copy of one folder of a crate's package.
crate_folder() {
    cargo info --quiet "$2@$3" >/dev/null
    local copies=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$2-$3"*/"$4")
    cp -R "${copies[0]}" "$1"
}

# hub_file FOLDER MODEL FILE: one file of a model on Hugging Face.
hub_file() {
    pip_environment "$1/client" huggingface_hub==2.9.0
    "$1/client/bin/hf" download --quiet --local-dir "$1" "$2" "$3" >/dev/null
    rm -rf "${1:?}/client"
}

# The wheels as users get them, and in the default environment RTX's with its headers added.
install_tensorrt() {
    need default/tensorrt tensorrt-{lean,11.1,10,rtx-1.5}
}

# rtx_with_headers FOLDER RELEASE
rtx_with_headers() {
    cp -Rl "$sdks"/tensorrt-rtx/lib/python3*/site-packages/tensorrt_rtx_libs "$1"
    cp -R "$sdks/tensorrt-headers/TRT-RTX-$2" "$1/include"
}

# static_onednn FOLDER VERSION: no registry has a libdnnl.a, so this builds the smallest that runs the tests.
static_onednn() {
    ONEDNN_SOURCE_DIR=$sdks/onednn-source ONEDNN_VERSION="=$2" ONEDNN_CPU_RUNTIME=omp CMAKE=$sdks/cmake/bin/cmake \
        ONEDNN_CMAKE_ARGS="-DCMAKE_CXX_FLAGS_RELEASE='-O0 -DNDEBUG' -DDNNL_TARGET_ARCH=ARCH_GENERIC
            -DDNNL_ENABLE_WORKLOAD=INFERENCE -DDNNL_ENABLE_PRIMITIVE='CONVOLUTION;MATMUL;REORDER'
            -DONEDNN_BUILD_GRAPH=OFF" \
        cargo build --quiet -p mlfind-onednn-sys --features build-from-source,static --target-dir "$1/work"
    mv "$1"/work/debug/build/mlfind-onednn-sys-*/out/onednn/cmake/{include,lib} "$1"
    rm -rf "$1/work"
}

has cargo || fail "Install Rust first: https://rustup.rs"
