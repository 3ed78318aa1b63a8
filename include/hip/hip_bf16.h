/* HIP's newer bfloat16 type, which is modelled on CUDA's, with its conversions and arithmetic. In C, only the struct
 * that holds the raw bits is available. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_bf16.h>)
#pragma GCC system_header
#include_next <hip/hip_bf16.h>
#elif !defined(HIP_HIP_BF16_H)
#define HIP_HIP_BF16_H

#include "../anysparse/float16.h"

typedef struct {
    unsigned short x;
} __hip_bfloat16_raw;

#ifdef __cplusplus
extern "C++" {
struct __hip_bfloat16 : anysparse::float16<__hip_bfloat16, 7> {
    __hip_bfloat16() = default;
    __hip_bfloat16(double value) : float16(value, anysparse::rounding::nearest_even) {}
    __hip_bfloat16(__hip_bfloat16_raw raw) : __hip_bfloat16(from_bits(raw.x)) {}
    operator __hip_bfloat16_raw() const { return {data}; }
};

inline float __bfloat162float(__hip_bfloat16 value) { return value; }
inline __hip_bfloat16 __float2bfloat16(float value) { return double(value); }
inline __hip_bfloat16 __double2bfloat16(double value) { return value; }
inline unsigned short __bfloat16_as_ushort(__hip_bfloat16 value) { return value.data; }
inline __hip_bfloat16 __ushort_as_bfloat16(unsigned short bits) { return __hip_bfloat16::from_bits(bits); }

ANYSPARSE_FLOAT16_FUNCTIONS(__hip_bfloat16)
}
#endif

#endif
