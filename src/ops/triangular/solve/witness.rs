//! Noticing that a pattern is no longer the one that was analysed. Solves follow their own copy of it.

use crate::backend::{cpu::threads, cuda::Queue};
use crate::base::*;
use crate::runtime::Arrays;
use crate::sparse::{PatternPtr, fingerprint};
use crate::sparse::{compress, require_sorted_rows};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How many words of each array every call compares: some that are evenly spread, and a pair that descends.
const SPREAD: usize = 8;
const SAMPLES: usize = SPREAD + 2;

/// A caller's square pattern, in CSR or COO and with indices of any width, as arrays of 32-bit words.
#[derive(Clone, Copy)]
pub struct Stored {
    pub shape: Shape,
    /// The offsets or row indices, and the column indices.
    pub arrays: [Ptr<u32>; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub rows: usize,
    pub nnz: usize,
    pub base: usize,
    pub is_coo: bool,
    words: [usize; 2],
}

impl Stored {
    pub fn csr<I, J>(pattern: &PatternPtr<I, J>) -> Self {
        let PatternPtr { rows, nnz, base, offsets, indices, .. } = *pattern;
        let words = [(rows + 1) * (size_of::<I>() / 4), nnz * (size_of::<J>() / 4)];
        Self { shape: Shape { rows, nnz, base, is_coo: false, words }, arrays: [offsets.cast(), indices.cast()] }
    }

    pub fn coo<J>(rows: usize, nnz: usize, base: usize, arrays: [Ptr<J>; 2]) -> Self {
        let words = [nnz * (size_of::<J>() / 4); 2];
        Self { shape: Shape { rows, nnz, base, is_coo: true, words }, arrays: arrays.map(Ptr::cast) }
    }

    /// Whether every array that should hold something is there.
    pub fn is_present(&self) -> bool {
        self.arrays.iter().zip(self.shape.words).all(|(array, words)| words == 0 || !array.is_null())
    }

    pub fn list(&mut self, list: &mut Arrays<'_>) {
        let names = if self.shape.is_coo { ["coo_row_ind", "coo_col_ind"] } else { ["csr_row_ptr", "csr_col_ind"] };
        for (index, array) in self.arrays.iter_mut().enumerate() {
            list.indices(names[index], array, self.shape.words[index]);
        }
    }

    /// Runs `work` on the pattern as CSR, whose offsets are `I`s and whose indices are `J`s.
    ///
    /// # Safety
    /// The arrays are in host memory. The caller's offsets, if it has any, and its indices are of those types.
    pub unsafe fn as_csr<I: Index, J: Index, R>(&self, work: impl FnOnce(&PatternPtr<I, J>) -> Result<R>) -> Result<R> {
        let Self { shape: Shape { rows, nnz, base, is_coo, .. }, arrays: [row_data, indices] } = *self;
        let counted = is_coo.then(|| Scratch::<I>::new(rows + 1)).transpose()?;
        let offsets = counted.as_ref().map_or(row_data.cast(), Scratch::ptr);
        // SAFETY: the caller's promise.
        unsafe {
            if is_coo && !compress(row_data.cast::<J>().slice(nnz), base, offsets.slice_mut(rows + 1)) {
                require_sorted_rows(row_data.cast::<J>().slice(nnz), base, rows)?;
            }
        }
        work(&PatternPtr { rows, cols: rows, nnz, offsets, indices: indices.cast(), base })
    }

    /// Runs `work` on host copies of the arrays, made once the stream's earlier work is done.
    ///
    /// # Safety
    /// The queue's device can reach them.
    pub unsafe fn on_host(&self, queue: &Queue, work: impl FnOnce(&Self) -> Result) -> Result {
        let words = self.shape.words;
        let copies = [Scratch::new(words[0])?, Scratch::new(words[1])?];
        // SAFETY: the caller's promise; we wait before the copies can be dropped.
        let queued = (0..2).try_for_each(|i| unsafe { queue.copy(copies[i].ptr(), self.arrays[i], words[i]) });
        queue.synchronize().and(queued)?;
        work(&Self { arrays: copies.each_ref().map(Scratch::ptr), ..*self })
    }

    /// # Safety
    /// The arrays are in host memory.
    unsafe fn words(&self) -> [&[u32]; 2] {
        // SAFETY: the caller's promise.
        [0, 1].map(|index| unsafe { self.arrays[index].slice(self.shape.words[index]) })
    }
}

fn shared_fingerprint(words: &[u32]) -> u64 {
    let sum = AtomicU64::new(0);
    threads::for_ranges(words.len(), 1, 0.05 * words.len() as f32, |part, _| {
        sum.fetch_add(fingerprint(&words[part.clone()], part.start), Relaxed);
    });
    sum.into_inner()
}

/// Words from all over the two arrays; `Samples` in `kernels/triangular/substitute.cu`. An empty array has none.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Samples {
    counts: [usize; 2],
    places: [[usize; SAMPLES]; 2],
    words: [[u32; SAMPLES]; 2],
}

pub struct Witness {
    pub shape: Shape,
    pub samples: Samples,
    fingerprints: [u64; 2],
    /// Names the place where a pattern is malformed, which a fingerprint cannot.
    validate: unsafe fn(&Stored) -> Result,
}

impl Witness {
    /// # Safety
    /// `stored` is as `Stored::as_csr` requires.
    pub unsafe fn new<I: Index, J: Index>(stored: &Stored) -> Self {
        // SAFETY: the analysis has brought the arrays to the host, and was told that the indices are `J`s.
        let (arrays, columns) = unsafe { (stored.words(), stored.arrays[1].cast::<J>().slice(stored.shape.nnz)) };
        let mut samples = Samples { counts: [0; 2], places: [[0; SAMPLES]; 2], words: [[0; SAMPLES]; 2] };
        // Only a sort by column can reorder a valid pattern, and then it changes one of any two columns that descend.
        if let Some(first) = columns.windows(2).position(|pair| pair[0] > pair[1]) {
            samples.places[1][SPREAD..].copy_from_slice(&[first, first + 1].map(|at| at * (size_of::<J>() / 4)));
        }
        for (index, array) in arrays.into_iter().enumerate().filter(|(_, array)| !array.is_empty()) {
            samples.counts[index] = SAMPLES;
            for sample in 0..SPREAD {
                // The odd words of 64-bit indices say little.
                samples.places[index][sample] = ((array.len() - 1) * sample / (SPREAD - 1)) & !1;
            }
            samples.words[index] = samples.places[index].map(|place| array[place]);
        }
        // SAFETY: it is called only on such arrays.
        let validate = |stored: &Stored| unsafe { stored.as_csr::<I, J, _>(|pattern| pattern.validate(true)) };
        Self { validate, shape: stored.shape, samples, fingerprints: arrays.map(shared_fingerprint) }
    }

    /// Refuses a matrix of another size or base.
    #[inline(always)]
    pub fn check_shape(&self, shape: Shape) -> Result {
        let (Shape { rows, nnz, base, .. }, then) = (shape, self.shape);
        ensure!(
            (rows, nnz) == (then.rows, then.nnz),
            InvalidSize,
            "m = {rows} and nnz = {nnz}, but the analysis was for {} and {}",
            then.rows,
            then.nnz
        );
        ensure!(shape == then, InvalidValue, "the index base is {base}, but the analysis was for {}", then.base);
        Ok(())
    }

    /// Whether both are of one pattern.
    pub fn agrees_with(&self, other: &Self) -> bool {
        (self.shape, self.fingerprints) == (other.shape, other.fingerprints)
    }

    /// Whether every word is as it was.
    ///
    /// # Safety
    /// The arrays are in host memory.
    pub unsafe fn matches(&self, stored: &Stored) -> bool {
        // SAFETY: the caller's promise.
        stored.shape == self.shape && unsafe { stored.words() }.map(shared_fingerprint) == self.fingerprints
    }

    /// Refuses a changed pattern. It compares all of it if `thorough`, and else the samples.
    ///
    /// # Safety
    /// The arrays are in host memory, and the shape has been checked.
    #[inline(always)]
    pub unsafe fn check(&self, stored: &Stored, thorough: bool) -> Result {
        let Samples { counts, places, words } = &self.samples;
        // SAFETY: the caller's promise.
        let same = unsafe {
            let holds =
                |array: usize, sample: usize| stored.arrays[array].get(places[array][sample]) == words[array][sample];
            if thorough {
                self.matches(stored)
            } else {
                (0..2).all(|array| counts[array] == 0 || (0..SAMPLES).all(|sample| holds(array, sample)))
            }
        };
        // SAFETY: the caller's promise.
        if same { Ok(()) } else { unsafe { self.refuse(stored) } }
    }

    #[cold]
    unsafe fn refuse(&self, stored: &Stored) -> Result {
        // SAFETY: the caller's promise.
        unsafe { (self.validate)(stored) }?;
        Err(error!(InvalidValue, "the matrix's pattern has changed since it was analysed; analyse it again"))
    }
}
