# make test installs what the tests need and runs every check.

LINT := go tool -modfile=tools/go.mod golangci-lint
MODULES := web/node_modules/.package-lock.json
# scripts/need puts there what the system cannot supply.
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: test needs lint binary test-go test-page page pictures page-is-current
.PHONY: long long-kill long-cluster long-simulation fuzz

test: needs page-is-current lint test-go test-page test-site

needs:
	@scripts/need gcc git tmux node chromium fonts poppler postgresql iproute2 pebble namespaces

$(MODULES): web/package-lock.json
	@scripts/need node
	cd web && npm ci --no-audit --no-fund

# The built page is committed, so that Go alone runs the product.
page: $(MODULES)
	cd web && node build.js

# The pictures in docs/img.
pictures: page
	@scripts/need chromium fonts
	cd web && node screenshots.js

page-is-current: $(MODULES)
	@before=$$(cksum web/dist/index.html web/dist/assets/*) && (cd web && node build.js) && \
	test "$$before" = "$$(cksum web/dist/index.html web/dist/assets/*)" || \
	{ echo "web/dist was out of date. It is rebuilt now: commit it." >&2; exit 1; }

lint: $(MODULES)
	$(LINT) run --build-tags full ./...
	GOOS=js GOARCH=wasm go vet -trimpath . ./internal/browser ./internal/browser/indexeddb
	cd web && npx biome ci . && npx tsc && node targets/check.js
	cd web && npx biome ci --config-path=biome.json ../bench/peers/*.js ../examples/*/*.*js ../internal/browser/site/*.js

# Built first, so that the tests which build it too find it in the cache.
binary:
	go build -o bin/sobremesa ./cmd/sobremesa

# The tag adds the tests that need more than Go.
test-go: binary $(MODULES)
	go test -race -tags full ./...

test-page: site $(MODULES)
	cd web && $(TESTED) node --test --test-concurrency=3 --test-reporter=spec tests/*.test.js

# The long runs behind docs/reliability.md.
long: long-kill long-cluster long-simulation long-upgrade fuzz

long-kill:
	go test ./internal/dev/harness/kill -count 1 -v -timeout 1h -run Killing -kills 200

# The pause holds games to some 55,000 moves. A stall grows with their length, so a quicker server would seem worse.
long-cluster: needs
	go test ./internal/dev/harness/kill -count 1 -v -timeout 1h -tags full -run Faults -kills 100 -lease 5s -pause 4ms

long-simulation:
	go test ./internal/table -count 1 -timeout 1h -run Simulation -seeds 10000

# Each Fuzz function runs for FUZZTIME. FUZZ chooses among them by a regular expression.
FUZZTIME ?= 1m
FUZZ ?= .
fuzz:
	scripts/fuzz '$(FUZZTIME)' '$(FUZZ)'

include make/bench.mk
include make/dist.mk
include make/site.mk
include make/peers.mk
include make/television.mk
include make/upgrade.mk
