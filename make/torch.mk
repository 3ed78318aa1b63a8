# A CPU PyTorch with NumPy and pytest, as a judge and as a peer in benchmarks. It needs micromamba.
TORCH := $(TOOLS)/torch
TORCH_PYTHON := $(TORCH)/bin/python
TORCH_INSTALLED := $(TORCH).installed

$(TORCH_INSTALLED):
	micromamba create --quiet --yes --prefix $(abspath $(TORCH)) --override-channels --channel conda-forge \
	    python=3.13 'pytorch-cpu=2.14.*' numpy pytest
	touch $@

# A Python benchmark finds the library in target/stage, and its method with `from support import timing`.
PYTHON_BENCH_TABLES := $(patsubst benches/%.py,target/bench/%.tsv,$(wildcard benches/*.py))

$(PYTHON_BENCH_TABLES): target/bench/%.tsv: benches/%.py $(TORCH_INSTALLED) stage bench-matrices FORCE
	$(RUN_BENCH) $(TORCH_PYTHON) $< >$@
