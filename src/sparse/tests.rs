//! The views, each against a plain statement of what it promises.

use super::partition::{PerEntry, PerRow, Workload};
use super::transpose::Payload;
use super::*;
use crate::base::{Order, Ptr, Status};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

const COLS: usize = 9;

/// The offsets and indices of `rows`, counted from `base`, after `skipped` indices that belong to no row.
fn compressed(rows: &[Vec<usize>], base: usize, skipped: usize) -> (Vec<i32>, Vec<i32>) {
    let (mut offsets, mut indices) = (vec![(skipped + base) as i32], vec![-7; skipped]);
    for row in rows {
        indices.extend(row.iter().map(|column| (column + base) as i32));
        offsets.push((indices.len() + base) as i32);
    }
    (offsets, indices)
}

fn pattern<'a>(offsets: &'a [i32], indices: &'a [i32], base: usize) -> PatternRef<'a, i32, i32, Unchecked> {
    PatternRef::new(Offsets::new(offsets, base, indices.len()).unwrap(), indices, COLS, base)
}

/// Rows of columns below `limit`.
fn rows(limit: usize) -> impl Strategy<Value = Vec<Vec<usize>>> {
    vec(vec(0..limit, 0..5), 1..12)
}

#[test]
fn bad_offsets_are_refused_with_their_row() {
    for (stored, words) in [([0, 1, 2], "row 0 starts"), ([1, 3, 2], "row 1 decrease"), ([1, 2, 6], "row 1 ends")] {
        let error = Offsets::new(&stored, 1, 4).err().unwrap();
        assert!(error.status == Status::InvalidValue && error.message.contains(words), "{}", error.message);
    }
}

#[test]
fn a_matrix_without_rows_needs_no_offsets() {
    let offsets = Offsets::<i64>::new(&[], 1, 0).unwrap();
    assert_eq!((offsets.rows(), offsets.entries()), (0, 0..0));
}

#[test]
#[should_panic(expected = "indices.len()")]
fn a_pattern_needs_all_its_indices() {
    PatternRef::new(Offsets::new(&[0, 3], 0, 3).unwrap(), &[0, 1], COLS, 0);
}

#[test]
#[should_panic(expected = "self.cols")]
fn a_dense_view_does_not_reach_into_its_padding() {
    let values = [0.0; 8];
    // SAFETY: two rows that are four apart lie within the array.
    let matrix = unsafe { MatPtr::<f64>::new(Ptr::new(values.as_ptr()), 2, 3, Order::Row, 4).view() };
    let _ = matrix[(0, 3)];
}

#[test]
#[should_panic(expected = "self.len")]
fn an_index_view_ends_with_its_length() {
    IndexRef::new(&[1i64, 2, 3], 1).part(0..2).get(2);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn offsets_pass_only_if_they_ascend_within_bounds(stored in vec(-1..7i64, 2..5), base in 0..2i64, nnz in 0..6i64) {
        let is_valid = stored.is_sorted() && stored.iter().all(|offset| (base..=base + nnz).contains(offset));
        prop_assert_eq!(Offsets::new(&stored, base as usize, nnz as usize).is_ok(), is_valid);
    }

    #[test]
    fn a_check_proves_what_its_type_says(rows in rows(COLS + 1), base in 0..2usize, skipped in 0..3usize) {
        let (offsets, indices) = compressed(&rows, base, skipped);
        let in_range = rows.iter().flatten().all(|&column| column < COLS);
        let pattern = pattern(&offsets, &indices, base);
        prop_assert_eq!(pattern.check_indices().is_ok(), in_range);
        prop_assert_eq!(pattern.check_sorted().is_ok(), in_range && rows.iter().all(|row| row.is_sorted()));
        let read: Vec<Vec<_>> = (0..pattern.rows()).map(|row| pattern.columns(row).collect()).collect();
        prop_assert_eq!(read, rows);
    }

    #[test]
    fn each_entry_of_a_range_is_visited_in_its_row(rows in rows(COLS), base in 0..2usize, ends: [usize; 2]) {
        let (offsets, indices) = compressed(&rows, base, 0);
        let row_of: Vec<_> = rows.iter().enumerate().flat_map(|(row, columns)| vec![row; columns.len()]).collect();
        let [a, b] = ends.map(|end| end % (indices.len() + 1));
        let (entries, mut visited) = (a.min(b)..a.max(b), Vec::new());
        pattern(&offsets, &indices, base).offsets().for_each_row_in(entries.clone(), |row, positions| {
            visited.extend(positions.map(|position| (row, position)));
        });
        prop_assert_eq!(visited, entries.map(|position| (row_of[position], position)).collect::<Vec<_>>());
    }

    #[test]
    fn pieces_cover_each_row_once_whatever_the_offsets(
        inner in vec(-50..500i32, 0..20), last in 0..400i32, pieces in 1..9usize, step in 1..4usize,
    ) {
        let stored = [&[0], &inner[..], &[last]].concat();
        let workload = Workload::by_entries(IndexRef::new(&stored, 0)).in_steps(step);
        let total = workload.units();
        let units = (0..pieces).map(|piece| total * piece / pieces..total * (piece + 1) / pieces);
        let covered: Vec<_> = units.flat_map(|units| workload.rows_of(units, total)).collect();
        prop_assert_eq!(covered, (0..=inner.len()).collect::<Vec<_>>());
    }

    #[test]
    fn threads_get_the_outputs_of_their_own_rows(rows in rows(COLS), base in 0..2usize) {
        let (offsets, indices) = compressed(&rows, base, 0);
        let offsets = pattern(&offsets, &indices, base).offsets();
        let (mut lengths, mut row_of) = (vec![usize::MAX; rows.len()], vec![usize::MAX; indices.len()]);
        let outputs = (PerRow::new(&mut lengths, 1), PerEntry::new(offsets, &mut row_of, 1));
        Workload::by_entries(offsets.erased()).share(1e6, outputs, |rows, (lengths, row_of), _| {
            let first = offsets.start(rows.start);
            for (row, length) in rows.zip(lengths) {
                *length = offsets.row(row).len();
                row_of[offsets.start(row) - first..][..*length].fill(row);
            }
        });
        prop_assert_eq!(lengths, rows.iter().map(Vec::len).collect::<Vec<_>>());
        prop_assert!(row_of.iter().enumerate().all(|(position, &row)| offsets.row(row).contains(&position)));
    }

    #[test]
    fn a_transpose_is_a_stable_sort_by_column(rows in rows(COLS), base in 0..2usize, skipped in 0..3usize) {
        let (offsets, indices) = compressed(&rows, base, skipped);
        let entries = rows.iter().enumerate().flat_map(|(row, columns)| columns.iter().map(move |&column| (row, column)));
        let mut expected: Vec<_> = entries.zip(skipped as i32..).collect();
        expected.sort_by_key(|&((_, column), _)| column);
        let (mut starts, mut found_rows, mut positions) = (vec![0; COLS + 1], vec![0; expected.len()], vec![0; expected.len()]);
        let payload = Payload::Positions(positions.as_mut_slice().into());
        let source = pattern(&offsets, &indices, base);
        // SAFETY: the outputs are three locals.
        unsafe { source.transpose(1, starts.as_mut_slice().into(), found_rows.as_mut_slice().into(), payload) }.unwrap();
        let transpose = PatternRef::new(Offsets::new(&starts, 1, expected.len()).unwrap(), &found_rows, rows.len(), 1);
        let found = (0..COLS).flat_map(|column| transpose.columns(column).map(move |row| (row, column)));
        prop_assert_eq!(found.zip(positions).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn dense_views_agree_with_their_order(
        rows in 1..6usize, cols in 1..6usize, padding in 0..3usize, by_rows: bool, corner: [usize; 2],
    ) {
        let (order, ld) = if by_rows { (Order::Row, cols + padding) } else { (Order::Column, rows + padding) };
        let position = |row: usize, col: usize| if by_rows { row * ld + col } else { col * ld + row };
        let values: Vec<_> = (0..=position(rows - 1, cols - 1)).collect();
        let matrix = MatPtr::<usize>::new(Ptr::new(values.as_ptr()), rows, cols, order, ld);
        prop_assert_eq!(matrix.span(), values.len());
        let (top, left) = (corner[0] % rows, corner[1] % cols);
        // SAFETY: the array holds the matrix's whole span.
        let part = unsafe { matrix.part(top..rows, left..cols).transposed().view() };
        for (row, col) in (top..rows).flat_map(|row| (left..cols).map(move |col| (row, col))) {
            prop_assert_eq!(part[(col - left, row - top)], position(row, col));
        }
    }
}
