/* AMD keeps the routines here. Ours are all in one header. */
#include "rocsparse.h"
