//! The reflections of the grid. They change no distance, so goals that mirror each other share a table.

use super::Move;

/// The flips come first, then the transposition.
#[derive(Clone, Copy)]
pub(crate) struct Reflection<const ROWS: usize, const COLUMNS: usize> {
    flip_rows: bool,
    flip_columns: bool,
    transpose: bool,
}

impl<const ROWS: usize, const COLUMNS: usize> Reflection<ROWS, COLUMNS> {
    pub(crate) const NONE: Self = Self {
        flip_rows: false,
        flip_columns: false,
        transpose: false,
    };

    /// The reflection that takes a cell as late in reading order as it can go.
    #[inline]
    #[cfg(any(not(in_library), feature = "any-goal"))]
    pub(crate) const fn normalising(cell: usize) -> Self {
        let mut reflection = Self {
            flip_rows: cell / COLUMNS < ROWS / 2,
            flip_columns: cell % COLUMNS < COLUMNS / 2,
            transpose: false,
        };
        let flipped = reflection.of_cell(cell);
        reflection.transpose = ROWS == COLUMNS && flipped / COLUMNS < flipped % COLUMNS;
        reflection
    }

    #[inline]
    #[cfg(any(not(in_library), feature = "any-goal"))]
    pub(crate) const fn of_cell(self, cell: usize) -> usize {
        let (mut row, mut column) = (cell / COLUMNS, cell % COLUMNS);
        if self.flip_rows {
            row = ROWS - 1 - row;
        }
        if self.flip_columns {
            column = COLUMNS - 1 - column;
        }
        if self.transpose {
            column * COLUMNS + row
        } else {
            row * COLUMNS + column
        }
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
        if self.transpose {
            [Move::Left, Move::Right, Move::Up, Move::Down][flipped as usize]
        } else {
            flipped
        }
    }
}
