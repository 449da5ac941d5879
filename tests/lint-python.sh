#!/usr/bin/env bash
# Lints the manual's Python client, and checks its types against stubs made from the protocol.
set -euo pipefail
cd "$(dirname "$0")/.."
PATH=$RELAY_TOOLS/python/bin:$PATH
stubs=$(mktemp -d)
trap 'rm -rf "$stubs"' EXIT

ruff check --no-cache --line-length 120 --select E,F,B,UP,ANN docs tests/src
ruff format --no-cache --line-length 120 --check docs/*.py tests/src/*.py
python -m grpc_tools.protoc -I proto --mypy_out=quiet:"$stubs" --mypy_grpc_out=quiet:"$stubs" proto/relay/v1/*.proto
MYPYPATH=$stubs mypy --strict --cache-dir "$stubs/cache" --follow-imports silent docs/*.py
