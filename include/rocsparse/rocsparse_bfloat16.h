/* Defines the value type for rocsparse_datatype_bf16_r. Its member `data` holds the upper 16 bits of a float. */
#ifndef ROCSPARSE_BFLOAT16_H
#define ROCSPARSE_BFLOAT16_H

#include <stdint.h>

#include "../anysparse/float16.h"

#ifdef __cplusplus
struct rocsparse_bfloat16 : anysparse::plain_bfloat16<rocsparse_bfloat16> {
    enum rocsparse_truncate_t { rocsparse_truncate, rocsparse_round_near_zero, rocsparse_round_near_even };

    using plain_bfloat16::plain_bfloat16;
    using plain_bfloat16::operator=;
    rocsparse_bfloat16() = default;
    ANYSPARSE_HOST_DEVICE rocsparse_bfloat16(float value, rocsparse_truncate_t mode)
        : plain_bfloat16(double(value), mode == rocsparse_truncate          ? anysparse::rounding::toward_zero
                                        : mode == rocsparse_round_near_zero ? anysparse::rounding::nearest_toward_zero
                                                                            : anysparse::rounding::nearest_even) {}
};
#else
typedef struct {
    uint16_t data;
} rocsparse_bfloat16;
#endif

#endif
