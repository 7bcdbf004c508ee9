# make site [SITE=DIR] [SITE_FLAGS=...] writes the static site. docs/site.md has the rest.

SITE ?= bin/site
TESTED = SOBREMESA_BIN="$(CURDIR)/bin/sobremesa" SOBREMESA_SITE="$(abspath $(SITE))"

.PHONY: site site-licences test-site bench-site

site: binary
	bin/sobremesa site --out "$(SITE)" $(SITE_FLAGS)

# A published site owes these to its font and its libraries.
site-licences: $(MODULES)
	go run ./internal/dev/dist -licences -version "$(VERSION)" -out "$(SITE)"

# The games' own browser tests again, with the site in the server's place.
test-site: site $(MODULES)
	cd web && $(TESTED) SOBREMESA_ON=site node --test --test-concurrency=3 --test-reporter=spec \
		tests/snakes.test.js tests/loteria.test.js tests/chouette.test.js tests/climb.test.js

bench-site: site $(MODULES)
	@scripts/need chromium >&2
	@cd web && $(TESTED) node site-bench.js
