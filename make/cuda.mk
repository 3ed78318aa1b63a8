# The stand-in CUDA driver and NVRTC that tests find on the loader's path, and the tests that use them.
STANDIN := target/standin
STANDIN_FLAGS := -std=c++17 -O2 -U_FORTIFY_SOURCE $(WARNINGS) -fPIC -fvisibility=hidden -pthread
STANDIN_HEADERS := $(wildcard capi-tests/standin/*.hpp)
INSTANCES := $(CURDIR)/$(STANDIN)/instances.txt

.PHONY: standin test-cuda
standin: $(addprefix $(STANDIN)/,libcuda.so.1 libnvrtc.so.13 libnvrtc.so.12 device.hpp interface.hpp)

$(STANDIN)/%.o: capi-tests/standin/%.cpp $(STANDIN_HEADERS)
	@mkdir -p $(@D)
	$(CXX) $(STANDIN_FLAGS) -c -o $@ $<

$(STANDIN)/libcuda.so.1: $(addprefix $(STANDIN)/,context.o memory.o stream.o launch.o)
	$(CXX) -shared -Wl,-soname,$(@F),-z,nodelete,-Bsymbolic -o $@ $^ -ldl

$(STANDIN)/libnvrtc.so.%: capi-tests/standin/nvrtc.cpp
	@mkdir -p $(@D)
	$(CXX) $(STANDIN_FLAGS) -DNVRTC_MAJOR=$* -shared -Wl,-soname,$(@F) -o $@ $< -ldl

$(STANDIN)/%.hpp: capi-tests/standin/%.hpp
	$(INSTALL_DATA) $< $@

test-files: standin

# Runs pytest with the arguments $(1), and then has the real NVRTC compile each kernel instance that was launched.
define pytest_and_nvrtc
	rm -f $(INSTANCES)
	STANDIN_INSTANCES=$(INSTANCES) $(PYTEST) $(1)
	$(VENV)/bin/python capi-tests/standin/compile_instances.py $(INSTANCES) sm_90
endef

test-cuda: test-files
	$(call pytest_and_nvrtc,-k cuda)

$(INSTANCES):
	$(MAKE) test-cuda

.PHONY: conformance-nvrtc time-nvrtc
conformance: conformance-nvrtc
conformance-nvrtc: $(INSTANCES) $(TOOLS)/cuda12.installed
	$(VENV)/bin/python capi-tests/standin/compile_instances.py $(if $(SAMPLE),--sample) $< $(addprefix sm_,70 75 80 86 89 100 120)

time-nvrtc: $(INSTANCES) target/examples/bin/poisson standin
	rm -f $(STANDIN)/poisson.txt
	STANDIN_INSTANCES=$(STANDIN)/poisson.txt ANYSPARSE_DEVICE=cuda LD_LIBRARY_PATH=$(STANDIN) target/examples/bin/poisson 8 >/dev/null
	$(VENV)/bin/python capi-tests/standin/time_instances.py $(STANDIN)/poisson.txt $<
