# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# The kit's script, on stand-ins for its programs. --full also builds the kit, and runs it on the wheels.

prepare() {
    if is_full; then
        apt_install ocl-icd-libopencl1 pocl-opencl-icd
        need default/nvshmem tensorrt-{10,lean,rtx,rtx-1.4}
    fi
}

# run_kit STATUS KIT [FOLDER...]: runs a kit in its own folder, and checks its exit status.
run_kit() {
    local status=0
    report=$2/gpu-report.txt
    (cd "$2" && ./run "${@:3}") >/dev/null || status=$?
    [ "$status" = "$1" ] || fail "$(cat "$report")" "The kit's exit status is $status, and not $1."
}

# report_has TEXT...
report_has() {
    local text
    for text; do
        grep -qF -- "$text" "$report" || fail "$(cat "$report")" "The kit's report lacks: $text"
    done
}

check() {
    step "gpu-kit: the script reports each outcome, and carries on"
    local kit="$PWD/target/kit with stand-ins" program report
    rm -rf "$kit"
    install -D ci/kit/run "$kit/run"
    for program in mlfind nvshmem opencl kernel-3.{2,9} tensorrt-1{0,1}; do
        install -D ci/kit/stand-in "$kit/programs/$program"
    done
    run_kit 0 "$kit"
    report_has "GPU: 2 x Made-up GPU" "error: kept" 'NVSHMEM: 3.10.0, /a "b"/lib.so' "22 passed, 0 failed and 2 skipped"
    TROUBLE=$kit/left-behind MLFIND_KIT_TEST_SECONDS=4 run_kit 1 "$kit"
    report_has "stopped at its time limit" "(status 139)" "last words" \
        "FAILED   a kernel built with 3.2, in a ring of 2" "19 passed, 3 failed and 2 skipped"
    ! grep -qs MLFIND_KIT_RUN "/proc/$(cat "$kit/left-behind")/environ" || fail "The kit left a process running."
    run_kit 2 "$kit" no-such-folder 2>/dev/null

    is_full || return 0
    kit=$PWD/target/gpu-kit/kit
    ci/gpu-kit "$kit"
    step "gpu-kit: the kit, with the GPUs hidden"
    CUDA_VISIBLE_DEVICES='' run_kit 1 "$kit" "$sdks"/tensorrt-{10,lean,rtx,rtx-1.4} "$sdks/$(default_packages)/nvidia/nvshmem"
    report_has "NVSHMEM: 3.9.1" "TensorRT 10: 10.16" "TensorRT 11: 11.4" "from 1.5: 1.7" "before 1.5: 1.4" \
        "passed   bootstraps::two_processes" "passed   building" "skipped  gpu::a_plan_computes_what_rust_does: there is no GPU" \
        " 0 failed" "No GPU was found"
}
