//! Random choices that a seed repeats in every release.
//!
//! `rand` promises the same words from a named generator, but not the same way of turning them into
//! a choice. So this file makes the choices itself.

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

    /// Returns a random index into a list, as the whole part of its length times a random fraction.
    pub fn place(&mut self, length: usize) -> usize {
        if length == 1 {
            return 0;
        }
        let mut scaled = || (self.0.next_u64() >> 32) * length as u64;
        let mut product = scaled();
        // Only this close to a whole number can the fraction's next 32 bits matter (Canon's method).
        if product as u32 > (length as u32).wrapping_neg() {
            product += scaled() >> 32;
        }
        (product >> 32) as usize
    }
}
