# `make dist`: the installed tree with stripped libraries, as a tarball that works wherever it is unpacked.
DIST := anysparse-$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-linux-$(shell uname -m)

.PHONY: dist
dist: stage
	rm -rf target/dist
	@$(MAKE) --no-print-directory -s install DESTDIR= PREFIX=target/dist/$(DIST)
	find target/dist/$(DIST)/lib -maxdepth 1 -type f -name '*.so*' -exec strip {} +
	tar -C target/dist --owner=0 --group=0 -czf target/dist/$(DIST).tar.gz $(DIST)

test-files: dist

# The other ways to take anysparse, and the portable code as another processor's compiler sees it.
OTHER_PROCESSOR := aarch64-unknown-linux-gnu

.PHONY: conformance-packages conformance-aarch64
conformance: conformance-packages conformance-aarch64

conformance-packages: $(LIBRARY) $(VENV)/test.installed
	$(PYTEST) capi-tests/from_packages.py

conformance-aarch64:
	if rustup target add $(OTHER_PROCESSOR); then $(CARGO) clippy --locked --target $(OTHER_PROCESSOR) -- -D warnings; \
	else echo "NOT CHECKED for aarch64, whose target cannot be installed; make test still runs the portable path"; fi
