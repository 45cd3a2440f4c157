//! Listings against the oracle, for whichever goal they come from.

use std::fmt::Debug;
use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::ops::RangeBounds;

/// Stepping, jumping and mixing the two all give the expected boards.
pub fn check_listing<T: Copy + PartialEq + Debug>(
    listing: impl ExactSizeIterator<Item = T> + Clone,
    expected: &[T],
) {
    assert_eq!(listing.clone().collect::<Vec<_>>(), expected);
    assert_eq!(listing.clone().count(), expected.len());
    assert_eq!(listing.clone().last().as_ref(), expected.last());
    for index in (0..=expected.len()).step_by(1 + expected.len() / 100) {
        assert_eq!(listing.clone().nth(index).as_ref(), expected.get(index));
    }
    let (mut listing, mut expected) = (listing, expected.iter());
    for skipped in [0, 1, 0, 7, 2, 40, 0, 1500, 3, usize::MAX, 0] {
        assert_eq!(listing.nth(skipped).as_ref(), expected.nth(skipped));
        assert_eq!(listing.len(), expected.len());
    }
}

/// `graded` has every solvable board with its distance, in the order of `solvable`.
pub fn check_graded<T: Copy + PartialEq + Debug, L: ExactSizeIterator<Item = T> + Clone>(
    graded: &[(T, u8)],
    solvable: L,
    at_distance: impl Fn(u8) -> L,
    within: impl Fn((Bound<u8>, Bound<u8>)) -> L,
) {
    let boards = |range: (Bound<u8>, Bound<u8>), graded: &[(T, u8)]| -> Vec<T> {
        let wanted = graded.iter().filter(|(_, moves)| range.contains(moves));
        wanted.map(|&(board, _)| board).collect()
    };
    check_listing(solvable, &boards((Unbounded, Unbounded), graded));

    let mut by_distance = graded.to_vec();
    by_distance.sort_by_key(|&(_, moves)| moves);
    let max = by_distance.last().unwrap().1;
    for moves in (0..=max + 1).chain([254, 255]) {
        let range = (Included(moves), Included(moves));
        check_listing(at_distance(moves), &boards(range, &by_distance));
    }
    for range in [
        (Unbounded, Unbounded),
        (Unbounded, Excluded(0)),
        (Included(2), Included(5)),
        (Excluded(2), Excluded(5)),
        (Included(5), Included(2)),
        (Included(max - 3), Included(255)),
        (Excluded(max), Unbounded),
        (Excluded(255), Unbounded),
    ] {
        check_listing(within(range), &boards(range, &by_distance));
    }
}
