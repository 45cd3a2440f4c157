//! Beam search, which shortens a solution in a workspace that the caller lends. Start with `pass`.

#[cfg(any(feature = "any-size", feature = "pushes"))]
mod linear_conflict;
mod node;
pub(super) mod pass;
mod pattern_database;
pub(super) mod segment;
