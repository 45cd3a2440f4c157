//! Reduces any goal to one of the few *canonical* goals, which have tables.
//!
//! The board and the goal are both reflected, to bring the goal's blank as late in reading order as
//! it can go. Then the tiles of both are renamed so that the goal is in order. The result is their
//! *canonical form*:
//!
//! ```text
//!            given      reflected    renamed
//! goal       0 1 2      5 4 3        1 2 3
//!            3 4 5      2 1 0        4 5 0
//!
//! board      1 4 2      5 0 3        1 0 3     2 moves
//!            3 0 5      2 4 1        4 2 5
//! ```

use super::{Move, MoveSet, Reflection, Tiles, in_bounds};

/// A reflection of the grid and a renaming of the tiles, which together put boards in canonical
/// form for one goal. Neither changes a distance.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry<const ROWS: usize, const COLUMNS: usize> {
    table: &'static ReflectionTable<ROWS, COLUMNS>,
    /// The renaming: byte `t` is the new name of tile `t`. It is an integer because an array would
    /// make the compiler keep a whole `const` goal in memory, and so link tables that are never
    /// read.
    names: u128,
}

/// The part of a symmetry that depends only on where the goal's blank is.
#[derive(Clone, Copy)]
struct ReflectionTable<const ROWS: usize, const COLUMNS: usize> {
    reflection: Reflection<ROWS, COLUMNS>,
    /// The cell that the reflection takes the goal's blank to.
    blank: u8,
    /// The cell that the reflection takes each cell to.
    cells: [[u8; COLUMNS]; ROWS],
    /// For each cell, the factor that shifts a tile into the reflected cell's field of a [`Tiles`].
    places: [[u64; COLUMNS]; ROWS],
    /// The new name of the goal's tile in each cell.
    names: [[u8; COLUMNS]; ROWS],
    /// A table of 16 nibbles. Nibble `s` is the [`MoveSet`] that the reflection turns into set `s`.
    move_sets: u64,
    /// A table of 16 nibbles. The low two bits of nibble `s` are the first move of nibble `s` of
    /// `move_sets`, and the high two bits are that move's reflection.
    first_moves: u64,
}

impl<const ROWS: usize, const COLUMNS: usize> ReflectionTable<ROWS, COLUMNS> {
    /// The table for each cell that a goal's blank can be in. They are computed at compile time, so
    /// that making a goal costs little more than a query.
    const BY_BLANK: &[[Self; COLUMNS]; ROWS] = &{
        let mut tables = [[Self::new(0); COLUMNS]; ROWS];
        let mut blank = 0;
        while blank < ROWS * COLUMNS {
            tables[blank / COLUMNS][blank % COLUMNS] = Self::new(blank);
            blank += 1;
        }
        tables
    };

    const fn new(blank: usize) -> Self {
        let reflection = Reflection::normalising(blank);
        let blank = reflection.of_cell(blank);
        let mut table = Self {
            reflection,
            blank: blank as u8,
            cells: [[0; COLUMNS]; ROWS],
            places: [[0; COLUMNS]; ROWS],
            names: [[0; COLUMNS]; ROWS],
            move_sets: 0,
            first_moves: 0,
        };
        let mut cell = 0;
        while cell < ROWS * COLUMNS {
            let (row, column, reflected) =
                (cell / COLUMNS, cell % COLUMNS, reflection.of_cell(cell));
            table.cells[row][column] = reflected as u8;
            table.places[row][column] = Tiles::<ROWS, COLUMNS>::EMPTY.place(reflected, 1).word;
            table.names[row][column] = Tiles::<ROWS, COLUMNS>::ordered(blank).get(reflected);
            cell += 1;
        }
        let mut canonical = 0;
        while canonical < 16 {
            let moves = reflection.undo_moves(MoveSet(canonical));
            table.move_sets |= (moves.0 as u64) << (4 * canonical);
            if let Some(first) = moves.first() {
                let both = first as u64 | (reflection.of_move(first) as u64) << 2;
                table.first_moves |= both << (4 * canonical);
            }
            canonical += 1;
        }
        table
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Symmetry<ROWS, COLUMNS> {
    /// Returns the symmetry that turns `goal` into [`Tiles::ordered`], with its blank as late in
    /// reading order as it can be.
    #[inline(always)]
    pub(crate) const fn ordering(goal: Tiles<ROWS, COLUMNS>) -> Self {
        // The blank is always on the board, but the compiler cannot tell. This comparison removes
        // the bounds check below, and its panic path.
        debug_assert!(goal.blank() < ROWS * COLUMNS);
        let blank = if goal.blank() < ROWS * COLUMNS {
            goal.blank()
        } else {
            0
        };
        let table = &ReflectionTable::BY_BLANK[blank / COLUMNS][blank % COLUMNS];
        // Nine names are collected in eight bytes. The shift for tile 8 wraps round to byte 0,
        // which is free because the blank's name is always 0. It is moved to byte 8 afterwards.
        let (mut names, mut cell) = (0, 0);
        while cell < ROWS * COLUMNS {
            let name = table.names[cell / COLUMNS][cell % COLUMNS] as u64;
            names |= name.wrapping_shl(8 * goal.get(cell) as u32);
            cell += 1;
        }
        let names = (names & !0xff) as u128 | ((names & 0xff) as u128) << 64;
        Self { table, names }
    }

    #[inline]
    pub(crate) const fn reflection(&self) -> Reflection<ROWS, COLUMNS> {
        self.table.reflection
    }

    /// Returns the cell of the canonical goal's blank.
    #[inline]
    pub(crate) const fn blank(&self) -> u8 {
        self.table.blank
    }

    /// Returns the renaming as a board, in which cell `t` holds the new name of tile `t`. It is
    /// valid only for up to six cells, where [`Tiles`] also has a byte for each cell.
    #[inline]
    pub(crate) const fn names_as_tiles(&self) -> Tiles<ROWS, COLUMNS> {
        Tiles {
            word: self.names as u64,
        }
    }

    /// Reflects and renames `tiles`, which puts them in canonical form.
    #[inline(always)]
    pub(crate) const fn apply(&self, tiles: Tiles<ROWS, COLUMNS>) -> Tiles<ROWS, COLUMNS> {
        let (names, places) = (self.names.to_le_bytes(), &self.table.places);
        let (mut word, mut cell) = (0, 0);
        while cell < ROWS * COLUMNS {
            word += names[in_bounds(tiles.get(cell), 16)] as u64
                * places[cell / COLUMNS][cell % COLUMNS];
            cell += 1;
        }
        Tiles { word }
    }

    /// Converts tiles in canonical form back to the original tiles. It is the inverse of
    /// [`apply`](Self::apply).
    pub(crate) fn undo(&self, canonical: Tiles<ROWS, COLUMNS>) -> Tiles<ROWS, COLUMNS> {
        let (mut tiles, mut old_names) = (Tiles::EMPTY, [0; 16]);
        for (tile, name) in (0..(ROWS * COLUMNS) as u8).zip(self.names.to_le_bytes()) {
            old_names[in_bounds(name, 16)] = tile;
        }
        for (cell, &reflected) in self.table.cells.as_flattened().iter().enumerate() {
            tiles = tiles.place(
                cell,
                old_names[in_bounds(canonical.get(reflected.into()), 16)],
            );
        }
        tiles
    }

    /// Converts a set of moves on the canonical board back to moves on the original board.
    #[inline]
    pub(crate) const fn undo_moves(&self, canonical: MoveSet) -> MoveSet {
        MoveSet((self.table.move_sets >> (4 * canonical.0)) as u8 % 16)
    }

    /// Breaks the tie among some moves on the canonical board, which must not be empty. Returns the
    /// one that comes first on the original board, as a move on that board and as a move on the
    /// canonical board.
    #[inline]
    pub(crate) const fn first_move(&self, canonical: MoveSet) -> (Move, Move) {
        let both = (self.table.first_moves >> (4 * canonical.0)) as u8;
        (Move::from_low_bits(both), Move::from_low_bits(both >> 2))
    }
}
