/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ANYSPARSE_SPIRV_FUNCTIONS_H
#define ANYSPARSE_SPIRV_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Sets `out[i] = a[i] * b[i] + c[i]` for each `i` below `n`, rounded once to nearest, ties to even. It runs where
 * the arrays are, on the handle's stream. The type is `f16_r`, `bf16_r`, `f32_r` or `f64_r`; others give
 * `not_implemented`. `out` may be any of the inputs. Other overlaps, and misaligned arrays, give `invalid_pointer`.
 */
rocsparse_status anysparse_fma(rocsparse_handle handle,
                               rocsparse_datatype data_type,
                               int64_t n,
                               const void *a,
                               const void *b,
                               const void *c,
                               void *out);

/**
 * As `anysparse_fma`, for a short vector in host memory. It needs no handle, and runs on the calling thread.
 */
rocsparse_status anysparse_fma_lanes(rocsparse_datatype data_type,
                                     int64_t n,
                                     const void *a,
                                     const void *b,
                                     const void *c,
                                     void *out);

/**
 * Gives `a * b + c`, rounded once.
 */
float anysparse_fma_float(float a, float b, float c);

/**
 * Gives `a * b + c`, rounded once.
 */
double anysparse_fma_double(double a, double b, double c);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ANYSPARSE_SPIRV_FUNCTIONS_H */
