//! Times whole passes over some boards, for the benchmarks of large ones.

use std::hint::black_box;
use std::time::Instant;

/// The seconds of each job in its best round. They take turns, so a slow moment hits them all.
pub fn race<const N: usize>(rounds: usize, jobs: [&dyn Fn(); N]) -> [f64; N] {
    let mut best = [f64::MAX; N];
    for _ in 0..rounds {
        for (job, best) in jobs.iter().zip(&mut best) {
            let start = Instant::now();
            job();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}

pub fn each<T: Copy, Answer>(inputs: &[T], answer: impl Fn(T) -> Answer) {
    for &input in inputs {
        black_box(answer(input));
    }
}
