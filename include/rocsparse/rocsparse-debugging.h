/* AMD keeps the debugging switches here. */
#include "rocsparse.h"
