#!/usr/bin/env bash
# Builds BUILD/sgfkit.html. "./build.sh web" installs the system's packages, and then calls this.
#
#   tools/web/build.sh BUILD [CMAKE_OPTION]…
set -euo pipefail
web=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$web/../..
work=$(realpath -m "$1")/web
sources=$work/sources
mkdir -p "$sources/include"

if [[ ! -x $work/emscripten/bin/emcc ]]; then
  echo "Installing Emscripten into $work" >&2
  micromamba create --yes --quiet --prefix "$work/emscripten" --channel conda-forge emscripten=4.0.9 nodejs=22 >&2
fi

# Two libraries are more than headers. Debian's sources of them are fetched into the build folder, without
# touching the system's lists.
if [[ ! -d $sources/pugixml ]]; then
  mkdir -p "$work/apt/lists/partial"
  # shellcheck disable=SC2016 # apt fills these in
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >"$work/apt/sources.list"
  apt=(apt-get -qq -o Dir::Etc::sourcelist="$work/apt/sources.list" -o Dir::Etc::sourceparts=-
    -o Dir::State::lists="$work/apt/lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User="$(id -un)")
  "${apt[@]}" update >&2
  (cd "$work/apt" && "${apt[@]}" source --download-only utf8proc pugixml >&2)
  for library in utf8proc pugixml; do
    mkdir -p "$work/apt/$library"
    tar -xf "$work/apt/$library"_*.orig.tar.gz --strip-components=1 -C "$work/apt/$library"
    rm -rf "${sources:?}/$library"
    mv "$work/apt/$library" "$sources"
  done
  rm -rf "$work/apt"
fi
ln -sf /usr/include/{fmt,nlohmann,eigen3/Eigen,xxhash.h} "$sources/include"

if [[ ! $sources/code_pages.bin -nt $root/sgf/text/code_pages/tabulate.cpp ]]; then
  c++ -std=c++20 -O1 -I"$root" "$root/sgf/text/code_pages/tabulate.cpp" -o "$work/tabulate"
  "$work/tabulate" >"$work/code_pages.bin"
  mv "$work/code_pages.bin" "$sources"
fi

run() { micromamba run --prefix "$work/emscripten" "$@" >&2; }
run emcmake cmake -S "$root" -B "$work/wasm" --log-level=WARNING -DSGFKIT_TOOLS=OFF -DSGFKIT_COLLECTIONS=OFF \
  -DSGFKIT_WEB_SOURCES="$sources" "${@:2}"
run cmake --build "$work/wasm" --parallel "$(nproc)" --target sgfkit-web -- --no-print-directory

cd "$web"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || run npm ci --no-audit --no-fund
run node --experimental-strip-types --no-warnings bundle.ts "$work/wasm" "$work/../sgfkit.html"
