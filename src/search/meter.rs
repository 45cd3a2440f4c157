//! Counts the steps of a search.

/// Work is paid for before it is done, a few steps at a time, and what is left over is kept for the
/// next call. So the work that is done depends only on the sum of the steps allowed.
#[derive(Clone, Copy, Default)]
pub(super) struct Meter {
    allowed: u64,
    left: u64,
}

impl Meter {
    pub(super) fn allow(&mut self, steps: u64) {
        let steps = steps.min(u64::MAX - self.allowed);
        (self.allowed, self.left) = (self.allowed + steps, self.left + steps);
    }

    /// Takes back what has not been spent.
    pub(super) fn settle(&mut self) {
        (self.allowed, self.left) = (self.spent(), 0);
    }

    /// Whether that many steps were left.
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

    pub(super) const fn allowed(self) -> u64 {
        self.allowed
    }
}
