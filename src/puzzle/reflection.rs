//! The reflections of the grid. They change no distance, so mirrored goals share a table.

use super::Move;

/// A row and a column.
#[cfg(any(feature = "any-goal", feature = "4x4"))]
pub(crate) type Place = (usize, usize);
/// The number of rows and of columns.
#[cfg(any(feature = "any-goal", feature = "4x4"))]
pub(crate) type Shape = (usize, usize);

/// A reflection of a grid whose size is known only at run time. The flips come first, then the
/// transposition.
#[derive(Clone, Copy)]
pub(crate) struct Mirror {
    flip_rows: bool,
    flip_columns: bool,
    transpose: bool,
}

impl Mirror {
    pub(crate) const fn transposing(transpose: bool) -> Self {
        Self {
            flip_rows: false,
            flip_columns: false,
            transpose,
        }
    }

    /// The reflection that takes a place as late in reading order as it can go.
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

    /// The cell that a place goes to, counted in reading order.
    #[inline(always)]
    #[cfg(feature = "any-goal")]
    pub(crate) const fn of_place(self, place: Place, size @ (rows, columns): Shape) -> usize {
        let (row, column) = self.reflect(place, size);
        row * if self.transpose { rows } else { columns } + column
    }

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
        // Up and down trade places with left and right.
        Move::from_low_bits(flipped as u8 ^ (2 * self.transpose as u8))
    }

    /// For each of [`Move::ALL`], the move whose reflection it is.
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

/// A [`Mirror`] for one size.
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

    /// The moves whose reflections are in `seen`.
    #[cfg(feature = "any-goal")]
    pub(crate) const fn undo_moves(self, seen: super::MoveSet) -> super::MoveSet {
        super::MoveSet::of([
            seen.contains(self.of_move(Move::Up)),
            seen.contains(self.of_move(Move::Down)),
            seen.contains(self.of_move(Move::Left)),
            seen.contains(self.of_move(Move::Right)),
        ])
    }
}
