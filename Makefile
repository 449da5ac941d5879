TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
# Pinned npm tools, which deploy/setup.sh installs.
export RELAY_TOOLS := $(TARGET)/tools
PREFIX ?= $(HOME)/.cargo

# A test spends a part of its time waiting.
export RUST_TEST_THREADS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) \* 3 / 2)

SEED ?= 1
HANDOFFS ?= 5000
MINUTES ?= 180
SECONDS_EACH ?= 60

.PHONY: demo test chaos fuzz evaluate bench queries lint install deb smoke-native

demo:
	@deploy/setup.sh build postgres python editor
	cargo build --locked --workspace
	@"$(TARGET)/debug/relayctl" demo

# `make test ONLY=word` runs the tests with that word in their name.
test:
	@deploy/setup.sh build postgres python loopback codex old-codex claude containers editor browser clients pooler
	cargo build --locked --workspace --all-targets
	tests/loopback-only.sh cargo test --frozen --workspace --all-targets --no-fail-fast -- $(ONLY)

# Real processes under random kills, freezes and cut links. It stops by itself.
chaos:
	@deploy/setup.sh build postgres loopback codex claude
	cargo build --locked --release --workspace --bins --example chaos
	tests/loopback-only.sh "$(TARGET)/release/examples/chaos" $(SEED) $(HANDOFFS) $(MINUTES)

# Seeded mutations of real input, for each parser that is Relay's own.
fuzz:
	@deploy/setup.sh build postgres loopback codex claude
	cargo build --locked --workspace --all-targets
	tests/loopback-only.sh "$(TARGET)/debug/examples/fuzz" $(SEED) $(SECONDS_EACH)

# Every scenario of cover, three times. Each run's result is a JSON file.
evaluate:
	@deploy/setup.sh build postgres loopback
	cargo build --locked --workspace --all-targets
	tests/loopback-only.sh "$(TARGET)/debug/examples/evaluate" "$(TARGET)/evaluation"

# A release build beside its baselines. `make bench ONLY=word` runs those with that word in their name.
bench:
	@deploy/setup.sh build postgres loopback codex claude
	cargo build --locked --release --workspace --bins --example bench
	tests/loopback-only.sh "$(TARGET)/release/examples/bench" $(ONLY)

# After a change to a query or a migration.
queries:
	@deploy/setup.sh build postgres
	coordinator/store/prepare-queries.sh

lint:
	@deploy/setup.sh build postgres lint clients macos
	cargo fmt --all --check
	coordinator/store/prepare-queries.sh --check cargo clippy --locked --workspace --all-targets -- -D warnings
	tests/check-macos.sh
	"$(RELAY_TOOLS)/node_modules/.bin/buf" lint proto
	"$(RELAY_TOOLS)/node_modules/.bin/tsc" --noEmit --allowJs --checkJs --strict --target es2023 --module es2022 --moduleResolution bundler coordinator/src/web/assets/*.js
	cmp "$(RELAY_TOOLS)/node_modules/idiomorph/dist/idiomorph.min.js" coordinator/src/web/assets/vendor/idiomorph.min.js
	shellcheck tests/*.sh tests/releases/*.sh coordinator/store/*.sh .ci/run
	tests/lint-python.sh
	deploy/lint.sh

install:
	@deploy/setup.sh build editor
	cargo build --locked --workspace --release
	install -d "$(PREFIX)/bin"
	install "$(TARGET)/release/relay-coordinator" "$(TARGET)/release/relay-worker" "$(TARGET)/release/relayctl" "$(PREFIX)/bin"
	for program in relayctl relay-worker relay-coordinator; do "$(PREFIX)/bin/$$program" man "$(PREFIX)/share/man/man1"; done

deb:
	@deploy/setup.sh build editor
	cargo build --locked --workspace --release
	deploy/debian/build.sh "$(TARGET)/release" "$(TARGET)"

# Calls a real model on three signed-in Codex profiles: make smoke-native A=DIR B=DIR C=DIR
smoke-native:
	@test -n "$(A)" -a -n "$(B)" -a -n "$(C)" || { \
	  echo "Name three signed-in Codex profiles that you may use: make smoke-native A=DIR B=DIR C=DIR"; \
	  echo "It calls a real model on each, and uses some of their quota."; exit 2; }
	@deploy/setup.sh build postgres
	cargo build --locked --workspace --all-targets
	@"$(TARGET)/debug/examples/smoke_native" $(A) $(B) $(C)
