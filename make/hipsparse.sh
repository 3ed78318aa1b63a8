#!/bin/bash
# hipsparse.sh SOURCE ROOT: builds AMD's hipSPARSE, unedited, against the prefix in ROOT, and installs it there.
# Its own build would also need CMake, rocm-cmake and gfortran, though the library is plain C++.
set -euo pipefail
source=$1 root=$2
if [[ ! -f $source/library/include/hipsparse.h ]]; then
    echo "$source has no hipSPARSE. Unpack its source somewhere, and name that folder as HIPSPARSE_SOURCE" >&2
    exit 1
fi
version=$(sed -n 's/^rocm_setup_version(VERSION \([0-9.]*\))/\1/p' "$source/CMakeLists.txt")
soname=libhipsparse.so.$(sed -n 's/^set(hipsparse_SOVERSION \([0-9]*\).*/\1/p' "$source/CMakeLists.txt")
IFS=. read -r major minor patch <<<"${version:?}"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$source/library" "$work/"
headers=$work/include/hipsparse
mkdir "$work/include"
mv "$work/library/include" "$headers"
make/fill.sh "$headers/hipsparse-version.h.in" "$headers/hipsparse-version.h" \
    hipsparse_VERSION_{MAJOR="$major",MINOR="$minor",PATCH="$patch",TWEAK=}
sed s/ROCSPARSE/HIPSPARSE/g include/rocsparse/rocsparse-export.h >"$headers/hipsparse-export.h"
sed s/rocsparse/hipsparse/g include/rocsparse.h >"$work/include/hipsparse.h"
cp "$source"/library/src/*.f90 "$headers/"

# The back end over rocSPARSE was called hcc_detail in ROCm 5. The flags are split into words, as make would do.
find "$work/library/src" -regex '.*/\(amd\|hcc\)_detail/.*\.cpp' -print0 | xargs -0 -P "$(nproc)" -I FILE \
    $CXX -std=c++17 -O2 -DNDEBUG -fPIC -fvisibility=hidden -fvisibility-inlines-hidden -D__HIP_PLATFORM_AMD__ ${CXXFLAGS:-} \
    -I"$headers" -I"$work/include" -I"$root/include" -c FILE -o FILE.o
mapfile -d '' objects < <(find "$work" -name '*.o' -print0 | sort -z)
$CXX -shared ${LDFLAGS:-} -o "$work/$soname" "${objects[@]}" -L"$root/lib" -lrocsparse -lamdhip64 \
    -Wl,-soname,"$soname",-z,defs,--disable-new-dtags,-rpath,'$ORIGIN'

install -C -m 755 -t "$root/lib" "$work/$soname"
ln -sfn "$soname" "$root/lib/libhipsparse.so"
(cd "$work" && find include -name '*.h' -print0 -o -name '*.f90' -print0) |
    xargs -0 -I FILE install -C -D -m 644 "$work/FILE" "$root/FILE"
install -C -D -m 644 -t "$root/share/doc/hipsparse" "$source/LICENSE.md"
make/describe.sh "$root" hipsparse VERSION="$version" OLDER= {SONAME,LINKED}="$soname" REQUIRES=hip TARGETS=hip::host
echo "installed hipSPARSE $version, for the ROCm $(cat "$root/.info/version") of $root"
