//! The reflections of the grid. They change no distance, so mirrored goals share a table.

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
    #[cfg(any(feature = "any-goal", feature = "4x4"))]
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
    #[cfg(any(feature = "any-goal", feature = "4x4"))]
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
        // Up and down trade places with left and right.
        Move::from_low_bits(flipped as u8 ^ (2 * self.transpose as u8))
    }

    /// For each of [`Move::ALL`], the move whose reflection it is.
    #[cfg(feature = "4x4")]
    pub(crate) fn undone_moves(self) -> [Move; 4] {
        let mut moves = Move::ALL;
        for direction in Move::ALL {
            moves[self.of_move(direction) as usize] = direction;
        }
        moves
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
