//! The four moves.

use core::fmt;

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

    /// Returns the move that undoes this one, which is also the direction in which the tile slides.
    ///
    /// ```
    /// # use sliding_puzzle_lut::Move;
    /// assert_eq!(Move::Up.opposite(), Move::Down);
    /// ```
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        // Up and down differ in the lowest bit, and so do left and right.
        Self::from_low_bits(self as u8 ^ 1)
    }

    /// Returns the letter that the move prints as: `U`, `D`, `L` or `R`.
    #[inline]
    #[must_use]
    pub const fn letter(self) -> &'static str {
        ["U", "D", "L", "R"][self as usize]
    }

    /// Returns the move's name: `up`, `down`, `left` or `right`.
    #[must_use]
    pub const fn word(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// Returns the move whose index in [`ALL`](Self::ALL) is the two lowest bits of `bits`.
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

/// Converts a move to its index in [`Move::ALL`]: up is 0, down 1, left 2 and right 3, in every
/// release.
///
/// ```
/// # use sliding_puzzle_lut::Move;
/// assert_eq!(Move::ALL.map(u8::from), [0, 1, 2, 3]);
/// ```
impl From<Move> for u8 {
    #[inline]
    fn from(direction: Move) -> Self {
        direction as Self
    }
}

/// Converts an index in [`Move::ALL`] to its move.
///
/// ```
/// # use sliding_puzzle_lut::Move;
/// assert_eq!(Move::try_from(2_u8), Ok(Move::Left));
/// ```
impl TryFrom<u8> for Move {
    type Error = MoveNumberError;

    #[inline]
    fn try_from(number: u8) -> Result<Self, MoveNumberError> {
        let found = Self::ALL.get(usize::from(number));
        found.copied().ok_or(MoveNumberError(number))
    }
}

/// The error from converting a number above 3 to a [`Move`].
///
/// ```
/// let error = sliding_puzzle_lut::Move::try_from(4_u8).unwrap_err();
/// assert_eq!(error.to_string(), "4 is no move: up is 0, down 1, left 2 and right 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveNumberError(u8);

impl fmt::Display for MoveNumberError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} is no move: up is 0, down 1, left 2 and right 3",
            self.0
        )
    }
}

impl core::error::Error for MoveNumberError {}
