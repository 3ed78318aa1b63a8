// A scalar argument that is given in a type other than the one in which a call computes.
#include "convert.cuh"

template <class From, class To> __global__ void convert_scalar(const u8* from, u8* to) {
    if (thread_index() == 0) *(To*)to = convert<To>(*(const From*)from);
}
