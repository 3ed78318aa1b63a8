/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef IPU_ANYSPARSE_IPU_LIBRARY_H
#define IPU_ANYSPARSE_IPU_LIBRARY_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Writes register `index`. An unknown index changes nothing, and sets `anysparse_last_error`.
 */
void anysparse_ipu_uput(uint32_t value, int index);

/**
 * Reads register `index`. An unknown index gives 0, and sets `anysparse_last_error`.
 */
uint32_t anysparse_ipu_uget(int index);

/**
 * The class code of a half.
 */
uint16_t anysparse_ipu_f16class(uint16_t x);

/**
 * The class code of a float.
 */
uint16_t anysparse_ipu_f32class(float x);

/**
 * `|a| + |b|` for two halves.
 */
uint32_t anysparse_ipu_f16v2absadd(uint32_t a, uint32_t b);

/**
 * `|a| + |b|` for four halves.
 */
uint64_t anysparse_ipu_f16v4absadd(uint64_t a, uint64_t b);

/**
 * `|a| + |b|`.
 */
float anysparse_ipu_f32absadd(float a, float b);

/**
 * The sum of two halves, in single precision.
 */
float anysparse_ipu_f16v2sum(uint32_t x);

/**
 * The exponential of two halves.
 */
uint32_t anysparse_ipu_f16v2exp(uint32_t x);

/**
 * The exponential of a float.
 */
float anysparse_ipu_f32exp(float x);

/**
 * The base-2 exponential of two halves.
 */
uint32_t anysparse_ipu_f16v2exp2(uint32_t x);

/**
 * The base-2 exponential of a float.
 */
float anysparse_ipu_f32exp2(float x);

/**
 * The natural logarithm of two halves.
 */
uint32_t anysparse_ipu_f16v2ln(uint32_t x);

/**
 * The natural logarithm of a float.
 */
float anysparse_ipu_f32ln(float x);

/**
 * The base-2 logarithm of two halves.
 */
uint32_t anysparse_ipu_f16v2log2(uint32_t x);

/**
 * The base-2 logarithm of a float.
 */
float anysparse_ipu_f32log2(float x);

/**
 * The logistic function of two halves.
 */
uint32_t anysparse_ipu_f16v2sigm(uint32_t x);

/**
 * The logistic function of a float.
 */
float anysparse_ipu_f32sigm(float x);

/**
 * The hyperbolic tangent of two halves.
 */
uint32_t anysparse_ipu_f16v2tanh(uint32_t x);

/**
 * The hyperbolic tangent of a float.
 */
float anysparse_ipu_f32tanh(float x);

/**
 * Adds the products of two pairs of halves to accumulator 0.
 */
void anysparse_ipu_f16v2cmac(uint32_t x, uint32_t y);

/**
 * Adds the products of lanes 0 and 1 to accumulator 0, and those of lanes 2 and 3 to accumulator 2.
 */
void anysparse_ipu_f16v4cmac(uint64_t x, uint64_t y);

/**
 * Shifts two halves into the chain of accumulators that `flags` picks, and gives the two that leave it.
 * Flags outside [0, 4096) change nothing, give 0, and set `anysparse_last_error`.
 */
uint32_t anysparse_ipu_f16v2gina(uint32_t x, int flags);

/**
 * The same for two floats.
 */
uint64_t anysparse_ipu_f32v2gina(uint64_t x, int flags);

/**
 * Keeps each of four halves with probability `threshold` / 65536, and zeroes it otherwise.
 */
uint64_t anysparse_ipu_f16v4rmask(uint64_t x, uint32_t threshold);

/**
 * The same for two floats.
 */
uint64_t anysparse_ipu_f32v2rmask(uint64_t x, uint32_t threshold);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* IPU_ANYSPARSE_IPU_LIBRARY_H */
