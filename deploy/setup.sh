#!/usr/bin/env bash
# Installs what this machine lacks for the named needs. It says what it will install and, on a terminal, asks first.
#
#   deploy/setup.sh NEED...    build, postgres, python, loopback, codex, old-codex, claude, containers, editor, browser,
#                              clients, pooler, lint, macos
set -euo pipefail

CODEX_VERSION=0.177.3
# The oldest that a worker accepts, and one that it refuses.
OLD_CODEXES="codex-oldest=0.162.1 codex-too-old=0.160.1"
CLAUDE_VERSION=2.1.358
# Only conda-forge has the standard library for macOS in a form that needs no rustup.
CONDA_RUST_VERSION=1.96.0
BUF_VERSION=1.76.0
PLAYWRIGHT_VERSION=1.64.1
AXE_VERSION=4.14.1
# The pages have a copy, so that a build needs no npm. `make lint` compares the two.
IDIOMORPH_VERSION=0.8.0
TYPESCRIPT_VERSION=5.9.3
PYTHON_PACKAGES="aiosmtpd==1.4.6 grpcio==1.86.1 grpcio-tools==1.86.0 mypy==2.5.0 mypy-protobuf==5.1.0 ruff==0.17.8 types-grpcio==1.85.0.20261028"

root=$(cd "$(dirname "$0")/.." && pwd)
tools=${RELAY_TOOLS:-$root/target/tools}
PATH=$PATH:/usr/sbin:/sbin
packages=() npm_packages=() rust_components=() editors=() python_packages=() conda_packages=() old_codexes=() macos_packages=()

has() { command -v "$1" >/dev/null; }

fail() {
  printf 'error: %s\nhint: %s\n' "$1" "$2" >&2
  exit 1
}

manager=none
for candidate in apt-get dnf brew; do
  if has $candidate; then manager=$candidate && break; fi
done

# want APT DNF BREW: one package, as each manager names it.
want() {
  local name
  case $manager in dnf) name=$2 ;; brew) name=$3 ;; *) name=$1 ;; esac
  case " ${packages[*]:-} " in *" $name "*) ;; *) packages+=("$name") ;; esac
}

want_from_npm() {
  grep -qs "\"version\": \"$2\"" "$tools/node_modules/$1/package.json" && return
  has npm || want npm npm node
  npm_packages+=("$1@$2")
}

# Looks where the coordinator does.
has_postgres() {
  local initdb
  for initdb in "${RELAY_POSTGRES_BIN:-/nonexistent}/initdb" "$(pg_config --bindir 2>/dev/null || true)/initdb" \
    /usr/lib/postgresql/*/bin/initdb /usr/pgsql-*/bin/initdb /{opt/homebrew,usr/local}/opt/postgresql*/bin/initdb; do
    [ -x "$initdb" ] && return
  done
  has initdb
}

for need in "$@"; do
  case $need in
  build)
    has cargo || fail "Rust is not installed" "Install Rust 1.95 or newer from https://rustup.rs, then run this again"
    has cc || want build-essential gcc gcc
    has git || want git git git
    ;;
  postgres) has_postgres || want postgresql postgresql-server postgresql@17 ;;
  pooler) has pgbouncer || [ -x /usr/sbin/pgbouncer ] || want pgbouncer pgbouncer pgbouncer ;;
python) [ -x /usr/bin/python3 ] || want python3 python3 python3 ;;
  loopback)
    if [ "$(uname)" = Linux ]; then
      has ip || want iproute2 iproute iproute2
      has unshare || want util-linux util-linux util-linux
    fi
    ;;
  codex) [ -n "${CODEX_BIN:-}" ] || want_from_npm @openai/codex $CODEX_VERSION ;;
  old-codex)
    for old in $OLD_CODEXES; do
      grep -qs "\"version\": \"${old#*=}\"" "$tools/${old%=*}/node_modules/@openai/codex/package.json" && continue
      has npm || want npm npm node
      old_codexes+=("$old")
    done
    ;;
  claude)
    [ -n "${CLAUDE_BIN:-}" ] || want_from_npm @anthropic-ai/claude-code $CLAUDE_VERSION
    [ "$(uname)" != Linux ] || has bwrap || want bubblewrap bubblewrap bubblewrap
    ;;
  containers)
    if [ "$(uname)" = Linux ]; then
      has podman || want podman podman podman
      has runc || want runc runc runc
    fi
    ;;
  macos)
    if [ "$(uname)" = Linux ] && [ ! -x "$tools/macos/bin/cargo" ] && has micromamba; then
      macos_packages+=("rust=$CONDA_RUST_VERSION" "rust-std-aarch64-apple-darwin=$CONDA_RUST_VERSION")
    fi
    ;;
  editor)
    if [ ! "$root/coordinator/editor/node_modules/.package-lock.json" -nt "$root/coordinator/editor/package-lock.json" ]; then
      has npm || want npm npm node
      editors+=(monaco-editor)
    fi
    ;;
  browser)
    has "${CHROMIUM_BIN:-chromium}" || has chromium-browser || { want chromium chromium chromium && want fonts-dejavu-core dejavu-sans-fonts chromium; }
    has "${FIREFOX_BIN:-firefox}" || has firefox-esr || want firefox-esr firefox firefox
    has nginx || want nginx-light nginx nginx
    want_from_npm playwright-core $PLAYWRIGHT_VERSION
    want_from_npm axe-core $AXE_VERSION
    ;;
  clients)
    if [ "$(cat "$tools/python/installed" 2>/dev/null)" != "$PYTHON_PACKAGES" ]; then
      python3 -c 'import ensurepip' 2>/dev/null || want python3-venv python3 python3
      read -r -a python_packages <<<"$PYTHON_PACKAGES"
    fi
    # Debian and Fedora have no grpcurl. Without one, its test says that it was left out.
    if ! has grpcurl && [ ! -x "$tools/grpcurl/bin/grpcurl" ]; then
      if has micromamba; then conda_packages+=(grpcurl); elif [ $manager = brew ]; then want grpcurl grpcurl grpcurl; fi
    fi
    ;;
  lint)
    cargo fmt --version >/dev/null 2>&1 || rust_components+=(rustfmt)
    cargo clippy --version >/dev/null 2>&1 || rust_components+=(clippy)
    has shellcheck || want shellcheck ShellCheck shellcheck
    want_from_npm @bufbuild/buf $BUF_VERSION
    want_from_npm typescript $TYPESCRIPT_VERSION
    want_from_npm idiomorph $IDIOMORPH_VERSION
    ;;
  *) fail "there is no need named $need" "Choose from: build, postgres, python, loopback, codex, old-codex, claude, containers, editor, browser, clients, pooler, lint, macos" ;;
  esac
done

[ $((${#packages[@]} + ${#npm_packages[@]} + ${#rust_components[@]} + ${#editors[@]} + ${#python_packages[@]} + ${#conda_packages[@]} + ${#old_codexes[@]} + ${#macos_packages[@]})) -gt 0 ] || exit 0
if [ ${#packages[@]} -gt 0 ] && [ $manager = none ]; then
  fail "this machine lacks ${packages[*]}, and has no apt-get, dnf or brew" "Install the like with your package manager, then run this again"
fi

echo "Relay needs to install:"
[ ${#packages[@]} -eq 0 ] || echo "  with $manager, for the whole system: ${packages[*]}"
[ ${#npm_packages[@]} -eq 0 ] || echo "  with npm, into $tools: ${npm_packages[*]}"
[ ${#old_codexes[@]} -eq 0 ] || echo "  with npm, into $tools: ${old_codexes[*]}"
[ ${#macos_packages[@]} -eq 0 ] || echo "  with micromamba, from conda-forge into $tools: ${macos_packages[*]}"
[ ${#editors[@]} -eq 0 ] || echo "  with npm, into coordinator/editor: ${editors[*]}"
[ ${#python_packages[@]} -eq 0 ] || echo "  with pip, into $tools: ${python_packages[*]}"
[ ${#conda_packages[@]} -eq 0 ] || echo "  with micromamba, from conda-forge into $tools: ${conda_packages[*]}"
[ ${#rust_components[@]} -eq 0 ] || echo "  with rustup: ${rust_components[*]}"
if [ -t 0 ]; then
  read -r -p "Go ahead? [y/N] " answer || answer=
  case $answer in [yY]*) ;; *) fail "nothing was installed" "Install those yourself, or run this again and answer y" ;; esac
fi

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    fail "installing ${packages[*]} takes root, and there is no sudo" "Have an administrator run: $manager install ${packages[*]}"
  fi
}

if [ ${#packages[@]} -gt 0 ]; then
  case $manager in
  apt-get)
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
    ;;
  dnf) as_root dnf install -y "${packages[@]}" ;;
  brew) brew install "${packages[@]}" ;;
  esac
fi
if [ ${#npm_packages[@]} -gt 0 ]; then
  mkdir -p "$tools"
  npm install --prefix "$tools" --save-exact --no-audit --no-fund "${npm_packages[@]}"
fi
if [ ${#python_packages[@]} -gt 0 ]; then
  python3 -m venv --clear "$tools/python"
  "$tools/python/bin/pip" install --quiet --disable-pip-version-check "${python_packages[@]}"
  echo "$PYTHON_PACKAGES" >"$tools/python/installed"
fi
[ ${#conda_packages[@]} -eq 0 ] || micromamba create --yes --quiet --prefix "$tools/grpcurl" --channel conda-forge "${conda_packages[@]}"
for old in ${old_codexes[@]+"${old_codexes[@]}"}; do
  mkdir -p "$tools/${old%=*}"
  npm install --prefix "$tools/${old%=*}" --save-exact --no-audit --no-fund "@openai/codex@${old#*=}"
done
[ ${#macos_packages[@]} -eq 0 ] || micromamba create --yes --quiet --prefix "$tools/macos" --channel conda-forge "${macos_packages[@]}"
[ ${#editors[@]} -eq 0 ] || npm ci --prefix "$root/coordinator/editor" --ignore-scripts --no-audit --no-fund
[ ${#rust_components[@]} -eq 0 ] || rustup component add "${rust_components[@]}"
