/* The name that older programs use. */
#include "rocrand/rocrand.hpp"
