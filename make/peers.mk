# The figures of docs/peers.md.

.PHONY: bench-peers

bench-peers: binary $(MODULES)
	@scripts/need chromium iproute2 >&2
	@cd web && SOBREMESA_BIN="$(CURDIR)/bin/sobremesa" ../scripts/offline node tests/peers/bench.js
