/* AMD keeps the routines here. */
#include "rocsparse.h"
