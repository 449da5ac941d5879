#!/usr/bin/env bash
# Installs Relay into a temporary folder, and runs the demo there, away from the checkout.
#
#   deploy/check-install.sh deb FILE
#   deploy/check-install.sh cargo [ARGUMENT]...    the last commit; the arguments are for `cargo install`
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
programs=(relay-coordinator relay-worker relayctl)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

case ${1:-}:$# in
deb:2) dpkg-deb -x "$2" "$work" ;;
cargo:*) cargo install --locked --git "file://$root" --root "$work/usr" "${@:2}" "${programs[@]}" ;;
*) echo "usage: $0 deb FILE | cargo [ARGUMENT]..." >&2 && exit 2 ;;
esac

cd "$work"
# The demo would take a missing program from PATH.
for program in "${programs[@]}"; do "usr/bin/$program" --version; done
"$work/usr/bin/relayctl" demo
