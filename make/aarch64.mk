# `make test-aarch64` cross-builds the library and the C tests in a copy of the sources, and runs them under qemu-user.
# `make count-aarch64` counts the instructions of some calls there. Both need Debian's g++-aarch64-linux-gnu and qemu-user.
AARCH64 := aarch64-unknown-linux-gnu
AARCH64_TREE := target/aarch64
AARCH64_SOURCES := Cargo.toml Cargo.lock Makefile build.rs $(wildcard LICENSE-*) aarch64 build capi-tests hipcc include kernels make pkgconfig src
AARCH64_MAKE = $(MAKE) -C $(AARCH64_TREE) CC=aarch64-linux-gnu-gcc CXX=aarch64-linux-gnu-g++ RUST_TARGET=$(AARCH64) \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
QEMU_ENV := QEMU_LD_PREFIX=/usr/aarch64-linux-gnu

.PHONY: aarch64-target aarch64-tree test-aarch64 count-aarch64 conformance-aarch64
aarch64-target:
	rustup target add $(AARCH64)

aarch64-tree: aarch64-target
	mkdir -p $(AARCH64_TREE) && cd $(AARCH64_TREE) && rm -rf $(AARCH64_SOURCES)
	cp -a $(AARCH64_SOURCES) $(AARCH64_TREE)/

test-aarch64: aarch64-tree $(VENV)/test.installed
	+$(AARCH64_MAKE) $$($(VENV)/bin/python capi-tests/under_qemu.py | sed 's|^|target/tests/|')
	$(QEMU_ENV) $(PYTEST) capi-tests/under_qemu.py

target/tests/aarch64/calls: aarch64/calls.cpp | stage
	@mkdir -p $(@D)
	$(CXX) $(TEST_FLAGS) -o $@ $< $(AGAINST_STAGE) -lrocblas

test-files: target/tests/aarch64/calls

count-aarch64: aarch64-tree
	+$(AARCH64_MAKE) target/tests/aarch64/calls
	$(QEMU_ENV) aarch64/count.sh $(AARCH64_TREE)/target/tests/aarch64/calls

# A sample only lints for that processor, since the cross-build alone takes minutes.
conformance: conformance-aarch64
conformance-aarch64: $(if $(SAMPLE),,test-aarch64)
	if rustup target add $(AARCH64); then $(CARGO) clippy --locked --target $(AARCH64) -- -D warnings; \
	else echo "NOT CHECKED for aarch64, whose target cannot be installed; make test still runs the portable path"; fi
