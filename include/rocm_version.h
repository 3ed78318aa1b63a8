/* The name that the header had before ROCm 5.5. */
#include "rocm-core/rocm_version.h"
