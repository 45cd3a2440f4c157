//! Grades moves with the help of a search.

use super::{Grade, Playable, Played, Step};
use crate::search::Search;
use crate::staged::SolutionPath;

/// Grades `steps` with the help of `search`, which goes from `board` to `goal` and is `None` if
/// there is no solution.
///
/// `narrow` runs that search, to narrow the bounds on the distance. `keep_going` limits the further
/// searches that look for the first wasted move.
pub(super) fn grade_by<Board: Playable + PartialEq, KeepGoing: FnMut(&Search) -> bool>(
    board: Board,
    goal: Board,
    search: Option<Search>,
    steps: impl IntoIterator<Item: Into<Step>>,
    mut keep_going: KeepGoing,
    narrow: impl FnOnce(Search, &mut KeepGoing) -> Search,
) -> Grade<Board> {
    // A path holds more moves than any board's distance. So if `steps` do not fit, the first wasted
    // move is among those that do.
    let mut path = SolutionPath::EMPTY;
    let played = Played::new(board, steps, |index, direction, _| {
        if index < SolutionPath::CAPACITY {
            path.push(direction);
        }
    });
    let Some(mut search) = search else {
        return Grade::new(played, goal, None, None);
    };
    search.offer(path.moves());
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
pub(super) fn narrowing_in<KeepGoing: FnMut(&Search) -> bool>(
    workspace: &mut [u8],
) -> impl FnOnce(Search, &mut KeepGoing) -> Search {
    move |search, keep_going| {
        let mut search = search.with_workspace(workspace);
        search.run_while(keep_going);
        search.into_parts().0
    }
}
