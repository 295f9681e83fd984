#!/usr/bin/env bash
# Prepares BUILD/dist/work/SYSTEM: the static libraries in libraries/, and in build/ a CMake build that uses them.
#
#   tools/dist/configure.sh BUILD SYSTEM [CMAKE_OPTION]…
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=tools/dist/debian.sh
source "$here/debian.sh"
build=$(realpath "$1") system=$2
work=$build/dist/work/$system
if [[ ! -e $here/$system.cmake ]]; then
  echo "There is no system \"$system\". There are windows-x86_64, linux-x86_64 and linux-aarch64." >&2
  exit 2
fi

"$here/sources.sh" "$build/sources" "${source_packages[@]}"
"$here/libraries.sh" "$build/sources" "$system" "$work/libraries"
cmake -S "$here/../.." -B "$work/build" --log-level=WARNING --toolchain "$here/$system.cmake" \
  -DSGFKIT_SOURCES="$build/sources" -DCMAKE_FIND_ROOT_PATH="$work/libraries" "${@:3}" >&2
