//! The table formats. Each file holds one format's key and its reader. The generator compiles them
//! too, so it fills each table through the key that reads it.
//!
//! # Why there is more than one numbering of the boards
//!
//! The *rank* is a board's place in ascending order. It is the public `index` and the order of
//! listings, so it can never change, and the search and the `Census` count by it. Up to eight
//! cells, the `RowHash` or the `QuadHash` finds it in two loads, and it is the key of every
//! table. With nine the rank takes a step for each cell, and half of a large table by rank would be
//! unsolvable boards. So there the key is the *slot* of the `TripleHash`, which has neither fault
//! and is free to change. The `phf` map needs no numbering: it hashes any keys that differ.

pub(crate) mod census;
pub(crate) mod halves;
pub(crate) mod hints;
#[cfg(feature = "any-goal")]
pub(crate) mod move_sets;
pub(crate) mod packed;
pub(crate) mod paths;
#[cfg(feature = "search")]
pub(crate) mod patterns;
#[cfg(feature = "search")]
pub(crate) mod pruning;
pub(crate) mod quad_hash;
#[cfg(feature = "any-goal")]
pub(crate) mod rank_symmetries;
pub(crate) mod row_hash;
#[cfg(feature = "4x4")]
pub(crate) mod stage;
pub(crate) mod triple_hash;
#[cfg(feature = "any-size")]
pub(crate) mod window;

use super::puzzle;

/// `slice::get` for `const fn`. Indexing would leave a panic path in the lookups.
#[inline]
pub(crate) const fn get<T: Copy>(table: &[T], index: usize) -> Option<T> {
    if index < table.len() {
        Some(table[index])
    } else {
        None
    }
}
