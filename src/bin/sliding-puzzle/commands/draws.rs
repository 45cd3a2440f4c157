//! Random choices that are the same for a given seed in every release.
//!
//! `rand` promises that a named generator's raw output stays the same, but not the way that it maps that
//! output to a range. So this file does the mapping itself.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub struct Draws(Xoshiro256PlusPlus);

impl Draws {
    pub fn new(seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or_else(rand::random);
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn bits(&mut self) -> u128 {
        u128::from(self.0.next_u64()) | u128::from(self.0.next_u64()) << 64
    }

    /// Returns a random index below `length`, computed as the integer part of `length` times a random
    /// fraction.
    pub fn index(&mut self, length: usize) -> usize {
        if length == 1 {
            return 0;
        }
        let mut scaled = || (self.0.next_u64() >> 32) * length as u64;
        let mut product = scaled();
        // The fraction's next 32 bits can carry into the integer part only if the product is just below an
        // integer, so they are drawn only then (Canon's method).
        if product as u32 > (length as u32).wrapping_neg() {
            product += scaled() >> 32;
        }
        (product >> 32) as usize
    }
}
