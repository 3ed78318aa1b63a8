/* anysparse: row gather, scatter-add and graph aggregation on DLPack tensors.
 *
 * The first axis of a tensor numbers its rows. A tensor may be empty, and may have any strides and byte offset. An
 * index tensor has one axis, and holds int32 or int64 values.
 *
 * A call on CPU tensors has finished when it returns. A call on CUDA tensors queues its work on the handle's stream.
 * That work skips any index that is out of range, and anysparse_synchronize() then reports the error.
 *
 * A call that fails returns one of these statuses, and anysparse_last_error() names the tensor and the cause:
 *
 *   not_implemented   The call does not support a tensor's data type or index type.
 *   type_mismatch     The tensors' data types differ.
 *   invalid_size      A tensor's shape does not agree with the other tensors.
 *   invalid_pointer   A tensor is null or on an unsupported device, or the tensors are on two devices.
 *                     Or the output is read-only, overlaps itself, or overlaps an input.
 *   invalid_value     An index or offset is out of range, or an enum argument has an unknown value. */
#ifndef ANYSPARSE_TENSOR_H
#define ANYSPARSE_TENSOR_H

#include "../rocsparse/rocsparse.h"

/* A DLTensor. That struct has no tag, so it cannot be declared in advance. The compiler therefore checks the type of a
 * tensor pointer only if dlpack.h was included before this header. */
#ifdef DLPACK_DLPACK_H_
typedef DLTensor anysparse_tensor;
#else
typedef void anysparse_tensor;
#endif

/* The `flags` field of the DLManagedTensorVersioned that holds a tensor, or 0. The calls take it separately because a
 * DLTensor cannot say that it is read-only. */
typedef uint64_t anysparse_tensor_flags;

#include "tensor-enums.h"
#include "tensor-functions.h"

#endif
