#!/bin/bash
# fetch.sh DIR VERSION JUDGES COMPANIONS LIBRARIES: unpacks Debian's builds of AMD's test programs for a version of ROCm,
# such as 6.4, into DIR/root. The last three arguments are lists of packages. The judges must exist in that version, the
# companions are taken if they do, and the libraries are taken in any version, with the C and C++ libraries.
# It needs no root, and leaves the system's apt alone. If no suite has that version, the exit status is 3.
set -euo pipefail
dir=$(realpath -m "$1") version=$2
read -ra judges <<<"$3"
read -ra companions <<<"$4"
read -ra libraries <<<"$5"

# The mirror is the system's own. apt knows a source's label only after an update.
uris() { apt-get indextargets --format '$(REPO_URI)' "$@" 'Identifier: Packages'; }
mirror=$({ uris 'Label: Debian'; uris --no-release-info | sed -n '\,/debian/$,p'; } | sed -n 1p)
[[ $mirror ]] || { echo "apt's sources name no Debian mirror" >&2; exit 1; }

work=$dir/apt
rm -rf "$dir"
mkdir -p "$work"/{lists/partial,cache/archives/partial,parts,debs}
trap 'rm -rf "$work"' EXIT
touch "$work/status"
options=(-qq -o Acquire::Languages=none -o Acquire::Retries=3 -o APT::Sandbox::User="$(id -un)"
    -o Acquire::IndexTargets::deb::DEP-11::DefaultEnabled=false
    -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/parts"
    -o Dir::State::Lists="$work/lists" -o Dir::State::status="$work/status" -o Dir::Cache="$work/cache")

# Prints NAME=VERSION for each of the packages that the suites so far have in that version.
in_version() {
    apt-cache "${options[@]}" madison "$@" | awk -v series="$version." 'index($3, series) == 1 && !seen[$1]++ { print $1 "=" $3 }'
}

# Versions move from suite to suite. The C library is then the newest of those that were looked at, experimental aside.
for suite in trixie sid experimental forky; do
    echo "deb [arch=amd64 signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >>"$work/sources.list"
    apt-get "${options[@]}" update --error-on=any
    mapfile -t found < <(in_version "${judges[@]}")
    ((${#found[@]} < ${#judges[@]})) || break
done
((${#found[@]} == ${#judges[@]})) || exit 3
mapfile -t -O "${#found[@]}" found < <(in_version "${companions[@]}")
(cd "$work/debs" && apt-get "${options[@]}" download "${found[@]}" libc6 libstdc++6 libgcc-s1 "${libraries[@]}")
for deb in "$work"/debs/*.deb; do
    dpkg -x "$deb" "$dir/root"
    dpkg-deb -W "$deb"
done >"$dir/versions.txt"

# The programs look for their data beside /proc/self/exe, which is the loader, even when they are given other data.
find "$dir"/root/usr/{share,libexec} -type f -name '*test.data' -exec ln -sr {} "$dir/root/usr/lib/x86_64-linux-gnu/" \;
