# The files that make a prefix present one release of ROCm to the programs that are built against it.

# Each release's version, and those of its rocSPARSE, rocBLAS and rocSOLVER.
# These are what src/objects/release.rs reports at run time.
VERSIONS_5 := 5.7.0 2.5.4 3.1.0 3.23.0
VERSIONS_6 := 6.4.0 3.4.0 4.4.0 3.28.0
VERSIONS_7 := 7.2.0 4.2.0 5.2.0 3.32.0
# The default prefix also meets CMake's requests for ROCm 6, whose interface it contains.
OLDER_7 := $(VERSIONS_6)

ifeq ($(VERSIONS_$(ROCM)),)
$(error ROCM is '$(ROCM)', and must be 5, 6 or 7)
endif

versions = VERSION=$(word $(1),$(VERSIONS_$(ROCM))) OLDER=$(word $(1),$(OLDER_$(ROCM)))
HIP_SETTINGS = $(call versions,1)
ROCSPARSE_SETTINGS = $(call versions,2)
ROCBLAS_SONAME = librocblas.so.$(basename $(basename $(word 3,$(VERSIONS_$(ROCM)))))

# --- What `-lrocsparse` means. For ROCm 7 it is the library. Otherwise it is a linker script that brings the facade too.

LINK_INPUTS_5 := anysparse/librocsparse-rocm5.so
LINK_INPUTS_6 := anysparse/rocm6.o librocsparse.so.1 libamdhip64.so.6
LINK_FILES := target/facades/librocsparse-rocm5.so target/facades/rocm6.o

# librocsparse.so.0 defines only the calls that differ, but a linker must see them all. Only a linker reads this stub.
target/facades/librocsparse-rocm5.so: $(LIBRARY) target/facades/librocsparse.so.0
	nm -D --defined-only --format=just-symbols $^ | sed -nE 's/^\w+$$/void &(void) {}/p' | sort -u \
	    | $(CC) -shared -fPIC -nostdlib -s -o $@ -xc - -Wl,-soname,librocsparse.so.0

target/facades/rocm6.o: src/facade/needs_hip.c
	@mkdir -p $(@D)
	$(CC) -c -fPIC $(WARNINGS) -o $@ $<

all: $(LINK_FILES)

install: install-release install-dense

.PHONY: install-release install-dense install-hipsparse
install-release: $(LINK_FILES)
	make/fill.sh include/hip/hip_version.h.in "$(ROOT)/include/hip/hip_version.h" $(HIP_SETTINGS)
	make/fill.sh include/rocm-core/rocm_version.h.in "$(ROOT)/include/rocm-core/rocm_version.h" $(HIP_SETTINGS)
	make/fill.sh include/rocsparse/rocsparse-version.h.in "$(ROOT)/include/rocsparse/rocsparse-version.h" $(ROCSPARSE_SETTINGS)
	echo @VERSION@ | make/fill.sh /dev/stdin "$(ROOT)/.info/version" $(HIP_SETTINGS)
	make/fill.sh pkgconfig/hip.pc.in "$(ROOT)/lib/pkgconfig/hip.pc" $(HIP_SETTINGS)
	make/fill.sh pkgconfig/hip-config.cmake.in "$(ROOT)/lib/cmake/hip/hip-config.cmake" $(HIP_SETTINGS)
	make/fill.sh pkgconfig/config-version.cmake.in "$(ROOT)/lib/cmake/hip/hip-config-version.cmake" $(HIP_SETTINGS)
	make/describe.sh "$(ROOT)" rocsparse $(ROCSPARSE_SETTINGS) REQUIRES= TARGETS= \
	    SONAME=librocsparse.so.$(if $(filter 5,$(ROCM)),0,1) LINKED=librocsparse.so$(if $(LINK_INPUTS_$(ROCM)),,.1)
	ln -sfn libamdhip64.so.$(ROCM) "$(ROOT)/lib/libamdhip64.so"
ifdef LINK_INPUTS_$(ROCM)
	$(INSTALL_DATA) -t "$(ROOT)/lib/anysparse" $^
	echo 'INPUT($(LINK_INPUTS_$(ROCM)))' | make/fill.sh /dev/stdin "$(ROOT)/lib/librocsparse.so"
else
	ln -sfn librocsparse.so.1 "$(ROOT)/lib/librocsparse.so"
endif

install-dense:
	make/fill.sh include/rocblas/rocblas-version.h.in "$(ROOT)/include/rocblas/rocblas-version.h" $(call versions,3)
	make/fill.sh include/rocsolver/rocsolver-version.h.in "$(ROOT)/include/rocsolver/rocsolver-version.h" $(call versions,4)
	make/describe.sh "$(ROOT)" rocblas $(call versions,3) REQUIRES= TARGETS= SONAME=$(ROCBLAS_SONAME) LINKED=$(ROCBLAS_SONAME)
	make/describe.sh "$(ROOT)" rocsolver $(call versions,4) REQUIRES=rocblas TARGETS=roc::rocblas \
	    SONAME=librocsolver.so.0 LINKED=librocsolver.so.0
	ln -sfn $(ROCBLAS_SONAME) "$(ROOT)/lib/librocblas.so"
	ln -sfn librocsolver.so.0 "$(ROOT)/lib/librocsolver.so"

install-hipsparse: install $(HIPSPARSE_SOURCE)
	CXX='$(CXX)' make/hipsparse.sh "$(HIPSPARSE_SOURCE)" "$(ROOT)"
