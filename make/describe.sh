#!/bin/bash
# describe.sh ROOT NAME [SETTING=VALUE...]: installs the pkg-config file and the CMake package of the library NAME.
set -euo pipefail
root=$1 name=$2
shift 2
fill() { make/fill.sh "pkgconfig/$1.in" "$root/lib/$2" "NAME=$name" "${@:3}"; }
fill library.pc "pkgconfig/$name.pc" "$@"
fill library-config.cmake "cmake/$name/$name-config.cmake" "$@"
fill library-targets.cmake "cmake/$name/$name-targets.cmake" "$@"
fill config-version.cmake "cmake/$name/$name-config-version.cmake" "$@"
