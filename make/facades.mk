# The facades: HIP, rocBLAS, rocSOLVER, and ROCm 5's rocSPARSE. See src/facade/forward.c.
# rocBLAS is .so.0 up to ROCm 5.5, .so.3 in the rest of ROCm 5, .so.4 in ROCm 6 and .so.5 in ROCm 7.
ROCBLAS_FACADES := $(addprefix target/facades/librocblas.so.,0 3 4 5)
FACADES := $(ROCBLAS_FACADES) \
    $(addprefix target/facades/,librocsparse.so.0 libamdhip64.so.5 libamdhip64.so.6 libamdhip64.so.7 librocsolver.so.0)

# Each line is a private export and its public name. Of two lines for one name, the older release's wins.
HIP_NAMES := s/^anysparse_(_*hip.*)/& \1/p
FORWARDS_librocsparse.so.0 := /_hip/!s/^anysparse_rocm5_(.*)/& rocsparse_\1/p
FORWARDS_libamdhip64.so.5 := $(HIP_NAMES); s/^anysparse_rocm[56]_(hip.*)/& \1/p
FORWARDS_libamdhip64.so.6 := $(HIP_NAMES); s/^anysparse_rocm6_(hip.*)/& \1/p
FORWARDS_libamdhip64.so.7 := $(HIP_NAMES)
FORWARDS_librocblas := s/^anysparse_(rocblas_.*)/& \1/p
FORWARDS_librocsolver := s/^anysparse_(rocsolver_.*)/& \1/p

target/facades/%.h: $(LIBRARY) make/facades.mk
	@mkdir -p $(@D)
	nm -D --defined-only --format=just-symbols $< | LC_ALL=C sort | sed -nE '$(or $(FORWARDS_$*),$(FORWARDS_$(basename $(basename $*))))' \
	    | awk 'to[$$2] !~ /_rocm/ { to[$$2] = $$1 } END { for (name in to) print "FORWARD(" name ", " to[name] ")" }' | LC_ALL=C sort >$@

# An RPATH, unlike a RUNPATH, is searched before LD_LIBRARY_PATH, where another rocSPARSE may be.
$(FACADES): target/facades/%: src/facade/forward.c target/facades/%.h src/facade/hip.map
	$(CC) -shared -fPIC $(WARNINGS) $(LDFLAGS) -I. -DFORWARDS='"$@.h"' -o $@ $< $(FACADE_LIBS) $(LIBRARY) \
	    -Wl,-soname,$*,-z,defs,-z,relro,-z,now,--disable-new-dtags,-rpath,'$$ORIGIN'

# The names of rocBLAS or rocSOLVER that the library lacks. bash expands the braces in the list.
target/facades/%-missing.o: src/facade/missing.c src/facade/%.names $(LIBRARY)
	@mkdir -p $(@D)
	nm -D --defined-only --format=just-symbols $(LIBRARY) | sed -n 's/^anysparse_//p' >$@.present
	sed -n "s/^roc/printf '%s\\\\n' &/p" src/facade/$*.names | bash | grep -vxFf $@.present | sed 's/.*/MISSING(&)/' >$@.h
	$(CC) -c -fPIC -Os $(WARNINGS) -I. -DNAMES='"$@.h"' -o $@ $<

$(ROCBLAS_FACADES): private FACADE_LIBS = \
    -DSONAME=$(subst .,,$(suffix $@)) src/facade/rocblas.c target/facades/rocblas-missing.o
$(ROCBLAS_FACADES): src/facade/rocblas.c target/facades/rocblas-missing.o
target/facades/librocsolver.so.0: private FACADE_LIBS = target/facades/rocsolver-missing.o
target/facades/librocsolver.so.0: target/facades/rocsolver-missing.o

target/facades/libamdhip64.so.7: private FACADE_LIBS = -Wl,--version-script=src/facade/hip.map
target/facades/libamdhip64.so.6: private FACADE_LIBS = -Wl,--version-script=src/facade/hip.map src/facade/rocm6.c
target/facades/libamdhip64.so.6: src/facade/rocm6.c
# The loader looks symbols up breadth first. Where a program reaches rocSPARSE through hipSPARSE, this library's needs
# come first, so it must put ROCm 5's calls ahead of the later releases'.
target/facades/libamdhip64.so.5: private FACADE_LIBS = \
    -Wl,--version-script=src/facade/hip.map,--no-as-needed target/facades/librocsparse.so.0
target/facades/libamdhip64.so.5: target/facades/librocsparse.so.0

all: $(FACADES)

install: install-facades

.PHONY: install-facades
install-facades: $(FACADES)
	install -C -D -m 755 -t "$(ROOT)/lib" $^
