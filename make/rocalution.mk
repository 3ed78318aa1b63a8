# `make conformance-rocalution [SAMPLE=N]`: rocALUTION, unedited, built with the toolchain file of a prefix for ROCm 5.
ROCALUTION_SOURCE := $(TOOLS)/sources/rocalution-5.7
ROCALUTION := $(abspath target/rocalution)
CMAKE := $(abspath $(VENV))/bin/cmake

$(ROCALUTION_SOURCE):
	make/debian-source.sh $@ rocalution 5.7 || test $$? = 3

# What its build would otherwise download.
$(TOOLS)/cmake-packages/%.installed: | $(VENV)/test.installed
	make/debian-source.sh $(TOOLS)/sources/$* $*
	cd $(TOOLS)/sources/$* && $(CMAKE) -B out -DCMAKE_INSTALL_PREFIX=$(abspath $(@D)) -DBUILD_GMOCK=OFF >log \
	    && MAKEFLAGS= $(CMAKE) --build out --target install >>log
	touch $@

.PHONY: rocalution conformance-rocalution
rocalution: stage $(ROCALUTION_SOURCE) $(TOOLS)/cmake-packages/rocm-cmake.installed $(TOOLS)/cmake-packages/googletest.installed
	@$(MAKE) --no-print-directory -s install DESTDIR= PREFIX=$(ROCALUTION)/prefix ROCM=5
	test ! -e $(ROCALUTION_SOURCE) || { $(CMAKE) -S $(ROCALUTION_SOURCE) -B $(ROCALUTION)/build --log-level=ERROR -Wno-dev \
	    --toolchain $(ROCALUTION)/prefix/lib/cmake/anysparse/toolchain.cmake -DCMAKE_PREFIX_PATH=$(abspath $(TOOLS))/cmake-packages \
	    -DSUPPORT_HIP=ON -DBUILD_CLIENTS_TESTS=ON -DBUILD_CLIENTS_SAMPLES=OFF \
	    && MAKEFLAGS= $(CMAKE) --build $(ROCALUTION)/build --parallel $$(nproc) >$(ROCALUTION)/build.log; }

conformance: conformance-rocalution
conformance-rocalution: rocalution
	SAMPLE=$(SAMPLE) $(PYTEST) -n0 -rsP conformance/rocalution

target/bench/bin/kernels_rocalution target/bench/kernels_compiling.tsv: | rocalution
target/bench/bin/kernels_rocalution: benches/kernels_rocalution.cpp $(VENV)/bench.installed
	@mkdir -p $(@D)
	MAKEFLAGS= $(CMAKE) --install $(ROCALUTION)/build --prefix $(ROCALUTION)/prefix >/dev/null
	$(CXX) $(BENCH_FLAGS) -o $@ $< -isystem $(ROCALUTION)/prefix/include -L$(ROCALUTION)/prefix/lib \
	    -Wl,-rpath,$(ROCALUTION)/prefix/lib -lrocalution -lrocsparse
