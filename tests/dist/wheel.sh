#!/usr/bin/env bash
# Installs the wheel that "./build.sh wheel" has built, away from the checkout, and runs the README's line with it.
#
#   tests/dist/wheel.sh BUILD PYTHON_VERSION
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
dist=$(realpath "$1")/dist
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$dist/work/python-$2/env/bin/python" -m venv env
env/bin/pip install --quiet --no-index --find-links "$dist" sgfkit
if readelf -d env/lib/python*/site-packages/sgfkit/_native*.so | grep NEEDED | grep -v 'lib[cm][.]so\|ld-linux'; then
  echo "The wheel needs these libraries beside the C library." >&2
  exit 1
fi

cp -r "$root/samples" .
line=$(grep -o "python3 -c .*" "$root/README.md")
PATH=$scratch/env/bin:$PATH bash -c "$line" | grep '^\[[0-9, ]*\]$'
tar -cJf samples.tar.xz samples
env/bin/python -c 'import sgfkit; assert len(sgfkit.info("samples.tar.xz")) == len(sgfkit.info("samples")) > 0'
