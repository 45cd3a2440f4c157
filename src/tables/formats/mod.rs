//! The table formats. Each file holds one format's key, reader and writer.
//!
//! `build.rs` shares these files, and is the only one to compile the writers. A writer adds its
//! table to the generated source as a `static` of its own, so that a program links only the tables
//! that it reads, and returns the Rust expression that refers to it. The readers that no writer
//! calls are each allowed to be dead code there, so that a dead writer still gets a warning.
//!
//! # Why there is more than one numbering of the boards
//!
//! The *rank* is a board's place in ascending order. It is the public `index` and the order of
//! listings, so it can never change, and the search and the [`Census`] count by it. Up to eight
//! cells, the [`RowHash`] or the [`QuadHash`] finds it in two loads, and it is the key of every
//! table. With nine the rank takes a step for each cell, and half of a large table by rank would be
//! unsolvable boards. So there the key is the *slot* of the [`TripleHash`], which has neither fault
//! and is free to change. The `phf` map needs no numbering: it hashes any keys that differ.

#![cfg_attr(not(in_library), allow(unused_imports))]

mod census;
mod halves;
mod hints;
#[cfg(any(not(in_library), feature = "any-goal"))]
mod move_sets;
mod packed;
mod paths;
#[cfg(feature = "search")]
pub(crate) mod patterns;
#[cfg(feature = "search")]
pub(crate) mod pruning;
mod quad_hash;
#[cfg(any(not(in_library), feature = "any-goal"))]
mod rank_symmetries;
mod row_hash;
#[cfg(feature = "4x4")]
mod stage;
mod triple_hash;

pub(crate) use census::{Blocks, Census};
#[cfg(feature = "4x4")]
pub(crate) use stage::{Placing, Stage};
pub(crate) use triple_hash::{Key, TripleHash};
pub(crate) use {
    halves::Halves, hints::Hints, paths::Paths, quad_hash::QuadHash, row_hash::RowHash,
};
#[cfg(any(not(in_library), feature = "any-goal"))]
pub(crate) use {
    move_sets::MoveSets,
    rank_symmetries::{RankSymmetries, RankSymmetry},
};

#[cfg(not(in_library))]
mod distances;
#[cfg(not(in_library))]
mod generated;
#[cfg(all(not(in_library), feature = "search"))]
pub(crate) mod pattern_writer;
#[cfg(all(not(in_library), feature = "4x4"))]
mod plans;
#[cfg(all(not(in_library), feature = "4x4"))]
pub(crate) use plans::write_plans;
#[cfg(not(in_library))]
pub(crate) use {
    distances::{Distances, Slots},
    generated::Generated,
    triple_hash::TripleHashTables,
};

/// `slice::get` for `const fn`. Plain indexing would leave a panic path in the lookups.
#[inline]
pub(crate) const fn get<T: Copy>(table: &[T], index: usize) -> Option<T> {
    if index < table.len() {
        Some(table[index])
    } else {
        None
    }
}
