# From one release to the next. docs/compatibility.md has the rest.

# The commit of the release before this one.
EARLIER := da9ffd9
EARLIER_BINARY := bin/sobremesa-$(EARLIER)

.PHONY: long-upgrade fixtures earlier-page

$(EARLIER_BINARY):
	source=$$(mktemp -d) && trap 'rm -rf "$$source"' EXIT && \
	git archive -o "$$source/source.tar" $(EARLIER) && cd "$$source" && tar -xf source.tar && \
	go build -buildvcs=false -o "$(CURDIR)/$@" ./cmd/sobremesa

long-upgrade: binary $(MODULES) $(EARLIER_BINARY)
	@scripts/need chromium postgresql
	cd web && $(TESTED) SOBREMESA_EARLIER="$(CURDIR)/$(EARLIER_BINARY)" go run ../internal/dev/harness/withpostgres \
		node --test --test-reporter=spec tests/upgrade/run.js

fixtures: site $(MODULES)
	@test -n "$(RELEASE)" || { echo "Name the release, as in: make fixtures RELEASE=v3" >&2; exit 1; }
	@scripts/need chromium postgresql
	go test -tags full ./internal/dev/compat -count 1 -run Releases -release $(RELEASE)
	cd web && $(TESTED) RELEASE=$(RELEASE) node --test --test-reporter=spec tests/upgrade/write.js
	cd web && $(TESTED) node --test --test-reporter=spec tests/releases.test.js

earlier-page:
	git archive -9 -o web/earlier.zip $(EARLIER):web/dist assets
