//! `Serialize` and `Deserialize` for the public types. Each type has one form, whatever the format.
//! `docs/compatibility.md` lists them.

mod compact;
mod list;

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

pub use compact::Compact;
use list::Rows;
use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::BoardOf;
#[cfg(feature = "any-goal")]
use crate::board::Goal;
use crate::puzzle::Move;
#[cfg(feature = "pushes")]
use crate::puzzle::Push;
#[cfg(feature = "4x4")]
use crate::staged::StagedBoard;
#[cfg(feature = "any-size")]
use crate::{any::AnyBoard, board::Size, puzzle::MAX_SIDE};

/// Serializes the rows as a list of lists of `u8`, such as `[[1,2,3],[4,5,0]]`. [`Compact`] is
/// smaller.
impl<const ROWS: usize, const COLUMNS: usize> Serialize for BoardOf<ROWS, COLUMNS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cells().chunks(COLUMNS))
    }
}

/// Deserializes a list of rows. If they are not a valid board of this size, the error names the
/// cause.
impl<'de, const ROWS: usize, const COLUMNS: usize> Deserialize<'de> for BoardOf<ROWS, COLUMNS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(&Rows::<ROWS, COLUMNS>::read_exact(deserializer)?).map_err(Error::custom)
    }
}

/// Serializes the rows as a list of lists of `u8`.
#[cfg(feature = "4x4")]
impl<const ROWS: usize, const COLUMNS: usize> Serialize for StagedBoard<ROWS, COLUMNS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cells().chunks(COLUMNS))
    }
}

#[cfg(feature = "4x4")]
impl<'de, const ROWS: usize, const COLUMNS: usize> Deserialize<'de> for StagedBoard<ROWS, COLUMNS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(&Rows::<ROWS, COLUMNS>::read_exact(deserializer)?).map_err(Error::custom)
    }
}

/// Serializes the rows as a list of lists of `u8`.
#[cfg(feature = "any-size")]
impl Serialize for AnyBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

/// Deserializes a list of rows of any supported size, as saved by any board type or by a `Goal`.
#[cfg(feature = "any-size")]
impl<'de> Deserialize<'de> for AnyBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Rows::<MAX_SIDE, MAX_SIDE>::deserialize(deserializer)?;
        let size = Size::new(rows.length, rows.first[0].length).map_err(Error::custom)?;
        let cells = rows.of_shape::<D::Error>(size.rows(), size.columns())?;
        let cells = cells.each_ref().map(|row| &row[..size.columns()]);
        Self::from_rows(&cells[..size.rows()]).map_err(Error::custom)
    }
}

/// Serializes the goal as its [`board`](Goal::board).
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

/// Serializes the move as its letter, such as `"U"`. [`Compact`] is smaller.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.letter())
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(StringVisitor("a move: U, D, L or R", PhantomData))
    }
}

/// Serializes the push as text, such as `"R2"`.
#[cfg(feature = "pushes")]
impl Serialize for Push {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "pushes")]
impl<'de> Deserialize<'de> for Push {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(StringVisitor("a push, such as R2", PhantomData))
    }
}

/// Serializes the size as text, such as `"2x3"`.
#[cfg(feature = "any-size")]
impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "any-size")]
impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(StringVisitor("a size from 2x2 to 10x10", PhantomData))
    }
}

/// A visitor that parses a string with `FromStr`. Its first field describes the expected text, for
/// the error message.
struct StringVisitor<T>(&'static str, PhantomData<T>);

impl<T: FromStr> Visitor<'_> for StringVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        (text.parse()).map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
    }
}
