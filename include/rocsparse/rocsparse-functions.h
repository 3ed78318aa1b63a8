/* AMD declares the routines in a header of this name. In anysparse, rocsparse.h declares them. */
#include "rocsparse.h"
