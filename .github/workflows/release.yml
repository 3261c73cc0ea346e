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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older system, so that the executable runs on more of them.
          - { system: linux, runner: ubuntu-22.04, program: tilehop, players: linux web }
          - { system: windows, runner: windows-latest, program: tilehop.exe, players: windows }
          - { system: macos, runner: macos-latest, program: tilehop, players: macos }
    runs-on: ${{ matrix.runner }}
    env:
      # So that no one has to install Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 && rustup default 1.95
      - run: scripts/packages
      - run: cargo build --release --locked
      - run: target/release/${{ matrix.program }} check maps
      - run: |
          scripts/players --into built/players ${{ matrix.players }}
          mkdir built/${{ matrix.system }}
          cp target/release/${{ matrix.program }} built/${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: built-${{ matrix.system }}
          path: built

  bundle:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: built-*
          merge-multiple: true
          path: built
      - run: scripts/packages zip unzip
      - run: scripts/bundle built release
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: release/downloads
      - uses: actions/upload-pages-artifact@v3
        with:
          path: release/site

  publish:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.zip
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
