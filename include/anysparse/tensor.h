/* anysparse: row gather, scatter-add and graph aggregation on DLPack tensors.
 *
 * A tensor's first axis counts its rows. Tensors may have any strides and byte offset, and may be empty. Indices have
 * one axis, and are int32 or int64. CPU tensors are done when the call returns. CUDA tensors are done on the handle's
 * stream, where a bad index is skipped and anysparse_synchronize() reports it.
 *
 *   not_implemented   a data type or index width that the call does not take
 *   type_mismatch     data types that differ
 *   invalid_size      a shape that does not fit
 *   invalid_pointer   a null tensor; an unsupported device, or two devices; an output that is read-only or overlaps
 *   invalid_value     an index or offset out of range; a value that is no enumerator
 *
 * anysparse_last_error() names the tensor and the cause. */
#ifndef ANYSPARSE_TENSOR_H
#define ANYSPARSE_TENSOR_H

#include "../rocsparse/rocsparse.h"

/* A DLTensor. That struct has no tag to declare it by, so pointers to it are checked only where dlpack.h came first. */
#ifdef DLPACK_DLPACK_H_
typedef DLTensor anysparse_tensor;
#else
typedef void anysparse_tensor;
#endif

/* The `flags` of the DLManagedTensorVersioned that a tensor came in, or 0. A DLTensor cannot say that it is read-only. */
typedef uint64_t anysparse_tensor_flags;

#include "tensor-enums.h"
#include "tensor-functions.h"

#endif
