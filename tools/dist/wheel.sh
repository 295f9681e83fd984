#!/usr/bin/env bash
# Builds a wheel for this machine that holds its libraries, into BUILD/dist. "./build.sh wheel" calls this.
#
#   tools/dist/wheel.sh BUILD PYTHON_VERSION
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(realpath "$1") system=linux-$(uname -m)
work=$build/dist/work/python-$2

"$here/configure.sh" "$build" "$system"
[[ -x $work/env/bin/auditwheel ]] || micromamba create --yes --quiet --prefix "$work/env" --channel conda-forge \
  "python=$2" pip scikit-build-core pybind11 auditwheel patchelf >&2
rm -rf "$work/plain"
"$here/licences.sh" "$build/sources" "$system" "$work/licences"
export PATH=$work/env/bin:$PATH CMAKE_BUILD_PARALLEL_LEVEL=$(($(nproc)))
python -m pip wheel --quiet --no-build-isolation --no-deps --wheel-dir "$work/plain" "$here/../.." \
  -C build-dir="$work/build" -C cmake.define.SGFKIT_SOURCES="$build/sources" \
  -C cmake.define.CMAKE_FIND_ROOT_PATH="$build/dist/work/$system/libraries" \
  -C cmake.define.SGFKIT_LICENCES="$work/licences"
# This names the oldest C library that will do, in the wheel's tag.
auditwheel repair --wheel-dir "$build/dist" "$work"/plain/*.whl
