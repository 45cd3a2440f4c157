//! The stored forms of boards, goals and moves. `docs/compatibility.md` promises to keep them.

use core::fmt;

use serde::de::{Error, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(feature = "any-goal")]
use crate::board::Goal;
use crate::board::{BoardError, BoardOf};
use crate::puzzle::{Move, Tiles};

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
        if deserializer.is_human_readable() {
            return Self::from_lists(&List::deserialize(deserializer)?).map_err(Error::custom);
        }
        let (index, count) = (
            u32::deserialize(deserializer)?,
            Tiles::<ROWS, COLUMNS>::COUNT,
        );
        Self::from_index(index).ok_or_else(|| {
            Error::custom(format_args!(
                "index {index} is out of range: {ROWS}x{COLUMNS} has {count} boards, counted from 0"
            ))
        })
    }
}

impl<const ROWS: usize, const COLUMNS: usize> BoardOf<ROWS, COLUMNS> {
    fn from_lists(rows: &List<List<i64, COLUMNS>, ROWS>) -> Result<Self, BoardError> {
        BoardError::check_row_count(ROWS, rows.length)?;
        for (row, cells) in (0..).zip(&rows.first) {
            BoardError::check_row_length(row, COLUMNS, cells.length)?;
        }
        Self::from_rows(&rows.first.map(|cells| cells.first))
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
        f.write_str("a board as a list of rows, each a list of tiles")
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

/// The letter in readable formats, as in `"U"`. The place in [`Move::ALL`], as a `u8`, in binary ones.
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
        if deserializer.is_human_readable() {
            return deserializer.deserialize_str(MoveName);
        }
        let place = u8::deserialize(deserializer)?;
        let found = Self::ALL.get(usize::from(place)).copied();
        found.ok_or_else(|| {
            Error::invalid_value(Unexpected::Unsigned(place.into()), &"a move, 0 to 3")
        })
    }
}

struct MoveName;

impl Visitor<'_> for MoveName {
    type Value = Move;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a move: U, D, L or R")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Move, E> {
        name.parse()
            .map_err(|_| Error::invalid_value(Unexpected::Str(name), &self))
    }
}
