# `make conformance-strict`: a sample of each of AMD's suites under ANYSPARSE_CHECK=strict. See docs/guides/test-in-ci.md.
STRICT_SAMPLE ?= 1

.PHONY: conformance-strict
conformance: conformance-strict
conformance-strict: stage
	ANYSPARSE_CHECK=strict $(AMD_SUITES) --sample $(STRICT_SAMPLE) --only '$(or $(ONLY),.*/7)'
	ANYSPARSE_CHECK=strict $(MAKE) --no-print-directory conformance-dense SAMPLE=$(STRICT_SAMPLE)
