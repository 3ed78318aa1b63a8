//! Greedy colouring: each row in turn takes the lowest colour that none of its earlier neighbours has.

use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::objects::{Handle, MatrixDescriptor, rocsparse_mat_info};
use crate::ops::args::{require_general, require_sorted};
use crate::runtime::{Arrays, Operation, When};
use crate::sparse::counting::{Tables, advance, piece};
use crate::sparse::{Offsets, PatternPtr, PatternRef, Unchecked, transpose::Payload};
use std::{ffi::c_void, mem::MaybeUninit};

/// # Safety
/// The pointers are as the C interface requires.
pub unsafe fn typed(
    handle: &Handle, m: i32, nnz: i32, descr: Object<MatrixDescriptor>,
    (csr_val, csr_row_ptr, csr_col_ind): (*const c_void, *const i32, *const i32), fraction_to_color: *const c_void,
    ncolors: Out<i32>, coloring: *mut i32, reordering: *mut i32, info: rocsparse_mat_info,
) -> Result {
    if handle.release.colouring_checks_descriptor_first() {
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
    // SAFETY: the C caller gave live arrays, and those that the colouring needs are not null.
    unsafe { handle.run_now(&mut operation) }?;
    results!(ncolors = operation.count as i32)
}

type Graph<'a> = PatternRef<'a, i32, i32, Unchecked>;

struct Colouring {
    graph: PatternPtr<i32, i32>,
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
        let rows = self.graph.rows;
        // SAFETY: the runtime put the arrays in host memory, and without entries the graph's are not read. The outputs
        // have an element for each row, and the colours get values before they become a slice.
        let (graph, colours, order) = unsafe {
            let graph = (self.graph.nnz > 0).then(|| self.graph.view()).transpose()?;
            self.colours.cast().slice_mut(rows).fill(MaybeUninit::new(0i32));
            let order = (!self.order.is_null()).then(|| self.order.cast().slice_mut(rows));
            (graph, self.colours.slice_mut(rows), order)
        };
        self.count = graph.map_or(Ok(rows.min(1)), |graph| colour(graph, colours))?;
        order.map_or(Ok(()), |order| list_by_colour(colours, self.count, order))
    }
}

/// Takes `colours` that are all 0, and gives the number of those that it uses.
fn colour(graph: Graph<'_>, colours: &mut [i32]) -> Result<usize> {
    let (done, count) = first_fit_in_bits(graph, colours);
    if done == graph.rows() {
        return Ok(count);
    }
    // In a sorted, symmetric pattern, the start of a row names all its earlier neighbours. Going straight to the
    // transpose takes 3.8 times as long on a stiffness matrix.
    let count = first_fit(colours, done, count, |row| graph.columns(row).take_while(move |&other| other < row))?;
    if is_proper(graph, colours) {
        return Ok(count);
    }
    let (mut offsets, mut indices) = (try_vec(0, graph.rows() + 1)?, try_vec(0, graph.all_indices().len())?);
    // SAFETY: the outputs are two new vectors.
    unsafe { graph.transpose(0, offsets.as_mut_slice().into(), indices.as_mut_slice().into(), Payload::Nothing) }?;
    let mirror = PatternRef::new(Offsets::new(&offsets, 0, indices.len())?, &indices, graph.rows(), 0);
    first_fit(colours, 0, 0, |row| graph.columns(row).chain(mirror.columns(row)).filter(move |&other| other < row))
}

/// Colours rows in one pass, symmetric or not, until one needs more colours than a word has bits or has an index out of
/// place. Gives the numbers of rows and of colours. Without it, a stencil takes 2.3 times as long.
fn first_fit_in_bits(graph: Graph<'_>, colours: &mut [i32]) -> (usize, usize) {
    // A finished row holds the bit of its colour, and any other row the bits that earlier rows have barred.
    let (mut done, mut used, base) = (0, 0, graph.base());
    'rows: while done < colours.len() {
        let (mut indices, mut barred) = (graph.row_indices(done), colours[done]);
        while let [index, rest @ ..] = indices
            && index.rebased(base) < done
        {
            barred |= colours[index.rebased(base)];
            indices = rest;
        }
        let bit = !barred & barred.wrapping_add(1);
        if bit == 0 {
            break;
        }
        let later = &mut colours[done..];
        for index in indices {
            let Some(bits) = later.get_mut(index.rebased(base + done)) else { break 'rows };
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
            try_push(&mut barred, usize::MAX)?;
        }
        colours[row] = colour as i32;
    }
    Ok(barred.len())
}

/// Whether every index is in range, and no entry joins two rows of one colour.
fn is_proper(graph: Graph<'_>, colours: &[i32]) -> bool {
    let differs = |row: usize, other| colours.get(other).is_some_and(|&it| (it != colours[row]) | (other == row));
    threads::all_ranges(graph.rows(), 1, graph.indices().len() as f32 * 0.5, |mut rows| {
        rows.all(|row| graph.columns(row).all(|other| differs(row, other)))
    })
}

fn list_by_colour(colours: &[i32], count: usize, order: &mut [MaybeUninit<i32>]) -> Result {
    const SHORTEST_PART: usize = 1 << 16;
    let mut tables =
        Tables::<i32>::count(colours, 0, count, 0, SHORTEST_PART)?.expect("the colours are below their count");
    tables.assign_positions(Scratch::new(count + 1)?.uninit(), 0);
    let order = Ptr(order[..colours.len()].as_mut_ptr()).cast::<i32>();
    threads::for_each(tables.parts(), colours.len() as f32, |part, _| {
        for row in piece(&(0..colours.len()), tables.parts(), part) {
            // SAFETY: the table is that of this part's rows, and gives each a place of its own in `order`.
            unsafe { order.set(advance(tables.table(part), colours[row].get()), row as i32) };
        }
    });
    Ok(())
}
