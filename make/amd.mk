# AMD's test programs judge the staged tree: `make conformance-amd [SAMPLE=N] [ONLY=PATTERN] [JOBS=N] [RECORD=1]`, and
# `make conformance-standin` with the same options. See docs/contributing/conformance.md.
AMD_SUITES = $(PYTHON) -m conformance.amd --prefix $(STAGE) --tools $(TOOLS) --results target/conformance/amd \
    $(if $(ONLY),--only '$(ONLY)') $(if $(JOBS),--jobs $(JOBS)) $(if $(RECORD),--record)
STANDIN_SAMPLE ?= 4

.PHONY: conformance-amd conformance-standin coverage lint-coverage
conformance: conformance-amd conformance-standin

conformance-amd: stage
	$(AMD_SUITES) $(if $(SAMPLE),--sample $(SAMPLE))

conformance-standin: stage standin
	$(AMD_SUITES) --standin target/standin --sample $(STANDIN_SAMPLE)

coverage:
	$(PYTHON) -m conformance.amd.coverage >target/coverage.md
	mv target/coverage.md docs/reference/

lint: lint-coverage

lint-coverage:
	@$(PYTHON) -m conformance.amd.coverage | diff -u docs/reference/coverage.md - \
	    || { echo "docs/reference/coverage.md is stale: run make coverage"; exit 1; }
