/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ANYSPARSE_TENSOR_ENUMS_H
#define ANYSPARSE_TENSOR_ENUMS_H

/**
 * How `anysparse_aggregate` combines a row of `x` with an edge's value. The row is the left operand.
 */
typedef enum anysparse_edge_op_ {
  anysparse_edge_op_add = 0,
  anysparse_edge_op_sub = 1,
  anysparse_edge_op_mul = 2,
  anysparse_edge_op_div = 3,
} anysparse_edge_op_;

/**
 * How `anysparse_aggregate` reduces a row's values. If any is NaN, the result is NaN, even for max and min.
 */
typedef enum anysparse_reduction_ {
  anysparse_reduction_sum = 0,
  anysparse_reduction_mean = 1,
  anysparse_reduction_max = 2,
  anysparse_reduction_min = 3,
} anysparse_reduction_;

typedef enum anysparse_edge_op_ anysparse_edge_op;

typedef enum anysparse_reduction_ anysparse_reduction;

#endif  /* ANYSPARSE_TENSOR_ENUMS_H */
