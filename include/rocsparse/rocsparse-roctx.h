/* AMD keeps the roctx switches here. */
#include "rocsparse.h"
