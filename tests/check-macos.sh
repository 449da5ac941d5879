#!/usr/bin/env bash
# Type-checks the whole workspace for macOS, from Linux. Nothing is linked or run.
set -euo pipefail
cd "$(dirname "$0")/.."

target=aarch64-apple-darwin
toolchain=${RELAY_TOOLS:-$PWD/target/tools}/macos
if [ "$(uname)" != Linux ]; then
  exit 0
elif [ -x "$toolchain/bin/cargo" ]; then
  PATH=$toolchain/bin:$PATH
else
  rustup target add $target
fi

# These would compile C, which takes Apple's SDK. An override stands in for each one's build script.
overrides=()
for library in git2 mimalloc z  "$(sed -n '/^name = "ring"$/{n;s/version = "\(.*\)"/ring_core_\1_/p}' Cargo.lock | tr . _)"; do
  overrides+=(--config "target.$target.$library.rustc-link-lib=[]")
done
cargo check --locked --workspace --all-targets --target $target --target-dir "$toolchain/../../macos" "${overrides[@]}"
