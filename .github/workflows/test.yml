name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # The runner's own Chrome, since Ubuntu's Chromium is a snap.
      CHROMIUM_BIN: google-chrome
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - name: Allow the user namespaces that the sandbox needs
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  # The other end-to-end tests use GNU programs, namespaces or Podman.
  macos:
    runs-on: macos-15
    timeout-minutes: 90
    env:
      CHROMIUM_BIN: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: make demo
      - run: cargo test --locked --workspace --lib --bins
      - run: 'make test ONLY="conformance:: claude:: slots:: approvals:: sandbox::"'
