//! Turns any goal into one of the few that have a table.

use super::{Reflection, Tiles};

/// A reflection of the grid and a renaming of the tiles. Neither changes a distance.
#[derive(Clone, Copy)]
pub(crate) struct View<const ROWS: usize, const COLUMNS: usize> {
    frame: &'static Frame<ROWS, COLUMNS>,
    /// Nibble `t` is the new name of tile `t`.
    names: u64,
}

/// The part of a view that depends only on where the goal's blank is.
#[derive(Clone, Copy)]
struct Frame<const ROWS: usize, const COLUMNS: usize> {
    reflection: Reflection<ROWS, COLUMNS>,
    /// Where the reflection takes the goal's blank, and each cell.
    blank: u8,
    cells: [[u8; COLUMNS]; ROWS],
    /// The new name of the goal's tile in each cell.
    names: [[u8; COLUMNS]; ROWS],
}

impl<const ROWS: usize, const COLUMNS: usize> Frame<ROWS, COLUMNS> {
    /// Worked out at compile time, so that a goal costs little more than a query.
    const BY_BLANK: &[[Self; COLUMNS]; ROWS] = &{
        let mut frames = [[Self::new(0); COLUMNS]; ROWS];
        let mut blank = 0;
        while blank < ROWS * COLUMNS {
            frames[blank / COLUMNS][blank % COLUMNS] = Self::new(blank);
            blank += 1;
        }
        frames
    };

    const fn new(blank: usize) -> Self {
        let reflection = Reflection::normalising(blank);
        let blank = reflection.of_cell(blank);
        let (mut cells, mut names) = ([[0; COLUMNS]; ROWS], [[0; COLUMNS]; ROWS]);
        let mut cell = 0;
        while cell < ROWS * COLUMNS {
            let reflected = reflection.of_cell(cell);
            cells[cell / COLUMNS][cell % COLUMNS] = reflected as u8;
            names[cell / COLUMNS][cell % COLUMNS] =
                Tiles::<ROWS, COLUMNS>::ordered(blank).get(reflected);
            cell += 1;
        }
        let blank = blank as u8;
        Self {
            reflection,
            blank,
            cells,
            names,
        }
    }
}

impl<const ROWS: usize, const COLUMNS: usize> View<ROWS, COLUMNS> {
    /// The view in which `goal` is [`Tiles::ordered`], with its blank as late as it can be.
    #[inline(always)]
    pub(crate) const fn ordering(goal: Tiles<ROWS, COLUMNS>) -> Self {
        // The blank is on the board, but only the compiler's own proof removes the panic path.
        let blank = if goal.blank() < ROWS * COLUMNS {
            goal.blank()
        } else {
            0
        };
        let frame = &Frame::BY_BLANK[blank / COLUMNS][blank % COLUMNS];
        let mut names = 0;
        let mut cell = 0;
        while cell < ROWS * COLUMNS {
            names |= (frame.names[cell / COLUMNS][cell % COLUMNS] as u64) << (4 * goal.get(cell));
            cell += 1;
        }
        Self { frame, names }
    }

    #[inline]
    pub(crate) const fn reflection(&self) -> Reflection<ROWS, COLUMNS> {
        self.frame.reflection
    }

    /// The cell of the goal's blank in this view.
    #[inline]
    pub(crate) const fn blank(&self) -> u8 {
        self.frame.blank
    }

    #[inline(always)]
    const fn name(&self, tile: u8) -> u8 {
        (self.names >> (4 * tile)) as u8 & 0xf
    }

    #[inline(always)]
    pub(crate) const fn apply(&self, tiles: Tiles<ROWS, COLUMNS>) -> Tiles<ROWS, COLUMNS> {
        let mut seen = Tiles::EMPTY;
        let mut cell = 0;
        while cell < ROWS * COLUMNS {
            let name = self.name(tiles.get(cell));
            seen = seen.place(
                self.frame.cells[cell / COLUMNS][cell % COLUMNS] as usize,
                name,
            );
            cell += 1;
        }
        seen
    }

    /// The tiles that [`apply`](Self::apply) turns into `seen`.
    pub(crate) fn undo(&self, seen: Tiles<ROWS, COLUMNS>) -> Tiles<ROWS, COLUMNS> {
        let mut tiles = Tiles::EMPTY;
        for (cell, &reflected) in self.frame.cells.as_flattened().iter().enumerate() {
            let name = seen.get(reflected.into());
            let tile = (0..16).take_while(|&tile| self.name(tile) != name).count();
            tiles = tiles.place(cell, tile as u8);
        }
        tiles
    }
}
