//! Turns any goal into one of the few that have a table.
//!
//! Both boards are reflected until the goal's blank is as near the last cell as it can get. Then the
//! tiles are renamed so that the goal is in order:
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

/// A reflection of the grid and a renaming of the tiles. Neither changes a distance.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry<const ROWS: usize, const COLUMNS: usize> {
    table: &'static ReflectionTable<ROWS, COLUMNS>,
    /// Byte `t` is the new name of tile `t`. As an array it would keep a whole `const` goal in
    /// memory, and so link the tables that are never read too.
    names: u128,
}

/// The part of a symmetry that depends only on where the goal's blank is.
#[derive(Clone, Copy)]
struct ReflectionTable<const ROWS: usize, const COLUMNS: usize> {
    reflection: Reflection<ROWS, COLUMNS>,
    /// Where the reflection takes the goal's blank, and each cell.
    blank: u8,
    cells: [[u8; COLUMNS]; ROWS],
    /// For each cell, the factor that puts a tile where the reflection takes it.
    places: [[u64; COLUMNS]; ROWS],
    /// The new name of the goal's tile in each cell.
    names: [[u8; COLUMNS]; ROWS],
    /// Nibble `s` is the set of moves that the reflection turns into the set `s`.
    move_sets: u64,
    /// Nibble `s` is the first of those moves, and above it that move's reflection.
    first_moves: u64,
}

impl<const ROWS: usize, const COLUMNS: usize> ReflectionTable<ROWS, COLUMNS> {
    /// Worked out at compile time, so that a goal costs little more than a query.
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
        let mut seen = 0;
        while seen < 16 {
            let moves = reflection.undo_moves(MoveSet(seen));
            table.move_sets |= (moves.0 as u64) << (4 * seen);
            if let Some(first) = moves.first() {
                let both = first as u64 | (reflection.of_move(first) as u64) << 2;
                table.first_moves |= both << (4 * seen);
            }
            seen += 1;
        }
        table
    }
}

impl<const ROWS: usize, const COLUMNS: usize> Symmetry<ROWS, COLUMNS> {
    /// The symmetry that turns `goal` into [`Tiles::ordered`], with its blank as late as it can be.
    #[inline(always)]
    pub(crate) const fn ordering(goal: Tiles<ROWS, COLUMNS>) -> Self {
        // The blank is on the board, but only the compiler's own proof removes the panic path.
        debug_assert!(goal.blank() < ROWS * COLUMNS);
        let blank = if goal.blank() < ROWS * COLUMNS {
            goal.blank()
        } else {
            0
        };
        let table = &ReflectionTable::BY_BLANK[blank / COLUMNS][blank % COLUMNS];
        // One word will do: tile 8 wraps round to the byte of the blank, whose name is 0.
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

    /// The cell that it takes the goal's blank to.
    #[inline]
    pub(crate) const fn blank(&self) -> u8 {
        self.table.blank
    }

    /// The new names of up to six tiles, as if they were the cells of a board.
    #[inline]
    pub(crate) const fn names_as_tiles(&self) -> Tiles<ROWS, COLUMNS> {
        Tiles {
            word: self.names as u64,
        }
    }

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

    /// The tiles that [`apply`](Self::apply) turns into `seen`.
    pub(crate) fn undo(&self, seen: Tiles<ROWS, COLUMNS>) -> Tiles<ROWS, COLUMNS> {
        let (mut tiles, mut old_names) = (Tiles::EMPTY, [0; 16]);
        for (tile, name) in (0..(ROWS * COLUMNS) as u8).zip(self.names.to_le_bytes()) {
            old_names[in_bounds(name, 16)] = tile;
        }
        for (cell, &reflected) in self.table.cells.as_flattened().iter().enumerate() {
            tiles = tiles.place(cell, old_names[in_bounds(seen.get(reflected.into()), 16)]);
        }
        tiles
    }

    /// The moves that it turns into `seen`.
    #[inline]
    pub(crate) const fn undo_moves(&self, seen: MoveSet) -> MoveSet {
        MoveSet((self.table.move_sets >> (4 * seen.0)) as u8 % 16)
    }

    /// The first of those moves, which must not be none, and that move's reflection.
    #[inline]
    pub(crate) const fn first_move(&self, seen: MoveSet) -> (Move, Move) {
        let both = (self.table.first_moves >> (4 * seen.0)) as u8;
        (Move::from_low_bits(both), Move::from_low_bits(both >> 2))
    }
}
