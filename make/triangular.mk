# The Poisson example, which `make demo` runs after the gather, and the benchmark that includes it.
target/examples/bin/poisson target/bench/bin/triangular_csr: private LIBS = -lrocblas -lamdhip64

demo: target/examples/bin/poisson
