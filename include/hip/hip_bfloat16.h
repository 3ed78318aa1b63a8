/* HIP's older bfloat16 type. `data` is the upper half of a float's bits. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_bfloat16.h>)
#pragma GCC system_header
#include_next <hip/hip_bfloat16.h>
#elif !defined(HIP_HIP_BFLOAT16_H)
#define HIP_HIP_BFLOAT16_H

#include <stdint.h>

#include "../anysparse/float16.h"

#ifdef __cplusplus
struct hip_bfloat16 : anysparse::plain_bfloat16<hip_bfloat16> {
    enum truncate_t { truncate };

    using plain_bfloat16::plain_bfloat16;
    using plain_bfloat16::operator=;
    hip_bfloat16() = default;
    hip_bfloat16(float value, truncate_t) : plain_bfloat16(double(value), anysparse::rounding::toward_zero) {}

    static hip_bfloat16 round_to_bfloat16(float value) { return value; }
    static hip_bfloat16 round_to_bfloat16(float value, truncate_t) { return {value, truncate}; }
};
#else
typedef struct {
    uint16_t data;
} hip_bfloat16;
#endif

#endif
