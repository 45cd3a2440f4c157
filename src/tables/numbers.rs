//! Lookups for a board that is given as one number: its rank, or its tiles as hexadecimal digits.

use super::formats::{get, rank_hash::RankHash, unranking::Unranking};
use super::{Hashing, SAVES_FLASH, Tables};
use crate::puzzle::Tiles;

/// The tables of one size that only `from_index` and `from_packed` read.
pub(super) struct NumberTables {
    pub(super) unranking: Unranking,
    /// For nine cells, the hash that finds a rank, and the distances indexed by rank. The ordinary
    /// tables of smaller sizes are indexed by rank already.
    pub(super) nine_cells: Option<(RankHash, &'static [u8])>,
}

impl<const ROWS: usize, const COLUMNS: usize> Tables<ROWS, COLUMNS> {
    const UNRANKING: Unranking = Self::SIZE.numbers.unranking;
    const RANK_HASH: Option<RankHash> = match Self::SIZE.numbers.nine_cells {
        Some((hash, _)) if !SAVES_FLASH => Some(hash),
        _ => None,
    };
    /// The distances indexed by rank. Bare metal has no such table for nine cells.
    const DISTANCES_BY_RANK: Option<&[u8]> = match Self::SIZE.numbers.nine_cells {
        Some(_) if SAVES_FLASH => None,
        Some((_, distances)) => Some(distances),
        None => Some(Self::DISTANCES.bytes),
    };

    /// Returns the tiles and the distance of the board with this rank, or `None` if the rank is too
    /// large.
    #[inline(always)]
    pub(crate) const fn by_rank(rank: u32) -> Option<(Tiles<ROWS, COLUMNS>, u8)> {
        if rank >= Tiles::<ROWS, COLUMNS>::COUNT {
            return None;
        }
        let tiles = if SAVES_FLASH {
            Tiles::from_rank(rank)
        } else {
            Self::UNRANKING.tiles(rank)
        };
        match Self::DISTANCES_BY_RANK {
            Some(distances) => Some((tiles, distances[rank as usize])),
            None => Some((tiles, Self::DISTANCES.get(tiles))),
        }
    }

    /// Validates a board that is given as one hexadecimal digit for each cell, and looks up its
    /// distance. Returns `None` if the number is not a valid board.
    #[inline(always)]
    pub(crate) const fn checked_packed_distance(packed: u64) -> Option<u8> {
        let rank = match (Self::HASHING, Self::RANK_HASH) {
            (Hashing::Row { hash, .. }, _) => hash.rank_of_digits(packed, ROWS * COLUMNS),
            (_, Some(hash)) => hash.rank(packed),
            _ if Tiles::<ROWS, COLUMNS>::digits_fit(packed) => {
                return Self::checked_distance(Tiles::from_digits(packed));
            }
            _ => None,
        };
        match (Self::DISTANCES_BY_RANK, rank) {
            (Some(distances), Some(rank)) => get(distances, rank),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::SIZES;

    #[test]
    fn the_tables_keep_their_documented_sizes() {
        for size in SIZES {
            let unranking = size.numbers.unranking;
            let (hash, distances) = size.numbers.nine_cells.map_or((0, 0), |(hash, distances)| {
                let rows: usize = hash.rows.into_iter().map(size_of_val).sum();
                (rows + hash.middle_indices.len(), distances.len())
            });
            let unranking = size_of_val(unranking.heads) + size_of_val(unranking.tails);
            let expected = match size.shape.0 * size.shape.1 {
                4 => [96, 0, 0],
                6 => [960, 0, 0],
                8 => [13_440, 0, 0],
                _ => [72_576, 125_208, 362_880],
            };
            assert_eq!([unranking, hash, distances], expected);
        }
    }
}
