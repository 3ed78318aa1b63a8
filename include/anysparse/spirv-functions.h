/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ANYSPARSE_SPIRV_FUNCTIONS_H
#define ANYSPARSE_SPIRV_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Sets `out[i] = a[i] * b[i] + c[i]` for each `i` below `n`. Each result is rounded once, to nearest with ties to
 * even. The call runs on the device that holds the arrays, on the handle's stream.
 *
 * `data_type` must be `f16_r`, `bf16_r`, `f32_r` or `f64_r`, or the call returns `not_implemented`. `out` may be
 * the same array as any of the inputs. If it partly overlaps an input, or if an array is not aligned for its type,
 * the call returns `invalid_pointer`.
 */
rocsparse_status anysparse_fma(rocsparse_handle handle,
                               rocsparse_datatype data_type,
                               int64_t n,
                               const void *a,
                               const void *b,
                               const void *c,
                               void *out);

/**
 * Computes the same as `anysparse_fma`, for a short vector in host memory. The call needs no handle, and runs on
 * the calling thread.
 */
rocsparse_status anysparse_fma_lanes(rocsparse_datatype data_type,
                                     int64_t n,
                                     const void *a,
                                     const void *b,
                                     const void *c,
                                     void *out);

/**
 * Returns `a * b + c`, rounded once.
 */
float anysparse_fma_float(float a, float b, float c);

/**
 * Returns `a * b + c`, rounded once.
 */
double anysparse_fma_double(double a, double b, double c);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ANYSPARSE_SPIRV_FUNCTIONS_H */
