"""AMD's tests of rocBLAS, hipBLAS and rocSOLVER as judges. See docs/contributing/conformance.md."""
