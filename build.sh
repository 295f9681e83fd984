#!/usr/bin/env bash
# Installs what is missing, builds, and then runs the tests or sgfkit itself.
#
#   ./build.sh                       build build/sgfkit
#   ./build.sh test [CMAKE_OPTION]…  build and run the tests
#   ./build.sh packages              only install what the tests need
#   ./build.sh python                build the Python package, into build/python
#   ./build.sh python test           build and test it, with packages that micromamba installs
#   ./build.sh web                   build build/sgfkit.html, with Emscripten from micromamba
#   ./build.sh web test              build it, lint it, and drive it in two browsers beside build/sgfkit
#   ./build.sh deb                   build build/sgfkit_VERSION_ARCH.deb
#   ./build.sh dist [SYSTEM]…        build and pack programs that need nothing installed, into build/dist
#   ./build.sh dist test             build them, and test them under Wine, under QEMU and in an empty root
#   ./build.sh wheel [3.N]…          build and try wheels that hold their libraries, into build/dist
#   ./build.sh COMMAND ARGUMENT…     build and run "sgfkit COMMAND ARGUMENT…"
#
# BUILD_DIR names another build folder. EXTRA_PACKAGES names more packages to install. PYTHON names another Python.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=${BUILD_DIR:-$root/build}
target=all

packages=(g++ cmake make pkg-config libcli11-dev libfmt-dev libtbb-dev libarchive-dev libisal-dev libutf8proc-dev
  nlohmann-json3-dev libeigen3-dev libpugixml-dev libxxhash-dev libsimdjson-dev)
test_packages=(libgtest-dev libgmock-dev libbenchmark-dev gnugo chromium zip p7zip-full zstd bzip2 xz-utils bsdutils
  parallel)

install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "No apt here. If the build fails, install your system's versions of: $*" >&2
    return
  fi
  local missing=() package sudo=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

compile() {
  cmake -S "$root" -B "$build" --log-level=WARNING "$@" >&2
  cmake --build "$build" --parallel "$(nproc)" --target "$target" >&2
}

read -ra extra <<<"$(xargs <<<"${EXTRA_PACKAGES:-}")"
if [[ ${1:-} == test || ${1:-} == packages ]]; then
  install_missing "${packages[@]}" "${test_packages[@]}" "${extra[@]}"
  [[ $1 == test ]] || exit 0
  compile -DSGFKIT_TESTS=ON "${@:2}"
  exec ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure
fi
if [[ ${1:-} == python ]]; then
  install_missing "${packages[@]}" python3-dev pybind11-dev "${extra[@]}"
  if [[ ${2:-} == test ]]; then
    [[ -x $build/python-env/bin/pytest ]] || micromamba create --yes --quiet --prefix "$(realpath -m "$build/python-env")" \
      --channel conda-forge python=3.11 numpy pandas polars pyarrow matplotlib-base pytest mypy >&2
    PYTHON=$build/python-env/bin/python
  fi
  target=sgfkit-python
  compile -DSGFKIT_PYTHON=ON -DPython_EXECUTABLE="$("${PYTHON:-python3}" -c 'import sys; print(sys.executable)')"
  [[ ${2:-} != test ]] || PYTHONPATH=$build/python exec "$PYTHON" -B -m pytest -q "$root/tests/python"
  echo "To use it: export PYTHONPATH=$build/python" >&2
  exit
fi
if [[ ${1:-} == web ]]; then
  install_missing "${packages[@]}" dpkg-dev "${extra[@]}"
  if [[ ${2:-} != test ]]; then
    exec "$root/tools/web/build.sh" "$build"
  fi
  install_missing chromium firefox-esr poppler-utils zip unzip
  target=sgfkit
  compile
  "$root/tools/web/build.sh" "$build" -DSGFKIT_WERROR=ON
  SGFKIT_BUILD=$(realpath "$build")
  export SGFKIT_BUILD
  cd "$root/tools/web" && exec micromamba run --prefix "$SGFKIT_BUILD/web/emscripten" npm --silent test
fi
if [[ ${1:-} == dist ]]; then
  systems=("${@:2}")
  [[ ${2:-test} != test ]] || systems=(windows-x86_64 linux-x86_64 linux-aarch64)
  [[ ${systems[*]} != *windows* ]] || extra+=(g++-mingw-w64-x86-64-posix)
  [[ ${systems[*]} != *aarch64* || $(uname -m) == aarch64 ]] || extra+=(g++-aarch64-linux-gnu)
  [[ ${systems[*]} != *linux-x86_64* || $(uname -m) == x86_64 ]] || extra+=(g++-x86-64-linux-gnu)
  [[ ${2:-} != test ]] || extra+=("${test_packages[@]}" googletest clang lld wine wine64 qemu-user)
  install_missing "${packages[@]}" dpkg-dev zip "${extra[@]}"
  if [[ ${2:-} == test ]]; then compile -DSGFKIT_TESTS=ON; else compile; fi
  "$root/tools/web/build.sh" "$build"
  "$root/tools/dist/build.sh" "$build" "${systems[@]}"
  [[ ${2:-} != test ]] || exec "$root/tests/dist/run.sh" "$build"
  exit
fi
if [[ ${1:-} == wheel ]]; then
  install_missing "${packages[@]}" dpkg-dev "${extra[@]}"
  mkdir -p "$build"
  (($# > 1)) || set -- wheel 3.11
  for version in "${@:2}"; do
    "$root/tools/dist/wheel.sh" "$build" "$version"
    "$root/tests/dist/wheel.sh" "$build" "$version"
  done
  exit
fi
if [[ ${1:-} == deb ]]; then
  install_missing "${packages[@]}" dpkg-dev file "${extra[@]}"
  compile
  if command -v micromamba >/dev/null; then
    "$root/tools/web/build.sh" "$build"
  else
    echo "Without micromamba the page is not built, so publish will need --page." >&2
  fi
  cd "$build" && exec cpack
fi
install_missing "${packages[@]}" "${extra[@]}"
(($# == 0)) || target=sgfkit # the man pages can wait
compile
[[ ${1:-} != publish || -e $build/sgfkit.html || $* == *--page* ]] || "$root/build.sh" web
(($# == 0)) || exec "$build/sgfkit" "$@"
