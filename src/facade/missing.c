/* The names of rocBLAS or rocSOLVER that have nothing behind them. They exist so that a program that links them loads.
 * make/facades.mk derives the MISSING(name) lines from the list of all names. */
int anysparse_facade_lacks(const char* name);

#define MISSING(name)                                                                                                  \
    int name(void) { return anysparse_facade_lacks(#name); }

#include NAMES
