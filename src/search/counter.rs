//! Counts the steps of a search, so that it can be paused and resumed.

/// The steps that a search has been allowed, and how many of them are left.
///
/// An algorithm pays for work before doing it, a few steps at a time, and what is left over is kept for
/// the next call. So the work that is done depends only on the sum of the steps allowed.
#[derive(Clone, Copy, Default)]
pub(crate) struct StepCounter {
    pub(super) allowed: u64,
    left: u64,
}

impl StepCounter {
    /// Adds `steps` to the allowance.
    pub(super) fn allow(&mut self, steps: u64) {
        let steps = steps.min(u64::MAX - self.allowed);
        (self.allowed, self.left) = (self.allowed + steps, self.left + steps);
    }

    /// Takes back the steps that have not been spent.
    pub(super) fn discard_unspent(&mut self) {
        (self.allowed, self.left) = (self.spent(), 0);
    }

    /// Spends `steps` and returns `true`, or spends nothing and returns `false` if fewer are left.
    #[inline(always)]
    pub(super) fn spend(&mut self, steps: u64) -> bool {
        if self.left < steps {
            return false;
        }
        self.left -= steps;
        true
    }

    pub(super) const fn spent(self) -> u64 {
        self.allowed - self.left
    }
}

/// Why an algorithm returned to its caller.
#[derive(PartialEq)]
pub(crate) enum Event {
    /// Too few steps are left for the next piece of work.
    OutOfSteps,
    /// An iteration of IDA*, or a pass of the beam search, has ended.
    Finished,
    /// A shorter solution of the problem, or of the segment in hand, has been found.
    Found,
}
