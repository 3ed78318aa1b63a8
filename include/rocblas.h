/* The name that older programs use. */
#include "rocblas/rocblas.h"
