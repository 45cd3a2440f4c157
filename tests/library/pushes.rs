//! Lookups, searches, games and grades in pushes, against the oracle.

use rand::prelude::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use sliding_puzzle_lut::{
    AnyBoard, BoardOf, DealError, Goal, Move, MoveText, Notation, Push, Search, SearchIn, Size,
    Step, Verdict,
};

use crate::oracle::{self, Cells, pushes};

fn numbers(push: Push) -> pushes::Push {
    (push.direction() as usize, push.count())
}

fn push_of((direction, count): pushes::Push) -> Push {
    Push::new(Move::ALL[direction], count).unwrap()
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn start(board: AnyBoard, goal: AnyBoard) -> SearchIn<Push> {
    board.search_to(goal).unwrap().unwrap().in_pushes()
}

/// Returns the number of pushes, once the oracle has replayed them from `cells` to `goal`.
fn replayed(
    cells: &[u8],
    goal: &[u8],
    columns: usize,
    solution: impl Iterator<Item = Push>,
) -> u16 {
    let mut count = 0;
    let moves = solution
        .inspect(|_| count += 1)
        .flatten()
        .map(|it| it as usize);
    assert_eq!(
        oracle::replay(cells, columns, moves).as_deref(),
        Some(goal),
        "{cells:?}"
    );
    count
}

/// Returns the upper bound of a search, once it is seen to be the length of a true solution.
fn checked(search: &SearchIn<Push>, goal: AnyBoard) -> u16 {
    let count = replayed(
        search.cells(),
        goal.cells(),
        goal.size().columns(),
        search.solution(),
    );
    assert_eq!(count, *search.distance_bounds().end());
    count
}

/// Checks the distance of every board, and the hint and solution of one in `every`. Returns the greatest distance.
fn check_goal<const R: usize, const C: usize>(target: &[u8], every: usize) -> u8 {
    let goal = Goal::new(BoardOf::<R, C>::from_cells(target).unwrap());
    let fewest = pushes::distances(target, C, 40);
    for (nth, board) in BoardOf::<R, C>::all().enumerate() {
        let (cells, is_standard) = (board.cells(), goal == Goal::default());
        let distance = fewest.get(&*cells).copied();
        assert_eq!(goal.push_distance(board), distance, "{board} to {target:?}");
        assert!(!is_standard || board.push_distance() == distance, "{board}");
        if nth % every == 0 {
            let hint = distance.and_then(|_| pushes::closer(&fewest, &cells, C).first().copied());
            assert_eq!(
                goal.push_hint(board).map(numbers),
                hint,
                "{board} to {target:?}"
            );
            let solution = goal.push_solution(board).map(Vec::from_iter);
            assert_eq!(solution.iter().flatten().next().copied().map(numbers), hint);
            if is_standard {
                assert_eq!(board.push_hint().map(numbers), hint);
                assert_eq!(board.push_solution().map(Vec::from_iter), solution);
            }
            let length = solution.map(|it| replayed(&cells, target, C, it.into_iter()));
            assert_eq!(length, distance.map(u16::from));
        }
    }
    fewest.into_values().max().unwrap()
}

/// Checks a shuffled goal with its blank in each cell.
fn check_every_blank<const R: usize, const C: usize>() {
    let random = &mut Random::seed_from_u64(50);
    for blank in 0..R * C {
        let mut goal = Cells::from_iter(1..(R * C) as u8);
        goal.shuffle(random);
        goal.insert(blank, 0);
        check_goal::<R, C>(&goal, 1);
    }
}

#[test]
fn every_board_of_up_to_six_cells_has_the_oracles_answers_to_any_goal() {
    assert_eq!(check_goal::<2, 2>(&oracle::solved(4), 1), 6);
    assert_eq!(check_goal::<2, 3>(&oracle::solved(6), 1), 20);
    check_every_blank::<2, 2>();
    check_every_blank::<2, 3>();
    check_every_blank::<3, 2>();
}

#[test]
fn every_2x4_and_3x3_board_has_the_oracles_distance() {
    assert_eq!(check_goal::<2, 4>(&oracle::solved(8), 97), 25);
    assert_eq!(check_goal::<3, 3>(&oracle::solved(9), 997), 24);
}

#[test]
#[ignore = "a sweep"]
fn every_board_of_eight_or_nine_cells_has_the_oracles_answers_to_any_goal() {
    assert_eq!(check_goal::<2, 4>(&oracle::solved(8), 1), 25);
    assert_eq!(check_goal::<4, 2>(&oracle::solved(8), 1), 25);
    assert_eq!(check_goal::<3, 3>(&oracle::solved(9), 1), 24);
    check_every_blank::<2, 4>();
    check_every_blank::<4, 2>();
    check_every_blank::<3, 3>();
}

#[test]
fn a_push_prints_its_direction_and_count_and_reads_back() {
    for (direction, letter) in Move::ALL.into_iter().zip(["U", "D", "L", "R"]) {
        for count in 1..=9 {
            let (push, text) = (
                Push::new(direction, count).unwrap(),
                format!("{letter}{count}"),
            );
            assert_eq!((push.to_string(), text.parse()), (text.clone(), Ok(push)));
            assert!(
                MoveText::parse(&text, Notation::Blank)
                    .unwrap()
                    .eq(push.into_iter().map(Step::from))
            );
        }
    }
    assert_eq!(" left ".parse(), Ok(Push::from(Move::Left)));
    for text in ["", "2", "R0", "R10", "R256", "R-1", "R2x", "RR", "R٣"] {
        assert!(text.parse::<Push>().is_err(), "{text}");
    }
    assert_eq!(
        (Push::new(Move::Up, 0), Push::new(Move::Up, 10)),
        (None, None)
    );
    assert_eq!(Push::from_moves([Move::Up; 11]).to_string(), "U9 U2");
}

/// Returns a shuffled goal, and the boards near it with their fewest pushes.
fn near(
    text: &str,
    limit: u8,
    random: &mut Random,
) -> (AnyBoard, rustc_hash::FxHashMap<Cells, u8>) {
    let goal = AnyBoard::shuffled(size(text), random.random());
    (
        goal,
        pushes::distances(goal.cells(), goal.size().columns(), limit),
    )
}

fn check_proofs(sizes: &[(&str, u8)], boards: usize) {
    let random = &mut Random::seed_from_u64(51);
    for &(text, limit) in sizes {
        let ((goal, fewest), size) = (near(text, limit, random), size(text));
        for (cells, &distance) in fewest.iter().sample(random, boards) {
            let (board, distance) = (
                AnyBoard::from_cells(size, cells).unwrap(),
                u16::from(distance),
            );
            let mut search = start(board, goal);
            search.run_while(|search| {
                assert!(
                    search.distance_bounds().contains(&distance),
                    "{board} to {goal}"
                );
                true
            });
            assert_eq!(
                (search.distance(), checked(&search, goal)),
                (Some(distance), distance)
            );
            let best = search.optimal_pushes_while(|_| true).unwrap();
            assert!(
                best.map(numbers)
                    .eq(pushes::closer(&fewest, cells, size.columns())),
                "{board} to {goal}"
            );
            let bounds = board.push_distance_bounds(goal).unwrap().unwrap();
            assert!(
                bounds.contains(&distance)
                    && (distance > Search::QUICK_PUSHES || bounds.len() == 1)
            );
        }
        let furthest_deal = if size.cells() <= 16 { 20 } else { 10 };
        for distance in 0..=u16::from(limit).min(furthest_deal) {
            let dealt =
                AnyBoard::deal_in_pushes(goal, distance..=distance, random.random()).unwrap();
            assert_eq!(u16::from(fewest[dealt.cells()]), distance);
        }
    }
}

#[test]
fn searches_and_deals_near_the_goal_agree_with_the_oracle() {
    check_proofs(
        &[
            ("2x3", 40),
            ("2x5", 13),
            ("4x3", 9),
            ("4x4", 7),
            ("3x7", 5),
            ("10x10", 3),
        ],
        25,
    );
}

#[test]
#[ignore = "a sweep"]
fn searches_and_deals_further_from_the_goal_agree_with_the_oracle() {
    check_proofs(
        &[
            ("3x3", 40),
            ("2x5", 40),
            ("3x4", 15),
            ("4x4", 12),
            ("5x5", 9),
            ("9x2", 12),
            ("6x6", 8),
        ],
        300,
    );
}

#[test]
fn a_deal_that_is_too_far_or_a_goal_of_another_size_is_an_error() {
    let deal =
        |text, distance| AnyBoard::deal_in_pushes(AnyBoard::solved(size(text)), distance.., 1);
    assert_eq!(deal("3x3", 25), Err(DealError::TooFar { max: 24 }));
    assert_eq!(deal("4x4", 21), Err(DealError::TooFar { max: 20 }));
    assert_eq!(deal("4x5", 11), Err(DealError::TooFar { max: 10 }));
    let (board, goal) = (AnyBoard::solved(size("2x3")), AnyBoard::solved(size("3x2")));
    assert!(board.push_distance_bounds(goal).is_err());
    assert!(
        board
            .grade_in_pushes(goal, [Move::Up], &mut [], Search::is_quick)
            .is_err()
    );
}

#[test]
fn a_few_pushes_from_the_goal_get_no_more_than_that_at_any_size() {
    let random = &mut Random::seed_from_u64(52);
    for size in Size::ALL {
        let goal = AnyBoard::shuffled(size, random.random());
        let walk = start(goal, goal).walked(Search::QUICK_PUSHES, random.random());
        assert!(checked(&walk, goal) <= Search::QUICK_PUSHES);
        let mut search = start(walk.board(), goal);
        while search.think() {}
        assert!(
            search.distance() == Some(checked(&search, goal))
                && checked(&search, goal) <= Search::QUICK_PUSHES
        );
    }
}

#[test]
fn a_game_of_taps_hints_and_undos_keeps_the_true_distance_and_waste() {
    let random = &mut Random::seed_from_u64(53);
    for (text, limit) in [("2x4", 40), ("3x4", 10)] {
        let ((goal, fewest), columns) = (near(text, limit, random), size(text).columns());
        for _ in 0..20 {
            let mut search = start(
                AnyBoard::deal_in_pushes(goal, 1..=4, random.random()).unwrap(),
                goal,
            );
            // Each push that stands, and whether it was wasted.
            let mut played: Vec<(Push, bool)> = Vec::new();
            while played.len() < 6 {
                while search.think() {}
                let (cells, wasted) = (
                    search.cells().to_vec(),
                    played.iter().filter(|it| it.1).count(),
                );
                assert_eq!(search.distance(), Some(fewest[&cells].into()));
                assert_eq!(
                    (search.moves_played(), search.moves_wasted()),
                    (played.len(), wasted)
                );
                let choices = pushes::neighbours(&cells, columns);
                let (push, next) = choices.choose(random).unwrap();
                match (random.random_range(0..4), search.hint()) {
                    (0, _) => assert_eq!(search.undo(), played.pop().map(|it| it.0)),
                    (1, Some(hint)) => {
                        played.push(search.play(hint).map(|()| (hint, false)).unwrap())
                    }
                    _ => {
                        search
                            .play(Step::Tile(cells[oracle::blank_and_beside(next, columns).0]))
                            .unwrap();
                        assert_eq!(search.cells(), next);
                        played.push((push_of(*push), fewest[next] >= fewest[&cells]));
                    }
                }
                assert!(
                    search
                        .distance_bounds()
                        .contains(&fewest[search.cells()].into())
                );
                checked(&search, goal);
            }
        }
    }
}

#[test]
fn an_illegal_push_or_tap_changes_nothing_and_names_its_cause() {
    let goal = AnyBoard::solved(size("4x4"));
    let mut search = start(goal, goal);
    let errors = [
        search.play(push_of((2, 4))),
        search.play(Step::Tile(11)),
        search.play(Step::Tile(0)),
    ];
    assert_eq!(
        errors.map(|it| it.unwrap_err().to_string()),
        [
            "push 1: the blank cannot go left, off the board",
            "push 1: there is no tile 11 in the blank's row or column",
            "push 1: there is no tile 0 in the blank's row or column",
        ]
    );
    assert_eq!((search.board(), search.moves_played()), (goal, 0));
}

#[test]
fn long_pushes_never_outgrow_the_solution_and_the_last_256_can_be_undone() {
    let goal = AnyBoard::solved(size("10x10"));
    let mut search = start(goal, goal);
    let round = [2, 0, 3, 1].map(|direction| push_of((direction, 9)));
    round
        .iter()
        .cycle()
        .take(300)
        .for_each(|&push| search.play(push).unwrap());
    assert_eq!(std::iter::from_fn(|| search.undo()).count(), 256);
    let mut search = search.walked(3000, 1);
    let par = checked(&search, goal);
    let hints = std::iter::from_fn(|| search.hint().inspect(|&hint| search.play(hint).unwrap()));
    assert_eq!(hints.count(), par.into());
}

#[test]
fn a_grade_counts_pushes() {
    let board: AnyBoard = "0 2 3 4/1 6 7 8/5 9 10 11".parse().unwrap();
    let grade = |text, notation| {
        let steps = MoveText::parse(text, notation).unwrap();
        (board.grade_in_pushes(
            AnyBoard::solved(board.size()),
            steps,
            &mut [],
            Search::is_worth_thinking,
        ))
        .unwrap()
    };
    for (text, notation) in [
        ("D2 R3", Notation::Blank),
        ("DDRRR", Notation::Blank),
        ("5 11", Notation::Number),
        ("1 5 10 11", Notation::Number),
    ] {
        assert_eq!(grade(text, notation).to_string(), "optimal in 2 pushes");
    }
    assert_eq!(
        grade("D2 R2 L1 R2", Notation::Blank).to_string(),
        "solved in 4 pushes; the fewest is 2; push 2 was the first to waste a step"
    );
    for (text, notation, index) in [
        ("D2 R4", Notation::Blank, 1),
        ("D2 R3 D1", Notation::Blank, 2),
        ("5 6", Notation::Number, 1),
    ] {
        let grade = grade(text, notation);
        assert_eq!(
            (grade.verdict, grade.error.unwrap().index),
            (Verdict::Illegal, index)
        );
    }
}

#[test]
fn a_beam_shortens_the_pushes_and_more_memory_only_helps() {
    let random = &mut Random::seed_from_u64(54);
    for text in ["4x4", "5x4", "2x10", "9x10"] {
        let goal = AnyBoard::shuffled(size(text), random.random());
        let board = AnyBoard::shuffled_to(goal, random.random());
        let lengths = [0, 4000, 15_000].map(|bytes| {
            let mut search = start(board, goal).with_workspace(vec![0; bytes]);
            search.run_while(Search::is_shortening);
            checked(&search, goal)
        });
        assert!(
            lengths.is_sorted_by(|a, b| a >= b) && lengths[2] < lengths[0],
            "{board}: {lengths:?}"
        );
    }
}

#[test]
#[ignore = "a sweep"]
fn the_default_effort_keeps_its_mean_pushes() {
    for (text, boards, most) in [
        ("4x4", 100, 33.5),
        ("5x5", 40, 60.0),
        ("6x6", 20, 103.0),
        ("10x10", 6, 610.0),
    ] {
        let (goal, random) = (AnyBoard::solved(size(text)), &mut Random::seed_from_u64(55));
        let pushes = |_| {
            let board = AnyBoard::shuffled_to(goal, random.random());
            let mut search = start(board, goal).with_workspace(vec![0; Search::WORKSPACE_BYTES]);
            while search.think() {}
            f64::from(checked(&search, goal))
        };
        let mean = (0..boards).map(pushes).sum::<f64>() / f64::from(boards);
        assert!(mean <= most, "{text}: {mean}");
    }
}
