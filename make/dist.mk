# `make dist [ROCM=N]`: the installed tree with stripped libraries, as a tarball that works wherever it is unpacked.
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
DIST := anysparse-$(VERSION)$(addprefix -rocm,$(filter-out 7,$(ROCM)))-linux-$(shell uname -m)
DIST_FOLDER := target/dist

.PHONY: dist
dist: stage
	rm -rf "$(DIST_FOLDER)"/anysparse-*
	@$(MAKE) --no-print-directory -s install DESTDIR= PREFIX="$(DIST_FOLDER)/$(DIST)"
	find "$(DIST_FOLDER)/$(DIST)/lib" -maxdepth 1 -type f -name '*.so*' ! -name librocsparse.so -exec strip {} +
	strip "$(DIST_FOLDER)/$(DIST)/bin/hipcc"
	tar -C "$(DIST_FOLDER)" --owner=0 --group=0 -czf "$(DIST_FOLDER)/$(DIST).tar.gz" $(DIST)

test-files: dist

# The other ways to take anysparse.
.PHONY: conformance-packages
conformance: conformance-packages

# A sample leaves out the two builds that start from nothing, which take minutes.
conformance-packages: $(LIBRARY) $(VENV)/test.installed
	$(PYTEST) capi-tests/from_packages.py $(if $(SAMPLE),-k wheel_from_a_file)
