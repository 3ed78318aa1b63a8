//! The slots at which an open-addressed hash table looks for an index.

/// The first slot spreads neighbouring indices evenly, but some strides crowd into a few slots. So the later ones are
/// not the next in the table: they follow a random number generator that the index seeds, and indices that meet once
/// part at the next step. The generator has a full period, so it comes to every slot.
pub struct Probe(u64);

impl Probe {
    #[inline(always)]
    pub fn new(index: usize) -> Self {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        Self((index as u64).wrapping_mul(GOLDEN_RATIO))
    }

    /// For a table of `2^(64 − shift)` slots.
    #[inline(always)]
    pub fn slot(&self, shift: u32) -> usize {
        (self.0 >> shift) as usize
    }

    /// A step of Knuth's linear congruential generator for MMIX.
    #[inline(always)]
    pub fn advance(&mut self) {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The mean number of slots that are tried while `indices` half fill a table.
    fn mean_tries(indices: impl Iterator<Item = usize>) -> usize {
        const BITS: u32 = 13;
        let (mut taken, mut tries, count) = (vec![false; 1 << BITS], 0, 1 << (BITS - 1));
        for mut probe in indices.take(count).map(Probe::new) {
            tries += 1;
            while std::mem::replace(&mut taken[probe.slot(64 - BITS)], true) {
                probe.advance();
                tries += 1;
            }
        }
        tries / count
    }

    #[test]
    fn no_stride_or_grid_crowds_the_table() {
        let fibonacci = std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b))).map(|(a, _)| a).take(70);
        for stride in fibonacci.chain((0..50).map(|bit| 1 << bit)).chain((1..500_000).step_by(997)) {
            for width in [1, 3, 64] {
                let tries = mean_tries((0..).map(|i: usize| i / width * stride.max(width) + i % width));
                assert!(tries <= 4, "runs of {width} that are {stride} apart take {tries} tries");
            }
        }
    }
}
