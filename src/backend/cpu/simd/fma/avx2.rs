//! The fused multiply-add with AVX2, 32 bytes at a time.
//!
//! The method is that of `avx512.rs`, but here only MXCSR can direct the rounding. Compiled code must not run with it
//! changed, so each loop is one block of assembly.

use super::FmaPtr;
use crate::base::{Ptr, bf16, f16};
use std::arch::{asm, x86_64::__m256i};

const BLOCK: usize = size_of::<__m256i>();
/// How many bytes ahead to ask memory for the inputs.
const PREFETCH_DISTANCE: usize = 2048;

pub trait Blocks: Sized {
    /// # Safety
    /// The CPU has the features of `SimdLevel::Avx2`. The arrays are in host memory and hold one or more whole blocks,
    /// and `out` is aligned to a block.
    unsafe fn blocks(work: &FmaPtr<Self>, streaming: bool);
}

/// Implements `Blocks`. The body reads a, b and c at `rdi`, `rsi` and `rdx`, each plus `rax`, and leaves its result in
/// `ymm4`. `rax` counts up to zero.
macro_rules! blocks {
    ($type:ty, before: [$($before:expr),*], body: [$($body:expr),+ $(,)?], after: [$($after:expr),*]) => {
        impl Blocks for $type {
            #[target_feature(enable = "avx2,fma,f16c")]
            unsafe fn blocks(work: &FmaPtr<Self>, streaming: bool) {
                // SAFETY: the loop stays within the whole blocks that `run` passes. The stack pointer and MXCSR end as they
                // began.
                unsafe {
                    asm!(
                        $($before,)*
                        "test r8d, r8d",
                        "jnz 3f",
                        ".p2align 5",
                        "2:",
                        $($body,)+
                        "vmovaps [rcx + rax], ymm4",
                        "add rax, 32",
                        "jnz 2b",
                        "jmp 4f",
                        "3:",
                        "prefetcht0 [rdi + rax + {ahead}]",
                        "prefetcht0 [rsi + rax + {ahead}]",
                        "prefetcht0 [rdx + rax + {ahead}]",
                        $($body,)+
                        "vmovntps [rcx + rax], ymm4",
                        "add rax, 32",
                        "jnz 3b",
                        "4:",
                        $($after,)*
                        "vzeroupper",
                        ahead = const PREFETCH_DISTANCE,
                        in("rdi") work.a.at(work.n).0,
                        in("rsi") work.b.at(work.n).0,
                        in("rdx") work.c.at(work.n).0,
                        in("rcx") work.out.at(work.n).0,
                        in("rax") (work.n * size_of::<Self>()).wrapping_neg(),
                        in("r8") u32::from(streaming),
                        clobber_abi("C"),
                    )
                }
            }
        }
    };
}

/// Saves MXCSR, makes it round down, and fills `ymm15` with sign bits.
macro_rules! round_down {
    () => {
        "push 0x3F80
         stmxcsr [rsp + 4]
         ldmxcsr [rsp]
         vpcmpeqd ymm15, ymm15, ymm15
         vpslld ymm15, ymm15, 31"
    };
}

macro_rules! restore_rounding {
    () => {
        "ldmxcsr [rsp + 4]
         add rsp, 8"
    };
}

/// Leaves `ymm0 · ymm1 + ymm2`, rounded to odd, in `ymm0`. To round up is to negate, round down and negate again.
macro_rules! odd {
    () => {
        "vmovaps ymm3, ymm0
         vfmadd213ps ymm3, ymm1, ymm2
         vfnmsub213ps ymm0, ymm1, ymm2
         vxorps ymm0, ymm0, ymm15
         vpslld ymm1, ymm3, 31
         vblendvps ymm0, ymm0, ymm3, ymm1"
    };
}

blocks!(f16, before: [round_down!()], body: [
    "vcvtph2ps ymm0, [rdi + rax]",
    "vcvtph2ps ymm1, [rsi + rax]",
    "vcvtph2ps ymm2, [rdx + rax]",
    odd!(),
    "vcvtps2ph xmm4, ymm0, 0",
    "vcvtph2ps ymm0, [rdi + rax + 16]",
    "vcvtph2ps ymm1, [rsi + rax + 16]",
    "vcvtph2ps ymm2, [rdx + rax + 16]",
    odd!(),
    "vcvtps2ph xmm0, ymm0, 0",
    "vinsertf128 ymm4, ymm4, xmm0, 1",
], after: [restore_rounding!()]);

blocks!(bf16, before: [
    round_down!(),
    "vpcmpeqd ymm12, ymm12, ymm12",
    "vpslld ymm14, ymm12, 16", // the second element of each pair
    "vpsllw ymm13, ymm12, 15", // 0x8000
    "vpsrlw ymm12, ymm12, 15", // 1
    "vpxor ymm11, ymm11, ymm11"
], body: [
    "vmovdqu ymm5, [rdi + rax]",
    "vmovdqu ymm6, [rsi + rax]",
    "vmovdqu ymm7, [rdx + rax]",
    "vpslld ymm0, ymm5, 16",
    "vpslld ymm1, ymm6, 16",
    "vpslld ymm2, ymm7, 16",
    odd!(),
    "vmovaps ymm8, ymm0",
    "vpand ymm0, ymm5, ymm14",
    "vpand ymm1, ymm6, ymm14",
    "vpand ymm2, ymm7, ymm14",
    odd!(),
    "vpsrld ymm4, ymm8, 16",
    "vpblendw ymm4, ymm4, ymm0, 0xAA", // the bits to keep
    "vpslld ymm0, ymm0, 16",
    "vpblendw ymm0, ymm8, ymm0, 0xAA", // the bits to drop
    "vpand ymm1, ymm4, ymm12",
    "vpor ymm0, ymm0, ymm1",
    "vpxor ymm0, ymm0, ymm13",
    "vpcmpgtw ymm0, ymm0, ymm11", // -1 to round up
    "vpsubw ymm4, ymm4, ymm0",
], after: [restore_rounding!()]);

blocks!(f32, before: [], body: [
    "vmovups ymm4, [rdi + rax]",
    "vmovups ymm1, [rsi + rax]",
    "vfmadd213ps ymm4, ymm1, [rdx + rax]",
], after: []);

blocks!(f64, before: [], body: [
    "vmovupd ymm4, [rdi + rax]",
    "vmovupd ymm1, [rsi + rax]",
    "vfmadd213pd ymm4, ymm1, [rdx + rax]",
], after: []);

/// # Safety
/// The arrays are in host memory, and the CPU has the features of `SimdLevel::Avx2`.
#[inline(never)]
pub unsafe fn run<T: Blocks>(work: &FmaPtr<T>, streaming: bool) {
    let per_block = BLOCK / size_of::<T>();
    let head = (work.out.addr().wrapping_neg() % BLOCK / size_of::<T>()).min(work.n);
    let tail = work.n - (work.n - head) % per_block;
    // SAFETY: the parts lie within the arrays, and the middle one starts at a block of `out` and holds whole ones.
    unsafe {
        padded(&work.part(0..head));
        if tail > head {
            T::blocks(&work.part(head..tail), streaming);
        }
        padded(&work.part(tail..work.n));
    }
}

/// Less than a block, by way of copies.
#[inline(always)]
unsafe fn padded<T: Blocks>(work: &FmaPtr<T>) {
    if work.n == 0 {
        return;
    }
    // SAFETY: `run` passes less than a block. Each copy is an aligned block, and zeros are values.
    unsafe {
        let mut copies: [__m256i; 3] = std::mem::zeroed();
        let [a, b, c] = copies.each_mut().map(|copy| Ptr(&raw mut *copy).cast::<T>());
        for (copy, array) in [(a, work.a), (b, work.b), (c, work.c)] {
            copy.0.copy_from_nonoverlapping(array.0, work.n);
        }
        T::blocks(&FmaPtr { n: BLOCK / size_of::<T>(), a, b, c, out: a }, false);
        work.out.0.copy_from_nonoverlapping(a.0, work.n);
    }
}
