//! The rules of the puzzle: moves, grids, packed tiles, ranks and symmetries. Nothing here reads a
//! table, so the build script compiles this module too, and generates the tables with it.

#[cfg(feature = "4x4")]
pub(crate) mod canvas;
#[cfg(feature = "4x4")]
pub(crate) mod cells;
mod grid;
#[cfg(feature = "4x4")]
pub(crate) mod lower_bound;
mod move_set;
mod moves;
#[cfg(feature = "4x4")]
pub(crate) mod parity;
mod path;
// The descent and the search treat a move as a push of one tile, so every build needs a part of this.
#[cfg_attr(not(all(feature = "pushes", feature = "search")), allow(dead_code))]
mod push;
mod rank;
mod reflection;
#[cfg(feature = "any-goal")]
mod symmetry;
mod tiles;

pub use moves::{Move, MoveNumberError};
#[cfg_attr(not(feature = "pushes"), allow(unused_imports))]
pub use push::{Metric, Push, Pushes};
pub(crate) use rank::factorial;
#[cfg(feature = "4x4")]
pub(crate) use reflection::{Mirror, Place, Shape};
#[cfg(feature = "any-goal")]
pub(crate) use symmetry::Symmetry;
pub(crate) use {grid::Grid, move_set::MoveSet, path::Path, reflection::Reflection, tiles::Tiles};

/// The most cells of a size that has a *whole table*, which holds the distance of every board. Ten
/// cells would take 1.8 MB of distances, 64-bit hash entries, and wider counts in the census.
pub(crate) const MAX_WHOLE_CELLS: usize = 9;

/// The most rows, and the most columns, of a `StagedBoard`. A size with more of either is called
/// *wide*, and only `AnyBoard` supports it.
pub(crate) const MAX_STAGED_SIDE: usize = 5;
pub(crate) const MAX_STAGED_CELLS: usize = MAX_STAGED_SIDE * MAX_STAGED_SIDE;

/// The most rows, and the most columns, of any supported board.
pub(crate) const MAX_SIDE: usize = 10;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// The distance that tables store for a board that cannot reach the goal. It is greater than every
/// real distance.
pub(crate) const UNREACHABLE: u8 = u8::MAX;

/// Converts to `usize` an index that is known to be below `length`, which must be a power of two.
///
/// Taking the remainder does not change the index. It proves to the compiler that the index is in
/// range, which removes the bounds check and its panic path.
#[cfg(any(feature = "any-goal", feature = "4x4"))]
#[inline(always)]
pub(crate) const fn in_bounds(index: u8, length: usize) -> usize {
    debug_assert!((index as usize) < length);
    index as usize % length
}
