/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef IPU_ANYSPARSE_IPU_LIBRARY_H
#define IPU_ANYSPARSE_IPU_LIBRARY_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Writes `value` to register `index`. If there is no such register, the call changes nothing and leaves a message
 * for `anysparse_last_error`.
 */
void anysparse_ipu_uput(uint32_t value, int index);

/**
 * Reads register `index`. If there is no such register, the call returns 0 and leaves a message for
 * `anysparse_last_error`.
 */
uint32_t anysparse_ipu_uget(int index);

/**
 * Returns a code that says whether a half is NaN, infinite, zero, subnormal or normal.
 */
uint16_t anysparse_ipu_f16class(uint16_t x);

/**
 * Returns a code that says whether a float is NaN, infinite, zero, subnormal or normal.
 */
uint16_t anysparse_ipu_f32class(float x);

/**
 * Returns `|a| + |b|` in each lane, for vectors of two halves.
 */
uint32_t anysparse_ipu_f16v2absadd(uint32_t a, uint32_t b);

/**
 * Returns `|a| + |b|` in each lane, for vectors of four halves.
 */
uint64_t anysparse_ipu_f16v4absadd(uint64_t a, uint64_t b);

/**
 * Returns `|a| + |b|`.
 */
float anysparse_ipu_f32absadd(float a, float b);

/**
 * Returns the sum of two halves, in single precision.
 */
float anysparse_ipu_f16v2sum(uint32_t x);

/**
 * Returns the exponential of each of two halves.
 */
uint32_t anysparse_ipu_f16v2exp(uint32_t x);

/**
 * Returns the exponential of a float.
 */
float anysparse_ipu_f32exp(float x);

/**
 * Returns the base-2 exponential of each of two halves.
 */
uint32_t anysparse_ipu_f16v2exp2(uint32_t x);

/**
 * Returns the base-2 exponential of a float.
 */
float anysparse_ipu_f32exp2(float x);

/**
 * Returns the natural logarithm of each of two halves.
 */
uint32_t anysparse_ipu_f16v2ln(uint32_t x);

/**
 * Returns the natural logarithm of a float.
 */
float anysparse_ipu_f32ln(float x);

/**
 * Returns the base-2 logarithm of each of two halves.
 */
uint32_t anysparse_ipu_f16v2log2(uint32_t x);

/**
 * Returns the base-2 logarithm of a float.
 */
float anysparse_ipu_f32log2(float x);

/**
 * Returns the logistic function of each of two halves.
 */
uint32_t anysparse_ipu_f16v2sigm(uint32_t x);

/**
 * Returns the logistic function of a float.
 */
float anysparse_ipu_f32sigm(float x);

/**
 * Returns the hyperbolic tangent of each of two halves.
 */
uint32_t anysparse_ipu_f16v2tanh(uint32_t x);

/**
 * Returns the hyperbolic tangent of a float.
 */
float anysparse_ipu_f32tanh(float x);

/**
 * Adds `x[0] * y[0] + x[1] * y[1]` to accumulator 0, where `x` and `y` each hold two halves.
 */
void anysparse_ipu_f16v2cmac(uint32_t x, uint32_t y);

/**
 * Multiplies two vectors of four halves, lane by lane. The call adds the products of lanes 0 and 1 to accumulator
 * 0, and those of lanes 2 and 3 to accumulator 2.
 */
void anysparse_ipu_f16v4cmac(uint64_t x, uint64_t y);

/**
 * Shifts two halves into a chain of eight accumulators, and returns the two values that are shifted out. Bit 0 of
 * `flags` selects the odd-numbered accumulators, and bit 1 selects the second set of 16. If `flags` is outside [0,
 * 4096), the call changes nothing, returns 0, and leaves a message for `anysparse_last_error`.
 */
uint32_t anysparse_ipu_f16v2gina(uint32_t x, int flags);

/**
 * Does the same as `anysparse_ipu_f16v2gina`, for two floats.
 */
uint64_t anysparse_ipu_f32v2gina(uint64_t x, int flags);

/**
 * Keeps each of four halves with probability `threshold` / 65536, and sets it to zero otherwise.
 */
uint64_t anysparse_ipu_f16v4rmask(uint64_t x, uint32_t threshold);

/**
 * Keeps each of two floats with probability `threshold` / 65536, and sets it to zero otherwise.
 */
uint64_t anysparse_ipu_f32v2rmask(uint64_t x, uint32_t threshold);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* IPU_ANYSPARSE_IPU_LIBRARY_H */
