//! Greedy colouring: each row in turn takes the lowest colour that none of its earlier neighbours has.

use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor};
use crate::ops::args::require_general;
use crate::ops::args::require_sorted;
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::PatternPtr;
use crate::sparse::transpose::{Cargo, scratch_len, transpose};
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// # Safety
/// The pointers are as the C interface requires.
pub unsafe fn typed(
    handle: &Handle, m: i32, nnz: i32, descr: Object<MatrixDescriptor>, csr_val: *const c_void,
    csr_row_ptr: *const i32, csr_col_ind: *const i32, fraction_to_color: *const c_void, ncolors: *mut i32,
    coloring: *mut i32, reordering: *mut i32, info: *const c_void,
) -> Result {
    if handle.is_rocm5() {
        pointers!(descr);
    }
    sizes!(m, nnz);
    let graph = if m == 0 || nnz == 0 {
        // rocSPARSE asks for no pointer here. A caller who gives the outputs still gets the answer.
        if ncolors.is_null() || (m > 0 && coloring.is_null()) {
            return Ok(());
        }
        PatternPtr::typed(m, m, 0, std::ptr::null(), std::ptr::null(), IndexBase::Zero)
    } else {
        objects!(descr);
        require_general(descr)?;
        require_sorted(handle, descr)?;
        pointers!(csr_val, csr_row_ptr, csr_col_ind, fraction_to_color, ncolors, coloring, info);
        PatternPtr::typed(m, m, nnz, csr_row_ptr, csr_col_ind, descr.base)
    };
    let mut operation = Colouring { graph, colours: Ptr(coloring), order: Ptr(reordering), count: 0 };
    // SAFETY: the caller's promise.
    unsafe { handle.run_now(&mut operation) }?;
    outputs!(ncolors = operation.count as i32)
}

type Graph = PatternPtr<i32, i32>;

struct Colouring {
    graph: Graph,
    colours: Ptr<i32>,
    /// May be null.
    order: Ptr<i32>,
    count: usize,
}

impl Operation for Colouring {
    fn arrays(&mut self, list: &mut Arrays<'_>) {
        self.graph.list("csr_row_ptr", "csr_col_ind", list);
        list.writes("coloring", &mut self.colours, self.graph.rows);
        list.writes("reordering", &mut self.order, self.graph.rows);
    }

    unsafe fn cpu(&mut self, _: When) -> Result {
        // SAFETY: the caller's promise.
        unsafe {
            let colours = self.colours.slice_mut(self.graph.rows);
            self.count = colour(&self.graph, colours)?;
            if !self.order.is_null() {
                list_by_colour(colours, self.count, self.order.slice_mut(colours.len()))?;
            }
        }
        Ok(())
    }
}

/// # Safety
/// The graph is in host memory, and its offsets are valid.
#[inline(always)]
unsafe fn neighbours(graph: &Graph, row: usize) -> impl Iterator<Item = usize> {
    // SAFETY: the caller's promise.
    unsafe { graph.row(row).map(|position| graph.column(position)) }
}

/// Gives the number of colours.
///
/// # Safety
/// The graph is in host memory.
unsafe fn colour(graph: &Graph, colours: &mut [i32]) -> Result<usize> {
    if graph.nnz == 0 {
        colours.fill(0);
        return Ok(colours.len().min(1));
    }
    // SAFETY: the caller's promise. Offsets are validated before they are followed.
    unsafe {
        graph.validate_offsets()?;
        let (done, count) = first_fit_in_bits(*graph, colours);
        if done == graph.rows {
            return Ok(count);
        }
        // In a sorted, symmetric pattern, the start of a row names all its earlier neighbours.
        let count =
            first_fit(colours, done, count, |row| neighbours(graph, row).take_while(move |&other| other < row))?;
        if is_proper(graph, colours) {
            return Ok(count);
        }
        graph.validate(false)?;
        let (offsets, indices) = (Scratch::<i32>::new(graph.rows + 1)?, Scratch::<i32>::new(graph.nnz)?);
        let mirror = PatternPtr { offsets: offsets.ptr(), indices: indices.ptr(), ..*graph };
        let scratch = Scratch::<i32>::new(scratch_len::<i32>(graph.cols, graph.nnz))?;
        transpose(graph, &mirror, Cargo::Nothing, scratch.ptr())?;
        first_fit(colours, 0, 0, |row| {
            neighbours(graph, row).chain(neighbours(&mirror, row)).filter(move |&other| other < row)
        })
    }
}

/// Colours rows in one pass, symmetric or not, until one needs more colours than a word has bits or has an index out of
/// place. Gives the numbers of rows and of colours.
///
/// # Safety
/// The graph is in host memory, and its offsets are valid.
unsafe fn first_fit_in_bits(graph: Graph, colours: &mut [i32]) -> (usize, usize) {
    // A finished row holds the bit of its colour, and any other row the bits that earlier rows have barred.
    colours.fill(0);
    let (mut done, mut used) = (0, 0);
    'rows: while done < colours.len() {
        // SAFETY: the caller's promise.
        let (mut entries, mut barred) = (unsafe { graph.row(done) }, colours[done]);
        // SAFETY: as above.
        let column = |position| unsafe { graph.column(position) };
        while !entries.is_empty() && column(entries.start) < done {
            barred |= colours[column(entries.start)];
            entries.start += 1;
        }
        let bit = !barred & barred.wrapping_add(1);
        if bit == 0 {
            break;
        }
        let later = &mut colours[done..];
        for position in entries {
            let Some(bits) = later.get_mut(column(position).wrapping_sub(done)) else { break 'rows };
            *bits |= bit;
        }
        (later[0], used, done) = (bit, used | bit, done + 1);
    }
    simd::vectorized(
        #[inline(always)]
        || colours[..done].iter_mut().for_each(|bit| *bit = bit.trailing_zeros() as i32),
    );
    (done, used.count_ones() as usize)
}

/// Colours the rows from `first` on, given the neighbours before each. `count` colours are in use; gives the new count.
fn first_fit<N: Iterator<Item = usize>>(
    colours: &mut [i32], first: usize, count: usize, earlier: impl Fn(usize) -> N,
) -> Result<usize> {
    // The last row that could not take each colour.
    let mut barred = try_vec(usize::MAX, count)?;
    for row in first..colours.len() {
        earlier(row).for_each(|other| barred[colours[other] as usize] = row);
        let colour = barred.iter().take_while(|&&by| by == row).count();
        if colour == barred.len() {
            barred.try_reserve(1)?;
            barred.push(usize::MAX);
        }
        colours[row] = colour as i32;
    }
    Ok(barred.len())
}

/// Whether every index is in range, and no entry joins two rows of one colour.
///
/// # Safety
/// The graph is in host memory, and its offsets are valid.
unsafe fn is_proper(graph: &Graph, colours: &[i32]) -> bool {
    let proper = AtomicBool::new(true);
    threads::for_ranges(graph.rows, 1, graph.nnz as f32 * 0.5, |mut rows, _| {
        let differs = |row: usize, other| colours.get(other).is_some_and(|&it| (it != colours[row]) | (other == row));
        // SAFETY: the caller's promise.
        if !rows.all(|row| unsafe { neighbours(graph, row) }.all(|other| differs(row, other))) {
            proper.store(false, Relaxed);
        }
    });
    proper.into_inner()
}

fn list_by_colour(colours: &[i32], count: usize, order: &mut [i32]) -> Result {
    let mut next = try_vec(0, count + 1)?;
    colours.iter().for_each(|&colour| next[colour as usize + 1] += 1);
    (0..count).for_each(|colour| next[colour + 1] += next[colour]);
    for (row, &colour) in colours.iter().enumerate() {
        order[next[colour as usize]] = row as i32;
        next[colour as usize] += 1;
    }
    Ok(())
}
