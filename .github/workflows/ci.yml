name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      POPCADE_REQUIRE_E2E: '1'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - name: Install a display, and let Electron's sandbox run
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb xdotool openbox x11-xkb-utils frozen-bubble-data \
            p7zip-full desktop-file-utils shared-mime-info xdg-utils libglib2.0-bin appstream
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: npm run check
        if: runner.os == 'Linux'
      - run: npm test
      - name: Install and play the .deb
        run: sudo --preserve-env=POPCADE_REQUIRE_E2E env "PATH=$PATH" npm run test:package
        if: runner.os == 'Linux'

  installers:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      # PowerShell would swallow the `--`.
      - run: npm run dist -- --files-url "https://raw.githubusercontent.com/$GITHUB_REPOSITORY/$GITHUB_SHA"
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: popcade-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.AppImage
            dist/*.tar.gz
            dist/*.exe
            dist/*.dmg
