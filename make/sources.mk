# AMD's sources, from Debian. If Debian has dropped a package, its rule says so and leaves no folder, but does not fail.
ROCSPARSE_SOURCE := $(TOOLS)/sources/rocsparse-6.4
ROCSOLVER_SOURCE := $(TOOLS)/sources/rocsolver-6.4
# The newest hipSPARSE that is no newer than the prefix's release.
HIPSPARSE_SOURCE := $(TOOLS)/sources/hipsparse-rocm$(ROCM)

$(ROCSPARSE_SOURCE) $(ROCSOLVER_SOURCE):
	make/debian-source.sh $@ $(subst -, ,$(@F)) || test $$? = 3

$(TOOLS)/sources/hipsparse-rocm%:
	make/debian-source.sh $@ hipsparse '[5-$*]' || test $$? = 3
