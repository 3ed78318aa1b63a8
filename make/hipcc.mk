# The compiler driver with its CMake files, the programs that it builds here, and its judges.
HIPCC_CRATE := --manifest-path hipcc/Cargo.toml
HIPCC_BUILT := target/hipcc/$(RELEASE)/hipcc
HIPCC := $(STAGE)/bin/hipcc

$(HIPCC_BUILT): FORCE
	$(CARGO_RELEASE) $(HIPCC_CRATE) --target-dir target/hipcc

all stage: $(HIPCC_BUILT)

.PHONY: install-hipcc format-hipcc lint-hipcc conformance-kernels
install: install-hipcc
install-hipcc: $(HIPCC_BUILT)
	install -C -D -m 755 -t "$(ROOT)/bin" $<
	ln -sfn hipcc "$(ROOT)/bin/hipconfig"
	ln -sfn hipcc "$(ROOT)/bin/hip-c++"
	@for file in $$(cd pkgconfig && find cmake -type f); do $(INSTALL_DATA) pkgconfig/$$file "$(ROOT)/lib/$$file" || exit; done
	@for name in rocprim rocrand; do \
	    make/fill.sh pkgconfig/headers-config.cmake.in "$(ROOT)/lib/cmake/$$name/$$name-config.cmake" NAME=$$name || exit; done

format: format-hipcc
format-hipcc:
	$(CARGO) fmt $(HIPCC_CRATE)

lint: lint-hipcc
lint-hipcc:
	$(CARGO) fmt --check $(HIPCC_CRATE)
	$(CARGO) clippy --locked $(HIPCC_CRATE) --target-dir target/hipcc -- -D warnings

# --- Programs with kernels. Each is rebuilt when the driver changes.

target/examples/bin/%: examples/%.hip $(HIPCC_BUILT) | stage
	@mkdir -p $(@D)
	$(HIPCC) $(WARNINGS) -MD -o $@ $< -lrocsparse

test-files: $(patsubst examples/%.hip,target/examples/bin/%,$(wildcard examples/*.hip))

target/bench/bin/kernels_loops: private CXX = $(HIPCC)
target/bench/bin/kernels_loops: $(HIPCC_BUILT)

# The oldest CMake that has what the toolchain file needs. The venv has the newest.
$(TOOLS)/cmake-3.25.installed: | $(VENV)/bin/python
	$(VENV)/bin/python -m pip install --quiet --upgrade --target $(basename $@) 'cmake==3.25.*'
	touch $@

test-files: $(TOOLS)/cmake-3.25.installed

conformance: conformance-kernels
conformance-kernels: stage target/tests/support/test.o $(CLANG_INSTALLED) $(TOOLS)/cmake-3.25.installed $(VENV)/test.installed
	ANYSPARSE_CXX=$(abspath $(CLANGXX)) $(PYTEST) capi-tests/kernels capi-tests/runtime/test_strict.py -k kernels
