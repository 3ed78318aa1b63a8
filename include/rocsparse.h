/* The name that older programs use. */
#include "rocsparse/rocsparse.h"
