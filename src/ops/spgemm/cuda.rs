//! Products and sums on a GPU. A product's pattern is united from its terms' columns, and a sum's rows are merged.
//!
//! # Safety
//! Each `unsafe fn` asks that the device can reach the arrays, which are as long as the sizes or the offsets say.

use super::Writes;
use super::fill::{FillEntries, UNSTATED};
use super::terms::{Operand, Terms};
use crate::backend::cuda::{Grid, Kernel, WARP};
use crate::base::*;
use crate::primitives::*;
use crate::runtime::{Coefficient, fault::Faults};
use crate::sparse::IndexPtr;

const PRODUCT: &str = "spgemm/product.cu";
const SUM: &str = "spgemm/sum.cu";

/// The numbers under which the patterns are checked. A product's factors have the first two.
const OF_ADDENDS: usize = 2;
const OF_C: usize = 3;

#[repr(C)]
struct ProductPatterns {
    a: DevicePattern,
    b: DevicePattern,
    d: DevicePattern,
    lanes: usize,
}

kernel_struct!(ProductPatterns { a, b, d, lanes });

impl ProductPatterns {
    fn of<I: Index, J: Index>(terms: &Terms<Operand<I, J>>) -> Self {
        let [a, b] = terms.product.map_or([DevicePattern::EMPTY; 2], |both| both.map(|it| it.pattern.into()));
        let d = terms.addend().map_or(DevicePattern::EMPTY, |it| it.pattern.into());
        Self { a, b, d, lanes: b.mean_length().clamp(1, WARP).next_power_of_two() }
    }
}

impl ColumnSource for ProductPatterns {
    const FILE: &str = PRODUCT;
    const NAME: &str = "ProductPatterns";
}

#[repr(C)]
struct ProductValues<T> {
    a: Ptr<T>,
    b: Ptr<T>,
    d: Ptr<T>,
    c: Ptr<T>,
    alpha: Coefficient<T>,
    beta: Coefficient<T>,
}

kernel_struct!(ProductValues<T: Element> { a, b, d, c, alpha, beta });

#[repr(C)]
struct Addend<T> {
    pattern: DevicePattern,
    values: Ptr<T>,
    scale: Coefficient<T>,
}

kernel_struct!(Addend<T: Element> { pattern, values, scale });

impl<T> Addend<T> {
    fn new<I: Index, J: Index>(matrix: Operand<I, J>, scale: Coefficient<T>) -> Self {
        Self { pattern: matrix.pattern.into(), values: matrix.values.cast(), scale }
    }
}

#[repr(C)]
struct Sum<T> {
    a: Addend<T>,
    b: Addend<T>,
    area: usize,
    writes_indices: usize,
    faults: Faults,
}

kernel_struct!(Sum<T: Element> { a, b, area, writes_indices, faults });

impl<T: Element> SlotSource for Sum<T> {
    const FILE: &str = SUM;
    const NAME: [&str; 2] = ["Sum", T::CUDA];

    fn lanes(&self) -> usize {
        lanes_for(self.a.pattern.mean_length() + self.b.pattern.mean_length())
    }
}

#[repr(C)]
struct Scaled<T> {
    d: Addend<T>,
    area: usize,
    number: usize,
    verdict: Verdict,
}

kernel_struct!(Scaled<T: Element> { d, area, number, verdict });

impl<T: Element> SlotSource for Scaled<T> {
    const FILE: &str = SUM;
    const NAME: [&str; 2] = ["Scaled", T::CUDA];

    fn lanes(&self) -> usize {
        lanes_for(self.d.pattern.mean_length())
    }
}

unsafe fn check<I: Index, J: Index>(work: &Pipeline<'_>, terms: &Terms<Operand<I, J>>, rule: IndexRule) -> Result {
    let numbers = if terms.product.is_some() { 0.. } else { OF_ADDENDS.. };
    terms.iter().zip(numbers).try_for_each(|(matrix, number)| {
        let rule = if terms.sum().is_some() { IndexRule::Sorted } else { rule };
        // SAFETY: the conditions are the same.
        unsafe { work.check(&matrix.pattern.into(), rule, number, matrix.names.of_pattern()) }
    })
}

/// Writes the offsets of `c`, and makes their total the pipeline's result.
pub unsafe fn count<I: Index, J: Index>(
    work: &Pipeline<'_>, terms: &Terms<Operand<I, J>>, name: &'static str, c: &DevicePattern,
) -> Result {
    let addend = |matrix| Addend::new(matrix, Coefficient::constant(0f32));
    // SAFETY: the terms are checked before they are followed, and they have the rows and columns of `c`.
    unsafe {
        check(work, terms, if terms.product.is_some() { IndexRule::InRange } else { IndexRule::Unread })?;
        match (terms.product, terms.sum().map(|both| both.map(addend)), terms.addend().map(addend)) {
            (Some(_), ..) => {
                let (patterns, lengths) = (&ProductPatterns::of(terms), IndexPtr { base: 0, ..c.offsets });
                // This refuses in linear time most products that are too large.
                if terms.may_overflow(c) {
                    work.each((PRODUCT, "least_lengths"), c.rows, [patterns, &lengths, &work.verdict])?;
                    work.scan((name, lengths), c.rows, [c.offsets.most(); 2], IndexPtr::NULL)?;
                }
                work.count_distinct(patterns, c)
            }
            (_, Some([a, b]), _) => {
                work.count_kept(&Sum { a, b, area: 0, writes_indices: 0, faults: Faults::UNCHECKED }, c.rows, c.offsets)
            }
            (.., Some(d)) => {
                work.count_kept(&Scaled { d, area: 0, number: 0, verdict: work.verdict }, c.rows, c.offsets)
            }
            _ => work.queue.fill(c.offsets.start, 0, c.offsets.bytes(c.rows)),
        }?;
        work.scan_in_place(name, c.offsets, c.rows)
    }
}

/// The terms, with a copy of each array that may share memory with one that the call writes.
unsafe fn detached<I: Index, J: Index, T: Scalar>(
    work: &Pipeline<'_>, call: &FillEntries<I, J, T>,
) -> Result<Terms<Operand<I, J>>> {
    let (c, mut terms) = (call.c, call.terms);
    // Where only C's offsets tell its length, it may fill its allocation, though a sum has no more than its terms.
    let most = if terms.product.is_some() { usize::MAX } else { terms.entries() };
    let written = |array: Ptr<u8>, size: usize| match c.pattern.nnz {
        UNSTATED if size > 0 => (array, size, most.saturating_mul(size).min(work.queue.room_at(array.addr()).max(1))),
        nnz => (array, size, nnz.saturating_mul(size)),
    };
    let index_size = if call.writes == Writes::Values { 0 } else { size_of::<J>() };
    let outputs = [written(c.pattern.indices.cast(), index_size), written(c.values, call.area() * size_of::<T>())];
    for Operand { pattern, values, .. } in terms.iter_mut() {
        let mut inputs = [pattern.indices.cast(), *values];
        for (input, (output, size, bytes)) in inputs.iter_mut().zip(outputs) {
            if input.overlaps(pattern.nnz * size, output, bytes) {
                // SAFETY: the call stated the input's length.
                *input = unsafe { work.scratch.copy_of(*input, pattern.nnz * size) }?;
            }
        }
        (pattern.indices, *values) = (inputs[0].cast(), inputs[1]);
    }
    Ok(terms)
}

/// `c` is the call's C, with the room that it has.
pub unsafe fn fill<I: Index, J: Index, T: Scalar>(
    work: &Pipeline<'_>, call: &FillEntries<I, J, T>, c: DevicePattern,
) -> Result {
    let (FillEntries { scales, block, writes, c: Operand { names, values, .. }, .. }, area) = (call, call.area());
    let (target, writes_indices) =
        (&Target { pattern: c, values: RawValues::new(values.cast::<T>()) }, *writes != Writes::Values);
    // SAFETY: every pattern is checked before it is followed, and no input shares memory with an output.
    unsafe {
        let terms = &detached(work, call)?;
        check(work, terms, IndexRule::InRange)?;
        work.check(&c, if writes_indices { IndexRule::Unread } else { IndexRule::InRange }, OF_C, names.of_pattern())?;
        let beta = scales[if terms.addends[0].is_some() { 1 } else { 2 }];
        if let Some([a, b]) = terms.sum() {
            let (a, b, faults) =
                (Addend::new(a, scales[1]), Addend::new(b, scales[2]), work.about(names.indices).faults);
            return work.copy_kept(
                &Sum { a, b, area, writes_indices: writes_indices.into(), faults },
                names.offsets,
                target,
            );
        }
        if let (None, Some(d), true) = (terms.product, terms.addend(), writes_indices) {
            let source = Scaled { d: Addend::new(d, beta), area, number: OF_ADDENDS, verdict: work.verdict };
            return work.copy_kept(&source, names.offsets, target);
        }
        let patterns = &ProductPatterns::of(terms);
        if writes_indices {
            work.write_distinct(patterns, names.offsets, &c)?;
        }
        if area == 0 {
            return Ok(());
        }
        let [a, b] = terms.product.map_or([Ptr::NULL; 2], |both| both.map(|it| it.values.cast()));
        let d = terms.addend().map_or(Ptr::NULL, |it| it.values.cast());
        let values = ProductValues { a, b, d, c: values.cast(), alpha: scales[0], beta };
        let lanes = (patterns.b.mean_length().max(patterns.d.mean_length()) * area).clamp(1, WARP).next_power_of_two();
        let (kernel, block) = (Kernel::new(PRODUCT, "multiply", [T::CUDA]), DeviceBlock::from(*block));
        work.queue.launch(
            kernel,
            Grid::covering(c.rows * lanes),
            [patterns, &c, &values, &block, &lanes, &work.verdict],
        )
    }
}
