#!/bin/bash
# debian-source.sh DIR PACKAGE [VERSION]: unpacks the upstream tarball of Debian's newest source package of that name into DIR.
# With a VERSION such as 6.4 or [5-6], only those that begin so count.
# It needs no root, and leaves the system's apt alone.
# If Debian has no such package, the exit status is 3.
set -euo pipefail
dir=$(realpath -m "$1") package=$2 series=${3:-}

# The mirror is the system's own. apt knows a source's label only after an update.
uris() { apt-get indextargets --format '$(REPO_URI)' "$@" 'Identifier: Packages'; }
mirror=$({ uris 'Label: Debian'; uris --no-release-info | sed -n '\,/debian/$,p'; } | sed -n 1p)
[[ $mirror ]] || { echo "apt's sources name no Debian mirror" >&2; exit 1; }

mkdir -p "$(dirname "$dir")"
work=$(mktemp -d "$dir.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial cache/archives/partial parts tree
touch status
for suite in experimental sid trixie; do
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
done >sources.list
options=(-qq -o Acquire::Languages=none -o Acquire::Retries=3 -o APT::Sandbox::User="$(id -un)"
    -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/parts"
    -o Dir::State::Lists="$work/lists" -o Dir::State::status="$work/status" -o Dir::Cache="$work/cache")
apt-get "${options[@]}" update --error-on=any

# Debian's patches are not needed, and a mirror may lack them. It may also lack a version that its index lists.
for version in $(apt-cache "${options[@]}" showsrc --only-source "$package" | sed -n "s/^Version: \($series.*\)/\1/p" | sort -rVu); do
    apt-get "${options[@]}" source --download-only --tar-only --only-source "$package=$version" 2>log || true
    tarball=$(find . -maxdepth 1 -name "${package}_${version%-*}.orig.tar.?z")
    if [[ $tarball ]]; then
        tar -xf "$tarball" -C tree --strip-components=1 --no-same-owner
        echo "$version" >tree/debian-version
        rm -rf "$dir"
        mv tree "$dir"
        exit
    fi
    grep -q 'orig\.tar.* 404 ' log || { cat log >&2; exit 1; }
    echo "Debian lists $package $version, but the mirror lacks its source" >&2
done
echo "Debian has no source package $package${series:+ $series}" >&2
exit 3
