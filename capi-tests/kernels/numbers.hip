// Device maths, and the vector and 16-bit types.
#include "kernels.hpp"

#include <hip/hip_bf16.h>
#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>

using namespace test;

TEST(integer_intrinsics) {
    THREADS_GIVE(__clz(i % 2 << i % 32), i % 2 ? 31 - i % 32 : 32);
    THREADS_GIVE(__ffsll(~0ull << i % 64), i % 64 + 1);
    THREADS_GIVE(__popc(~0u << i % 32), 32 - i % 32);
    THREADS_GIVE(__brev(1u << i % 32), 1u << (31 - i % 32));
    THREADS_GIVE(__mul24(0x7FFFFFFF, i), -i);
    THREADS_GIVE(__umul64hi(1ull << 63, 2 * i), i);
    THREADS_GIVE(min(i, 7u) + max(long(i), 100), (i < 7 ? i : 7) + (i > 100 ? i : 100));
}

TEST(conversions_round_and_saturate) {
    THREADS_GIVE(__float2int_rn(i + 0.5f), i + i % 2);
    THREADS_GIVE(__double2ll_rd(-i - 0.25), -i - 1);
    THREADS_GIVE(__float2uint_ru(i % 2 ? 1e20f : -5.0f), i % 2 ? UINT_MAX : 0);
    THREADS_GIVE(__float2int_rz(NAN), 0);
    THREADS_GIVE(__float_as_int(1.0f), 0x3F800000);
    THREADS_GIVE(__hiloint2double(__double2hiint(i / 3.0), __double2loint(i / 3.0)), i / 3.0);
}

TEST(maths) {
    THREADS_GIVE(sqrt(double(i * i)) + fabsf(-1.0f * i) + std::abs(-i), 3 * i);
    THREADS_GIVE(rsqrtf(4.0f) + rsqrt(16.0) + rcbrt(8.0), 1.25);
    THREADS_GIVE(cospi(double(i)) + sinpif(i + 0.5f), i % 2 ? -2 : 2);
    THREADS_GIVE(norm3d(2.0, 3.0, 6.0) > 6.9999999 && normcdf(0.0) == 0.5, true);
    THREADS_GIVE(__saturatef(i - 0.5f), i > 1 ? 1 : i * 0.5f);
    THREADS_GIVE(__expf(0) + __fdividef(i, 2), 1 + i * 0.5f);
    THREADS_GIVE(__fma_rn(1 + 0x1p-30, 1 - 0x1p-30, -1), -0x1p-60);
    THREADS_GIVE(__dadd_rn(__dmul_rn(1 + 0x1p-30, 1 - 0x1p-30), -1), 0);
    THREADS_GIVE(min(float(NAN), float(i)), i);
}

TEST(vectors) {
    static_assert(alignof(float4) == 16 && sizeof(int3) == 12 && alignof(double2) == 16);
    THREADS_GIVE((make_int4(i, 1, 2, 3) * 2 + make_int4(1, 1, 1, i)).w, 6 + i);
    THREADS_GIVE(make_float3(i, 1, 2) == make_float3(5, 1, 2), i == 5);
    THREADS_GIVE(hipCimag(hipCmul(make_hipDoubleComplex(i, 1), make_hipDoubleComplex(2, 3))), 3 * i + 2);
    THREADS_GIVE(dim3(blockDim).x, 128);
}

TEST(sixteen_bit_types) {
    THREADS_GIVE(__half2float(__hadd(__float2half(2048), __int2half_rn(i % 4))),
                 2048 + (i % 4 < 2 ? 0 : 2 * (i % 4) - 2));
    THREADS_GIVE(__high2float(__hfma2(__floats2half2_rn(0, i), __float2half2_rn(2), __float2half2_rn(1))), 2 * i + 1);
    THREADS_GIVE(float(__shfl_xor(__half(i), 1)), i ^ 1);
    THREADS_GIVE(__bfloat162float(__hmul(__float2bfloat16(17), __float2bfloat16(17))), 288);
}
