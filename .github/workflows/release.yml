name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal: everything but publishing, even when it is started on a tag.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Each target is built on its own kind of machine, so that every binary is tested and the macOS
  # ones get their ad-hoc signature.
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: aarch64-pc-windows-msvc, runner: windows-11-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      CHILLMCP_REPOSITORY: ${{ github.repository }}
      CHILLMCP: dist/chillmcp${{ contains(matrix.target, 'windows') && '.exe' || '' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno install --frozen-lockfile
      - if: github.event_name == 'push'
        run: deno task release check-tag "$GITHUB_REF_NAME"
      - run: deno task compile --target "$TARGET"
      - if: runner.os == 'Linux'
        run: command -v tmux || { sudo apt-get update -qq && sudo apt-get install -y -qq tmux; }
      # These include the tests of `setup`, and on Linux those of the terminal.
      - run: deno task test:e2e
      - run: deno task release package "$CHILLMCP" "$TARGET" dist/release
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/release/

  assemble:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno install --frozen-lockfile
      - run: command -v tmux || { sudo apt-get update -qq && sudo apt-get install -y -qq tmux; }
      - run: deno task ok
      - uses: actions/download-artifact@v8
        with:
          pattern: "*-*"
          path: dist/release
          merge-multiple: true
      - run: deno task bundle && cp dist/chillmcp.js dist/release/
      - run: deno task release checksums dist/release
      - run: deno task --quiet release notes > dist/release/notes.md
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: dist/release/

  # The only job that may write runs none of the project's code or dependencies.
  publish:
    needs: assemble
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      id-token: write
      attestations: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      # Not every private repository may attest.
      - uses: actions/attest@v4
        continue-on-error: true
        timeout-minutes: 5
        with:
          subject-checksums: SHA256SUMS
      - run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file notes.md
          chillmcp* LICENSE THIRD_PARTY_NOTICES.txt SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
