#!/usr/bin/env bash
# Builds and packs the programs to download. "./build.sh dist" makes the page and the man pages, and then calls this.
#
#   tools/dist/build.sh BUILD SYSTEM…
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../..
build=$(realpath "$1")
version=$(sed -n 's/^project(sgfkit VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")

for system in "${@:2}"; do
  work=$build/dist/work/$system
  "$here/configure.sh" "$build" "$system"
  cmake --build "$work/build" --parallel "$(nproc)" --target sgfkit -- --no-print-directory >&2

  folder=$build/dist/$system
  rm -rf "$folder"
  mkdir "$folder"
  cp -r "$build/sgfkit.html" "$root"/{README.md,LICENSE,docs,samples} "$folder"
  "$here/licences.sh" "$build/sources" "$system" "$folder/licences"
  name=sgfkit-$version-$system
  if [[ $system == windows-* ]]; then
    cp "$work/build/sgfkit.exe" "$folder"
    rm -f "$build/dist/$name.zip"
    ln -sfn "$folder" "$work/$name"
    (cd "$work" && zip -q -r -9 "$build/dist/$name.zip" "$name")
  else
    cp -r "$work/build/sgfkit" "$build/manual/man1" "$folder"
    tar -C "$build/dist" --owner=0 --group=0 --transform "s/^$system/$name/" -czf "$build/dist/$name.tar.gz" "$system"
  fi
  echo "Wrote" "$build/dist/$name".* >&2
done
