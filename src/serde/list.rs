//! Deserializes rows of any shape without allocating, so that an error can say what shape they had.

use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::board::BoardError;

pub(super) type Rows<const ROWS: usize, const COLUMNS: usize> = List<List<Tile, COLUMNS>, ROWS>;

impl<const ROWS: usize, const COLUMNS: usize> Rows<ROWS, COLUMNS> {
    /// Deserializes exactly `ROWS` rows of `COLUMNS` numbers. It does not check that they are valid
    /// tiles.
    pub(super) fn read_exact<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<[[i64; COLUMNS]; ROWS], D::Error> {
        Self::deserialize(deserializer)?.of_shape(ROWS, COLUMNS)
    }

    /// Returns the numbers, or an error unless the input had exactly `rows` rows of `columns`
    /// numbers.
    pub(super) fn of_shape<E: Error>(
        self,
        rows: usize,
        columns: usize,
    ) -> Result<[[i64; COLUMNS]; ROWS], E> {
        BoardError::check_row_count(rows, self.length).map_err(E::custom)?;
        for (row, cells) in (0..).zip(&self.first).take(rows) {
            BoardError::check_row_length(row, columns, cells.length).map_err(E::custom)?;
        }
        Ok(self.first.map(|cells| cells.first.map(|tile| tile.0)))
    }
}

/// A sequence of any length, of which only the first `N` items are kept. `length` counts them all.
#[derive(Clone, Copy)]
pub(super) struct List<T, const N: usize> {
    pub(super) first: [T; N],
    pub(super) length: usize,
}

impl<T: Copy + Default, const N: usize> Default for List<T, N> {
    fn default() -> Self {
        Self {
            first: [T::default(); N],
            length: 0,
        }
    }
}

impl<'de, T: Copy + Default + Deserialize<'de>, const N: usize> Deserialize<'de> for List<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut list = Self::default();
        deserializer.deserialize_seq(&mut list).map(|()| list)
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Visitor<'de> for &mut List<T, N> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board as a list of rows, each a list of tiles")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            if let Some(place) = self.first.get_mut(self.length) {
                *place = item;
            }
            self.length = self.length.saturating_add(1);
        }
        Ok(())
    }
}

/// The number in one cell. It is stored as a `u8`, but any integer is accepted, so that the error
/// for one that is out of range can name its cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Tile(i64);

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u8(Self::default())
    }
}

impl Visitor<'_> for Tile {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the number of a tile")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Self, E> {
        Ok(Self(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self, E> {
        Ok(Self(number.try_into().unwrap_or(i64::MAX)))
    }
}
