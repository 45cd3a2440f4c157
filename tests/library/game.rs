//! A search that follows a game: good, bad and illegal moves, against the oracle.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{AnyBoard, BeamSearch, Board5x5, Move, Search, Step, Verdict};

use crate::beam::{fixed_sizes, shuffled, some_wide_sizes};
use crate::oracle;

type Game = BeamSearch<Vec<u8>>;

const FAR_4X4: &str = "7 8 3 6/2 13 10 9/0 1 14 15/12 11 5 4";
const FAR_5X5: &str = "23 1 4 19 2/0 14 8 6 20/16 5 15 22 17/21 11 12 13 3/24 18 9 7 10";
const FAR_6X6: &str = "30 17 13 8 26 35/18 0 2 22 5 34/7 10 12 15 11 9/29 28 16 25 3 20/\
    23 27 6 14 4 24/19 1 31 33 32 21";

pub fn start(board: AnyBoard, goal: AnyBoard, bytes: usize) -> Game {
    board
        .search_to(goal)
        .unwrap()
        .unwrap()
        .with_workspace(vec![0; bytes])
}

fn known(search: &Search) -> String {
    let (played, wasted) = (search.moves_played(), search.moves_wasted());
    format!("{search:?} {} {played} {wasted}", search.solution())
}

/// Tries a move on both, and checks all that `play` promises. Gives whether it was legal.
pub fn play(search: &mut Game, board: &mut AnyBoard, goal: AnyBoard, direction: Move) -> bool {
    let (before, played) = ((**search).clone(), search.moves_played());
    let Some(next) = board.slide(direction) else {
        let error = search.play(direction).unwrap_err();
        assert_eq!((error.index, error.step), (played, direction.into()));
        assert_eq!(known(search), known(&before));
        return false;
    };
    match board.tile_moved_by(direction) {
        Some(tile) if played % 2 == 0 => search.play(Step::Tile(tile)).unwrap(),
        _ => search.play(direction).unwrap(),
    }
    *board = next;
    let ((least, most), (new_least, new_most)) = (
        before.distance_bounds().into_inner(),
        search.distance_bounds().into_inner(),
    );
    assert!(new_least + 1 >= least && new_most <= most + 1);
    if before.hint() == Some(direction) {
        assert!(new_most + 1 == most || next == goal);
        assert!(before.distance().is_none() || search.distance().is_some());
    }
    assert_eq!((search.steps(), search.moves_played()), (0, played + 1));
    assert_eq!((search.board(), search.cells()), (next, next.cells()));
    assert_eq!(search.hint().is_none(), next == goal);
    let moves = search.solution().map(|direction| direction as usize);
    let end = oracle::replay(next.cells(), next.size().columns(), moves);
    assert_eq!(end.as_deref(), Some(goal.cells()));
    true
}

#[test]
fn in_random_games_with_undos_the_range_holds_the_distance_and_no_good_move_is_called_wasted() {
    let random = &mut Random::seed_from_u64(33);
    for size in fixed_sizes().chain(some_wide_sizes()) {
        for (round, (_, goal)) in shuffled(size, random).into_iter().enumerate() {
            let mut board = AnyBoard::walked_to(goal, random.random_range(0..20), random.random());
            let distance =
                |board: AnyBoard| oracle::ida_star(board.cells(), goal.cells(), size.columns());
            let mut search = start(board, goal, round % 2 * 30_000);
            let (always_thinks, first, mut earlier) = (round % 3 == 0, distance(board), Vec::new());
            while always_thinks && search.think() {}
            for _ in 0..40 {
                let hint = search.hint().filter(|_| random.random());
                let direction = hint.unwrap_or(*Move::ALL.choose(random).unwrap());
                let before = (
                    board,
                    direction,
                    search.moves_wasted(),
                    search.distance_bounds(),
                );
                if random.random_ratio(1, 4) {
                    assert_eq!(search.undo(), earlier.last().map(|it: &(_, _, _, _)| it.1));
                    let (then, _, wasted, bounds) = earlier.pop().unwrap_or(before);
                    assert!(search.moves_wasted() >= wasted);
                    assert!(search.distance_bounds().start() >= bounds.start());
                    board = then;
                } else if play(&mut search, &mut board, goal, direction) {
                    earlier.push(before);
                }
                assert_eq!(
                    (search.board(), search.moves_played()),
                    (board, earlier.len())
                );
                search.run(random.random_range(0..40));
                while always_thinks && search.think() {}
                let left = distance(board);
                let wasted = (earlier.len() + left - first) / 2;
                assert!(search.distance_bounds().contains(&(left as u16)));
                assert!(search.moves_wasted() <= wasted);
                assert!(!always_thinks || search.moves_wasted() == wasted);
            }
            assert!(search.play(Step::Tile(0)).is_err() && search.play(Step::Tile(200)).is_err());
        }
    }
}

#[test]
fn undo_restores_the_counts_of_the_last_1024_moves_and_refuses_more() {
    let random = &mut Random::seed_from_u64(35);
    for size in ["3x3", "4x4", "10x10"].map(|size| size.parse().unwrap()) {
        for moves in [10, 1024, 3000] {
            let board = AnyBoard::shuffled(size, random.random());
            let mut search = board.search().unwrap();
            let counts = |it: &Search| (it.board(), it.moves_played(), it.moves_wasted());
            let mut earlier = Vec::new();
            for _ in 0..moves {
                earlier.push(counts(&search));
                search
                    .play(search.board().legal_moves().choose(random).unwrap())
                    .unwrap();
            }
            for (board, played, wasted) in earlier.into_iter().rev().take(1024) {
                assert!(search.undo().is_some());
                assert_eq!((search.board(), search.moves_played()), (board, played));
                assert!((wasted..=played).contains(&search.moves_wasted()));
            }
            let before = known(&search);
            assert_eq!((search.undo(), known(&search)), (None, before));
            assert_eq!(
                search.board().play(search.solution()),
                Ok(AnyBoard::solved(size))
            );
        }
    }
}

#[test]
fn from_far_boards_hints_make_par_however_the_player_strayed_and_the_game_thinks() {
    let random = &mut Random::seed_from_u64(34);
    for size in fixed_sizes() {
        for (round, (mut board, goal)) in shuffled(size, random).into_iter().enumerate() {
            let mut search = start(board, goal, round % 2 * 30_000);
            // The first of them is longer than any solution that a search can hold.
            for _ in 0..if round == 0 { 2000 } else { 20 } {
                play(
                    &mut search,
                    &mut board,
                    goal,
                    *Move::ALL.choose(random).unwrap(),
                );
            }
            let par = search.moves_played() + usize::from(*search.distance_bounds().end());
            while let Some(hint) = search.hint() {
                assert!(play(&mut search, &mut board, goal, hint));
                search.run(if random.random_ratio(1, 20) {
                    20_000
                } else {
                    0
                });
            }
            assert!(board == goal && search.moves_played() <= par);
        }
    }
}

#[test]
fn a_player_of_a_shortest_solution_is_never_accused() {
    let goal = AnyBoard::from_cells("4x4".parse().unwrap(), &Vec::from_iter(0..16)).unwrap();
    for (cells, fewest) in oracle::korf_boards().skip(11).step_by(30) {
        let board = AnyBoard::from_cells(goal.size(), &cells).unwrap();
        let mut proof = start(board, goal, Search::WORKSPACE_BYTES);
        while proof.think() {}
        assert_eq!(proof.distance(), Some(fewest));
        // This search is too hurried to find that solution by itself.
        let mut search = start(board, goal, 0);
        for direction in proof.solution() {
            search.play(direction).unwrap();
            search.run(100);
            assert_eq!(search.moves_wasted(), 0);
        }
    }
}

#[test]
fn a_move_that_is_played_back_is_wasted_even_where_nothing_is_proven() {
    let mut search = FAR_5X5.parse::<Board5x5>().unwrap().search().unwrap();
    for direction in [Move::Right, Move::Down, Move::Up, Move::Left] {
        search.play(direction).unwrap();
    }
    assert_eq!((search.moves_played(), search.moves_wasted()), (4, 2));
}

#[test]
fn thinking_is_the_default_effort_in_slices() {
    for text in [FAR_4X4, FAR_5X5, FAR_6X6] {
        let board: AnyBoard = text.parse().unwrap();
        let mut sliced = start(
            board,
            AnyBoard::solved(board.size()),
            Search::WORKSPACE_BYTES,
        );
        let (mut whole, mut steps) = (sliced.clone(), 0);
        while sliced.think() {
            assert!((175_000..185_000).contains(&(sliced.steps() - steps)));
            steps = sliced.steps();
        }
        whole.run_while(Search::is_worth_thinking);
        assert_eq!(known(&sliced), known(&whole));
        assert!(!sliced.think() && sliced.steps() == whole.steps());
        assert!(sliced.solution().len() < board.solution().unwrap().len());
    }
}

#[test]
fn without_a_workspace_only_a_proof_that_is_far_out_of_reach_is_given_up() {
    let think = |board: AnyBoard| {
        let mut search = board.search().unwrap();
        while search.think() {}
        search
    };
    assert!(think(FAR_4X4.parse().unwrap()).distance().is_some());
    for level in 0..10 {
        assert!(
            think(AnyBoard::shuffled("4x4".parse().unwrap(), level))
                .distance()
                .is_some()
        );
        assert!(
            think(AnyBoard::walked("5x5".parse().unwrap(), 44, level))
                .distance()
                .is_some()
        );
    }
    let far = think(FAR_5X5.parse().unwrap());
    assert!(
        far.distance().is_none() && far.steps() < Search::BUDGET / 4,
        "{far:?}"
    );
}

#[test]
fn a_copy_of_the_search_has_no_workspace_and_a_larger_one_takes_over() {
    let board: AnyBoard = FAR_5X5.parse().unwrap();
    let lent = |bytes| start(board, AnyBoard::solved(board.size()), bytes);
    let mut search = lent(256 * Search::BYTES_PER_BOARD);
    search.run(20_000);
    // Too few steps for the proof, so only a beam makes them worth it.
    let budget = search.steps() + 1;
    assert!(search.is_worth(budget) && search.clone().is_worth(budget));
    assert!(!(*search).clone().is_worth(budget));

    search.run_while(Search::is_shortening);
    let larger = 1024 * Search::BYTES_PER_BOARD;
    let (mut search, mut direct) = (
        search.into_parts().0.with_workspace(vec![0; larger]),
        lent(larger),
    );
    search.run_while(Search::is_shortening);
    direct.run_while(Search::is_shortening);
    assert_eq!(known(&search), known(&direct));
}

#[test]
fn a_grade_with_a_workspace_narrows_from_above_and_says_what_it_knows_of_waste() {
    let board: AnyBoard = FAR_5X5.parse().unwrap();
    let (goal, staged) = (
        AnyBoard::solved(board.size()),
        Vec::from_iter(board.solution().unwrap()),
    );
    let mut search = start(board, goal, Search::WORKSPACE_BYTES);
    while search.think() {}
    let (search, mut workspace) = search.into_parts();
    let grade = board
        .grade_with(goal, &staged, &mut workspace, Search::is_worth_thinking)
        .unwrap();
    assert_eq!(grade.distance_bounds(), Some(search.distance_bounds()));
    assert_eq!(
        (grade.verdict, grade.first_wasted, grade.any_wasted),
        (Verdict::Solved, None, Some(true))
    );
    assert_eq!(board.grade(&staged).any_wasted, None);
    assert_eq!(board.grade(&staged[..0]).any_wasted, Some(false));

    for text in ["1 6 2 3/5 7 11 4/9 0 10 8/13 14 15 12", "867/254/301"] {
        let near: AnyBoard = text.parse().unwrap();
        let mut moves = Vec::from_iter(near.solution().unwrap().take(3));
        let waste = |moves: &[Move]| (near.grade(moves).first_wasted, near.grade(moves).any_wasted);
        assert_eq!(waste(&moves), (None, Some(false)));
        moves.push(moves[2].opposite());
        assert_eq!(waste(&moves), (Some(3), Some(true)));
    }
}
