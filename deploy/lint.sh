#!/usr/bin/env bash
# Static checks of deploy/. It needs shellcheck and python3, and checks the units where there is systemd.
set -euo pipefail
cd "$(dirname "$0")"

shellcheck ./*.sh debian/{build.sh,postinst,prerm,postrm}
python3 -c 'import plistlib, sys; plistlib.load(open(sys.argv[1], "rb"))' launchd/relay-coordinator.plist

if command -v systemd-analyze >/dev/null; then
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  # It wants each unit's program to be installed.
  for unit in systemd/*; do sed 's|=/usr/bin/relay[a-z-]*|=/bin/true|' "$unit" >"$work/${unit##*/}"; done
  # A misspelt setting is only a warning, and it also reports on the machine's own units.
  if grep relay- <(systemd-analyze verify "$work"/* 2>&1); then exit 1; fi
fi
