#!/usr/bin/env bash
# Builds BUILD/sgfkit.html. "./build.sh web" installs the system's packages, and then calls this.
#
#   tools/web/build.sh BUILD [CMAKE_OPTION]…
set -euo pipefail
web=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$web/../..
work=$(realpath -m "$1")/web
sources=$(realpath -m "$1")/sources

if [[ ! -x $work/emscripten/bin/emcc ]]; then
  echo "Installing Emscripten into $work" >&2
  micromamba create --yes --quiet --prefix "$work/emscripten" --channel conda-forge emscripten=4.0.9 nodejs=22 >&2
fi

"$root/tools/dist/sources.sh" "$sources" utf8proc pugixml fmtlib simdjson

run() { micromamba run --prefix "$work/emscripten" "$@" >&2; }
run emcmake cmake -S "$root" -B "$work/wasm" --log-level=WARNING -DSGFKIT_TOOLS=OFF -DSGFKIT_COLLECTIONS=OFF \
  -DSGFKIT_SOURCES="$sources" "${@:2}"
run cmake --build "$work/wasm" --parallel "$(nproc)" --target sgfkit-web -- --no-print-directory

cd "$web"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || run npm ci --no-audit --no-fund
run node --experimental-strip-types --no-warnings bundle.ts "$work/wasm" "$work/../sgfkit.html"
