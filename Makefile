# Builds, installs and tests anysparse. Each optional part adds its own rules from make/*.mk.
PREFIX ?= /opt/anysparse
CARGO ?= cargo
PYTHON ?= python3

# RUST_TARGET names another processor to build for.
CARGO_RELEASE = $(CARGO) build --release --locked $(RUST_TARGET:%=--target %)
RELEASE := $(RUST_TARGET:%=%/)release
LIBRARY := target/$(RELEASE)/librocsparse.so
# An installed tree that the tests, examples and benchmarks build against, as a user's program would.
STAGE := target/stage
# Python tools and downloads.
TOOLS := target/tools
VENV := $(TOOLS)/venv

WARNINGS := -Wall -Wextra -Werror
# A program two folders below target/ finds the staged library wherever the checkout is.
AGAINST_STAGE = -I$(STAGE)/include -L$(STAGE)/lib -lrocsparse -Wl,-rpath,'$$ORIGIN/../../stage/lib'

.PHONY: all library install stage demo test lint format headers conformance bench clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: library

library: $(LIBRARY)

$(LIBRARY): FORCE
	$(CARGO_RELEASE)

# --- Installing. `install-NAME` adds a part's files under $(ROOT). `-C` leaves an unchanged file's date alone.

ROOT = $(DESTDIR)$(PREFIX)
INSTALL_DATA = install -C -D -m 644

# The release that the prefix presents: 5, 6 or 7. Adding hipSPARSE to a prefix keeps its release.
ROCM := $(if $(filter install-hipsparse,$(MAKECMDGOALS)),$(basename $(basename $(file <$(ROOT)/.info/version))))
ROCM := $(or $(ROCM),7)

install: install-core

.PHONY: install-core
install-core: $(LIBRARY)
	install -C -D -m 755 $(LIBRARY) "$(ROOT)/lib/librocsparse.so.1"
	@for file in $$(find include ! -type d ! -name '*.in'); do $(INSTALL_DATA) $$file "$(ROOT)/$$file" || exit; done
	$(INSTALL_DATA) -t "$(ROOT)/lib/pkgconfig" pkgconfig/*.pc
	$(INSTALL_DATA) -t "$(ROOT)/share/doc/anysparse" LICENSE-MIT LICENSE-APACHE

stage: $(LIBRARY)
	@$(MAKE) --no-print-directory -s install DESTDIR= PREFIX=$(STAGE) ROCM=7

# --- Python tools. `$(VENV)/NAME.installed` stands for the packages in requirements/NAME.txt.

$(VENV)/bin/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/%.installed: requirements/%.txt | $(VENV)/bin/python
	flock $(VENV) $(VENV)/bin/python -m pip install --quiet --requirement $<
	touch $@

# --- Examples

EXAMPLES := $(patsubst examples/%.c,target/examples/bin/%,$(wildcard examples/*.c))

target/examples/bin/%: examples/%.c | stage
	@mkdir -p $(@D)
	$(CC) -std=c99 -O2 $(WARNINGS) -MMD -o $@ $< $(AGAINST_STAGE) $(LIBS) -lm

demo: target/examples/bin/gather
	@for example in $^; do echo; $$example || exit; done

# --- Tests. Every capi-tests/GROUP/NAME.cpp is a program, which capi-tests/test_programs.py runs on each back end.

TEST_SOURCES := $(filter-out capi-tests/support/% capi-tests/fixtures/% capi-tests/standin/%,$(wildcard capi-tests/*/*.cpp))
TEST_PROGRAMS := $(TEST_SOURCES:capi-tests/%.cpp=target/tests/%)
TEST_FLAGS := -std=c++17 -O1 -ffp-contract=off $(WARNINGS) -pthread -MMD -Icapi-tests
PYTEST := $(VENV)/bin/python -m pytest

target/tests/support/%.o: capi-tests/support/%.cpp | stage
	@mkdir -p $(@D)
	$(CXX) $(TEST_FLAGS) -I$(STAGE)/include -c -o $@ $<

target/tests/%: capi-tests/%.cpp target/tests/support/test.o | stage
	@mkdir -p $(@D)
	$(CXX) $(TEST_FLAGS) -o $@ $< target/tests/support/test.o $(AGAINST_STAGE) $(LIBS) -ldl

# What the tests need built. Other parts add to it.
.PHONY: test-files
test-files: $(TEST_PROGRAMS) $(EXAMPLES) $(VENV)/test.installed

.PHONY: test-rust test-installed
test: test-rust test-installed

test-rust:
	$(CARGO) test --locked

test-installed: test-files
	$(call pytest_and_nvrtc)

# Other parts add their judges, as `conformance: conformance-NAME`.
conformance:

# --- Generated headers and lint

# The build script writes the headers into folder $(1). The `touch` makes it run again.
with_headers = touch build/headers.rs && ANYSPARSE_HEADERS=$(CURDIR)/$(1) $(CARGO) $(2) --locked --features headers

headers:
	$(call with_headers,include,check)

C_SOURCES = $$(find . -path ./target -prune -o -regextype egrep -regex '.*\.(c|cpp|hpp|hip|cu|cuh)' -type f -print) \
    $(filter-out %/abi.h,$(wildcard include/anysparse/kernel/*.h)) include/hip/hip_cooperative_groups.h

format: $(VENV)/lint.installed
	$(CARGO) fmt
	$(VENV)/bin/ruff format --quiet
	$(VENV)/bin/clang-format -i $(C_SOURCES)

lint: lint-rust lint-python lint-c

.PHONY: lint-rust lint-python lint-c
lint-rust:
	$(CARGO) fmt --check
	rm -rf target/headers
	$(call with_headers,target/headers,clippy) --all-targets -- -D warnings
	@cd target/headers && for file in $$(find . -type f); do \
	    diff -u ../../include/$$file $$file || { echo "include/$$file is stale: run make headers"; exit 1; }; done

lint-python: $(VENV)/lint.installed $(VENV)/test.installed
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy

# All C and C++ is compiled with warnings as errors, so building it is its lint.
lint-c: test-files $(VENV)/lint.installed
	$(VENV)/bin/clang-format --dry-run --Werror $(C_SOURCES)

clean:
	rm -rf target

# These come first, since other parts name what they fetch as prerequisites.
FETCHERS := make/clang.mk make/sources.mk make/torch.mk
include $(FETCHERS) $(filter-out $(FETCHERS),$(sort $(wildcard make/*.mk)))
-include $(wildcard target/tests/*/*.d target/examples/bin/*.d target/bench/bin/*.d)
