//! Grades moves with the help of a search.

use super::{Grade, Playable, Played, Step};
use crate::search::{SearchIn, Unit};
use crate::staged::SolutionPath;

/// Grades `steps` with the help of `search`, which goes from `board` to `goal` and is `None` if
/// there is no solution.
///
/// `narrow` runs that search, to narrow the bounds on the distance. `keep_going` limits the further
/// searches that look for the first wasted move.
pub(super) fn grade_by<
    Board: Playable + PartialEq,
    U: Unit,
    KeepGoing: FnMut(&SearchIn<U>) -> bool,
>(
    board: Board,
    goal: Board,
    search: Option<SearchIn<U>>,
    steps: impl IntoIterator<Item: Into<Step>>,
    mut keep_going: KeepGoing,
    narrow: impl FnOnce(SearchIn<U>, &mut KeepGoing) -> SearchIn<U>,
) -> Grade<Board> {
    // A path holds more moves than any board's distance. So if `steps` do not fit, the first wasted
    // move is among those that do.
    let mut path = SolutionPath::EMPTY;
    let played = Played::counting(U::METRIC, board, steps, |_, direction, _| {
        if usize::from(path.length) < SolutionPath::CAPACITY {
            path.push(direction);
        }
    });
    let Some(mut search) = search else {
        return Grade::new(played, goal, None, None);
    };
    search.offer(U::from_moves(path.moves()));
    let mut search = narrow(search, &mut keep_going);
    let bounds = search.distance_bounds();
    Grade::new(
        played,
        goal,
        Some(bounds),
        search.first_wasted(&path, keep_going),
    )
}

/// Returns a `narrow` function for [`grade_by`] that runs the search in `workspace`.
pub(super) fn narrowing_in<U: Unit, KeepGoing: FnMut(&SearchIn<U>) -> bool>(
    workspace: &mut [u8],
) -> impl FnOnce(SearchIn<U>, &mut KeepGoing) -> SearchIn<U> {
    move |search, keep_going| {
        let mut search = search.with_workspace(workspace);
        search.run_while(keep_going);
        search.into_parts().0
    }
}
