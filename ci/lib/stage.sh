# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# What ci/test runs a stage with, and the helpers that the stages share.

# Whether ci/test was given --full.
full=false
# By stage: the seconds spent in its functions, and the process id and start time of its background job.
declare -A seconds=() job_id=() job_start=()

is_full() {
    $full
}

# run_phase STAGE FUNCTION
run_phase() {
    local began=$SECONDS
    current_stage=$1
    unset -f prepare start check
    # shellcheck source=/dev/null
    . "ci/stages/$1.sh"
    [ "$2" != start ] || declare -F start >/dev/null || return 0
    "$2"
    seconds[$1]=$((${seconds[$1]-0} + SECONDS - began))
}

# in_background COMMAND...: runs beside the checks of all stages, so it must not build in target/debug.
in_background() {
    step "Starting a background job, with its output in target/$current_stage.log"
    job_start[$current_stage]=$(date +%s)
    # timeout passes a signal on to every process that the command starts.
    timeout 3h "$@" >"target/$current_stage.log" 2>&1 &
    job_id[$current_stage]=$!
    trap 'kill "${job_id[@]}" 2>/dev/null || true' EXIT
}

wait_for_background() {
    local stage status
    for stage in "${!job_id[@]}"; do
        step "Waiting for the background job of the stage $stage"
        tail --lines=+1 --follow --pid="${job_id[$stage]}" "target/$stage.log"
        status=0
        wait "${job_id[$stage]}" || status=$?
        unset "job_id[$stage]"
        [ "$status" = 0 ] || fail "The stage $stage failed. Its output is in target/$stage.log."
    done
}

# print_times STAGE...
print_times() {
    local stage job
    for stage; do
        job=
        if [ -n "${job_start[$stage]-}" ]; then
            job=", and $(($(date +%s --reference="target/$stage.log") - ${job_start[$stage]})) s in the background"
        fi
        printf '%-12s %4d s%s\n' "$stage" "${seconds[$stage]}" "$job" >&2
    done
}

# without_sdks COMMAND...: runs the command as on a machine with no SDK and no libclang.
without_sdks() {
    MLFIND_SYSROOT=$sdks/empty MLFIND_PATH='' LIBCLANG_PATH=$sdks/empty "$@"
}

# prepare_sdk SDK: installs what every SDK's stage needs.
prepare_sdk() {
    apt_install g++ libc6-dev pkg-config libclang-dev python3-venv
    install_binding_sources "$1"
}

# check_sdk SDK: the checks that every SDK's stage starts with.
check_sdk() {
    step "$1: the checked-in bindings are fresh"
    ci/generate --check "$1"
    step "$1: the crate, with no SDK and no libclang"
    without_sdks cargo test --quiet -p "mlfind-$1-sys" -- --include-ignored
    step "$1: the crate, its examples and its tests, on the install that a plain build finds"
    sdk_tests "$1"
}

# sdk_tests SDK [ARGUMENT...]: every call selects the same packages and features, so that Cargo reuses its builds.
sdk_tests() {
    cargo test --quiet -p mlfind-examples -p "mlfind-$1-sys" --features "mlfind-examples/$1" "${@:2}"
}

# on SDK [VARIABLE=VALUE]...: runs the SDK's test program with these variables.
on() (
    step "$1: tests with ${*:2}"
    export "${@:2}"
    sdk_tests "$1" --test "$1"
)
