#!/usr/bin/env bash
# Runs a command in a network namespace that has only loopback, so that no test can reach anything else.
set -euo pipefail

# An ordinary user needs a user namespace, and keeps its capabilities only to bring loopback up.
enter=(unshare --net) drop=
if [ "$(id -u)" -ne 0 ]; then
  enter=(unshare --net --map-current-user --keep-caps) drop='setpriv --ambient-caps=-all --inh-caps=-all'
fi
if "${enter[@]}" true 2>/dev/null; then
  exec "${enter[@]}" sh -c "PATH=\$PATH:/usr/sbin:/sbin ip link set lo up && exec $drop \"\$@\"" sh "$@"
fi
echo "note: this machine gives no network namespace, so only Codex's offline configuration keeps the tests on loopback" >&2
exec "$@"
