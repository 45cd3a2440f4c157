//! The first optimal move of each board, by rank.

use super::get;
use crate::puzzle::Move;

#[derive(Clone, Copy)]
pub(crate) struct Hints(pub(crate) &'static [Option<Move>]);

impl Hints {
    #[inline]
    pub(crate) const fn get(self, rank: usize) -> Option<Move> {
        match get(self.0, rank) {
            Some(hint) => hint,
            None => None,
        }
    }

    #[cfg(not(in_library))]
    pub(crate) fn write<const ROWS: usize, const COLUMNS: usize>(
        source: &mut super::Source,
        distances: &super::Distances<ROWS, COLUMNS>,
    ) -> String {
        let hints: Vec<Option<Move>> = distances
            .by_rank()
            .map(|(tiles, _)| distances.hint(tiles))
            .collect();
        let kind = format!("[Option<Move>; {}]", hints.len());
        let value = format!("{{ use Move::*; {hints:?} }}");
        format!(
            "Hints({})",
            source.add_static(&distances.name("HINTS"), &kind, value)
        )
    }
}
