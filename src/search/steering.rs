//! Which bound a size has. A program links only the tables and the code of the bounds that it names.

use super::geometry::Geometry;
#[cfg(feature = "any-size")]
use {
    super::beam::{Pass, Task},
    super::conflicts::{Conflicts, Position},
    super::ida_star::{Event, Forks, IdaStar},
    super::{meter::Meter, problem::Problem, proof::Proof},
    crate::{puzzle::Move, staged::SolutionPath},
};

#[derive(Clone, Copy)]
pub(super) enum Steering {
    Patterns(&'static Geometry),
    #[cfg(feature = "any-size")]
    Conflicts(&'static ConflictCode),
}

/// The proof and the beam as they are compiled for [`Conflicts`]. Direct calls would add 10 KB to the
/// firmware of a fixed size, if any crate turned `any-size` on.
#[cfg(feature = "any-size")]
pub(super) struct ConflictCode {
    pub(super) start: fn(&'static Self, &Problem, u16, Option<Move>) -> Proof,
    pub(super) prove: Prove,
    pub(super) pass: fn(&mut Pass, &Conflicts, Task, &mut [u8]) -> Event,
}

#[cfg(feature = "any-size")]
type Prove =
    fn(&mut IdaStar, &Conflicts, &mut Position, &mut Forks, &mut Meter, &mut SolutionPath) -> Event;

#[cfg(feature = "any-size")]
impl Steering {
    pub(super) const CONFLICTS: Self = Self::Conflicts(&ConflictCode {
        start: Proof::by_conflicts,
        prove: IdaStar::run,
        pass: Pass::run,
    });
}
