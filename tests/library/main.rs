//! The library against the oracle. `lookups` is the place to start: it holds all of the core.
//!
//! The tests marked `ignore` are sweeps of millions of boards: see `docs/design.md`.

#[cfg(feature = "any-size")]
mod any_size;
#[cfg(feature = "any-size")]
mod beam;
#[cfg(feature = "any-size")]
mod effort;
#[cfg(feature = "any-size")]
mod fast_path;
#[cfg(feature = "any-size")]
mod game;
mod interface;
mod lookups;
mod numbers;
#[path = "../oracle/mod.rs"]
mod oracle;
#[cfg(all(feature = "any-size", feature = "pushes"))]
mod pushes;
mod replay;
#[cfg(feature = "search")]
mod search;
mod sizes;
#[cfg(feature = "4x4")]
mod staged;
mod text;
mod validation;
#[cfg(feature = "any-size")]
mod wide;
