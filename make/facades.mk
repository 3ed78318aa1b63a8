# The facades: libamdhip64.so.5, .so.6 and .so.7, and ROCm 5's librocsparse.so.0. See src/facade/forward.c.
FACADES := $(addprefix target/facades/,librocsparse.so.0 libamdhip64.so.5 libamdhip64.so.6 libamdhip64.so.7)

# Each line is a private export and its public name. Of two lines for one name, the older release's wins.
HIP_NAMES := s/^anysparse_(_*hip.*)/& \1/p
FORWARDS_librocsparse.so.0 := /_hip/!s/^anysparse_rocm5_(.*)/& rocsparse_\1/p
FORWARDS_libamdhip64.so.5 := $(HIP_NAMES); s/^anysparse_rocm[56]_(hip.*)/& \1/p
FORWARDS_libamdhip64.so.6 := $(HIP_NAMES); s/^anysparse_rocm6_(hip.*)/& \1/p
FORWARDS_libamdhip64.so.7 := $(HIP_NAMES)

target/facades/%.h: $(LIBRARY) make/facades.mk
	@mkdir -p $(@D)
	nm -D --defined-only --format=just-symbols $< | LC_ALL=C sort | sed -nE '$(FORWARDS_$*)' \
	    | awk 'to[$$2] !~ /_rocm/ { to[$$2] = $$1 } END { for (name in to) print "FORWARD(" name ", " to[name] ")" }' | LC_ALL=C sort >$@

# An RPATH, unlike a RUNPATH, is searched before LD_LIBRARY_PATH, where another rocSPARSE may be.
$(FACADES): target/facades/%: src/facade/forward.c target/facades/%.h src/facade/hip.map
	$(CC) -shared -fPIC $(WARNINGS) $(LDFLAGS) -I. -DFORWARDS='"$@.h"' -o $@ $< $(FACADE_LIBS) $(LIBRARY) \
	    -Wl,-soname,$*,-z,defs,-z,relro,-z,now,--disable-new-dtags,-rpath,'$$ORIGIN'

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
