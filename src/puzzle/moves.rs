//! The four moves.

/// A move, named after where the **blank** goes.
///
/// Other tools name a move after where the tile goes; that is [`opposite`](Self::opposite).
///
/// ```
/// use sliding_puzzle_lut::{Board, Move};
///
/// let board = Board::new([[1, 2, 3], [4, 0, 5]])?;
/// assert_eq!(board.slide(Move::Right), Some(Board::SOLVED));
/// # Ok::<(), sliding_puzzle_lut::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The blank goes up, so the tile above it slides down.
    Up,
    /// The blank goes down, so the tile below it slides up.
    Down,
    /// The blank goes left, so the tile to its left slides right.
    Left,
    /// The blank goes right, so the tile to its right slides left.
    Right,
}

impl Move {
    /// Every move, in the order that breaks ties between equally good ones.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one, which is also the direction in which the tile slides.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Move;
    /// assert_eq!(Move::Up.opposite(), Move::Down);
    /// ```
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The move whose place in [`ALL`](Self::ALL) is the two lowest bits.
    #[inline]
    pub(crate) const fn from_low_bits(bits: u8) -> Self {
        match bits % 4 {
            0 => Self::Up,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Right,
        }
    }
}
