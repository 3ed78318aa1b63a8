# The MPI example's tests. They need Open MPI's mpicc and mpirun.
.PHONY: conformance-mpi
conformance: conformance-mpi
conformance-mpi: stage standin $(VENV)/test.installed
	$(PYTEST) -n0 capi-tests/with_mpi.py
