# `make gpu-bundle`: a folder whose run.sh tests and times the library on an NVIDIA machine with no Rust or network.
# Every test program that runs through the stand-in is in it, and so is every gpu/bench_*.cpp.
BUNDLE := target/gpu-bundle
GPU_BENCHES := $(patsubst gpu/%.cpp,target/tests/gpu/%,$(wildcard gpu/*.cpp))
# These also run under compute-sanitizer.
SANITIZED := dense/vectors dense/matrices vector/gather vector/doti vector/update product/typed product/sliced triangular/csrsv tensor/results fma/arrays vector/gthr \
    convert/sort convert/blocks spgemm/results triangular/factorise triangular/blocks banded/solvers
FRAMEWORKS := torch jax cupy

target/tests/gpu/%: gpu/%.cpp target/tests/support/test.o | stage
	@mkdir -p $(@D)
	$(CXX) $(TEST_FLAGS) -fopenmp -o $@ $< target/tests/support/test.o $(AGAINST_STAGE) $(LIBS) -ldl

target/tests/gpu/bench_poisson: private LIBS = -lrocblas -lamdhip64

.PHONY: gpu-bundle
gpu-bundle: $(TEST_PROGRAMS) $(GPU_BENCHES) package $(VENV)/test.installed
	rm -rf $(BUNDLE) && mkdir -p $(BUNDLE)/stage
	cp -a $(STAGE)/lib $(BUNDLE)/stage/
	cp gpu/run.sh gpu/*.py python/tests/cases.py $(FRAMEWORKS:%=python/conformance/test_%.py) $(BUNDLE)/
	cp -a $(PACKAGE)/anysparse $(BUNDLE)/
	@for program in $(TEST_PROGRAMS) $(GPU_BENCHES); do install -D -s $$program $(BUNDLE)/$${program#target/} || exit; done
	strip $(BUNDLE)/stage/lib/librocsparse.so.1 $$(find $(BUNDLE)/anysparse -name '*.so*')
	$(VENV)/bin/python capi-tests/test_programs.py cuda-forward >$(BUNDLE)/programs.txt
	printf '%s\n' $(SANITIZED) >$(BUNDLE)/sanitized.txt
	printf 'python/%s\n' $(FRAMEWORKS) >$(BUNDLE)/frameworks.txt

test-files: gpu-bundle
