# Watches each game on Chromium 69, which Qt WebEngine 5.12 holds. docs/reference/browsers.md has the rest.

OLD_ENGINE := $(CURDIR)/.tools/television

.PHONY: test-television

$(OLD_ENGINE)/bin/python:
	@conda=$$(command -v micromamba || command -v mamba || command -v conda) || \
	{ echo "Chromium 69 comes from conda-forge. Install micromamba, mamba or conda, and run make again." >&2; exit 1; }; \
	"$$conda" create --yes --quiet --prefix "$(OLD_ENGINE)" --override-channels --channel conda-forge pyqtwebengine=5.12

test-television: binary $(MODULES) $(OLD_ENGINE)/bin/python
	@scripts/need chromium fonts iproute2 xvfb
	cd web && $(TESTED) SOBREMESA_OLD_PYTHON="$(OLD_ENGINE)/bin/python" ../scripts/offline \
		xvfb-run --auto-servernum --server-args="-screen 0 1920x1080x24" \
		node --test --test-concurrency=1 --test-reporter=spec tests/television/watch.js tests/television/site.js
