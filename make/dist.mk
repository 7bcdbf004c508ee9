# make dist [VERSION=v1.2.3] [PLATFORMS="linux/amd64 windows/arm64"] writes archives, the static site and checksums to dist/.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

.PHONY: dist

# The notices quote the licences of the page's npm packages.
dist: $(MODULES)
	rm -rf dist
	go run ./internal/dev/dist -site -version "$(VERSION)" -platforms "$(PLATFORMS)"
