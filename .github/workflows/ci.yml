# The library with plain CMake on each system's own compiler, and the site. `.ci/run` has the tests of everything else.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  library:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest] # GCC, Apple's Clang and MSVC
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: cmake -S . -B build -DDAMPKIT_BUILD_TESTS=ON -DDAMPKIT_BUILD_CLI=OFF
      - run: cmake --build build --config Release --parallel 3
      - run: ctest --test-dir build --build-config Release --parallel 3 --output-on-failure --no-tests=error

  site:
    runs-on: ubuntu-latest
    container: debian:12 # the make targets install its packages
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2 # with which make installs MkDocs
        with:
          init-shell: none
      - run: make docs
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  publish:
    if: github.event_name == 'push'
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
