//! Boards with more than five rows or columns, against the oracle.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{AnyBoard, BoardError, DealError, Move, Search, Size, Verdict};

use crate::beam::{fixed_sizes, some_wide_sizes, watch, width};
use crate::game::{play, start};
use crate::oracle;
use crate::staged::shuffle;

fn wide_sizes() -> impl Iterator<Item = Size> {
    (Size::ALL.into_iter()).filter(|&size| fixed_sizes().all(|fixed| fixed != size))
}

fn any_board(size: Size, random: &mut Random) -> AnyBoard {
    AnyBoard::from_cells(size, &shuffle(size.cells(), random)).unwrap()
}

fn distance(board: AnyBoard, goal: AnyBoard) -> u16 {
    oracle::ida_star(board.cells(), goal.cells(), goal.size().columns()) as u16
}

#[track_caller]
fn assert_solves(board: AnyBoard, goal: AnyBoard, moves: impl Iterator<Item = Move>) {
    let end = oracle::replay(
        board.cells(),
        board.size().columns(),
        moves.map(|it| it as usize),
    );
    assert_eq!(end.as_deref(), Some(goal.cells()), "{board} to {goal}");
}

#[test]
fn at_all_81_sizes_just_the_solvable_boards_get_a_solution_and_it_replays() {
    let random = &mut Random::seed_from_u64(40);
    assert_eq!(Size::ALL.len(), 81);
    for size in Size::ALL {
        for round in 0..40 {
            let (board, columns) = (any_board(size, random), size.columns());
            let goal = if round % 4 == 0 {
                AnyBoard::solved(size)
            } else {
                any_board(size, random)
            };
            let can_reach = oracle::can_reach(board.cells(), goal.cells(), columns);
            let solution = board.solution_to(goal).unwrap();
            assert_eq!(
                (board.can_reach(goal), solution.is_some()),
                (Ok(can_reach), can_reach)
            );
            let shuffled = AnyBoard::shuffled_to(goal, random.random());
            assert!(oracle::can_reach(shuffled.cells(), goal.cells(), columns));
            let Some(solution) = solution else { continue };
            let (least, most) = solution.distance_bounds().into_inner();
            let manhattan = oracle::manhattan(board.cells(), goal.cells(), columns) as u16;
            assert!(manhattan <= least && least <= most && (least - manhattan) % 2 == 0);
            assert_eq!(solution.len(), usize::from(most));
            assert_solves(board, goal, solution);
        }
    }
}

#[test]
fn the_lower_bound_counts_the_tiles_that_must_pass_each_other() {
    // Each of four rows is reversed: 50 steps, and nine tiles that must leave the row.
    let mut cells = oracle::solved(100);
    cells[..40].chunks_mut(10).for_each(<[u8]>::reverse);
    let board = AnyBoard::from_cells("10x10".parse().unwrap(), &cells).unwrap();
    assert_eq!(*board.distance_bounds().unwrap().start(), 4 * (50 + 2 * 9));
}

#[test]
fn shuffled_boards_take_no_more_moves_than_the_docs_say() {
    for (size, most) in [("6x6", 320), ("10x10", 1960)] {
        let length = |seed| {
            AnyBoard::shuffled(size.parse().unwrap(), seed)
                .solution()
                .unwrap()
                .len()
        };
        assert!((0..500).map(length).sum::<usize>() < 500 * most, "{size}");
    }
}

#[test]
#[ignore = "a sweep"]
fn hints_alone_reach_any_goal_within_the_upper_bound() {
    let random = &mut Random::seed_from_u64(41);
    for size in wide_sizes() {
        let goal = any_board(size, random);
        let mut board = AnyBoard::shuffled_to(goal, random.random());
        let mut left = board.solution_to(goal).unwrap().unwrap().len();
        while let Some(hint) = board.hint_to(goal).unwrap() {
            board = board.slide(hint).unwrap();
            left = left.checked_sub(1).expect("no more hints than moves");
        }
        assert_eq!(board, goal);
    }
}

/// The way back from the corner is where hints could go round in a circle.
#[test]
fn hints_reach_the_goal_wherever_its_blank_is() {
    let random = &mut Random::seed_from_u64(42);
    for size in ["6x7", "9x9", "10x2"].map(|size| size.parse().unwrap()) {
        for (_, goal) in crate::beam::shuffled(size, random) {
            let mut board = AnyBoard::walked_to(goal, 30, random.random());
            for _ in 0..board.solution_to(goal).unwrap().unwrap().len() {
                board = board.play(board.hint_to(goal).unwrap()).unwrap();
            }
            assert_eq!(board, goal);
        }
    }
}

#[test]
fn a_search_follows_a_far_game() {
    let random = &mut Random::seed_from_u64(43);
    for size in wide_sizes().step_by(4).chain([Size::ALL[80]]) {
        let goal = any_board(size, random);
        let mut board = AnyBoard::shuffled_to(goal, random.random());
        let mut search = start(board, goal, 10_000);
        search.think();
        for _ in 0..60 {
            play(
                &mut search,
                &mut board,
                goal,
                *Move::ALL.choose(random).unwrap(),
            );
        }
        assert!(search.moves_wasted() > 0, "some move was taken back");
        let par = search.moves_played() + usize::from(*search.distance_bounds().end());
        while let Some(hint) = search.hint() {
            assert!(play(&mut search, &mut board, goal, hint));
            search.run(if random.random_ratio(1, 50) {
                50_000
            } else {
                0
            });
        }
        assert!(board == goal && search.moves_played() <= par);
    }
}

#[test]
fn within_30_moves_distances_deals_best_moves_and_grades_are_exact() {
    let random = &mut Random::seed_from_u64(44);
    for size in Size::ALL.into_iter().filter(|size| size.is_large()) {
        for fewest in [0, 1, 7, 14, 20, 25, 29, 30] {
            let goal = any_board(size, random);
            let board = AnyBoard::deal_to(goal, fewest..=fewest, random.random()).unwrap();
            assert_eq!(distance(board, goal), fewest);
            assert_eq!(board.distance_bounds_to(goal), Ok(Some(fewest..=fewest)));

            let mut search = board.search_to(goal).unwrap().unwrap();
            while search.think() {}
            assert_solves(board, goal, search.solution());
            let is_closer = |&it: &Move| {
                board
                    .slide(it)
                    .is_some_and(|next| distance(next, goal) < fewest)
            };
            let best_moves = search.optimal_moves_while(Search::is_quick).unwrap();
            assert!(
                best_moves.eq(Move::ALL.into_iter().filter(is_closer)),
                "{board} to {goal}"
            );

            assert_eq!(
                board.grade_to(goal, search.solution()).unwrap().verdict,
                Verdict::Optimal
            );
            if let Some(wrong) = board.legal_moves().find(|it| !is_closer(it)) {
                let moves = [wrong, wrong.opposite()]
                    .into_iter()
                    .chain(search.solution());
                let grade = board.grade_to(goal, moves).unwrap();
                assert_eq!((grade.fewest, grade.first_wasted), (Some(fewest), Some(0)));
            }
        }
    }
    for size in wide_sizes() {
        assert_eq!(
            AnyBoard::deal(size, 31..=31, 0),
            Err(DealError::TooFar { max: 30 })
        );
    }
}

#[test]
fn hints_take_the_fewest_moves_after_a_short_walk() {
    let mut board = AnyBoard::walked("10x10".parse().unwrap(), 25, 20261280);
    assert_eq!(board.distance_bounds(), Some(25..=25));
    for _ in 0..25 {
        board = board.play(board.hint()).unwrap();
    }
    assert_eq!(board, AnyBoard::solved(board.size()));
}

/// These are where the conflicts count most, and a deal would not go.
#[test]
fn swapped_tiles_near_the_blank_have_their_distance() {
    let random = &mut Random::seed_from_u64(45);
    for size in wide_sizes().step_by(3) {
        let goal = AnyBoard::solved(size);
        let (mut cells, last) = (goal.cells().to_vec(), size.cells() - 1);
        cells.swap(last - 1, last - 2);
        cells.swap(last - size.columns(), last - size.columns() - 1);
        let swapped = AnyBoard::from_cells(size, &cells).unwrap();
        let board = AnyBoard::walked_to(swapped, random.random_range(0..4), random.random());
        let fewest = distance(board, goal);
        assert!(fewest <= 30, "{board}");
        assert_eq!(board.distance_bounds(), Some(fewest..=fewest));
    }
}

#[test]
fn thinking_proves_walks_of_45_moves_with_a_workspace_or_without() {
    let random = &mut Random::seed_from_u64(46);
    for (round, size) in wide_sizes().enumerate() {
        let goal = any_board(size, random);
        let board = AnyBoard::walked_to(goal, 45, random.random());
        let mut search = start(board, goal, round % 2 * Search::WORKSPACE_BYTES);
        while search.think() {}
        assert_eq!(
            search.distance(),
            Some(distance(board, goal)),
            "{board} to {goal}"
        );
        assert_solves(board, goal, search.solution());
    }
}

#[test]
fn even_a_narrow_beam_shortens_every_wide_size_to_any_goal() {
    let random = &mut Random::seed_from_u64(47);
    let (mut peeled, mut shortened) = (0, 0);
    for size in wide_sizes() {
        let goal = any_board(size, random);
        let board = AnyBoard::shuffled_to(goal, random.random());
        peeled += board.solution_to(goal).unwrap().unwrap().len();
        shortened += usize::from(*watch(board, goal, width(48), 400_000).end());
    }
    assert!(shortened * 100 < peeled * 85, "{shortened} of {peeled}");
}

#[test]
fn a_board_beyond_any_proof_stops_once_its_beam_has_ended() {
    let board = AnyBoard::shuffled("10x10".parse().unwrap(), 1);
    let mut search = board.search().unwrap();
    assert!(!search.think() && search.run(u64::MAX).is_none() && search.steps() == 0);
    let mut search = search.with_workspace(width(20));
    assert_eq!(search.run(u64::MAX), None);
    assert!(search.solution().len() < board.solution().unwrap().len());
}

#[test]
fn a_proof_that_is_stopped_at_every_step_finds_the_same() {
    for (seed, size) in (0..40).zip(some_wide_sizes().collect::<Vec<_>>().into_iter().cycle()) {
        let mut whole = AnyBoard::walked(size, 32, seed).search().unwrap();
        let (mut stopped, distance) = (whole.clone(), whole.run(u64::MAX).unwrap());
        for _ in 0..whole.steps() {
            assert!(stopped.distance_bounds().contains(&distance));
            stopped.run(1);
        }
        assert!(stopped.distance() == Some(distance) && stopped.solution().eq(whole.solution()));
    }
}

#[test]
#[ignore = "a sweep"]
fn the_default_effort_keeps_its_mean_lengths() {
    for (size, walk, most) in [
        ("6x6", Some(100), 82),
        ("10x10", Some(100), 105),
        ("6x6", None, 215),
        ("10x10", None, 1250),
    ] {
        let goal = AnyBoard::solved(size.parse().unwrap());
        let length = |seed| {
            let walked = walk.map(|moves| AnyBoard::walked_to(goal, moves, seed));
            let board = walked.unwrap_or_else(|| AnyBoard::shuffled_to(goal, seed));
            *watch(
                board,
                goal,
                vec![0; Search::WORKSPACE_BYTES],
                Search::BUDGET,
            )
            .end()
        };
        assert!((0..20).map(length).sum::<u16>() <= 20 * most, "{size}");
    }
}

/// Every board out to `limit`. None beyond 30 moves may be given a wrong distance.
fn check_2x6(limit: u8) {
    let size = Size::new(2, 6).unwrap();
    for (cells, fewest) in oracle::Distances::within(&oracle::solved(12), 6, limit).iter() {
        let board = AnyBoard::from_cells(size, &cells).unwrap();
        let (solution, fewest) = (board.solution().unwrap(), u16::from(fewest));
        assert!(solution.distance_bounds().contains(&fewest), "{board}");
        assert!(solution.is_known_shortest() || fewest > 30, "{board}");
        assert_solves(board, AnyBoard::solved(size), solution);
    }
}

#[test]
fn every_2x6_board_within_16_moves_has_its_distance() {
    check_2x6(16);
}

#[test]
#[ignore = "a sweep"]
fn every_2x6_board_within_30_moves_has_its_distance() {
    check_2x6(31);
}

#[test]
fn a_long_solution_is_graded_and_offered_whole() {
    let board = AnyBoard::shuffled("10x10".parse().unwrap(), 1);
    let moves = Vec::from_iter(board.solution().unwrap());
    let grade = board.grade(&moves);
    assert_eq!(
        (grade.verdict, grade.fewest, grade.any_wasted),
        (Verdict::Solved, None, None)
    );
    let detour = [moves[0], moves[0].opposite()]
        .into_iter()
        .chain(moves.clone());
    assert_eq!(board.grade(detour).any_wasted, Some(true));

    // Read backwards, the solution from the goal is another one.
    let goal = AnyBoard::solved(board.size());
    let offers = (0..20).map(|seed| {
        let board = AnyBoard::shuffled(goal.size(), seed);
        let back = Vec::from_iter(
            goal.solution_to(board)
                .unwrap()
                .unwrap()
                .map(Move::opposite),
        );
        let (mut search, length) = (board.search().unwrap(), board.solution().unwrap().len());
        let is_taken = search.offer(back.iter().rev().copied());
        assert_eq!(
            (is_taken, search.solution().len()),
            (back.len() < length, back.len().min(length))
        );
        assert_solves(board, goal, search.solution());
        is_taken
    });
    assert!(offers.filter(|&is_taken| is_taken).count() > 0);
}

#[test]
fn a_stretched_seed_puts_every_tile_everywhere() {
    let (size, mut counts) = (Size::new(10, 10).unwrap(), vec![0; 100 * 100]);
    for seed in (20_270_101_000..).take(20_000) {
        for (cell, &tile) in AnyBoard::shuffled(size, seed).cells().iter().enumerate() {
            counts[100 * cell + usize::from(tile)] += 1;
        }
    }
    // 200 each, give or take five standard deviations.
    assert!(counts.iter().all(|count| (130..270).contains(count)));
}

/// A game may store a level as its bits alone.
#[test]
fn the_same_bits_give_the_same_board_in_every_release() {
    let size = Size::new(6, 6).unwrap();
    assert_eq!(
        AnyBoard::shuffled(size, 2026).to_string(),
        "30 17 13 8 26 35/18 0 2 22 5 34/7 10 12 15 11 9/29 28 16 25 3 20/23 27 6 14 4 24/19 1 31 33 32 21"
    );
    assert_eq!(
        AnyBoard::deal(size, 10..=20, 2026).unwrap().to_string(),
        "1 2 3 4 5 6/7 8 9 10 17 11/13 14 15 16 23 12/19 20 21 28 22 18/25 26 27 29 24 30/31 32 33 34 0 35"
    );
}

#[test]
fn the_first_bad_cell_is_named() {
    for size in wide_sizes() {
        for cell in 1..size.cells() {
            let mut cells = oracle::solved(size.cells());
            cells[cell] = cells[cell - 1];
            let (row, column) = ((cell / size.columns()) as u8, (cell % size.columns()) as u8);
            let fault = BoardError::Repeated {
                tile: cells[cell],
                row,
                column,
            };
            assert_eq!(AnyBoard::from_cells(size, &cells), Err(fault));
        }
    }
}

#[test]
fn a_flat_list_keeps_its_size_and_of_the_new_lengths_only_a_square_has_one() {
    let sizes = (0..=130).filter_map(|cells| Some(Size::with_cells(cells).ok()?.to_string()));
    assert_eq!(
        Vec::from_iter(sizes).join(" "),
        "2x2 2x3 2x4 3x3 2x5 3x4 3x5 4x4 4x5 5x5 6x6 7x7 8x8 9x9 10x10"
    );
}
