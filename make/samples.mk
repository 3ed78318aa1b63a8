# `make conformance-samples [SAMPLE=N]`: AMD's C and C++ samples, and hipSPARSE, built against the installed files.
.PHONY: conformance-samples
conformance: conformance-samples
conformance-samples: stage $(ROCSPARSE_SOURCE) $(VENV)/test.installed
	SAMPLE=$(SAMPLE) ROCSPARSE_SOURCE=$(ROCSPARSE_SOURCE) $(PYTEST) -rs conformance/samples
