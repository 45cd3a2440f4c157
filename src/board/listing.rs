//! Boards listed by difficulty.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::{Add, Bound, Range, RangeBounds};

use super::BoardOf;
use crate::puzzle::{Tiles, UNREACHABLE};
use crate::tables::{Blocks, Census, Tables};

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    /// Lists every board, solvable or not, in ascending order.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::all().len(), 720);
    /// assert_eq!(Board::all().next().unwrap().rows(), [[0, 1, 2], [3, 4, 5]]);
    /// ```
    pub fn all() -> Boards<ROWS, COLUMNS> {
        Boards::new((), Filter::All, Tiles::<ROWS, COLUMNS>::COUNT)
    }

    /// Lists every solvable board, in ascending order.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::solvable().len(), 360);
    /// ```
    pub fn solvable() -> Boards<ROWS, COLUMNS> {
        Boards::solvable(())
    }

    /// Lists every board that takes exactly `distance` moves, in ascending order. There are none
    /// past [`MAX_DISTANCE`](Self::MAX_DISTANCE).
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::at_distance(14).len(), 44);
    /// assert_eq!(Board::at_distance(22).len(), 0);
    /// ```
    pub fn at_distance(distance: u8) -> Boards<ROWS, COLUMNS> {
        Self::within(distance..=distance)
    }

    /// Lists every board whose distance is in the range: by distance, and then in ascending order.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Board;
    /// assert_eq!(Board::within(18..=20).len(), 18 + 12 + 6);
    /// assert_eq!(Board::within(..).next(), Some(Board::SOLVED));
    /// ```
    pub fn within(distances: impl RangeBounds<u8>) -> Boards<ROWS, COLUMNS> {
        Boards::within((), Tables::CENSUS, distances)
    }
}

/// An iterator over boards, from [`BoardOf::all`], [`BoardOf::within`] and the like.
///
/// *Ascending order* is the lexicographic order of the cells, with the blank as 0. `G` is the
/// `Goal` that the listing comes from, or `()` for the standard goal.
///
/// [`nth`](Iterator::nth) skips boards without visiting them, so `rand` draws a uniform shuffle
/// quickly:
///
/// ```
/// use rand::seq::IteratorRandom;
/// use sliding_puzzle_lut::Board;
///
/// let shuffle = Board::solvable().choose(&mut rand::rng()).unwrap();
/// assert!(shuffle.is_solvable());
///
/// let hard = Board::within(18..).choose(&mut rand::rng()).unwrap();
/// assert!(hard.distance() >= Some(18));
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Boards<const ROWS: usize = 2, const COLUMNS: usize = 3, G = ()> {
    goal: G,
    filter: Filter<ROWS, COLUMNS>,
    length: u32,
    /// The index of the next board, among those that pass the filter.
    next_index: u32,
    /// The rank at which to resume scanning: one more than that of the last board returned.
    next_rank: u32,
}

#[derive(Clone, Copy)]
enum Filter<const ROWS: usize, const COLUMNS: usize> {
    All,
    Solvable,
    Within(Blocks<ROWS, COLUMNS>),
}

/// The goal of a listing. A listing scans boards in the canonical form that its goal's table is
/// indexed by, and converts back those that it returns.
///
/// The trait is `pub` only because it bounds public impls. No other crate can name it.
pub trait ListedGoal<const ROWS: usize, const COLUMNS: usize> {
    /// Returns the distance of a board in canonical form, or [`UNREACHABLE`].
    fn distance_of(&self, canonical: BoardOf<ROWS, COLUMNS>) -> u8;
    /// Converts a board in canonical form back to the caller's form.
    fn original(&self, canonical: BoardOf<ROWS, COLUMNS>) -> BoardOf<ROWS, COLUMNS>;
}

/// The standard goal, for which every board is already in canonical form.
impl<const ROWS: usize, const COLUMNS: usize> ListedGoal<ROWS, COLUMNS> for () {
    fn distance_of(&self, canonical: BoardOf<ROWS, COLUMNS>) -> u8 {
        canonical.raw_distance()
    }

    fn original(&self, canonical: BoardOf<ROWS, COLUMNS>) -> BoardOf<ROWS, COLUMNS> {
        canonical
    }
}

impl<const ROWS: usize, const COLUMNS: usize, G> Boards<ROWS, COLUMNS, G> {
    fn new(goal: G, filter: Filter<ROWS, COLUMNS>, length: u32) -> Self {
        let () = Tables::<ROWS, COLUMNS>::EXIST;
        Self {
            goal,
            filter,
            length,
            next_index: 0,
            next_rank: 0,
        }
    }

    pub(super) fn solvable(goal: G) -> Self {
        Self::new(goal, Filter::Solvable, Tiles::<ROWS, COLUMNS>::COUNT / 2)
    }

    pub(super) fn within(
        goal: G,
        census: Census<ROWS, COLUMNS>,
        distances: impl RangeBounds<u8>,
    ) -> Self {
        let blocks = census.blocks(half_open(&distances, u16::MAX));
        Self::new(goal, Filter::Within(blocks), blocks.boards_left())
    }
}

/// Converts any range to `start..end`, in a wider type so that the end cannot overflow. An
/// unbounded range ends at `open_end`.
pub(crate) fn half_open<T: Copy, Wide: From<T> + From<u8> + Add<Output = Wide>>(
    range: &impl RangeBounds<T>,
    open_end: Wide,
) -> Range<Wide> {
    let after = |number: T| Wide::from(number) + 1_u8.into();
    let start = match range.start_bound() {
        Bound::Included(&first) => first.into(),
        Bound::Excluded(&before) => after(before),
        Bound::Unbounded => 0_u8.into(),
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => after(last),
        Bound::Excluded(&end) => end.into(),
        Bound::Unbounded => open_end,
    };
    start..end
}

impl<const ROWS: usize, const COLUMNS: usize, G: ListedGoal<ROWS, COLUMNS>> Iterator
    for Boards<ROWS, COLUMNS, G>
{
    type Item = BoardOf<ROWS, COLUMNS>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, n: usize) -> Option<Self::Item> {
        let skipped = u32::try_from(n).unwrap_or(u32::MAX);
        let index = self.next_index.saturating_add(skipped);
        if index >= self.length {
            self.next_index = self.length;
            return None;
        }
        // `landmark` is a rank at or shortly before the wanted board, and `before` is the number of
        // listed boards that precede that rank.
        let ((landmark, before), wanted) = match &mut self.filter {
            Filter::All => ((index, index), 0..=UNREACHABLE),
            // Three of the six orders of the last three cells are solvable.
            Filter::Solvable => ((index / 3 * 6, index / 3 * 3), 0..=UNREACHABLE - 1),
            Filter::Within(blocks) => {
                blocks.advance_to(index);
                (
                    (blocks.rank(), blocks.boards_before),
                    blocks.distance()..=blocks.distance(),
                )
            }
        };
        // Scan from the landmark, or from the last board returned if that is further on.
        let (start, mut between) = if self.next_index > before {
            (self.next_rank, skipped)
        } else {
            (landmark, index - before)
        };
        let mut tiles = Tiles::from_rank(start);
        for rank in start..Tiles::<ROWS, COLUMNS>::COUNT {
            let canonical = BoardOf::from_tiles(tiles);
            if wanted.contains(&self.goal.distance_of(canonical)) {
                if between == 0 {
                    (self.next_index, self.next_rank) = (index + 1, rank + 1);
                    return Some(self.goal.original(canonical));
                }
                between -= 1;
            }
            tiles = tiles.next_permutation();
        }
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let remaining = (self.length - self.next_index) as usize;
        (remaining, Some(remaining))
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<Self::Item> {
        self.nth(self.len().checked_sub(1)?)
    }
}

impl<const ROWS: usize, const COLUMNS: usize, G: ListedGoal<ROWS, COLUMNS>> ExactSizeIterator
    for Boards<ROWS, COLUMNS, G>
{
}
impl<const ROWS: usize, const COLUMNS: usize, G: ListedGoal<ROWS, COLUMNS>> FusedIterator
    for Boards<ROWS, COLUMNS, G>
{
}

impl<const ROWS: usize, const COLUMNS: usize, G> fmt::Debug for Boards<ROWS, COLUMNS, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let remaining = self.length - self.next_index;
        f.debug_struct("Boards")
            .field("remaining", &remaining)
            .finish_non_exhaustive()
    }
}
