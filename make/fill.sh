#!/bin/bash
# fill.sh TEMPLATE FILE [NAME=VALUE...]: installs TEMPLATE as FILE, with each @NAME@ replaced by its value.
# A VERSION also gives MAJOR, MINOR and PATCH. An unchanged file keeps its date.
set -euo pipefail
text=$(<"$1") file=$2
shift 2
for setting; do
    [[ $setting =~ ^VERSION=(.*)\.(.*)\.(.*) ]] || continue
    set -- "$@" "MAJOR=${BASH_REMATCH[1]}" "MINOR=${BASH_REMATCH[2]}" "PATCH=${BASH_REMATCH[3]}"
done
for setting; do text=${text//"@${setting%%=*}@"/"${setting#*=}"}; done

filled=$(mktemp)
trap 'rm "$filled"' EXIT
printf '%s\n' "$text" >"$filled"
install -C -D -m 644 "$filled" "$file"
