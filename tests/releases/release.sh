#!/usr/bin/env bash
# Works with the programs of a released commit, which it builds from Git unless given their folder.
#
#   tests/releases/release.sh record COMMIT [PROGRAMS]    writes that version's fixture
#   tests/releases/release.sh clients COMMIT [PROGRAMS]   runs the tests with its relayctl and
#                                                         relay-worker, and today's coordinator
#
# With `clients`, ONLY=word runs the tests with that word in their name.
set -euo pipefail

if [ $# -lt 2 ] || [[ $1 != record && $1 != clients ]]; then
  echo "usage: $0 record|clients COMMIT [PROGRAMS]" >&2
  exit 2
fi
action=$1
commit=$2
programs=${3:+$(cd "$3" && pwd)}
cd "$(dirname "$0")/../.."
target=${CARGO_TARGET_DIR:-$PWD/target}
export RELAY_TOOLS=${RELAY_TOOLS:-$target/tools}
deploy/setup.sh build postgres python loopback codex editor browser clients

if [ -z "$programs" ]; then
  source=$target/releases/$(git rev-parse "$commit^{commit}")
  mkdir -p "$source"
  git archive "$commit" | tar -x -C "$source"
  "$source/deploy/setup.sh" editor
  cargo build --locked --workspace --bins \
    --manifest-path "$source/Cargo.toml" --target-dir "$source/target"
  programs=$source/target/debug
fi

if [ "$action" = record ]; then
  version=$("$programs/relayctl" --version | cut -d ' ' -f 2)
  if [ -e "tests/releases/$version" ]; then
    echo "error: $version has a fixture already, and what was released does not change" >&2
    echo "hint: To record it again after all, delete tests/releases/$version" >&2
    exit 1
  fi
  cargo build --locked --workspace --example record_release
  RELAY_TEST_PROGRAMS=$programs \
    tests/loopback-only.sh "$target/debug/examples/record_release" "$version"
else
  clients=$(mktemp -d)
  trap 'rm -r "$clients"' EXIT
  ln -s "$programs/relayctl" "$programs/relay-worker" "$clients"
  cargo build --locked --workspace --bins --test e2e
  RELAY_TEST_PROGRAMS=$clients \
    tests/loopback-only.sh cargo test --frozen --workspace --test e2e -- "${ONLY:-}"
fi
