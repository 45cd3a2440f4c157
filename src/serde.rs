//! The stored forms of boards, goals and moves. `docs/compatibility.md` promises to keep them.

use core::any::type_name;
use core::fmt;

use serde::de::{Error, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(feature = "any-goal")]
use crate::board::Goal;
use crate::board::{BoardError, BoardOf};
use crate::puzzle::{Move, Tiles};
#[cfg(feature = "4x4")]
use crate::staged::StagedBoard;
#[cfg(feature = "any-size")]
use crate::{any::AnyBoard, board::Size, puzzle::MAX_SIDE};

/// Whether `D` may hold the binary form although it says that it is readable.
///
/// Inside a tagged or untagged enum, or under `flatten`, serde reads into a buffer that says so
/// whatever the format was. Only `deserialize_any` gets a number out of it, and other readable
/// formats refuse that call or answer it with a guess. Serde offers no way to ask, so this goes by
/// the buffer's name, which `tests/library/serde.rs` guards. From CSV the buffer holds only the first tile.
fn hides_the_format<D>() -> bool {
    let name = type_name::<D>();
    name.contains("::content::Content") && !name.contains("csv::")
}

/// The rows in readable formats, as in `[[1,2,3],[4,5,0]]`. The [`index`](BoardOf::index), as a
/// `u32`, in binary ones.
impl<const ROWS: usize, const COLUMNS: usize> Serialize for BoardOf<ROWS, COLUMNS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_seq(self.rows().iter().map(|row| row.as_slice()))
        } else {
            serializer.serialize_u32(self.index())
        }
    }
}

/// Refuses what is no board, with the cause.
impl<'de, const ROWS: usize, const COLUMNS: usize> Deserialize<'de> for BoardOf<ROWS, COLUMNS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let visitor = RowsOrIndex::<ROWS, COLUMNS>;
        if !deserializer.is_human_readable() {
            visitor.visit_u32(u32::deserialize(deserializer)?)
        } else if hides_the_format::<D>() {
            deserializer.deserialize_any(visitor)
        } else {
            deserializer.deserialize_seq(visitor)
        }
    }
}

struct RowsOrIndex<const ROWS: usize, const COLUMNS: usize>;

impl<'de, const ROWS: usize, const COLUMNS: usize> Visitor<'de> for RowsOrIndex<ROWS, COLUMNS> {
    type Value = BoardOf<ROWS, COLUMNS>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTED_BOARD)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, rows: A) -> Result<Self::Value, A::Error> {
        let rows = List::<List<i64, COLUMNS>, ROWS>::default().visit_seq(rows)?;
        rows.to_rows()
            .and_then(|rows| BoardOf::from_rows(&rows))
            .map_err(Error::custom)
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<Self::Value, E> {
        let count = Tiles::<ROWS, COLUMNS>::COUNT;
        let board = index.try_into().ok().and_then(BoardOf::from_index);
        board.ok_or_else(|| {
            E::custom(format_args!(
                "index {index} is out of range: {ROWS}x{COLUMNS} has {count} boards, counted from 0"
            ))
        })
    }

    /// Some formats have only signed numbers.
    fn visit_i64<E: Error>(self, index: i64) -> Result<Self::Value, E> {
        let negative = |_| E::invalid_value(Unexpected::Signed(index), &self);
        let index = index.try_into().map_err(negative)?;
        self.visit_u64(index)
    }
}

const EXPECTED_BOARD: &str = "a board as a list of rows, each a list of tiles";

impl<T: Copy, const ROWS: usize, const COLUMNS: usize> List<List<T, COLUMNS>, ROWS> {
    fn to_rows(self) -> Result<[[T; COLUMNS]; ROWS], BoardError> {
        self.check_shape(ROWS, COLUMNS)?;
        Ok(self.first.map(|cells| cells.first))
    }

    fn check_shape(&self, rows: usize, columns: usize) -> Result<(), BoardError> {
        BoardError::check_row_count(rows, self.length)?;
        for (row, cells) in (0..).zip(&self.first).take(rows) {
            BoardError::check_row_length(row, columns, cells.length)?;
        }
        Ok(())
    }
}

/// A sequence of any length, read without allocating: its first `N` items, and how many it had.
#[derive(Clone, Copy)]
struct List<T, const N: usize> {
    first: [T; N],
    length: usize,
}

impl<T: Copy + Default, const N: usize> Default for List<T, N> {
    fn default() -> Self {
        let first = [T::default(); N];
        Self { first, length: 0 }
    }
}

impl<'de, T: Copy + Default + Deserialize<'de>, const N: usize> Deserialize<'de> for List<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for List<T, N> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTED_BOARD)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while self.length < N {
            let Some(item) = items.next_element()? else {
                return Ok(self);
            };
            self.first[self.length] = item;
            self.length += 1;
        }
        while items.next_element::<IgnoredAny>()?.is_some() {
            self.length = self.length.saturating_add(1);
        }
        Ok(self)
    }
}

/// The rows, in every format: a list of lists of `u8`.
#[cfg(feature = "4x4")]
impl<const ROWS: usize, const COLUMNS: usize> Serialize for StagedBoard<ROWS, COLUMNS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows().iter().map(|row| row.as_slice()))
    }
}

#[cfg(feature = "4x4")]
impl<'de, const ROWS: usize, const COLUMNS: usize> Deserialize<'de> for StagedBoard<ROWS, COLUMNS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = List::<List<u8, COLUMNS>, ROWS>::deserialize(deserializer)?;
        rows.to_rows().and_then(Self::new).map_err(Error::custom)
    }
}

/// The rows, in every format, so that a saved board carries its size.
#[cfg(feature = "any-size")]
impl Serialize for AnyBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

#[cfg(feature = "any-size")]
impl<'de> Deserialize<'de> for AnyBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = List::<List<u8, MAX_SIDE>, MAX_SIDE>::deserialize(deserializer)?;
        let size = Size::new(rows.length, rows.first[0].length).map_err(Error::custom)?;
        rows.check_shape(size.rows(), size.columns())
            .map_err(Error::custom)?;
        let cells = rows
            .first
            .each_ref()
            .map(|row| &row.first[..size.columns()]);
        Self::from_rows(&cells[..size.rows()]).map_err(Error::custom)
    }
}

/// As its [`board`](Goal::board).
#[cfg(feature = "any-goal")]
impl<const ROWS: usize, const COLUMNS: usize> Serialize for Goal<ROWS, COLUMNS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.board().serialize(serializer)
    }
}

#[cfg(feature = "any-goal")]
impl<'de, const ROWS: usize, const COLUMNS: usize> Deserialize<'de> for Goal<ROWS, COLUMNS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BoardOf::deserialize(deserializer).map(Self::new)
    }
}

/// The letter in readable formats, as in `"U"`. The move's number, as a `u8`, in binary ones.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(self.letter())
        } else {
            serializer.serialize_u8(*self as u8)
        }
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            NameOrNumber.visit_u8(u8::deserialize(deserializer)?)
        } else if hides_the_format::<D>() {
            deserializer.deserialize_any(NameOrNumber)
        } else {
            deserializer.deserialize_str(NameOrNumber)
        }
    }
}

struct NameOrNumber;

impl Visitor<'_> for NameOrNumber {
    type Value = Move;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a move: U, D, L or R")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Move, E> {
        name.parse()
            .map_err(|_| E::invalid_value(Unexpected::Str(name), &self))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Move, E> {
        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Move, E> {
        let direction = u8::try_from(number)
            .ok()
            .and_then(|number| number.try_into().ok());
        direction.ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &"a move, 0 to 3"))
    }
}
