/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ROCSOLVER_ROCSOLVER_ENUMS_H
#define ROCSOLVER_ROCSOLVER_ENUMS_H

/**
 * Whether `T` is `L - I + U`, or the `L` of `L * L'`.
 */
typedef enum rocsolver_rfinfo_mode_ {
  rocsolver_rfinfo_mode_lu = 271,
  rocsolver_rfinfo_mode_cholesky = 272,
} rocsolver_rfinfo_mode_;

typedef enum rocsolver_rfinfo_mode_ rocsolver_rfinfo_mode;

#endif  /* ROCSOLVER_ROCSOLVER_ENUMS_H */
