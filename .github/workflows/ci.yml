name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    env:
      CHILLMCP_REPOSITORY: ${{ github.repository }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - if: runner.os == 'Linux'
        run: command -v tmux || { sudo apt-get update -qq && sudo apt-get install -y -qq tmux; }
      - run: deno install --frozen-lockfile
      - run: deno task ok
      # The tests of the installed command skip Windows.
      - if: runner.os == 'Windows'
        run: deno task install && & "$HOME/.deno/bin/chillmcp.cmd" --version
      - run: deno task compile
      - run: deno task test:e2e
        env:
          CHILLMCP: dist/chillmcp${{ runner.os == 'Windows' && '.exe' || '' }}
      - if: runner.os == 'Linux'
        run: deno task test:browser
        env:
          CHROMIUM: /usr/bin/google-chrome
