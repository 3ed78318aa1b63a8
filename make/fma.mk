# The fused multiply-add: its IR file, and what its tests need.

target/spirv-fma.ll: build/spirv_fma_ir.py
	@mkdir -p $(@D)
	$(PYTHON) $< >$@

.PHONY: install-fma lint-fma conformance-fma
install: install-fma
install-fma: target/spirv-fma.ll
	$(INSTALL_DATA) -t "$(ROOT)/lib/anysparse" $<

FMA_ORACLE := target/fma-oracle/$(RELEASE)/libfma_oracle.a
FMA_ORACLE_CRATE := --manifest-path capi-tests/fma/oracle/Cargo.toml
FMA_PROGRAMS := $(filter target/tests/fma/%,$(TEST_PROGRAMS))

$(FMA_ORACLE): $(wildcard capi-tests/fma/oracle/*)
	$(CARGO_RELEASE) $(FMA_ORACLE_CRATE) --target-dir target/fma-oracle
	touch $@

$(FMA_PROGRAMS): $(FMA_ORACLE)
$(FMA_PROGRAMS): private LIBS = $(FMA_ORACLE) -Wl,--gc-sections,--strip-debug

# CUDA 12's NVRTC reaches the GPUs that need the half fallback. It stays out of the venv, where the library would find it.
$(TOOLS)/cuda12.installed: requirements/cuda12.txt | $(VENV)/bin/python
	$(VENV)/bin/python -m pip install --quiet --upgrade --target $(basename $@) --requirement $<
	touch $@

test-files: $(TOOLS)/cuda12.installed

lint: lint-fma
lint-fma:
	$(CARGO) fmt --check $(FMA_ORACLE_CRATE)
	$(CARGO) clippy --locked $(FMA_ORACLE_CRATE) --target-dir target/fma-oracle -- -D warnings

conformance: conformance-fma
conformance-fma: target/tests/fma/overloads $(CLANG_INSTALLED) $(VENV)/test.installed
	$(LLVM_ENV) $(PYTEST) capi-tests/fma/with_clang.py

# It passes vectors that are wider than some processors have, between inlined functions.
target/bench/bin/fma_loops: private BENCH_FLAGS += -Wno-psabi
