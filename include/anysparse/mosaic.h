/* The types of JAX's Mosaic GPU dialect, for MLIR's C API. Link with -lanysparse_mosaic, which `make mosaic` builds.
 *
 * A constructor loads the dialect if the context lacks it. A call with a bad argument returns null or false, and
 * reports an error to the context's diagnostic handlers, or to stderr if there is no context that it can use. */
#ifndef ANYSPARSE_MOSAIC_H
#define ANYSPARSE_MOSAIC_H

#include <mlir-c/IR.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Returns the dialect's handle, which you can pass to mlirDialectHandleInsertDialect, mlirDialectHandleRegisterDialect
 * and mlirDialectHandleLoadDialect. */
MlirDialectHandle mlirGetDialectHandle__mosaic_gpu__(void);

/* Lets MLIR's inliner work on the func and llvm dialects. */
void mlirDialectRegistryInsertMosaicGpuInlinerExtensions(MlirDialectRegistry registry);

/* !mosaic_gpu.barrier: a barrier in shared memory, which may also order tensor-core work. */
bool mlirMosaicGpuIsABarrierType(MlirType type);
MlirType mlirMosaicGpuBarrierTypeGet(MlirContext context, bool orders_tensor_core);
bool mlirMosaicGpuBarrierTypeGetOrdersTensorCore(MlirType type);
MlirTypeID mlirMosaicGpuBarrierTypeGetTypeID(void);

/* !mosaic_gpu.b6x16_p32<element>: 16 values and 32 bits of padding. The element is an integer or float of 6 bits. */
bool mlirMosaicGpuIsAB6x16P32Type(MlirType type);
MlirType mlirMosaicGpuB6x16P32TypeGet(MlirContext context, MlirType element);
MlirType mlirMosaicGpuB6x16P32TypeGetElementType(MlirType type);
MlirTypeID mlirMosaicGpuB6x16P32TypeGetTypeID(void);

/* !mosaic_gpu.p2b6<element>: one 6-bit value, stored in the low bits of a byte. */
bool mlirMosaicGpuIsAP2B6Type(MlirType type);
MlirType mlirMosaicGpuP2B6TypeGet(MlirContext context, MlirType element);
MlirType mlirMosaicGpuP2B6TypeGetElementType(MlirType type);
MlirTypeID mlirMosaicGpuP2B6TypeGetTypeID(void);

#ifdef __cplusplus
}
#endif

#endif
