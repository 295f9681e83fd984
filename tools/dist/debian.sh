# Sourced by the scripts beside it: fetches from Debian with lists of its own, so that the system's stay as they are.
# shellcheck shell=bash

# The source packages that a program to download is built from.
# shellcheck disable=SC2034 # for the scripts that read this one
source_packages=(bzip2 fmtlib libarchive libzstd onetbb pugixml simdjson utf8proc xz-utils)

# own_apt FOLDER KIND ARCHITECTURE, where KIND is deb or deb-src. It sets the array `apt`, of options.
own_apt() {
  rm -rf "$1"
  mkdir -p "$1/lists/partial"
  touch "$1/status"
  apt-get indextargets --format "$2 \$(REPO_URI) \$(RELEASE) main" 'Origin: Debian' | sort -u >"$1/sources.list"
  apt=(-o Dir::Etc::sourcelist="$1/sources.list" -o Dir::Etc::sourceparts=- -o Dir::State::lists="$1/lists"
    -o Dir::State::status="$1/status" -o Dir::Cache="$1" -o APT::Sandbox::User="$(id -un)"
    -o APT::Architecture="$3" -o APT::Architectures="$3")
  apt-get -qq "${apt[@]}" update >&2
}

# unpack_sources FOLDER PACKAGE…, with Debian's patches.
unpack_sources() {
  local work=$1/apt package
  own_apt "$work" deb-src all
  for package in "${@:2}"; do
    (cd "$work" && apt-get -qq "${apt[@]}" source --download-only --only-source "$package" >&2)
    dpkg-source --no-check --no-copy -q -x "$work/$package"_*.dsc "$work/$package" >/dev/null
    mv "$work/$package" "$1"
  done
  rm -rf "$work"
}

# unpack_binary FOLDER PACKAGE ARCHITECTURE
unpack_binary() {
  own_apt "$1/apt" deb "$3"
  (cd "$1/apt" && apt-get -qq "${apt[@]}" download "$2" >&2)
  dpkg-deb -x "$1/apt/$2"_*.deb "$1"
  rm -rf "$1/apt"
}
