//! The innermost loops of a dense matrix product, from the `gemm` crates. Their own outer loops would start threads and
//! abort when memory runs out, so only these are used.

use super::SimdLevel;
use crate::base::{Ptr, Real};
use gemm_common::microkernel::MicroKernelFn;

/// The size of the largest tile: six columns of four 64-byte vectors.
pub const MOST_TILE_BYTES: usize = 6 * 4 * 64;

/// Kernels that multiply a tile of up to `rows` by `cols` in registers.
#[derive(Clone, Copy)]
pub struct Microkernels<R: 'static> {
    pub rows: usize,
    pub cols: usize,
    lanes: usize,
    /// By the number of vectors in a column, and then by the number of columns.
    table: &'static [MicroKernelFn<R>],
}

/// One tile of `C = alpha · A · B + beta · C`. `B` and `C` are stored by columns.
pub struct Tile<R> {
    pub rows: usize,
    pub cols: usize,
    pub depth: usize,
    pub alpha: R,
    /// `depth` columns, each of `Microkernels::rows` elements.
    pub packed_a: Ptr<R>,
    pub b: Ptr<R>,
    pub ldb: usize,
    pub beta: R,
    pub c: Ptr<R>,
    pub ldc: usize,
}

impl<R: Real> Microkernels<R> {
    /// # Safety
    /// The tile is no larger than these kernels' and not empty. Its arrays are in host memory, and no other thread is
    /// using its part of `C`.
    #[inline(always)]
    pub unsafe fn multiply(&self, tile: Tile<R>) {
        let Tile { rows, cols, depth, alpha, packed_a: Ptr(a), b: Ptr(b), ldb, beta, c: Ptr(c), ldc } = tile;
        let kernel = self.table[((rows - 1) >> self.lanes.trailing_zeros()) * self.cols + cols - 1];
        // The crate has no use for `C` at 0, adds to it at 1, and scales it at 2.
        let mode = if beta == R::ZERO { 0 } else { 1 + u8::from(beta != R::ONE) };
        let [lda, ldb, ldc] = [self.rows, ldb, ldc].map(|it| it as isize);
        // SAFETY: `widest` has chosen the table by the CPU's instructions, and the caller vouches for the arrays.
        unsafe { kernel(rows, cols, depth, c, a, b, ldc, 1, lda, 1, ldb, beta, alpha, mode, false, false, false, a) }
    }
}

/// A type that has microkernels.
pub trait Tiled: Real {
    /// Those for the widest vectors in use. Their `rows` fill a whole number of the widest `Lanes`.
    fn widest() -> Microkernels<Self>;
}

macro_rules! tiled {
    ($($type:ident in $library:ident),+) => {
        $(impl Tiled for $type {
            fn widest() -> Microkernels<Self> {
                macro_rules! kernels {
                    ($instructions:ident, $bytes:expr) => {{
                        use $library::microkernel::$instructions::$type::{MR_DIV_N, NR, UKR};
                        const { assert!(NR * MR_DIV_N * $bytes <= MOST_TILE_BYTES) };
                        let lanes = $bytes / size_of::<Self>();
                        Microkernels { rows: MR_DIV_N * lanes, cols: NR, lanes, table: UKR.as_flattened() }
                    }};
                }
                match super::level() {
                    #[cfg(target_arch = "x86_64")]
                    SimdLevel::Avx512 => kernels!(avx512f, 64),
                    #[cfg(target_arch = "x86_64")]
                    SimdLevel::Avx2 => kernels!(fma, 32),
                    #[cfg(target_arch = "aarch64")]
                    SimdLevel::Neon => kernels!(neon, 16),
                    #[cfg(target_arch = "aarch64")]
                    SimdLevel::Avx512 | SimdLevel::Avx2 => unreachable!("these are levels of x86-64"),
                    SimdLevel::Portable => kernels!(scalar, size_of::<$type>()),
                }
            }
        })+
    };
}

tiled!(f32 in gemm_f32, f64 in gemm_f64);
