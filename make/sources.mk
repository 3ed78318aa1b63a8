# AMD's sources, from Debian. If Debian has dropped a package, its rule says so and leaves no folder, but does not fail.
ROCSPARSE_SOURCE := $(TOOLS)/sources/rocsparse-6.4
HIPSPARSE_SOURCE := $(TOOLS)/sources/hipsparse

$(ROCSPARSE_SOURCE):
	make/debian-source.sh $@ rocsparse 6.4 || test $$? = 3

$(HIPSPARSE_SOURCE):
	make/debian-source.sh $@ hipsparse || test $$? = 3
