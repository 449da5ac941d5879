# A tag such as v0.1.0 makes a draft release, for a maintainer to publish.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        # Linux builds in Debian 12, so that the programs run with its C library or any later one.
        include:
          - {os: ubuntu-24.04, platform: linux-x86_64, container: "rust:1.95-bookworm"}
          - {os: ubuntu-24.04-arm, platform: linux-aarch64, container: "rust:1.95-bookworm"}
          - {os: macos-15, platform: macos-aarch64, container: ""}
          - {os: macos-15-intel, platform: macos-x86_64, container: ""}
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      NAME: relay-${{ github.ref_name }}-${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - if: runner.os == 'macOS'
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: make install PREFIX="$RUNNER_TEMP/$NAME"
      - name: Check the version against the tag, and run the demo
        run: |
          deploy/setup.sh postgres python
          cd "$RUNNER_TEMP"
          diff <("$NAME/bin/relayctl" --version) <(echo "relayctl ${GITHUB_REF_NAME#v}")
          "$PWD/$NAME/bin/relayctl" demo
      - name: Make the archive
        run: |
          mkdir dist "$RUNNER_TEMP/$NAME/monaco"
          cp -R LICENSE README.md docs deploy "$RUNNER_TEMP/$NAME"
          cp coordinator/editor/node_modules/monaco-editor/{LICENSE,ThirdPartyNotices.txt} "$RUNNER_TEMP/$NAME/monaco"
          tar -czf "dist/$NAME.tar.gz" -C "$RUNNER_TEMP" "$NAME"
      - name: Make and check the Debian package
        if: runner.os == 'Linux'
        run: |
          deploy/debian/build.sh "$RUNNER_TEMP/$NAME/bin" dist
          deploy/check-install.sh deb dist/*.deb
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          path: dist

  release:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum relay* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes relay* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
