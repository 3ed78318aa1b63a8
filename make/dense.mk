# rocBLAS and rocSOLVER: what their tests and benchmarks link, and `make conformance-dense [SAMPLE=N] [ONLY=PATTERN]`.
target/tests/dense/% target/tests/gpu/bench_dense: private LIBS = -lrocblas
target/tests/triangular/refactor: private LIBS = -lrocsolver -lrocblas

# This OpenBLAS has threads of its own, and its names begin with scipy_, so it can share a process with MKL.
OPENBLAS = $(abspath $(wildcard $(VENV)/lib/python*/site-packages/scipy_openblas32/lib))

target/bench/bin/dense: private MKL := -Wl,--no-as-needed $(MKL)
target/bench/bin/dense: private LIBS = -lrocblas -ldl -L$(OPENBLAS) -Wl,-rpath,$(OPENBLAS) -lscipy_openblas
target/bench/dense.tsv: BENCH_ENV += env -u OPENBLAS_CORETYPE -u OPENBLAS_L2_SIZE OPENBLAS_THREAD_TIMEOUT=20

.PHONY: conformance-dense
conformance: conformance-dense
conformance-dense: stage $(ROCSOLVER_SOURCE)
	$(PYTHON) -m conformance.dense --prefix $(STAGE) --tools $(TOOLS) --results target/conformance/dense \
	    --matrices $(ROCSOLVER_SOURCE)/clients/sparsedata \
	    $(if $(SAMPLE),--sample $(SAMPLE)) $(if $(ONLY),--only '$(ONLY)') $(if $(RECORD),--record)
