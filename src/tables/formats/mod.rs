//! The layouts of the generated tables. Each file defines how one kind of table is indexed and
//! read. The generator compiles these files too, so it fills each table with the same index
//! function that later reads it.
//!
//! # Why there is more than one numbering of the boards
//!
//! A board's *rank* is its index in lexicographic order. It is the public `index` and the order of
//! listings, so it can never change. The generator's search and the `Census` use it too. Up to
//! eight cells, the `RowHash` or the `QuadHash` finds it with two loads, and it indexes every
//! table.
//!
//! With nine cells, computing the rank takes a step for each cell, and half of a large table would
//! be spent on unsolvable boards. So those tables are indexed by the *slot* that the `TripleHash`
//! gives, which has neither drawback and may change between releases.
//!
//! Only `from_index` and `from_packed` read a table by rank for nine cells, trading bytes for speed.
//!
//! The `phf` map needs no numbering, because it can hash any distinct keys.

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
pub(crate) mod rank_hash;
#[cfg(feature = "any-goal")]
pub(crate) mod rank_symmetries;
pub(crate) mod row_hash;
#[cfg(feature = "4x4")]
pub(crate) mod stage;
pub(crate) mod triple_hash;
pub(crate) mod unranking;
#[cfg(feature = "any-size")]
pub(crate) mod window;

use super::puzzle;

/// Returns `table[index]`, or `None` if it is out of bounds. `slice::get` is not `const`, and plain
/// indexing would leave a panic path in the lookups.
#[inline]
pub(crate) const fn get<T: Copy>(table: &[T], index: usize) -> Option<T> {
    if index < table.len() {
        Some(table[index])
    } else {
        None
    }
}
