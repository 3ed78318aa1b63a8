/* The part of libamdhip64.so.6 that tells librocsparse.so.1 that its program is of ROCm 6. */
void anysparse_rocm6_loaded(void);

__attribute__((constructor)) static void announce(void) { anysparse_rocm6_loaded(); }
