SHELL := bash
.SHELLFLAGS := -eo pipefail -c
.PHONY: demo site package test test-native test-node test-browser test-consumers lint lint-native lint-wasm lint-js lint-python packs measure bench data fuzz

# The public corpora, for `packs`, `measure` and `bench`.
DATA ?= ../shared/data
PORT ?= 8080

WITH := . scripts/toolchain.sh &&
PYTHON_CODE := lab/scripts benches/peers.py
NODE_TEST := node --test --test-reporter=spec
WASM_CLIPPY := cargo clippy --locked --package opinio --lib --target wasm32-unknown-unknown --no-default-features --features

# Builds the site and serves it.
demo: site
	node scripts/serve.mjs www/dist $(PORT)

site: package
	node www/build.mjs

# Rebuilds the parts of pkg/ whose sources have changed, with whatever tools that takes.
package: node_modules/.package-lock.json
	scripts/build.sh

test: test-native test-node test-browser

test-native:
	$(WITH) need_rust && need_libreoffice && cargo test --locked --workspace

# Some of these compare the wasm with native programs.
test-node: package
	$(WITH) need_rust && cargo test --locked --workspace --no-run --quiet && $(NODE_TEST) tests/node/*.test.mjs

test-browser: site
	$(WITH) need_browser chromium && need_browser firefox && $(NODE_TEST) --test-concurrency=1 tests/{browser,site}/*.test.mjs

# Slower: installs the packed package into a project, and runs that in each runtime and bundler.
test-consumers: package
	$(WITH) need_browser chromium && need_browser firefox && $(NODE_TEST) tests/consumers/consumers.test.mjs

lint: lint-native lint-wasm lint-js lint-python

lint-native:
	$(WITH) need_rust && cargo fmt --all --check && cargo clippy --locked --workspace --all-targets -- -D warnings
	cp Cargo.lock .fuzz/
	$(WITH) need_rust && cd .fuzz && cargo fmt --check && cargo clippy --target-dir ../target -- -D warnings

lint-wasm:
	$(WITH) need_rust && for features in wasm wasm,analyze wasm,html wasm,train,table; do $(WASM_CLIPPY) $$features -- -D warnings; done
	$(WITH) need_rust && cargo clippy --locked --package opinio-cli --target wasm32-unknown-unknown -- -D warnings

lint-js: node_modules/.package-lock.json
	npx biome check --error-on-warnings
	for project in . pkg www; do npx tsc --project $$project --noEmit; done

lint-python:
	$(WITH) need_python linters && ruff format --check $(PYTHON_CODE) && ruff check $(PYTHON_CODE) && mypy $(PYTHON_CODE)

# Rebuilds pkg/packs from the corpora.
packs: data
	$(WITH) need_rust && need_python models && cargo run --locked --release --package opinio-lab --example lab -- packs --data "$(DATA)"

# Checks the packs' accuracy against their floors.
measure: data
	$(WITH) need_rust && cargo lab measure --data "$(DATA)"

# Times the product beside its peers. PARTS chooses among those of benches/run.mjs.
bench: data package benches/node_modules/.package-lock.json
	DATA="$(DATA)" node benches/run.mjs $(PARTS)

data:
	@test -d "$(DATA)/bench" || { echo "There are no corpora in $(DATA). Name their folder: make $(MAKECMDGOALS) DATA=DIR" >&2; exit 1; }

benches/node_modules/.package-lock.json: benches/package-lock.json
	npm ci --no-audit --no-fund --ignore-scripts --prefix benches

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --ignore-scripts

# Fuzzes each parser for FUZZ_SECONDS, starting from the project's own small files.
FUZZ_SECONDS ?= 600
FUZZ_TARGETS := text html pack catalog digest lexicon table
fuzz: $(addprefix fuzz-,$(FUZZ_TARGETS))

fuzz-%:
	cp Cargo.lock .fuzz/
	$(WITH) need_rust && need_cargo_fuzz && cargo fuzz run --fuzz-dir .fuzz --sanitizer none $* \
	  $$(.fuzz/seed.sh $*) -- -max_total_time=$(FUZZ_SECONDS) -timeout=20 -rss_limit_mb=2048
