//! The table formats. Each file holds one format's key, reader and writer.
//!
//! `build.rs` shares these files, and is the only one to compile the writers. A writer adds its
//! table to the generated source as a `static` of its own, so that a program links only the tables
//! that it reads, and returns the Rust expression that refers to it.
//!
//! # Why there is more than one numbering of the boards
//!
//! The *rank* is a board's place in ascending order. Listings promise that order, so the search and
//! the [`Census`] count by it, and on 2x3 the [`RowHash`] finds it in two loads. Larger sizes want
//! a number that is quicker to work out, and that leaves no room for unsolvable boards: they use
//! [`inversions`]. The `phf` map needs neither, since it makes a perfect hash of any distinct keys.

mod census;
mod halves;
mod hints;
pub(crate) mod inversions;
mod row_hash;

pub(crate) use {
    census::{Blocks, Census},
    halves::Halves,
    hints::Hints,
    row_hash::RowHash,
};

#[cfg(not(in_library))]
mod distances;
#[cfg(not(in_library))]
mod source;
#[cfg(not(in_library))]
pub(crate) use {distances::Distances, source::Source};

/// `slice::get` for `const fn`. Plain indexing would leave a panic path in the lookups.
#[inline]
pub(crate) const fn get<T: Copy>(table: &[T], index: usize) -> Option<T> {
    if index < table.len() {
        Some(table[index])
    } else {
        None
    }
}
