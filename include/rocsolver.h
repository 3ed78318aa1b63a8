/* The name that older programs use. */
#include "rocsolver/rocsolver.h"
