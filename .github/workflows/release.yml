name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older system, so that the executable runs on more of them.
          - { system: linux, runner: ubuntu-22.04, program: tilehop }
          - { system: windows, runner: windows-latest, program: tilehop.exe }
          - { system: macos, runner: macos-latest, program: tilehop }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 && rustup default 1.95
      - run: scripts/packages
      - run: cargo build --release --locked
      - run: target/release/${{ matrix.program }} check maps
      # An archive of our own, as an artifact would lose the executable's permissions.
      - run: |
          mkdir tilehop
          cp target/release/${{ matrix.program }} README.md LICENSE resources/notices.txt tilehop
          tar czf tilehop-${{ matrix.system }}.tar.gz tilehop
      - uses: actions/upload-artifact@v4
        with:
          name: tilehop-${{ matrix.system }}
          path: tilehop-${{ matrix.system }}.tar.gz
