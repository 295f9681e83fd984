#!/usr/bin/env bash
# Tests the programs in BUILD/dist. "./build.sh dist test" builds them and the native tests, and then calls this.
#
#   tests/dist/run.sh BUILD
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(realpath "$1")
dist=$build/dist
scratch=$(mktemp -d)
export LC_ALL=C.UTF-8 WINEDEBUG=-all WINEPREFIX=$dist/work/wine
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT

# starter SYSTEM COMMAND… makes $scratch/SYSTEM/sgfkit, which runs the command.
starter() {
  mkdir "$scratch/$1"
  printf '#!/bin/sh\nexec %s "$@"\n' "$(printf "'%s' " "${@:2}")" >"$scratch/$1/sgfkit"
  chmod +x "$scratch/$1/sgfkit"
}
starter native "$build/sgfkit"
starter linux-x86_64 "$dist/linux-x86_64/sgfkit"
starter linux-aarch64 qemu-aarch64 "$dist/linux-aarch64/sgfkit"
starter windows-x86_64 wine "$dist/windows-x86_64/sgfkit.exe"
mkdir -p "$WINEPREFIX"
wineserver --persistent # or each start takes seconds
wineboot --init >/dev/null 2>&1

echo "In an empty root"
mkdir "$scratch/empty"
cp "$dist/linux-x86_64/sgfkit" "$root/samples/games/9x9-marked.sgf" "$scratch/empty"
(cd "$root/tests" && zip -q -r "$scratch/empty/cases.zip" cases)
in_empty_root() { env -i "$(command -v unshare)" --map-root-user --root "$scratch/empty" /sgfkit "$@"; }
in_empty_root score -q 9x9-marked.sgf | grep W+24.5
diff <(in_empty_root info -q --json cases.zip 2>&1) <(cd "$scratch/empty" && "$build/sgfkit" info -q --json cases.zip 2>&1)

echo "The same output on every system"
mkdir "$scratch/inputs"
cd "$scratch/inputs"
cp -r "$root/samples" "$root/tests/cases" .
cp cases/utf8-bom.sgf 'cases/碁 é.sgf'
zip -q -r cases.zip cases
7z a cases.7z cases >/dev/null
for suffix in gz bz2 xz zst; do tar -caf "cases.tar.$suffix" cases; done
while read -ra job; do
  "$scratch/native/sgfkit" "${job[@]}" -q >../native/out 2>&1 || (($? == 1))
  [[ -s ../native/out ]]
  for system in linux-x86_64 linux-aarch64 windows-x86_64; do
    "$scratch/$system/sgfkit" "${job[@]}" -q </dev/null >"../$system/out" 2>&1 || (($? == 1))
    diff ../native/out "../$system/out"
  done
done <<JOBS
check --json --suggest cases samples
info --csv $(echo cases.*)
score --json --all cases samples
fix cases --join -
stats --by player samples
standings samples/tournament
ratings samples
dedupe --json cases samples
JOBS

echo "Under cmd, a file that is redirected is known for an input"
cp "$dist/windows-x86_64/sgfkit.exe" cases/snapback.sgf .
{ wine cmd /c 'sgfkit report - --out snapback.sgf --overwrite < snapback.sgf' 2>&1 || true; } | grep 'it is an input'
cmp snapback.sgf cases/snapback.sgf

echo "The libraries' tests, built for Windows"
"$root/tools/dist/configure.sh" "$build" windows-x86_64 -DSGFKIT_TESTS=ON -DSGFKIT_TRAINING=OFF
cmake --build "$dist/work/windows-x86_64/build" --parallel "$(nproc)" --target sgfkit-tests >/dev/null
wine "$dist/work/windows-x86_64/build/tests/dist/sgfkit-tests.exe" --gtest_brief=1

echo "The commands' tests, on the program for Linux and on that for Windows"
suites=$(sed -n 's/^TEST_F(\(\w*\),.*/\1/p' "$root"/tests/tools/*.cpp | sort -u | paste -s -d '|')
run_tests() { ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --timeout 300 -R "^($suites)[.]" "$@"; }
SGFKIT_PROGRAM_FOLDER=$dist/linux-x86_64 run_tests
SGFKIT_PROGRAM_FOLDER=$scratch/windows-x86_64 run_tests \
  -E "^($(grep -v '^#\|^$' "$root/tests/dist/only_on_unix.txt" | paste -s -d '|'))$"
