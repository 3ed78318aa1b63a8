/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef ANYSPARSE_TENSOR_ENUMS_H
#define ANYSPARSE_TENSOR_ENUMS_H

/**
 * How a neighbour's features, on the left, are combined with an edge's value.
 */
typedef enum anysparse_edge_op_ {
  anysparse_edge_op_add = 0,
  anysparse_edge_op_sub = 1,
  anysparse_edge_op_mul = 2,
  anysparse_edge_op_div = 3,
} anysparse_edge_op_;

/**
 * A NaN among the values gives NaN, for max and min too.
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
