# `make bench [ONLY=NAME] [MATRICES=DIR] [ROWS=REGEX] [SEED=N]` runs each benches/NAME*.cpp and .py, and writes
# its tables and plot to target/bench/. Peers get the best flags for this machine.
BENCHES := $(sort $(basename $(notdir $(wildcard benches/$(ONLY)*.cpp benches/$(ONLY)*.py))))
BENCH_FLAGS := -std=c++17 -O3 -march=native -fopenmp $(WARNINGS) -MMD
MKL := -isystem $(VENV)/include -L$(VENV)/lib -l:libmkl_rt.so.3 -Wl,-rpath,$(abspath $(VENV)/lib)
BENCH_ENV = MKL_THREADING_LAYER=GNU ROWS='$(ROWS)' MATRICES=$(if $(MATRICES),target/bench/matrices)

target/bench/bin/%: benches/%.cpp $(VENV)/bench.installed | stage
	@mkdir -p $(@D)
	$(CXX) $(BENCH_FLAGS) -o $@ $< $(AGAINST_STAGE) $(MKL) $(LIBS)

.PHONY: bench-matrices
bench-matrices: $(VENV)/bench.installed
	@mkdir -p target/bench
	$(if $(MATRICES),$(VENV)/bin/python benches/support/matrices.py "$(MATRICES)" target/bench/matrices)

target/bench/%.tsv: target/bench/bin/% bench-matrices FORCE
	$(BENCH_ENV) $< >$@

# AMD's hipSPARSE comes with its tests, and needs their release's C and C++ libraries. Debian may no longer have ROCm 6's.
HIPSPARSE = $(abspath $(TOOLS))/amd/$(1)/root/usr/lib/x86_64-linux-gnu

target/bench/bin/interfaces: private LIBS = -lamdhip64 -ldl
target/bench/interfaces.tsv: target/bench/bin/interfaces FORCE
	$(AMD_SUITES) --fetch
	$(BENCH_ENV) $(call HIPSPARSE,rocm5)/ld-linux-x86-64.so.2 --library-path $(STAGE)/lib:$(call HIPSPARSE,rocm5) $< \
	    $(call HIPSPARSE,rocm5)/libhipsparse.so.0 $$(test -e $(TOOLS)/amd/rocm6/ready && echo $(call HIPSPARSE,rocm6)/libhipsparse.so.1) >$@

# AMD's CPU library comes inside another package, whose dependencies it does not need.
$(TOOLS)/aocl.installed: | $(VENV)/bin/python
	$(VENV)/bin/python -m pip install --quiet --no-deps --upgrade --target $(TOOLS)/aocl 'aoclda==5.3.*'
	touch $@

target/bench/bin/product_sliced: private LIBS = -rdynamic -ldl
target/bench/product_sliced.tsv: target/bench/bin/product_sliced $(TOOLS)/aocl.installed FORCE
	$(BENCH_ENV) $< $(TOOLS)/aocl/aoclda.libs/libaoclsparse-* >$@

bench: $(BENCHES:%=target/bench/%.tsv)
	$(if $^,,$(error there is no benchmark called $(ONLY)))
	$(VENV)/bin/python benches/support/report.py $^

# Two timings at once would spoil both.
ifneq ($(filter bench,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
