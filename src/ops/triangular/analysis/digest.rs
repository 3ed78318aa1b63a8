//! Noticing that a pattern is no longer the one that was analysed.

use super::{IndexArrays, PatternShape};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::sparse::fingerprint;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How many words of each array every call compares: some that are evenly spread, and a pair that descends.
const SPREAD: usize = 8;
const SAMPLES: usize = SPREAD + 2;

/// Words from all over the two arrays; `Samples` in `kernels/triangular/prepare.cu`. An empty array has none.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Samples {
    counts: [usize; 2],
    places: [[usize; SAMPLES]; 2],
    words: [[u32; SAMPLES]; 2],
}

kernel_struct!(Samples { counts, places, words });

/// What an analysis remembers of its pattern: samples for a quick comparison, and fingerprints for a full one.
pub struct PatternDigest {
    pub shape: PatternShape,
    pub samples: Samples,
    fingerprints: [u64; 2],
    /// Names the place where a pattern is malformed, which a fingerprint cannot.
    validate: fn(IndexArrays<'_>) -> Result,
}

impl PatternDigest {
    /// The types are as for `IndexArrays::as_csr`.
    pub fn new<I: Index, J: Index>(arrays: IndexArrays<'_>) -> Self {
        let mut samples = Samples::default();
        // Only a sort by column can reorder a valid pattern, and then it changes one of any two columns that descend.
        if let Some(first) = arrays.columns.stored::<J>().windows(2).position(|pair| pair[0] > pair[1]) {
            samples.places[1][SPREAD..].copy_from_slice(&[first, first + 1].map(|at| at * (size_of::<J>() / 4)));
        }
        for (index, array) in arrays.words().into_iter().enumerate().filter(|(_, array)| !array.is_empty()) {
            samples.counts[index] = SAMPLES;
            for sample in 0..SPREAD {
                // The odd words of 64-bit indices say little.
                samples.places[index][sample] = ((array.len() - 1) * sample / (SPREAD - 1)) & !1;
            }
            samples.words[index] = samples.places[index].map(|place| array[place]);
        }
        let validate = |arrays: IndexArrays<'_>| arrays.as_csr::<I, J, _>(|pattern| pattern.check_sorted().map(drop));
        Self { shape: arrays.shape(), samples, fingerprints: arrays.words().map(shared_fingerprint), validate }
    }

    /// Refuses a matrix of another size or base.
    #[inline(always)]
    pub fn check_shape(&self, shape: PatternShape) -> Result {
        let (PatternShape { rows, nnz, base, .. }, then) = (shape, self.shape);
        ensure!(
            (rows, nnz) == (then.rows, then.nnz),
            InvalidSize,
            "m = {rows} and nnz = {nnz}, but the analysis was for m = {} and nnz = {}",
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
    pub fn matches(&self, arrays: IndexArrays<'_>) -> bool {
        arrays.shape() == self.shape && arrays.words().map(shared_fingerprint) == self.fingerprints
    }

    /// Refuses a pattern in which any word has changed.
    pub fn check_all(&self, arrays: IndexArrays<'_>) -> Result {
        if self.matches(arrays) { Ok(()) } else { self.refuse(arrays) }
    }

    /// Refuses a pattern of the right shape in which a sample has changed.
    #[inline(always)]
    pub fn check_samples(&self, arrays: IndexArrays<'_>) -> Result {
        let (Samples { counts, places, words }, found) = (&self.samples, arrays.words());
        let holds =
            |array: usize, sample: usize| found[array].get(places[array][sample]) == Some(&words[array][sample]);
        let same = (0..2).all(|array| counts[array] == 0 || (0..SAMPLES).all(|sample| holds(array, sample)));
        if same { Ok(()) } else { self.refuse(arrays) }
    }

    #[cold]
    fn refuse(&self, arrays: IndexArrays<'_>) -> Result {
        (self.validate)(arrays)?;
        Err(error!(InvalidValue, "the matrix's pattern has changed since it was analysed; analyse it again"))
    }
}

fn shared_fingerprint(words: &[u32]) -> u64 {
    let sum = AtomicU64::new(0);
    threads::for_ranges(words.len(), 1, 0.05 * words.len() as f32, |part, _| {
        sum.fetch_add(fingerprint(&words[part.clone()], part.start), Relaxed);
    });
    sum.into_inner()
}
