#!/bin/bash
# count.sh PROGRAM: counts the instructions of each call in calls.cpp under qemu, on the portable path and with NEON.
set -euo pipefail
export ANYSPARSE_DEVICE=cpu ANYSPARSE_NUM_THREADS=1

# qemu logs a line for each block that it runs, and is told to make each instruction a block.
in_program() { QEMU_SINGLESTEP=1 QEMU_ONE_INSN_PER_TB=1 qemu-aarch64 -d exec,nochain "$@" 2>&1 | grep -c ^Trace; }

# The start of the program and the first call cancel out.
in_call() { echo $(($(in_program "$1" "$2" 2) - $(in_program "$1" "$2" 1))); }

printf '%-24s %10s %10s\n' call portable neon
for name in $(qemu-aarch64 "$1"); do
    printf '%-24s %10d %10d\n' "$name" "$(ANYSPARSE_SIMD=portable in_call "$1" "$name")" "$(in_call "$1" "$name")"
done
