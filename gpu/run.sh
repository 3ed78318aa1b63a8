#!/bin/bash
# run.sh [PART...] tests and times anysparse on an NVIDIA GPU, and writes gpu-report.txt to $OUT (default: the current
# folder). The parts are tests, products, solvers and cores, and the default is the first. Each ends within 8 minutes.
# The last times the CPU on 1 to 16 threads, and needs no GPU. The others need the driver, a CUDA toolkit and PyTorch.
# A step that fails does not stop the rest. PROGRAMS, a regular expression, narrows the test programs.
set -u
report=$(realpath "${OUT:-.}")/gpu-report.txt
cd "$(dirname "$0")" || exit
logs=$(mktemp -d)
trap 'rm -rf "$logs"' EXIT
toolkit=${CUDA_HOME:-/usr/local/cuda}
export TEST_MEMORY=cuda XLA_PYTHON_CLIENT_PREALLOCATE=false PATH=$PATH:$toolkit/bin LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$toolkit/lib64

# step DEADLINE NAME COMMAND...: runs a command until DEADLINE seconds from the part's start, and keeps its verdict.
step() {
    local left=$(($1 - SECONDS)) name=$2 log=$logs/${2//\//-} start=$SECONDS verdict=FAILED
    shift 2
    if ! command -v "$1" >/dev/null; then
        echo "$1 is not installed" >"$log.txt"
    elif ((left <= 0)); then
        echo "no time was left" >"$log.txt"
    elif timeout -k 2 "$left" "$@" >"$log.txt" 2>&1; then
        verdict=passed
    else
        echo "exit status $? (124 is the time limit)" >>"$log.txt"
    fi
    {
        echo "$verdict $name ($((SECONDS - start)) s)"
        sed -n "s|^skipped |&$name: |p" "$log.txt"
    } | tee "$log.verdict"
}

# The same in the background, with as many at once as there are cores, up to eight.
beside() {
    while (($(jobs -pr | wc -l) >= $(nproc) || $(jobs -pr | wc -l) >= 8)); do wait -n; done
    step "$@" &
}

programs() { grep -E "${PROGRAMS:-}" "$1"; }

run_tests() {
    for program in $(programs programs.txt); do
        if [[ $program == runtime/two_gpus && $(nvidia-smi -L 2>/dev/null | grep -c ^GPU) == 1 ]]; then
            echo "skipped $program (there is one GPU)" | tee "$logs/two.verdict"
        else
            beside 270 "$program" "tests/$program"
        fi
    done
    for framework in $(programs frameworks.txt); do
        beside 270 "$framework" python3 -m pytest -q --tb=short -p no:cacheprovider -c /dev/null "test_${framework#*/}.py"
    done
    beside 270 runtime/late-start env TEST_MEMORY=host tests/runtime/cuda_errors cuda_may_start_after_the_handle_is_made
    beside 270 runtime/host-route env ANYSPARSE_DEVICE=cpu tests/runtime/cuda_errors \
        the_host_route_gives_the_answer_but_cannot_be_captured
    wait
    # Alone, since it faults the GPU on purpose.
    step 280 runtime/earlier-fault tests/runtime/cuda_errors an_earlier_fault_is_named

    for program in $(programs sanitized.txt); do
        for tool in memcheck racecheck; do
            beside 470 "$tool/$program" compute-sanitizer --tool "$tool" --report-api-errors no --error-exitcode 1 "tests/$program"
        done
    done
    wait
}

# timings SECONDS NAME...: each benchmark may take so long.
timings() {
    local each=$1 name
    shift
    for name; do step $((SECONDS + each)) "timing/bench_$name" "tests/gpu/bench_$name"; done
}

run_products() {
    timings 40 dense fma gather vector
    timings 240 product
    step 470 timing/torch python3 bench_torch.py stage/lib/librocsparse.so.1
}

run_solvers() { timings 78 convert triangular factor spgemm banded poisson; }

run_cores() { step 470 timing/bench_cores env TEST_MEMORY=host ANYSPARSE_DEVICE=cpu tests/gpu/bench_cores timed; }

for name in "${@:-tests}"; do
    declare -F "run_$name" >/dev/null || { echo "usage: run.sh [tests] [products] [solvers] [cores]" >&2 && exit 2; }
done
step 10 about/processor lscpu
[[ $* == cores ]] || step 10 about/machine nvidia-smi
for name in "${@:-tests}"; do
    SECONDS=0
    "run_$name"
done

{
    sort "$logs"/*.verdict
    for log in "$logs"/*.txt; do
        if [[ ${log##*/} =~ ^(about|timing)- ]] || grep -q ^FAILED "${log%.txt}.verdict"; then
            printf '\n== %s\n' "$(head -n 1 "${log%.txt}.verdict")"
            tail -n 500 "$log"
        fi
    done
} >"$report"
echo "The report is $report. It has the parts: ${*:-tests}, of tests, products, solvers and cores."
! grep -q ^FAILED "$logs"/*.verdict
