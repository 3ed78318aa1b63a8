# The Python package. The tests and the benchmark import it from $(PACKAGE), where pip installs its wheel.
PACKAGE := target/python
PACKAGE_SOURCES := pyproject.toml $(wildcard python/*.* python/src/*.rs python/anysparse/*.*)
EXTENSION_MANIFEST := --manifest-path python/Cargo.toml

$(PACKAGE)/anysparse/__init__.py: $(LIBRARY) $(PACKAGE_SOURCES) $(VENV)/package.installed
	rm -rf $(PACKAGE)
	CARGO=$(CARGO) $(VENV)/bin/python -m pip install --quiet --no-build-isolation --target $(PACKAGE) .

.PHONY: package conformance-tensor format-extension lint-extension
package: $(PACKAGE)/anysparse/__init__.py

test-files target/bench/tensor.tsv: package
target/bench/tensor.tsv: export PYTHONPATH = $(PACKAGE)

conformance: conformance-tensor
conformance-tensor: package stage $(TORCH_INSTALLED) $(VENV)/test.installed $(VENV)/jax.installed
	$(TORCH_PYTHON) -m pytest -o addopts= -q -p no:cacheprovider python/conformance/test_torch.py
	$(PYTEST) -n0 python/conformance/test_jax.py python/conformance/test_header.py

format: format-extension
format-extension:
	$(CARGO) fmt $(EXTENSION_MANIFEST)

lint: lint-extension
lint-extension:
	$(CARGO) fmt $(EXTENSION_MANIFEST) --check
	PYO3_NO_PYTHON=1 PYO3_BUILD_EXTENSION_MODULE=1 \
	    $(CARGO) clippy $(EXTENSION_MANIFEST) --release --locked --target-dir target/extension -- -D warnings
