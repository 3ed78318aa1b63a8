# `make stress [SHORT=1]`: the trials of docs/contributing/tests.md. It needs valgrind.
JOBS_OBJECT := target/tests/support/jobs.o
JOB_PROGRAMS := $(addprefix target/tests/stress/,float_modes memory thread_counts threads time) target/tests/gpu/bench_cores

$(JOB_PROGRAMS): $(JOBS_OBJECT)
$(JOB_PROGRAMS): private LIBS = $(JOBS_OBJECT) -lrocsolver -lrocblas -lamdhip64 -fopenmp

.PHONY: stress
stress: $(TEST_PROGRAMS) $(VENV)/test.installed
	SHORT=$(SHORT) $(PYTEST) capi-tests/stress/trials.py capi-tests/test_settings.py::test_thread_counts
	$(if $(SHORT),,$(PYTEST) -n0 -s capi-tests/stress/timings.py)
