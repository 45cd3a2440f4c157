//! The rules of the puzzle. This layer knows of no table, and the generator shares it.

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
mod rank;
mod reflection;
#[cfg(feature = "any-goal")]
mod symmetry;
mod tiles;

pub use moves::{Move, MoveNumberError};
#[cfg(feature = "4x4")]
pub(crate) use reflection::{Mirror, Place, Shape};
#[cfg(feature = "any-goal")]
pub(crate) use symmetry::Symmetry;
pub(crate) use {grid::Grid, move_set::MoveSet, path::Path, reflection::Reflection, tiles::Tiles};

/// The cells of the largest size with a whole table. Ten would take 1.8 MB of distances, 64-bit
/// hash entries for a fourth triple, and wider counts in the census.
pub(crate) const MAX_WHOLE_CELLS: usize = 9;

/// The most rows, and the most columns, of a `StagedBoard`. A size with more of either is *wide*.
pub(crate) const MAX_STAGED_SIDE: usize = 5;
pub(crate) const MAX_STAGED_CELLS: usize = MAX_STAGED_SIDE * MAX_STAGED_SIDE;

/// The same of any board.
pub(crate) const MAX_SIDE: usize = 10;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// Stands for the distance of a board that cannot reach the goal. It is above every real distance.
pub(crate) const UNREACHABLE: u8 = u8::MAX;

/// An index that is known to be below `length`, which is a power of two. The remainder changes
/// nothing, but it shows the compiler that no bounds check is needed, and so no panic path.
#[cfg(any(feature = "any-goal", feature = "4x4"))]
#[inline(always)]
pub(crate) const fn in_bounds(index: u8, length: usize) -> usize {
    debug_assert!((index as usize) < length);
    index as usize % length
}
