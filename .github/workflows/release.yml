# On a tag: tests everything, builds the programs and the wheels, and puts them into a draft of a release.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  debian:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container:
      image: debian:12
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined # for the test in an empty root
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: checks, runner: ubuntu-24.04, command: .ci/run }
          - { name: programs, runner: ubuntu-24.04, command: ./build.sh dist test }
          - { name: wheels-x86_64, runner: ubuntu-24.04, command: ./build.sh wheel 3.10 3.11 3.12 3.13 }
          - { name: wheels-aarch64, runner: ubuntu-24.04-arm, command: ./build.sh wheel 3.10 3.11 3.12 3.13 }
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: ${{ matrix.command }}
      - if: matrix.name != 'checks'
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: build/dist/sgfkit-*
          if-no-files-found: error

  windows:
    needs: debian
    runs-on: windows-2022
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: programs
      - name: Count a game, and repair a folder in place
        shell: pwsh
        run: |
          Expand-Archive sgfkit-*-windows-x86_64.zip unpacked
          Set-Location unpacked/sgfkit-*
          if (-not (./sgfkit score 'samples\games\9x9-*.sgf' | Select-String -SimpleMatch W+24.5)) { exit 1 }
          ./sgfkit fix --in-place samples\tournament

  macos:
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - run: brew install cli11 eigen fmt libarchive nlohmann-json pkgconf pugixml simdjson tbb utf8proc xxhash
      - name: Build
        run: |
          cmake -B build -DCMAKE_PREFIX_PATH="$(brew --prefix libarchive)" -DCMAKE_INSTALL_PREFIX="$PWD/sgfkit-macos-arm64"
          cmake --build build --parallel
          cmake --install build
      - name: Count a game, and read an archive
        run: |
          build/sgfkit score samples/games/9x9-marked.sgf | grep W+24.5
          zip -q -r games.zip samples/tournament
          build/sgfkit info --csv games.zip | grep KataGo
      - run: tar -czf sgfkit-macos-arm64-homebrew.tar.gz sgfkit-macos-arm64
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: sgfkit-macos-arm64-homebrew.tar.gz

  release:
    if: github.ref_type == 'tag'
    needs: [debian, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum sgfkit-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes sgfkit-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
