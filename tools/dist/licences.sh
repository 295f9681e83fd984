#!/usr/bin/env bash
# Copies the licences of all that a self-contained program holds.
#
#   tools/dist/licences.sh SOURCES SYSTEM FOLDER
set -euo pipefail
# shellcheck source=tools/dist/debian.sh
source "$(dirname "${BASH_SOURCE[0]}")/debian.sh"
sources=$1 system=$2 folder=$3
mkdir -p "$folder"

for package in "${source_packages[@]}"; do
  cp "$sources/$package/debian/copyright" "$folder/$package.txt"
done
# The tables of encodings are made from the C library's, so its licence goes to every system.
installed=(libcli11-dev libeigen3-dev nlohmann-json3-dev libxxhash-dev zlib1g libc6 libstdc++6)
[[ $system != windows-* ]] || installed+=(mingw-w64-common)
for package in "${installed[@]}"; do
  cp "/usr/share/doc/$package/copyright" "$folder/${package%-dev}.txt"
done
# Debian's files refer to these for the full texts.
for licence in Apache-2.0 GPL-2 GPL-3 LGPL-2.1 MPL-2.0; do
  cp "/usr/share/common-licenses/$licence" "$folder/$licence.txt"
done
