#!/usr/bin/env bash
# Checks every query against a new database that has the migrations, and writes what it learns to
# .sqlx, from which all other builds check them. With --check, fails if .sqlx is out of date.
# A command after that compiles the workspace in place of `cargo check`.
set -euo pipefail
cd "$(dirname "$0")"

if [[ ${1:---check} != --check ]]; then
  echo "usage: $0 [--check [COMMAND...]]" >&2
  exit 2
fi
compile=(cargo check --locked --workspace --all-targets)
[ $# -lt 2 ] || compile=("${@:2}")

# Debian and Homebrew keep the server's programs off the PATH.
for folder in /usr/lib/postgresql/*/bin /opt/homebrew/opt/postgresql*/bin; do
  PATH=$folder:$PATH
done
if ! command -v initdb >/dev/null; then
  echo "error: Postgres is not installed" >&2
  echo "hint: Run deploy/setup.sh postgres" >&2
  exit 1
fi

scratch=$(mktemp -d /tmp/relay-queries-XXXXXX)
as_owner=(env)
if [ "$(id -u)" -eq 0 ]; then
  # Postgres does not run as root.
  chown nobody "$scratch"
  as_owner=(runuser -u nobody --)
fi
server() { (cd "$scratch" && "${as_owner[@]}" "$(command -v "$1")" -D data "${@:2}" >/dev/null); }
trap 'server pg_ctl stop -m immediate || true; rm -r "$scratch"' EXIT
server initdb --no-sync -A trust -U relay -E UTF8 --locale=C
server pg_ctl start -l log -o "-k $scratch -c listen_addresses="

url="postgres:///postgres?host=$scratch&user=relay"
cat migrations/*.sql - <<'SQL' | psql --quiet --no-psqlrc --set ON_ERROR_STOP=1 "$url"
-- sqlx makes this table when it migrates, and some queries read it.
CREATE TABLE _sqlx_migrations (
    version        bigint PRIMARY KEY,
    description    text NOT NULL,
    installed_on   timestamptz NOT NULL DEFAULT now(),
    success        boolean NOT NULL,
    checksum       bytea NOT NULL,
    execution_time bigint NOT NULL
);
SQL

# The queries are described only while their crate compiles.
touch src/lib.rs
mkdir "$scratch/queries"
QUERY_CHECK_DATABASE_URL=$url SQLX_OFFLINE_DIR=$scratch/queries "${compile[@]}"

if [ $# -eq 0 ]; then
  rm -rf .sqlx
  cp -R "$scratch/queries" .sqlx
elif ! diff -r .sqlx "$scratch/queries"; then
  echo "error: coordinator/store/.sqlx is out of date" >&2
  echo "hint: Run make queries, and commit the result" >&2
  exit 1
fi
