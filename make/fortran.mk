# The Fortran modules. See docs/guides/fortran.md. Only `make conformance-fortran` needs gfortran.

# The comment that heads each interface of the releases that the prefix does not present.
OTHER_RELEASES = $(if $(filter 5,$(ROCM)),ROCm 6 and later,ROCm 5 only)

.PHONY: install-fortran conformance-fortran
install: install-fortran
conformance: conformance-fortran

install-fortran: include/rocsparse/rocsparse.f90.in
	sed '/! $(OTHER_RELEASES)$$/,/^$$/d' $< | make/fill.sh /dev/stdin "$(ROOT)/include/rocsparse/rocsparse.f90"

conformance-fortran: stage $(ROCSPARSE_SOURCE) $(HIPSPARSE_SOURCE) $(VENV)/test.installed
	SAMPLE=$(SAMPLE) ROCSPARSE_SOURCE=$(ROCSPARSE_SOURCE) HIPSPARSE_SOURCE=$(HIPSPARSE_SOURCE) \
	    $(PYTEST) -rsfE capi-tests/with_gfortran.py conformance/fortran
