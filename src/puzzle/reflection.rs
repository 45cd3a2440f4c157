//! Reflections of the grid. Reflecting a board and its goal together does not change the distance
//! between them, so goals that mirror each other can share a table.

use super::Move;

/// A cell's row and column, counted from 0.
#[cfg(any(feature = "any-goal", feature = "4x4"))]
pub(crate) type Place = (usize, usize);
/// A grid's numbers of rows and of columns.
#[cfg(any(feature = "any-goal", feature = "4x4"))]
pub(crate) type Shape = (usize, usize);

/// A reflection of a grid whose size is known only at run time. It may flip the order of the rows,
/// flip the order of the columns, and then transpose the result.
#[derive(Clone, Copy)]
pub(crate) struct Mirror {
    flip_rows: bool,
    flip_columns: bool,
    transpose: bool,
}

impl Mirror {
    /// Returns the transposition if `transpose` is true, or else the identity.
    pub(crate) const fn transposing(transpose: bool) -> Self {
        Self {
            flip_rows: false,
            flip_columns: false,
            transpose,
        }
    }

    /// Returns the reflection that takes `place` as late in reading order as it can go. Only a
    /// square grid is ever transposed.
    #[inline(always)]
    #[cfg(any(feature = "any-goal", feature = "4x4"))]
    pub(crate) const fn normalising(place: Place, size @ (rows, columns): Shape) -> Self {
        let mut mirror = Self {
            flip_rows: place.0 < rows / 2,
            flip_columns: place.1 < columns / 2,
            transpose: false,
        };
        let (row, column) = mirror.flipped(place, size);
        mirror.transpose = rows == columns && row < column;
        mirror
    }

    #[inline(always)]
    #[cfg(any(feature = "any-goal", feature = "4x4"))]
    const fn flipped(self, (row, column): Place, (rows, columns): Shape) -> Place {
        (
            if self.flip_rows { rows - 1 - row } else { row },
            if self.flip_columns {
                columns - 1 - column
            } else {
                column
            },
        )
    }

    /// Returns the row and column that the reflection takes `place` to.
    #[inline(always)]
    #[cfg(any(feature = "any-goal", feature = "4x4"))]
    pub(crate) const fn reflect(self, place: Place, size: Shape) -> Place {
        let (row, column) = self.flipped(place, size);
        if self.transpose {
            (column, row)
        } else {
            (row, column)
        }
    }

    /// Returns the cell that the reflection takes `place` to, as an index in reading order.
    #[inline(always)]
    #[cfg(feature = "any-goal")]
    pub(crate) const fn of_place(self, place: Place, size @ (rows, columns): Shape) -> usize {
        let (row, column) = self.reflect(place, size);
        row * if self.transpose { rows } else { columns } + column
    }

    /// Returns the move on the reflected grid that corresponds to `direction`.
    #[inline]
    pub(crate) const fn of_move(self, direction: Move) -> Move {
        let is_flipped = match direction {
            Move::Up | Move::Down => self.flip_rows,
            Move::Left | Move::Right => self.flip_columns,
        };
        let flipped = if is_flipped {
            direction.opposite()
        } else {
            direction
        };
        // Transposing exchanges up with left, and down with right.
        Move::from_low_bits(flipped as u8 ^ (2 * self.transpose as u8))
    }

    /// Returns the inverse of [`of_move`](Self::of_move) as a table: entry `m` is the move that is
    /// reflected to move `m`.
    #[cfg(feature = "4x4")]
    #[inline]
    pub(crate) fn undone_moves(self) -> [Move; 4] {
        let mut moves = Move::ALL;
        for direction in Move::ALL {
            moves[self.of_move(direction) as usize] = direction;
        }
        moves
    }
}

/// A [`Mirror`] of a grid whose size is known at compile time.
#[derive(Clone, Copy)]
pub(crate) struct Reflection<const ROWS: usize, const COLUMNS: usize>(Mirror);

impl<const ROWS: usize, const COLUMNS: usize> Reflection<ROWS, COLUMNS> {
    pub(crate) const NONE: Self = Self(Mirror::transposing(false));

    #[inline]
    #[cfg(feature = "any-goal")]
    pub(crate) const fn normalising(cell: usize) -> Self {
        Self(Mirror::normalising(
            (cell / COLUMNS, cell % COLUMNS),
            (ROWS, COLUMNS),
        ))
    }

    #[inline]
    #[cfg(feature = "any-goal")]
    pub(crate) const fn of_cell(self, cell: usize) -> usize {
        self.0
            .of_place((cell / COLUMNS, cell % COLUMNS), (ROWS, COLUMNS))
    }

    #[inline]
    pub(crate) const fn of_move(self, direction: Move) -> Move {
        self.0.of_move(direction)
    }

    /// Converts a set of moves on the reflected grid back to moves on the original grid.
    #[cfg(feature = "any-goal")]
    pub(crate) const fn undo_moves(self, reflected: super::MoveSet) -> super::MoveSet {
        super::MoveSet::of([
            reflected.contains(self.of_move(Move::Up)),
            reflected.contains(self.of_move(Move::Down)),
            reflected.contains(self.of_move(Move::Left)),
            reflected.contains(self.of_move(Move::Right)),
        ])
    }
}
