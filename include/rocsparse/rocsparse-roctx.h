/* AMD declares the roctx switches in a header of this name. In anysparse, rocsparse.h declares them. */
#include "rocsparse.h"
