//! Writes every table but the `phf` map, as Rust source. Only `build.rs` compiles this folder.
//!
//! Each function that writes a table adds it as a `static` of its own, so that a program links only
//! the tables that it reads. It returns the Rust expression that refers to that `static`.

#[allow(
    dead_code,
    reason = "the writers need the keys, and few of the readers"
)]
#[path = "../tables/formats/mod.rs"]
mod formats;
#[allow(
    dead_code,
    unused_imports,
    reason = "the writers need only some of the rules"
)]
#[path = "../puzzle/mod.rs"]
mod puzzle;

mod distances;
mod generated;
#[cfg(feature = "any-goal")]
mod goals;
mod numbers;
mod one_goal;
#[cfg(feature = "search")]
mod pattern_search;
#[cfg(feature = "search")]
mod patterns;
#[cfg(feature = "4x4")]
mod plans;
#[cfg(feature = "search")]
mod pruning;
mod row_hash;
mod sizes;
#[cfg(feature = "4x4")]
mod stage;
mod triple_hash;
#[cfg(feature = "any-size")]
mod windows;

use std::{env, io};

/// The most columns of any size that gets stages and a pattern database with the enabled features.
#[cfg(feature = "4x4")]
const MAX_COLUMNS: usize = if cfg!(feature = "5x5") { 5 } else { 4 };

/// Writes the tables of every enabled feature into `OUT_DIR`. `distances` holds the distance of
/// each 2x3 board in lexicographic order, with -1 for an unsolvable one.
pub(crate) fn write_other_tables(distances: impl Iterator<Item = i8>) -> io::Result<()> {
    sizes::write(distances).save("tables.rs")?;
    #[cfg(feature = "4x4")]
    if can_address("4x4") {
        plans::write().save("plans.rs")?;
    }
    #[cfg(feature = "search")]
    {
        pruning::write().save("pruning.rs")?;
        patterns::write().save("databases.rs")?;
    }
    #[cfg(feature = "any-size")]
    windows::write().save("windows.rs")?;
    Ok(())
}

/// Returns whether the target's pointers are wide enough for a feature's large tables. If they are
/// not, it also tells Cargo to fail the build.
fn can_address(feature: &str) -> bool {
    let has_short_pointers =
        env::var("CARGO_CFG_TARGET_POINTER_WIDTH").is_ok_and(|bits| bits == "16");
    if has_short_pointers {
        println!(
            "cargo::error=the feature `{feature}` needs pointers of 32 bits or more: \
             this target's 16 bits cannot address its tables"
        );
    }
    !has_short_pointers
}
