#!/usr/bin/env bash
# Gathers what a program without shared libraries is built from: Debian's sources of some packages, the libraries
# that are only headers, and tables of the legacy encodings.
#
#   tools/dist/sources.sh FOLDER PACKAGE…
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=tools/dist/debian.sh
source "$root/tools/dist/debian.sh"
sources=$(realpath -m "$1")
mkdir -p "$sources/include"

missing=()
for package in "${@:2}"; do
  [[ -d $sources/$package ]] || missing+=("$package")
done
((${#missing[@]} == 0)) || unpack_sources "$sources" "${missing[@]}"
ln -sf /usr/include/{nlohmann,eigen3/Eigen,xxhash.h,CLI} "$sources/include"

code_pages=$root/sgf/text/code_pages
if [[ ! $sources/code_pages.bin -nt $code_pages/tabulate.cpp || ! $sources/code_pages.bin -nt $code_pages/tables.h ]]; then
  c++ -std=c++20 -O1 -I"$root" "$code_pages/tabulate.cpp" -o "$sources/tabulate"
  "$sources/tabulate" >"$sources/code_pages.draft"
  mv "$sources/code_pages.draft" "$sources/code_pages.bin"
fi
