//! [`Compact`], the wrapper that serializes a board or a move as one number.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(feature = "any-goal")]
use crate::board::Goal;
use crate::board::{BoardOf, Step};
use crate::puzzle::{Move, Tiles};

/// A wrapper that serializes a [`BoardOf`] or a `Goal` as its [`index`](BoardOf::index), a `u32`,
/// and a [`Move`] as its `u8`, in every format.
///
/// It suits firmware, and formats that cannot hold nested rows, such as CSV and XML. It also reads
/// most binary saves of format version 1: the changelog says which.
///
/// The number does not record the size or the type that it came from. So deserialize it as the type
/// that wrote it, and do not put it in an untagged enum with other numbers.
///
/// ```
/// use sliding_puzzle_lut::{Board, Compact};
///
/// let mut saved = [0; 2];
/// postcard::to_slice(&Compact(Board::SOLVED), &mut saved).unwrap();
/// assert_eq!(postcard::from_bytes(&saved), Ok(Compact(Board::SOLVED)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Compact<T>(pub T);

impl<const ROWS: usize, const COLUMNS: usize> Serialize for Compact<BoardOf<ROWS, COLUMNS>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(self.0.index())
    }
}

impl<'de, const ROWS: usize, const COLUMNS: usize> Deserialize<'de>
    for Compact<BoardOf<ROWS, COLUMNS>>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (index, count) = (
            u32::deserialize(deserializer)?,
            Tiles::<ROWS, COLUMNS>::COUNT,
        );
        // `from_index` is faster, but would link its tables into every program that loads a save.
        let board = usize::try_from(index)
            .ok()
            .and_then(|index| BoardOf::all().nth(index));
        board.map(Self).ok_or_else(|| {
            Error::custom(format_args!(
                "index {index} is out of range: {ROWS}x{COLUMNS} has {count} boards, counted from 0"
            ))
        })
    }
}

#[cfg(feature = "any-goal")]
impl<const ROWS: usize, const COLUMNS: usize> Serialize for Compact<Goal<ROWS, COLUMNS>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Compact(self.0.board()).serialize(serializer)
    }
}

#[cfg(feature = "any-goal")]
impl<'de, const ROWS: usize, const COLUMNS: usize> Deserialize<'de>
    for Compact<Goal<ROWS, COLUMNS>>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Compact::deserialize(deserializer).map(|Compact(board)| Self(Goal::new(board)))
    }
}

/// Converts a saved move to a step, so that saved moves can be played and graded without unwrapping
/// them.
impl From<Compact<Move>> for Step {
    fn from(direction: Compact<Move>) -> Self {
        Self::Move(direction.0)
    }
}

impl From<&Compact<Move>> for Step {
    fn from(direction: &Compact<Move>) -> Self {
        Self::Move(direction.0)
    }
}

impl Serialize for Compact<Move> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0.into())
    }
}

impl<'de> Deserialize<'de> for Compact<Move> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let direction = Move::try_from(u8::deserialize(deserializer)?);
        direction.map(Self).map_err(Error::custom)
    }
}
