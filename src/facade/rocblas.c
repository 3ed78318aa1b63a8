/* The part of each librocblas that tells librocsparse.so.1 which release its program is of. */
void anysparse_facade_loaded(unsigned char soname);

__attribute__((constructor)) static void announce(void) { anysparse_facade_loaded(SONAME); }
